//! The orders in which a depth-first search meets and leaves the blocks.

use std::ops::Range;

use crate::{Graph, Id, PerBlock};

/// A depth-first search from the entry that takes each block's successors in order.
#[derive(Clone, Debug)]
pub struct DepthFirst<B> {
    preorder: Vec<B>,
    postorder: Vec<B>,
    /// For each position in `preorder`, the position of the block that it was reached from.
    pub(crate) parents: Vec<usize>,
    /// Each block's position in `preorder`.
    pub(crate) positions: PerBlock<B, Option<usize>>,
}

impl<B: Id> DepthFirst<B> {
    pub fn new(graph: &impl Graph<Block = B>) -> Self {
        let successors = Neighbours::new(graph, |block| graph.successors(block));
        let positions = PerBlock::new(graph, None);
        let most = graph.block_limit();
        let mut search = DepthFirst {
            preorder: Vec::with_capacity(most),
            postorder: Vec::with_capacity(most),
            parents: Vec::with_capacity(most),
            positions,
        };
        let entry = search.meet(graph.entry(), 0);
        let mut path = Vec::with_capacity(most);
        path.push((entry, successors.of(graph.entry())));
        while let Some((position, untried)) = path.last_mut() {
            if let Some(next) = untried.find(|&next| !search.reaches(next)) {
                let next_position = search.meet(next, *position);
                path.push((next_position, successors.of(next)));
            } else {
                search.postorder.push(search.preorder[*position]);
                path.pop();
            }
        }
        search
    }

    fn meet(&mut self, block: B, parent: usize) -> usize {
        let position = self.preorder.len();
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

/// Each block's successors or predecessors, side by side. A search jumps about, and unlike an IR's blocks these fit in
/// the processor's cache.
pub(crate) struct Neighbours<B> {
    ranges: PerBlock<B, Range<u32>>,
    all: Vec<B>,
}

impl<B: Id> Neighbours<B> {
    pub fn new<List: Iterator<Item = B>>(graph: &impl Graph<Block = B>, list: impl Fn(B) -> List) -> Self {
        let mut ranges = PerBlock::new(graph, 0..0);
        let mut all = Vec::with_capacity(2 * graph.block_limit());
        for block in graph.all_blocks() {
            let start = all.len() as u32;
            all.extend(list(block));
            ranges[block] = start..all.len() as u32;
        }
        Neighbours { ranges, all }
    }

    pub fn of(&self, block: B) -> impl Iterator<Item = B> {
        self.ranges[block].clone().map(|at| self.all[at as usize])
    }
}
