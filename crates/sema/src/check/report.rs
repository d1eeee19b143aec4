//! How the checker reports faults, and keeps count of them.

use base::{Diagnostic, Span};
use ctypes::{Edition, Type};

use super::Checker;

/// More errors than this, or more warnings, are not listed.
const MAX_LISTED: usize = 100;

/// Proof that the user has been told of a fault.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reported;

pub(super) type Checked<T> = Result<T, Reported>;

#[derive(Default)]
pub(super) struct Log {
    pub diagnostics: Vec<Diagnostic>,
    /// Errors, and uses of what an earlier error spoiled. Whatever is checked while this rises is broken.
    pub faults: usize,
    /// How many enclosing operands are never evaluated. Warnings about values are pointless there.
    pub unevaluated: u32,
    /// Errors and warnings, listed or not.
    pub messages: usize,
    errors: usize,
    warnings: usize,
}

impl Log {
    pub fn is_full(&self) -> bool {
        self.errors > MAX_LISTED
    }
}

impl Checker<'_> {
    pub(super) fn report(&mut self, diagnostic: Diagnostic) -> Reported {
        let log = &mut self.log;
        log.messages += 1;
        if diagnostic.is_error() {
            log.faults += 1;
            log.errors += 1;
            if log.errors <= MAX_LISTED {
                log.diagnostics.push(diagnostic);
            } else if log.errors == MAX_LISTED + 1 {
                log.diagnostics.push(Diagnostic::over_limit(diagnostic.span, MAX_LISTED, "errors listed"));
            }
        } else if log.warnings < MAX_LISTED && !self.input.sources.is_bundled(diagnostic.span.file) {
            log.warnings += 1;
            log.diagnostics.push(diagnostic);
        }
        Reported
    }

    pub(super) fn error(&mut self, span: Span, message: impl Into<String>) -> Reported {
        self.report(Diagnostic::error(span, message))
    }

    pub(super) fn fail<T>(&mut self, span: Span, message: impl Into<String>) -> Checked<T> {
        Err(self.error(span, message))
    }

    pub(super) fn unsupported(&mut self, span: Span, what: &str) -> Reported {
        self.report(Diagnostic::unsupported(span, what))
    }

    pub(super) fn warn(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::warning(span, message));
    }

    /// A warning about a value that the program computes.
    pub(super) fn warn_if_evaluated(&mut self, span: Span, message: impl Into<String>) {
        if self.log.unevaluated == 0 {
            self.warn(span, message);
        }
    }

    /// A habit of old C, which GCC 15 warns of in C89 and refuses from C99 on.
    pub(super) fn outdated(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        if self.since(Edition::C99) { Diagnostic::error(span, message) } else { Diagnostic::warning(span, message) }
    }

    /// Notes that the code at hand leans on something that has been reported already.
    pub(super) fn spoiled(&mut self) -> Reported {
        self.log.faults += 1;
        Reported
    }

    /// Spoils the code at hand if it needs the layout of a record that has an error.
    pub(super) fn lean_on(&mut self, ty: Type) {
        if self.log.faults == 0 {
            return;
        }
        let types = &self.unit.types;
        let is_broken = |ty: Type| types.record(types.innermost_element(ty)).is_some_and(|record| record.broken);
        let object = types.pointee(ty).unwrap_or(ty);
        let passes_one = types
            .signature(object)
            .is_some_and(|signature| is_broken(signature.result) || signature.params.iter().copied().any(is_broken));
        if is_broken(object) || passes_one {
            self.spoiled();
        }
    }

    pub(super) fn quote(&self, ty: Type) -> String {
        crate::spelling::quote_type(&self.unit, ty)
    }
}
