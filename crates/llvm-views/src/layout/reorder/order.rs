//! Looks for an order of a struct's members that needs less padding.

use std::cmp::Reverse;
use std::ops::Range;

use ctypes::{Field, Length, RecordId, RecordKind, RecordLayout, Type, TypeKind, Types};
use sema::Analysis;

pub(in crate::layout) struct Better {
    /// The fields' present positions, in their new order.
    pub order: Vec<usize>,
    pub layout: RecordLayout,
    /// In their new order.
    pub(super) groups: Vec<Group>,
}

/// Fields that move together: those of one declaration, or a run of bit-fields.
#[derive(Clone)]
pub(super) struct Group {
    pub fields: Range<usize>,
    align: u64,
    size: u64,
}

/// `None` if no order that is tried makes the struct smaller.
pub(in crate::layout) fn smallest(analysis: &Analysis, id: RecordId) -> Option<Better> {
    let types = &analysis.unit.types;
    let record = &types.records[id];
    let present = record.layout().filter(|layout| record.kind == RecordKind::Struct && !layout.padding.is_empty())?;
    let mut groups = groups(record.fields(), present);
    let last = record.fields().last()?.ty;
    let fixed = groups.pop_if(|_| is_open_ended(types, last));
    let mut by_alignment = groups.clone();
    by_alignment.sort_by_key(|group| Reverse(group.align));
    let candidates = [by_alignment.clone(), filling_holes(by_alignment)].map(|mut moved| {
        moved.extend(fixed.clone());
        let order: Vec<usize> = moved.iter().flat_map(|group| group.fields.clone()).collect();
        Some((types.lay_out_reordered(id, &order)?, order, moved))
    });
    let (layout, order, moved) = candidates.into_iter().flatten().min_by_key(|(layout, ..)| layout.size)?;
    (layout.size < present.size).then_some(Better { order, layout, groups: moved })
}

fn groups(fields: &[Field], layout: &RecordLayout) -> Vec<Group> {
    let together = |a: &Field, b: &Field| a.declaration == b.declaration || a.bit_width.and(b.bit_width).is_some();
    let mut start = 0;
    let group = |run: &[Field]| {
        let places = &layout.fields[start..start + run.len()];
        let first = &places[0];
        let last = &places[run.len() - 1];
        start += run.len();
        Group {
            fields: start - run.len()..start,
            align: places.iter().fold(1, |align, place| align.max(place.align)),
            size: (last.bit_offset.saturating_add(last.bit_size) - first.bit_offset).div_ceil(8),
        }
    };
    fields.chunk_by(together).map(group).collect()
}

/// Takes next the most strictly aligned group that needs no padding. That fills the hole after an over-aligned member.
fn filling_holes(by_alignment: Vec<Group>) -> Vec<Group> {
    let mut classes: Vec<&[Group]> = by_alignment.chunk_by(|a, b| a.align == b.align).collect();
    let mut order = Vec::new();
    let mut end = 0u64;
    while !classes.is_empty() {
        let at = classes.iter().position(|class| end.is_multiple_of(class[0].align)).unwrap_or(classes.len() - 1);
        let group = &classes[at][0];
        end = end.next_multiple_of(group.align).saturating_add(group.size).min(RecordLayout::MAX_SIZE);
        order.push(group.clone());
        classes[at] = &classes[at][1..];
        classes.retain(|class| !class.is_empty());
    }
    order
}

/// The new position of each thing, where `order` has their present positions in their new order.
pub(super) fn ranks(order: &[usize]) -> Vec<usize> {
    let mut ranks = vec![0; order.len()];
    for (rank, &present) in order.iter().enumerate() {
        ranks[present] = rank;
    }
    ranks
}

/// Whether more may be allocated at its end than its type says: `a[]`, the `a[0]` and `a[1]` of older code, or a struct
/// that ends in one of them.
fn is_open_ended(types: &Types, mut ty: Type) -> bool {
    while let Some(last) = types.record(ty).and_then(|record| record.fields().last()) {
        ty = last.ty;
    }
    matches!(types.kind(ty), TypeKind::Array(_, Length::Unknown | Length::Fixed(0 | 1)))
}
