//! The operators with one operand.

use base::Span;
use ctypes::Type;

use super::assignment::Change;
use crate::check::{Checked, Checker};
use crate::typed::{Conversion, DeclId, ExprId, ExprKind, Step, Storage, UnaryOp};
use syntax::ast;

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn unary(&mut self, op: ast::UnaryOp, operand: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        match op {
            ast::UnaryOp::Plus => self.unary_arithmetic(UnaryOp::Plus, operand, site),
            ast::UnaryOp::Minus => self.unary_arithmetic(UnaryOp::Negate, operand, site),
            ast::UnaryOp::Complement => self.unary_arithmetic(UnaryOp::Complement, operand, site),
            ast::UnaryOp::Not => self.unary_arithmetic(UnaryOp::Not, operand, site),
            ast::UnaryOp::Address => self.address_of(operand, site),
            ast::UnaryOp::Deref => self.dereference(operand, site),
            ast::UnaryOp::PreIncrement => self.step(Step::PreIncrement, operand, site),
            ast::UnaryOp::PreDecrement => self.step(Step::PreDecrement, operand, site),
            ast::UnaryOp::PostIncrement => self.step(Step::PostIncrement, operand, site),
            ast::UnaryOp::PostDecrement => self.step(Step::PostDecrement, operand, site),
            ast::UnaryOp::Real | ast::UnaryOp::Imag => self.half(operand, op == ast::UnaryOp::Imag, site),
        }
    }

    fn unary_arithmetic(&mut self, op: UnaryOp, operand: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let operand = self.value(operand)?;
        let (types, ty) = (&self.unit.types, self.ty(operand));
        let (allowed, name) = match op {
            _ if types.is_void(ty) => return Err(self.incomplete_use(ty, site.at)),
            UnaryOp::Plus => (types.is_arithmetic(ty), "unary plus"),
            UnaryOp::Negate => (types.is_arithmetic(ty), "unary minus"),
            UnaryOp::Complement => (types.is_integer(ty), "bit-complement"),
            UnaryOp::Not => (types.is_scalar(ty), "unary exclamation mark"),
        };
        let takes_components = match types.lanes(ty) {
            Some((element, _)) => op != UnaryOp::Not && (op != UnaryOp::Complement || types.is_integer(element)),
            None => types.is_complex(ty),
        };
        if !allowed && !takes_components {
            return self.fail(site.at, format!("wrong type argument to {name}"));
        }
        if op == UnaryOp::Not {
            return Ok(self.node(ExprKind::Unary { op, operand }, Type::INT, site.span));
        }
        let operand = self.promote(operand);
        Ok(self.node(ExprKind::Unary { op, operand }, self.ty(operand), site.span))
    }

    pub(super) fn address_of(&mut self, operand: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        if !self.unit.is_lvalue(operand) && !self.unit.types.is_function(self.ty(operand)) {
            return self.fail(site.at, "lvalue required as unary '&' operand");
        }
        if let Some(field) = self.unit.field(operand).filter(|field| field.bit_width.is_some()) {
            let name = field.name.as_deref().unwrap_or_default();
            return self.fail(site.at, format!("cannot take address of bit-field '{name}'"));
        }
        self.forbid_register(operand, site.at)?;
        if let Some(id) = self.enclosing_variable(operand) {
            self.take_address(id);
        }
        let ty = self.unit.types.pointer_to(self.ty(operand));
        Ok(self.node(ExprKind::AddressOf(operand), ty, site.span))
    }

    pub(super) fn forbid_register(&mut self, lvalue: ExprId, at: Span) -> Checked<()> {
        match self.enclosing_variable(lvalue).map(|id| &self.unit.decls[id]) {
            Some(variable) if variable.storage == Storage::Register => {
                self.fail(at, format!("address of register variable '{}' requested", variable.name))
            }
            _ => Ok(()),
        }
    }

    /// The variable that an lvalue is, or is part of: `s` for `s.a[1]`.
    pub(in crate::check) fn enclosing_variable(&self, mut id: ExprId) -> Option<DeclId> {
        loop {
            id = match self.unit.exprs[id].kind {
                ExprKind::Decl(decl) | ExprKind::CompoundLiteral(decl) => return Some(decl),
                ExprKind::Member { base: whole, arrow: false, .. }
                | ExprKind::Subscript { pointer: whole, .. }
                | ExprKind::Half { whole, .. }
                | ExprKind::Lane { vector: whole, .. }
                | ExprKind::Convert { kind: Conversion::ArrayDecay, operand: whole } => whole,
                _ => return None,
            };
        }
    }

    fn dereference(&mut self, operand: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let pointer = self.operand(operand)?;
        let Some(pointee) = self.unit.types.pointee(self.ty(pointer)) else {
            let message = format!("invalid type argument of unary '*' (have {})", self.quote(self.ty(pointer)));
            return self.fail(site.at, message);
        };
        if self.unit.types.is_void(pointee) {
            self.warn_if_evaluated(site.at, "dereferencing 'void *' pointer");
        }
        Ok(self.node(ExprKind::Deref(pointer), pointee, site.span))
    }

    fn step(&mut self, step: Step, target: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let change = if step.is_increment() { Change::Increment } else { Change::Decrement };
        self.require_modifiable(target, change, site.at)?;
        let (types, ty) = (&self.unit.types, self.ty(target));
        match types.pointee(ty) {
            Some(pointee) if !self.has_stride(pointee) => {
                let message = format!("{} of pointer to an incomplete type {}", change.noun(), self.quote(pointee));
                return self.fail(site.at, message);
            }
            None if types.has_components(ty) => {
                return Err(self.unsupported(site.at, "'++' or '--' on a complex number or a vector"));
            }
            None if !types.is_arithmetic(ty) => {
                return self.fail(site.at, format!("wrong type argument to {}", change.noun()));
            }
            _ => {}
        }
        let ty = self.unit.types.unqualified(ty);
        Ok(self.node(ExprKind::Step { step, target }, ty, site.span))
    }
}
