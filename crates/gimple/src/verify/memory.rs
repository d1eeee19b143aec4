//! Virtual operands: each statement has those that it needs, and on every path they form one unbroken chain.

use tree::{SsaId, Trees};

use super::{Verdict, require};
use crate::{BlockId, ENTRY, Function, PerBlock, StmtId};

const STALE: &str = "it does not read the latest state of memory";

/// The state of memory at a point.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    OnEntry,
    Defined(SsaId),
    /// Paths with different states have met, with no PHI. That is right as long as nothing reads it.
    Mixed,
}

pub(super) fn check(trees: &Trees, function: &Function) -> Verdict {
    let at_ends = states_at_ends(function);
    for block in function.cfg.blocks() {
        let Some(mut state) = state_at_start(function, &at_ends, block) else { continue };
        if let Some(phi) = function.memory_phi(block) {
            for (pred_index, pred) in function.cfg.predecessors(block).enumerate() {
                let argument = function.memory_argument(phi, pred_index).map(|name| state_of(function, name));
                require(at_ends[pred].is_none() || argument == at_ends[pred], phi, STALE)?;
            }
        }
        for stmt in function.block_stmts(block) {
            let fits =
                function.has_passed(stmt) || function.noted_memory_effect(stmt) == function.memory_effect(trees, stmt);
            require(fits, stmt, "its virtual operands do not say what it does to memory")?;
            require(function.vuse(stmt).is_none_or(|name| state_of(function, name) == state), stmt, STALE)?;
            state = function.vdef(stmt).map_or(state, State::Defined);
        }
    }
    Ok(())
}

fn state_of(function: &Function, name: SsaId) -> State {
    if function[name].default_def { State::OnEntry } else { State::Defined(name) }
}

/// `None` for a block that cannot be reached.
fn states_at_ends(function: &Function) -> PerBlock<Option<State>> {
    let cfg = &function.cfg;
    let mut at_ends = PerBlock::new(cfg, None);
    at_ends[ENTRY] = Some(State::OnEntry);
    let mut pending = vec![ENTRY];
    let mut makes_own_state = PerBlock::new(cfg, false);
    while let Some(block) = pending.pop() {
        let state = at_ends[block];
        for successor in cfg.successors(block) {
            let new = match at_ends[successor] {
                None => {
                    let own = last_state_made_in(function, successor).map(State::Defined);
                    makes_own_state[successor] = own.is_some();
                    own.or(state)
                }
                known if known == state || makes_own_state[successor] => known,
                Some(_) => Some(State::Mixed),
            };
            if at_ends[successor] != new {
                at_ends[successor] = new;
                pending.push(successor);
            }
        }
    }
    at_ends
}

fn last_state_made_in(function: &Function, block: BlockId) -> Option<SsaId> {
    let backwards = std::iter::successors(function.last_in(block), |&stmt| function.previous(stmt));
    backwards.chain(function.all_phis(block)).find_map(|stmt: StmtId| function.vdef(stmt))
}

fn state_at_start(function: &Function, at_ends: &PerBlock<Option<State>>, block: BlockId) -> Option<State> {
    let incoming = function.cfg.predecessors(block).filter_map(|pred| at_ends[pred]);
    let common = incoming.reduce(|a, b| if a == b { a } else { State::Mixed })?;
    Some(function.memory_phi(block).and_then(|phi| function.vdef(phi)).map_or(common, State::Defined))
}
