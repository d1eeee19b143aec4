//! The graph of a function in one of GCC's dumps, with the dominators and loops that the page draws over it.

use dumps::Cfg;
use proto::graph::{Edge, EdgeKind, Graph};
use proto::import::FUNCTION_ID;
use views::{Locator, Overlay};

use crate::marking::gimple::Marker;
use crate::problem::{BLOCK_LIMIT, Problem};

pub(crate) fn graph(function: String, cfg: &Cfg, mut marker: Marker, locator: &Locator) -> Result<Graph, Problem> {
    if cfg.blocks.len() > BLOCK_LIMIT {
        return Err(Problem::TooManyBlocks);
    }
    let number = |position: usize| cfg.blocks[position].number;
    let overlay = Overlay::new(cfg, &number);
    let block = |(at, block): (usize, &dumps::Block)| {
        overlay.block(at, block.number, locator.place(marker.block(&block.lines)))
    };
    let edge = |edge: &dumps::Edge| Edge {
        is_inferred: edge.is_inferred,
        ..overlay.edge(edge.from, edge.to, kind(&edge.kind))
    };
    Ok(Graph {
        function,
        function_id: FUNCTION_ID,
        blocks: cfg.blocks.iter().enumerate().map(block).collect(),
        edges: cfg.edges.iter().map(edge).collect(),
        loops: overlay.loops(),
    })
}

fn kind(kind: &dumps::EdgeKind) -> EdgeKind {
    match kind {
        dumps::EdgeKind::Fallthrough => EdgeKind::Fallthrough,
        dumps::EdgeKind::True => EdgeKind::True,
        dumps::EdgeKind::False => EdgeKind::False,
        dumps::EdgeKind::Case(values) => EdgeKind::Case(values.clone()),
        dumps::EdgeKind::Eh => EdgeKind::Eh,
        dumps::EdgeKind::Abnormal => EdgeKind::Abnormal,
    }
}
