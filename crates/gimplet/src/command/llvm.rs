//! `gimplet llvm`: the module that Clang emits.

use clap::Args;

use super::input::TargetFlag;
use super::{Input, Outcome, one_of};
use crate::GepStyle;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    target: TargetFlag,
    /// How member and element accesses are spelled
    #[arg(long, default_value = GepStyle::default().name(), value_parser = one_of(GepStyle::ALL, GepStyle::name))]
    geps: GepStyle,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    let options = arguments.target.apply(arguments.input.options()).geps(arguments.geps);
    arguments.input.print(options, |compilation| compilation.llvm())
}
