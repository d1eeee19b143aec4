//! C's types as shapes.

use std::cell::LazyCell;

use base::{Map, Set};
use ctypes::{
    AlignSource, Length, Padding, PaddingCause, RecordId, RecordKind, RecordLayout, Type, TypeKind, Typedef, Types,
};
use driver::Compilation;
use proto::layout::{AlignedBy, Cause, Hole, Layouts, Member, Obstacle, Parts, Record, Reordering, Shape, ShapeId};
use sema::Analysis;
use views::Locator;

use super::add;
use super::reorder::{self, Better, Reorderer};

type Edits<'a> = dyn Fn(RecordId, &Better) -> Result<Vec<proto::Fix>, Vec<Obstacle>> + 'a;

/// Makes each shape once. It recurses as deep as types nest, which the checker has bounded.
pub struct CShapes<'a> {
    analysis: &'a Analysis,
    survey: &'a llvm::Survey,
    locator: &'a Locator,
    shapes: Vec<Shape>,
    of_type: Map<Type, ShapeId>,
    of_record: Map<RecordId, ShapeId>,
}

impl<'a> CShapes<'a> {
    pub fn new(analysis: &'a Analysis, survey: &'a llvm::Survey, locator: &'a Locator) -> CShapes<'a> {
        CShapes { analysis, survey, locator, shapes: Vec::new(), of_type: Map::default(), of_record: Map::default() }
    }

    /// The shapes so far, and those of every record that the user defined.
    pub fn finish(self) -> Layouts {
        self.with_records(None)
    }

    /// The same, with the edits that make each better order.
    pub fn finish_with_edits(self, compilation: &Compilation) -> Layouts {
        let reorderer = LazyCell::new(|| Reorderer::new(compilation));
        let locator = self.locator;
        self.with_records(Some(&|id, better| reorderer.edits(id, better, locator)))
    }

    fn with_records(mut self, edits: Option<&Edits>) -> Layouts {
        let types = &self.analysis.unit.types;
        let sources = &self.analysis.sources;
        let is_users =
            |record: &ctypes::Record| record.span != base::Span::default() && !sources.is_bundled(record.span.file);
        let mut own: Vec<_> = types
            .records
            .iter()
            .filter(|(_, record)| record.body().is_some() && !record.broken && is_users(record))
            .collect();
        own.sort_by_key(|(_, record)| (sources.in_main_file(record.span).start, record.span.start));
        let fields = own.iter().flat_map(|(_, record)| record.fields());
        let members: Set<RecordId> = fields.filter_map(|field| types.record_id(field.ty)).collect();
        let describe = |(id, record): (RecordId, &ctypes::Record)| Record {
            shape: self.of_record(id),
            source: self.locator.range(record.span),
            is_inner: record.tag.is_none() && record.typedef_name.is_none() && members.contains(&id),
            reordering: self.reordering(id, edits),
        };
        let records = own.into_iter().map(describe).collect();
        Layouts { target: Some(types.target().name().to_owned()), shapes: self.shapes, records, fault: None }
    }

    pub fn of_type(&mut self, ty: Type) -> ShapeId {
        if let Some(&known) = self.of_type.get(&ty) {
            return known;
        }
        let unit = &self.analysis.unit;
        let parts = match unit.types.kind(ty) {
            TypeKind::Record(id) => return self.of_record(id),
            TypeKind::Array(element, length) => {
                let length = if let Length::Fixed(length) = length { Some(length) } else { None };
                Parts::Elements { element: self.of_type(element), length }
            }
            _ => Parts::None,
        };
        let size = unit.types.size_of(ty).unwrap_or(0);
        let align = unit.types.align_of(ty);
        let shape = add(&mut self.shapes, sema::spell_type(unit, ty), size, align, parts);
        self.of_type.insert(ty, shape);
        shape
    }

    pub fn of_record(&mut self, id: RecordId) -> ShapeId {
        if let Some(&known) = self.of_record.get(&id) {
            return known;
        }
        let record = &self.analysis.unit.types.records[id];
        let shape = match record.layout() {
            Some(layout) => self.laid_out(id, layout, &(0..record.fields().len()).collect::<Vec<_>>()),
            None => add(&mut self.shapes, name(record), 0, 1, Parts::None),
        };
        self.of_record.insert(id, shape);
        shape
    }

    /// `layout` has the record's fields in `order`.
    fn laid_out(&mut self, id: RecordId, layout: &RecordLayout, order: &[usize]) -> ShapeId {
        let unit = &self.analysis.unit;
        let record = &unit.types.records[id];
        let in_llvm = self.survey.records.get(id).filter(|_| order.is_sorted());
        let member = |(&at, place): (&usize, &ctypes::FieldLayout)| {
            let field = &record.fields()[at];
            Member {
                name: field.name.as_deref().map(str::to_owned),
                ty: sema::spell_type(unit, field.ty),
                shape: self.of_type(field.ty),
                bit_offset: place.bit_offset,
                bit_size: place.bit_size,
                is_bit_field: field.bit_width.is_some(),
                align: place.align,
                aligned_by: aligned_by(place.align_source),
                index: in_llvm.and_then(|shape| shape.members[at].index),
                source: self.locator.range(field.span),
            }
        };
        let members = order.iter().zip(&layout.fields).map(member).collect();
        let is_union = record.kind == RecordKind::Union;
        let holes = layout.padding.iter().map(hole).collect();
        let (name, align) = heading(&unit.types, id, layout);
        add(&mut self.shapes, name, layout.size, align, Parts::Members { is_union, members, holes })
    }

    fn reordering(&mut self, id: RecordId, edits: Option<&Edits>) -> Option<Reordering> {
        let better = reorder::smallest(self.analysis, id)?;
        let edits = edits.map_or(Err(Vec::new()), |edits| edits(id, &better));
        Some(Reordering { shape: self.laid_out(id, &better.layout, &better.order), edits })
    }
}

fn name(record: &ctypes::Record) -> String {
    match (&record.tag, &record.typedef_name) {
        (None, Some(name)) => name.to_string(),
        (tag, _) => format!("{} {}", record.kind.keyword(), tag.as_deref().unwrap_or("<anonymous>")),
    }
}

/// A record's name, and the alignment that goes with that name: an `aligned` typedef has one of its own. Tail padding
/// follows the record's alignment, so a record that has some does not go by such a typedef.
fn heading(types: &Types, id: RecordId, layout: &RecordLayout) -> (String, u64) {
    let record = &types.records[id];
    let names_it = |typedef: &&Typedef| {
        Some(&typedef.name) == record.typedef_name.as_ref() && types.record_id(typedef.ty) == Some(id)
    };
    let has_tail = layout.padding.iter().any(|padding| matches!(padding.cause, PaddingCause::Tail { .. }));
    match types
        .typedefs
        .values()
        .filter(|typedef| typedef.align.is_some())
        .find(names_it)
        .and_then(|typedef| typedef.align)
    {
        Some(align) if !has_tail => (name(record), align),
        Some(align) if align != layout.align => (format!("{} <anonymous>", record.kind.keyword()), layout.align),
        _ => (name(record), layout.align),
    }
}

fn aligned_by(source: AlignSource) -> AlignedBy {
    match source {
        AlignSource::Type => AlignedBy::Type,
        AlignSource::Attribute => AlignedBy::Attribute,
        AlignSource::Packed => AlignedBy::Packed,
        AlignSource::PragmaPack => AlignedBy::PragmaPack,
    }
}

fn hole(&Padding { bit_offset, bit_size, cause }: &Padding) -> Hole {
    let (cause, member) = match cause {
        PaddingCause::Alignment { field } => (Cause::Alignment, Some(field)),
        PaddingCause::Straddle { field } => (Cause::Straddle, Some(field)),
        PaddingCause::ZeroWidth { field } => (Cause::ZeroWidth, Some(field)),
        PaddingCause::RestOfByte => (Cause::RestOfByte, None),
        PaddingCause::RestOfUnit { field } => (Cause::RestOfUnit, Some(field)),
        PaddingCause::Tail { field } => (Cause::Tail, field),
        PaddingCause::Empty => (Cause::Empty, None),
    };
    Hole { bit_offset, bit_size, cause, member }
}
