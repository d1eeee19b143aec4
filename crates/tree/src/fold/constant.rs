//! Operations on constants, and the order of operands.

use std::cmp::Ordering;

use ctypes::{Int, Real};

use super::shape::require;
use super::{Binary, Table, Unary};
use crate::{BinaryOp, Builder, Kind, TreeId, Trees, UnaryOp};

pub(super) const UNARY: Table<Unary> = table![constant_conversion, constant_operand];
pub(super) const BINARY: Table<Binary> = table![constant_comparison, constant_operands, canonical_order];

/// `(char) 300` is `44`. A floating value that does not fit an integer type is left to fault at run time.
fn constant_conversion(f: &mut Builder, e: Unary) -> Option<TreeId> {
    require(matches!(e.op, UnaryOp::Convert | UnaryOp::FixTrunc | UnaryOp::Float))?;
    match (f.kind(e.operand), f.types.real_format(e.ty)) {
        (Kind::Int { value, .. }, Some(format)) => Some(f.real_constant(e.ty, Real::from_int(format, f[value]))),
        (Kind::Int { value, overflow }, None) => {
            f.types.int_format(e.ty)?;
            Some(f.overflowed_constant(e.ty, f[value].value(), overflow))
        }
        (Kind::Real(value), Some(_)) => Some(f.real_constant(e.ty, f[value])),
        (Kind::Real(value), None) => {
            let (int, in_range) = f[value].to_int(f.types.int_format(e.ty)?);
            in_range.then(|| f.constant(e.ty, int))
        }
        _ => None,
    }
}

/// `-(3)` is `-3`.
fn constant_operand(f: &mut Builder, e: Unary) -> Option<TreeId> {
    if let Some(real) = f.real(e.operand) {
        return match e.op {
            UnaryOp::Negate => Some(f.real_constant(e.ty, -real)),
            UnaryOp::Abs => Some(f.real_constant(e.ty, real.abs())),
            _ => None,
        };
    }
    let int = f.int(e.operand)?;
    let is_lowest = int.is_negative() && int == int.format().min();
    let (value, overflow) = match e.op {
        UnaryOp::Negate => (-int, is_lowest),
        UnaryOp::Abs | UnaryOp::Absu if int.is_negative() => (-int, is_lowest && e.op == UnaryOp::Abs),
        UnaryOp::Abs | UnaryOp::Absu => (int, false),
        UnaryOp::BitNot => (!int, false),
        UnaryOp::TruthNot => return Some(f.number(e.ty, int.is_zero().into())),
        _ => return None,
    };
    let overflow = overflow || f.has_overflowed(e.operand);
    Some(f.overflowed_constant(e.ty, value.value(), overflow))
}

/// `2 < 3` is `1`. Ordering a NaN raises an exception, so that is left to run time.
fn constant_comparison(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let outcomes = e.op.outcomes().filter(|_| f.is_literal(e.rhs))?;
    let order = match (f.int(e.lhs), f.int(e.rhs)) {
        (Some(a), Some(b)) => Some(a.compare(b)),
        _ => f.real(e.lhs)?.compare(f.real(e.rhs)?),
    };
    let outcome = match order {
        Some(Ordering::Less) => 1,
        Some(Ordering::Equal) => 2,
        Some(Ordering::Greater) => 4,
        None if matches!(e.op, BinaryOp::Lt | BinaryOp::Le | BinaryOp::Gt | BinaryOp::Ge) => return None,
        None => 8,
    };
    Some(f.number(e.ty, (outcomes & outcome != 0).into()))
}

/// `2 * 3` is `6`. A division by zero, or floating arithmetic that overflows, is left to run time.
fn constant_operands(f: &mut Builder, e: Binary) -> Option<TreeId> {
    if let (Some(a), Some(b)) = (f.real(e.lhs), f.real(e.rhs)) {
        let (value, is_clean) = match e.op {
            BinaryOp::Plus => a.plus(b),
            BinaryOp::Minus => a.minus(b),
            BinaryOp::Mult => a.times(b),
            BinaryOp::RealDiv => a.divided_by(b),
            _ => return None,
        };
        return (is_clean && !(e.op == BinaryOp::RealDiv && b.is_zero())).then(|| f.real_constant(e.ty, value));
    }
    let (a, b) = (f.int(e.lhs)?, f.int(e.rhs)?);
    let (value, overflow) = int_operation(e.op, a, b)?;
    let overflow = overflow && a.format().signed || f.has_overflowed(e.lhs) || f.has_overflowed(e.rhs);
    Some(f.overflowed_constant(e.ty, value.value(), overflow))
}

/// The result of `a op b` in the format of `a`, and whether it overflowed.
pub fn int_operation(op: BinaryOp, a: Int, b: Int) -> Option<(Int, bool)> {
    use BinaryOp::*;
    if op.is_shift() {
        require(!b.is_negative())?;
        let (count, width) = (b.to_u64().map_or(128, |count| count.min(128) as u32), u32::from(a.format().bits));
        let unsigned = ctypes::IntFormat { signed: false, ..a.format() };
        let rotated = |left| a.shift_left(left) | a.convert(unsigned).shift_right(width - left).convert(a.format());
        let value = match op {
            ShiftLeft => a.shift_left(count),
            ShiftRight => a.shift_right(count),
            RotateLeft => rotated(count % width),
            _ => rotated(width - count % width),
        };
        return Some((value, false));
    }
    let b = b.convert(a.format());
    let truth = |value: bool| Some((a.format().wrap(value.into()), false));
    match op {
        Plus | PointerPlus => Some(a.overflowing_add(b)),
        Minus | PointerDiff => Some(a.overflowing_sub(b)),
        Mult => Some(a.overflowing_mul(b)),
        TruncDiv | ExactDiv => a.overflowing_div(b),
        TruncMod => Some((a.remainder(b)?, a.overflowing_div(b)?.1)),
        Min => Some((if a.compare(b).is_le() { a } else { b }, false)),
        Max => Some((if a.compare(b).is_ge() { a } else { b }, false)),
        BitAnd => Some((a & b, false)),
        BitOr => Some((a | b, false)),
        BitXor => Some((a ^ b, false)),
        AndIf | TruthAnd => truth(!a.is_zero() && !b.is_zero()),
        OrIf | TruthOr => truth(!a.is_zero() || !b.is_zero()),
        TruthXor => truth(a.is_zero() != b.is_zero()),
        _ => None,
    }
}

impl Trees {
    /// Whether `first` belongs after `second`. From the right: literals, other constants, SSA names, variables.
    pub fn belongs_after(&self, first: TreeId, second: TreeId) -> bool {
        let rank = |tree| {
            let bare = self.strip_nops(tree);
            match self.kind(bare) {
                _ if self.is_literal(bare) => 4,
                _ if self[bare].constant => 3,
                Kind::Ssa(_) => 2,
                Kind::Decl(_) => 1,
                _ => 0,
            }
        };
        rank(first) > rank(second)
    }
}

/// `2 * x` is `x * 2`, and `n > f ()` is `f () < n`.
pub(super) fn canonical_order(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require((e.op.is_commutative() || e.op.is_comparison()) && f.belongs_after(e.lhs, e.rhs))?;
    Some(f.binary(e.op.mirrored(), e.ty, e.rhs, e.lhs))
}
