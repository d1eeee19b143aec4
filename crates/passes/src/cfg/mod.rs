//! Cuts the body into basic blocks, turns jumps into edges, and cleans the graph up.

mod abnormal;
mod blocks;
mod discriminators;
mod edges;

use base::Diagnostic;
use gimple::{BlockId, Function, StmtId};
use tree::Trees;

use crate::Context;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    let returns_twice = |stmt: StmtId| function[stmt].as_call().is_some_and(|call| call.flags(cx.trees).returns_twice);
    let calls_setjmp = function.stmts(function.body).any(returns_twice);
    function.calls_setjmp = calls_setjmp;
    let mut graph = Graph { trees: cx.trees, function };
    graph.make_blocks();
    graph.function.remove_unused_labels(graph.trees);
    for block in graph.blocks() {
        graph.function.group_cases(graph.trees, block);
    }
    graph.make_edges();
    if cx.trees.dialect.has_discriminators {
        function.discriminated = discriminators::find(function, cx.host.line_of);
    }
    function.remove_unused_labels(cx.trees);
    function.clean_up_cfg(cx.trees);
    Ok(())
}

/// A function whose graph is being built.
struct Graph<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
}

impl Graph<'_> {
    /// The blocks as they are now, for a loop that changes the graph.
    fn blocks(&self) -> Vec<BlockId> {
        self.function.cfg.blocks().collect()
    }
}
