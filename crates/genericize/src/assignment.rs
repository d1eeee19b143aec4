//! `=`, `+=` and its kin, `++` and `--`.

use ctypes::Type;
use sema::typed::{self, ExprId, Step};
use tree::{Kind, StepOp, TreeId, UnaryOp};

use crate::atomic::Gives;
use crate::operator::generic_op;
use crate::{Replay, rules};

impl Replay<'_> {
    /// `value`, folded and made safe to use twice.
    pub(crate) fn save(&mut self, value: TreeId) -> TreeId {
        let value = self.settle(value);
        let origin = self.trees.origin_of(value).by(rules::EVALUATED_ONCE);
        self.trees.at(origin).save(value)
    }

    /// `value` folded and converted, as it is for an assignment, an argument or a `return`.
    pub(crate) fn assigned(&mut self, ty: Type, value: TreeId) -> TreeId {
        let value = self.settle_operand(value);
        self.implied(ty, value)
    }

    pub(crate) fn assign(&mut self, target: ExprId, value: ExprId) -> TreeId {
        let target = self.expression(target);
        let value = self.value(value);
        if self.trees.types.is_atomic(self.ty(target)) {
            return self.atomic_assign(target, value);
        }
        self.store(target, value)
    }

    fn store(&mut self, target: TreeId, value: TreeId) -> TreeId {
        let ty = self.trees.types.unqualified(self.ty(target));
        self.note_assigned_part(target);
        let value = self.assigned(ty, value);
        self.build().node(Kind::Assign(target, value), ty)
    }

    /// `a[i++] += f ()` is `SAVE <f ()>, a[SAVE <i++>] = a[SAVE <i++>] + SAVE <f ()>`.
    pub(crate) fn compound_assign(&mut self, op: typed::BinaryOp, target: ExprId, value: ExprId) -> TreeId {
        let target = self.expression(target);
        let value = self.value(value);
        if self.trees.types.is_atomic(self.ty(target)) {
            return self.atomic_update(op, target, value, Gives::NewValue);
        }
        let target = self.settle(target);
        let target = self.stable(target);
        let early = self.trees[value].side_effects.then(|| self.save(value));
        let value = early.unwrap_or(value);
        self.because(rules::COMPOUND_ASSIGNMENT, |replay| {
            let result = if replay.trees.types.is_pointer(replay.ty(target)) {
                let index = replay.promote(value);
                replay.offset(generic_op(op), target, index)
            } else {
                replay.arithmetic(generic_op(op), target, value)
            };
            let stored = replay.store(target, result);
            early.map_or(stored, |early| replay.build().compound(early, stored))
        })
    }

    /// The same object as `place`, with the side effects of finding it happening only once.
    pub(crate) fn stable(&mut self, place: TreeId) -> TreeId {
        let kind = match self.trees.kind(place) {
            Kind::Indirect(pointer) => Kind::Indirect(self.stable_value(pointer)),
            Kind::Component(record, field) => Kind::Component(self.stable(record), field),
            Kind::Unary(op, whole) if op.is_reference() => Kind::Unary(op, self.stable(whole)),
            Kind::ArrayRef { array, index, stride } => {
                Kind::ArrayRef { array: self.stable(array), index: self.stable_value(index), stride }
            }
            _ => return place,
        };
        self.trees.with_kind(place, kind)
    }

    /// Saves the parts of `value` that have side effects, and divisions, which are slow to repeat.
    fn stable_value(&mut self, value: TreeId) -> TreeId {
        use tree::BinaryOp::{TruncDiv, TruncMod};
        let kind = match self.trees.kind(value) {
            _ if self.trees.is_invariant(value) => return value,
            Kind::Binary(TruncDiv | TruncMod, ..) => return self.save(value),
            Kind::Binary(op, a, b) if !self.trees.is_truth_value(value) => {
                Kind::Binary(op, self.stable_value(a), self.stable_value(b))
            }
            Kind::Unary(op, a) if op != UnaryOp::TruthNot => Kind::Unary(op, self.stable_value(a)),
            _ if self.trees[value].side_effects => return self.save(value),
            _ => return value,
        };
        self.trees.with_kind(value, kind)
    }

    pub(crate) fn step(&mut self, step: Step, target: ExprId) -> TreeId {
        let target = self.expression(target);
        let target = self.settle(target);
        if self.trees.types.is_atomic(self.ty(target)) {
            return self.atomic_step(step, target);
        }
        let ty = self.trees.types.unqualified(self.ty(target));
        if self.trees.types.is_bool(ty) {
            return self.because(rules::BOOL_STEPPED, |replay| replay.step_bool(step, ty, target));
        }
        self.note_assigned_part(target);
        let amount = if self.trees.types.is_pointer(ty) { self.stride(ty) } else { self.build().number(ty, 1) };
        let op = match step {
            Step::PreIncrement => StepOp::PreIncrement,
            Step::PreDecrement => StepOp::PreDecrement,
            Step::PostIncrement => StepOp::PostIncrement,
            Step::PostDecrement => StepOp::PostDecrement,
        };
        self.build().node(Kind::Step(op, target, amount), ty)
    }

    /// `++b` is `b = 1`, and `--b` is `b = !b`.
    fn step_bool(&mut self, step: Step, ty: Type, target: TreeId) -> TreeId {
        let target = self.stable(target);
        let mut build = self.build();
        let value = if step.is_increment() { build.number(ty, 1) } else { build.invert(target) };
        let stored = build.node(Kind::Assign(target, value), ty);
        if step.is_prefix() {
            return stored;
        }
        let old = build.save(target);
        let rest = build.compound(stored, old);
        build.compound(old, rest)
    }
}
