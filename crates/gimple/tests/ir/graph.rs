//! Dominators, frontiers and loops.

use gimplet_gimple::{BlockId, Cfg, Dominators, ENTRY, Loops};
use proptest::prelude::*;

use crate::Sample;

/// Whether a path from `ENTRY` gets to `goal` without passing `avoided`.
fn reaches(cfg: &Cfg, goal: BlockId, avoided: Option<BlockId>) -> bool {
    let (mut seen, mut pending) = (Vec::new(), vec![ENTRY]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !seen.contains(&block) {
            seen.push(block);
            pending.extend(cfg.successors(block));
        }
    }
    seen.contains(&goal)
}

proptest! {
    #[test]
    fn dominators_and_frontiers_meet_their_definitions(edges in prop::collection::vec((2..12usize, 2..12usize), 0..30)) {
        let cfg = Sample::with_graph(10, &edges).0.function.cfg;
        let dominators = Dominators::new(&cfg);
        let frontiers = dominators.frontiers(&cfg);
        let reachable: Vec<_> = cfg.blocks().filter(|&block| reaches(&cfg, block, None)).collect();
        for &a in &reachable {
            for &b in &reachable {
                let dominates = !reaches(&cfg, b, Some(a));
                prop_assert_eq!(dominators.dominates(a, b), dominates);
                let dominates_a_pred = cfg.predecessors(b).any(|pred| dominators.dominates(a, pred));
                prop_assert_eq!(frontiers[a].contains(&b), dominates_a_pred && (a == b || !dominates));
            }
        }
    }
}

#[test]
fn loops_nest() {
    let (sample, blocks) = Sample::with_graph(4, &[(2, 3), (3, 3), (3, 4), (4, 2), (4, 5), (5, 1)]);
    let cfg = &sample.function.cfg;
    let loops = Loops::new(cfg, &Dominators::new(cfg));
    assert_eq!(blocks[2..].iter().map(|&block| loops.innermost(block)).collect::<Vec<_>>(), [1, 2, 1, 0]);
    assert_eq!((loops.loops[2].outer, loops.loops[2].depth), (Some(1), 2));
    assert_eq!(loops.loops[1].latches, [blocks[4]]);
}

#[test]
fn a_cycle_with_two_ways_in_is_no_loop() {
    let cfg = Sample::with_graph(3, &[(2, 3), (2, 4), (3, 4), (4, 3)]).0.function.cfg;
    assert_eq!(Loops::new(&cfg, &Dominators::new(&cfg)).loops.len(), 1);
}
