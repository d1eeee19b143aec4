//! Loops keep their numbers while the graph is edited.

use gimplet_gimple::{BlockId, EdgeKind};

use crate::{HERE, Sample, WHY};

impl Sample {
    /// Ends a pass, and gives the header and the number of each real loop.
    fn settled_loops(&mut self) -> Vec<(BlockId, u32)> {
        self.function.settle(&mut self.trees);
        let cfg = &self.function.cfg;
        cfg.loops().loops.iter().map(|found| found.header).zip(cfg.loop_numbers()).skip(1).collect()
    }
}

/// Blocks 3 and 4 each jump back to themselves.
fn two_loops_in_a_row() -> (Sample, Vec<BlockId>) {
    let (mut sample, blocks) = Sample::with_graph(4, &[(2, 3), (3, 3), (3, 4), (4, 4), (4, 5), (5, 1)]);
    assert_eq!(sample.settled_loops(), [(blocks[3], 1), (blocks[4], 2)]);
    (sample, blocks)
}

/// At `-O1`, GCC's `profile_estimate` dump of `int k = 0; if (k) while (g()); while (g());` has a loop 2 and no loop 1.
#[test]
fn a_loop_keeps_its_number_when_an_earlier_one_goes() {
    let (mut sample, blocks) = two_loops_in_a_row();
    sample.function.remove_edge(sample.edge(blocks[3], blocks[3]));
    assert_eq!(sample.settled_loops(), [(blocks[4], 2)]);
}

#[test]
fn a_number_is_not_used_again() {
    let (mut sample, blocks) = two_loops_in_a_row();
    sample.function.remove_edge(sample.edge(blocks[4], blocks[4]));
    assert_eq!(sample.settled_loops(), [(blocks[3], 1)]);
    sample.function.add_edge(blocks[4], blocks[4], EdgeKind::Fallthrough, HERE);
    assert_eq!(sample.settled_loops(), [(blocks[3], 1), (blocks[4], 3)]);
}

#[test]
fn a_new_loop_around_old_ones_is_numbered_after_them() {
    let (mut sample, blocks) = two_loops_in_a_row();
    sample.function.add_edge(blocks[5], blocks[2], EdgeKind::Fallthrough, HERE);
    assert_eq!(sample.settled_loops(), [(blocks[2], 3), (blocks[3], 1), (blocks[4], 2)]);
}

#[test]
fn a_new_latch_changes_no_number() {
    let (mut sample, blocks) = two_loops_in_a_row();
    let back = sample.edge(blocks[4], blocks[4]);
    let latch = sample.function.split_edge(&mut sample.trees, back, WHY);
    assert_eq!(sample.settled_loops(), [(blocks[3], 1), (blocks[4], 2)]);
    assert_eq!(sample.function.cfg.loops().loops[2].latches, [latch]);
}

#[test]
fn a_rotated_loop_keeps_its_number() {
    let (mut sample, blocks) = Sample::with_graph(4, &[(2, 3), (3, 4), (3, 5), (4, 3), (5, 1)]);
    assert_eq!(sample.settled_loops(), [(blocks[3], 1)]);
    let entering = sample.edge(blocks[2], blocks[3]);
    sample.function.redirect_edge(&mut sample.trees, entering, blocks[4], WHY);
    assert_eq!(sample.settled_loops(), [(blocks[4], 1)]);
}
