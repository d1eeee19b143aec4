//! Lets a comparison or a switch test what its operand was computed from.

use gimple::operand::is_invariant;
use gimple::{EdgeKind, StmtId, StmtKind, facts};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::body::Body;
use crate::rules;

/// Says whether the statement has changed.
pub(super) fn combine(body: &mut Body, stmt: StmtId) -> bool {
    match body.function[stmt] {
        StmtKind::Cond(cond) => {
            let attempt = body.trees.attempt();
            let comparison = body.comparison(stmt, cond);
            let Some(simpler) = combined(body, comparison).filter(|&simpler| body.test_instead(stmt, simpler)) else {
                body.trees.give_up(attempt);
                return test_for_truth(body, stmt);
            };
            body.note_simplified(stmt, comparison, simpler);
            true
        }
        StmtKind::Assign { rhs, .. } => {
            let Some(simpler) = combined(body, rhs).filter(|&simpler| !body.trees.same(simpler, rhs)) else {
                return false;
            };
            let why = body.note_simplified(stmt, rhs, simpler);
            let simpler = body.spread_before(stmt, simpler, why);
            body.set_right_side(stmt, simpler, why);
            true
        }
        StmtKind::Switch(_) => switch_on_narrow_value(body, stmt).is_some(),
        _ => false,
    }
}

/// A definition that has other uses stays anyway, so then only a constant is a gain.
fn combined(body: &mut Body, comparison: TreeId) -> Option<TreeId> {
    let Kind::Binary(op, lhs, rhs) = body.trees.kind(comparison) else { return None };
    if !op.is_comparison() || !body.trees.types.is_bool(body.trees.ty(comparison)) {
        return None;
    }
    let tests_truth = body.trees.is_literal(rhs) && body.defined_as(lhs).is_some_and(|it| is_truth(body, it));
    let frees_left = body.has_one_use(lhs) || tests_truth;
    let is_computed = |operand| body.defined_as(operand).is_some_and(|it| !body.function.is_memory(body.trees, it));
    let frees_right = body.has_one_use(rhs) && is_computed(rhs);
    let frees_left = frees_left && is_computed(lhs);
    let attempts: [(&[TreeId], bool); 3] =
        [(&[lhs], frees_left), (&[rhs], frees_right), (&[lhs, rhs], frees_left || frees_right)];
    // Unless both have a definition, the last attempt would be one of the others over again.
    let count = if is_computed(lhs) && is_computed(rhs) { 3 } else { 2 };
    attempts.into_iter().take(count).find_map(|(chosen, is_gain)| {
        let simpler = body.folded_as_written(comparison, chosen)?;
        let is_test = body.trees.types.is_bool(body.trees.ty(simpler))
            && match body.trees.kind(simpler) {
                Kind::Binary(op, ..) => op.is_comparison(),
                Kind::Unary(op, _) => op == UnaryOp::BitNot,
                _ => true,
            };
        (is_invariant(body.trees, simpler) || is_gain && is_test).then_some(simpler)
    })
}

fn is_truth(body: &Body, rhs: TreeId) -> bool {
    match body.trees.kind(rhs) {
        Kind::Unary(UnaryOp::Convert, operand) => body.trees.types.is_bool(body.trees.ty(operand)),
        _ => body.trees.is_truth_value(rhs),
    }
}

/// `if (b == 0)` becomes `if (b != 0)`, with its edges exchanged.
fn test_for_truth(body: &mut Body, stmt: StmtId) -> bool {
    let Some(cond) = body.condition(stmt) else { return false };
    let is_negated = match cond.op {
        BinaryOp::Eq => body.trees.is_int(cond.rhs, 0),
        BinaryOp::Ne => body.trees.is_int(cond.rhs, 1),
        _ => false,
    };
    let ty = body.trees.ty(cond.lhs);
    if !is_negated || !body.trees.types.is_integer(ty) || body.trees.format(ty).bits != 1 {
        return false;
    }
    let zero = body.trees.at(body.function.origin_of(stmt)).int_constant(ty, 0);
    body.set_condition(stmt, BinaryOp::Ne, cond.lhs, zero, rules::TESTED_FOR_TRUTH);
    let block = body.block_of(stmt);
    let when_true = body.edge_if(block, true);
    let when_false = body.edge_if(block, false);
    body.function.cfg[when_true].kind = EdgeKind::False;
    body.function.cfg[when_false].kind = EdgeKind::True;
    true
}

/// `switch ((int) c)` becomes `switch (c)`, if every case is a value that `c` can have.
fn switch_on_narrow_value(body: &mut Body, stmt: StmtId) -> Option<()> {
    let StmtKind::Switch(mut switch) = body.function[stmt].clone() else { return None };
    let narrow = body.trees.operand_of(UnaryOp::Convert, body.defined_as(switch.index)?)?;
    let ty = Some(body.trees.ty(narrow)).filter(|&ty| body.trees.types.is_integer(ty))?;
    let format = body.trees.format(ty);
    if format.bits > body.trees.format(body.trees.ty(switch.index)).bits {
        return None;
    }
    for bound in switch.cases.iter_mut().flat_map(|case| std::iter::once(&mut case.low).chain(&mut case.high)) {
        let value = body.trees.int(*bound).filter(|value| value.fits(format))?;
        *bound = body.trees.at(body.trees.origin_of(*bound)).constant(ty, value);
    }
    let why = body.because(stmt, rules::SWITCH_NARROWED, facts![wide = switch.index, narrow = narrow, ty = ty]);
    switch.index = narrow;
    body.function.rewrite(body.trees, stmt, why, |_, kind| *kind = StmtKind::Switch(switch));
    Some(())
}
