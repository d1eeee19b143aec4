//! Conditions that Clang decides at compile time, so that one arm is never emitted.
//!
//! The checker knows what is constant in C. Clang also compares addresses within automatic variables: `&a[1] > a`.

use std::cmp::Ordering;

use sema::typed::{BinaryOp, Conversion, DeclId, ExprId, ExprKind};

use super::Emitter;

/// So many bytes into a variable.
type Inside = (DeclId, i128);

impl Emitter<'_> {
    /// The truth of an integer that is known at compile time.
    pub(super) fn constant_truth(&self, expr: ExprId) -> Option<bool> {
        if !self.types.is_integer(self.type_of(expr)) {
            return None;
        }
        self.unit.int_constant(expr).map(|int| !int.is_zero()).or_else(|| self.compare_addresses(expr))
    }

    fn compare_addresses(&self, expr: ExprId) -> Option<bool> {
        let ExprKind::Binary { op, lhs, rhs } = *self.kind(expr) else { return None };
        let order = if self.types.is_pointer(self.type_of(lhs)) {
            self.order_of_pointers(lhs, rhs, matches!(op, BinaryOp::Eq | BinaryOp::Ne))?
        } else {
            self.distance(lhs)?.cmp(&self.distance(rhs)?)
        };
        Some(match op {
            BinaryOp::Eq => order.is_eq(),
            BinaryOp::Ne => order.is_ne(),
            BinaryOp::Lt => order.is_lt(),
            BinaryOp::Le => order.is_le(),
            BinaryOp::Gt => order.is_gt(),
            BinaryOp::Ge => order.is_ge(),
            _ => return None,
        })
    }

    /// Pointers into different variables have no order. They are unequal, unless one is just past its variable's end.
    fn order_of_pointers(&self, lhs: ExprId, rhs: ExprId, equality: bool) -> Option<Ordering> {
        let is_null = |pointer| self.unit.int_constant(pointer).is_some_and(|address| address.is_zero());
        let is_inside = |(id, offset): Inside| offset < self.size_of(self.unit.decls[id].ty).into();
        let differ = match (self.address(lhs), self.address(rhs)) {
            (Some((left, from)), Some((right, to))) if left == right => return Some(from.cmp(&to)),
            (Some(left), Some(right)) => is_inside(left) && is_inside(right),
            (Some(_), None) => is_null(rhs),
            (None, Some(_)) => is_null(lhs),
            (None, None) => false,
        };
        (differ && equality).then_some(Ordering::Less)
    }

    /// A constant, or the difference of two pointers into one variable.
    fn distance(&self, expr: ExprId) -> Option<i128> {
        let ExprKind::PointerDifference { lhs, rhs } = *self.kind(expr) else {
            return self.unit.int_constant(expr).map(|int| int.value());
        };
        let (left, from) = self.address(lhs)?;
        let (right, to) = self.address(rhs)?;
        (from - to).checked_div(self.stride(lhs)?).filter(|_| left == right)
    }

    fn stride(&self, pointer: ExprId) -> Option<i128> {
        self.types.size_of(self.types.pointee(self.type_of(pointer))?).map(i128::from)
    }

    /// Where a pointer points, or where an lvalue is.
    pub(super) fn address(&self, mut expr: ExprId) -> Option<Inside> {
        let mut offset = 0i64;
        let elements = |pointer, index| self.stride(pointer)?.checked_mul(self.unit.int_constant(index)?.value());
        loop {
            let (inner, bytes) = match *self.kind(expr) {
                ExprKind::Decl(id) => {
                    return Some((id, offset.into())).filter(|_| {
                        offset >= 0
                            && !self.unit.decls[id].attributes.has("weak")
                            && !self.unit.decls[id].attributes.has("alias")
                    });
                }
                ExprKind::AddressOf(inner) | ExprKind::Deref(inner) => (inner, 0),
                ExprKind::Convert { kind, operand }
                    if kind != Conversion::Load && !self.types.is_integer(self.type_of(operand)) =>
                {
                    (operand, 0)
                }
                ExprKind::Member { base, record, index, .. } => {
                    (base, i128::from(self.types.records[record].layout()?.fields[index as usize].bit_offset / 8))
                }
                ExprKind::PointerOffset { op: BinaryOp::Sub, pointer, index, .. } => {
                    (pointer, elements(pointer, index)?.checked_neg()?)
                }
                ExprKind::PointerOffset { pointer, index, .. } | ExprKind::Subscript { pointer, index, .. } => {
                    (pointer, elements(pointer, index)?)
                }
                _ => return None,
            };
            expr = inner;
            offset = offset.checked_add(bytes.try_into().ok()?)?;
        }
    }
}
