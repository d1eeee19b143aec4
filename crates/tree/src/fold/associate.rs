//! Regrouping a chain of one operator so that its constants meet.

use ctypes::Type;

use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::{self, *};
use crate::{Builder, Kind, TreeId, UnaryOp};

pub(super) const RULES: Table<Binary> = table![regrouped: InExpressions];

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Variable,
    /// Known at link time, such as an address.
    Constant,
    Literal,
}

#[derive(Clone, Copy)]
struct Term {
    tree: TreeId,
    sort: Sort,
    subtracted: bool,
}

/// `(u + 1) + (v + 2)` is `(u + v) + 3`. Signed arithmetic is regrouped only where that can cause no overflow.
fn regrouped(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(f.types.is_integer(e.ty))?;
    let bare = f.stripped(e);
    require(
        [bare.lhs, bare.rhs]
            .iter()
            .any(|&operand| matches!(f.kind(operand), Kind::Binary(..) | Kind::Unary(UnaryOp::BitNot, _))),
    )?;
    let op = if e.op == Minus { Plus } else { e.op };
    let mut terms = split(f, e.op, bare.lhs);
    for term in split(f, e.op, bare.rhs) {
        terms.push(Term { subtracted: term.subtracted != (e.op == Minus), ..term });
    }
    require(terms.len() > 2)?;
    let ty = [e.ty, f.ty(bare.lhs), f.ty(bare.rhs)].into_iter().find(|&ty| f.wraps(ty)).unwrap_or(e.ty);
    let variables: Vec<_> = terms.iter().filter(|term| term.sort == Sort::Variable).collect();
    if let [a, b] = variables[..] {
        require(f.wraps(ty) || a.subtracted != b.subtracted && f.same(a.tree, b.tree))?;
    }
    let result = rebuild(f, op, ty, &terms)?;
    Some(f.convert(e.ty, result))
}

/// Splits `tree` at its top operator, if that sets a constant apart.
fn split(f: &mut Builder, op: BinaryOp, tree: TreeId) -> Vec<Term> {
    let added = |f: &Builder, tree: TreeId| {
        let sort = match f[tree] {
            _ if f.is_literal(tree) => Sort::Literal,
            node if node.constant => Sort::Constant,
            _ => Sort::Variable,
        };
        Term { tree, sort, subtracted: false }
    };
    let tree = f.strip_sign_nops(tree);
    match f.kind(tree) {
        Kind::Binary(inner, a, b)
            if inner == op || matches!((op, inner), (Plus, Minus | PointerPlus) | (Minus, Plus)) =>
        {
            let a = added(f, a);
            let b = Term { subtracted: inner == Minus, ..added(f, b) };
            if a.sort == Sort::Variable && b.sort == Sort::Variable { vec![added(f, tree)] } else { vec![a, b] }
        }
        Kind::Unary(UnaryOp::BitNot, x) if op == Plus && !f[tree].constant => {
            let minus_one = f.number(f.ty(tree), -1);
            vec![Term { subtracted: true, ..added(f, x) }, added(f, minus_one)]
        }
        _ => vec![added(f, tree)],
    }
}

/// Variables first, then the constants together.
fn rebuild(f: &mut Builder, op: BinaryOp, ty: Type, terms: &[Term]) -> Option<TreeId> {
    let mut gather = |sort, subtracted| {
        let chosen = terms.iter().filter(|term| term.sort == sort && term.subtracted == subtracted);
        chosen.fold(None, |sum, term| join(f, op, ty, sum, Some(term.tree)))
    };
    let [mut variable, mut constant, mut literal] =
        [Sort::Variable, Sort::Constant, Sort::Literal].map(|sort| (gather(sort, false), gather(sort, true)));
    for pair in [&mut variable, &mut constant] {
        if pair.0.is_some() && pair.1.is_some() {
            *pair = (join(f, Minus, ty, pair.0, pair.1), None);
        }
    }
    if let (Some(added), Some(taken)) = literal {
        let is_negative =
            f.int(added)?.compare(f.int(taken)?).is_lt() && (variable.0.is_some() || constant.0.is_some());
        literal = match is_negative {
            true => (None, join(f, Minus, ty, literal.1, literal.0)),
            false => (join(f, Minus, ty, literal.0, literal.1), None),
        };
    }
    require(![literal.0, literal.1].into_iter().flatten().any(|tree| f.has_overflowed(tree)))?;
    let mut left = variable.0;
    let mut right = join(f, op, ty, constant.0, literal.0);
    if let taken @ Some(_) = join(f, op, ty, constant.1, literal.1) {
        let from = if right.is_some() { &mut right } else { &mut left };
        *from = join(f, Minus, ty, Some((*from)?), taken);
    }
    if variable.1.is_some() {
        right = join(f, Minus, ty, Some(right?), variable.1);
    }
    join(f, op, ty, left, right)
}

/// `a op b`, where either may be absent. It is not folded where that would only regroup it again.
fn join(f: &mut Builder, op: BinaryOp, ty: Type, a: Option<TreeId>, b: Option<TreeId>) -> Option<TreeId> {
    let (Some(a), Some(b)) = (a, b) else { return a.or(b) };
    let is_chain = |tree| f.as_binary(tree).is_some_and(|chain| chain.op == op || matches!(chain.op, Plus | Minus));
    if !is_chain(a) && !is_chain(b) {
        return Some(f.binary_in(op, ty, a, b));
    }
    let (op, a, b) = match (op, f.operand_of(UnaryOp::Negate, a), f.operand_of(UnaryOp::Negate, b)) {
        (Plus, Some(taken), _) => (Minus, b, taken),
        (Plus, _, Some(taken)) => (Minus, a, taken),
        (Plus | Minus, ..) if f.is_int(b, 0) => return Some(f.convert(ty, a)),
        _ => (op, a, b),
    };
    let (a, b) = (f.convert(ty, a), f.convert(ty, b));
    Some(f.plain_binary(op, ty, a, b))
}
