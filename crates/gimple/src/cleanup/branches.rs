//! Branches that can be simpler: a switch with one case, and a branch whose outcome is known or makes no difference.

use ctypes::Type;
use tree::BinaryOp;

use super::Cleanup;
use crate::{BlockId, Cond, Cursor, EdgeId, EdgeKind, StmtId, StmtKind, Switch, Update, operand, rules};

impl Cleanup<'_> {
    pub(super) fn simplify_branch(&mut self, block: BlockId) {
        let Some(last) = self.function.last_in(block) else { return };
        if !matches!(self.function[last], StmtKind::Cond(_) | StmtKind::Switch(_)) {
            return;
        }
        if let Some(only) = self.function.cfg.single_succ(block) {
            return self.function.take_branch(only, rules::BRANCH_POINTLESS);
        }
        let last = self.switch_to_condition(block, last).unwrap_or(last);
        if let Some(taken) = self.taken_edge(block, last) {
            self.function.take_branch(taken, rules::BRANCH_CONSTANT);
        }
    }

    fn taken_edge(&mut self, block: BlockId, branch: StmtId) -> Option<EdgeId> {
        let is_invariant = |operand| operand::is_invariant(self.trees, operand);
        match self.function[branch] {
            StmtKind::Cond(Cond { op, lhs, rhs, .. }) if is_invariant(lhs) && is_invariant(rhs) => {
                let outcome = self.trees.at(self.function.origin_of(branch)).binary(op, Type::BOOL, lhs, rhs);
                let kind = if self.trees.int(outcome)?.is_zero() { EdgeKind::False } else { EdgeKind::True };
                self.function.cfg.succ_of_kind(block, kind)
            }
            StmtKind::Switch(ref switch) => {
                let label = switch.label_for(self.trees, self.trees.int(switch.index)?);
                self.function.cfg.edge_between(block, self.function.block_at(label)?)
            }
            _ => None,
        }
    }

    /// `switch (x) <default: A, case 1: B>` becomes `if (x == 1)`. Returns the condition.
    fn switch_to_condition(&mut self, block: BlockId, stmt: StmtId) -> Option<StmtId> {
        let Switch { index, cases, .. } = self.function[stmt].as_switch()?;
        let index = *index;
        let [case] = cases[..] else { return None };
        let origin = self.function.origin_of(stmt).by(rules::SWITCH_TO_CONDITION);
        let ty = self.trees.ty(index);
        let low = self.trees.int(case.low)?;
        let (op, lhs, rhs) = match case.high {
            None => (BinaryOp::Eq, index, self.trees.at(origin).int_constant(ty, low.value())),
            Some(high) => {
                let range = self.function.range_test(self.trees, index, case.low, high, origin);
                Cursor::last_of_block(self.function, block).insert_before(self.function, &range.stmts, Update::Same);
                (BinaryOp::Le, range.offset, range.width)
            }
        };
        let kind = StmtKind::Cond(Cond { op, lhs, rhs, labels: None });
        let cond = self.function.add_at(self.trees, kind, origin, self.function.locus(stmt));
        Cursor::last_of_block(self.function, block).replace(self.function, &[cond], origin.rule);
        let matched = self.function.block_at(case.label);
        for edge in self.function.cfg[block].succs().to_vec() {
            self.function.cfg.notes_mut(edge).origin = origin;
            let edge = &mut self.function.cfg[edge];
            edge.kind = if Some(edge.dest()) == matched { EdgeKind::True } else { EdgeKind::False };
        }
        Some(cond)
    }
}
