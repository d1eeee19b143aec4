//! Where the members of a struct or union lie, and why each unused bit is there.
//!
//! Two families of rules exist: System V's, which ARM varies slightly, and Microsoft's.

mod microsoft;
mod placer;
mod system_v;
#[cfg(test)]
mod tests;

use crate::{RecordBody, RecordId, RecordKind, Target, Types};
use placer::Placer;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordLayout {
    /// In bytes, tail padding included.
    pub size: u64,
    /// In bytes.
    pub align: u64,
    /// One for each of the record's fields, in their order.
    pub fields: Vec<FieldLayout>,
    /// The bits that no direct member covers, in rising order.
    pub padding: Vec<Padding>,
    /// The part of `align` that attributes demand, which Microsoft's packing cannot take away.
    demanded_align: u64,
}

impl RecordLayout {
    /// The largest size whose bits can be counted in a `u64`. The numbers of a larger record saturate.
    pub const MAX_SIZE: u64 = u64::MAX / 8;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldLayout {
    pub bit_offset: u64,
    /// A bit-field's width, or the size of the member's type. A flexible array has 0.
    pub bit_size: u64,
    /// In bytes, after packing and attributes.
    pub align: u64,
    pub align_source: AlignSource,
}

/// What had the last word on a member's alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AlignSource {
    Type,
    /// `_Alignas` or `aligned` raised it.
    Attribute,
    /// `packed`, on the member or the record, lowered it.
    Packed,
    /// `#pragma pack` lowered it.
    PragmaPack,
}

/// A run of unused bits with one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Padding {
    pub bit_offset: u64,
    pub bit_size: u64,
    pub cause: PaddingCause,
}

/// Why bits are unused. Each `field` is a position in the record's fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaddingCause {
    /// The next member must start at a multiple of its [`FieldLayout::align`].
    Alignment { field: usize },
    /// The next bit-field would have straddled two units of its declared type.
    Straddle { field: usize },
    /// A bit-field of width zero closes the unit.
    ZeroWidth { field: usize },
    /// Bit-fields end inside a byte, and what follows starts on a whole one.
    RestOfByte,
    /// Microsoft's rule: bit-fields take a whole unit of their type. `field` is the last one in the unit.
    RestOfUnit { field: usize },
    /// The size is a multiple of the alignment, so that each element of an array is aligned.
    /// `field` is the first member that needs it; `None` means an attribute on the record.
    Tail { field: Option<usize> },
    /// Microsoft's rule: no record has size zero.
    Empty,
}

pub(crate) fn lay_out(types: &Types, kind: RecordKind, body: &RecordBody) -> RecordLayout {
    let placer = Placer::new(kind);
    match types.target() {
        Target::X86_64Windows => microsoft::lay_out(types, body, placer),
        _ => system_v::lay_out(types, body, placer),
    }
}

impl Types {
    /// The layout that a record would have with its fields in `order`, which lists their present positions.
    /// The result counts fields in the new order. `None` for an incomplete record or a position that it lacks.
    pub fn lay_out_reordered(&self, id: RecordId, order: &[usize]) -> Option<RecordLayout> {
        let record = &self.records[id];
        let body = record.body()?;
        let fields = order.iter().map(|&at| body.fields.get(at).cloned()).collect::<Option<_>>()?;
        Some(lay_out(self, record.kind, &RecordBody { fields, ..*body }))
    }
}
