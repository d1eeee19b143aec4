//! Vectors. LLVM has them as values, and its arithmetic works on each element.

use ctypes::{Target, Type, TypeKind};
use sema::typed::{Conversion, ExprId, ExprKind, Init, InitList};

use super::Emitter;
use super::constant::Sources;
use super::place::Place;
use crate::ir::{Cast, Value};
use crate::{IrType, rules};

/// The size of an SSE register. A vector that fills one is passed as it is.
const REGISTER: u64 = 16;

/// One element of the vector at a [`Place`].
#[derive(Clone, Copy)]
pub(super) struct Lane {
    vector: IrType,
    index: Value,
}

impl<'a> Emitter<'a> {
    /// The type of each element, or of a number itself.
    pub(super) fn lane_type(&self, ty: Type) -> Type {
        self.types.lanes(ty).map_or(ty, |(element, _)| element)
    }

    /// Beside a vector, a number is repeated. Any other conversion keeps the bits.
    #[inline(never)]
    pub(super) fn vector_conversion(&mut self, kind: Conversion, operand: ExprId, to: Type) -> Value {
        let value = self.scalar(operand);
        let from = self.type_of(operand);
        let vector = self.value_type(to);
        if kind != Conversion::Arithmetic || self.types.is_vector(from) {
            return self.by(rules::VECTOR_CAST, |this| this.build.cast(Cast::Reinterpret, value, vector, ""));
        }
        let element = self.convert(value, from, self.lane_type(to));
        self.by(rules::VECTOR_SPLAT, |this| this.build.splat(element, vector))
    }

    /// `vector[index]` as a value: all of the vector is read.
    #[inline(never)]
    pub(super) fn read_lane(&mut self, vector: ExprId, index: ExprId) -> Value {
        let vector = self.scalar(vector);
        let index = self.scalar(index);
        self.by(rules::VECTOR_ELEMENT, |this| this.build.extract_element(vector, index, "vecext"))
    }

    /// The place that an assignment changes. That may be an element of a vector, which has no address in LLVM.
    pub(super) fn target_place(&mut self, target: ExprId) -> Place {
        let ExprKind::Lane { vector, index } = *self.kind(target) else { return self.place(target) };
        let whole = self.place(vector);
        let lane = Lane { vector: self.value_type(whole.ty), index: self.scalar(index) };
        Place { ty: self.type_of(target), lane: Some(lane), ..whole }
    }

    fn load_vector_around(&mut self, place: Place, lane: Lane) -> Value {
        self.by(rules::LOAD, |this| this.build.load_as(lane.vector, place.address, place.volatility(), ""))
    }

    pub(super) fn load_lane(&mut self, place: Place, lane: Lane) -> Value {
        let vector = self.load_vector_around(place, lane);
        self.by(rules::VECTOR_ELEMENT, |this| this.build.extract_element(vector, lane.index, "vecext"))
    }

    pub(super) fn store_lane(&mut self, value: Value, place: Place, lane: Lane) {
        let old = self.load_vector_around(place, lane);
        let new = self.by(rules::VECTOR_ELEMENT, |this| this.build.insert_element(old, value, lane.index, "vecins"));
        self.build.store_as(new, place.address, place.volatility());
    }

    /// `{a, b}`: the elements go in one by one, and zeros after them.
    pub(super) fn vector_of(&mut self, list: &'a InitList, ty: Type) -> Value {
        let (element, count) = self.types.lanes(ty).unwrap_or((ty, 0));
        let zero = Value::zero(self.value_type(element));
        let mut vector = Value::poison(self.value_type(ty));
        let mut entries = list.entries.iter().peekable();
        for index in 0..u64::from(count) {
            let value = match entries.next_if(|entry| entry.index == index).map(|entry| &entry.init) {
                Some(&Init::Value(expr)) => self.scalar(expr),
                _ => zero,
            };
            let index = self.build.int(IrType::I32, index);
            vector = self.by(rules::VECTOR_ELEMENT, |this| this.build.insert_element(vector, value, index, "vecinit"));
        }
        vector
    }

    /// The same in a constant.
    pub(super) fn vector_constant(&mut self, list: &'a InitList, element: Type, count: usize) -> Value {
        let mut parts = vec![Value::zero(self.memory_type(element)); count];
        for entry in &list.entries {
            parts[entry.index as usize] = self.constant(&entry.init, element);
        }
        let ty = self.memory_type(list.ty);
        self.build.module.aggregate(ty, parts)
    }

    /// The value of a `const` variable whose initializer is a list of constants.
    pub(super) fn known_vector(&mut self, lvalue: ExprId) -> Option<Value> {
        let ExprKind::Decl(id) = *self.kind(lvalue) else { return None };
        let decl = &self.unit.decls[id];
        let is_fixed =
            self.types.is_vector(decl.ty) && self.types.is_const(decl.ty) && !self.types.is_volatile(decl.ty);
        let init = decl.init.as_ref().filter(|init| {
            is_fixed && matches!(init, Init::List(_)) && self.is_constant(init, Sources::LiteralsOnly)
        })?;
        Some(self.constant(init, decl.ty))
    }

    /// Of the ways in which vectors are passed, only that of one whole register is known here.
    pub(super) fn check_passed_vectors(&mut self, ty: Type) {
        let size = self.size_of(ty);
        if !self.types.is_vector(ty) {
            if size <= REGISTER && self.holds_vector(ty, &mut base::Set::default()) {
                self.unsupported("passing a small struct or union that holds a vector", IrType::VOID);
            }
        } else if size != REGISTER || self.types.target() == Target::X86_64Windows {
            self.unsupported(&format!("passing a vector of {size} bytes"), IrType::VOID);
        }
    }

    fn holds_vector(&self, ty: Type, seen: &mut base::Set<Type>) -> bool {
        match self.types.kind(ty) {
            TypeKind::Vector(..) => true,
            TypeKind::Array(element, _) => self.holds_vector(element, seen),
            TypeKind::Record(id) if seen.insert(ty) => {
                self.types.records[id].fields().iter().any(|field| self.holds_vector(field.ty, seen))
            }
            _ => false,
        }
    }
}
