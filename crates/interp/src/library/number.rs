//! Numbers read from text, and the integer arithmetic of `stdlib.h`.

use ctypes::{Real, RealFormat};

use super::ctype::is_space;
use super::process::Errno;
use super::{Body, Invocation};
use crate::problem::{Outcome, fault, rules};

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "atoi" | "atol" | "atoll" => |call| Ok(integer(call.string(0)?, 10).0.clamped(true).0),
        "atof" => |call| Ok(floating(call.string(0)?, RealFormat::Double).0.bits()),
        "strtol" | "strtoll" | "strtoimax" => |call| to_integer(call, true),
        "strtoul" | "strtoull" | "strtoumax" => |call| to_integer(call, false),
        "strtof" => |call| to_floating(call, RealFormat::Single),
        "strtod" => |call| to_floating(call, RealFormat::Double),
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
    pub fn clamped(&self, signed: bool) -> (u128, bool) {
        let most = if signed { i64::MAX as u128 + u128::from(self.is_negative) } else { u64::MAX.into() };
        let (magnitude, is_too_large) = (self.magnitude.min(most), self.magnitude > most);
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

/// The floating number that `text` starts with, and its length: 0 if there is none.
pub(super) fn floating(text: &[u8], format: RealFormat) -> (Real, usize) {
    let (is_negative, start) = sign(text);
    let words = [("infinity", f64::INFINITY), ("inf", f64::INFINITY), ("nan", f64::NAN)];
    let found = match words.into_iter().find(|(word, _)| has_at(text, start, word)) {
        Some((word, value)) => Some((Real::from_f64(format, value), start + word.len())),
        None if has_at(text, start, "0x") => literal(text, start + 2, 16, format),
        None => None,
    };
    match found.or_else(|| literal(text, start, 10, format)) {
        Some((real, end)) => (if is_negative { -real } else { real }, end),
        None => (Real::from_bits(format, 0), 0),
    }
}

/// Digits with perhaps a point and an exponent, and where they end.
fn literal(text: &[u8], start: usize, base: u32, format: RealFormat) -> Option<(Real, usize)> {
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
        (exponent, end) = ((found.clamped(true).0 as i64).clamp(-30_000, 30_000), end + 1 + length);
    }
    Some((Real::parse(format, &format!("{prefix}0{mantissa}{letter}{exponent}"))?, end))
}

fn to_integer(call: &mut Invocation, signed: bool) -> Outcome<u128> {
    let base @ (0 | 2..=36) = call.int(2) else { return call.set_errno(Errno::Invalid).map(|()| 0) };
    let (found, length) = integer(call.string(0)?, base as u32);
    let (bits, is_too_large) = found.clamped(signed);
    finish(call, length, is_too_large).map(|()| bits)
}

fn to_floating(call: &mut Invocation, format: RealFormat) -> Outcome<u128> {
    let text = call.string(0)?;
    let (real, length) = floating(text, format);
    let is_too_large = real.is_infinite() && !has_at(text, sign(text).1, "inf");
    finish(call, length, is_too_large).map(|()| real.bits())
}

/// Tells the caller where the number ended, and whether it was in range.
fn finish(call: &mut Invocation, length: usize, is_too_large: bool) -> Outcome {
    if is_too_large {
        call.set_errno(Errno::Range)?;
    }
    let (text, end) = (call.word(0), call.word(1));
    if end == 0 { Ok(()) } else { call.memory().store_pointer(end, text + length as u64) }
}
