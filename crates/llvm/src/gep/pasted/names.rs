//! The names of values: which are defined twice, and which are still free for a fix to use.

use base::{Diagnostic, Map, Set, Span};

use super::lexer::{Kind, Token, is_in_word};
use super::parser::Parser;

/// Every local name in the text, and every one that a fix has taken, since all fixes may be applied at once.
pub(super) struct FreeNames {
    taken: Set<String>,
    /// For each name that was wished for, the number to try after it next.
    next: Map<String, u32>,
}

impl FreeNames {
    pub fn new<'a>(positions: impl Iterator<Item = Parser<'a>>) -> FreeNames {
        let local = positions.filter(|parser| parser.peek(0).kind == Kind::Local || is_label(parser));
        FreeNames { taken: local.map(|parser| parser.peek(0).name().to_owned()).collect(), next: Map::default() }
    }

    /// `%wish`, or else `%wish.2` and so on.
    pub fn take(&mut self, wish: &str) -> String {
        let number = self.next.entry(wish.to_owned()).or_insert(1);
        loop {
            let name = if *number == 1 { wish.to_owned() } else { format!("{wish}.{number}") };
            *number += 1;
            if self.taken.insert(name.clone()) {
                return format!("%{name}");
            }
        }
    }
}

fn is_label(parser: &Parser) -> bool {
    matches!(parser.peek(0).kind, Kind::Word | Kind::String) && parser.peek(1).text == ":" && parser.is_on_a_new_line()
}

/// An error for each parameter, label, result or global variable that has the name of an earlier one.
pub(super) fn defined_twice<'a>(positions: impl Iterator<Item = Parser<'a>>) -> Vec<Diagnostic> {
    let mut globals = Map::<&str, Span>::default();
    let mut locals = Map::<&str, Span>::default();
    let mut faults = Vec::new();
    let mut in_header = false;
    let mut before = "";
    for parser in positions {
        let token = parser.peek(0);
        let after = parser.peek(1).text;
        in_header &= !parser.is_on_a_new_line();
        let scope = match (token.kind, token.text) {
            (Kind::Word, "define") => {
                in_header = true;
                locals = Map::default();
                None
            }
            (_, "}") if parser.is_on_a_new_line() => {
                locals = Map::default();
                None
            }
            (Kind::Local, _) if after == "=" && parser.peek(2).text != "type" => Some(&mut locals),
            (Kind::Local, _) if in_header && is_parameter(before, after) => Some(&mut locals),
            // Two names may be demangled alike.
            (Kind::Global, _) if after == "=" && token.name().chars().all(is_in_word) => Some(&mut globals),
            _ => is_label(&parser).then_some(&mut locals),
        };
        if let Some(earlier) = scope.map(|scope| *scope.entry(token.name()).or_insert(token.span)) {
            faults.extend((earlier != token.span).then(|| redefinition(token, earlier)));
        }
        before = token.text;
    }
    faults
}

/// A type's name may end a parameter too, as in `byval(%S)`, but no other type stands before it.
fn is_parameter(before: &str, after: &str) -> bool {
    matches!(after, "," | ")") && !matches!(before, "(" | "," | "{")
}

fn redefinition(name: Token, earlier: Span) -> Diagnostic {
    Diagnostic::error(name.span, format!("'{}' is defined twice", name.text))
        .with_note(Some(earlier), "first defined here; in LLVM IR each value has a name of its own")
}
