//! `mergephi`: a block that holds only PHIs, which feed those of the next block, hands its edges on to that one.
//!
//! ```text
//! 5: # x_1 = PHI <1(3), 2(4)>
//! 6: # x_2 = PHI <x_1(5), 3(2)>      =>      6: # x_2 = PHI <1(3), 3(2), 2(4)>
//! ```

use gimple::{BlockId, Cursor, ENTRY, EXIT, EdgeId, PhiArgument, StmtId};

use crate::body::Body;
use crate::rules;

pub(crate) fn run(body: &mut Body) {
    let mut blocks = body.blocks();
    blocks.retain(|&block| only_feeds_phis(body, block));
    for block in blocks.into_iter().rev() {
        if only_feeds_phis(body, block) {
            bypass(body, block);
        }
    }
}

fn only_feeds_phis(body: &Body, block: BlockId) -> bool {
    let function = &*body.function;
    let cfg = &function.cfg;
    let Some(onwards) = cfg.single_succ(block).filter(|&edge| cfg[edge].is_ordinary()) else { return false };
    let dest = cfg[onwards].dest();
    let has_phis = |block| function.all_phis(block).next().is_some();
    if dest == block
        || dest == EXIT
        || !has_phis(block)
        || !has_phis(dest)
        || Cursor::after_labels(function, block).stmt().is_some()
    {
        return false;
    }
    let loops = cfg.loops();
    let is_header = |block| loops.loops[loops.innermost(block)].header == block;
    let can_move = |&edge: &EdgeId| cfg[edge].is_ordinary() && cfg[edge].src() != ENTRY;
    let feeds_next =
        |used: gimple::Use| used.phi_argument == Some(cfg[onwards].pred_index()) && body.block_of(used.stmt) == dest;
    let most_uses = if cfg.dominators().dominates(block, dest) { 1 } else { usize::MAX };
    let is_used_up = |phi| {
        let name = body.result(phi).or(function.vdef(phi));
        name.is_some_and(|name| function.use_count(name) <= most_uses && function.uses(name).all(feeds_next))
    };
    !is_header(block)
        && cfg[block].preds().iter().all(can_move)
        && cfg[dest].preds().iter().all(|&edge| cfg[edge].is_ordinary())
        && function.block_labels(block).all(|(_, label)| !body.trees[label].addressable)
        && function.all_phis(block).all(is_used_up)
}

fn bypass(body: &mut Body, block: BlockId) {
    let onwards = body.function.cfg[block].succs()[0];
    let dest = body.function.cfg[onwards].dest();
    let phis: Vec<_> = body.function.all_phis(dest).collect();
    while let Some(&edge) = body.function.cfg[block].preds().first() {
        let arguments: Vec<_> = phis.iter().map(|&phi| argument_by_way_of(body, phi, edge, onwards)).collect();
        let twin = body.function.cfg.edge_between(body.function.cfg[edge].src(), dest);
        let agrees = |twin| {
            phis.iter().zip(&arguments).all(|(&phi, &new)| match (body.function.any_phi_argument(phi, twin), new) {
                (PhiArgument::Value(a), PhiArgument::Value(b)) => body.trees.same(a, b),
                (a, b) => a == b,
            })
        };
        // Two edges between the same blocks could not bring different values.
        let edge = match twin.is_none_or(agrees) {
            true => edge,
            false => {
                let middle = body.function.split_edge(body.trees, edge, rules::PHIS_MERGED);
                body.function.cfg[middle].succs()[0]
            }
        };
        let kept = body.function.redirect_edge(body.trees, edge, dest, rules::PHIS_MERGED);
        for (&phi, argument) in phis.iter().zip(arguments) {
            body.function.set_any_phi_argument(body.trees, phi, kept, argument);
        }
    }
    phis.into_iter().for_each(|phi| body.function.note_rewritten(phi, rules::PHIS_MERGED));
    body.function.remove_block(block, rules::PHIS_MERGED);
}

/// What `phi` gets when control comes by `first` and then by `second`.
pub(crate) fn argument_by_way_of(body: &Body, phi: StmtId, first: EdgeId, second: EdgeId) -> PhiArgument {
    let argument = body.function.any_phi_argument(phi, second);
    let name = match argument {
        PhiArgument::Value(value) => body.trees.as_ssa(value),
        PhiArgument::Memory(state) => state,
    };
    let is_between = |&it: &StmtId| body.function[it].is_phi() && body.block_of(it) == body.function.cfg[first].dest();
    name.and_then(|name| body.function.definition(name))
        .filter(is_between)
        .map_or(argument, |it| body.function.any_phi_argument(it, first))
}
