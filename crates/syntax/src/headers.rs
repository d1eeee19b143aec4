//! Holds back the declarations of bundled headers until the program mentions one of their names.
//!
//! A program uses a handful of the hundreds that it includes, and the rest are never parsed or checked.

use std::ops::Range;

use base::{Map, Name, Set};

use super::rewritten::Rewritten;
use super::word::{Tokens, Word};

struct Held<'a> {
    rewritten: Rewritten<'a>,
    tokens: Range<usize>,
    declares: Vec<usize>,
}

#[derive(Default)]
pub struct Headers<'a> {
    /// In source order. A slot is empty once its declaration is released.
    held: Vec<Option<Held<'a>>>,
    declaring: Map<&'a str, Vec<usize>>,
    mentioned: Set<&'a str>,
    typedefs: Set<&'a str>,
}

impl<'a> Headers<'a> {
    /// Whether the program has already spoken of one of these name tokens, so that their declaration can't wait.
    pub fn is_wanted(&self, tokens: &Tokens<'a>, declares: &[usize]) -> bool {
        declares.iter().any(|&name| self.mentioned.contains(tokens.text(name)))
    }

    /// Whether the declaration at `start` is a typedef that another header has given. A second one would be a new
    /// spelling of the type, and dumps would show casts between the two.
    pub fn repeats_typedef(&mut self, tokens: &Tokens<'a>, start: usize, declares: &[usize]) -> bool {
        matches!(*declares, [name] if tokens.text(start) == "typedef" && !self.typedefs.insert(tokens.text(name)))
    }

    pub fn hold(&mut self, tokens: &Tokens<'a>, range: Range<usize>, rewritten: Rewritten<'a>, declares: Vec<usize>) {
        for &name in &declares {
            self.declaring.entry(tokens.text(name)).or_default().push(self.held.len());
        }
        self.held.push(Some(Held { rewritten, tokens: range, declares }));
    }

    /// The declarations that the tokens in `range` need, and those that these need in turn, in source order.
    pub fn release(&mut self, tokens: &Tokens<'a>, range: Range<usize>) -> Vec<Rewritten<'a>> {
        let mut unread = vec![range];
        let mut released = Vec::new();
        while let Some(range) = unread.pop() {
            for name in range.filter(|&at| tokens.word(at) == Word::Name).map(|at| tokens.text(at)) {
                if !self.mentioned.insert(name) {
                    continue;
                }
                for slot in self.declaring.remove(name).unwrap_or_default() {
                    if let Some(held) = self.held[slot].take() {
                        unread.push(held.tokens);
                        released.push((slot, held.rewritten));
                    }
                }
            }
        }
        released.sort_by_key(|&(slot, _)| slot);
        released.into_iter().map(|(_, rewritten)| rewritten).collect()
    }

    pub fn unused_names(&self, tokens: &Tokens<'a>) -> impl Iterator<Item = &'a Name> {
        let tokens = &tokens.source.tokens;
        self.held.iter().flatten().flat_map(|held| &held.declares).map(|&name| &tokens[name].text)
    }
}
