//! A sheet once it has been read: its steps and their questions.

use std::fmt;
use std::ops::Range;

use proto::link::State;
use proto::measure::{Column, Value};

use crate::condition::{Condition, Probe, Shape};
use crate::markdown::{Node, plain_text};

#[derive(Debug, Default)]
pub struct Sheet {
    pub title: Vec<Node>,
    /// There is at least one.
    pub steps: Vec<Step>,
    /// The rest of a sheet is read all the same, so that it can be previewed while it is written.
    pub faults: Vec<Fault>,
    /// The edits of the Markdown that take the answers out, in the order of the text.
    pub(crate) redactions: Vec<(Range<usize>, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "line {}: {}", self.line, self.message)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Step {
    /// Empty for the opening step.
    pub title: Vec<Node>,
    pub line: usize,
    pub text: Vec<Node>,
    /// The code, the scripts, the views and the options.
    pub setup: State,
    pub questions: Vec<Question>,
    /// The line of its own code or of its first own script, if it has any.
    pub own_code: Option<usize>,
    /// Its code or a script has an error on purpose.
    pub(crate) is_broken: bool,
    pub(crate) claims: Vec<Condition>,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub title: Vec<Node>,
    pub line: usize,
    pub text: Vec<Node>,
    pub kind: Kind,
    pub explanation: Vec<Node>,
    /// What follows the explanation.
    pub afterword: Vec<Node>,
    pub points: u32,
    /// If not, the page neither marks it nor shows its answer.
    pub gives_feedback: bool,
    /// Model code for `until`, or model scripts for `pass`.
    pub solution: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// Nothing is to be entered.
    Thought,
    Choice {
        options: Vec<Vec<Node>>,
        /// Counted from 1.
        right: Vec<usize>,
        takes_several: bool,
    },
    /// A number, a set or a text. With neither a stated answer nor a measure, it is not marked.
    Typed {
        shape: Shape,
        /// Any of these is right.
        stated: Vec<Value>,
        measured: Option<Box<Condition>>,
    },
    Table {
        probe: Box<Probe>,
        /// Whole columns, and the cells of single blocks.
        cells: Vec<(Column, Option<u32>)>,
    },
    Until(Vec<Condition>),
    /// The first case is the step's own code.
    Pass(Vec<Case>),
}

/// One program for a student's pass, and what must come of it.
#[derive(Clone, Debug, Default)]
pub struct Case {
    pub code: Option<String>,
    pub conditions: Vec<Condition>,
}

impl Question {
    /// Whether the sheet says enough to tell a right answer from a wrong one.
    pub fn is_marked(&self) -> bool {
        match &self.kind {
            Kind::Thought => false,
            Kind::Choice { right, .. } => !right.is_empty(),
            Kind::Typed { stated, measured, .. } => !stated.is_empty() || measured.is_some(),
            Kind::Table { .. } => true,
            Kind::Until(conditions) => !conditions.is_empty(),
            Kind::Pass(cases) => cases.iter().any(|case| !case.conditions.is_empty()),
        }
    }

    /// Whether the page has an answer or an explanation to show.
    pub fn can_be_revealed(&self) -> bool {
        let has_answer = match self.kind {
            Kind::Until(_) | Kind::Pass(_) => !self.solution.is_empty(),
            _ => self.is_marked(),
        };
        self.gives_feedback && (has_answer || !self.explanation.is_empty())
    }

    pub fn wording(&self) -> String {
        plain_text(&self.title)
    }
}

impl Sheet {
    /// Each question, with its step's position and its own.
    pub fn questions(&self) -> impl Iterator<Item = (crate::work::Number, &Question)> {
        self.steps.iter().enumerate().flat_map(|(step, it)| {
            it.questions.iter().enumerate().map(move |(question, it)| (crate::work::Number { step, question }, it))
        })
    }

    /// The position of the step that a line of the Markdown belongs to.
    pub fn step_at(&self, line: usize) -> usize {
        self.steps.partition_point(|step| step.line <= line).saturating_sub(1)
    }

    /// A copy of the Markdown for students, with no answers, conditions, solutions or explanations.
    pub fn without_answers(markdown: &str) -> String {
        let text = proto::tidied(markdown);
        let mut copy = String::new();
        let mut copied = 0;
        for (range, replacement) in Sheet::read(&text).redactions {
            copy.extend([&text[copied..range.start], &replacement]);
            copied = range.end;
        }
        copy + &text[copied..]
    }
}
