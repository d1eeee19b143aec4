//! Tokens as the preprocessor holds them while it works.

use base::Span;

use crate::symbol::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Identifier,
    Number,
    Character,
    String,
    Punctuator,
    /// `<%` and the like, which keep their spelling for the sake of `#`.
    Digraph,
    /// A character such as `@`. It is an error only if it reaches the parser.
    Stray,
    /// A quote that is never closed, with the rest of its line.
    Unterminated,
    /// The end of a file, a directive or an argument.
    End,
    /// The end of a macro's expansion, after which the macro may expand again.
    EndOfMacro,
    /// What an empty argument leaves beside `##`.
    Placemarker,
}

#[derive(Clone, Copy, Debug)]
pub struct Lexeme {
    pub kind: Kind,
    pub symbol: Symbol,
    pub span: Span,
    pub space_before: bool,
    pub from_macro: bool,
    /// A macro's name met within its own expansion. It never expands, wherever it goes.
    pub frozen: bool,
}

impl Lexeme {
    pub fn new(kind: Kind, symbol: Symbol, span: Span) -> Lexeme {
        Lexeme { kind, symbol, span, space_before: false, from_macro: false, frozen: false }
    }

    pub fn end(span: Span) -> Lexeme {
        Lexeme::new(Kind::End, Symbol::EMPTY, span)
    }

    pub fn is_end(&self) -> bool {
        self.kind == Kind::End
    }
}

/// The punctuator that a digraph stands for.
pub fn digraph_meaning(spelling: &str) -> Symbol {
    match spelling {
        "<:" => Symbol::of(b'['),
        ":>" => Symbol::of(b']'),
        "<%" => Symbol::of(b'{'),
        "%>" => Symbol::of(b'}'),
        "%:" => Symbol::HASH,
        _ => Symbol::PASTE,
    }
}
