//! Complex numbers and vectors. The other rules know nothing of these types, and are not tried on them.

use ctypes::Complex;

use super::constant::canonical_order;
use super::distribute::{binary_past_comma, unary_past_comma};
use super::shape::require;
use super::{Binary, Table, Unary};
use crate::BinaryOp::{self, *};
use crate::UnaryOp::{BitNot, Conj, ImagPart, Negate, RealPart};
use crate::{Builder, TreeId};

pub(super) const UNARY: &[Table<Unary>] = &[table![
    unary_on_components,
    undone_twice,
    part_of_complex,
    unary_past_comma: InExpressions,
]];
pub(super) const BINARY: &[Table<Binary>] = &[table![
    binary_on_components,
    canonical_order,
    complex_from_parts,
    neutral_vector,
    negated_components,
    binary_past_comma: InExpressions,
]];

impl Builder<'_> {
    fn complex_value(&self, tree: TreeId) -> Option<Complex> {
        let &[real, imaginary] = self.components_of(tree)? else { return None };
        Some(Complex { real: self.real(real)?, imaginary: self.real(imaginary)? })
    }

    /// The two parts of a complex number that is made of them right here.
    pub fn halves(&self, tree: TreeId) -> Option<[TreeId; 2]> {
        let made = self.operands_of(BinaryOp::Complex, tree).map(|(real, imaginary)| [real, imaginary]);
        made.or_else(|| self.components_of(tree)?.try_into().ok())
    }

    /// A constant of type `ty`, if each of `parts` has become a literal.
    fn if_literals(&mut self, ty: ctypes::Type, parts: &[TreeId]) -> Option<TreeId> {
        parts.iter().all(|&part| self.is_literal(part)).then(|| self.components(ty, parts))
    }
}

/// `-I` is a constant, and so is `~{1, 2}`.
fn unary_on_components(f: &mut Builder, e: Unary) -> Option<TreeId> {
    let mut parts = f.components_of(e.operand).filter(|_| matches!(e.op, Negate | BitNot | Conj))?.to_vec();
    let (op, kept) = if e.op == Conj { (Negate, 1) } else { (e.op, 0) };
    for part in &mut parts[kept..] {
        *part = f.unary(op, f.ty(*part), *part);
    }
    f.if_literals(e.ty, &parts)
}

/// `-(-z)` is `z`, and so is the conjugate of its conjugate.
fn undone_twice(f: &mut Builder, e: Unary) -> Option<TreeId> {
    f.operand_of(e.op, e.operand).filter(|_| matches!(e.op, Negate | BitNot | Conj))
}

/// The real part of `CMPLX (x, y)` is `x`, and that of `a + b` is the sum of theirs.
fn part_of_complex(f: &mut Builder, e: Unary) -> Option<TreeId> {
    let halves = f.halves(e.operand);
    let conjugated = f.operand_of(Conj, e.operand);
    match (e.op, halves, conjugated) {
        (RealPart, Some([real, imaginary]), _) => Some(f.dropping(&[imaginary], real)),
        (ImagPart, Some([real, imaginary]), _) => Some(f.dropping(&[real], imaginary)),
        (RealPart, _, Some(z)) => Some(f.unary(RealPart, e.ty, z)),
        (ImagPart, _, Some(z)) => {
            let imaginary = f.unary(ImagPart, e.ty, z);
            Some(f.unary(Negate, e.ty, imaginary))
        }
        (Conj, Some([real, imaginary]), _) => {
            let imaginary = f.unary(Negate, f.ty(imaginary), imaginary);
            Some(f.binary(BinaryOp::Complex, e.ty, real, imaginary))
        }
        (RealPart | ImagPart, ..) => {
            let (op, (a, b)) = [Plus, Minus].into_iter().find_map(|op| Some((op, f.operands_of(op, e.operand)?)))?;
            let [a, b] = [a, b].map(|term| f.unary(e.op, e.ty, term));
            Some(f.binary(op, e.ty, a, b))
        }
        _ => None,
    }
}

/// `(1 + I) * (2 - I)` is a constant, and so is `{1, 2} + {3, 4}`.
fn binary_on_components(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let lhs = f.components_of(e.lhs)?.to_vec();
    let rhs = f.components_of(e.rhs).map_or_else(|| vec![e.rhs; lhs.len()], <[_]>::to_vec);
    let is_complex = f.types.is_complex(f.ty(e.lhs));
    if is_complex && e.op.is_equality() {
        let (a, b) = f.complex_value(e.lhs).zip(f.complex_value(e.rhs))?;
        let is_equal = |x: ctypes::Real, y| x.compare(y).is_some_and(|order| order.is_eq());
        return Some(
            f.number(e.ty, ((is_equal(a.real, b.real) && is_equal(a.imaginary, b.imaginary)) == (e.op == Eq)).into()),
        );
    }
    let (part, _) = f.types.components(e.ty).filter(|_| !e.op.is_comparison())?;
    let parts: Vec<_> = if is_complex && matches!(e.op, Mult | RealDiv) {
        let (a, b) = f.complex_value(e.lhs).zip(f.complex_value(e.rhs))?;
        let result = if e.op == Mult { a.times(b) } else { a.divided_by(b) }?;
        [result.real, result.imaginary].map(|value| f.real_constant(part, value)).into()
    } else {
        require(f.is_literal(rhs[0]))?;
        lhs.into_iter().zip(rhs).map(|(a, b)| f.binary(e.op, part, a, b)).collect()
    };
    f.if_literals(e.ty, &parts)
}

/// `CMPLX (1, 2)` is a constant, and `CMPLX (creal (z), cimag (z))` is `z`.
fn complex_from_parts(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op == BinaryOp::Complex)?;
    f.if_literals(e.ty, &[e.lhs, e.rhs]).or_else(|| {
        let whole = f.operand_of(RealPart, f.strip_type_nops(e.lhs))?;
        let other = f.operand_of(ImagPart, f.strip_type_nops(e.rhs))?;
        f.same(whole, other).then_some(whole)
    })
}

/// `v + 0` and `v * 1` are `v`, and `v * 0` is all zeros, for a vector of integers.
fn neutral_vector(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(f.types.is_vector(f.ty(e.lhs)))?;
    let each = f.components_of(e.rhs).unwrap_or(std::slice::from_ref(&e.rhs));
    let [is_zero, is_one] = [0, 1].map(|value| each.iter().all(|&element| f.is_int(element, value)));
    match e.op {
        Plus | Minus | BitOr | BitXor | ShiftLeft | ShiftRight if is_zero => Some(e.lhs),
        Mult | TruncDiv if is_one => Some(e.lhs),
        Mult | BitAnd if is_zero => Some(f.dropping(&[e.lhs], e.rhs)),
        _ => None,
    }
}

/// `a - -b` is `a + b`, and `-a + b` is `b - a`.
fn negated_components(f: &mut Builder, e: Binary) -> Option<TreeId> {
    match (e.op, f.operand_of(Negate, e.lhs), f.operand_of(Negate, e.rhs)) {
        (Plus, _, Some(b)) => Some(f.binary(Minus, e.ty, e.lhs, b)),
        (Minus, _, Some(b)) => Some(f.binary(Plus, e.ty, e.lhs, b)),
        (Plus, Some(a), _) => Some(f.binary(Minus, e.ty, e.rhs, a)),
        _ => None,
    }
}
