//! Post-dominators. Block A post-dominates block B if every path from B out of the function passes through A: they are
//! the dominators of the graph with its edges turned round.
//!
//! No path leads out of a call that never returns, or out of an endless loop. Like GCC and LLVM, we imagine an edge to
//! the exit from every block that has no successor, and from one block of each endless loop.

use crate::{Dominators, Graph, Id, PerBlock};

#[derive(Clone, Debug)]
pub struct PostDominators<B> {
    /// That of the [`Reversed`] graph.
    tree: Dominators<usize>,
    imagined_exit: Option<usize>,
    dead_ends: Vec<B>,
}

impl<B: Id> PostDominators<B> {
    pub fn new(graph: &impl Graph<Block = B>) -> Self {
        let dead_ends = dead_ends(graph);
        let tree = Dominators::new(&Reversed::new(graph, &dead_ends));
        let imagined_exit = graph.exit().is_none().then_some(graph.block_limit());
        PostDominators { tree, imagined_exit, dead_ends }
    }

    /// The nearest other block that post-dominates this one. The exit has none. In a graph with no exit, neither has a
    /// block whose ways out share no other block.
    pub fn immediate(&self, block: B) -> Option<B> {
        let parent = self.tree.immediate(block.index());
        if parent == self.imagined_exit { None } else { parent.map(B::from_index) }
    }

    /// A block post-dominates itself.
    pub fn post_dominates(&self, post_dominator: B, block: B) -> bool {
        self.tree.dominates(post_dominator.index(), block.index())
    }

    /// The blocks that were given an imagined edge to the exit.
    pub fn dead_ends(&self) -> &[B] {
        &self.dead_ends
    }

    /// For each block, the branches that decide whether it runs: its post-dominance frontier.
    pub fn control_dependences(&self, graph: &impl Graph<Block = B>) -> PerBlock<B, Vec<B>> {
        let frontiers = self.tree.frontiers(&Reversed::new(graph, &self.dead_ends));
        let mut branches = PerBlock::new(graph, Vec::new());
        for block in graph.all_blocks() {
            branches[block] = frontiers[block.index()].iter().copied().map(B::from_index).collect();
        }
        branches
    }
}

/// A graph with its edges turned round, the imagined ones too. Its entry is the exit, or else one more block.
struct Reversed<'a, G: Graph> {
    graph: &'a G,
    dead_ends: &'a [G::Block],
    is_dead_end: PerBlock<G::Block, bool>,
}

impl<'a, G: Graph> Reversed<'a, G> {
    fn new(graph: &'a G, dead_ends: &'a [G::Block]) -> Self {
        let mut is_dead_end = PerBlock::new(graph, false);
        dead_ends.iter().for_each(|&end| is_dead_end[end] = true);
        Reversed { graph, dead_ends, is_dead_end }
    }

    /// `None` for the imagined exit.
    fn real(&self, block: usize) -> Option<G::Block> {
        (block < self.graph.block_limit()).then(|| Id::from_index(block))
    }
}

impl<G: Graph> Graph for Reversed<'_, G> {
    type Block = usize;

    fn block_limit(&self) -> usize {
        self.graph.block_limit() + 1
    }

    fn all_blocks(&self) -> impl Iterator<Item = usize> {
        let mut blocks: Vec<_> = self.graph.all_blocks().map(Id::index).chain([self.graph.block_limit()]).collect();
        blocks.sort_unstable();
        blocks.into_iter()
    }

    fn entry(&self) -> usize {
        self.graph.exit().map_or(self.graph.block_limit(), Id::index)
    }

    fn successors(&self, block: usize) -> impl Iterator<Item = usize> {
        let imagined = if block == self.entry() { self.dead_ends } else { &[] };
        let real = self.real(block).into_iter().flat_map(|block| self.graph.predecessors(block));
        real.chain(imagined.iter().copied()).map(Id::index)
    }

    fn predecessors(&self, block: usize) -> impl Iterator<Item = usize> {
        let imagined = self.real(block).filter(|&block| self.is_dead_end[block]).map(|_| self.entry());
        self.real(block).into_iter().flat_map(|block| self.graph.successors(block)).map(Id::index).chain(imagined)
    }
}

/// The blocks that need an edge to the exit for every block to have a way there.
fn dead_ends<B: Id>(graph: &impl Graph<Block = B>) -> Vec<B> {
    let blocks: Vec<_> = graph.all_blocks().collect();
    let mut gets_out = PerBlock::new(graph, false);
    let mut ends = Vec::new();
    for &block in &blocks {
        if graph.successors(block).next().is_none() {
            mark_all_that_reach(graph, block, &mut gets_out);
            if Some(block) != graph.exit() {
                ends.push(block);
            }
        }
    }
    // Each block that is left leads into an endless loop. Walk on from it, and stop before the walk repeats itself.
    let mut walked = PerBlock::new(graph, false);
    for &block in blocks.iter().rev() {
        if gets_out[block] {
            continue;
        }
        let mut end = block;
        walked[end] = true;
        while let Some(next) = graph.successors(end).next().filter(|&next| !walked[next]) {
            walked[next] = true;
            end = next;
        }
        mark_all_that_reach(graph, end, &mut gets_out);
        ends.push(end);
    }
    ends
}

fn mark_all_that_reach<B: Id>(graph: &impl Graph<Block = B>, goal: B, marked: &mut PerBlock<B, bool>) {
    let mut pending = vec![goal];
    while let Some(block) = pending.pop() {
        if !marked[block] {
            marked[block] = true;
            pending.extend(graph.predecessors(block));
        }
    }
}
