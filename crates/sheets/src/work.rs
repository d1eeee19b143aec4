//! A student's work, as keys of a link.
//!
//! The present step's code and scripts are the link's own. Those of any other step are kept only if they differ from the
//! sheet's. Keys count steps and questions from 1.

use std::fmt;

use proto::link::{ANSWER_PREFIX, LESSON, MAX_SCRIPTS, SHEET, SHEET_STEP, State, script_key};
use proto::measure::Cell;

use crate::Sheet;

/// The key of the name that the student has signed with.
pub const NAME: &str = "answer.name";
/// What the flags start with that show the answers to the present step's questions.
pub const REVEALED: &str = "reveal.answer.";
/// The key that says how many times the clicker has scrolled the present step's text.
pub const SCROLLED: &str = "reveal.text";

/// The positions of a step and of a question in it, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub step: usize,
    pub question: usize,
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}", self.step + 1, self.question + 1)
    }
}

impl Number {
    /// `answer.2.1`
    pub fn key(self) -> String {
        format!("{ANSWER_PREFIX}{self}")
    }

    /// Whether anything is typed or picked for it, or for one of its cells.
    pub fn is_answered_in(self, link: &State) -> bool {
        let of_cell = format!("{}.", self.key());
        let next = link.extra.range(of_cell.clone()..).next();
        link.extra.contains_key(&self.key()) || next.is_some_and(|(key, _)| key.starts_with(&of_cell))
    }

    /// `answer.2.1.in.3`
    pub fn cell_key(self, cell: &Cell) -> String {
        format!("{}.{}.{}", self.key(), cell.column.name(), cell.block)
    }
}

/// Whether a key holds the sheet, the place in it or an answer.
pub fn is_own_key(key: &str) -> bool {
    key == SHEET || key == LESSON || key.starts_with("sheet.") || key.starts_with(ANSWER_PREFIX)
}

pub(crate) fn is_script_key(key: &str) -> bool {
    key.strip_prefix("script").is_some_and(|number| number.chars().all(|digit| digit.is_ascii_digit()))
}

pub fn scripts_of(state: &State) -> Vec<String> {
    (0..MAX_SCRIPTS).filter_map(|position| state.extra.get(&script_key(position))).cloned().collect()
}

pub(crate) fn put_scripts(state: &mut State, scripts: Vec<String>) {
    state.extra.retain(|key, _| !is_script_key(key));
    state.extra.extend((0..).map(script_key).zip(scripts));
}

/// What is in the editors at a step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub code: String,
    pub scripts: Vec<String>,
}

impl Program {
    pub fn of(state: &State) -> Program {
        Program { code: state.code.clone(), scripts: scripts_of(state) }
    }
}

/// The options of a choice that have been picked, from 1.
pub fn picked(answer: &str) -> Vec<usize> {
    let mut numbers: Vec<usize> = answer.split(',').filter_map(|number| number.parse().ok()).collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

fn kept_key(step: usize, what: &str) -> String {
    format!("{ANSWER_PREFIX}{}.{what}", step + 1)
}

impl Sheet {
    /// The step that a link is at. One that does not say is at the first step with its code.
    pub fn step_of(&self, link: &State) -> usize {
        let stated = link.extra.get(SHEET_STEP).and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let step = stated.or_else(|| self.steps.iter().position(|step| step.setup.code == link.code));
        step.unwrap_or(0).min(self.steps.len() - 1)
    }

    /// A step's code and scripts as the student has left them.
    pub fn program_at(&self, link: &State, step: usize) -> Program {
        if step == self.step_of(link) {
            return Program::of(link);
        }
        let Program { code, scripts } = Program::of(&self.steps[step].setup);
        let kept = |what: &str| link.extra.get(&kept_key(step, what)).cloned();
        let own_scripts: Vec<String> = (0..MAX_SCRIPTS).filter_map(|position| kept(&script_key(position))).collect();
        Program {
            code: kept("code").unwrap_or(code),
            scripts: if own_scripts.is_empty() { scripts } else { own_scripts },
        }
    }

    /// The link as it is at another step, with the work of the step that it leaves.
    pub fn moved_to(&self, link: &State, step: usize) -> State {
        let present = self.step_of(link);
        let given = Program::of(&self.steps[present].setup);
        let Program { code, scripts } = Program::of(link);
        let mut leaving = link.clone();
        if code != given.code {
            leaving.extra.insert(kept_key(present, "code"), code);
        }
        if scripts != given.scripts {
            leaving.extra.extend((0..).map(|position| kept_key(present, &script_key(position))).zip(scripts));
        }
        self.opened_at(&leaving, step, self.program_at(link, step))
    }

    /// The link with a step's views and options, and with `program` in place of the one that it has.
    pub fn opened_at(&self, link: &State, step: usize, program: Program) -> State {
        let mut opened = State { code: program.code, embed: link.embed, ..self.steps[step].setup.clone() };
        put_scripts(&mut opened, program.scripts);
        let own_prefix = kept_key(step, "");
        let is_now_present =
            |key: &str| key.strip_prefix(&own_prefix).is_some_and(|it| it == "code" || is_script_key(it));
        let lasting = link.extra.iter().filter(|(key, _)| is_own_key(key) && !is_now_present(key));
        opened.extra.extend(lasting.map(|(key, value)| (key.clone(), value.clone())));
        opened.extra.insert(SHEET_STEP.into(), (step + 1).to_string());
        opened
    }

    /// A link that opens `markdown`, which is this sheet's text, at its first step.
    pub fn link(&self, markdown: &str) -> State {
        let carrier = State { extra: [(SHEET.into(), proto::tidied(markdown))].into(), ..State::default() };
        self.opened_at(&carrier, 0, Program::of(&self.steps[0].setup))
    }
}
