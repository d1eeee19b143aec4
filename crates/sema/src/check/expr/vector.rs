//! The operators on vectors, which work on each element.

use base::Span;
use ctypes::{IntKind, Real, Type, TypeKind};

use crate::check::{Checked, Checker};
use crate::typed::{BinaryOp, Constant, Conversion, ExprId, ExprKind};
use syntax::ast;

impl Checker<'_> {
    /// `vector[index]`
    pub(super) fn lane(&mut self, vector: ExprId, element: Type, index: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        if !self.unit.types.is_integer(self.ty(index)) {
            return self.fail(site.at, "array subscript is not an integer");
        }
        let index = self.value(index)?;
        let quals = self.unit.types.quals(self.ty(vector));
        let element = self.unit.types.with_quals(element, quals);
        Ok(self.node(ExprKind::Lane { vector, index }, element, site.span))
    }

    /// The operands of `lhs op rhs` as vectors, where at least one is.
    pub(super) fn vector_operands(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId, at: Span) -> Checked<[ExprId; 2]> {
        use BinaryOp::*;
        let types = &self.unit.types;
        let left = self.ty(lhs);
        let right = self.ty(rhs);
        let vector = if types.is_vector(left) { left } else { right };
        let Some((element, count)) = types.lanes(vector) else { return Err(self.invalid_operation(op, lhs, rhs, at)) };
        let needs_integers = matches!(op, Rem | Shl | Shr | And | Or | Xor);
        let is_alike = |ty: Type| match types.lanes(ty) {
            Some((other, n)) => {
                n == count
                    && types.size_of(other) == types.size_of(element)
                    && types.is_float(other) == types.is_float(element)
            }
            None => types.is_arithmetic(ty),
        };
        if needs_integers && types.is_float(element) || !is_alike(left) || !is_alike(right) {
            return Err(self.invalid_operation(op, lhs, rhs, at));
        }
        let is_count = op.is_shift() && types.is_integer(right);
        let rhs =
            if is_count { self.convert(Conversion::Arithmetic, rhs, vector) } else { self.as_vector(rhs, vector, at)? };
        Ok([self.as_vector(lhs, vector, at)?, rhs])
    }

    /// A number is repeated in each element, if the element can hold it.
    fn as_vector(&mut self, operand: ExprId, vector: Type, at: Span) -> Checked<ExprId> {
        let types = &self.unit.types;
        let ty = self.ty(operand);
        let element = types.lanes(vector).map_or(vector, |(element, _)| element);
        if types.same_unqualified(ty, vector) {
            return Ok(operand);
        } else if types.is_vector(ty) {
            return Err(self.unsupported(at, "an operation on vectors of different types"));
        } else if types.is_float(ty) && !types.is_float(element) {
            return self.fail(at, "cannot convert value to a vector");
        }
        let fits = match (self.unit.constant(operand), types.real_format(element), types.int_format(ty)) {
            (Some(Constant::Real(real)), Some(format), _) => real.fits(format),
            (Some(Constant::Int(int)), Some(format), _) => {
                Real::from_int(format, int).to_int(int.format()) == (int, true)
            }
            (Some(Constant::Int(int)), None, _) => types.int_format(element).is_some_and(|format| {
                int.fits(format) || int.fits(ctypes::IntFormat { signed: !format.signed, ..format })
            }),
            (_, Some(format), Some(from)) => from.bits <= format.precision(),
            _ => types.size_of(ty) <= types.size_of(element),
        };
        if !fits {
            return self.fail(
                at,
                format!("conversion of scalar {} to vector {} involves truncation", self.quote(ty), self.quote(vector)),
            );
        }
        Ok(self.convert(Conversion::Arithmetic, operand, vector))
    }

    /// A comparison gives -1 or 0 in each element, as a signed integer of the same size.
    pub(super) fn mask_of(&mut self, vector: Type) -> Type {
        let types = &mut self.unit.types;
        let Some((element, count)) = types.lanes(vector) else { return vector };
        let kinds = [IntKind::SChar, IntKind::Short, IntKind::Int, IntKind::Long, IntKind::LongLong];
        let kind = kinds.into_iter().find(|&kind| types.size_of(Type::int(kind)) == types.size_of(element));
        types.of(TypeKind::Vector(Type::int(kind.unwrap_or(IntKind::Int)), count))
    }

    /// The result of comparing vectors suits any vector of integers that has its size.
    pub(in crate::check) fn is_mask_for(&self, value: ExprId, to: Type) -> bool {
        let types = &self.unit.types;
        matches!(self.unit.exprs[value].kind, ExprKind::Binary { op, .. } if op.is_comparison())
            && types.is_vector(self.ty(value))
            && types.is_vector(to)
            && types.size_of(to) == types.size_of(self.ty(value))
    }

    /// A cast to or from a vector keeps the bits, so the other type is a vector or an integer of the same size.
    pub(super) fn vector_cast_fault(&self, to: Type, from: Type) -> Option<String> {
        let types = &self.unit.types;
        let other = if types.is_vector(to) { from } else { to };
        if types.is_void(to) || !types.is_vector(to) && !types.is_vector(from) {
            None
        } else if !types.is_vector(other) && (!types.is_integer(other) || types.is_bool(other)) {
            Some(
                if other == from {
                    "cannot convert value to a vector"
                } else {
                    "vector value used where a scalar was expected"
                }
                .to_owned(),
            )
        } else if types.size_of(to) == types.size_of(from) {
            None
        } else if other == from {
            Some(format!(
                "cannot convert a value of type {} to vector type {} which has different size",
                self.quote(from),
                self.quote(to)
            ))
        } else {
            Some(format!(
                "cannot convert a vector of type {} to type {} which has different size",
                self.quote(from),
                self.quote(to)
            ))
        }
    }
}
