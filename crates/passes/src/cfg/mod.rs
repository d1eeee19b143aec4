//! Cuts the body into basic blocks, turns jumps into edges, and cleans the graph up.

mod abnormal;
mod blocks;
mod branches;
mod cases;
mod cleanup;
mod discriminators;
mod edges;
mod labels;

use base::{Diagnostic, Map, Set};
use gimple::{BlockId, Function, StmtId};
use tree::{DeclId, Trees};

use crate::Context;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    let returns_twice = |stmt| function[stmt].kind.as_call().is_some_and(|call| call.flags(cx.trees).returns_twice);
    let calls_setjmp = function.stmts(function.body).any(returns_twice);
    let mut graph = Graph { trees: cx.trees, function, calls_setjmp, labels: Map::default() };
    graph.make_blocks();
    graph.remove_unused_labels();
    graph.blocks().into_iter().for_each(|block| graph.group_cases(block));
    graph.make_edges();
    let discriminated = if graph.trees.dialect.has_discriminators {
        discriminators::find(graph.function, cx.host.line_of)
    } else {
        Set::default()
    };
    graph.remove_unused_labels();
    cleanup::run(&mut graph, &discriminated);
    Ok(())
}

/// A function whose graph is being built.
struct Graph<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    calls_setjmp: bool,
    /// The statement that defines each label.
    labels: Map<DeclId, StmtId>,
}

impl Graph<'_> {
    /// The blocks as they are now, for a loop that changes the graph.
    fn blocks(&self) -> Vec<BlockId> {
        self.function.cfg.blocks().collect()
    }

    /// `None` once the label is gone.
    fn block_at(&self, label: DeclId) -> Option<BlockId> {
        self.function.block_of(*self.labels.get(&label)?)
    }
}
