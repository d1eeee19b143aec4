//! The formats of `printf`.

use ctypes::{IntFormat, Real, RealFormat, Signedness};

use super::decimal::Zeros;
use super::errors::Errno;
use super::surroundings::Locale;
use super::{Invocation, MINUS_ONE, Rest, decimal};
use crate::problem::{Outcome, Problem};
use crate::value::Scalar;

/// What one conversion counts towards the limit, in steps.
pub(super) const CONVERSION_COST: u64 = 16;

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
    pub fn integer(self, sign: Signedness) -> Scalar {
        let signed = sign == Signedness::Signed;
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

    /// The `2$` of `%2$s`, which picks an argument.
    pub fn position(&mut self) -> Option<usize> {
        let mut ahead = Format(self.0);
        let position = ahead.number().filter(|&position| position > 0 && ahead.eat(b'$'))?;
        *self = ahead;
        Some(position)
    }

    pub fn length(&mut self) -> Length {
        match () {
            () if self.eat(b'h') => {
                if self.eat(b'h') {
                    Length::Char
                } else {
                    Length::Short
                }
            }
            () if self.eat(b'l') => {
                if self.eat(b'l') {
                    Length::LongLong
                } else {
                    Length::Long
                }
            }
            () if self.eat(b'L') || self.eat(b'q') => Length::LongLong,
            () if self.eat(b'z') || self.eat(b'Z') || self.eat(b'j') || self.eat(b't') => Length::Long,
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

pub(super) struct Printed {
    pub text: Vec<u8>,
    /// The format ends within a conversion, and `text` is what came before.
    has_failed: bool,
}

impl Printed {
    pub fn result(&self) -> u128 {
        if self.has_failed { MINUS_ONE } else { self.text.len() as u128 }
    }
}

/// The text for the format in argument number `at`.
pub(super) fn format(call: &mut Invocation, at: usize, first: Rest) -> Outcome<Printed> {
    let text = call.string(at)?.to_owned();
    let mut arguments = Arguments { first, next: first };
    let mut format = Format(&text);
    let mut out = Vec::new();
    while let Some(byte) = format.next_byte() {
        if byte != b'%' {
            out.push(byte);
            continue;
        }
        let start = text.len() - format.0.len() - 1;
        let position = format.position();
        let spec = specification(call, &mut format, &mut arguments)?;
        let Some(letter) = format.next_byte() else {
            call.set_errno(Errno::Invalid)?;
            return Ok(Printed { text: out, has_failed: true });
        };
        // A huge width must meet the limit before it meets the host's allocator.
        let digits = if letter == b's' { 0 } else { spec.precision.unwrap_or(0) };
        call.memory().require_room((out.len() as u64).saturating_add(spec.width.max(digits) as u64))?;
        call.spend(CONVERSION_COST + digits as u64 / 4);
        let field = match letter {
            b'n' => {
                let address = arguments.take(call, position, Scalar::POINTER)? as u64;
                call.store(address, spec.length.integer(Signedness::Signed), out.len() as u128)?;
                continue;
            }
            b'%' => {
                out.push(b'%');
                continue;
            }
            b'm' => Field::of(cut(call.meaning_of_errno()?.as_bytes(), &spec)),
            _ => match argument_type(&spec, letter)? {
                Some(wanted) => {
                    let bits = arguments.take(call, position, wanted)?;
                    convert(call, &spec, letter, wanted, bits)?
                }
                None => {
                    out.extend(&text[start..text.len() - format.0.len()]);
                    continue;
                }
            },
        };
        field.pad_into(&spec, &mut out);
    }
    call.spend_on_text(out.len());
    Ok(Printed { text: out, has_failed: false })
}

/// What follows the format.
struct Arguments {
    first: Rest,
    next: Rest,
}

impl Arguments {
    /// The one at `position`, from 1, or else the next.
    fn take(&mut self, call: &mut Invocation, position: Option<usize>, wanted: Scalar) -> Outcome<u128> {
        match (position, self.first) {
            (None, _) => call.next(&mut self.next, wanted),
            (Some(position), Rest::From(first)) => {
                call.next(&mut Rest::From(first.saturating_add(position - 1)), wanted)
            }
            (Some(_), Rest::List(_)) => {
                Err(Problem::unsupported(format_args!("numbered arguments in the format of `{}`", call.name())).into())
            }
        }
    }
}

/// `None` for a letter that is no conversion, and is printed as it stands.
fn argument_type(spec: &Specification, letter: u8) -> Outcome<Option<Scalar>> {
    Ok(Some(match letter {
        b'd' | b'i' => spec.length.integer(Signedness::Signed),
        b'u' | b'o' | b'x' | b'X' | b'b' | b'B' => spec.length.integer(Signedness::Unsigned),
        b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => {
            Scalar::Real(if spec.length == Length::LongLong { RealFormat::X87 } else { RealFormat::Double })
        }
        b'c' | b'C' => Scalar::INT,
        b's' | b'S' | b'p' => Scalar::POINTER,
        b'w' => return Err(Problem::unsupported("`%w` in a format").into()),
        _ => return Ok(None),
    }))
}

fn convert(call: &mut Invocation, spec: &Specification, letter: u8, wanted: Scalar, bits: u128) -> Outcome<Field> {
    let is_wide = spec.length == Length::Long || letter.is_ascii_uppercase();
    Ok(match (letter, wanted) {
        (_, Scalar::Real(format)) => {
            let real = Real::from_bits(format, bits);
            // All its digits are worked out, and a number far from 1 has many.
            let size = if real.is_zero() { 0 } else { u64::from((real.decompose().1 + 112).unsigned_abs()) + 128 };
            call.spend(size * size / 128);
            floating(spec, letter, real)
        }
        (b'c' | b'C', _) if is_wide => Field::of(multibyte(call, bits as u32)?),
        (b'c', _) => Field::of([bits as u8]),
        (b's' | b'S', _) if bits == 0 => {
            Field::of(if spec.precision.is_some_and(|most| most < 6) { "" } else { "(null)" })
        }
        (b's' | b'S', _) if is_wide => Field::of(wide_string(call, spec, bits as u64)?),
        (b's', _) => {
            Field::of(call.memory().string_within(bits as u64, spec.precision.map_or(u64::MAX, |most| most as u64))?)
        }
        (b'p', _) if bits == 0 => Field::of("(nil)"),
        (b'p', _) => Field { prefix: format!("{}0x", spec.sign), ..integer(spec, b'x', bits) },
        _ => integer(spec, letter, bits),
    })
}

fn cut<'a>(text: &'a [u8], spec: &Specification) -> &'a [u8] {
    &text[..text.len().min(spec.precision.unwrap_or(usize::MAX))]
}

fn specification(call: &mut Invocation, format: &mut Format, arguments: &mut Arguments) -> Outcome<Specification> {
    let mut spec = Specification::default();
    loop {
        match format.0.first() {
            Some(b'-') => spec.is_left = true,
            Some(b'0') => spec.pads_with_zeros = true,
            Some(b'#') => spec.is_alternate = true,
            Some(b'+') => spec.sign = "+",
            Some(b' ') if spec.sign.is_empty() => spec.sign = " ",
            Some(b' ' | b'\'' | b'I') => {}
            _ => break,
        }
        format.next_byte();
    }
    if format.eat(b'*') {
        let width = arguments.take(call, format.position(), Scalar::INT)? as i32;
        spec.width = width.unsigned_abs() as usize;
        spec.is_left |= width < 0;
    } else {
        spec.width = format.number().unwrap_or(0);
    }
    if format.eat(b'.') {
        spec.precision = match format.eat(b'*') {
            true => usize::try_from(arguments.take(call, format.position(), Scalar::INT)? as i32).ok(),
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
    let precision = spec.precision.unwrap_or(6);
    let point = spec.is_alternate;
    let mut body = match letter.to_ascii_lowercase() {
        _ if real.is_nan() => "nan".into(),
        _ if real.is_infinite() => "inf".into(),
        b'f' => decimal::fixed(real, precision, point),
        b'e' => decimal::scientific(real, precision, point),
        b'g' => decimal::general(real, precision, if point { Zeros::Kept } else { Zeros::Dropped }),
        _ => {
            prefix += "0x";
            decimal::hexadecimal(real, spec.precision, point)
        }
    };
    if letter.is_ascii_uppercase() {
        prefix.make_ascii_uppercase();
        body.make_ascii_uppercase();
    }
    Field { prefix, body: body.into(), takes_zeros: !real.is_nan() && !real.is_infinite() }
}

/// A wide character, as the locale writes it.
fn multibyte(call: &Invocation, code: u32) -> Outcome<Vec<u8>> {
    match char::from_u32(code) {
        Some(wide) if wide.is_ascii() || call.machine.library.locales.characters == Locale::Utf8 => {
            Ok(wide.to_string().into())
        }
        Some(wide) => {
            let what =
                format_args!("printing the wide character `{wide}` before `setlocale(LC_ALL, \"\")`, which fails");
            Err(Problem::unsupported(what).into())
        }
        None => Err(Problem::unsupported(format_args!("printing {code:#x}, which is no character")).into()),
    }
}

/// A precision counts bytes, and never cuts a character.
fn wide_string(call: &mut Invocation, spec: &Specification, address: u64) -> Outcome<Vec<u8>> {
    let mut text = Vec::new();
    for code in super::string::wide(call, address)? {
        let bytes = multibyte(call, code)?;
        if spec.precision.is_some_and(|most| text.len() + bytes.len() > most) {
            break;
        }
        text.extend(bytes);
    }
    Ok(text)
}
