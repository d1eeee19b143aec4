//! Where a dump opens: at its code, and not at the `;;` lines and the declarations before it.

use std::ops::Range;

use proto::{Mark, Subject};
use yew::prelude::*;

use super::{Scroller, Text};
use crate::shared::Shared;
use crate::state::State;

impl Text {
    fn marks_on(&self, line: usize) -> impl Iterator<Item = &Mark> {
        let Range { start, end } = self.lines[line];
        let marks = &self.dump.marks;
        marks[marks.partition_point(|mark| mark.range.start < start)..]
            .iter()
            .take_while(move |mark| mark.range.start < end)
    }

    /// Whether a statement starts on `line`.
    pub fn has_code(&self, line: usize) -> bool {
        self.marks_on(line).any(|mark| matches!(mark.subject, Subject::Statement(_)))
    }

    /// How many lines of a GCC dump stand above the first function's signature.
    pub(super) fn lines_before_first_head(&self) -> usize {
        let has_header = self.dump.text.trim_start().starts_with(";;");
        (0..self.lines.len()).take_while(|_| has_header).find(|&line| self.is_head(line)).unwrap_or(0)
    }

    /// `original` has no signature, and goes straight to the brace.
    fn is_head(&self, line: usize) -> bool {
        let text = self.dump.slice(&self.lines[line]);
        let declares = || self.marks_on(line).any(|mark| matches!(mark.subject, Subject::Decl(..)));
        text == "{" || !text.starts_with(";;") && declares()
    }

    fn lines_of(&self, mark: &Mark) -> Range<usize> {
        self.line_of(mark.range.start)..self.line_of(mark.range.end)
    }
}

/// The lines of the function that the timeline, a link or the caret has chosen.
pub fn lines_of_present_function(state: &State, text: &Text) -> Option<Range<usize>> {
    let chosen = state.timeline().map(|timeline| timeline.function.as_str()).or(state.function.as_deref());
    let name = chosen.or_else(|| state.function_at(state.cursor))?;
    let function = state.functions().iter().find(|function| function.name == name)?;
    Some(text.lines_of(&text.dump.marks[text.mark_of_function(function.source)?]))
}

/// Scrolls there once, when the listing is first seen. Unless it `is_free` of anything else that it should show, it
/// goes only past the first `;;` lines, which keeps that in sight.
#[hook]
pub(super) fn use_opening(
    state: &State,
    text: &Shared<Text>,
    scroller: &Scroller,
    skipped: usize,
    is_seen: bool,
    is_free: bool,
) {
    let scroller = scroller.clone();
    let has_opened = use_mut_ref(|| false);
    let is_due = is_seen && !has_opened.replace_with(|has_opened| *has_opened || is_seen);
    let lines = (is_due && is_free).then(|| head_and_code(state, text)).flatten();
    use_effect_with(is_seen, move |_| match lines {
        Some((head, code)) => scroller.open_below(head, code),
        None if is_due && scroller.lines_on_screen().start < skipped => scroller.put_at_top(skipped),
        None => {}
    });
}

/// The line of the function's signature, and that of its first statement.
pub(super) fn head_and_code(state: &State, text: &Text) -> Option<(usize, usize)> {
    let first = || text.dump.marks.iter().find(|mark| matches!(mark.subject, Subject::Function(_)));
    let lines = lines_of_present_function(state, text).or_else(|| Some(text.lines_of(first()?)))?;
    let head = lines.clone().find(|&line| text.is_head(line));
    let code = lines.clone().find(|&line| text.has_code(line)).or(head).unwrap_or(lines.start);
    Some((head.map_or(code, |head| head.min(code)), code))
}
