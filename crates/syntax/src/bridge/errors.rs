//! Syntax errors, in GCC's words and at GCC's positions.

use base::{Diagnostic, Fix, Span};
use pp::TokenKind;

use super::{Bridge, Stop, Walk};
use crate::hints::{is_one_edit_from, with_header_hint};
use crate::limits::Limit;
use crate::word::{Bracket, Word};

/// Those that a name can follow.
const KEYWORDS: &str = "int char void long short float double unsigned signed struct const static typedef return enum \
    union extern else goto case";

impl Bridge<'_, '_> {
    fn report(&mut self, error: Diagnostic) {
        let error = self.without_fix_in_macro(error);
        self.out.error.get_or_insert(error);
    }

    /// Text that a macro produced is not there to be edited.
    fn without_fix_in_macro(&self, error: Diagnostic) -> Diagnostic {
        let in_macro = self.tokens.is_from_macro(self.at) && self.tokens.is_from_macro(self.at.saturating_sub(1));
        let rewrites_macro = |fix: &Fix| fix.span == error.span && self.tokens.is_from_macro(self.at);
        let fix = error.fix.filter(|fix| !in_macro && !rewrites_macro(fix));
        Diagnostic { fix, ..error }
    }

    pub(super) fn stop(&mut self, error: Diagnostic) -> Stop {
        self.report(error);
        self.out.stopped = true;
        Stop
    }

    pub(super) fn here(&self) -> Span {
        self.tokens.span(self.at)
    }

    #[cold]
    pub(super) fn refuse(&mut self, message: &str) -> Stop {
        self.stop(Diagnostic::error(self.here(), message))
    }

    #[cold]
    pub(super) fn unsupported(&mut self, what: &str) -> Stop {
        self.stop(Diagnostic::unsupported(self.here(), what))
    }

    pub(super) fn within(&mut self, limit: Limit, count: u32) -> Walk {
        if count > limit.most { Err(self.over(limit)) } else { Ok(()) }
    }

    #[cold]
    pub(super) fn over(&mut self, limit: Limit) -> Stop {
        self.stop(limit.refusal(self.here()))
    }

    /// "expected `what` before ...", at the next token.
    #[cold]
    pub(super) fn expected(&mut self, what: &str) -> Stop {
        let error = self.expectation(what);
        self.stop(self.blame_undeclared(error))
    }

    /// Like [`Self::expected`], where the likeliest cause is a forgotten `;`.
    #[cold]
    pub(super) fn expected_end(&mut self, what: &str) -> Walk {
        let error = self.offer(self.expectation(what), ";");
        self.assume_semicolon(error)
    }

    /// Copies the punctuator `text`, which must come next.
    pub(super) fn require(&mut self, word: Word, text: &str) -> Walk {
        if self.copy_if(word) { Ok(()) } else { self.missing(text) }
    }

    /// GCC reports a missing `;`, `)`, `]`, `,` or `:` where it belongs: just after the previous token.
    #[cold]
    pub(super) fn missing(&mut self, text: &str) -> Walk {
        let mut error = self.offer(self.expectation(&format!("'{text}'")), text);
        let previous = self.at.saturating_sub(1);
        if text != "}" && !self.tokens.is_from_macro(previous) {
            error.span = self.tokens.span(previous).after();
        }
        if text == ";" { self.assume_semicolon(error) } else { Err(self.stop(self.blame_undeclared(error))) }
    }

    /// Outside functions a declaration that only lacks its `;` is kept, or every use of it would be an error too.
    fn assume_semicolon(&mut self, error: Diagnostic) -> Walk {
        let is_kept = !self.in_body && self.starts_specifiers(0);
        let reported =
            if is_kept { self.with_keyword_near(error.clone()) } else { self.blame_undeclared(error.clone()) };
        let reported = self.without_fix_in_macro(reported);
        let is_plain = reported.fix.is_some() && reported == error && !self.out.stopped;
        self.out.lacks_semicolon |= is_plain && self.out.error.is_none();
        match &mut self.assumed_semicolons {
            Some(assumed) if is_plain => assumed.push((self.at, reported)),
            _ if is_kept => self.report(reported),
            _ => return Err(self.stop(reported)),
        }
        self.fill(";");
        Ok(())
    }

    pub(super) fn expectation(&self, what: &str) -> Diagnostic {
        let text = self.text();
        let message = match self.tokens.source.tokens.get(self.at).map(|token| token.kind) {
            Some(TokenKind::Punctuator) if self.peek() == Word::Stray => format!("stray '{text}' in program"),
            Some(TokenKind::Punctuator) => format!("expected {what} before '{text}' token"),
            Some(TokenKind::Identifier) => format!("expected {what} before '{text}'"),
            Some(TokenKind::Character) => format!("expected {what} before {text}"),
            Some(TokenKind::Number) => format!("expected {what} before numeric constant"),
            Some(TokenKind::String) => format!("expected {what} before string constant"),
            None => return Diagnostic::expected_at_end_of_input(self.here(), what),
        };
        Diagnostic::error(self.here(), message)
    }

    /// Offers to insert `text` after the previous token, if there is little doubt that it belongs there.
    fn offer(&self, error: Diagnostic, text: &str) -> Diagnostic {
        let obvious = match (text, self.peek()) {
            (";", Word::Close(Bracket::Curly) | Word::End) => true,
            (";", Word::Open(Bracket::Curly) | Word::Close(_)) => false,
            (";", _) => self.tokens.starts_line(self.at),
            (")", Word::Semicolon | Word::Open(Bracket::Curly)) => self.closes_only_here(Bracket::Round),
            ("]", Word::Semicolon | Word::Open(Bracket::Curly)) => self.closes_only_here(Bracket::Square),
            ("}", Word::Semicolon) => self.closes_only_here(Bracket::Curly),
            _ => false,
        };
        if obvious { error.with_fix(self.tokens.span(self.at.saturating_sub(1)).after(), text) } else { error }
    }

    /// Passes a name that stands where a type should. Outside functions the walk goes on, to learn what is declared.
    #[cold]
    pub(super) fn unknown_type(&mut self) -> Walk {
        let error = self.unknown_type_error();
        if self.in_body {
            return Err(self.stop(error));
        }
        self.report(error);
        self.guessed_a_type = true;
        self.respell("int");
        Ok(())
    }

    fn unknown_type_error(&self) -> Diagnostic {
        let name = self.text();
        let span = self.here();
        let error = |hint: &str| Diagnostic::error(span, format!("unknown type name '{name}'{hint}"));
        if let Some(keyword) = self.scopes.tag_keyword(name) {
            return error(&format!("; use '{keyword}' keyword to refer to the type"))
                .with_fix(span, format!("{keyword} {name}"));
        }
        if self.tokens.source.is_library_name(name) {
            return with_header_hint(error(""), name, self.tokens.source);
        }
        match name {
            "boolean" | "Boolean" => return error("; did you mean 'bool'?").with_fix(span, "bool"),
            // One letter from a keyword, and of the other signedness.
            "uchar" | "ushort" | "uint" | "ulong" => {
                return error("").with_note(None, format!("C calls this type 'unsigned {}'", &name[1..]));
            }
            "string" | "String" => return error("").with_note(None, "C has no string type: use an array of 'char'"),
            _ => {}
        }
        let mut known = KEYWORDS.split(' ').chain(self.scopes.type_names());
        match known.find(|known| is_one_edit_from(name, known)) {
            Some(known) => error(&format!("; did you mean '{known}'?")).with_fix(span, known),
            None => error(""),
        }
    }
}
