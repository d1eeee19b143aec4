//! The choices that are minima, maxima and absolute values.

use gimple::Cond;
use tree::BinaryOp::{self, Eq, Ge, Gt, Le, Lt, Max, Min, Minus, Ne};
use tree::{Kind, TreeId, UnaryOp};

use super::{Choice, Instance, Value};
use crate::body::Body;

pub(super) fn of(body: &mut Body, choice: Choice, instance: Instance) -> Option<TreeId> {
    let ty = body.trees.ty(choice.then.operand);
    if body.trees.types.is_float(ty) {
        return floating(body, choice);
    }
    body.trees.types.int_format(ty)?;
    let is_understood = |value: Value| {
        let kind = body.trees.kind(value.computed);
        value.computed == value.operand || matches!(kind, Kind::Unary(UnaryOp::Negate, _) | Kind::Binary(Min | Max, ..))
    };
    if !is_understood(choice.then) || !is_understood(choice.otherwise) {
        return distance(body, choice);
    }
    let test = body.comparison(choice.branch, choice.cond);
    let origin = body.function.origin_of(choice.branch);
    let folded = body.trees.at(origin).try_cond(ty, test, choice.then.computed, choice.otherwise.computed);
    (folded.and_then(|folded| as_extreme(body, folded)))
        .or_else(|| at_end_of_type(body, choice))
        .or_else(|| (instance == Instance::Late).then(|| negated_magnitude(body, choice))?)
}

/// A NaN tells this from a minimum or a maximum, but the processor has an instruction for just this choice.
fn floating(body: &mut Body, choice: Choice) -> Option<TreeId> {
    let Choice { cond, then, otherwise, .. } = choice;
    let are = |a, b| body.trees.same(a, cond.lhs) && body.trees.same(b, cond.rhs);
    let is_extreme = are(then.operand, otherwise.operand) || are(otherwise.operand, then.operand);
    if !is_extreme || !matches!(cond.op, Lt | Le | Gt | Ge) {
        return None;
    }
    let test = body.comparison(choice.branch, cond);
    let ty = body.trees.ty(then.operand);
    Some(
        body.trees
            .at(body.function.origin_of(choice.branch))
            .node(Kind::Cond(test, then.operand, otherwise.operand), ty),
    )
}

/// With `d = a - b`, `d < 0 ? b - a : d` is `ABS_EXPR <d>`.
fn distance(body: &mut Body, choice: Choice) -> Option<TreeId> {
    let Cond { op, lhs, rhs, .. } = choice.cond;
    let (negative, positive) = match op {
        Lt | Le => (choice.then, choice.otherwise),
        Gt | Ge => (choice.otherwise, choice.then),
        _ => return None,
    };
    let trees = &*body.trees;
    let (a, b) = trees.operands_of(Minus, body.defined_as(lhs)?)?;
    let (c, d) = trees.operands_of(Minus, negative.computed)?;
    let ty = trees.ty(lhs);
    let fits = trees.is_int(rhs, 0) && trees.same(positive.operand, lhs) && trees.same(a, d) && trees.same(b, c);
    let origin = body.function.origin_of(choice.branch);
    (fits && trees.overflow_is_undefined(ty)).then(|| body.trees.at(origin).plain_unary(UnaryOp::Abs, ty, lhs))
}

/// For an unsigned `u`, `u == 0 ? 1 : u` is `MAX_EXPR <u, 1>`.
fn at_end_of_type(body: &mut Body, choice: Choice) -> Option<TreeId> {
    let Cond { op, lhs, rhs, .. } = choice.cond;
    let (next, other) = match op {
        Eq => (choice.then.operand, choice.otherwise.operand),
        Ne => (choice.otherwise.operand, choice.then.operand),
        _ => return None,
    };
    let ty = body.trees.ty(lhs);
    let end = body.trees.int(rhs).filter(|_| body.trees.same(other, lhs) && body.trees.types.is_integer(ty))?;
    let op: BinaryOp = match body.trees.int(next)? {
        next if end == end.format().min() && next == end.offset(1) => Max,
        next if end == end.format().max() && next == end.offset(-1) => Min,
        _ => return None,
    };
    Some(body.trees.at(body.function.origin_of(choice.branch)).plain_binary(op, ty, lhs, next))
}

/// `a > 0 ? -a : a` is `-ABSU_EXPR <a>`, which no `a` makes overflow.
fn negated_magnitude(body: &mut Body, choice: Choice) -> Option<TreeId> {
    let Cond { op, lhs, rhs, .. } = choice.cond;
    let (positive, negative) = match op {
        Gt | Ge => (choice.then, choice.otherwise),
        Lt | Le => (choice.otherwise, choice.then),
        _ => return None,
    };
    let trees = &*body.trees;
    let ty = trees.ty(lhs);
    let negated = trees.operand_of(UnaryOp::Negate, positive.computed)?;
    if !(trees.is_int(rhs, 0)
        && trees.types.is_signed(ty)
        && trees.same(negated, lhs)
        && trees.same(negative.operand, lhs))
    {
        return None;
    }
    let unsigned = crate::switches::unsigned_type(body, body.trees.format(ty));
    let mut build = body.trees.at(body.function.origin_of(choice.branch));
    let magnitude = build.plain_unary(UnaryOp::Absu, unsigned, lhs);
    let negated = build.plain_unary(UnaryOp::Negate, unsigned, magnitude);
    Some(build.plain_unary(UnaryOp::Convert, ty, negated))
}

/// `tree` without its idle wrappers, if it is made only of these operations.
fn as_extreme(body: &mut Body, tree: TreeId) -> Option<TreeId> {
    let tree = passes::simplify::strip_useless_conversions(body.trees, tree);
    let kind = match body.trees.kind(tree) {
        _ if body.function.is_value(body.trees, tree) => return Some(tree),
        Kind::Unary(op @ (UnaryOp::Abs | UnaryOp::Negate), operand) => Kind::Unary(op, as_extreme(body, operand)?),
        Kind::Binary(op @ (Min | Max), a, b) => Kind::Binary(op, as_extreme(body, a)?, as_extreme(body, b)?),
        _ => return None,
    };
    Some(body.trees.with_kind(tree, kind))
}
