//! The atomic builtins. A run has one thread, so each is a plain read or write, and a fence does nothing.

use ctypes::IntFormat;

use super::{Body, Invocation};
use crate::memory::Access;
use crate::problem::{Outcome, rules};
use crate::value::{Scalar, Value};

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "__atomic_thread_fence" | "__atomic_signal_fence" | "__sync_synchronize" => |_| Ok(0),
        // The machine keeps no floating-point flags.
        "ia32_fnstenv " | "ia32_fnclex " | "ia32_fnstsw " | "ia32_fldenv " => |_| Ok(0),
        "ia32_stmxcsr" | "ia32_ldmxcsr" | "__atomic_feraiseexcept" => |_| Ok(0),
        "__atomic_test_and_set" => |call| call.replace(BYTE, 1).map(|old| (old != 0).into()),
        "__atomic_clear" => |call| call.store(call.word(0), BYTE, 0).map(|()| 0),
        // These take the object's size, and the address of each value.
        "__atomic_load" => |call| call.copy_object(2, 1),
        "__atomic_store" => |call| call.copy_object(1, 2),
        "__atomic_exchange" => exchange_objects,
        "__atomic_compare_exchange" => compare_objects,
        _ => return sized(name.rsplit_once('_').filter(|(_, size)| size.parse::<u8>().is_ok())?.0),
    })
}

const BYTE: Scalar = Scalar::Int(IntFormat { bits: 8, signed: false });

/// `name` is without its size.
fn sized(name: &str) -> Option<Body> {
    Some(match name.strip_prefix("__atomic_").or(name.strip_prefix("__sync_"))? {
        "load" => |call| call.old_word(call.word(0)),
        "store" => |call| call.store(call.word(0), call.unit(), call.arg(1).value.bits).map(|()| 0),
        "lock_release" => |call| call.store(call.word(0), call.unit(), 0).map(|()| 0),
        "exchange" | "lock_test_and_set" => |call| call.replace(call.unit(), call.arg(1).value.bits),
        "compare_exchange" => compare_exchange,
        "val_compare_and_swap" => |call| call.swap_if(call.arg(1).value.bits),
        "bool_compare_and_swap" => |call| {
            let expected = call.unit().fit(call.arg(1).value.bits);
            Ok((call.swap_if(expected)? == expected).into())
        },
        other if other.contains("fetch") => modify,
        _ => return None,
    })
}

/// `__atomic_fetch_add_4` gives the old value, and `__atomic_add_fetch_4` the new one.
fn modify(call: &mut Invocation) -> Outcome<u128> {
    let name = call.name();
    let words: Vec<_> = name.split('_').filter(|word| !word.is_empty()).collect();
    let gives_old = words[1] == "fetch";
    let old = call.old_word(call.word(0))?;
    let operand = call.arg(1).value.bits;
    let new = match if gives_old { words[words.len() - 2] } else { words[1] } {
        "add" => old.wrapping_add(operand),
        "sub" => old.wrapping_sub(operand),
        "and" => old & operand,
        "or" => old | operand,
        "xor" => old ^ operand,
        _ => !(old & operand),
    };
    call.store(call.word(0), call.unit(), new)?;
    Ok(if gives_old { old } else { new })
}

fn compare_exchange(call: &mut Invocation) -> Outcome<u128> {
    let expected = call.old_word(call.word(1))?;
    let old = call.swap_if(expected)?;
    if old != expected {
        call.store(call.word(1), call.unit(), old)?;
    }
    Ok((old == expected).into())
}

fn exchange_objects(call: &mut Invocation) -> Outcome<u128> {
    let old = call.object_bytes(1)?;
    call.copy_object(1, 2)?;
    call.machine.memory.write(call.word(3), &old).map(|()| 0)
}

fn compare_objects(call: &mut Invocation) -> Outcome<u128> {
    let are_equal = call.object_bytes(1)? == call.object_bytes(2)?;
    if are_equal { call.copy_object(1, 3) } else { call.copy_object(2, 1) }?;
    Ok(are_equal.into())
}

impl Invocation<'_> {
    /// The unsigned integer of the size that the builtin's name ends with.
    fn unit(&self) -> Scalar {
        let size = self.name().rsplit('_').next().and_then(|size| size.parse::<u8>().ok());
        Scalar::Int(IntFormat { bits: 8 * size.unwrap_or(1).clamp(1, 16), signed: false })
    }

    fn old_word(&mut self, address: u64) -> Outcome<u128> {
        self.old_value(address, self.unit())
    }

    fn old_value(&mut self, address: u64, scalar: Scalar) -> Outcome<u128> {
        let Value { bits, is_set } = self.machine.memory.load(address, Access::whole(scalar))?;
        // A struct or a `long double` may have padding, which is never set.
        if !is_set && !self.machine.memory.load(address, Access::whole(BYTE))?.is_set {
            self.machine.warn(rules::UNSET_VALUE, format_args!("an atomic operation reads a value that was never set"));
        }
        Ok(bits)
    }

    /// Stores `new` in the atomic object, and gives what it held.
    fn replace(&mut self, scalar: Scalar, new: u128) -> Outcome<u128> {
        let old = self.old_value(self.word(0), scalar)?;
        self.store(self.word(0), scalar, new)?;
        Ok(old)
    }

    /// Stores the third argument if the atomic object holds `expected`, and gives what it held.
    fn swap_if(&mut self, expected: u128) -> Outcome<u128> {
        let old = self.old_word(self.word(0))?;
        if old == self.unit().fit(expected) {
            self.store(self.word(0), self.unit(), self.arg(2).value.bits)?;
        }
        Ok(old)
    }

    fn object_bytes(&self, argument: usize) -> Outcome<Vec<u8>> {
        Ok(self.machine.memory.read(self.word(argument), self.word(0))?.to_vec())
    }

    /// Copies between the objects that two of the arguments point to.
    fn copy_object(&mut self, to: usize, from: usize) -> Outcome<u128> {
        self.machine.memory.copy(self.word(to), self.word(from), self.word(0)).map(|()| 0)
    }
}
