//! Unary, binary and conditional operators.

use ctypes::{IntKind, Type, TypeKind};
use sema::typed::{self, ExprId};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::{Replay, rules};

/// GENERIC's operator for C's. [`Replay::arithmetic`] turns a division of floats into `RealDiv`.
pub(crate) fn generic_op(op: typed::BinaryOp) -> BinaryOp {
    use typed::BinaryOp as C;
    match op {
        C::Add => BinaryOp::Plus,
        C::Sub => BinaryOp::Minus,
        C::Mul => BinaryOp::Mult,
        C::Div => BinaryOp::TruncDiv,
        C::Rem => BinaryOp::TruncMod,
        C::Shl => BinaryOp::ShiftLeft,
        C::Shr => BinaryOp::ShiftRight,
        C::And => BinaryOp::BitAnd,
        C::Or => BinaryOp::BitOr,
        C::Xor => BinaryOp::BitXor,
        C::Lt => BinaryOp::Lt,
        C::Le => BinaryOp::Le,
        C::Gt => BinaryOp::Gt,
        C::Ge => BinaryOp::Ge,
        C::Eq => BinaryOp::Eq,
        C::Ne => BinaryOp::Ne,
    }
}

impl Replay<'_> {
    pub(crate) fn unary(&mut self, op: typed::UnaryOp, operand: ExprId) -> TreeId {
        let value = self.value(operand);
        let op = match op {
            typed::UnaryOp::Negate => UnaryOp::Negate,
            typed::UnaryOp::Complement if self.trees.types.is_complex(self.ty(value)) => UnaryOp::Conj,
            typed::UnaryOp::Complement => UnaryOp::BitNot,
            typed::UnaryOp::Plus => {
                let value = self.promote(value);
                let ty = self.ty(value);
                return self.build().value_of(ty, value);
            }
            typed::UnaryOp::Not => {
                let truth = self.truth(value);
                return self.build().invert(truth);
            }
        };
        let value = self.promote(value);
        let ty = self.ty(value);
        let result = self.build().plain_unary(op, ty, value);
        if self.trees.is_literal(value) { self.build().refold(result) } else { result }
    }

    pub(crate) fn binary(&mut self, op: typed::BinaryOp, lhs: ExprId, rhs: ExprId) -> TreeId {
        let (a, b) = (self.value(lhs), self.value(rhs));
        let checked = self.unit.exprs[lhs].ty;
        if self.trees.types.is_arithmetic(checked) || self.trees.types.has_components(checked) {
            return self.arithmetic(generic_op(op), a, b);
        }
        let ty = self.common_pointer_type(a, b, self.unit.exprs[lhs].ty);
        let (a, b) = (self.implied(ty, a), self.implied(ty, b));
        self.build().plain_binary(generic_op(op), Type::INT, a, b)
    }

    /// The type in which two pointers, or a pointer and an integer, meet. `checked` is the checker's.
    fn common_pointer_type(&mut self, a: TreeId, b: TreeId, checked: Type) -> Type {
        let is_null = |tree| self.trees.is_int(tree, 0) || !self.trees.types.is_pointer(self.ty(tree));
        match (self.ty(a), self.ty(b)) {
            (a, b) if a == b => a,
            (ty, _) if is_null(b) && !is_null(a) => ty,
            (_, ty) if is_null(a) && !is_null(b) => ty,
            _ => {
                let types = &mut self.trees.types;
                let Some(pointee) = types.pointee(checked) else { return checked };
                let quals = types.quals(pointee);
                let bare = types.bare(pointee);
                let pointee = types.with_quals(bare, quals);
                types.pointer_to(pointee)
            }
        }
    }

    /// The usual arithmetic conversions on promoted types. Unlike C's rule, GCC's keeps a typedef name where one
    /// operand's type simply wins.
    pub(crate) fn common_type(&mut self, a: Type, b: Type) -> Type {
        let [a, b] = [a, b].map(|ty| match self.trees.types.kind(ty) {
            TypeKind::Enum(_) => self.trees.int_type(self.trees.format(ty)),
            _ if self.trees.types.quals(ty).is_empty() => ty,
            _ => self.trees.types.bare(ty),
        });
        let types = &self.trees.types;
        let width = |ty| (types.real_format(ty), self.bits(ty));
        let is_long =
            |ty| types.int_kind(ty).is_some_and(|kind| kind.rank() > IntKind::Int.rank() && self.bits(ty) == 64);
        match width(a).cmp(&width(b)) {
            _ if a == b => a,
            std::cmp::Ordering::Greater => a,
            std::cmp::Ordering::Less => b,
            _ if types.is_float(a) || is_long(a) && is_long(b) => types.common_arithmetic(a, b),
            _ if self.is_signed(a) => b,
            _ => a,
        }
    }

    /// `lhs op rhs` on numbers.
    #[inline(never)]
    pub(crate) fn arithmetic(&mut self, op: BinaryOp, lhs: TreeId, rhs: TreeId) -> TreeId {
        let types = [lhs, rhs].map(|operand| self.ty(operand));
        if types.iter().any(|&ty| self.trees.types.is_complex(ty)) {
            return self.complex_arithmetic(op, lhs, rhs);
        } else if let Some(vector) = types.into_iter().find(|&ty| self.trees.types.is_vector(ty)) {
            return self.vector_arithmetic(op, vector, lhs, rhs);
        }
        let was_unsigned = !self.is_signed(self.ty(lhs));
        let (a, b) = (self.promote(lhs), self.promote(rhs));
        if op.is_shift() {
            return self.shift(op, a, b);
        }
        let ty = self.common_type(self.ty(a), self.ty(b));
        let is_integer = self.trees.types.is_integer(ty);
        let op = if op == BinaryOp::TruncDiv && !is_integer { BinaryOp::RealDiv } else { op };
        if op.is_comparison() {
            let shortened =
                if is_integer { self.shortened_comparison(op, ty, a, b) } else { self.floating_comparison(op, a, b) };
            return shortened.unwrap_or_else(|| self.operation(op, Type::INT, (ty, a), (ty, b)));
        }
        // Dividing a narrow type's lowest value by -1 needs the wide type.
        let divides_safely = was_unsigned || self.trees.int(b).is_some_and(|divisor| !divisor.is_all_ones());
        let may_shorten = op.is_bitwise() || matches!(op, BinaryOp::TruncDiv | BinaryOp::TruncMod) && divides_safely;
        let narrow = if may_shorten { self.shortened_type(ty, a, b) } else { None };
        match narrow {
            Some(narrow) => self.because(rules::OPERATION_SHORTENED, |replay| {
                let result = replay.operation(op, narrow, (narrow, a), (narrow, b));
                replay.convert(ty, result)
            }),
            None => self.operation(op, ty, (ty, a), (ty, b)),
        }
    }

    fn shift(&mut self, op: BinaryOp, value: TreeId, count: TreeId) -> TreeId {
        let ty = self.ty(value);
        let shortened = if op == BinaryOp::ShiftRight { self.shortened_shift(value, count) } else { None };
        let count = (self.ty(count), count);
        match shortened {
            Some((narrow, value)) => self.because(rules::OPERATION_SHORTENED, |replay| {
                let result = replay.operation(op, narrow, (narrow, value), count);
                replay.convert(ty, result)
            }),
            None => self.operation(op, ty, (ty, value), count),
        }
    }

    /// Converts each operand to its type and builds the operation. Only one on integer constants is folded at once.
    fn operation(&mut self, op: BinaryOp, ty: Type, lhs: (Type, TreeId), rhs: (Type, TreeId)) -> TreeId {
        let (a, b) = (self.implied(lhs.0, lhs.1), self.implied(rhs.0, rhs.1));
        let is_constant = self.trees.int(a).is_some() && self.trees.int(b).is_some();
        if is_constant { self.build().binary(op, ty, a, b) } else { self.build().plain_binary(op, ty, a, b) }
    }

    pub(crate) fn logical(&mut self, op: typed::LogicalOp, lhs: ExprId, rhs: ExprId) -> TreeId {
        let op = if op == typed::LogicalOp::And { BinaryOp::AndIf } else { BinaryOp::OrIf };
        let (a, b) = (self.condition(lhs), self.condition(rhs));
        self.operation(op, Type::INT, (Type::INT, a), (Type::INT, b))
    }

    /// An expression as a truth value, not yet folded.
    pub(crate) fn condition(&mut self, id: ExprId) -> TreeId {
        let value = self.value(id);
        self.truth(value)
    }

    /// `condition ? then : otherwise`, whose type is `checked` as far as C can tell.
    pub(crate) fn conditional(
        &mut self,
        checked: Type,
        condition: ExprId,
        then: Option<ExprId>,
        otherwise: ExprId,
    ) -> TreeId {
        let mut tested = self.value(condition);
        let then = match then {
            Some(then) => self.value(then),
            None => {
                tested = self.promote(tested);
                tested = self.save(tested);
                tested
            }
        };
        let test = self.truth(tested);
        let otherwise = self.value(otherwise);
        let (a, b) = (self.promote(then), self.promote(otherwise));
        let types = &self.trees.types;
        let ty = match (self.ty(a), self.ty(b)) {
            (a, b) if a == b => a,
            (a, b) if self.trees.same_main_variant(a, b) => self.trees.types.bare(a),
            (a, b) if types.is_arithmetic(checked) => self.common_type(a, b),
            _ if types.is_pointer(checked) => self.common_pointer_type(a, b, checked),
            _ => checked,
        };
        // Arms that differ in sign are folded first, for GCC's warning about them, and then converted as they are.
        let signs_differ = self.trees.types.is_integer(ty) && self.is_signed(self.ty(a)) != self.is_signed(self.ty(b));
        let [a, b] = [a, b].map(|arm| {
            if !signs_differ || self.is_signed(ty) {
                return self.implied(ty, arm);
            }
            let arm = self.settle_operand(arm);
            self.by(rules::IMPLIED_CONVERSION).convert(ty, arm)
        });
        let is_constant = [test, a, b].iter().all(|&part| self.trees.int(part).is_some());
        if is_constant { self.build().cond(ty, test, a, b) } else { self.build().node(Kind::Cond(test, a, b), ty) }
    }
}
