//! Initializers that are known at compile time, as LLVM constants.
//!
//! Such a constant often has a type of its own, because padding is spelled out as zeros, bit-fields as bytes, a union
//! as the member that is given, and the long zero tail of an array as one `zeroinitializer`.

use ctypes::{Length, RecordId, RecordKind, Type, TypeKind};
use sema::typed::{Address, AddressBase, Constant, Conversion, ExprId, ExprKind, Init, InitEntry, InitList, StringId};

use super::Emitter;
use crate::ir::{Cast, Value};
use crate::record;
use crate::{GepFlags, IrKind, IrType};

/// From this many trailing zeros on, an array is split in two.
const LONG_TAIL: u64 = 8;
/// From this many elements on, a gap is never written out element by element.
const HUGE_GAP: u64 = 4096;

/// The fields of a constant struct so far.
#[derive(Default)]
struct Parts {
    values: Vec<Value>,
    /// In bytes.
    end: u64,
    /// The byte that bit-fields are being gathered in, which comes at `end`.
    open_byte: Option<u8>,
}

/// Where a constant struct value may come from. Only a static or `constexpr` object may copy a `const` variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sources {
    LiteralsOnly,
    ConstVariablesToo,
}

impl<'a> Emitter<'a> {
    /// The initializer behind a struct value: that of a compound literal, or of a `const` variable.
    fn initializer_behind(&self, mut expr: ExprId, sources: Sources) -> Option<&'a Init> {
        loop {
            let decls = &self.unit.decls;
            match *self.kind(expr) {
                ExprKind::Convert { kind: Conversion::Load | Conversion::Cast, operand } => expr = operand,
                ExprKind::CompoundLiteral(id) => return decls[id].init.as_ref(),
                ExprKind::Decl(id) if sources == Sources::ConstVariablesToo && self.types.is_const(decls[id].ty) => {
                    return decls[id]
                        .init
                        .as_ref()
                        .filter(|init| !matches!(init, Init::Value(value) if *value >= expr));
                }
                _ => return None,
            }
        }
    }

    pub(super) fn is_constant(&self, init: &Init, sources: Sources) -> bool {
        match init {
            Init::Value(expr) if self.is_complex(*expr) => self.unit.complex_constant(*expr).is_some(),
            Init::Value(expr) if !self.types.is_scalar(self.type_of(*expr)) => {
                self.initializer_behind(*expr, sources).is_some_and(|init| self.is_constant(init, sources))
            }
            Init::Value(expr) => self.unit.constant(*expr).is_some(),
            Init::String(_) => true,
            Init::List(list) => list.entries.iter().all(|entry| self.is_constant(&entry.init, sources)),
        }
    }

    /// `init` has passed [`Emitter::is_constant`].
    pub(super) fn constant(&mut self, init: &'a Init, ty: Type) -> Value {
        match init {
            Init::Value(expr) if let Some(value) = self.unit.complex_constant(*expr) => {
                self.complex_constant(value, ty)
            }
            Init::Value(expr) => match self
                .initializer_behind(*expr, Sources::ConstVariablesToo)
                .filter(|_| !self.types.is_scalar(ty))
            {
                Some(init) => self.constant(init, ty),
                None => {
                    let ty = self.memory_type(ty);
                    self.unit.constant(*expr).map_or(Value::poison(ty), |constant| self.scalar_constant(constant, ty))
                }
            },
            Init::String(expr) => match *self.kind(*expr) {
                ExprKind::String(id) => {
                    let own_length = self.unit.strings[id].units.len() as u64;
                    self.string_value(id, self.fixed_length(ty).unwrap_or(own_length))
                }
                _ => self.unsupported("this string initializer", IrType::I8),
            },
            Init::List(list) => match self.types.kind(list.ty) {
                TypeKind::Record(id) => self.record_constant(id, list),
                TypeKind::Vector(element, count) => self.vector_constant(list, element, count as usize),
                TypeKind::Array(element, _) => {
                    let length = self.fixed_length(ty).or(self.fixed_length(list.ty)).unwrap_or(0);
                    self.array_constant(element, length, &list.entries)
                }
                _ => Value::zero(self.memory_type(ty)),
            },
        }
    }

    pub(super) fn fixed_length(&self, ty: Type) -> Option<u64> {
        match self.types.kind(ty) {
            TypeKind::Array(_, Length::Fixed(length)) => Some(length),
            _ => None,
        }
    }

    pub(super) fn scalar_constant(&mut self, constant: Constant, ty: IrType) -> Value {
        match constant {
            Constant::Int(int) if ty == IrType::PTR => {
                let address = self.build.index(int.value());
                self.build.cast(Cast::IntToPtr, address, ty, "")
            }
            Constant::Int(int) => self.build.int(ty, int.value()),
            Constant::Real(real) => self.build.module.real(ty, real),
            Constant::Address(Address { base, offset }) => {
                let base = match base {
                    AddressBase::Decl(id) => Value::global(self.symbol(id)),
                    AddressBase::String(id) => self.string(id, None).pointer,
                    AddressBase::Label(id) => self.label_address(id),
                };
                let offset = self.build.int(IrType::I64, offset);
                let address = self.build.offset(GepFlags::NONE, IrType::I8, base, offset, "");
                self.build.cast(Cast::PtrToInt, address, ty, "")
            }
        }
    }

    /// The string, cut or filled with zeros to `length` elements.
    pub(super) fn string_value(&mut self, id: StringId, length: u64) -> Value {
        let string = &self.unit.strings[id];
        let element = self.memory_type(string.element);
        let given = length.min(string.units.len() as u64);
        let written = if length - given < HUGE_GAP { length } else { given };
        let units = string.units.iter().copied().chain(std::iter::repeat(0)).take(written as usize);
        let ty = self.ir().array(written, element);
        let text = if element == IrType::I8 {
            self.build.module.bytes(ty, units.map(|unit| unit as u8).collect())
        } else {
            let units = units.map(|unit| self.build.int(element, unit)).collect();
            self.build.module.aggregate(ty, units)
        };
        if written == length {
            return text;
        }
        let tail = Value::zero(self.ir().array(length - written, element));
        self.packed_struct(vec![text, tail])
    }

    fn packed_struct(&mut self, parts: Vec<Value>) -> Value {
        let types: Vec<_> = parts.iter().map(|part| part.ty).collect();
        let ty = self.ir().packed_struct(&types);
        self.build.module.aggregate(ty, parts)
    }

    pub(super) fn array_constant(&mut self, element: Type, length: u64, entries: &'a [InitEntry]) -> Value {
        let zero = Value::zero(self.memory_type(element));
        let mut parts = Vec::new();
        let mut next = 0;
        let mut nonzero = (0, 0);
        for entry in entries {
            match entry.index - next {
                gap @ HUGE_GAP.. => parts.push(Value::zero(self.ir().array(gap, zero.ty))),
                gap => parts.extend((0..gap).map(|_| zero)),
            }
            let value = self.constant(&entry.init, element);
            parts.push(value);
            next = entry.index + 1;
            if !value.is_zero() {
                nonzero = (parts.len(), next);
            }
        }
        let kept = nonzero.0;
        let tail = length.saturating_sub(nonzero.1);
        if kept == 0 {
            return Value::zero(self.ir().array(length, zero.ty));
        }
        let mut uniform = parts.iter().all(|part| part.ty == parts[0].ty);
        if tail >= LONG_TAIL {
            parts.truncate(kept);
            let tail = Value::zero(self.ir().array(tail, if uniform { parts[0].ty } else { zero.ty }));
            if uniform && kept as u64 >= LONG_TAIL {
                parts = vec![self.uniform_array(parts)];
            }
            parts.push(tail);
            return self.packed_struct(parts);
        }
        uniform &= next == length || zero.ty == parts[0].ty;
        parts.extend((next..length).map(|_| zero));
        if uniform { self.uniform_array(parts) } else { self.packed_struct(parts) }
    }

    fn uniform_array(&mut self, parts: Vec<Value>) -> Value {
        let ty = self.ir().array(parts.len() as u64, parts[0].ty);
        self.build.module.aggregate(ty, parts)
    }

    fn record_constant(&mut self, id: RecordId, list: &'a InitList) -> Value {
        let record = &self.types.records[id];
        let named = self.shape(id).ty;
        let Some(layout) = record.layout() else { return Value::zero(named) };
        let mut parts = Parts::default();
        for (at, init) in self.initialized_members(id, list) {
            let field = &record.fields()[at];
            let place = &layout.fields[at];
            if field.bit_width.is_some() {
                let int = if let Some(Init::Value(expr)) = init { self.unit.int_constant(*expr) } else { None };
                self.add_bits(&mut parts, place.bit_offset, place.bit_size, int.map_or(0, |int| int.bits()));
            } else if !self.type_map.is_empty(self.types, field) {
                let value = match init {
                    Some(init) => self.constant(init, field.ty),
                    None => Value::zero(self.memory_type(field.ty)),
                };
                self.pad(&mut parts, place.bit_offset / 8);
                parts.end += self.ir().size(value.ty);
                parts.values.push(value);
            }
        }
        self.pad(&mut parts, layout.size);
        self.struct_of(parts, named)
    }

    /// The members that a list gives a value, with `None` for zero: all but unnamed bit-fields, or one of a union.
    pub(super) fn initialized_members(&self, id: RecordId, list: &'a InitList) -> Vec<(usize, Option<&'a Init>)> {
        let record = &self.types.records[id];
        let mut entries = list.entries.iter().peekable();
        let fields = record.fields().iter().enumerate();
        let members = fields.filter(|(_, field)| field.name.is_some() || field.bit_width.is_none());
        let members =
            members.map(|(at, _)| (at, entries.next_if(|entry| entry.index == at as u64).map(|entry| &entry.init)));
        match record.kind {
            RecordKind::Struct => members.collect(),
            RecordKind::Union => {
                members.filter(|(_, init)| init.is_some() || list.entries.is_empty()).take(1).collect()
            }
        }
    }

    /// Closes any open byte, and adds zeros up to byte `offset`.
    fn pad(&mut self, parts: &mut Parts, offset: u64) {
        if let Some(byte) = parts.open_byte.take() {
            parts.values.push(self.build.int(IrType::I8, byte));
            parts.end += 1;
        }
        if offset > parts.end {
            parts.values.push(Value::zero(record::bytes(self.ir(), offset - parts.end)));
            parts.end = offset;
        }
    }

    fn add_bits(&mut self, parts: &mut Parts, start: u64, width: u64, bits: u128) {
        for at in start..start + width {
            if at / 8 > parts.end {
                self.pad(parts, at / 8);
            }
            *parts.open_byte.get_or_insert(0) |= ((bits >> (at - start)) as u8 & 1) << (at % 8);
        }
    }

    /// The constant keeps the record's own type if its fields happen to be the same.
    fn struct_of(&mut self, parts: Parts, named: IrType) -> Value {
        let types: Vec<_> = parts.values.iter().map(|part| part.ty).collect();
        let ir = self.ir();
        let natural = ir.literal_struct(&types);
        let packed = ir.size(natural) != parts.end;
        if matches!(ir.kind(named), IrKind::Struct { fields, packed: own, .. } if **fields == *types && *own == packed)
        {
            return self.build.module.aggregate(named, parts.values);
        }
        let ty = if packed { ir.packed_struct(&types) } else { natural };
        self.build.module.aggregate(ty, parts.values)
    }
}
