//! Numbers and strings.

use std::fmt::Write;

use base::{DumpWriter, Style};
use ctypes::{Decimal, Int, Real, Type, TypeKind};

use super::Printer;

/// GCC prints this many significant digits of a floating constant, less trailing zeros.
const DIGITS: i64 = 57;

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
    let Decimal { digits, exponent } = Decimal::exact(value).rounded(DIGITS);
    let text: String = digits.iter().map(|digit| char::from(b'0' + digit)).collect();
    let (first, rest) = text.trim_end_matches('0').split_at(1);
    format!("{sign}{first}.{rest:0<1}e{:+}", exponent - 1)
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
