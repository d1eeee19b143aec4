//! Integer constants of any width up to 128 bits.

use std::cmp::Ordering;
use std::fmt;

/// For a parameter, where a bare `true` would say nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signedness {
    Signed,
    Unsigned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IntFormat {
    pub bits: u8,
    pub signed: bool,
}

impl IntFormat {
    /// `value` modulo two to the width.
    pub fn wrap(self, value: i128) -> Int {
        // Nearly every type fits a machine word, where a shift is one instruction.
        if self.bits <= 64 {
            let unused = 64 - u32::from(self.bits);
            let top = (value as u64) << unused;
            let value = if self.signed { i128::from(top as i64 >> unused) } else { i128::from(top >> unused) };
            return Int { value, format: self };
        }
        let unused = 128 - u32::from(self.bits);
        let top = value << unused;
        Int { value: if self.signed { top >> unused } else { (top as u128 >> unused) as i128 }, format: self }
    }

    pub fn min(self) -> Int {
        Int { value: if self.signed { -1 << (self.bits - 1) } else { 0 }, format: self }
    }

    pub fn max(self) -> Int {
        !self.min()
    }
}

/// An integer with the width and sign of its type. Both operands of an operation have the same format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))] // Aligned as a `u128`, it would swell every expression.
pub struct Int {
    /// Extended to 128 bits as the format's sign says.
    value: i128,
    format: IntFormat,
}

impl Int {
    pub fn format(self) -> IntFormat {
        self.format
    }

    /// The value. Only the upper half of `unsigned __int128` does not fit, and comes out negative.
    pub fn value(self) -> i128 {
        self.value
    }

    /// The bit pattern, with zeros above the format's width.
    pub fn bits(self) -> u128 {
        IntFormat { signed: false, ..self.format }.wrap(self.value).value as u128
    }

    /// The bit pattern read as a signed number.
    pub fn as_signed(self) -> i128 {
        IntFormat { signed: true, ..self.format }.wrap(self.value).value
    }

    pub fn to_u64(self) -> Option<u64> {
        u64::try_from(self.value).ok()
    }

    pub fn is_zero(self) -> bool {
        self.value == 0
    }

    pub fn is_negative(self) -> bool {
        self.format.signed && self.value < 0
    }

    pub fn is_positive(self) -> bool {
        !self.is_zero() && !self.is_negative()
    }

    pub fn is_all_ones(self) -> bool {
        self.as_signed() == -1
    }

    /// `n`, if the bit pattern is two to the `n`.
    pub fn exact_log2(self) -> Option<u32> {
        self.bits().is_power_of_two().then(|| self.bits().trailing_zeros())
    }

    /// C's conversion to another integer type, `bool` apart.
    #[must_use]
    pub fn convert(self, format: IntFormat) -> Int {
        if format == self.format { self } else { format.wrap(self.value) }
    }

    /// Whether the conversion to `format` keeps the value.
    pub fn fits(self, format: IntFormat) -> bool {
        self.convert(format).compare(self).is_eq()
    }

    /// Compares the values, whatever their formats.
    pub fn compare(self, other: Int) -> Ordering {
        let key = |int: Int| (!int.is_negative(), int.value as u128);
        key(self).cmp(&key(other))
    }

    /// The wrapped result, and whether the exact one lay outside the format.
    fn overflowing(
        self,
        other: Int,
        signed: fn(i128, i128) -> (i128, bool),
        unsigned: fn(u128, u128) -> (u128, bool),
    ) -> (Int, bool) {
        let (exact, overflow) = if self.format.signed {
            signed(self.value, other.value)
        } else {
            let (exact, overflow) = unsigned(self.value as u128, other.value as u128);
            (exact as i128, overflow)
        };
        let result = self.format.wrap(exact);
        (result, overflow || result.value != exact)
    }

    pub fn overflowing_add(self, other: Int) -> (Int, bool) {
        self.overflowing(other, i128::overflowing_add, u128::overflowing_add)
    }

    pub fn overflowing_sub(self, other: Int) -> (Int, bool) {
        self.overflowing(other, i128::overflowing_sub, u128::overflowing_sub)
    }

    pub fn overflowing_mul(self, other: Int) -> (Int, bool) {
        self.overflowing(other, i128::overflowing_mul, u128::overflowing_mul)
    }

    /// Rounds towards zero. `None` for a division by zero.
    pub fn overflowing_div(self, other: Int) -> Option<(Int, bool)> {
        (!other.is_zero()).then(|| self.overflowing(other, i128::overflowing_div, u128::overflowing_div))
    }

    /// `None` for a division by zero.
    pub fn remainder(self, other: Int) -> Option<Int> {
        (!other.is_zero()).then(|| self.overflowing(other, i128::overflowing_rem, u128::overflowing_rem).0)
    }

    /// `self + amount`, wrapping.
    #[must_use]
    pub fn offset(self, amount: i128) -> Int {
        self.format.wrap(self.value.wrapping_add(amount))
    }

    /// A count past the width shifts every bit out.
    #[must_use]
    pub fn shift_left(self, count: u32) -> Int {
        self.format.wrap(self.value.checked_shl(count).unwrap_or(0))
    }

    /// Arithmetic for a signed format. A count past the width shifts every bit out.
    #[must_use]
    pub fn shift_right(self, count: u32) -> Int {
        self.format.wrap(if self.format.signed {
            self.value >> count.min(127)
        } else {
            (self.value as u128).checked_shr(count).unwrap_or(0) as i128
        })
    }
}

/// The operators wrap around.
macro_rules! wrapping_operators {
    ($($operator:ident $method:ident $on_i128:ident,)*) => {$(
        impl std::ops::$operator for Int {
            type Output = Int;

            fn $method(self, other: Int) -> Int {
                self.format.wrap(self.value.$on_i128(other.value))
            }
        }
    )*};
}

wrapping_operators! {
    Add add wrapping_add,
    Sub sub wrapping_sub,
    Mul mul wrapping_mul,
}

/// These keep a value within its format.
macro_rules! bitwise_operators {
    ($($operator:ident $method:ident,)*) => {$(
        impl std::ops::$operator for Int {
            type Output = Int;

            fn $method(self, other: Int) -> Int {
                Int { value: self.value.$method(other.convert(self.format).value), format: self.format }
            }
        }
    )*};
}

bitwise_operators! {
    BitAnd bitand,
    BitOr bitor,
    BitXor bitxor,
}

impl std::ops::Neg for Int {
    type Output = Int;

    fn neg(self) -> Int {
        self.format.wrap(self.value.wrapping_neg())
    }
}

impl std::ops::Not for Int {
    type Output = Int;

    fn not(self) -> Int {
        self.format.wrap(!self.value)
    }
}

impl fmt::Display for Int {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.format.signed { self.value().fmt(out) } else { (self.value as u128).fmt(out) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const I8: IntFormat = IntFormat { bits: 8, signed: true };
    const U128: IntFormat = IntFormat { bits: 128, signed: false };

    #[test]
    fn overflow_is_reported_at_the_formats_own_width() {
        assert_eq!(I8.wrap(127).overflowing_add(I8.wrap(1)), (I8.min(), true));
        assert_eq!(I8.wrap(126).overflowing_add(I8.wrap(1)), (I8.max(), false));
        assert_eq!(I8.min().overflowing_div(I8.wrap(-1)), Some((I8.min(), true)));
        assert_eq!(I8.wrap(1).overflowing_div(I8.wrap(0)), None);
    }

    #[test]
    fn the_widest_unsigned_values_stay_positive() {
        assert!(U128.max().compare(I8.wrap(-1)).is_gt());
        assert!(!U128.max().fits(I8));
        assert_eq!(U128.max().shift_right(127), U128.wrap(1));
        assert_eq!(U128.max().to_string(), u128::MAX.to_string());
    }
}
