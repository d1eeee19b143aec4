//! The types of pasted IR as shapes. A field has no name there, so it is called by its number: `field2`.

use base::Map;
use ctypes::Target;
use llvm::gep::pasted::Pasted;
use llvm::{IrKind, IrType};
use proto::layout::{AlignedBy, Cause, Hole, Layouts, Member, Parts, Record, Shape, ShapeId};
use views::Locator;

use super::add;

/// Makes each shape once. It recurses as deep as types nest, which the reader has bounded.
pub struct IrShapes<'a> {
    pasted: &'a Pasted,
    shapes: Vec<Shape>,
    known: Map<IrType, ShapeId>,
}

impl<'a> IrShapes<'a> {
    pub fn new(pasted: &'a Pasted) -> IrShapes<'a> {
        IrShapes { pasted, shapes: Vec::new(), known: Map::default() }
    }

    /// The shapes so far, and those of every named struct that has a size.
    pub fn finish(mut self, target: Target, locator: &Locator) -> Layouts {
        let Pasted { types, named, has_data_layout, .. } = self.pasted;
        let is_struct = |ty| matches!(types.kind(ty), IrKind::Struct { .. }) && types.layout(ty).is_some();
        let record =
            |&(ty, span)| Record { shape: self.of(ty), source: locator.range(span), is_inner: false, reordering: None };
        let records = named.iter().filter(|&&(ty, _)| is_struct(ty)).map(record).collect();
        let target = (!has_data_layout).then(|| target.name().to_owned());
        Layouts { target, shapes: self.shapes, records, fault: None }
    }

    pub fn of(&mut self, ty: IrType) -> ShapeId {
        if let Some(&known) = self.known.get(&ty) {
            return known;
        }
        let types = &self.pasted.types;
        let parts = match *types.kind(ty) {
            // `[0 x T]` is how LLVM writes a flexible array.
            IrKind::Array(length, element) => {
                Parts::Elements { element: self.of(element), length: (length > 0).then_some(length) }
            }
            IrKind::Vector(length, element) if types.scalar_bits(element) == Some(8 * types.size(element)) => {
                Parts::Elements { element: self.of(element), length: Some(length.into()) }
            }
            IrKind::Struct { packed, .. } => self.members(ty, packed),
            _ => Parts::None,
        };
        let shape = add(&mut self.shapes, types.display(ty).to_string(), types.size(ty), types.align(ty), parts);
        self.known.insert(ty, shape);
        shape
    }

    fn members(&mut self, ty: IrType, packed: bool) -> Parts {
        let types = &self.pasted.types;
        let bits = |bytes: u64| bytes.saturating_mul(8);
        let mut members = Vec::new();
        let mut holes = Vec::new();
        let mut end = 0;
        let mut pad = |from: u64, to: u64, cause, member| {
            holes.extend((from < to).then(|| Hole {
                bit_offset: bits(from),
                bit_size: bits(to - from),
                cause,
                member,
            }));
        };
        for (number, (field, offset)) in (0..).map_while(|number| Some((number, types.part(ty, number.into())?))) {
            pad(end, offset, Cause::Alignment, Some(members.len()));
            end = offset + types.size(field);
            members.push(Member {
                name: Some(format!("field{number}")),
                ty: types.display(field).to_string(),
                shape: self.of(field),
                bit_offset: bits(offset),
                bit_size: bits(types.size(field)),
                is_bit_field: false,
                align: if packed { 1 } else { types.align(field) },
                aligned_by: if packed { AlignedBy::Packed } else { AlignedBy::Type },
                index: Some(number),
                source: None,
            });
        }
        pad(end, types.size(ty), Cause::Tail, members.iter().position(|member| member.align == types.align(ty)));
        Parts::Members { is_union: false, members, holes }
    }
}
