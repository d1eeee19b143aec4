//! Dominance frontiers, by the method of Cooper, Harvey and Kennedy: from each predecessor of a join, walk up the tree
//! to the join's immediate dominator.

use crate::{Dominators, Graph, Id, PerBlock};

/// For each block, the joins where its dominance ends. An assignment in the block may need a PHI in each of them.
pub type Frontiers<B> = PerBlock<B, Vec<B>>;

impl<B: Id> Dominators<B> {
    /// Each frontier is in the graph's order. The exit holds no code and is left out.
    pub fn frontiers(&self, graph: &impl Graph<Block = B>) -> Frontiers<B> {
        let mut frontiers = PerBlock::new(graph, Vec::new());
        for join in graph.all_blocks().filter(|&block| Some(block) != graph.exit()) {
            for pred in graph.predecessors(join).filter(|&pred| self.is_reachable(pred)) {
                for block in self.upwards(pred).take_while(|&block| Some(block) != self.immediate(join)) {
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
pub fn iterated_frontier<B: Id>(frontiers: &Frontiers<B>, blocks: &[B]) -> Vec<B> {
    let mut pending = blocks.to_vec();
    let mut seen = base::Set::default();
    let mut joins = Vec::new();
    while let Some(block) = pending.pop() {
        for &join in &frontiers[block] {
            if seen.insert(join) {
                joins.push(join);
                pending.push(join);
            }
        }
    }
    joins
}
