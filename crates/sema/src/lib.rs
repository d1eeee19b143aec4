//! Parses and checks C, and gives the unfolded typed tree that both the GCC and the LLVM branch read.
//!
//! It knows nothing of GENERIC, GIMPLE or LLVM, and folds nothing. Internal to Gimplet: no stable API.

pub mod builtins;
pub mod syntax;
pub mod typed;

use base::Diagnostic;
use pp::SourceMap;

use typed::Unit;

/// All that the front end makes of one file.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Present whatever the errors: the functions that have none still have their bodies.
    pub unit: Unit,
    pub sources: SourceMap,
    /// In source order.
    pub diagnostics: Vec<Diagnostic>,
}

impl Analysis {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// Preprocesses, parses and checks `text`, the file called `name`. `read` gives the files that it includes.
pub fn analyze(name: &str, text: &str, options: &pp::Options, read: pp::ReadFile) -> Analysis {
    let pp::Preprocessed { sources, mut diagnostics, .. } = pp::preprocess(name, text, options, read);
    diagnostics.push(Diagnostic::unsupported(base::Span::default(), "type checking"));
    Analysis { unit: Unit::new(options.target, options.standard), sources, diagnostics }
}
