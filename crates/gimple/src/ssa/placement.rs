//! Where a variable needs a PHI: where a block that writes it stops dominating, if the PHI's value would be read.

use base::{Arena, ArenaMap, IdTable, Idx, SparseIdSet};
use graph::FrontierSearch;
use smallvec::{SmallVec, smallvec};
use tree::Trees;

use super::accesses::{Accesses, Tracked, VarId, Variable};
use super::reaching::Value;
use crate::{BlockId, Cfg, Dominators, ENTRY, Edge, Function, Placement};

pub(super) type PhiId = Idx<Phi>;

pub(super) struct Phi {
    pub(super) var: VarId,
    pub(super) block: BlockId,
    /// One for each edge into the block.
    pub(super) args: SmallVec<[Value; 2]>,
}

#[derive(Default)]
pub(super) struct Phis {
    /// Names by version, then variables and memory in order of declaration; and then by block.
    pub(super) all: Arena<Phi>,
    of_block: IdTable<BlockId, SmallVec<[PhiId; 4]>>,
}

impl Phis {
    pub(super) fn of_block(&self, block: BlockId) -> &[PhiId] {
        self.of_block.get(block).map_or(&[], |phis| phis)
    }

    /// Gives the PHIs at the end of an edge their arguments for it.
    pub(super) fn feed(&mut self, edge: &Edge, value_of: impl Fn(VarId) -> Value) {
        for &at in self.of_block.get(edge.dest()).into_iter().flatten() {
            let phi = &mut self.all[at];
            phi.args[edge.pred_index()] = value_of(phi.var);
        }
    }
}

/// The PHIs, with their arguments still to be found, and what became of each variable.
pub(super) fn place(
    trees: &Trees,
    function: &Function,
    dominators: &Dominators,
    accesses: &Accesses,
) -> (Phis, Vec<Placement>) {
    let cfg = &function.cfg;
    let mut variables: Vec<_> = accesses.variables.iter().collect();
    variables.sort_by_key(|(_, variable)| match variable.what {
        Tracked::Name(name) => (0, function[name].version),
        Tracked::Variable(decl) if function.new_variables.contains(&decl) => (3, trees[decl].uid),
        Tracked::Variable(decl) => (1, trees[decl].uid),
        Tracked::Memory => (2, 0),
    });
    let mut joins = needed_joins(cfg, dominators, &accesses.variables);
    let mut phis = Phis::default();
    let mut placements = Vec::new();
    for (var, variable) in variables {
        let mut blocks = joins.remove(var).unwrap_or_default();
        blocks.sort_by_key(|&block| cfg[block].number);
        for &block in &blocks {
            let args = smallvec![Value::OnEntry(var); cfg[block].preds().len()];
            phis.of_block.entry(block).push(phis.all.alloc(Phi { var, block, args }));
        }
        if let Tracked::Variable(var) = variable.what {
            placements.push(Placement { var, defined_in: variable.written_in.clone(), phis: blocks });
        }
    }
    (phis, placements)
}

/// The blocks where each variable needs a PHI.
///
/// Most variables live and die within a small part of the dominator tree, so that part is tried first. Following each
/// one's frontiers through the rest of a long function would take quadratic time.
fn needed_joins(cfg: &Cfg, dominators: &Dominators, variables: &Arena<Variable>) -> ArenaMap<VarId, Vec<BlockId>> {
    let mut tops = Vec::new();
    for (var, Variable { written_in, read_on_entry_to, .. }) in variables.iter() {
        if !written_in.is_empty() && !read_on_entry_to.is_empty() {
            let top = dominators.common(written_in.iter().chain(read_on_entry_to).copied());
            tops.push((var, top.unwrap_or(ENTRY)));
        }
    }
    tops.sort_by_key(|&(_, top)| dominators.subtree(top).start);

    let mut everywhere = FrontierSearch::new(cfg, dominators);
    let mut below_top = everywhere.clone();
    let mut needed = ArenaMap::new();
    for (var, top) in tops {
        let variable = &variables[var];
        below_top.confine_to(top);
        let nearby = below_top.iterated(&variable.written_in);
        let mut pruned = prune(cfg, dominators, variable, &nearby);
        if pruned.reads_from_above {
            let all = everywhere.iterated(&variable.written_in);
            if all.len() > nearby.len() {
                pruned = prune(cfg, dominators, variable, &all);
            }
        }
        needed.insert(var, pruned.joins);
    }
    needed
}

struct Pruned {
    /// Those whose PHI a statement would read, directly or through other PHIs.
    joins: Vec<BlockId>,
    /// Whether some read has neither a write nor one of the joins above it.
    reads_from_above: bool,
}

fn prune(cfg: &Cfg, dominators: &Dominators, variable: &Variable, joins: &[BlockId]) -> Pruned {
    let sources = Sources::new(dominators, variable.written_in.iter().chain(joins).copied());
    let writes: SparseIdSet<_> = variable.written_in.iter().copied().collect();
    let mut unread: SparseIdSet<_> = joins.iter().copied().collect();
    let mut pruned = Pruned { joins: Vec::new(), reads_from_above: false };
    // The joins whose PHI is read, and the blocks at whose end the variable is read.
    let (mut read_phis, others): (Vec<_>, Vec<_>) =
        variable.read_on_entry_to.iter().partition(|it| unread.contains(it));
    let mut read_ends: Vec<_> = others.into_iter().filter_map(|block| dominators.immediate(block)).collect();
    loop {
        for source in read_ends.drain(..).map(|block| sources.nearest(dominators, block)) {
            pruned.reads_from_above |= source.is_none();
            read_phis.extend(source.filter(|source| !writes.contains(source)));
        }
        let Some(join) = read_phis.pop() else { return pruned };
        if unread.remove(&join) {
            pruned.joins.push(join);
            read_ends.extend(cfg.predecessors(join));
        }
    }
}

/// The blocks that give one variable a value, arranged to find the nearest above any block with no walk up the tree.
struct Sources {
    /// From each of these positions in the tree's preorder up to the next, the answer is the same.
    stretches: Vec<(usize, Option<BlockId>)>,
}

impl Sources {
    fn new(dominators: &Dominators, blocks: impl Iterator<Item = BlockId>) -> Sources {
        let mut subtrees: Vec<_> = blocks.map(|block| (dominators.subtree(block), Some(block))).collect();
        subtrees.sort_by_key(|(subtree, _)| subtree.start);
        let mut stretches = vec![(0, None)];
        let mut open = Vec::new();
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
