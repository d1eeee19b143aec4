//! Initialisers.

use ctypes::{Length, RecordKind, Type, TypeKind};
use sema::typed::{Address, AddressBase, ExprId, ExprKind, Init, InitList};
use tree::{BinaryOp, Element, FieldRef, Kind, Position, TreeId};

use crate::{Replay, rules};

/// What a value initialises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extent {
    WholeObject,
    Element,
}

/// A list of bytes with a longer run of zeros left out than this is not turned into a string.
const LONGEST_GAP: u64 = 255;

impl Replay<'_> {
    /// The value that `init` gives an object of type `ty`.
    pub(crate) fn initializer(&mut self, ty: Type, init: &Init, is_static: bool) -> TreeId {
        match *init {
            Init::Value(value) => self.initial_value(ty, value, is_static, Extent::WholeObject),
            Init::String(literal) => {
                let expr = &self.unit.exprs[literal];
                let ExprKind::String(string) = expr.kind else { return self.expression(literal) };
                let ty = if self.trees.types.size_of(ty).is_some() { ty } else { expr.ty };
                self.within(base::Origin::written(expr.span), |replay| replay.string(ty, string))
            }
            Init::List(ref list) => self.constructor(list, is_static),
        }
    }

    fn initial_value(&mut self, ty: Type, id: ExprId, is_static: bool, extent: Extent) -> TreeId {
        let is_whole = extent == Extent::WholeObject;
        let value = self.value(id);
        let mut value = self.settle_operand(value);
        let ty = if is_whole && !is_static { ty } else { self.trees.types.unqualified(ty) };
        if is_whole && self.trees.types.is_pointer(ty) || !self.needs_no_conversion(ty, self.ty(value)) {
            value = self.implied(ty, value);
        }
        if !is_static {
            return value;
        }
        if let Some(constant) = self.unit.complex_constant(id) {
            return self.complex_constant(ty, constant);
        }
        // A static initialiser is folded harder: it may read constants, and its arithmetic may overflow.
        let is_settled = self.trees.is_literal(value) || self.trees[value].constant && self.trees.types.is_pointer(ty);
        match (self.unit.constant(id), self.trees.kind(self.trees.strip_type_nops(value))) {
            (Some(constant), _) if !is_settled => self.checked_constant(ty, constant),
            (None, Kind::CompoundLiteral(decl) | Kind::Decl(decl)) => self.trees[decl].initial.unwrap_or(value),
            _ => value,
        }
    }

    /// An initialiser of a compatible type is taken as it is, and an enum is compatible with the type that stores it.
    fn needs_no_conversion(&self, to: Type, from: Type) -> bool {
        let types = &self.trees.types;
        let is_enum = |ty| matches!(types.kind(ty), ctypes::TypeKind::Enum(_));
        self.trees.same_main_variant(to, from)
            || is_enum(to) != is_enum(from) && types.int_kind(to) == types.int_kind(from)
    }

    /// An address that the linker fills in, as a value of type `ty`.
    pub(crate) fn linked_address(&mut self, ty: Type, address: Address) -> TreeId {
        let object = match address.base {
            AddressBase::Decl(decl) => {
                let decl = self.decl(decl);
                self.build().decl(decl)
            }
            AddressBase::Label(label) => {
                let label = self.label(label);
                self.build().decl(label)
            }
            AddressBase::String(string) => {
                let literal = &self.unit.strings[string];
                let array = self.trees.types.array_of(literal.element, Length::Fixed(literal.units.len() as u64));
                self.string(array, string)
            }
        };
        let base = self.address(object);
        let mut build = self.build();
        let offset = build.int_constant(Type::SIZETYPE, address.offset.into());
        let pointer = build.binary(BinaryOp::PointerPlus, build.ty(base), base, offset);
        build.convert(ty, pointer)
    }

    fn constructor(&mut self, list: &InitList, is_static: bool) -> TreeId {
        if let Some((element, _)) = self.trees.types.lanes(list.ty) {
            let values: Vec<_> =
                list.entries.iter().map(|entry| self.initializer(element, &entry.init, is_static)).collect();
            let ty = self.trees.types.unqualified(list.ty);
            return self.trees.at(base::Origin::written(list.span)).vector(ty, &values);
        }
        let mut elements = Vec::with_capacity(list.entries.len());
        for entry in &list.entries {
            let (position, ty) = match self.trees.types.record_id(list.ty) {
                Some(record) => {
                    let field = FieldRef { record, index: entry.index as u32 };
                    (Position::Field(field), self.trees.field_type(field))
                }
                None => (Position::Index(entry.index), self.trees.types.element(list.ty).unwrap_or(list.ty)),
            };
            let value = match entry.init {
                Init::Value(value) => self.initial_value(ty, value, is_static, Extent::Element),
                ref init => self.initializer(ty, init, is_static),
            };
            elements.push(Element { position, value });
        }
        let elements = self.trees.element_list(&elements);
        self.trees.at(base::Origin::written(list.span)).node(Kind::Constructor(elements), list.ty)
    }

    /// `{'a', 'b'}` is `"ab"`, at any depth of a variable's initialiser but inside a union.
    pub(crate) fn bytes_as_strings(&mut self, value: TreeId) -> TreeId {
        let Kind::Constructor(list) = self.trees.kind(value) else { return value };
        let ty = self.ty(value);
        let origin = self.trees.origin_of(value);
        if let Some(bytes) = self.listed_bytes(ty, &self.trees[list]) {
            return self.trees.at(origin.by(rules::BYTES_AS_STRING)).string(ty, bytes.into());
        }
        if self.trees.types.record(ty).is_some_and(|record| record.kind == RecordKind::Union) {
            return value;
        }
        let mut elements = self.trees[list].to_vec();
        for element in &mut elements {
            element.value = self.bytes_as_strings(element.value);
        }
        if elements == self.trees[list] {
            return value;
        }
        let list = self.trees.element_list(&elements);
        self.trees.with_kind(value, Kind::Constructor(list))
    }

    fn listed_bytes(&self, ty: Type, elements: &[Element]) -> Option<Vec<u8>> {
        let types = &self.trees.types;
        let TypeKind::Array(element, Length::Fixed(length @ 1..)) = types.kind(ty) else { return None };
        if !matches!(types.kind(element), TypeKind::Int(_))
            || self.bits(element) != 8
            || !self.trees.dialect.stores_bytes_as_strings
        {
            return None;
        }
        let mut bytes = Vec::new();
        for element in elements {
            let Position::Index(index) = element.position else { return None };
            if index - bytes.len() as u64 > LONGEST_GAP {
                return None;
            }
            bytes.resize(index as usize, 0);
            bytes.push(self.trees.int(element.value)?.value() as u8);
        }
        bytes.extend(((bytes.len() as u64) < length).then_some(0));
        Some(bytes)
    }
}
