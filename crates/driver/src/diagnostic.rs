//! Errors and warnings, as a result returns them and as the library's users see them.

use std::fmt;

use pp::SourceMap;

/// A result, and what computing it found. The front end's diagnostics are not repeated here.
#[must_use]
pub struct Reported<T> {
    pub value: T,
    pub diagnostics: Vec<base::Diagnostic>,
}

/// An error or a warning. It displays as GCC's do: `a.c:3:7: error: ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// False for a warning.
    pub is_error: bool,
    /// The name of the file, as `#line` would have it.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
    /// What is wrong, in English.
    pub message: String,
}

pub fn locate(diagnostic: &base::Diagnostic, sources: &SourceMap) -> Diagnostic {
    let pp::Position { file, line, column } = sources.position(diagnostic.span);
    let message = diagnostic.message.clone();
    Diagnostic { is_error: diagnostic.is_error(), file: file.to_owned(), line, column, message }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.is_error { "error" } else { "warning" };
        write!(out, "{}:{}:{}: {severity}: {}", self.file, self.line, self.column, self.message)
    }
}
