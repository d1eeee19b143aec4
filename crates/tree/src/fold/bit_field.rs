//! Testing a bit-field where it lies, with no shift to extract it.

use std::ops::Range;

use ctypes::{Int, IntFormat, RecordKind, Type};

use super::shape::require;
use super::{Binary, Table};
use crate::{BinaryOp, Builder, FieldRef, Kind, TreeId, Trees};

pub(super) const RULES: Table<Binary> = table![
    bit_field_tested_in_place: InExpressions,
    bit_fields_compared_in_place: InExpressions,
];

/// Where a bit-field lies in the smallest unit of memory that holds it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Placement {
    /// The unit's distance from the start of the record, in bits.
    position: u32,
    shift: u32,
    /// The field's bits. It is as wide as the unit.
    mask: Int,
}

/// The record whose bit-field `member` is, and where in it.
fn placement(trees: &Trees, member: TreeId) -> Option<(TreeId, Placement)> {
    let member = trees.strip_sign_nops(member);
    let Kind::Component(record, field) = trees.kind(member) else { return None };
    let width = u64::from(trees.field(field).bit_width?);
    require(!trees.types.is_volatile(trees.ty(member)) && !has_variable_index(trees, record))?;
    let start = trees.field_bit_offset(field);
    let widest = (8 * trees.types.align_of(trees.ty(record))).min(64);
    let unit = [8, 16, 32, 64].into_iter().find(|&unit| unit <= widest && start % unit + width <= unit)?;
    let room = room_around(trees, field, trees.ty(record))?;
    let position = start - start % unit;
    require(unit != width && room.start <= position && position + unit <= room.end)?;
    let shift = (start % unit) as u32;
    let mask = IntFormat { bits: unit as u8, signed: false }.wrap((1 << width) - 1).shift_left(shift);
    Some((record, Placement { position: u32::try_from(position).ok()?, shift, mask }))
}

impl Builder<'_> {
    /// `BIT_FIELD_REF <record, 8, 0> & mask`
    fn masked_unit(&mut self, record: TreeId, Placement { position, mask, .. }: Placement) -> TreeId {
        let ty = self.int_type(mask.format());
        let unit = self.node(Kind::BitFieldRef { object: record, width: mask.format().bits.into(), position }, ty);
        let mask = self.constant(ty, mask);
        self.plain_binary(BinaryOp::BitAnd, ty, unit, mask)
    }
}

/// `s.flags == 2`, for three bits at bit 4, is `(BIT_FIELD_REF <s, 8, 0> & 112) == 32`.
fn bit_field_tested_in_place(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let wanted = f.int(e.rhs).filter(|_| e.op.is_equality())?;
    let (record, place) = placement(f, e.lhs)?;
    let masked = f.masked_unit(record, place);
    let ty = f.ty(masked);
    let wanted = f.constant(ty, wanted.convert(place.mask.format()).shift_left(place.shift) & place.mask);
    Some(f.plain_binary(e.op, e.ty, masked, wanted))
}

/// When optimising, `s.flags == t.flags` is `((BIT_FIELD_REF <s, 8, 0> ^ BIT_FIELD_REF <t, 8, 0>) & 112) == 0`.
fn bit_fields_compared_in_place(f: &mut Builder, e: Binary) -> Option<TreeId> {
    require(f.level.optimises() && e.op.is_equality())?;
    let (left, place) = placement(f, e.lhs)?;
    let (right, _) = placement(f, e.rhs).filter(|&(_, other)| other == place)?;
    let [left, right] = [left, right].map(|record| f.masked_unit(record, place));
    Some(f.binary(e.op, e.ty, left, right))
}

/// The bits that may be read along with a bit-field. C11 keeps them clear of any member that is not a bit-field, as
/// another thread may be writing that.
fn room_around(trees: &Trees, field: FieldRef, record_type: Type) -> Option<Range<u64>> {
    let record = trees.types.record(record_type)?;
    let size = trees.types.size_of(record_type)?.checked_mul(8)?;
    if record.kind == RecordKind::Union {
        return Some(0..size);
    }
    let ends_run = |&index: &u32| matches!(record.fields()[index as usize].bit_width, None | Some(0));
    let offset_of = |index| trees.field_bit_offset(FieldRef { index, ..field });
    let first = (0..field.index).rfind(ends_run).map_or(0, |before| before + 1);
    let next = (field.index..record.fields().len() as u32).find(ends_run);
    Some(offset_of(first)..next.map_or(size, offset_of))
}

fn has_variable_index(trees: &Trees, object: TreeId) -> bool {
    match trees.kind(object) {
        Kind::Component(inner, _) => has_variable_index(trees, inner),
        Kind::ArrayRef { array, index, .. } => trees.int(index).is_none() || has_variable_index(trees, array),
        _ => false,
    }
}
