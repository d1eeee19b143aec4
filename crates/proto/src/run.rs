//! A program's run, as seen at one step.
//!
//! The runner works for a short while on each request. The page asks again for as long as there is more to do.

use serde::{Deserialize, Serialize};

use crate::{Diagnostic, Pass, SourceRange};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Query {
    pub stage: Pass,
    /// All of the standard input.
    pub input: String,
    /// The arguments for `main`, as they would be typed after the program's name.
    pub arguments: String,
    pub goal: Goal,
    pub breakpoints: Vec<Statement>,
    /// Whether to go on looking for the end of the run, once the goal is reached.
    pub explores: bool,
    /// Tells a request for more work from the one before it.
    pub round: u32,
    /// The depth of the call whose variables are wanted, from 1. By default it is the innermost.
    pub call: Option<u32>,
    pub focus: Option<Focus>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// The moment after so many steps, or the end if that comes first.
    Step(u32),
    /// The first moment after `from` that is at a breakpoint, or has at most `depth` calls under way.
    Forward { from: u32, depth: u32 },
    /// Likewise, the last such moment before `from`.
    Backward { from: u32, depth: u32 },
}

/// The numbers that a dump's marks give to a statement and to its function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub function: u32,
    pub id: u32,
}

/// The object whose bytes are wanted: a variable, or what is reached from it by following pointers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Focus {
    /// A [`Variable::key`].
    pub variable: u32,
    /// Starts from what the variable points to.
    pub is_pointee: bool,
    /// In each object on the way, the position of the cell whose pointer leads on.
    pub cells: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Run {
    /// There is no `main`, say.
    CannotStart(Problem),
    Started(Box<Moment>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// Whether `main` has parameters.
    pub takes_arguments: bool,
    /// How many statements have been executed.
    pub step: u32,
    /// What is left of the goal, if it has not been reached yet.
    pub rest: Option<Goal>,
    /// How many steps the run is known to have.
    pub known_steps: u32,
    /// How the run ends after those, if it does.
    pub ending: Option<Ending>,
    /// All that are known, those of later steps too.
    pub warnings: Vec<Problem>,
    pub depth: u32,
    /// The innermost first. The middle of a deep stack is left out.
    pub calls: Vec<Call>,
    /// The edge that led into the present block.
    pub edge: Option<Edge>,
    /// Where the next statement is a PHI, the argument that the edge has chosen.
    pub phi_argument: Option<String>,
    /// How often each edge of the chosen call's function has been taken. After the end, those of every function.
    pub edge_counts: Vec<(Edge, u32)>,
    pub locals: Vec<Variable>,
    pub globals: Vec<Variable>,
    pub object: Option<Object>,
    pub output: Vec<Output>,
    /// The output is only the end of what the program has written.
    pub is_output_cut: bool,
    /// How many bytes of the input have been read.
    pub input_read: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Exit(u8),
    Fault(Problem),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    /// The moment before the statement that meets it.
    pub step: u32,
    /// Names the lesson.
    pub rule: String,
    pub diagnostic: Diagnostic,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub depth: u32,
    pub name: String,
    pub function: u32,
    /// The statement that is next or, in an outer call, under way. An empty block has none.
    pub statement: Option<u32>,
    pub source: Option<SourceRange>,
}

/// By the numbers of its blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Edge {
    pub function: u32,
    pub from: u32,
    pub to: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variable {
    /// No other variable or SSA name of the program has it.
    pub key: u32,
    pub name: String,
    pub ty: String,
    pub is_temporary: bool,
    pub is_in_memory: bool,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    /// `None` while it is unset.
    pub text: Option<String>,
    /// It was the last thing to be written.
    pub has_changed: bool,
    /// It points into a live object.
    pub can_be_followed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Object {
    /// `None` for one that is no variable.
    pub name: Option<String>,
    pub is_on_heap: bool,
    pub address: String,
    pub size: u32,
    pub cells: Vec<Cell>,
    /// It has more cells than these.
    pub is_cut: bool,
}

/// One scalar of an object, or a run of padding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell {
    pub offset: u32,
    /// Each is `None` while it is unset.
    pub bytes: Vec<Option<u8>>,
    /// `[2].next`, and its type. Padding has neither.
    pub member: Option<(String, String)>,
    /// For a bit-field, the bits that it skips in its first byte, and its width.
    pub bit_field: Option<(u8, u8)>,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Output {
    pub text: String,
    /// It went to the standard error.
    pub is_error: bool,
}
