//! The bookkeeping that both families of rules share: the next free bit, the padding so far, the alignment.

use super::{AlignSource, FieldLayout, Padding, PaddingCause, RecordLayout};
use crate::{RecordKind, Type, Types};

/// A count of bits. It is wide enough that no sum of member sizes overflows it.
pub(super) type Bits = u128;

pub(super) fn bits(bytes: u64) -> Bits {
    8 * Bits::from(bytes)
}

/// A flexible array takes no room.
pub(super) fn bits_of(types: &Types, ty: Type) -> Bits {
    bits(types.size_of(ty).unwrap_or(0))
}

fn saturated(count: Bits) -> u64 {
    u64::try_from(count).unwrap_or(u64::MAX)
}

/// A member's alignment in bytes, and what decided it.
#[derive(Clone, Copy)]
pub(super) struct Alignment {
    pub bytes: u64,
    source: AlignSource,
}

impl Alignment {
    pub fn of_type(bytes: u64) -> Alignment {
        Alignment { bytes, source: AlignSource::Type }
    }

    pub fn at_least(self, demanded: Option<u64>) -> Alignment {
        demanded
            .filter(|&bytes| bytes > self.bytes)
            .map_or(self, |bytes| Alignment { bytes, source: AlignSource::Attribute })
    }

    pub fn at_most(self, pack: Option<u64>) -> Alignment {
        pack.filter(|&bytes| bytes < self.bytes)
            .map_or(self, |bytes| Alignment { bytes, source: AlignSource::PragmaPack })
    }

    pub fn packed_if(self, packed: bool) -> Alignment {
        if packed && self.bytes > 1 { Alignment { bytes: 1, source: AlignSource::Packed } } else { self }
    }
}

pub(super) struct Placer {
    kind: RecordKind,
    /// The first bit past all members and padding so far.
    end: Bits,
    align: u64,
    /// The first member with that alignment.
    strictest: Option<usize>,
    fields: Vec<FieldLayout>,
    padding: Vec<Padding>,
}

impl Placer {
    pub fn new(kind: RecordKind) -> Placer {
        Placer { kind, end: 0, align: 1, strictest: None, fields: Vec::new(), padding: Vec::new() }
    }

    pub fn is_union(&self) -> bool {
        self.kind == RecordKind::Union
    }

    /// Where the next member would start if it needed no alignment.
    pub fn next_bit(&self) -> Bits {
        if self.is_union() { 0 } else { self.end }
    }

    /// The position of the member that is being placed.
    pub fn field(&self) -> usize {
        self.fields.len()
    }

    pub fn pad_to(&mut self, end: Bits, cause: PaddingCause) {
        if end > self.end {
            self.padding.push(Padding { bit_offset: saturated(self.end), bit_size: saturated(end - self.end), cause });
            self.end = end;
        }
    }

    /// Moves the next member of a struct up to a multiple of `bytes`.
    pub fn skip_to_multiple(&mut self, bytes: u64, cause: PaddingCause) {
        self.pad_to(self.next_bit().next_multiple_of(bits(bytes)), cause);
    }

    /// Moves up to where a member with this alignment may start.
    pub fn align_next(&mut self, bytes: u64) {
        self.skip_to_multiple(1, PaddingCause::RestOfByte);
        self.skip_to_multiple(bytes, PaddingCause::Alignment { field: self.field() });
    }

    /// Lets the member that is being placed bear on the alignment of the record.
    pub fn inherit_align(&mut self, bytes: u64) {
        if bytes > self.align {
            self.align = bytes;
            self.strictest = Some(self.field());
        }
    }

    pub fn place(&mut self, size: Bits, align: Alignment) {
        let offset = self.next_bit();
        self.end = self.end.max(offset + size);
        self.fields.push(FieldLayout {
            bit_offset: saturated(offset),
            bit_size: saturated(size),
            align: align.bytes,
            align_source: align.source,
        });
    }

    /// Adds the tail padding. `attribute` is the alignment written on the record.
    pub fn close(&mut self, attribute: Option<u64>) {
        if let Some(bytes) = attribute.filter(|&bytes| bytes > self.align) {
            self.align = bytes;
            self.strictest = None;
        }
        self.pad_to(self.end.next_multiple_of(8), PaddingCause::RestOfByte);
        self.pad_to(self.end.next_multiple_of(bits(self.align)), PaddingCause::Tail { field: self.strictest });
    }

    pub fn is_empty(&self) -> bool {
        self.end == 0
    }

    pub fn align(&self) -> u64 {
        self.align
    }

    pub fn finish(self, demanded_align: u64) -> RecordLayout {
        let Placer { end, align, fields, padding, .. } = self;
        RecordLayout { size: saturated(end / 8), align, fields, padding, demanded_align }
    }
}
