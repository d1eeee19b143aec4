//! Natural loops, found from the graph alone: a `goto` loop is as good as a `while`.

use std::ops::Range;

use crate::{Dominators, Graph, Id, PerBlock};

#[derive(Clone, Debug)]
pub struct Loop<B> {
    /// The one block through which the loop is entered.
    pub header: B,
    /// The blocks that jump back to the header.
    pub latches: Vec<B>,
    /// The number of the loop around this one.
    pub outer: Option<usize>,
    /// The numbers of the loops directly inside.
    pub inner: Vec<usize>,
    pub depth: usize,
}

impl<B: Id> Loop<B> {
    /// The header, then the rest as a search backwards from it meets them. Inner loops count.
    ///
    /// The lists are not kept, since those of a deep nest would grow with the square of the function.
    pub fn blocks(&self, graph: &impl Graph<Block = B>, dominators: &Dominators<B>) -> Vec<B> {
        if self.outer.is_none() {
            return graph.all_blocks().collect();
        }
        let mut blocks = vec![self.header];
        let mut pending = vec![self.header];
        let mut seen = base::Set::from_iter([self.header]);
        while let Some(block) = pending.pop() {
            for pred in graph.predecessors(block) {
                if dominators.dominates(self.header, pred) && seen.insert(pred) {
                    blocks.push(pred);
                    pending.push(pred);
                }
            }
        }
        blocks
    }
}

/// The loops of a function, numbered in the reverse postorder of their headers. Loop 0 is the whole function, with the
/// entry as its header and the exit as its latch.
#[derive(Clone, Debug)]
pub struct Loops<B> {
    pub loops: Vec<Loop<B>>,
    innermost: PerBlock<B, usize>,
    /// For each loop, its own place and those of all the loops inside it, in a preorder of the tree of loops.
    extents: Vec<Range<usize>>,
}

impl<B: Id> Loops<B> {
    pub fn new(graph: &impl Graph<Block = B>, dominators: &Dominators<B>) -> Self {
        let unnested = |header, latches| Loop { header, latches, outer: None, inner: Vec::new(), depth: 0 };
        let mut loops = vec![unnested(graph.entry(), graph.exit().into_iter().collect())];
        for header in dominators.back_edge_targets().filter(|&header| graph.can_head_loop(header)) {
            let latches = graph.predecessors(header).filter(|&pred| dominators.is_back_edge(pred, header)).collect();
            loops.push(unnested(header, latches));
        }
        let mut found = Loops { loops, innermost: PerBlock::new(graph, 0), extents: Vec::new() };
        found.gather_blocks(graph, dominators);
        for number in 1..found.loops.len() {
            let outer = *found.loops[number].outer.get_or_insert(0);
            found.loops[number].depth = found.loops[outer].depth + 1;
            found.loops[outer].inner.push(number);
        }
        found.extents = extents(&found.loops);
        found
    }

    /// Tarjan's method: searches backwards from each loop's latches, inner loops first. A search that meets an inner
    /// loop goes straight to its header, so no block is walked twice.
    fn gather_blocks(&mut self, graph: &impl Graph<Block = B>, dominators: &Dominators<B>) {
        let mut enclosing: Vec<usize> = (0..self.loops.len()).collect();
        let mut pending = Vec::new();
        for number in (1..self.loops.len()).rev() {
            self.innermost[self.loops[number].header] = number;
            pending.extend_from_slice(&self.loops[number].latches);
            while let Some(block) = pending.pop() {
                let first = match outermost(&mut enclosing, self.innermost[block]) {
                    holder if holder == number => continue,
                    0 => {
                        self.innermost[block] = number;
                        block
                    }
                    inner => {
                        enclosing[inner] = number;
                        self.loops[inner].outer = Some(number);
                        self.loops[inner].header
                    }
                };
                pending.extend(graph.predecessors(first).filter(|&pred| dominators.is_reachable(pred)));
            }
        }
    }

    /// The number of the smallest loop that holds the block; 0 outside every real loop.
    pub fn innermost(&self, block: B) -> usize {
        self.innermost[block]
    }

    /// Whether the block lies in the loop with this number, or in one inside it.
    pub fn holds(&self, number: usize, block: B) -> bool {
        self.extents[number].contains(&self.extents[self.innermost[block]].start)
    }
}

/// A loop comes after the one around it.
fn extents<B>(loops: &[Loop<B>]) -> Vec<Range<usize>> {
    let mut sizes = vec![1; loops.len()];
    for (number, found) in loops.iter().enumerate().rev() {
        sizes[number] += found.inner.iter().map(|&inner| sizes[inner]).sum::<usize>();
    }
    let mut extents = vec![0..loops.len(); loops.len()];
    for (number, found) in loops.iter().enumerate() {
        let mut start = extents[number].start + 1;
        for &inner in &found.inner {
            extents[inner] = start..start + sizes[inner];
            start += sizes[inner];
        }
    }
    extents
}

/// The largest loop found so far that holds this one. `enclosing` has some loop around each, or else the loop itself.
/// Its chains are shortened as they are walked.
fn outermost(enclosing: &mut [usize], mut number: usize) -> usize {
    while enclosing[number] != number {
        enclosing[number] = enclosing[enclosing[number]];
        number = enclosing[number];
    }
    number
}
