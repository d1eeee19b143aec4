//! GCC's own functions: the stack, variable arguments and bit counts.

use ctypes::IntFormat;

use super::{Body, Invocation, MINUS_ONE};
use crate::code::Shape;
use crate::memory::{Contents, Owner};
use crate::problem::{Outcome, fault, rules};
use crate::value::Scalar;

/// `sizeof (va_list)`
const LIST_SIZE: u64 = 24;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "alloca" | "alloca_with_align" => alloca,
        "stack_save" => |call| Ok(call.machine.stack.len() as u128),
        "stack_restore" => |call| {
            call.machine.shrink_stack(call.word(0) as usize, call.machine.at);
            Ok(0)
        },
        "va_start" => |call| call.machine.start_arguments(call.word(0)).map(|()| 0),
        "va_copy" => |call| call.machine.memory.copy(call.word(0), call.word(1), LIST_SIZE).map(|()| 0),
        "va_end" | "prefetch" | "constant_p" => |_| Ok(0),
        "expect" | "expect_with_probability" | "assume_aligned" => |call| Ok(call.word(0).into()),
        // Nothing is known about sizes at `-O0`.
        "object_size" => |call| Ok(if call.int(1) < 2 { MINUS_ONE } else { 0 }),
        "unreachable" => |_| fault(rules::UNREACHABLE, "control reached `__builtin_unreachable`"),
        _ => return bit_operation(name).or_else(|| super::atomic::find(name)),
    })
}

fn alloca(call: &mut Invocation) -> Outcome<u128> {
    let block = call.machine.memory.allocate(Owner::Stack, call.word(0), Contents::Unset, call.machine.at)?;
    call.machine.stack.push(block);
    Ok(block.into())
}

impl Invocation<'_> {
    fn int_format(&self, at: usize) -> IntFormat {
        match self.arg(at).shape {
            Shape::Scalar(Scalar::Int(format)) => format,
            _ => IntFormat { bits: 64, signed: false },
        }
    }

    /// The builtin `name` of the first argument. Only `clrsb` minds the sign, and it takes a signed number.
    fn on_bits(&self, name: &str) -> Outcome<u128> {
        let operand = IntFormat { signed: true, ..self.int_format(0) }.wrap(self.arg(0).value.bits as i128);
        Ok(ctypes::library::bits(name, operand).expect("the name is of a bit operation") as u128)
    }
}

/// The argument's own width tells `clz` from `clzl` and `clzll`.
fn bit_operation(name: &str) -> Option<Body> {
    Some(match name.trim_end_matches('l') {
        "clz" => |call| call.on_bits("clz"),
        "ctz" => |call| call.on_bits("ctz"),
        "ffs" => |call| call.on_bits("ffs"),
        "popcount" => |call| call.on_bits("popcount"),
        "parity" => |call| call.on_bits("parity"),
        "clrsb" => |call| call.on_bits("clrsb"),
        "bswap16" => |call| call.on_bits("bswap16"),
        "bswap32" => |call| call.on_bits("bswap32"),
        "bswap64" => |call| call.on_bits("bswap64"),
        _ => return None,
    })
}
