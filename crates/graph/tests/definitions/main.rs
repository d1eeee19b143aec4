//! Every result against its definition, worked out by brute force on random graphs.

mod dataflow;
mod dominators;
mod loops;

use gimplet_graph::{EdgeList, Graph};
use proptest::prelude::*;

const BLOCKS: usize = 10;

/// Block 0 is the entry.
fn graph_of(blocks: usize, edges: &[(usize, usize)]) -> EdgeList {
    let mut graph = EdgeList::new(blocks, 0);
    for &(from, to) in edges {
        graph.connect(from, to);
    }
    graph
}

/// With double edges, edges to the entry, endless loops, cycles with two ways in and blocks that cannot be reached.
fn any_graph() -> impl Strategy<Value = EdgeList> {
    prop::collection::vec((0..BLOCKS, 0..BLOCKS), 0..3 * BLOCKS).prop_map(|edges| graph_of(BLOCKS, &edges))
}

/// The blocks on the paths from `start` that pass only through `allowed` blocks.
fn reached(graph: &EdgeList, start: usize, allowed: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut seen = Vec::new();
    let mut pending = vec![start];
    while let Some(block) = pending.pop() {
        if allowed(block) && !seen.contains(&block) {
            seen.push(block);
            pending.extend(graph.successors(block));
        }
    }
    seen
}

fn is_reachable(graph: &EdgeList, block: usize) -> bool {
    reached(graph, 0, |_| true).contains(&block)
}

fn dominates(graph: &EdgeList, dominator: usize, block: usize) -> bool {
    is_reachable(graph, block) && !reached(graph, 0, |it| it != dominator).contains(&block)
}

fn blocks_where(holds: impl Fn(usize) -> bool) -> Vec<usize> {
    (0..BLOCKS).filter(|&block| holds(block)).collect()
}

fn sorted(blocks: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut blocks: Vec<_> = blocks.into_iter().collect();
    blocks.sort();
    blocks
}
