//! Trees as keys of a table: two trees have the same key if they surely have the same value.

use ctypes::{IntFormat, Type, TypeKind};
use smallvec::SmallVec;
use tree::{BinaryOp, DeclId, Kind, SsaId, TreeId, Trees, UnaryOp};

use crate::place::{Base, Place, bit_size, enclosing, signed};

/// That of a name or a number has one part.
pub(crate) type Key = SmallVec<[Part; 1]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Name(SsaId),
    Decl(DeclId),
    Number(i128),
    Real(u128),
    Text(std::rc::Rc<[u8]>),
    Unary(UnaryOp),
    Binary(BinaryOp),
    Choice,
    Address,
    Subscript,
    Integer(IntFormat),
    Pointer,
    Type(TypeKind),
    /// Equal to nothing else.
    Unique(TreeId),
}

/// Types that GIMPLE does not tell apart have the same key.
pub(crate) fn of_type(trees: &Trees, ty: Type) -> Part {
    match trees.types.int_format(ty) {
        _ if trees.types.is_pointer(ty) => Part::Pointer,
        Some(format) => Part::Integer(format),
        None => Part::Type(trees.types.kind(ty)),
    }
}

/// For a name, a constant, an address, or one operation on those.
pub(crate) fn of_value(trees: &Trees, tree: TreeId) -> Key {
    let mut key = Key::new();
    add_value(&mut key, trees, tree);
    key
}

/// Puts [`of_value`] at the end of `key`.
pub(crate) fn add_value(key: &mut Key, trees: &Trees, tree: TreeId) {
    let mut add_operation = |head, operands: &[TreeId]| {
        key.reserve(2 + operands.len());
        key.push(head);
        key.push(of_type(trees, trees.ty(tree)));
        operands.iter().for_each(|&operand| add_value(key, trees, operand));
    };
    match trees.kind(tree) {
        Kind::Ssa(name) => key.push(Part::Name(name)),
        Kind::Int { value, .. } => key.push(Part::Number(trees[value].value())),
        Kind::Real(value) => add_operation(Part::Real(trees[value].bits()), &[]),
        Kind::Components(list) => trees[list].iter().for_each(|&part| add_value(key, trees, part)),
        Kind::AddressOf(object) => {
            key.push(Part::Address);
            add_address(key, trees, object, &Place::of(trees, object));
        }
        Kind::Unary(op, operand) => add_operation(Part::Unary(op), &[operand]),
        Kind::Binary(op, a, b) => {
            let is_in_order = match (trees.as_ssa(a), trees.as_ssa(b)) {
                (Some(a), Some(b)) => a <= b,
                (a, b) => a.is_some() || b.is_none(),
            };
            match is_in_order || !op.is_commutative() && !op.is_comparison() {
                true => add_operation(Part::Binary(op), &[a, b]),
                false => add_operation(Part::Binary(op.mirrored()), &[b, a]),
            }
        }
        Kind::Cond(test, then, otherwise) => add_operation(Part::Choice, &[test, then, otherwise]),
        _ => key.push(Part::Unique(tree)),
    }
}

/// Adds the base of a reference's `place`, the sum of all constant offsets, and each subscript that varies with its stride.
pub(crate) fn add_address(key: &mut Key, trees: &Trees, reference: TreeId, place: &Place) {
    add_place(key, trees, place);
    let mut next = Some(reference).filter(|_| place.has_variable_index);
    while let Some(part) = next {
        match trees.kind(part) {
            Kind::ArrayRef { index, stride, .. } => {
                let size = bit_size(trees, trees.ty(part));
                if size.is_none() || trees.int(index).is_none() {
                    key.push(Part::Subscript);
                    match (size, stride) {
                        (Some(each), _) => key.push(Part::Number(each)),
                        (None, Some(stride)) => add_value(key, trees, stride),
                        (None, None) => key.push(Part::Unique(part)),
                    }
                    add_value(key, trees, index);
                }
            }
            Kind::Mem { pointer, .. } if let Kind::AddressOf(object) = trees.kind(pointer) => {
                next = Some(object);
                continue;
            }
            Kind::TargetMem { pointer, offset, index, scale } => {
                add_value(key, trees, pointer);
                add_value(key, trees, offset);
                key.extend([Part::Subscript, Part::Number(8 * i128::from(scale))]);
                index.into_iter().for_each(|index| add_value(key, trees, index));
            }
            _ => {}
        }
        next = enclosing(trees, part);
    }
}

/// Adds all there is to a place with no subscript that varies.
pub(crate) fn add_place(key: &mut Key, trees: &Trees, place: &Place) {
    let base = match (place.base, trees.kind(place.root)) {
        (Base::Variable(var), _) => Part::Decl(var),
        (Base::Pointer(name), _) => Part::Name(name),
        (_, Kind::String(bytes)) => Part::Text(trees[bytes].clone()),
        (_, Kind::Int { .. }) => Part::Number(signed(trees, place.root)),
        _ => Part::Unique(place.root),
    };
    key.reserve(3);
    key.push(base);
    key.push(Part::Number(place.offset));
}
