//! A function's loops as they are at one moment, arranged for quick questions. A pass may go on asking while it edits.

use std::ops::Range;
use std::rc::Rc;

use gimple::{BlockId, Dominators, ENTRY, EdgeId, EdgeKind, Function, Loop, Loops};
use smallvec::SmallVec;

/// A position in [`Loops::loops`]. 0 is the whole function.
pub(crate) type LoopId = usize;

pub(crate) struct Nest {
    pub loops: Rc<Loops>,
    pub dominators: Rc<Dominators>,
    shapes: Vec<Shape>,
    /// The whole function, and then [`Nest::outer_first`].
    preorder: Vec<LoopId>,
    /// Blocks from here on are newer than the snapshot.
    block_limit: usize,
}

#[derive(Clone, Default)]
struct Shape {
    /// Where it and the loops inside it stand in the preorder.
    subtree: Range<usize>,
    blocks: Vec<BlockId>,
    exits: Vec<EdgeId>,
    entry: Option<EdgeId>,
    back: Option<EdgeId>,
    preheader: Option<BlockId>,
}

impl Nest {
    pub fn new(function: &Function) -> Nest {
        let cfg = &function.cfg;
        let loops = cfg.loops();
        let shapes = vec![Shape::default(); loops.loops.len()];
        let mut nest =
            Nest { loops, dominators: cfg.dominators(), shapes, preorder: Vec::new(), block_limit: cfg.block_limit() };
        nest.number_subtrees();
        for &block in cfg.dominators().reverse_postorder() {
            for id in nest.around(nest.of(block)).collect::<SmallVec<[_; 4]>>() {
                nest.shapes[id].blocks.push(block);
            }
        }
        let in_loops = cfg.blocks().filter(|&block| nest.of(block) != 0);
        for edge in in_loops.flat_map(|block| cfg[block].succs().iter().copied()).collect::<Vec<_>>() {
            let left = nest.around(nest.of(cfg[edge].src())).take_while(|&id| !nest.contains(id, cfg[edge].dest()));
            for id in left.collect::<SmallVec<[_; 4]>>() {
                nest.shapes[id].exits.push(edge);
            }
        }
        for id in 1..nest.shapes.len() {
            nest.shapes[id].exits.reverse();
            nest.find_ends(function, id);
        }
        nest
    }

    fn number_subtrees(&mut self) {
        let mut pending = vec![0];
        while let Some(id) = pending.pop() {
            self.shapes[id].subtree = self.preorder.len()..self.preorder.len() + 1;
            self.preorder.push(id);
            pending.extend(&self.loops.loops[id].inner);
        }
        for &id in self.preorder.iter().rev() {
            if let Some(outer) = self.loops.loops[id].outer {
                self.shapes[outer].subtree.end = self.shapes[outer].subtree.end.max(self.shapes[id].subtree.end);
            }
        }
    }

    fn find_ends(&mut self, function: &Function, id: LoopId) {
        let cfg = &function.cfg;
        let &[first, second] = cfg[self.header(id)].preds() else { return };
        let (back, entry) = if self.contains(id, cfg[first].src()) { (first, second) } else { (second, first) };
        let before = cfg[entry].src();
        let shape = &mut self.shapes[id];
        shape.entry = Some(entry);
        shape.back = Some(back);
        if before != ENTRY && cfg.single_succ(before).is_some() && cfg[entry].kind == EdgeKind::Fallthrough {
            shape.preheader = Some(before);
        }
    }

    /// Each loop before those inside it, and of two side by side the later first.
    pub fn outer_first(&self) -> impl Iterator<Item = LoopId> + '_ {
        self.preorder[1..].iter().copied()
    }

    /// Each loop after those inside it, and of two side by side the later first.
    pub fn inner_first(&self) -> Vec<LoopId> {
        let mut order: Vec<_> = self.outer_first().collect();
        order.sort_by_key(|&id| (self.shapes[id].subtree.end, std::cmp::Reverse(self.depth(id))));
        order
    }

    pub fn get(&self, id: LoopId) -> &Loop {
        &self.loops.loops[id]
    }

    pub fn header(&self, id: LoopId) -> BlockId {
        self.get(id).header
    }

    /// 1 for a loop that lies in no other.
    pub fn depth(&self, id: LoopId) -> usize {
        self.get(id).depth
    }

    /// The innermost loop that holds the block. One that has been made since counts as lying in none.
    pub fn of(&self, block: BlockId) -> LoopId {
        if (base::index_of(block) as usize) < self.block_limit { self.loops.innermost(block) } else { 0 }
    }

    /// The loop itself, and then those around it.
    pub fn around(&self, id: LoopId) -> impl Iterator<Item = LoopId> + '_ {
        std::iter::successors(Some(id), |&inner| self.get(inner).outer).take_while(|&id| id != 0)
    }

    pub fn contains(&self, id: LoopId, block: BlockId) -> bool {
        self.shapes[id].subtree.contains(&self.shapes[self.of(block)].subtree.start)
    }

    /// In reverse postorder, with those of inner loops.
    pub fn blocks(&self, id: LoopId) -> &[BlockId] {
        &self.shapes[id].blocks
    }

    /// The edges that leave the loop, from the last in the layout.
    pub fn exits(&self, id: LoopId) -> &[EdgeId] {
        &self.shapes[id].exits
    }

    pub fn single_exit(&self, id: LoopId) -> Option<EdgeId> {
        if let &[only] = self.exits(id) { Some(only) } else { None }
    }

    /// The edge into the header from outside, if there is one such edge and one that goes back.
    pub fn entry(&self, id: LoopId) -> Option<EdgeId> {
        self.shapes[id].entry
    }

    pub fn back(&self, id: LoopId) -> Option<EdgeId> {
        self.shapes[id].back
    }

    /// The block that leads only into the loop, and that statements can be added to.
    pub fn preheader(&self, id: LoopId) -> Option<BlockId> {
        self.shapes[id].preheader
    }

    /// Whether each round that jumps back has passed the block.
    pub fn is_in_every_round(&self, id: LoopId, block: BlockId) -> bool {
        self.contains(id, block) && self.get(id).latches.iter().all(|&latch| self.dominators.dominates(block, latch))
    }
}
