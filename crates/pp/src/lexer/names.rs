//! Identifiers and numbers, which share their alphabet.

use super::Lexer;
use super::characters::END;

pub fn is_name_byte(byte: u8) -> bool {
    static TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0_u8;
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

impl Lexer {
    /// Takes letters and digits for as long as they last.
    pub(super) fn scan_name(&mut self) {
        loop {
            self.at += self.text.as_bytes()[self.at..].iter().take_while(|&&byte| is_name_byte(byte)).count();
            if !self.eat_name_character() {
                return;
            }
        }
    }

    /// `1e+5`, `0x1p-3f`, `1'000`, and `1.2.3x` too: telling good from bad is the parser's job.
    pub(super) fn scan_number(&mut self) {
        loop {
            match self.peek() {
                b'e' | b'E' | b'p' | b'P' if matches!(self.peek_second(), b'+' | b'-') => {
                    self.bump();
                }
                b'\'' if self.dialect.c23 && is_name_byte(self.peek_second()) => {
                    self.bump();
                }
                b'.' => {}
                _ if self.eat_name_character() => continue,
                _ => return,
            }
            self.bump();
        }
    }

    #[inline]
    pub(super) fn eat_name_character(&mut self) -> bool {
        let found = match self.peek() {
            b'\\' => return self.eat_universal_name(),
            END => false,
            0x80.. => self.wide_character(self.read(self.at).1).is_some_and(|(character, _)| fits_in_name(character)),
            byte => is_name_byte(byte),
        };
        if found {
            self.bump();
        }
        found
    }

    /// `\u00e9` or `\U000000e9`.
    fn eat_universal_name(&mut self) -> bool {
        let after_backslash = self.read_code(self.at).1;
        let Some((_, length)) =
            universal_name(&self.text[after_backslash..]).filter(|&(character, _)| fits_in_name(character))
        else {
            return false;
        };
        self.at = after_backslash + length;
        self.respelled = true;
        true
    }
}

/// `caf\u00e9` and `café` are one name.
pub fn without_universal_names(name: &str) -> String {
    let mut pieces = name.split('\\');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let found = universal_name(piece);
        plain.extend(found.map(|(character, _)| character));
        plain.push_str(&piece[found.map_or(0, |(_, length)| length)..]);
    }
    plain
}

/// The character named by the text after a backslash, and the length of that name.
fn universal_name(text: &str) -> Option<(char, usize)> {
    let length = match text.as_bytes().first()? {
        b'u' => 5,
        b'U' => 9,
        _ => return None,
    };
    let digits = text.get(1..length).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
    Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, length))
}

/// The ranges of C11's Annex D, less the replacement character, which marks text that was decoded wrongly.
fn fits_in_name(character: char) -> bool {
    matches!(character as u32,
        0xa8 | 0xaa | 0xaf | 0xb2..=0xb5 | 0xb7..=0xba | 0xbc..=0xbe | 0xc0..=0xd6 | 0xd8..=0xf6 | 0xf8..=0x167f
        | 0x1681..=0x180d | 0x180f..=0x1fff | 0x203f..=0x2040 | 0x2054 | 0x2060..=0x218f | 0x2460..=0x24ff
        | 0x2776..=0x2793 | 0x2c00..=0x2dff | 0x2e80..=0x2fff | 0x3004..=0x3007 | 0x3021..=0x302f | 0x3031..=0xd7ff
        | 0xf900..=0xfd3d | 0xfd40..=0xfdcf | 0xfdf0..=0xfe44 | 0xfe47..=0xfffc | 0x10000..=0xefffd)
}
