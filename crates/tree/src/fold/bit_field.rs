//! Testing a bit-field where it lies, with no shift to extract it.

use ctypes::IntFormat;

use super::shape::require;
use super::{Binary, Table};
use crate::{BinaryOp, Builder, Kind, TreeId, Trees};

pub(super) const RULES: Table<Binary> = table![bit_field_tested_in_place];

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
    require(unit != width)?;
    let format = IntFormat { bits: unit as u8, signed: false };
    let (ty, shift) = (f.int_type(format), (start % unit) as u32);
    let position = u32::try_from(start - start % unit).ok()?;
    let word = f.node(Kind::BitFieldRef { object: record, width: unit as u32, position }, ty);
    let mask = format.wrap((1 << width) - 1).shift_left(shift);
    let [mask, wanted] = [mask, wanted.convert(format).shift_left(shift) & mask].map(|c| f.constant(ty, c));
    let masked = f.plain_binary(BinaryOp::BitAnd, ty, word, mask);
    Some(f.plain_binary(e.op, e.ty, masked, wanted))
}

fn has_variable_index(trees: &Trees, object: TreeId) -> bool {
    match trees.kind(object) {
        Kind::Component(inner, _) => has_variable_index(trees, inner),
        Kind::ArrayRef { array, index, .. } => trees.int(index).is_none() || has_variable_index(trees, array),
        _ => false,
    }
}
