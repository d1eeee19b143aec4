//! Taking a common factor out of a sum.

use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::*;
use crate::{Builder, TreeId};

pub(super) const RULES: Table<Binary> = table![common_factor: Unshared];

/// `a * c + b * c` is `(a + b) * c`, and `a * 8 + b * 4` is `(a * 2 + b) * 4`.
fn common_factor(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(f.types.is_integer(e.ty))?;
    let bare = f.stripped(e);
    require([bare.lhs, bare.rhs].iter().any(|&term| f.operands_of(Mult, term).is_some()))?;
    // Factoring must not turn arithmetic that wraps into arithmetic that may not overflow.
    require([bare.lhs, bare.rhs].iter().all(|&term| f.is_signed(term) == f.types.is_signed(e.ty)))?;
    let (op, right) = match f.int(bare.rhs) {
        Some(c) if e.op == Plus && c.is_negative() && f.negates_freely(bare.rhs) => (Minus, f.negated(bare.rhs)),
        _ => (e.op, bare.rhs),
    };
    let (a, b) = as_product(f, bare.lhs);
    let (c, d) = as_product(f, right);
    let shared = [(b, d, a, c), (a, c, b, d), (a, d, b, c), (b, c, a, d)].into_iter().find(|&(x, y, ..)| f.same(x, y));
    let (factor, left, right) = match shared {
        Some((factor, _, left, right)) => (factor, left, right),
        None => shared_power_of_two(f, (a, b), (c, d))?,
    };
    let sum = if f.wraps(e.ty) || f.int(factor).is_some() {
        f.binary_in(op, e.ty, left, right)
    } else {
        // The factor may be zero, which would have hidden an overflow in the sum. A constant sum has none.
        let unsigned = f.unsigned_type(e.ty);
        let sum = f.binary_in(op, unsigned, left, right);
        f.int(sum).filter(|sum| sum.convert(f.format(e.ty)) != f.format(e.ty).min())?;
        sum
    };
    Some(f.product_of_factors(e.ty, sum, factor))
}

impl Builder<'_> {
    /// `a * b`, with no factor moved back into a sum that it has just left.
    pub(super) fn product_of_factors(&mut self, ty: ctypes::Type, a: TreeId, b: TreeId) -> TreeId {
        let was_factoring = std::mem::replace(&mut self.factoring, true);
        let product = self.binary_in(Mult, ty, a, b);
        self.factoring = was_factoring;
        product
    }
}

/// `x` is `x * 1`, and a constant is `1 * C`.
fn as_product(f: &mut Builder, term: TreeId) -> (TreeId, TreeId) {
    f.operands_of(Mult, term).unwrap_or_else(|| {
        let one = f.number(f.ty(term), 1);
        if f.int(term).is_some() { (one, term) } else { (term, one) }
    })
}

/// The lesser constant factor, if it is a power of two that divides the greater, and what is left of each product.
fn shared_power_of_two(
    f: &mut Builder,
    left: (TreeId, TreeId),
    right: (TreeId, TreeId),
) -> Option<(TreeId, TreeId, TreeId)> {
    let value = |f: &Builder, tree| i64::try_from(f.int(tree)?.value()).ok();
    let swapped = value(f, left.1)?.unsigned_abs() < value(f, right.1)?.unsigned_abs();
    let (greater, lesser) = if swapped { (right, left) } else { (left, right) };
    let multiple = value(f, greater.1)?;
    let factor = value(f, lesser.1)?;
    require(factor.unsigned_abs() > 1 && factor.unsigned_abs().is_power_of_two() && multiple % factor == 0)?;
    // `i * 4 + 2` as `(i * 2 + 1) * 2` would multiply once more, not once less.
    require(f.int(lesser.0).is_none())?;
    let ty = f.ty(greater.0);
    let quotient = f.int_constant(ty, (multiple / factor).into());
    let scaled = f.binary(Mult, ty, greater.0, quotient);
    Some(if swapped { (lesser.1, lesser.0, scaled) } else { (lesser.1, scaled, lesser.0) })
}
