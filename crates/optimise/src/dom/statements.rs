//! Improves each statement of a block with what is known, and notes what it adds to that.

use ctypes::Type;
use gimple::operand::{is_clobber, is_invariant};
use gimple::{BlockId, Cond, StmtId, StmtKind, facts};
use smallvec::SmallVec;
use tree::{BinaryOp, Kind, SsaId, TreeId};

use super::known::Computation;
use super::{Walk, rules};
use crate::ranges::arithmetic::{EQUAL, GREATER, LESS};
use crate::ranges::evaluate::format_of;
use crate::ranges::floating;
use crate::simplify::Lookup;

impl Walk<'_, '_> {
    pub(super) fn improve_statements(&mut self, block: BlockId) {
        for stmt in self.body.stmts(block) {
            let previous = self.body.function.previous(stmt);
            let next = self.body.function.next(stmt);
            if self.replace_reads(stmt, block) && !self.is_constant_sum(stmt) {
                self.body.fold(stmt, Lookup::NO_DEFINITIONS);
            }
            // A call may have become several statements, or none.
            let function = &*self.body.function;
            let first = previous.map_or(function.block_stmts(block).next(), |previous| function.next(previous));
            let all = std::iter::successors(first, |&it| function.next(it)).take_while(|&it| Some(it) != next);
            for stmt in all.collect::<SmallVec<[_; 4]>>() {
                self.improve(stmt);
            }
        }
    }

    fn improve(&mut self, stmt: StmtId) {
        match self.body.function[stmt] {
            StmtKind::Cond(cond) if !self.body.is_settled(stmt) => self.improve_condition(stmt, cond),
            StmtKind::Assign { lhs, rhs } if self.body.function.is_memory(self.body.trees, lhs) => {
                self.improve_store(stmt, lhs, rhs);
            }
            StmtKind::Assign { .. } | StmtKind::Call(_) => self.improve_computation(stmt),
            _ => {}
        }
        if self.body.function.is_placed(stmt) {
            self.ranges.pass(self.body, stmt);
        }
    }

    fn replace_reads(&mut self, stmt: StmtId, block: BlockId) -> bool {
        if matches!(self.body.function[stmt], StmtKind::ComputedGoto(_) | StmtKind::Asm(_)) {
            return false;
        }
        let mut values = Vec::new();
        for name in self.body.function.names_read_by(stmt).collect::<SmallVec<[_; 4]>>() {
            let value = self.known.value(name).or_else(|| self.only_value(name, stmt, block));
            // A loop's counter is left to be recognised as one.
            let is_welcome = |&value: &TreeId| self.body.trees.int(value).is_some() || !self.is_carried(name);
            values.extend(value.filter(is_welcome).map(|value| (name, value)));
        }
        if let Some(&(name, value)) = values.first() {
            let why = self.body.because(stmt, rules::VALUE_KNOWN_HERE, facts![name = name, value = value]);
            let value_of = |read| values.iter().find(|&&(known, _)| known == read).map(|&(_, value)| value);
            self.body.function.replace_reads(self.body.trees, stmt, value_of);
            self.body.function.note_rewritten(stmt, why);
        }
        !values.is_empty()
    }

    /// The constant that the range of `name` has shrunk to.
    fn only_value(&mut self, name: SsaId, user: StmtId, block: BlockId) -> Option<TreeId> {
        let ty = self.body.function[name].ty;
        let format = format_of(self.body, ty).filter(|_| !self.body.function[name].abnormal)?;
        let number = self.ranges.at(self.body, block, |view| (view.range)(name, format).constant())?;
        let ty = self.body.trees.types.unqualified(ty);
        let origin = self.body.origin(user, rules::VALUE_KNOWN_HERE);
        Some(self.body.trees.at(origin).int_constant(ty, number))
    }

    /// Whether a PHI in a loop's header defines `name`.
    fn is_carried(&self, name: SsaId) -> bool {
        let function = &*self.body.function;
        let loops = function.cfg.loops();
        let phi = function.definition(name).filter(|&definition| function[definition].is_phi());
        phi.map(|phi| self.body.block_of(phi)).is_some_and(|block| loops.loops[loops.innermost(block)].header == block)
    }

    /// `&a + 8` stays as it is, though its uses get the address.
    fn is_constant_sum(&self, stmt: StmtId) -> bool {
        let trees = &*self.body.trees;
        let sum = self.body.assignment(stmt).and_then(|(_, rhs)| trees.operands_of(BinaryOp::PointerPlus, rhs));
        sum.is_some_and(|(pointer, bytes)| {
            matches!(trees.kind(pointer), Kind::AddressOf(_)) && trees.int(bytes).is_some_and(|it| !it.is_zero())
        })
    }

    fn improve_computation(&mut self, stmt: StmtId) {
        let Some(name) = self.body.result(stmt).filter(|_| !self.body.has_side_effects(stmt)) else { return };
        if let Some(computation) = Computation::of_stmt(self.body, stmt, &self.body.function[stmt]) {
            let earlier = self.tested_before(stmt).or_else(|| self.known.result(self.body, &computation));
            match earlier.filter(|&earlier| self.body.function.may_replace(self.body.trees, name, earlier)) {
                Some(earlier) => {
                    let why = if computation.is_load() { rules::IN_MEMORY_ALREADY } else { rules::COMPUTED_ABOVE };
                    let why = self.body.because(stmt, why, facts![value = earlier]);
                    self.body.set_right_side(stmt, earlier, why);
                }
                None if self.is_step_of_counter(stmt) => {}
                None => self.known.note_result(computation, self.body.name_tree(name)),
            }
        }
        let Some((_, rhs)) = self.body.assignment(stmt) else { return };
        let value =
            if self.is_constant_sum(stmt) { self.body.simplified(rhs, Lookup::NO_DEFINITIONS) } else { Some(rhs) };
        let is_plain =
            |&value: &TreeId| self.body.trees.as_ssa(value).is_some() || is_invariant(self.body.trees, value);
        if let Some(value) = value.filter(is_plain) {
            self.known.equate_for_good(self.body, name, value);
        }
    }

    /// The result of a comparison that a branch has made, or of an operation on two values that it has found equal.
    fn tested_before(&mut self, stmt: StmtId) -> Option<TreeId> {
        let (lhs, rhs) = self.body.assignment(stmt)?;
        let Kind::Binary(op, a, b) = self.body.trees.kind(rhs) else { return None };
        let ty = self.body.trees.ty(lhs);
        self.body.trees.types.int_format(ty)?;
        let number = match op {
            _ if op.is_comparison() => self.known.outcome(self.body, op, a, b)?.into(),
            _ if self.known.order(self.body, a, b) != EQUAL => return None,
            BinaryOp::Min | BinaryOp::Max | BinaryOp::BitAnd | BinaryOp::BitOr => return Some(a),
            BinaryOp::Minus | BinaryOp::BitXor | BinaryOp::TruncMod => 0,
            BinaryOp::TruncDiv | BinaryOp::ExactDiv => 1,
            _ => return None,
        };
        let origin = self.body.origin(stmt, rules::COMPUTED_ABOVE);
        Some(self.body.trees.at(origin).int_constant(ty, number))
    }

    /// `i_2 = i_1 + 1`, where `i_1 = PHI <0, i_2>`. With a second use, the old and the new value would be live together.
    fn is_step_of_counter(&self, stmt: StmtId) -> bool {
        let function = &*self.body.function;
        let Some((_, rhs)) = self.body.assignment(stmt) else { return false };
        let Kind::Binary(BinaryOp::Plus | BinaryOp::Minus | BinaryOp::PointerPlus, before, _) =
            self.body.trees.kind(rhs)
        else {
            return false;
        };
        let phi = self.body.definition(before).filter(|&definition| function[definition].is_phi());
        phi.is_some_and(|phi| function.names_read_by(phi).any(|argument| Some(argument) == self.body.result(stmt)))
    }

    fn improve_store(&mut self, stmt: StmtId, place: TreeId, value: TreeId) {
        let body = &*self.body;
        if body.has_side_effects(stmt) || is_clobber(body.trees, value) || !body.function.is_value(body.trees, value) {
            return;
        }
        let present = self.known.result(body, &Computation::of(body, place, body.function.vuse(stmt)));
        if present.is_some_and(|present| body.trees.same(present, value)) {
            return self.body.function.discard(stmt, crate::rules::STORE_NEEDLESS);
        }
        self.known.note_result(Computation::of(body, place, body.function.vdef(stmt)), value);
    }

    fn improve_condition(&mut self, stmt: StmtId, cond: Cond) {
        let Cond { op, lhs, rhs, .. } = cond;
        let comparison = self.body.comparison(stmt, cond);
        let by_ranges = self.ranges.at(self.body, self.body.block_of(stmt), |view| {
            view.outcome(op, lhs, rhs).or_else(|| floating::outcome(view, &|name| self.known.float(name), cond))
        });
        let edge_if = |outcome| self.body.edge_if(self.body.block_of(stmt), outcome);
        let by_ranges = by_ranges.filter(|&outcome| self.ranges.may_rule_out_others(self.body, edge_if(outcome)));
        if let Some(outcome) = by_ranges.or_else(|| self.known.outcome(self.body, op, lhs, rhs)) {
            let why = if outcome { rules::TRUE_BY_NOW } else { rules::FALSE_BY_NOW };
            let range = self.ranges.at(self.body, self.body.block_of(stmt), |view| view.of(lhs));
            let why = match range
                .filter(|range| by_ranges.is_some() && !range.tells_nothing() && self.body.trees.is_literal(rhs))
            {
                Some(range) => self.body.because(stmt, why, facts![test = comparison, name = lhs, range = range]),
                None => self.body.because(stmt, why, facts![test = comparison]),
            };
            return self.body.settle_condition(stmt, outcome, why);
        }
        if let Some(truth) = self.known.result(self.body, &Computation::of(self.body, comparison, None)) {
            let origin = self.body.origin(stmt, rules::COMPUTED_ABOVE);
            let zero = self.body.trees.at(origin).int_constant(Type::BOOL, 0);
            let why = self.body.because(stmt, rules::COMPUTED_ABOVE, facts![value = truth]);
            self.body.set_condition(stmt, BinaryOp::Ne, truth, zero, why);
        } else if let Some(only) = self.only_way_to_hold(stmt, cond) {
            let why =
                self.body.because(stmt, rules::ONLY_EQUALITY_LEFT, facts![test = comparison, name = lhs, value = only]);
            self.body.set_condition(stmt, BinaryOp::Eq, lhs, only, why);
        }
    }

    /// After `a <= b`, the test `a >= b` holds only if `a` is `b`.
    fn only_way_to_hold(&mut self, stmt: StmtId, Cond { op, lhs, rhs, .. }: Cond) -> Option<TreeId> {
        let ty = self.body.trees.ty(lhs);
        if !self.body.trees.types.is_integer(ty) {
            return None;
        }
        let (beyond, step) = match op {
            BinaryOp::Ge => (GREATER, 0),
            BinaryOp::Le => (LESS, 0),
            BinaryOp::Gt => (GREATER, 1),
            BinaryOp::Lt => (LESS, -1),
            _ => return None,
        };
        let mut bound = rhs;
        if step != 0 {
            let old = self.body.trees.int(rhs)?;
            let new = Some(old.offset(step)).filter(|new| new.compare(old).is_gt() == (step > 0))?;
            let origin = self.body.origin(stmt, rules::ONLY_EQUALITY_LEFT);
            bound = self.body.trees.at(origin).constant(ty, new);
        }
        (self.known.order(self.body, lhs, bound) & beyond == 0).then_some(bound)
    }
}
