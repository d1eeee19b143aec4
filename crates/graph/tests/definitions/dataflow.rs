//! The solver against a search over paths, for one variable and one expression.

use gimplet_graph::Graph;
use gimplet_graph::dataflow::{Analysis, Direction, Solver, Step, quickest_order, solve};
use proptest::prelude::*;

use crate::{BLOCKS, any_graph, graph_of, is_reachable, reached};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Effect {
    Generates,
    Kills,
    Nothing,
}

impl Effect {
    fn on(self, fact: bool) -> bool {
        self == Effect::Generates || self == Effect::Nothing && fact
    }
}

fn any_effects() -> impl Strategy<Value = Vec<Effect>> {
    prop::collection::vec(prop::sample::select(&[Effect::Generates, Effect::Kills, Effect::Nothing]), BLOCKS)
}

/// A read generates, and a write kills.
struct Live(Vec<Effect>);

impl Analysis<usize> for Live {
    type Fact = bool;

    fn direction(&self) -> Direction {
        Direction::Backward
    }

    /// Like a global, it is read after the function has returned.
    fn boundary(&self) -> bool {
        true
    }

    fn top(&self) -> bool {
        false
    }

    fn meet(&self, fact: &mut bool, other: &bool) {
        *fact |= other;
    }

    fn transfer(&self, block: usize, fact: &bool) -> bool {
        self.0[block].on(*fact)
    }
}

/// Computing it generates, and a write to an operand kills.
struct Available(Vec<Effect>);

impl Analysis<usize> for Available {
    type Fact = bool;

    fn direction(&self) -> Direction {
        Direction::Forward
    }

    fn boundary(&self) -> bool {
        false
    }

    fn top(&self) -> bool {
        true
    }

    fn meet(&self, fact: &mut bool, other: &bool) {
        *fact &= other;
    }

    fn transfer(&self, block: usize, fact: &bool) -> bool {
        self.0[block].on(*fact)
    }
}

proptest! {
    #[test]
    fn live_if_some_path_reads_before_it_writes(graph in any_graph(), effects in any_effects()) {
        let facts = solve(&graph, &Live(effects.clone()));
        let reads = |block: usize| effects[block] == Effect::Generates || graph.successors(block).next().is_none();
        let is_live = |block| reached(&graph, block, |it| effects[it] != Effect::Kills).into_iter().any(reads);
        for block in 0..BLOCKS {
            prop_assert_eq!(facts.before[block], is_live(block));
            let is_last = graph.successors(block).next().is_none();
            prop_assert_eq!(facts.after[block], is_last || graph.successors(block).any(is_live));
        }
    }

    #[test]
    fn available_if_every_path_computes_it_last(graph in any_graph(), effects in any_effects()) {
        let facts = solve(&graph, &Available(effects.clone()));
        let starts_without = (0..BLOCKS).filter(|&block| block == 0 || effects[block] == Effect::Kills);
        let ends_without: Vec<_> =
            starts_without.flat_map(|start| reached(&graph, start, |it| effects[it] != Effect::Generates)).collect();
        for block in (0..BLOCKS).filter(|&block| is_reachable(&graph, block)) {
            prop_assert_eq!(facts.after[block], !ends_without.contains(&block));
            let is_missed = block == 0 || graph.predecessors(block).any(|pred| ends_without.contains(&pred));
            prop_assert_eq!(facts.before[block], !is_missed);
        }
    }

    #[test]
    fn every_order_ends_in_the_same_facts(
        graph in any_graph(),
        effects in any_effects(),
        order in prop::collection::vec(0..BLOCKS, 0..BLOCKS),
    ) {
        let analysis = Live(effects);
        let expected = solve(&graph, &analysis);
        let mut solver = Solver::new(&graph, &analysis, order);
        while solver.step().is_some() {}
        for block in 0..BLOCKS {
            prop_assert_eq!(solver.facts().before[block], expected.before[block]);
            prop_assert_eq!(solver.facts().after[block], expected.after[block]);
        }
    }
}

#[test]
fn a_good_order_takes_fewer_steps() {
    let chain = graph_of(3, &[(0, 1), (1, 2)]);
    let analysis = Live(vec![Effect::Nothing; 3]);
    let steps = |order| {
        let mut solver = Solver::new(&chain, &analysis, order);
        std::iter::from_fn(move || solver.step()).map(|step| step.block).collect::<Vec<_>>()
    };
    assert_eq!(steps(quickest_order(&chain, Direction::Backward)), [2, 1, 0]);
    assert_eq!(steps(vec![0, 1, 2]), [0, 1, 2, 1, 0]);
}

#[test]
fn a_change_puts_the_neighbours_back_on_the_worklist() {
    let chain = graph_of(2, &[(0, 1)]);
    let analysis = Live(vec![Effect::Nothing; 2]);
    let mut solver = Solver::new(&chain, &analysis, [0, 1]);
    assert_eq!(solver.step(), Some(Step { block: 0, changed: false }));
    assert_eq!(solver.step(), Some(Step { block: 1, changed: true }));
    assert_eq!(solver.worklist().collect::<Vec<_>>(), [0]);
}
