//! Macros: what a definition holds, and the table of those in force.

mod builtin;
mod define;
mod expand;
mod substitute;

use std::rc::Rc;

use base::{Map, Span};

use self::builtin::Builtin;
pub use self::builtin::is_attribute;
use crate::lexeme::Lexeme;
use crate::symbol::{Symbol, Symbols, USUAL_SYMBOLS};

#[derive(Clone)]
pub enum Macro {
    Defined(Rc<Definition>),
    Builtin(Builtin),
    /// One of Gimplet's own, by the span of its name. A program uses few of those hundreds, so each is read on first use.
    Unread(Span),
}

pub struct Definition {
    name: Span,
    /// `None` for `#define N 4`. A variadic macro's last parameter is `__VA_ARGS__`, or the `rest` of `rest...`.
    parameters: Option<Vec<Symbol>>,
    variadic: bool,
    body: Vec<Piece>,
}

/// One element of a macro's body.
struct Piece {
    token: Lexeme,
    role: Role,
    /// `#` stands before it.
    stringified: bool,
    /// `##` stands after it.
    pasted_to_next: bool,
}

enum Role {
    Literal,
    Parameter(usize),
    /// `__VA_OPT__(...)`
    Optional(Vec<Piece>),
}

#[derive(Clone, Default)]
struct Entry {
    meaning: Option<Macro>,
    /// Whether its expansion is being read.
    expanding: bool,
    poisoned: bool,
}

#[derive(Clone, Default)]
pub struct Macros {
    /// By symbol.
    entries: Vec<Entry>,
    /// What `#pragma push_macro` put aside.
    saved: Map<Symbol, Vec<Option<Macro>>>,
    /// The next `__COUNTER__`.
    counter: u32,
    tokens_made: usize,
    nested_calls: usize,
}

impl Macros {
    pub fn new(symbols: &mut Symbols) -> Macros {
        let mut macros = Macros { entries: Vec::with_capacity(USUAL_SYMBOLS), ..Macros::default() };
        for (name, builtin) in Builtin::ALL {
            macros.entry(symbols.intern(name)).meaning = Some(Macro::Builtin(builtin));
        }
        macros
    }

    pub fn get(&self, name: Symbol) -> Option<&Macro> {
        self.entries.get(name.index())?.meaning.as_ref()
    }

    pub fn save(&mut self, name: Symbol) {
        let meaning = self.get(name).cloned();
        self.saved.entry(name).or_default().push(meaning);
    }

    pub fn restore(&mut self, name: Symbol) {
        if let Some(meaning) = self.saved.get_mut(&name).and_then(Vec::pop) {
            self.entry(name).meaning = meaning;
        }
    }

    pub fn poison(&mut self, name: Symbol) {
        self.entry(name).poisoned = true;
    }

    pub fn is_poisoned(&self, name: Symbol) -> bool {
        self.entries.get(name.index()).is_some_and(|entry| entry.poisoned)
    }

    fn is_expanding(&self, name: Symbol) -> bool {
        self.entries.get(name.index()).is_some_and(|entry| entry.expanding)
    }

    fn entry(&mut self, name: Symbol) -> &mut Entry {
        if self.entries.len() <= name.index() {
            self.entries.resize(name.index() + 256, Entry::default());
        }
        &mut self.entries[name.index()]
    }
}
