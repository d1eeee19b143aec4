//! `gimplet graph`: every function's control flow graph, for Graphviz.

use clap::Args;
use driver::Reported;
use proto::Pass;
use views::{Locator, graph};

use super::{Input, Outcome, pass_from, require_running};

#[derive(Args)]
pub(super) struct Arguments {
    /// The pass after which to draw
    #[arg(long, value_name = "PASS", default_value = "cfg", value_parser = pass_from(Pass::CFG))]
    stage: Pass,
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(arguments: &Arguments) -> Outcome {
    require_running(Some(arguments.stage), &arguments.input.options());
    arguments.input.print(arguments.input.options(), |compilation| {
        let (lowered, locator) = (compilation.lower(&[arguments.stage]), Locator::default());
        let graph = |function| graph::graph(&lowered.program.trees, function, compilation.form(), &locator);
        let graphs: Vec<_> = lowered.snapshot(arguments.stage).functions.iter().map(graph).collect();
        Reported { value: proto::graph::to_dot(&graphs), diagnostics: lowered.outcome.diagnostics }
    })
}
