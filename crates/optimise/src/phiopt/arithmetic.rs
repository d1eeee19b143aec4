//! The choices that can be computed from the condition's value, 0 or 1.
//!
//! ```text
//! a < b ? 4 : 0               (int) (a < b) << 2
//! bit ? n + 1 : n             n + bit
//! ```

use ctypes::Type;
use gimple::Cond;
use tree::BinaryOp::{self, BitAnd, BitOr, BitXor, Eq, Minus, Mult, Ne, Plus, ShiftLeft};
use tree::UnaryOp::{self, BitNot, Convert, Negate};
use tree::{Builder, Kind, TreeId};

use super::{Choice, Value};
use crate::body::Body;

struct Formula<'a, 'b> {
    body: &'a mut Body<'b>,
    choice: Choice,
    ty: Type,
    /// The condition is `bit != 0`, for a name that is 0 or 1.
    bit: Option<TreeId>,
}

pub(super) fn of(body: &mut Body, mut choice: Choice) -> Option<TreeId> {
    let ty = body.trees.types.unqualified(body.trees.ty(choice.then.operand));
    body.trees.types.int_format(ty).filter(|format| format.bits <= 64 && format.max().value() > 0)?;
    let Cond { op, lhs, rhs, .. } = choice.cond;
    let against = body.trees.int(rhs).map(|it| it.value()).filter(|it| matches!(it, 0 | 1));
    let bit = Some(lhs).filter(|_| op.is_equality() && against.is_some() && body.is_truth_value(lhs));
    if bit.is_some() && (op == Eq) == (against == Some(0)) {
        let cond = Cond { op: op.inverted(false)?, ..choice.cond };
        choice = Choice { cond, then: choice.otherwise, otherwise: choice.then, ..choice };
    }
    let mut formula = Formula { body, choice, ty, bit };
    if let Some(found) = formula.of_constants() {
        return Some(found);
    }
    formula.body.trees.types.is_integer(ty).then_some(())?;
    formula.of_truth_values().or_else(|| formula.of_optional_step()).or_else(|| formula.of_complement())
}

impl Formula<'_, '_> {
    fn build(&mut self) -> Builder<'_> {
        self.body.trees.at(self.body.function.origin_of(self.choice.branch))
    }

    fn unary(&mut self, op: UnaryOp, ty: Type, operand: TreeId) -> TreeId {
        self.build().plain_unary(op, ty, operand)
    }

    fn binary(&mut self, op: BinaryOp, lhs: TreeId, rhs: TreeId) -> TreeId {
        let ty = self.body.trees.ty(lhs);
        self.build().plain_binary(op, ty, lhs, rhs)
    }

    fn with_constant(&mut self, op: BinaryOp, lhs: TreeId, constant: i128) -> TreeId {
        let ty = if op.is_shift() { Type::INT } else { self.body.trees.ty(lhs) };
        let constant = self.build().int_constant(ty, constant);
        self.binary(op, lhs, constant)
    }

    fn converted(&mut self, ty: Type, value: TreeId) -> TreeId {
        let is_useless = passes::simplify::is_useless_conversion(self.body.trees, ty, self.body.trees.ty(value));
        if is_useless { value } else { self.unary(Convert, ty, value) }
    }

    /// 1 if the condition has this outcome, and otherwise 0.
    fn truth(&mut self, outcome: bool) -> TreeId {
        let truth = match self.bit {
            Some(bit) if self.body.trees.types.is_bool(self.ty) && !self.is_bool(bit) => self.comparison(outcome),
            Some(bit) if outcome => bit,
            Some(bit) if self.is_bool(bit) => self.unary(BitNot, Type::BOOL, bit),
            Some(bit) => match self.masked(bit) {
                Some(whole) => {
                    let flipped = self.unary(BitNot, self.body.trees.ty(whole), whole);
                    self.with_constant(BitAnd, flipped, 1)
                }
                None => self.with_constant(BitXor, bit, 1),
            },
            None => self.comparison(outcome),
        };
        self.converted(self.ty, truth)
    }

    fn comparison(&mut self, outcome: bool) -> TreeId {
        let Choice { branch, cond, .. } = self.choice;
        match self.opposite() {
            _ if outcome => self.body.comparison(branch, cond),
            Some(op) => self.body.comparison(branch, Cond { op, ..cond }),
            None => {
                let comparison = self.body.comparison(branch, cond);
                self.unary(BitNot, Type::BOOL, comparison)
            }
        }
    }

    /// With a NaN, `a < b` has no opposite that would trap in the same cases.
    fn opposite(&self) -> Option<BinaryOp> {
        let cond = self.choice.cond;
        let is_float = self.body.trees.types.is_float(self.body.trees.ty(cond.lhs));
        cond.op.inverted(is_float).filter(|_| !is_float || matches!(cond.op, Eq | Ne))
    }

    fn is_bool(&self, value: TreeId) -> bool {
        self.body.trees.types.is_bool(self.body.trees.ty(value))
    }

    /// The `a` of a bit that is `a & 1`, and that only the condition uses.
    fn masked(&self, bit: TreeId) -> Option<TreeId> {
        let (whole, mask) = self.body.trees.operands_of(BitAnd, self.body.defined_as(bit)?)?;
        (self.body.trees.is_int(mask, 1) && self.body.has_one_use(bit)).then_some(whole)
    }

    fn of_constants(&mut self) -> Option<TreeId> {
        let then = self.body.trees.int(self.choice.then.operand)?;
        let otherwise = self.body.trees.int(self.choice.otherwise.operand)?;
        let (outcome, number) = if otherwise.is_zero() { (true, then) } else { (false, otherwise) };
        let has_zero = then.is_zero() || otherwise.is_zero();
        if has_zero && number.value() == 1 {
            return Some(self.truth(outcome));
        }
        self.body.trees.types.is_integer(self.ty).then_some(())?;
        if has_zero && number.as_signed() == -1 {
            let is_reversed = !outcome && (self.bit.is_some() || self.opposite().is_none());
            let truth = self.truth(outcome || is_reversed);
            return Some(if is_reversed {
                self.with_constant(Plus, truth, -1)
            } else {
                self.unary(Negate, self.ty, truth)
            });
        }
        if has_zero && number.bits().is_power_of_two() {
            return Some(self.shifted(outcome, number.bits().ilog2()));
        }
        let bit = self.bit.filter(|_| then.value().abs_diff(otherwise.value()) == 1)?;
        let own = self.body.trees.ty(bit);
        let ty = if self.body.trees.format(own).bits > self.body.trees.format(self.ty).bits { own } else { self.ty };
        let bit = self.converted(ty, bit);
        let start = self.build().int_constant(ty, otherwise.value());
        let sum = if then.value() > otherwise.value() {
            self.binary(Plus, bit, start)
        } else {
            self.binary(Minus, start, bit)
        };
        Some(self.converted(self.ty, sum))
    }

    fn shifted(&mut self, outcome: bool, count: u32) -> TreeId {
        let is_same_type =
            |&whole: &TreeId| self.body.trees.format(self.body.trees.ty(whole)) == self.body.trees.format(self.ty);
        let Some(whole) = self.bit.and_then(|bit| self.masked(bit)).filter(is_same_type) else {
            let truth = self.truth(outcome);
            return self.with_constant(ShiftLeft, truth, count.into());
        };
        let whole = if outcome { whole } else { self.unary(BitNot, self.ty, whole) };
        let shifted = self.with_constant(ShiftLeft, whole, count.into());
        self.with_constant(BitAnd, shifted, 1 << count)
    }

    /// `c ? b : 0` is `c & b`, and `c ? 1 : b` is `c | b`.
    fn of_truth_values(&mut self) -> Option<TreeId> {
        let Choice { then, otherwise, .. } = self.choice;
        let (constant, other, outcome) = match self.body.trees.int(then.operand) {
            Some(constant) => (constant, otherwise, true),
            None => (self.body.trees.int(otherwise.operand)?, then, false),
        };
        if !matches!(constant.value(), 0 | 1)
            || !self.body.is_truth_value(other.operand)
            || !self.cannot_overflow(other)
        {
            return None;
        }
        let (op, outcome) = if constant.is_zero() { (BitAnd, !outcome) } else { (BitOr, outcome) };
        // A range that holds only behind the branch says nothing of the other way.
        let is_bit_anyway =
            other.computed == other.operand || self.is_bool(other.operand) || self.masked(other.operand).is_some();
        let truth = is_bit_anyway.then(|| self.truth(outcome))?;
        if self.body.trees.same(truth, other.operand) {
            return Some(truth);
        }
        Some(self.binary(op, other.operand, truth))
    }

    fn cannot_overflow(&self, value: Value) -> bool {
        !matches!(
            self.body.trees.kind(value.computed),
            Kind::Binary(Plus | Minus | Mult | ShiftLeft, ..) | Kind::Unary(Negate, _)
        )
    }

    /// `bit ? n + k : n` is `n + k * bit`.
    fn of_optional_step(&mut self) -> Option<TreeId> {
        self.bit?;
        let Choice { then, otherwise, .. } = self.choice;
        let Kind::Binary(op @ (Plus | BitOr | BitXor), a, b) = self.body.trees.kind(then.computed) else { return None };
        let (start, step) =
            [(a, b), (b, a)].into_iter().find(|&(own, _)| self.body.trees.same(own, otherwise.operand))?;
        self.body.trees.types.int_format(self.ty).filter(|format| format.bits > 1)?;
        let bit = self.truth(true);
        Some(match self.body.trees.int(step).map(|step| step.as_signed()) {
            Some(1) => self.binary(op, start, bit),
            Some(-1) if op == Plus => self.binary(Minus, start, bit),
            _ => {
                let product = self.binary(Mult, bit, step);
                self.binary(op, start, product)
            }
        })
    }

    /// `c ? ~n : n` is `n ^ -c`.
    fn of_complement(&mut self) -> Option<TreeId> {
        let Choice { then, otherwise, .. } = self.choice;
        let trees = &*self.body.trees;
        let flips =
            |a: Value, b: Value| trees.operand_of(BitNot, a.computed).is_some_and(|it| trees.same(it, b.operand));
        let is_flipped_if_true = flips(then, otherwise);
        if !is_flipped_if_true && !flips(otherwise, then) || self.is_bool(then.operand) {
            return None;
        }
        let plain = if is_flipped_if_true { otherwise } else { then };
        let truth = self.truth(true);
        let mask = self.unary(Negate, self.ty, truth);
        let flipped = self.binary(BitXor, plain.operand, mask);
        Some(if is_flipped_if_true { flipped } else { self.unary(BitNot, self.ty, flipped) })
    }
}
