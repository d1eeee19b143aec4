//! The `__atomic` and `__sync` builtins, and the macros of `<stdatomic.h>`.
//!
//! Clang passes the values of all but the `__sync` ones through temporaries, and reads those as integers.

use ctypes::Type;
use sema::typed::{Atomic, AtomicFamily, AtomicOp, ExprId};

use super::Strength;
use crate::IrType;
use crate::build::Address;
use crate::emit::Emitter;
use crate::emit::aggregate::Destination;
use crate::emit::place::Place;
use crate::ir::{Arithmetic, AtomicKind, Cast, Ordering, Update, Value};

/// The places that an operation reads and writes, besides the atomic object.
#[derive(Default)]
struct Places {
    expected: Option<Address>,
    operand: Option<Address>,
    result: Option<Address>,
}

/// Where the result of an operation is.
enum Outcome {
    Stored(Address),
    Given(Value),
}

impl Emitter<'_> {
    /// `ty` is the type of the result.
    #[inline(never)]
    pub(in crate::emit) fn atomic_call(&mut self, call: &Atomic, ty: Type) -> Value {
        match call.op {
            _ if call.family == AtomicFamily::Sync => return self.sync_call(call),
            AtomicOp::ThreadFence | AtomicOp::SignalFence => match self.ordering(call.args[0]) {
                Ordering::Monotonic => {}
                ordering => self.fence(call.op, ordering),
            },
            AtomicOp::IsLockFree => {
                let args = call.args.iter().map(|&arg| self.scalar(arg)).collect();
                return self.call_atomic_library(&call.name, args, IrType::I1);
            }
            AtomicOp::Init => {
                let object = self.pointee(call.args[0]);
                self.put_value(call.args[1], object);
            }
            _ => match self.atomic_access(call, ty) {
                Outcome::Stored(result) if !self.types.is_void(ty) => {
                    return self.load_scalar(Place::declared(result, ty));
                }
                Outcome::Stored(_) => {}
                Outcome::Given(value) => return value,
            },
        }
        Value::NONE
    }

    #[inline(never)]
    pub(in crate::emit) fn atomic_aggregate_call(&mut self, call: &Atomic, to: Option<Destination>) {
        if let Outcome::Stored(result) = self.atomic_access(call, call.object) {
            self.copy_aggregate(Place::declared(result, call.object), to);
        }
    }

    /// Evaluates `value` into `place`, with a plain store.
    fn put_value(&mut self, value: ExprId, place: Place) {
        if self.types.is_aggregate(self.type_of(value)) {
            self.aggregate(value, Some(Destination::fresh(place.address)));
        } else {
            let value = self.scalar(value);
            self.store_scalar(value, place);
        }
    }

    /// An argument that LLVM's instruction has as a keyword.
    fn constant_option(&mut self, option: ExprId) -> i128 {
        self.unit.int_constant(option).map(ctypes::Int::value).unwrap_or_else(|| {
            let span = self.span_of(option);
            self.at(span, self.build.origin.rule, |this| {
                this.unsupported("a memory order that is not a constant", IrType::VOID)
            });
            0
        })
    }

    fn ordering(&mut self, order: ExprId) -> Ordering {
        match self.constant_option(order) {
            0 => Ordering::Monotonic,
            1 | 2 => Ordering::Acquire,
            3 => Ordering::Release,
            4 => Ordering::Both,
            _ => Ordering::Sequential,
        }
    }

    fn atomic_access(&mut self, call: &Atomic, ty: Type) -> Outcome {
        let is_flag = matches!(call.op, AtomicOp::TestAndSet | AtomicOp::Clear);
        let object = Place { ty: if is_flag { Type::BOOL } else { call.object }, ..self.pointee(call.args[0]) };
        let mut places = self.atomic_operands(call);
        if places.result.is_none() && !self.types.is_void(ty) {
            let name = if call.op == AtomicOp::CompareExchange { "cmpxchg.bool" } else { "atomic-temp" };
            places.result = Some(self.temporary(ty, name));
        }
        let is_arithmetic = matches!(call.op, AtomicOp::Modify { .. });
        if self.fits_an_instruction(object.ty) || is_arithmetic {
            self.access_in_place(call, object, &places);
        } else {
            let value = self.access_by_library(call, object, &places);
            if call.op == AtomicOp::CompareExchange {
                return Outcome::Given(value);
            }
        }
        places.result.map_or(Outcome::Given(Value::NONE), Outcome::Stored)
    }

    fn atomic_operands(&mut self, call: &Atomic) -> Places {
        let args = &call.args;
        let mut places = Places::default();
        let by_pointer = call.family == AtomicFamily::ByPointer;
        let operand = match call.op {
            AtomicOp::CompareExchange => {
                places.expected = Some(self.pointee(args[1]).address);
                args[2]
            }
            AtomicOp::Store | AtomicOp::Exchange | AtomicOp::Modify { .. } => args[1],
            AtomicOp::TestAndSet | AtomicOp::Clear if call.family == AtomicFamily::Standard => {
                let held = self.temporary(Type::BOOL, ".atomictmp");
                let flag = self.build.int(IrType::I8, call.op == AtomicOp::TestAndSet);
                self.build.store(flag, held);
                return Places { operand: Some(held), ..places };
            }
            _ => return Places { result: by_pointer.then(|| self.pointee(args[1]).address), ..places },
        };
        places.operand =
            Some(if by_pointer { self.pointee(operand).address } else { self.held_operand(call, operand) });
        if by_pointer && call.op == AtomicOp::Exchange {
            places.result = Some(self.pointee(args[2]).address);
        }
        places
    }

    /// `atomic_fetch_add` on a pointer counts elements in Clang. GCC's, like the builtins of both, counts bytes.
    fn held_operand(&mut self, call: &Atomic, operand: ExprId) -> Address {
        let ty = self.type_of(operand);
        let counts_elements = call.family == AtomicFamily::Standard && matches!(call.op, AtomicOp::Modify { .. });
        let Some(element) = self.types.pointee(call.object).filter(|_| counts_elements) else {
            let held = self.temporary(ty, ".atomictmp");
            self.put_value(operand, Place::declared(held, ty));
            return held;
        };
        let count = self.scalar(operand);
        let bytes = self.build.with_constant(Arithmetic::Mul, count, self.size_of(element).max(1), "");
        let held = self.temporary(ty, ".atomictmp");
        self.build.store(bytes, held);
        held
    }

    fn access_in_place(&mut self, call: &Atomic, object: Place, places: &Places) {
        let ty = self.bits_type(object.ty);
        let [expected, operand] =
            [places.expected, places.operand].map(|place| place.map(|place| self.build.load(ty, place, "")));
        let operand = operand.unwrap_or_else(|| self.build.int(ty, call.op == AtomicOp::TestAndSet));
        let ordering = self.ordering(call.args[call.args.len() - 1]);
        let result = match call.op {
            AtomicOp::Load | AtomicOp::Store | AtomicOp::Clear => {
                let is_load = call.op == AtomicOp::Load;
                let forbidden = if is_load { Ordering::Release } else { Ordering::Acquire };
                if ordering == forbidden || ordering == Ordering::Both {
                    self.unsupported("a memory order that is not valid for its operation", IrType::VOID);
                }
                match is_load {
                    true => self.atomic_instruction(AtomicKind::Load, object, &[], ordering, ty),
                    false => self.atomic_instruction(AtomicKind::Store, object, &[operand], ordering, IrType::VOID),
                }
            }
            AtomicOp::Modify { how, gives_old } => {
                let old = self.modify(how.into(), object, operand, ordering);
                if gives_old { old } else { self.modified(how, old, operand) }
            }
            AtomicOp::TestAndSet if call.family != AtomicFamily::Standard => {
                let old = self.modify(Update::Exchange, object, operand, ordering);
                self.is_nonzero(old)
            }
            _ => match expected.zip(places.expected) {
                Some(expected) => self.compare_and_update(call, object, expected, operand),
                None => self.modify(Update::Exchange, object, operand, ordering),
            },
        };
        self.store_atomic_result(result, places);
    }

    fn store_atomic_result(&mut self, result: Value, places: &Places) {
        match places.result {
            Some(to) if result.ty == IrType::I1 => self.store_scalar(result, Place::declared(to, Type::BOOL)),
            Some(to) if result.ty != IrType::VOID => self.build.store(result, to),
            _ => {}
        }
    }

    /// On failure, what was found is stored where the expected value was. Gives whether it succeeded.
    fn compare_and_update(
        &mut self,
        call: &Atomic,
        object: Place,
        (expected, its_place): (Value, Address),
        desired: Value,
    ) -> Value {
        let strength = if self.constant_option(call.args[3]) == 0 { Strength::Strong } else { Strength::Weak };
        let on_failure = match self.ordering(call.args[5]) {
            Ordering::Release | Ordering::Both => Ordering::Monotonic,
            valid => valid,
        };
        let orderings = [self.ordering(call.args[4]), on_failure];
        let pair = self.compare_exchange(object, [expected, desired], strength, orderings);
        let found = self.build.extract(pair, 0);
        let swapped = self.build.extract(pair, 1);
        let failed = self.build.new_block("cmpxchg.store_expected");
        let after = self.build.new_block("cmpxchg.continue");
        self.build.branch(swapped, after, failed);
        self.build.enter(failed);
        self.build.store(found, its_place);
        self.build.enter(after);
        swapped
    }

    fn access_by_library(&mut self, call: &Atomic, object: Place, places: &Places) -> Value {
        let compares = call.op == AtomicOp::CompareExchange;
        let orders = &call.args[call.args.len() - if compares { 2 } else { 1 }..];
        let orders: Vec<_> = orders.iter().map(|&order| self.scalar(order)).collect();
        let others = [places.expected, places.operand, places.result.filter(|_| !compares)];
        let others: Vec<_> = others.into_iter().flatten().collect();
        self.call_on_bytes(&call.name, object, &others, &orders, if compares { IrType::I1 } else { IrType::VOID })
    }

    fn sync_call(&mut self, call: &Atomic) -> Value {
        let Some((&pointer, values)) = call.args.split_first() else {
            self.fence(AtomicOp::ThreadFence, Ordering::Sequential);
            return Value::NONE;
        };
        let mut object = Place { volatile: false, ..self.pointee(pointer) };
        object.address.align = object.address.align.max(self.size_of(call.object));
        let ty = self.bits_type(call.object);
        let mut operands = Vec::new();
        for &value in values {
            let value = self.scalar(value);
            operands.push(match value.ty {
                IrType::PTR => self.build.cast(Cast::PtrToInt, value, ty, ""),
                _ => self.build.cast(Cast::ZExt, value, ty, "storedv"),
            });
        }
        let result = match call.op {
            AtomicOp::Modify { how, gives_old } => {
                let old = self.modify(how.into(), object, operands[0], Ordering::Sequential);
                if gives_old { old } else { self.modified(how, old, operands[0]) }
            }
            AtomicOp::CompareAndSwap { gives_old } => {
                let pair = self.compare_exchange(
                    object,
                    [operands[0], operands[1]],
                    Strength::Strong,
                    [Ordering::Sequential; 2],
                );
                if !gives_old {
                    return self.build.extract(pair, 1);
                }
                self.build.extract(pair, 0)
            }
            AtomicOp::Exchange => self.modify(Update::Exchange, object, operands[0], Ordering::Sequential),
            _ => {
                return self.atomic_instruction(
                    AtomicKind::Store,
                    object,
                    &[Value::zero(ty)],
                    Ordering::Release,
                    IrType::VOID,
                );
            }
        };
        if self.types.is_pointer(call.object) {
            self.build.cast(Cast::IntToPtr, result, IrType::PTR, "")
        } else {
            self.in_register(result, call.object)
        }
    }
}
