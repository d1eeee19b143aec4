//! Comparisons that test bits.

use ctypes::{Int, IntFormat, Signedness};

use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::{self, *};
use crate::{Builder, TreeId, UnaryOp};

pub(super) const RULES: Table<Binary> = table![
    impossible_bits,
    xor_compared: Unshared,
    no_bits_outside_mask,
    complement_tested: InExpressions,
    single_bit_against_zero,
    sign_bit_tested: InExpressions,
    high_bits_tested: Unshared,
    moving_bit_tested,
    shifted_bit_tested: InExpressions,
    shifted_field_compared,
    shifted_constant_compared,
    remainder_tested_as_mask: Unshared,
    masked_values_compared: InExpressions,
    masked_value_bounded: Unshared,
];

fn opposite(op: BinaryOp) -> BinaryOp {
    if op == Eq { Ne } else { Eq }
}

/// `(x & 6) == 1` is `0`, and so is `(x | 1) == 6`.
fn impossible_bits(f: &mut Builder, e: Binary) -> Option<TreeId> {
    f.without_effects(e.lhs)?;
    let wanted = f.int(e.rhs).filter(|_| e.op.is_equality())?;
    let possible = f.with_int(BitAnd, e.lhs).map_or(wanted, |(_, mask)| mask);
    let lacks_certain_bit = f.with_int(BitOr, e.lhs).is_some_and(|(_, certain)| !(certain & !wanted).is_zero());
    require(!(wanted & !possible).is_zero() || lacks_certain_bit)?;
    Some(f.always(e, (e.op == Ne).into()))
}

/// `(a ^ b) == 0` is `a == b`, `(a ^ 1) == 3` is `a == 2`, `(a ^ b) == a` is `b == 0`, and `(a ^ b) == (a ^ c)` is `b == c`.
fn xor_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let xor = f.as_binary(e.lhs).filter(|xor| xor.op == BitXor && e.op.is_equality())?;
    if let Some((b, c)) = xor.orders().find_map(|(a, b)| Some((b, f.beside(BitXor, e.rhs, a)?))) {
        return Some(f.binary(e.op, e.ty, b, c));
    }
    match (f.int(xor.rhs), f.int(e.rhs)) {
        (_, Some(zero)) if zero.is_zero() => Some(f.binary(e.op, e.ty, xor.lhs, xor.rhs)),
        (Some(a), Some(b)) => Some(f.binary_int(e.op, e.ty, xor.lhs, a ^ b)),
        _ => xor.orders().find(|&(a, _)| f.same(a, e.rhs)).map(|(_, b)| f.against_zero(e.op, e.ty, b)),
    }
}

/// `(x & 6) == x` and `(x | 6) == 6` are `(x & ~6) == 0`.
fn no_bits_outside_mask(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op.is_equality())?;
    let unchanged = e.orders().find_map(|(masked, x)| f.with_int(BitAnd, masked).filter(|&(y, _)| f.same(x, y)));
    let (x, mask) = unchanged.or_else(|| f.with_int(BitOr, e.lhs).filter(|&(_, mask)| f.int(e.rhs) == Some(mask)))?;
    let outside = f.binary_int(BitAnd, f.ty(x), x, !mask);
    Some(f.against_zero(e.op, e.ty, outside))
}

/// `(~x & m) == m` is `(x & m) == 0`, and so is `(~x & m) != 0` if `m` is one bit.
fn complement_tested(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let and = f.as_binary(e.lhs).filter(|and| and.op == BitAnd && e.op.is_equality())?;
    let (x, mask) = and.orders().find_map(|(a, mask)| Some((f.operand_of(UnaryOp::BitNot, a)?, mask)))?;
    let tests_one_bit = f.is_int(e.rhs, 0) && f.int(mask).is_some_and(|mask| mask.exact_log2().is_some());
    require(tests_one_bit || f.same(mask, e.rhs))?;
    let masked = f.binary(BitAnd, and.ty, mask, x);
    Some(f.against_zero(if tests_one_bit { opposite(e.op) } else { e.op }, e.ty, masked))
}

/// `(x & 4) == 4` is `(x & 4) != 0`.
fn single_bit_against_zero(f: &mut Builder, e: Binary) -> Option<TreeId> {
    f.without_effects(e.lhs)?;
    let (_, bit) = f.with_int(BitAnd, e.lhs).filter(|_| e.op.is_equality())?;
    (f.int(e.rhs)? == bit && bit.exact_log2().is_some()).then(|| f.against_zero(opposite(e.op), e.ty, e.lhs))
}

/// `(x & INT_MIN) != 0` and `x >> 31 != 0` are `x < 0`.
fn sign_bit_tested(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op.is_equality() && f.is_int(e.rhs, 0))?;
    let test = f.as_binary(e.lhs)?;
    let (x, position) = match test.op {
        BitAnd => {
            let narrow = f.converted(test.lhs).filter(|&x| f.is_integral(x) && f.bits(x) <= f.bits(test.lhs));
            (narrow.unwrap_or(test.lhs), i128::from(f.int(test.rhs)?.exact_log2()?))
        }
        ShiftRight => (test.lhs, f.int(test.rhs)?.value()),
        _ => return None,
    };
    require(f.has_machine_width(f.ty(x)) && position == i128::from(f.bits(x)) - 1)?;
    let x = f.read_as(x, Signedness::Signed);
    Some(f.against_zero(if e.op == Ne { Lt } else { Ge }, e.ty, x))
}

/// `(x & -8) == 0` is `(unsigned) x <= 7`.
fn high_bits_tested(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (x, mask) = f.with_int(BitAnd, e.lhs).filter(|_| e.op.is_equality() && f.is_int(e.rhs, 0))?;
    (-mask).exact_log2()?;
    let x = f.read_as(x, Signedness::Unsigned);
    Some(f.binary_int(if e.op == Eq { Le } else { Gt }, e.ty, x, !mask))
}

/// `(1 << n & 4) != 0` is `n == 2`.
fn moving_bit_tested(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (shifted, mask) = f.with_int(BitAnd, e.lhs).filter(|_| e.op.is_equality() && f.is_int(e.rhs, 0))?;
    let shift = f.as_binary(f.uncast(shifted)).filter(|shift| matches!(shift.op, ShiftLeft | ShiftRight))?;
    let start = f.int(shift.lhs).filter(|start| start.is_positive())?.exact_log2()?;
    let end = mask.exact_log2()?;
    let distance = if shift.op == ShiftLeft { end.checked_sub(start) } else { start.checked_sub(end) };
    Some(match distance {
        Some(distance) => f.binary_int(opposite(e.op), e.ty, shift.rhs, mask.format().wrap(distance.into())),
        None => f.always(e, (e.op == Eq).into()),
    })
}

/// `(x & 1 << n) != 0` is `(x >> n & 1) != 0`, and `(x >> 2 & 1) != 0` is `(x & 4) != 0`.
fn shifted_bit_tested(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op.is_equality() && f.is_int(e.rhs, 0))?;
    let and = f.as_binary(e.lhs).filter(|and| and.op == BitAnd)?;
    let masked = if let Some(((x, count), mask)) = f.with_int(ShiftRight, and.lhs).zip(f.int(and.rhs)) {
        let position = u64::from(mask.exact_log2()?).checked_add(count.to_u64()?)?;
        require(position < f.bits(x).into())?;
        f.binary_int(BitAnd, and.ty, x, mask.format().wrap(1).shift_left(position as u32))
    } else {
        let ((one, count), x) = and
            .orders()
            .find_map(|(bit, x)| Some((f.operands_of(ShiftLeft, bit).filter(|&(one, _)| f.is_int(one, 1))?, x)))?;
        let shifted = f.binary(ShiftRight, and.ty, x, count);
        f.binary(BitAnd, and.ty, shifted, one)
    };
    Some(f.binary(e.op, e.ty, masked, e.rhs))
}

/// `(x >> 4 & 3) == 1` is `(x & 48) == 16`: the constants are shifted instead.
fn shifted_field_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (shifted, mask) = f.with_int(BitAnd, e.lhs).filter(|_| e.op.is_equality())?;
    let shift = f.as_binary(shifted).filter(|shift| matches!(shift.op, ShiftLeft | ShiftRight))?;
    let count = f.int(shift.rhs)?.to_u64().filter(|&count| count < f.bits(shifted).into())? as u32;
    let unsigned = IntFormat { signed: false, ..mask.format() };
    let mask = mask.convert(unsigned);
    let wanted = f.int(e.rhs)?.convert(unsigned);
    let shifted_back = |c: Int| if shift.op == ShiftLeft { c.shift_right(count) } else { c.shift_left(count) };
    // The bits that the shift brings in are zeros, or else they all repeat the sign.
    let ones = unsigned.max();
    let repeats_sign = shift.op == ShiftRight && f.is_signed(shifted);
    let brought_in = match shift.op {
        ShiftLeft => !ones.shift_left(count),
        _ => !ones.shift_right(count + u32::from(repeats_sign)),
    };
    let wanted_there = wanted & brought_in;
    if !(wanted_there.is_zero() || repeats_sign && wanted_there == mask & brought_in) {
        return Some(f.always(e, (e.op == Ne).into()));
    }
    let [mask, wanted] = [mask, wanted].map(|c| {
        let has_sign = repeats_sign && !(c & brought_in).is_zero();
        if has_sign { shifted_back(c) | !ones.shift_right(1) } else { shifted_back(c) }
    });
    let masked = f.binary_int(BitAnd, shift.ty, shift.lhs, mask);
    Some(f.binary_int(e.op, e.ty, masked, wanted))
}

/// `3 << n == 12` is `n == 2`.
fn shifted_constant_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (base, count) = f.operands_of(ShiftLeft, e.lhs).filter(|_| e.op.is_equality())?;
    let base = f.int(base)?;
    let wanted = f.int(e.rhs).filter(|wanted| !wanted.is_zero())?;
    let distance = wanted.bits().trailing_zeros().checked_sub(base.bits().trailing_zeros());
    Some(match distance.filter(|&distance| base.shift_left(distance) == wanted) {
        Some(distance) => f.binary_int(e.op, e.ty, count, wanted.format().wrap(distance.into())),
        None => f.always(e, (e.op == Ne).into()),
    })
}

/// `x % 2 == 0` is `((unsigned) x & 1) == 0`: whether a remainder is zero does not depend on the sign.
fn remainder_tested_as_mask(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (x, divisor) = f.with_int(TruncMod, e.lhs).filter(|_| e.op.is_equality() && f.is_int(e.rhs, 0))?;
    require(f.is_signed(x) && divisor.exact_log2().is_some())?;
    let x = f.read_as(x, Signedness::Unsigned);
    let remainder = f.binary_int(TruncMod, f.ty(x), x, divisor);
    Some(f.against_zero(e.op, e.ty, remainder))
}

/// `(a & m) == (b & m)` is `((a ^ b) & m) == 0`.
fn masked_values_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (left, right) = (f.as_binary(e.lhs)?, f.as_binary(e.rhs)?);
    require(e.op.is_equality() && left.op == BitAnd && right.op == BitAnd)?;
    let mut pairs = left.orders().flat_map(|left| right.orders().map(move |right| (left, right)));
    let ((a, mask), (b, _)) = pairs.find(|&((_, x), (_, y))| f.same(x, y))?;
    let differing = f.binary_in(BitXor, left.ty, a, b);
    let masked = f.binary(BitAnd, left.ty, differing, mask);
    Some(f.against_zero(e.op, e.ty, masked))
}

/// `(x & 15) > 3` is `(x & 12) != 0`.
fn masked_value_bounded(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (x, mask) = f.with_int(BitAnd, e.lhs)?;
    let low_bits = f.int(e.rhs)?;
    let is_low_bits = |c: Int| c.is_positive() && c.offset(1).exact_log2().is_some();
    require(matches!(e.op, Le | Gt) && is_low_bits(mask) && is_low_bits(low_bits) && low_bits.compare(mask).is_le())?;
    let high_bits = f.binary_int(BitAnd, f.ty(x), x, mask & !low_bits);
    Some(f.against_zero(if e.op == Le { Eq } else { Ne }, e.ty, high_bits))
}
