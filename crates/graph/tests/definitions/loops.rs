//! Natural loops.

use gimplet_graph::{Dominators, Graph, Loops};
use proptest::prelude::*;

use crate::{BLOCKS, any_graph, blocks_where, dominates, graph_of, is_reachable, reached, sorted};

proptest! {
    #[test]
    fn a_loop_is_what_reaches_a_latch_without_passing_the_header(graph in any_graph()) {
        let dominators = Dominators::new(&graph);
        let found = Loops::new(&graph, &dominators);
        let loops = &found.loops;
        let blocks: Vec<_> = loops.iter().map(|it| it.blocks(&graph, &dominators)).collect();
        let latches_of = |header| graph.predecessors(header).filter(|&it| dominates(&graph, header, it)).collect();
        let headers = blocks_where(|block| !Vec::is_empty(&latches_of(block)));
        prop_assert_eq!(sorted(loops[1..].iter().map(|it| it.header)), headers);

        for (number, this) in loops.iter().enumerate().skip(1) {
            prop_assert_eq!(&this.latches, &latches_of(this.header));
            let reaches_a_latch =
                |block| reached(&graph, block, |it| it != this.header).iter().any(|it| this.latches.contains(it));
            let body = blocks_where(|it| it == this.header || is_reachable(&graph, it) && reaches_a_latch(it));
            prop_assert_eq!(sorted(blocks[number].clone()), body);

            let around: Vec<_> = (0..number).filter(|&other| blocks[other].contains(&this.header)).collect();
            prop_assert_eq!(this.depth, around.len());
            prop_assert_eq!(this.outer, around.last().copied());
            prop_assert!(loops[this.outer.unwrap()].inner.contains(&number));
        }
        for block in 0..BLOCKS {
            let deepest = (0..loops.len()).filter(|&it| blocks[it].contains(&block)).max_by_key(|&it| loops[it].depth);
            prop_assert_eq!(Some(found.innermost(block)), deepest);
        }
    }
}

#[test]
fn a_cycle_with_two_ways_in_is_no_loop() {
    let graph = graph_of(3, &[(0, 1), (0, 2), (1, 2), (2, 1)]);
    assert_eq!(Loops::new(&graph, &Dominators::new(&graph)).loops.len(), 1);
}
