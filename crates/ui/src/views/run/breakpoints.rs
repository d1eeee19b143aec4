//! Breakpoints, which stay on their statements.
//!
//! The engine numbers statements anew after each edit, but alike at every stage. So a breakpoint is kept as a place in
//! the C text, which moves with the edits, and the stage at which it was set. That stage's dump gives the number.

use proto::passes::Point;
use proto::{Answer, Pass, Query, SourceRange};

use super::statements::{Listed, statements};
use crate::editor::Change;
use crate::listing::Text;
use crate::selection::SourceText;
use crate::state::State;

/// The setting with the breakpoints: `cfg:40-48:0,ssa:60-63:1`.
const STOPS: &str = "run.stops";
/// The setting with lines of the dump that have a breakpoint, counted from 1: `7,12`. It is only read.
const LINES: &str = "run.breakpoints";

#[derive(Clone, Copy, PartialEq)]
struct Anchor {
    stage: Pass,
    source: SourceRange,
    /// Which of that stage's statements with this source it is, from 0.
    number: usize,
}

impl Anchor {
    fn parse(text: &str) -> Option<Anchor> {
        // A pass's name can have a dash in it too.
        let (name, numbers) = text.split_once(':')?;
        let mut parts = numbers.split([':', '-']);
        let stage = Pass::from_name(name).filter(|&stage| stage != Pass::ORIGINAL)?;
        let source = SourceRange { start: parts.next()?.parse().ok()?, end: parts.next()?.parse().ok()? };
        Some(Anchor { stage, source, number: parts.next()?.parse().ok()? })
    }

    fn spell(&self) -> String {
        format!("{}:{}-{}:{}", self.stage.name(), self.source.start, self.source.end, self.number)
    }

    fn on(statement: Listed, listed: &[Listed], stage: Pass) -> Anchor {
        let earlier = listed.iter().take_while(|&&other| other != statement);
        let number = earlier.filter(|other| other.source == statement.source).count();
        Anchor { stage, source: statement.source, number }
    }

    fn after(self, change: &Change) -> Option<Anchor> {
        Some(Anchor { source: change.follow(self.source)?, ..self })
    }

    /// A statement that has been edited has grown or shrunk, so the closest on its line is taken.
    fn find(&self, listed: &[Listed], code: &SourceText) -> Option<Listed> {
        let SourceRange { start, end } = self.source;
        let line = code.line_at(start);
        let overlaps = |other: &SourceRange| (line.start..end).contains(&other.start) && other.end > start;
        let sources = listed.iter().map(|other| other.source).filter(|other| *other == self.source || overlaps(other));
        let closest = sources.min_by_key(|other| other.start.abs_diff(start) + other.end.abs_diff(end))?;
        listed.iter().filter(|other| other.source == closest).take(self.number.saturating_add(1)).last().copied()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Breakpoint {
    anchor: Anchor,
    /// `None` if the stage that runs does not have its statement.
    pub at: Option<Listed>,
}

pub fn dump_query(stage: Pass) -> Query {
    Query::DumpAt(Point::Leaving(stage))
}

impl State {
    fn anchors(&self) -> Vec<Anchor> {
        self.setting(STOPS).unwrap_or_default().split(',').filter_map(Anchor::parse).collect()
    }

    fn set_anchors(&mut self, anchors: &[Anchor]) {
        let spelled: Vec<String> = anchors.iter().map(Anchor::spell).collect();
        self.set(STOPS, (!spelled.is_empty()).then(|| spelled.join(",")));
    }

    pub(super) fn has_breakpoints(&self) -> bool {
        self.setting(STOPS).or(self.setting(LINES)).is_some()
    }

    pub(super) fn clear_breakpoints(&mut self) {
        self.set(STOPS, None);
        self.set(LINES, None);
    }

    /// The stages whose dumps the view needs. The one that runs is the first.
    pub(super) fn run_stages(&self) -> Vec<Pass> {
        let mut stages = vec![self.run_stage()];
        for Anchor { stage, .. } in self.anchors() {
            if !stages.contains(&stage) {
                stages.push(stage);
            }
        }
        stages
    }

    fn statements_at(&self, stage: Pass) -> Option<Vec<Listed>> {
        let answer = self.answer(|query| *query == dump_query(stage))?;
        if let Answer::Dump(dump) = &*answer { Some(statements(dump)) } else { None }
    }

    /// The text that the dumps are of. While the editor's has an error, it is an earlier one.
    fn shown_code(&self) -> &str {
        self.results.shown().map_or("", |shown| &shown.question.doc.code)
    }

    pub(super) fn breakpoints(&self) -> Vec<Breakpoint> {
        if !self.has_breakpoints() {
            return Vec::new();
        }
        let running = self.statements_at(self.run_stage()).unwrap_or_default();
        let to_shown = Change::between(&self.doc.code, self.shown_code(), None);
        let code = SourceText::new(self.shown_code());
        let mut anchors = self.anchors();
        anchors.extend(self.anchors_of_lines());
        let place = |anchor: Anchor| {
            let set_on = anchor.after(&to_shown)?.find(&self.statements_at(anchor.stage)?, &code)?;
            running.iter().find(|listed| listed.statement == set_on.statement).copied()
        };
        anchors.into_iter().map(|anchor| Breakpoint { anchor, at: place(anchor) }).collect()
    }

    /// Each line stands for the first statement on or after it.
    fn anchors_of_lines(&self) -> Vec<Anchor> {
        let answer = self.answer(|query| *query == dump_query(self.run_stage())).filter(|_| self.is_in_step());
        let (Some(lines), Some(Answer::Dump(dump))) = (self.setting(LINES), answer.as_deref()) else {
            return Vec::new();
        };
        let text = Text::new(dump.clone());
        let listed = statements(dump);
        let anchor = |number: &str| {
            let line = text.lines.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
            let statement = listed.iter().find(|listed| listed.start >= line.start)?;
            Some(Anchor::on(*statement, &listed, self.run_stage()))
        };
        lines.split(',').filter_map(anchor).collect()
    }

    /// Lines hold for one dump only, so they become anchors before the text or the stage changes.
    pub(super) fn anchor_lines(&mut self) {
        let of_lines = self.anchors_of_lines();
        if !of_lines.is_empty() {
            self.set_anchors(&[self.anchors(), of_lines].concat());
            self.set(LINES, None);
        }
    }

    /// Sets or clears one on the statement that starts at the byte `start` of the dump.
    pub(super) fn toggle_breakpoint(&mut self, start: u32) {
        self.anchor_lines();
        let listed = self.statements_at(self.run_stage()).unwrap_or_default();
        let Some(&statement) = listed.iter().find(|listed| listed.start == start) else { return };
        let all = self.breakpoints();
        let others = all.iter().filter(|breakpoint| breakpoint.at != Some(statement));
        let mut anchors: Vec<Anchor> = others.map(|breakpoint| breakpoint.anchor).collect();
        if anchors.len() == all.len() {
            let to_editor = Change::between(self.shown_code(), &self.doc.code, None);
            anchors.extend(Anchor::on(statement, &listed, self.run_stage()).after(&to_editor));
        }
        self.set_anchors(&anchors);
    }

    /// The C text is about to become `code`. A breakpoint goes when its statement is deleted.
    pub fn move_breakpoints(&mut self, code: &str, caret: u32) {
        if self.has_breakpoints() {
            self.anchor_lines();
            let change = Change::between(&self.doc.code, code, Some(caret));
            let moved: Vec<Anchor> = self.anchors().into_iter().filter_map(|anchor| anchor.after(&change)).collect();
            self.set_anchors(&moved);
        }
    }
}
