//! The dominators and loops that the page draws over a graph, whichever IR it is of.

use graph::{Dominators, Frontiers, Graph, Loops};
use proto::Dump;
use proto::graph::{Block, Edge, EdgeKind, Loop};

pub struct Overlay<'a, G: Graph> {
    graph: &'a G,
    /// What the page calls a block.
    number: &'a dyn Fn(G::Block) -> u32,
    dominators: Dominators<G::Block>,
    frontiers: Frontiers<G::Block>,
}

impl<'a, G: Graph> Overlay<'a, G> {
    pub fn new(graph: &'a G, number: &'a dyn Fn(G::Block) -> u32) -> Self {
        let dominators = Dominators::new(graph);
        let frontiers = dominators.frontiers(graph);
        Overlay { graph, number, dominators, frontiers }
    }

    /// With no label and no source.
    pub fn block(&self, block: G::Block, id: u32, statements: Dump) -> Block {
        Block {
            number: (self.number)(block),
            label: None,
            id,
            statements,
            source: None,
            immediate_dominator: self.dominators.immediate(block).map(self.number),
            frontier: self.numbers(&self.frontiers[block]),
        }
    }

    pub fn edge(&self, from: G::Block, to: G::Block, kind: EdgeKind) -> Edge {
        let back = self.dominators.is_back_edge(from, to);
        Edge { from: (self.number)(from), to: (self.number)(to), kind, back, is_inferred: false }
    }

    /// Without loop 0, which is the whole function.
    pub fn loops(&self) -> Vec<Loop> {
        let loops = Loops::new(self.graph, &self.dominators).loops.into_iter().skip(1);
        let drawn = |found: graph::Loop<G::Block>| Loop {
            header: (self.number)(found.header),
            depth: found.depth as u32,
            blocks: self.numbers(&found.blocks(self.graph, &self.dominators)),
        };
        loops.map(drawn).collect()
    }

    fn numbers(&self, blocks: &[G::Block]) -> Vec<u32> {
        blocks.iter().copied().map(self.number).collect()
    }
}
