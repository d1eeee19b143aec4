//! The function that a script works on, with the tables that answer its questions quickly.

use base::{DumpWriter, Map, Origin, Span};
use gimple::operand::for_each_name;
use gimple::{Form, Function, Printer, Property, Stmt, StmtId, StmtKind};
use tree::{Builder, DeclId, Kind, SsaId, TreeId, Trees};

use crate::{limits, rules};

/// A value, or why the script cannot have it.
pub(crate) type Reply<T> = Result<T, String>;

pub(crate) struct Ir {
    pub trees: Trees,
    pub function: Function,
    /// The variables with static storage, oldest first.
    pub pool: Vec<DeclId>,
    /// Where each statement stood in the dump when the script began.
    first_positions: Map<StmtId, usize>,
    decl_nodes: Map<DeclId, TreeId>,
    nodes_made: usize,
}

impl Ir {
    pub fn new(trees: Trees, pool: Vec<DeclId>, function: Function) -> Ir {
        let first_positions = function.all_stmts().zip(0..).collect();
        Ir { trees, function, pool, first_positions, decl_nodes: Map::default(), nodes_made: 0 }
    }

    pub fn kind(&self, stmt: StmtId) -> &StmtKind {
        &self.function[stmt].kind
    }

    /// Where a new node is said to come from.
    pub fn origin(&self) -> Origin {
        self.trees[self.function.decl].origin.by(rules::ADDED)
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

    pub fn decl(&self, tree: TreeId) -> Reply<DeclId> {
        self.trees.as_decl(tree).ok_or_else(|| self.is_not(tree, "a declaration"))
    }

    pub fn ssa_name(&self, tree: TreeId) -> Reply<SsaId> {
        if let Kind::Ssa(name) = self.trees.kind(tree) { Ok(name) } else { Err(self.is_not(tree, "an SSA name")) }
    }

    pub fn is_not(&self, tree: TreeId, wanted: &str) -> String {
        format!("`{}` is not {wanted}: its code is {}", self.tree_text(tree), self.trees.code(tree).to_uppercase())
    }

    /// The message for an accessor that was given another kind of statement.
    pub fn wrong_code(&self, stmt: StmtId, wanted: &str) -> String {
        format!("this needs a {wanted}, but `{}` is a {}", self.stmt_text(stmt), self.kind(stmt).code())
    }

    pub fn need_cfg(&self) -> Reply<()> {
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
        users.sort_by_key(|stmt| (self.first_positions.get(stmt).copied().unwrap_or(usize::MAX), *stmt));
        users.dedup();
        users
    }

    pub fn tree_text(&self, tree: TreeId) -> String {
        self.function.operand_printer(&self.trees).text(tree)
    }

    pub fn type_text(&self, ty: ctypes::Type) -> String {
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
        if self.function[stmt].origin.rule == rules::ADDED {
            self.function.set_origin(stmt, Origin::new(span, rules::ADDED));
        }
    }
}

pub(crate) fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Reply<()> {
    if holds { Ok(()) } else { Err(otherwise()) }
}
