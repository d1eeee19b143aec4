//! `?:`, and the `MIN`, `MAX` and `ABS` that it often spells.

use super::shape::require;
use super::{Binary, Choice, Table};
use crate::BinaryOp::{self, *};
use crate::UnaryOp::*;
use crate::{Builder, Kind, TreeId};

pub(super) const RULES: Table<Choice> = table![
    constant_choice,
    equal_arms,
    negated_condition,
    repeated_condition,
    choice_as_extreme_of_constant,
    choice_as_absolute,
    choice_as_extreme,
    choice_of_extremes,
    known_in_arm,
    simpler_arm_last,
    choice_as_bit,
    choice_as_truth,
    choice_as_connective,
];

/// `1 ? a : b` is `a`, unless a `goto` could still reach a label in `b`.
fn constant_choice(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let is_false = f.int(f.strip_nops(e.condition))?.is_zero();
    let (taken, dropped) = if is_false { (e.otherwise, e.then) } else { (e.then, e.otherwise) };
    require(!f[dropped].side_effects || !f.contains(dropped, |kind| matches!(kind, Kind::Label(_))))?;
    Some(taken)
}

/// `c ? a : a` is `a`.
fn equal_arms(f: &mut Builder, e: Choice) -> Option<TreeId> {
    f.same(e.then, e.otherwise).then(|| f.dropping(&[e.condition], e.then))
}

/// `!b ? x : y` is `b ? y : x`, for a `bool`.
fn negated_condition(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let compared = f.with_int(Eq, e.condition).filter(|(_, zero)| zero.is_zero()).map(|(x, _)| x);
    let condition = f.operand_of(TruthNot, e.condition).or(compared).filter(|&x| f.types.is_bool(f.ty(x)))?;
    Some(f.node(Kind::Cond(condition, e.otherwise, e.then), e.ty))
}

/// `c ? (c ? a : b) : d` is `c ? a : d`.
fn repeated_condition(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let decided = |arm, holds: bool| match f.kind(arm) {
        Kind::Cond(inner, a, b) if f.same(inner, e.condition) => {
            if holds {
                a
            } else {
                b
            }
        }
        Kind::Cond(inner, a, b) if f.are_opposite(inner, e.condition) => {
            if holds {
                b
            } else {
                a
            }
        }
        _ => arm,
    };
    let (then, otherwise) = (decided(e.then, true), decided(e.otherwise, false));
    require((then, otherwise) != (e.then, e.otherwise) && !f[e.then].side_effects && !f[e.otherwise].side_effects)?;
    Some(f.cond(e.ty, e.condition, then, otherwise))
}

/// The comparison of `e` and the other arm, turned round if need be so that the arm it selects is its left operand.
fn selecting_own_operand(f: &Builder, e: Choice) -> Option<(Binary, TreeId, TreeId)> {
    let test = f.as_comparison(f.strip_nops(e.condition))?;
    if is_operand(f, test.lhs, e.then) {
        return Some((test, e.then, e.otherwise));
    }
    let op = test.op.inverted(f.is_floating(test.lhs))?;
    is_operand(f, test.lhs, e.otherwise).then_some((Binary { op, ..test }, e.otherwise, e.then))
}

/// Whether `arm` is the compared `operand`, perhaps converted.
fn is_operand(f: &Builder, operand: TreeId, arm: TreeId) -> bool {
    let is_extension = || f.converted(arm).is_some_and(|inner| f.bits(inner) <= f.bits(arm) && f.same(operand, inner));
    f.is_integral(operand) == f.is_integral(arm) && (f.same(f.strip_nops(operand), f.strip_nops(arm)) || is_extension())
}

pub(super) fn extreme(op: BinaryOp) -> Option<BinaryOp> {
    match op {
        Lt | Le => Some(Min),
        Gt | Ge => Some(Max),
        _ => None,
    }
}

/// `x <= 9 ? x : 10` is `MIN_EXPR <x, 10>`: the comparison has already moved its bound by one.
fn choice_as_extreme_of_constant(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let (test, kept, other) = selecting_own_operand(f, e)?;
    require(f.bits(kept) != f.bits(test.lhs) || f.types_match(kept, test.lhs))?;
    let bound = f.int(test.rhs)?;
    let limit = f.int(other)?;
    let slack = if matches!(test.op, Le | Ge) == matches!(test.op, Lt | Le) { 1 } else { -1 };
    require(
        f.is_integral(test.lhs) && limit.fits(bound.format()) && limit.value() == bound.value().checked_add(slack)?,
    )?;
    Some(f.binary_then_convert(extreme(test.op)?, e.ty, test.lhs, other))
}

/// `x < 0 ? -x : x` is `ABS_EXPR <x>`. Not for floats, where it keeps the sign of `-0.0`.
fn choice_as_absolute(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let (test, kept, other) = selecting_own_operand(f, e)?;
    require(f.is_int(test.rhs, 0) && f.is_integral(test.lhs))?;
    let kept = f.strip_nops(kept);
    let other = f.strip_nops(other);
    let is_mirrored = f.operands_of(Minus, kept).zip(f.operands_of(Minus, other));
    let is_negation = f.operand_of(Negate, other).is_some_and(|x| f.same(f.strip_nops(x), kept))
        || is_mirrored.is_some_and(|((a, b), (c, d))| f.same(a, d) && f.same(b, c));
    require(is_negation)?;
    let result = match test.op {
        Eq => other,
        Ne => kept,
        Gt | Ge if f.is_signed(kept) => f.unary(Abs, f.ty(kept), kept),
        Lt | Le if f.is_signed(kept) => {
            let unsigned = f.unsigned_type_of(kept);
            let magnitude = f.unary(Absu, unsigned, kept);
            f.unary(Negate, unsigned, magnitude)
        }
        _ => return None,
    };
    Some(f.convert(e.ty, result))
}

/// `a > b ? a : b` is `MAX_EXPR <b, a>`, and `a == b ? a : b` is `b`. Not for floats, where a NaN tells them apart.
fn choice_as_extreme(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let (test, kept, other) = selecting_own_operand(f, e)?;
    require(!f.is_floating(test.lhs) && is_operand(f, test.rhs, other))?;
    let result = match test.op {
        Eq => other,
        Ne => kept,
        Le | Ge => f.binary_in(extreme(test.op)?, f.ty(test.lhs), test.lhs, test.rhs),
        _ => f.binary_in(extreme(test.op)?, f.ty(test.lhs), test.rhs, test.lhs),
    };
    Some(f.convert(e.ty, result))
}

/// `x < 0 ? 0 : MIN (x, 255)` is `MAX (MIN (x, 255), 0)`, and `a > b ? MAX (a, c) : MAX (b, c)` is the greatest of three.
fn choice_of_extremes(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let test = f.as_comparison(e.condition).filter(|test| f.is_integral(test.lhs))?;
    let chosen = extreme(test.op)?;
    let extreme_of = |f: &Builder, arm, operand| {
        let inner = f.as_binary(arm).filter(|inner| matches!(inner.op, Min | Max))?;
        inner.orders().find(|&(x, _)| f.same(x, operand)).map(|(_, other)| (inner.op, other))
    };
    if let (Some((op, c)), Some((other, d))) = (extreme_of(f, e.then, test.lhs), extreme_of(f, e.otherwise, test.rhs)) {
        require(op == other && f.same(c, d))?;
        let first = f.binary(chosen, e.ty, test.lhs, test.rhs);
        return Some(f.binary(op, e.ty, first, c));
    }
    let (clamp, outer, rest) = match f.int(e.then) {
        Some(_) => (e.then, if chosen == Min { Max } else { Min }, e.otherwise),
        None => (e.otherwise, chosen, e.then),
    };
    let limit = f.int(clamp)?;
    let bound = f.int(test.rhs)?;
    let (inner, other_limit) = extreme_of(f, rest, test.lhs)?;
    let is_ordered = f.int(other_limit)?.compare(limit).is_gt() == (outer == Max);
    // The comparison may have moved its bound by one, and either choice is right where the two values meet.
    let below = if matches!(test.op, Le | Gt) { bound.value() } else { bound.value().checked_sub(1)? };
    require(inner != outer && is_ordered && matches!(limit.value().checked_sub(below)?, 0 | 1))?;
    Some(f.binary(outer, e.ty, rest, clamp))
}

/// `x == 3 ? x : y` is `x == 3 ? 3 : y`.
fn known_in_arm(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let test = f
        .as_comparison(e.condition)
        .filter(|test| test.op == Eq && f.is_integral(test.lhs) && f.int(e.then).is_none())?;
    let value = f.int(test.rhs).filter(|_| f.same(test.lhs, e.then))?;
    let then = f.constant(e.ty, value);
    Some(f.cond(e.ty, e.condition, then, e.otherwise))
}

/// `c != 0 ? 1 : x` is `c == 0 ? x : 1`: arms are ordered like the operands of `+`.
fn simpler_arm_last(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let condition = f.strip_nops(e.condition);
    require(f.is_truth_value(condition) && f.belongs_after(e.then, e.otherwise))?;
    let inverted = f.try_invert(condition)?;
    Some(f.cond(e.ty, inverted, e.otherwise, e.then))
}

/// `a < b ? 1 : 0` is `a < b`, and `a < b ? 0 : 1` is `a >= b`.
fn choice_as_truth(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let condition = f.strip_nops(e.condition);
    if f.is_int(e.then, 1) && f.is_int(e.otherwise, 0) {
        return (e.ty == f.ty(condition)).then_some(condition);
    }
    require(f.is_int(e.then, 0) && f.is_int(e.otherwise, 1) && f.is_truth_value(condition))?;
    let inverted = f.invert(condition);
    Some(f.convert(e.ty, inverted))
}

/// `(x & 4) != 0 ? 8 : 0` is `x << 1 & 8`, and `x < 0 ? 2 : 0` is `x >> 30 & 2`.
fn choice_as_bit(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let test = f.as_comparison(e.condition).filter(|test| f.is_int(test.rhs, 0) && f.is_int(e.otherwise, 0))?;
    let to = f.int(e.then).filter(|_| f.types.is_integer(e.ty))?.exact_log2()?;
    require(to > 0 && test.op == Lt || !f[e.condition].side_effects)?;
    let (x, from) = match test.op {
        Ne => f.with_int(BitAnd, test.lhs).and_then(|(x, mask)| Some((x, mask.exact_log2()?)))?,
        Lt if f.is_signed(test.lhs) => (test.lhs, u32::from(f.bits(test.lhs)) - 1),
        _ => return None,
    };
    let distance = f.int_constant(ctypes::Type::INT, from.abs_diff(to).into());
    let moved = if to > from {
        let x = f.convert(e.ty, x);
        f.binary(ShiftLeft, e.ty, x, distance)
    } else {
        f.binary_then_convert(ShiftRight, e.ty, x, distance)
    };
    Some(f.binary(BitAnd, e.ty, moved, e.then))
}

/// `p ? q : 0` is `p && q`, and `p ? 1 : q` is `p || q`, where both are truth values.
fn choice_as_connective(f: &mut Builder, e: Choice) -> Option<TreeId> {
    let condition = f.strip_nops(e.condition);
    require(f.is_truth_value(condition))?;
    let (then, otherwise) = (f.strip_nops(e.then), f.strip_nops(e.otherwise));
    let (constant, other, constant_is_first) = match (f.int(then), f.int(otherwise)) {
        (None, Some(constant)) => (constant, then, false),
        (Some(constant), None) => (constant, otherwise, true),
        _ => return None,
    };
    require(f.is_truth_value(other) && matches!(constant.value(), 0 | 1))?;
    let condition = if constant.is_zero() == constant_is_first { f.try_invert(condition)? } else { condition };
    Some(f.binary_in(if constant.is_zero() { AndIf } else { OrIf }, e.ty, condition, other))
}
