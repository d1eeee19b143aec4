//! Expressions whose value fits in a register, or that have none.

use base::Rule;
use ctypes::Type;
use sema::typed::{BinaryOp, Constant, Conversion, ExprId, ExprKind, Step, UnaryOp};

use super::Emitter;
use crate::ir::Value;
use crate::rules;

/// The rule of an expression's own instructions.
pub(super) fn rule_of(kind: &ExprKind) -> Rule {
    match kind {
        ExprKind::Convert { .. } => rules::CONVERSION,
        ExprKind::Unary { op: UnaryOp::Not, .. } => rules::TRUTH_TEST,
        ExprKind::Binary { op, .. } if op.is_comparison() => rules::COMPARISON,
        ExprKind::Unary { .. } | ExprKind::Binary { .. } => rules::ARITHMETIC,
        ExprKind::PointerDifference { .. } => rules::POINTER_DIFFERENCE,
        ExprKind::Logical { .. } => rules::SHORT_CIRCUIT,
        ExprKind::Conditional { .. } => rules::CONDITIONAL,
        ExprKind::Assign { .. } => rules::STORE,
        ExprKind::CompoundAssign { .. } => rules::COMPOUND_ASSIGNMENT,
        ExprKind::Step { .. } => rules::INCREMENT,
        ExprKind::Call { .. } => rules::CALL,
        ExprKind::Atomic(_) => rules::ATOMIC_BUILTIN,
        ExprKind::Statements(_) => rules::TEMPORARY,
        ExprKind::VaStart { .. } | ExprKind::VaArg { .. } | ExprKind::VaEnd { .. } | ExprKind::VaCopy { .. } => {
            rules::VARIADIC
        }
        _ => Rule::AS_WRITTEN,
    }
}

impl Emitter<'_> {
    /// Evaluates an expression of any type for its effects.
    pub(super) fn discard(&mut self, expr: ExprId) {
        let ty = self.type_of(expr);
        if self.types.record(ty).is_some() && !self.unit.is_lvalue(expr) {
            self.aggregate(expr, None);
        } else if self.types.is_aggregate(ty) || self.types.is_function(ty) {
            self.place(expr);
        } else if self.types.is_complex(ty) {
            self.discard_complex(expr);
        } else {
            self.scalar(expr);
        }
    }

    pub(super) fn scalar(&mut self, expr: ExprId) -> Value {
        let kind = self.kind(expr);
        self.at(self.span_of(expr), rule_of(kind), |this| match *kind {
            ExprKind::Convert { kind: Conversion::Load, operand } => this.read(expr, operand),
            ExprKind::Convert { kind: Conversion::ArrayDecay | Conversion::FunctionDecay, .. }
            | ExprKind::AddressOf(_)
            | ExprKind::PointerOffset { .. } => this.pointer_value(expr),
            ExprKind::Convert { kind, operand } => this.conversion(expr, kind, operand),
            ExprKind::Unary { op, operand } => this.unary(expr, op, operand),
            ExprKind::Binary { op, lhs, rhs } if this.is_complex(lhs) => this.compare_complex(op, lhs, rhs),
            ExprKind::Binary { op, lhs, rhs } => this.binary(op, lhs, rhs),
            ExprKind::PointerDifference { lhs, rhs } => this.pointer_difference(lhs, rhs),
            ExprKind::Logical { op, lhs, rhs } => this.logical(op, lhs, rhs),
            ExprKind::Conditional { condition, then, otherwise } => this.conditional(expr, condition, then, otherwise),
            ExprKind::Comma { lhs, rhs } => {
                this.discard(lhs);
                this.build.ensure_block();
                this.scalar(rhs)
            }
            ExprKind::Assign { target, value } => this.assignment(target, value),
            ExprKind::CompoundAssign { op, target, value, computation } if this.types.is_complex(computation) => {
                this.update_by_complex(op, target, value, computation)
            }
            ExprKind::CompoundAssign { op, target, value, computation } => {
                this.compound_assignment(expr, op, target, value, computation)
            }
            ExprKind::Step { step, target } => this.step(expr, step, target),
            ExprKind::Call { callee, ref args } => this.call(expr, callee, args, None),
            _ => this.rare_scalar(expr),
        })
    }

    /// The leaves, and the forms that seldom nest. They are kept apart so that deep expressions need little stack.
    #[inline(never)]
    fn rare_scalar(&mut self, expr: ExprId) -> Value {
        let ty = self.type_of(expr);
        let lowered = self.value_type(ty);
        match *self.kind(expr) {
            ExprKind::Int(value)
            | ExprKind::Char(value)
            | ExprKind::Enumerator { value, .. }
            | ExprKind::SizeOf { value, .. }
            | ExprKind::AlignOf { value, .. }
            | ExprKind::OffsetOf { value, .. } => self.build.int(lowered, value.value()),
            ExprKind::Float(real) => self.build.module.real(lowered, real),
            ExprKind::NullPtr => Value::zero(lowered),
            ExprKind::Atomic(ref call) => self.atomic_call(call, ty),
            ExprKind::LabelAddress(label) => self.label_address(label),
            ExprKind::SizeOfVla { of, operand } => {
                operand.into_iter().for_each(|operand| _ = self.place(operand));
                self.vla_bytes(of)
            }
            ExprKind::Statements(block) => self.statement_expression(block, ty, None),
            ExprKind::WithBounds { ref bounds, value } => {
                self.evaluate_bounds(bounds);
                self.scalar(value)
            }
            ExprKind::VaStart { list, .. } => self.list_operation("va_start", &[list]),
            ExprKind::VaEnd { list } => self.list_operation("va_end", &[list]),
            ExprKind::VaCopy { to, from } => self.list_operation("va_copy", &[to, from]),
            ExprKind::VaArg { list } => {
                let place = self.next_argument(list, ty);
                self.load_scalar(place)
            }
            ExprKind::Half { whole, imaginary } if !self.unit.is_lvalue(whole) => {
                self.one_part(whole, imaginary.into())
            }
            // `f().x` is read although it is no lvalue.
            ExprKind::Member { .. }
            | ExprKind::Half { .. }
            | ExprKind::Lane { .. }
            | ExprKind::Deref(_)
            | ExprKind::Subscript { .. }
            | ExprKind::Decl(_)
            | ExprKind::CompoundLiteral(_) => self.read(expr, expr),
            _ => self.unsupported("this expression", lowered),
        }
    }

    fn pointer_value(&mut self, expr: ExprId) -> Value {
        self.pointee(expr).address.pointer
    }

    fn read(&mut self, expr: ExprId, lvalue: ExprId) -> Value {
        if let Some(constant) = self.read_at_compile_time(expr, lvalue) {
            return constant;
        }
        if let ExprKind::Lane { vector, index } = *self.kind(lvalue) {
            return self.read_lane(vector, index);
        }
        let place = self.place(lvalue);
        if self.types.is_void(place.ty) { Value::NONE } else { self.load_scalar(place) }
    }

    /// A `const` variable with a constant initializer is not read at all, and nor is an integer member of one.
    #[inline(never)]
    fn read_at_compile_time(&mut self, expr: ExprId, lvalue: ExprId) -> Option<Value> {
        if let Some(vector) = self.known_vector(lvalue) {
            return Some(vector);
        }
        let constant =
            self.unit.constant(expr).filter(|_| expr != lvalue && !self.types.is_volatile(self.type_of(lvalue)))?;
        match (self.kind(lvalue), constant) {
            (ExprKind::Decl(_), _) => {}
            (&ExprKind::Member { base, .. }, Constant::Int(_)) => self.discard(base),
            _ => return None,
        }
        let ty = self.value_type(self.type_of(expr));
        Some(self.scalar_constant(constant, ty))
    }

    /// The right side comes first.
    fn assignment(&mut self, target: ExprId, value: ExprId) -> Value {
        let value = self.scalar(value);
        let place = self.target_place(target);
        self.assign_scalar(value, place)
    }

    fn compound_assignment(
        &mut self,
        expr: ExprId,
        op: BinaryOp,
        target: ExprId,
        operand: ExprId,
        computation: Type,
    ) -> Value {
        let rhs = self.scalar(operand);
        self.update(expr, op, target, (operand, rhs), computation)
    }

    #[inline(never)]
    fn update(
        &mut self,
        expr: ExprId,
        op: BinaryOp,
        target: ExprId,
        (operand, rhs): (ExprId, Value),
        computation: Type,
    ) -> Value {
        let place = self.target_place(target);
        let is_atomic = self.types.is_atomic(place.ty);
        if is_atomic && let Some(new) = self.update_at_once(place, op, rhs, computation) {
            return new;
        }
        let compute = |this: &mut Self, old| {
            if this.types.is_pointer(place.ty) {
                return this.advance_pointer(expr, target, old, op, (operand, rhs));
            }
            let lhs = this.convert(old, place.ty, computation);
            let result = this.operate(op, lhs, rhs, computation);
            this.convert(result, computation, place.ty)
        };
        if is_atomic {
            return self.update_by_retrying(place, compute).new;
        }
        let old = self.load_scalar(place);
        let new = compute(self, old);
        self.assign_scalar(new, place)
    }

    #[inline(never)]
    fn step(&mut self, expr: ExprId, step: Step, target: ExprId) -> Value {
        let place = self.target_place(target);
        let compute = |this: &mut Self, old| {
            if this.types.is_pointer(place.ty) {
                this.step_pointer(expr, target, old, step.is_increment())
            } else {
                this.step_number(old, place.ty, step.is_increment())
            }
        };
        if self.types.is_atomic(place.ty) {
            return self.step_atomic(place, step, compute);
        }
        let old = self.load_scalar(place);
        let new = compute(self, old);
        let new = self.assign_scalar(new, place);
        if step.is_prefix() { new } else { old }
    }
}
