//! Looks for an order of a struct's members that needs less padding, and writes the edit that makes it.

use std::cmp::Reverse;
use std::ops::Range;

use base::{Fix, Span};
use ctypes::{Field, Record, RecordId, RecordKind, RecordLayout, Types};
use sema::Analysis;

pub(super) struct Better {
    /// The fields' present positions, in their new order.
    pub order: Vec<usize>,
    pub layout: RecordLayout,
    pub edit: Option<Fix>,
}

/// Fields that move together: those of one declaration, or a run of bit-fields.
#[derive(Clone)]
struct Group {
    fields: Range<usize>,
    align: u64,
    size: u64,
}

/// `None` if no order that is tried makes the struct smaller.
pub(super) fn smallest(analysis: &Analysis, id: RecordId) -> Option<Better> {
    let types = &analysis.unit.types;
    let record = &types.records[id];
    let present = record.layout().filter(|layout| record.kind == RecordKind::Struct && !layout.padding.is_empty())?;
    let mut groups = groups(record.fields(), present);
    // A flexible array stays last, and so does the `a[0]` of older code.
    let last = record.fields().last()?.ty;
    let fixed = groups.pop_if(|_| types.is_array(last) && types.size_of(last).unwrap_or(0) == 0);
    let mut by_alignment = groups.clone();
    base::sort_by_key(&mut by_alignment, |group| Reverse(group.align));
    let candidates = [by_alignment.clone(), filling_holes(by_alignment)].map(|mut moved| {
        moved.extend(fixed.clone());
        let order: Vec<usize> = moved.iter().flat_map(|group| group.fields.clone()).collect();
        Some((types.lay_out_reordered(id, &order)?, order, moved))
    });
    let (layout, order, moved) = candidates.into_iter().flatten().min_by_key(|(layout, ..)| layout.size)?;
    (layout.size < present.size).then(|| Better { order, layout, edit: edit(analysis, record, &moved) })
}

fn groups(fields: &[Field], layout: &RecordLayout) -> Vec<Group> {
    let together = |a: &Field, b: &Field| a.declaration == b.declaration || a.bit_width.and(b.bit_width).is_some();
    let mut start = 0;
    let group = |run: &[Field]| {
        let places = &layout.fields[start..start + run.len()];
        let (first, last) = (&places[0], &places[run.len() - 1]);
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
    let (mut order, mut end) = (Vec::new(), 0u64);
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

/// Each group's text goes to the place of another. What stands between them stays.
fn edit(analysis: &Analysis, record: &Record, moved: &[Group]) -> Option<Fix> {
    let (fields, text) = (record.fields(), analysis.sources.text(record.span.file));
    let extent = |group: &Group| fields[group.fields.start].declaration.to(fields[group.fields.end - 1].declaration);
    let mut slots: Vec<Span> = moved.iter().map(extent).collect();
    base::sort(&mut slots);
    let is_plain = |slot: &Span| record.span.contains(*slot) && text[slot.range()].ends_with(';');
    let body = text.get(record.span.range())?;
    if !slots.iter().all(is_plain)
        || !slots.is_sorted_by(|a, b| a.end <= b.start)
        || body.lines().any(|line| line.trim_start().starts_with('#'))
        || overtakes_a_definition(&analysis.unit.types, fields, moved)
    {
        return None;
    }
    let opening = record.span.start as usize + body.find('{')? + 1;
    let pieces =
        with_comments(text, opening, &slots).unwrap_or_else(|| slots.iter().map(|slot| slot.range()).collect());
    let mut replacement = String::new();
    for (at, group) in moved.iter().enumerate() {
        replacement += &text[pieces[slots.binary_search(&extent(group)).ok()?].clone()];
        replacement += pieces.get(at + 1).map_or("", |next| &text[pieces[at].end..next.start]);
    }
    let span = Span::new(record.span.file, pieces[0].start as u32, pieces[pieces.len() - 1].end as u32);
    Some(Fix { span, replacement })
}

/// A member that defines a tag or enumerators must stay before the later ones, which may use them.
fn overtakes_a_definition(types: &Types, fields: &[Field], moved: &[Group]) -> bool {
    let defines = |field: &Field| {
        let mut ty = field.ty;
        while let Some(inner) = types.pointee(ty).or(types.element(ty)) {
            ty = inner;
        }
        match types.kind(ty) {
            ctypes::TypeKind::Enum(id) => field.declaration.contains(types.enums[id].span),
            _ => types.record(ty).is_some_and(|inner| {
                inner.tag.is_some() && inner.body().is_some() && field.declaration.contains(inner.span)
            }),
        }
    };
    let mut latest = 0;
    moved.iter().any(|group| {
        latest = latest.max(group.fields.start);
        latest > group.fields.start && fields[group.fields.clone()].iter().any(defines)
    })
}

/// Where each declaration ends its line, it takes along the comment after it and the lines above it.
fn with_comments(text: &str, opening: usize, slots: &[Span]) -> Option<Vec<Range<usize>>> {
    let end_of_line = |from: usize| {
        let rest = text[from..].split('\n').next()?.trim_end();
        let comment = rest.trim_start();
        let is_closed = comment.starts_with("/*") && comment.find("*/") == Some(comment.len() - 2);
        (comment.is_empty() || comment.starts_with("//") || is_closed).then_some(from + rest.len())
    };
    let mut end = end_of_line(opening)?;
    let piece = |slot: &Span| {
        let start = text.len() - text[end..].trim_start().len();
        end = end_of_line(slot.end as usize)?;
        (start <= slot.start as usize).then_some(start..end)
    };
    slots.iter().map(piece).collect()
}
