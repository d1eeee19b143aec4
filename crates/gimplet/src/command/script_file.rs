//! The file that `--script` names: a user's pass, run under a watch on time and memory.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use driver::{Compilation, Lowered};
use passes::{PassId, PassInfo};
use proto::Pass;
use runner::ScriptRun;
use script::{Limits, Watch};

use super::{input, report};

const MOST_SECONDS: u64 = 20;
const MOST_MEGABYTES: usize = 512;
/// Asking the system for the memory in use costs far more than reading the clock.
const GAUGE_INTERVAL: Duration = Duration::from_millis(5);

pub(super) struct ScriptFile<'a> {
    path: &'a Path,
    text: String,
}

impl ScriptFile<'_> {
    pub fn read(path: &Path) -> Result<ScriptFile<'_>, String> {
        let text = input::read_file(path, None, "save it as UTF-8");
        Ok(ScriptFile { path, text: text.map_err(|error| format!("cannot read {}: {error}", path.display()))? })
    }

    /// Runs the pipeline as far as the script's pass, or as far as a `wanted` one that is later.
    pub fn run(&self, compilation: &Compilation, wanted: &[Pass]) -> ScriptRun {
        let wanted: Vec<PassId> = wanted.iter().map(|&pass| pass.into()).collect();
        let limits = Limits { watch: Some(watch()), ..Limits::default() };
        let mut run = runner::run_script(compilation, &self.text, limits, &wanted, None);
        // A script may come from a stranger, and must not steer the terminal.
        run.output = run.output.replace(|it: char| it.is_control() && !matches!(it, '\n' | '\t'), "\u{fffd}");
        run
    }

    /// Whether there was an error to report.
    pub fn report_error(&self, run: &ScriptRun) -> bool {
        let Some(error) = &run.error else { return false };
        let heading = format!("{}:{}:{}: error: {}", self.path.display(), error.line, error.column, error.message);
        report::print_in_text(&heading, &self.text, error.range.clone());
        true
    }
}

#[derive(Args)]
pub(super) struct ScriptFlag {
    /// Add this pass, written in Rhai; with no --stage, take the IR as it leaves it
    #[arg(long, value_name = "P.rhai")]
    script: Option<PathBuf>,
}

impl ScriptFlag {
    /// The program with a snapshot of `stage`, and that snapshot's pass. `None` once a script's error is reported.
    pub fn lower(&self, compilation: &Compilation, stage: Option<Pass>) -> Result<Option<(Lowered, PassId)>, String> {
        let Some(path) = &self.script else {
            let stage = stage.unwrap_or(Pass::GIMPLE);
            return Ok(Some((compilation.lower(&[stage]), stage.into())));
        };
        let Some((lowered, placed)) = run_aside(path, compilation, stage.as_slice())? else { return Ok(None) };
        if let Some(earlier) = stage.filter(|&stage| stage <= placed.place) {
            let note = format!("`{}` runs after `{}`; omit --stage to see its effect", placed.name, earlier.name());
            super::print_error(&format!("gimplet: note: {note}\n"));
        }
        Ok(Some((lowered, stage.map_or(placed.id, PassId::from))))
    }

    /// The program with a snapshot of each `wanted` pass, and of the script's. `None` once its error is reported.
    pub fn lower_all(&self, compilation: &Compilation, wanted: &[Pass]) -> Result<Option<Lowered>, String> {
        let Some(path) = &self.script else { return Ok(Some(compilation.lower(wanted))) };
        Ok(run_aside(path, compilation, wanted)?.map(|(lowered, _)| lowered))
    }
}

/// What the script prints goes to standard error, apart from the dump or the program's output.
fn run_aside(path: &Path, compilation: &Compilation, wanted: &[Pass]) -> Result<Option<(Lowered, PassInfo)>, String> {
    let script = ScriptFile::read(path)?;
    let run = script.run(compilation, wanted);
    super::print_error(&run.output);
    if script.report_error(&run) {
        return Ok(None);
    }
    Ok(run.placed.map(|placed| (run.lowered, placed)))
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
