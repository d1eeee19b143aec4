//! Where a variable needs a PHI: where a block that writes it stops dominating, if the PHI's value would be read.

use base::Set;
use gimple::{BlockId, Cfg, Dominators, PerBlock, Placement, iterated_frontier};
use tree::Trees;

use super::accesses::{Accesses, VarId, Variable};
use super::reaching::Value;

pub(super) struct Phi {
    pub(super) var: VarId,
    pub(super) block: BlockId,
    /// One for each edge into the block.
    pub(super) args: Vec<Value>,
}

pub(super) struct Phis {
    /// By variable in order of declaration, memory last, and then by block.
    pub(super) all: Vec<Phi>,
    /// Positions in `all`.
    pub(super) of_block: PerBlock<Vec<usize>>,
}

/// The PHIs, with their arguments still to be found, and what became of each variable.
pub(super) fn place(trees: &Trees, cfg: &Cfg, dominators: &Dominators, accesses: &Accesses) -> (Phis, Vec<Placement>) {
    let mut variables: Vec<_> = accesses.variables.iter().enumerate().collect();
    variables.sort_by_key(|(_, variable)| variable.decl.map_or(u32::MAX, |decl| trees[decl].uid));
    let frontiers = dominators.frontiers(cfg);
    let mut phis = Phis { all: Vec::new(), of_block: PerBlock::new(cfg, Vec::new()) };
    let mut placements = Vec::new();
    for (var, variable) in variables {
        let mut blocks = Vec::new();
        if !variable.read_on_entry_to.is_empty() {
            blocks = prune(cfg, dominators, variable, &iterated_frontier(&frontiers, &variable.written_in));
            blocks.sort_unstable_by_key(|&block| cfg[block].number);
        }
        for &block in &blocks {
            phis.of_block[block].push(phis.all.len());
            phis.all.push(Phi { var, block, args: vec![Value::OnEntry(var); cfg[block].preds().len()] });
        }
        placements.extend(variable.decl.map(|var| Placement {
            var,
            defined_in: variable.written_in.clone(),
            phis: blocks,
        }));
    }
    (phis, placements)
}

/// The `joins` whose PHI a statement would read, directly or through other PHIs.
fn prune(cfg: &Cfg, dominators: &Dominators, variable: &Variable, joins: &[BlockId]) -> Vec<BlockId> {
    let sources = Sources::new(dominators, variable.written_in.iter().chain(joins).copied());
    let writes: Set<_> = variable.written_in.iter().copied().collect();
    let mut unread: Set<_> = joins.iter().copied().collect();
    // The PHI, if it is one, that gives the variable its value at the end of a block.
    let phi_leaving = |block| sources.nearest(dominators, block).filter(|source| !writes.contains(source));
    let phi_entering = |&block: &BlockId| match unread.contains(&block) {
        true => Some(block),
        false => phi_leaving(dominators.immediate(block)?),
    };
    let mut pending: Vec<_> = variable.read_on_entry_to.iter().filter_map(phi_entering).collect();
    let mut read = Vec::new();
    while let Some(join) = pending.pop() {
        if unread.remove(&join) {
            read.push(join);
            pending.extend(cfg.predecessors(join).filter_map(phi_leaving));
        }
    }
    read
}

/// The blocks that give one variable a value, arranged to find the nearest above any block with no walk up the tree.
struct Sources {
    /// From each of these positions in the tree's preorder up to the next, the answer is the same.
    stretches: Vec<(usize, Option<BlockId>)>,
}

impl Sources {
    fn new(dominators: &Dominators, blocks: impl Iterator<Item = BlockId>) -> Sources {
        let mut subtrees: Vec<_> = blocks.map(|block| (dominators.subtree(block), Some(block))).collect();
        subtrees.sort_unstable_by_key(|(subtree, _)| subtree.start);
        let (mut stretches, mut open) = (vec![(0, None)], Vec::new());
        for (subtree, block) in subtrees.into_iter().chain([(usize::MAX..usize::MAX, None)]) {
            while let Some((end, _)) = open.pop_if(|&mut (end, _)| end <= subtree.start) {
                stretches.push((end, open.last().and_then(|&(_, outer)| outer)));
            }
            stretches.push((subtree.start, block));
            open.push((subtree.end, block));
        }
        Sources { stretches }
    }

    /// The nearest of the blocks that dominates `block`, which may be `block` itself.
    fn nearest(&self, dominators: &Dominators, block: BlockId) -> Option<BlockId> {
        let position = dominators.subtree(block).start;
        self.stretches[self.stretches.partition_point(|&(start, _)| start <= position) - 1].1
    }
}
