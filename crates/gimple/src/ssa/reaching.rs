//! Which value each read sees: the nearest write or PHI above it in the dominator tree.

use super::accesses::{Accesses, Action, VarId};
use super::placement::Phis;
use crate::{BlockId, Cfg, Dominators};

/// One value of a variable. Each becomes an SSA name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    OnEntry(VarId),
    /// By the access at this position.
    Written(usize),
    /// By the PHI at this position.
    Joined(usize),
}

/// Returns the value that each access reads or writes. Fills in the PHIs' arguments.
pub(super) fn resolve(cfg: &Cfg, dominators: &Dominators, accesses: &Accesses, phis: &mut Phis) -> Vec<Value> {
    let mut values: Vec<_> = (0..accesses.all.len()).map(Value::Written).collect();
    let mut current: Vec<_> = (0..accesses.variables.len()).map(Value::OnEntry).collect();
    // The values that newer ones hide, each with the block that hid it.
    let mut hidden: Vec<(BlockId, VarId, Value)> = Vec::new();
    for &block in dominators.preorder() {
        while let Some((_, var, value)) = hidden.pop_if(|&mut (by, ..)| !dominators.dominates(by, block)) {
            current[var] = value;
        }
        for &at in &phis.of_block[block] {
            let var = phis.all[at].var;
            hidden.push((block, var, current[var]));
            current[var] = Value::Joined(at);
        }
        for at in accesses.of_block[block].clone() {
            let var = accesses.all[at].var;
            let new = match accesses.all[at].action {
                Action::Writes(_) => Some(Value::Written(at)),
                Action::Forgets => Some(Value::OnEntry(var)),
                Action::Reads | Action::Feeds(_) => None,
            };
            if let Some(new) = new {
                hidden.push((block, var, current[var]));
                current[var] = new;
            }
            values[at] = current[var];
        }
        for edge in cfg[block].succs().iter().map(|&edge| &cfg[edge]) {
            for &at in &phis.of_block[edge.dest()] {
                let phi = &mut phis.all[at];
                phi.args[edge.pred_index()] = current[phi.var];
            }
        }
    }
    values
}
