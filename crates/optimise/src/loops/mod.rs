//! Loops in their normal form, and the variables that count their rounds.

mod closed;
mod nest;
pub(crate) mod rules;

use gimple::{BlockId, EdgeId, Loop, Loops, PerBlock, PhiArgument, StmtId};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

pub(crate) use self::nest::{LoopId, Nest};
use crate::body::Body;
use crate::rules::{LATCH_MADE, PREHEADER_MADE};

/// A value that changes by a constant in each round of a loop.
#[derive(Clone, Copy)]
pub(crate) struct Induction {
    /// What the PHI in the header, from which it is counted, starts as.
    pub start: TreeId,
    pub step: i128,
}

/// A way out of a loop that is tried in every round: the loop goes on while `counter op bound`.
#[derive(Clone, Copy)]
pub(crate) struct CountedExit {
    pub counter: Induction,
    pub op: BinaryOp,
    pub bound: TreeId,
}

/// How many additions are followed back from a value to its PHI.
const LONGEST_CHAIN: usize = 16;

/// Each loop before those inside it, and of two side by side the later first. New blocks are numbered in this order.
fn in_tree_order(loops: &Loops) -> impl Iterator<Item = &Loop> {
    let mut pending = loops.loops[0].inner.clone();
    std::iter::from_fn(move || {
        let found = &loops.loops[pending.pop()?];
        pending.extend(&found.inner);
        Some(found)
    })
}

impl Body<'_> {
    /// Gives each loop one block that leads only into it, and one that only jumps back.
    pub fn normalise_loops(&mut self) {
        while let Some(latches) = self.several_back_edges() {
            let header = self.function.cfg[latches[0]].dest();
            if let Some(start) = self.function.cfg.edge_between(gimple::ENTRY, header) {
                self.function.split_edge(self.trees, start, PREHEADER_MADE);
            }
            let joined = match self.inner_back_edge(&latches) {
                // The other edges make an outer loop around that one.
                Some(inner) => {
                    let preds = self.function.cfg[self.function.cfg[inner].dest()].preds();
                    preds.iter().copied().filter(|&edge| edge != inner).collect()
                }
                None => latches,
            };
            self.function.join_edges(self.trees, &joined, LATCH_MADE);
        }
        let loops = self.function.cfg.loops();
        let edges: Vec<_> =
            in_tree_order(&loops).map(|found| (self.entries(found), self.back_edges(found)[0])).collect();
        for (entries, back) in &edges {
            match entries[..] {
                [only] if self.needs_block_of_its_own(only) => {
                    let preheader = self.function.split_edge(self.trees, only, PREHEADER_MADE);
                    let cfg = &mut self.function.cfg;
                    if cfg[*back].kind == gimple::EdgeKind::Fallthrough {
                        cfg.move_block(preheader, cfg[only].src());
                    }
                }
                [] | [_] => {}
                _ => self.join_entries(entries, *back),
            }
        }
        for (_, back) in edges {
            if self.needs_block_of_its_own(back) || self.function.cfg[back].src() == self.function.cfg[back].dest() {
                self.function.split_edge(self.trees, back, LATCH_MADE);
            }
        }
    }

    /// If control falls into the header from the latch, the new block must not stand between the two.
    fn join_entries(&mut self, entries: &[EdgeId], back: EdgeId) {
        let onwards = self.function.join_edges(self.trees, entries, PREHEADER_MADE);
        let cfg = &mut self.function.cfg;
        let preheader = cfg[onwards].src();
        let is_plain = |edge: &&EdgeId| cfg[**edge].kind == gimple::EdgeKind::Fallthrough;
        if is_plain(&&back) {
            let entry = *entries.iter().rfind(is_plain).unwrap_or(&cfg[preheader].preds()[0]);
            cfg.move_block(preheader, cfg[entry].src());
        }
    }

    fn needs_block_of_its_own(&self, edge: EdgeId) -> bool {
        let src = self.function.cfg[edge].src();
        src == gimple::ENTRY || self.function.cfg.single_succ(src).is_none()
    }

    fn several_back_edges(&self) -> Option<Vec<EdgeId>> {
        let loops = self.function.cfg.loops();
        in_tree_order(&loops).find(|found| found.latches.len() > 1).map(|found| self.back_edges(found))
    }

    /// The edge that closes a loop of its own: it comes before all the others, and leaves the counters that they change.
    fn inner_back_edge(&self, latches: &[EdgeId]) -> Option<EdgeId> {
        let cfg = &self.function.cfg;
        let dominators = cfg.dominators();
        let precedes = |first: EdgeId, other: &EdgeId| dominators.dominates(cfg[first].src(), cfg[*other].src());
        let first = *latches.iter().find(|&&first| latches.iter().all(|other| precedes(first, other)))?;
        let is_shared_counter = |phi| {
            let name_on = |edge| match self.function.any_phi_argument(phi, edge) {
                PhiArgument::Value(value) => self.trees.as_ssa(value),
                PhiArgument::Memory(state) => state,
            };
            let definition = name_on(first).and_then(|name| self.function.definition(name));
            let is_set_in_loop =
                definition.is_some_and(|it| it != phi && dominators.dominates(cfg[first].dest(), self.block_of(it)));
            is_set_in_loop && latches.iter().any(|&other| other != first && name_on(other) == name_on(first))
        };
        (!self.function.all_phis(cfg[first].dest()).any(is_shared_counter)).then_some(first)
    }

    /// Settles the condition at the source of `edge`, so that the edge is always taken.
    pub fn settle_for(&mut self, edge: EdgeId, why: base::Rule) {
        let edge = &self.function.cfg[edge];
        if let Some((branch, _)) = self.branch_of(edge.src()) {
            self.settle_condition(branch, edge.kind == gimple::EdgeKind::True, why);
        }
    }

    pub fn back_edges(&self, found: &Loop) -> Vec<EdgeId> {
        let cfg = &self.function.cfg;
        cfg[found.header].preds().iter().copied().filter(|&edge| found.latches.contains(&cfg[edge].src())).collect()
    }

    pub fn entries(&self, found: &Loop) -> Vec<EdgeId> {
        let cfg = &self.function.cfg;
        cfg[found.header].preds().iter().copied().filter(|&edge| !found.latches.contains(&cfg[edge].src())).collect()
    }

    pub fn is_in_loop(&self, block: BlockId, found: &Loop) -> bool {
        let loops = self.function.cfg.loops();
        let number = loops.innermost(found.header);
        loops.loops[number].header == found.header && loops.holds(number, block)
    }

    pub fn exits(&self, found: &Loop) -> Vec<EdgeId> {
        let cfg = &self.function.cfg;
        let leaving = found.blocks(cfg, &cfg.dominators()).into_iter().flat_map(|block| cfg[block].succs());
        leaving.copied().filter(|&edge| !self.is_in_loop(cfg[edge].dest(), found)).collect()
    }

    /// Whether `value` is the same in every round.
    pub fn is_loop_invariant(&self, value: TreeId, found: &Loop) -> bool {
        self.is_invariant_within(value, found, 4)
    }

    fn is_invariant_within(&self, value: TreeId, found: &Loop, depth: u32) -> bool {
        let Some(definition) = self.definition(value).filter(|&it| self.is_in_loop(self.block_of(it), found)) else {
            return true;
        };
        let is_arithmetic = self.defined_as(value).is_some_and(|rhs| match self.trees.kind(rhs) {
            Kind::Unary(op, _) => !op.is_reference(),
            kind => matches!(kind, Kind::Binary(..)),
        });
        let mut is_invariant = is_arithmetic && depth > 0;
        if let Some((_, rhs)) = self.assignment(definition).filter(|_| is_invariant) {
            self.trees.for_each_operand(self.trees.kind(rhs), |it| {
                is_invariant &= self.is_invariant_within(it, found, depth - 1)
            });
        }
        is_invariant
    }

    /// The PHI in the loop's header that `value` is a constant ahead of, and that constant.
    fn counted_from(&self, mut value: TreeId, found: &Loop) -> Option<(StmtId, i128)> {
        let mut lead = 0_i128;
        for _ in 0..LONGEST_CHAIN {
            let definition = self.definition(value)?;
            if self.function[definition].is_phi() {
                return (self.block_of(definition) == found.header).then_some((definition, lead));
            }
            let rhs = self.defined_as(value)?;
            value = match self.trees.kind(rhs) {
                Kind::Binary(BinaryOp::Plus | BinaryOp::PointerPlus, earlier, addend) => {
                    lead = lead.checked_add(self.trees.int(addend)?.as_signed())?;
                    earlier
                }
                Kind::Unary(UnaryOp::Convert, earlier)
                    if self.trees.types.int_format(self.trees.ty(earlier))?.bits
                        <= self.trees.format(self.trees.ty(rhs)).bits =>
                {
                    earlier
                }
                Kind::Ssa(_) => rhs,
                _ => return None,
            };
        }
        None
    }

    pub fn induction(&self, value: TreeId, found: &Loop) -> Option<Induction> {
        let (phi, _) = self.counted_from(value, found)?;
        let (&[entry], &[back]) = (&self.entries(found)[..], &self.back_edges(found)[..]) else { return None };
        let (same, step) = self.counted_from(self.function.phi_argument(phi, back), found)?;
        (same == phi && step != 0).then(|| Induction { start: self.function.phi_argument(phi, entry), step })
    }

    pub fn counted_exit(&self, edge: EdgeId, found: &Loop) -> Option<CountedExit> {
        let block = self.function.cfg[edge].src();
        let (_, cond) = self.branch_of(block)?;
        if !found.latches.iter().all(|&latch| self.function.cfg.dominators().dominates(block, latch)) {
            return None;
        }
        let is_floating = self.trees.types.is_float(self.trees.ty(cond.lhs));
        let stays = if edge == self.edge_if(block, true) { cond.op.inverted(is_floating)? } else { cond.op };
        [(stays, cond.lhs, cond.rhs), (stays.mirrored(), cond.rhs, cond.lhs)].into_iter().find_map(
            |(op, counter, bound)| {
                let counter = self.induction(counter, found).filter(|_| self.is_loop_invariant(bound, found))?;
                let nears_bound = match op {
                    BinaryOp::Lt | BinaryOp::Le => counter.step > 0,
                    BinaryOp::Gt | BinaryOp::Ge => counter.step < 0,
                    _ => true,
                };
                nears_bound.then_some(CountedExit { counter, op, bound })
            },
        )
    }

    /// Whether a counter would overflow where C does not let it, if it went on for ever.
    pub fn cannot_wrap(&self, counter: &Induction) -> bool {
        let ty = self.trees.ty(counter.start);
        self.trees.types.is_pointer(ty) || self.trees.overflow_is_undefined(ty) && self.trees.format(ty).bits >= 32
    }

    /// Whether each round adds a counter as wide as an address to the same pointer, which may not wrap around.
    fn walks_through_memory(&self, found: &Loop) -> bool {
        let dominators = self.function.cfg.dominators();
        let in_every_round =
            dominators.upwards(found.latches[0]).take_while(|&it| dominators.dominates(found.header, it));
        let walks = |stmt| {
            let (pointer, offset) = self.trees.operands_of(BinaryOp::PointerPlus, self.assignment(stmt)?.1)?;
            let scaled = self.defined_as(offset).and_then(|rhs| self.trees.operands_of(BinaryOp::Mult, rhs));
            let index = scaled.filter(|&(_, size)| self.trees.int(size).is_some()).map_or(offset, |(index, _)| index);
            let counter = self.induction(index, found)?;
            let is_as_wide =
                self.trees.format(self.trees.ty(counter.start)).bits == self.trees.format(self.trees.ty(offset)).bits;
            Some(is_as_wide && self.is_loop_invariant(pointer, found))
        };
        found.latches.len() == 1
            && in_every_round.flat_map(|block| self.function.block_stmts(block)).any(|stmt| walks(stmt) == Some(true))
    }

    /// Whether the loop surely ends.
    pub fn is_finite(&self, found: &Loop) -> bool {
        let results = self.function.phis(found.header).filter_map(|phi| self.function[phi].lhs());
        let ends_there = |exit: CountedExit| {
            let own = self.trees.format(self.trees.ty(exit.counter.start));
            let is_as_wide = own.bits >= self.trees.format(self.trees.ty(exit.bound)).bits;
            let is_within_reach = self.trees.int(exit.bound).is_some_and(|bound| {
                bound.convert(own).offset(exit.counter.step).compare(bound).is_gt() == (exit.counter.step > 0)
                    && bound.fits(own)
            });
            exit.op == BinaryOp::Eq
                || exit.op != BinaryOp::Ne && is_within_reach
                || is_as_wide
                    && exit.counter.step.abs() == 1
                    && matches!(exit.op, BinaryOp::Lt | BinaryOp::Gt | BinaryOp::Ne)
        };
        let mut counters = results.filter_map(|result| self.induction(result, found));
        counters.any(|counter| self.cannot_wrap(&counter))
            || self.walks_through_memory(found)
            || self.exits(found).into_iter().filter_map(|edge| self.counted_exit(edge, found)).any(ends_there)
    }

    /// The edges that go back in a cycle which is no natural loop, as it has several ways in.
    pub fn irregular_back_edges(&self) -> Vec<EdgeId> {
        let cfg = &self.function.cfg;
        let dominators = cfg.dominators();
        let loops = cfg.loops();
        let are_all_natural =
            dominators.is_reducible() && dominators.back_edge_targets().count() == loops.loops.len() - 1;
        if are_all_natural {
            return Vec::new();
        }
        let mut is_passed = PerBlock::new(cfg, false);
        let mut irregular = Vec::new();
        for block in self.reverse_postorder() {
            is_passed[block] = true;
            let is_natural =
                |dest| dominators.dominates(dest, block) && loops.loops[loops.innermost(dest)].header == dest;
            let back = cfg[block].succs().iter().filter(|&&edge| is_passed[cfg[edge].dest()]);
            irregular.extend(back.filter(|&&edge| !is_natural(cfg[edge].dest())));
        }
        irregular
    }
}
