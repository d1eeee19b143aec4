//! Addition and subtraction.

use ctypes::Int;

use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::{self, *};
use crate::UnaryOp::*;
use crate::{Builder, TreeId, Trees};

pub(super) const IDENTITIES: Table<Binary> = table![
    adding_zero,
    subtracting_itself,
    subtracting_from_zero,
    remainder_by_hand,
    division_undone,
    adding_a_negation,
    addresses_subtracted,
    terms_cancel,
    constants_combined,
    complement_in_sum,
    disjoint_masks_added: InExpressions,
    adding_itself,
    addend_joins_product: InExpressions,
    multiple_subtracted: InExpressions,
    subtracting_a_constant,
];

pub(super) const REARRANGE: Table<Binary> = table![
    subtraction_as_addition: InExpressions,
    products_gathered: InExpressions,
];

fn opposite(op: BinaryOp) -> BinaryOp {
    if op == Plus { Minus } else { Plus }
}

/// `x + 0` is `x`. For floats only `x - 0.0` is, as `-0.0 + 0.0` is `0.0`, or else an `x` that was an integer.
fn adding_zero(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let is_neutral = |zero: ctypes::Real| {
        zero.is_zero()
            && (zero.is_sign_negative() == (e.op == Plus) || f.operand_of(Float, e.lhs).is_some() && f.shared.is_none())
    };
    require(f.is_int(e.rhs, 0) || f.real(e.rhs).is_some_and(is_neutral))?;
    Some(f.value_of(e.ty, e.lhs))
}

/// `x - x` is `0`.
fn subtracting_itself(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op == Minus && f.is_integral(e.lhs) && f.same(e.lhs, e.rhs))?;
    Some(f.always(e, 0))
}

/// `0 - x` is `-x`.
fn subtracting_from_zero(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op == Minus && f.is_int(e.lhs, 0))?;
    Some(f.unary(Negate, e.ty, e.rhs))
}

/// `x - x / y * y` is `x % y`.
fn remainder_by_hand(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.only(Minus)?;
    let (x, y) = f.rounded_down(f.uncast(e.rhs), f.uncast(e.lhs))?;
    Some(f.binary_then_convert(TruncMod, e.ty, x, y))
}

/// `x / y * y + x % y` is `x`.
fn division_undone(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.only(Plus)?;
    e.orders().find_map(|(product, remainder)| {
        let (x, y) = f.operands_of(TruncMod, remainder)?;
        f.rounded_down(product, x).filter(|&(_, factor)| f.same(factor, y)).map(|_| x)
    })
}

/// `a + -b` is `a - b`, and `a - -b` is `a + b`.
fn adding_a_negation(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (a, b) = e.orders().find_map(|(a, b)| Some((a, f.operand_of(Negate, f.uncast(b))?)))?;
    // Where the negation wrapped around, so must the new operation.
    let ty = if f.wraps(f.ty(b)) && !f.wraps(e.ty) { f.ty(b) } else { e.ty };
    let result = f.binary_in(opposite(e.op), ty, a, b);
    Some(f.convert(e.ty, result))
}

/// `(long) (p + i) - (long) p` is `i`.
fn addresses_subtracted(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op == Minus && f.types.is_integer(e.ty))?;
    let split = |address| {
        let pointer = f.converted(address).filter(|&p| f.types.is_pointer(f.ty(p)) && f.bits(p) >= f.bits(address))?;
        Some(f.operands_of(PointerPlus, pointer).map_or((pointer, None), |(base, offset)| (base, Some(offset))))
    };
    let (p, i) = split(e.lhs)?;
    let (q, j) = split(e.rhs)?;
    require(f.same(p, q))?;
    match (i, j) {
        (Some(i), Some(j)) => Some(f.binary_in(Minus, e.ty, i, j)),
        (Some(i), None) => Some(f.convert(e.ty, i)),
        (None, j) => Some(f.unary_in(Negate, e.ty, j?)),
    }
}

/// The operands of a sum or difference, each with whether it is subtracted when the whole follows `sign`.
fn signed_terms(trees: &Trees, sign: BinaryOp, tree: TreeId) -> Option<[(TreeId, bool); 2]> {
    let subtracted = sign == Minus;
    let sum = trees.as_binary(trees.uncast(tree)).filter(|sum| matches!(sum.op, Plus | Minus))?;
    Some([(sum.lhs, subtracted), (sum.rhs, subtracted != (sum.op == Minus))])
}

/// `(a + b) - a` is `b`, and `(a + b) - (a + c)` is `b - c`.
fn terms_cancel(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(f.types.is_integer(e.ty) && f.int(e.rhs).is_none())?;
    let subtracts = e.op == Minus;
    let left = signed_terms(f, Plus, e.lhs);
    let right = signed_terms(f, e.op, e.rhs);
    let (whole_left, whole_right) = ([(e.lhs, false)], [(e.rhs, subtracts)]);
    let left = left.as_ref().map_or(&whole_left[..], |terms| terms);
    let right = right.as_ref().map_or(&whole_right[..], |terms| terms);
    let pairings = [(left, &whole_right[..]), (&whole_left[..], right), (left, right)];
    let rest = pairings.into_iter().find_map(|(left, right)| {
        let cancel = |(a, p): (TreeId, bool), (b, q): (TreeId, bool)| p != q && f.same(f.uncast(a), f.uncast(b));
        let mut pairs = (0..left.len()).flat_map(|i| (0..right.len()).map(move |j| (i, j)));
        let (i, j) = pairs.find(|&(i, j)| cancel(left[i], right[j]))?;
        Some([&left[..i], &left[i + 1..], &right[..j], &right[j + 1..]].concat())
    })?;
    match rest[..] {
        [(x, false)] => Some(f.convert(e.ty, x)),
        [(x, true)] => Some(f.unary_in(Negate, e.ty, x)),
        [(x, false), (y, false)] if f.types_match(x, e.lhs) && f.types_match(y, e.lhs) => {
            Some(f.binary_in(Plus, e.ty, x, y))
        }
        [(x, false), (y, true)] | [(y, true), (x, false)] if f.types_match(x, e.lhs) && f.types_match(y, e.lhs) => {
            Some(f.binary_in(Minus, e.ty, x, y))
        }
        _ => None,
    }
}

/// `(x + 1) + 2` is `x + 3`, and `5 - (2 - x)` is `x + 3`.
fn constants_combined(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (outer, inner, inner_sign) = match (f.int(e.lhs), f.int(e.rhs)) {
        (None, Some(c)) => ((c, e.op == Minus), e.lhs, Plus),
        (Some(c), None) => ((c, false), e.rhs, e.op),
        _ => return None,
    };
    let [a, b] = signed_terms(f, inner_sign, inner)?;
    let ((x, x_is_subtracted), (c, c_is_subtracted)) = if f.int(a.0).is_some() { (b, a) } else { (a, b) };
    let ty = if f.wraps(e.ty) || !f.wraps(f.ty(x)) { e.ty } else { f.ty(x) };
    let format = f.format(ty);
    let mut total = format.wrap(0);
    for (constant, is_subtracted) in [(f.int(c)?, c_is_subtracted), outer] {
        let step = if is_subtracted { Int::overflowing_sub } else { Int::overflowing_add };
        let (sum, overflow) = step(total, constant.convert(format));
        require(!overflow || f.wraps(ty))?;
        total = sum;
    }
    let total = f.constant(ty, total);
    let result = if x_is_subtracted { f.binary_in(Minus, ty, total, x) } else { f.binary_in(Plus, ty, x, total) };
    Some(f.convert(e.ty, result))
}

/// As `~x` is `-x - 1`: `~x + 1` is `-x`, `-x - 1` and `-1 - x` are `~x`, and `~a - ~b` is `b - a`.
fn complement_in_sum(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let complemented = |f: &Builder, tree| f.operand_of(BitNot, f.uncast(tree));
    if e.op == Minus && f.is_all_ones(e.lhs) {
        return Some(f.unary(BitNot, e.ty, e.rhs));
    }
    if e.op == Plus && f.is_all_ones(e.rhs) {
        if let Some(x) = f.operand_of(Negate, f.uncast(e.lhs)) {
            return Some(f.unary_in(BitNot, e.ty, x));
        }
        if let Some((a, b)) = f.operands_of(Minus, e.lhs).filter(|_| f.wraps(e.ty)) {
            let b = f.unary(BitNot, e.ty, b);
            return Some(f.binary(Plus, e.ty, b, a));
        }
    }
    if e.op == Minus {
        let (a, b) = (complemented(f, e.lhs)?, complemented(f, e.rhs)?);
        return Some(f.binary_in(Minus, e.ty, b, a));
    }
    let (x, other) = e.orders().find_map(|(a, b)| Some((complemented(f, a)?, b)))?;
    if f.same(x, other) {
        return Some(f.always(e, -1));
    }
    let c = f.int(other).filter(|&c| c != c.format().min())?;
    let c = f.constant(e.ty, c.offset(-1));
    Some(f.binary_in(Minus, e.ty, c, x))
}

/// `(a & 1) + (b & 2)` is `(a & 1) | (b & 2)`: nothing can carry.
fn disjoint_masks_added(f: &mut Builder, e: Binary) -> Option<TreeId> {
    f.without_effects(e.lhs)?;
    f.without_effects(e.rhs)?;
    e.only(Plus)?;
    let (_, left) = f.with_int(BitAnd, f.uncast(e.lhs))?;
    let (_, right) = f.with_int(BitAnd, f.uncast(e.rhs))?;
    (left & right).is_zero().then(|| f.binary(BitOr, e.ty, e.lhs, e.rhs))
}

/// `x + x` is `x * 2`.
fn adding_itself(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op == Plus && f.format(e.ty).bits != 2 && f.same(e.lhs, e.rhs))?;
    let two = f.number(e.ty, 2);
    Some(f.binary(Mult, e.ty, e.lhs, two))
}

/// `(u + 1) * 2 + 1` is `u * 2 + 3`, where arithmetic wraps.
fn addend_joins_product(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (sum, factor) = f.with_int(Mult, e.lhs)?;
    let outer = f.int(e.rhs)?;
    let (x, inner) = f.with_int(Plus, sum).filter(|_| e.op == Plus && f.wraps(e.ty))?;
    let product = f.binary_int(Mult, e.ty, x, factor);
    Some(f.binary_int(Plus, e.ty, product, inner * factor + outer))
}

/// `x * 3 - 6` is `(x + -2) * 3`.
fn multiple_subtracted(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (x, factor) = f.with_int(Mult, e.lhs)?;
    let constant = f.int(e.rhs)?;
    // An unsigned constant with its top bit set counts as subtracted.
    let is_wrapped = e.op == Plus && f.wraps(e.ty) && constant.as_signed() < 0 && -constant != constant;
    let multiple = if is_wrapped { -constant } else { constant };
    require((e.op == Minus || is_wrapped) && multiple.remainder(factor)?.is_zero())?;
    let difference = f.binary_int(Minus, e.ty, x, multiple.overflowing_div(factor)?.0);
    Some(f.binary_int(Mult, e.ty, difference, factor))
}

/// `x - 1` is `x + -1`. A floating constant goes the other way, and loses its minus sign.
fn subtracting_a_constant(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(f.is_literal(e.rhs) && f.negates_freely(e.rhs) && (e.op == Minus || f.is_floating(e.rhs)))?;
    let negated = f.negated(e.rhs);
    Some(f.binary(opposite(e.op), e.ty, e.lhs, negated))
}

/// `a - b * 3` is `a + b * -3`, where the minus sign can be absorbed.
fn subtraction_as_addition(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op == Minus && f.negates_freely(e.rhs))?;
    let negated = f.negated(e.rhs);
    Some(match f.operand_of(Negate, f.strip_nops(e.lhs)) {
        Some(a) => f.binary_in(Minus, e.ty, negated, a),
        None => f.binary(Plus, e.ty, e.lhs, negated),
    })
}

/// `(a * 2 + b) + c * 2` is `(a * 2 + c * 2) + b` where sums wrap, so that the products can share a factor.
fn products_gathered(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op == Plus && f.wraps(e.ty))?;
    let is_product = |f: &Builder, tree| f.operands_of(Mult, f.strip_nops(tree)).is_some();
    let (sum, product) = f.stripped(e).orders().find_map(|(sum, product)| {
        let sum = f.as_binary(sum).filter(|sum| matches!(sum.op, Plus | Minus))?;
        is_product(f, product).then_some((sum, product))
    })?;
    match (is_product(f, sum.lhs), is_product(f, sum.rhs)) {
        (true, false) => {
            let products = f.binary_in(Plus, e.ty, f.strip_nops(sum.lhs), product);
            Some(f.binary_in(sum.op, e.ty, products, f.strip_nops(sum.rhs)))
        }
        (false, true) => {
            let products = f.binary_in(sum.op, e.ty, product, f.strip_nops(sum.rhs));
            Some(f.binary_in(Plus, e.ty, f.strip_nops(sum.lhs), products))
        }
        _ => None,
    }
}
