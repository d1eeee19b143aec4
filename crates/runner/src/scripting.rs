//! A script as one more row of the pass table.

#[cfg(test)]
mod tests;

use driver::{Compilation, Lowered};
use gimple::Properties;
use passes::{Pass, PassInfo, Pipeline};
use script::{Error, ExportedFile, Header, Limits, Script};

/// What came of running the pipeline with a script's pass in it.
pub struct ScriptRun {
    /// `None` if the script does not load.
    pub header: Option<Header>,
    /// What it printed, up to any error.
    pub output: String,
    /// A fault of the script itself. The verifier's findings are among the diagnostics of `lowered`.
    pub error: Option<Error>,
    /// The rows that ran, parallel to the outcome's times. A script that was refused has none.
    pub passes: Vec<PassInfo>,
    pub lowered: Lowered,
    is_placed: bool,
}

impl ScriptRun {
    /// The skeleton of a GCC plugin. `None` if the script does not load, or cannot stand where it asks to.
    pub fn export(&self) -> Option<Vec<ExportedFile>> {
        self.header.as_ref().filter(|_| self.is_placed).and_then(script::export)
    }
}

/// Keeps a snapshot after each pass that is `wanted`, after the script's, and before it.
///
/// From its first error on, the script leaves every function as it is.
pub fn run_script(
    compilation: &Compilation,
    text: &str,
    limits: Limits,
    wanted: &[&str],
    clock: Option<&dyn Fn() -> f64>,
) -> ScriptRun {
    let loaded = Script::load(text, limits);
    let (script, mut failure) = (loaded.as_ref().ok(), None);
    let (mut pipeline, mut wanted) = (Pipeline::standard(), wanted.to_vec());
    let mut refusal = loaded.as_ref().err().cloned();
    if let Some(script) = script {
        let Header { name, after, .. } = script.header();
        match pipeline.insert_after(after, row(script, &mut failure)) {
            Ok(()) => wanted.extend([after.as_str(), name.as_str()]),
            Err(misplaced) => refusal = Some(script.refusal(misplaced.to_string())),
        }
    }
    let passes = pipeline.passes().cloned().collect();
    let lowered = compilation.run_pipeline(&mut pipeline, &wanted, clock);
    drop(pipeline);
    let (header, output) = script.map(|script| (script.header().clone(), script.take_output())).unzip();
    let is_placed = refusal.is_none();
    ScriptRun { header, output: output.unwrap_or_default(), error: refusal.or(failure), passes, lowered, is_placed }
}

fn row<'a>(script: &'a Script, failure: &'a mut Option<Error>) -> Pass<'a> {
    let Header { name, requires, .. } = script.header().clone();
    Pass {
        info: PassInfo { name: name.into(), requires, provides: Properties::NONE, destroys: Properties::NONE },
        run: Box::new(move |context, function| {
            if failure.is_none() {
                *failure = script.run(context.trees, context.pool, function).err();
            }
            Ok(())
        }),
    }
}
