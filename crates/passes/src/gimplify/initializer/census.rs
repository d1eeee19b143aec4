//! Counting what an initialiser holds.

use base::{Map, Set};
use ctypes::{Length, RecordKind, Type, TypeKind, Types};
use tree::{Element, Kind, Position, TreeId, Trees};

pub(super) struct Census {
    /// How many scalars it gives a value. A string counts as its bytes.
    pub scalars: u64,
    /// How many of those may be other than zero.
    pub nonzero: u64,
    /// It names every member and element, at every level.
    pub complete: bool,
    /// Some bits between or after the values belong to none of them.
    pub padded: bool,
    /// The linker could work it out.
    pub constant: bool,
}

impl Census {
    pub fn of(trees: &Trees, constructor: TreeId) -> Census {
        let constant = trees[constructor].constant;
        let mut census = Census { scalars: 0, nonzero: 0, complete: true, padded: false, constant };
        let mut pending = vec![constructor];
        let mut counted = Map::default();
        while let Some(value) = pending.pop() {
            let count = match trees.kind(value) {
                Kind::Constructor(elements) => {
                    census.complete &= names_all(trees, trees.ty(value), &trees[elements]);
                    census.padded |= leaves_padding(trees, trees.ty(value), &trees[elements]);
                    pending.extend(trees[elements].iter().map(|element| element.value));
                    continue;
                }
                Kind::Components(list) => {
                    pending.extend(&trees[list]);
                    continue;
                }
                Kind::String(bytes) => trees[bytes].len() as u64,
                _ => scalars_in(&trees.types, trees.ty(value), &mut counted),
            };
            census.scalars = census.scalars.saturating_add(count);
            if !(trees.is_literal(value) && is_zero(trees, value)) {
                census.nonzero = census.nonzero.saturating_add(count);
            }
        }
        census
    }
}

/// Whether the elements leave out nothing that is directly in `ty`. Even an unnamed bit-field counts as left out.
fn names_all(trees: &Trees, ty: Type, elements: &[Element]) -> bool {
    let types = &trees.types;
    match (types.kind(ty), types.record(ty)) {
        (TypeKind::Array(_, length), _) => length == Length::Fixed(elements.len() as u64),
        (_, Some(record)) if record.kind == RecordKind::Union => {
            let fills_it = |member: &Element| types.size_of(trees.ty(member.value)) == types.size_of(ty);
            elements.iter().any(|member| !trees.dialect.clears_partial_unions || fills_it(member))
        }
        (_, Some(record)) => {
            record.fields().iter().filter(|field| types.is_complete(field.ty)).count() == elements.len()
        }
        (_, None) => true,
    }
}

/// Whether the members that `elements` name take up less than their struct or union.
fn leaves_padding(trees: &Trees, ty: Type, elements: &[Element]) -> bool {
    let bits = |ty| trees.types.size_of(ty).map_or(0, |size| 8 * u128::from(size));
    let width = |element: &Element| match element.position {
        Position::Field(field) => trees.field(field).bit_width.map_or(bits(trees.field(field).ty), u128::from),
        Position::Index(_) => 0,
    };
    trees.types.record(ty).is_some() && elements.iter().map(width).sum::<u128>() < bits(ty)
}

/// Whether GCC can treat a value of type `ty` as one number: it and all its parts are as large as some integer.
pub(super) fn fits_registers(types: &Types, ty: Type) -> bool {
    let mut pending = vec![ty];
    let mut seen = Set::default();
    while let Some(part) = pending.pop() {
        match types.size_of(part) {
            Some(0) if part != ty => continue,
            Some(1 | 2 | 4 | 8 | 16) => {}
            _ => return false,
        }
        let members = types.record(part).into_iter().flat_map(|record| record.fields()).map(|field| field.ty);
        pending.extend(members.chain(types.element(part)).filter(|&inner| seen.insert(inner)));
    }
    true
}

/// `counted` remembers the records, since one may be a member many times over.
fn scalars_in(types: &Types, ty: Type, counted: &mut Map<Type, u64>) -> u64 {
    match (types.kind(ty), types.record(ty)) {
        (TypeKind::Array(element, Length::Fixed(length)), _) => {
            length.saturating_mul(scalars_in(types, element, counted))
        }
        (TypeKind::Array(..), _) => 0,
        _ if let Some(&count) = counted.get(&ty) => count,
        (_, Some(record)) => {
            let counts = record.fields().iter().map(|field| scalars_in(types, field.ty, counted));
            let count = counts.fold(0, if record.kind == RecordKind::Union { u64::max } else { u64::saturating_add });
            counted.insert(ty, count);
            count
        }
        (_, None) => types.components(ty).map_or(1, |(_, count)| count.into()),
    }
}

/// Whether every bit of `value` is zero, so that clearing has stored it already. That is not so for `-0.0`.
pub(super) fn is_zero(trees: &Trees, value: TreeId) -> bool {
    match trees.kind(trees.strip_nops(value)) {
        Kind::Int { value, .. } => trees[value].is_zero(),
        Kind::Real(value) => trees[value].bits() == 0,
        Kind::String(bytes) => trees[bytes].iter().all(|&byte| byte == 0),
        Kind::Components(list) => trees[list].iter().all(|&literal| is_zero(trees, literal)),
        Kind::Constructor(elements) => trees[elements].iter().all(|element| is_zero(trees, element.value)),
        _ => false,
    }
}
