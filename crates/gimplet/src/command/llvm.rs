//! `gimplet llvm`: the module that Clang emits.

use clap::Args;
use driver::Options;
use proto::GepStyle;

use super::input::TargetFlag;
use super::{Input, Outcome, one_of};

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    target: TargetFlag,
    /// How member and element accesses are spelled
    #[arg(long, default_value = GepStyle::default().name(), value_parser = one_of(GepStyle::ALL.to_vec(), GepStyle::name))]
    geps: GepStyle,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let options = Options { geps: arguments.geps, ..arguments.target.apply(arguments.input.options()) };
    arguments.input.print(options, llvm_views::module)
}
