//! The simplifications that hold only for operands in certain ranges.

use std::cell::RefCell;

use base::Rule;
use ctypes::{IntFormat, Type, TypeKind};
use gimple::{BlockId, StmtId, StmtKind, ValueRange, facts};
use passes::simplify::is_useless_conversion;
use tree::BinaryOp::{self, *};
use tree::UnaryOp::{self, *};
use tree::{Builder, Kind, TreeId};

use super::rules;
use crate::body::Body;
use crate::known;
use crate::ranges::Ranges;
use crate::ranges::arithmetic::{ANY_OUTCOME, comparing, outcomes_of, shared_bits};
use crate::simplify::Lookup;

struct Rewriter<'a, 'b> {
    body: &'a mut Body<'b>,
    ranges: &'a Ranges,
    stmt: StmtId,
    block: BlockId,
    /// The ranges that the present attempt has asked for. If it succeeds, they are its grounds.
    consulted: RefCell<Vec<(TreeId, ValueRange)>>,
}

type Attempt = fn(&mut Rewriter, TreeId) -> Option<TreeId>;

const OF_COMPARISONS: [(Rule, Attempt); 2] =
    [(rules::ONE_VALUE_DECIDES, one_value_decides), (rules::COMPARED_UNCONVERTED, compared_unconverted)];

const OF_OPERATIONS: [(Rule, Attempt); 10] = [
    (rules::ALREADY_TRUTH_VALUE, already_truth_value),
    (rules::ALREADY_REMAINDER, already_remainder),
    (rules::DIVIDEND_NOT_NEGATIVE, dividend_not_negative),
    (rules::SIGN_KNOWN, sign_known),
    (rules::ORDER_KNOWN, order_known),
    (rules::MASK_CHANGES_NOTHING, mask_changes_nothing),
    (rules::CONVERSION_KEEPS_VALUE, conversion_keeps_value),
    (rules::FLOATED_AS_SIGNED, floated_as_signed),
    (crate::rules::ADDED_BEFORE_WIDENING, added_before_widening),
    (rules::FACTOR_TAKEN_OUT, factor_taken_out),
];

pub(super) fn apply(body: &mut Body, ranges: &Ranges, stmt: StmtId) {
    let block = body.block_of(stmt);
    let mut r = Rewriter { body, ranges, stmt, block, consulted: RefCell::default() };
    match r.body.function[stmt] {
        StmtKind::Cond(cond) if !r.body.is_settled(stmt) => {
            if let Some(outcome) = r.outcome(cond.op, cond.lhs, cond.rhs) {
                let why = if outcome { rules::TRUE_IN_RANGE } else { rules::FALSE_IN_RANGE };
                r.give_grounds(why);
                return r.body.settle_condition(stmt, outcome, why);
            }
            let mut comparison = r.body.comparison(stmt, cond);
            for (why, attempt) in OF_COMPARISONS {
                r.consulted.take();
                comparison = match attempt(&mut r, comparison) {
                    Some(new) if let Kind::Binary(op, lhs, rhs) = r.body.trees.kind(new) => {
                        r.give_grounds(why);
                        r.body.set_condition(stmt, op, lhs, rhs, why);
                        new
                    }
                    _ => comparison,
                };
            }
        }
        StmtKind::Assign { mut rhs, .. } if r.body.result(stmt).is_some() => {
            for (why, attempt) in OF_COMPARISONS {
                rhs = r.rewrite(rhs, why, attempt).unwrap_or(rhs);
            }
            OF_OPERATIONS.into_iter().find_map(|(why, attempt)| r.rewrite(rhs, why, attempt));
        }
        _ => {}
    }
}

impl Rewriter<'_, '_> {
    fn rewrite(&mut self, rhs: TreeId, why: Rule, attempt: Attempt) -> Option<TreeId> {
        self.consulted.take();
        let new = attempt(self, rhs)?;
        self.give_grounds(why);
        let new = self.body.spread_before(self.stmt, new, why);
        self.body.set_right_side(self.stmt, new, why);
        Some(new)
    }

    fn give_grounds(&mut self, why: Rule) {
        for (name, range) in self.consulted.take() {
            self.body.because(self.stmt, known::OPERAND_RANGE, facts![name = name, range = range]);
        }
        self.body.because(self.stmt, why, []);
    }

    fn consult(&self, value: TreeId, range: &ValueRange) {
        if self.body.function.is_explained && self.body.trees.as_ssa(value).is_some() && !range.tells_nothing() {
            self.consulted.borrow_mut().push((value, range.clone()));
        }
    }

    /// The range of a name wherever it is used.
    fn global(&self, name: TreeId) -> Option<ValueRange> {
        let range = self.ranges.global(self.body.trees.as_ssa(name)?)?;
        self.consult(name, range);
        Some(range.clone())
    }

    fn build(&mut self) -> Builder<'_> {
        self.body.trees.at(self.body.function.origin_of(self.stmt))
    }

    fn ty(&self, tree: TreeId) -> Type {
        self.body.trees.ty(tree)
    }

    /// The range of an integer that has a value here.
    fn range(&self, value: TreeId) -> Option<ValueRange> {
        let range = self.ranges.at(self.body, self.block, |view| view.of(value))?;
        self.consult(value, &range);
        (self.body.trees.types.is_integer(self.ty(value)) && !range.is_empty()).then_some(range)
    }

    fn outcome(&self, op: BinaryOp, lhs: TreeId, rhs: TreeId) -> Option<bool> {
        let outcome = self.ranges.at(self.body, self.block, |view| view.outcome(op, lhs, rhs))?;
        self.range(lhs);
        self.range(rhs);
        Some(outcome)
    }

    /// The name that `value` is a conversion of.
    fn unconverted(&self, value: TreeId) -> Option<TreeId> {
        let trees = &*self.body.trees;
        let inner = trees.operand_of(Convert, self.body.defined_as(value)?)?;
        (trees.as_ssa(inner).is_some() && trees.types.is_integer(self.ty(value))).then_some(inner)
    }

    fn converted(&mut self, ty: Type, value: TreeId) -> TreeId {
        let is_useless = is_useless_conversion(self.body.trees, ty, self.ty(value));
        if is_useless { value } else { self.build().plain_unary(Convert, ty, value) }
    }

    fn with_constant(&mut self, op: BinaryOp, ty: Type, value: TreeId, constant: i128) -> TreeId {
        let own = if op.is_shift() { Type::INT } else { self.ty(value) };
        let constant = self.build().int_constant(own, constant);
        self.build().plain_binary(op, ty, value, constant)
    }

    fn unary(&self, tree: TreeId, op: UnaryOp) -> Option<TreeId> {
        self.body.trees.operand_of(op, tree)
    }

    /// The parts of `name op constant`.
    fn on_constant(&self, tree: TreeId) -> Option<(BinaryOp, TreeId, i128)> {
        let Kind::Binary(op, lhs, rhs) = self.body.trees.kind(tree) else { return None };
        self.body.trees.as_ssa(lhs)?;
        Some((op, lhs, self.body.trees.int(rhs)?.value()))
    }
}

/// For `i` in [0, 8], `i <= 7` is `i != 8`.
fn one_value_decides(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let (op, value, bound) = r.on_constant(tree).filter(|(op, ..)| matches!(op, Lt | Le | Gt | Ge))?;
    let range = r.range(value).filter(|range| !range.tells_nothing())?;
    let (low, high) = range.bounds()?;
    let span = ValueRange::between(range.format(), low, high);
    let only =
        |outcomes| comparing(outcomes, &ValueRange::exactly(span.format(), bound)).intersection(&span).constant();
    let if_true = only(outcomes_of(op)).map(|only| (Eq, only));
    let (op, only) = if_true.or_else(|| Some((Ne, only(ANY_OUTCOME & !outcomes_of(op))?)))?;
    Some(r.with_constant(op, r.ty(tree), value, only))
}

/// For `x` in [0, 99], `(char) x == 5` is `x == 5`.
fn compared_unconverted(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let (op, value, bound) = r.on_constant(tree).filter(|(op, ..)| op.is_comparison())?;
    let inner = r.unconverted(value)?;
    let range = r.range(inner).filter(|range| !range.tells_nothing())?;
    let is_same = range.fits(r.body.trees.format(r.ty(value))) && ValueRange::any(range.format()).contains(bound);
    is_same.then(|| r.with_constant(op, r.ty(tree), inner, bound))
}

/// For `b` in [0, 1], `b != 0` is `b` and `b == 0` is `b ^ 1`.
fn already_truth_value(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let Kind::Binary(op @ (Eq | Ne), lhs, rhs) = r.body.trees.kind(tree) else { return None };
    if !r.range(lhs)?.lies_within(0, 1) || !r.range(rhs)?.lies_within(0, 1) {
        return None;
    }
    let ty = r.ty(lhs);
    let differs = match r.body.trees.int(rhs) {
        Some(constant) if constant.is_zero() == (op == Ne) => lhs,
        Some(_) => r.with_constant(BitXor, ty, lhs, 1),
        None if op == Ne => r.build().plain_binary(BitXor, ty, lhs, rhs),
        None => return None,
    };
    Some(r.converted(r.ty(tree), differs))
}

/// For `x` in [0, 99], `x % 200` is `x`.
fn already_remainder(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let (dividend, divisor) = r.body.trees.operands_of(TruncMod, tree)?;
    let (least, _) = r.range(divisor)?.bounds()?;
    r.range(dividend)?.lies_within(1 - least, least - 1).then_some(dividend)
}

/// For `x` in [0, +INF], `x / 4` is `x >> 2` and `x % 4` is `x & 3`.
fn dividend_not_negative(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let (op, dividend, divisor) = r.on_constant(tree).filter(|(op, ..)| matches!(op, TruncDiv | TruncMod))?;
    if divisor <= 0 || divisor.count_ones() != 1 || !r.range(dividend)?.lies_within(0, i128::MAX) {
        return None;
    }
    let (op, operand) = if op == TruncDiv { (ShiftRight, divisor.ilog2().into()) } else { (BitAnd, divisor - 1) };
    Some(r.with_constant(op, r.ty(tree), dividend, operand))
}

/// `abs (x)` is `x` or `-x`.
fn sign_known(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let value = r.unary(tree, Abs)?;
    let range = r.range(value)?;
    let ty = r.ty(tree);
    if range.lies_within(i128::MIN, 0) {
        return Some(r.build().plain_unary(Negate, ty, value));
    }
    range.lies_within(0, i128::MAX).then_some(value)
}

/// Where `a <= b`, `MIN_EXPR <a, b>` is `a`.
fn order_known(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let Kind::Binary(op @ (Min | Max), a, b) = r.body.trees.kind(tree) else { return None };
    let first_is_less = r.outcome(Le, a, b).or_else(|| r.outcome(Lt, a, b))?;
    Some(if first_is_less == (op == Min) { a } else { b })
}

/// For `x` in [0, 99], `x & 127` is `x`.
fn mask_changes_nothing(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let Kind::Binary(op @ (BitAnd | BitOr), a, b) = r.body.trees.kind(tree) else { return None };
    let bits = |value| r.range(value).and_then(|range| Some(shared_bits(range.format(), range.bounds()?)));
    [(a, b), (b, a)].into_iter().find_map(|(fewer, more)| {
        let possible = bits(fewer).map(|bits| bits.ones | bits.unknown)?;
        (possible & !bits(more)?.ones).is_zero().then_some(if op == BitAnd { fewer } else { more })
    })
}

/// For `x` in [0, 99], `(long) (char) x` is `(long) x`.
fn conversion_keeps_value(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let middle = r.unary(tree, Convert).filter(|_| r.body.trees.types.is_integer(r.ty(tree)))?;
    let inner = r.unconverted(middle)?;
    let range = r.range(inner).filter(|range| !range.tells_nothing())?;
    range.fits(r.body.trees.format(r.ty(middle))).then(|| r.converted(r.ty(tree), inner))
}

/// The processor makes floating numbers only of signed integers with 32 or 64 bits.
fn floated_as_signed(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let value = r.unary(tree, Float).filter(|&value| r.body.trees.as_ssa(value).is_some())?;
    let range = r.range(value).filter(|range| !range.tells_nothing())?;
    let format = IntFormat { bits: range.format().bits.next_power_of_two().max(32), signed: true };
    if range.format() == format || !range.fits(format) {
        return None;
    }
    let signed = r.body.trees.types.of(TypeKind::Bits { signed: true, width: format.bits });
    let ty = r.ty(tree);
    let value = r.build().plain_unary(Convert, signed, value);
    Some(r.build().plain_unary(Float, ty, value))
}

/// For `i` in [0, 9], `(long) i + 1` is `(long) (i + 1)`.
fn added_before_widening(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let (_, wide, addend) = r.on_constant(tree).filter(|&(op, wide, _)| op == Plus && r.body.has_one_use(wide))?;
    let narrow = r.unconverted(wide)?;
    let range = r.global(narrow)?;
    let format = range.format();
    let (low, high) = range.bounds().filter(|_| format.signed && format.bits < r.body.trees.format(r.ty(wide)).bits)?;
    if ![addend, low + addend, high + addend].into_iter().all(|it| ValueRange::any(format).contains(it)) {
        return None;
    }
    let sum = r.with_constant(Plus, r.ty(narrow), narrow, addend);
    Some(r.converted(r.ty(tree), sum))
}

/// For `b` in [0, 9], `a * b + a` is `a * (b + 1)`.
fn factor_taken_out(r: &mut Rewriter, tree: TreeId) -> Option<TreeId> {
    let Kind::Binary(op @ (Plus | Minus), lhs, rhs) = r.body.trees.kind(tree) else { return None };
    let orders = [(lhs, rhs), (rhs, lhs)];
    let (shared, other) = orders.into_iter().take(if op == Plus { 2 } else { 1 }).find_map(|(product, shared)| {
        let (a, b) =
            r.body.trees.operands_of(Mult, r.body.defined_as(product).filter(|_| r.body.has_one_use(product))?)?;
        [(a, b), (b, a)].into_iter().find(|&(own, _)| r.body.trees.same(own, shared))
    })?;
    let range = r.global(other)?;
    let (step, end) = if op == Plus { (1, range.format().max()) } else { (-1, range.format().min()) };
    if range.contains(end.value()) {
        return None;
    }
    let lookup = if r.body.has_one_use(other) { Lookup::ALL_DEFINITIONS } else { Lookup::UNSHARED_DEFINITIONS };
    let sum = r.with_constant(Plus, r.ty(other), other, step);
    let sum = r.body.simplified(sum, lookup).unwrap_or(sum);
    let ty = r.ty(tree);
    Some(r.build().plain_binary(Mult, ty, shared, sum))
}
