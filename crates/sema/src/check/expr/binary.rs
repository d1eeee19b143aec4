//! The operators with two operands.

use base::{Diagnostic, Span};
use ctypes::{Type, TypeKind};

use crate::check::evaluate::integer_arithmetic;
use crate::check::{Checked, Checker, Reported};
use crate::typed::{BinaryOp, Conversion, ExprId, ExprKind, LogicalOp};
use syntax::ast;

/// Which operand of a pointer sum is written first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum First {
    Pointer,
    Index,
}

/// The operator, if it evaluates both operands; otherwise `&&` or `||`.
pub(super) fn classify(op: ast::BinaryOp) -> Result<BinaryOp, LogicalOp> {
    Ok(match op {
        ast::BinaryOp::Mul => BinaryOp::Mul,
        ast::BinaryOp::Div => BinaryOp::Div,
        ast::BinaryOp::Rem => BinaryOp::Rem,
        ast::BinaryOp::Add => BinaryOp::Add,
        ast::BinaryOp::Sub => BinaryOp::Sub,
        ast::BinaryOp::Shl => BinaryOp::Shl,
        ast::BinaryOp::Shr => BinaryOp::Shr,
        ast::BinaryOp::Lt => BinaryOp::Lt,
        ast::BinaryOp::Gt => BinaryOp::Gt,
        ast::BinaryOp::Le => BinaryOp::Le,
        ast::BinaryOp::Ge => BinaryOp::Ge,
        ast::BinaryOp::Eq => BinaryOp::Eq,
        ast::BinaryOp::Ne => BinaryOp::Ne,
        ast::BinaryOp::BitAnd => BinaryOp::And,
        ast::BinaryOp::BitXor => BinaryOp::Xor,
        ast::BinaryOp::BitOr => BinaryOp::Or,
        ast::BinaryOp::LogicalAnd => return Err(LogicalOp::And),
        ast::BinaryOp::LogicalOr => return Err(LogicalOp::Or),
    })
}

impl Checker<'_> {
    pub(super) fn binary(
        &mut self,
        op: ast::BinaryOp,
        lhs: &ast::Expr,
        rhs: &ast::Expr,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        match classify(op) {
            Ok(op) => self.both(lhs, rhs).and_then(|(lhs, rhs)| self.operation(op, lhs, rhs, site)),
            Err(op) => {
                let lhs = self.condition(lhs);
                let rhs = self.maybe_skipped(rhs, self.truth(lhs) == Some(op == LogicalOp::Or));
                self.logical(op, lhs?, rhs?, site)
            }
        }
    }

    /// The outcome of a condition, if it is constant.
    pub(super) fn truth(&self, condition: Checked<ExprId>) -> Option<bool> {
        Some(self.unit.constant(condition.ok()?)?.is_true())
    }

    #[inline(never)]
    fn logical(&mut self, op: LogicalOp, lhs: ExprId, rhs: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let rhs = self.operand(rhs)?;
        if !self.unit.types.is_scalar(self.ty(rhs)) && !self.unit.types.is_complex(self.ty(rhs)) {
            let spelling = if op == LogicalOp::And { "&&" } else { "||" };
            return Err(self.invalid_operands(spelling, Type::INT, self.ty(rhs), site.at));
        }
        Ok(self.node(ExprKind::Logical { op, lhs, rhs }, Type::INT, site.span))
    }

    #[inline(never)]
    pub(super) fn comma(&mut self, lhs: ExprId, rhs: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let (lhs, rhs) = (self.value(lhs)?, self.value(rhs)?);
        Ok(self.node(ExprKind::Comma { lhs, rhs }, self.ty(rhs), site.span))
    }

    #[inline(never)]
    fn operation(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let (lhs, rhs) = (self.operand(lhs)?, self.operand(rhs)?);
        if let Some(computation) = self.computation_type(op, lhs, rhs) {
            let lhs = self.promote_to(lhs, computation);
            let rhs = self.right_operand(op, rhs, computation, site.at);
            self.warn_of_overflow(op, lhs, rhs, site.at);
            let ty = if op.is_comparison() { Type::INT } else { computation };
            return Ok(self.node(ExprKind::Binary { op, lhs, rhs }, ty, site.span));
        }
        if [lhs, rhs].iter().any(|&operand| self.unit.types.has_components(self.ty(operand))) {
            return self.operation_on_components(op, lhs, rhs, site);
        }
        let types = &self.unit.types;
        let left = self.ty(lhs);
        let right = self.ty(rhs);
        match op {
            BinaryOp::Add | BinaryOp::Sub if types.is_pointer(left) && types.is_integer(right) => {
                self.pointer_offset(op, lhs, rhs, First::Pointer, site)
            }
            BinaryOp::Add if types.is_integer(left) && types.is_pointer(right) => {
                self.pointer_offset(op, rhs, lhs, First::Index, site)
            }
            BinaryOp::Sub if self.pointees_agree(left, right) => self.pointer_difference(lhs, rhs, site),
            _ if op.is_comparison() => self.pointer_comparison(op, lhs, rhs, site),
            _ => Err(self.invalid_operation(op, lhs, rhs, site.at)),
        }
    }

    /// An operation on complex numbers or on vectors.
    fn operation_on_components(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let ([lhs, rhs], ty) = match self.complex_computation(op, lhs, rhs) {
            Some(computation) => {
                let operands = [lhs, rhs].map(|operand| self.complex_operand(op, operand, computation));
                (operands, if op.is_comparison() { Type::INT } else { computation })
            }
            None => {
                let operands = self.vector_operands(op, lhs, rhs, site.at)?;
                let vector = self.ty(operands[0]);
                (operands, if op.is_comparison() { self.mask_of(vector) } else { vector })
            }
        };
        Ok(self.node(ExprKind::Binary { op, lhs, rhs }, ty, site.span))
    }

    /// The type in which the operator works, if both operands are numbers of a kind that it takes.
    pub(super) fn computation_type(&self, op: BinaryOp, lhs: ExprId, rhs: ExprId) -> Option<Type> {
        use BinaryOp::*;
        let types = &self.unit.types;
        let takes = |id: ExprId| match op {
            Rem | Shl | Shr | And | Or | Xor => types.is_integer(self.ty(id)),
            Add | Sub | Mul | Div | Lt | Le | Gt | Ge | Eq | Ne => types.is_arithmetic(self.ty(id)),
        };
        (takes(lhs) && takes(rhs))
            .then(|| if op.is_shift() { self.promoted_type(lhs) } else { self.common_type(lhs, rhs) })
    }

    /// Converts the right operand, and warns of a constant one that makes the result undefined.
    pub(super) fn right_operand(&mut self, op: BinaryOp, rhs: ExprId, computation: Type, at: Span) -> ExprId {
        let direction = if op == BinaryOp::Shl { "left" } else { "right" };
        let width = 8 * self.unit.types.size_of(computation).unwrap_or(0);
        match (op, self.folded_integer(rhs)) {
            (BinaryOp::Div | BinaryOp::Rem, Some(divisor)) if divisor.is_zero() => {
                self.warn_if_evaluated(at, "division by zero");
            }
            (BinaryOp::Shl | BinaryOp::Shr, Some(count)) if count.is_negative() => {
                self.warn_if_evaluated(at, format!("{direction} shift count is negative"));
            }
            (BinaryOp::Shl | BinaryOp::Shr, Some(count)) if count.bits() >= width.into() => {
                self.warn_if_evaluated(at, format!("{direction} shift count >= width of type"));
            }
            _ => {}
        }
        if op.is_shift() { self.promote(rhs) } else { self.promote_to(rhs, computation) }
    }

    fn warn_of_overflow(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId, at: Span) {
        if let (Some(a), Some(b)) = (self.folded_integer(lhs), self.folded_integer(rhs))
            && a.format().signed
            && let Some((result, true)) = integer_arithmetic(op, a, b)
        {
            let ty = self.quote(self.ty(lhs));
            self.warn_if_evaluated(at, format!("integer overflow in expression of type {ty} results in '{result}'"));
        }
    }

    /// Whether a pointer to this type can be stepped. GNU C lets `void *` and function pointers step by a byte.
    pub(super) fn has_stride(&self, pointee: Type) -> bool {
        let types = &self.unit.types;
        types.is_complete(pointee) || types.is_void(pointee) || types.is_function(pointee)
    }

    pub(super) fn require_stride(&mut self, pointer: ExprId, at: Span) -> Checked<()> {
        match self.unit.types.pointee(self.ty(pointer)) {
            Some(pointee) if !self.has_stride(pointee) => Err(self.incomplete_use(pointee, at)),
            _ => Ok(()),
        }
    }

    fn pointer_offset(
        &mut self,
        op: BinaryOp,
        pointer: ExprId,
        index: ExprId,
        first: First,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        self.require_stride(pointer, site.at)?;
        let index = self.promote(index);
        Ok(self.node(
            ExprKind::PointerOffset { op, pointer, index, swapped: first == First::Index },
            self.ty(pointer),
            site.span,
        ))
    }

    /// Whether both are pointers, to types that are compatible but for their qualifiers.
    pub(super) fn pointees_agree(&self, a: Type, b: Type) -> bool {
        let types = &self.unit.types;
        types.pointee(a).zip(types.pointee(b)).is_some_and(|(a, b)| self.compatible_unqualified(a, b))
    }

    fn pointer_difference(&mut self, lhs: ExprId, rhs: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        for pointee in [lhs, rhs].map(|pointer| self.unit.types.pointee(self.ty(pointer))).into_iter().flatten() {
            if !self.has_stride(pointee) {
                return self.fail(site.at, "arithmetic on pointer to an incomplete type");
            } else if self.unit.types.size_of(pointee) == Some(0) {
                return self.fail(site.at, "arithmetic on pointer to an empty aggregate");
            }
        }
        let ty = Type::int(self.unit.types.abi().ptrdiff_t);
        Ok(self.node(ExprKind::PointerDifference { lhs, rhs }, ty, site.span))
    }

    fn pointer_comparison(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        let types = &self.unit.types;
        let left = self.ty(lhs);
        let right = self.ty(rhs);
        let is_equality = matches!(op, BinaryOp::Eq | BinaryOp::Ne);
        let is_null = |id: ExprId| types.kind(self.ty(id)) == TypeKind::NullPtr || self.is_null_constant(id);
        let (pointer, other) =
            if types.is_pointer(left) && !is_null(lhs) || !types.is_pointer(right) { (lhs, rhs) } else { (rhs, lhs) };
        let common = if types.is_pointer(self.ty(pointer)) && is_equality && is_null(other) {
            if matches!(self.unit.exprs[other].kind, ExprKind::Char(_)) {
                let warning = Diagnostic::warning(site.at, "comparison between pointer and zero character constant");
                self.report(warning.with_note(Some(self.span(pointer)), "did you mean to dereference the pointer?"));
            }
            self.ty(pointer)
        } else if is_equality && is_null(lhs) && is_null(rhs) {
            Type::VOID_POINTER
        } else if types.is_pointer(left) && types.is_pointer(right) {
            let common = self.common_pointer(left, right).filter(|_| is_equality || self.pointees_agree(left, right));
            if common.is_none() && !self.is_null_constant(other) {
                self.warn(site.at, "comparison of distinct pointer types lacks a cast");
            }
            common.unwrap_or(Type::VOID_POINTER)
        } else if types.is_pointer(self.ty(pointer)) && types.is_integer(self.ty(other)) {
            if !self.is_null_constant(other) {
                self.warn(site.at, "comparison between pointer and integer");
            }
            self.ty(pointer)
        } else {
            return Err(self.invalid_operation(op, lhs, rhs, site.at));
        };
        let [lhs, rhs] = [lhs, rhs].map(|operand| self.convert(Conversion::Balance, operand, common));
        Ok(self.node(ExprKind::Binary { op, lhs, rhs }, Type::INT, site.span))
    }

    /// The type that two pointers meet in: the composite, or `void *`, with the qualifiers of both pointees.
    pub(super) fn common_pointer(&mut self, a: Type, b: Type) -> Option<Type> {
        if a == b {
            return Some(a);
        }
        let types = &self.unit.types;
        let (a, b) = types.pointee(a).zip(types.pointee(b))?;
        let quals = types.quals(a) | types.quals(b);
        let pointee = if self.compatible_unqualified(a, b) {
            self.composite(a, b)
        } else if types.is_void(a) || types.is_void(b) {
            Type::VOID
        } else {
            return None;
        };
        let pointee = self.unit.types.with_quals(pointee, quals);
        Some(self.unit.types.pointer_to(pointee))
    }

    pub(super) fn invalid_operation(&mut self, op: BinaryOp, lhs: ExprId, rhs: ExprId, at: Span) -> Reported {
        self.invalid_operands(op.spelling(), self.promoted_type(lhs), self.promoted_type(rhs), at)
    }

    fn invalid_operands(&mut self, op: &str, left: Type, right: Type, at: Span) -> Reported {
        self.error(at, format!("invalid operands to binary {op} (have {} and {})", self.quote(left), self.quote(right)))
    }
}
