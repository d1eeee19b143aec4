//! Cuts one file's text into preprocessing tokens.

mod characters;
mod literals;
mod lookalike;
mod names;

use std::rc::Rc;

use base::{Diagnostic, FileId, Span};
use ctypes::{Edition, Standard};

use self::characters::END;
pub use self::literals::{escaped, unquoted};
use crate::lexeme::{Kind, Lexeme};
use crate::symbol::{Symbol, Symbols};

/// Whether a line lies in a group that an `#if` leaves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Live,
    Skipped,
}

/// What `-std` changes about tokens.
#[derive(Clone, Copy)]
struct Dialect {
    trigraphs: bool,
    /// No `//` comments and no digraphs.
    strict_c89: bool,
    unicode_literals: bool,
    raw_strings: bool,
    c23: bool,
}

/// A mistake that the lexer can read past.
#[derive(Clone, Copy)]
enum Fault {
    Lookalike(char),
    UnterminatedComment,
    LineCommentInC89,
}

#[derive(Clone)]
pub struct Lexer {
    file: FileId,
    text: Rc<str>,
    dialect: Dialect,
    at: usize,
    /// Whether the spelling of the token being scanned may differ from its text.
    respelled: bool,
    /// The spelling of the token just scanned, if that was a raw string.
    raw_string: Option<String>,
    /// By offset, in order.
    faults: Vec<(usize, Fault)>,
}

impl Lexer {
    pub fn new(file: FileId, text: Rc<str>, standard: Standard) -> Lexer {
        let gnu99 = standard.gnu && standard.at_least(Edition::C99);
        let dialect = Dialect {
            trigraphs: !standard.gnu && !standard.at_least(Edition::C23),
            strict_c89: !standard.gnu && !standard.at_least(Edition::C99),
            unicode_literals: gnu99 || standard.at_least(Edition::C11),
            raw_strings: gnu99,
            c23: standard.at_least(Edition::C23),
        };
        let at = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
        Lexer { file, text, dialect, at, respelled: false, raw_string: None, faults: Vec::new() }
    }

    /// One that starts at the end of `span`, in the `text` of its file.
    pub fn after(span: Span, text: Rc<str>, standard: Standard) -> Lexer {
        Lexer { at: span.end as usize, ..Lexer::new(span.file, text, standard) }
    }

    /// The next token of this line. At the end of the line it gives [`Kind::End`], and stays there.
    pub fn next_on_line(&mut self, symbols: &mut Symbols) -> Lexeme {
        if let Some(token) = self.next_plain(symbols) {
            return token;
        }
        let space_before = self.skip_blanks();
        let start = self.at;
        let kind = self.scan();
        let symbol = match kind {
            Kind::End => Symbol::EMPTY,
            Kind::String if self.raw_string.is_some() => symbols.intern(&self.raw_string.take().unwrap_or_default()),
            _ if !self.respelled => symbols.intern(&self.text[start..self.at]),
            Kind::Identifier => symbols.intern(&names::without_universal_names(&self.translated(start))),
            _ => symbols.intern(&self.translated(start)),
        };
        Lexeme { space_before, ..Lexeme::new(kind, symbol, self.span_from(start)) }
    }

    /// The short way to most tokens: a name or a separator that no later byte could extend or respell.
    #[inline]
    fn next_plain(&mut self, symbols: &mut Symbols) -> Option<Lexeme> {
        let bytes = self.text.as_bytes();
        let start = self.at + bytes[self.at..].iter().take_while(|&&byte| byte == b' ').count();
        let (kind, symbol, length) = match bytes[start..] {
            [b'\n', ..] => (Kind::End, Symbol::EMPTY, 0),
            [byte @ (b'(' | b')' | b',' | b';' | b'[' | b']' | b'{' | b'}'), ..] => {
                (Kind::Punctuator, Symbol::of(byte), 1)
            }
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => {
                let length = bytes[start..].iter().position(|&byte| !names::is_name_byte(byte))?;
                if matches!(bytes[start + length], b'\\' | b'?' | b'"' | b'\'' | 0x80..) {
                    return None;
                }
                (Kind::Identifier, symbols.intern(&self.text[start..start + length]), length)
            }
            _ => return None,
        };
        let space_before = start > self.at;
        self.at = start + length;
        Some(Lexeme { space_before, ..Lexeme::new(kind, symbol, self.span_from(start)) })
    }

    /// Drops the rest of the line, faults and all, and gives its span. It need not be C.
    pub fn skip_line(&mut self) -> Span {
        if self.text.as_bytes().get(self.at) == Some(&b'\n') {
            return self.here();
        }
        let faults = self.faults.len();
        self.skip_blanks();
        let (start, mut end) = (self.at, self.at);
        while self.scan() != Kind::End {
            end = self.at;
            self.skip_blanks();
        }
        let unterminated = self.faults.drain(faults..).rfind(|(_, fault)| matches!(fault, Fault::UnterminatedComment));
        self.faults.extend(unterminated);
        self.raw_string = None;
        Span::new(self.file, start as u32, end as u32)
    }

    /// Moves to the end of the line and says so, unless a comment or a splice might carry the line on.
    pub fn skip_plain_line(&mut self) -> bool {
        let rest = &self.text.as_bytes()[self.at..];
        match rest.iter().position(|byte| matches!(byte, b'\n' | b'\r' | b'/' | b'\\')) {
            Some(length) if matches!(rest[length], b'\n' | b'\r') => {
                self.at += length;
                true
            }
            _ => false,
        }
    }

    /// Moves from the end of a line to the start of the next, if there is one.
    pub fn next_line(&mut self) -> bool {
        let (byte, after) = self.read(self.at);
        self.at = after;
        byte != END
    }

    /// At the start of a line, takes the `#` of a directive. In a skipped line, what precedes it is not checked.
    pub fn eat_directive_mark(&mut self, line: Line) -> bool {
        // Most lines of a header start in one of these two ways.
        match self.text.as_bytes()[self.at..] {
            [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => return false,
            [b'#', b'a'..=b'z', ..] => {
                self.at += 1;
                return true;
            }
            _ => {}
        }
        let faults = self.faults.len();
        self.skip_blanks();
        if line == Line::Skipped && self.peek() != END {
            self.faults.truncate(faults);
        }
        if !matches!(self.peek(), b'#' | b'%') {
            return false;
        }
        let start = self.at;
        let faults = self.faults.len();
        self.scan();
        let found = &self.text[start..self.at] == "#" || matches!(&*self.translated(start), "#" | "%:");
        if !found {
            self.at = start;
            self.faults.truncate(faults);
        }
        found
    }

    /// Whether the next token, on this line or a later one, is `(`.
    pub fn parenthesis_follows(&mut self) -> bool {
        self.peek_across_lines() == b'('
    }

    pub fn only_blanks_remain(&mut self) -> bool {
        self.peek_across_lines() == END
    }

    fn peek_across_lines(&mut self) -> u8 {
        let start = self.at;
        let faults = self.faults.len();
        self.skip_blanks();
        while self.eat(b'\n') {
            self.skip_blanks();
        }
        let next = self.peek();
        self.at = start;
        self.faults.truncate(faults);
        next
    }

    /// The empty span at the current place.
    pub fn here(&self) -> Span {
        self.span_from(self.at)
    }

    /// The empty span at the start of the next line, from the end of this one.
    pub fn after_line(&self) -> Span {
        let at = self.read(self.at).1 as u32;
        Span::new(self.file, at, at)
    }

    /// The first `most` of the mistakes read past so far.
    pub fn take_faults(&mut self, most: usize) -> Vec<Diagnostic> {
        let file = self.file;
        let report = |(at, fault): (usize, Fault)| {
            let span = |length: usize| Span::new(file, at as u32, (at + length) as u32);
            match fault {
                Fault::Lookalike(character) => lookalike::report(character, span(character.len_utf8())),
                Fault::UnterminatedComment => Diagnostic::error(span(0), "unterminated comment"),
                Fault::LineCommentInC89 => Diagnostic::error(span(0), "C++ style comments are not allowed in ISO C90"),
            }
        };
        self.faults.drain(..).take(most).map(report).collect()
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    fn span_from(&self, start: usize) -> Span {
        Span::new(self.file, start as u32, self.at as u32)
    }

    /// Skips spaces and comments up to the end of the line, and tells whether there were any.
    fn skip_blanks(&mut self) -> bool {
        let mut skipped = false;
        loop {
            self.skip_splices();
            let spaces = self.text.as_bytes()[self.at..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
            if spaces > 0 {
                self.at += spaces;
                skipped = true;
                continue;
            }
            match self.peek() {
                b' ' | b'\t' | 0x0b | 0x0c | 0 => {
                    self.bump();
                }
                b'/' if self.peek_second() == b'*' => self.skip_block_comment(),
                b'/' if self.peek_second() == b'/' => self.skip_line_comment(),
                _ => return skipped,
            }
            skipped = true;
        }
    }

    fn skip_block_comment(&mut self) {
        let start = self.at;
        let faults = self.faults.len();
        self.bump();
        self.bump();
        while let Some(star) = self.text[self.at..].find('*') {
            self.at += star + 1;
            if let (b'/', after) = self.read(self.at) {
                self.at = after;
                return;
            }
        }
        self.at = self.text.len();
        self.faults.insert(faults, (start, Fault::UnterminatedComment));
    }

    fn skip_line_comment(&mut self) {
        if self.dialect.strict_c89 {
            self.faults.push((self.at, Fault::LineCommentInC89));
        }
        self.bump();
        self.bump();
        loop {
            match self.read(self.at) {
                (b'\n' | END, _) => return,
                (_, after) => self.at = after,
            }
        }
    }

    /// Moves over the token that starts here.
    fn scan(&mut self) -> Kind {
        self.respelled = false;
        let start = self.at;
        match self.peek() {
            b'\n' | END => Kind::End,
            b'"' | b'\'' => self.scan_quoted(),
            first if first.is_ascii_digit() || first == b'.' && self.peek_second().is_ascii_digit() => {
                self.scan_number();
                Kind::Number
            }
            _ if self.eat_name_character() => {
                self.scan_name();
                match self.peek() {
                    quote @ (b'"' | b'\'') => self.scan_prefixed(start, quote),
                    _ => Kind::Identifier,
                }
            }
            _ => self.scan_punctuator(),
        }
    }

    /// Takes the longest punctuator: `a+++b` is `a ++ + b`.
    fn scan_punctuator(&mut self) -> Kind {
        let first = self.bump();
        let (kind, more) = match (first, self.peek()) {
            (b'(' | b')' | b',' | b';' | b'[' | b']' | b'{' | b'}' | b'~' | b'?', _) => (Kind::Punctuator, 0),
            (b'<', b'<') | (b'>', b'>') => (Kind::Punctuator, if self.peek_second() == b'=' { 2 } else { 1 }),
            (b'.', b'.') if self.peek_second() == b'.' => (Kind::Punctuator, 2),
            (b'+', b'+') | (b'-', b'-' | b'>') | (b'&', b'&') | (b'|', b'|') | (b'#', b'#') => (Kind::Punctuator, 1),
            (b'+' | b'-' | b'*' | b'/' | b'%' | b'&' | b'|' | b'^' | b'<' | b'>' | b'=' | b'!', b'=') => {
                (Kind::Punctuator, 1)
            }
            (b'%', b':') if !self.dialect.strict_c89 => {
                self.bump();
                (Kind::Digraph, if (self.peek(), self.peek_second()) == (b'%', b':') { 2 } else { 0 })
            }
            (b'<', b':' | b'%') | (b':' | b'%', b'>') if !self.dialect.strict_c89 => (Kind::Digraph, 1),
            (b'\\' | b'@' | b'`', _) => (Kind::Stray, 0),
            _ if first.is_ascii_punctuation() => (Kind::Punctuator, 0),
            _ => (Kind::Stray, 0),
        };
        for _ in 0..more {
            self.bump();
        }
        kind
    }
}
