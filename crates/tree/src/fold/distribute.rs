//! Moving an operation into the arms of a `?:`, or past a comma.

use super::shape::require;
use super::{Binary, Table, Unary};
use crate::{BinaryOp, Builder, Kind, TreeId, UnaryOp};

/// Which operand is the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    Left,
    Right,
}

pub(super) const UNARY: Table<Unary> = table![unary_past_comma: InExpressions, unary_into_arms: InExpressions];
pub(super) const BINARY: Table<Binary> = table![binary_past_comma: InExpressions, binary_into_arms: InExpressions];

/// `-(f (), x)` is `f (), -x`.
pub(super) fn unary_past_comma(f: &mut Builder, e: Unary) -> Option<TreeId> {
    let Kind::Compound(first, second) = f.kind(f.unary_operand(e)) else { return None };
    let second = f.convert(f.ty(e.operand), second);
    let value = f.unary(e.op, e.ty, second);
    Some(f.compound(first, value))
}

/// `(long) (c ? a : b)` is `c ? (long) a : (long) b`.
///
/// A conversion that merely moved into both arms is better left outside, unless it is a cheap one between integers.
fn unary_into_arms(f: &mut Builder, e: Unary) -> Option<TreeId> {
    let Kind::Cond(condition, then, otherwise) = f.kind(f.unary_operand(e)) else { return None };
    require(!f.types.is_void(f.ty(then)) && !f.types.is_void(f.ty(otherwise)))?;
    let [then, otherwise] = [then, otherwise].map(|arm| {
        let arm = f.convert(f.ty(e.operand), arm);
        f.unary(e.op, e.ty, arm)
    });
    let result = f.cond(e.ty, condition, then, otherwise);
    if let Kind::Cond(condition, then, otherwise) = f.kind(result)
        && e.op == UnaryOp::Convert
        && !f.types.is_void(e.ty)
        && let (Some(a), Some(b)) = (f.converted(then), f.converted(otherwise))
        && f.ty(a) == f.ty(b)
        && !(f.types.is_integer(e.ty) && f.is_integral(a) && f.format(e.ty).bits <= 64)
    {
        let ty = f.ty(a);
        let choice = f.node(Kind::Cond(condition, a, b), ty);
        return Some(f.plain_unary(e.op, e.ty, choice));
    }
    Some(result)
}

impl Builder<'_> {
    /// The operand of `e`, without the conversions that cannot affect the result.
    pub(super) fn unary_operand(&self, e: Unary) -> TreeId {
        match e.op {
            UnaryOp::Negate | UnaryOp::BitNot | UnaryOp::TruthNot => self.strip_nops(e.operand),
            _ => self.strip_sign_nops(e.operand),
        }
    }
}

/// `(f (), 2) + 3` is `f (), 5`.
pub(super) fn binary_past_comma(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let bare = f.stripped(e);
    let (first, lhs, rhs) = match (f.kind(bare.lhs), f.kind(bare.rhs)) {
        (Kind::Compound(first, second), _) => (first, f.convert(f.ty(e.lhs), second), e.rhs),
        (_, Kind::Compound(first, second)) => (first, e.lhs, f.convert(f.ty(e.rhs), second)),
        _ => return None,
    };
    let value = f.binary(e.op, e.ty, lhs, rhs);
    Some(f.compound(first, value))
}

/// `(c ? 1 : 2) * 4` is `c ? 4 : 8`. A comparison counts as `c ? 1 : 0`.
fn binary_into_arms(f: &mut Builder, e: Binary) -> Option<TreeId> {
    use BinaryOp::*;
    let divides_by_variable =
        matches!(e.op, TruncDiv | TruncMod | ExactDiv) && f.int(e.rhs).is_none_or(|n| n.is_zero());
    let may_trap = divides_by_variable || f.types.is_float(e.ty);
    require(!may_trap)?;
    let bare = f.stripped(e);
    into_arms(f, e, bare.lhs, bare.rhs, Side::Left).or_else(|| into_arms(f, e, bare.rhs, bare.lhs, Side::Right))
}

fn into_arms(f: &mut Builder, e: Binary, choice: TreeId, other: TreeId, side: Side) -> Option<TreeId> {
    let (condition, then, otherwise) = match f.kind(choice) {
        Kind::Cond(condition, then, otherwise) => (condition, then, otherwise),
        Kind::Binary(op, ..) if op.is_comparison() && f[other].constant => {
            (choice, f.number(f.ty(choice), 1), f.number(f.ty(choice), 0))
        }
        _ => return None,
    };
    // Anything but a constant is copied into both arms, which pays only if one of them then vanishes.
    let is_constant = f[other].constant;
    let is_risky = f[other].side_effects || matches!(f.kind(other), Kind::Cond(..));
    require(is_constant || !(is_risky || f[then].constant || f[otherwise].constant))?;
    let [then, otherwise] = [then, otherwise].map(|arm| {
        if side == Side::Left {
            let arm = f.convert(f.ty(e.lhs), arm);
            f.binary(e.op, e.ty, arm, e.rhs)
        } else {
            let arm = f.convert(f.ty(e.rhs), arm);
            f.binary(e.op, e.ty, e.lhs, arm)
        }
    });
    require(is_constant || f[then].constant || f[otherwise].constant)?;
    Some(f.cond(e.ty, condition, then, otherwise))
}
