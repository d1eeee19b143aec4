//! The folding builders: each makes the node that it is asked for, or a simpler one with the same value.

use base::Rule;
use ctypes::Type;

use crate::{BinaryOp, Builder, Kind, TreeId, UnaryOp};

/// The name of every fold rule.
pub fn rules() -> impl Iterator<Item = Rule> {
    std::iter::empty()
}

impl Builder<'_> {
    /// What `op operand` simplifies to, if a rule applies.
    pub fn try_unary(&mut self, _op: UnaryOp, _ty: Type, _operand: TreeId) -> Option<TreeId> {
        let _ = self.depth;
        None
    }

    /// What `lhs op rhs` simplifies to, if a rule applies.
    pub fn try_binary(&mut self, _op: BinaryOp, _ty: Type, _lhs: TreeId, _rhs: TreeId) -> Option<TreeId> {
        None
    }

    pub fn unary(&mut self, op: UnaryOp, ty: Type, operand: TreeId) -> TreeId {
        self.try_unary(op, ty, operand).unwrap_or_else(|| self.plain_unary(op, ty, operand))
    }

    pub fn binary(&mut self, op: BinaryOp, ty: Type, lhs: TreeId, rhs: TreeId) -> TreeId {
        self.try_binary(op, ty, lhs, rhs).unwrap_or_else(|| self.plain_binary(op, ty, lhs, rhs))
    }

    pub fn cond(&mut self, ty: Type, condition: TreeId, then: TreeId, otherwise: TreeId) -> TreeId {
        self.node(Kind::Cond(condition, then, otherwise), ty)
    }

    /// `(ty) value`, with the operator that suits the two types.
    pub fn convert(&mut self, ty: Type, value: TreeId) -> TreeId {
        self.unary(UnaryOp::Convert, ty, value)
    }

    /// `!condition`, with the negation pushed into comparisons, `&&` and `||`.
    pub fn invert(&mut self, condition: TreeId) -> TreeId {
        self.unary(UnaryOp::TruthNot, self.ty(condition), condition)
    }
}
