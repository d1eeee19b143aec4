//! What a pass can see besides the function that it works on.

use base::{Map, Span};
use gimple::Function;
use pipeline::Flags;
use tree::{DeclId, Trees};

/// What the caller's surroundings add to the program.
#[derive(Clone, Copy)]
pub struct Host<'a> {
    /// The line on which a span starts. At `-O0` it can matter to the graph whether two statements share one.
    pub line_of: &'a dyn Fn(Span) -> u32,
    /// The time in any unit, for [`crate::Outcome::times`]. The engine has no clock of its own.
    pub clock: Option<&'a dyn Fn() -> f64>,
}

pub struct Context<'a> {
    pub trees: &'a mut Trees,
    /// The variables with static storage that GCC knows of by now, oldest first.
    pub pool: &'a [DeclId],
    pub flags: Flags,
    pub host: Host<'a>,
    /// The function in GENERIC.
    pub source: &'a tree::Function,
    /// The functions that have been through the present phase.
    pub(crate) finished: &'a Map<DeclId, Function>,
}

impl<'a> Context<'a> {
    /// A callee's body as the present phase leaves it. `None` if the file does not define it, or if it has not been
    /// through the phase yet, as in a recursion.
    pub fn finished_body(&self, callee: DeclId) -> Option<&'a Function> {
        self.finished.get(&callee)
    }
}
