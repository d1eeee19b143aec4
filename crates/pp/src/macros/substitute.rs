//! Filling in a macro's body: arguments, `#`, `##` and `__VA_OPT__`.

use std::ops::Range;

use base::Span;

use super::{Definition, Piece, Role};
use crate::lexeme::{Kind, Lexeme};
use crate::lexer::escaped;
use crate::limits::BYTES_PER_TOKEN;
use crate::preprocessor::Preprocessor;
use crate::symbol::Symbol;

/// One use of a macro.
pub struct Call {
    /// From the name to the closing parenthesis.
    pub span: Span,
    /// Whether `...` got no argument at all, not even an empty one.
    pub rest_omitted: bool,
    /// The arguments as written, then the expansions of those that needed one.
    tokens: Vec<Lexeme>,
    arguments: Vec<Argument>,
}

struct Argument {
    written: Range<usize>,
    expanded: Option<Range<usize>>,
}

impl Call {
    pub fn new(span: Span) -> Call {
        Call { span, rest_omitted: false, tokens: Vec::new(), arguments: Vec::new() }
    }

    pub fn push(&mut self, token: Lexeme) {
        self.tokens.push(token);
    }

    pub fn end_argument(&mut self) {
        let start = self.arguments.last().map_or(0, |last| last.written.end);
        self.arguments.push(Argument { written: start..self.tokens.len(), expanded: None });
    }

    pub fn count(&self) -> usize {
        self.arguments.len()
    }

    pub fn is_blank(&self) -> bool {
        self.tokens.is_empty() && self.arguments.is_empty()
    }

    /// A token that this use of the macro makes.
    fn make(&self, kind: Kind, symbol: Symbol) -> Lexeme {
        Lexeme { from_macro: true, ..Lexeme::new(kind, symbol, self.span) }
    }
}

impl Preprocessor<'_> {
    /// The body for this call, placemarkers and all.
    pub(super) fn substitute(&mut self, definition: &Definition, call: &mut Call) -> Vec<Lexeme> {
        let mut out = Vec::with_capacity(definition.body.len());
        self.fill(&definition.body, definition.variadic, call, &mut out);
        out
    }

    fn fill(&mut self, pieces: &[Piece], variadic: bool, call: &mut Call, out: &mut Vec<Lexeme>) {
        let mut pasting = false;
        let mut after_comma = false;
        let mut space_owed = false;
        for piece in pieces {
            // GNU C: in `f(x, ## __VA_ARGS__)` nothing is pasted, but the comma goes if the arguments were left out.
            let is_rest = variadic && matches!(piece.role, Role::Parameter(position) if position + 1 == call.count());
            let comma_rule = pasting && after_comma && is_rest && !piece.stringified;
            if comma_rule && call.rest_omitted {
                out.pop();
            }
            let start = out.len();
            self.fill_piece(piece, pasting, call, out);
            if out.len() == start {
                out.push(call.make(Kind::Placemarker, Symbol::EMPTY));
            }
            let bytes: usize = out[start..].iter().map(|&token| self.spelling(token).len()).sum();
            if !self.spend((out.len() - start).max(bytes / BYTES_PER_TOKEN), call.span) {
                return;
            }
            if !comma_rule {
                out[start].space_before = piece.token.space_before || space_owed;
            }
            if pasting && !comma_rule {
                self.paste_at(start, call, out);
            }
            space_owed = out.last().is_some_and(|last| last.kind == Kind::Placemarker && last.space_before);
            pasting = piece.pasted_to_next;
            after_comma = piece.token.symbol == Symbol::COMMA;
        }
    }

    fn fill_piece(&mut self, piece: &Piece, pasting: bool, call: &mut Call, out: &mut Vec<Lexeme>) {
        let start = out.len();
        match piece.role {
            Role::Literal => out.push(call.make(piece.token.kind, piece.token.symbol)),
            Role::Parameter(position) => {
                let as_written = pasting || piece.pasted_to_next || piece.stringified;
                let range = if as_written {
                    call.arguments[position].written.clone()
                } else {
                    self.expanded_argument(position, call)
                };
                out.extend_from_slice(&call.tokens[range]);
            }
            Role::Optional(ref pieces) => {
                if !self.expanded_argument(call.count() - 1, call).is_empty() {
                    // Only a variadic macro has a `__VA_OPT__`.
                    let variadic = true;
                    self.fill(pieces, variadic, call, out);
                }
            }
        }
        if piece.stringified {
            let string = self.stringify(&out[start..]);
            out.truncate(start);
            out.push(call.make(Kind::String, string));
        }
    }

    /// An argument is expanded by itself before it goes in, and only once however often it is used.
    fn expanded_argument(&mut self, position: usize, call: &mut Call) -> Range<usize> {
        if let Some(range) = &call.arguments[position].expanded {
            return range.clone();
        }
        let mut range = call.arguments[position].written.clone();
        let written = &call.tokens[range.clone()];
        if written.iter().any(|token| self.macros.get(token.symbol).is_some()) && self.spend(written.len(), call.span) {
            let expanded = self.nested(call.span, |this| this.expand_all(written));
            range = call.tokens.len()..call.tokens.len() + expanded.len();
            call.tokens.extend(expanded);
        }
        call.arguments[position].expanded = Some(range.clone());
        range
    }

    /// `#x` for `a  +  "b"` is `"a + \"b\""`.
    fn stringify(&mut self, tokens: &[Lexeme]) -> Symbol {
        let mut text = String::from('"');
        for &token in tokens.iter().filter(|token| token.kind != Kind::Placemarker) {
            if token.space_before && text.len() > 1 {
                text.push(' ');
            }
            match token.kind {
                Kind::String | Kind::Character | Kind::Unterminated => text.push_str(&escaped(self.spelling(token))),
                _ => text.push_str(self.spelling(token)),
            }
        }
        // A lone backslash at the end would swallow the closing quote.
        if text.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1 {
            text.pop();
        }
        text.push('"');
        self.symbols.intern(&text)
    }

    /// Joins `out[at]` to the token before it.
    fn paste_at(&mut self, at: usize, call: &Call, out: &mut Vec<Lexeme>) {
        let left = out[at - 1];
        let right = out[at];
        let joined = match (left.kind, right.kind) {
            (_, Kind::Placemarker) => Some(left),
            (Kind::Placemarker, _) => Some(right),
            _ => self.paste(left, right, call.span),
        };
        if let Some(joined) = joined {
            out[at - 1] = Lexeme { space_before: left.space_before, ..joined };
            out.remove(at);
        }
    }

    fn paste(&mut self, left: Lexeme, right: Lexeme, span: Span) -> Option<Lexeme> {
        let text = [self.spelling(left), self.spelling(right)].concat();
        self.spend(text.len() / BYTES_PER_TOKEN, span);
        match self.tokens_of(&text, span)[..] {
            [joined] if self.spelling(joined) == text => Some(joined),
            // C23 has a `::`, which the parser gets as two colons.
            _ if text == "::" => None,
            _ => {
                let (left, right) = (self.spelling(left), self.spelling(right));
                self.error(
                    span,
                    format!("pasting \"{left}\" and \"{right}\" does not give a valid preprocessing token"),
                );
                None
            }
        }
    }
}
