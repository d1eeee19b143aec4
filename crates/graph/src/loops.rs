//! Natural loops, found from the graph alone: a `goto` loop is as good as a `while`.

use crate::{Dominators, Graph, Id, PerBlock};

#[derive(Clone, Debug)]
pub struct Loop<B> {
    /// The one block through which the loop is entered.
    pub header: B,
    /// The blocks that jump back to the header.
    pub latches: Vec<B>,
    /// The header, then the rest as a search backwards from it meets them. Inner loops count.
    pub blocks: Vec<B>,
    /// The number of the loop around this one.
    pub outer: Option<usize>,
    /// The numbers of the loops directly inside.
    pub inner: Vec<usize>,
    pub depth: usize,
}

/// The loops of a function, numbered in the reverse postorder of their headers. Loop 0 is the whole function, with the
/// entry as its header and the exit as its latch.
#[derive(Clone, Debug)]
pub struct Loops<B> {
    pub loops: Vec<Loop<B>>,
    innermost: PerBlock<B, usize>,
}

impl<B: Id> Loops<B> {
    pub fn new(graph: &impl Graph<Block = B>, dominators: &Dominators<B>) -> Self {
        let whole = Loop {
            header: graph.entry(),
            latches: graph.exit().into_iter().collect(),
            blocks: graph.all_blocks().collect(),
            outer: None,
            inner: Vec::new(),
            depth: 0,
        };
        let mut found = Loops { loops: vec![whole], innermost: PerBlock::new(graph, 0) };
        // An outer header comes before an inner one, so each loop can take its blocks from the loop around it.
        for &header in dominators.reverse_postorder() {
            let latches: Vec<_> =
                graph.predecessors(header).filter(|&pred| dominators.is_back_edge(pred, header)).collect();
            if !latches.is_empty() && graph.can_head_loop(header) {
                found.add(graph, dominators, header, latches);
            }
        }
        found
    }

    fn add(&mut self, graph: &impl Graph<Block = B>, dominators: &Dominators<B>, header: B, latches: Vec<B>) {
        let number = self.loops.len();
        let outer = self.innermost[header];
        let mut blocks = vec![header];
        let mut pending = vec![header];
        self.innermost[header] = number;
        while let Some(block) = pending.pop() {
            for pred in graph.predecessors(block) {
                if self.innermost[pred] != number && dominators.dominates(header, pred) {
                    self.innermost[pred] = number;
                    blocks.push(pred);
                    pending.push(pred);
                }
            }
        }
        self.loops[outer].inner.push(number);
        let depth = self.loops[outer].depth + 1;
        self.loops.push(Loop { header, latches, blocks, outer: Some(outer), inner: Vec::new(), depth });
    }

    /// The number of the smallest loop that holds the block; 0 outside every real loop.
    pub fn innermost(&self, block: B) -> usize {
        self.innermost[block]
    }
}
