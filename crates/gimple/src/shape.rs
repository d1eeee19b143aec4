//! The control-flow graph as the graph library sees it, and that library's results by [`BlockId`].

use crate::{BlockId, Cfg, ENTRY, EXIT, EdgeKind};

pub type PerBlock<T> = graph::PerBlock<BlockId, T>;
pub type Dominators = graph::Dominators<BlockId>;
pub type PostDominators = graph::PostDominators<BlockId>;
pub type Loop = graph::Loop<BlockId>;
pub type Loops = graph::Loops<BlockId>;

impl graph::Graph for Cfg {
    type Block = BlockId;

    fn block_limit(&self) -> usize {
        self.block_limit()
    }

    /// As GCC lists the blocks of loop 0.
    fn all_blocks(&self) -> impl Iterator<Item = BlockId> {
        [ENTRY, EXIT].into_iter().chain(self.blocks())
    }

    fn entry(&self) -> BlockId {
        ENTRY
    }

    fn exit(&self) -> Option<BlockId> {
        Some(EXIT)
    }

    fn successors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.successors(block)
    }

    fn predecessors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.predecessors(block)
    }

    /// GCC sees no loop where a computed `goto` or a `longjmp` may enter the header.
    fn can_head_loop(&self, block: BlockId) -> bool {
        !self.has_pred_of_kind(block, EdgeKind::Abnormal)
    }
}
