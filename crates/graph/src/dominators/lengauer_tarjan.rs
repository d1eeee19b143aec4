//! Immediate dominators by the method of Lengauer and Tarjan, which stays near linear even when thousands of `return`s
//! meet in one block. Here a block is its position in the search's preorder, so the entry is 0.

use crate::order::Neighbours;
use crate::{DepthFirst, Graph, Id};

pub(super) fn immediate_dominators<B: Id>(graph: &impl Graph<Block = B>, search: &DepthFirst<B>) -> Vec<usize> {
    let count = search.preorder().len();
    let preds = Neighbours::new(graph, |block| graph.predecessors(block));
    let mut forest = Forest::new(count);
    let mut dominators = vec![0; count];
    // For each block, a linked list of those that it semidominates.
    let mut first_waiting = vec![None; count];
    let mut next_waiting = vec![None; count];
    for block in (1..count).rev() {
        for pred in preds.of(search.preorder()[block]).filter_map(|pred| search.positions[pred]) {
            let best = forest.best_above(pred);
            forest.semi[block] = forest.semi[block].min(forest.semi[best]);
        }
        next_waiting[block] = first_waiting[forest.semi[block]].replace(block);
        let parent = search.parents[block];
        forest.ancestors[block] = Some(parent);
        for below in std::iter::successors(first_waiting[parent].take(), |&below| next_waiting[below]) {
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
