//! Conditions: `&&`, `||` and `?:`, as values and as branches.

use graph::Graph;
use sema::typed::{ExprId, ExprKind, LogicalOp, UnaryOp};

use super::Emitter;
use crate::ir::{BlockId, Cast, Op, Value};
use crate::{IrType, rules};

/// Clang promotes the operands of `&&`, `||` and `?:` before it tests them, and no other condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tested {
    AsItIs,
    Promoted,
}

impl Emitter<'_> {
    /// A condition as one bit.
    pub(super) fn truth(&mut self, expr: ExprId, tested: Tested) -> Value {
        let value = self.testable(expr);
        self.test(expr, value, if self.is_complex(expr) { Tested::AsItIs } else { tested })
    }

    /// The value of a scalar, or the truth of a complex number.
    pub(super) fn testable(&mut self, expr: ExprId) -> Value {
        if !self.is_complex(expr) {
            return self.scalar(expr);
        }
        self.at(self.span_of(expr), rules::TRUTH_TEST, |this| this.leave_complex(expr, ctypes::Type::BOOL))
    }

    #[inline(never)]
    fn test(&mut self, expr: ExprId, value: Value, tested: Tested) -> Value {
        self.at(self.span_of(expr), rules::TRUTH_TEST, |this| {
            let value = if tested == Tested::Promoted { this.promote(expr, value) } else { value };
            this.is_nonzero(value)
        })
    }

    fn promote(&mut self, expr: ExprId, value: Value) -> Value {
        let ty = self.type_of(expr);
        let width = self.unit.field(self.unit.without_implied(expr)).and_then(|field| field.bit_width);
        let promoted = width.map_or(self.types.promoted(ty), |width| self.types.promoted_bit_field(ty, width));
        self.convert(value, ty, promoted)
    }

    /// Goes to `yes` or `no`. Here `a && b` needs no value: each operand branches for itself.
    pub(super) fn branch_on(&mut self, expr: ExprId, tested: Tested, yes: BlockId, no: BlockId) {
        match *self.kind(expr) {
            ExprKind::Logical { op, lhs, rhs } => {
                self.at(self.span_of(expr), rules::SHORT_CIRCUIT, |this| this.branch_on_both(op, lhs, rhs, yes, no));
            }
            ExprKind::Unary { op: UnaryOp::Not, operand } => self.branch_on(operand, Tested::AsItIs, no, yes),
            ExprKind::Conditional { condition, then: Some(then), otherwise } => {
                self.at(self.span_of(expr), rules::CONDITIONAL, |this| {
                    for (block, arm) in this.branch_to_arms(condition).into_iter().zip([then, otherwise]) {
                        this.build.enter(block);
                        this.branch_on(arm, Tested::AsItIs, yes, no);
                    }
                });
            }
            _ => {
                let truth = self.truth(expr, tested);
                self.at(self.span_of(expr), self.build.origin.rule, |this| this.build.branch(truth, yes, no));
            }
        }
    }

    fn branch_on_both(&mut self, op: LogicalOp, lhs: ExprId, rhs: ExprId, yes: BlockId, no: BlockId) {
        let is_and = op == LogicalOp::And;
        // `1 && x` and `x && 1` are `x`.
        if self.constant_truth(lhs) == Some(is_and) {
            return self.branch_on(rhs, Tested::Promoted, yes, no);
        }
        if self.constant_truth(rhs) == Some(is_and) {
            return self.branch_on(lhs, Tested::Promoted, yes, no);
        }
        let undecided = self.build.new_block(if is_and { "land.lhs.true" } else { "lor.lhs.false" });
        let (on_true, on_false) = if is_and { (undecided, no) } else { (yes, undecided) };
        self.branch_on(lhs, Tested::Promoted, on_true, on_false);
        self.build.enter(undecided);
        self.branch_on(rhs, Tested::Promoted, yes, no);
    }

    /// Branches on the condition of a `?:`, and gives the blocks of its two arms.
    pub(super) fn branch_to_arms(&mut self, condition: ExprId) -> [BlockId; 2] {
        let [yes, no] = ["cond.true", "cond.false"].map(|name| self.build.new_block(name));
        self.branch_on(condition, Tested::Promoted, yes, no);
        [yes, no]
    }

    /// A `phi` picks the right operand's truth, or a constant on each edge that skipped it.
    #[inline(never)]
    pub(super) fn logical(&mut self, op: LogicalOp, lhs: ExprId, rhs: ExprId) -> Value {
        let is_and = op == LogicalOp::And;
        let [rhs_name, end_name, name] =
            if is_and { ["land.rhs", "land.end", "land.ext"] } else { ["lor.rhs", "lor.end", "lor.ext"] };
        let bit = match self.constant_truth(lhs) {
            Some(truth) if truth == is_and => self.truth(rhs, Tested::Promoted),
            Some(truth) => self.build.int(IrType::I1, truth),
            None => {
                let end = self.build.new_block(end_name);
                let undecided = self.build.new_block(rhs_name);
                let (on_true, on_false) = if is_and { (undecided, end) } else { (end, undecided) };
                self.branch_on(lhs, Tested::Promoted, on_true, on_false);
                let decided = self.build.int(IrType::I1, !is_and);
                let mut incoming: Vec<_> = self.build.body.predecessors(end).map(|from| (decided, from)).collect();
                self.build.enter(undecided);
                incoming.push((self.truth(rhs, Tested::Promoted), self.build.ensure_block()));
                self.build.enter(end);
                self.build.push(Op::Phi(incoming), IrType::I1, "")
            }
        };
        self.build.cast(Cast::ZExt, bit, IrType::I32, name)
    }

    #[inline(never)]
    pub(super) fn conditional(
        &mut self,
        expr: ExprId,
        condition: ExprId,
        then: Option<ExprId>,
        otherwise: ExprId,
    ) -> Value {
        let Some(then) = then else { return self.first_if_nonzero(expr, condition, otherwise) };
        if let Some(truth) = self.constant_truth(condition) {
            return self.scalar(if truth { then } else { otherwise });
        }
        if self.unit.constant(then).is_some() && self.unit.constant(otherwise).is_some() {
            return self.by(rules::SELECT, |this| this.select(condition, then, otherwise));
        }
        let [yes, no] = self.branch_to_arms(condition);
        let end = self.build.new_block("cond.end");
        self.build.enter(yes);
        let first = (self.scalar(then), self.build.ensure_block());
        self.second_arm(first, no, otherwise, end)
    }

    fn second_arm(&mut self, first: (Value, BlockId), block: BlockId, arm: ExprId, end: BlockId) -> Value {
        self.build.jump(end);
        self.build.enter(block);
        let second = (self.scalar(arm), self.build.ensure_block());
        self.build.enter(end);
        if [first.0.ty, second.0.ty].contains(&IrType::VOID) {
            return Value::NONE;
        }
        self.build.push(Op::Phi(vec![first, second]), first.0.ty, "cond")
    }

    /// Constant arms need no branch. Clang widens the bit for a profile counter, even when there is none.
    #[inline(never)]
    fn select(&mut self, condition: ExprId, then: ExprId, otherwise: ExprId) -> Value {
        let truth = self.truth(condition, Tested::Promoted);
        self.build.cast(Cast::ZExt, truth, IrType::I64, "");
        let (then, otherwise) = (self.scalar(then), self.scalar(otherwise));
        if then.ty == IrType::VOID { then } else { self.build.select(truth, then, otherwise, "cond") }
    }

    /// `a ?: b` evaluates `a` once.
    #[inline(never)]
    fn first_if_nonzero(&mut self, expr: ExprId, first: ExprId, otherwise: ExprId) -> Value {
        let value = self.scalar(first);
        let from = self.type_of(first);
        let to = self.type_of(expr);
        match self.constant_truth(first) {
            Some(true) => return self.convert(value, from, to),
            Some(false) => return self.scalar(otherwise),
            None => {}
        }
        let [yes, no, end] = ["cond.true", "cond.false", "cond.end"].map(|name| self.build.new_block(name));
        let truth = self.test_keeping(value);
        self.build.branch(truth, yes, no);
        self.build.enter(yes);
        let first = (if self.types.is_void(to) { Value::NONE } else { self.convert(value, from, to) }, yes);
        self.second_arm(first, no, otherwise, end)
    }
}
