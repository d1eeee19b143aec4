//! The parts of one aggregate that statements mention, as a tree by containment, and which of them get a variable.

use std::ops::Range;

use ctypes::{Length, RecordKind, Type, TypeKind};
use tree::{Builder, DeclId, FieldRef, Kind, TreeId, Trees};

use crate::place::bit_size;

/// How statements use a part.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub is_read: bool,
    pub is_written: bool,
    /// By an assignment to a register or from one, or to or from something around it.
    pub is_copied_from: bool,
    pub is_copied_to: bool,
    /// A variable pays for it in any case: it is loaded twice, or a part of another aggregate wants its value.
    pub is_wanted: bool,
    /// A subscript that varies can lead anywhere in it.
    pub is_indexed: bool,
}

#[derive(Clone)]
pub(super) struct Part {
    pub bits: Range<i128>,
    pub ty: Type,
    /// A reference to it.
    pub reference: TreeId,
    /// Whether the statements all reach it by the members and constant subscripts of `reference`.
    pub is_spelled: bool,
    pub usage: Usage,
    /// In order. They do not overlap.
    pub inner: Vec<Part>,
    pub replacement: Option<DeclId>,
    /// Replacements hold all of it.
    pub is_covered: bool,
}

impl Part {
    pub fn new(bits: Range<i128>, ty: Type, reference: TreeId, usage: Usage) -> Part {
        Part { bits, ty, reference, is_spelled: false, usage, inner: Vec::new(), replacement: None, is_covered: false }
    }

    /// Whether some of its value is kept in the aggregate itself.
    pub fn has_other_data(&self) -> bool {
        !self.is_covered && (self.usage.is_written || self.inner.iter().any(Part::has_other_data))
    }

    /// Whether a statement may read some of it from the aggregate itself.
    pub fn is_read_in_place(&self) -> bool {
        !self.is_covered && (self.usage.is_read || self.inner.iter().any(Part::is_read_in_place))
    }

    /// The parts in it that have a variable, in order.
    pub fn replaced(&self) -> Vec<&Part> {
        let own = self.replacement.map(|_| self);
        own.into_iter().chain(self.inner.iter().flat_map(Part::replaced)).collect()
    }
}

fn contains(outer: &Range<i128>, inner: &Range<i128>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

pub(super) fn find<'a>(parts: &'a [Part], bits: &Range<i128>) -> Option<&'a Part> {
    let around = parts.get(parts.partition_point(|part| part.bits.end <= bits.start))?;
    if around.bits == *bits { Some(around) } else { find(&around.inner, bits) }
}

pub(super) fn find_mut<'a>(parts: &'a mut [Part], bits: &Range<i128>) -> Option<&'a mut Part> {
    let around = parts.get_mut(parts.partition_point(|part| part.bits.end <= bits.start))?;
    if around.bits == *bits { Some(around) } else { find_mut(&mut around.inner, bits) }
}

/// Adds a part to the tree, or its uses to the part with the same bits. `None` if it overlaps another by halves.
pub(super) fn insert(trees: &Trees, parts: &mut Vec<Part>, mut new: Part) -> Option<()> {
    let first = parts.partition_point(|part| part.bits.end <= new.bits.start);
    let end = parts.partition_point(|part| part.bits.start < new.bits.end);
    match &mut parts[first..end] {
        [same] if same.bits == new.bits => merge(trees, same, &new),
        [around] if contains(&around.bits, &new.bits) => return insert(trees, &mut around.inner, new),
        overlapping if overlapping.iter().all(|part| contains(&new.bits, &part.bits)) => {
            new.inner = parts.drain(first..end).collect();
            parts.insert(first, new);
        }
        _ => return None,
    }
    Some(())
}

fn merge(trees: &Trees, part: &mut Part, other: &Part) {
    let is_scalar_load = |it: &Part| it.usage.is_read && trees.types.is_scalar(it.ty);
    part.usage = Usage {
        is_read: part.usage.is_read || other.usage.is_read,
        is_written: part.usage.is_written || other.usage.is_written,
        is_copied_from: part.usage.is_copied_from || other.usage.is_copied_from,
        is_copied_to: part.usage.is_copied_to || other.usage.is_copied_to,
        is_wanted: part.usage.is_wanted || is_scalar_load(part) && is_scalar_load(other),
        is_indexed: part.usage.is_indexed || other.usage.is_indexed,
    };
    let is_same_path = trees.same(part.reference, other.reference);
    // An integer holds any bits unchanged, which a floating type need not.
    let rank = |ty| (trees.types.is_scalar(ty), trees.types.is_integer(ty), trees.format(ty).bits);
    if rank(other.ty) > rank(part.ty) {
        part.ty = other.ty;
        part.reference = other.reference;
        part.is_spelled = other.is_spelled;
    } else if trees.types.is_scalar(other.ty) {
        part.is_spelled &= other.is_spelled && is_same_path;
    }
}

/// The members or elements of `object`, each with its distance in bits from the start. `None` for a scalar, and for an
/// aggregate that cannot be taken apart: a union, one with bit-fields, or one of unknown length.
fn members(build: &mut Builder, object: TreeId) -> Option<Vec<(i128, TreeId)>> {
    match build.types.kind(build.ty(object)) {
        TypeKind::Record(record) if build.types.records[record].kind == RecordKind::Struct => {
            let fields = (0..build.types.records[record].fields().len() as u32).map(|index| FieldRef { record, index });
            let member = |field| {
                let offset = build.field_bit_offset(field).into();
                build.field(field).bit_width.is_none().then(|| (offset, build.component(object, field)))
            };
            fields.map(member).collect()
        }
        TypeKind::Array(element, Length::Fixed(length)) if length > 0 => {
            let each = bit_size(build, element)?;
            let item = |position: i128| {
                let index = build.int_constant(Type::INT, position);
                (position * each, build.node(Kind::ArrayRef { array: object, index, stride: None }, element))
            };
            Some((0..length.into()).map(item).collect())
        }
        _ => None,
    }
}

/// Each scalar in `object`, with its distance in bits from the start. `None` if it cannot all be taken apart.
pub(super) fn scalars(build: &mut Builder, object: TreeId) -> Option<Vec<(i128, TreeId)>> {
    let ty = build.ty(object);
    if build.types.is_scalar(ty) {
        return (!build.types.is_volatile(ty)).then(|| vec![(0, object)]);
    }
    let mut all = Vec::new();
    for (offset, member) in members(build, object)? {
        all.extend(scalars(build, member)?.into_iter().map(|(inside, scalar)| (offset + inside, scalar)));
    }
    Some(all)
}
