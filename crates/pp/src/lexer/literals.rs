//! Text between quotes: strings, character constants and header names.

use base::Span;

use super::Lexer;
use super::characters::END;
use crate::lexeme::Kind;

/// What a curly quote inside a literal is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Curly {
    Text,
    Closing,
}

impl Lexer {
    /// Scans from an opening quote.
    pub(super) fn scan_quoted(&mut self) -> Kind {
        let curly = if self.read(self.at).0.is_ascii() { Curly::Text } else { Curly::Closing };
        let quote = self.bump();
        let inside = self.at;
        // A curly quote is ordinary text in a sound literal. It closes one that opened curly, or that nothing else closes.
        let closed = self.scan_to_quote(quote, curly) || {
            self.at = inside;
            self.scan_to_quote(quote, Curly::Closing)
        };
        match quote {
            _ if !closed => Kind::Unterminated,
            b'"' => Kind::String,
            _ => Kind::Character,
        }
    }

    fn scan_to_quote(&mut self, quote: u8, curly: Curly) -> bool {
        let mut escaped = false;
        loop {
            let (byte, after) = self.read(self.at);
            if byte == b'\n' || byte == END {
                return false;
            }
            if !escaped && (byte == quote || curly == Curly::Closing && self.peek() == quote) {
                self.bump();
                return true;
            }
            escaped = !escaped && byte == b'\\';
            self.respelled |= after > self.at + 1;
            self.at = after;
        }
    }

    /// Having scanned a name from `start`, goes on if it is the prefix of a literal: `L"wide"`.
    pub(super) fn scan_prefixed(&mut self, start: usize, quote: u8) -> Kind {
        let dialect = self.dialect;
        match &*self.translated(start) {
            "L" => self.scan_quoted(),
            "u" | "U" if dialect.unicode_literals => self.scan_quoted(),
            "u8" if dialect.unicode_literals && (quote == b'"' || dialect.c23) => self.scan_quoted(),
            "R" | "LR" | "uR" | "UR" | "u8R" if dialect.raw_strings && quote == b'"' => self.scan_raw_string(start),
            _ => Kind::Identifier,
        }
    }

    /// GNU C's `R"x(a\b)x"` is handed on as `"a\\b"`.
    fn scan_raw_string(&mut self, start: usize) -> Kind {
        let prefix = self.translated(start);
        let Some(rest) = self.text[self.at..].strip_prefix('"') else { return Kind::Identifier };
        let Some(length) = rest.bytes().take(17).position(|byte| byte == b'(') else { return Kind::Identifier };
        let Some((content, after)) = rest[length + 1..].split_once(&format!("){}\"", &rest[..length])) else {
            self.at = self.text.len();
            return Kind::Unterminated;
        };
        let content = escaped(content).replace("\r\n", "\n").replace(['\r', '\n'], "\\n");
        self.raw_string = Some(format!("{}\"{content}\"", prefix.trim_end_matches('R')));
        self.at = self.text.len() - after.len();
        Kind::String
    }

    /// `<sys/stat.h>` or `"a\b.h"`, with its delimiters. Nothing is a comment or an escape in there.
    pub fn header_name(&mut self) -> Option<(String, Span)> {
        self.skip_blanks();
        let start = self.at;
        let faults = self.faults.len();
        let closer = match self.bump() {
            b'<' => b'>',
            b'"' => b'"',
            _ => END,
        };
        while closer != END && !matches!(self.peek(), b'\n' | END) {
            if self.eat(closer) {
                return Some((self.translated(start), self.span_from(start)));
            }
            self.at = self.read_code(self.at).1;
        }
        self.at = start;
        self.faults.truncate(faults);
        None
    }
}

/// `text` as it must be written inside a string literal.
pub fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}

/// The text of a string literal, with `\\` and `\"` undone and any other escape left alone.
pub fn unquoted(literal: &str) -> String {
    let inside = literal.split_once('"').and_then(|(_, rest)| rest.strip_suffix('"')).unwrap_or_default();
    inside.split("\\\\").map(|piece| piece.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\")
}
