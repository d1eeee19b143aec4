//! The heuristics for loops: when they are left, whether they are entered, and what their counters are compared with.

use gimple::{BlockId, EdgeId, Loop, StmtId, StmtKind};
use tree::BinaryOp;

use super::guesses::Guesses;
use super::never::is_ruled_out;
use super::predictor::{CERTAIN, Predictor};
use crate::body::Body;
use crate::trips::CounterTest;

/// No loop is thought to go round more often.
pub(super) const MOST_ROUNDS: u32 = 100;

/// However many exits a loop has, each has this chance.
const LEAST_EXIT_CHANCE: u32 = 200;

const OF_EXITS: &[Predictor] = &[
    Predictor::TripsCounted,
    Predictor::TripsBounded,
    Predictor::LoopExit,
    Predictor::RecursiveLoopExit,
    Predictor::ExitByFlag,
];

pub(super) fn is_recursive_call(body: &Body, stmt: StmtId) -> bool {
    body.call(stmt).is_some_and(|call| call.function(body.trees) == Some(body.function.decl))
}

/// Inner loops come first, and keep the exits that they share with outer ones.
pub(super) fn guess(guesses: &mut Guesses) {
    let body = guesses.body;
    let cfg = &body.function.cfg;
    let loops = cfg.loops();
    for found in loops.loops[1..].iter().rev() {
        let mut exits = body.exits(found);
        exits.retain(|&edge| !is_ruled_out(cfg, edge) && cfg[edge].is_ordinary());
        if exits.is_empty() {
            continue;
        }
        let blocks = found.blocks(cfg, &cfg.dominators());
        let mut stmts = blocks.iter().flat_map(|&block| body.function.block_stmts(block));
        let (leaving, guard) = if stmts.any(|stmt| is_recursive_call(body, stmt)) {
            (Predictor::RecursiveLoopExit, Predictor::RecursiveLoopGuard)
        } else {
            (Predictor::LoopExit, Predictor::LoopGuard)
        };
        for &exit in &exits {
            if !guesses.has_any(cfg[exit].src(), OF_EXITS) {
                from_flag(guesses, found, exit);
                from_trips(guesses, found, exit, (exits.len() == 1).then_some(leaving));
            }
        }
        let chance = (leaving.chance() / exits.len() as u32).max(LEAST_EXIT_CHANCE);
        let limit = limiting_test(body, found);
        for block in blocks {
            if guesses.has_any(block, OF_EXITS) || guesses.has_any(block, &[Predictor::Continue]) {
                continue;
            }
            let own: Vec<_> =
                cfg[block].succs().iter().filter(|&&it| !body.is_in_loop(cfg[it].dest(), found)).collect();
            for &&exit in &own {
                guesses.add(leaving, exit, chance);
            }
            if let Some(limit) = limit.filter(|_| own.is_empty()) {
                from_counter(guesses, found, block, limit);
            }
        }
        // An inner loop that not every round of the outer one comes to is mostly passed by.
        if let Some(outer) = found.outer.filter(|&outer| outer != 0).map(|outer| &loops.loops[outer])
            && !cfg.dominators().dominates(found.header, outer.latches[0])
            && let [entry] = body.entries(found)[..]
        {
            guesses.avoid_edge(guard, entry, Some(outer));
        }
    }
}

/// An exit whose test runs `n` times is taken once in `n`.
///
/// For a loop's only exit, a mere bound on `n` will do if it is less than what the `usual` predictor amounts to.
fn from_trips(guesses: &mut Guesses, found: &Loop, exit: EdgeId, usual: Option<Predictor>) {
    let body = guesses.body;
    let one_in = |tests: u32| (CERTAIN + tests / 2) / tests;
    if let Some(trips) = body.trips_before(exit, found) {
        let tests = trips.saturating_add(1).min(MOST_ROUNDS.into());
        guesses.add(Predictor::TripsCounted, exit, one_in(tests as u32));
    } else if let Some(usual) = usual
        && let Some(trips) = body.likely_most_trips(found)
        && trips < i128::from(one_in(usual.chance())) - 1
    {
        guesses.add(Predictor::TripsBounded, exit, one_in(trips as u32 + 1));
    }
}

/// Where the exit tests a flag, the ways that set the flag so are exits too.
fn from_flag(guesses: &mut Guesses, found: &Loop, exit: EdgeId) -> Option<()> {
    let body = guesses.body;
    let cfg = &body.function.cfg;
    let truth = |tree| body.trees.int(tree).map(|it| it.value()).filter(|it| matches!(it, 0 | 1));
    let (_, cond) = body.branch_of(cfg[exit].src())?;
    let compared = truth(cond.rhs)?;
    let phi = body.definition(cond.lhs)?;
    let StmtKind::Phi { args, .. } = &body.function[phi] else { return None };
    let leaves_if_equal = (cond.op == BinaryOp::Eq) == (exit == body.edge_if(cfg[exit].src(), true));
    for (&arg, &edge) in args.iter().zip(cfg[body.block_of(phi)].preds()) {
        if truth(arg).is_some_and(|flag| (flag == compared) == leaves_if_equal) {
            let setter = &cfg[cfg[edge].src()];
            for &way in if setter.succs().len() > 1 { std::slice::from_ref(&edge) } else { setter.preds() } {
                guesses.avoid_edge(Predictor::ExitByFlag, way, Some(found));
            }
        }
    }
    Some(())
}

/// The test of a counter that is taken to say how long the loop runs.
fn limiting_test(body: &Body, found: &Loop) -> Option<CounterTest> {
    let counted = body.exits(found).into_iter().find(|&exit| body.staying_test(exit, found).is_some());
    let block = counted.map_or(found.header, |exit| body.function.cfg[exit].src());
    body.counter_test(block, found).filter(|test| test.is_plain(body, found))
}

/// A test in the loop's body that compares a counter with something that stays the same.
fn from_counter(guesses: &mut Guesses, found: &Loop, block: BlockId, limit: CounterTest) -> Option<()> {
    use BinaryOp::{Eq, Ge, Gt, Le, Lt, Ne};
    let body = guesses.body;
    let test = body.counter_test(block, found).filter(|test| test.is_plain(body, found))?;
    let when_true = body.edge_if(block, true);
    let is_likely = match (limit.op, test.op) {
        (_, Ne) => true,
        (_, Eq) => false,
        _ if !test.bound.has_symbol_of(body, limit.bound) => return None,
        _ if test.bound.symbol.is_none() && test.first.symbol.is_none() => {
            guesses.add(Predictor::CounterShare, when_true, share_of_rounds(test, limit)?);
            return Some(());
        }
        (Lt | Le, Lt | Le) | (Gt | Ge, Gt | Ge) => true,
        (Ne, _) => (limit.step > 0) == matches!(test.op, Lt | Le),
        _ => false,
    };
    if is_likely {
        guesses.likely(Predictor::CounterTest, when_true);
    } else {
        guesses.unlikely(Predictor::CounterTest, when_true);
    }
    Some(())
}

/// Roughly in how many of the rounds the test holds, where all the bounds are constants.
fn share_of_rounds(test: CounterTest, limit: CounterTest) -> Option<u32> {
    let steps = |from: i128, to: i128, op| {
        let includes_bound = matches!(op, BinaryOp::Le | BinaryOp::Ge);
        Some((to.checked_sub(from)?.checked_div(test.step)?.checked_add(includes_bound.into())?).max(0))
    };
    let rounds = steps(test.first.offset, limit.bound.offset, limit.op)?;
    let holds_at_first = (test.step > 0) == matches!(test.op, BinaryOp::Lt | BinaryOp::Le);
    let holding = if holds_at_first {
        steps(test.first.offset, test.bound.offset, test.op)?
    } else {
        steps(test.bound.offset, limit.bound.offset, test.op)?
    };
    Some(holding.min(rounds).checked_mul(CERTAIN.into())?.checked_div(rounds).unwrap_or(0) as u32)
}
