//! The shape that `phiopt` and `cselim` look for.

use gimple::{BlockId, EdgeId, StmtId, StmtKind};
use tree::TreeId;

use crate::body::Body;

/// A condition whose two ways meet again after at most one block each.
pub(crate) struct Diamond {
    pub top: BlockId,
    /// When true, and when false.
    pub arms: [Arm; 2],
}

#[derive(Clone, Copy)]
pub(crate) struct Arm {
    pub first: EdgeId,
    pub last: EdgeId,
}

impl Diamond {
    pub fn after(body: &Body, top: BlockId) -> Option<Diamond> {
        body.branch_of(top)?;
        let cfg = &body.function.cfg;
        let arm = |outcome| {
            let first = body.edge_if(top, outcome);
            let middle = cfg[first].dest();
            let onwards = cfg.single_succ(middle).filter(|&edge| cfg[edge].kind == gimple::EdgeKind::Fallthrough);
            let through = Arm { first, last: onwards.unwrap_or(first) };
            // Other ways may lead through a block that does nothing.
            let is_on_the_way = cfg.single_pred(middle).is_some() || through.work(body).is_empty();
            if is_on_the_way { through } else { Arm { first, last: first } }
        };
        let [when_true, when_false] = [arm(true), arm(false)];
        let direct = |arm: Arm| Arm { last: arm.first, ..arm };
        let is_own = |arm: &Arm| arm.first == arm.last || cfg.single_pred(cfg[arm.first].dest()).is_some();
        let fits = |arms: &[Arm; 2]| {
            cfg[arms[0].last].dest() == cfg[arms[1].last].dest()
                && (arms.iter().all(is_own) || arms.iter().any(|arm| arm.first == arm.last))
        };
        let choices = [[when_true, direct(when_false)], [direct(when_true), when_false], [when_true, when_false]];
        choices.into_iter().find(fits).map(|arms| Diamond { top, arms })
    }

    pub fn join(&self, body: &Body) -> BlockId {
        body.function.cfg[self.arms[0].last].dest()
    }

    /// Whether control comes to the arms and to the join by no other way.
    pub fn is_closed(&self, body: &Body) -> bool {
        let cfg = &body.function.cfg;
        let mut middles = self.arms.iter().filter_map(|arm| arm.middle(body));
        cfg[self.join(body)].preds().len() == 2 && middles.all(|block| cfg.single_pred(block).is_some())
    }

    /// What a PHI of the join takes when the condition is true, and when it is false.
    pub fn arguments(&self, body: &Body, phi: StmtId) -> [TreeId; 2] {
        self.arms.map(|arm| body.function.phi_argument(phi, arm.last))
    }
}

impl Arm {
    pub fn middle(self, body: &Body) -> Option<BlockId> {
        Some(body.function.cfg[self.first].dest()).filter(|_| self.first != self.last)
    }

    pub fn work(self, body: &Body) -> Vec<StmtId> {
        let middle = self.middle(body);
        let all =
            middle.into_iter().flat_map(|block| body.function.all_phis(block).chain(body.function.block_stmts(block)));
        all.filter(|&stmt| !matches!(body.function[stmt], StmtKind::Label(_) | StmtKind::Predict(_))).collect()
    }
}
