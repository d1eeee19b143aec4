//! `backprop`: finds the values whose sign no use cares about, and drops the operations that only change that sign. It
//! is an optimistic data-flow analysis that runs backwards, from uses to definitions.
//!
//! ```text
//! y_2 = -x_1;
//! w_4 = y_2 * z_3;          =>    w_4 = x_1 * z_3;
//! _5 = ABS_EXPR <w_4>;            _5 = ABS_EXPR <w_4>;
//! ```

use base::Set;
use gimple::{StmtId, StmtKind, facts};
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

use crate::body::Body;
use crate::call_rules::SIGN_IGNORED;

/// The functions for which `f (-x)` is `f (x)`.
const EVEN: &[&str] = &["cos", "cosh", "hypot"];
/// Those for which it is `-f (x)`.
const ODD: &[&str] = &["sin", "sinh", "tan", "tanh", "asin", "asinh", "atan", "atanh", "cbrt", "erf", "round", "trunc"];

pub(crate) fn run(body: &mut Body) {
    let changes_sign = |name| body.function.definition(name).is_some_and(|stmt| without_sign(body, stmt).is_some());
    if !body.function.ssa_names().any(changes_sign) {
        return;
    }
    let signless = signless_names(body);
    let mut dropped = Vec::new();
    for &name in &signless {
        if let Some(stmt) = body.function.definition(name).filter(|&stmt| passes_sign_on(body, stmt)) {
            dropped.extend(strip_operands(body, stmt));
        }
    }
    if dropped.is_empty() {
        return;
    }
    for name in signless {
        body.function.ranges.remove(&name);
    }
    body.remove_unused_definitions(dropped, SIGN_IGNORED);
}

/// By version. Every name is taken to be one until a use shows otherwise, which finds those that a loop carries too.
fn signless_names(body: &Body) -> Vec<SsaId> {
    let mut signed = Set::default();
    let is_shown = |&name: &SsaId| {
        let heeds_sign = |stmt| !ignores_sign(body, stmt, name) && !passes_sign_on(body, stmt);
        body.function[name].abnormal || body.function.uses(name).any(|used| heeds_sign(used.stmt))
    };
    let mut pending: Vec<_> = body.function.ssa_names().filter(is_shown).collect();
    while let Some(name) = pending.pop() {
        if let Some(stmt) = body.function.definition(name).filter(|_| signed.insert(name)) {
            let is_passed_on = |&operand: &SsaId| !ignores_sign(body, stmt, operand);
            pending.extend(body.function.names_read_by(stmt).filter(is_passed_on));
        }
    }
    let is_signless = |name: &SsaId| !signed.contains(name) && body.function.use_count(*name) > 0;
    body.function.ssa_names().filter(is_signless).collect()
}

/// Whether the statement gives the same for `-name` as for `name`.
pub(crate) fn ignores_sign(body: &Body, stmt: StmtId, name: SsaId) -> bool {
    let is_it = |operand| body.trees.as_ssa(operand) == Some(name);
    let is_even = |exponent| {
        body.trees.real(exponent).is_some_and(|it| it.fits(ctypes::RealFormat::Double) && it.to_f64() % 2.0 == 0.0)
    };
    match &body.function[stmt] {
        StmtKind::Assign { rhs, .. } => match body.trees.kind(*rhs) {
            Kind::Unary(UnaryOp::Abs, _) => true,
            Kind::Binary(BinaryOp::Mult, first, second) => is_it(first) && is_it(second),
            _ => false,
        },
        StmtKind::Call(call) => match call.args[..] {
            [_, sign] if body.calls_maths(stmt, "copysign") => !is_it(sign),
            [_, exponent] if body.calls_maths(stmt, "pow") => is_even(exponent),
            _ => EVEN.iter().any(|family| body.calls_maths(stmt, family)),
        },
        _ => false,
    }
}

/// Whether the signs of the operands can change nothing but the sign of the result.
fn passes_sign_on(body: &Body, stmt: StmtId) -> bool {
    let is_number = |name: SsaId| {
        let ty = body.function[name].ty;
        body.trees.types.is_float(ty) || body.trees.types.is_integer(ty)
    };
    body.result(stmt).is_some_and(is_number)
        && match &body.function[stmt] {
            StmtKind::Phi { .. } => true,
            StmtKind::Assign { rhs, .. } => matches!(
                body.trees.kind(*rhs),
                Kind::Binary(BinaryOp::Mult | BinaryOp::RealDiv, ..) | Kind::Unary(UnaryOp::Negate, _)
            ),
            _ => ODD.iter().any(|family| body.calls_maths(stmt, family)),
        }
}

/// The operand of a statement that changes only its sign.
fn without_sign(body: &Body, stmt: StmtId) -> Option<TreeId> {
    let operand = match &body.function[stmt] {
        StmtKind::Assign { rhs, .. } => {
            body.trees.operand_of(UnaryOp::Negate, *rhs).or(body.trees.operand_of(UnaryOp::Abs, *rhs))?
        }
        StmtKind::Call(call) if body.calls_maths(stmt, "copysign") => *call.args.first()?,
        _ => return None,
    };
    body.trees.as_ssa(operand).is_none_or(|name| !body.function[name].abnormal).then_some(operand)
}

/// Lets a statement read its operands as they were before their signs were changed. Returns the names that it read.
fn strip_operands(body: &mut Body, stmt: StmtId) -> Vec<SsaId> {
    let original = |name| {
        let first = without_sign(body, body.function.definition(name)?);
        let before = |&value: &TreeId| without_sign(body, body.definition(value)?);
        Some((name, std::iter::successors(first, before).last()?))
    };
    let stripped: base::Map<_, _> = body.function.names_read_by(stmt).filter_map(original).collect();
    if stripped.is_empty() {
        return Vec::new();
    }
    let read = body.function.names_read_by(stmt).filter(|name| stripped.contains_key(name)).collect();
    if body.function[stmt].is_phi() {
        for edge in body.function.cfg[body.block_of(stmt)].preds().to_vec() {
            let argument = body.trees.as_ssa(body.function.phi_argument(stmt, edge));
            if let Some(&value) = argument.and_then(|name| stripped.get(&name)) {
                body.function.set_phi_argument(body.trees, stmt, edge, value);
            }
        }
    } else {
        body.function.replace_reads(body.trees, stmt, |name| stripped.get(&name).copied());
    }
    if let Some(name) = body.result(stmt) {
        body.because(stmt, SIGN_IGNORED, facts![name = name]);
    }
    body.function.note_rewritten(stmt, SIGN_IGNORED);
    read
}
