//! How often an optimised dump equals GCC's, on code that Gimplet was not tuned to.

use proto::{Level, Pass};

use crate::text::t_with;

/// The passes at which it is measured.
const MEASURED: [&str; 4] = ["ssa", "ccp1", "fre1", "release_ssa"];

/// For each of those passes, the percentage of functions whose dump is GCC's: the held-out half of TheAlgorithms/C in
/// `docs/optimiser.md`, rounded down.
fn percentages(level: Level) -> Option<[u8; 4]> {
    match level {
        Level::O0 => None,
        Level::Og => Some([99, 99, 97, 96]),
        Level::O1 => Some([99, 99, 96, 95]),
        Level::O2 => Some([99, 98, 94, 90]),
    }
}

/// A pass has the figure of the next one that is measured, or else of the last.
pub fn remark(level: Level, pass: Pass) -> Option<String> {
    let next = MEASURED.iter().position(|&name| Pass::from_name(name) >= Some(pass));
    let column = next.unwrap_or(MEASURED.len() - 1);
    let percent = percentages(level)?[column];
    let values = [("level", level.name().into()), ("pass", MEASURED[column].into()), ("percent", percent.into())];
    Some(t_with("timeline-agreement", values))
}
