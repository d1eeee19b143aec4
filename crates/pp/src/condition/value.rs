//! The arithmetic of `#if`, where every value is an `intmax_t` or a `uintmax_t`.

use base::{Diagnostic, Span};
use ctypes::Abi;

#[derive(Clone, Copy)]
pub struct Value {
    pub bits: u64,
    unsigned: bool,
    /// A division by zero that this depends on. `0 && 1 / 0` depends on none.
    undefined: Option<Span>,
}

impl From<bool> for Value {
    fn from(truth: bool) -> Value {
        Value { bits: truth.into(), unsigned: false, undefined: None }
    }
}

impl Value {
    fn new(bits: u64, unsigned: bool) -> Value {
        Value { bits, unsigned, undefined: None }
    }

    pub fn of_number(spelling: &str) -> Result<Value, String> {
        let text = spelling.replace('\'', "");
        let (radix, rest) = match text.as_bytes() {
            [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() || *digit == b'.' => (16, &text[2..]),
            [b'0', b'b' | b'B', b'0' | b'1', ..] => (2, &text[2..]),
            [b'0', ..] => (8, &text[..]),
            _ => (10, &text[..]),
        };
        let (digits, suffix) =
            rest.split_at(rest.find(|digit: char| !digit.is_digit(radix.max(10))).unwrap_or(rest.len()));
        if suffix.starts_with(['.', 'e', 'E', 'p', 'P']) {
            return Err("floating constant in preprocessor expression".into());
        }
        let size = suffix.strip_prefix(['u', 'U']).or_else(|| suffix.strip_suffix(['u', 'U']));
        if !matches!(size.unwrap_or(suffix), "" | "l" | "L" | "ll" | "LL" | "wb" | "WB") {
            return Err(format!("invalid suffix '{suffix}' on integer constant"));
        }
        let mut bits = 0_u64;
        for digit in digits.chars() {
            let base = if radix == 8 { "octal" } else { "binary" };
            let value = digit.to_digit(radix).ok_or_else(|| format!("invalid digit '{digit}' in {base} constant"))?;
            bits = bits.wrapping_mul(radix.into()).wrapping_add(value.into());
        }
        Ok(Value::new(bits, size.is_some() || bits > i64::MAX as u64))
    }

    pub fn of_character(spelling: &str, abi: &Abi) -> Result<Value, String> {
        let (prefix, rest) = spelling.split_once('\'').unwrap_or_default();
        let units = code_units(rest.strip_suffix('\'').unwrap_or(rest), matches!(prefix, "" | "u8"));
        let (bits, unsigned) = match (prefix, &units[..]) {
            (_, []) => return Err("empty character constant".into()),
            ("", &[byte]) if abi.char_signed => (byte as i8 as u64, false),
            ("", &[byte]) => (u64::from(byte as u8), true),
            ("", _) => (units.iter().fold(0, |all, byte| all << 8 | byte & 0xff) as i32 as u64, false),
            ("L", &[.., last]) if abi.int_signed(abi.wchar_t) => (last as i32 as u64, false),
            (_, &[.., last]) => (last.into(), true),
        };
        Ok(Value::new(bits, unsigned))
    }

    pub fn truth(self) -> Result<bool, Diagnostic> {
        match self.undefined {
            Some(span) => Err(Diagnostic::error(span, "division by zero in #if")),
            None => Ok(self.bits != 0),
        }
    }

    pub fn unary(self, operator: &str) -> Value {
        match operator {
            "-" => Value { bits: self.bits.wrapping_neg(), ..self },
            "~" => Value { bits: !self.bits, ..self },
            "!" => Value { bits: (self.bits == 0).into(), unsigned: false, ..self },
            _ => self,
        }
    }

    pub fn binary(self, operator: &str, right: Value, span: Span) -> Value {
        let unsigned = self.unsigned || right.unsigned;
        let (a, b) = (self.widened(unsigned), right.widened(unsigned));
        let number = |wide: i128| Value::new(wide as u64, unsigned);
        let result = match operator {
            "&&" if a == 0 => return Value { undefined: self.undefined, ..false.into() },
            "||" if a != 0 => return Value { undefined: self.undefined, ..true.into() },
            "&&" | "||" => (b != 0).into(),
            "/" | "%" if b == 0 => Value { undefined: Some(span), ..number(0) },
            "/" => number(a / b),
            "%" => number(a % b),
            "*" => number(a.wrapping_mul(b)),
            "+" => number(a + b),
            "-" => number(a - b),
            "&" => number(a & b),
            "^" => number(a ^ b),
            "|" => number(a | b),
            "<<" => self.shifted_left(right.widened(right.unsigned)),
            ">>" => self.shifted_left(-right.widened(right.unsigned)),
            "<" => (a < b).into(),
            ">" => (a > b).into(),
            "<=" => (a <= b).into(),
            ">=" => (a >= b).into(),
            "==" => (a == b).into(),
            "!=" => (a != b).into(),
            _ => right,
        };
        Value { undefined: self.undefined.or(right.undefined).or(result.undefined), ..result }
    }

    /// `self ? then : otherwise`
    pub fn choose(self, then: Value, otherwise: Value) -> Value {
        let chosen = if self.bits != 0 { then } else { otherwise };
        Value {
            bits: chosen.bits,
            unsigned: then.unsigned || otherwise.unsigned,
            undefined: self.undefined.or(chosen.undefined),
        }
    }

    fn widened(self, unsigned: bool) -> i128 {
        if unsigned { self.bits.into() } else { (self.bits as i64).into() }
    }

    /// A negative count shifts right.
    fn shifted_left(self, count: i128) -> Value {
        let wide = self.widened(self.unsigned);
        let distance = count.unsigned_abs().min(64);
        Value::new(if count < 0 { wide >> distance } else { wide << distance } as u64, self.unsigned)
    }
}

/// The values in a character constant. In a `narrow` one, a character beyond ASCII is its UTF-8 bytes.
fn code_units(text: &str, narrow: bool) -> Vec<u32> {
    let mut units = Vec::new();
    let mut rest = text.chars().peekable();
    while let Some(first) = rest.next() {
        let escape = if first == '\\' { rest.next() } else { None };
        let mut digits = |start: u32, radix: u32, most: usize| {
            let digits = std::iter::from_fn(|| rest.next_if(|digit| digit.is_digit(radix))?.to_digit(radix));
            digits.take(most).fold(start, |value, digit| value.wrapping_mul(radix).wrapping_add(digit))
        };
        match escape {
            None if narrow => units.extend(first.encode_utf8(&mut [0; 4]).bytes().map(u32::from)),
            None => units.push(first.into()),
            Some('x') => units.push(digits(0, 16, usize::MAX)),
            Some('u') => units.push(digits(0, 16, 4)),
            Some('U') => units.push(digits(0, 16, 8)),
            Some(digit @ '0'..='7') => units.push(digits(digit as u32 - '0' as u32, 8, 2)),
            Some('e' | 'E') => units.push(27),
            // These seven letters name the codes 7 to 13, in order.
            Some(letter) => units.push("abtnvfr".find(letter).map_or(letter.into(), |at| at as u32 + 7)),
        }
    }
    units
}
