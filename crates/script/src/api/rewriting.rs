//! Giving a statement other operands. Each new operand must have the type of the one that it replaces.

use ctypes::Type;
use gimple::operand::right_operands;
use gimple::{Cond, StmtId, StmtKind};
use tree::{BinaryOp, Kind, TreeId};

use super::building::{comparison, destination};
use super::statements::{as_call, assignment, condition};
use super::value::{nth, position};
use super::walking::slots;
use crate::ir::{Ir, Reply};
use crate::rules;

pub(super) fn rewrite(ir: &mut Ir, stmt: StmtId, new: StmtKind) -> Reply<()> {
    ir.spend()?;
    ir.function.edit(&mut ir.trees, stmt, |_, kind| *kind = new);
    if ir.function.is_placed(stmt) {
        ir.function.note_rewritten(stmt, rules::REWRITTEN);
    }
    Ok(())
}

/// The right side `rhs` with another operand, which is counted from 0.
fn with_operand(ir: &mut Ir, rhs: TreeId, at: usize, new: TreeId) -> Reply<TreeId> {
    let mut operands = right_operands(&ir.trees, rhs);
    operands[at] = Some(new);
    let kind = match (ir.trees.kind(rhs), operands) {
        (Kind::Unary(op, _), _) if !op.is_reference() => Kind::Unary(op, new),
        (Kind::Binary(op, ..), [Some(a), Some(b), _]) => Kind::Binary(op, a, b),
        (Kind::Cond(..), [Some(a), Some(b), Some(c)]) => Kind::Cond(a, b, c),
        _ => return Ok(new),
    };
    ir.check_value(new)?;
    Ok(ir.trees.with_kind(rhs, kind))
}

fn set_operand(ir: &mut Ir, stmt: StmtId, index: i64, new: TreeId) -> Reply<()> {
    let fixed = format!("operand {index} of `{}` cannot be changed", ir.stmt_text(stmt));
    let old = nth(&slots(ir, stmt)?, index)?.ok_or(&fixed)?;
    let mut kind = ir.kind(stmt).clone();
    match (&mut kind, index as usize) {
        (kind @ (StmtKind::Assign { .. } | StmtKind::Call(_)), 0) => {
            destination(ir, new)?;
            *kind.lhs_mut().ok_or(&fixed)? = new;
        }
        (StmtKind::Assign { rhs, .. }, at) => *rhs = with_operand(ir, *rhs, at - 1, new)?,
        (StmtKind::Call(call), at @ 3..) => call.args[at - 3] = new,
        (StmtKind::Cond(Cond { lhs: operand, .. }), 0) | (StmtKind::Cond(Cond { rhs: operand, .. }), 1) => {
            ir.check_value(new)?;
            *operand = new;
        }
        (StmtKind::Switch(switch), 0) => switch.index = new,
        (StmtKind::Return(value), 0) => *value = Some(new),
        _ => return Err(fixed),
    }
    ir.check_type(new, ir.trees.ty(old))?;
    rewrite(ir, stmt, kind)
}

/// Makes the condition `0 != 0` or `1 != 0`.
fn settle(ir: &mut Ir, stmt: StmtId, truth: i128) -> Reply<()> {
    let old = condition(ir, stmt)?;
    let lhs = ir.build()?.int_constant(Type::BOOL, truth);
    let rhs = ir.build()?.int_constant(Type::BOOL, 0);
    rewrite(ir, stmt, StmtKind::Cond(Cond { op: BinaryOp::Ne, lhs, rhs, ..old }))
}

entries! {
    /// Puts a tree in place of operand `i`, as `gimple_op` counts them. Labels, callees and an `asm`'s operands are fixed.
    fn gimple_set_op(ir, stmt: StmtId, i: i64, t: TreeId) -> () {
        set_operand(ir, stmt, i, t)
    }
    /// Changes the `x` of `x = a + b`.
    fn gimple_assign_set_lhs(ir, stmt: StmtId, t: TreeId) -> () {
        assignment(ir, stmt)?;
        set_operand(ir, stmt, 0, t)
    }
    /// Changes the `a` of `x = a + b`.
    fn gimple_assign_set_rhs1(ir, stmt: StmtId, t: TreeId) -> () {
        assignment(ir, stmt)?;
        set_operand(ir, stmt, 1, t)
    }
    /// Changes the `b` of `x = a + b`.
    fn gimple_assign_set_rhs2(ir, stmt: StmtId, t: TreeId) -> () {
        assignment(ir, stmt)?;
        set_operand(ir, stmt, 2, t)
    }
    /// Changes argument `i` of a call.
    fn gimple_call_set_arg(ir, stmt: StmtId, i: i64, t: TreeId) -> () {
        position(as_call(ir, stmt)?.args.len(), i)?;
        set_operand(ir, stmt, i + 3, t)
    }
    /// Changes the `a` of `if (a < b)`.
    fn gimple_cond_set_lhs(ir, stmt: StmtId, t: TreeId) -> () {
        condition(ir, stmt)?;
        set_operand(ir, stmt, 0, t)
    }
    /// Changes the `b` of `if (a < b)`.
    fn gimple_cond_set_rhs(ir, stmt: StmtId, t: TreeId) -> () {
        condition(ir, stmt)?;
        set_operand(ir, stmt, 1, t)
    }
    /// Changes the `<` of `if (a < b)`.
    fn gimple_cond_set_code(ir, stmt: StmtId, code: String) -> () {
        let old = condition(ir, stmt)?;
        let op = comparison(ir, &code, old.lhs, old.rhs)?;
        rewrite(ir, stmt, StmtKind::Cond(Cond { op, ..old }))
    }
    /// Makes the condition `1 != 0`. `cleanup_tree_cfg` then removes it, with its false edge.
    fn gimple_cond_make_true(ir, stmt: StmtId) -> () {
        settle(ir, stmt, 1)
    }
    /// Makes the condition `0 != 0`.
    fn gimple_cond_make_false(ir, stmt: StmtId) -> () {
        settle(ir, stmt, 0)
    }
    /// GCC needs this call after such a change. Here uses are always up to date, and it does nothing.
    fn update_stmt(_, _stmt: StmtId) -> () {
        Ok(())
    }
}
