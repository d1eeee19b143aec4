//! C's operators on an `_Atomic` object.

use ctypes::{Real, Type};
use sema::typed::{BinaryOp, ExprId, Modification, Step};

use super::{SEQUENTIALLY_CONSISTENT, Strength};
use crate::emit::Emitter;
use crate::emit::aggregate::Destination;
use crate::emit::place::Place;
use crate::ir::{Arithmetic, AtomicKind, Cast, Op, Ordering, Update, Value};
use crate::{IrType, rules};

/// The values of an object before and after an update.
pub(in crate::emit) struct Updated {
    pub old: Value,
    pub new: Value,
}

impl Emitter<'_> {
    pub(in crate::emit) fn load_atomic(&mut self, object: Place) -> Value {
        let ty = self.memory_type(object.ty);
        let value = self.named_atomic_load(object, ty);
        self.in_register(value, object.ty)
    }

    fn named_atomic_load(&mut self, object: Place, ty: IrType) -> Value {
        self.by(rules::ATOMIC, |this| {
            let value = this.atomic_instruction(AtomicKind::Load, object, &[], Ordering::Sequential, ty);
            this.build.name(value, "atomic-load");
            value
        })
    }

    pub(in crate::emit) fn store_atomic(&mut self, value: Value, object: Place) {
        let value = self.as_stored(value, object.ty);
        self.by(rules::ATOMIC, |this| {
            this.atomic_instruction(AtomicKind::Store, object, &[value], Ordering::Sequential, IrType::VOID)
        });
    }

    /// A `bool` is a byte in memory.
    fn as_stored(&mut self, value: Value, ty: Type) -> Value {
        if !self.types.is_bool(ty) {
            return value;
        }
        self.by(rules::BOOL_IN_MEMORY, |this| this.build.cast(Cast::ZExt, value, IrType::I8, "storedv"))
    }

    #[inline(never)]
    pub(in crate::emit) fn load_atomic_aggregate(&mut self, lvalue: ExprId, to: Option<Destination>) {
        let object = self.place(lvalue);
        self.by(rules::ATOMIC, |this| {
            let to = to.map_or_else(|| this.temporary(object.ty, "atomic-temp"), |to| to.place.address);
            if this.fits_an_instruction(object.ty) {
                let ty = this.bits_type(object.ty);
                let bits = this.named_atomic_load(object, ty);
                this.build.store(bits, to);
            } else {
                let order = this.build.int(IrType::I32, SEQUENTIALLY_CONSISTENT);
                this.call_on_bytes("__atomic_load", object, &[to], &[order], IrType::VOID);
            }
        });
    }

    #[inline(never)]
    pub(in crate::emit) fn store_atomic_aggregate(&mut self, target: ExprId, value: ExprId, to: Option<Destination>) {
        let object = self.place(target);
        let held = self.temporary(object.ty, "agg.tmp.ensured");
        self.aggregate(value, Some(Destination::fresh(held)));
        self.by(rules::ATOMIC, |this| {
            if this.fits_an_instruction(object.ty) {
                let ty = this.bits_type(object.ty);
                let bits = this.build.load(ty, held, "");
                this.store_atomic(bits, object);
            } else {
                let order = this.build.int(IrType::I32, SEQUENTIALLY_CONSISTENT);
                this.call_on_bytes("__atomic_store", object, &[held], &[order], IrType::VOID);
            }
        });
        self.copy_aggregate(Place::declared(held, object.ty), to);
    }

    /// `object op= operand` as one `atomicrmw`, if there is one for it. Gives the new value.
    pub(in crate::emit) fn update_at_once(
        &mut self,
        object: Place,
        op: BinaryOp,
        operand: Value,
        computation: Type,
    ) -> Option<Value> {
        let applies =
            self.types.is_integer(object.ty) && !self.types.is_bool(object.ty) && self.types.is_integer(computation);
        let how = Modification::of(op).filter(|_| applies)?;
        let operand = self.convert(operand, computation, object.ty);
        self.by(rules::ATOMIC, |this| {
            let old = this.modify(how.into(), object, operand, Ordering::Sequential);
            Some(this.modified(how, old, operand))
        })
    }

    /// What an `atomicrmw` has stored, worked out again from the old value that it gives.
    pub(super) fn modified(&mut self, how: Modification, old: Value, operand: Value) -> Value {
        let op = match how {
            Modification::Add => Arithmetic::Add,
            Modification::Sub => Arithmetic::Sub,
            Modification::And | Modification::Nand => Arithmetic::And,
            Modification::Or => Arithmetic::Or,
            Modification::Xor => Arithmetic::Xor,
        };
        let new = self.build.arithmetic(op, old, operand, "");
        if how == Modification::Nand { self.build.with_constant(Arithmetic::Xor, new, -1, "") } else { new }
    }

    /// `++` or `--`. `compute` gives the new value from the old.
    pub(in crate::emit) fn step_atomic(
        &mut self,
        object: Place,
        step: Step,
        compute: impl FnOnce(&mut Self, Value) -> Value,
    ) -> Value {
        let is_bool = self.types.is_bool(object.ty);
        if self.types.is_pointer(object.ty) || is_bool && !step.is_increment() {
            let Updated { old, new } = self.update_by_retrying(object, compute);
            return if step.is_prefix() { new } else { old };
        }
        let ty = self.memory_type(object.ty);
        let format = self.types.real_format(object.ty);
        let one = match format {
            Some(format) => self.build.module.real(ty, Real::from_f64(format, 1.0)),
            None => self.build.int(ty, 1),
        };
        let (op, update) = match (format.is_some(), step.is_increment()) {
            (true, true) => (Arithmetic::FAdd, Update::FAdd),
            (true, false) => (Arithmetic::FSub, Update::FSub),
            (false, true) => (Arithmetic::Add, Update::Add),
            (false, false) => (Arithmetic::Sub, Update::Sub),
        };
        self.by(rules::ATOMIC, |this| {
            if is_bool && step.is_prefix() {
                this.store_atomic(one, object);
                return this.build.int(IrType::I1, 1);
            }
            let old = this.modify(if is_bool { Update::Exchange } else { update }, object, one, Ordering::Sequential);
            if step.is_prefix() { this.build.arithmetic(op, old, one, "") } else { this.in_register(old, object.ty) }
        })
    }

    /// Computes the new value, and stores it if the object has not changed meanwhile. If it has, it starts over.
    pub(in crate::emit) fn update_by_retrying(
        &mut self,
        object: Place,
        compute: impl FnOnce(&mut Self, Value) -> Value,
    ) -> Updated {
        let first = self.load_atomic(object);
        let first = self.as_stored(first, object.ty);
        let (again, seen) = self.by(rules::ATOMIC_RETRY, |this| {
            let before = this.build.ensure_block();
            let again = this.build.new_block("atomic_op");
            this.build.enter(again);
            (again, this.build.push(Op::Phi(vec![(first, before)]), first.ty, ""))
        });
        let old = self.in_register(seen, object.ty);
        let new = compute(self, old);
        let stored = self.as_stored(new, object.ty);
        self.by(rules::ATOMIC_RETRY, |this| {
            let compared = if this.types.is_float(object.ty) { this.bits_type(object.ty) } else { seen.ty };
            let values = [seen, stored].map(|value| this.build.cast(Cast::Reinterpret, value, compared, ""));
            let pair = this.compare_exchange(object, values, Strength::Strong, [Ordering::Sequential; 2]);
            let found = this.build.extract(pair, 0);
            let swapped = this.build.extract(pair, 1);
            let found = this.build.cast(Cast::Reinterpret, found, seen.ty, "");
            let last = this.build.ensure_block();
            let done = this.build.new_block("atomic_cont");
            this.build.add_incoming(seen, found, last);
            this.build.branch(swapped, done, again);
            this.build.enter(done);
        });
        Updated { old, new }
    }
}
