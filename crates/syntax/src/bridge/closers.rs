//! Whether a missing `)`, `]` or `}` can only belong where the walk has missed it.
//!
//! `(a + b * c;` compiles with a `)` before the `;`, but may have been meant as `(a + b) * c`.

use std::ops::Range;

use super::Bridge;
use crate::word::{Bracket, Word};

impl Bridge<'_, '_> {
    pub(super) fn closes_only_here(&self, bracket: Bracket) -> bool {
        let Some(open) = self.opener(bracket, self.at) else { return false };
        let mut inner_closers = (open + 1..self.at).filter(|&at| self.tokens.word(at) == Word::Close(bracket));
        if bracket == Bracket::Curly {
            return inner_closers.next().is_none();
        }
        let spans_all = bracket == Bracket::Round && self.must_close_last(open);
        if spans_all && self.tokens.word(self.at - 1) != Word::Close(bracket) {
            return true;
        }
        // The one that is missing may be an inner one, whose opener has taken the next closer for its own.
        let could_close_earlier = |close: usize| {
            let Some(inner) = self.opener(bracket, close) else { return true };
            let is_one_operation = !self.ends_operand(inner - 1) && close - inner == 4;
            !is_one_operation && (inner + 1..close).any(|at| self.tokens.word(at) == Word::Comma || self.extends(at))
        };
        (spans_all || !self.has_extension(open + 1..self.at)) && !inner_closers.any(could_close_earlier)
    }

    /// The opening bracket that is not closed before the token `end`.
    fn opener(&self, bracket: Bracket, end: usize) -> Option<usize> {
        let mut depth = 0_u32;
        (0..end).rfind(|&at| {
            if self.tokens.word(at) == Word::Close(bracket) {
                depth += 1;
            } else if self.tokens.word(at) == Word::Open(bracket) {
                let Some(outer) = depth.checked_sub(1) else { return true };
                depth = outer;
            }
            false
        })
    }

    /// The parentheses of a condition before a block, of a call that is a whole statement, and of a function's parameters.
    fn must_close_last(&self, open: usize) -> bool {
        let before = |count: usize| open.checked_sub(count).map_or(Word::End, |at| self.tokens.word(at));
        let begins_statement = matches!(
            before(2),
            Word::Semicolon | Word::Open(Bracket::Curly) | Word::Close(Bracket::Curly) | Word::Else
        );
        let before_block = self.peek() == Word::Open(Bracket::Curly);
        match before(1) {
            Word::If | Word::While | Word::For | Word::Switch => before_block,
            Word::Name => begins_statement || before_block && !self.in_body,
            _ => false,
        }
    }

    fn ends_operand(&self, at: usize) -> bool {
        matches!(self.tokens.word(at), Word::Name | Word::Constant | Word::String | Word::Close(_) | Word::Step)
    }

    /// Whether the token goes on from a whole operand, so that a bracket could close before it.
    fn extends(&self, at: usize) -> bool {
        let is_call = self.tokens.word(at) == Word::Open(Bracket::Round) && self.tokens.word(at - 1) == Word::Name;
        self.ends_operand(at - 1)
            && !is_call
            && !matches!(self.tokens.word(at), Word::Close(_) | Word::Comma | Word::String)
    }

    fn has_extension(&self, mut range: Range<usize>) -> bool {
        range.any(|at| self.extends(at))
    }
}
