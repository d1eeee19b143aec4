//! Counts the rounds of a loop such as `for (i = 1; i < 300; i *= 2)` by going through them.

use ctypes::{Int, IntFormat};
use gimple::{EdgeId, Loop, StmtId};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::body::Body;

const MOST_TRIED: i128 = 1000;
const LONGEST_CHAIN: usize = 16;

/// `a op b` for two integers. A comparison gives 0 or 1.
pub(crate) fn compute(op: BinaryOp, a: Int, b: Int, result: IntFormat) -> Option<Int> {
    let order = a.compare(b);
    let holds = match op {
        BinaryOp::Lt => order.is_lt(),
        BinaryOp::Le => order.is_le(),
        BinaryOp::Gt => order.is_gt(),
        BinaryOp::Ge => order.is_ge(),
        BinaryOp::Eq => order.is_eq(),
        BinaryOp::Ne => order.is_ne(),
        _ => return tree::int_operation(op, a, b).map(|(value, _)| value.convert(result)),
    };
    Some(result.wrap(holds.into()))
}

impl Body<'_> {
    pub(super) fn trips_by_trial(&self, exit: EdgeId, found: &Loop) -> Option<i128> {
        let block = self.function.cfg[exit].src();
        let (_, cond) = self.branch_of(block)?;
        let leaves_if = exit == self.edge_if(block, true);
        let mut left = Sequence::of(self, cond.lhs, found)?;
        let mut right = Sequence::of(self, cond.rhs, found)?;
        for trips in 0..MOST_TRIED {
            let a = left.next(self)?;
            let b = right.next(self)?;
            if compute(cond.op, a, b, a.format())?.is_zero() != leaves_if {
                return Some(trips);
            }
        }
        None
    }

    /// The PHI from which, with constants alone, `value` is computed.
    fn sole_source(&self, mut value: TreeId) -> Option<StmtId> {
        for _ in 0..LONGEST_CHAIN {
            let definition = self.definition(value)?;
            if self.function[definition].kind.is_phi() {
                return Some(definition);
            }
            value = match self.trees.kind(self.defined_as(value)?) {
                Kind::Unary(_, only) => only,
                Kind::Binary(_, a, b) if self.trees.int(b).is_some() => a,
                Kind::Binary(_, a, b) if self.trees.int(a).is_some() => b,
                _ => return None,
            };
        }
        None
    }

    /// What `value` is while its [sole source](Body::sole_source) is `state`.
    fn value_for(&self, value: TreeId, state: Int) -> Option<Int> {
        let Some(rhs) = self.defined_as(value) else { return Some(self.trees.int(value).unwrap_or(state)) };
        let format = self.trees.types.int_format(self.trees.ty(value))?;
        match self.trees.kind(rhs) {
            Kind::Unary(UnaryOp::Convert, from) => Some(self.value_for(from, state)?.convert(format)),
            Kind::Unary(UnaryOp::Negate, of) => Some(format.wrap(self.value_for(of, state)?.value().wrapping_neg())),
            Kind::Unary(UnaryOp::BitNot, of) => Some(format.wrap(!self.value_for(of, state)?.value())),
            Kind::Binary(op, a, b) => compute(op, self.value_for(a, state)?, self.value_for(b, state)?, format),
            _ => None,
        }
    }
}

/// The values that one side of a test has, round by round.
struct Sequence {
    tested: TreeId,
    /// The value of the header's PHI in this round, and what computes that for the next.
    state: Int,
    following: TreeId,
}

impl Sequence {
    fn of(body: &Body, tested: TreeId, found: &Loop) -> Option<Sequence> {
        if let Some(state) = body.trees.int(tested) {
            return Some(Sequence { tested, state, following: tested });
        }
        let phi = body.sole_source(tested).filter(|&phi| body.block_of(phi) == found.header)?;
        let (&[entry], &[back]) = (&body.entries(found)[..], &body.back_edges(found)[..]) else { return None };
        let state = body.trees.int(body.function.phi_argument(phi, entry))?;
        let following = body.function.phi_argument(phi, back);
        let is_closed = body.trees.int(following).is_some() || body.sole_source(following) == Some(phi);
        is_closed.then_some(Sequence { tested, state, following })
    }

    fn next(&mut self, body: &Body) -> Option<Int> {
        let value = body.value_for(self.tested, self.state)?;
        self.state = body.value_for(self.following, self.state)?;
        Some(value)
    }
}
