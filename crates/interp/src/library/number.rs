//! Numbers read from text, and the integer arithmetic of `stdlib.h`.

use ctypes::{Real, RealFormat, Signedness};

use super::ctype::is_space;
use super::errors::Errno;
use super::{Body, Invocation};
use crate::problem::{Outcome, fault, rules};

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "atoi" | "atol" | "atoll" => |call| {
            let (bits, is_too_large) = integer(call.string(0)?, 10).0.clamped(Signedness::Signed);
            finish(call, 0, is_too_large).map(|()| bits)
        },
        "htons" | "ntohs" => |call| Ok((call.int(0) as u16).swap_bytes().into()),
        "htonl" | "ntohl" => |call| Ok((call.int(0) as u32).swap_bytes().into()),
        "strtol" | "strtoll" | "strtoimax" => |call| to_integer(call, Signedness::Signed),
        "strtoul" | "strtoull" | "strtoumax" => |call| to_integer(call, Signedness::Unsigned),
        "strtof" => |call| to_floating(call, RealFormat::Single),
        "strtod" | "atof" => |call| to_floating(call, RealFormat::Double),
        "strtold" => |call| to_floating(call, RealFormat::X87),
        "abs" => |call| Ok(call.int(0).unsigned_abs().into()),
        "labs" | "llabs" | "imaxabs" => |call| Ok((call.word(0) as i64).unsigned_abs().into()),
        "div" => |call| divide(call.int(0).into(), call.int(1).into(), 32),
        "ldiv" | "lldiv" | "imaxdiv" => |call| divide(call.word(0) as i64, call.word(1) as i64, 64),
        _ => return None,
    })
}

/// The bytes of a `div_t`, whose members have `width` bits.
fn divide(a: i64, b: i64, width: u8) -> Outcome<u128> {
    if b == 0 {
        return fault(rules::DIVISION_BY_ZERO, "division by zero");
    }
    Ok((a.wrapping_rem(b) as u128) << width | a.wrapping_div(b) as u128 & crate::value::low_bits(width))
}

pub(super) struct Integer {
    is_negative: bool,
    magnitude: u128,
}

impl Integer {
    /// As a `long` or an `unsigned long`, and whether it was too large for that.
    pub fn clamped(&self, sign: Signedness) -> (u128, bool) {
        let signed = sign == Signedness::Signed;
        let most = if signed { i64::MAX as u128 + u128::from(self.is_negative) } else { u64::MAX.into() };
        let magnitude = self.magnitude.min(most);
        let is_too_large = self.magnitude > most;
        let negates = self.is_negative && (signed || !is_too_large);
        (if negates { magnitude.wrapping_neg() } else { magnitude }, is_too_large)
    }
}

/// Passes over spaces and a sign. Gives whether that is a minus, and where the rest starts.
pub(super) fn sign(text: &[u8]) -> (bool, usize) {
    let spaces = text.iter().take_while(|&&byte| is_space(byte)).count();
    (text.get(spaces) == Some(&b'-'), spaces + usize::from(matches!(text.get(spaces), Some(b'+' | b'-'))))
}

fn count_digits(text: &[u8], from: usize, base: u32) -> usize {
    text.iter().skip(from).take_while(|&&byte| char::from(byte).is_digit(base)).count()
}

fn has_at(text: &[u8], at: usize, word: &str) -> bool {
    text.get(at..at + word.len()).is_some_and(|found| found.eq_ignore_ascii_case(word.as_bytes()))
}

/// The integer that `text` starts with, and its length: 0 if there is none. Base 0 means "as in C".
pub(super) fn integer(text: &[u8], base: u32) -> (Integer, usize) {
    let (is_negative, start) = sign(text);
    let has_prefix = |prefix, base| has_at(text, start, prefix) && count_digits(text, start + 2, base) > 0;
    let (base, start) = match base {
        0 | 16 if has_prefix("0x", 16) => (16, start + 2),
        0 if has_at(text, start, "0") => (8, start),
        0 => (10, start),
        _ => (base, start),
    };
    let digits = &text[start..][..count_digits(text, start, base)];
    let values = digits.iter().filter_map(|&byte| char::from(byte).to_digit(base));
    let magnitude = values.fold(0, |high: u128, digit| high.saturating_mul(base.into()).saturating_add(digit.into()));
    (Integer { is_negative, magnitude }, if digits.is_empty() { 0 } else { start + digits.len() })
}

pub(super) struct Floating {
    pub value: Real,
    /// Of its text: 0 if there is no number.
    pub length: usize,
    pub is_out_of_range: bool,
    exponent: i64,
}

impl Floating {
    /// What reading it counts towards the limit, in steps.
    pub fn cost(&self) -> u64 {
        let digits = self.length as u64 + self.exponent.unsigned_abs();
        64 + digits * digits / 32
    }
}

/// The floating number that `text` starts with.
pub(super) fn floating(text: &[u8], format: RealFormat) -> Floating {
    let (is_negative, start) = sign(text);
    let words = [("infinity", f64::INFINITY), ("inf", f64::INFINITY), ("nan", f64::NAN)];
    let found = match words.into_iter().find(|(word, _)| has_at(text, start, word)) {
        Some((word, value)) => {
            let end = start + word.len();
            let length = if value.is_nan() { end + payload_length(&text[end..]) } else { end };
            Some(Floating { value: Real::from_f64(format, value), length, is_out_of_range: false, exponent: 0 })
        }
        None if has_at(text, start, "0x") => literal(text, start + 2, 16, format),
        None => None,
    };
    match found.or_else(|| literal(text, start, 10, format)) {
        Some(found) if is_negative => Floating { value: -found.value, ..found },
        Some(found) => found,
        None => Floating { value: Real::from_bits(format, 0), length: 0, is_out_of_range: false, exponent: 0 },
    }
}

/// The length of the `(123)` that may follow `nan`.
fn payload_length(text: &[u8]) -> usize {
    let inside = text.iter().skip(1).take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_').count();
    if has_at(text, 0, "(") && has_at(text, inside + 1, ")") { inside + 2 } else { 0 }
}

/// Digits with perhaps a point and an exponent.
fn literal(text: &[u8], start: usize, base: u32, format: RealFormat) -> Option<Floating> {
    let whole = count_digits(text, start, base);
    let has_point = has_at(text, start + whole, ".");
    let fraction = if has_point { count_digits(text, start + whole + 1, base) } else { 0 };
    if whole + fraction == 0 {
        return None;
    }
    let mut end = start + whole + usize::from(has_point) + fraction;
    let mantissa = str::from_utf8(&text[start..end]).ok()?;
    let (prefix, letter) = if base == 16 { ("0x", "p") } else { ("", "e") };
    let digits_start = end + 1 + usize::from(matches!(text.get(end + 1), Some(b'+' | b'-')));
    let mut exponent = 0;
    if has_at(text, end, letter) && count_digits(text, digits_start, 10) > 0 {
        let (found, length) = integer(&text[end + 1..], 10);
        exponent = (found.clamped(Signedness::Signed).0 as i64).clamp(-30_000, 30_000);
        end = end + 1 + length;
    }
    let literal = format!("{prefix}0{mantissa}{letter}{exponent}");
    let value = Real::parse(format, &literal)?;
    // A number too small for full precision is out of range only if it has lost some.
    let is_tiny =
        value.bits() < Real::least_normal(format).bits() && mantissa.contains(|digit| !matches!(digit, '0' | '.'));
    let has_underflowed =
        is_tiny && (value.is_zero() || Real::parse(RealFormat::Quad, &literal)? != value.convert(RealFormat::Quad));
    Some(Floating { value, length: end, is_out_of_range: value.is_infinite() || has_underflowed, exponent })
}

fn to_integer(call: &mut Invocation, sign: Signedness) -> Outcome<u128> {
    let base @ (0 | 2..=36) = call.int(2) else { return call.set_errno(Errno::Invalid).map(|()| 0) };
    let (found, length) = integer(call.string(0)?, base as u32);
    let (bits, is_too_large) = found.clamped(sign);
    finish(call, length, is_too_large).map(|()| bits)
}

fn to_floating(call: &mut Invocation, format: RealFormat) -> Outcome<u128> {
    let found = floating(call.string(0)?, format);
    call.spend(found.cost());
    finish(call, found.length, found.is_out_of_range).map(|()| found.value.bits())
}

/// Tells the caller whether the number was in range and, if it has asked, where it ended.
fn finish(call: &mut Invocation, length: usize, is_out_of_range: bool) -> Outcome {
    if is_out_of_range {
        call.set_errno(Errno::Range)?;
    }
    let text = call.word(0);
    let end = call.word(1);
    if end == 0 { Ok(()) } else { call.memory().store_pointer(end, text + length as u64) }
}
