//! Spellings as small numbers, so that tokens are cheap to copy and compare.

use base::{Map, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

impl Symbol {
    /// The spelling of one ASCII character. Its number is its code.
    pub const fn of(character: u8) -> Symbol {
        Symbol(character as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub const HASH: Symbol = Symbol::of(b'#');
    pub const OPEN: Symbol = Symbol::of(b'(');
    pub const CLOSE: Symbol = Symbol::of(b')');
    pub const COMMA: Symbol = Symbol::of(b',');

    pub const EMPTY: Symbol = Symbol(128);
    pub const PASTE: Symbol = Symbol(129);
    pub const ELLIPSIS: Symbol = Symbol(130);
    pub const DEFINED: Symbol = Symbol(131);
    pub const VA_ARGS: Symbol = Symbol(132);
    pub const VA_OPT: Symbol = Symbol(133);
    pub const PRAGMA: Symbol = Symbol(134);
}

/// The spellings of the symbols from 128 on.
const WELL_KNOWN: [&str; 7] = ["", "##", "...", "defined", "__VA_ARGS__", "__VA_OPT__", "_Pragma"];

/// Room for a short program with a few headers.
pub const USUAL_SYMBOLS: usize = 1792;

#[derive(Clone)]
pub struct Symbols {
    names: Vec<Name>,
    numbers: Map<Name, Symbol>,
}

impl Symbols {
    pub fn new() -> Symbols {
        let mut symbols = Symbols { names: Vec::with_capacity(USUAL_SYMBOLS), numbers: Map::default() };
        symbols.numbers.reserve(USUAL_SYMBOLS);
        symbols.names.extend((0..128).map(|code| Name::from(&*char::from(code).encode_utf8(&mut [0]))));
        for text in WELL_KNOWN {
            symbols.intern(text);
        }
        symbols
    }

    pub fn intern(&mut self, text: &str) -> Symbol {
        if let [character] = text.as_bytes() {
            return Symbol::of(*character);
        }
        if let Some(&symbol) = self.numbers.get(text) {
            return symbol;
        }
        let symbol = Symbol(self.names.len() as u32);
        let name = Name::from(text);
        self.names.push(name.clone());
        self.numbers.insert(name, symbol);
        symbol
    }

    pub fn name(&self, symbol: Symbol) -> &Name {
        &self.names[symbol.index()]
    }
}
