//! Where the members of a struct or union lie.

use crate::{RecordBody, RecordKind, Types};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordLayout {
    /// In bytes, tail padding included.
    pub size: u64,
    /// In bytes.
    pub align: u64,
    /// One for each of the record's fields, in their order.
    pub fields: Vec<FieldLayout>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldLayout {
    pub bit_offset: u64,
    /// In bytes, after packing and attributes.
    pub align: u64,
}

pub(crate) fn lay_out(types: &Types, kind: RecordKind, body: &RecordBody) -> RecordLayout {
    let (mut end, mut record_align) = (0u64, body.align.unwrap_or(1));
    let mut fields = Vec::new();
    for field in &body.fields {
        let (unit, align) = (8 * types.size_of(field.ty).unwrap_or(0), types.align_of(field.ty));
        let width = field.bit_width.map_or(unit, u64::from);
        let next = if kind == RecordKind::Union { 0 } else { end };
        let shares_unit = field.bit_width.is_some() && width > 0 && next % (8 * align) + width <= unit;
        let bit_offset = if shares_unit { next } else { next.next_multiple_of(8 * align) };
        end = end.max(bit_offset + width);
        record_align = record_align.max(align);
        fields.push(FieldLayout { bit_offset, align });
    }
    RecordLayout { size: end.div_ceil(8).next_multiple_of(record_align), align: record_align, fields }
}
