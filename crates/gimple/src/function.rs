//! One function in GIMPLE. A snapshot of a stage is a clone of it.

use std::ops::{Index, IndexMut};

use base::{ArenaMap, Map, Name, Origin, Rule, Span};
use ctypes::Type;
use tree::{Decl, DeclId, DeclKind, SsaId, SsaName, TreeId, Trees};

use crate::seq::{Seq, Store};
use crate::{
    BlockId, Cfg, Change, ChangeKind, Lineage, Locus, Properties, Property, Record, SeqId, Stmt, StmtId, StmtKind,
};

#[derive(Clone, Debug)]
pub struct Function {
    pub decl: DeclId,
    pub params: Vec<DeclId>,
    pub result: DeclId,
    /// The whole definition; its last byte is the closing brace.
    pub span: Span,
    /// As a dump prints them.
    pub attributes: Vec<Name>,
    pub type_attributes: Vec<Name>,
    /// How many definitions come before it in the file.
    pub number: u32,
    /// How many functions and variables are defined before it.
    pub order: u32,
    pub properties: Properties,
    /// At first one bind. The `cfg` pass moves its statements into blocks.
    pub body: SeqId,
    pub cfg: Cfg,
    /// The variables that `lower` has taken out of their binds, and later temporaries, as they were added.
    pub locals: Vec<DeclId>,
    /// The initialisers of `static` locals, once a pass has rewritten them. Their declarations keep the earlier form.
    pub initializers: Map<DeclId, TreeId>,
    /// For a statement that may throw to a clean-up in this function, the label of that clean-up.
    pub landing_pads: Map<StmtId, DeclId>,
    /// The `3` of `<L3>`, for each label that has been in a block.
    pub label_numbers: Map<DeclId, u32>,
    pub record: Record,
    pub lineage: Lineage,
    /// Numbers the named temporaries: the `2` of `iftmp.2`. The count runs on through the whole file.
    pub next_temporary: u32,
    /// By version, from 1.
    ssa_names: Vec<Option<SsaId>>,
    free_versions: Vec<u32>,
    scopes: ArenaMap<StmtId, Option<StmtId>>,
    pub(crate) store: Store,
}

impl Function {
    /// A function with the signature of `source` and an empty body.
    pub fn new(source: &tree::Function, number: u32) -> Function {
        let mut store = Store::default();
        Function {
            decl: source.decl,
            params: source.params.clone(),
            result: source.result,
            span: source.span,
            attributes: source.attributes.clone(),
            type_attributes: source.type_attributes.clone(),
            number,
            order: number,
            properties: Properties::NONE,
            body: store.seqs.alloc(Seq::default()),
            cfg: Cfg::default(),
            locals: Vec::new(),
            initializers: Map::default(),
            landing_pads: Map::default(),
            label_numbers: Map::default(),
            record: Record::default(),
            lineage: Lineage::default(),
            next_temporary: 0,
            ssa_names: Vec::new(),
            free_versions: Vec::new(),
            scopes: ArenaMap::new(),
            store,
        }
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties.contains(property)
    }

    /// GCC's `FOR_EACH_LOCAL_DECL`: the newest first. There are none before `lower`.
    pub fn local_decls(&self) -> impl Iterator<Item = DeclId> + '_ {
        self.locals.iter().rev().copied()
    }

    /// Makes a statement that stands nowhere yet.
    pub fn add(&mut self, stmt: Stmt) -> StmtId {
        self.store.add(stmt)
    }

    /// Like [`Function::add`], for a statement that takes its place in the source from another.
    pub fn add_at(&mut self, kind: StmtKind, origin: Origin, locus: Locus) -> StmtId {
        let stmt = self.add(Stmt::unlocated(kind, origin));
        self.set_locus(stmt, locus);
        stmt
    }

    pub fn locus(&self, stmt: StmtId) -> Locus {
        Locus { location: self[stmt].location, scope: self.scopes.get(stmt).copied().flatten() }
    }

    pub fn set_locus(&mut self, stmt: StmtId, locus: Locus) {
        self[stmt].location = locus.location;
        self.scopes.insert(stmt, locus.scope);
    }

    /// How many statements have been made: the length of a table indexed by statement.
    pub fn stmt_limit(&self) -> usize {
        self.store.stmts.len()
    }

    /// Makes a sequence. Each statement leaves the place where it stood.
    pub fn seq(&mut self, stmts: impl IntoIterator<Item = StmtId>) -> SeqId {
        let seq = self.store.seqs.alloc(Seq::default());
        self.append(seq, stmts);
        seq
    }

    /// Moves statements to the end of a sequence.
    pub fn append(&mut self, seq: SeqId, stmts: impl IntoIterator<Item = StmtId>) {
        stmts.into_iter().for_each(|stmt| self.store.link(stmt, seq, None));
    }

    /// Takes a statement out of its sequence, and notes why.
    pub fn remove(&mut self, stmt: StmtId, why: Rule) {
        self.store.unlink(stmt);
        self.landing_pads.remove(&stmt);
        self.note(ChangeKind::Removed(stmt), self[stmt].origin.by(why));
    }

    /// Notes that a pass has changed or moved a statement, and why.
    pub fn note_rewritten(&mut self, stmt: StmtId, why: Rule) {
        self.note(ChangeKind::Rewritten(stmt), self[stmt].origin.by(why));
    }

    pub fn note(&mut self, kind: ChangeKind, origin: Origin) {
        self.record.changes.push(Change { kind, origin });
    }

    /// The statements of a sequence, without those nested in them.
    pub fn stmts(&self, seq: SeqId) -> impl Iterator<Item = StmtId> + '_ {
        std::iter::successors(self.first(seq), |&stmt| self.next(stmt))
    }

    /// The statements of a sequence, each followed by those nested in it.
    pub fn nested_stmts(&self, seq: SeqId) -> impl Iterator<Item = StmtId> + '_ {
        let mut pending = Vec::from_iter(self.first(seq));
        std::iter::from_fn(move || {
            let stmt = pending.pop()?;
            pending.extend(self.next(stmt));
            pending.extend(self[stmt].kind.nested().rev().filter_map(|inner| self.first(inner)));
            Some(stmt)
        })
    }

    /// Every statement at any stage, PHIs too, in the order of the dump.
    pub fn all_stmts(&self) -> impl Iterator<Item = StmtId> + '_ {
        let in_block = |block: BlockId| self.cfg[block].phis.iter().copied().chain(self.block_stmts(block));
        self.nested_stmts(self.body).chain(self.cfg.blocks().flat_map(in_block))
    }

    /// A block's labels and statements, without its PHIs.
    pub fn block_stmts(&self, block: BlockId) -> impl Iterator<Item = StmtId> + '_ {
        self.stmts(self.cfg[block].stmts)
    }

    /// The labels that a block starts with, each with its statement.
    pub fn block_labels(&self, block: BlockId) -> impl Iterator<Item = (StmtId, DeclId)> + '_ {
        self.block_stmts(block).map_while(|stmt| Some((stmt, self[stmt].kind.as_label()?)))
    }

    pub fn first(&self, seq: SeqId) -> Option<StmtId> {
        self.store.seqs[seq].first
    }

    pub fn last(&self, seq: SeqId) -> Option<StmtId> {
        self.store.seqs[seq].last
    }

    pub fn last_in(&self, block: BlockId) -> Option<StmtId> {
        self.last(self.cfg[block].stmts)
    }

    pub fn next(&self, stmt: StmtId) -> Option<StmtId> {
        self.store.links(stmt).next
    }

    pub fn previous(&self, stmt: StmtId) -> Option<StmtId> {
        self.store.links(stmt).previous
    }

    /// `None` for a PHI, and for a statement that was removed or never placed.
    pub fn seq_of(&self, stmt: StmtId) -> Option<SeqId> {
        self.store.links(stmt).seq
    }

    /// GCC's `gimple_bb`, for any statement but a PHI.
    pub fn block_of(&self, stmt: StmtId) -> Option<BlockId> {
        self.store.seqs[self.seq_of(stmt)?].block
    }

    /// Gives the function a graph of `ENTRY` and `EXIT` alone.
    pub fn start_cfg(&mut self, origin: Origin) {
        self.cfg = Cfg::new(self.seq([]), origin);
    }

    /// Adds an empty block with no edges, laid out after `previous`.
    pub fn add_block(&mut self, previous: BlockId, origin: Origin) -> BlockId {
        let stmts = self.seq([]);
        let block = self.cfg.add_block(previous, stmts, origin);
        self.store.seqs[stmts].block = Some(block);
        block
    }

    /// Declares a made-up variable: `prefix.3`, or with no prefix `D.2835`. The caller puts it in a bind or `locals`.
    pub fn new_temporary(&mut self, trees: &mut Trees, prefix: Option<&str>, ty: Type, origin: Origin) -> DeclId {
        let name = prefix.map(|prefix| self.temporary_name(prefix));
        let decl = Decl::new(DeclKind::Variable, name, ty, origin);
        trees.declare(Decl { artificial: true, used: true, owner: Some(self.decl), ..decl })
    }

    /// The next name of the form `prefix.3`.
    pub fn temporary_name(&mut self, prefix: &str) -> Name {
        self.next_temporary += 1;
        format!("{prefix}.{}", self.next_temporary - 1).into()
    }

    /// Declares a made-up label.
    pub fn new_label(&self, trees: &mut Trees, origin: Origin) -> DeclId {
        trees.declare(Decl { owner: Some(self.decl), ..Decl::new(DeclKind::Label, None, Type::VOID, origin) })
    }

    /// Makes an SSA name for no variable: `_1`, or with an identifier `g.0_1`.
    pub fn new_ssa_name(&mut self, trees: &mut Trees, ty: Type, identifier: Option<Name>, origin: Origin) -> SsaId {
        let version = self.free_versions.pop().unwrap_or_else(|| {
            self.ssa_names.push(None);
            self.ssa_names.len() as u32
        });
        let name = SsaName { version, ty, var: None, identifier, default_def: false, abnormal: false, origin };
        *self.ssa_names[version as usize - 1].insert(trees.ssa_names.alloc(name))
    }

    /// Uses up a version without making a name. GCC gives versions to the state of memory too, and hides them.
    pub fn skip_ssa_version(&mut self) {
        if self.free_versions.pop().is_none() {
            self.ssa_names.push(None);
        }
    }

    /// Frees the version of a name that nothing mentions any more. The next new name gets it.
    pub fn release_ssa_name(&mut self, trees: &Trees, name: SsaId) {
        let version = trees[name].version;
        if self.ssa_names[version as usize - 1].take_if(|&mut held| held == name).is_some() {
            self.free_versions.push(version);
        }
    }

    /// The SSA names in use, by version.
    pub fn ssa_names(&self) -> impl Iterator<Item = SsaId> + '_ {
        self.ssa_names.iter().copied().flatten()
    }
}

impl Index<StmtId> for Function {
    type Output = Stmt;

    fn index(&self, stmt: StmtId) -> &Stmt {
        &self.store.stmts[stmt]
    }
}

impl IndexMut<StmtId> for Function {
    fn index_mut(&mut self, stmt: StmtId) -> &mut Stmt {
        &mut self.store.stmts[stmt]
    }
}
