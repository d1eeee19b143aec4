//! Tests of the checker: C goes in, and the typed tree, constants and diagnostics come out.
//!
//! The words and lines of errors are held against GCC's in `crates/gimplet/tests/cases/diagnostics`.

mod attributes;
mod constants;
mod declarations;
mod expressions;
mod fixes;
mod hints;
mod initializers;
mod limits;
mod recovery;
mod show;

use ctypes::Standard;
use gimplet_sema::Analysis;
use gimplet_sema::typed::{Decl, Unit};

fn analyze_with(options: &pp::Options, text: &str) -> Analysis {
    gimplet_sema::analyze("test.c", text, options, &mut |_| None)
}

fn analyze_in(standard: &str, text: &str) -> Analysis {
    analyze_with(&pp::Options { standard: Standard::from_name(standard).unwrap(), ..pp::Options::default() }, text)
}

fn analyze(text: &str) -> Analysis {
    analyze_in("gnu23", text)
}

/// The unit of a text that has no error.
#[track_caller]
fn sound(analysis: Analysis) -> Unit {
    assert!(!analysis.has_errors(), "{:#?}", analysis.diagnostics);
    analysis.unit
}

fn messages(text: &str) -> Vec<String> {
    analyze(text).diagnostics.into_iter().map(|diagnostic| diagnostic.message).collect()
}

/// The last entity of that name.
#[track_caller]
fn named<'u>(unit: &'u Unit, name: &str) -> &'u Decl {
    unit.decls.values().rfind(|decl| &*decl.name == name).unwrap()
}
