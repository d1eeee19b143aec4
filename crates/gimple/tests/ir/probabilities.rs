//! The edges that leave a block make 100% after every edit, and the counts of blocks follow them.

use gimplet_gimple::{BlockId, Count, Probability};

use crate::{Sample, WHY};

/// Block 2 goes to blocks 3, 4 and so on with these percentages. All of them go on to one last block.
fn branching(percentages: &[u64]) -> (Sample, Vec<BlockId>) {
    let last = 3 + percentages.len();
    let edges: Vec<_> = (3..last).flat_map(|arm| [(2, arm), (arm, last)]).chain([(last, 1)]).collect();
    let (mut sample, blocks) = Sample::with_graph(last - 1, &edges);
    for (&arm, &percentage) in blocks[3..].iter().zip(percentages) {
        let edge = sample.edge(blocks[2], arm);
        sample.function.cfg[edge].probability = Probability::of(percentage, 100);
    }
    (sample, blocks)
}

impl Sample {
    fn shown(&self, src: BlockId, dest: BlockId) -> String {
        self.function.cfg[self.edge(src, dest)].probability.to_string()
    }
}

/// As GCC prints a switch with three ways out, a loop's test, and any edge at `-O0`.
#[test]
fn a_probability_prints_as_in_a_dump() {
    assert_eq!(Probability::of(1, 3).to_string(), "[33.33%]");
    assert_eq!(Probability::of(89, 100).inverse().to_string(), "[11.00%]");
    assert_eq!(Probability::UNKNOWN.to_string(), "[INV]");
}

/// These are the figures of GCC's `crited1` for `if (__builtin_expect(a, 1)) g();`.
#[test]
fn a_split_edge_keeps_its_probability_and_the_new_one_is_certain() {
    let (mut sample, blocks) = branching(&[90, 10]);
    let unlikely = sample.edge(blocks[2], blocks[4]);
    let between = sample.function.split_edge(&mut sample.trees, unlikely, WHY);
    assert_eq!(sample.shown(blocks[2], blocks[3]), "[90.00%]");
    assert_eq!(sample.shown(blocks[2], between), "[10.00%]");
    assert_eq!(sample.shown(between, blocks[4]), "[100.00%]");
}

#[test]
fn a_split_block_hands_its_edges_on() {
    let (mut sample, blocks) = branching(&[90, 10]);
    let joining = sample.function.split_block(blocks[2], None, WHY);
    let rest = sample.function.cfg[joining].dest();
    assert_eq!(sample.shown(blocks[2], rest), "[100.00%]");
    assert_eq!(sample.shown(rest, blocks[4]), "[10.00%]");
}

#[test]
fn a_redirected_edge_keeps_its_probability_or_adds_it_to_its_twin() {
    let (mut sample, blocks) = branching(&[50, 30, 20]);
    let edge = sample.edge(blocks[2], blocks[5]);
    sample.function.redirect_edge(&mut sample.trees, edge, blocks[6], WHY);
    assert_eq!(sample.shown(blocks[2], blocks[6]), "[20.00%]");
    sample.function.redirect_edge(&mut sample.trees, edge, blocks[3], WHY);
    assert_eq!(sample.shown(blocks[2], blocks[3]), "[70.00%]");
    assert_eq!(sample.shown(blocks[2], blocks[4]), "[30.00%]");
}

#[test]
fn the_others_share_a_removed_edge_in_proportion() {
    let (mut sample, blocks) = branching(&[60, 20, 20]);
    sample.function.remove_edge(sample.edge(blocks[2], blocks[5]));
    assert_eq!(sample.shown(blocks[2], blocks[3]), "[75.00%]");
    assert_eq!(sample.shown(blocks[2], blocks[4]), "[25.00%]");
}

#[test]
fn edges_that_were_never_taken_share_evenly() {
    let (mut sample, blocks) = branching(&[0, 0, 100]);
    sample.function.remove_edge(sample.edge(blocks[2], blocks[5]));
    assert_eq!(sample.shown(blocks[2], blocks[3]), "[50.00%]");
}

#[test]
fn no_edit_makes_up_a_probability() {
    let (mut sample, blocks) = Sample::with_graph(4, &[(2, 3), (2, 4), (2, 5), (3, 1), (4, 1), (5, 1)]);
    sample.function.remove_edge(sample.edge(blocks[2], blocks[5]));
    assert_eq!(sample.shown(blocks[2], blocks[3]), "[INV]");
    let edge = sample.edge(blocks[2], blocks[4]);
    sample.function.redirect_edge(&mut sample.trees, edge, blocks[3], WHY);
    assert_eq!(sample.shown(blocks[2], blocks[3]), "[INV]");
}

#[test]
fn a_block_on_an_edge_runs_as_often_as_the_edge_is_taken() {
    let (mut sample, blocks) = branching(&[90, 10]);
    sample.function.cfg[blocks[2]].count = Count::Estimated(1000);
    let unlikely = sample.edge(blocks[2], blocks[4]);
    let between = sample.function.split_edge(&mut sample.trees, unlikely, WHY);
    assert_eq!(sample.function.cfg[between].count, Count::Estimated(100));
    let joining = sample.function.split_block(between, None, WHY);
    assert_eq!(sample.function.cfg[sample.function.cfg[joining].dest()].count, Count::Estimated(100));
}

#[test]
fn a_copy_takes_its_count_from_the_original() {
    let (mut sample, blocks) = branching(&[90, 10]);
    sample.function.cfg[blocks[4]].count = Count::Estimated(100);
    sample.function.cfg[blocks[5]].count = Count::Estimated(1000);
    let edge = sample.edge(blocks[4], blocks[5]);
    sample.function.cfg[edge].probability = Probability::ALWAYS;
    let copy = sample.function.duplicate_block(&mut sample.trees, edge, WHY);
    assert_eq!(sample.function.cfg[copy].count, Count::Estimated(100));
    assert_eq!(sample.function.cfg[blocks[5]].count, Count::Estimated(900));
}
