//! `sccp`: final value replacement. What a loop leaves in a variable is worked out from the number of its rounds, by
//! scalar evolution. If nothing else needs the loop, a later pass removes it.
//!
//! ```text
//! 3: # s_1 = PHI <0(2), s_5(3)>
//!    s_5 = s_1 + k_6;
//!    if (i_4 < n_3) goto 3;
//! 4: # s_7 = PHI <s_5(3)>           =>        4: s_7 = n_3 * k_6;
//! ```

use gimple::{Cursor, Fact, StmtId, StmtKind, Update, facts};
use passes::simplify::strip_useless_conversions;
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::body::Body;
use crate::loops::{LoopId, rules};
use crate::simplify::Lookup;
use crate::trips::Evolutions;

pub(crate) fn run(body: &mut Body) {
    let mut evolutions = Evolutions::new(body);
    let nest = evolutions.nest.clone();
    // All is worked out before the graph changes.
    let mut counted = Vec::new();
    for id in nest.inner_first() {
        let Some(exit) = nest.single_exit(id).filter(|&exit| evolutions.trips(body, exit, id).is_some()) else {
            continue;
        };
        let leaving = body.function.phi_arguments(exit);
        let mut last_of = |value| Some((body.trees.as_ssa(value)?, evolutions.final_value(body, value, id)?));
        let lasts: base::Map<_, _> = leaving.into_iter().filter_map(&mut last_of).collect();
        counted.push((id, exit, lasts));
    }
    if body.function.is_explained {
        nest.outer_first().for_each(|id| note_evolutions(body, &mut evolutions, id));
    }
    let mut has_replaced = false;
    for (id, exit, lasts) in counted {
        if body.function.cfg.single_pred(body.function.cfg[exit].dest()).is_none() {
            body.split_exit(&nest, id, exit);
        }
        for phi in body.phis(body.function.cfg[exit].dest()) {
            let last = body.trees.as_ssa(body.function.phi_argument(phi, exit)).and_then(|name| lasts.get(&name));
            if let Some(last) = last.and_then(|&last| cheap_formula(body, last)) {
                replace(body, phi, last);
                has_replaced = true;
            }
        }
    }
    if has_replaced {
        body.clean_up_and_fold();
    }
}

fn note_evolutions(body: &mut Body, evolutions: &mut Evolutions, id: LoopId) {
    let nest = evolutions.nest.clone();
    for &block in nest.blocks(id).iter().filter(|&&block| nest.of(block) == id) {
        for stmt in body.phis(block).into_iter().chain(body.stmts(block)) {
            let Some((name, lhs)) = body.result(stmt).zip(body.function[stmt].lhs()) else { continue };
            if let Some(affine) = evolutions.affine(body, lhs, id).filter(|it| !body.trees.is_int(it.step, 0)) {
                let step = body.trees.int(affine.step).map_or(affine.step.into(), |step| Fact::from(step.as_signed()));
                body.function.note_known(name, rules::EVOLVES, facts![name = name, first = affine.base, step = step]);
            }
        }
    }
}

/// The formula in GIMPLE's operators, unless it needs a division, which may be slower than a short loop.
fn cheap_formula(body: &mut Body, formula: TreeId) -> Option<TreeId> {
    use BinaryOp::{ExactDiv, TruncDiv, TruncMod};
    let formula = strip_useless_conversions(body.trees, formula);
    let is_truth = |tree| body.trees.types.is_bool(body.trees.ty(tree));
    let kind = match body.trees.kind(formula) {
        _ if body.function.is_value(body.trees, formula) => return Some(formula),
        Kind::Binary(TruncDiv | ExactDiv | TruncMod, _, by) if body.trees.int(by)?.exact_log2().is_none() => {
            return None;
        }
        Kind::Binary(op, ..) if op.is_logical() || op.is_comparison() && !is_truth(formula) => return None,
        Kind::Binary(op, a, b) => Kind::Binary(op, cheap_formula(body, a)?, cheap_formula(body, b)?),
        Kind::Unary(op @ (UnaryOp::Convert | UnaryOp::Negate | UnaryOp::BitNot | UnaryOp::Abs), operand) => {
            Kind::Unary(op, cheap_formula(body, operand)?)
        }
        Kind::Cond(test, then, otherwise) if is_truth(test) => {
            Kind::Cond(cheap_formula(body, test)?, cheap_formula(body, then)?, cheap_formula(body, otherwise)?)
        }
        _ => return None,
    };
    Some(body.trees.with_kind(formula, kind))
}

fn replace(body: &mut Body, phi: StmtId, formula: TreeId) {
    let why = rules::FINAL_VALUE;
    let block = body.block_of(phi);
    let lhs = body.function[phi].lhs().expect("a PHI has a result");
    if let Some(name) = body.result(phi).filter(|_| body.trees.is_literal(formula)) {
        for reader in body.function.replace_uses(body.trees, name, formula, why) {
            if Cursor::at(body.function, reader).is_some() {
                body.fold(reader, Lookup::NO_DEFINITIONS);
            }
        }
    }
    body.because(phi, why, facts![name = lhs, value = formula]);
    let stmt = body.new_stmt(phi, StmtKind::Assign { lhs, rhs: formula }, why);
    body.function.remove(phi, why);
    body.function.lineage.note_successor(stmt, phi);
    Cursor::after_labels(body.function, block).insert_before(body.function, &[stmt], Update::Same);
    let rhs = body.spread_before(stmt, formula, why);
    body.set_right_side(stmt, rhs, why);
    let earlier: Vec<_> = body.function.block_stmts(block).take_while(|&it| it != stmt).collect();
    for new in earlier.into_iter().chain([stmt]) {
        body.fold(new, Lookup::ALL_DEFINITIONS);
    }
}
