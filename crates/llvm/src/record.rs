//! The LLVM struct that stands for a C struct or union, and where each member went.
//!
//! The two do not count alike: bit-fields share integers, padding may become a field, and a union keeps one member.

mod bit_fields;

use base::Name;
use ctypes::{Field, RecordKind, RecordLayout, Types};

use crate::{IrKind, IrType, IrTypes};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordShape {
    pub ty: IrType,
    /// One for each of the C record's fields, in their order.
    pub members: Vec<MemberShape>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemberShape {
    /// What a `getelementptr` selects it by. No index selects a union's member, an empty struct or an `int : 0`.
    pub index: Option<u32>,
    /// In bytes. For a bit-field, that of its unit.
    pub offset: u64,
    pub bits: Option<BitField>,
}

/// Where a bit-field lies in the integer that is loaded to reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitField {
    pub unit: IrType,
    /// Counted from the lowest bit.
    pub shift: u32,
    pub width: u32,
}

/// A field of the LLVM struct, and the C members that lie in it.
struct Part {
    offset: u64,
    ty: IrType,
    members: std::ops::Range<usize>,
}

/// A complete C record, with the LLVM type of each of its fields.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub types: &'a Types,
    pub kind: RecordKind,
    pub fields: &'a [Field],
    pub layout: &'a RecordLayout,
    pub field_types: &'a [IrType],
    /// Which fields have no storage for LLVM to name.
    pub empty: &'a [bool],
}

impl Source<'_> {
    fn offset(&self, field: usize) -> u64 {
        self.layout.fields[field].bit_offset / 8
    }
}

/// `size` bytes with no meaning.
pub(crate) fn bytes(ir: &mut IrTypes, size: u64) -> IrType {
    if size == 1 { IrType::I8 } else { ir.array(size, IrType::I8) }
}

pub(crate) fn shape(ir: &mut IrTypes, name: Name, source: Source<'_>) -> RecordShape {
    let at_offset = |field| MemberShape { offset: source.offset(field), ..MemberShape::default() };
    let mut members: Vec<_> = (0..source.fields.len()).map(at_offset).collect();
    let (fields, packed) = match source.kind {
        RecordKind::Struct => struct_fields(ir, source, &mut members),
        RecordKind::Union => union_fields(ir, source, &mut members),
    };
    RecordShape { ty: ir.of(IrKind::Struct { name: Some(name), fields: fields.into(), packed }), members }
}

fn parts(ir: &mut IrTypes, source: Source<'_>) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut at = 0;
    while at < source.fields.len() {
        let run = source.fields[at..].iter().take_while(|field| field.bit_width.is_some()).count();
        if run > 0 {
            parts.extend(bit_fields::units(ir, source, at..at + run));
        } else if !source.empty[at] {
            parts.push(Part { offset: source.offset(at), ty: source.field_types[at], members: at..at + 1 });
        }
        at += run.max(1);
    }
    parts
}

/// The struct is packed if LLVM would not find C's offsets and size unaided. Padding is spelled out only where
/// alignment does not imply it.
fn struct_fields(ir: &mut IrTypes, source: Source<'_>, members: &mut [MemberShape]) -> (Vec<IrType>, bool) {
    let parts = parts(ir, source);
    let size = source.layout.size;
    let strictest = parts.iter().map(|part| ir.align(part.ty)).max().unwrap_or(1);
    let packed = !size.is_multiple_of(strictest) || parts.iter().any(|part| part.offset % ir.align(part.ty) != 0);
    let padding = |ir: &mut IrTypes, end: u64, next: u64, align: u64| {
        (end.next_multiple_of(if packed { 1 } else { align }) < next).then(|| bytes(ir, next - end))
    };
    let mut fields = Vec::new();
    let mut end = 0;
    for part in parts {
        fields.extend(padding(ir, end, part.offset, ir.align(part.ty)));
        for at in part.members.filter(|&at| source.fields[at].bit_width != Some(0)) {
            let shift = (source.layout.fields[at].bit_offset - 8 * part.offset) as u32;
            let bits = source.fields[at].bit_width.map(|width| BitField {
                unit: ir.int(8 * ir.size(part.ty) as u32),
                shift,
                width,
            });
            members[at] = MemberShape { index: Some(fields.len() as u32), offset: part.offset, bits };
        }
        fields.push(part.ty);
        end = part.offset + ir.size(part.ty);
    }
    fields.extend(padding(ir, end, size, strictest));
    (fields, packed)
}

/// A union is its most strictly aligned member, the largest of those, and then bytes up to its size.
fn union_fields(ir: &mut IrTypes, source: Source<'_>, members: &mut [MemberShape]) -> (Vec<IrType>, bool) {
    let size = source.layout.size;
    let mut chosen: Option<IrType> = None;
    for (at, field) in source.fields.iter().enumerate().filter(|(_, field)| field.bit_width != Some(0)) {
        let mut ty = source.field_types[at];
        if let Some(width) = field.bit_width {
            ty = bit_fields::unit_in_union(ir, source.types, ty, width);
            // A packed union can be too small for the whole of an `i24`'s four bytes.
            let unit = ir.int(8 * ir.size(ty).min(size) as u32);
            members[at].bits = Some(BitField { unit, shift: 0, width });
        }
        if chosen.is_none_or(|chosen| (ir.align(ty), ir.size(ty)) > (ir.align(chosen), ir.size(chosen))) {
            chosen = Some(ty);
        }
    }
    let chosen = chosen.filter(|&ty| ir.size(ty) <= size);
    let rest = size - chosen.map_or(0, |ty| ir.size(ty));
    let packed = chosen.is_some_and(|ty| !size.is_multiple_of(ir.align(ty)));
    (chosen.into_iter().chain((rest > 0).then(|| bytes(ir, rest))).collect(), packed)
}
