//! Integer and floating literals.

use base::Span;
use ctypes::{Edition, IntFormat, Real, Type};

use crate::check::{Checked, Checker};
use crate::typed::{ExprId, ExprKind};

/// A preprocessing number, taken apart.
struct Parts<'a> {
    radix: u32,
    /// Without `0x` or `0b`, with any point.
    digits: &'a str,
    /// With its letter and sign.
    exponent: &'a str,
    suffix: &'a str,
}

fn split(text: &str) -> Parts<'_> {
    let starts_number =
        |radix: u32| text.get(2..).is_some_and(|rest| rest.starts_with(|c: char| c.is_digit(radix) || c == '.'));
    let (radix, rest) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] if starts_number(16) => (16, &text[2..]),
        [b'0', b'b' | b'B', ..] if starts_number(2) => (2, &text[2..]),
        _ => (10, text),
    };
    let length = rest.find(|c: char| !c.is_digit(radix.max(10)) && c != '.').unwrap_or(rest.len());
    let (digits, rest) = rest.split_at(length);
    let suffix = match rest.strip_prefix(if radix == 16 { ['p', 'P'] } else { ['e', 'E'] }) {
        Some(power) => power.strip_prefix(['+', '-']).unwrap_or(power).trim_start_matches(|c: char| c.is_ascii_digit()),
        None => rest,
    };
    Parts { radix, digits, exponent: &rest[..rest.len() - suffix.len()], suffix }
}

impl Checker<'_> {
    pub(super) fn number(&mut self, text: &str, span: Span) -> Checked<ExprId> {
        if text.contains('\'') {
            return self.number(&text.replace('\'', ""), span);
        }
        let parts = split(text);
        if parts.digits.contains('.') || !parts.exponent.is_empty() {
            self.floating_literal(&parts, span)
        } else {
            self.integer_literal(&parts, span)
        }
    }

    fn integer_literal(&mut self, parts: &Parts, span: Span) -> Checked<ExprId> {
        let radix = if parts.radix == 10 && parts.digits.starts_with('0') { 8 } else { parts.radix };
        if let Some(digit) = parts.digits.chars().filter(|digit| !digit.is_digit(radix)).max() {
            let base = if radix == 8 { "octal" } else { "binary" };
            return self.fail(span, format!("invalid digit '{digit}' in {base} constant"));
        }
        let size = parts.suffix.strip_prefix(['u', 'U']).or_else(|| parts.suffix.strip_suffix(['u', 'U']));
        let longs = match size.unwrap_or(parts.suffix) {
            "" => 0,
            "l" | "L" => 1,
            "ll" | "LL" => 2,
            "wb" | "WB" => return Err(self.unsupported(span, "'_BitInt'")),
            "i" | "I" | "j" | "J" => return Err(self.unsupported(span, "complex integers")),
            _ => return self.fail(span, format!("invalid suffix '{}' on integer constant", parts.suffix)),
        };
        let mut value = 0u64;
        let mut too_large = false;
        for digit in parts.digits.chars().filter_map(|digit| digit.to_digit(radix)) {
            let exact = u128::from(value) * u128::from(radix) + u128::from(digit);
            too_large |= exact > u128::from(u64::MAX);
            value = exact as u64;
        }
        let ty = self.integer_literal_type(value, longs, size.is_some(), radix == 10);
        if too_large {
            self.warn(span, "integer constant is too large for its type");
        } else if radix == 10 && size.is_none() && i64::try_from(value).is_err() {
            self.warn(span, "integer constant is so large that it is unsigned");
        }
        Ok(self.int_node(value.into(), ty, span))
    }

    /// The first type that holds the value. A decimal literal turns unsigned only if its suffix says so.
    fn integer_literal_type(&self, value: u64, longs: usize, unsigned: bool, decimal: bool) -> Type {
        let types = &self.unit.types;
        let value = IntFormat { bits: 64, signed: false }.wrap(value.into());
        let by_rank = [Type::INT, Type::UINT, Type::LONG, Type::ULONG, Type::LONG_LONG, Type::ULONG_LONG];
        let allowed = |ty: Type| match types.is_signed(ty) {
            true => !unsigned,
            false => unsigned || !decimal || ty != Type::UINT && !self.since(Edition::C99),
        };
        let holds = |ty: Type| types.int_format(ty).is_some_and(|format| value.fits(format));
        let widest = if types.abi().has_int128 { Type::INT128 } else { Type::ULONG_LONG };
        by_rank[2 * longs..].iter().copied().find(|&ty| allowed(ty) && holds(ty)).unwrap_or(widest)
    }

    fn floating_literal(&mut self, parts: &Parts, span: Span) -> Checked<ExprId> {
        let Parts { radix, digits, exponent, suffix } = *parts;
        if digits.matches('.').count() > 1 {
            return self.fail(span, "too many decimal points in number");
        } else if radix == 2 {
            return self.fail(span, "invalid prefix '0b' for floating constant");
        } else if digits == "." {
            return self.fail(span, "no digits in hexadecimal floating constant");
        } else if !exponent.is_empty() && !exponent.ends_with(|c: char| c.is_ascii_digit()) {
            return self.fail(span, "exponent has no digits");
        } else if radix == 16 && exponent.is_empty() {
            return self.fail(span, "hexadecimal floating constants require an exponent");
        }
        let letters = suffix.to_ascii_lowercase();
        let imaginary = letters.strip_prefix(['i', 'j']).or(letters.strip_suffix(['i', 'j']));
        let ty = match imaginary.unwrap_or(&letters) {
            "" | "d" => Type::DOUBLE,
            "f" => Type::FLOAT,
            "l" => Type::LONG_DOUBLE,

            "f16" | "f32" | "f64" | "f128" | "f32x" | "f64x" | "bf16" | "q" | "w" | "df" | "dd" | "dl" => {
                return Err(self.unsupported(span, "extended floating types"));
            }
            _ => return self.fail(span, format!("invalid suffix '{suffix}' on floating constant")),
        };
        let text = format!("{}{digits}{exponent}", if radix == 16 { "0x" } else { "" });
        let Some(value) = self.unit.types.real_format(ty).and_then(|format| Real::parse(format, &text)) else {
            return self.fail(span, "invalid floating constant");
        };
        if value.is_infinite() {
            self.warn(span, format!("floating constant exceeds range of {}", self.quote(ty)));
        } else if value.is_zero() && digits.contains(|digit| !matches!(digit, '0' | '.')) {
            self.warn(span, "floating constant truncated to zero");
        }
        if imaginary.is_some() {
            let ty = self.complex_of(ty);
            return Ok(self.node(ExprKind::Imaginary(value), ty, span));
        }
        Ok(self.node(ExprKind::Float(value), ty, span))
    }
}
