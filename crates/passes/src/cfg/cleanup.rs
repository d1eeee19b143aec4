//! Removes the blocks that cannot be reached or that only jump on, and merges blocks that always run together.
//!
//! At `-O0` GCC does neither of the last two if a place in the source would be lost to the debugger. That is why an
//! empty block remains for a `break`, but none for a missing `else`.

use std::collections::{BTreeMap, BTreeSet};

use base::{Map, Rule, Set};
use gimple::{BlockId, ChangeKind, Cursor, ENTRY, EXIT, EdgeId, EdgeKind, Locus, PerBlock, StmtId, StmtKind};
use tree::Kind;

use super::Graph;
use crate::rules;

pub(super) fn run(graph: &mut Graph, discriminated: &Set<StmtId>) {
    let mut blocks = graph.blocks();
    base::sort(&mut blocks);
    let mut cleanup = Cleanup {
        graph,
        discriminated,
        altered: BTreeSet::new(),
        switches: BTreeMap::new(),
        ordinary_calls: Set::default(),
    };
    cleanup.remove_unreachable(&blocks);
    blocks.into_iter().for_each(|block| cleanup.visit(block));
    while let Some(block) = cleanup.altered.pop_first() {
        if block != ENTRY && block != EXIT && cleanup.graph.function.cfg.contains(block) {
            cleanup.graph.simplify_branch(block);
            if cleanup.graph.function.cfg.single_succ(block).is_some() {
                cleanup.ordinary_calls.extend(cleanup.graph.function.last_in(block));
            }
            cleanup.visit(block);
        }
    }
    for switch in cleanup.switches.into_keys() {
        if let Some(block) = graph.function.block_of(switch) {
            graph.group_cases(block);
        }
    }
    graph.function.cfg.renumber();
}

struct Cleanup<'a, 'graph> {
    graph: &'a mut Graph<'graph>,
    discriminated: &'a Set<StmtId>,
    /// The blocks to look at again.
    altered: BTreeSet<BlockId>,
    /// For each switch that has had an edge redirected, the targets that each of its edges stands for: the position of
    /// a case, or `None` for the default.
    switches: BTreeMap<StmtId, Map<EdgeId, Vec<Option<usize>>>>,
    /// Last statements found, on a second look, to have one way out. A call loses its other when the last `setjmp` goes.
    ordinary_calls: Set<StmtId>,
}

impl Cleanup<'_, '_> {
    /// Each branch is simplified as it is reached, so that what lies behind `if (0)` is not.
    fn remove_unreachable(&mut self, blocks: &[BlockId]) {
        let mut reached = PerBlock::new(&self.graph.function.cfg, false);
        let (mut pending, mut dispatcher) = (vec![ENTRY], None);
        while let Some(block) = pending.pop() {
            if self.graph.function.cfg[block].origin.rule == rules::ABNORMAL_DISPATCHER {
                dispatcher = Some(block);
            } else if !std::mem::replace(&mut reached[block], true) {
                self.graph.simplify_branch(block);
                pending.extend(self.graph.function.cfg.successors(block).rev());
            }
        }
        // A `setjmp` returns a second time only if it has been called.
        if let Some(dispatcher) = dispatcher {
            reached[dispatcher] = self.graph.function.cfg.successors(dispatcher).any(|setjmp| reached[setjmp]);
        }
        for &block in blocks.iter().filter(|&&block| !reached[block]) {
            // Something may still hold the address of a label.
            if self.graph.function.block_labels(block).any(|(_, label)| self.graph.trees[label].addressable) {
                let neighbour =
                    Cursor::after_labels(self.graph.function, self.graph.function.cfg.previous_block(block));
                self.graph.rescue_labels(block, neighbour, |label| label.addressable);
            }
            self.remove_block(block, rules::BLOCK_UNREACHABLE);
        }
    }

    fn remove_block(&mut self, block: BlockId, why: Rule) {
        let (function, trees) = (&mut *self.graph.function, &*self.graph.trees);
        function.note(ChangeKind::BlockRemoved(function.cfg[block].number), function.cfg[block].origin.by(why));
        while let Some(stmt) = function.last_in(block) {
            if let Some(Kind::Ssa(name)) = function[stmt].kind.lhs().map(|lhs| trees.kind(lhs)) {
                function.release_ssa_name(trees, name);
            }
            function.remove(stmt, why);
        }
        function.cfg.remove_block(block);
    }

    /// A chain of blocks is merged from its head, so that no statement moves twice.
    fn visit(&mut self, block: BlockId) {
        let cfg = &self.graph.function.cfg;
        if !cfg.contains(block) {
            return;
        }
        if let Some(dest) = self.forwards_to(block) {
            self.bypass(block, dest);
        } else if let Some(edge) = cfg.single_pred(block).filter(|&edge| self.can_merge(edge)) {
            self.altered.insert(cfg[edge].src());
        } else if let Some(edge) = cfg.single_succ(block).filter(|&edge| self.can_merge(edge)) {
            self.merge(edge);
        }
    }

    fn stands_at(&self, stmt: StmtId, locus: Locus) -> bool {
        self.graph.function.locus(stmt) == locus && !self.discriminated.contains(&stmt)
    }

    /// Where control goes from a block that holds only labels, if the block can be left out.
    fn forwards_to(&self, block: BlockId) -> Option<BlockId> {
        let (function, cfg) = (&*self.graph.function, &self.graph.function.cfg);
        let onwards = &cfg[cfg.single_succ(block)?];
        let dest = onwards.dest();
        if dest == block || dest == EXIT || Cursor::after_labels(function, block).stmt().is_some() {
            return None;
        }
        let both_unlocated = |location: gimple::Location| {
            self.graph.trees.dialect.forwards_across_scopes && location.or(onwards.locus.location).is_none()
        };
        let label_can_go = |stmt| both_unlocated(function[stmt].location) || self.stands_at(stmt, onwards.locus);
        let edge_can_move = |&edge: &EdgeId| {
            let edge = &cfg[edge];
            let same_place = both_unlocated(edge.locus.location) || edge.locus == onwards.locus;
            same_place && edge.src() != ENTRY && edge.kind != EdgeKind::Eh
        };
        let is_abnormal_target = |block| cfg.has_pred_of_kind(block, EdgeKind::Abnormal);
        let possible = function.block_stmts(block).all(label_can_go)
            && cfg[block].preds().iter().all(edge_can_move)
            && !(is_abnormal_target(block) && is_abnormal_target(dest));
        possible.then_some(dest)
    }

    fn bypass(&mut self, block: BlockId, dest: BlockId) {
        while let Some(&edge) = self.graph.function.cfg[block].preds().first() {
            self.altered.insert(self.graph.function.cfg[edge].src());
            self.redirect(edge, dest);
        }
        self.graph.rescue_labels(block, Cursor::start_of_block(self.graph.function, dest), |label| !label.artificial);
        self.altered.insert(dest);
        self.remove_block(block, rules::BLOCK_FORWARDED);
    }

    /// Points an edge, and the branch that it belongs to, at `dest`.
    fn redirect(&mut self, edge: EdgeId, dest: BlockId) {
        let (function, cfg) = (&*self.graph.function, &self.graph.function.cfg);
        let src = cfg[edge].src();
        let is_branch = matches!(cfg[edge].kind, EdgeKind::True | EdgeKind::False | EdgeKind::Case);
        let is_pointless = is_branch && cfg[src].succs().len() == 2 && cfg.successors(src).any(|other| other == dest);
        let switch = function.last_in(src).filter(|_| cfg[edge].kind == EdgeKind::Case && !is_pointless);
        let targets = switch.map(|switch| (switch, self.retarget_cases(switch, edge, dest)));
        let kept = self.graph.function.cfg.redirect(edge, dest);
        if let Some((switch, targets)) = targets {
            self.switches.entry(switch).or_default().entry(kept).or_default().extend(targets);
        } else if is_pointless {
            self.graph.replace_branch(kept, rules::BRANCH_POINTLESS);
        }
    }

    /// Gives the cases that take `edge` a label in `dest`, and returns them.
    fn retarget_cases(&mut self, stmt: StmtId, edge: EdgeId, dest: BlockId) -> Vec<Option<usize>> {
        let graph = &mut *self.graph;
        let by_edge = self.switches.entry(stmt).or_insert_with(|| {
            graph.function.note_rewritten(stmt, rules::BLOCK_FORWARDED);
            let (cfg, mut by_edge) = (&graph.function.cfg, Map::<_, Vec<_>>::default());
            let mut positions = std::iter::once(None).chain((0..).map(Some));
            graph.function[stmt].kind.for_each_target(|&label| {
                let taken = graph.block_at(label).and_then(|block| cfg.edge_between(cfg[edge].src(), block));
                by_edge.entry(taken.unwrap_or(edge)).or_default().extend(positions.next());
            });
            by_edge
        });
        let targets = by_edge.remove(&edge).unwrap_or_default();
        let label = graph.label_of(dest, graph.function.cfg[dest].origin.by(rules::LABEL_FOR_CASE));
        if let StmtKind::Switch(switch) = &mut graph.function[stmt].kind {
            for &target in &targets {
                *target.map_or(&mut switch.default, |at| &mut switch.cases[at].label) = label;
            }
        }
        targets
    }

    /// Whether the blocks at the two ends of an edge can become one.
    fn can_merge(&self, edge: EdgeId) -> bool {
        let (function, cfg) = (&*self.graph.function, &self.graph.function.cfg);
        let (first, second, locus) = (cfg[edge].src(), cfg[edge].dest(), cfg[edge].locus);
        let alone = cfg.single_succ(first).is_some() && cfg.single_pred(second).is_some() && first != second;
        if !alone || cfg[edge].kind != EdgeKind::Fallthrough || first == ENTRY || second == EXIT {
            return false;
        }
        let (before, after) = (function.last_in(first), Cursor::after_labels(function, second).stmt());
        !before.is_some_and(|stmt| self.graph.ends_block(stmt) && !self.ordinary_calls.contains(&stmt))
            && function.block_labels(second).all(|(_, label)| self.graph.trees[label].artificial)
            && (locus == Locus::NOWHERE
                || [before, after].into_iter().flatten().any(|stmt| self.stands_at(stmt, locus)))
    }

    fn merge(&mut self, edge: EdgeId) {
        let function = &mut *self.graph.function;
        let (first, second) = (function.cfg[edge].src(), function.cfg[edge].dest());
        let change = ChangeKind::BlocksMerged(function.cfg[first].number, function.cfg[second].number);
        function.note(change, function.cfg[second].origin.by(rules::BLOCKS_MERGED));
        while let Some(stmt) = function.first(function.cfg[second].stmts) {
            if function[stmt].kind.as_label().is_some() {
                function.remove(stmt, rules::BLOCKS_MERGED);
                continue;
            }
            function.append(function.cfg[first].stmts, [stmt]);
            // A branch keeps the reason for which its text changed.
            if !matches!(function[stmt].kind, StmtKind::Cond(_) | StmtKind::Switch(_)) {
                function.note_rewritten(stmt, rules::BLOCKS_MERGED);
            }
        }
        function.cfg.disconnect(edge);
        function.cfg.move_succs(second, first);
        function.cfg.remove_block(second);
        self.altered.insert(first);
    }
}
