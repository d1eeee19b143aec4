//! Complex numbers.

use ctypes::{Type, TypeKind};

use crate::check::{Checked, Checker};
use crate::typed::{BinaryOp, Conversion, ExprId, ExprKind};
use syntax::ast;

impl Checker<'_> {
    pub(super) fn complex_of(&mut self, part: Type) -> Type {
        let part = self.unit.types.bare(part);
        self.unit.types.of(TypeKind::Complex(part))
    }

    /// Real or complex.
    pub(super) fn is_number(&self, ty: Type) -> bool {
        self.unit.types.is_arithmetic(ty) || self.unit.types.is_complex(ty)
    }

    /// The type in which two numbers meet, if one of them is complex.
    pub(super) fn common_complex(&mut self, a: Type, b: Type) -> Option<Type> {
        let types = &self.unit.types;
        if !(types.is_complex(a) || types.is_complex(b)) || !self.is_number(a) || !self.is_number(b) {
            return None;
        }
        let [a, b] = [a, b].map(|ty| types.complex_part(ty).unwrap_or(ty));
        Some(self.complex_of(types.common_arithmetic(a, b)))
    }

    /// The type in which `op` works on complex numbers, if it does.
    pub(super) fn complex_computation(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId) -> Option<Type> {
        use BinaryOp::*;
        self.common_complex(self.ty(lhs), self.ty(rhs)).filter(|_| matches!(op, Add | Sub | Mul | Div | Eq | Ne))
    }

    /// A real operand of arithmetic is not made complex: an imaginary part of zero could change the result's sign.
    pub(super) fn complex_operand(&mut self, op: BinaryOp, operand: ExprId, computation: Type) -> ExprId {
        let stays_real = !op.is_comparison() && !self.unit.types.is_complex(self.ty(operand));
        let part = self.unit.types.complex_part(computation).filter(|_| stays_real);
        self.convert(Conversion::Arithmetic, operand, part.unwrap_or(computation))
    }

    /// `__real__ whole` or `__imag__ whole`
    pub(super) fn half(&mut self, whole: ExprId, imaginary: bool, site: &ast::Expr) -> Checked<ExprId> {
        let types = &mut self.unit.types;
        let ty = self.unit.exprs[whole].ty;
        match types.complex_part(ty) {
            Some(part) => {
                let part = types.with_quals(part, types.quals(ty));
                Ok(self.node(ExprKind::Half { whole, imaginary }, part, site.span))
            }
            None if !types.is_arithmetic(ty) => {
                self.fail(site.at, format!("wrong type argument to {}", if imaginary { "__imag" } else { "__real" }))
            }
            None if imaginary => Err(self.unsupported(site.at, "'__imag__' of a real number")),
            None => Ok(whole),
        }
    }

    /// `__builtin_complex (real, imaginary)`
    pub(super) fn make_complex(
        &mut self,
        real: &ast::Expr,
        imaginary: &ast::Expr,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        let real = self.value_of(real)?;
        let imaginary = self.value_of(imaginary)?;
        let types = &self.unit.types;
        if !types.is_float(self.ty(real)) || !types.is_float(self.ty(imaginary)) {
            return self.fail(site.at, "'__builtin_complex' operand not of real binary floating-point type");
        } else if !types.same_unqualified(self.ty(real), self.ty(imaginary)) {
            return self.fail(site.at, "'__builtin_complex' operands of different types");
        }
        let ty = self.complex_of(self.ty(real));
        Ok(self.node(ExprKind::MakeComplex { real, imaginary }, ty, site.span))
    }
}
