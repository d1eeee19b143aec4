//! The type checker: one walk over the syntax tree that enforces C's constraints and builds the typed tree.
//!
//! A fault is reported once, where it is found. What is built on it fails quietly with [`Reported`].

mod compatible;
mod decl;
mod effects;
mod evaluate;
mod expr;
mod pragmas;
mod report;
mod scope;
mod stmt;
mod suggest;

use base::{Diagnostic, Map, Name, Set, Span};
use ctypes::{Edition, EnumId, RecordId, Type, TypeKind, VlaId};
use pp::Preprocessed;

use crate::Outline;
use crate::typed::{DeclId, ExprId, Unit};
use effects::Trace;
pub use effects::{CheckedBody, EarlierEffects, Effects};
use pragmas::Pragmas;
use report::{Checked, Log, Reported};
use scope::Scopes;
use stmt::Body;
use syntax::{Parser, ast};

struct Checker<'a> {
    unit: Unit,
    input: &'a Preprocessed,
    parser: Parser<'a>,
    log: Log,
    scopes: Scopes,
    /// The function whose body is being checked.
    body: Option<Body>,
    /// Every name with linkage, visible or not.
    linked: Map<Name, DeclId>,
    /// Names whose declarations were lost, or that were reported as undeclared at file scope.
    lost_names: Set<Name>,
    pragmas: Pragmas,
    /// The records whose `}` has not come yet.
    open_records: Vec<RecordId>,
    /// For each member name of a record, the field that it is, or that it is inside.
    member_positions: Map<(RecordId, Name), u32>,
    /// How many constants each enum that has a body declares.
    enumerator_counts: Map<EnumId, usize>,
    /// How deep each record and function type nests.
    type_depths: Map<TypeKind, u32>,
    /// Records with a `const` member at any depth, which cannot be assigned to.
    read_only_records: Set<RecordId>,
    /// Where each defined function is in `unit.functions`.
    definitions: Map<DeclId, usize>,
    /// Inline functions that some declaration obliges this unit to emit.
    emitted_inlines: Set<DeclId>,
    /// The array bounds that have been met and not yet given a point of evaluation.
    pending_bounds: Vec<VlaId>,
    /// The entities whose `used` flag is set, in order, so that `sizeof` can take its own back.
    used: Vec<DeclId>,
    /// How many initializer entries have been made by copying.
    copied_entries: u64,
    trace: Trace,
    /// With this, the checker lists the `bodies`.
    earlier_effects: Option<EarlierEffects<'a>>,
    bodies: Vec<CheckedBody>,
}

/// Checks the whole unit. The diagnostics are the parser's and the checker's, in the order that GCC finds them.
pub(crate) fn check<'a>(
    input: &'a Preprocessed,
    options: &pp::Options,
    parser: Parser<'a>,
    earlier_effects: Option<EarlierEffects<'a>>,
) -> (Unit, Vec<Diagnostic>, Outline) {
    let mut checker = Checker {
        unit: Unit::new(options),
        input,
        parser,
        log: Log::default(),
        scopes: Scopes::default(),
        body: None,
        linked: Map::default(),
        lost_names: Set::default(),
        pragmas: Pragmas::default(),
        open_records: Vec::new(),
        member_positions: Map::default(),
        enumerator_counts: Map::default(),
        type_depths: Map::default(),
        read_only_records: Set::default(),
        definitions: Map::default(),
        emitted_inlines: Set::default(),
        pending_bounds: Vec::new(),
        used: Vec::new(),
        copied_entries: 0,
        trace: Trace::default(),
        earlier_effects,
        bodies: Vec::new(),
    };
    checker.predeclare_types();
    while let Some(item) = checker.parser.next() {
        checker.obey_pragmas();
        checker.item(&item);
        checker.pending_bounds.clear();
    }
    checker.finish_pragmas();
    checker.finish_globals();
    let outline = Outline { parts: checker.parser.into_parts(), bodies: checker.bodies };
    (checker.unit, checker.log.diagnostics, outline)
}

impl Checker<'_> {
    fn item(&mut self, item: &ast::Item) {
        match item {
            ast::Item::Declaration(declaration) => drop(self.declaration(declaration)),
            ast::Item::Function(definition) => self.function_definition(definition, false),
            ast::Item::StaticAssert(assertion) => self.static_assertion(assertion),
            ast::Item::Asm(template, span) => {
                let text = self.string_text(template);
                self.unit.assembly.extend(text.map(|text| (text, *span)));
            }
            ast::Item::Broken(broken) => self.broken_item(broken),
        }
    }

    /// What precedes a syntax error is checked first, since GCC would report its faults first.
    fn broken_item(&mut self, broken: &ast::Broken) {
        match (&broken.salvaged, &broken.function) {
            (Some(ast::Item::Function(definition)), _) => self.function_definition(definition, true),
            (Some(item), _) => self.item(item),
            (None, Some(name)) => self.lost_function(name),
            (None, None) => {}
        }
        self.report(broken.error.clone());
        self.lost_names.extend(broken.names.iter().cloned());
    }

    fn since(&self, edition: Edition) -> bool {
        self.unit.standard.at_least(edition)
    }

    fn ty(&self, id: ExprId) -> Type {
        self.unit.exprs[id].ty
    }

    fn span(&self, id: ExprId) -> Span {
        self.unit.exprs[id].span
    }

    fn size_type(&self) -> Type {
        Type::int(self.unit.types.abi().size_t)
    }
}
