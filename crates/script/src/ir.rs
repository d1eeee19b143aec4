//! The function that a script works on, with the tables that answer its questions quickly.

use base::{DumpWriter, Map, Origin, Set, Span};
use gimple::operand::for_each_name;
use gimple::{BlockId, Form, Function, Printer, Property, Stmt, StmtId, StmtKind};
use tree::{Builder, DeclId, Kind, SsaId, TreeId, Trees};

use crate::{limits, rules};

/// A value, or why the script cannot have it.
pub(crate) type Reply<T> = Result<T, String>;

pub(crate) struct Ir {
    pub trees: Trees,
    pub function: Function,
    /// The variables with static storage, oldest first.
    pub pool: Vec<DeclId>,
    /// For each SSA name, the statements that have ever mentioned it. Readers skip those that no longer do.
    mentions: Map<SsaId, Vec<StmtId>>,
    /// The PHIs that stand in a block.
    pub phi_blocks: Map<StmtId, BlockId>,
    decl_nodes: Map<DeclId, TreeId>,
    nodes_made: usize,
}

impl Ir {
    pub fn new(trees: Trees, pool: Vec<DeclId>, function: Function) -> Ir {
        let cfg = &function.cfg;
        let phi_blocks = cfg.blocks().flat_map(|block| cfg[block].phis.iter().map(move |&phi| (phi, block))).collect();
        let stmts: Vec<_> = function.all_stmts().collect();
        let (mentions, decl_nodes) = Default::default();
        let mut ir = Ir { trees, function, pool, mentions, phi_blocks, decl_nodes, nodes_made: 0 };
        stmts.into_iter().for_each(|stmt| ir.note_mentions(stmt));
        ir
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
        let stmt = self.function.add(Stmt::unlocated(kind, self.origin()));
        self.note_mentions(stmt);
        Ok(stmt)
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

    /// Whether the statement stands somewhere in the function.
    pub fn is_placed(&self, stmt: StmtId) -> bool {
        self.function.seq_of(stmt).is_some() || self.phi_blocks.contains_key(&stmt)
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

    /// Call it when a statement is made, or gets other operands.
    pub fn note_mentions(&mut self, stmt: StmtId) {
        for tree in self.uses(stmt).into_iter().chain(self.kind(stmt).outputs().to_vec()) {
            if let Kind::Ssa(name) = self.trees.kind(tree) {
                let stmts = self.mentions.entry(name).or_default();
                stmts.extend((stmts.last() != Some(&stmt)).then_some(stmt));
            }
        }
    }

    fn mentioning(&self, name: SsaId) -> impl Iterator<Item = StmtId> {
        self.mentions.get(&name).into_iter().flatten().copied().filter(|&stmt| self.is_placed(stmt))
    }

    pub fn definition(&self, name: SsaId) -> Option<StmtId> {
        let defines =
            |&stmt: &StmtId| self.kind(stmt).outputs().iter().any(|&lhs| self.trees.kind(lhs) == Kind::Ssa(name));
        self.mentioning(name).find(defines)
    }

    /// The statements that read `name`, each once.
    pub fn users(&self, name: SsaId) -> impl Iterator<Item = StmtId> {
        let mut seen = Set::default();
        let reads = move |stmt| self.uses(stmt).into_iter().any(|used| self.trees.kind(used) == Kind::Ssa(name));
        self.mentioning(name).filter(move |&stmt| reads(stmt) && seen.insert(stmt))
    }

    pub fn tree_text(&self, tree: TreeId) -> String {
        let label_number = |label| self.function.label_numbers.get(&label).copied();
        tree::Printer { label_number: Some(&label_number), ..tree::Printer::new(&self.trees) }.text(tree)
    }

    pub fn type_text(&self, ty: ctypes::Type) -> String {
        tree::Printer::new(&self.trees).type_text(ty)
    }

    /// The statement as the dump has it.
    pub fn stmt_text(&self, stmt: StmtId) -> String {
        let mut out = DumpWriter::plain();
        Printer::with(&self.trees, &self.function, Form::Plain, |printer| printer.stmt(&mut out, stmt));
        out.finish().text.trim().to_owned()
    }

    /// Links a statement that the script has made to the source of its neighbour.
    pub fn adopt(&mut self, stmt: StmtId, span: Span) {
        if self.function[stmt].origin.rule == rules::ADDED {
            self.function[stmt].origin.span = span;
        }
    }
}

pub(crate) fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Reply<()> {
    if holds { Ok(()) } else { Err(otherwise()) }
}
