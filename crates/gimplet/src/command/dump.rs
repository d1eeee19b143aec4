//! `gimplet dump`: one stage of GCC's pipeline as text.

use clap::Args;

use super::{Input, Outcome, one_of};
use crate::{GccVersion, Stage};

#[derive(Args)]
pub(super) struct Arguments {
    /// The stage after which to print
    #[arg(long, default_value = "gimple", value_parser = one_of(Stage::ALL, Stage::name))]
    stage: Stage,
    /// Print tuples, as -fdump-tree-STAGE-raw does
    #[arg(long)]
    raw: bool,
    /// The version of GCC to imitate
    #[arg(long, default_value = GccVersion::default().name(), value_parser = one_of(GccVersion::ALL, GccVersion::name))]
    gcc: GccVersion,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let options = arguments.input.options().raw(arguments.raw).gcc(arguments.gcc);
    arguments.input.print(options, |compilation| compilation.dump(arguments.stage))
}
