//! `gimplet pass`, and the `--script` of `dump` and `run`: a user's pass, under a watch on time and memory.

use std::cell::Cell;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Args;
use script::{Limits, Watch};

use super::{Input, Outcome, input, report};
use crate::compilation::Lowered;
use crate::scripting::ScriptRun;
use crate::{Compilation, Stage};

const MOST_SECONDS: u64 = 20;
const MOST_MEGABYTES: usize = 512;
/// Asking the system for the memory in use costs far more than reading the clock.
const GAUGE_INTERVAL: Duration = Duration::from_millis(5);

#[derive(Args)]
pub(super) struct Arguments {
    /// The pass, written in Rhai
    #[arg(long, value_name = "P.rhai")]
    script: PathBuf,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let text = read(&arguments.script)?;
    let compilation = arguments.input.compile(&arguments.input.text()?, &arguments.input.options());
    // The later passes run too: they may be the first to find what the script has broken.
    let run = compilation.run_script(&text, limits(), &[Stage::Ssa.name()], None);
    super::print(&harmless(&run.output))?;
    let status = report::print(&compilation.findings(), &compilation.analysis.sources);
    Ok(if report_error(&arguments.script, &text, &run) { ExitCode::FAILURE } else { status })
}

#[derive(Args)]
pub(super) struct ScriptFlag {
    /// Add this pass, written in Rhai; with no --stage, take the IR as it leaves it
    #[arg(long, value_name = "P.rhai")]
    script: Option<PathBuf>,
}

impl ScriptFlag {
    pub fn is_given(&self) -> bool {
        self.script.is_some()
    }

    /// The program with a snapshot of `stage`, and that snapshot's name. `None` once a script's error is reported.
    ///
    /// What the script prints goes to standard error, apart from the dump or the program's output.
    pub fn lower(&self, compilation: &Compilation, stage: Option<Stage>) -> Result<Option<(Lowered, String)>, String> {
        let Some(path) = &self.script else {
            let stage = stage.unwrap_or(Stage::Gimple);
            return Ok(Some((compilation.lower(&[stage]), stage.name().into())));
        };
        let text = read(path)?;
        let run = compilation.run_script(&text, limits(), stage.map(Stage::name).as_slice(), None);
        super::print_error(&harmless(&run.output));
        let (false, Some(header)) = (report_error(path, &text, &run), run.header) else { return Ok(None) };
        let shown = stage.map_or(header.name.as_str(), |stage| stage.name());
        if run.passes.iter().take_while(|pass| pass.name != header.name).any(|pass| pass.name == shown) {
            let name = &header.name;
            super::print_error(&format!(
                "gimplet: note: `{name}` runs after `{shown}`; omit --stage to see its effect\n"
            ));
        }
        Ok(Some((run.lowered, shown.into())))
    }
}

fn read(path: &Path) -> Result<String, String> {
    File::open(path).and_then(input::read).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

/// A script may come from a stranger, and must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), "\u{fffd}")
}

/// Whether there was an error to report.
fn report_error(path: &Path, text: &str, run: &ScriptRun) -> bool {
    let Some(error) = &run.error else { return false };
    let heading = format!("{}:{}:{}: error: {}", path.display(), error.line, error.column, error.message);
    report::print_in_text(&heading, text, error.range.clone());
    true
}

fn limits() -> Limits {
    Limits { watch: Some(watch()), ..Limits::default() }
}

fn watch() -> Watch {
    let in_use = || memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem);
    let (start, memory_before) = (Instant::now(), in_use());
    let gauged = Cell::new(start);
    Box::new(move || {
        if gauged.get().elapsed() < GAUGE_INTERVAL {
            return None;
        }
        gauged.set(Instant::now());
        if in_use().saturating_sub(memory_before) > MOST_MEGABYTES << 20 {
            return Some(format!("over Gimplet's limit of {MOST_MEGABYTES} MB of memory"));
        }
        (start.elapsed().as_secs() >= MOST_SECONDS).then(|| format!("over Gimplet's limit of {MOST_SECONDS} seconds"))
    })
}
