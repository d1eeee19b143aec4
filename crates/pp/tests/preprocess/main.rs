//! The preprocessor's tests, and the ways in which they run it.

mod conditions;
mod files;
mod headers;
mod limits;
mod macros;
mod positions;
mod repeating;
mod saved_text;

use ctypes::Standard;
use gimplet_pp::{Options, Preprocessed, preprocess};

fn run_with(text: &str, options: &Options, files: &[(&str, &str)]) -> Preprocessed {
    let mut read = |path: &str| files.iter().find(|(name, _)| *name == path).map(|(_, text)| text.to_string());
    preprocess("main.c", text, options, &mut read)
}

fn run(text: &str) -> Preprocessed {
    run_with(text, &Options::default(), &[])
}

fn standard(name: &str) -> Options {
    Options { standard: Standard::from_name(name).unwrap(), ..Options::default() }
}

/// The tokens from outside the bundled headers, a space between each.
fn joined(output: &Preprocessed) -> String {
    let own = output.tokens.iter().filter(|token| !output.sources.is_bundled(token.span.file));
    own.map(|token| &*token.text).collect::<Vec<_>>().join(" ")
}

/// [`joined`], for a run that must have no messages.
#[track_caller]
fn clean(output: Preprocessed) -> String {
    assert_eq!(output.diagnostics, []);
    joined(&output)
}

#[track_caller]
fn expand(text: &str) -> String {
    clean(run(text))
}

/// The first message, as `LINE: MESSAGE`.
#[track_caller]
fn first_message(output: &Preprocessed) -> String {
    let first = output.diagnostics.first().expect("a message");
    format!("{}: {}", output.sources.position(first.span).line, first.message)
}

#[track_caller]
fn assert_messages(cases: &[(&str, &str)]) {
    for (text, message) in cases {
        assert_eq!(first_message(&run(text)), *message, "for {text:?}");
    }
}
