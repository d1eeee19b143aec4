//! The operators. Where C leaves the result undefined, it is the one that x86-64 gives, and comes with a [`Flaw`].

use std::cmp::Ordering;

use ctypes::{Int, IntFormat, Real, RealFormat};
use tree::{BinaryOp, UnaryOp};

use crate::value::{Scalar, fit_narrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Overflow,
    ShiftCount,
    ConversionRange,
    DivisionByZero,
    /// `INT_MIN / -1`, which the processor refuses as it does a division by zero.
    DivisionOverflow,
}

pub(crate) type Computed = (u128, Option<Flaw>);

/// The common cases, in the host's own arithmetic. [`integer`] has the rest, and all that have a flaw.
#[inline]
pub(crate) fn quick_integer(op: BinaryOp, format: IntFormat, a: u128, b: u128) -> Option<u128> {
    if format.bits > 64 {
        return None;
    }
    let (a, b) = (a as i64, b as i64);
    let (exact, overflow) = match op {
        BinaryOp::Plus | BinaryOp::PointerPlus => a.overflowing_add(b),
        BinaryOp::Minus | BinaryOp::PointerDiff => a.overflowing_sub(b),
        BinaryOp::Mult => a.overflowing_mul(b),
        BinaryOp::BitAnd => (a & b, false),
        BinaryOp::BitOr => (a | b, false),
        BinaryOp::BitXor => (a ^ b, false),
        BinaryOp::TruncDiv | BinaryOp::ExactDiv if a >= 0 && b > 0 => (a / b, false),
        BinaryOp::TruncMod if a >= 0 && b > 0 => (a % b, false),
        BinaryOp::ShiftRight if a >= 0 && (b as u64) < format.bits.into() => (a >> b, false),
        _ => return None,
    };
    let result = fit_narrow(format, exact as u64);
    (!format.signed || !overflow && result as i64 == exact).then_some(result)
}

/// `None` for an operator that GIMPLE does not apply to integers.
pub(crate) fn integer(op: BinaryOp, format: IntFormat, a: u128, count: u128) -> Option<Computed> {
    use BinaryOp::*;
    if let Some((result, overflow)) = op.checked(a as i128, count as i128, format) {
        return Some((u128::from(overflow) << 64 | u128::from(result.value() as u64), None));
    }
    let (a, b) = (format.wrap(a as i128), format.wrap(count as i128));
    let checked = |(result, overflow): (Int, bool)| (result, (overflow && format.signed).then_some(Flaw::Overflow));
    let truth = |holds: bool| (format.wrap(holds.into()), None);
    let (result, flaw) = match op {
        Plus | PointerPlus => checked(a.overflowing_add(b)),
        Minus | PointerDiff => checked(a.overflowing_sub(b)),
        Mult => checked(a.overflowing_mul(b)),
        TruncDiv | ExactDiv | TruncMod => match a.overflowing_div(b) {
            None => (a, Some(Flaw::DivisionByZero)),
            Some((_, true)) if format.bits >= 32 => (a, Some(Flaw::DivisionOverflow)),
            Some((quotient, _)) => (if op == TruncMod { a - quotient * b } else { quotient }, None),
        },
        Min => (if a.compare(b).is_le() { a } else { b }, None),
        Max => (if a.compare(b).is_ge() { a } else { b }, None),
        ShiftLeft | ShiftRight | RotateLeft | RotateRight => shift(op, a, count),
        BitAnd => (a & b, None),
        BitOr => (a | b, None),
        BitXor => (a ^ b, None),
        TruthAnd => truth(!a.is_zero() && !b.is_zero()),
        TruthOr => truth(!a.is_zero() || !b.is_zero()),
        TruthXor => truth(a.is_zero() != b.is_zero()),
        _ => return None,
    };
    Some((result.value() as u128, flaw))
}

/// The processor looks at the low bits of the count only.
fn shift(op: BinaryOp, a: Int, count: u128) -> (Int, Option<Flaw>) {
    let width = u32::from(a.format().bits);
    let used = count as u32 % width.next_power_of_two().max(32);
    let flaw = (count >= width.into()).then_some(Flaw::ShiftCount);
    let rotated_left = |by: u32| {
        let unsigned = a.convert(IntFormat { signed: false, ..a.format() });
        (unsigned.shift_left(by) | unsigned.shift_right(width - by)).convert(a.format())
    };
    match op {
        BinaryOp::ShiftLeft => (a.shift_left(used), flaw),
        BinaryOp::ShiftRight => (a.shift_right(used), flaw),
        BinaryOp::RotateLeft => (rotated_left(used % width), None),
        _ => (rotated_left(width - used % width), None),
    }
}

/// `None` for an operator that GIMPLE does not apply to floating numbers.
pub(crate) fn floating(op: BinaryOp, format: RealFormat, a: u128, b: u128) -> Option<u128> {
    if matches!(op, BinaryOp::Min | BinaryOp::Max) {
        let is_less = order(Scalar::Real(format), a, b) == Some(Ordering::Less);
        return Some(if is_less == (op == BinaryOp::Min) { a } else { b });
    }
    let (Some(x), Some(y)) = (host_real(format, a), host_real(format, b)) else {
        let (x, y) = (Real::from_bits(format, a), Real::from_bits(format, b));
        let (result, _) = match op {
            BinaryOp::Plus => x.plus(y),
            BinaryOp::Minus => x.minus(y),
            BinaryOp::Mult => x.times(y),
            BinaryOp::RealDiv => x.divided_by(y),
            _ => return None,
        };
        let is_new_nan = result.is_nan() && !x.is_nan() && !y.is_nan();
        return Some(if is_new_nan { -result.abs() } else { result }.bits());
    };
    // A `double` has over twice the digits of a `float`, so rounding twice gives what rounding once would.
    let result = match op {
        BinaryOp::Plus => x + y,
        BinaryOp::Minus => x - y,
        BinaryOp::Mult => x * y,
        BinaryOp::RealDiv => x / y,
        _ => return None,
    };
    Some(match () {
        () if !result.is_nan() => real_bits(format, result),
        () if x.is_nan() => a,
        () if y.is_nan() => b,
        // Hosts differ in the NaN that they make. That of x86-64 is negative.
        () => real_bits(format, -f64::NAN),
    })
}

/// `None` for a format that the host cannot compute in.
fn host_real(format: RealFormat, bits: u128) -> Option<f64> {
    match format {
        RealFormat::Single => Some(f32::from_bits(bits as u32).into()),
        RealFormat::Double => Some(f64::from_bits(bits as u64)),
        RealFormat::X87 | RealFormat::Quad => None,
    }
}

pub(crate) fn nearest_double(format: RealFormat, bits: u128) -> f64 {
    host_real(format, bits).unwrap_or_else(|| Real::from_bits(format, bits).to_f64())
}

pub(crate) fn real_bits(format: RealFormat, value: f64) -> u128 {
    match format {
        RealFormat::Single => (value as f32).to_bits().into(),
        RealFormat::Double => value.to_bits().into(),
        RealFormat::X87 | RealFormat::Quad => Real::from_f64(format, value).bits(),
    }
}

/// `None` if either is a NaN.
#[inline]
pub(crate) fn order(scalar: Scalar, a: u128, b: u128) -> Option<Ordering> {
    match scalar {
        Scalar::Int(format) if format.signed => Some((a as i128).cmp(&(b as i128))),
        Scalar::Int(_) => Some(a.cmp(&b)),
        Scalar::Real(format) => match (host_real(format, a), host_real(format, b)) {
            (Some(a), Some(b)) => a.partial_cmp(&b),
            _ => Real::from_bits(format, a).compare(Real::from_bits(format, b)),
        },
    }
}

/// `None` for an operator that GIMPLE does not apply to such an operand.
pub(crate) fn unary(op: UnaryOp, from: Scalar, to: Scalar, a: u128) -> Option<Computed> {
    let sign_bit = 1 << (8 * from.size() - 1);
    Some(match (op, from) {
        (UnaryOp::Convert | UnaryOp::FixTrunc | UnaryOp::Float | UnaryOp::NonLvalue, _) => convert(from, to, a),
        (UnaryOp::ViewConvert | UnaryOp::RealPart, _) => (to.fit(a), None),
        (UnaryOp::ImagPart, _) => (a >> 64, None),
        (UnaryOp::Conj, _) => return None,
        (UnaryOp::Negate, Scalar::Real(_)) => (a ^ sign_bit, None),
        (UnaryOp::Abs, Scalar::Real(_)) => (a & !sign_bit, None),
        (UnaryOp::BitNot | UnaryOp::TruthNot | UnaryOp::Absu, Scalar::Real(_)) => return None,
        (UnaryOp::Negate, Scalar::Int(format)) => integer(BinaryOp::Minus, format, 0, a)?,
        (UnaryOp::Abs | UnaryOp::Absu, Scalar::Int(format)) if format.wrap(a as i128).is_negative() => {
            let (magnitude, flaw) = integer(BinaryOp::Minus, format, 0, a)?;
            (to.fit(magnitude), flaw.filter(|_| op == UnaryOp::Abs))
        }
        (UnaryOp::Abs | UnaryOp::Absu, Scalar::Int(_)) => (a, None),
        (UnaryOp::BitNot, Scalar::Int(_)) => (to.fit(!a), None),
        (UnaryOp::TruthNot, Scalar::Int(_)) => ((a == 0).into(), None),
    })
}

fn convert(from: Scalar, to: Scalar, a: u128) -> Computed {
    let bits = match (from, to) {
        (Scalar::Int(_), Scalar::Int(_)) => to.fit(a),
        (Scalar::Int(from), Scalar::Real(to)) if from.bits <= 32 => real_bits(to, a as i64 as f64),
        (Scalar::Int(from), Scalar::Real(to)) => Real::from_int(to, from.wrap(a as i128)).bits(),
        (Scalar::Real(from), Scalar::Real(to)) => match host_real(from, a) {
            Some(value) => real_bits(to, value),
            None => Real::from_bits(from, a).convert(to).bits(),
        },
        (Scalar::Real(from), Scalar::Int(to)) => return truncate(from, to, a),
    };
    (bits, None)
}

/// The processor converts to a signed 32 or 64 bits, and gives the lowest such number for any that does not fit.
fn truncate(from: RealFormat, to: IntFormat, a: u128) -> Computed {
    if let Some(small) = host_real(from, a).filter(|value| value.abs() < 1e18).map(|value| value as i64 as u128)
        && Scalar::Int(to).fit(small) == small
        && (to.signed || small as i128 >= 0)
    {
        return (small, None);
    }
    let real = Real::from_bits(from, a);
    if let (exact, true) = real.to_int(to) {
        return (exact.value() as u128, None);
    }
    let register = IntFormat { bits: if to.bits + u8::from(!to.signed) <= 32 { 32 } else { 64 }, signed: true };
    let (converted, fits) = real.to_int(register);
    (if fits { converted } else { register.min() }.convert(to).value() as u128, Some(Flaw::ConversionRange))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_path_agrees_with_the_general_one() {
        use BinaryOp::*;
        let samples = [0, 1, 2, 7, 31, 32, -1, -7, i32::MAX.into(), i32::MIN.into(), i64::MAX, i64::MIN];
        let mut compared = 0;
        for (bits, signed) in [1, 8, 32, 40, 64].into_iter().flat_map(|bits| [(bits, true), (bits, false)]) {
            let format = IntFormat { bits, signed };
            let values = samples.map(|sample| fit_narrow(format, sample as u64));
            for op in [Plus, Minus, Mult, BitAnd, BitOr, BitXor, TruncDiv, TruncMod, ShiftRight] {
                for (a, b) in values.into_iter().flat_map(|a| values.map(|b| (a, b))) {
                    if let Some(quick) = quick_integer(op, format, a, b) {
                        assert_eq!(integer(op, format, a, b), Some((quick, None)), "{a} {op:?} {b} in {format:?}");
                        compared += 1;
                    }
                }
            }
        }
        assert!(compared > 5000);
    }
}
