//! Removes the blocks that cannot be reached or that only jump on, and merges blocks that always run together.
//!
//! At `-O0` GCC does neither of the last two if a place in the source would be lost to the debugger. That is why an
//! empty block remains for a `break`, but none for a missing `else`.

mod branches;
mod cases;
mod loop_entries;
mod range;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use base::{Rule, Set};
use tree::Trees;

pub use self::range::RangeTest;
use crate::{
    BlockId, Callee, Cursor, ENTRY, EXIT, EdgeId, EdgeKind, Function, InternalFn, Location, Locus, Loops, PerBlock,
    Property, StmtId, rules,
};

impl Function {
    /// GCC's `cleanup_tree_cfg`, in SSA form or before it. The blocks are then numbered anew.
    pub fn clean_up_cfg(&mut self, trees: &mut Trees) {
        let headers = if self.has(Property::Ssa) { self.join_loop_entries(trees) } else { Set::default() };
        let mut blocks: Vec<_> = self.cfg.blocks().collect();
        blocks.sort_by_key(|&block| self.cfg[block].number);
        let mut cleanup = Cleanup {
            trees,
            function: self,
            headers,
            altered: BTreeMap::new(),
            switches: BTreeSet::new(),
            ordinary_calls: Set::default(),
            loops: None,
        };
        cleanup.remove_unreachable(&blocks);
        cleanup.function.update_ssa(cleanup.trees);
        let keeps_loops = cleanup.function.has(Property::Ssa) && cleanup.trees.level.optimises();
        cleanup.loops = keeps_loops.then(|| cleanup.function.cfg.loops());
        for block in blocks {
            cleanup.visit(block);
        }
        cleanup.revisit_altered();
        for switch in cleanup.switches {
            if let Some(block) = self.block_of(switch) {
                self.group_cases(trees, block);
            }
        }
        // The loop passes keep tables by block number.
        if !self.is_in_loop_group {
            self.cfg.renumber();
        }
    }

    /// Removes the blocks to which no path leads. It simplifies no branch.
    pub fn remove_unreachable_blocks(&mut self, trees: &Trees) {
        let dominators = self.cfg.dominators();
        for block in self.cfg.blocks().filter(|&block| !dominators.is_reachable(block)).collect::<Vec<_>>() {
            self.remove_unreachable_block(trees, block, rules::BLOCK_UNREACHABLE);
        }
    }

    /// Something may still hold the address of one of its labels, so those move to the block before.
    pub(crate) fn remove_unreachable_block(&mut self, trees: &Trees, block: BlockId, why: Rule) {
        if self.block_labels(block).any(|(_, label)| trees[label].addressable) {
            let neighbour = Cursor::after_labels(self, self.cfg.previous_block(block));
            self.rescue_labels(trees, block, neighbour, |label| label.addressable);
        }
        self.remove_block(block, why);
    }
}

struct Cleanup<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    /// A loop keeps its header, even an empty one.
    headers: Set<BlockId>,
    /// The blocks to look at again, by number.
    altered: BTreeMap<u32, BlockId>,
    /// The switches that have had an edge redirected.
    switches: BTreeSet<StmtId>,
    /// Last statements found, on a second look, to have one way out. A call loses its other when the last `setjmp` goes.
    ordinary_calls: Set<StmtId>,
    /// The loops as they were before any block was merged, where GCC takes care of them.
    loops: Option<Rc<Loops>>,
}

impl Cleanup<'_> {
    /// Each branch is simplified as it is reached, so that what lies behind `if (0)` is not.
    fn remove_unreachable(&mut self, blocks: &[BlockId]) {
        let mut reached = PerBlock::new(&self.function.cfg, false);
        let mut pending = vec![ENTRY];
        let mut dispatcher = None;
        while let Some(block) = pending.pop() {
            if self.is_dispatcher(block) {
                dispatcher = Some(block);
            } else if !reached[block] {
                reached[block] = true;
                self.simplify_branch(block);
                pending.extend(self.function.cfg.successors(block).rev());
            }
        }
        // A `setjmp` returns a second time only if it has been called.
        if let Some(dispatcher) = dispatcher {
            reached[dispatcher] = self.function.cfg.successors(dispatcher).any(|setjmp| reached[setjmp]);
        }
        for &block in blocks.iter().filter(|&&block| !reached[block]) {
            self.function.remove_unreachable_block(self.trees, block, rules::BLOCK_UNREACHABLE);
        }
    }

    fn is_dispatcher(&self, block: BlockId) -> bool {
        let call = self.function.last_in(block).and_then(|last| self.function[last].as_call());
        call.is_some_and(|call| call.callee == Callee::Internal(InternalFn::AbnormalDispatcher))
    }

    fn look_again(&mut self, block: BlockId) {
        self.altered.insert(self.function.cfg[block].number, block);
    }

    fn revisit_altered(&mut self) {
        while let Some((_, block)) = self.altered.pop_first() {
            if block == ENTRY || block == EXIT || !self.function.cfg.contains(block) {
                continue;
            }
            let ways_out = self.function.cfg[block].succs().len();
            self.simplify_branch(block);
            if self.function.cfg[block].succs().len() < ways_out {
                // A constant from a PHI has settled the branch, which may have cut blocks off.
                self.remove_unreachable(&self.function.cfg.blocks().collect::<Vec<_>>());
                let cfg = &self.function.cfg;
                self.altered.extend(cfg.blocks().map(|block| (cfg[block].number, block)));
                continue;
            }
            if self.function.cfg.single_succ(block).is_some() {
                self.ordinary_calls.extend(self.function.last_in(block));
            }
            self.visit(block);
        }
    }

    /// A chain of blocks is merged from its head, so that no statement moves twice.
    fn visit(&mut self, block: BlockId) {
        let cfg = &self.function.cfg;
        if !cfg.contains(block) {
            return;
        }
        if let Some(onwards) = self.forwards_to(block) {
            self.bypass(block, onwards);
        } else if let Some(edge) = cfg.single_pred(block).filter(|&edge| self.can_merge(edge)) {
            self.look_again(cfg[edge].src());
        } else if let Some(edge) = cfg.single_succ(block).filter(|&edge| self.can_merge(edge)) {
            self.merge(edge);
        }
    }

    fn stands_at(&self, stmt: StmtId, locus: Locus) -> bool {
        self.function.locus(stmt) == locus && !self.function.discriminated.contains(&stmt)
    }

    /// The edge that leaves a block that holds only labels, if the block can be left out.
    fn forwards_to(&self, block: BlockId) -> Option<EdgeId> {
        let function = &*self.function;
        let cfg = &self.function.cfg;
        let onwards_id = cfg.single_succ(block)?;
        let onwards = &cfg[onwards_id];
        let dest = onwards.dest();
        if dest == block || dest == EXIT || Cursor::after_labels(function, block).stmt().is_some() {
            return None;
        }
        if function.all_phis(block).next().is_some()
            || self.headers.contains(&block)
            || self.enters_other_loop(block, dest)
            || function.is_in_loop_group && self.headers.contains(&dest)
        {
            return None;
        }
        let locus = cfg.notes(onwards_id).locus;
        let place_can_go = |location: Location| {
            let both_unlocated = location.or(locus.location).is_none();
            self.trees.level.optimises() || self.trees.dialect.forwards_across_scopes && both_unlocated
        };
        let label_can_go = |stmt: StmtId| place_can_go(function.location(stmt)) || self.stands_at(stmt, locus);
        let has_phis = function.all_phis(dest).next().is_some();
        // Two edges that become one must bring the PHIs the same values.
        let values_agree = |src: BlockId| {
            let twin = cfg.edge_between(src, dest).filter(|_| has_phis);
            twin.is_none_or(|twin| function.have_same_phi_arguments(self.trees, twin, onwards_id))
        };
        let edge_can_move = |&edge: &EdgeId| {
            let own = cfg.notes(edge).locus;
            let same_place = place_can_go(own.location) || own == locus;
            let edge = &cfg[edge];
            same_place && edge.src() != ENTRY && edge.kind != EdgeKind::Eh && values_agree(edge.src())
        };
        let is_abnormal_target = |block| cfg.has_pred_of_kind(block, EdgeKind::Abnormal);
        let possible = function.block_stmts(block).all(label_can_go)
            && cfg[block].preds().iter().all(edge_can_move)
            && !(is_abnormal_target(block) && (is_abnormal_target(dest) || has_phis));
        possible.then_some(onwards_id)
    }

    /// Whether `block` leads from one loop straight into the header of another that is not directly inside it.
    fn enters_other_loop(&self, block: BlockId, dest: BlockId) -> bool {
        let Some(loops) = &self.loops else { return false };
        let own = loops.innermost(block);
        let entered = loops.innermost(dest);
        loops.loops[entered].header == dest && own != entered && Some(own) != loops.loops[entered].outer
    }

    fn bypass(&mut self, block: BlockId, onwards: EdgeId) {
        let dest = self.function.cfg[onwards].dest();
        while let Some(&edge) = self.function.cfg[block].preds().first() {
            let src = self.function.cfg[edge].src();
            self.look_again(src);
            let kept = self.function.reroute(self.trees, edge, dest, rules::BLOCK_FORWARDED);
            self.function.copy_phi_arguments(onwards, kept);
            if self.function.cfg[kept].kind == EdgeKind::Case {
                self.switches.extend(self.function.last_in(src));
            }
        }
        let start = Cursor::start_of_block(self.function, dest);
        self.function.rescue_labels(self.trees, block, start, |label| !label.artificial);
        self.look_again(dest);
        self.function.remove_block(block, rules::BLOCK_FORWARDED);
    }

    /// Whether the blocks at the two ends of an edge can become one.
    fn can_merge(&self, edge: EdgeId) -> bool {
        let function = &*self.function;
        let cfg = &self.function.cfg;
        let first = cfg[edge].src();
        let second = cfg[edge].dest();
        let alone = cfg.single_succ(first).is_some() && cfg.single_pred(second).is_some() && first != second;
        if !alone || cfg[edge].kind != EdgeKind::Fallthrough || first == ENTRY || second == EXIT {
            return false;
        }
        // The loop passes count on a latch that is not the header.
        let is_latch = || cfg.single_succ(second).is_some_and(|onwards| cfg[onwards].dest() == first);
        if function.is_in_loop_group && is_latch() {
            return false;
        }
        let before = function.last_in(first);
        let after = Cursor::after_labels(function, second).stmt();
        let optimises = self.trees.level.optimises();
        let locus = cfg.notes(edge).locus;
        let label_can_go = |label: &tree::Decl| label.artificial || optimises && !label.addressable;
        !before.is_some_and(|stmt| function.ends_block(self.trees, stmt) && !self.ordinary_calls.contains(&stmt))
            && function.block_labels(second).all(|(_, label)| label_can_go(&self.trees[label]))
            && (optimises
                || locus == Locus::NOWHERE
                || [before, after].into_iter().flatten().any(|stmt| self.stands_at(stmt, locus)))
    }

    fn merge(&mut self, edge: EdgeId) {
        self.look_again(self.function.cfg[edge].src());
        for stmt in self.function.merge_blocks(self.trees, edge, rules::BLOCKS_MERGED) {
            if let Some(block) = self.function.block_of(stmt) {
                self.look_again(block);
            }
        }
    }
}
