//! The formats of `printf`.

use ctypes::{IntFormat, Real, RealFormat};

use super::{Invocation, Rest, decimal};
use crate::problem::Outcome;
use crate::value::Scalar;

/// What is left of a format. `scanf` reads its own with it too.
pub(super) struct Format<'a>(pub &'a [u8]);

/// `hh`, `l` and their kin, as the width of the integer that they name. `L` counts as `ll`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Length {
    Char,
    Short,
    #[default]
    Plain,
    Long,
    LongLong,
}

impl Length {
    pub fn integer(self, signed: bool) -> Scalar {
        Scalar::Int(IntFormat { bits: [8, 16, 32, 64, 64][self as usize], signed })
    }
}

impl Format<'_> {
    pub fn next_byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        self.0.first() == Some(&byte) && self.next_byte().is_some()
    }

    pub fn number(&mut self) -> Option<usize> {
        let digits = self.0.split_off(..self.0.iter().take_while(|byte| byte.is_ascii_digit()).count())?;
        let append = |high: usize, digit: &u8| high.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
        (!digits.is_empty()).then(|| digits.iter().fold(0, append))
    }

    pub fn length(&mut self) -> Length {
        match () {
            () if self.eat(b'h') => [Length::Short, Length::Char][usize::from(self.eat(b'h'))],
            () if self.eat(b'l') => [Length::Long, Length::LongLong][usize::from(self.eat(b'l'))],
            () if self.eat(b'L') || self.eat(b'q') => Length::LongLong,
            () if self.eat(b'z') || self.eat(b'j') || self.eat(b't') => Length::Long,
            () => Length::Plain,
        }
    }
}

/// All that stands between `%` and the letter.
#[derive(Default)]
struct Specification {
    is_left: bool,
    pads_with_zeros: bool,
    is_alternate: bool,
    /// What stands before a number that is not negative.
    sign: &'static str,
    width: usize,
    precision: Option<usize>,
    length: Length,
}

/// One converted value. Zeros that pad it go between the two parts.
#[derive(Default)]
struct Field {
    prefix: String,
    body: Vec<u8>,
    takes_zeros: bool,
}

/// The text for the format in argument number `at`.
pub(super) fn format(call: &mut Invocation, at: usize, mut rest: Rest) -> Outcome<Vec<u8>> {
    let text = call.string(at)?.to_owned();
    let (mut format, mut out) = (Format(&text), Vec::new());
    while let Some(byte) = format.next_byte() {
        if byte != b'%' {
            out.push(byte);
            continue;
        }
        let start = text.len() - format.0.len() - 1;
        let spec = specification(call, &mut format, &mut rest)?;
        // A huge width must meet the limit before it meets the host's allocator.
        let room = (out.len() as u64).saturating_add(spec.width.max(spec.precision.unwrap_or(0)) as u64);
        let is_cut_string = format.0.first() == Some(&b's') && spec.width == 0;
        call.memory().require_room(if is_cut_string { out.len() as u64 } else { room })?;
        let field = match format.next_byte() {
            Some(letter @ (b'd' | b'i' | b'u' | b'o' | b'x' | b'X' | b'b' | b'B')) => {
                integer(&spec, letter, call.next(&mut rest, spec.length.integer(matches!(letter, b'd' | b'i')))?)
            }
            Some(letter @ (b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A')) => {
                let real = if spec.length == Length::LongLong { RealFormat::X87 } else { RealFormat::Double };
                floating(&spec, letter, Real::from_bits(real, call.next(&mut rest, Scalar::Real(real))?))
            }
            Some(b'c') => Field::of(character(&spec, call.next(&mut rest, Scalar::INT)? as u32)),
            Some(b's') => Field::of(string(call, &spec, &mut rest)?),
            Some(b'p') => match call.next(&mut rest, Scalar::POINTER)? {
                0 => Field::of("(nil)"),
                address => Field::of(format!("{address:#x}")),
            },
            Some(b'n') => {
                let address = call.next(&mut rest, Scalar::POINTER)? as u64;
                call.store(address, spec.length.integer(true), out.len() as u128)?;
                continue;
            }
            Some(b'%') => Field::of("%"),
            _ => Field::of(&text[start..text.len() - format.0.len()]),
        };
        field.pad_into(&spec, &mut out);
    }
    Ok(out)
}

fn specification(call: &mut Invocation, format: &mut Format, rest: &mut Rest) -> Outcome<Specification> {
    let mut spec = Specification::default();
    loop {
        match format.0.first() {
            Some(b'-') => spec.is_left = true,
            Some(b'0') => spec.pads_with_zeros = true,
            Some(b'#') => spec.is_alternate = true,
            Some(b'+') => spec.sign = "+",
            Some(b' ') if spec.sign.is_empty() => spec.sign = " ",
            Some(b' ' | b'\'') => {}
            _ => break,
        }
        format.next_byte();
    }
    if format.eat(b'*') {
        let width = call.next(rest, Scalar::INT)? as i32;
        (spec.width, spec.is_left) = (width.unsigned_abs() as usize, spec.is_left || width < 0);
    } else {
        spec.width = format.number().unwrap_or(0);
    }
    if format.eat(b'.') {
        spec.precision = match format.eat(b'*') {
            true => usize::try_from(call.next(rest, Scalar::INT)? as i32).ok(),
            false => Some(format.number().unwrap_or(0)),
        };
    }
    spec.length = format.length();
    Ok(spec)
}

impl Field {
    fn of(body: impl Into<Vec<u8>>) -> Field {
        Field { body: body.into(), ..Field::default() }
    }

    fn pad_into(&self, spec: &Specification, out: &mut Vec<u8>) {
        let padding = spec.width.saturating_sub(self.prefix.len() + self.body.len());
        let (before, zeros, after) = match () {
            () if spec.is_left => (0, 0, padding),
            () if spec.pads_with_zeros && self.takes_zeros => (0, padding, 0),
            () => (padding, 0, 0),
        };
        out.resize(out.len() + before, b' ');
        out.extend(self.prefix.bytes());
        out.resize(out.len() + zeros, b'0');
        out.extend(&self.body);
        out.resize(out.len() + after, b' ');
    }
}

fn integer(spec: &Specification, letter: u8, bits: u128) -> Field {
    let value = bits as i128;
    let magnitude = value.unsigned_abs() as u64;
    let digits = match letter {
        _ if magnitude == 0 => String::new(),
        b'o' => format!("{}{magnitude:o}", if spec.is_alternate { "0" } else { "" }),
        b'x' => format!("{magnitude:x}"),
        b'X' => format!("{magnitude:X}"),
        b'b' | b'B' => format!("{magnitude:b}"),
        _ => magnitude.to_string(),
    };
    let prefix = match letter {
        b'd' | b'i' => if value < 0 { "-" } else { spec.sign }.to_owned(),
        b'x' | b'X' | b'b' | b'B' if spec.is_alternate && magnitude != 0 => format!("0{}", char::from(letter)),
        _ => String::new(),
    };
    let least = spec.precision.unwrap_or(1).max((letter == b'o' && spec.is_alternate).into());
    let body = "0".repeat(least.saturating_sub(digits.len())) + &digits;
    Field { prefix, body: body.into(), takes_zeros: spec.precision.is_none() }
}

fn floating(spec: &Specification, letter: u8, real: Real) -> Field {
    let mut prefix = if real.is_sign_negative() { "-" } else { spec.sign }.to_owned();
    let (precision, point) = (spec.precision.unwrap_or(6), spec.is_alternate);
    let mut body = match letter.to_ascii_lowercase() {
        _ if real.is_nan() => "nan".into(),
        _ if real.is_infinite() => "inf".into(),
        b'f' => decimal::fixed(real, precision, point),
        b'e' => decimal::scientific(real, precision, point),
        b'g' => decimal::general(real, precision, point),
        _ => {
            prefix += "0x";
            decimal::hexadecimal(real, spec.precision)
        }
    };
    if letter.is_ascii_uppercase() {
        prefix.make_ascii_uppercase();
        body.make_ascii_uppercase();
    }
    Field { prefix, body: body.into(), takes_zeros: !real.is_nan() && !real.is_infinite() }
}

/// A wide character is written in UTF-8.
fn character(spec: &Specification, code: u32) -> Vec<u8> {
    match char::from_u32(code) {
        Some(wide) if spec.length == Length::Long => wide.to_string().into(),
        _ => vec![code as u8],
    }
}

fn string(call: &mut Invocation, spec: &Specification, rest: &mut Rest) -> Outcome<Vec<u8>> {
    let (address, limit) = (call.next(rest, Scalar::POINTER)? as u64, spec.precision.unwrap_or(usize::MAX));
    if address == 0 {
        return Ok(if limit < 6 { "" } else { "(null)" }.into());
    }
    if spec.length != Length::Long {
        return Ok(call.memory().string_within(address, limit as u64)?.into());
    }
    let wide = super::string::wide(call.memory(), address)?;
    Ok(wide.into_iter().flat_map(|code| character(spec, code)).take(limit).collect())
}
