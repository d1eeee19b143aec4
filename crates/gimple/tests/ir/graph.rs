//! What the graph library makes of `ENTRY` and `EXIT`.

use gimplet_gimple::{Dominators, ENTRY, EXIT, Loops, PostDominators};

use crate::Sample;

#[test]
fn loops_nest() {
    let (sample, blocks) = Sample::with_graph(4, &[(2, 3), (3, 3), (3, 4), (4, 2), (4, 5), (5, 1)]);
    let cfg = &sample.function.cfg;
    let loops = Loops::new(cfg, &Dominators::new(cfg));
    assert_eq!(blocks[2..].iter().map(|&block| loops.innermost(block)).collect::<Vec<_>>(), [1, 2, 1, 0]);
    assert_eq!((loops.loops[2].outer, loops.loops[2].depth), (Some(1), 2));
    assert_eq!(loops.loops[1].latches, [blocks[4]]);
    assert_eq!(loops.loops[0].blocks(cfg, &cfg.dominators())[..2], [ENTRY, EXIT]);
}

#[test]
fn the_exit_is_in_no_frontier() {
    let (sample, blocks) = Sample::with_graph(3, &[(2, 3), (2, 4), (3, 1), (4, 1)]);
    let cfg = &sample.function.cfg;
    assert_eq!(Dominators::new(cfg).frontiers(cfg)[blocks[3]], []);
}

#[test]
fn the_exit_post_dominates_what_never_returns() {
    let (sample, blocks) = Sample::with_graph(4, &[(2, 3), (2, 4), (2, 5), (3, 1), (4, 4)]);
    let tree = PostDominators::new(&sample.function.cfg);
    assert_eq!(tree.dead_ends(), [blocks[5], blocks[4]]);
    assert!(blocks[2..].iter().all(|&block| tree.immediate(block) == Some(EXIT)));
    assert_eq!(tree.immediate(EXIT), None);
}
