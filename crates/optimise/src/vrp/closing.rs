//! Loop-closed SSA form: a value leaves its loop only through a PHI at the exit.
//!
//! ```text
//! 4: # s_1 = PHI <0(2), s_5(3)>              4: # s_1 = PHI <0(2), s_5(3)>
//!    if (i_2 < n_3) goto 3;          =>         if (i_2 < n_3) goto 3;
//! 5: return s_1;                             5: # s_6 = PHI <s_1(4)>
//!                                               return s_6;
//! ```

use base::Set;
use gimple::{BlockId, EdgeKind};
use tree::SsaId;

use super::rules;
use crate::body::Body;

pub(crate) fn close_loops(body: &mut Body) {
    if body.function.cfg.loops().loops.len() == 1 {
        return;
    }
    body.function.update_ssa(body.trees);
    let mut names: Vec<_> = body.function.all_ssa_names().collect();
    names.sort_by_key(|&name| body.function[name].version);
    let mut wanted: Vec<_> = names.into_iter().map(|name| (name, exits_passed(body, name))).collect();
    wanted.retain(|(_, exits)| !exits.is_empty());
    let loops = body.function.cfg.loops();
    let numbers = body.function.cfg.loop_numbers();
    let loop_of = |name| body.function.definition(name).map(|it| numbers[loops.innermost(body.block_of(it))]);
    sort_with_networks(&mut wanted, &|(name, _)| loop_of(*name));
    for (name, exits) in wanted {
        exits.into_iter().for_each(|exit| add_phi(body, name, exit));
    }
    body.function.update_ssa(body.trees);
}

/// A merge sort that leaves up to five items to Bose and Nelson's sorting networks. It is not stable, and the order
/// in which it leaves the names of one loop is the order of their PHIs in GCC's dumps.
fn sort_with_networks<T, K: Ord>(items: &mut [T], key: &impl Fn(&T) -> K) {
    let network: &[(usize, usize)] = match items.len() {
        0 | 1 => &[],
        2 => &[(0, 1)],
        3 => &[(0, 1), (1, 2), (0, 1)],
        4 => &[(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)],
        5 => &[(0, 1), (3, 4), (2, 4), (2, 3), (0, 3), (0, 2), (1, 4), (1, 3), (1, 2)],
        length => {
            let (left, right) = items.split_at_mut(length / 2);
            sort_with_networks(left, key);
            sort_with_networks(right, key);
            return items.sort_by_key(key);
        }
    };
    for &(a, b) in network {
        if key(&items[a]) > key(&items[b]) {
            items.swap(a, b);
        }
    }
}

/// The blocks just outside the loops around a name's definition, from which a use of it can be reached.
fn exits_passed(body: &Body, name: SsaId) -> Vec<BlockId> {
    let function = &*body.function;
    let cfg = &function.cfg;
    let loops = cfg.loops();
    let Some(home) = function.definition(name).map(|it| loops.innermost(body.block_of(it))).filter(|&it| it != 0)
    else {
        return Vec::new();
    };
    let block_of_use = |used: gimple::Use| {
        let block = body.block_of(used.stmt);
        used.phi_argument.map_or(block, |index| cfg[cfg[block].preds()[index]].src())
    };
    let around: Vec<_> = std::iter::successors(Some(home), |&inner| loops.loops[inner].outer).collect();
    // How many of the loops around the definition a block lies outside of.
    let distance =
        |block| around.iter().take_while(|&&it| it != 0 && !body.is_in_loop(block, &loops.loops[it])).count();
    let mut pending: Vec<_> = function.uses(name).map(block_of_use).collect();
    let mut live = Set::default();
    let mut exits = Vec::new();
    while let Some(block) = pending.pop() {
        let own = distance(block);
        if own > 0 && live.insert(block) {
            pending.extend(cfg.predecessors(block));
            exits.extend(cfg.predecessors(block).any(|pred| distance(pred) < own).then_some(block));
        }
    }
    exits.sort_by_key(|&exit| cfg[exit].number);
    exits
}

fn add_phi(body: &mut Body, name: SsaId, exit: BlockId) {
    let origin = body.function[name].origin.by(rules::LOOP_CLOSED);
    let edges = body.function.cfg[exit].preds().to_vec();
    if !body.function[name].is_memory {
        let closed = body.function.new_name_like(name, origin);
        if body.function.cfg.has_pred_of_kind(exit, EdgeKind::Abnormal) {
            body.function.mark_abnormal(name);
            body.function.mark_abnormal(closed);
        }
        let result = body.name_tree(closed);
        let argument = body.name_tree(name);
        let phi = body.function.add_phi(body.trees, exit, result, origin);
        edges.into_iter().for_each(|edge| body.function.set_phi_argument(body.trees, phi, edge, argument));
        body.function.note_second_definition(name, closed);
    } else if body.function.memory_phi(exit).is_none() {
        let closed = body.function.new_memory_state(origin);
        let phi = body.function.add_memory_phi(body.trees, exit, closed, origin);
        (0..edges.len()).for_each(|index| body.function.set_memory_argument(phi, index, name));
        body.function.outdate_memory();
    }
}
