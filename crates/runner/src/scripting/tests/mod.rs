//! Scripts at work on C.

mod api;
mod examples;
mod guards;

use driver::{Compilation, Options, plain};
use proto::Pass;
use script::Limits;

use super::ScriptRun;

/// The run of a script, and the messages of the verifier.
fn run_text(source: &str, script: &str, limits: Limits) -> (ScriptRun, Vec<base::Diagnostic>) {
    let compilation = Compilation::new("a.c", source, Options::default(), &mut |_| None);
    let run = crate::run_script(&compilation, script, limits, &[Pass::SSA.into()], None);
    let findings = compilation.diagnostics_with(&run.lowered.outcome.diagnostics);
    (run, findings)
}

/// A script whose `execute` has `body` on its line 3.
fn script(after: &str, body: &str) -> String {
    format!("const PASS = #{{ name: \"p\", after: \"{after}\" }};\nfn execute(fun) {{\n{body}\n}}")
}

/// The run of a script that must succeed.
fn run(source: &str, after: &str, body: &str) -> ScriptRun {
    let (run, findings) = run_text(source, &script(after, body), Limits::default());
    assert_eq!((&run.error, &findings[..]), (&None, &[][..]));
    run
}

/// The message of an error in `body`.
fn error(source: &str, after: &str, body: &str) -> String {
    let limits = Limits { operations: 100_000, watch: None };
    let error = run_text(source, &script(after, body), limits).0.error.unwrap_or_else(|| panic!("no error in {body}"));
    assert_eq!(error.line, 3, "{error:?}");
    error.message
}

fn dump(run: &ScriptRun, pass: &str) -> String {
    let snapshot = run.lowered.outcome.snapshots.iter().find(|snapshot| snapshot.pass.name == pass).unwrap();
    plain(|out| {
        snapshot
            .functions
            .iter()
            .for_each(|it| snapshot.print(&run.lowered.program.trees, it, gimple::Form::PLAIN, out))
    })
}
