//! Dominators and dominance frontiers.
//!
//! Block A dominates block B if every path from `ENTRY` to B passes through A. The tree is found by the method of
//! Lengauer and Tarjan, which stays near linear even when thousands of `return`s meet in one block.

use crate::{BlockId, Cfg, ENTRY, Edge, PerBlock};

/// Each block's successors or predecessors, side by side. A search jumps about, and unlike the graph these fit in the
/// processor's cache.
struct Neighbours {
    ranges: PerBlock<std::ops::Range<u32>>,
    all: Vec<BlockId>,
}

impl Neighbours {
    fn new<List: Iterator<Item = BlockId>>(cfg: &Cfg, list: impl Fn(BlockId) -> List) -> Neighbours {
        let (mut ranges, mut all) = (PerBlock::new(cfg, 0..0), Vec::new());
        for block in cfg.block_ids() {
            let start = all.len() as u32;
            all.extend(list(block));
            ranges[block] = start..all.len() as u32;
        }
        Neighbours { ranges, all }
    }

    fn of(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.ranges[block].clone().map(|at| self.all[at as usize])
    }
}

/// A depth-first search from `ENTRY` that takes each block's successors in order.
struct Search {
    /// The reachable blocks, as they are first met.
    preorder: Vec<BlockId>,
    /// The reachable blocks, as they are finished.
    postorder: Vec<BlockId>,
    /// For each position in `preorder`, the position of the block that it was reached from.
    parents: Vec<usize>,
    positions: PerBlock<Option<usize>>,
}

impl Search {
    fn new(cfg: &Cfg) -> Search {
        let (mut preorder, mut postorder, mut parents) = (vec![ENTRY], Vec::new(), vec![0]);
        let mut positions = PerBlock::new(cfg, None);
        positions[ENTRY] = Some(0);
        let succs = Neighbours::new(cfg, |block| cfg.successors(block));
        let mut path = vec![(0, succs.of(ENTRY))];
        while let Some((position, successors)) = path.last_mut() {
            if let Some(next) = successors.find(|&next| positions[next].is_none()) {
                parents.push(*position);
                positions[next] = Some(preorder.len());
                path.push((preorder.len(), succs.of(next)));
                preorder.push(next);
            } else {
                postorder.push(preorder[*position]);
                path.pop();
            }
        }
        Search { preorder, postorder, parents, positions }
    }
}

/// The dominator tree of the blocks that can be reached.
#[derive(Clone, Debug)]
pub struct Dominators {
    parents: PerBlock<Option<BlockId>>,

    /// The positions that a block and all below it take in `preorder`.
    subtrees: PerBlock<std::ops::Range<usize>>,
    preorder: Vec<BlockId>,
    reverse_postorder: Vec<BlockId>,
}

impl Dominators {
    pub fn new(cfg: &Cfg) -> Dominators {
        let search = Search::new(cfg);
        let mut parents = PerBlock::new(cfg, None);
        for (&block, parent) in search.preorder.iter().zip(immediate_dominators(cfg, &search)).skip(1) {
            parents[block] = Some(search.preorder[parent]);
        }
        let reverse_postorder: Vec<_> = search.postorder.into_iter().rev().collect();
        let mut sizes = PerBlock::new(cfg, 1);
        for &block in reverse_postorder.iter().rev() {
            if let Some(parent) = parents[block] {
                sizes[parent] += sizes[block];
            }
        }
        // A subtree grows as the block's children join it, each with room for all that is below it.
        let (mut subtrees, mut preorder) = (PerBlock::new(cfg, 0..0), vec![ENTRY; reverse_postorder.len()]);
        for &block in &reverse_postorder {
            let start = parents[block].map_or(0, |parent| subtrees[parent].end);
            if let Some(parent) = parents[block] {
                subtrees[parent].end += sizes[block];
            }
            (subtrees[block], preorder[start]) = (start..start + 1, block);
        }
        Dominators { parents, subtrees, preorder, reverse_postorder }
    }

    /// The nearest other block that dominates this one. `ENTRY` has none, nor has a block that cannot be reached.
    pub fn immediate(&self, block: BlockId) -> Option<BlockId> {
        self.parents[block]
    }

    /// A block that can be reached dominates itself.
    pub fn dominates(&self, dominator: BlockId, block: BlockId) -> bool {
        !self.subtrees[block].is_empty() && self.subtrees[dominator].contains(&self.subtrees[block].start)
    }

    /// The nearest block that dominates all of `blocks`.
    pub fn common(&self, blocks: impl Iterator<Item = BlockId> + Clone) -> Option<BlockId> {
        let position = |&block: &BlockId| self.subtrees[block].start;
        let (first, last) = (blocks.clone().min_by_key(position)?, blocks.max_by_key(position)?);
        std::iter::successors(Some(first), |&block| self.immediate(block)).find(|&above| self.dominates(above, last))
    }

    /// Whether the edge closes a loop: it goes to a block that dominates its source.
    pub fn is_back_edge(&self, edge: &Edge) -> bool {
        self.dominates(edge.dest(), edge.src())
    }

    /// The tree from the top down, one subtree after another: the order in which SSA renaming visits blocks.
    pub fn preorder(&self) -> &[BlockId] {
        &self.preorder
    }

    /// The positions in [`Dominators::preorder`] of the blocks that this one dominates.
    pub fn subtree(&self, block: BlockId) -> std::ops::Range<usize> {
        self.subtrees[block].clone()
    }

    /// The graph in an order where only the edges of loops go backwards.
    pub fn reverse_postorder(&self) -> &[BlockId] {
        &self.reverse_postorder
    }

    /// For each block, the joins where its dominance ends, in layout order. An assignment in a block may need a PHI in
    /// each of them. `EXIT` holds no statement and is left out.
    pub fn frontiers(&self, cfg: &Cfg) -> PerBlock<Vec<BlockId>> {
        let mut frontiers = PerBlock::new(cfg, Vec::new());
        for join in cfg.blocks() {
            for pred in cfg.predecessors(join).filter(|&pred| self.dominates(ENTRY, pred)) {
                let above = std::iter::successors(Some(pred), |&block| self.immediate(block));
                for block in above.take_while(|&block| Some(block) != self.immediate(join)) {
                    if frontiers[block].last() == Some(&join) {
                        break;
                    }
                    frontiers[block].push(join);
                }
            }
        }
        frontiers
    }
}

/// The frontiers of `blocks`, the frontiers of those, and so on: where a variable that `blocks` assign may need a PHI.
pub fn iterated_frontier(frontiers: &PerBlock<Vec<BlockId>>, blocks: &[BlockId]) -> Vec<BlockId> {
    iterated_frontier_within(frontiers, blocks, |_| true)
}

/// The part of the [`iterated_frontier`] that is found without leaving a region.
pub fn iterated_frontier_within(
    frontiers: &PerBlock<Vec<BlockId>>,
    blocks: &[BlockId],
    in_region: impl Fn(BlockId) -> bool,
) -> Vec<BlockId> {
    let (mut pending, mut seen, mut joins) = (blocks.to_vec(), base::Set::default(), Vec::new());
    while let Some(block) = pending.pop() {
        for &join in frontiers[block].iter().filter(|&&join| in_region(join) && seen.insert(join)) {
            joins.push(join);
            pending.push(join);
        }
    }
    joins
}

/// Each block's immediate dominator. Blocks are positions in the search's preorder.
fn immediate_dominators(cfg: &Cfg, search: &Search) -> Vec<usize> {
    let count = search.preorder.len();
    let (preds, mut forest) = (Neighbours::new(cfg, |block| cfg.predecessors(block)), Forest::new(count));
    let mut dominators = vec![0; count];
    // For each block, a linked list of those that it semidominates. 0 ends a list.
    let (mut first_waiting, mut next_waiting) = (vec![0; count], vec![0; count]);
    for block in (1..count).rev() {
        for pred in preds.of(search.preorder[block]).filter_map(|pred| search.positions[pred]) {
            let best = forest.best_above(pred);
            forest.semi[block] = forest.semi[block].min(forest.semi[best]);
        }
        next_waiting[block] = std::mem::replace(&mut first_waiting[forest.semi[block]], block);
        let parent = search.parents[block];
        forest.ancestors[block] = Some(parent);
        let first = std::mem::take(&mut first_waiting[parent]);
        for below in std::iter::successors(Some(first), |&below| Some(next_waiting[below])).take_while(|&it| it != 0) {
            let best = forest.best_above(below);
            dominators[below] = if forest.semi[best] < forest.semi[below] { best } else { parent };
        }
    }
    for block in 1..count {
        if dominators[block] != forest.semi[block] {
            dominators[block] = dominators[dominators[block]];
        }
    }
    dominators
}

/// The part of the search tree that has been worked through, with its paths shortened as they are walked.
struct Forest {
    /// A block's semidominator: the earliest block with a path to it through later blocks only.
    semi: Vec<usize>,
    ancestors: Vec<Option<usize>>,
    best: Vec<usize>,
    /// Room for [`Forest::best_above`].
    path: Vec<(usize, usize)>,
}

impl Forest {
    fn new(count: usize) -> Forest {
        Forest {
            semi: (0..count).collect(),
            ancestors: vec![None; count],
            best: (0..count).collect(),
            path: Vec::new(),
        }
    }

    /// The block with the earliest semidominator on the path from `block` up to, but without, its root.
    fn best_above(&mut self, block: usize) -> usize {
        let mut at = block;
        while let Some(above) = self.ancestors[at].filter(|&above| self.ancestors[above].is_some()) {
            self.path.push((at, above));
            at = above;
        }
        while let Some((at, above)) = self.path.pop() {
            if self.semi[self.best[above]] < self.semi[self.best[at]] {
                self.best[at] = self.best[above];
            }
            self.ancestors[at] = self.ancestors[above];
        }
        self.best[block]
    }
}
