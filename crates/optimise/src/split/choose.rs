//! Which region is worth splitting off. The limits are the defaults of the `--param`s that they are named for.

use std::cmp::Reverse;

use gimple::{BlockId, ENTRY, PerBlock};

use super::region::{Ending, Region};
use crate::body::Body;
use crate::size;

/// In percent. A region that is entered more often would be called most of the time anyway.
const PARTIAL_INLINING_ENTRY_PROBABILITY: u128 = 70;
/// The largest function that the late inliner takes, if it is not declared `inline`, and if it is.
const MAX_INLINE_INSNS_AUTO: i32 = 15;
const MAX_INLINE_INSNS_SINGLE: i32 = 70;
/// By how much the rest may exceed that, since it shrinks when it is inlined.
const SLACK: i32 = 10;

/// The one that is entered least often, and of several such the largest.
pub(super) fn best_region(body: &Body) -> Option<Region> {
    let ending = Ending::of(body);
    let is_ending = |block| ending.is_some_and(|ending| ending.block == block);
    let dominators = body.function.cfg.dominators();
    let limit = SLACK + if body.function.inline { MAX_INLINE_INSNS_SINGLE } else { MAX_INLINE_INSNS_AUTO };
    let whole: i32 = body.blocks().into_iter().map(|block| size_of(body, block)).sum();
    let mut size_below = PerBlock::new(&body.function.cfg, 0);
    let mut candidates = Vec::new();
    for block in body.reverse_postorder().into_iter().rev().filter(|&block| !is_ending(block)) {
        let size = size_below[block] + size_of(body, block);
        size_below[dominators.immediate(block).unwrap_or(ENTRY)] += size;
        let rest = whole - size;
        if rest == 0 || rest >= limit {
            continue;
        }
        let Some(region) = Region::below(body, block, ending) else { continue };
        let call = size_of_call(body, &region);
        if is_often_skipped(body, &region) && size > call && rest + call < limit {
            candidates.push((region, size));
        }
    }
    candidates.into_iter().min_by_key(|(region, size)| (region.count.value(), Reverse(*size))).map(|(region, _)| region)
}

fn size_of(body: &Body, block: BlockId) -> i32 {
    body.function.block_stmts(block).map(|stmt| size::of_stmt(body.trees, body.function, stmt)).sum()
}

fn size_of_call(body: &Body, region: &Region) -> i32 {
    let passed = region.params.iter().chain([&body.function.result]).map(|&var| body.trees[var].ty);
    let moves = passed.filter(|&ty| !body.trees.types.is_void(ty)).map(|ty| size::of_move(body.trees, ty));
    size::CALL + moves.sum::<i32>()
}

/// Guesses at whether a loop is entered are poor, so there it is enough that it can be skipped at all.
fn is_often_skipped(body: &Body, region: &Region) -> bool {
    let Some((entered, called)) = region.count.value().zip(body.function.cfg[ENTRY].count.value()) else {
        return false;
    };
    let percent = if region.is_loop(body) { 100 } else { PARTIAL_INLINING_ENTRY_PROBABILITY };
    100 * u128::from(entered) < percent * u128::from(called)
}
