//! Immediate dominators by the method of Lengauer and Tarjan, which stays near linear even when thousands of `return`s
//! meet in one block. Here a block is its position in the search's preorder.

use crate::order::Position;
use crate::{DepthFirst, Id};

/// The end of a list, or the ancestor of a root.
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Vertex {
    /// Its semidominator: the earliest block with a path to it through later blocks only.
    semi: Position,
    /// In the part of the search tree that has been worked through, whose paths are shortened as they are walked.
    ancestor: Position,
    best: Position,
    /// The last of the search's other edges that lead to it.
    last_edge: u32,
    /// A linked list of the blocks that it semidominates.
    first_waiting: Position,
    next_waiting: Position,
}

pub(super) fn immediate_dominators<B: Id>(search: &DepthFirst<B>) -> Vec<Position> {
    let count = search.preorder().len();
    let vertex =
        |own| Vertex { semi: own, ancestor: NONE, best: own, last_edge: NONE, first_waiting: NONE, next_waiting: NONE };
    let mut forest = Forest { vertices: (0..count as Position).map(vertex).collect(), path: Vec::new() };
    let link = |(&(_, to), edge)| std::mem::replace(&mut forest[to].last_edge, edge);
    let earlier_edges: Vec<u32> = search.other_edges.iter().zip(0..).map(link).collect();

    let mut dominators = vec![0; count];
    for block in (1..count as Position).rev() {
        let parent = search.parents[block as usize];
        let mut semi = parent;
        let mut edge = forest[block].last_edge;
        while edge != NONE {
            let best = forest.best_above(search.other_edges[edge as usize].0);
            semi = semi.min(forest[best].semi);
            edge = earlier_edges[edge as usize];
        }
        forest[block].semi = semi;
        forest[block].next_waiting = std::mem::replace(&mut forest[semi].first_waiting, block);
        forest[block].ancestor = parent;
        let mut below = std::mem::replace(&mut forest[parent].first_waiting, NONE);
        while below != NONE {
            let best = forest.best_above(below);
            dominators[below as usize] = if forest[best].semi < forest[below].semi { best } else { parent };
            below = forest[below].next_waiting;
        }
    }
    for block in 1..count {
        if dominators[block] != forest.vertices[block].semi {
            dominators[block] = dominators[dominators[block] as usize];
        }
    }
    dominators
}

struct Forest {
    vertices: Vec<Vertex>,
    /// Room for [`Forest::best_above`].
    path: Vec<Position>,
}

impl Forest {
    /// The block with the earliest semidominator on the path from `block` up to, but without, its root.
    fn best_above(&mut self, block: Position) -> Position {
        let mut at = block;
        while self[at].ancestor != NONE && self[self[at].ancestor].ancestor != NONE {
            self.path.push(at);
            at = self[at].ancestor;
        }
        while let Some(at) = self.path.pop() {
            let above = self[self[at].ancestor];
            if self[above.best].semi < self[self[at].best].semi {
                self[at].best = above.best;
            }
            self[at].ancestor = above.ancestor;
        }
        self[block].best
    }
}

impl std::ops::Index<Position> for Forest {
    type Output = Vertex;

    fn index(&self, block: Position) -> &Vertex {
        &self.vertices[block as usize]
    }
}

impl std::ops::IndexMut<Position> for Forest {
    fn index_mut(&mut self, block: Position) -> &mut Vertex {
        &mut self.vertices[block as usize]
    }
}
