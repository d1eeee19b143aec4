//! Groups neighbouring bit-fields into the integers through which they are loaded and stored.

use std::ops::Range;

use ctypes::{Target, Types};

use super::{Part, Source, bytes};
use crate::{IrType, IrTypes};

/// Bit-fields that cannot be parted, because they share bytes.
struct Cluster {
    members: Range<usize>,
    start: u64,
    /// In bytes, as is `start`.
    end: u64,
    /// An `int : 0` follows, which no unit reaches across.
    closed: bool,
}

/// `run` is a longest run of bit-fields.
pub(super) fn units(ir: &mut IrTypes, source: Source<'_>, run: Range<usize>) -> Vec<Part> {
    if source.types.target() == Target::X86_64Windows {
        return declared_units(ir, source, run);
    }
    let after_run = (run.end..source.fields.len()).find(|&at| !source.empty[at]);
    let limit = after_run.map_or(source.layout.size, |at| source.offset(at));
    let clusters = clusters(source, run);
    let mut parts = Vec::new();
    let mut rest = &clusters[..];
    while let Some(first) = rest.first() {
        let (count, ty) = widest_unit(ir, source, rest, limit);
        parts.push(Part { offset: first.start, ty, members: first.members.start..rest[count - 1].members.end });
        rest = &rest[count..];
    }
    parts
}

fn clusters(source: Source<'_>, run: Range<usize>) -> Vec<Cluster> {
    let mut clusters: Vec<Cluster> = Vec::new();
    for at in run {
        let field = &source.layout.fields[at];
        let end = (field.bit_offset + field.bit_size).div_ceil(8);
        match clusters.last_mut() {
            Some(last) if field.bit_size == 0 => last.closed = true,
            Some(last) if !field.bit_offset.is_multiple_of(8) => (last.members.end, last.end) = (at + 1, end),
            None if field.bit_size == 0 => {}
            _ => clusters.push(Cluster { members: at..at + 1, start: source.offset(at), end, closed: false }),
        }
    }
    clusters
}

/// How many of the clusters the next unit takes, and its type. It takes as many as fit in one register, provided
/// that an integer of a natural size covers them and nothing else. Failing that it is the first one's bare bytes.
fn widest_unit(ir: &mut IrTypes, source: Source<'_>, clusters: &[Cluster], limit: u64) -> (usize, IrType) {
    let start = clusters[0].start;
    let own_size = clusters[0].end - clusters[0].start;
    let own = ir.int(8 * own_size as u32);
    let mut widest = (1, if ir.size(own) == own_size { own } else { bytes(ir, own_size) });
    for (at, last) in clusters.iter().enumerate() {
        let covering = ir.int(8 * (last.end - start) as u32);
        let (size, align) = (ir.size(covering), ir.align(covering));
        let misaligned = align > source.layout.align || !start.is_multiple_of(align);
        if at > 0 && last.end - start > source.types.abi().pointer || misaligned && needs_alignment(source.types) {
            break;
        }
        if start + size <= clusters.get(at + 1).map_or(limit, |next| next.start) {
            widest = (at + 1, ir.int(8 * size as u32));
        }
        if last.closed {
            break;
        }
    }
    widest
}

/// Whether a misaligned load is slow on the target.
fn needs_alignment(types: &Types) -> bool {
    types.target() == Target::Riscv64Linux
}

/// On Windows the layout has already put each bit-field in a unit of its declared type.
fn declared_units(ir: &IrTypes, source: Source<'_>, run: Range<usize>) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for at in run.filter(|&at| source.fields[at].bit_width != Some(0)) {
        match parts.last_mut() {
            Some(last) if source.offset(at) < last.offset + ir.size(last.ty) => last.members.end = at + 1,
            _ => parts.push(Part { offset: source.offset(at), ty: source.field_types[at], members: at..at + 1 }),
        }
    }
    parts
}

pub(super) fn unit_in_union(ir: &mut IrTypes, types: &Types, declared: IrType, width: u32) -> IrType {
    if types.target() == Target::X86_64Windows { declared } else { ir.int(width.next_multiple_of(8)) }
}
