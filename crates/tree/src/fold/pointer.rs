//! Pointer arithmetic and the comparison of addresses.

use ctypes::Type;

use super::shape::require;
use super::{Binary, Table};
use crate::BinaryOp::*;
use crate::{Builder, DeclKind, Kind, TreeId, Trees, UnaryOp};

pub(super) const ARITHMETIC: Table<Binary> = table![zero_offset, offsets_combined, distance_from_same_base];
pub(super) const COMPARISONS: Table<Binary> = table![
    pointer_cast_compared,
    address_is_not_null,
    result_is_not_null,
    addresses_compared,
    same_member_compared: InExpressions,
    offsets_compared: InExpressions,
];

impl Builder<'_> {
    /// `&object`, where `&*p` is `p`.
    pub fn address(&mut self, object: TreeId) -> TreeId {
        match self.kind(object) {
            Kind::Indirect(pointer) => pointer,
            _ => self.plain_address(object),
        }
    }
}

/// `p + 0` is `p`.
fn zero_offset(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.only(PointerPlus)?;
    if f.is_int(e.lhs, 0) {
        return Some(f.value_of(e.ty, e.rhs));
    }
    f.is_int(e.rhs, 0).then(|| f.value_of(e.ty, e.lhs))
}

/// `(p + a) + b` is `p + (a + b)`, and `p + (q - p)` is `q`.
fn offsets_combined(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.only(PointerPlus)?;
    if let Some((to, _)) = f.operands_of(PointerDiff, f.uncast(e.rhs)).filter(|&(_, from)| f.same(from, e.lhs)) {
        return Some(f.convert(e.ty, to));
    }
    let (base, offset) = f.operands_of(PointerPlus, f.uncast(e.lhs))?;
    let total = f.binary(Plus, Type::SIZETYPE, offset, e.rhs);
    let base = f.convert(e.ty, base);
    Some(f.binary(PointerPlus, e.ty, base, total))
}

/// A pointer as a base and what is added to it.
#[derive(Clone, Copy)]
struct Located {
    base: TreeId,
    /// Whether `base` is the object pointed into, rather than a pointer.
    is_object: bool,
    bytes: i128,
    variable: Option<TreeId>,
}

fn locate(trees: &Trees, pointer: TreeId) -> Located {
    let pointer = trees.strip_sign_nops(pointer);
    let opaque = Located { base: pointer, is_object: false, bytes: 0, variable: None };
    match trees.kind(pointer) {
        Kind::AddressOf(object) => locate_object(trees, object).unwrap_or(opaque),
        Kind::Binary(PointerPlus, base, offset) => match (locate(trees, base), trees.int(offset)) {
            (base, Some(bytes)) => Located { bytes: base.bytes + bytes.as_signed(), ..base },
            (base, None) if base.variable.is_none() => Located { variable: Some(offset), ..base },
            _ => opaque,
        },
        _ => opaque,
    }
}

fn locate_object(trees: &Trees, object: TreeId) -> Option<Located> {
    let (whole, bytes) = match trees.kind(object) {
        Kind::Decl(_) | Kind::String(_) => {
            return Some(Located { base: object, is_object: true, bytes: 0, variable: None });
        }
        Kind::Indirect(pointer) => return Some(locate(trees, pointer)),
        Kind::Component(record, field) => (record, i128::from(trees.field_bit_offset(field) / 8)),
        Kind::ArrayRef { array, index, .. } => (
            array,
            i128::from(trees.int(index)?.as_signed() as i64)
                * i128::from(trees.types.size_of(trees.ty(object))? as i64),
        ),
        _ => return None,
    };
    locate_object(trees, whole).map(|whole| Located { bytes: whole.bytes.wrapping_add(bytes), ..whole })
}

fn share_base(trees: &Trees, a: Located, b: Located) -> bool {
    a.is_object == b.is_object && trees.same(a.base, b.base)
}

/// `(p + i) - p` is `i`, and `&a[3] - &a[1]` is a constant.
fn distance_from_same_base(f: &mut Builder, e: Binary) -> Option<TreeId> {
    e.only(PointerDiff)?;
    if let (Kind::AddressOf(a), Kind::AddressOf(b)) = (f.kind(f.strip_nops(e.lhs)), f.kind(f.strip_nops(e.rhs)))
        && let Kind::ArrayRef { array: first, index: i, .. } = f.kind(a)
        && let Kind::ArrayRef { array: second, index: j, .. } = f.kind(b)
        && f.same(first, second)
    {
        let size = f.types.size_of(f.ty(a))?;
        let elements = f.binary_in(Minus, e.ty, i, j);
        let size = f.int_constant(e.ty, size.into());
        return Some(f.binary(Mult, e.ty, elements, size));
    }
    let [(p, i), (q, j)] = [e.lhs, e.rhs].map(|pointer| {
        f.operands_of(PointerPlus, pointer).map_or((pointer, None), |(base, offset)| (base, Some(offset)))
    });
    match (i, j) {
        (None, None) => {
            let (a, b) = (locate(f, p), locate(f, q));
            (share_base(f, a, b) && a.variable.or(b.variable).is_none())
                .then(|| f.int_constant(e.ty, a.bytes - b.bytes))
        }
        _ if !f.same(p, q) => None,
        (Some(i), None) => Some(f.convert(e.ty, i)),
        (None, Some(j)) => Some(f.unary_in(UnaryOp::Negate, e.ty, j)),
        (Some(i), Some(j)) => Some(f.binary_then_convert(Minus, e.ty, i, j)),
    }
}

/// `(long) p == 0` is `p == 0B`.
fn pointer_cast_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let a = f.converted(e.lhs).filter(|&a| e.op.is_equality() && f.bits(a) == f.bits(e.lhs))?;
    require(f.types.is_pointer(f.ty(a)) != f.types.is_pointer(f.ty(e.lhs)))?;
    Some(f.binary_int(e.op, e.ty, a, f.int(e.rhs)?))
}

/// `&x != 0` is `1`.
fn address_is_not_null(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op.is_equality() && f.is_int(e.rhs, 0) && f.types.is_pointer(f.ty(e.lhs)))?;
    let place = locate(f, e.lhs);
    require(place.is_object && !f.as_decl(place.base).is_some_and(|decl| f[decl].weak))?;
    Some(f.always(e, (e.op == Ne).into()))
}

/// `f () != 0` is `f (), 1` if `f` has the attribute `returns_nonnull`.
fn result_is_not_null(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(e.op.is_equality() && f.is_int(e.rhs, 0))?;
    let mut value = f.strip_nops(e.lhs);
    while let Kind::Assign(_, inner) | Kind::Compound(_, inner) | Kind::Save(inner) = f.kind(value) {
        value = f.strip_nops(inner);
    }
    require(matches!(f.kind(value), Kind::Call { callee, .. } if f.call_flags(callee).returns_nonnull))?;
    Some(f.always(e, (e.op == Ne).into()))
}

/// `&a == &b` is `0` for two objects, and `&a[1] < &a[2]` is `1`.
fn addresses_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(f.types.is_pointer(f.ty(e.lhs)))?;
    let (a, b) = (locate(f, e.lhs), locate(f, e.rhs));
    require(a.variable.is_none() && b.variable.is_none())?;
    let definition =
        |place: Located| f.as_decl(place.base).filter(|_| place.is_object).map(|it| f[it].alias.unwrap_or(it));
    let are_aliases = f.is_file_read && definition(a).is_some() && definition(a) == definition(b);
    if share_base(f, a, b) || are_aliases {
        let [a, b] = [a, b].map(|place| f.int_constant(Type::SSIZETYPE, place.bytes));
        return Some(f.binary(e.op, e.ty, a, b));
    }
    // One past the end of an object may well be the start of the next.
    let is_inside = |place: Located| {
        let decl = f.as_decl(place.base).map(|decl| &f[decl]).filter(|decl| place.is_object && !decl.weak);
        let size = |ty| f.types.size_of(ty).map_or(0, i128::from);
        decl.is_some_and(|decl| decl.kind == DeclKind::Function || (0..size(decl.ty)).contains(&place.bytes))
    };
    // Until the whole file is read, two globals might turn out to be one, through an alias.
    let is_local = |place: Located| f.as_decl(place.base).is_some_and(|decl| !f[decl].is_global());
    (e.op.is_equality() && is_inside(a) && is_inside(b) && (f.is_file_read || is_local(a) || is_local(b)))
        .then(|| f.always(e, (e.op == Ne).into()))
}

/// `&p->m == &q->m` is `p == q`.
fn same_member_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let is_address = |tree| matches!(f.kind(f.strip_sign_nops(tree)), Kind::AddressOf(_));
    require(e.op.is_equality() && is_address(e.lhs) && is_address(e.rhs))?;
    let (a, b) = (locate(f, e.lhs), locate(f, e.rhs));
    require(a.bytes == b.bytes && a.variable.or(b.variable).is_none() && !(a.is_object && b.is_object))?;
    require(a.bytes != 0 || a.is_object == b.is_object)?;
    require([a, b].iter().all(|place| place.is_object || !is_address(place.base)))?;
    let [a, b] = [a, b].map(|place| if place.is_object { f.plain_address(place.base) } else { place.base });
    Some(f.binary(e.op, e.ty, a, b))
}

/// `p + i < p + j` compares `i` and `j` as signed numbers.
fn offsets_compared(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(f.types.is_pointer(f.ty(e.lhs)))?;
    let (a, b) = (locate(f, e.lhs), locate(f, e.rhs));
    require(share_base(f, a, b) && a.bytes == b.bytes)?;
    let [i, j] = [a, b].map(|place| match place.variable {
        Some(offset) => f.convert(Type::SSIZETYPE, offset),
        None => f.number(Type::SSIZETYPE, 0),
    });
    Some(f.binary(e.op, e.ty, i, j))
}
