//! Atomic operations. LLVM has instructions for objects that a processor can access at once; larger ones go to a
//! library. This file makes both.

mod builtin;
mod operator;

use ctypes::Type;
use sema::typed::{AtomicOp, Modification};

use super::Emitter;
use super::place::Place;
use crate::IrType;
use crate::build::Address;
use crate::ir::{AtomicInst, AtomicKind, Attribute, Call, Op, Ordering, Signature, Slot, Update, Value};

/// `__ATOMIC_SEQ_CST`, for the library.
const SEQUENTIALLY_CONSISTENT: i32 = 5;

/// A weak `cmpxchg` may fail although the values are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strength {
    Strong,
    Weak,
}

impl From<Modification> for Update {
    fn from(how: Modification) -> Update {
        match how {
            Modification::Add => Update::Add,
            Modification::Sub => Update::Sub,
            Modification::And => Update::And,
            Modification::Nand => Update::Nand,
            Modification::Or => Update::Or,
            Modification::Xor => Update::Xor,
        }
    }
}

impl Emitter<'_> {
    fn fits_an_instruction(&self, ty: Type) -> bool {
        let size = self.size_of(ty);
        size.is_power_of_two() && size <= self.types.abi().biggest_lock_free()
    }

    /// The integer as large as `ty`.
    fn bits_type(&mut self, ty: Type) -> IrType {
        let size = self.size_of(ty);
        self.ir().int(8 * size as u32)
    }

    fn atomic_instruction(
        &mut self,
        kind: AtomicKind,
        object: Place,
        values: &[Value],
        ordering: Ordering,
        ty: IrType,
    ) -> Value {
        if !self.fits_an_instruction(object.ty) {
            self.unsupported(&format!("this atomic operation on {} bytes", self.size_of(object.ty)), ty);
        }
        let mut operands = values.to_vec();
        operands.insert(if matches!(kind, AtomicKind::Store) { 1 } else { 0 }, object.address.pointer);
        let atomic = AtomicInst { kind, operands, ordering, align: object.address.align, volatile: object.volatile };
        self.build.push(Op::Atomic(atomic), ty, "")
    }

    fn modify(&mut self, operation: Update, object: Place, operand: Value, ordering: Ordering) -> Value {
        self.atomic_instruction(AtomicKind::Modify(operation), object, &[operand], ordering, operand.ty)
    }

    /// Gives the pair of the old value and whether it was `expected`.
    fn compare_exchange(
        &mut self,
        object: Place,
        [expected, desired]: [Value; 2],
        strength: Strength,
        [ordering, on_failure]: [Ordering; 2],
    ) -> Value {
        let pair = self.ir().literal_struct(&[expected.ty, IrType::I1]);
        self.atomic_instruction(
            AtomicKind::CompareExchange { weak: strength == Strength::Weak, on_failure },
            object,
            &[expected, desired],
            ordering,
            pair,
        )
    }

    /// `op` is one of the two fences. That for a signal handler concerns one thread only.
    fn fence(&mut self, op: AtomicOp, ordering: Ordering) {
        let kind = AtomicKind::Fence { single_thread: op == AtomicOp::SignalFence };
        self.build.push(
            Op::Atomic(AtomicInst { kind, operands: Vec::new(), ordering, align: 1, volatile: false }),
            IrType::VOID,
            "",
        );
    }

    /// `__atomic_load (size, object, to, order)` and its kin.
    fn call_on_bytes(
        &mut self,
        name: &str,
        object: Place,
        others: &[Address],
        orders: &[Value],
        result: IrType,
    ) -> Value {
        let size = self.size_of(object.ty);
        let mut args = vec![self.build.index(size), object.address.pointer];
        args.extend(others.iter().map(|other| other.pointer));
        args.extend(orders);
        self.call_atomic_library(name, args, result)
    }

    fn call_atomic_library(&mut self, name: &str, args: Vec<Value>, result: IrType) -> Value {
        let params = args.iter().map(|arg| Slot::plain(arg.ty)).collect();
        let mut signature = Signature { result: Slot::plain(result), params, variadic: false };
        let callee = self.runtime_function(name, signature.clone());
        // Only the call has attributes.
        if result == IrType::I1 {
            signature.result.attributes |= Attribute::ZeroExt;
        }
        for slot in &mut signature.params {
            slot.attributes |= Attribute::NoUndef;
        }
        self.build.call(Call { callee, signature: Box::new(signature), fixed: args.len(), args }, "call")
    }
}
