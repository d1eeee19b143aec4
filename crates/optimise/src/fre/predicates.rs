//! What the branches that lead to a block say about two values: after `if (a < b)`, `a == b` is false.

use base::Map;
use gimple::{BlockId, EdgeId};
use tree::{Kind, TreeId};

use super::keys::{self, Key};
use crate::body::Body;

/// Less, equal, greater and unordered, as [`tree::BinaryOp::outcomes`] gives them.
type Outcomes = u8;

const EQUAL: Outcomes = 0b0010;

#[derive(Default)]
pub(super) struct Predicates {
    /// For two values: how they can compare once control has taken an edge.
    known: Map<(Key, Key), Vec<(EdgeId, Outcomes)>>,
}

impl Predicates {
    /// `block` ends in a test of `comparison`.
    pub fn note(&mut self, body: &Body, comparison: TreeId, block: BlockId) {
        let Kind::Binary(op, a, b) = body.trees.kind(comparison) else { return };
        for (op, a, b) in [(op, a, b), (op.mirrored(), b, a)] {
            let Some(wanted) = op.outcomes() else { return };
            let facts = self.known.entry((keys::of_value(body.trees, a), keys::of_value(body.trees, b))).or_default();
            for (holds, outcomes) in [(true, wanted), (false, !wanted)] {
                facts.push((body.edge_if(block, holds), outcomes & possible(body, a)));
            }
        }
    }

    pub fn are_equal_on(&self, body: &Body, a: &Key, b: &Key, edge: EdgeId) -> bool {
        let src = body.function.cfg[edge].src();
        let mut facts = self.known.get(&(a.clone(), b.clone())).into_iter().flatten();
        facts.any(|&(from, outcomes)| outcomes == EQUAL && lies_behind(body, from, src))
    }

    pub fn outcome(&self, body: &Body, comparison: TreeId, block: BlockId) -> Option<bool> {
        let Kind::Binary(op, a, b) = body.trees.kind(comparison) else { return None };
        let wanted = op.outcomes().filter(|_| !body.trees.types.is_vector(body.trees.ty(a)))?;
        let facts = self.known.get(&(keys::of_value(body.trees, a), keys::of_value(body.trees, b)))?;
        let mut holding = facts.iter().rev().filter(|&&(from, _)| lies_behind(body, from, block));
        holding.find_map(|&(_, outcomes)| {
            (outcomes & wanted == 0 || outcomes & !wanted == 0).then_some(outcomes & wanted != 0)
        })
    }
}

fn possible(body: &Body, operand: TreeId) -> Outcomes {
    if body.trees.types.int_format(body.trees.ty(operand)).is_some() { 0b0111 } else { 0b1111 }
}

/// Whether every path to `block` takes `edge`.
fn lies_behind(body: &Body, edge: EdgeId, block: BlockId) -> bool {
    let cfg = &body.function.cfg;
    let dominators = cfg.dominators();
    let dest = cfg[edge].dest();
    let comes_back = |&other: &EdgeId| other == edge || dominators.dominates(dest, cfg[other].src());
    dominators.dominates(dest, block) && cfg[dest].preds().iter().all(comes_back)
}
