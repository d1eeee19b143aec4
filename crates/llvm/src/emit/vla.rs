//! Variable-length arrays, which LLVM sees as a pointer to a run of elements.

use base::Map;
use ctypes::{Length, Type, TypeKind, VlaId};
use sema::typed::DeclId;

use super::Emitter;
use super::cleanup::Action;
use super::place::Place;
use crate::build::{Address, Volatility};
use crate::ir::{Arithmetic, Op, Promise, Value};
use crate::{IrType, rules};

#[derive(Default)]
pub(super) struct Lengths {
    /// Each bound's value from when its declarator was reached.
    values: Map<VlaId, Value>,
    /// How many `__vla_expr` slots there are.
    saved: u32,
}

impl Emitter<'_> {
    #[inline(never)]
    pub(super) fn evaluate_bounds(&mut self, bounds: &[VlaId]) {
        for (&id, bound) in bounds.iter().filter_map(|id| Some((id, self.unit.vla(*id).bound?))) {
            self.build.ensure_block();
            let value = self.scalar(bound);
            let ty = self.build.module.index_type();
            let length = self.at(self.span_of(bound), rules::VLA, |this| this.build.zext_or_trunc(value, ty, ""));
            self.frame.lengths.values.insert(id, length);
        }
    }

    /// The lengths of a type down to its last variable one, and the type of fixed size inside them.
    fn dimensions(&mut self, mut ty: Type) -> (Vec<Value>, Type) {
        let mut lengths = Vec::new();
        while let TypeKind::Array(element, length) = self.types.kind(ty)
            && self.types.has_variable_size(ty)
        {
            let known = match length {
                Length::Fixed(length) => Some(self.build.index(length)),
                Length::Variable(id) => self.frame.lengths.values.get(&id).copied(),
                Length::Unknown => None,
            };
            let index_type = self.build.module.index_type();
            lengths
                .push(known.unwrap_or_else(|| self.unsupported("an array bound that is never evaluated", index_type)));
            ty = element;
        }
        (lengths, ty)
    }

    /// The number of elements of fixed size, and their type.
    pub(super) fn vla_size(&mut self, ty: Type) -> (Value, Type) {
        let (lengths, element) = self.dimensions(ty);
        let product = lengths.into_iter().reduce(|lhs, rhs| self.size_product(lhs, rhs));
        (product.unwrap_or_else(|| self.build.index(1)), element)
    }

    fn size_product(&mut self, lhs: Value, rhs: Value) -> Value {
        self.by(rules::VLA, |this| this.build.promising(Arithmetic::Mul, Some(Promise::NoUnsignedWrap), lhs, rhs, ""))
    }

    pub(super) fn vla_bytes(&mut self, ty: Type) -> Value {
        let (count, element) = self.vla_size(ty);
        if self.size_of(element) == 1 {
            return count;
        }
        let size = self.build.index(self.size_of(element));
        self.size_product(size, count)
    }

    /// The first array of a scope saves the stack pointer, which frees them all when the scope ends.
    pub(super) fn allocate_vla(&mut self, id: DeclId) -> Address {
        let ty = self.unit.decls[id].ty;
        let word = self.types.abi().pointer;
        self.build.ensure_block();
        if !self.scope_restores_stack() {
            let saved = self.build.alloca(IrType::PTR, word, "saved_stack");
            let top = self.build.intrinsic("stacksave", &[IrType::PTR], IrType::PTR, &[]);
            self.build.store(top, saved);
            self.push_cleanup(Action::RestoreStack(saved));
        }
        let (count, element) = self.vla_size(ty);
        let element = self.memory_type(element);
        let align = self.variable_align(id);
        let pointer = self.build.push(Op::Alloca { ty: element, count: Some(count), align }, IrType::PTR, "vla");
        // Nothing reads these copies of the lengths. They are there for a debugger.
        for length in self.dimensions(ty).0.into_iter().filter(|length| !length.is_constant()) {
            let slot = self.build.alloca(length.ty, word, &format!("__vla_expr{}", self.frame.lengths.saved));
            self.frame.lengths.saved += 1;
            self.build.store(length, slot);
        }
        Address { pointer, align }
    }

    /// `int a[n] = {};`
    pub(super) fn clear_vla(&mut self, place: Place) {
        let (mut size, element) = self.vla_size(place.ty);
        if self.size_of(element) != 1 {
            let element_size = self.build.index(self.size_of(element));
            size = self.size_product(size, element_size);
        }
        self.build.fill(place.address, Value::zero(IrType::I8), size, Volatility::Plain);
    }
}
