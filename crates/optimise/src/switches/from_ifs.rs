//! `iftoswitch`: a chain of conditions that compare one value with constants becomes a switch, if that could later be
//! a jump table or a test of bits. The choice follows Kannan and Proebsting's clustering of cases.
//!
//! ```text
//! if (x_1 == 1) goto 5;
//! if (x_1 == 5) goto 5;       =>      switch (x_1) <default: <L1>, case 1: <L0>, case 5: <L0>, case 9: <L0>>
//! if (x_1 == 9) goto 5;
//! ```

use base::Set;
use gimple::{BlockId, Case, EdgeId, EdgeKind, StmtId, StmtKind, Switch, ValueRange, facts};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::rules::IFS_TO_SWITCH;
use crate::body::Body;
use crate::ranges::evaluate::format_of;

/// A jump table pays from so many cases on, if it has at most so many entries for each.
const FEWEST_FOR_TABLE: usize = 5;
const ENTRIES_PER_CASE: i128 = 16;
/// For one, two and three targets, how many cases make a test of bits pay.
const FEWEST_FOR_BITS: [usize; 3] = [3, 5, 6];
const WORD_BITS: i128 = 64;

/// A condition that asks whether `index` lies in one of some intervals.
struct Test {
    block: BlockId,
    index: TreeId,
    intervals: Vec<(i128, i128)>,
    inside: EdgeId,
    outside: EdgeId,
}

pub(crate) fn run(body: &mut Body) {
    let mut seen = Set::default();
    let mut chains = Vec::new();
    for block in body.reverse_postorder().into_iter().rev() {
        if !seen.contains(&block) {
            let chain = chain_ending_in(body, block);
            seen.extend(chain.iter().map(|test| test.block));
            chains.extend((chain.len() > 1 && pays_off(body, &chain)).then_some(chain));
        }
    }
    for chain in &chains {
        convert(body, chain);
    }
    if !chains.is_empty() {
        body.clean_up();
    }
}

fn chain_ending_in(body: &Body, last: BlockId) -> Vec<Test> {
    let cfg = &body.function.cfg;
    let earlier = |test: &Test| {
        let edge = cfg.single_pred(test.block).filter(|_| only_tests(body, test.block))?;
        test_of(body, cfg[edge].src()).filter(|it| it.outside == edge && body.trees.same(it.index, test.index))
    };
    let mut chain: Vec<_> = std::iter::successors(test_of(body, last), earlier).collect();
    chain.reverse();
    chain
}

/// Whether nothing would be missed if the block went.
fn only_tests(body: &Body, block: BlockId) -> bool {
    let function = &*body.function;
    let serves_test = |stmt: StmtId| {
        let is_local = |name| function.uses(name).all(|used| body.block_of(used.stmt) == block);
        body.assignment(stmt).is_some() && function.vuse(stmt).is_none() && body.result(stmt).is_some_and(is_local)
    };
    function.all_phis(block).next().is_none()
        && function.block_stmts(block).all(|stmt| body.condition(stmt).is_some() || serves_test(stmt))
}

fn test_of(body: &Body, block: BlockId) -> Option<Test> {
    let (_, cond) = body.branch_of(block)?;
    let either = body.defined_as(cond.lhs).and_then(|rhs| body.trees.operands_of(BinaryOp::BitOr, rhs));
    let is_truth = body.trees.types.is_bool(body.trees.ty(cond.lhs));
    let is_computed = body.defined_as(cond.lhs).is_some();
    let tests_truth = is_computed && cond.op == BinaryOp::Ne && body.trees.is_int(cond.rhs, 0);
    let (index, intervals, is_inside) = match either {
        Some((a, b)) if is_truth && tests_truth => {
            let [first, second] = [a, b].map(|truth| match body.trees.kind(body.defined_as(truth)?) {
                Kind::Binary(op, lhs, rhs) => interval_tested(body, op, lhs, rhs).filter(|it| it.is_inside),
                _ => None,
            });
            let (first, second) = first.zip(second).filter(|(a, b)| body.trees.same(a.index, b.index))?;
            (first.index, vec![first.bounds, second.bounds], true)
        }
        _ if tests_truth => return None,
        _ => interval_tested(body, cond.op, cond.lhs, cond.rhs).map(|it| (it.index, vec![it.bounds], it.is_inside))?,
    };
    Some(Test {
        block,
        index,
        intervals,
        inside: body.edge_if(block, is_inside),
        outside: body.edge_if(block, !is_inside),
    })
}

struct Interval {
    index: TreeId,
    bounds: (i128, i128),
    /// The comparison is true inside the bounds, and not outside.
    is_inside: bool,
}

/// Sees through the form that `3 <= x && x <= 5` has been given: `(unsigned) x + -3 <= 2`.
fn interval_tested(body: &Body, op: BinaryOp, mut index: TreeId, bound: TreeId) -> Option<Interval> {
    let trees = &*body.trees;
    let format_of = |value| format_of(body, trees.ty(value)).filter(|_| trees.types.is_integer(trees.ty(value)));
    let format = format_of(index).filter(|format| format.bits > 1 && trees.as_ssa(index).is_some())?;
    let bound = trees.int(bound)?.value();
    let mut bounds = match op {
        BinaryOp::Eq | BinaryOp::Ne => (bound, bound),
        BinaryOp::Le | BinaryOp::Gt if !format.signed => (0, bound),
        _ => return None,
    };
    while let Some(rhs) = body.defined_as(index) {
        let (inner, addend) = match trees.kind(rhs) {
            Kind::Binary(BinaryOp::Plus, inner, addend) if let Some(addend) = trees.int(addend) => {
                (inner, addend.value())
            }
            Kind::Unary(UnaryOp::Convert, inner) => (inner, 0),
            _ => break,
        };
        let Some(own) = format_of(inner).filter(|own| own.bits == format.bits && trees.as_ssa(inner).is_some()) else {
            break;
        };
        let low = own.wrap(bounds.0 - addend).value();
        let high = low + (bounds.1 - bounds.0);
        if !ValueRange::any(own).contains(high) {
            break;
        }
        index = inner;
        bounds = (low, high);
    }
    Some(Interval { index, bounds, is_inside: matches!(op, BinaryOp::Eq | BinaryOp::Le) })
}

/// The intervals in rising order, each with the edge that it takes.
fn sorted_cases(chain: &[Test]) -> Vec<((i128, i128), EdgeId)> {
    let mut cases: Vec<_> = chain.iter().flat_map(|test| test.intervals.iter().map(|&it| (it, test.inside))).collect();
    cases.sort_by_key(|&(bounds, _)| bounds);
    cases
}

fn pays_off(body: &Body, chain: &[Test]) -> bool {
    let mut clusters: Vec<(i128, i128, BlockId)> = Vec::new();
    for ((low, high), edge) in sorted_cases(chain) {
        let dest = body.function.cfg[edge].dest();
        let has_phis = body.function.phis(dest).next().is_some();
        match clusters.last_mut() {
            Some((_, end, _)) if low <= *end => return false,
            Some((_, end, target)) if low == *end + 1 && *target == dest && !has_phis => *end = high,
            _ => clusters.push((low, high, dest)),
        }
    }
    let is_worth_it = |run: &[(i128, i128, BlockId)]| {
        let span = run[run.len() - 1].1 - run[0].0 + 1;
        let targets: Set<_> = run.iter().map(|&(.., target)| target).collect();
        run.len() >= FEWEST_FOR_TABLE && span <= ENTRIES_PER_CASE * run.len() as i128
            || span <= WORD_BITS && FEWEST_FOR_BITS.get(targets.len() - 1).is_some_and(|&fewest| run.len() >= fewest)
    };
    // A longer run that pays has a part of one of these lengths that does.
    (FEWEST_FOR_BITS[0]..=2 * FEWEST_FOR_TABLE).any(|length| clusters.windows(length).any(is_worth_it))
}

fn convert(body: &mut Body, chain: &[Test]) {
    let first = &chain[0];
    let (branch, _) = body.branch_of(first.block).expect("a test ends in a condition");
    let origin = body.origin(branch, IFS_TO_SWITCH);
    // All cases will leave one block, so those that bring values to PHIs need blocks of their own.
    let last = chain[chain.len() - 1].outside;
    for edge in chain.iter().map(|test| test.inside) {
        if body.function.all_phis(body.function.cfg[edge].dest()).next().is_some() {
            body.function.split_edge(body.trees, edge, IFS_TO_SWITCH);
        }
    }
    let ty = body.trees.types.unqualified(body.trees.ty(first.index));
    let mut cases = Vec::new();
    for ((low, high), edge) in sorted_cases(chain) {
        let label = body.function.label_of(body.trees, body.function.cfg[edge].dest(), origin);
        let mut build = body.trees.at(origin);
        let high = (high > low).then(|| build.int_constant(ty, high));
        cases.push(Case { low: build.int_constant(ty, low), high, label });
    }
    let otherwise = body.function.cfg[last].dest();
    let default = body.function.label_of(body.trees, otherwise, origin);
    let arguments: Vec<_> =
        body.function.all_phis(otherwise).map(|phi| (phi, body.function.any_phi_argument(phi, last))).collect();
    for test in chain {
        let dest = body.function.cfg[test.inside].dest();
        body.function.remove_edge(test.inside);
        body.function.remove_edge(test.outside);
        body.function.add_edge(first.block, dest, EdgeKind::Case, origin);
    }
    if let Some(edge) = body.function.add_edge(first.block, otherwise, EdgeKind::Case, origin) {
        arguments.into_iter().for_each(|(phi, it)| body.function.set_any_phi_argument(body.trees, phi, edge, it));
    }
    chain[1..].iter().for_each(|test| body.function.remove_block(test.block, IFS_TO_SWITCH));
    let switch = Switch { index: first.index, default, cases };
    let why = body.because(branch, IFS_TO_SWITCH, facts![index = first.index, count = chain.len()]);
    body.function.rewrite(body.trees, branch, why, |_, kind| *kind = StmtKind::from(switch));
}
