//! Errors and warnings, placed for the editor.

use serde::{Deserialize, Serialize};

use crate::SourceRange;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    Warning,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub severity: Severity,
    /// Always in the user's text: a fault inside a header is shown at its `#include`.
    pub source: SourceRange,
    pub message: String,
    pub notes: Vec<Note>,
    pub fix: Option<Fix>,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub source: Option<SourceRange>,
    pub message: String,
}

/// An edit that mends the fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fix {
    pub source: SourceRange,
    pub replacement: String,
}
