//! The statements of a dump as places to stop at, and which of them a line of the dump leads to.

use proto::run::Statement;
use proto::{Dump, Mark, Role, SourceRange, Subject};

use crate::listing::Text;

#[derive(Clone, Copy, PartialEq)]
pub struct Listed {
    pub statement: Statement,
    /// Its function's, if it has none of its own.
    pub source: SourceRange,
    /// The byte of the dump at which its text starts.
    pub start: u32,
}

fn text_start(dump: &Dump, mark: &Mark) -> u32 {
    mark.range.end - dump.slice(&mark.range).trim_start().len() as u32
}

/// In the dump's order.
pub fn statements(dump: &Dump) -> Vec<Listed> {
    let mut listed = Vec::new();
    let mut function = None;
    for mark in &dump.marks {
        match (mark.subject, function) {
            (Subject::Function(id), _) => function = Some((id, mark.source.unwrap_or_default())),
            (Subject::Statement(id), Some((function, whole))) => listed.push(Listed {
                statement: Statement { function, id },
                source: mark.source.unwrap_or(whole),
                start: text_start(dump, mark),
            }),
            _ => {}
        }
    }
    listed
}

/// The byte at which the statement starts that a click beside `line` means. Where the line has none, that is the one
/// which control reaches from there: a `goto` that is only an edge leads to the block that it names.
pub fn reached_from(text: &Text, mut line: usize) -> Option<u32> {
    let marks = &text.dump.marks;
    let clicked = text.lines.get(line)?.start;
    let is_function = |subject| matches!(subject, Subject::Function(_));
    let function = marks.iter().position(|mark| is_function(mark.subject) && clicked < mark.range.end)?;
    let body = marks[function + 1..].split(|mark| is_function(mark.subject)).next()?;
    // Before the first block stand the lists of successors, which name blocks too.
    let is_heading = |subject| matches!(subject, Subject::Block(_, role) if role != Role::Use);
    let body = &body[body.iter().position(|mark| is_heading(mark.subject)).unwrap_or(0)..];
    // An endless loop of empty blocks leads nowhere.
    for _ in 0..body.len() {
        let from = text.lines[line].start;
        let leads_on = |mark: &&Mark| matches!(mark.subject, Subject::Statement(_) | Subject::Block(_, Role::Use));
        let next = body.iter().filter(leads_on).find(|mark| text_start(&text.dump, mark) >= from)?;
        let Subject::Block(target, _) = next.subject else { return Some(text_start(&text.dump, next)) };
        let names_target = |subject| matches!(subject, Subject::Block(block, _) if block == target);
        let heading = body.iter().find(|mark| is_heading(mark.subject) && names_target(mark.subject))?;
        line = text.line_of(heading.range.start);
    }
    None
}
