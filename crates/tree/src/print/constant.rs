//! Numbers and strings.

use std::fmt::Write;

use base::{DumpWriter, Style};
use ctypes::{Int, Real, Type, TypeKind};

use super::Printer;

/// GCC prints this many significant digits of a floating constant, less trailing zeros.
const DIGITS: usize = 57;

impl Printer<'_> {
    /// A pointer constant counts bytes, and says so with a `B`.
    pub(super) fn int(&self, out: &mut DumpWriter, value: Int, ty: Type, overflow: bool) {
        if matches!(self.trees.types.kind(ty), TypeKind::Pointer(_)) {
            out.styled(Style::Number, format_args!("{}B", value.as_signed()));
        } else if let Some(small) = value.to_u64() {
            out.in_style(Style::Number, |out| out.number(small));
        } else if value.is_negative() && i64::try_from(value.value()).is_ok() {
            out.styled(Style::Number, value);
        } else if value.is_negative() {
            out.styled(Style::Number, format_args!("-{:#x}", value.value().unsigned_abs()));
        } else {
            out.styled(Style::Number, format_args!("{:#x}", value.bits()));
        }
        if overflow {
            out.text("(OVF)");
        }
    }
}

pub(super) fn real(value: Real) -> String {
    let sign = if value.is_sign_negative() { "-" } else { "" };
    if value.is_infinite() {
        return format!(" {sign}Inf");
    }
    if value.is_nan() {
        return " Nan".into();
    }
    if value.is_zero() {
        return format!("{sign}0.0");
    }
    let (mut digits, mut exponent) = exact_digits(value);
    if digits.len() > DIGITS && round(&mut digits) {
        exponent += 1;
    }
    let text = String::from_utf8_lossy(&digits);
    let (first, rest) = text.trim_end_matches('0').split_at(1);
    format!("{sign}{first}.{rest:0<1}e{exponent:+}")
}

/// All the decimal digits of a finite value, and the power of ten of the first.
fn exact_digits(value: Real) -> (Vec<u8>, i32) {
    const LIMB: u64 = 1_000_000_000;
    let (mantissa, exponent) = value.decompose();
    let (mut mantissa, exponent) = (mantissa >> mantissa.trailing_zeros(), exponent + mantissa.trailing_zeros() as i32);
    let mut limbs = Vec::new();
    while mantissa > 0 {
        limbs.push((mantissa % u128::from(LIMB)) as u64);
        mantissa /= u128::from(LIMB);
    }
    // Dividing by 2 is multiplying by 5 and moving the decimal point.
    let (factor, mut remaining) = (if exponent < 0 { 5u64 } else { 2 }, exponent.unsigned_abs());
    while remaining > 0 {
        let step = remaining.min(12);
        let mut carry = 0;
        for limb in &mut limbs {
            carry += *limb * factor.pow(step);
            (*limb, carry) = (carry % LIMB, carry / LIMB);
        }
        limbs.extend((carry > 0).then_some(carry));
        remaining -= step;
    }
    let text: String = limbs.iter().rev().map(|limb| format!("{limb:09}")).collect();
    let digits = text.trim_start_matches('0').as_bytes().to_vec();
    let first = digits.len() as i32 - 1 + exponent.min(0);
    (digits, first)
}

/// Rounds to [`DIGITS`] digits, a tie to even, and says whether that made the number a digit longer.
fn round(digits: &mut Vec<u8>) -> bool {
    let rest = digits.split_off(DIGITS);
    let above_tie = rest[1..].iter().any(|&digit| digit != b'0');
    if rest[0] < b'5' || rest[0] == b'5' && !above_tie && digits[DIGITS - 1].is_multiple_of(2) {
        return false;
    }
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return false;
        }
        *digit = b'0';
    }
    digits.insert(0, b'1');
    true
}

/// In quotes, without the terminator.
pub(super) fn string(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for &byte in bytes.strip_suffix(&[0]).unwrap_or(bytes) {
        match byte {
            8 => text.push_str("\\b"),
            11 => text.push_str("\\v"),
            12 => text.push_str("\\f"),
            _ => write!(text, "{}", byte.escape_ascii()).expect("a String takes any text"),
        }
    }
    text + "\""
}
