//! `&&` and `||` when optimising: a branch costs more than a comparison, so GCC makes do with fewer.

use super::interval::{range_test, value_tested_twice};
use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::{self, *};
use crate::UnaryOp::*;
use crate::{Builder, DeclId, Kind, TreeId, Trees};

pub(super) const RULES: Table<Binary> = table![
    idle_condition: Optimising,
    condition_factored: Optimising,
    range_test: Optimising,
    value_tested_twice: Optimising,
    condition_already_decided: Optimising,
    same_operands_compared: Optimising,
    zero_tests_joined: Optimising,
    both_sides_evaluated: Optimising,
];

pub(super) fn is_and(op: BinaryOp) -> bool {
    matches!(op, AndIf | TruthAnd)
}

/// The form of `op` that evaluates both sides.
pub(super) fn strict(op: BinaryOp) -> BinaryOp {
    if is_and(op) { TruthAnd } else { TruthOr }
}

/// The form of `op` that may skip its right side.
fn lazy(op: BinaryOp) -> BinaryOp {
    if is_and(op) { AndIf } else { OrIf }
}

impl Trees {
    /// A constant, or a local variable that can live in a register as far as the source has been read.
    fn is_at_hand(&self, tree: TreeId) -> bool {
        let tree = self.strip_nops(tree);
        let is_in_register = |var: DeclId| !self[var].is_global() && !self[var].addressable && !self[tree].side_effects;
        self.is_literal(tree) || self.as_decl(tree).is_some_and(is_in_register)
    }

    /// Whether evaluating `condition` needlessly costs one instruction and does no harm. An ordering of floats may trap.
    pub(super) fn is_cheap_condition(&self, condition: TreeId) -> bool {
        match self.kind(condition) {
            Kind::Unary(Convert, operand) if self.is_floating(operand) => self.is_at_hand(condition),
            Kind::Unary(Convert | TruthNot, operand) => self.is_cheap_condition(operand),
            Kind::Binary(op, a, b) if op.is_comparison() => {
                self.is_at_hand(a) && self.is_at_hand(b) && !(self.is_floating(a) && traps_on_nan(op.outcomes()))
            }
            _ => self.is_at_hand(condition),
        }
    }

    fn as_connective(&self, tree: TreeId) -> Option<Binary> {
        self.as_binary(tree).filter(|it| it.op.is_logical() && it.op != TruthXor)
    }
}

/// The bit of [`BinaryOp::outcomes`] for a NaN.
const UNORDERED: u8 = 0b1000;

/// Whether the comparison with these outcomes raises an exception for a NaN, as `<` does and `==` does not.
fn traps_on_nan(outcomes: Option<u8>) -> bool {
    outcomes.is_some_and(|bits| bits & UNORDERED == 0) && outcomes != Eq.outcomes() && outcomes != Ordered.outcomes()
}

/// `f () || 0` is `f () != 0`. GCC leaves `f () && 1` alone.
fn idle_condition(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op == OrIf && f.is_int(e.rhs, 0))?;
    Some(f.convert(e.ty, e.lhs))
}

/// `(p && q) || (p && r)` is `p && (q || r)`.
fn condition_factored(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op != TruthXor)?;
    let left = f.as_connective(e.lhs)?;
    f.without_effects(left.rhs)?;
    let right = f.as_connective(e.rhs).filter(|right| right.op == left.op)?;
    let order_is_free = e.op == strict(e.op) && left.op == strict(left.op);
    let (common, a, b) = if f.same(left.lhs, right.lhs) {
        (left.lhs, left.rhs, right.rhs)
    } else if order_is_free && f.same(left.lhs, right.rhs) {
        (left.lhs, left.rhs, right.lhs)
    } else if order_is_free && f.same(left.rhs, right.lhs) {
        (left.rhs, left.lhs, right.rhs)
    } else {
        require(f.same(left.rhs, right.rhs) && (order_is_free || !f[right.lhs].side_effects))?;
        let rest = f.binary(e.op, e.ty, left.lhs, right.lhs);
        return Some(f.binary(left.op, e.ty, rest, left.rhs));
    };
    let rest = f.binary(e.op, e.ty, a, b);
    Some(f.binary(left.op, e.ty, common, rest))
}

/// `a < b || (a >= b && p)` is `a < b || p`.
fn condition_already_decided(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(matches!(e.op, AndIf | OrIf) && !f[e.lhs].side_effects && !f[e.rhs].side_effects)?;
    let inner = if e.op == AndIf { OrIf } else { AndIf };
    // Of what comes before the test, only the last part can go: an earlier one may guard those after it.
    if let Some((rest, _)) = f.operands_of(inner, e.lhs).filter(|&(_, last)| f.are_opposite(last, e.rhs)) {
        return Some(f.binary(e.op, e.ty, rest, e.rhs));
    }
    let rest = without_opposite(f, inner, e.rhs, e.lhs)?;
    Some(f.binary(e.op, e.ty, e.lhs, rest))
}

/// The `chain` of `op`s, less a part that is the opposite of `test`.
fn without_opposite(f: &mut Builder, op: BinaryOp, chain: TreeId, test: TreeId) -> Option<TreeId> {
    let mut later = Vec::new();
    let mut rest = chain;
    let kept = loop {
        let (first, last) = f.operands_of(op, rest)?;
        if f.are_opposite(last, test) {
            break first;
        } else if f.are_opposite(first, test) {
            break last;
        }
        later.push(last);
        rest = first;
    };
    Some(later.into_iter().rev().fold(kept, |kept, next| f.binary(op, f.ty(chain), kept, next)))
}

type Merge = fn(&mut Builder, Binary, Binary, Binary) -> Option<TreeId>;

/// Applies `merge` to the comparisons `q` and `r` of `(p && q) && r`, or else to those of `q && r`.
fn merge_neighbours(f: &mut Builder, e: Binary, merge: Merge) -> Option<TreeId> {
    require(e.op != TruthXor)?;
    let (earlier, neighbour) = f.operands_of(e.op, e.lhs).map_or((None, e.lhs), |(p, q)| (Some(p), q));
    f.without_effects(neighbour)?;
    let left = f.as_comparison(neighbour)?;
    let right = f.as_comparison(e.rhs).filter(|right| f.is_at_hand(right.lhs) && f.is_at_hand(right.rhs))?;
    let merged = merge(f, e, left, right)?;
    Some(earlier.map_or(merged, |earlier| f.binary(e.op, e.ty, earlier, merged)))
}

/// `a < b || a == b` is `a <= b`. With floats, a NaN must trap just where it did.
fn same_operands_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    merge_neighbours(f, e, |f, e, left, right| {
        let mut ways = right.both_ways().into_iter();
        let right = ways.find(|right| f.same(left.lhs, right.lhs) && f.same(left.rhs, right.rhs))?;
        let first = left.op.outcomes()?;
        let second = right.op.outcomes()?;
        let mut outcomes = if is_and(e.op) { first & second } else { first | second };
        if f.is_floating(left.lhs) {
            let is_lazy = e.op == lazy(e.op);
            let nan_gets_there = !is_lazy || (first & UNORDERED != 0) == is_and(e.op);
            let first_traps = traps_on_nan(Some(first));
            let second_traps = traps_on_nan(Some(second)) && nan_gets_there;
            require(first_traps || !second_traps || !is_lazy)?;
            require(traps_on_nan(Some(outcomes)) == (first_traps || second_traps))?;
        } else {
            // No integers are unordered, so that bit is free: `!=` and "always" have it.
            let less_and_greater = LtGt.outcomes()?;
            outcomes &= !UNORDERED;
            if outcomes & less_and_greater == less_and_greater {
                outcomes |= UNORDERED;
            }
        }
        Some(match BinaryOp::with_outcomes(outcomes) {
            Some(op) => f.binary(op, e.ty, left.lhs, left.rhs),
            None => f.number(e.ty, (outcomes != 0).into()),
        })
    })
}

/// `a != 0 || b != 0` is `(a | b) != 0`, and `a == 0 && b == 0` is `(a | b) == 0`.
fn zero_tests_joined(f: &mut Builder, e: Binary) -> Option<TreeId> {
    merge_neighbours(f, e, |f, e, left, right| {
        let op = if is_and(e.op) { Eq } else { Ne };
        let ty = f.ty(left.lhs);
        require([left, right].iter().all(|test| test.op == op && f.is_int(test.rhs, 0)))?;
        require(ty == f.ty(right.lhs) && f.types.is_integer(ty))?;
        let either = f.plain_binary(BitOr, ty, left.lhs, right.lhs);
        Some(f.plain_binary(op, e.ty, either, left.rhs))
    })
}

/// `a < b && c < d` makes both comparisons, and branches once. A longer chain is taken in pairs.
fn both_sides_evaluated(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op != TruthXor)?;
    let lazy = lazy(e.op);
    let strict = strict(e.op);
    let are_cheap = |f: &Builder, a, b| f.is_cheap_condition(a) && f.is_cheap_condition(b);
    if let Some((first, second)) = f.operands_of(lazy, e.lhs).filter(|&(_, second)| are_cheap(f, second, e.rhs)) {
        let pair = f.binary(strict, e.ty, second, e.rhs);
        return Some(f.binary(lazy, e.ty, first, pair));
    }
    if let Some((second, third)) = f.operands_of(lazy, e.rhs).filter(|&(second, _)| are_cheap(f, e.lhs, second)) {
        let pair = f.binary(strict, e.ty, e.lhs, second);
        return Some(f.binary(lazy, e.ty, pair, third));
    }
    (e.op == lazy && are_cheap(f, e.lhs, e.rhs)).then(|| f.binary(strict, e.ty, e.lhs, e.rhs))
}
