//! How LLVM spells names, strings and numbers.

use std::fmt::{self, Write};

use ctypes::{Real, RealFormat};

/// Bytes as they stand between double quotes.
pub(super) struct Quoted<'a>(pub &'a [u8]);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| match byte {
            b'\\' => out.write_str("\\\\"),
            b' '..=b'~' if byte != b'"' => out.write_char(byte.into()),
            _ => write!(out, "\\{byte:02X}"),
        })
    }
}

/// A name without its `%` or `@`, in quotes if it needs them.
pub(crate) struct Identifier<'a>(pub &'a str);

impl fmt::Display for Identifier<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = self.0.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
        if plain && self.0.starts_with(|first: char| !first.is_ascii_digit()) {
            out.write_str(self.0)
        } else {
            write!(out, "\"{}\"", Quoted(self.0.as_bytes()))
        }
    }
}

/// Decimal if six digits give the value back exactly, and otherwise the bits. A `float` is shown as a `double`.
pub(super) fn real(real: Real) -> String {
    let bits = real.bits();
    match real.format() {
        RealFormat::X87 => format!("0xK{bits:020X}"),
        RealFormat::Quad => format!("0xL{:032X}", bits.rotate_left(64)),
        RealFormat::Single | RealFormat::Double => {
            let value = real.to_f64();
            let short = format!("{value:.5e}");
            match short.split_once('e').filter(|_| short.parse() == Ok(value) && !is_cut_short(real, &short)) {
                Some((digits, exponent)) => format!("{digits}0e{:+03}", exponent.parse().unwrap_or(0)),
                None => format!("0x{:X}", value.to_bits()),
            }
        }
    }
}

/// LLVM drops most digits of the exact decimal expansion, going by its length in bits, before it rounds. If that leaves
/// only six, 7.7999... is cut to 7.79999, which is not the value, and so `7.8` is printed in hexadecimal.
fn is_cut_short(real: Real, rounded: &str) -> bool {
    const BITS_KEPT: i64 = 20;
    let (mantissa, exponent) = real.decompose();
    let exact = format!("{:.30e}", real.to_f64());
    let Some((digits, power)) = exact.split_once('e').filter(|_| mantissa != 0) else { return false };
    if rounded.split('e').next().is_some_and(|rounded| digits.starts_with(rounded)) {
        return false;
    }
    // The expansion is `odd * 2^exponent * 10^decimals`, an integer.
    let odd = mantissa >> mantissa.trailing_zeros();
    let exponent = exponent + mantissa.trailing_zeros() as i32;
    let decimals = (-exponent).max(0);
    // Ten is 8 times 1.25, and no power of that overflows here. With `log2` the command would load libm, and start 5% later.
    let magnitude = ((odd as f64 * 1.25_f64.powi(decimals)).to_bits() >> 52) as i64 - 1023;
    let bits = magnitude + i64::from(exponent + 3 * decimals) + 1;
    let length = power.parse().unwrap_or(0) + 1 + i64::from(decimals);
    length - (bits - BITS_KEPT) * 59 / 196 <= 6
}

/// A two's complement number of any length, lowest byte first, in decimal.
pub(super) fn wide_int(bytes: &[u8]) -> String {
    const BASE: u64 = 1_000_000_000;
    let negative = bytes.last().is_some_and(|top| top & 0x80 != 0);
    // The magnitude, nine digits at a time, lowest first. That of a negative number is its complement plus one.
    let mut groups = vec![0];
    let mut multiply_add = |factor: u64, mut carry: u64| {
        for group in &mut groups {
            let sum = *group * factor + carry;
            *group = sum % BASE;
            carry = sum / BASE;
        }
        groups.extend((carry > 0).then_some(carry));
    };
    bytes.iter().rev().for_each(|&byte| multiply_add(256, u64::from(if negative { !byte } else { byte })));
    multiply_add(1, negative.into());
    let digits: String = groups.iter().rev().map(|group| format!("{group:09}")).collect();
    format!("{}{}", if negative { "-" } else { "" }, digits.trim_start_matches('0'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_is_decimal_only_if_that_is_exact() {
        let spell = |format, text| real(Real::parse(format, text).unwrap());
        assert_eq!(spell(RealFormat::Double, "0.1"), "1.000000e-01");
        assert_eq!(spell(RealFormat::Single, "0.1"), "0x3FB99999A0000000");
        assert_eq!(spell(RealFormat::Double, "1e100"), "1.000000e+100");
        assert_eq!(spell(RealFormat::Double, "7.8"), "0x401F333333333333");
        assert_eq!(spell(RealFormat::Double, "0.3"), "3.000000e-01");
        assert_eq!(spell(RealFormat::X87, "1.5"), "0xK3FFFC000000000000000");
    }

    #[test]
    fn wide_integers_agree_with_narrow_ones() {
        for value in [1, -1, 1_000_000_000, i128::MAX, i128::MIN] {
            assert_eq!(wide_int(&value.to_le_bytes()), value.to_string());
        }
    }
}
