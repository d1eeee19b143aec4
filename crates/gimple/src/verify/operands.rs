//! Three-address form: one operation to a statement, and only values as its operands.

use ctypes::Type;
use tree::{BinaryOp, Kind, TreeId, Trees};

use super::{Verdict, require};
use crate::operand::as_variable;
use crate::{Call, Callee, Function, StmtId, StmtKind};

const NOT_A_VALUE: &str = "an operand is neither a register nor a constant";

pub(super) fn check(trees: &Trees, function: &Function, stmt: StmtId) -> Verdict {
    let kind = &function[stmt];
    for &lhs in kind.outputs() {
        require(is_object(trees, function, lhs), stmt, "its left side cannot be assigned to")?;
    }
    match kind {
        StmtKind::Assign { lhs, rhs } => assignment(trees, function, stmt, *lhs, *rhs),
        StmtKind::Call(call) => self::call(trees, function, stmt, call),
        StmtKind::Return(Some(value)) => {
            require(function.is_value(trees, *value) || is_object(trees, function, *value), stmt, NOT_A_VALUE)
        }
        StmtKind::Asm(asm) => {
            let fits = |(&input, constraint): (&TreeId, &ctypes::Constraint)| {
                is_object(trees, function, input) || function.is_value(trees, input) && !constraint.needs_memory()
            };
            require(asm.inputs.iter().zip(&asm.form.inputs).all(fits), stmt, "an input does not suit its constraint")
        }
        StmtKind::Cond(cond) if !cond.op.is_comparison() => require(false, stmt, "a condition must be a comparison"),
        _ => {
            let mut values = true;
            kind.for_each_input(|&input| values &= function.is_value(trees, input));
            require(values, stmt, NOT_A_VALUE)
        }
    }
}

fn assignment(trees: &Trees, function: &Function, stmt: StmtId, lhs: TreeId, rhs: TreeId) -> Verdict {
    let values = |operands: &[TreeId]| operands.iter().all(|&operand| function.is_value(trees, operand));
    let well_formed = match trees.kind(rhs) {
        Kind::Unary(op, operand) if !op.is_reference() => values(&[operand]),
        Kind::Binary(op, first, second) => {
            !matches!(op, BinaryOp::AndIf | BinaryOp::OrIf) && !op.is_checked() && values(&[first, second])
        }
        Kind::Cond(condition, then, otherwise) => values(&[condition, then, otherwise]),
        Kind::AddressOf(object) => trees.as_decl(object).is_some() || is_object(trees, function, object),
        Kind::Constructor(elements) if trees.types.is_vector(trees.ty(rhs)) => {
            trees[elements].iter().all(|element| function.is_value(trees, element.value))
        }
        Kind::Constructor(elements) => trees[elements].is_empty(),
        Kind::Clobber => return Ok(()),
        _ => function.is_value(trees, rhs) || is_object(trees, function, rhs),
    };
    require(well_formed, stmt, "its right side is more than one operation on registers and constants")?;
    let to = trees.ty(lhs);
    let from = trees.ty(rhs);
    let direct = function.is_register(trees, lhs) || function.is_value(trees, rhs) || trees.types.is_aggregate(to);
    require(direct, stmt, "only a register or a constant can be stored in memory")?;
    let is_truth = matches!(trees.kind(rhs), Kind::Binary(op, ..) if op.is_comparison());
    require(
        is_truth || same_representation(trees, to, from),
        stmt,
        "its sides have different types, with no conversion",
    )
}

fn same_representation(trees: &Trees, to: Type, from: Type) -> bool {
    let types = &trees.types;
    types.int_format(to).map(|format| format.bits) == types.int_format(from).map(|format| format.bits)
        && types.real_format(to) == types.real_format(from)
        && (types.size_of(to) == types.size_of(from) || !types.has_components(to) && !types.has_components(from))
}

fn call(trees: &Trees, function: &Function, stmt: StmtId, call: &Call) -> Verdict {
    if let Callee::Tree(callee) = call.callee {
        require(function.is_value(trees, callee), stmt, NOT_A_VALUE)?;
    }
    let passable = |&arg: &TreeId| {
        function.is_value(trees, arg) || trees.types.is_aggregate(trees.ty(arg)) && is_object(trees, function, arg)
    };
    require(call.args.iter().all(passable), stmt, "an argument is neither a register, a constant nor an aggregate")
}

/// A variable or a part of memory, found with no computation but indexing by values.
fn is_object(trees: &Trees, function: &Function, tree: TreeId) -> bool {
    match trees.kind(tree) {
        Kind::Ssa(_) | Kind::String(_) => true,
        Kind::Mem { pointer, .. } => function.is_value(trees, pointer),
        Kind::TargetMem { pointer, index, .. } => {
            function.is_value(trees, pointer) && index.is_none_or(|index| function.is_value(trees, index))
        }
        Kind::Component(inner, _) | Kind::BitFieldRef { object: inner, .. } => is_object(trees, function, inner),
        Kind::Unary(op, inner) if op.is_reference() => {
            function.is_value(trees, inner) || is_object(trees, function, inner)
        }
        Kind::ArrayRef { array, index, .. } => function.is_value(trees, index) && is_object(trees, function, array),
        _ => as_variable(trees, tree).is_some(),
    }
}
