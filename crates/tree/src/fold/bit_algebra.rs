//! Bitwise operators and sums that together spell one simpler operation.

use super::bitwise::are_complements;
use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::*;
use crate::UnaryOp::*;
use crate::{Builder, TreeId};

pub(super) const RULES: Table<Binary> = table![
    xor_by_hand,
    same_operands_twice,
    own_bits_subtracted,
    rounded_up_to_even,
    choice_by_mask: InExpressions,
];

/// `(a & ~b) | (~a & b)` is `a ^ b`.
fn xor_by_hand(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(matches!(e.op, BitOr | BitXor | Plus))?;
    let (a, not_b) = f.operands_of(BitAnd, e.lhs)?;
    let right = f.as_binary(e.rhs).filter(|right| right.op == BitAnd)?;
    let are_inverse = |x, y| are_complements(f, x, y) || f.int(x).is_some_and(|x| f.int(y) == Some(!x));
    let (_, b) = right.orders().find(|&(not_a, b)| are_inverse(a, not_a) && are_inverse(b, not_b))?;
    Some(f.binary(BitXor, e.ty, a, b))
}

/// Two operations on the same `a` and `b`, combined: `(a | b) - (a & b)` is `a ^ b`.
fn same_operands_twice(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.orders().find_map(|(left, right)| {
        let complemented = f.operand_of(BitNot, right);
        let left = f.as_binary(left)?;
        let right = f.as_binary(complemented.unwrap_or(right))?;
        let op = match (left.op, e.op, complemented, right.op) {
            (BitOr, BitXor | Minus, None, BitAnd) => BitXor,
            (BitOr, BitAnd, Some(_), BitAnd) | (BitAnd, BitOr, Some(_), BitOr) => BitXor,
            (BitAnd, BitOr | BitXor | Plus, None, BitXor) | (Plus, Minus, None, BitAnd) => BitOr,
            (BitOr, BitOr, None, BitAnd | BitXor) => BitOr,
            (BitOr, BitXor | Minus, None, BitXor) | (Plus, Minus, None, BitOr) => BitAnd,
            (BitAnd, BitAnd, None, BitOr) => BitAnd,
            (BitAnd, Plus, None, BitOr) => Plus,
            _ => return None,
        };
        right.orders().find(|&(a, b)| f.same(a, left.lhs) && f.same(b, left.rhs))?;
        let result = f.binary(op, e.ty, left.lhs, left.rhs);
        // `(a & b) | ~(a | b)` has the bits in which the two agree.
        Some(if e.op == BitOr && complemented.is_some() { f.unary(BitNot, e.ty, result) } else { result })
    })
}

/// `x - (x & m)` and `(x | m) - m` are `x & ~m`: nothing is borrowed.
fn own_bits_subtracted(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.only(Minus)?;
    let (kept, cleared) = match f.beside(BitAnd, e.rhs, e.lhs) {
        Some(mask) => (e.lhs, mask),
        None => (f.beside(BitOr, e.lhs, e.rhs)?, e.rhs),
    };
    let mask = f.unary(BitNot, e.ty, cleared);
    Some(f.binary(BitAnd, e.ty, kept, mask))
}

/// `x + (x & 1)` is `(x + 1) & -2`.
fn rounded_up_to_even(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.only(Plus)?;
    let (x, one) = e.orders().find_map(|(x, bit)| Some((x, f.beside(BitAnd, bit, x).filter(|&c| f.is_int(c, 1))?)))?;
    let next = f.binary(Plus, e.ty, x, one);
    let mask = f.unary(BitNot, e.ty, one);
    Some(f.binary(BitAnd, e.ty, next, mask))
}

/// `a ^ ((a ^ b) & -(x < y))` is `x < y ? b : a`. By now the mask has become a product with the comparison.
fn choice_by_mask(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let (condition, b, a) = e.orders().find_map(|(a, product)| {
        let product = f.as_binary(product).filter(|product| product.op == Mult)?;
        let (condition, change) = product.orders().find(|&(factor, _)| f.as_comparison(factor).is_some())?;
        let b = match (e.op, f.operands_of(Minus, change)) {
            (BitXor, _) => f.beside(BitXor, change, a)?,
            (Plus, Some((b, twin))) | (Minus, Some((twin, b))) if f.same(twin, a) => b,
            _ => return None,
        };
        Some((condition, b, a))
    })?;
    f.without_effects(b)?;
    f.without_effects(condition)?;
    Some(f.cond(e.ty, condition, b, a))
}
