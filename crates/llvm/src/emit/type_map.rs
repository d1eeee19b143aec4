//! The LLVM type of each C type.

use base::{ArenaMap, Map, Set};
use ctypes::{Field, Length, RealFormat, RecordId, RecordKind, Target, Type, TypeKind, Types};
use sema::typed::DeclId;

use super::Emitter;
use crate::build::Names;
use crate::record::{self, RecordShape};
use crate::{IrFloat, IrKind, IrType, IrTypes};

pub(super) struct TypeMap {
    known: Map<Type, IrType>,
    records: Map<RecordId, RecordShape>,
    /// Whether a record holds only empty members.
    empty: Map<RecordId, bool>,
    /// The lowered records with a volatile member, however deep.
    volatile: Set<RecordId>,
    names: Names,
}

impl TypeMap {
    pub fn new() -> TypeMap {
        TypeMap {
            known: Map::default(),
            records: Map::default(),
            empty: Map::default(),
            volatile: Set::default(),
            names: Names::for_types(),
        }
    }

    /// Whether a member has no storage for LLVM to name.
    pub fn is_empty(&mut self, types: &Types, field: &Field) -> bool {
        let Some(id) = types.record_id(field.ty) else { return field.bit_width == Some(0) };
        if !self.empty.contains_key(&id) {
            let empty = types.records[id].fields().iter().all(|inner| self.is_empty(types, inner));
            self.empty.insert(id, empty);
        }
        self.empty[&id]
    }
}

impl Emitter<'_> {
    pub(super) fn ir(&mut self) -> &mut IrTypes {
        &mut self.build.module.types
    }

    /// The type of a value in a register, where a `bool` is one bit.
    pub(super) fn value_type(&mut self, ty: Type) -> IrType {
        match ty {
            _ if self.types.is_void(ty) => IrType::VOID,
            _ if self.types.is_bool(ty) => IrType::I1,
            _ => self.memory_type(ty),
        }
    }

    /// The type of an object. A variable-length array has that of its elements, and `void` is a byte.
    pub(super) fn memory_type(&mut self, ty: Type) -> IrType {
        if let Some(&known) = self.type_map.known.get(&ty) {
            return known;
        }
        let lowered = match self.types.kind(ty) {
            TypeKind::Error | TypeKind::Void | TypeKind::Function(_) => IrType::I8,
            TypeKind::Complex(part) => {
                let part = self.memory_type(part);
                self.ir().literal_struct(&[part, part])
            }
            TypeKind::Vector(element, count) => {
                let element = self.memory_type(element);
                self.ir().of(IrKind::Vector(count, element))
            }
            TypeKind::Int(_) | TypeKind::Enum(_) | TypeKind::Bits { .. } => {
                let bytes = self.types.size_of(ty).unwrap_or(4);
                self.ir().int(8 * bytes as u32)
            }
            TypeKind::Float(kind) => {
                let float = match self.types.abi().real_format(kind) {
                    RealFormat::Single => IrFloat::Float,
                    RealFormat::Double => IrFloat::Double,
                    RealFormat::X87 => IrFloat::X86Fp80,
                    RealFormat::Quad => IrFloat::Fp128,
                };
                self.ir().of(IrKind::Float(float))
            }
            TypeKind::Pointer(_) | TypeKind::NullPtr => IrType::PTR,
            TypeKind::Array(element, _) if self.types.has_variable_size(ty) => self.memory_type(element),
            TypeKind::Array(element, length) => {
                let element = self.memory_type(element);
                self.ir().array(if let Length::Fixed(length) = length { length } else { 0 }, element)
            }
            TypeKind::Record(id) => self.shape(id).ty,
        };
        self.type_map.known.insert(ty, lowered);
        lowered
    }

    /// A record is named when it is first needed, and before the records inside it.
    pub(super) fn shape(&mut self, id: RecordId) -> &RecordShape {
        if !self.type_map.records.contains_key(&id) {
            let shape = self.lower_record(id);
            self.type_map.records.insert(id, shape);
        }
        &self.type_map.records[&id]
    }

    fn lower_record(&mut self, id: RecordId) -> RecordShape {
        let types = self.types;
        let record = &self.types.records[id];
        let own_name = record.tag.as_deref().or(record.typedef_name.as_deref()).unwrap_or("anon");
        let name = self.type_map.names.claim(&format!("{}.{own_name}", record.kind.keyword()));
        let Some(layout) = record.layout() else {
            return RecordShape { ty: self.ir().of(IrKind::Opaque(name)), members: Vec::new() };
        };
        let fields = record.fields();
        let empty: Vec<_> = fields.iter().map(|field| self.type_map.is_empty(types, field)).collect();
        let mut field_types = vec![IrType::I8; fields.len()];
        for (at, field) in fields.iter().enumerate().filter(|&(at, _)| !empty[at] || record.kind == RecordKind::Union) {
            field_types[at] = self.memory_type(field.ty);
            if types.is_volatile(field.ty) || self.has_volatile_member(field.ty) {
                self.type_map.volatile.insert(id);
            }
        }
        let source =
            record::Source { empty: &empty, types, kind: record.kind, fields, layout, field_types: &field_types };
        record::shape(self.ir(), name, source)
    }

    #[inline(never)]
    pub(super) fn has_volatile_member(&mut self, ty: Type) -> bool {
        self.memory_type(ty);
        self.types.record_id(ty).is_some_and(|id| self.type_map.volatile.contains(&id))
    }

    pub fn all_records(&mut self) -> ArenaMap<RecordId, RecordShape> {
        let complete = self.types.records.iter().filter(|(_, record)| record.layout().is_some());
        complete.map(|(id, _)| (id, self.shape(id).clone())).collect()
    }

    /// In bytes. A type with no fixed size has 0.
    pub(super) fn size_of(&self, ty: Type) -> u64 {
        self.types.size_of(ty).unwrap_or(0)
    }

    /// A whole object may be aligned more strictly than a member of the same type: a `double` on i386.
    pub(super) fn preferred_align(&self, ty: Type) -> u64 {
        let element = self.types.innermost_element(ty);
        let is_plain = self.types.is_arithmetic(element) && self.types.typedef_align(element).is_none();
        self.types.align_of(ty).max(if is_plain && self.size_of(element) == 8 { 8 } else { 1 })
    }

    /// Arrays of 16 bytes and more are aligned for vector instructions.
    pub(super) fn variable_align(&self, id: DeclId) -> u64 {
        let decl = &self.unit.decls[id];
        let favours_arrays =
            matches!(self.types.target(), Target::X86_64Linux | Target::X86_64Windows | Target::Wasm32);
        let is_large =
            self.types.has_variable_size(decl.ty) || self.types.is_array(decl.ty) && self.size_of(decl.ty) >= 16;
        let natural = self.preferred_align(decl.ty).max(if favours_arrays && is_large { 16 } else { 1 });
        decl.attributes.align.unwrap_or(natural)
    }
}
