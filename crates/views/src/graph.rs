//! A function's blocks and edges, with the dominators and loops that the page draws over them.

use base::{Span, index_of};
use gimple::{BlockId, ENTRY, EXIT, EdgeKind, Form, Function, Printer};
use proto::Pass;
use proto::graph::{self, Graph};
use tree::Trees;

use crate::{Locator, Overlay, Session, name_of};

pub(crate) fn answer(session: &Session, stage: Pass, name: Option<&str>) -> Option<Graph> {
    if stage < Pass::CFG {
        return None;
    }
    let function = session.function(stage, name)?;
    Some(graph(&session.lowered().program.trees, function, session.form(), &session.locator))
}

pub fn graph(trees: &Trees, function: &Function, form: Form, locator: &Locator) -> Graph {
    let printer = Printer::new(trees, function, form);
    with_statements(trees, function, &printer, locator, |block| locator.dump(|out| printer.block_contents(out, block)))
}

pub(crate) fn with_statements(
    trees: &Trees,
    function: &Function,
    printer: &Printer,
    locator: &Locator,
    statements_of: impl Fn(BlockId) -> proto::Dump,
) -> Graph {
    let cfg = &function.cfg;
    let number = |block: BlockId| cfg[block].number;
    let overlay = Overlay::new(cfg, &number);
    let mut blocks = Vec::new();
    let mut edges = Vec::new();
    for block in [ENTRY, EXIT].into_iter().chain(cfg.blocks()) {
        let mut statements = statements_of(block);
        statements.text.pop();
        let source = source_of(function, block).and_then(|span| locator.range(span));
        blocks.push(graph::Block { source, ..overlay.block(block, index_of(block), statements) });
        for (&edge, label) in cfg[block].succs().iter().zip(printer.edge_labels(block)) {
            edges.push(overlay.edge(block, cfg[edge].dest(), edge_kind(cfg[edge].kind, label)));
        }
    }
    let name = name_of(trees, function.decl);
    Graph { function: name, function_id: index_of(function.decl), blocks, edges, loops: overlay.loops() }
}

/// The numbers that the dump gives to `blocks`.
pub(crate) fn numbers(function: &Function, blocks: &[BlockId]) -> Vec<u32> {
    blocks.iter().map(|&block| function.cfg[block].number).collect()
}

/// A label's origin is the whole statement that needs it, so it counts only where the block has nothing else.
fn source_of(function: &Function, block: BlockId) -> Option<Span> {
    let working = function.block_stmts(block).filter(|&stmt| function[stmt].as_label().is_none());
    let working = working.map(|stmt| function.origin_of(stmt).span);
    let fallback = (block != ENTRY && block != EXIT).then(|| function.cfg.origin_of(block).span);
    working.filter(|&span| function.span.contains(span)).reduce(Span::to).or(fallback)
}

/// `label` is what the printer writes on the edge.
pub fn edge_kind(kind: EdgeKind, label: String) -> graph::EdgeKind {
    match kind {
        EdgeKind::Fallthrough | EdgeKind::Return => graph::EdgeKind::Fallthrough,
        EdgeKind::True => graph::EdgeKind::True,
        EdgeKind::False => graph::EdgeKind::False,
        EdgeKind::Case => graph::EdgeKind::Case(label),
        EdgeKind::Abnormal => graph::EdgeKind::Abnormal,
        EdgeKind::Eh => graph::EdgeKind::Eh,
    }
}
