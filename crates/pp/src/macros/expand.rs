//! Finding macro calls and rescanning what they become.
//!
//! An expansion is pushed back on the input, above a marker that tells when it has been read. Until then the macro's
//! own name is frozen, which is why `#define errno errno` ends.

use base::{Diagnostic, Span};

use super::substitute::Call;
use super::{Definition, Macro};
use crate::lexeme::{Kind, Lexeme};
use crate::limits;
use crate::preprocessor::Preprocessor;
use crate::symbol::Symbol;

impl Preprocessor<'_> {
    pub fn next_unexpanded(&mut self) -> Lexeme {
        self.leave_finished_macros();
        match self.pending.last() {
            None => self.next_from_file(),
            Some(token) if token.is_end() || self.output.fatal => Lexeme::end(token.span),
            Some(&token) => {
                self.pending.pop();
                Lexeme { frozen: token.frozen || self.macros.is_expanding(token.symbol), ..token }
            }
        }
    }

    pub fn next_expanded(&mut self) -> Lexeme {
        let mut space_before = false;
        loop {
            let mut token = self.next_unexpanded();
            token.space_before |= space_before;
            match self.macros.get(token.symbol).filter(|_| !token.frozen).cloned() {
                None => return token,
                Some(Macro::Unread(_)) => {
                    self.catch_up_on(token.symbol);
                    self.pending.push(token);
                }
                Some(Macro::Builtin(builtin)) => return self.expand_builtin(builtin, token),
                Some(Macro::Defined(definition)) if self.expand(&definition, token) => {
                    space_before = token.space_before
                }
                Some(Macro::Defined(_)) => return token,
            }
        }
    }

    /// Expands `tokens` as if nothing followed them.
    pub fn expand_all(&mut self, tokens: &[Lexeme]) -> Vec<Lexeme> {
        let Some(last) = tokens.last() else { return Vec::new() };
        self.reading(tokens, last.span.after(), |this| {
            let mut expanded = Vec::with_capacity(tokens.len());
            loop {
                match this.next_expanded() {
                    token if token.is_end() => return expanded,
                    token => expanded.push(token),
                }
            }
        })
    }

    /// Runs `read` with `tokens` as the whole input, which ends at `end`.
    pub fn reading<T>(&mut self, tokens: &[Lexeme], end: Span, read: impl FnOnce(&mut Self) -> T) -> T {
        let floor = self.pending.len();
        self.pending.push(Lexeme::end(end));
        self.pending.extend(tokens.iter().rev());
        let result = read(self);
        while !self.next_unexpanded().is_end() {}
        self.pending.truncate(floor);
        result
    }

    /// Runs `expand` one level deeper in the arguments of a call.
    pub(super) fn nested<T: Default>(&mut self, span: Span, expand: impl FnOnce(&mut Self) -> T) -> T {
        if self.macros.nested_calls == limits::NESTED_CALLS {
            self.halt(Diagnostic::over_limit(span, limits::NESTED_CALLS, "nested macro calls"));
            return T::default();
        }
        self.macros.nested_calls += 1;
        let result = expand(self);
        self.macros.nested_calls -= 1;
        result
    }

    /// Counts tokens against the limit, and tells whether work may go on.
    pub(super) fn spend(&mut self, tokens: usize, span: Span) -> bool {
        self.macros.tokens_made = self.macros.tokens_made.saturating_add(tokens);
        if self.macros.tokens_made > limits::EXPANDED_TOKENS && !self.output.fatal {
            let limit = format!("{} million", limits::EXPANDED_TOKENS / 1_000_000);
            self.halt(Diagnostic::over_limit(span, limit, "tokens from macro expansion"));
        }
        !self.output.fatal
    }

    fn leave_finished_macros(&mut self) {
        while let Some(marker) = self.pending.pop_if(|token| token.kind == Kind::EndOfMacro) {
            self.macros.entry(marker.symbol).expanding = false;
        }
    }

    /// Replaces the macro's use with its body, or tells that `name` is no call and stands as it is.
    fn expand(&mut self, definition: &Definition, name: Lexeme) -> bool {
        let mut call = Call::new(name.span);
        if definition.parameters.is_some()
            && !(self.parenthesis_follows() && self.read_arguments(definition, name, &mut call))
        {
            return false;
        }
        let expansion = self.substitute(definition, &mut call);
        self.macros.entry(name.symbol).expanding = true;
        self.pending.push(Lexeme::new(Kind::EndOfMacro, name.symbol, call.span));
        self.pending.extend(expansion.iter().rev().filter(|token| token.kind != Kind::Placemarker));
        true
    }

    fn parenthesis_follows(&mut self) -> bool {
        self.leave_finished_macros();
        match self.pending.last() {
            Some(next) => next.symbol == Symbol::OPEN,
            None => self.file.lexer.parenthesis_follows(),
        }
    }

    /// Reads `(a, f(b, c))` as two arguments, and tells whether they suit the macro.
    fn read_arguments(&mut self, definition: &Definition, name: Lexeme, call: &mut Call) -> bool {
        let wanted = definition.parameters.as_ref().map_or(0, Vec::len);
        let mut depth = 0_usize;
        self.next_unexpanded();
        let close = loop {
            let token = self.next_unexpanded();
            match token.symbol {
                _ if token.is_end() => {
                    self.error(
                        name.span,
                        format!("unterminated argument list invoking macro '{}'", self.spelling(name)),
                    );
                    return false;
                }
                Symbol::OPEN => depth += 1,
                Symbol::CLOSE if depth == 0 => break token,
                Symbol::CLOSE => depth -= 1,
                Symbol::COMMA if depth == 0 && !(definition.variadic && call.count() + 1 == wanted) => {
                    call.end_argument();
                    continue;
                }
                _ => {}
            }
            call.push(token);
        };
        call.span = name.span.to(close.span);
        // `F()` has one empty argument, unless `F` takes none. In GNU C that also leaves a lone `...` without any.
        let takes_none = wanted == 0 || wanted == 1 && definition.variadic && self.options.standard.gnu;
        if !(takes_none && call.is_blank()) {
            call.end_argument();
        }
        call.rest_omitted = definition.variadic && call.count() + 1 == wanted;
        if call.rest_omitted {
            call.end_argument();
        }
        if call.count() != wanted {
            self.report_argument_count(definition, name, close.span, call.count(), wanted);
        }
        call.count() == wanted
    }

    fn report_argument_count(
        &mut self,
        definition: &Definition,
        name: Lexeme,
        close: Span,
        given: usize,
        wanted: usize,
    ) {
        let name = self.spelling(name);
        let message = if given < wanted {
            format!("macro '{name}' requires {wanted} arguments, but only {given} given")
        } else {
            format!("macro '{name}' passed {given} arguments, but takes just {wanted}")
        };
        self.report(
            Diagnostic::error(close, message).with_note(Some(definition.name), format!("macro '{name}' defined here")),
        );
    }
}
