//! A function definition.

use base::{Origin, Span};
use ctypes::{Edition, Type};
use sema::typed::{self, StmtKind};
use tree::ledger::{Ledger, References};
use tree::{Decl, DeclId, DeclKind, Function, Kind, TreeId};

use crate::attributes::attributes;
use crate::loops::JumpTarget;
use crate::{Replay, rules};

/// What is kept while one function is replayed.
#[derive(Default)]
pub(crate) struct State {
    pub decl: Option<DeclId>,
    pub result: Option<DeclId>,
    /// The enclosing loops and switches, innermost last.
    pub breaks: Vec<JumpTarget>,
    pub continues: Vec<JumpTarget>,
    /// The promoted type of each enclosing switch.
    pub switch_types: Vec<Type>,
    /// Labels, each with its first mention. They belong to the outermost block.
    pub late_names: Vec<(Span, DeclId)>,
    /// The unnamed typedefs that go before a declaration, until its block takes them.
    pub unnamed_types: base::Map<typed::DeclId, Vec<DeclId>>,
    /// The labels at the top of the loops that have no test.
    pub untested_loops: base::Set<DeclId>,
}

impl Replay<'_> {
    pub(crate) fn function(&mut self, source: &typed::Function) -> Option<Function> {
        self.function_with(source, Replay::function_body)
    }

    /// The same as a turn in `ledger`, which may say that the body is to be skipped.
    pub(crate) fn function_in(&mut self, ledger: &mut Ledger, source: &typed::Function) -> Option<Function> {
        source.body?;
        let decl = self.decl(source.decl);
        let start = ledger.begin(&mut self.trees, 0);
        if ledger.is_skipped(&self.trees, decl) {
            let function = self.function_with(source, |replay, _, _| replay.build().statement(Kind::Empty));
            ledger.repeat(&mut self.trees, decl, start);
            return function;
        }
        let function = self.function(source);
        ledger.record(&mut self.trees, decl, start, 0, &References::default());
        function
    }

    fn function_with(
        &mut self,
        source: &typed::Function,
        make_body: fn(&mut Self, &typed::Function, &typed::Block) -> TreeId,
    ) -> Option<Function> {
        let unit = self.unit;
        let body = &unit.stmts[source.body?];
        let declared = &unit.decls[source.decl];
        let StmtKind::Block(block) = &body.kind else { return None };
        self.origin = Origin::written(body.span);
        let decl = self.decl(source.decl);
        let params = source.params.iter().map(|&param| self.decl(param)).collect();
        let result_type = self.trees.types.unqualified(unit.types.signature(declared.ty)?.result);
        let result = Decl::new(DeclKind::Result, None, result_type, Origin::written(declared.span));
        let result = self.trees.declare(Decl { owner: Some(decl), ..result });
        self.function = State { decl: Some(decl), result: Some(result), ..State::default() };
        let (attributes, type_attributes) = attributes(unit, source, self.trees.dialect);
        let body = make_body(self, source, block);
        for variable in self.addressed_later.drain(..) {
            self.trees[variable].addressable = true;
        }
        Some(Function {
            decl,
            params,
            result,
            body,
            span: source.span,
            inline: declared.inline,
            attributes,
            type_attributes,
            clones: crate::attributes::clones(unit, source),
        })
    }

    fn function_body(&mut self, source: &typed::Function, block: &typed::Block) -> TreeId {
        let unit = self.unit;
        let span = self.origin.span;
        let is_int = |result: DeclId| self.trees.same_main_variant(self.trees[result].ty, Type::INT);
        let is_main = &*unit.decls[source.decl].name == "main" && self.function.result.is_some_and(is_int);
        let before = self.parameter_bounds(source);
        let after = (is_main && unit.standard.at_least(Edition::C99)).then(|| self.return_zero(span));
        // `__func__` is initialised first of all: inside the block if that is all there is, and else before it.
        let mut parts = self.name_variables(source);
        let inside = if before.is_none() && after.is_none() { std::mem::take(&mut parts) } else { Vec::new() };
        parts.extend(before);
        parts.push(self.outermost_block(inside, block));
        parts.extend(after);
        self.joined(&parts)
    }

    fn parameter_bounds(&mut self, source: &typed::Function) -> Option<TreeId> {
        let mut parts = Vec::new();
        let mut rest = &source.bounds[..];
        for &param in &source.params {
            let param = &self.unit.decls[param];
            let typed::DeclKind::Parameter { written, .. } = param.kind else { continue };
            let own = rest.iter().take_while(|&&id| self.mentions_bound(written, id)).count();
            parts.extend(self.evaluate_type(param.ty, &rest[..own]));
            rest = &rest[own..];
        }
        self.sequence(parts)
    }

    fn mentions_bound(&self, ty: Type, bound: ctypes::VlaId) -> bool {
        match self.trees.types.kind(ty) {
            ctypes::TypeKind::Array(_, ctypes::Length::Variable(id)) if id == bound => true,
            ctypes::TypeKind::Array(inner, _) | ctypes::TypeKind::Pointer(inner) => self.mentions_bound(inner, bound),
            _ => false,
        }
    }

    fn name_variables(&mut self, source: &typed::Function) -> Vec<TreeId> {
        let mut statements = Vec::new();
        for &name in source.name_variables.iter().rev() {
            let decl = self.initialize(name);
            self.function.late_names.push((self.unit.decls[name].span, decl));
            statements.push(self.build().statement(Kind::Declare(decl)));
        }
        statements
    }

    /// The body. Beside its own names it declares the labels and `__func__`, each where it is first mentioned.
    fn outermost_block(&mut self, mut statements: Vec<TreeId>, block: &typed::Block) -> TreeId {
        self.statements(&block.stmts, &mut statements);
        let mut late = std::mem::take(&mut self.function.late_names);
        late.sort_by_key(|(mention, _)| mention.start);
        let mut late = late.into_iter().peekable();
        let mut vars = Vec::new();
        for decl in self.block_names(block) {
            let Decl { origin, public, .. } = self.trees[decl];
            while let Some((_, name)) = late.next_if(|(mention, _)| !public && mention.start < origin.span.start) {
                vars.push(name);
            }
            vars.push(decl);
        }
        vars.extend(late.map(|(_, name)| name));
        self.bind(&vars, &statements)
    }

    fn return_zero(&mut self, body: Span) -> TreeId {
        self.within(Origin::new(body.last_byte(), rules::MAIN_RETURNS_ZERO), |replay| {
            let zero = replay.build().number(Type::INT, 0);
            let value = replay.returned(zero);
            replay.build().statement(Kind::Return(Some(value)))
        })
    }
}
