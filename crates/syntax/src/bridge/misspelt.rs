//! Misspelt keywords. GCC reports `whlie` as an undeclared name, and the syntax error that follows only after that.

use base::Diagnostic;

use super::Bridge;
use crate::hints::{is_one_edit_from, with_header_hint, with_keyword_hint};
use crate::word::{Bracket, Word};

const OPEN: Word = Word::Open(Bracket::Round);
const CLOSE: Word = Word::Close(Bracket::Round);

const BEFORE_A_TYPE: &[&str] =
    &["unsigned", "signed", "const", "static", "extern", "typedef", "long", "short", "volatile", "inline"];

impl Bridge<'_, '_> {
    /// In `retrun 0;`, `whlie (n) {` and `(Node *) p` the real fault is a name, which GCC reports first.
    pub(super) fn blame_undeclared(&self, error: Diagnostic) -> Diagnostic {
        if let Some((token, keyword)) = self.keyword_taken_for_call() {
            let message = format!("implicit declaration of function '{}'", self.tokens.text(token));
            let blamed = self.offer_keyword(Diagnostic::error(self.tokens.span(token), message), token, keyword);
            return blamed.with_note(Some(error.span), error.message);
        }
        let Some(token) = self.last_undeclared.filter(|token| self.at.abs_diff(*token) <= 3) else {
            return self.with_keyword_near(error);
        };
        let place = if self.in_body { "(first use in this function)" } else { "here (not in a function)" };
        let name = self.tokens.text(token);
        let mut blamed = Diagnostic::error(self.tokens.span(token), format!("'{name}' undeclared {place}"));
        if let Some(keyword) = self.keyword_taken_for_name(token).filter(|_| self.at == token + 1) {
            blamed = self.offer_keyword(blamed, token, keyword);
        }
        with_header_hint(blamed, name, self.tokens.source).with_note(Some(error.span), error.message)
    }

    /// `unsinged int x;` declares `unsinged`, and `do { } whlie (n);` gets no further than the name.
    pub(super) fn with_keyword_near(&self, error: Diagnostic) -> Diagnostic {
        let previous = self.at.saturating_sub(1);
        if self.is_undeclared() && self.peek_at(1) == OPEN && resembles(self.text(), "while") {
            return self.offer_keyword(error, self.at, "while");
        }
        let follows_name = self.tokens.word(previous) == Word::Name && !self.tokens.starts_line(self.at);
        match self.keyword_taken_for_name(previous).filter(|_| follows_name && self.peek().is_specifier()) {
            Some(keyword) => self.offer_keyword(error, previous, keyword),
            None => error,
        }
    }

    fn offer_keyword(&self, error: Diagnostic, token: usize, keyword: &str) -> Diagnostic {
        with_keyword_hint(error, self.tokens.span(token), self.tokens.text(token), keyword, self.tokens.source)
    }

    /// The keyword that the name at `token` is like, of those that the next token can follow.
    fn keyword_taken_for_name(&self, token: usize) -> Option<&'static str> {
        let keywords = match self.tokens.word(token + 1) {
            Word::Open(Bracket::Curly) => &["else", "do"],
            Word::If | Word::Return | Word::For | Word::While | Word::BreakOrContinue => &["else"][..],
            word if word.is_specifier() => BEFORE_A_TYPE,
            _ => &["return", "case"],
        };
        keywords.iter().copied().find(|keyword| resembles(self.tokens.text(token), keyword))
    }

    /// A call of an undeclared function in the present statement, where the error shows that it is no call.
    fn keyword_taken_for_call(&self) -> Option<(usize, &'static str)> {
        let ends_statement = |at| {
            matches!(self.tokens.word(at), Word::Semicolon | Word::Open(Bracket::Curly) | Word::Close(Bracket::Curly))
        };
        let statement = (0..self.at).rev().take_while(|&at| self.in_body && !ends_statement(at));
        let is_unknown = |at| self.tokens.word(at) == Word::Name && self.scopes.meaning(self.tokens.text(at)).is_none();
        let mut calls = statement.filter(|&at| self.tokens.word(at + 1) == OPEN && is_unknown(at));
        calls.find_map(|token| Some((token, self.keyword_with_parentheses(token)?)))
    }

    fn keyword_with_parentheses(&self, token: usize) -> Option<&'static str> {
        let name = self.tokens.text(token);
        let keywords = ["if", "while", "switch", "for", "sizeof"];
        let keyword = match name {
            "elif" | "elsif" | "elseif" => "else if",
            _ => keywords.into_iter().find(|keyword| resembles(name, keyword))?,
        };
        let (close, semicolons) = self.parentheses(token + 1)?;
        let fits = match keyword {
            "for" => semicolons == 2,
            "sizeof" => self.at == token + 2,
            _ => self.at == close + 1,
        };
        fits.then_some(keyword)
    }

    /// The `)` for the `(` at `open`, and the number of `;` between them.
    fn parentheses(&self, open: usize) -> Option<(usize, u32)> {
        let mut depth = 0_u32;
        let mut semicolons = 0;
        for at in open..self.tokens.count() {
            match self.tokens.word(at) {
                OPEN => depth += 1,
                CLOSE if depth == 1 => return Some((at, semicolons)),
                CLOSE => depth -= 1,
                Word::Semicolon if semicolons == 2 => break,
                Word::Semicolon => semicolons += 1,
                _ => {}
            }
        }
        None
    }
}

/// Most names of two letters are one edit from `if` or `do`, so for those only the usual slips count.
fn resembles(typed: &str, keyword: &str) -> bool {
    typed.eq_ignore_ascii_case(keyword)
        || is_one_edit_from(typed, keyword)
        || matches!((typed, keyword), ("fi" | "iff" | "iif", "if") | ("od", "do") | ("fo" | "fr", "for"))
}
