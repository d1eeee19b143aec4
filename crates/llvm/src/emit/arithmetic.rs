//! Unary and binary operators on numbers, and comparisons.

use ctypes::{IntKind, Real, Type};
use sema::typed::{BinaryOp, ExprId, UnaryOp};

use super::Emitter;
use crate::ir::{Arithmetic, Cast, Domain, Op, Promise, Relation, Value};
use crate::{IrType, rules};

fn relation_of(op: BinaryOp) -> Option<Relation> {
    Some(match op {
        BinaryOp::Lt => Relation::Lt,
        BinaryOp::Le => Relation::Le,
        BinaryOp::Gt => Relation::Gt,
        BinaryOp::Ge => Relation::Ge,
        BinaryOp::Eq => Relation::Eq,
        BinaryOp::Ne => Relation::Ne,
        _ => return None,
    })
}

/// The instruction for a floating, a signed and an unsigned type, and the name of its result.
fn instructions_of(op: BinaryOp) -> ([Arithmetic; 3], &'static str) {
    use Arithmetic::*;
    match op {
        BinaryOp::Add => ([FAdd, Add, Add], "add"),
        BinaryOp::Sub => ([FSub, Sub, Sub], "sub"),
        BinaryOp::Mul => ([FMul, Mul, Mul], "mul"),
        BinaryOp::Div => ([FDiv, SDiv, UDiv], "div"),
        BinaryOp::Rem => ([SRem, SRem, URem], "rem"),
        BinaryOp::Shl => ([Shl; 3], "shl"),
        BinaryOp::Shr => ([AShr, AShr, LShr], "shr"),
        BinaryOp::And => ([And; 3], "and"),
        BinaryOp::Or => ([Or; 3], "or"),
        _ => ([Xor; 3], "xor"),
    }
}

impl Emitter<'_> {
    #[inline(never)]
    pub(super) fn unary(&mut self, expr: ExprId, op: UnaryOp, operand: ExprId) -> Value {
        let value = self.testable(operand);
        let ty = self.type_of(expr);
        match op {
            UnaryOp::Plus => value,
            UnaryOp::Negate if self.types.is_float(self.lane_type(ty)) => self.build.negate_float(value, "fneg"),
            UnaryOp::Negate => self.operate(BinaryOp::Sub, Value::zero(value.ty), value, ty),
            UnaryOp::Complement => self.build.with_constant(Arithmetic::Xor, value, -1, "not"),
            UnaryOp::Not => {
                let truth = self.is_nonzero(value);
                let opposite = self.build.with_constant(Arithmetic::Xor, truth, -1, "lnot");
                self.build.cast(Cast::ZExt, opposite, IrType::I32, "lnot.ext")
            }
        }
    }

    pub(super) fn binary(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId) -> Value {
        let (left, right) = (self.scalar(lhs), self.scalar(rhs));
        self.operate(op, left, right, self.type_of(lhs))
    }

    /// Signed overflow is undefined in C, which `nsw` tells the optimiser.
    #[inline(never)]
    pub(super) fn operate(&mut self, op: BinaryOp, lhs: Value, mut rhs: Value, ty: Type) -> Value {
        let each = self.lane_type(ty);
        let is_vector = self.types.is_vector(ty);
        let float = self.types.is_float(each);
        let signed = self.types.is_signed(each);
        if let Some(relation) = relation_of(op) {
            let domain = match (float, signed) {
                (true, _) if relation == Relation::Ne => Domain::Unordered,
                (true, _) => Domain::Ordered,
                (false, true) => Domain::Signed,
                (false, false) => Domain::Unsigned,
            };
            let bit = self.build.compare(relation, domain, lhs, rhs, "cmp");
            if is_vector {
                let bits = 8 * self.size_of(each) as u32;
                let element = self.ir().int(bits);
                let mask = self.build.shaped_like(lhs.ty, element);
                return self.by(rules::VECTOR_MASK, |this| this.build.cast(Cast::SExt, bit, mask, "sext"));
            }
            return self.convert(bit, Type::BOOL, Type::INT);
        }
        if float
            && matches!(op, BinaryOp::Add | BinaryOp::Sub)
            && let Some(fused) = self.by(rules::FUSED_MULTIPLY_ADD, |this| this.fuse(lhs, rhs, op == BinaryOp::Sub))
        {
            return fused;
        }
        if op.is_shift() {
            rhs = self.build.zext_or_trunc(rhs, lhs.ty, "sh_prom");
        }
        let ([on_floats, on_signed, on_unsigned], name) = instructions_of(op);
        let overflows = !is_vector && matches!(op, BinaryOp::Add | BinaryOp::Sub | BinaryOp::Mul);
        match (float, signed) {
            (true, _) => self.build.arithmetic(on_floats, lhs, rhs, name),
            (false, true) => {
                self.build.promising(on_signed, overflows.then_some(Promise::NoSignedWrap), lhs, rhs, name)
            }
            (false, false) => self.build.arithmetic(on_unsigned, lhs, rhs, name),
        }
    }

    /// `a * b + c` in one expression may be rounded once instead of twice.
    fn fuse(&mut self, lhs: Value, rhs: Value, subtract: bool) -> Option<Value> {
        let ([mut a, b], negate_product, mut addend, negate_addend) = match self.take_product(lhs) {
            Some((factors, negated)) => (factors, negated, rhs, subtract),
            None => self.take_product(rhs).map(|(factors, negated)| (factors, negated != subtract, lhs, false))?,
        };
        if negate_product {
            a = self.build.negate_float(a, "neg");
        }
        if negate_addend {
            addend = self.build.negate_float(addend, "neg");
        }
        Some(self.build.intrinsic("fmuladd", &[a.ty], a.ty, &[a, b, addend]))
    }

    /// Takes back `a * b` or `-(a * b)` if nothing uses it, and gives the factors and whether it was negated.
    fn take_product(&mut self, value: Value) -> Option<([Value; 2], bool)> {
        let product = match *self.build.definition(value).filter(|_| self.build.is_unused(value))? {
            Op::FNeg(product) if self.build.has_one_use(product) => product,
            _ => value,
        };
        let &Op::Arithmetic { op: Arithmetic::FMul, lhs, rhs, .. } = self.build.definition(product)? else {
            return None;
        };
        if product != value {
            self.build.remove_if_unused(value);
        }
        self.build.remove_if_unused(product);
        Some(([lhs, rhs], product != value))
    }

    /// The new value in `x++` or `x--`. A type narrower than `int` may wrap, because C computes in `int`.
    pub(super) fn step_number(&mut self, old: Value, ty: Type, increment: bool) -> Value {
        let (amount, name) = if increment { (1, "inc") } else { (-1, "dec") };
        if let Some(format) = self.types.real_format(ty) {
            let amount = self.build.module.real(old.ty, Real::from_f64(format, amount.into()));
            return self.build.arithmetic(Arithmetic::FAdd, old, amount, name);
        }
        let amount = self.build.int(old.ty, amount);
        if increment && self.types.is_bool(ty) {
            return amount;
        }
        let is_narrow = self.types.int_kind(ty).is_some_and(|kind| kind.rank() < IntKind::Int.rank());
        let promise = (self.types.is_signed(ty) && !is_narrow).then_some(Promise::NoSignedWrap);
        self.build.promising(Arithmetic::Add, promise, old, amount, name)
    }
}
