//! The conversions that C applies to an operand without being asked.

use base::Span;
use ctypes::{Length, Type, TypeKind};

use crate::check::{Checked, Checker, Reported};
use crate::typed::{Constancy, Conversion, ExprId, ExprKind};
use syntax::ast;

impl Checker<'_> {
    /// Loads an lvalue, and lets an array or a function decay to a pointer. `void` stays as it is.
    pub(in crate::check) fn value(&mut self, id: ExprId) -> Checked<ExprId> {
        let ty = self.ty(id);
        let (kind, result) = match self.unit.types.kind(ty) {
            TypeKind::Array(element, _) => {
                self.forbid_register(id, self.span(id))?;
                return Ok(self.decay(id, element));
            }
            TypeKind::Function(_) => (Conversion::FunctionDecay, self.unit.types.pointer_to(ty)),
            TypeKind::Void => return Ok(id),
            _ if !self.unit.is_lvalue(id) => return Ok(id),
            _ => {
                self.require_accessible(id)?;
                (Conversion::Load, self.unit.types.unqualified(ty))
            }
        };
        Ok(self.conversion(kind, id, result))
    }

    pub(super) fn decay(&mut self, array: ExprId, element: Type) -> ExprId {
        let pointer = self.unit.types.pointer_to(element);
        self.conversion(Conversion::ArrayDecay, array, pointer)
    }

    /// A value that is put to use, and so cannot be `void`.
    pub(in crate::check) fn operand(&mut self, id: ExprId) -> Checked<ExprId> {
        if self.unit.types.is_void(self.ty(id)) {
            return self.fail(self.span(id), "void value not ignored as it ought to be");
        }
        self.value(id)
    }

    /// Checks that an lvalue can be read or written as a whole.
    pub(in crate::check) fn require_accessible(&mut self, id: ExprId) -> Checked<()> {
        let ty = self.ty(id);
        let span = self.span(id);

        match self.unit.exprs[id].kind {
            _ if self.unit.types.is_complete(ty) => Ok(()),
            ExprKind::Decl(decl) => {
                self.fail(span, format!("'{}' has an incomplete type {}", self.unit.decls[decl].name, self.quote(ty)))
            }
            _ => Err(self.incomplete_use(ty, span)),
        }
    }

    pub(in crate::check) fn incomplete_use(&mut self, ty: Type, span: Span) -> Reported {
        let types = &self.unit.types;
        let message = match types.kind(ty) {
            _ if self.is_lost_record(ty) => return self.spoiled(),
            TypeKind::Void => "invalid use of void expression".to_owned(),
            TypeKind::Array(_, Length::Unknown) => "invalid use of array with unspecified bounds".to_owned(),
            _ if types.typedef(ty).is_some() => format!("invalid use of incomplete typedef {}", self.quote(ty)),
            _ => format!("invalid use of undefined type {}", self.quote(ty)),
        };
        self.error(span, message)
    }

    pub(in crate::check) fn condition(&mut self, expr: &ast::Expr) -> Checked<ExprId> {
        let id = self.expr(expr)?;
        self.as_condition(id)
    }

    pub(super) fn as_condition(&mut self, id: ExprId) -> Checked<ExprId> {
        let id = self.operand(id)?;
        match self.unit.types.record(self.ty(id)).map(|record| record.kind.keyword()) {
            Some(keyword) => self.fail(self.span(id), format!("used {keyword} type value where scalar is required")),
            None if self.unit.types.is_vector(self.ty(id)) => {
                self.fail(self.span(id), "used vector type where scalar is required")
            }
            None => Ok(id),
        }
    }

    fn conversion(&mut self, kind: Conversion, operand: ExprId, ty: Type) -> ExprId {
        self.node(ExprKind::Convert { kind, operand }, ty, self.span(operand))
    }

    /// Converts a value, unless it has that type already.
    pub(in crate::check) fn convert(&mut self, kind: Conversion, id: ExprId, ty: Type) -> ExprId {
        if self.unit.types.same_unqualified(self.ty(id), ty) {
            return id;
        }
        let kind =
            if self.unit.types.is_pointer(ty) && self.is_null_constant(id) { Conversion::NullPointer } else { kind };
        let ty = self.unit.types.unqualified(ty);
        self.conversion(kind, id, ty)
    }

    /// The integer promotions. Any other type stays as it is.
    pub(in crate::check) fn promote(&mut self, id: ExprId) -> ExprId {
        self.convert(Conversion::Promotion, id, self.promoted_type(id))
    }

    pub(super) fn promoted_type(&self, id: ExprId) -> Type {
        match self.bit_width(id) {
            Some(width) => self.unit.types.promoted_bit_field(self.ty(id), width),
            None => self.unit.types.promoted(self.ty(id)),
        }
    }

    /// The width of the bit-field that an expression designates, or takes its value from.
    pub(super) fn bit_width(&self, mut id: ExprId) -> Option<u32> {
        loop {
            id = match self.unit.exprs[id].kind {
                ExprKind::Convert { kind: Conversion::Load, operand: inner }
                | ExprKind::Assign { target: inner, .. }
                | ExprKind::CompoundAssign { target: inner, .. }
                | ExprKind::Step { target: inner, .. }
                | ExprKind::Comma { rhs: inner, .. } => inner,
                _ => return self.unit.field(id)?.bit_width,
            };
        }
    }

    /// The type of the usual arithmetic conversions. Operands that agree on a typedef name keep it.
    pub(super) fn common_type(&self, a: ExprId, b: ExprId) -> Type {
        let (a, b) = (self.promoted_type(a), self.promoted_type(b));
        if a == b { a } else { self.unit.types.common_arithmetic(a, b) }
    }

    pub(super) fn promote_to(&mut self, id: ExprId, common: Type) -> ExprId {
        let promoted = self.promote(id);
        self.convert(Conversion::Arithmetic, promoted, common)
    }

    /// Whether evaluating the expression surely has no side effect, so that it may be repeated or left out.
    pub(in crate::check) fn only_reads(&self, id: ExprId) -> bool {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            match self.unit.exprs[id].kind {
                _ if self.unit.types.is_volatile(self.ty(id)) => return false,
                ExprKind::Decl(_) => {}
                ExprKind::Convert { operand, .. }
                | ExprKind::Unary { operand, .. }
                | ExprKind::Member { base: operand, .. }
                | ExprKind::AddressOf(operand)
                | ExprKind::Deref(operand) => pending.push(operand),
                ExprKind::Binary { lhs, rhs, .. }
                | ExprKind::Subscript { pointer: lhs, index: rhs, .. }
                | ExprKind::PointerOffset { pointer: lhs, index: rhs, .. } => pending.extend([lhs, rhs]),
                _ if self.unit.known(id).is_some() => {}
                _ => return false,
            }
        }
        true
    }

    /// `0`, `1 - 1`, `(void *)0` or `nullptr`.
    pub(super) fn is_null_constant(&self, id: ExprId) -> bool {
        let types = &self.unit.types;
        let is_zero = |id: ExprId| {
            let known = self.unit.known(id);
            types.is_integer(self.ty(id))
                && known.is_some_and(|known| known.constancy == Constancy::Strict && !known.value.is_true())
        };
        match self.unit.exprs[id].kind {
            ExprKind::NullPtr => true,
            ExprKind::Convert { kind: Conversion::Cast, operand } if types.same(self.ty(id), Type::VOID_POINTER) => {
                is_zero(operand)
            }
            _ => is_zero(id),
        }
    }
}
