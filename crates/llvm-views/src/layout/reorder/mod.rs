//! Reordering a struct's members so that it needs less padding, and the program still means what it did.
//!
//! The edit moves the members and gives designators to the values that initialise them by position. Whatever else
//! may depend on the order is an obstacle: it is named, and no edit is offered.

mod flow;
mod initializers;
mod members;
mod order;
mod source;
mod uses;

use base::{Fix, Map, Span};
use ctypes::RecordId;
use driver::Compilation;
use proto::layout::{Hindrance, Obstacle};
use sema::Analysis;
use views::Locator;

pub(super) use self::order::{Better, smallest};
use self::source::Source;

/// A longer list would not be read.
const MOST_OBSTACLES: usize = 12;

/// A place in the text that may depend on the order.
type Hindered = (Span, Hindrance);

/// What is known of the whole program, for any of its structs.
pub(super) struct Reorderer<'a> {
    analysis: &'a Analysis,
    source: Source<'a>,
    initializers: initializers::Initializers<'a>,
    uses: Map<RecordId, Vec<Hindered>>,
}

impl<'a> Reorderer<'a> {
    pub fn new(compilation: &'a Compilation) -> Reorderer<'a> {
        let analysis = &compilation.analysis;
        let source = Source::new(compilation);
        let uses = uses::find(analysis, &source);
        Reorderer { analysis, source, initializers: initializers::Initializers::new(&analysis.unit), uses }
    }

    /// The edits in the order of the text, or else what is in their way.
    pub fn edits(&self, id: RecordId, better: &Better, locator: &Locator) -> Result<Vec<proto::Fix>, Vec<Obstacle>> {
        let mut hindered = self.uses.get(&id).cloned().unwrap_or_default();
        // Of a function with an error, not all is known.
        let errors = self.analysis.diagnostics.iter().filter(|found| found.is_error());
        hindered.extend(errors.take(MOST_OBSTACLES).map(|error| (error.span, Hindrance::Error)));

        let mut edits = Vec::new();
        for edit in self.initializers.edits(&self.source, id, &better.order) {
            match edit {
                Ok(more) => edits.extend(more),
                Err(obstacle) => hindered.push(obstacle),
            }
        }
        match members::edit(&self.analysis.unit, &self.source, id, &better.groups) {
            Ok(moved) => {
                let within = edits.iter().filter(|edit| moved.span.contains(edit.span));
                hindered.extend(within.map(|edit| (edit.span, Hindrance::Initializer)));
                edits.push(moved);
            }
            Err(obstacle) => hindered.push(obstacle),
        }
        if !hindered.is_empty() {
            return Err(self.obstacles(hindered));
        }
        edits.sort_by_key(|edit| edit.span);
        // A macro may use its argument twice.
        edits.dedup_by_key(|edit| edit.span);
        let place =
            |Fix { span, replacement }| proto::Fix { source: locator.range(span).unwrap_or_default(), replacement };
        Ok(edits.into_iter().map(place).collect())
    }

    /// One for each line and cause.
    fn obstacles(&self, hindered: Vec<Hindered>) -> Vec<Obstacle> {
        let sources = &self.analysis.sources;
        let mut placed: Vec<Hindered> =
            hindered.into_iter().map(|(span, why)| (sources.in_main_file(span), why)).collect();
        placed.sort_by_key(|&(span, why)| (why, span));
        placed.dedup_by_key(|&mut (span, why)| (why, self.source.line_start(span.start as usize)));
        let describe = |&(span, why): &Hindered| Obstacle {
            why,
            line: sources.physical_position(span).line,
            code: crate::gep::quote(self.source.text[sources.line_range(span)].trim()),
        };
        placed.iter().take(MOST_OBSTACLES).map(describe).collect()
    }
}
