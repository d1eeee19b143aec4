//! The formats of `scanf`. All is read before anything is stored, so a call that runs out of input can be made again.

use ctypes::{RealFormat, Signedness};

use super::ctype::is_space;
use super::errors::Errno;
use super::print::{CONVERSION_COST, Format, Length};
use super::{Invocation, MINUS_ONE, Rest, heap, number};
use crate::problem::{Outcome, Problem};
use crate::value::Scalar;

enum Item {
    Number(Scalar, u128),
    Bytes(Vec<u8>),
    /// For `%ms`, which allocates the string.
    OnHeap(Vec<u8>),
}

#[derive(Default)]
pub(super) struct Scanned {
    items: Vec<Item>,
    /// The items that count: not those for `%n`.
    count: usize,
    pub consumed: usize,
    /// It has looked beyond the last byte.
    pub has_met_end: bool,
    /// It has stopped because nothing was left to read.
    is_starved: bool,
    /// A number did not fit.
    is_out_of_range: bool,
    /// What it stopped at because Gimplet does not have it.
    unsupported: Option<&'static str>,
    /// In steps.
    cost: u64,
}

struct Scanner<'a> {
    input: &'a [u8],
    found: Scanned,
}

pub(super) fn scan(input: &[u8], format: &[u8]) -> Scanned {
    let mut scanner = Scanner { input, found: Scanned::default() };
    let mut format = Format(format);
    while scanner.directive(&mut format).is_some() {}
    scanner.found
}

impl Scanned {
    /// Stores the items, and gives the result of the call.
    pub fn deliver(self, call: &mut Invocation, mut rest: Rest) -> Outcome<u128> {
        if let Some(what) = self.unsupported {
            return Err(Problem::unsupported(format_args!("{what} in the format of `{}`", call.name())).into());
        }
        call.spend(self.cost);
        if self.is_out_of_range {
            call.set_errno(Errno::Range)?;
        }
        for item in self.items {
            let address = call.next(&mut rest, Scalar::POINTER)? as u64;
            match item {
                Item::Number(scalar, bits) => call.store(address, scalar, bits)?,
                Item::Bytes(bytes) => call.memory().write(address, &bytes)?,
                Item::OnHeap(bytes) => {
                    let copy = heap::new_string(call, &bytes)?;
                    call.store(address, Scalar::POINTER, copy)?;
                }
            }
        }
        Ok(if self.is_starved && self.count == 0 { MINUS_ONE } else { self.count as u128 })
    }
}

impl<'a> Scanner<'a> {
    /// The bytes ahead that `accepts` takes, but at most `width`.
    fn ahead(&mut self, width: usize, accepts: impl Fn(u8) -> bool) -> &'a [u8] {
        let rest = &self.input[self.found.consumed..];
        let length = rest.iter().take(width).take_while(|&&byte| accepts(byte)).count();
        self.found.cost += 1 + length as u64 / 4;
        self.found.has_met_end |= length == rest.len() && length < width;
        &rest[..length]
    }

    /// `None` if it has not advanced, which ends the scan.
    fn advance(&mut self, length: usize) -> Option<()> {
        self.found.is_starved = length == 0 && self.found.consumed == self.input.len();
        self.found.consumed += length;
        (length > 0).then_some(())
    }

    fn take(&mut self, width: usize, accepts: impl Fn(u8) -> bool) -> Option<&'a [u8]> {
        let bytes = self.ahead(width, accepts);
        self.advance(bytes.len()).map(|()| bytes)
    }

    fn skip_spaces(&mut self) {
        self.found.consumed += self.ahead(usize::MAX, is_space).len();
    }

    /// `None` at the end of the format, or where the input does not match it.
    fn directive(&mut self, format: &mut Format) -> Option<()> {
        match format.next_byte()? {
            b'%' if format.eat(b'%') => {
                self.skip_spaces();
                self.take(1, |byte| byte == b'%')?;
            }
            b'%' => self.conversion(format)?,
            space if is_space(space) => self.skip_spaces(),
            literal => drop(self.take(1, |byte| byte == literal)?),
        }
        Some(())
    }

    fn conversion(&mut self, format: &mut Format) -> Option<()> {
        self.found.cost += CONVERSION_COST;
        let is_numbered = format.position().is_some();
        let is_ignored = format.eat(b'*');
        let given_width = format.number().filter(|&width| width > 0);
        let allocates = format.eat(b'm');
        let length = format.length();
        let letter = format.next_byte()?;
        let width = given_width.unwrap_or(usize::MAX);
        self.found.unsupported = match letter {
            _ if is_numbered => Some("numbered arguments"),
            b'c' | b's' | b'[' if length == Length::Long => Some("wide characters"),
            b'C' | b'S' => Some("wide characters"),
            b'b' | b'w' | b'\'' | b'I' => Some("this conversion"),
            _ => None,
        };
        if self.found.unsupported.is_some() {
            return None;
        }
        if !matches!(letter, b'c' | b'[' | b'n') {
            self.skip_spaces();
        }
        let terminated =
            |bytes: &[u8]| if allocates { Item::OnHeap(bytes.into()) } else { Item::Bytes([bytes, &[0]].concat()) };
        let item = match letter {
            b'c' if allocates => terminated(self.take(given_width.unwrap_or(1), |_| true)?),
            b'c' => Item::Bytes(self.take(given_width.unwrap_or(1), |_| true)?.into()),
            b's' => terminated(self.take(width, |byte| !is_space(byte))?),
            b'[' => {
                let set = byte_set(format)?;
                terminated(self.take(width, |byte| set[usize::from(byte)])?)
            }
            b'n' => Item::Number(length.integer(Signedness::Signed), self.found.consumed as u128),
            b'd' => self.integer(width, 10, length, Signedness::Signed)?,
            b'i' => self.integer(width, 0, length, Signedness::Signed)?,
            b'u' => self.integer(width, 10, length, Signedness::Unsigned)?,
            b'o' => self.integer(width, 8, length, Signedness::Unsigned)?,
            b'x' | b'X' => self.integer(width, 16, length, Signedness::Unsigned)?,
            b'p' => self.integer(width, 16, Length::Long, Signedness::Unsigned)?,
            b'f' | b'F' | b'e' | b'E' | b'g' | b'G' | b'a' | b'A' => self.floating(width, length)?,
            _ => return None,
        };
        if !is_ignored {
            self.found.items.push(item);
            self.found.count += usize::from(letter != b'n');
        }
        Some(())
    }

    /// The bytes ahead that could belong to a number.
    fn numeral(&mut self, width: usize) -> &'a [u8] {
        self.ahead(width, |byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte))
    }

    /// A sign with no number after it has been read all the same.
    fn pass_number(&mut self, numeral: &[u8], length: usize) -> Option<()> {
        let passed = self.advance(length);
        self.found.consumed += if length == 0 { number::sign(numeral).1 } else { 0 };
        passed
    }

    fn integer(&mut self, width: usize, base: u32, length: Length, sign: Signedness) -> Option<Item> {
        let numeral = self.numeral(width);
        let (found, size) = number::integer(numeral, base);
        // An `x` after a lone zero has been read, even if no digit follows.
        let start = number::sign(numeral).1;
        let has_bare_prefix =
            matches!((base, &numeral[start..]), (0 | 16, [b'0', b'x' | b'X', ..])) && size == start + 1;
        let (bits, is_too_large) = found.clamped(sign);
        self.found.is_out_of_range |= is_too_large;
        self.pass_number(numeral, size + usize::from(has_bare_prefix))
            .map(|()| Item::Number(length.integer(sign), bits))
    }

    fn floating(&mut self, width: usize, length: Length) -> Option<Item> {
        let format = match length {
            Length::LongLong => RealFormat::X87,
            Length::Long => RealFormat::Double,
            Length::Char | Length::Short | Length::Plain => RealFormat::Single,
        };
        let numeral = self.numeral(width);
        let found = number::floating(numeral, format);
        self.found.cost += found.cost();
        self.found.is_out_of_range |= found.is_out_of_range;
        // The start of an exponent has been read, even if no digit follows.
        let (digits, rest) = numeral.split_at(found.length);
        let is_plain = !digits.is_empty() && !digits.iter().any(u8::is_ascii_alphabetic);
        let begun = match rest {
            [b'e' | b'E', b'+' | b'-', ..] if is_plain => 2,
            [b'e' | b'E', ..] if is_plain => 1,
            _ => 0,
        };
        self.pass_number(numeral, found.length + begun).map(|()| Item::Number(Scalar::Real(format), found.value.bits()))
    }
}

/// Which bytes `[^a-z]` accepts. A `]` that comes first is a member.
fn byte_set(format: &mut Format) -> Option<[bool; 256]> {
    let is_negated = format.eat(b'^');
    let mut set = [is_negated; 256];
    loop {
        let low = format.next_byte()?;
        let is_range = matches!(format.0, [b'-', high, ..] if *high != b']' && *high >= low) && format.eat(b'-');
        let high = if is_range { format.next_byte()? } else { low };
        set[usize::from(low)..=usize::from(high)].fill(!is_negated);
        if format.eat(b']') {
            return Some(set);
        }
    }
}
