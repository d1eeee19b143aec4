//! `!`, `&&`, `||`, and other operators applied to truth values.

use ctypes::Type;

use super::shape::require;
use super::{Binary, Table, Unary};
use crate::BinaryOp::*;
use crate::UnaryOp::*;
use crate::{Builder, Kind, TreeId};

pub(super) const NOT: Table<Unary> = table![negation_pushed_in];
pub(super) const CONNECTIVES: Table<Binary> = table![constant_condition, opposite_conditions, bound_implies_strict];
pub(super) const ON_TRUTHS: Table<Binary> = table![
    comparisons_merged,
    signs_compared,
    zero_tests_merged,
    bounds_merged,
    operator_on_truths: InExpressions,
];

/// `!(a < b)` is `a >= b`, and `!(p && q)` is `!p || !q`.
fn negation_pushed_in(f: &mut Builder, e: Unary) -> Option<TreeId> {
    let inverted = f.try_invert(f.strip_nops(e.operand))?;
    Some(f.convert(e.ty, inverted))
}

impl Builder<'_> {
    /// `!condition` without a `!` on top, if there is such a form.
    pub(super) fn try_invert(&mut self, condition: TreeId) -> Option<TreeId> {
        let kind = match self.kind(condition) {
            Kind::Int { value, .. } => return Some(self.number(self.ty(condition), self[value].is_zero().into())),
            Kind::Binary(op, a, b) if op.is_comparison() => Kind::Binary(op.inverted(self.is_floating(a))?, a, b),
            Kind::Binary(AndIf | OrIf, ..) => return Some(self.invert_chain(condition)),
            Kind::Binary(TruthAnd, a, b) => Kind::Binary(TruthOr, self.invert(a), self.invert(b)),
            Kind::Binary(TruthOr, a, b) => Kind::Binary(TruthAnd, self.invert(a), self.invert(b)),
            Kind::Binary(TruthXor, a, b) => match self.operand_of(TruthNot, b) {
                Some(b) => Kind::Binary(TruthXor, a, b),
                None => Kind::Binary(TruthXor, self.invert(a), b),
            },
            Kind::Binary(BitAnd, _, one) if self.is_int(one, 1) => {
                Kind::Binary(Eq, condition, self.number(self.ty(condition), 0))
            }
            Kind::Unary(TruthNot, inner) => return Some(inner),
            Kind::Unary(NonLvalue, inner) => return Some(self.invert(inner)),
            Kind::Unary(Convert, _) if self.types.is_bool(self.ty(condition)) => return None,
            Kind::Unary(op @ (Convert | Float), inner) => Kind::Unary(op, self.invert(inner)),
            Kind::Cond(test, a, b) => Kind::Cond(test, self.invert(a), self.invert(b)),
            Kind::Compound(first, second) => Kind::Compound(first, self.invert(second)),
            _ => return None,
        };
        Some(self.with_kind(condition, kind))
    }

    /// De Morgan's law down the left side of `a && b || c`, in a loop, as such a chain may be long.
    fn invert_chain(&mut self, mut leftmost: TreeId) -> TreeId {
        let mut links = Vec::new();
        while let Kind::Binary(op @ (AndIf | OrIf), rest, last) = self.kind(leftmost) {
            links.push((leftmost, if op == AndIf { OrIf } else { AndIf }, last));
            leftmost = rest;
        }
        let first = self.invert(leftmost);
        links.into_iter().rev().fold(first, |rest, (link, op, last)| {
            let last = self.invert(last);
            self.with_kind(link, Kind::Binary(op, rest, last))
        })
    }
}

/// `1 && p` is `p`, `0 && p` is `0`, and `p && 0` is `0` once `p` has had its effects.
fn constant_condition(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let bare = f.stripped(e);
    let truth = |f: &Builder, tree| f.int(tree).map(|int| !int.is_zero());
    if e.op == TruthXor {
        let value = if truth(f, bare.rhs)? { f.invert(bare.lhs) } else { bare.lhs };
        return Some(f.value_of(e.ty, value));
    }
    let deciding = matches!(e.op, OrIf | TruthOr);
    let is_lazy = matches!(e.op, AndIf | OrIf);
    match (truth(f, bare.lhs), truth(f, bare.rhs)) {
        (Some(left), _) if left == deciding && is_lazy => Some(f.number(e.ty, deciding.into())),
        (Some(known), _) | (_, Some(known)) if known == deciding => Some(f.always(e, deciding.into())),
        (Some(_), _) => Some(f.value_of(e.ty, bare.rhs)),
        (_, Some(_)) if !is_lazy || !f[bare.lhs].side_effects => Some(f.value_of(e.ty, bare.lhs)),
        _ => None,
    }
}

/// `p && !p` is `0`, `p || !p` is `1`, and `p ^ p` is `0`.
fn opposite_conditions(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let bare = f.stripped(e);
    if e.op == TruthXor && f.same(bare.lhs, bare.rhs) {
        return Some(f.always(e, 0));
    }
    let is_not = |a, b| f.operand_of(TruthNot, a).is_some_and(|a| f.same(a, b));
    require(is_not(bare.lhs, bare.rhs) || is_not(bare.rhs, bare.lhs))?;
    Some(f.always(e, matches!(e.op, OrIf | TruthOr | TruthXor).into()))
}

/// In `a < n && a + 1 > b`, the addition cannot wrap, so the second test is `a >= b`.
fn bound_implies_strict(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(matches!(e.op, AndIf | TruthAnd) && !f[e.lhs].side_effects && !f[e.rhs].side_effects)?;
    let less = |tree| f.as_comparison(tree)?.both_ways().into_iter().find(|comparison| comparison.op == Lt);
    let bound = less(e.lhs)?;
    let test = less(e.rhs)?;
    let (a, one) = f.with_int(Plus, test.rhs)?;
    require(one.value() == 1 && f.same(a, bound.lhs))?;
    let test = f.binary(Ge, test.ty, a, test.lhs);
    Some(f.binary(e.op, e.ty, e.lhs, test))
}

/// `(a < b) | (a == b)` is `a <= b`, for integers.
fn comparisons_merged(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let left = f.as_comparison(e.lhs).filter(|left| f.is_integral(left.lhs))?;
    let mut ways = f.as_comparison(e.rhs)?.both_ways().into_iter();
    let right = ways.find(|right| f.same(left.lhs, right.lhs) && f.same(left.rhs, right.rhs))?;
    // One bit each for less, equal and greater.
    let a = left.op.outcomes()?;
    let b = right.op.outcomes()?;
    let outcomes = match e.op {
        BitAnd => a & b,
        BitOr => a | b,
        BitXor | Ne => a ^ b,
        Eq => !(a ^ b),
        _ => return None,
    };
    let op = [Lt, Le, Eq, Ne, Ge, Gt].into_iter().find(|op| op.outcomes().is_some_and(|own| own & 7 == outcomes & 7));
    Some(match op {
        Some(op) => f.binary(op, e.ty, left.lhs, left.rhs),
        None => f.always(e, (outcomes & 1).into()),
    })
}

/// The two comparisons that are the operands of `e`, if both compare an integer of one type with 0.
fn tests_against_zero(f: &Builder, e: Binary) -> Option<(Binary, Binary)> {
    let test = |tree| f.as_comparison(tree).filter(|test| f.is_integral(test.lhs) && f.is_int(test.rhs, 0));
    test(e.lhs).zip(test(e.rhs)).filter(|(a, b)| f.types_match(a.lhs, b.lhs))
}

/// `(a < 0) != (b < 0)` is `(a ^ b) < 0`.
fn signs_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (a, b) = tests_against_zero(f, e).filter(|_| matches!(e.op, Eq | Ne | BitXor))?;
    require(matches!(a.op, Lt | Ge) && matches!(b.op, Lt | Ge))?;
    let asks_if_different = (a.op == b.op) != (e.op == Eq);
    let difference = f.binary(BitXor, f.ty(a.lhs), a.lhs, b.lhs);
    Some(f.against_zero(if asks_if_different { Lt } else { Ge }, e.ty, difference))
}

/// `(a == 0) & (b == 0)` is `(a | b) == 0`, and `(a != 0) | (b != 0)` is `(a | b) != 0`.
fn zero_tests_merged(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (a, b) = tests_against_zero(f, e)?;
    require(matches!((a.op, e.op, b.op), (Eq, BitAnd, Eq) | (Ne, BitOr, Ne)))?;
    let both = f.binary_in(BitOr, f.ty(a.lhs), a.lhs, b.lhs);
    Some(f.against_zero(a.op, e.ty, both))
}

/// `(a < b) & (c < d)` is an `&&` that evaluates both sides, and `(a < b) != (c < d)` is an exclusive or.
fn operator_on_truths(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let op = match e.op {
        BitAnd => TruthAnd,
        BitOr => TruthOr,
        Eq | Ne => TruthXor,
        _ => return None,
    };
    let bare = f.stripped(e);
    let is_low_bit = |tree| f.with_int(BitAnd, tree).is_some_and(|(_, mask)| mask.value() == 1);
    let pairs = |a, b| f.is_truth_value(a) && (f.is_truth_value(b) || is_low_bit(b));
    require(pairs(bare.lhs, bare.rhs) || pairs(bare.rhs, bare.lhs))?;
    let result = f.binary_in(op, Type::BOOL, bare.lhs, bare.rhs);
    let result = if e.op == Eq { f.invert(result) } else { result };
    Some(f.convert(e.ty, result))
}

/// `(a < c) & (b < c)` is `MAX (a, b) < c`, and `(a < c) | (b < c)` is `MIN (a, b) < c`.
fn bounds_merged(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(matches!(e.op, BitAnd | BitOr))?;
    let both_ways = |tree| {
        let test = f.as_binary(tree).filter(|test| matches!(test.op, Lt | Le | Gt | Ge))?;
        Some([test, Binary { op: test.op.mirrored(), lhs: test.rhs, rhs: test.lhs, ..test }])
    };
    let seconds = both_ways(e.rhs)?;
    let (first, second) = both_ways(e.lhs)?.into_iter().find_map(|first| {
        let second = seconds.into_iter().find(|second| second.op == first.op && f.same(second.rhs, first.rhs))?;
        (!f.is_literal(first.rhs)).then_some((first, second))
    })?;
    let ty = f.ty(first.lhs);
    require(f.types.is_integer(ty) && f.format(ty) == f.format(f.ty(second.lhs)))?;
    let extreme = if matches!(first.op, Lt | Le) == (e.op == BitAnd) { Max } else { Min };
    let extreme = f.binary(extreme, ty, first.lhs, second.lhs);
    Some(f.plain_binary(first.op, e.ty, extreme, first.rhs))
}
