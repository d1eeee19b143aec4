//! Iterated dominance frontiers, with no list of each block's frontier. In a deep nest of loops those lists would hold
//! every header for every block.
//!
//! An edge puts its destination into the frontier of some blocks on the way up the tree from its source. So a block's
//! frontier comes from the edges that start in its subtree and reach up far enough. In the tree's preorder those edges
//! stand side by side, and a tree of minimums finds the ones that count without looking at the others.

use std::ops::Range;

use crate::{Dominators, Graph, Id, PerBlock};

/// Finds where variables may need PHIs, in time that grows with what it finds.
#[derive(Clone)]
pub struct FrontierSearch<'a, B> {
    dominators: &'a Dominators<B>,
    /// The destination of each edge that adds to a frontier, in the preorder of the sources.
    joins: Vec<B>,
    /// For each position in the preorder, how many of those edges start before it.
    edges_before: Vec<usize>,
    /// For each edge, the first position of a block to whose frontier it adds.
    reaches: Minimums,
    /// A join counts only if its immediate dominator has this position or a later one.
    top: usize,
    /// All false between searches.
    is_found: PerBlock<B, bool>,
}

impl<'a, B: Id> FrontierSearch<'a, B> {
    /// As with [`Dominators::frontiers`], the exit is left out.
    pub fn new(graph: &impl Graph<Block = B>, dominators: &'a Dominators<B>) -> Self {
        let mut joins = Vec::new();
        let mut reaches = Vec::new();
        let mut edges_before = vec![0];
        let mut latest_pred = PerBlock::new(graph, None);
        for (position, &block) in dominators.preorder().iter().enumerate() {
            for join in graph.successors(block).filter(|&join| Some(join) != graph.exit()) {
                // An edge reaches up to the join's immediate dominator, or to what an earlier edge has covered.
                let covered = latest_pred[join].replace(block).or(dominators.immediate(join));
                let reach = covered.map_or(0, |covered| dominators.subtree(covered).start + 1);
                if reach <= position {
                    joins.push(join);
                    reaches.push(reach as u32);
                }
            }
            edges_before.push(joins.len());
        }
        let is_found = PerBlock::new(graph, false);
        FrontierSearch { dominators, joins, edges_before, reaches: Minimums::new(&reaches), top: 0, is_found }
    }

    /// From now on, searches start from blocks that `top` dominates, and stop at the joins that it does not strictly
    /// dominate. Each `top` must not come before the last in the tree's preorder.
    pub fn confine_to(&mut self, top: B) {
        let position = self.dominators.subtree(top).start;
        assert!(self.top <= position, "the edges to joins above an earlier top are gone");
        self.top = position;
    }

    /// The frontiers of `blocks`, the frontiers of those, and so on, in no particular order.
    pub fn iterated(&mut self, blocks: &[B]) -> Vec<B> {
        let mut found = Vec::new();
        let mut pending = blocks.to_vec();
        // An edge is taken out once it is met, so that no other block's frontier yields it again.
        let mut borrowed = Vec::new();
        while let Some(block) = pending.pop() {
            let subtree = self.dominators.subtree(block);
            let edges = self.edges_before[subtree.start]..self.edges_before[subtree.end];
            while let Some(edge) = self.reaches.find_at_most(edges.clone(), subtree.start as u32) {
                let reach = self.reaches.replace(edge, Minimums::ABSENT);
                let join = self.joins[edge];
                if self.is_above_top(join) {
                    continue;
                }
                borrowed.push((edge, reach));
                if !self.is_found[join] {
                    self.is_found[join] = true;
                    found.push(join);
                    pending.push(join);
                }
            }
        }
        for (edge, reach) in borrowed {
            self.reaches.replace(edge, reach);
            self.is_found[self.joins[edge]] = false;
        }
        found
    }

    fn is_above_top(&self, join: B) -> bool {
        let above = self.dominators.immediate(join).unwrap_or(join);
        self.dominators.subtree(above).start < self.top
    }
}

/// A list of numbers as a segment tree: the list is the second half, and node `n` is the lesser of `2n` and `2n + 1`.
#[derive(Clone)]
struct Minimums(Vec<u32>);

impl Minimums {
    const ABSENT: u32 = u32::MAX;

    fn new(values: &[u32]) -> Minimums {
        let mut nodes = [values, values].concat();
        for node in (1..values.len()).rev() {
            nodes[node] = nodes[2 * node].min(nodes[2 * node + 1]);
        }
        Minimums(nodes)
    }

    fn first_leaf(&self) -> usize {
        self.0.len() / 2
    }

    fn replace(&mut self, index: usize, value: u32) -> u32 {
        let mut node = self.first_leaf() + index;
        let old = std::mem::replace(&mut self.0[node], value);
        while node > 1 {
            node /= 2;
            let least = self.0[2 * node].min(self.0[2 * node + 1]);
            if self.0[node] == least {
                break;
            }
            self.0[node] = least;
        }
        old
    }

    /// The index of any value in `range` that is no more than `bound`.
    fn find_at_most(&self, range: Range<usize>, bound: u32) -> Option<usize> {
        let mut start = self.first_leaf() + range.start;
        let mut end = self.first_leaf() + range.end;
        // On each level, only the nodes at the two ends can lack a parent that lies wholly in the range.
        while start < end {
            if let Some(node) = [start, end - 1].into_iter().find(|&node| self.0[node] <= bound) {
                return Some(self.leaf_at_most(node, bound));
            }
            start = start.div_ceil(2);
            end /= 2;
        }
        None
    }

    fn leaf_at_most(&self, mut node: usize, bound: u32) -> usize {
        while node < self.first_leaf() {
            node = if self.0[2 * node] <= bound { 2 * node } else { 2 * node + 1 };
        }
        node - self.first_leaf()
    }
}
