//! The right side of a row in the [table](pipeline::table): a pass's code, and what that expects of and does to the IR.

use base::Diagnostic;
use gimple::Property::{Cfg, Flat, Gimple, NoTry, Ssa};
use gimple::{Function, Heading, Property};
use pipeline::Pass;
use tree::Trees;

use crate::{Context, cfg, eh, gimplify, lower, ssa};

macro_rules! code_alone {
    ($($row:expr => $code:expr;)*) => {
        &[$($code),*]
    };
}

const CODE: &[Code] = pipeline::table!(code_alone);

/// Whether a pass did anything to a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Unchanged,
    Changed,
}

#[derive(Clone, Copy)]
pub(crate) enum Work {
    Nothing,
    Converts(fn(&mut Context, &mut Function) -> Result<(), Diagnostic>),
}

#[derive(Clone, Copy)]
pub(crate) struct Code {
    pub work: Work,
    pub gate: fn(&Trees, &Function) -> bool,
    pub requires: &'static [Property],
    pub provides: Option<Property>,
    pub heading: Heading,
}

/// A pass that only warns, or that acts on constructs which the front end refuses, such as OpenMP's.
const fn does_nothing() -> Code {
    Code { work: Work::Nothing, gate: |_, _| true, requires: &[], provides: None, heading: Heading::Header }
}

/// A pass that takes every function to another form.
const fn converts(run: fn(&mut Context, &mut Function) -> Result<(), Diagnostic>) -> Code {
    Code { work: Work::Converts(run), ..does_nothing() }
}

impl Code {
    pub(crate) fn of(pass: Pass) -> &'static Code {
        &CODE[pass.index()]
    }

    /// GCC passes the other functions by, and leaves them out of the dump.
    const fn only_for(self, gate: fn(&Trees, &Function) -> bool) -> Code {
        Code { gate, ..self }
    }

    const fn requires(self, requires: &'static [Property]) -> Code {
        Code { requires, ..self }
    }

    const fn provides(self, property: Property) -> Code {
        Code { provides: Some(property), ..self }
    }

    /// What its dump prints above each function, if not just the header and the pass's remarks.
    const fn heading(self, heading: Heading) -> Code {
        Code { heading, ..self }
    }
}
