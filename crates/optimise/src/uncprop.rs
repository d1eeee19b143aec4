//! `uncprop`: undoes constant propagation into PHIs. Leaving SSA form turns a constant argument into a load of that
//! constant, whereas a name can often share a register with the result.
//!
//! ```text
//! 2: if (n_1 == 0) goto 4; else goto 3;
//! 4: # r_2 = PHI <0(2), _3(3)>              =>      4: # r_2 = PHI <n_1(2), _3(3)>
//! ```

use base::Map;
use gimple::operand::is_invariant;
use gimple::{BlockId, EdgeId, StmtId, StmtKind, facts};
use passes::simplify::is_useless_conversion;
use tree::{BinaryOp, TreeId};

use crate::body::Body;
use crate::rules;

/// A name has this constant value.
#[derive(Clone, Copy)]
struct Equality {
    name: TreeId,
    value: TreeId,
    /// The one that was found before it on the way here.
    earlier: Option<usize>,
}

/// How many of the tests before a PHI are looked through.
const DEEPEST_SEARCH: usize = 256;

pub(crate) fn run(body: &mut Body) {
    let mut equalities = Vec::new();
    // For each block and each edge, the newest of the equalities that hold there.
    let mut in_block: Map<BlockId, Option<usize>> = Map::default();
    let mut on_edge: Map<EdgeId, Option<usize>> = Map::default();
    let dominators = body.function.cfg.dominators();
    for block in body.reverse_postorder() {
        let cfg = &body.function.cfg;
        let mut entries = cfg[block].preds().iter().filter(|&&edge| !dominators.dominates(block, cfg[edge].src()));
        let known = match (entries.next(), entries.next()) {
            (Some(only), None) => on_edge.get(only),
            _ => dominators.upwards(block).nth(1).and_then(|dominator| in_block.get(&dominator)),
        };
        let known = known.copied().flatten();
        in_block.insert(block, known);
        let shown = shown_by_branch(body, block);
        for edge in body.function.cfg[block].succs().to_vec() {
            let mut newest = known;
            if let Some(&(name, value)) = shown.get(&edge) {
                equalities.push(Equality { name, value, earlier: known });
                newest = Some(equalities.len() - 1);
            }
            on_edge.insert(edge, newest);
            for phi in body.phis(body.function.cfg[edge].dest()) {
                let holding = std::iter::successors(newest, |&at| equalities[at].earlier).map(|at| equalities[at]);
                put_name_back(body, phi, edge, holding.take(DEEPEST_SEARCH));
            }
        }
    }
}

fn put_name_back(body: &mut Body, phi: StmtId, edge: EdgeId, mut holding: impl Iterator<Item = Equality>) {
    let argument = body.function.phi_argument(phi, edge);
    let Some(result) = body.result(phi).filter(|_| is_invariant(body.trees, argument)) else { return };
    let fits = |found: &Equality| {
        let ty = body.trees.ty(found.name);
        body.trees.same(found.value, argument) && is_useless_conversion(body.trees, body.function[result].ty, ty)
    };
    if let Some(found) = holding.find(fits).filter(|_| body.function.cfg[edge].is_ordinary()) {
        let why = body.because(phi, rules::CONSTANT_UNPROPAGATED, facts![name = found.name, value = argument]);
        body.function.set_phi_argument(body.trees, phi, edge, found.name);
        body.function.note_rewritten(phi, why);
    }
}

/// For the edges out of a block that show the value of a name, that name and value.
fn shown_by_branch(body: &mut Body, block: BlockId) -> Map<EdgeId, (TreeId, TreeId)> {
    let mut shown = Map::default();
    let Some(last) = body.function.last_in(block) else { return shown };
    let is_free = |body: &Body, name| body.trees.as_ssa(name).is_some_and(|name| !body.function[name].abnormal);
    match body.function[last].clone() {
        StmtKind::Cond(cond)
            if cond.op.is_equality() && is_free(body, cond.lhs) && is_invariant(body.trees, cond.rhs) =>
        {
            // `-0.0 == 0.0` holds, and the two are not the same.
            if body.trees.real(cond.rhs).is_none_or(|value| value.to_f64() != 0.0) {
                shown.insert(body.edge_if(block, cond.op == BinaryOp::Eq), (cond.lhs, cond.rhs));
            }
            let ty = body.trees.ty(cond.lhs);
            let range = body.trees.as_ssa(cond.lhs).and_then(|name| body.function.ranges.get(&name));
            let is_flag = body.trees.types.is_bool(ty) || range.is_some_and(|range| range.lies_within(0, 1));
            let truth = body.trees.int(cond.rhs).filter(|truth| is_flag && truth.bits() <= 1);
            if let Some(truth) = truth {
                let other = body.trees.at(body.trees.origin_of(cond.rhs)).int_constant(ty, truth.is_zero().into());
                shown.insert(body.edge_if(block, cond.op != BinaryOp::Eq), (cond.lhs, other));
            }
        }
        StmtKind::Switch(switch) if is_free(body, switch.index) => {
            let mut ways: Map<Option<BlockId>, usize> = Map::default();
            for label in switch.cases.iter().map(|case| case.label).chain([switch.default]) {
                *ways.entry(body.function.block_at(label)).or_default() += 1;
            }
            for case in switch.cases.iter().filter(|case| case.high.is_none()) {
                let dest = body.function.block_at(case.label).filter(|&dest| ways[&Some(dest)] == 1);
                let edge = dest.and_then(|dest| body.function.cfg.edge_between(block, dest));
                if let Some((edge, value)) = edge.zip(body.trees.int(case.low)) {
                    let ty = body.trees.ty(switch.index);
                    shown.insert(
                        edge,
                        (switch.index, body.trees.at(body.trees.origin_of(case.low)).constant(ty, value)),
                    );
                }
            }
        }
        _ => {}
    }
    shown
}
