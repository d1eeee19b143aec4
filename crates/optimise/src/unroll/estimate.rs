//! How large a loop would be once it is unrolled and its constants are folded.

use gimple::operand::is_invariant;
use gimple::{StmtId, StmtKind};
use tree::{Kind, TreeId};

use crate::alias::is_read_only;
use crate::body::Body;
use crate::loops::LoopId;
use crate::place::{Place, enclosing};
use crate::size;
use crate::trips::{Evolutions, KnownExit};

/// In instructions.
pub(super) struct Sizes {
    pub rolled: i32,
    pub unrolled: i32,
}

pub(super) fn sizes(body: &mut Body, evolutions: &mut Evolutions, id: LoopId, known: KnownExit) -> Sizes {
    let nest = evolutions.nest.clone();
    let tested = body.function.cfg[known.exit].src();
    let mut rolled = 0;
    let mut with_effects = 0;
    let mut others = 0;
    for &block in nest.blocks(id) {
        // The last round ends at the exit.
        let is_behind_exit = block != tested && nest.dominators.dominates(tested, block);
        let copies = known.trips as i32 + i32::from(!is_behind_exit);
        for stmt in body.stmts(block) {
            let size = size::of_stmt(body.trees, body.function, stmt);
            rolled += size;
            if body.has_side_effects(stmt) {
                with_effects += size * copies;
            } else if body.function.last_in(tested) != Some(stmt) && !will_fold(body, evolutions, stmt, id) {
                others += size * copies;
            }
        }
    }
    // GCC hopes that later passes will remove a third of what has no side effect.
    Sizes { rolled, unrolled: with_effects + others * 2 / 3 }
}

fn will_fold(body: &mut Body, evolutions: &mut Evolutions, stmt: StmtId, id: LoopId) -> bool {
    if evolutions.nest.of(body.block_of(stmt)) != id {
        return false;
    }
    let kind = body.function[stmt].clone();
    let mut is_constant = |value| is_constant_in_copies(body, evolutions, value, id);
    match kind {
        StmtKind::Assign { lhs, .. } if is_constant(lhs) => true,
        StmtKind::Assign { lhs, rhs } => {
            let is_register = body.trees.as_ssa(lhs).is_some();
            let operands = gimple::operand::right_operands(body.trees, rhs);
            is_register && operands.into_iter().flatten().all(|it| is_constant_in_copies(body, evolutions, it, id))
        }
        StmtKind::Cond(cond) => is_constant(cond.lhs) && is_constant(cond.rhs),
        StmtKind::Switch(switch) => is_constant(switch.index),
        _ => false,
    }
}

fn is_constant_in_copies(body: &mut Body, evolutions: &mut Evolutions, value: TreeId, id: LoopId) -> bool {
    if is_invariant(body.trees, value) {
        return true;
    }
    if body.trees.as_ssa(value).is_some() {
        let chain = evolutions.chain(body, value, id);
        return chain.is_some_and(|chain| chain.is_constant(body.trees)) || is_recurrence(body, evolutions, value, id);
    }
    // An element of a constant table, by a constant subscript.
    let parts: Vec<_> = std::iter::successors(Some(value), |&part| enclosing(body.trees, part)).collect();
    parts.len() > 1
        && is_read_only(body, &Place::of(body.trees, value))
        && parts.into_iter().all(|part| match body.trees.kind(part) {
            Kind::ArrayRef { index, .. } => is_constant_in_copies(body, evolutions, index, id),
            kind => !matches!(kind, Kind::Mem { .. }),
        })
}

/// Whether it is either name in `x_1 = PHI <1, x_2>; x_2 = x_1 * 3;`, with any operation on integers.
fn is_recurrence(body: &Body, evolutions: &Evolutions, value: TreeId, id: LoopId) -> bool {
    let nest = &evolutions.nest;
    let source = |value| match body.trees.kind(body.defined_as(value)?) {
        Kind::Binary(_, earlier, constant) => body.trees.int(constant).map(|_| earlier),
        _ => None,
    };
    let result = source(value).unwrap_or(value);
    let is_header_phi = |&it: &StmtId| body.function[it].is_phi() && body.block_of(it) == nest.header(id);
    let Some(phi) = body.definition(result).filter(is_header_phi) else { return false };
    nest.entry(id).zip(nest.back(id)).is_some_and(|(entry, back)| {
        let next = body.function.phi_argument(phi, back);
        body.trees.int(body.function.phi_argument(phi, entry)).is_some()
            && source(next).is_some_and(|earlier| body.trees.same(earlier, result))
            && [result, next].iter().any(|&it| body.trees.same(it, value))
    })
}
