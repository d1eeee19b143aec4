//! Recognises the plain prototypes that make up most of a bundled header, which is far quicker than walking them.

use super::scope::{Meaning, Scopes};
use super::word::{Bracket, Tokens, Word};

pub struct Prototype {
    /// The token of the function's name.
    pub name: usize,
    /// The token after the `;`.
    pub end: usize,
}

/// `FILE *fopen(const char *, const char *) __attribute__((malloc));`, which declares one name and no tag.
pub fn plain_at(tokens: &Tokens, scopes: &Scopes, start: usize) -> Option<Prototype> {
    let is_part_of_type = |at| match tokens.word(at) {
        Word::BasicType | Word::Qualifier(_) | Word::STAR => true,
        Word::Name => scopes.meaning(tokens.text(at)) == Some(Meaning::Type),
        _ => false,
    };
    let name = (start..).find(|&at| !is_part_of_type(at))?;
    if name == start || tokens.word(name) != Word::Name || tokens.word(name + 1) != Word::Open(Bracket::Round) {
        return None;
    }
    let is_part_of_list = |at| is_part_of_type(at) || matches!(tokens.word(at), Word::Comma | Word::Ellipsis);
    let close = (name + 2..).find(|&at| !is_part_of_list(at))?;
    if tokens.word(close) != Word::Close(Bracket::Round) {
        return None;
    }
    let mut at = close + 1;
    while matches!(tokens.word(at), Word::Attribute | Word::Asm) {
        at = after_parentheses(tokens, at + 1)?;
    }
    (tokens.word(at) == Word::Semicolon).then_some(Prototype { name, end: at + 1 })
}

/// The token after a pair of parentheses that hold only names and literals.
fn after_parentheses(tokens: &Tokens, open: usize) -> Option<usize> {
    let mut depth = 0;
    for at in open.. {
        match tokens.word(at) {
            Word::Open(Bracket::Round) => depth += 1,
            Word::Close(Bracket::Round) if depth == 1 => return Some(at + 1),
            Word::Close(Bracket::Round) if depth > 1 => depth -= 1,
            Word::Name | Word::String | Word::Constant | Word::Comma if depth > 0 => {}
            _ => break,
        }
    }
    None
}
