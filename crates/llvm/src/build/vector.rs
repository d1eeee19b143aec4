//! The instructions that take vectors apart and put them together, and their work on constants.

use super::Builder;
use crate::ir::{Constant, Module, Op, Value, VectorOp};
use crate::{IrKind, IrType};

impl Module {
    /// The number and the type of a vector's elements.
    pub(crate) fn lanes(&self, ty: IrType) -> Option<(usize, IrType)> {
        match *self.types.kind(ty) {
            IrKind::Vector(count, element) => Some((count as usize, element)),
            _ => None,
        }
    }

    /// The elements of a constant vector.
    pub(super) fn elements(&self, value: Value) -> Option<Vec<Value>> {
        let (count, ty) = self.lanes(value.ty).filter(|_| value.is_constant())?;
        match self.constant_of(value) {
            Some(Constant::Aggregate(parts)) => Some(parts.clone()),
            Some(_) => None,
            None => Some(vec![Value { ty, ..value }; count]),
        }
    }
}

impl Builder {
    /// The type with the shape of `ty` whose elements, or which itself, is `element`.
    pub fn shaped_like(&mut self, ty: IrType, element: IrType) -> IrType {
        match *self.module.types.kind(ty) {
            IrKind::Vector(count, _) => self.module.types.of(IrKind::Vector(count, element)),
            _ => element,
        }
    }

    fn known_index(&self, vector: Value, index: Value) -> Option<(Vec<Value>, usize)> {
        let elements = self.module.elements(vector)?;
        let index = usize::try_from(self.module.int_value(index)?).ok().filter(|&index| index < elements.len())?;
        Some((elements, index))
    }

    pub fn extract_element(&mut self, vector: Value, index: Value, name: &str) -> Value {
        if let Some((elements, index)) = self.known_index(vector, index) {
            return elements[index];
        }
        let ty = self.module.lanes(vector.ty).map_or(vector.ty, |(_, element)| element);
        self.push(Op::Vector(VectorOp::Extract, vec![vector, index]), ty, name)
    }

    pub fn insert_element(&mut self, vector: Value, element: Value, index: Value, name: &str) -> Value {
        if let Some((mut elements, index)) = self.known_index(vector, index).filter(|_| element.is_constant()) {
            elements[index] = element;
            return self.module.aggregate(vector.ty, elements);
        }
        self.push(Op::Vector(VectorOp::Insert, vec![vector, element, index]), vector.ty, name)
    }

    /// A vector with `element` in each place.
    pub fn splat(&mut self, element: Value, ty: IrType) -> Value {
        if let Some((count, _)) = self.module.lanes(ty).filter(|_| element.is_constant()) {
            return self.module.aggregate(ty, vec![element; count]);
        }
        let first = self.insert_element(Value::poison(ty), element, Value::zero(IrType::I64), "splat.splatinsert");
        let mask = Value::zero(self.shaped_like(ty, IrType::I32));
        self.push(Op::Vector(VectorOp::Shuffle, vec![first, Value::poison(ty), mask]), ty, "splat.splat")
    }
}
