//! What an IR must tell about its blocks, and the table that holds a result for each.

use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use base::Idx;

/// A block's identity: a small number in a type of the IR's choice.
pub trait Id: Copy + Eq + Hash + Debug {
    fn index(self) -> usize;
    fn from_index(index: usize) -> Self;
}

impl<T> Id for Idx<T> {
    fn index(self) -> usize {
        base::index_of(self) as usize
    }

    fn from_index(index: usize) -> Self {
        base::id_at(index as u32)
    }
}

impl Id for usize {
    fn index(self) -> usize {
        self
    }

    fn from_index(index: usize) -> Self {
        index
    }
}

/// A function's blocks and edges. Every result follows the order in which they are listed here.
pub trait Graph {
    type Block: Id;

    /// One more than the largest block's index. Not every smaller index need be in use.
    fn block_limit(&self) -> usize;

    /// Every block, the entry and the exit too.
    fn all_blocks(&self) -> impl Iterator<Item = Self::Block>;

    fn entry(&self) -> Self::Block;

    /// The empty block that every return leads to, in an IR that has one.
    fn exit(&self) -> Option<Self::Block> {
        None
    }

    /// A block is listed once for each edge to it.
    fn successors(&self, block: Self::Block) -> impl Iterator<Item = Self::Block>;

    fn predecessors(&self, block: Self::Block) -> impl Iterator<Item = Self::Block>;

    /// False for a block whose cycles the IR does not count as a loop.
    fn can_head_loop(&self, _block: Self::Block) -> bool {
        true
    }
}

/// One value for every block of a graph.
#[derive(Clone, Debug)]
pub struct PerBlock<B, T> {
    values: Vec<T>,
    key: PhantomData<B>,
}

impl<B: Id, T: Clone> PerBlock<B, T> {
    pub fn new(graph: &impl Graph<Block = B>, value: T) -> Self {
        PerBlock { values: vec![value; graph.block_limit()], key: PhantomData }
    }
}

impl<B: Id, T> Index<B> for PerBlock<B, T> {
    type Output = T;

    fn index(&self, block: B) -> &T {
        &self.values[block.index()]
    }
}

impl<B: Id, T> IndexMut<B> for PerBlock<B, T> {
    fn index_mut(&mut self, block: B) -> &mut T {
        &mut self.values[block.index()]
    }
}
