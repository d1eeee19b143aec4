//! Holds back the declarations of bundled headers until the program mentions one of their names.
//!
//! A program uses a handful of the hundreds that it includes, and the rest are never parsed or checked.

use std::ops::Range;

use base::{Diagnostic, Map, Name, Set};
use smallvec::{SmallVec, smallvec};

use super::bridge;
use super::prototype::{self, Prototype};
use super::rewritten::Rewritten;
use super::scope::{Meaning, Scopes};
use super::word::{Tokens, Word};

struct Held<'a> {
    /// `None` for a plain prototype, which is not even walked until it is released.
    rewritten: Option<Box<Rewritten<'a>>>,
    tokens: Range<usize>,
    declares: SmallVec<[usize; 2]>,
}

#[derive(Default)]
pub struct Headers<'a> {
    /// In source order. A slot is empty once its declaration is released.
    held: Vec<Option<Held<'a>>>,
    declaring: Map<&'a str, SmallVec<[usize; 2]>>,
    mentioned: Set<&'a str>,
    typedefs: Set<&'a str>,
    /// What the headers' own names mean, whatever the program goes on to declare.
    scopes: Scopes<'a>,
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

    /// Notes which of the name tokens that a header has just declared in `scopes` are types.
    pub fn note_types(&mut self, tokens: &Tokens<'a>, scopes: &Scopes<'a>, declares: &[usize]) {
        for name in declares.iter().map(|&name| tokens.text(name)) {
            if scopes.meaning(name) == Some(Meaning::Type) {
                self.scopes.declare(name, Meaning::Type);
            }
        }
    }

    pub fn hold(&mut self, tokens: &Tokens<'a>, range: Range<usize>, rewritten: Rewritten<'a>, declares: Vec<usize>) {
        self.add(tokens, Held { rewritten: Some(Box::new(rewritten)), tokens: range, declares: declares.into() });
    }

    /// Holds the declaration at `start` if it is a plain prototype that can wait.
    pub fn hold_prototype(&mut self, tokens: &Tokens<'a>, start: usize) -> Option<Prototype> {
        let found =
            prototype::plain_at(tokens, &self.scopes, start).filter(|it| !self.is_wanted(tokens, &[it.name]))?;
        self.add(tokens, Held { rewritten: None, tokens: start..found.end, declares: smallvec![found.name] });
        Some(found)
    }

    fn add(&mut self, tokens: &Tokens<'a>, held: Held<'a>) {
        for &name in &held.declares {
            self.declaring.entry(tokens.text(name)).or_default().push(self.held.len());
        }
        self.held.push(Some(held));
    }

    /// The declarations that the tokens in `range` need, and those that these need in turn, in source order.
    pub fn release(&mut self, tokens: &Tokens<'a>, range: Range<usize>) -> Vec<Result<Rewritten<'a>, Diagnostic>> {
        let mut unread = vec![range];
        let mut released = Vec::new();
        while let Some(range) = unread.pop() {
            for name in range.filter(|&at| tokens.word(at) == Word::Name).map(|at| tokens.text(at)) {
                if !self.mentioned.insert(name) {
                    continue;
                }
                for slot in self.declaring.remove(name).unwrap_or_default() {
                    if let Some(held) = self.held[slot].take() {
                        unread.push(held.tokens.clone());
                        released.push((slot, held));
                    }
                }
            }
        }
        released.sort_by_key(|&(slot, _)| slot);
        released.into_iter().map(|(_, held)| self.respelled(tokens, held)).collect()
    }

    /// It fails only if the program's macros have spoilt a prototype.
    fn respelled(&mut self, tokens: &Tokens<'a>, held: Held<'a>) -> Result<Rewritten<'a>, Diagnostic> {
        if let Some(rewritten) = held.rewritten {
            return Ok(*rewritten);
        }
        let walked = bridge::walk(tokens, &mut self.scopes, held.tokens.start, None);
        walked.error.map_or(Ok(walked.rewritten), Err)
    }

    pub fn unused_names(&self, tokens: &Tokens<'a>) -> impl Iterator<Item = &'a Name> {
        let tokens = &tokens.source.tokens;
        self.held.iter().flatten().flat_map(|held| &held.declares).map(|&name| &tokens[name].text)
    }
}
