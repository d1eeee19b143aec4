//! What is wrong with a script, and where in its text.

use std::ops::Range;

use rhai::{EvalAltResult, Position};

use crate::limits::{self, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub message: String,
    /// In bytes: the word or character at fault.
    pub range: Range<usize>,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
}

impl Error {
    /// An error in the word that starts at byte `start` of `text`.
    pub(crate) fn at(text: &str, start: usize, message: impl Into<String>) -> Error {
        let (before, rest) = text.split_at(start);
        let word = rest.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(rest.len());
        let length = word.max(rest.chars().next().map_or(0, char::len_utf8));
        let line = before.matches('\n').count() as u32 + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count() as u32 + 1;
        Error { message: message.into(), range: start..start + length, line, column }
    }

    /// Rhai's error, at the innermost place that it names, or else at byte `fallback`.
    pub(crate) fn from_rhai(text: &str, mut error: &EvalAltResult, fallback: usize) -> Error {
        let mut start = offset(text, error.position()).unwrap_or(fallback);
        while let EvalAltResult::ErrorInFunctionCall(_, _, inner, _) = error {
            error = inner;
            start = offset(text, error.position()).unwrap_or(start);
        }
        Error::at(text, start, message(error))
    }
}

fn offset(text: &str, position: Position) -> Option<usize> {
    let line_start: usize = text.split_inclusive('\n').take(position.line()? - 1).map(str::len).sum();
    let column = position.position().unwrap_or(1) - 1;
    Some(text[line_start..].char_indices().nth(column).map_or(text.len(), |(at, _)| line_start + at))
}

fn message(error: &EvalAltResult) -> String {
    use EvalAltResult::*;
    match error {
        ErrorRuntime(value, _) | ErrorTerminated(value, _) => {
            Size::of(value).err().unwrap_or_else(|| value.to_string())
        }
        ErrorParsing(problem, _) => problem.to_string(),
        ErrorStackOverflow(_) => limits::exceeded(limits::CALL_DEPTH, "nested calls"),
        ErrorTooManyVariables(_) => limits::exceeded(limits::VARIABLES, "variables in one function"),
        ErrorVariableNotFound(name, _) => format!("there is no variable or constant `{name}` here"),
        ErrorFunctionNotFound(call, _) => {
            let name = call.split(' ').next().unwrap_or_default();
            match crate::reference().find(|item| item.name == name) {
                Some(item) => format!("`{name}` is used as `{}`", item.signature),
                None => format!("there is no function `{call}`"),
            }
        }
        // Rhai's own words end with the position, which `Error` holds apart.
        other => other.to_string().trim_end_matches(&format!(" ({})", other.position())).to_owned(),
    }
}
