//! What a pass can see besides the function that it works on.

use std::cell::RefCell;
use std::collections::BTreeSet;

use base::{Map, Span};
use gimple::Function;
use pipeline::Flags;
use tree::ledger::Ledger;
use tree::{DeclId, Trees};

use crate::Demand;
use crate::dealings::{self, Looks};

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
    pub flags: Flags,
    pub host: Host<'a>,
    /// The function in GENERIC.
    pub source: &'a tree::Function,
    /// It is final once all the functions are lowered.
    pub demand: Demand,
    /// The functions in the order in which they were lowered, so far.
    pub lowered: &'a [DeclId],
    /// The others that have yet to go through the present phase. There are none while functions are lowered.
    pub waiting: &'a Map<DeclId, Function>,
    pub(crate) pool: &'a [DeclId],
    /// The functions that have been through the present phase.
    pub(crate) finished: &'a Map<DeclId, Function>,
    /// With this, each look beyond the function is noted, since its results are kept.
    pub(crate) ledger: Option<&'a mut Ledger>,
    pub(crate) looks: Looks,
}

/// The functions that have been through the present phase, for one pass to look up. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Callees<'a> {
    finished: Option<&'a Map<DeclId, Function>>,
    /// Gets each that is asked for, if looks are being noted.
    asked: Option<&'a RefCell<BTreeSet<DeclId>>>,
}

impl<'a> Callees<'a> {
    /// As [`Context::finished_callee`].
    pub fn get(self, callee: DeclId) -> Option<&'a Function> {
        if let Some(asked) = self.asked {
            asked.borrow_mut().insert(callee);
        }
        self.finished?.get(&callee)
    }
}

impl<'a> Context<'a> {
    /// Lets `work` change the trees while it looks up callees.
    pub fn with_callees(&mut self, work: impl FnOnce(&mut Trees, Callees)) {
        let asked = RefCell::default();
        work(self.trees, Callees { finished: Some(self.finished), asked: self.ledger.is_some().then_some(&asked) });
        for callee in asked.into_inner() {
            self.finished_callee(callee);
        }
    }

    /// A callee as the present phase leaves it. `None` if the file does not define it, or if it has not been through
    /// the phase yet, as in a recursion.
    ///
    /// Only its head and its summary may be read. When the page compiles the file again, it may have no body.
    pub fn finished_callee(&mut self, callee: DeclId) -> Option<&'a Function> {
        let found = self.finished.get(&callee);
        if self.ledger.is_some() {
            dealings::note_look(&mut self.looks, self.trees, callee, found);
        }
        found
    }

    /// The same with its body. The page must then compile the callee whenever it compiles this function.
    pub fn finished_body(&mut self, callee: DeclId) -> Option<&'a Function> {
        let found = self.finished.get(&callee);
        let Some(ledger) = &mut self.ledger else { return found };
        dealings::note_look(&mut self.looks, self.trees, callee, found).reads_body = found.is_some();
        if found.is_some() && ledger.is_skipped(self.trees, callee) {
            // This compilation will be thrown away, and done again with the body.
            ledger.insist_on(callee);
            return None;
        }
        ledger.share_mentions(self.source.decl, callee);
        found
    }

    /// The variables with static storage that GCC knows of by now, oldest first.
    ///
    /// Other functions add to them, so this one is not skipped when the page compiles the file again.
    pub fn pool(&mut self) -> &'a [DeclId] {
        if let Some(ledger) = &mut self.ledger {
            ledger.insist_on(self.source.decl);
        }
        self.pool
    }
}
