//! Walking through a dump with the arrow keys.

use proto::Subject;
use yew::prelude::*;

use crate::selection::{Selection, Sheet};
use crate::state::State;

/// Up and down go from statement to statement; left and right visit every part. They stop at what is still hidden.
pub fn step(state: &State, sheet: Sheet, shown_bytes: u32, event: &KeyboardEvent) -> Option<Selection> {
    let (forwards, by_statement) = match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key() => return None,
        "ArrowDown" => (true, true),
        "ArrowUp" => (false, true),
        "ArrowRight" if !state.presenting => (true, false),
        "ArrowLeft" if !state.presenting => (false, false),
        _ => return None,
    };
    let stops_at = |&index: &usize| match sheet.dump.marks[index].subject {
        Subject::Function(_) => false,
        Subject::Statement(_) => true,
        _ => !by_statement,
    };
    let count = sheet.dump.marks.partition_point(|mark| sheet.first_line(mark).start < shown_bytes);
    let here = state.selection.as_deref().and_then(|selection| match selection.from == Some(sheet.view) {
        true => selection.mark.filter(|&mark| mark < count),
        false => sheet.matches(selection).next().map(|(index, ..)| index).filter(|&mark| mark < count),
    });
    let next = match here {
        Some(here) if forwards => (here + 1..count).find(stops_at),
        Some(here) => (0..here).rfind(stops_at),
        None => (0..count).find(stops_at),
    };
    sheet.select(next?)
}
