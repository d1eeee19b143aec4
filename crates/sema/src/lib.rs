//! Checks C, and gives the unfolded typed tree that both the GCC and the LLVM branch read.
//!
//! It knows nothing of GENERIC, GIMPLE or LLVM, and folds nothing. Internal to Gimplet: no stable API.

pub mod builtins;
mod check;
mod spelling;
pub mod typed;

use base::Diagnostic;
use pp::{Preprocessed, SourceMap};
use syntax::{Parser, hints};

pub use check::{CheckedBody, EarlierEffects, Effects};
pub use spelling::spell_type;
pub use syntax::{ParseMemo, Part, PartKind};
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

/// What a later compilation needs to know in order to skip bodies.
#[derive(Debug, Default)]
pub struct Outline {
    pub parts: Vec<Part>,
    pub bodies: Vec<CheckedBody>,
}

/// Preprocesses, parses and checks `text`, the file called `name`. `read` gives the files that it includes.
pub fn analyze(name: &str, text: &str, options: &pp::Options, read: pp::ReadFile) -> Analysis {
    analyze_again(name, text, options, read, pp::Headers::ALL, &ParseMemo::default())
}

/// The same with a choice of bundled headers, and quicker if `memo` has seen a text like this one.
pub fn analyze_again(
    name: &str,
    text: &str,
    options: &pp::Options,
    read: pp::ReadFile,
    headers: pp::Headers,
    memo: &ParseMemo,
) -> Analysis {
    let input = pp::preprocess_with_builtins(name, text, options, read, builtins::exists, headers);
    analyze_tokens(&input, options, Parser::new(&input, options.standard, memo), None).0
}

/// Parses and checks preprocessed text, without the bodies that `skip` names. Each of those is an empty block in the typed tree, and has its
/// `earlier_effects` on the rest of the file.
pub fn analyze_skipping(
    input: &Preprocessed,
    options: &pp::Options,
    memo: &ParseMemo,
    skip: syntax::Skip,
    earlier_effects: EarlierEffects,
) -> (Analysis, Outline) {
    let parser = Parser::new(input, options.standard, memo).skipping(skip);
    analyze_tokens(input, options, parser, Some(earlier_effects))
}

fn analyze_tokens<'a>(
    input: &'a Preprocessed,
    options: &pp::Options,
    parser: Parser<'a>,
    earlier_effects: Option<EarlierEffects<'a>>,
) -> (Analysis, Outline) {
    let (mut unit, found, outline) = match input.fatal {
        true => (Unit::new(options), Vec::new(), Outline::default()),
        false => check::check(input, options, parser, earlier_effects),
    };
    let found = found.into_iter().map(|diagnostic| hints::with_macro_origin(diagnostic, input)).collect();
    for error in input.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()) {
        for function in unit.functions.iter_mut().filter(|function| function.span.contains(error.span)) {
            function.body = None;
        }
    }
    let diagnostics = interleave(input.diagnostics.clone(), found, &input.sources);
    (Analysis { unit, diagnostics, sources: input.sources.clone() }, outline)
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
