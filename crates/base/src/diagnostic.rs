//! Located messages for the user.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub notes: Vec<Note>,
    pub fix: Option<Box<Fix>>,
    /// The parser found it only after it had read the last token.
    pub is_at_end_of_input: bool,
}

/// More about a diagnostic: an earlier declaration, or what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub span: Option<Span>,
    pub message: String,
}

/// An edit that mends the fault. The page applies it with one click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub span: Span,
    pub replacement: String,
}

impl Diagnostic {
    pub fn error(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic {
            severity: Severity::Error,
            span,
            message: message.into(),
            notes: Vec::new(),
            fix: None,
            is_at_end_of_input: false,
        }
    }

    pub fn warning(span: Span, message: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..Diagnostic::error(span, message) }
    }

    /// `what` is what the parser wanted next: "expression".
    pub fn expected_at_end_of_input(span: Span, what: &str) -> Diagnostic {
        Diagnostic { is_at_end_of_input: true, ..Diagnostic::error(span, format!("expected {what} at end of input")) }
    }

    /// Valid C that Gimplet cannot handle. `what` is a noun phrase: "inline assembly".
    pub fn unsupported(span: Span, what: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(span, format!("not supported by Gimplet: {what}"))
    }

    /// Input past one of the documented limits. `what` is a plural noun phrase: "nested brackets".
    pub fn over_limit(span: Span, limit: impl std::fmt::Display, what: &str) -> Diagnostic {
        Diagnostic::error(span, format!("over Gimplet's limit of {limit} {what}"))
    }

    #[must_use]
    pub fn with_note(mut self, span: Option<Span>, message: impl Into<String>) -> Diagnostic {
        self.notes.push(Note { span, message: message.into() });
        self
    }

    #[must_use]
    pub fn with_fix(mut self, span: Span, replacement: impl Into<String>) -> Diagnostic {
        self.fix = Some(Box::new(Fix { span, replacement: replacement.into() }));
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}
