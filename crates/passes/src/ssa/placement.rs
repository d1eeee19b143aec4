//! Where a variable may need a PHI: wherever a block that writes it stops dominating. A PHI is a write too, so the
//! search goes on from there.

use gimple::{BlockId, Cfg, Dominators, PerBlock, Placement, iterated_frontier};
use tree::Trees;

use super::accesses::{Accesses, VarId};
use super::reaching::Value;

pub(super) struct Phi {
    pub(super) var: VarId,
    pub(super) block: BlockId,
    /// One for each edge into the block.
    pub(super) args: Vec<Value>,
    /// Whether a statement reads it, directly or through other PHIs.
    pub(super) needed: bool,
}

pub(super) struct Phis {
    /// The variables in order of declaration, memory last.
    order: Vec<VarId>,
    /// By variable in that order, then by block.
    pub(super) all: Vec<Phi>,
    /// Positions in `all`.
    pub(super) of_block: PerBlock<Vec<usize>>,
}

impl Phis {
    pub(super) fn propose(trees: &Trees, cfg: &Cfg, dominators: &Dominators, accesses: &Accesses) -> Phis {
        let mut order: Vec<_> = (0..accesses.variables.len()).collect();
        order.sort_by_key(|&var| accesses.variables[var].decl.map_or(u32::MAX, |decl| trees[decl].uid));
        let frontiers = dominators.frontiers(cfg);
        let (mut all, mut of_block) = (Vec::new(), PerBlock::new(cfg, Vec::new()));
        for &var in order.iter().filter(|&&var| accesses.variables[var].crosses_blocks) {
            let mut joins = iterated_frontier(&frontiers, &accesses.variables[var].written_in);
            joins.sort_unstable_by_key(|&join| cfg[join].number);
            for block in joins {
                of_block[block].push(all.len());
                all.push(Phi { var, block, args: vec![Value::OnEntry(var); cfg[block].preds().len()], needed: false });
            }
        }
        Phis { order, all, of_block }
    }

    /// What became of each variable, for the page.
    pub(super) fn placements(&self, accesses: &Accesses) -> Vec<Placement> {
        let mut phis = self.all.iter().peekable();
        let placement = |&id: &VarId| {
            let variable = &accesses.variables[id];
            let proposed = std::iter::from_fn(|| phis.next_if(|phi| phi.var == id));
            let phis = proposed.filter(|phi| phi.needed).map(|phi| phi.block).collect();
            Some(Placement { var: variable.decl?, defined_in: variable.written_in.clone(), phis })
        };
        self.order.iter().filter_map(placement).collect()
    }
}
