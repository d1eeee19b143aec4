//! Floating constants, computed in software so that `long double` is exact on every host.

use std::cmp::Ordering;

use rustc_apfloat::ieee::{Double, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status, StatusAnd};

use crate::{Int, IntFormat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum RealFormat {
    Single,
    Double,
    /// The 80-bit format of the x87.
    X87,
    Quad,
}

impl RealFormat {
    /// How many significant bits a value has.
    pub fn precision(self) -> u8 {
        match self {
            RealFormat::Single => 24,
            RealFormat::Double => 53,
            RealFormat::X87 => 64,
            RealFormat::Quad => 113,
        }
    }
}

/// A floating value. `==` compares bit patterns; [`Real::compare`] compares as C does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))] // As for `Int`.
pub struct Real {
    bits: u128,
    format: RealFormat,
}

/// Evaluates `$body` with `$F` naming the software type of `$format`.
macro_rules! with_format {
    ($format:expr, $F:ident => $body:expr) => {
        match $format {
            RealFormat::Single => {
                type $F = Single;
                $body
            }
            RealFormat::Double => {
                type $F = Double;
                $body
            }
            RealFormat::X87 => {
                type $F = X87DoubleExtended;
                $body
            }
            RealFormat::Quad => {
                type $F = Quad;
                $body
            }
        }
    };
}

/// Defines an operation that gives its rounded result, and whether that is free of overflow, division by zero and
/// invalid operands.
macro_rules! arithmetic {
    ($($name:ident $operator:tt,)*) => {$(
        pub fn $name(self, other: Real) -> (Real, bool) {
            with_format!(self.format, F => {
                let StatusAnd { value, status } = F::from_bits(self.bits) $operator F::from_bits(other.bits);
                let faults = Status::OVERFLOW | Status::DIV_BY_ZERO | Status::INVALID_OP;
                (Real::from_bits(self.format, value.to_bits()), !status.intersects(faults))
            })
        }
    )*};
}

impl Real {
    pub fn from_bits(format: RealFormat, bits: u128) -> Real {
        Real { bits, format }
    }

    /// Reads a decimal or hexadecimal literal that has no suffix.
    pub fn parse(format: RealFormat, text: &str) -> Option<Real> {
        let bits = with_format!(format, F => F::from_str_r(text, Round::NearestTiesToEven).ok()?.value.to_bits());
        Some(Real { bits, format })
    }

    pub fn from_int(format: RealFormat, int: Int) -> Real {
        let bits = with_format!(format, F => {
            let rounded = if int.is_negative() { F::from_i128(int.value()) } else { F::from_u128(int.bits()) };
            rounded.value.to_bits()
        });
        Real { bits, format }
    }

    pub fn from_f64(format: RealFormat, value: f64) -> Real {
        Real::from_bits(RealFormat::Double, value.to_bits().into()).convert(format)
    }

    /// The greatest finite value.
    pub fn greatest(format: RealFormat) -> Real {
        Real { bits: with_format!(format, F => F::largest().to_bits()), format }
    }

    /// The least positive value that has full precision.
    pub fn least_normal(format: RealFormat) -> Real {
        Real { bits: with_format!(format, F => F::smallest_normalized().to_bits()), format }
    }

    pub fn format(self) -> RealFormat {
        self.format
    }

    pub fn bits(self) -> u128 {
        self.bits
    }

    /// Every format fits in the widest without loss.
    fn widened(self) -> Quad {
        with_format!(self.format, F => F::from_bits(self.bits).convert(&mut false).value)
    }

    #[must_use]
    pub fn convert(self, format: RealFormat) -> Real {
        let bits = with_format!(format, F => FloatConvert::<F>::convert(self.widened(), &mut false).value.to_bits());
        Real { bits, format }
    }

    /// Whether the conversion to `format` keeps the value.
    pub fn fits(self, format: RealFormat) -> bool {
        self.convert(format).convert(self.format) == self
    }

    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.convert(RealFormat::Double).bits as u64)
    }

    /// Truncates towards zero, and says whether the value was in range. One that is not saturates; a NaN gives 0.
    pub fn to_int(self, format: IntFormat) -> (Int, bool) {
        let wide = self.widened();
        let width = usize::from(format.bits);
        let StatusAnd { value, status } =
            if format.signed { wide.to_i128(width) } else { wide.to_u128(width).map(|value| value as i128) };
        (format.wrap(value), !status.contains(Status::INVALID_OP))
    }

    arithmetic! { plus +, minus -, times *, divided_by /, }

    #[must_use]
    pub fn abs(self) -> Real {
        if self.is_sign_negative() { -self } else { self }
    }

    /// The least value that is greater.
    #[must_use]
    pub fn next_up(self) -> Real {
        Real { bits: with_format!(self.format, F => F::from_bits(self.bits).next_up().value.to_bits()), ..self }
    }

    /// `None` if either is a NaN.
    pub fn compare(self, other: Real) -> Option<Ordering> {
        self.widened().partial_cmp(&other.widened())
    }

    pub fn is_zero(self) -> bool {
        self.widened().is_zero()
    }

    pub fn is_nan(self) -> bool {
        self.widened().is_nan()
    }

    pub fn is_infinite(self) -> bool {
        self.widened().is_infinite()
    }

    pub fn is_sign_negative(self) -> bool {
        self.widened().is_negative()
    }

    /// The magnitude of a finite value as `mantissa * 2^exponent`, exactly.
    pub fn decompose(self) -> (u128, i32) {
        const FRACTION_BITS: u32 = 112;
        const BIAS: i32 = 16383 + FRACTION_BITS as i32;
        let bits = self.widened().abs().to_bits();
        let fraction = bits & ((1 << FRACTION_BITS) - 1);
        match (bits >> FRACTION_BITS) as i32 {
            0 => (fraction, 1 - BIAS),
            biased => (fraction | 1 << FRACTION_BITS, biased - BIAS),
        }
    }
}

impl std::ops::Neg for Real {
    type Output = Real;

    fn neg(self) -> Real {
        Real { bits: with_format!(self.format, F => (-F::from_bits(self.bits)).to_bits()), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_double_keeps_digits_that_double_loses() {
        let tenth = Real::parse(RealFormat::X87, "0.1").unwrap();
        assert_eq!(tenth.bits(), 0x3ffb_cccc_cccc_cccc_cccd);
        assert!(!tenth.fits(RealFormat::Double));
        assert_eq!(tenth.to_f64(), 0.1);
    }

    #[test]
    fn conversion_to_an_integer_truncates_and_saturates() {
        let byte = IntFormat { bits: 8, signed: true };
        assert_eq!(Real::from_f64(RealFormat::Single, -2.9).to_int(byte), (byte.wrap(-2), true));
        assert_eq!(Real::from_f64(RealFormat::Double, 300.0).to_int(byte), (byte.max(), false));
    }
}
