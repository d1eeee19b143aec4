//! Checks C, and gives the unfolded typed tree that both the GCC and the LLVM branch read.
//!
//! It knows nothing of GENERIC, GIMPLE or LLVM, and folds nothing. Internal to Gimplet: no stable API.

pub mod builtins;
mod check;
mod spelling;
pub mod typed;

use base::Diagnostic;
use pp::SourceMap;
use syntax::hints;

pub use spelling::spell_type;
pub use syntax::ParseMemo;
use typed::Unit;

/// All that the front end makes of one file.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// Present whatever the errors: the functions that have none still have their bodies.
    pub unit: Unit,
    pub sources: SourceMap,
    /// In the order that GCC gives them, which is mostly that of the source.
    pub diagnostics: Vec<Diagnostic>,
}

impl Analysis {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// Preprocesses, parses and checks `text`, the file called `name`. `read` gives the files that it includes.
pub fn analyze(name: &str, text: &str, options: &pp::Options, read: pp::ReadFile) -> Analysis {
    analyze_again(name, text, options, read, pp::Headers::ALL, None)
}

/// The same with a choice of bundled headers, and quicker if `memo` has seen a text like this one.
pub fn analyze_again(
    name: &str,
    text: &str,
    options: &pp::Options,
    read: pp::ReadFile,
    headers: pp::Headers,
    memo: Option<&ParseMemo>,
) -> Analysis {
    let input = pp::preprocess_with_builtins(name, text, options, read, builtins::exists, headers);
    let (mut unit, found) = match input.fatal {
        true => (Unit::new(options.target, options.standard), Vec::new()),
        false => check::check(&input, options, memo),
    };
    let found = found.into_iter().map(|diagnostic| hints::with_macro_origin(diagnostic, &input)).collect();
    let pp::Preprocessed { sources, diagnostics, .. } = input;
    for error in diagnostics.iter().filter(|diagnostic| diagnostic.is_error()) {
        for function in unit.functions.iter_mut().filter(|function| function.span.contains(error.span)) {
            function.body = None;
        }
    }
    Analysis { unit, diagnostics: interleave(diagnostics, found, &sources), sources }
}

/// GCC preprocesses as it parses, so each of the preprocessor's messages comes before those about later lines.
fn interleave(preprocessing: Vec<Diagnostic>, checking: Vec<Diagnostic>, sources: &SourceMap) -> Vec<Diagnostic> {
    let line_start = |diagnostic: &Diagnostic| sources.line_range(sources.in_main_file(diagnostic.span)).start;
    let mut preprocessing = preprocessing.into_iter().peekable();
    let mut all = Vec::new();
    for diagnostic in checking {
        let reached = if diagnostic.is_at_end_of_input { usize::MAX } else { line_start(&diagnostic) };
        all.extend(std::iter::from_fn(|| preprocessing.next_if(|early| line_start(early) <= reached)));
        all.push(diagnostic);
    }
    all.extend(preprocessing);
    all
}
