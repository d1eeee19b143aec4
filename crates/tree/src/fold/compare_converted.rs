//! Comparisons of converted values, which can often be made before the conversion.

use ctypes::Real;

use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::*;
use crate::{Builder, TreeId, UnaryOp};

pub(super) const RULES: Table<Binary> = table![
    compared_before_conversion: Unshared,
    compared_before_extension: Unshared,
    compared_as_narrow_floats,
    compared_as_integers,
];

/// `(unsigned) i == 5` is `i == 5`: equality does not care about sign.
fn compared_before_conversion(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let a = f.converted(e.lhs).filter(|&a| f.is_integral(a) && f.is_integral(e.lhs) && f.bits(a) == f.bits(e.lhs))?;
    require(e.op.is_equality() || f.is_signed(a) == f.is_signed(e.lhs))?;
    let b = f.converted(e.rhs).filter(|&b| f.is_integral(b));
    require(f.int(e.rhs).is_some() || b.is_some())?;
    let b = f.convert(f.ty(a), e.rhs);
    Some(f.binary(e.op, e.ty, a, b))
}

/// `(int) c < 5` is `c < 5`, and `(int) c < 500` is `1`.
fn compared_before_extension(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let a = f.converted(e.lhs).filter(|&a| f.is_integral(a) && f.is_integral(e.lhs) && f.bits(a) < f.bits(e.lhs))?;
    let keeps_order = e.op.is_equality() || f.is_signed(e.lhs) || !f.is_signed(a);
    require(keeps_order)?;
    let narrow = f.format(f.ty(a));
    if let Some(c) = f.int(e.rhs) {
        if c.fits(narrow) {
            return Some(f.binary_int(e.op, e.ty, a, c));
        }
        require(f.is_signed(e.lhs) || !f.is_signed(a))?;
        let is_above = c.compare(narrow.max()).is_gt();
        return Some(f.always(e, (e.op == Ne || !e.op.is_equality() && matches!(e.op, Lt | Le) == is_above).into()));
    }
    let b = f
        .converted(e.rhs)
        .filter(|&b| f.is_integral(b) && f.is_signed(b) == narrow.signed && f.bits(b) <= narrow.bits)?;
    let b = f.convert(f.ty(a), b);
    Some(f.binary(e.op, e.ty, a, b))
}

/// `(double) f > 0.5` is `f > 0.5f`.
fn compared_as_narrow_floats(f: &mut Builder, e: Binary) -> Option<TreeId> {
    f.converted(e.lhs).filter(|&a| f.is_floating(a))?;
    let a = f.strip_float_extensions(e.lhs);
    let b = f.strip_float_extensions(e.rhs);
    let wider = if f.float_rank(b) >= f.float_rank(a) { b } else { a };
    require(f.float_rank(wider) < f.float_rank(e.lhs))?;
    let ty = f.ty(wider);
    let (a, b) = (f.convert(ty, a), f.convert(ty, b));
    Some(f.binary(e.op, e.ty, a, b))
}

/// `(double) i > 2.5` is `i > 2`, where the floating type holds every value of the integer's.
fn compared_as_integers(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(matches!(e.op, Lt | Le | Gt | Ge | Eq | Ne))?;
    let exact_integer = |f: &Builder, tree| {
        let precision = f.float_rank(tree)?.precision();
        f.operand_of(UnaryOp::Float, tree).filter(|&x| f.bits(x) - u8::from(f.is_signed(x)) <= precision)
    };
    let a = exact_integer(f, e.lhs)?;
    if let Some(b) = exact_integer(f, e.rhs) {
        let holds = |wide, narrow| {
            f.format(f.ty(narrow)).min().fits(f.format(f.ty(wide)))
                && f.format(f.ty(narrow)).max().fits(f.format(f.ty(wide)))
        };
        let ty = f.ty([(a, b), (b, a)].into_iter().find(|&(wide, narrow)| holds(wide, narrow))?.0);
        let (a, b) = (f.convert(ty, a), f.convert(ty, b));
        return Some(f.binary(e.op, e.ty, a, b));
    }
    let bound = f.real(e.rhs).filter(|bound| !bound.is_nan())?;
    let (truncated, _) = bound.to_int(f.format(f.ty(a)));
    // No integer lies between `truncated` and `bound`, so only the side that `bound` is on matters.
    let op = match (bound.compare(Real::from_int(bound.format(), truncated))?, e.op) {
        (order, op) if order.is_eq() => op,
        (_, Eq | Ne) => return Some(f.always(e, (e.op == Ne).into())),
        (order, Lt | Le) => {
            if order.is_gt() {
                Le
            } else {
                Lt
            }
        }
        (order, _) => {
            if order.is_gt() {
                Gt
            } else {
                Ge
            }
        }
    };
    Some(f.binary_int(op, e.ty, a, truncated))
}
