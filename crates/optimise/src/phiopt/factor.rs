//! An operation that ends both arms is done once, after the join.
//!
//! ```text
//! 3: r_4 = (long) a_1;
//! 4: r_5 = (long) b_2;                =>      5: # _6 = PHI <a_1(3), b_2(4)>
//! 5: # r_3 = PHI <r_4(3), r_5(4)>                r_3 = (long) _6;
//! ```

use gimple::{Cursor, StmtId, StmtKind, Update};
use passes::simplify::is_useless_conversion;
use tree::{Kind, TreeId, UnaryOp};

use super::diamond::{Arm, Diamond};
use super::rules::OPERATION_AFTER_JOIN;
use crate::body::Body;

/// Past more statements than this, an operand is not kept alive in place of the result.
const MOST_PASSED: usize = 5;

/// The last operation on a PHI's argument.
#[derive(Clone, Copy)]
struct Operation {
    stmt: StmtId,
    op: UnaryOp,
    operand: TreeId,
}

pub(super) fn take_out_operations(body: &mut Body, diamond: &Diamond) {
    if diamond.is_closed(body) {
        for mut phi in body.phis(diamond.join(body)) {
            while let Some(new) = take_out(body, diamond, phi) {
                phi = new;
            }
        }
    }
}

/// Returns the PHI of the operands.
fn take_out(body: &mut Body, diamond: &Diamond, phi: StmtId) -> Option<StmtId> {
    let arguments = diamond.arguments(body, phi);
    let operations = [0, 1].map(|side| operation_on(body, diamond.arms[side], arguments[side]));
    let model = operations[0].or(operations[1])?;
    let ty = body.trees.types.unqualified(body.trees.ty(model.operand));
    let mut operand = |side: usize| match operations[side] {
        Some(own) => {
            let is_alike = own.op == model.op && is_useless_conversion(body.trees, ty, body.trees.ty(own.operand));
            is_alike.then_some(own.operand)
        }
        None => unconverted_constant(body, diamond, model, arguments[side]),
    };
    let operands = [operand(0)?, operand(1)?];

    let join = diamond.join(body);
    let result = body.function[phi].lhs()?;
    let origin = body.origin(phi, OPERATION_AFTER_JOIN);
    let chosen = body.function.new_ssa_name(ty, None, origin);
    let chosen = body.name_tree(chosen);
    let new = body.function.add_phi(body.trees, join, chosen, origin);
    for (arm, operand) in diamond.arms.iter().zip(operands) {
        body.function.set_phi_argument(body.trees, new, arm.last, operand);
    }
    body.function.remove(phi, OPERATION_AFTER_JOIN);
    let result_type = body.trees.ty(result);
    let rhs = body.trees.at(origin).plain_unary(model.op, result_type, chosen);
    let joined = body.new_stmt(model.stmt, StmtKind::Assign { lhs: result, rhs }, OPERATION_AFTER_JOIN);
    Cursor::after_labels(body.function, join).insert_before(body.function, &[joined], Update::Same);
    for operation in operations.into_iter().flatten() {
        body.function.discard(operation.stmt, OPERATION_AFTER_JOIN);
    }
    Some(new)
}

fn operation_on(body: &Body, arm: Arm, argument: TreeId) -> Option<Operation> {
    let Kind::Unary(op, operand) = body.trees.kind(body.defined_as(argument)?) else { return None };
    let stmt = body.definition(argument)?;
    let function = &*body.function;
    let is_in_reach = body.block_of(stmt) == function.cfg[arm.last].src();
    let later = std::iter::successors(function.next(stmt), |&it| function.next(it));
    let passed: Vec<_> =
        later.filter(|&it| !matches!(function[it], StmtKind::Predict(_))).take(MOST_PASSED + 1).collect();
    let is_near = passed.len() <= MOST_PASSED && passed.iter().all(|&it| body.call(it).is_none());
    let is_plain = !op.is_reference() && body.trees.as_ssa(operand).is_some();
    (is_plain && is_in_reach && is_near && body.has_one_use(argument)).then_some(Operation { stmt, op, operand })
}

/// The constant that `conversion` would turn into `constant`, if choosing before the conversion is likely to help.
fn unconverted_constant(body: &mut Body, diamond: &Diamond, conversion: Operation, constant: TreeId) -> Option<TreeId> {
    let number = body.trees.int(constant).filter(|_| conversion.op == UnaryOp::Convert)?;
    let ty = body.trees.ty(conversion.operand);
    let format = body.trees.types.int_format(ty).filter(|_| body.trees.types.is_integer(ty))?;
    let arm = diamond.arms.iter().find(|arm| arm.middle(body) == Some(body.block_of(conversion.stmt)))?;
    let work = arm.work(body);
    let (_, cond) = body.branch_of(diamond.top)?;
    let is_tested = [cond.lhs, cond.rhs].iter().any(|&side| body.trees.same(side, conversion.operand));
    let is_only_work =
        diamond.arms.iter().any(|other| other.work(body).is_empty()) && body.phis(diamond.join(body)).len() == 1;
    let follows_choice = is_only_work
        && work.len() == 2
        && body.cannot_trap(work[0])
        && body.definition(conversion.operand) == Some(work[0])
        && body.defined_as(conversion.operand).is_some_and(|rhs| match body.trees.kind(rhs) {
            Kind::Binary(op, ..) => op.is_comparison() || matches!(op, tree::BinaryOp::Min | tree::BinaryOp::Max),
            kind => matches!(kind, Kind::Unary(UnaryOp::Convert | UnaryOp::Abs, _)),
        });
    let keeps_bits = format.bits == number.format().bits;
    let stores = work.iter().any(|&stmt| body.function.vdef(stmt).is_some());
    let helps = keeps_bits || number.fits(format) && (is_tested || work.len() == 1 || follows_choice);
    let origin = body.trees.origin_of(constant);
    (helps && !stores).then(|| body.trees.at(origin).int_constant(ty, number.value()))
}
