//! A PHI is invariant too if its two arguments are, and so is the condition that chooses between them.
//!
//! ```text
//! 3: if (k_5 > 3) goto 4; else goto 5;         2: _6 = k_5 > 3;
//! 6: # t_1 = PHI <t_2(4), t_3(5)>        =>       t_1 = _6 ? t_2 : t_3;
//! ```

use ctypes::Type;
use gimple::{BlockId, Cond, StmtId, StmtKind};
use tree::{Kind, TreeId};

use super::{DEAR, Invariant, Motion};
use crate::body::Body;
use crate::loops::rules;
use crate::materialise::Code;

#[derive(Clone, Copy)]
pub(super) struct Choice {
    cond: Cond,
    when_true: TreeId,
    when_false: TreeId,
}

impl Motion<'_> {
    pub(super) fn examine_phi(&mut self, body: &Body, phi: StmtId) {
        let Some((branch, choice)) = self.as_choice(body, phi) else { return };
        let block = body.block_of(phi);
        let cost_of = |value| body.definition(value).and_then(|it| self.invariants.get(&it)).map_or(0, |it| it.cost);
        let costs = [choice.when_true, choice.when_false].map(cost_of);
        let cheaper = costs[0].min(costs[1]);
        let dearer = costs[0].max(costs[1]);
        // Both arguments would then be computed, whichever is chosen.
        if dearer >= 2 * DEAR && dearer / 2 >= cheaper {
            return;
        }
        let names = body.function.names_read_by(phi).chain(body.function.names_read_by(branch));
        if let Some(invariant) = self.with_operands(body, block, names, 1) {
            self.choices.insert(phi, choice);
            self.admit(body, phi, Invariant { cost: DEAR.saturating_add(cheaper), ..invariant });
        }
    }

    fn as_choice(&self, body: &Body, phi: StmtId) -> Option<(StmtId, Choice)> {
        let cfg = &body.function.cfg;
        let dominators = &self.nest.dominators;
        let block = body.block_of(phi);
        let top = dominators.immediate(block).filter(|&top| self.nest.of(top) == self.nest.of(block))?;
        let (branch, cond) = body.branch_of(top)?;
        let ty = body.trees.ty(body.function[phi].lhs()?);
        let is_plain =
            !body.trees.types.has_components(ty) && body.trees.types.int_format(body.trees.ty(cond.lhs)).is_some();
        if !is_plain || cfg[block].preds().len() != 2 || body.function[body.result(phi)?].abnormal {
            return None;
        }
        let argument_if = |outcome| {
            let taken = body.edge_if(top, outcome);
            let arm = cfg[taken].dest();
            let comes_by_arm =
                |edge: gimple::EdgeId| cfg.single_pred(arm).is_some() && dominators.dominates(arm, cfg[edge].src());
            let edge = cfg[block].preds().iter().copied().find(|&edge| edge == taken || comes_by_arm(edge))?;
            Some(body.function.phi_argument(phi, edge))
        };
        Some((branch, Choice { cond, when_true: argument_if(true)?, when_false: argument_if(false)? }))
    }
}

impl Choice {
    /// Puts a statement that makes the choice at the end of `preheader`, in place of the PHI.
    pub(super) fn make_in(self, body: &mut Body, phi: StmtId, preheader: BlockId) {
        let mut code = Code::new(body.origin(phi, rules::CHOICE_MOVED));
        let lhs = body.function[phi].lhs().expect("a PHI has a result");
        let ty = body.trees.ty(lhs);
        let Cond { op, lhs: left, rhs: right, .. } = self.cond;
        let test = body.trees.at(code.origin).plain_binary(op, Type::BOOL, left, right);
        let test = body.materialise(test, &mut code);
        let rhs = body.trees.at(code.origin).node(Kind::Cond(test, self.when_true, self.when_false), ty);
        let stmt = body.new_stmt(phi, StmtKind::Assign { lhs, rhs }, rules::CHOICE_MOVED);
        body.function.remove(phi, rules::CHOICE_MOVED);
        body.function.lineage.note_successor(stmt, phi);
        body.result(stmt).and_then(|name| body.function.ranges.remove(&name));
        body.function.append(body.function.cfg[preheader].stmts, code.stmts.into_iter().chain([stmt]));
    }
}
