//! One function in GIMPLE. It owns all that a pass can change, so a snapshot of a stage is a clone of it.
//!
//! The timeline keeps a snapshot after each of a hundred passes, most of which change nothing. So the large tables are
//! copied only when a pass writes to them.

use std::ops::Index;

use base::{IdMap, LazyCopy, Map, Name, Origin, Rule, Set, Span, SparseIdSet};
use ctypes::Type;
use tree::{Decl, DeclId, DeclKind, TreeId, Trees};

use crate::edit::CasesByEdge;
use crate::mentions::Mentions;
use crate::names::Names;
use crate::seq::{Seq, Store};
use crate::ssa::Outdated;
use crate::summary::Summary;
use crate::verify::Verified;
use crate::walk::AllStmts;
use crate::{
    BlockId, Cfg, Change, ChangeKind, Lineage, Location, Locus, Properties, Property, Record, SeqId, StmtId, StmtKind,
};

#[derive(Clone, Debug)]
pub struct Function {
    pub decl: DeclId,
    pub params: Vec<DeclId>,
    pub result: DeclId,
    /// The whole definition; its last byte is the closing brace.
    pub span: Span,
    /// Declared `inline`.
    pub inline: bool,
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
    /// For each try, in the order of the numbers that `resx` prints, its landing pad if it has got one.
    pub regions: Vec<Option<DeclId>>,
    /// The `3` of `<L3>`, for each label that has been in a block.
    pub label_numbers: IdMap<DeclId, u32>,
    pub record: Record,
    /// Whether someone will read the facts in the record. It must make no difference to what a pass does.
    pub is_explained: bool,
    pub lineage: LazyCopy<Lineage>,
    pub summary: Summary,
    pub plan: crate::Plan,
    /// What `evrp` has found to hold of a name wherever it is used. Of most names it knows nothing.
    pub ranges: LazyCopy<IdMap<tree::SsaId, crate::ValueRange>>,
    /// Numbers the named temporaries: the `2` of `iftmp.2`. The count runs on through the whole file.
    pub next_temporary: u32,
    /// Whether a `longjmp` may come out of a call and land at a `setjmp` in this function.
    pub calls_setjmp: bool,
    /// Whether it is among the loop passes, from `loop` to `loopdone`. They all run even if its last loop goes.
    pub is_in_loop_group: bool,
    /// The statements whose location has a discriminator, and so equals that of no `goto`.
    pub discriminated: SparseIdSet<StmtId>,
    /// Where passes have found otherwise than the front end, whether a variable's address is taken.
    pub(crate) addressable: Map<DeclId, bool>,
    /// The temporaries that passes have declared since the function is in SSA form. They are younger than `.MEM`.
    pub(crate) new_variables: Set<DeclId>,
    pub(crate) store: LazyCopy<Store>,
    pub(crate) names: LazyCopy<Names>,
    pub(crate) mentions: LazyCopy<Mentions>,
    pub(crate) outdated: Outdated,
    pub(crate) verified: Verified,
    /// The statement that defines each label that has been in a block.
    pub(crate) label_stmts: IdMap<DeclId, StmtId>,
    pub(crate) cases_by_edge: Map<StmtId, CasesByEdge>,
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
            inline: source.inline,
            attributes: source.attributes.clone(),
            type_attributes: source.type_attributes.clone(),
            number,
            order: number,
            properties: Properties::empty(),
            body: store.seqs.alloc(Seq::default()),
            cfg: Cfg::default(),
            locals: Vec::new(),
            initializers: Map::default(),
            landing_pads: Map::default(),
            regions: Vec::new(),
            label_numbers: IdMap::default(),
            record: Record::default(),
            is_explained: false,
            lineage: LazyCopy::default(),
            summary: Summary::default(),
            plan: crate::Plan::default(),
            ranges: LazyCopy::default(),
            next_temporary: 0,
            calls_setjmp: false,
            is_in_loop_group: false,
            discriminated: SparseIdSet::default(),
            addressable: Map::default(),
            new_variables: Set::default(),
            store: store.into(),
            names: LazyCopy::default(),
            mentions: LazyCopy::default(),
            outdated: Outdated::default(),
            verified: Verified::default(),
            label_stmts: IdMap::default(),
            cases_by_edge: Map::default(),
        }
    }

    pub fn has(&self, property: Property) -> bool {
        self.properties.contains(property)
    }

    /// Whether the definition has the attribute, with whatever arguments.
    pub fn has_attribute(&self, name: &str) -> bool {
        self.attributes.iter().any(|attribute| attribute.split(' ').next() == Some(name))
    }

    /// GCC's `FOR_EACH_LOCAL_DECL`: the newest first. There are none before `lower`.
    pub fn local_decls(&self) -> impl Iterator<Item = DeclId> + '_ {
        self.locals.iter().rev().copied()
    }

    /// Ends a pass: mends SSA form, numbers the new loops, and frees the versions that the pass has released.
    pub fn settle(&mut self, trees: &mut Trees) {
        self.update_ssa(trees);
        self.cfg.fix_loop_numbers();
        self.names.free_released_versions();
        self.cases_by_edge.clear();
    }

    /// Where a statement came from, and why it is there.
    pub fn origin_of(&self, stmt: StmtId) -> Origin {
        self.store.origin(stmt)
    }

    pub fn location(&self, stmt: StmtId) -> Location {
        self.locus(stmt).location
    }

    pub fn locus(&self, stmt: StmtId) -> Locus {
        self.store.locus(stmt)
    }

    /// How many statements have been made: the length of a table indexed by statement.
    pub fn stmt_limit(&self) -> usize {
        self.store.count()
    }

    /// Notes that a pass has changed or moved a statement, and why.
    pub fn note_rewritten(&mut self, stmt: StmtId, why: Rule) {
        self.note(ChangeKind::Rewritten(stmt), self.origin_of(stmt).by(why));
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
            pending.extend(self[stmt].nested().rev().filter_map(|inner| self.first(inner)));
            Some(stmt)
        })
    }

    /// Every statement at any stage, PHIs too but for those of memory, in the order of the dump.
    pub fn all_stmts(&self) -> impl Iterator<Item = StmtId> + '_ {
        AllStmts::of(self)
    }

    /// A block's PHIs, without that of memory.
    pub fn phis(&self, block: BlockId) -> impl Iterator<Item = StmtId> + '_ {
        self.all_phis(block).filter(|&phi| self.vdef(phi).is_none())
    }

    pub fn all_phis(&self, block: BlockId) -> impl Iterator<Item = StmtId> + '_ {
        self.stmts(self.cfg[block].phis)
    }

    /// A block's labels and statements, without its PHIs.
    pub fn block_stmts(&self, block: BlockId) -> impl Iterator<Item = StmtId> + '_ {
        self.stmts(self.cfg[block].stmts)
    }

    /// The labels that a block starts with, each with its statement.
    pub fn block_labels(&self, block: BlockId) -> impl Iterator<Item = (StmtId, DeclId)> + '_ {
        self.block_stmts(block).map_while(|stmt| Some((stmt, self[stmt].as_label()?)))
    }

    pub fn first(&self, seq: SeqId) -> Option<StmtId> {
        self.store.seqs[seq].first.get()
    }

    pub fn last(&self, seq: SeqId) -> Option<StmtId> {
        self.store.seqs[seq].last.get()
    }

    pub fn last_in(&self, block: BlockId) -> Option<StmtId> {
        self.last(self.cfg[block].stmts)
    }

    pub fn next(&self, stmt: StmtId) -> Option<StmtId> {
        self.store.links(stmt).next.get()
    }

    pub fn previous(&self, stmt: StmtId) -> Option<StmtId> {
        self.store.links(stmt).previous.get()
    }

    /// `None` for a statement that was removed or never placed.
    pub fn seq_of(&self, stmt: StmtId) -> Option<SeqId> {
        self.store.links(stmt).seq.get()
    }

    pub fn is_placed(&self, stmt: StmtId) -> bool {
        self.seq_of(stmt).is_some()
    }

    /// GCC's `gimple_bb`.
    pub fn block_of(&self, stmt: StmtId) -> Option<BlockId> {
        self.store.seqs[self.seq_of(stmt)?].block.get()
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
}

impl Index<StmtId> for Function {
    type Output = StmtKind;

    fn index(&self, stmt: StmtId) -> &StmtKind {
        self.store.kind(stmt)
    }
}
