//! A graph that is nothing but its edges, for blocks that belong to no IR.

use smallvec::SmallVec;

use crate::Graph;

/// The blocks are the numbers from 0.
#[derive(Clone, Debug)]
pub struct EdgeList {
    entry: usize,
    successors: Vec<SmallVec<[usize; 2]>>,
    predecessors: Vec<SmallVec<[usize; 2]>>,
}

impl EdgeList {
    pub fn new(blocks: usize, entry: usize) -> EdgeList {
        EdgeList { entry, successors: vec![SmallVec::new(); blocks], predecessors: vec![SmallVec::new(); blocks] }
    }

    pub fn connect(&mut self, from: usize, to: usize) {
        self.successors[from].push(to);
        self.predecessors[to].push(from);
    }
}

impl Graph for EdgeList {
    type Block = usize;

    fn block_limit(&self) -> usize {
        self.successors.len()
    }

    fn all_blocks(&self) -> impl Iterator<Item = usize> {
        0..self.block_limit()
    }

    fn entry(&self) -> usize {
        self.entry
    }

    fn successors(&self, block: usize) -> impl Iterator<Item = usize> {
        self.successors[block].iter().copied()
    }

    fn predecessors(&self, block: usize) -> impl Iterator<Item = usize> {
        self.predecessors[block].iter().copied()
    }
}
