//! The function that a script works on, with the tables that answer its questions quickly.

mod file;

use base::{DumpWriter, Map, Origin, Span};
use ctypes::{Length, Target, Type, Types};
use gimple::operand::for_each_name;
use gimple::{EdgeId, Form, Function, Printer, Property, Stmt, StmtId, StmtKind};
use tree::{Builder, DeclId, FieldRef, Kind, Release, SsaId, TreeId, Trees};

pub(crate) use self::file::CallEdge;
pub use self::file::Surroundings;
use self::file::{Body, Tables};
use crate::{Note, Solved, limits, rules};

/// The bytes of one string literal. Each counts against the limit on nodes by its length.
const BYTES_PER_NODE: usize = 64;

/// A value, or why the script cannot have it.
pub(crate) type Reply<T> = Result<T, String>;

/// Where the script is in its run through the file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Moment {
    /// None of its hooks is running, and there are no trees.
    Outside,
    In(DeclId),
    EndOfFile,
}

/// What the script has done to the present function.
#[derive(Default)]
pub(crate) struct Edits {
    pub has_any: bool,
    pub has_changed_graph: bool,
    /// What waits for `gsi_commit_edge_inserts`.
    pub on_edges: Map<EdgeId, Vec<StmtId>>,
}

pub(crate) struct Ir {
    pub trees: Trees,
    /// The function in focus: the present one, unless the script asks about a part of another.
    pub function: Function,
    pub tables: Tables,
    others: Map<DeclId, Body>,
    pub moment: Moment,
    pub edits: Edits,
    /// The variables with static storage, oldest first.
    pub pool: Vec<DeclId>,
    /// Those that the script has made.
    pub new_globals: Vec<DeclId>,
    pub notes: Vec<Note>,
    /// By function.
    pub solved: Map<DeclId, Solved>,
    /// No variable has been read since `fun.blocks` was.
    pub has_just_listed_blocks: bool,
    /// That of the present function's declaration.
    origin: Origin,
    /// By declaration.
    pub decl_lines: Vec<u32>,
    lowering_order: Map<DeclId, usize>,
    /// How often some function's calls have been listed.
    listings: usize,
    decl_nodes: Map<DeclId, TreeId>,
    field_nodes: Map<FieldRef, TreeId>,
    /// The different types that have been keys.
    key_types: Vec<Type>,
    nodes_made: usize,
}

impl Ir {
    pub fn new() -> Ir {
        Ir {
            trees: Trees::new(Types::new(Target::default()), Release::default()),
            function: file::no_function(),
            tables: Tables::default(),
            others: Map::default(),
            moment: Moment::Outside,
            edits: Edits::default(),
            pool: Vec::new(),
            new_globals: Vec::new(),
            notes: Vec::new(),
            solved: Map::default(),
            has_just_listed_blocks: false,
            origin: Origin::written(Span::default()),
            decl_lines: Vec::new(),
            lowering_order: Map::default(),
            listings: 0,
            decl_nodes: Map::default(),
            field_nodes: Map::default(),
            key_types: Vec::new(),
            nodes_made: 0,
        }
    }

    /// Ends the script's work on the present function.
    pub fn conclude(&mut self) -> Reply<()> {
        self.check_committed()?;
        if self.edits.has_changed_graph {
            self.function.remove_unreachable_blocks(&self.trees);
        }
        if self.edits.has_any {
            // They held where the names were used before.
            self.function.ranges.clear();
        }
        Ok(())
    }

    pub fn check_committed(&self) -> Reply<()> {
        require(self.edits.on_edges.is_empty(), || {
            "statements still wait on edges: call `gsi_commit_edge_inserts()`".into()
        })
    }

    pub fn kind(&self, stmt: StmtId) -> &StmtKind {
        &self.function[stmt]
    }

    /// Where a new node is said to come from.
    pub fn origin(&self) -> Origin {
        self.origin.by(rules::ADDED)
    }

    /// Counts one new node against the limit. Nothing in the IR is ever freed.
    pub fn spend(&mut self) -> Reply<()> {
        self.nodes_made += 1;
        require(self.nodes_made <= limits::NODES, || limits::exceeded(limits::NODES, "new statements and trees"))
    }

    pub fn build(&mut self) -> Reply<Builder<'_>> {
        self.spend()?;
        let origin = self.origin();
        Ok(self.trees.unlocated(origin))
    }

    pub fn add(&mut self, kind: StmtKind) -> Reply<StmtId> {
        self.spend()?;
        Ok(self.function.add(&self.trees, Stmt::unlocated(kind, self.origin())))
    }

    /// A declaration as a tree, which is how GCC hands it out.
    pub fn node_of(&mut self, decl: DeclId) -> TreeId {
        let origin = self.trees[decl].origin;
        *self.decl_nodes.entry(decl).or_insert_with(|| self.trees.unlocated(origin).decl(decl))
    }

    pub fn nodes_of(&mut self, decls: Vec<DeclId>) -> Vec<TreeId> {
        decls.into_iter().map(|decl| self.node_of(decl)).collect()
    }

    /// Gimplet has no `FIELD_DECL`s. A member with no object stands for one.
    pub fn field_node(&mut self, field: FieldRef) -> TreeId {
        *self.field_nodes.entry(field).or_insert_with(|| {
            let ty = self.trees.field_type(field);
            let mut build = self.trees.unlocated(self.origin);
            let nothing = build.statement(Kind::Empty);
            build.node(Kind::Component(nothing, field), ty)
        })
    }

    pub fn as_field(&self, tree: TreeId) -> Option<FieldRef> {
        let Kind::Component(object, field) = self.trees.kind(tree) else { return None };
        (self.trees.kind(object) == Kind::Empty).then_some(field)
    }

    pub fn name_node(&mut self, name: SsaId) -> Reply<TreeId> {
        let ty = self.function[name].ty;
        Ok(self.build()?.node(Kind::Ssa(name), ty))
    }

    /// A new `STRING_CST`.
    pub fn string(&mut self, text: &str) -> Reply<TreeId> {
        (0..text.len() / BYTES_PER_NODE).try_for_each(|_| self.spend())?;
        let bytes: Vec<_> = text.bytes().chain([0]).collect();
        let array = self.trees.types.array_of(Type::CHAR, Length::Fixed(bytes.len() as u64));
        Ok(self.build()?.string(array, bytes.into()))
    }

    /// The same number for types that are the same but for typedef names.
    pub fn type_number(&mut self, ty: Type) -> u32 {
        let known = self.key_types.iter().position(|&known| self.trees.types.same(known, ty));
        let position = known.unwrap_or_else(|| {
            self.key_types.push(ty);
            self.key_types.len() - 1
        });
        position as u32
    }

    pub fn name_of(&self, decl: DeclId) -> String {
        self.trees[decl].name.as_deref().unwrap_or_default().into()
    }

    /// GCC's `TREE_CODE`.
    pub fn code(&self, tree: TreeId) -> String {
        if self.as_field(tree).is_some() { "FIELD_DECL".into() } else { self.trees.code(tree).to_uppercase() }
    }

    pub fn decl(&self, tree: TreeId) -> Reply<DeclId> {
        let wanted = if self.as_field(tree).is_some() { "a variable, a function or a label" } else { "a declaration" };
        self.trees.as_decl(tree).ok_or_else(|| self.is_not(tree, wanted))
    }

    pub fn ssa_name(&self, tree: TreeId) -> Reply<SsaId> {
        if let Kind::Ssa(name) = self.trees.kind(tree) { Ok(name) } else { Err(self.is_not(tree, "an SSA name")) }
    }

    pub fn is_not(&self, tree: TreeId, wanted: &str) -> String {
        format!("`{}` is not {wanted}: its code is {}", self.tree_text(tree), self.code(tree))
    }

    /// The message for an accessor that was given another kind of statement.
    pub fn wrong_code(&self, stmt: StmtId, wanted: &str) -> String {
        format!("this needs a {wanted}, but `{}` is a {}", self.stmt_text(stmt), self.kind(stmt).code())
    }

    pub fn need_cfg(&self) -> Reply<()> {
        require(self.has_focus(), || "there is no function at hand once the file is done".into())?;
        let why =
            "there are no basic blocks yet: the `cfg` pass makes them. Walk `gimple_body(fun)`, or run after `cfg`";
        require(self.function.has(Property::Cfg), || why.into())
    }

    /// The SSA names that a statement reads, left to right: `*p_1 = x_2` reads both.
    pub fn uses(&self, stmt: StmtId) -> Vec<TreeId> {
        let is_name = |tree| matches!(self.trees.kind(tree), Kind::Ssa(_));
        let mut names = Vec::new();
        let mut collect = |&operand: &TreeId| for_each_name(&self.trees, operand, &mut |name| names.push(name));
        self.kind(stmt).outputs().iter().filter(|&&lhs| !is_name(lhs)).for_each(&mut collect);
        self.kind(stmt).for_each_input(collect);
        names.retain(|&name| is_name(name));
        names
    }

    /// The statements that read `name`, each once: in the order of the dump, and then those that the script has made.
    pub fn users(&self, name: SsaId) -> Vec<StmtId> {
        let mut users: Vec<_> = self.function.uses(name).map(|it| it.stmt).collect();
        users.sort_by_key(|stmt| (self.tables.first_positions.get(stmt).copied().unwrap_or(usize::MAX), *stmt));
        users.dedup();
        users
    }

    pub fn tree_text(&self, tree: TreeId) -> String {
        let printer = self.function.operand_printer(&self.trees);
        let Some(field) = self.as_field(tree) else { return printer.text(tree) };
        let mut out = DumpWriter::plain();
        printer.field_name(&mut out, field);
        out.finish().text
    }

    pub fn type_text(&self, ty: Type) -> String {
        tree::Printer::new(&self.trees).type_text(ty)
    }

    /// The statement as the dump has it.
    pub fn stmt_text(&self, stmt: StmtId) -> String {
        let mut out = DumpWriter::plain();
        Printer::new(&self.trees, &self.function, Form::PLAIN).stmt(&mut out, stmt);
        out.finish().text.trim().to_owned()
    }

    /// Links a statement that the script has made to the source of its neighbour.
    pub fn adopt(&mut self, stmt: StmtId, span: Span) {
        if self.function.origin_of(stmt).rule == rules::ADDED {
            self.function.set_origin(stmt, Origin::new(span, rules::ADDED));
        }
    }
}

pub(crate) fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Reply<()> {
    if holds { Ok(()) } else { Err(otherwise()) }
}
