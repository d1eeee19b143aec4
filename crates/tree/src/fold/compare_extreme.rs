//! Comparisons of a `MIN_EXPR` or a `MAX_EXPR`.

use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::{self, *};
use crate::{Builder, TreeId};

pub(super) const RULES: Table<Binary> = table![extreme_compared_with_operand, extreme_compared_with_constant];

/// What holds for a minimum holds for a maximum with each comparison mirrored.
fn as_for_minimum(extreme: BinaryOp, comparison: BinaryOp) -> BinaryOp {
    if extreme == Min { comparison } else { comparison.mirrored() }
}

/// `MIN (a, b) == a` is `a <= b`, and `MIN (a, b) > a` is `0`.
fn extreme_compared_with_operand(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.both_ways().into_iter().find_map(|e| {
        let extreme = f.as_binary(e.lhs).filter(|extreme| matches!(extreme.op, Min | Max))?;
        let other = f.beside(extreme.op, e.lhs, e.rhs)?;
        let op = match as_for_minimum(extreme.op, e.op) {
            Eq | Ge => Le,
            Ne | Lt => Gt,
            op => return Some(f.always(e, (op == Le).into())),
        };
        Some(f.binary(as_for_minimum(extreme.op, op), e.ty, e.rhs, other))
    })
}

/// `MIN (x, 9) > 3` is `x > 3`, and `MIN (x, 9) > 20` is `0`.
fn extreme_compared_with_constant(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let extreme = f.as_binary(e.lhs).filter(|extreme| matches!(extreme.op, Min | Max))?;
    let order = f.int(e.rhs)?.compare(f.int(extreme.rhs)?);
    require(order.is_ne())?;
    if order.is_lt() == (extreme.op == Min) {
        return Some(f.binary(e.op, e.ty, extreme.lhs, e.rhs));
    }
    let answer = matches!(as_for_minimum(extreme.op, e.op), Lt | Le | Ne);
    Some(f.always(e, answer.into()))
}
