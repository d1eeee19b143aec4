//! Finds where a broken item ends, so that the items after it are still read.

use std::ops::Range;

use base::Diagnostic;

use super::ast::Storage;
use super::scope::{Meaning, Scopes};
use super::unclosed::{self, Unclosed};
use super::word::{Bracket, Tokens, Word};

const OPEN_BRACE: Word = Word::Open(Bracket::Curly);
const CLOSE_BRACE: Word = Word::Close(Bracket::Curly);

/// For each opening bracket of a file, the one that closes it. Each kind of bracket is paired on its own.
pub struct Pairs(Vec<Option<u32>>);

impl Pairs {
    pub fn new(tokens: &Tokens) -> Pairs {
        let mut closers = vec![None; tokens.count()];
        let mut unclosed: [Vec<usize>; 3] = Default::default();
        for at in 0..tokens.count() {
            match tokens.word(at) {
                Word::Open(bracket) => unclosed[bracket as usize].push(at),
                Word::Close(bracket) => {
                    if let Some(open) = unclosed[bracket as usize].pop() {
                        closers[open] = Some(at as u32);
                    }
                }
                _ => {}
            }
        }
        Pairs(closers)
    }

    fn closer(&self, open: usize) -> Option<usize> {
        self.0[open].map(|close| close as usize)
    }
}

/// An item that the walk did not finish.
pub struct Recovery<'a, 'w> {
    pub tokens: &'w Tokens<'a>,
    pub scopes: &'w mut Scopes<'a>,
    pub pairs: &'w Pairs,
    pub start: usize,
    /// The column of the first token.
    pub column: u32,
    /// Where the walk stopped.
    pub stop: usize,
}

impl Recovery<'_, '_> {
    /// The first token of the next item.
    pub fn next_item(&self) -> usize {
        let mut at = self.start;
        loop {
            let passed = at >= self.stop;
            match self.tokens.word(at) {
                Word::End => return at,
                Word::Semicolon | CLOSE_BRACE if passed && self.is_outdented(at + 1) => return at + 1,
                OPEN_BRACE => {
                    let Some(close) = self.pairs.closer(at) else { return self.after_unclosed(at) };
                    if let Some(function) = self.function_within(at.max(self.stop)..close) {
                        return function;
                    }
                    if close >= self.stop && self.is_body(at) && self.is_outdented(close + 1) {
                        return close + 1;
                    }
                    at = close;
                }
                _ if passed && at > self.start && self.starts_item(at) && self.tokens.is_unindented(at) => return at,
                _ => {}
            }
            at += 1;
        }
    }

    /// What is indented further than the item is taken as the rest of a function whose braces don't match.
    fn is_outdented(&self, at: usize) -> bool {
        let is_name = |at| self.tokens.word(at) == Word::Name;
        let declares = self.starts_item(at) || (is_name(at) && (is_name(at + 1) || self.tokens.is_unindented(at)));
        let indented = || self.tokens.starts_line(at) && self.tokens.column(at) > self.column;
        declares && (!indented() || self.starts_function(at))
    }

    /// Whether the braces at `open` end the item, unlike those of a struct or an initialiser.
    fn is_body(&self, open: usize) -> bool {
        let names_type = |at: usize| matches!(self.tokens.word(at), Word::Record | Word::Enum);
        let before = |count: usize| open.saturating_sub(count).max(self.start);
        let after_tag = self.tokens.word(before(1)) == Word::Name && names_type(before(2));
        !(after_tag || names_type(before(1)) || self.tokens.word(before(1)) == Word::EQUALS)
    }

    fn starts_item(&self, at: usize) -> bool {
        self.tokens.word(at).is_specifier() || self.scopes.meaning(self.tokens.text(at)) == Some(Meaning::Type)
    }

    fn follows_statement(&self, at: usize) -> bool {
        matches!(self.tokens.word(at - 1), Word::Semicolon | OPEN_BRACE | CLOSE_BRACE)
    }

    /// `int *name(...) {`
    fn starts_function(&self, at: usize) -> bool {
        const LONGEST_HEAD: usize = 16;
        let in_head = |word: Word| word.is_specifier() || matches!(word, Word::Name | Word::STAR);
        let Some(open) = (at..at + LONGEST_HEAD).find(|&at| !in_head(self.tokens.word(at))) else { return false };
        self.starts_item(at)
            && self.tokens.word(open) == Word::Open(Bracket::Round)
            && self.tokens.word(open - 1) == Word::Name
            && self.pairs.closer(open).is_some_and(|close| self.tokens.word(close + 1) == OPEN_BRACE)
    }

    /// A definition at the left margin is not meant to be inside these braces, whatever they pair with.
    fn function_within(&self, range: Range<usize>) -> Option<usize> {
        range.into_iter().find(|&at| at > self.start && self.starts_function(at) && self.tokens.is_unindented(at))
    }

    /// With a `}` missing, only the layout and the look of a function's head tell where the item was meant to end.
    fn after_unclosed(&self, open: usize) -> usize {
        let after_outer_brace = |at: usize| {
            let brace = at - 1 - usize::from(self.tokens.word(at - 1) == Word::Semicolon);
            self.tokens.word(brace) == CLOSE_BRACE && self.tokens.is_unindented(brace)
        };
        let is_next = |&at: &usize| {
            let at_margin = self.starts_item(at) && self.tokens.is_unindented(at);
            (at_margin && after_outer_brace(at))
                || ((at_margin || self.follows_statement(at)) && self.starts_function(at))
        };
        (open + 1..self.tokens.count()).find(is_next).unwrap_or(self.tokens.count())
    }

    /// The `{` of a function's body that is never closed.
    fn unclosed_body(&self, next_item: usize) -> Option<usize> {
        let open = (self.start..self.stop).find(|&at| self.tokens.word(at) == OPEN_BRACE)?;
        (self.pairs.closer(open).is_none() && self.follows_statement(next_item)).then_some(open)
    }

    /// The error of a function that lacks a `}`. If the walk `ran_on` into the next item, or off the end, it is GCC's
    /// error there. Otherwise it is the walk's, such as that of an `else` which has come too early.
    pub fn with_missing_brace(&self, error: Diagnostic, next_item: usize, ran_on: bool) -> Diagnostic {
        let Some(body) = self.unclosed_body(next_item) else { return error };
        let end = self.tokens.span(self.tokens.count());
        let at_end = ran_on && self.stop >= next_item;
        let error = if at_end { Diagnostic::expected_at_end_of_input(end, "declaration or statement") } else { error };
        match unclosed::find(self.tokens, body..next_item) {
            Some(Unclosed { open, due, fix }) if due <= self.stop && error.fix.is_none() => {
                let line = self.tokens.source.sources.position(self.tokens.span(open)).line;
                let error =
                    error.with_note(Some(self.tokens.span(open)), format!("the '{{' on line {line} is never closed"));
                let is_in_macro = self.tokens.is_from_macro(due - 1) && self.tokens.is_from_macro(due)
                    || self.tokens.is_from_macro(open);
                if is_in_macro { error } else { error.with_fix(fix.span, fix.replacement) }
            }
            _ if at_end => error.with_note(Some(self.tokens.span(body)), "a '}' is missing somewhere in this function"),
            _ => error,
        }
    }

    /// Declares the names that the skipped part of a declaration seems to, and gives their tokens.
    pub fn declare_skipped(&mut self, next_item: usize) -> Vec<usize> {
        let is_typedef = self.tokens.word(self.start) == Word::Storage(Storage::Typedef);
        let mut names = Vec::new();
        let mut depth = 0_u32;
        let mut in_enum = false;
        for at in self.start..next_item {
            let is_new = at >= self.stop && self.scopes.meaning(self.tokens.text(at)).is_none();
            let ends_declarator = matches!(
                self.tokens.word(at + 1),
                Word::Semicolon | Word::Comma | Word::EQUALS | Word::Open(_) | CLOSE_BRACE
            );
            match self.tokens.word(at) {
                Word::Enum if depth == 0 => in_enum = true,
                Word::Open(_) => depth += 1,
                Word::Close(_) => depth = depth.saturating_sub(1),
                Word::Name if is_new && ends_declarator && (depth == 0 || in_enum) => {
                    let meaning = if is_typedef && depth == 0 { Meaning::Type } else { Meaning::Value };
                    self.scopes.declare(self.tokens.text(at), meaning);
                    names.push(at);
                }
                _ => {}
            }
        }
        names
    }
}
