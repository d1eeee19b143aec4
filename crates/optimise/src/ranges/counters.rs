//! The ranges of values that go round a loop, which no single look at their definitions could find.

use base::Map;
use gimple::{BlockId, EdgeId, Loop, StmtId, StmtKind, ValueRange};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::arithmetic::{self, ANY_OUTCOME, EQUAL, GREATER, LESS, mirrored, outcomes_of};
use super::evaluate::{Overflow, View, format_of};
use crate::body::Body;
use crate::place::may_run_on;

/// How many additions are followed back from a value to its PHI.
const LONGEST_CHAIN: usize = 16;
/// How many PHIs may hand a value round among themselves.
const LARGEST_GROUP: usize = 32;
/// How often an operation is applied to a range in the hope that this stops growing.
const MOST_STEPS: usize = 10;

/// A value that is a constant ahead of a PHI in a loop's header.
struct Lead {
    phi: StmtId,
    amount: i128,
    /// It is computed in arithmetic that may wrap round.
    may_wrap: bool,
}

/// A value that changes by `step` in each round.
struct Counter {
    first: ValueRange,
    step: i128,
    may_wrap: bool,
}

/// A loop in normal form, seen from before its start.
pub(super) struct Rounds<'a, 'b> {
    view: &'a View<'a, 'b>,
    found: &'a Loop,
    entry: EdgeId,
    back: EdgeId,
    /// How often it can jump back.
    most: Option<i128>,
}

impl<'a, 'b> Rounds<'a, 'b> {
    pub fn new(view: &'a View<'a, 'b>, found: &'a Loop) -> Option<Self> {
        let cfg = &view.body.function.cfg;
        let &[back] = &view.body.back_edges(found)[..] else { return None };
        let &[a, b] = cfg[found.header].preds() else { return None };
        let mut rounds = Rounds { view, found, entry: if a == back { b } else { a }, back, most: None };
        let dominators = cfg.dominators();
        let in_every_round =
            dominators.upwards(cfg[back].src()).take_while(|&it| dominators.dominates(found.header, it));
        let limits = in_every_round.flat_map(|block| {
            [rounds.limit_of_test(block), rounds.limit_of_indices(block), rounds.limit_of_offsets(block)]
        });
        rounds.most = limits.flatten().min();
        Some(rounds)
    }

    /// The values that a PHI of the header takes, if it is a counter.
    pub fn range(&self, phi: StmtId) -> Option<ValueRange> {
        let Counter { first, step, may_wrap } = self.counter(self.view.body.function[phi].lhs()?)?;
        let format = first.format();
        let (low, high) = first.bounds()?;
        let distance = self.most.and_then(|most| most.checked_mul(step)).unwrap_or(step.signum() << 100);
        let low = low.min(low.saturating_add(distance));
        let high = high.max(high.saturating_add(distance));
        let stays_in_type = format.min().value() <= low && high <= format.max().value();
        (stays_in_type || !may_wrap).then(|| ValueRange::between(format, low, high))
    }

    fn lead(&self, mut value: TreeId) -> Option<Lead> {
        let body = self.view.body;
        let format = format_of(body, body.trees.ty(value))?;
        let mut amount = 0;
        let mut may_wrap = false;
        for _ in 0..LONGEST_CHAIN {
            format_of(body, body.trees.ty(value)).filter(|own| own.bits == format.bits)?;
            may_wrap |= Overflow::of(body, value) == Overflow::Wraps;
            let definition = body.definition(value)?;
            value = match &body.function[definition] {
                StmtKind::Phi { .. } if body.block_of(definition) == self.found.header => {
                    return Some(Lead { phi: definition, amount, may_wrap });
                }
                &StmtKind::Assign { rhs, .. } => match body.trees.kind(rhs) {
                    Kind::Binary(BinaryOp::Plus, earlier, addend) => {
                        amount += body.trees.int(addend)?.as_signed();
                        earlier
                    }
                    Kind::Unary(UnaryOp::Convert, earlier) => earlier,
                    Kind::Ssa(_) => rhs,
                    _ => return None,
                },
                _ => return None,
            };
        }
        None
    }

    fn counter(&self, value: TreeId) -> Option<Counter> {
        let function = &*self.view.body.function;
        let lead = self.lead(value)?;
        let next = self.lead(function.phi_argument(lead.phi, self.back))?;
        let format = format_of(self.view.body, self.view.body.trees.ty(value))?;
        let start = arithmetic::converted(&self.view.of(function.phi_argument(lead.phi, self.entry))?, format);
        let (low, high) = start.bounds()?;
        let may_wrap = lead.may_wrap || next.may_wrap;
        let mut first = ValueRange::between(format, low + lead.amount, high + lead.amount);
        if may_wrap && first.bounds() != Some((low + lead.amount, high + lead.amount)) {
            first = ValueRange::any(format);
        }
        (next.phi == lead.phi && next.amount != 0).then_some(Counter { first, step: next.amount, may_wrap })
    }

    /// How many rounds the condition of `block` lets pass, if it leaves the loop once a counter has come to a bound.
    fn limit_of_test(&self, block: BlockId) -> Option<i128> {
        let body = self.view.body;
        let (_, cond) = body.branch_of(block)?;
        let stays = |outcome| body.is_in_loop(body.function.cfg[body.edge_if(block, outcome)].dest(), self.found);
        let going_on = match (stays(true), stays(false)) {
            (true, false) => outcomes_of(cond.op),
            (false, true) => ANY_OUTCOME & !outcomes_of(cond.op),
            _ => return None,
        };
        let sides = [(cond.lhs, going_on, cond.rhs), (cond.rhs, mirrored(going_on), cond.lhs)];
        sides.into_iter().find_map(|(value, going_on, bound)| {
            let counter = self.counter(value).filter(|_| body.is_defined_before(bound, self.found.header))?;
            let bound = self.view.of(bound)?;
            let (near, far) = if counter.step > 0 { (LESS, GREATER) } else { (GREATER, LESS) };
            let distance = bound.constant().zip(counter.first.constant()).map(|(bound, first)| bound - first);
            let is_sure_to_meet = arithmetic::compare(&counter.first, &bound) & far == 0
                && (counter.step.abs() == 1 || distance.is_some_and(|distance| distance % counter.step == 0));
            let going_on = if going_on == near | far && is_sure_to_meet { near } else { going_on };
            (going_on & far == 0).then(|| counter.rounds_within(&arithmetic::comparing(going_on, &bound)))?
        })
    }

    /// How many rounds can pass before `block` would use a counter as an index that is out of bounds.
    fn limit_of_indices(&self, block: BlockId) -> Option<i128> {
        let body = self.view.body;
        let mut references = Vec::new();
        for stmt in body.function.block_stmts(block) {
            references.extend(body.function[stmt].outputs());
            body.function[stmt].for_each_input(|&input| references.push(input));
        }
        let outer = |&reference: &TreeId| match body.trees.kind(reference) {
            Kind::ArrayRef { array: outer, .. } | Kind::Component(outer, _) => Some(outer),
            _ => None,
        };
        let steps = references.into_iter().flat_map(|reference| std::iter::successors(Some(reference), outer));
        let limits = steps.filter_map(|step| {
            let Kind::ArrayRef { array, index, .. } = body.trees.kind(step) else { return None };
            let counter = self.counter(index).filter(|_| !may_run_on(body.trees, array))?;
            let size_of = |tree| body.trees.types.size_of(body.trees.ty(tree));
            let length = size_of(array)?.checked_div(size_of(step)?)?;
            counter.rounds_within(&ValueRange::between(counter.first.format(), 0, i128::from(length) - 1))
        });
        limits.min()
    }

    /// How many rounds can pass before `block` would add more to a pointer than there are addresses.
    fn limit_of_offsets(&self, block: BlockId) -> Option<i128> {
        let body = self.view.body;
        let limits = body.function.block_stmts(block).filter_map(|stmt| {
            let (pointer, offset) = body.trees.operands_of(BinaryOp::PointerPlus, body.assignment(stmt)?.1)?;
            let (index, size) = body.trees.operands_of(BinaryOp::Mult, body.defined_as(offset)?)?;
            let counter = self.counter(index).filter(|_| body.is_defined_before(pointer, self.found.header))?;
            let size = body.trees.int(size)?;
            size.format().max().value().checked_div(size.as_signed().checked_mul(counter.step)?.abs())
        });
        limits.min()
    }
}

impl Counter {
    /// For how many rounds it can stay within the bounds of `allowed`.
    fn rounds_within(&self, allowed: &ValueRange) -> Option<i128> {
        let (least, greatest) = allowed.bounds()?;
        let (low, high) = self.first.bounds()?;
        let (distance, last) =
            if self.step > 0 { (greatest - low.max(least), greatest) } else { (high.min(greatest) - least, least) };
        let can_wrap = self.may_wrap && !ValueRange::any(allowed.format()).contains(last + self.step);
        (!can_wrap).then(|| (distance.div_euclid(self.step.abs()) + 1).max(0))
    }
}

/// The range of a PHI that, by way of other PHIs, gets only constants, one other value, and what one operation makes of
/// themselves. `brought` says what a PHI gets by an edge.
///
/// ```text
/// # count_1 = PHI <0, count_2>
/// count_3 = count_1 + 1;                 all three are [0, +INF]
/// # count_2 = PHI <count_1, count_3>
/// ```
pub(super) fn range_of_group(
    body: &Body,
    phi: StmtId,
    brought: &Map<(StmtId, EdgeId), ValueRange>,
) -> Option<ValueRange> {
    let function = &*body.function;
    let format = format_of(body, body.trees.ty(function[phi].lhs()?))?;
    let members = group_of(body, phi)?;
    let is_member = |value| body.definition(value).is_some_and(|definition| members.contains(&definition));
    let mut range = ValueRange::none(format);
    let mut other = None;
    let mut changed = None;
    for &member in &members {
        for &edge in function.cfg[body.block_of(member)].preds() {
            let argument = function.phi_argument(member, edge);
            let is_second =
                |only: &mut Option<TreeId>| only.replace(argument).is_some_and(|it| !body.trees.same(it, argument));
            let operation = body.defined_as(argument).map(|rhs| body.trees.kind(rhs));
            if matches!(operation, Some(Kind::Binary(_, operand, _)) if is_member(operand)) {
                if is_second(&mut changed) {
                    return None;
                }
            } else if !is_member(argument) {
                if body.trees.as_ssa(argument).is_some() && is_second(&mut other) {
                    return None;
                }
                range = range.union(brought.get(&(member, edge))?);
            }
        }
    }
    let Some(changed) = changed else { return Some(range) };
    let Kind::Binary(op, _, constant) = body.trees.kind(body.defined_as(changed)?) else { return None };
    if op.is_comparison() || range.is_empty() {
        return None;
    }
    let operand_format = format_of(body, body.trees.ty(constant))?;
    let constant = body.trees.int(constant)?.value();
    if format.signed && Overflow::of(body, changed) == Overflow::Wraps {
        return None;
    }
    if op == BinaryOp::Plus && format.signed {
        return Some(arithmetic::comparing(EQUAL | if constant > 0 { GREATER } else { LESS }, &range));
    }
    for _ in 0..MOST_STEPS {
        let wider = range.union(&arithmetic::binary(op, &range, &ValueRange::exactly(operand_format, constant)));
        if wider == range {
            return Some(range);
        }
        range = wider;
    }
    None
}

/// A PHI, and those that it gets values from directly or through one another.
fn group_of(body: &Body, phi: StmtId) -> Option<Vec<StmtId>> {
    let mut members = vec![phi];
    for position in 0..LARGEST_GROUP {
        let Some(&member) = members.get(position) else { return Some(members) };
        for definition in body.function.names_read_by(member).filter_map(|name| body.function.definition(name)) {
            if body.function[definition].is_phi() && !members.contains(&definition) {
                members.push(definition);
            }
        }
    }
    None
}
