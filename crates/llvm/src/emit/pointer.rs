//! Pointer arithmetic: subscripts, array decay, sums and differences.

use ctypes::Type;
use sema::typed::{BinaryOp, Conversion, ExprId, ExprKind};

use super::Emitter;
use super::place::{Place, Taken};
use crate::access::Selects;
use crate::build::Address;
use crate::ir::{Arithmetic, Cast, Gep, Promise, Value};
use crate::{GepFlags, IrType, rules};

/// A number of elements to move by.
#[derive(Clone, Copy)]
struct Count {
    value: Value,
    /// An unsigned count cannot lead backwards.
    forward: bool,
    /// The value is the negative of what was written.
    subtracted: bool,
}

impl Count {
    fn flags(self, base: Value) -> GepFlags {
        if base.is_zero() { GepFlags::NONE } else { GepFlags { inbounds: true, nuw: self.forward } }
    }
}

impl Emitter<'_> {
    /// What a pointer points to. Looking through `&x`, casts and sums may find a better alignment than its type's.
    pub(super) fn pointee(&mut self, pointer: ExprId) -> Place {
        let ty = self.pointee_type(pointer);
        let place = match *self.kind(pointer) {
            ExprKind::AddressOf(operand) | ExprKind::Convert { kind: Conversion::FunctionDecay, operand } => {
                self.place(operand)
            }
            ExprKind::Convert { kind: Conversion::ArrayDecay, operand } => self.decay(pointer, operand),
            ExprKind::PointerOffset { op, pointer: base, index, swapped } => {
                self.pointer_sum(pointer, op, base, index, swapped)
            }
            ExprKind::Convert { kind, operand } if kind != Conversion::Load && self.points_to_object(operand) => {
                let inner = self.pointee(operand);
                if kind.is_written() && !inner.declared { self.typical_place(inner.address.pointer, ty) } else { inner }
            }
            _ => {
                let value = self.scalar(pointer);
                self.typical_place(value, ty)
            }
        };
        Place { ty, volatile: self.types.is_volatile(ty), ..place }
    }

    fn pointee_type(&self, pointer: ExprId) -> Type {
        self.types.pointee(self.type_of(pointer)).unwrap_or(Type::VOID)
    }

    fn points_to_object(&self, pointer: ExprId) -> bool {
        !self.types.is_void(self.pointee_type(pointer))
    }

    /// With the alignment that its type promises.
    fn typical_place(&self, pointer: Value, ty: Type) -> Place {
        Place { declared: false, ..Place::declared(Address { pointer, align: self.types.align_of(ty) }, ty) }
    }

    /// The address stays the same; only the type that is pointed to changes.
    #[inline(never)]
    fn decay(&mut self, expr: ExprId, array: ExprId) -> Place {
        let from = self.place(array);
        let mut to = Place { ty: self.pointee_type(expr), ..from };
        if !self.types.has_variable_size(from.ty) {
            let source = self.memory_type(from.ty);
            let zero = self.build.index(0);
            let gep = Gep { flags: GepFlags::INBOUNDS, source, base: from.address.pointer, indices: vec![zero, zero] };
            to.address.pointer =
                self.at(self.span_of(expr), rules::DECAY, |this| this.build.gep(gep.clone(), "arraydecay"));
            self.record_step(expr, array, Taken { selects: Selects::Decay, from, to, gep: Some(gep) });
        }
        to
    }

    /// Evaluates the two operands in the order in which they are written.
    fn base_and_index(
        &mut self,
        base: impl FnOnce(&mut Self) -> Place,
        index: ExprId,
        swapped: bool,
    ) -> (Place, Value) {
        let early = swapped.then(|| self.scalar(index));
        let base = base(self);
        (base, early.unwrap_or_else(|| self.scalar(index)))
    }

    fn count(&mut self, value: Value, index: ExprId, name: &str) -> Count {
        let signed = self.types.is_signed(self.type_of(index));
        Count {
            value: self.build.resize(value, self.build.module.index_type(), signed, name),
            forward: !signed,
            subtracted: false,
        }
    }

    /// On an array, `a[i]` is one instruction with two indices: the array does not decay first.
    #[inline(never)]
    pub(super) fn subscript(&mut self, expr: ExprId, pointer: ExprId, index: ExprId, swapped: bool) -> Place {
        let array = match *self.kind(pointer) {
            ExprKind::Convert { kind: Conversion::ArrayDecay, operand } => Some(operand),
            _ => None,
        };
        let array = array.filter(|&array| !self.types.has_variable_size(self.type_of(array)));
        let base = array.unwrap_or(pointer);
        let first = |this: &mut Self| if array.is_some() { this.place(base) } else { this.pointee(base) };
        let (from, value) = self.base_and_index(first, index, swapped);
        self.indexed(expr, base, from, (index, value))
    }

    #[inline(never)]
    fn indexed(&mut self, expr: ExprId, base: ExprId, from: Place, (index, value): (ExprId, Value)) -> Place {
        self.at(self.span_of(expr), rules::ELEMENT, |this| {
            let count = this.count(value, index, "idxprom");
            let taken = if this.types.is_array(this.type_of(base)) {
                this.element(from, count, this.type_of(expr), index)
            } else {
                this.neighbour(from, count, Some(index), ["", "arrayidx"])
            };
            this.take_step(expr, base, taken)
        })
    }

    fn take_step(&mut self, expr: ExprId, base: ExprId, taken: Taken) -> Place {
        let to = taken.to;
        self.record_step(expr, base, taken);
        to
    }

    fn element(&mut self, from: Place, count: Count, element: Type, index: ExprId) -> Taken {
        let source = self.memory_type(from.ty);
        let base = from.address.pointer;
        let gep = Gep { flags: count.flags(base), source, base, indices: vec![self.build.index(0), count.value] };
        let selects = Selects::Element { index };
        self.moved(from, element, gep, selects, "arrayidx")
    }

    /// A row of a variable-length array counts as its elements. `names` are those of that product and of the result.
    fn neighbour(&mut self, from: Place, mut count: Count, index: Option<ExprId>, names: [&str; 2]) -> Taken {
        if self.types.has_variable_size(from.ty) {
            let (elements, _) = self.vla_size(from.ty);
            count.value =
                self.build.promising(Arithmetic::Mul, Some(Promise::NoSignedWrap), count.value, elements, names[0]);
        }
        let source = self.memory_type(from.ty);
        let base = from.address.pointer;
        let gep = Gep { flags: count.flags(base), source, base, indices: vec![count.value] };
        self.moved(from, from.ty, gep, Selects::Neighbour { index, backwards: count.subtracted }, names[1])
    }

    fn moved(&mut self, from: Place, ty: Type, gep: Gep, selects: Selects, name: &str) -> Taken {
        let element = self.memory_type(ty);
        let count = gep.indices.last().and_then(|&count| self.build.module.int_value(count)).unwrap_or(1);
        let offset = self.ir().size(element).wrapping_mul(count as u64);
        let address = from.address.moved(self.build.gep(gep.clone(), name), offset);
        Taken { selects, from, to: Place { address, ty, ..from }, gep: Some(gep) }
    }

    #[inline(never)]
    fn pointer_sum(&mut self, expr: ExprId, op: BinaryOp, pointer: ExprId, index: ExprId, swapped: bool) -> Place {
        let (from, value) = self.base_and_index(|this| this.pointee(pointer), index, swapped);
        self.summed(expr, pointer, from, op, (index, value))
    }

    #[inline(never)]
    fn summed(
        &mut self,
        expr: ExprId,
        pointer: ExprId,
        from: Place,
        op: BinaryOp,
        (index, value): (ExprId, Value),
    ) -> Place {
        self.at(self.span_of(expr), rules::POINTER_OFFSET, |this| {
            let taken = this.add_to_pointer(from, op, value, index);
            this.take_step(expr, pointer, taken)
        })
    }

    fn add_to_pointer(&mut self, from: Place, op: BinaryOp, value: Value, index: ExprId) -> Taken {
        let mut count = self.count(value, index, "idx.ext");
        if op == BinaryOp::Sub {
            let value = self.build.arithmetic(Arithmetic::Sub, Value::zero(count.value.ty), count.value, "idx.neg");
            count = Count { value, forward: false, subtracted: true };
        }
        self.neighbour(from, count, Some(index), ["vla.index", "add.ptr"])
    }

    /// The new value in `target += index`, where `pointer` is the old one.
    pub(super) fn advance_pointer(
        &mut self,
        expr: ExprId,
        target: ExprId,
        pointer: Value,
        op: BinaryOp,
        (index, value): (ExprId, Value),
    ) -> Value {
        let from = self.typical_place(pointer, self.pointee_type(target));
        let taken = self.by(rules::POINTER_OFFSET, |this| this.add_to_pointer(from, op, value, index));
        self.take_step(expr, target, taken).address.pointer
    }

    /// The new value in `target++` or `target--`.
    pub(super) fn step_pointer(&mut self, expr: ExprId, target: ExprId, pointer: Value, forward: bool) -> Value {
        let from = self.typical_place(pointer, self.pointee_type(target));
        let (value, name) = if self.types.has_variable_size(from.ty) {
            let (elements, _) = self.vla_size(from.ty);
            let zero = Value::zero(elements.ty);
            let count = if forward {
                elements
            } else {
                self.build.promising(Arithmetic::Sub, Some(Promise::NoSignedWrap), zero, elements, "vla.negsize")
            };
            (count, "vla.inc")
        } else {
            let name = if self.types.is_function(from.ty) { "incdec.funcptr" } else { "incdec.ptr" };
            (self.build.int(IrType::I32, if forward { 1 } else { -1 }), name)
        };
        let flags = Count { value, forward, subtracted: !forward }.flags(pointer);
        let gep = Gep { flags, source: self.memory_type(from.ty), base: pointer, indices: vec![value] };
        let selects = Selects::Neighbour { index: None, backwards: !forward };
        let taken = self.by(rules::POINTER_OFFSET, |this| this.moved(from, from.ty, gep, selects, name));
        self.take_step(expr, target, taken).address.pointer
    }

    /// `p - q` is the difference in bytes, divided by the size of an element.
    #[inline(never)]
    pub(super) fn pointer_difference(&mut self, lhs: ExprId, rhs: ExprId) -> Value {
        let element = self.pointee_type(lhs);
        let ty = self.build.module.index_type();
        let (lhs, rhs) = (self.scalar(lhs), self.scalar(rhs));
        let lhs = self.build.cast(Cast::PtrToInt, lhs, ty, "sub.ptr.lhs.cast");
        let rhs = self.build.cast(Cast::PtrToInt, rhs, ty, "sub.ptr.rhs.cast");
        let bytes = self.build.arithmetic(Arithmetic::Sub, lhs, rhs, "sub.ptr.sub");
        let size = match self.types.size_of(element) {
            None if self.types.has_variable_size(element) => self.vla_bytes(element),
            None | Some(1) => return bytes,
            Some(size) => self.build.index(size),
        };
        self.build.promising(Arithmetic::SDiv, Some(Promise::Exact), bytes, size, "sub.ptr.div")
    }
}
