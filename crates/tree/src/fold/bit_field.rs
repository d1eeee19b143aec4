//! Testing a bit-field where it lies, with no shift to extract it.

use std::ops::Range;

use ctypes::{IntFormat, RecordKind, Type};

use super::shape::require;
use super::{Binary, Table};
use crate::{BinaryOp, Builder, FieldRef, Kind, TreeId, Trees};

pub(super) const RULES: Table<Binary> = table![bit_field_tested_in_place: InExpressions];

/// `s.flags == 2`, for three bits at bit 4, is `(BIT_FIELD_REF <s, 8, 0> & 112) == 32`.
fn bit_field_tested_in_place(f: &mut Builder, e: Binary) -> Option<TreeId> {
    let wanted = f.int(e.rhs).filter(|_| e.op.is_equality())?;
    let member = f.strip_sign_nops(e.lhs);
    let Kind::Component(record, field) = f.kind(member) else { return None };
    let width = u64::from(f.field(field).bit_width?);
    require(!f.types.is_volatile(f.ty(member)) && !has_variable_index(f, record))?;
    let start = f.field_bit_offset(field);
    let widest = (8 * f.types.align_of(f.ty(record))).min(64);
    let unit = [8, 16, 32, 64].into_iter().find(|&unit| unit <= widest && start % unit + width <= unit)?;
    let room = room_around(f, field, f.ty(record))?;
    let position = start - start % unit;
    require(unit != width && room.start <= position && position + unit <= room.end)?;
    let format = IntFormat { bits: unit as u8, signed: false };
    let ty = f.int_type(format);
    let shift = (start % unit) as u32;
    let position = u32::try_from(position).ok()?;
    let word = f.node(Kind::BitFieldRef { object: record, width: unit as u32, position }, ty);
    let mask = format.wrap((1 << width) - 1).shift_left(shift);
    let [mask, wanted] = [mask, wanted.convert(format).shift_left(shift) & mask].map(|c| f.constant(ty, c));
    let masked = f.plain_binary(BinaryOp::BitAnd, ty, word, mask);
    Some(f.plain_binary(e.op, e.ty, masked, wanted))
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
