//! Lets the edges that bring the same values to a block's PHIs meet before it.
//!
//! ```text
//! 5: # x_1 = PHI <1(3), 0(4), 0(2)>      =>      6: ;
//!                                                5: # x_1 = PHI <1(3), 0(6)>
//! ```
//!
//! A PHI needs the branches that choose among its edges. Those that choose only among equal values are then free to go.

use base::Map;
use gimple::{BlockId, EdgeId};

use crate::body::Body;
use crate::rules::EQUAL_ARGUMENTS_JOINED;

/// Says whether it has made any block.
pub(crate) fn join_equal_arguments(body: &mut Body) -> bool {
    let groups: Vec<_> = body.blocks().into_iter().flat_map(|block| equal_edges(body, block)).collect();
    for group in &groups {
        let forwarder = body.function.split_edge(body.trees, group[0], EQUAL_ARGUMENTS_JOINED);
        for &edge in &group[1..] {
            body.function.redirect_edge(body.trees, edge, forwarder, EQUAL_ARGUMENTS_JOINED);
        }
    }
    body.function.update_ssa(body.trees);
    !groups.is_empty()
}

/// The groups of some, but not all, edges into the block.
fn equal_edges(body: &Body, block: BlockId) -> Vec<Vec<EdgeId>> {
    let function = &*body.function;
    let preds = function.cfg[block].preds();
    let loops = function.cfg.loops();
    let is_header = loops.loops[loops.innermost(block)].header == block;
    let has_phis = function.phis(block).next().is_some();
    if preds.len() < 3 || !has_phis || is_header || !preds.iter().all(|&edge| function.cfg[edge].is_ordinary()) {
        return Vec::new();
    }
    let mut groups: Vec<Vec<EdgeId>> = Vec::new();
    // The groups whose first PHI gets this name or number.
    let mut alike: Map<_, Vec<usize>> = Map::default();
    for &edge in preds {
        let values = function.phi_arguments(edge);
        let key = (body.trees.as_ssa(values[0]), body.trees.int(values[0]));
        let is_same = |&&group: &&usize| {
            let others = function.phi_arguments(groups[group][0]);
            values.iter().zip(others).all(|(&own, other)| body.trees.same(own, other))
        };
        let candidates = alike.entry(key).or_default();
        match candidates.iter().find(is_same) {
            Some(&group) => groups[group].push(edge),
            None => {
                candidates.push(groups.len());
                groups.push(vec![edge]);
            }
        }
    }
    groups.retain(|group| group.len() > 1 && group.len() < preds.len());
    let first_value = |group: &Vec<EdgeId>| body.trees.int(function.phi_arguments(group[0])[0]);
    groups.sort_by_key(|group| first_value(group).map(|value| value.as_signed().unsigned_abs()));
    groups
}
