//! `gimplet graph`: every function's control flow graph, for Graphviz.

use clap::Args;

use super::{Input, Outcome, one_of};
use crate::Stage;
use crate::views::{Locator, graph};

#[derive(Args)]
pub(super) struct Arguments {
    /// The stage whose statements the blocks show
    #[arg(long, default_value = "cfg", value_parser = one_of(&[Stage::Cfg, Stage::Ssa], Stage::name))]
    stage: Stage,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    arguments.input.print(arguments.input.options(), |compilation| {
        let (lowered, locator) = (compilation.lower(&[arguments.stage]), Locator::default());
        let graph = |function| graph::graph(&lowered.program.trees, function, compilation.form(), &locator);
        proto::graph::to_dot(&lowered.snapshot(arguments.stage).functions.iter().map(graph).collect::<Vec<_>>())
    })
}
