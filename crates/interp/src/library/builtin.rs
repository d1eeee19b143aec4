//! GCC's own functions: the stack, variable arguments, bit counts and checked arithmetic.

use ctypes::IntFormat;

use super::{Body, Invocation, MINUS_ONE};
use crate::code::Shape;
use crate::memory::{Contents, Owner};
use crate::problem::{Outcome, Problem, fault, rules};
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
        "bswap16" => |call| Ok((call.word(0) as u16).swap_bytes().into()),
        "bswap32" => |call| Ok((call.word(0) as u32).swap_bytes().into()),
        "bswap64" => |call| Ok(call.word(0).swap_bytes().into()),
        _ => return bit_count(name).or_else(|| checked(name)),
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

    /// The first argument's bits, at the top of 128.
    fn top_bits(&self) -> u128 {
        self.arg(0).value.bits << (128 - self.int_format(0).bits)
    }
}

/// The argument's own width tells `clz` from `clzl` and `clzll`.
fn bit_count(name: &str) -> Option<Body> {
    Some(match name.trim_end_matches('l') {
        "clz" => |call| Ok(call.top_bits().leading_zeros().min(call.int_format(0).bits.into()).into()),
        "ctz" => |call| Ok(call.word(0).trailing_zeros().min(call.int_format(0).bits.into()).into()),
        "ffs" => |call| Ok(((call.word(0).trailing_zeros() + 1) % 65).into()),
        "popcount" => |call| Ok(call.top_bits().count_ones().into()),
        "parity" => |call| Ok((call.top_bits().count_ones() % 2).into()),
        "clrsb" => |call| {
            let run = call.top_bits().leading_zeros().max(call.top_bits().leading_ones());
            Ok((run.min(call.int_format(0).bits.into()) - 1).into())
        },
        _ => return None,
    })
}

/// `add_overflow`, and the likes of `saddl_overflow`.
fn checked(name: &str) -> Option<Body> {
    let operation = name.strip_suffix("_overflow")?;
    Some(match () {
        () if operation.contains("add") => |call| overflows(call, i128::overflowing_add),
        () if operation.contains("sub") => |call| overflows(call, i128::overflowing_sub),
        () if operation.contains("mul") => |call| overflows(call, i128::overflowing_mul),
        () => return None,
    })
}

/// The third argument points to where the result goes, and its type says what fits.
fn overflows(call: &mut Invocation, operation: fn(i128, i128) -> (i128, bool)) -> Outcome<u128> {
    let format = result_format(call).filter(|format| format.bits <= 64);
    let format = format.ok_or_else(|| Problem::unsupported("running checked arithmetic with such a result"))?;
    let (exact, is_huge) = operation(call.arg(0).value.bits as i128, call.arg(1).value.bits as i128);
    let result = format.wrap(exact).value();
    call.store(call.word(2), Scalar::Int(format), result as u128)?;
    Ok((is_huge || result != exact).into())
}

fn result_format(call: &Invocation) -> Option<IntFormat> {
    let (image, site) = (&call.machine.image, call.machine.site()?);
    let function = &image.functions[call.machine.frames.last()?.routine as usize];
    let pointer = *function[site.stmt?].kind.as_call()?.args.get(2)?;
    image.trees.types.int_format(image.trees.types.pointee(image.trees.ty(pointer))?)
}
