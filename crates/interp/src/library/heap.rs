//! `malloc` and its friends. Every object is aligned to 4 GB, which is enough for any request.

use super::errors::Errno;
use super::{Body, Invocation};
use crate::memory::{Contents, Owner};
use crate::problem::{Outcome, Problem, fault, rules};
use crate::value::Scalar;

/// No machine grants this much, so such a request gives a null pointer and is not held against the limit.
const ABSURD_SIZE: u64 = 1 << 46;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "malloc" => |call| allocate(call, call.word(0), Contents::Unset),
        "calloc" => |call| allocate(call, call.word(0).saturating_mul(call.word(1)), Contents::Zeros),
        "aligned_alloc" | "memalign" => |call| allocate(call, call.word(1), Contents::Unset),
        "posix_memalign" => posix_memalign,
        "realloc" => |call| resize(call, call.word(0), call.word(1)),
        "reallocarray" => |call| resize(call, call.word(0), call.word(1).saturating_mul(call.word(2))),
        "free" => |call| free(call, call.word(0)),
        _ => return None,
    })
}

fn allocate(call: &mut Invocation, size: u64, contents: Contents) -> Outcome<u128> {
    if size >= ABSURD_SIZE {
        return call.set_errno(Errno::NoMemory).map(|()| 0);
    }
    Ok(call.machine.memory.allocate(Owner::Heap, size, contents, call.machine.at)?.into())
}

fn posix_memalign(call: &mut Invocation) -> Outcome<u128> {
    if call.word(1) < 8 || !call.word(1).is_power_of_two() {
        return Ok(Errno::Invalid as u128);
    }
    match allocate(call, call.word(2), Contents::Unset)? {
        0 => Ok(Errno::NoMemory as u128),
        block => call.store(call.word(0), Scalar::POINTER, block).map(|()| 0),
    }
}

pub(super) fn new_string(call: &mut Invocation, text: &[u8]) -> Outcome<u128> {
    Ok(call.machine.memory.allocate_with(Owner::Heap, [text, &[0]].concat(), call.machine.at)?.into())
}

/// The size of the live heap block that starts at `address`.
fn block_size(call: &Invocation, address: u64) -> Outcome<u64> {
    let machine = &*call.machine;
    let function = || call.name();
    let Some(object) = machine.memory.object(address) else {
        return fault(rules::BAD_FREE, format!("`{}` of {address:#x}, which is no live heap block", function()));
    };
    let (rule, what) = match (object.owner, object.died, object.offset_of(address)) {
        (Owner::Heap, None, 0) => return Ok(object.bytes.len() as u64),
        (Owner::Heap, Some(_), _) => (rules::DOUBLE_FREE, "a heap block that has been freed already".into()),
        (Owner::Heap, None, offset) => (rules::BAD_FREE, format!("offset {offset} of a heap block, not its start")),
        _ => (rules::BAD_FREE, format!("{}, which is not on the heap", machine.describe(object))),
    };
    Err(machine.with_life_story(Problem::new(rule, format!("`{}` of {what}", function())), object).into())
}

fn free(call: &mut Invocation, address: u64) -> Outcome<u128> {
    if address != 0 {
        block_size(call, address)?;
        call.machine.memory.release(address, call.machine.at);
    }
    Ok(0)
}

/// The block always moves, so that a pointer to the old one is always caught.
pub(super) fn resize(call: &mut Invocation, old: u64, size: u64) -> Outcome<u128> {
    if old != 0 && size == 0 {
        return free(call, old);
    }
    let kept = if old == 0 { 0 } else { block_size(call, old)?.min(size) };
    let new = allocate(call, size, Contents::Unset)?;
    if new != 0 {
        call.memory().copy(new as u64, old, kept)?;
        free(call, old)?;
    }
    Ok(new)
}
