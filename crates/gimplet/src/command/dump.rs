//! `gimplet dump`: one stage of GCC's pipeline as text.

use std::process::ExitCode;

use clap::Args;
use driver::Options;
use proto::{GccVersion, Pass};

use super::script_file::ScriptFlag;
use super::{Input, Outcome, one_of, report};

#[derive(Args)]
pub(super) struct Arguments {
    /// The stage after which to print [default: gimple]
    #[arg(long, value_parser = one_of(Pass::stages(), Pass::name))]
    stage: Option<Pass>,
    /// Print tuples, as -fdump-tree-STAGE-raw does
    #[arg(long)]
    raw: bool,
    /// The version of GCC to imitate
    #[arg(long, default_value = GccVersion::default().name(), value_parser = one_of(GccVersion::ALL.to_vec(), GccVersion::name))]
    gcc: GccVersion,
    #[command(flatten)]
    script: ScriptFlag,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let options = Options { raw: arguments.raw, gcc: arguments.gcc, ..arguments.input.options() };
    if !arguments.script.is_given() || arguments.stage == Some(Pass::ORIGINAL) {
        return arguments.input.print(options, |compilation| compilation.dump(arguments.stage.unwrap_or(Pass::GIMPLE)));
    }
    let compilation = arguments.input.compile(&arguments.input.text()?, options);
    let Some((lowered, pass)) = arguments.script.lower(&compilation, arguments.stage)? else {
        return Ok(ExitCode::FAILURE);
    };
    let dump = compilation.dump_after(lowered, pass);
    super::print(&dump.value)?;
    Ok(report::findings(&compilation, &dump.diagnostics))
}
