//! An object's bytes, laid out member by member.

use ctypes::{Length, Type, TypeKind};

use super::Pointee;
use crate::machine::Machine;
use crate::memory::{Access, Object, Owner};
use crate::value::Scalar;

/// A map stops after so many cells.
const MOST_CELLS: usize = 256;
/// Padding is shown in cells of at most so many bytes.
const WIDEST_CELL: u64 = 16;

pub struct ObjectMap {
    pub address: u64,
    pub size: u64,
    /// The variable that it is, if it is one.
    pub variable: Option<tree::DeclId>,
    pub is_on_heap: bool,
    /// By rising offset, except that the members of a union all start again.
    pub cells: Vec<Cell>,
    /// There are more cells than these.
    pub is_cut: bool,
}

/// One scalar, or a run of padding.
pub struct Cell {
    pub offset: u64,
    /// Each is `None` while it is unset.
    pub bytes: Vec<Option<u8>>,
    /// `[2].next`, and the type. Padding has neither.
    pub member: Option<(String, Type)>,
    /// For a bit-field, the bits that it skips in its first byte, and its width.
    pub bit_field: Option<(u8, u8)>,
    pub text: Option<String>,
    pub has_changed: bool,
    pub pointee: Option<Pointee>,
}

/// A direct member or element.
pub(super) struct Part {
    pub label: String,
    pub ty: Type,
    pub offset: u64,
    pub size: u64,
    /// `None` for an aggregate.
    pub access: Option<Access>,
}

impl Machine {
    /// The direct parts of a `ty`. An array of unknown length fills what is left of `room` bytes.
    pub(super) fn parts(&self, ty: Type, room: u64) -> Box<dyn Iterator<Item = Part> + '_> {
        let types = self.types();
        if let Some((part, _)) = types.components(ty) {
            let parts = self.elements(part, types.size_of(ty).unwrap_or(0));
            let labels = if types.is_complex(ty) { &[".real", ".imag"][..] } else { &[] };
            return Box::new(
                parts
                    .enumerate()
                    .map(|(at, part)| Part { label: labels.get(at).map_or(part.label, |&label| label.into()), ..part }),
            );
        }
        if let TypeKind::Array(element, length) = types.kind(ty) {
            let count = if let Length::Fixed(count) = length { count } else { u64::MAX };
            return Box::new(self.elements(element, types.size_of(ty).unwrap_or(room)).take(count as usize));
        }
        let Some((record, layout)) = types.record(ty).and_then(|record| Some((record, record.layout()?))) else {
            return Box::new(std::iter::empty());
        };
        let members = record.fields().iter().zip(&layout.fields);
        let named = members.filter(|(field, _)| field.name.is_some() || field.bit_width.is_none());
        Box::new(named.map(move |(field, place)| {
            let ty = field.ty;
            let offset = place.bit_offset / 8;
            let skipped = (place.bit_offset % 8) as u8;
            let access = match field.bit_width.zip(types.int_format(ty)) {
                Some((width, format)) => {
                    let narrow = Scalar::Int(ctypes::IntFormat { bits: width as u8, ..format });
                    Some(Access::bits(narrow, skipped, width as u8))
                }
                None => self.whole(ty),
            };
            let size = field.bit_width.and(access).map(|access| access.size.into()).or(types.size_of(ty));
            let label = field.name.as_ref().map_or_else(String::new, |name| format!(".{name}"));
            Part { label, ty, offset, size: size.unwrap_or(room.saturating_sub(offset)), access }
        }))
    }

    /// As many of `ty` as fit in `room` bytes.
    fn elements(&self, ty: Type, room: u64) -> impl Iterator<Item = Part> + use<> {
        let size = self.types().size_of(ty).unwrap_or(0);
        let access = self.whole(ty);
        let element = move |index| Part { label: format!("[{index}]"), ty, offset: index * size, size, access };
        (0..room.checked_div(size).unwrap_or(0)).map(element)
    }

    /// The whole of the live object around `pointee`. A block with no declared type is taken as an array of its type.
    pub fn object_map(&self, pointee: Pointee) -> Option<ObjectMap> {
        let types = self.types();
        let object = self.memory.object(pointee.address).filter(|it| it.died.is_none())?;
        let address = object.address();
        let size = object.bytes.len() as u64;
        let variable = if let Owner::Variable(decl) = object.owner { Some(decl) } else { None };
        let ty = variable.map_or(pointee.ty, |decl| self.image.trees[decl].ty);
        let ty = if types.size_of(ty).is_some() { ty } else { types.innermost_element(ty) };
        let ty = if types.size_of(ty).is_some_and(|one| (1..=size).contains(&one)) { ty } else { Type::UCHAR };
        let last_member = types.record(ty).and_then(|record| record.fields().last());
        let is_single = types.size_of(ty) == Some(size) || last_member.is_some_and(|it| !types.is_complete(it.ty));
        let mut map = ObjectMap {
            address,
            size,
            variable,
            is_on_heap: object.owner == Owner::Heap,
            cells: vec![],
            is_cut: false,
        };
        let whole = Part { label: String::new(), ty, offset: 0, size, access: self.whole(ty) };
        let mut covered = 0;
        if is_single {
            self.add_cells(&mut map, object, [whole].into_iter(), ("", 0), &mut covered);
        } else {
            self.add_cells(&mut map, object, self.elements(ty, size), ("", 0), &mut covered);
        }
        self.add_padding(&mut map, object, covered..size);
        Some(map)
    }

    /// `covered` is where the cells so far end.
    fn add_cells(
        &self,
        map: &mut ObjectMap,
        object: &Object,
        parts: impl Iterator<Item = Part>,
        (path, start): (&str, u64),
        covered: &mut u64,
    ) {
        for part in parts {
            if map.is_cut {
                return;
            }
            let path = format!("{path}{}", part.label);
            let offset = start + part.offset;
            let Some(access) = part.access else {
                self.add_cells(map, object, self.parts(part.ty, part.size), (&path, offset), covered);
                continue;
            };
            self.add_padding(map, object, *covered..offset);
            *covered = (offset + part.size).max(*covered);
            let value = self.peek(map.address + offset, access);
            let text = self.scalar_text(part.ty, value);
            let pointee = self.pointee(part.ty, value);
            let bytes = self.bare_cell(object, offset, part.size);
            map.push(Cell { member: Some((path, part.ty)), bit_field: access.bit_field, text, pointee, ..bytes });
        }
    }

    fn add_padding(&self, map: &mut ObjectMap, object: &Object, range: std::ops::Range<u64>) {
        for offset in range.clone().step_by(WIDEST_CELL as usize).take(MOST_CELLS + 1) {
            map.push(self.bare_cell(object, offset, WIDEST_CELL.min(range.end - offset)));
        }
    }

    fn bare_cell(&self, object: &Object, offset: u64, size: u64) -> Cell {
        let byte = |at: u64| object.bytes.get(at as usize).copied().filter(|_| object.is_set(at as usize));
        let bytes = (offset..offset + size).map(byte);
        let has_changed = self.has_changed(object.address() + offset, size);
        Cell { offset, bytes: bytes.collect(), member: None, bit_field: None, text: None, has_changed, pointee: None }
    }
}

impl ObjectMap {
    fn push(&mut self, cell: Cell) {
        self.is_cut |= self.cells.len() == MOST_CELLS;
        self.cells.extend((!self.is_cut).then_some(cell));
    }
}
