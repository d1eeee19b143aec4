//! Cuts LLVM's text into tokens. Any text will do, but for brackets that nest too deeply.

use base::{Diagnostic, FileId, Span};

/// The limit on brackets, and on types within types.
pub(super) const DEEPEST: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A keyword, a type's name or a number.
    Word,
    /// `%name`
    Local,
    /// `@name`
    Global,
    String,
    Punctuation,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Span,
}

impl<'a> Token<'a> {
    /// The text without its sigil and quotes.
    pub fn name(self) -> &'a str {
        self.text.trim_start_matches(['%', '@']).trim_matches('"')
    }

    /// 1 for a bracket that opens, and -1 for one that closes.
    pub fn nesting(self) -> i32 {
        match self.text {
            "(" | "[" | "{" | "<" => 1,
            ")" | "]" | "}" | ">" => -1,
            _ => 0,
        }
    }
}

/// The last token is [`Kind::End`].
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, Diagnostic> {
    let mut tokens = Vec::new();
    let mut rest = text;
    let mut depth = 0u32;
    loop {
        rest = skip_blanks(rest);
        let (kind, length) = match rest.chars().next() {
            None => (Kind::End, 0),
            Some('%') => (Kind::Local, 1 + name_length(&rest[1..])),
            Some('@') => (Kind::Global, 1 + global_name_length(&rest[1..])),
            Some('$') => (Kind::Word, 1 + global_name_length(&rest[1..])),
            Some('"') => (Kind::String, name_length(rest)),
            Some(first) if is_in_word(first) => (Kind::Word, name_length(rest)),
            Some(first) => (Kind::Punctuation, first.len_utf8()),
        };
        let start = (text.len() - rest.len()) as u32;
        let token = Token { kind, text: &rest[..length], span: Span::new(FileId::MAIN, start, start + length as u32) };
        depth = depth.saturating_add_signed(token.nesting());
        if depth > DEEPEST {
            return Err(Diagnostic::over_limit(token.span, DEEPEST, "nested brackets"));
        }
        tokens.push(token);
        if kind == Kind::End {
            return Ok(tokens);
        }
        rest = &rest[length..];
    }
}

fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let after_comment = match text.as_bytes() {
            [b';', ..] => text.split_once(['\n', '\r']),
            [b'/', b'*', ..] => text.split_once("*/"),
            _ => return text,
        };
        text = after_comment.map_or("", |(_, after)| after);
    }
}

pub(super) fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-$._".contains(letter)
}

fn global_name_length(text: &str) -> usize {
    if text.starts_with('"') { name_length(text) } else { super::demangled::name_length(text) }
}

/// A quote that is not closed ends with its line, so that the lines after it still count.
fn name_length(text: &str) -> usize {
    match text.strip_prefix('"') {
        Some(inside) => inside.find(['"', '\n', '\r']).map_or(text.len(), |end| end + 2),
        None => text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()),
    }
}
