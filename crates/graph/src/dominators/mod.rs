//! The dominator tree. Block A dominates block B if every path from the entry to B passes through A.

mod frontiers;
mod lengauer_tarjan;
mod post;
mod search;

use std::ops::Range;

use crate::{DepthFirst, Graph, Id, PerBlock};
pub use frontiers::{Frontiers, iterated_frontier};
pub use post::PostDominators;
pub use search::FrontierSearch;

/// The dominator tree of the blocks that can be reached.
#[derive(Clone, Debug)]
pub struct Dominators<B> {
    parents: PerBlock<B, Option<B>>,
    /// The positions that a block and all below it take in `preorder`.
    subtrees: PerBlock<B, Range<u32>>,
    preorder: Vec<B>,
    reverse_postorder: Vec<B>,
    /// Whether a back edge leads to the block.
    is_jumped_back_to: PerBlock<B, bool>,
    is_reducible: bool,
}

impl<B: Id> Dominators<B> {
    pub fn new(graph: &impl Graph<Block = B>) -> Self {
        let search = DepthFirst::new(graph);
        let met = search.preorder();
        let mut parents = PerBlock::new(graph, None);
        for (&block, parent) in met.iter().zip(lengauer_tarjan::immediate_dominators(&search)).skip(1) {
            parents[block] = Some(met[parent as usize]);
        }
        let mut sizes = PerBlock::new(graph, 1);
        for &block in search.postorder() {
            if let Some(parent) = parents[block] {
                sizes[parent] += sizes[block];
            }
        }
        // A subtree grows as the block's children join it, each with room for all that is below it.
        let reverse_postorder = search.reverse_postorder();
        let mut subtrees = PerBlock::new(graph, 0..0);
        let mut preorder = vec![graph.entry(); met.len()];
        for &block in &reverse_postorder {
            let start = parents[block].map_or(0, |parent| subtrees[parent].end);
            if let Some(parent) = parents[block] {
                subtrees[parent].end += sizes[block];
            }
            subtrees[block] = start..start + 1;
            preorder[start as usize] = block;
        }
        let is_jumped_back_to = PerBlock::new(graph, false);
        let mut tree =
            Dominators { parents, subtrees, preorder, reverse_postorder, is_jumped_back_to, is_reducible: true };
        for &(from, to) in &search.retreating_edges {
            let to = met[to as usize];
            let is_back_edge = tree.is_back_edge(met[from as usize], to);
            tree.is_jumped_back_to[to] |= is_back_edge;
            tree.is_reducible &= is_back_edge;
        }
        tree
    }

    /// Whether a path leads from the entry to the block.
    pub fn is_reachable(&self, block: B) -> bool {
        !self.subtrees[block].is_empty()
    }

    /// The nearest other block that dominates this one. The entry has none, nor has a block that cannot be reached.
    pub fn immediate(&self, block: B) -> Option<B> {
        self.parents[block]
    }

    /// The block, its immediate dominator, and so on up to the entry.
    pub fn upwards(&self, block: B) -> impl Iterator<Item = B> {
        std::iter::successors(Some(block), |&block| self.immediate(block))
    }

    /// The blocks whose immediate dominator this one is, in reverse postorder.
    pub fn children(&self, block: B) -> impl Iterator<Item = B> {
        let subtree = self.subtree(block);
        let first = subtree.start + 1;
        let child_at = move |position| subtree.contains(&position).then(|| self.preorder[position]);
        std::iter::successors(child_at(first), move |&child| child_at(self.subtree(child).end))
    }

    /// A block that can be reached dominates itself.
    pub fn dominates(&self, dominator: B, block: B) -> bool {
        self.is_reachable(block) && self.subtrees[dominator].contains(&self.subtrees[block].start)
    }

    /// The nearest block that dominates all of `blocks`.
    pub fn common(&self, blocks: impl Iterator<Item = B> + Clone) -> Option<B> {
        let position = |&block: &B| self.subtrees[block].start;
        let first = blocks.clone().min_by_key(position)?;
        let last = blocks.max_by_key(position)?;
        self.upwards(first).find(|&above| self.dominates(above, last))
    }

    /// Whether an edge closes a loop: it goes to a block that dominates its source.
    pub fn is_back_edge(&self, from: B, to: B) -> bool {
        self.dominates(to, from)
    }

    /// Whether every cycle has a back edge, and so only one way in.
    pub fn is_reducible(&self) -> bool {
        self.is_reducible
    }

    /// The blocks that back edges lead to, in reverse postorder.
    pub fn back_edge_targets(&self) -> impl Iterator<Item = B> {
        self.reverse_postorder.iter().copied().filter(|&block| self.is_jumped_back_to[block])
    }

    /// The tree from the top down, one subtree after another: the order in which SSA renaming visits blocks.
    pub fn preorder(&self) -> &[B] {
        &self.preorder
    }

    /// The positions in [`Dominators::preorder`] of the blocks that this one dominates.
    pub fn subtree(&self, block: B) -> Range<usize> {
        let Range { start, end } = self.subtrees[block];
        start as usize..end as usize
    }

    /// The graph in an order where only the edges of loops go backwards.
    pub fn reverse_postorder(&self) -> &[B] {
        &self.reverse_postorder
    }
}
