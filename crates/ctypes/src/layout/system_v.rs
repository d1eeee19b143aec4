//! Record layout on every target but Windows.

use super::placer::{Alignment, Bits, Placer, bits, bits_of};
use super::{PaddingCause, RecordLayout};
use crate::{Field, RecordBody, Target, Types};

pub(super) fn lay_out(types: &Types, body: &RecordBody, mut placer: Placer) -> RecordLayout {
    for field in &body.fields {
        match field.bit_width {
            None => place_member(types, body, field, &mut placer),
            Some(0) => place_zero_width(types, field, &mut placer),
            Some(width) => place_bit_field(types, body, field, width.into(), &mut placer),
        }
    }
    placer.close(body.align);
    placer.finish(1)
}

/// `aligned` wins over `packed`, and `#pragma pack` over both.
fn place_member(types: &Types, body: &RecordBody, field: &Field, placer: &mut Placer) {
    let natural = Alignment::of_type(types.align_of(field.ty));
    let align = natural.packed_if(body.packed || field.packed).at_least(field.align).at_most(body.pack);
    placer.align_next(align.bytes);
    placer.inherit_align(align.bytes);
    placer.place(bits_of(types, field.ty), align);
}

/// `int : 0` moves on to the next `int`, however the record is packed.
fn place_zero_width(types: &Types, field: &Field, placer: &mut Placer) {
    let align = Alignment::of_type(types.align_of(field.ty)).at_least(field.align);
    placer.skip_to_multiple(align.bytes, PaddingCause::ZeroWidth { field: placer.field() });
    if unnamed_bit_fields_align(types.target()) {
        placer.inherit_align(align.bytes);
    }
    placer.place(0, align);
}

/// A bit-field takes the next free bits, unless they reach past one aligned unit of its declared type.
/// Packing of either kind lets it straddle.
fn place_bit_field(types: &Types, body: &RecordBody, field: &Field, width: Bits, placer: &mut Placer) {
    let packed = body.packed || field.packed;
    let natural = Alignment::of_type(types.align_of(field.ty));
    let align = natural.packed_if(packed && body.pack.is_none()).at_least(field.align).at_most(body.pack);
    let straddles = placer.next_bit() % bits(align.bytes) + width > bits_of(types, field.ty);
    if straddles && !packed && body.pack.is_none() {
        placer.skip_to_multiple(align.bytes, PaddingCause::Straddle { field: placer.field() });
    } else if let Some(demanded) = field.align.filter(|&bytes| body.pack.is_none_or(|pack| bytes <= pack)) {
        placer.align_next(demanded);
    }
    if field.name.is_some() || unnamed_bit_fields_align(types.target()) {
        placer.inherit_align(align.bytes);
    }
    placer.place(width, align);
}

/// On ARM, `struct { char c; int : 0; }` is aligned like an `int`. Elsewhere only named members count.
fn unnamed_bit_fields_align(target: Target) -> bool {
    matches!(target, Target::Aarch64Linux | Target::Armv7m)
}
