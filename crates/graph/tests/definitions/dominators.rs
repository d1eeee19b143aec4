//! Orders, dominators, frontiers and post-dominators.

use gimplet_graph::{DepthFirst, Dominators, FrontierSearch, Graph, PostDominators, iterated_frontier};
use proptest::prelude::*;

use crate::{BLOCKS, any_graph, blocks_where, dominates, graph_of, is_reachable, reached, sorted};

proptest! {
    #[test]
    fn only_cycles_go_backwards_in_reverse_postorder(graph in any_graph()) {
        let search = DepthFirst::new(&graph);
        let order = search.reverse_postorder();
        prop_assert_eq!(sorted(order.clone()), blocks_where(|block| is_reachable(&graph, block)));
        prop_assert_eq!(sorted(search.preorder().to_vec()), sorted(order.clone()));
        for (position, &from) in order.iter().enumerate() {
            for to in graph.successors(from).filter(|to| order[..=position].contains(to)) {
                prop_assert!(reached(&graph, to, |_| true).contains(&from));
            }
        }
    }

    #[test]
    fn a_dominator_is_on_every_path_from_the_entry(graph in any_graph(), other in 0..BLOCKS) {
        let tree = Dominators::new(&graph);
        for block in (0..BLOCKS).filter(|&block| is_reachable(&graph, block)) {
            let above = blocks_where(|it| dominates(&graph, it, block));
            prop_assert_eq!(&blocks_where(|it| tree.dominates(it, block)), &above);
            prop_assert_eq!(&sorted(tree.upwards(block)), &above);
            prop_assert_eq!(sorted(tree.children(block)), blocks_where(|it| tree.immediate(it) == Some(block)));
            let below = tree.preorder()[tree.subtree(block)].to_vec();
            prop_assert_eq!(sorted(below), blocks_where(|it| dominates(&graph, block, it)));
            if is_reachable(&graph, other) {
                let nearest = tree.upwards(block).find(|&it| dominates(&graph, it, other));
                prop_assert_eq!(tree.common([block, other].into_iter()), nearest);
            }
        }
    }

    #[test]
    fn a_graph_is_reducible_if_all_that_goes_backwards_is_a_back_edge(graph in any_graph()) {
        let tree = Dominators::new(&graph);
        let order = tree.reverse_postorder();
        let backwards = |at: usize| graph.successors(order[at]).filter(move |to| order[..=at].contains(to));
        let is_reducible = (0..order.len()).all(|at| backwards(at).all(|to| dominates(&graph, to, order[at])));
        prop_assert_eq!(tree.is_reducible(), is_reducible);
        let is_target = |block| graph.predecessors(block).any(|pred| dominates(&graph, block, pred));
        prop_assert_eq!(sorted(tree.back_edge_targets()), blocks_where(is_target));
    }

    #[test]
    fn a_frontier_is_where_dominance_ends(graph in any_graph()) {
        let frontiers = Dominators::new(&graph).frontiers(&graph);
        for block in 0..BLOCKS {
            let ends_at = |join| {
                let dominates_a_pred = graph.predecessors(join).any(|pred| dominates(&graph, block, pred));
                dominates_a_pred && (block == join || !dominates(&graph, block, join))
            };
            prop_assert_eq!(&frontiers[block], &blocks_where(ends_at));

            let mut closure = frontiers[block].clone();
            for _ in 0..BLOCKS {
                closure = blocks_where(|join| closure.iter().any(|&it| it == join || frontiers[it].contains(&join)));
            }
            prop_assert_eq!(sorted(iterated_frontier(&frontiers, &[block])), closure);
        }
    }

    #[test]
    fn a_search_finds_the_iterated_frontier(graph in any_graph(), other in 0..BLOCKS) {
        let tree = Dominators::new(&graph);
        let frontiers = tree.frontiers(&graph);
        let mut everywhere = FrontierSearch::new(&graph, &tree);
        let mut confined = everywhere.clone();
        for block in 0..BLOCKS {
            let expected = iterated_frontier(&frontiers, &[block, other]);
            prop_assert_eq!(sorted(everywhere.iterated(&[block, other])), sorted(expected));
        }
        for &top in &tree.preorder()[1..] {
            confined.confine_to(top);
            for &block in &tree.preorder()[tree.subtree(top)] {
                let mut expected = iterated_frontier(&frontiers, &[block]);
                expected.retain(|&join| join != top && tree.dominates(top, join));
                prop_assert_eq!(sorted(confined.iterated(&[block])), sorted(expected));
            }
        }
    }

    #[test]
    fn a_post_dominator_is_on_every_way_out(graph in any_graph()) {
        let tree = PostDominators::new(&graph);
        let has_no_successor = |block| graph.successors(block).next().is_none();
        for block in 0..BLOCKS {
            let onward = reached(&graph, block, |_| true);
            let is_endless = !onward.iter().any(|&it| has_no_successor(it));
            let is_dead_end = tree.dead_ends().contains(&block);
            prop_assert!(is_dead_end == has_no_successor(block) || is_dead_end && is_endless);
            prop_assert!(onward.iter().any(|it| tree.dead_ends().contains(it)));
        }

        let post_dominates = |a, b| !reached(&graph, b, |it| it != a).iter().any(|it| tree.dead_ends().contains(it));
        let dependences = tree.control_dependences(&graph);
        for block in 0..BLOCKS {
            let below = blocks_where(|it| post_dominates(it, block));
            prop_assert_eq!(&blocks_where(|it| tree.post_dominates(it, block)), &below);
            prop_assert_eq!(sorted(std::iter::successors(Some(block), |&it| tree.immediate(it))), below);
            let decides = |branch| {
                let one_way_leads_here = graph.successors(branch).any(|next| post_dominates(block, next));
                one_way_leads_here && (block == branch || !post_dominates(block, branch))
            };
            prop_assert_eq!(&dependences[block], &blocks_where(decides));
        }
    }
}

#[test]
fn an_endless_loop_is_left_at_its_end() {
    let tree = PostDominators::new(&graph_of(4, &[(0, 3), (3, 1), (1, 2), (2, 1)]));
    assert_eq!(tree.dead_ends(), [2]);
    assert_eq!([0, 3, 1, 2].map(|block| tree.immediate(block)), [Some(3), Some(1), Some(2), None]);
}

#[test]
fn a_long_chain_needs_no_stack() {
    let edges: Vec<_> = (0..200_000).map(|block| (block, block + 1)).chain([(200_000, 1)]).collect();
    let graph = graph_of(200_001, &edges);
    assert_eq!(Dominators::new(&graph).immediate(200_000), Some(199_999));
    assert_eq!(PostDominators::new(&graph).immediate(0), Some(1));
}
