//! What GCC simplifies in one statement at a time, even at `-O0`.
//!
//! These rules see a statement's own operands and nothing of what other statements do to variables. Assignments and
//! conditions are simplified as the gimplifier emits them; calls to library functions, in `lower`.

mod builtin;
mod constant;
mod conversion;
mod expectation;
pub(crate) mod rules;

use base::{Origin, Rule};
use ctypes::Type;
use gimple::operand::is_invariant;
use gimple::{Cond, Function};
use tree::{BinaryOp, Kind, TreeId, Trees, UnaryOp};

pub(crate) use builtin::fold_call;
pub use builtin::{Library, fold_call_in_ssa};
pub(crate) use builtin::{builtin_call, known_result};
pub use constant::{read as constant_read, text_at as constant_text};
pub(crate) use conversion::unsigned_count;
pub use conversion::{is_useless_conversion, strip_useless_conversions};
pub(crate) use expectation::expected_of_each_side;

/// The right side of an assignment, simplified.
pub fn right_side(trees: &mut Trees, function: &Function, rhs: TreeId) -> TreeId {
    let ty = trees.ty(rhs);
    let origin = trees.origin_of(rhs);
    let (rhs, folded) = match trees.kind(rhs) {
        Kind::Unary(op, operand) if trees.is_literal(operand) => (rhs, trees.at(origin).try_unary(op, ty, operand)),
        Kind::Binary(BinaryOp::TruncDiv | BinaryOp::ExactDiv, dividend, divisor)
            if let Some(shift) = division_as_shift(trees, rhs, dividend, divisor) =>
        {
            return shift;
        }
        Kind::Binary(op, lhs, second) => {
            let (op, first, second) = in_order(trees, function, op, lhs, second);
            let mut ordered = trees.with_kind(rhs, Kind::Binary(op, first, second));
            if first != lhs && origin.rule == Rule::AS_WRITTEN {
                ordered = trees.with_origin(ordered, origin.by(rules::OPERAND_ORDER));
            }
            (ordered, operation(trees, function, op, ty, first, second, origin))
        }
        _ => (rhs, constant::read(trees, rhs)),
    };
    folded.unwrap_or(rhs)
}

/// `x / 8` is `x >> 3` if `x` cannot be negative.
pub fn division_as_shift(trees: &mut Trees, rhs: TreeId, dividend: TreeId, divisor: TreeId) -> Option<TreeId> {
    let ty = trees.ty(rhs);
    let origin = trees.origin_of(rhs).by(rules::DIVISION_AS_SHIFT);
    let applies =
        trees.dialect.divides_by_shifting && !trees.is_literal(dividend) && trees.stays_non_negative(dividend);
    let count = trees.int(divisor)?.exact_log2().filter(|&count| applies && count > 0)?;
    let mut build = trees.at(origin);
    let count = build.int_constant(Type::INT, count.into());
    Some(build.plain_binary(BinaryOp::ShiftRight, ty, dividend, count))
}

/// The condition of a jump, simplified. One that is settled becomes `1 != 0` or `0 != 0`.
pub fn condition(trees: &mut Trees, function: &Function, cond: Cond, origin: Origin) -> Cond {
    let (op, lhs, rhs) = in_order(trees, function, cond.op, cond.lhs, cond.rhs);
    let folded = operation(trees, function, op, Type::BOOL, lhs, rhs, origin);
    match folded.map(|folded| (folded, trees.kind(folded))) {
        Some((_, Kind::Binary(op, lhs, rhs))) if op.is_comparison() => Cond { op, lhs, rhs, ..cond },
        Some((truth, _)) if function.is_value(trees, truth) => {
            Cond { op: BinaryOp::Ne, lhs: truth, rhs: trees.at(origin).int_constant(Type::BOOL, 0), ..cond }
        }
        _ => Cond { op, lhs, rhs, ..cond },
    }
}

/// Where the order of the operands is free, variables come first, then SSA names by age, and constants last.
pub fn in_order(
    trees: &Trees,
    function: &Function,
    op: BinaryOp,
    lhs: TreeId,
    rhs: TreeId,
) -> (BinaryOp, TreeId, TreeId) {
    let free = op.is_commutative() || op.is_comparison();
    let belongs_after = match (trees.as_ssa(lhs), trees.as_ssa(rhs)) {
        (Some(first), Some(second)) => function[first].version > function[second].version,
        _ => trees.belongs_after(lhs, rhs),
    };
    if free && belongs_after { (op.mirrored(), rhs, lhs) } else { (op, lhs, rhs) }
}

/// What the fold rules make of an operation on two values, if one statement can still hold it.
///
/// The front end has tried them on the whole expression. They can find more now only where an operand has turned
/// into a constant, or into the same thing as the other.
pub fn operation(
    trees: &mut Trees,
    function: &Function,
    op: BinaryOp,
    ty: Type,
    lhs: TreeId,
    rhs: TreeId,
    origin: Origin,
) -> Option<TreeId> {
    if !is_invariant(trees, lhs) && !is_invariant(trees, rhs) && !trees.same(lhs, rhs) {
        return None;
    }
    let folded = trees.at(origin).try_binary(op, ty, lhs, rhs)?;
    let folded = strip_useless_conversions(trees, folded);
    let fits = match trees.kind(folded) {
        Kind::Unary(op, operand) => op != UnaryOp::TruthNot && function.is_value(trees, operand),
        Kind::Binary(op, lhs, rhs) => {
            !op.is_logical() && function.is_value(trees, lhs) && function.is_value(trees, rhs)
        }
        _ => function.is_value(trees, folded),
    };
    fits.then_some(folded)
}
