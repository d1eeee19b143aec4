//! A file cut into parts: its declarations, and the head and the body of each function.
//!
//! From one key press to the next most parts stay as they were, and a body that has done so need not be read again.

use std::ops::Range;

use base::Name;

use crate::bridge::Walked;
use crate::word::Tokens;

/// Takes a function's name and the token of its `{`. Gives the number of tokens in the body, if it is to be skipped.
pub type Skip<'a> = &'a dyn Fn(&str, usize) -> Option<usize>;

#[derive(Clone, Debug)]
pub struct Part {
    pub kind: PartKind,
    pub tokens: Range<usize>,
    /// The names and tags that it declares for the rest of the file.
    pub declares: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartKind {
    /// A function's head is one too.
    Declaration,
    /// That of the function with this name, braces included. Its head is the part before it.
    Body(Name),
    /// A syntax error leaves it unclear what it declares, or how.
    Broken,
}

/// Adds the parts of the item that has these tokens.
pub(crate) fn add_item(parts: &mut Vec<Part>, tokens: &Tokens, item: Range<usize>, walked: &Walked) {
    let declares = walked.declares.iter().map(|&name| tokens.ident(name).name).collect();
    let has_sound_head = !walked.rewritten.pieces.is_empty();
    match walked.function.zip(walked.body) {
        Some((name, open)) if has_sound_head && open < item.end => {
            let body = PartKind::Body(tokens.ident(name).name);
            parts.push(Part { kind: PartKind::Declaration, tokens: item.start..open, declares });
            parts.push(Part { kind: body, tokens: open..item.end, declares: Vec::new() });
        }
        _ if walked.error.is_some() => parts.push(Part { kind: PartKind::Broken, tokens: item, declares }),
        _ => parts.push(Part { kind: PartKind::Declaration, tokens: item, declares }),
    }
}
