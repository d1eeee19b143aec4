//! Which value each read sees: the nearest write or PHI above it in the dominator tree.

use base::ArenaMap;

use super::accesses::{AccessId, Accesses, Action, VarId};
use super::placement::{PhiId, Phis};
use crate::{BlockId, Cfg, Dominators};

/// One value of a variable. Each becomes an SSA name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    OnEntry(VarId),
    Written(AccessId),
    Joined(PhiId),
}

/// The value that each access reads or writes.
pub(super) type Values = ArenaMap<AccessId, Value>;

/// Also fills in the PHIs' arguments.
pub(super) fn resolve(cfg: &Cfg, dominators: &Dominators, accesses: &Accesses, phis: &mut Phis) -> Values {
    let mut values: Values = accesses.all.iter().map(|(at, _)| (at, Value::Written(at))).collect();
    let mut current: ArenaMap<_, _> = accesses.variables.iter().map(|(var, _)| (var, Value::OnEntry(var))).collect();
    // The values that newer ones hide, each with the block that hid it.
    let mut hidden: Vec<(BlockId, VarId, Value)> = Vec::new();
    for &block in dominators.preorder() {
        while let Some((_, var, value)) = hidden.pop_if(|&mut (by, ..)| !dominators.dominates(by, block)) {
            current[var] = value;
        }
        for &at in phis.of_block(block) {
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
            phis.feed(edge, |var| current[var]);
        }
    }
    values
}
