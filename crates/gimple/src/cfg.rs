//! The control-flow graph: basic blocks in layout order, joined by typed edges.
//!
//! The order of a block's edges shows in the dumps, in the `succs` lists and in a PHI's arguments. As in GCC, a new
//! edge goes last, and the last edge takes the place of one that is removed.

use std::cell::OnceCell;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use base::{Arena, Idx, LazyCopy, Origin, RawIdx, Rule};

use crate::loops::LoopNumbers;
use crate::{Count, Dominators, Locus, Loops, Probability, SeqId};

/// A block's identity. It survives renumbering; [`Block::number`] is what the dump shows.
pub type BlockId = Idx<Block>;
pub type EdgeId = Idx<Edge>;

/// Few blocks have more edges than fit in the block itself.
type Edges = smallvec::SmallVec<[EdgeId; 4]>;

/// The block before the first statement. It holds none.
pub const ENTRY: BlockId = Idx::from_raw(RawIdx::from_u32(0));
/// The block after every `return`. It holds no statement.
pub const EXIT: BlockId = Idx::from_raw(RawIdx::from_u32(1));

#[derive(Clone, Debug)]
pub struct Block {
    /// The `3` of `<bb 3>`.
    pub number: u32,
    pub count: Count,
    pub(crate) phis: SeqId,
    pub stmts: SeqId,
    preds: Edges,
    succs: Edges,
    /// Its neighbours in layout order, until it is removed.
    layout: Option<Neighbours>,
}

#[derive(Clone, Copy, Debug)]
struct Neighbours {
    previous: BlockId,
    next: BlockId,
}

impl Block {
    pub fn preds(&self) -> &[EdgeId] {
        &self.preds
    }

    pub fn succs(&self) -> &[EdgeId] {
        &self.succs
    }
}

/// Why control can take an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeKind {
    /// The block ends, and control goes on. A `goto` becomes such an edge.
    Fallthrough,
    True,
    False,
    /// From a `switch` or an `asm goto` to one of its labels.
    Case,
    Return,
    /// From a computed `goto`, or the way a `longjmp` may take.
    Abnormal,
    /// From a call that may throw to its landing pad.
    Eh,
}

#[derive(Clone, Debug)]
pub struct Edge {
    pub kind: EdgeKind,
    pub probability: Probability,
    src: BlockId,
    dest: BlockId,
    succ_index: u32,
    pred_index: u32,
}

/// What few passes ask of an edge. It is kept apart, so that a walk over the graph has a third as much memory to read.
#[derive(Clone, Debug)]
pub struct EdgeNotes {
    /// Where the `goto` stood that this edge replaces. At `-O0` the clean-up keeps that place for the debugger.
    pub locus: Locus,
    pub origin: Origin,
    /// The predictors that gave it its probability, if any did.
    pub reasons: Box<[Rule]>,
}

impl Edge {
    pub fn src(&self) -> BlockId {
        self.src
    }

    pub fn dest(&self) -> BlockId {
        self.dest
    }

    /// Whether a branch, or the lack of one, says where it goes. No other edge can be redirected or split.
    pub fn is_ordinary(&self) -> bool {
        !matches!(self.kind, EdgeKind::Abnormal | EdgeKind::Eh)
    }

    /// Its position among the predecessors of its destination, which is also the PHI argument that it selects.
    pub fn pred_index(&self) -> usize {
        self.pred_index as usize
    }
}

/// A function's graph. It changes only through its [`Function`](crate::Function), and has no block at all, not even `ENTRY`, before the `cfg` pass.
#[derive(Clone, Debug, Default)]
pub struct Cfg {
    blocks: LazyCopy<Arena<Block>>,
    edges: LazyCopy<Arena<Edge>>,
    /// By block.
    origins: LazyCopy<Vec<Origin>>,
    /// By edge.
    notes: LazyCopy<Vec<EdgeNotes>>,
    /// Each is worked out when it is first asked for, and forgotten when a block or an edge changes.
    dominators: OnceCell<Rc<Dominators>>,
    loops: OnceCell<Rc<Loops>>,
    loop_numbers: LoopNumbers,
    has_changed: bool,
    revision: u64,
    /// That of the next new block.
    next_number: u32,
}

impl Cfg {
    /// A graph of `ENTRY` and `EXIT` alone. `nothing` is the empty sequence that they share.
    pub(crate) fn new(nothing: SeqId, origin: Origin) -> Cfg {
        let mut cfg = Cfg::default();
        cfg.allocate(nothing, nothing, origin, Neighbours { previous: EXIT, next: EXIT });
        cfg.allocate(nothing, nothing, origin, Neighbours { previous: ENTRY, next: ENTRY });
        cfg
    }

    fn allocate(&mut self, phis: SeqId, stmts: SeqId, origin: Origin, layout: Neighbours) -> BlockId {
        self.forget_shape();
        let number = self.next_number;
        self.next_number += 1;
        let layout = Some(layout);
        let count = Count::Unknown;
        self.origins.push(origin);
        self.blocks.alloc(Block { number, count, phis, stmts, preds: Edges::new(), succs: Edges::new(), layout })
    }

    /// One more than the largest block id, removed blocks included: the length of a table indexed by block.
    pub fn block_limit(&self) -> usize {
        self.blocks.len()
    }

    /// The blocks in layout order, without `ENTRY` and `EXIT`: GCC's `FOR_EACH_BB_FN`.
    pub fn blocks(&self) -> impl Iterator<Item = BlockId> + '_ {
        let first = (!self.blocks.is_empty()).then(|| self.next_block(ENTRY));
        std::iter::successors(first, |&block| Some(self.next_block(block))).take_while(|&block| block != EXIT)
    }

    /// False once the block is removed.
    pub fn contains(&self, block: BlockId) -> bool {
        self[block].layout.is_some()
    }

    /// `None` once the edge is removed, and for one that only a later version of the graph has.
    pub fn edge(&self, id: EdgeId) -> Option<&Edge> {
        let edge = ((base::index_of(id) as usize) < self.edges.len()).then(|| &self[id])?;
        (self[edge.dest].preds.get(edge.pred_index()) == Some(&id)).then_some(edge)
    }

    /// Where a block starts, and why one starts there.
    pub fn origin_of(&self, block: BlockId) -> Origin {
        self.origins[base::index_of(block) as usize]
    }

    pub fn set_origin(&mut self, block: BlockId, origin: Origin) {
        self.origins[base::index_of(block) as usize] = origin;
    }

    pub fn notes(&self, edge: EdgeId) -> &EdgeNotes {
        &self.notes[base::index_of(edge) as usize]
    }

    pub fn notes_mut(&mut self, edge: EdgeId) -> &mut EdgeNotes {
        &mut self.notes[base::index_of(edge) as usize]
    }

    /// The block that is printed after this one.
    pub fn next_block(&self, block: BlockId) -> BlockId {
        self.neighbours(block).next
    }

    pub fn previous_block(&self, block: BlockId) -> BlockId {
        self.neighbours(block).previous
    }

    fn neighbours(&self, block: BlockId) -> Neighbours {
        self[block].layout.expect("the block is in the graph")
    }

    fn lay_next_to(&mut self, previous: BlockId, next: BlockId) {
        self[previous].layout = Some(Neighbours { next, ..self.neighbours(previous) });
        self[next].layout = Some(Neighbours { previous, ..self.neighbours(next) });
    }

    pub fn successors(&self, block: BlockId) -> impl DoubleEndedIterator<Item = BlockId> + '_ {
        self[block].succs.iter().map(|&edge| self[edge].dest)
    }

    pub fn predecessors(&self, block: BlockId) -> impl DoubleEndedIterator<Item = BlockId> + '_ {
        self[block].preds.iter().map(|&edge| self[edge].src)
    }

    /// The edge that leaves the block, if there is exactly one.
    pub fn single_succ(&self, block: BlockId) -> Option<EdgeId> {
        if let [edge] = self[block].succs[..] { Some(edge) } else { None }
    }

    /// The edge that enters the block, if there is exactly one.
    pub fn single_pred(&self, block: BlockId) -> Option<EdgeId> {
        if let [edge] = self[block].preds[..] { Some(edge) } else { None }
    }

    pub fn succ_of_kind(&self, block: BlockId, kind: EdgeKind) -> Option<EdgeId> {
        self[block].succs.iter().copied().find(|&edge| self[edge].kind == kind)
    }

    pub fn has_pred_of_kind(&self, block: BlockId, kind: EdgeKind) -> bool {
        self[block].preds.iter().any(|&edge| self[edge].kind == kind)
    }

    /// How often control takes the edge.
    pub fn edge_count(&self, edge: EdgeId) -> Count {
        self[self[edge].src].count * self[edge].probability
    }

    /// Two blocks have at most one edge between them.
    pub fn edge_between(&self, src: BlockId, dest: BlockId) -> Option<EdgeId> {
        let succs = &self[src].succs;
        let preds = &self[dest].preds;
        let shorter = if succs.len() <= preds.len() { succs } else { preds };
        shorter.iter().copied().find(|&edge| (self[edge].src, self[edge].dest) == (src, dest))
    }

    pub(crate) fn add_block(&mut self, previous: BlockId, phis: SeqId, stmts: SeqId, origin: Origin) -> BlockId {
        let next = self.next_block(previous);
        let block = self.allocate(phis, stmts, origin, Neighbours { previous, next });
        self.lay_next_to(previous, block);
        self.lay_next_to(block, next);
        block
    }

    /// Lays a block out after `previous`. No edge changes.
    pub fn move_block(&mut self, block: BlockId, previous: BlockId) {
        let old = self.neighbours(block);
        self.lay_next_to(old.previous, old.next);
        let next = self.next_block(previous);
        self.lay_next_to(previous, block);
        self.lay_next_to(block, next);
    }

    /// Takes a block that has no edges out of the graph.
    pub(crate) fn remove_block(&mut self, block: BlockId) {
        self.forget_shape();
        let Neighbours { previous, next } = self.neighbours(block);
        self.lay_next_to(previous, next);
        self[block].layout = None;
    }

    /// Adds an edge, unless the blocks are joined already.
    pub(crate) fn connect(&mut self, src: BlockId, dest: BlockId, kind: EdgeKind, origin: Origin) -> Option<EdgeId> {
        if self.edge_between(src, dest).is_some() {
            return None;
        }
        self.notes.push(EdgeNotes { locus: Locus::NOWHERE, origin, reasons: Box::default() });
        let edge =
            self.edges.alloc(Edge { kind, probability: Probability::UNKNOWN, src, dest, succ_index: 0, pred_index: 0 });
        self.attach_src(edge, src);
        self.attach_dest(edge, dest);
        Some(edge)
    }

    pub(crate) fn disconnect(&mut self, edge: EdgeId) {
        self.detach_src(edge);
        self.detach_dest(edge);
    }

    pub(crate) fn redirect(&mut self, edge: EdgeId, dest: BlockId) {
        self.detach_dest(edge);
        self.attach_dest(edge, dest);
    }

    /// Lets all the edges that leave `from` leave `to`, in the same order.
    pub(crate) fn move_succs(&mut self, from: BlockId, to: BlockId) {
        for edge in std::mem::take(&mut self[from].succs) {
            self.attach_src(edge, to);
        }
    }

    /// Numbers the blocks from 2 in layout order, which closes the gaps that removed blocks left.
    pub fn renumber(&mut self) {
        self.next_number = 2;
        for block in self.blocks().collect::<Vec<_>>() {
            if self[block].number != self.next_number {
                self[block].number = self.next_number;
            }
            self.next_number += 1;
        }
    }

    /// As the graph is now. A pass may go on using it while it edits.
    pub fn dominators(&self) -> Rc<Dominators> {
        self.dominators.get_or_init(|| Rc::new(Dominators::new(self))).clone()
    }

    /// As the graph is now. Their positions change with the graph; [`Cfg::loop_numbers`] do not.
    pub fn loops(&self) -> Rc<Loops> {
        self.loops.get_or_init(|| Rc::new(Loops::new(self, &self.dominators()))).clone()
    }

    /// It rises with every edit of a block or an edge.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The number that dumps give each of [`Cfg::loops`].
    pub fn loop_numbers(&self) -> Vec<u32> {
        self.loop_numbers.assign(&self.loops())
    }

    /// Lets the loops that have come about keep the numbers that they have now.
    pub(crate) fn fix_loop_numbers(&mut self) {
        if std::mem::take(&mut self.has_changed) {
            self.loop_numbers = self.loop_numbers.renewed(self, &self.loops());
        }
    }

    fn forget_shape(&mut self) {
        self.dominators.take();
        self.loops.take();
        self.has_changed = true;
    }

    fn attach_src(&mut self, edge: EdgeId, src: BlockId) {
        self.forget_shape();
        self[edge].src = src;
        self[edge].succ_index = self[src].succs.len() as u32;
        self[src].succs.push(edge);
    }

    fn attach_dest(&mut self, edge: EdgeId, dest: BlockId) {
        self.forget_shape();
        self[edge].dest = dest;
        self[edge].pred_index = self[dest].preds.len() as u32;
        self[dest].preds.push(edge);
    }

    fn detach_src(&mut self, edge: EdgeId) {
        let Edge { src, succ_index, .. } = self[edge];
        self[src].succs.swap_remove(succ_index as usize);
        if let Some(&moved) = self[src].succs.get(succ_index as usize) {
            self[moved].succ_index = succ_index;
        }
    }

    fn detach_dest(&mut self, edge: EdgeId) {
        self.forget_shape();
        let Edge { dest, pred_index, .. } = self[edge];
        self[dest].preds.swap_remove(pred_index as usize);
        if let Some(&moved) = self[dest].preds.get(pred_index as usize) {
            self[moved].pred_index = pred_index;
        }
    }
}

impl Index<BlockId> for Cfg {
    type Output = Block;

    fn index(&self, block: BlockId) -> &Block {
        &self.blocks[block]
    }
}

impl IndexMut<BlockId> for Cfg {
    fn index_mut(&mut self, block: BlockId) -> &mut Block {
        self.revision += 1;
        &mut self.blocks[block]
    }
}

impl Index<EdgeId> for Cfg {
    type Output = Edge;

    fn index(&self, edge: EdgeId) -> &Edge {
        &self.edges[edge]
    }
}

impl IndexMut<EdgeId> for Cfg {
    fn index_mut(&mut self, edge: EdgeId) -> &mut Edge {
        self.revision += 1;
        &mut self.edges[edge]
    }
}
