//! Expressions. This file sends each kind to its rule; a `site` is the syntax that the new node stands for.

mod access;
mod assignment;
mod atomic;
mod binary;
mod builtin_call;
mod call;
mod cast;
mod complex;
mod conditional;
mod name;
mod number;
mod query;
mod text;
mod unary;
mod value;
mod vector;

use base::Span;
use ctypes::{Int, Type};

use super::evaluate::evaluate;
use super::{Checked, Checker};
use crate::typed::{Constancy, Constant, Expr, ExprId, ExprKind, Known};
pub(super) use assignment::Destination;
use syntax::ast;

impl Checker<'_> {
    /// Checks an expression and leaves it as it is: an lvalue is not loaded, and an array does not decay.
    pub(super) fn expr(&mut self, site: &ast::Expr) -> Checked<ExprId> {
        use ast::ExprKind as Syntax;
        match &site.kind {
            Syntax::Name(name) => self.name(name, site.span),
            Syntax::Number(text) => self.number(text, site.span),
            Syntax::Char(text) => self.character(text, site.span),
            Syntax::String(pieces) => self.string(pieces, site.span),
            Syntax::Bool(value) => Ok(self.int_node((*value).into(), Type::BOOL, site.span)),
            Syntax::Nullptr => Ok(self.null_pointer(site.span)),
            Syntax::Unary(op, operand) => self.expr(operand).and_then(|operand| self.unary(*op, operand, site)),
            Syntax::Binary(op, lhs, rhs) => self.binary(*op, lhs, rhs, site),
            Syntax::Assign(op, target, value) => self.assignment(*op, target, value, site),
            Syntax::Comma(lhs, rhs) => self.both(lhs, rhs).and_then(|(lhs, rhs)| self.comma(lhs, rhs, site)),
            Syntax::Conditional { condition, then, colon, otherwise } => {
                self.conditional(condition, then.as_deref(), otherwise, *colon, site)
            }
            Syntax::Index(lhs, rhs) => self.both(lhs, rhs).and_then(|(lhs, rhs)| self.subscript(lhs, rhs, site)),
            Syntax::Member { base, arrow, member } => {
                self.expr(base).and_then(|base| self.member(base, *arrow, member, site))
            }
            Syntax::Call(callee, args) => self.call(callee, args, site),
            Syntax::Cast(ty, operand) => self.cast(ty, operand, site),
            Syntax::CompoundLiteral(ty, list) => self.compound_literal(ty, list, site),
            Syntax::Sizeof(operand) => self.size_of(operand, site),
            Syntax::Alignof { operand, preferred } => self.align_of(operand, *preferred, site),
            Syntax::Generic(selector, associations) => self.generic_selection(selector, associations),
            Syntax::Statement(block) => self.statement_expression(block, site),
            Syntax::LabelAddress(label) => self.label_address(label, site),
            Syntax::VaArg(list, ty) => self.va_arg(list, ty, site),
            Syntax::Offsetof(ty, path) => self.offset_of(ty, path, site),
            Syntax::TypesCompatible(a, b) => self.types_compatible(a, b, site),
        }
    }

    /// Checks the second even if the first has a fault.
    fn both(&mut self, first: &ast::Expr, second: &ast::Expr) -> Checked<(ExprId, ExprId)> {
        let (first, second) = (self.expr(first), self.expr(second));
        Ok((first?, second?))
    }

    /// Checks an expression whose value is used, or thrown away.
    pub(super) fn value_of(&mut self, expr: &ast::Expr) -> Checked<ExprId> {
        let id = self.expr(expr)?;
        self.value(id)
    }

    /// Checks an operand that is never evaluated, such as that of `sizeof`.
    pub(super) fn unevaluated(&mut self, expr: &ast::Expr) -> Checked<ExprId> {
        let mark = self.used.len();
        let mentions = self.trace.used.len();
        let id = self.maybe_skipped(expr, true)?;
        // The size of a variable-length array has to be computed after all.
        if !self.unit.types.is_variably_modified(self.ty(id)) {
            self.trace.used.truncate(mentions);
            for decl in self.used.drain(mark..) {
                self.unit.decls[decl].used = false;
            }
        }
        Ok(id)
    }

    /// Checks an operand that a constant condition may have cut off, as in `0 && 1 / 0`.
    fn maybe_skipped(&mut self, expr: &ast::Expr, skipped: bool) -> Checked<ExprId> {
        self.log.unevaluated += u32::from(skipped);
        let id = self.expr(expr);
        self.log.unevaluated -= u32::from(skipped);
        id
    }

    /// The value of an integer constant expression, or of anything that GCC folds to one. Otherwise `None`.
    pub(super) fn integer_constant(&mut self, expr: &ast::Expr) -> Checked<Option<Int>> {
        let id = self.value_of(expr)?;
        Ok(self.folded_integer(id))
    }

    pub(super) fn folded_integer(&self, id: ExprId) -> Option<Int> {
        match self.unit.known(id)? {
            Known { value: Constant::Int(int), constancy: Constancy::Strict | Constancy::Folded } => {
                self.unit.types.is_integer(self.ty(id)).then_some(int)
            }
            _ => None,
        }
    }

    pub(super) fn node(&mut self, kind: ExprKind, ty: Type, span: Span) -> ExprId {
        self.lean_on(ty);
        let expr = Expr { kind, ty, span };
        let known = evaluate(&self.unit, &expr);
        let id = self.unit.exprs.alloc(expr);
        if let Some(known) = known {
            self.unit.set_known(id, known);
        }
        id
    }

    pub(super) fn int_value(&self, value: i128, ty: Type) -> Int {
        self.unit.types.int_format(ty).expect("the type is an integer").wrap(value)
    }

    pub(super) fn int_node(&mut self, value: i128, ty: Type, span: Span) -> ExprId {
        self.node(ExprKind::Int(self.int_value(value, ty)), ty, span)
    }

    pub(super) fn null_pointer(&mut self, span: Span) -> ExprId {
        self.node(ExprKind::NullPtr, Type::NULLPTR, span)
    }

    /// Lets a statement be built around a faulty expression, so that the rest of it is still checked.
    pub(super) fn or_error(&mut self, checked: Checked<ExprId>, span: Span) -> ExprId {
        checked.unwrap_or_else(|_| self.node(ExprKind::Error, Type::ERROR, span))
    }

    /// Gives the array bounds that were met since `mark` their point of evaluation: just before `value`.
    fn with_bounds(&mut self, mark: usize, value: ExprId) -> ExprId {
        if self.pending_bounds.len() <= mark {
            return value;
        }
        let bounds = self.pending_bounds.drain(mark..).collect();
        self.node(ExprKind::WithBounds { bounds, value }, self.ty(value), self.span(value))
    }
}
