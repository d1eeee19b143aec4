//! `cunroll`: complete unrolling. A loop of a few rounds becomes that many copies of its body, in which the counter is
//! a constant. At `-O1` that is done only if the code is not expected to grow.
//!
//! ```text
//! 3: # i_1 = PHI <0(2), i_2(3)>            a[0] = 0;
//!    a[i_1] = 0;                           i_5 = 1;
//!    i_2 = i_1 + 1;                =>      a[i_5] = 0;
//!    if (i_2 != 2) goto 3;                 i_2 = i_5 + 1;
//! ```

mod estimate;

use base::Set;
use gimple::{BlockId, Count, EdgeId, EdgeKind, Probability, StmtKind, facts};

use self::estimate::Sizes;
use crate::body::Body;
use crate::fre;
use crate::loops::{LoopId, Nest, rules};
use crate::trips::{Evolutions, KnownExit};

/// GCC's `max-completely-peel-times` and `max-completely-peel-loop-nest-depth`.
const MOST_TRIPS: u128 = 16;
const MOST_LEVELS: usize = 8;

pub(crate) fn run(body: &mut Body) {
    for _ in 0..=MOST_LEVELS {
        if !unroll_one_level(body) {
            return;
        }
    }
}

/// A loop around one that is unrolled waits for the next turn, as its size is still to be seen.
fn unroll_one_level(body: &mut Body) -> bool {
    let mut evolutions = Evolutions::new(body);
    let nest = evolutions.nest.clone();
    let mut waiting: Set<LoopId> = Set::default();
    let mut plans = Vec::new();
    for id in nest.inner_first() {
        if !waiting.contains(&id)
            && let Some(known) = worth_unrolling(body, &mut evolutions, id)
        {
            plans.push((id, known));
            waiting.extend(nest.around(id).skip(1));
        }
    }
    if plans.is_empty() {
        return false;
    }
    for &(id, known) in &plans {
        unroll(body, &nest, id, known);
    }
    body.function.outdate_memory();
    body.function.update_ssa(body.trees);
    let parents = plans.iter().filter_map(|&(id, _)| nest.around(id).nth(1));
    simplify_loops(body, &parents.map(|parent| nest.header(parent)).collect());
    body.clean_up_and_fold();
    body.close_loops();
    true
}

fn worth_unrolling(body: &mut Body, evolutions: &mut Evolutions, id: LoopId) -> Option<KnownExit> {
    let known = evolutions.first_known_exit(body, id).filter(|known| known.trips <= MOST_TRIPS)?;
    let nest = evolutions.nest.clone();
    let can_copy = |&block: &BlockId| {
        let is_asm = |stmt: gimple::StmtId| matches!(body.function[stmt], StmtKind::Asm(_));
        body.function.can_duplicate(body.trees, block) && !body.function.last_in(block).is_some_and(is_asm)
    };
    let is_possible = nest.entry(id).is_some() && nest.blocks(id).iter().all(can_copy);
    let (branch, _) = body.branch_of(body.function.cfg[known.exit].src()).filter(|_| is_possible)?;
    let Sizes { rolled, unrolled } = estimate::sizes(body, evolutions, id, known);
    if unrolled > rolled {
        let facts = facts![rounds = known.trips as i128 + 1, rolled = rolled, unrolled = unrolled];
        let why = body.because(branch, rules::UNROLLING_GROWS, facts);
        body.function.record.declined.push((branch, why));
        return None;
    }
    Some(known)
}

/// Numbers the values in the loops with these headers, so that the constants in the copies are seen.
fn simplify_loops(body: &mut Body, headers: &Set<BlockId>) {
    let nest = Nest::new(body.function);
    let is_chosen = |id| headers.contains(&nest.header(id));
    let outermost = nest.outer_first().filter(|&id| is_chosen(id) && !nest.around(id).skip(1).any(is_chosen));
    let regions: Vec<_> = outermost.map(|id| nest.blocks(id).to_vec()).collect();
    if !regions.is_empty() {
        fre::run_in(body, &regions);
    }
}

/// Each trip is peeled off in front of the loop, which is left with the round that takes the exit.
fn unroll(body: &mut Body, nest: &Nest, id: LoopId, KnownExit { exit, trips, .. }: KnownExit) {
    let Some((mut entry, back)) = nest.entry(id).zip(nest.back(id)) else { return };
    let blocks = nest.blocks(id);
    let cfg = &body.function.cfg;
    let latch = cfg[back].src();
    let tested = cfg[exit].src();
    let staying = if cfg[exit].kind == EdgeKind::True { EdgeKind::False } else { EdgeKind::True };
    let shares = shares_of_round(body, nest, id, exit);
    let mut stays = Vec::new();
    for round in 1..=trips as i128 {
        let entering = body.function.cfg.edge_count(entry);
        let previous = body.function.cfg[entry].src();
        let copies = body.function.duplicate_region(body.trees, entry, blocks, previous, rules::ROUND_COPIED);
        for stmt in blocks.iter().flat_map(|block| body.stmts(copies[block])).collect::<Vec<_>>() {
            body.because(stmt, rules::ROUND_COPIED, facts![round = round, rounds = trips as i128 + 1]);
        }
        set_counts(body, blocks.iter().map(|block| copies[block]), &shares, entering);
        let cfg = &body.function.cfg;
        stays.extend(cfg.succ_of_kind(copies[&tested], staying));
        entry = cfg.edge_between(copies[&latch], nest.header(id)).expect("the copy jumps to the header");
    }
    let entering = body.function.cfg.edge_count(entry);
    set_counts(body, blocks.iter().copied(), &shares, entering);
    for stay in stays {
        body.function.take_branch(stay, rules::EXIT_NEVER_TAKEN);
    }
    body.function.take_branch(exit, rules::LAST_ROUND);
}

/// How often each block runs for one run of the header, if `exit` is not taken.
fn shares_of_round(body: &Body, nest: &Nest, id: LoopId, exit: EdgeId) -> Vec<Option<f64>> {
    let cfg = &body.function.cfg;
    let tested = cfg[exit].src();
    let share = |&block: &BlockId| {
        let is_behind = block != tested && nest.dominators.dominates(tested, block);
        let reached = if is_behind { cfg[exit].probability.inverse() } else { Probability::ALWAYS };
        let whole = (cfg[nest.header(id)].count * reached).value().filter(|&whole| whole > 0)?;
        Some(cfg[block].count.value()? as f64 / whole as f64)
    };
    nest.blocks(id).iter().map(share).collect()
}

fn set_counts(body: &mut Body, blocks: impl Iterator<Item = BlockId>, shares: &[Option<f64>], entering: Count) {
    for (block, share) in blocks.zip(shares) {
        if let (Count::Estimated(entering), Some(share)) = (entering, share) {
            body.function.cfg[block].count = Count::Estimated((entering as f64 * share).round() as u64);
        }
    }
}
