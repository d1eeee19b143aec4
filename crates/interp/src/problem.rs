//! What can go wrong in a run. Each kind has a rule, by which the page finds the lesson that goes with it.

use base::{Diagnostic, Rule, Span};

use crate::memory::Attempt;

pub mod rules {
    //! The names of the faults, which stop a run, and of the warnings, which do not.

    base::rules! {
        OUT_OF_BOUNDS = "run_out_of_bounds";
        NULL_POINTER = "run_null_pointer";
        WILD_POINTER = "run_wild_pointer";
        UNSET_POINTER = "run_unset_pointer";
        USE_AFTER_FREE = "run_use_after_free";
        DEAD_LOCAL = "run_dead_local";
        READ_ONLY = "run_read_only";
        DOUBLE_FREE = "run_double_free";
        BAD_FREE = "run_bad_free";
        DIVISION_BY_ZERO = "run_division_by_zero";
        DIVISION_OVERFLOW = "run_division_overflow";
        BAD_JUMP = "run_bad_jump";
        MISSING_ARGUMENT = "run_missing_argument";
        ABORTED = "run_aborted";
        UNREACHABLE = "run_unreachable";
        UNDEFINED = "run_undefined";
        NO_MAIN = "run_no_main";
        UNSUPPORTED = "run_unsupported";
        STEP_LIMIT = "run_step_limit";
        MEMORY_LIMIT = "run_memory_limit";
        FRAME_LIMIT = "run_frame_limit";

        SIGNED_OVERFLOW = "run_signed_overflow";
        UNSET_VALUE = "run_unset_value";
        SHIFT_COUNT = "run_shift_count";
        CONVERSION_RANGE = "run_conversion_range";
        INNER_BOUNDS = "run_inner_bounds";
        NO_FILE = "run_no_file";
        FORMAT_MISMATCH = "run_format_mismatch";
    }
}

/// A fault or a warning, at the statement that met it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub rule: Rule,
    pub diagnostic: Diagnostic,
}

impl Problem {
    /// A fault that has no place yet.
    pub(crate) fn new(rule: Rule, message: impl Into<String>) -> Problem {
        Problem { rule, diagnostic: Diagnostic::error(Span::default(), message) }
    }

    pub(crate) fn unsupported(what: impl std::fmt::Display) -> Problem {
        Problem { rule: rules::UNSUPPORTED, diagnostic: Diagnostic::unsupported(Span::default(), what) }
    }

    pub(crate) fn over_limit(rule: Rule, limit: impl std::fmt::Display, what: &str) -> Problem {
        Problem { rule, diagnostic: Diagnostic::over_limit(Span::default(), limit, what) }
    }

    pub(crate) fn at(mut self, span: Span) -> Problem {
        self.diagnostic.span = span;
        self
    }

    pub(crate) fn with_note(self, span: Span, message: &str) -> Problem {
        Problem { diagnostic: self.diagnostic.with_note(Some(span), message), ..self }
    }
}

/// Why a statement did not simply hand on to the next.
#[derive(Debug)]
pub(crate) enum Halt {
    Exit(u8),
    /// The statement has done nothing yet, and will be tried again once there is more input.
    NeedsInput,
    /// Memory knows no names, so the machine puts this one into words.
    BadAccess(Attempt),
    Fault(Problem),
}

/// The box keeps the usual, good result small.
pub(crate) type Outcome<T = ()> = Result<T, Box<Halt>>;

impl From<Problem> for Box<Halt> {
    fn from(problem: Problem) -> Box<Halt> {
        Box::new(Halt::Fault(problem))
    }
}

#[cold]
pub(crate) fn fault<T>(rule: Rule, message: impl Into<String>) -> Outcome<T> {
    Err(Problem::new(rule, message).into())
}
