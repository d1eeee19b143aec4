//! The conditional operator.

use base::Span;
use ctypes::{Type, TypeKind};

use crate::check::{Checked, Checker};
use crate::typed::{Conversion, ExprId, ExprKind};
use syntax::ast;

impl Checker<'_> {
    pub(super) fn conditional(
        &mut self,
        condition: &ast::Expr,
        then: Option<&ast::Expr>,
        otherwise: &ast::Expr,
        colon: Span,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        let condition = self.condition(condition);
        let truth = self.truth(condition);
        let then = then.map(|then| self.maybe_skipped(then, truth == Some(false)));
        let otherwise = self.maybe_skipped(otherwise, truth == Some(true));
        self.join_arms(condition?, then.transpose()?, otherwise?, colon, site)
    }

    #[inline(never)]
    fn join_arms(
        &mut self,
        condition: ExprId,
        then: Option<ExprId>,
        otherwise: ExprId,
        colon: Span,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        if then.is_none() && [condition, otherwise].iter().any(|&arm| self.unit.types.is_complex(self.ty(arm))) {
            return Err(self.unsupported(colon, "'?:' with no middle operand on complex numbers"));
        }
        let then = then.map(|then| self.value(then)).transpose()?;
        let otherwise = self.value(otherwise)?;
        let ty = self.type_of_arms(then.unwrap_or(condition), otherwise, colon)?;
        let mut convert = |arm: ExprId| match self.unit.types.is_arithmetic(ty) {
            true => self.promote_to(arm, ty),
            false => self.convert(Conversion::Balance, arm, ty),
        };
        let then = then.map(&mut convert);
        let otherwise = convert(otherwise);
        Ok(self.node(ExprKind::Conditional { condition, then, otherwise }, ty, site.span))
    }

    fn type_of_arms(&mut self, a: ExprId, b: ExprId, colon: Span) -> Checked<Type> {
        if let Some(common) = self.common_complex(self.ty(a), self.ty(b)) {
            return Ok(common);
        }
        let types = &self.unit.types;
        let left = self.ty(a);
        let right = self.ty(b);
        let is_null = |id: ExprId| types.kind(self.ty(id)) == TypeKind::NullPtr || self.is_null_constant(id);
        Ok(if types.is_arithmetic(left) && types.is_arithmetic(right) {
            self.common_type(a, b)
        } else if types.is_void(left) || types.is_void(right) {
            Type::VOID
        } else if types.same_unqualified(left, right) || types.is_pointer(left) && is_null(b) && !is_null(a) {
            left
        } else if types.is_pointer(right) && is_null(a) {
            right
        } else if types.is_pointer(left) && is_null(b) {
            left
        } else if types.is_pointer(left) && types.is_pointer(right) {
            self.common_pointer(left, right).unwrap_or_else(|| self.pointer_mismatch(a, b, colon))
        } else if types.is_pointer(left) && types.is_integer(right) || types.is_integer(left) && types.is_pointer(right)
        {
            let pointer = if types.is_pointer(left) { left } else { right };
            self.report(self.outdated(colon, "pointer/integer type mismatch in conditional expression"));
            pointer
        } else {
            return self.fail(colon, "type mismatch in conditional expression");
        })
    }

    fn pointer_mismatch(&mut self, a: ExprId, b: ExprId, colon: Span) -> Type {
        let diagnostic = self
            .outdated(colon, "pointer type mismatch in conditional expression")
            .with_note(Some(self.span(a)), format!("first expression has type {}", self.quote(self.ty(a))))
            .with_note(Some(self.span(b)), format!("second expression has type {}", self.quote(self.ty(b))));
        self.report(diagnostic);
        Type::VOID_POINTER
    }
}
