//! Character constants and string literals.

use std::iter::Peekable;
use std::str::Chars;

use base::Span;
use ctypes::{Edition, Length, Type};

use crate::check::{Checked, Checker};
use crate::typed::{ExprId, ExprKind, StringLiteral};
use syntax::ast;

/// The prefix of a literal, and what stands between its quotes.
fn split(text: &str) -> (&str, &str) {
    let (prefix, quoted) = text.split_at(text.find(['"', '\'']).unwrap_or(0));
    (prefix, quoted.get(1..quoted.len().saturating_sub(1)).unwrap_or(""))
}

/// Appends a character as UTF-8, UTF-16 or UTF-32, by the size of a code unit.
fn encode(character: char, unit_size: u64, units: &mut Vec<u32>) {
    match unit_size {
        1 => units.extend(character.encode_utf8(&mut [0; 4]).bytes().map(u32::from)),
        2 => units.extend(character.encode_utf16(&mut [0; 2]).iter().map(|&unit| u32::from(unit))),
        _ => units.push(character.into()),
    }
}

/// Reads up to `most` digits. Gives their value, which saturates, and their number.
fn read_digits(text: &mut Peekable<Chars>, radix: u32, most: usize) -> (u128, usize) {
    let mut value = 0u128;
    let mut count = 0;
    while count < most
        && let Some(digit) = text.peek().and_then(|next| next.to_digit(radix))
    {
        value = value.saturating_mul(radix.into()).saturating_add(digit.into());
        count += 1;
        text.next();
    }
    (value, count)
}

impl Checker<'_> {
    pub(super) fn character(&mut self, text: &str, span: Span) -> Checked<ExprId> {
        let (prefix, body) = split(text);
        let element = self.code_unit_type(prefix);
        let mut units = Vec::new();
        self.decode(body, element, span, &mut units)?;
        let value = match units[..] {
            [] => return self.fail(span, "empty character constant"),
            [unit] => self.int_value(unit.into(), element).value(),
            [.., last] if !prefix.is_empty() => {
                let fault = match body.chars().count() {
                    1 => "character not encodable in a single code unit",
                    _ => "multi-character literal cannot have an encoding prefix",
                };
                if prefix == "u8" {
                    return self.fail(span, fault);
                }
                self.warn(span, fault);
                last.into()
            }
            _ => self.several_characters(&units, span),
        };
        let ty = if prefix.is_empty() { Type::INT } else { element };
        Ok(self.node(ExprKind::Char(self.int_value(value, ty)), ty, span))
    }

    /// `'ab'` is `'a' << 8 | 'b'`.
    fn several_characters(&mut self, bytes: &[u32], span: Span) -> i128 {
        match bytes.len() {
            ..=4 => self.warn(span, "multi-character character constant"),
            count => {
                self.warn(
                    span,
                    format!("multi-character literal with {count} characters exceeds 'int' size of 4 bytes"),
                );
            }
        }
        bytes.iter().fold(0, |value, &byte| value << 8 | byte).into()
    }

    pub(super) fn string(&mut self, pieces: &[ast::Literal], span: Span) -> Checked<ExprId> {
        let mut prefixes = pieces.iter().map(|piece| split(&piece.text).0).filter(|prefix| !prefix.is_empty());
        let prefix = prefixes.next().unwrap_or("");
        if prefixes.any(|other| other != prefix) {
            return self.fail(span, "unsupported non-standard concatenation of string literals");
        }
        let element = self.code_unit_type(prefix);
        let units = self.decode_all(pieces, element)?;
        Ok(self.string_node(units, element, span))
    }

    /// `units` lack the final zero.
    pub(super) fn string_node(&mut self, mut units: Vec<u32>, element: Type, span: Span) -> ExprId {
        units.push(0);
        let ty = self.unit.types.array_of(element, Length::Fixed(units.len() as u64));
        let string = self.unit.strings.alloc(StringLiteral { element, units });
        self.node(ExprKind::String(string), ty, span)
    }

    /// The text of strings that the compiler itself reads, such as the message of a `static_assert`.
    pub(in crate::check) fn string_text(&mut self, pieces: &[ast::Literal]) -> Checked<String> {
        let bytes: Vec<u8> = self.decode_all(pieces, Type::CHAR)?.into_iter().map(|unit| unit as u8).collect();
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn code_unit_type(&self, prefix: &str) -> Type {
        match prefix {
            "L" => Type::int(self.unit.types.abi().wchar_t),
            "u" => Type::USHORT,
            "U" => Type::UINT,
            "u8" if self.since(Edition::C23) => Type::UCHAR,
            _ => Type::CHAR,
        }
    }

    fn decode_all(&mut self, pieces: &[ast::Literal], element: Type) -> Checked<Vec<u32>> {
        let mut units = Vec::new();
        for piece in pieces {
            self.decode(split(&piece.text).1, element, piece.span, &mut units)?;
        }
        Ok(units)
    }

    fn decode(&mut self, body: &str, element: Type, span: Span, units: &mut Vec<u32>) -> Checked<()> {
        let size = self.unit.types.size_of(element).unwrap_or(1);
        let mut text = body.chars().peekable();
        while let Some(character) = text.next() {
            match (character, text.peek()) {
                ('\\', Some('0'..='7' | 'x')) => units.push(self.numeric_escape(&mut text, size, span)?),
                ('\\', Some('u' | 'U')) => encode(self.universal_character(&mut text, span)?, size, units),
                ('\\', Some(&letter)) => {
                    text.next();
                    encode(self.simple_escape(letter, span), size, units);
                }
                _ => encode(character, size, units),
            }
        }
        Ok(())
    }

    /// `\101` or `\x41` gives one code unit, whatever the encoding.
    fn numeric_escape(&mut self, text: &mut Peekable<Chars>, unit_size: u64, span: Span) -> Checked<u32> {
        let is_hex = text.next_if_eq(&'x').is_some();
        let (value, count) = if is_hex { read_digits(text, 16, usize::MAX) } else { read_digits(text, 8, 3) };
        if count == 0 {
            return self.fail(span, "'\\x' used with no following hex digits");
        }
        let largest = (1 << (8 * unit_size)) - 1;
        if value > largest {
            self.warn(span, format!("{} escape sequence out of range", if is_hex { "hex" } else { "octal" }));
        }
        Ok((value & largest) as u32)
    }

    fn universal_character(&mut self, text: &mut Peekable<Chars>, span: Span) -> Checked<char> {
        let (letter, wanted) = if text.next() == Some('u') { ('u', 4) } else { ('U', 8) };
        let (value, count) = read_digits(text, 16, wanted);
        let spelled = if count == 0 { format!("\\{letter}") } else { format!("\\{letter}{value:0count$x}") };
        if count < wanted {
            return self.fail(span, format!("incomplete universal character name {spelled}"));
        }
        let allowed =
            |&character: &char| character >= '\u{a0}' || "$@`".contains(character) || self.since(Edition::C23);
        match char::from_u32(value as u32).filter(allowed) {
            Some(character) => Ok(character),
            None => self.fail(span, format!("{spelled} is not a valid universal character")),
        }
    }

    fn simple_escape(&mut self, letter: char, span: Span) -> char {
        match letter {
            'a' => '\x07',
            'b' => '\x08',
            'e' | 'E' => '\x1b',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'v' => '\x0b',
            '\\' | '\'' | '"' | '?' | '(' | '[' | '{' | '%' => letter,
            _ => {
                self.warn(span, format!("unknown escape sequence: '\\{letter}'"));
                letter
            }
        }
    }
}
