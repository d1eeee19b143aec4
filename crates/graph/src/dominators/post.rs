//! Post-dominators. Block A post-dominates block B if every path from B out of the function passes through A: they are
//! the dominators of the graph with its edges turned round.
//!
//! No path leads out of a call that never returns, or out of an endless loop. Like GCC and LLVM, we imagine an edge to
//! the exit from every block that has no successor, and from one block of each endless loop.

use crate::{Dominators, EdgeList, Graph, Id, PerBlock};

#[derive(Clone, Debug)]
pub struct PostDominators<B> {
    /// Its entry is the graph's exit. For a graph that has none, it is one more block.
    reversed: EdgeList,
    tree: Dominators<usize>,
    imagined_exit: Option<usize>,
    dead_ends: Vec<B>,
}

impl<B: Id> PostDominators<B> {
    pub fn new(graph: &impl Graph<Block = B>) -> Self {
        let spare = graph.block_limit();
        let exit = graph.exit().map_or(spare, Id::index);
        let mut reversed = EdgeList::new(spare + 1, exit);
        for block in graph.all_blocks() {
            for pred in graph.predecessors(block) {
                reversed.connect(block.index(), pred.index());
            }
        }
        let dead_ends = dead_ends(graph);
        for end in &dead_ends {
            reversed.connect(exit, end.index());
        }
        let tree = Dominators::new(&reversed);
        let imagined_exit = graph.exit().is_none().then_some(spare);
        PostDominators { reversed, tree, imagined_exit, dead_ends }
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
        let frontiers = self.tree.frontiers(&self.reversed);
        let mut branches = PerBlock::new(graph, Vec::new());
        for block in graph.all_blocks() {
            branches[block] = frontiers[block.index()].iter().copied().map(B::from_index).collect();
        }
        branches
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
