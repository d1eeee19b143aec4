//! Record layout on Windows.
//!
//! Bit-fields take whole units of their declared type, and share one only with neighbours of the same size.
//! Packing never overrides an alignment that an attribute demands.

use super::placer::{Alignment, Bits, Placer, bits, bits_of};
use super::{PaddingCause, RecordLayout};
use crate::{RecordBody, Type, TypeKind, Types};

/// The size in bytes of a record with no members.
const EMPTY_SIZE: u64 = 4;

/// The storage that the latest bit-field lies in.
#[derive(Clone, Copy)]
struct Unit {
    size: Bits,
    end: Bits,
    last_field: usize,
}

pub(super) fn lay_out(types: &Types, body: &RecordBody, mut placer: Placer) -> RecordLayout {
    let mut demanded_of_record = body.align.unwrap_or(1);
    let mut open: Option<Unit> = None;
    let mut widest_of_union: Option<Unit> = None;
    for field in &body.fields {
        let demanded = field.align.max(demanded_by_type(types, field.ty));
        let align = Alignment::of_type(natural_align(types, field.ty))
            .at_most(body.pack.filter(|&pack| pack <= types.abi().pointer))
            .packed_if(body.packed || field.packed)
            .at_least(demanded);
        let size = bits_of(types, field.ty);
        match field.bit_width.map(Bits::from) {
            None => {
                close_unit(open.take(), &mut placer);
                demanded_of_record = demanded_of_record.max(demanded.unwrap_or(1));
                placer.align_next(align.bytes);
                placer.inherit_align(align.bytes);
                placer.place(size, align);
            }
            // In a union a bit-field lends its size, but not its alignment.
            Some(width) if placer.is_union() => {
                let unit = Unit { size, end: size, last_field: placer.field() };
                if (width > 0 || open.is_some()) && widest_of_union.is_none_or(|widest| size > widest.size) {
                    widest_of_union = Some(unit);
                }
                open = (width > 0).then_some(unit);
                placer.place(width, align);
            }
            Some(0) => place_zero_width(open.take(), align, &mut placer),
            Some(width) => open = Some(place_bit_field(open, size, width, align, &mut placer)),
        }
    }
    if let Some(unit) = widest_of_union.or(open) {
        placer.pad_to(unit.end, PaddingCause::RestOfUnit { field: unit.last_field });
    }
    placer.close(body.align);
    if placer.is_empty() {
        let size = if demanded_of_record >= EMPTY_SIZE { placer.align() } else { EMPTY_SIZE };
        placer.pad_to(bits(size), PaddingCause::Empty);
    }
    placer.finish(demanded_of_record)
}

fn close_unit(unit: Option<Unit>, placer: &mut Placer) {
    if let Some(unit) = unit.filter(|_| !placer.is_union()) {
        placer.pad_to(unit.end, PaddingCause::RestOfUnit { field: unit.last_field });
    }
}

fn place_bit_field(open: Option<Unit>, size: Bits, width: Bits, align: Alignment, placer: &mut Placer) -> Unit {
    let end = match open {
        Some(unit) if unit.size == size && placer.next_bit() + width <= unit.end => unit.end,
        _ => {
            close_unit(open, placer);
            placer.align_next(align.bytes);
            placer.inherit_align(align.bytes);
            placer.next_bit() + size
        }
    };
    let last_field = placer.field();
    placer.place(width, align);
    Unit { size, end, last_field }
}

/// `int : 0` means something only straight after a bit-field.
fn place_zero_width(open: Option<Unit>, align: Alignment, placer: &mut Placer) {
    if open.is_some() {
        close_unit(open, placer);
        placer.skip_to_multiple(align.bytes, PaddingCause::ZeroWidth { field: placer.field() });
        placer.inherit_align(align.bytes);
    }
    placer.place(0, align);
}

/// The alignment of the type behind any typedef, so that a typedef cannot lower it.
fn natural_align(types: &Types, ty: Type) -> u64 {
    let mut behind = ty;
    while let Some(typedef) = types.typedef(behind) {
        behind = typedef.ty;
    }
    types.align_of(behind)
}

/// What attributes inside the type demand: on a typedef, on a record, or on a record's members.
fn demanded_by_type(types: &Types, ty: Type) -> Option<u64> {
    let inside = match types.kind(ty) {
        TypeKind::Array(element, _) => demanded_by_type(types, element),
        TypeKind::Record(id) => types.records[id].body().zip(types.records[id].layout()).map(|(body, layout)| {
            if body.align.is_some() && types.typedef_align(ty).is_none() { layout.align } else { layout.demanded_align }
        }),
        _ => None,
    };
    inside.max(types.typedef_align(ty))
}
