//! The end of a program, and `setjmp`.

use super::{Body, Invocation, Progress, Task};
use crate::code::Pc;
use crate::machine::{Argument, Machine};
use crate::problem::{Halt, Outcome, fault, rules};

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "exit" => |call| call.defer(Task::Exit(call.int(0) as u8)),
        "_Exit" | "_exit" | "quick_exit" => |call| Err(Box::new(Halt::Exit(call.int(0) as u8))),
        "atexit" => |call| {
            let handler = call.word(0);
            call.memory().reserve(8)?;
            call.machine.library.exit_handlers.push(handler);
            Ok(0)
        },
        "abort" | "trap" => |call| fault(rules::ABORTED, format!("the program called `{}`", call.name())),
        "__assert_fail" => {
            |call| fault(rules::ABORTED, format!("the assertion `{}` failed", String::from_utf8_lossy(call.string(0)?)))
        }
        "setjmp" | "_setjmp" | "__sigsetjmp" => setjmp,
        "longjmp" | "_longjmp" | "siglongjmp" => longjmp,
        _ => return None,
    })
}

pub(super) fn shut_down(machine: &mut Machine, status: u8) -> Outcome<Progress> {
    let handler = machine.library.exit_handlers.pop().ok_or(Halt::Exit(status))?;
    Ok(Progress::Call(handler, [0; 2]))
}

/// A `jmp_buf` holds the depth of the call, the step that began it, and the statement.
fn setjmp(call: &mut Invocation) -> Outcome<u128> {
    let buffer = call.word(0);
    let machine = &mut *call.machine;
    let words = [machine.depth() as u64, machine.frames.last().map_or(0, |frame| frame.started), machine.at.into()];
    machine.memory.write(buffer, words.map(u64::to_le_bytes).as_flattened()).map(|()| 0)
}

fn longjmp(call: &mut Invocation) -> Outcome<u128> {
    let word = |at: u64| call.machine.memory.load_pointer(call.word(0).wrapping_add(8 * at));
    let depth = word(0)? as usize;
    let started = word(1)?;
    let setjmp = word(2)? as Pc;
    let frame = call.machine.frames.get(depth.wrapping_sub(1)).filter(|frame| frame.started == started);
    let function = frame.map(|frame| call.code.routines[frame.routine as usize].decl);
    if function.is_none() || function != call.code.sites.get(setjmp as usize).map(|site| site.function) {
        return fault(rules::BAD_JUMP, "`longjmp` to a call that has returned, or that never called `setjmp`");
    }
    let result = Argument::integer(if call.int(1) == 0 { 1 } else { call.word(1) });
    call.has_jumped = true;
    call.machine.unwind(call.code, depth, setjmp, result).map(|()| 0)
}
