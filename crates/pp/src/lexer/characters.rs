//! The first phases of translation: trigraphs, backslash-newlines and the three kinds of line ending.

use super::{Fault, Lexer, lookalike};

/// What [`Lexer::peek`] gives at the end of the text. UTF-8 has no such byte.
pub const END: u8 = 0xff;

impl Lexer {
    /// The byte at `at` once lines are spliced, and the offset after it. Every line ending reads as `\n`.
    #[inline]
    pub(super) fn read(&self, at: usize) -> (u8, usize) {
        match self.text.as_bytes().get(at) {
            None => (END, at),
            Some(b'\\' | b'?' | b'\r') => self.read_translated(at),
            Some(&byte) => (byte, at + 1),
        }
    }

    fn read_translated(&self, mut at: usize) -> (u8, usize) {
        loop {
            let (byte, after) = match self.text.as_bytes()[at..] {
                [] => return (END, at),
                [b'\r', b'\n', ..] => return (b'\n', at + 2),
                [b'\r', ..] => return (b'\n', at + 1),
                [b'?', b'?', third, ..] if self.dialect.trigraphs => {
                    trigraph(third).map_or((b'?', at + 1), |byte| (byte, at + 3))
                }
                [byte, ..] => (byte, at + 1),
            };
            match self.splice_end(byte, after) {
                Some(next_line) => at = next_line,
                None => return (byte, after),
            }
        }
    }

    /// Like GCC, this allows blanks between the backslash and the end of the line.
    fn splice_end(&self, byte: u8, after: usize) -> Option<usize> {
        if byte != b'\\' {
            return None;
        }
        let rest = &self.text.as_bytes()[after..];
        let blanks = rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        match rest[blanks..] {
            [b'\r', b'\n', ..] => Some(after + blanks + 2),
            [b'\r' | b'\n', ..] => Some(after + blanks + 1),
            _ => None,
        }
    }

    /// Moves over backslash-newlines, so that a token's span starts at its first character.
    pub(super) fn skip_splices(&mut self) {
        while let Some(next_line) =
            self.text.as_bytes().get(self.at).and_then(|&byte| self.splice_end(byte, self.at + 1))
        {
            self.at = next_line;
        }
    }

    /// The character whose first byte `read` gave along with `after`, and where it starts.
    pub(super) fn wide_character(&self, after: usize) -> Option<(char, usize)> {
        Some((self.text.get(after - 1..)?.chars().next()?, after - 1))
    }

    /// Like `read`, for text outside literals and comments: `；` reads as `;`, and any other character as its first byte.
    #[inline]
    pub(super) fn read_code(&self, at: usize) -> (u8, usize) {
        match self.text.as_bytes().get(at) {
            None | Some(b'\\' | b'?' | b'\r' | 0x80..) => self.read_translated_code(at),
            Some(&byte) => (byte, at + 1),
        }
    }

    #[cold]
    fn read_translated_code(&self, at: usize) -> (u8, usize) {
        let (byte, after) = self.read(at);
        if byte.is_ascii() || byte == END {
            return (byte, after);
        }
        match self.wide_character(after) {
            Some((character, start)) => (lookalike::ascii_for(character).unwrap_or(byte), start + character.len_utf8()),
            None => (byte, after),
        }
    }

    #[inline]
    pub(super) fn peek(&self) -> u8 {
        self.read_code(self.at).0
    }

    pub(super) fn peek_second(&self) -> u8 {
        self.read_code(self.read_code(self.at).1).0
    }

    /// Takes one character of code, noting it if it only looks like ASCII.
    #[inline]
    pub(super) fn bump(&mut self) -> u8 {
        let (byte, after) = self.read_code(self.at);
        if after > self.at + 1 {
            self.note_translation(byte, after);
        }
        self.at = after;
        byte
    }

    fn note_translation(&mut self, byte: u8, after: usize) {
        self.respelled = true;
        if let Some(character) = self.text[..after].chars().next_back()
            && byte.is_ascii()
            && !character.is_ascii()
        {
            self.faults.push((after - character.len_utf8(), Fault::Lookalike(character)));
        }
    }

    pub(super) fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.bump();
        }
        found
    }

    /// The text from `start` to here as translated, with the look-alikes that were noted replaced.
    pub(super) fn translated(&self, start: usize) -> String {
        let mut noted = self.faults[self.faults.partition_point(|&(at, _)| at < start)..].iter().peekable();
        let mut bytes = Vec::new();
        let mut at = start;
        while at < self.at {
            let (mut byte, mut after) = self.read(at);
            if noted.next_if(|&&(fault, _)| fault + 1 == after).is_some() {
                (byte, after) = self.read_code(at);
            }
            bytes.extend((byte != END).then_some(byte));
            at = after;
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// `??<` is `{`.
fn trigraph(third: u8) -> Option<u8> {
    b"=(/)'<!>-".iter().position(|&byte| byte == third).map(|at| b"#[\\]^{|}~"[at])
}
