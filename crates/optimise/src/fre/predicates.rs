//! What the branches that lead to a block say about two values: after `if (a < b)`, `a == b` is false.

use base::Map;
use gimple::BlockId;
use tree::{Kind, TreeId};

use super::keys::{self, Key};
use crate::body::Body;

/// Less, equal, greater and unordered, as [`tree::BinaryOp::outcomes`] gives them.
type Outcomes = u8;

#[derive(Default)]
pub(super) struct Predicates {
    /// For two values: how they can compare in the blocks that some block dominates.
    known: Map<(Key, Key), Vec<(BlockId, Outcomes)>>,
}

impl Predicates {
    /// `block` ends in a test of `comparison`.
    pub fn note(&mut self, body: &Body, comparison: TreeId, block: BlockId) {
        let Kind::Binary(op, a, b) = body.trees.kind(comparison) else { return };
        let cfg = &body.function.cfg;
        for (op, a, b) in [(op, a, b), (op.mirrored(), b, a)] {
            let Some(wanted) = op.outcomes() else { return };
            let facts = self.known.entry((keys::of_value(body.trees, a), keys::of_value(body.trees, b))).or_default();
            for (holds, outcomes) in [(true, wanted), (false, !wanted)] {
                let edge = body.edge_if(block, holds);
                let dest = cfg[edge].dest();
                let comes_back =
                    |&other: &gimple::EdgeId| other == edge || cfg.dominators().dominates(dest, cfg[other].src());
                if cfg[dest].preds().iter().all(comes_back) {
                    facts.push((dest, outcomes & possible(body, a)));
                }
            }
        }
    }

    pub fn outcome(&self, body: &Body, comparison: TreeId, block: BlockId) -> Option<bool> {
        let Kind::Binary(op, a, b) = body.trees.kind(comparison) else { return None };
        let wanted = op.outcomes().filter(|_| !body.trees.types.is_vector(body.trees.ty(a)))?;
        let facts = self.known.get(&(keys::of_value(body.trees, a), keys::of_value(body.trees, b)))?;
        let dominators = body.function.cfg.dominators();
        let mut holding = facts.iter().rev().filter(|&&(from, _)| dominators.dominates(from, block));
        holding.find_map(|&(_, outcomes)| {
            (outcomes & wanted == 0 || outcomes & !wanted == 0).then_some(outcomes & wanted != 0)
        })
    }
}

fn possible(body: &Body, operand: TreeId) -> Outcomes {
    if body.trees.types.int_format(body.trees.ty(operand)).is_some() { 0b0111 } else { 0b1111 }
}
