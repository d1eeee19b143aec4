//! The orders in which a depth-first search meets and leaves the blocks.

use crate::{Graph, Id, PerBlock};

/// A block's place in the preorder of a search. The entry's is 0.
pub(crate) type Position = u32;

/// A depth-first search from the entry that takes each block's successors in order.
#[derive(Clone, Debug)]
pub struct DepthFirst<B> {
    preorder: Vec<B>,
    postorder: Vec<B>,
    /// For each position, that of the block that it was reached from.
    pub(crate) parents: Vec<Position>,
    /// The edges that led to a block that had been met before, each from its source to its destination.
    pub(crate) other_edges: Vec<(Position, Position)>,
    /// Those of them that close a cycle: the search had not finished their destination.
    pub(crate) retreating_edges: Vec<(Position, Position)>,
    positions: PerBlock<B, Option<Position>>,
}

enum Task<B> {
    Follow { from: Position, to: B },
    Finish(B),
}

impl<B: Id> DepthFirst<B> {
    /// It reads each block of the graph once. Those of a long function do not fit in the processor's cache.
    pub fn new(graph: &impl Graph<Block = B>) -> Self {
        let most = graph.block_limit();
        let mut search = DepthFirst {
            preorder: Vec::with_capacity(most),
            postorder: Vec::with_capacity(most),
            parents: Vec::with_capacity(most),
            other_edges: Vec::with_capacity(most),
            retreating_edges: Vec::new(),
            positions: PerBlock::new(graph, None),
        };
        let mut is_finished = PerBlock::new(graph, false);
        let mut tasks = Vec::with_capacity(2 * most);
        tasks.push(Task::Follow { from: 0, to: graph.entry() });
        while let Some(task) = tasks.pop() {
            match task {
                Task::Finish(block) => {
                    search.postorder.push(block);
                    is_finished[block] = true;
                }
                Task::Follow { from, to } if let Some(met) = search.positions[to] => {
                    search.other_edges.push((from, met));
                    search.retreating_edges.extend((!is_finished[to]).then_some((from, met)));
                }
                Task::Follow { from, to: block } => {
                    let position = search.meet(block, from);
                    tasks.push(Task::Finish(block));
                    let first = tasks.len();
                    tasks.extend(graph.successors(block).map(|to| Task::Follow { from: position, to }));
                    tasks[first..].reverse();
                }
            }
        }
        search
    }

    fn meet(&mut self, block: B, parent: Position) -> Position {
        let position = self.preorder.len() as Position;
        self.preorder.push(block);
        self.parents.push(parent);
        self.positions[block] = Some(position);
        position
    }

    /// Whether a path leads from the entry to the block. The orders hold only such blocks.
    pub fn reaches(&self, block: B) -> bool {
        self.positions[block].is_some()
    }

    /// The blocks as they are first met.
    pub fn preorder(&self) -> &[B] {
        &self.preorder
    }

    /// The blocks as they are finished.
    pub fn postorder(&self) -> &[B] {
        &self.postorder
    }

    /// An order in which only edges that close a cycle go backwards.
    pub fn reverse_postorder(&self) -> Vec<B> {
        self.postorder.iter().rev().copied().collect()
    }
}
