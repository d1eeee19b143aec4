//! The functions of `stdio.h` that read and write.

use super::errors::Errno;
use super::files::{Descriptor, STDERR, STDIN, STDOUT};
use super::{Body, Invocation, MINUS_ONE, Rest, heap, print, scan};
use crate::problem::{Outcome, Problem};
use crate::value::Scalar;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name.strip_suffix("_unlocked").unwrap_or(name) {
        "printf" => |call| print_to(call, STDOUT, 0, Rest::From(1)),
        "vprintf" => |call| print_to(call, STDOUT, 0, Rest::List(call.word(1))),
        "fprintf" => |call| print_to(call, call.stream(0)?, 1, Rest::From(2)),
        "vfprintf" => |call| print_to(call, call.stream(0)?, 1, Rest::List(call.word(2))),
        "sprintf" => |call| print_into(call, u64::MAX, 1, Rest::From(2)),
        "vsprintf" => |call| print_into(call, u64::MAX, 1, Rest::List(call.word(2))),
        "snprintf" => |call| print_into(call, call.word(1), 2, Rest::From(3)),
        "vsnprintf" => |call| print_into(call, call.word(1), 2, Rest::List(call.word(3))),
        "asprintf" => |call| print_to_heap(call, Rest::From(2)),
        "vasprintf" => |call| print_to_heap(call, Rest::List(call.word(2))),
        "scanf" => |call| scan_from(call, STDIN, 0, Rest::From(1)),
        "vscanf" => |call| scan_from(call, STDIN, 0, Rest::List(call.word(1))),
        "fscanf" => |call| scan_from(call, call.stream(0)?, 1, Rest::From(2)),
        "vfscanf" => |call| scan_from(call, call.stream(0)?, 1, Rest::List(call.word(2))),
        "sscanf" => |call| scan_string(call, Rest::From(2)),
        "vsscanf" => |call| scan_string(call, Rest::List(call.word(2))),
        "putchar" => |call| put_character(call, STDOUT),
        "putc" | "fputc" => |call| put_character(call, call.stream(1)?),
        "__overflow" => |call| {
            let byte = call.int(1) as u8;
            call.write(call.stream(0)?, &[byte]).map(|is_written| if is_written { byte.into() } else { MINUS_ONE })
        },
        "puts" => |call| put(call, STDOUT, &[call.string(0)?, b"\n"].concat()),
        "fputs" => fputs,
        "fwrite" => fwrite,
        "getchar" => |call| get_character(call, STDIN),
        "getc" | "fgetc" | "__uflow" => |call| get_character(call, call.stream(0)?),
        "ungetc" => ungetc,
        "fgets" => fgets,
        "gets" => gets,
        "getline" => |call| get_delimited(call, b'\n', call.stream(2)?),
        "getdelim" | "__getdelim" => |call| get_delimited(call, call.int(2) as u8, call.stream(3)?),
        "fread" => fread,
        "read" => read_console,
        "write" => write_console,
        _ => return None,
    })
}

/// Gives the count of bytes, or `EOF`.
fn put(call: &mut Invocation, stream: Descriptor, bytes: &[u8]) -> Outcome<u128> {
    Ok(if call.write(stream, bytes)? { bytes.len() as u128 } else { MINUS_ONE })
}

fn print_to(call: &mut Invocation, stream: Descriptor, format: usize, rest: Rest) -> Outcome<u128> {
    let printed = print::format(call, format, rest)?;
    Ok(if call.write(stream, &printed.text)? { printed.result() } else { MINUS_ONE })
}

fn print_into(call: &mut Invocation, room: u64, format: usize, rest: Rest) -> Outcome<u128> {
    let printed = print::format(call, format, rest)?;
    if let Some(most) = room.checked_sub(1) {
        let kept = &printed.text[..most.min(printed.text.len() as u64) as usize];
        call.machine.memory.write_string(call.word(0), kept)?;
    }
    Ok(printed.result())
}

fn print_to_heap(call: &mut Invocation, rest: Rest) -> Outcome<u128> {
    let printed = print::format(call, 1, rest)?;
    let copy = heap::new_string(call, &printed.text)?;
    call.store(call.word(0), Scalar::POINTER, copy).map(|()| printed.result())
}

fn scan_from(call: &mut Invocation, stream: Descriptor, format: usize, rest: Rest) -> Outcome<u128> {
    let Some((input, start)) = call.unread(stream)? else { return Ok(MINUS_ONE) };
    let scanned = scan::scan(&input[start..], call.string(format)?);
    if scanned.has_met_end {
        call.run_dry(stream)?;
    }
    call.consume(stream, scanned.consumed);
    scanned.deliver(call, rest)
}

fn scan_string(call: &mut Invocation, rest: Rest) -> Outcome<u128> {
    scan::scan(call.string(0)?, call.string(1)?).deliver(call, rest)
}

fn put_character(call: &mut Invocation, stream: Descriptor) -> Outcome<u128> {
    let byte = call.int(0) as u8;
    call.write(stream, &[byte]).map(|is_written| if is_written { byte.into() } else { MINUS_ONE })
}

fn fputs(call: &mut Invocation) -> Outcome<u128> {
    let text = call.string(0)?.to_owned();
    call.write(call.stream(1)?, &text).map(|is_written| if is_written { 1 } else { MINUS_ONE })
}

fn fwrite(call: &mut Invocation) -> Outcome<u128> {
    let bytes = call.machine.memory.read(call.word(0), call.word(1).saturating_mul(call.word(2)))?.to_owned();
    let stream = call.stream(3)?;
    Ok(if !bytes.is_empty() && call.write(stream, &bytes)? { call.word(2).into() } else { 0 })
}

fn get_character(call: &mut Invocation, stream: Descriptor) -> Outcome<u128> {
    Ok(call.read(stream, 1, None)?.first().map_or(MINUS_ONE, |&byte| byte.into()))
}

fn ungetc(call: &mut Invocation) -> Outcome<u128> {
    let stream = call.stream(1)?;
    if !call.open_stream(stream).can_read || call.int(0) == -1 {
        return Ok(MINUS_ONE);
    }
    let byte = call.int(0) as u8;
    call.push_back(stream, byte).map(|()| byte.into())
}

fn fgets(call: &mut Invocation) -> Outcome<u128> {
    let (buffer, Ok(limit)) = (call.word(0), u64::try_from(i64::from(call.int(1)) - 1)) else { return Ok(0) };
    let line = call.read(call.stream(2)?, limit, Some(b'\n'))?;
    if line.is_empty() && limit > 0 {
        return Ok(0);
    }
    call.memory().write_string(buffer, &line).map(|()| buffer.into())
}

fn gets(call: &mut Invocation) -> Outcome<u128> {
    let buffer = call.word(0);
    let line = call.read(STDIN, u64::MAX, Some(b'\n'))?;
    if line.is_empty() {
        return Ok(0);
    }
    call.memory().write_string(buffer, line.strip_suffix(b"\n").unwrap_or(&line)).map(|()| buffer.into())
}

/// The first two arguments point to a heap block and to its size.
fn get_delimited(call: &mut Invocation, delimiter: u8, stream: Descriptor) -> Outcome<u128> {
    let block = call.word(0);
    let size = call.word(1);
    let line = call.read(stream, u64::MAX, Some(delimiter))?;
    let mut buffer = call.memory().load_pointer(block)?;
    let needed = line.len() as u64 + 1;
    let room = if buffer == 0 { 0 } else { call.memory().load_pointer(size)? };
    if room < needed {
        // A block starts with 120 bytes, and then at least doubles.
        let room = if room == 0 { 120 } else { room };
        let room = if room < needed { needed.max(2 * room) } else { room };
        buffer = heap::resize(call, buffer, room)? as u64;
        call.memory().store_pointer(block, buffer)?;
        call.memory().store_pointer(size, room)?;
    }
    call.memory().write_string(buffer, &line)?;
    Ok(if line.is_empty() { MINUS_ONE } else { line.len() as u128 })
}

fn fread(call: &mut Invocation) -> Outcome<u128> {
    let buffer = call.word(0);
    let size = call.word(1);
    let bytes = call.read(call.stream(3)?, size.saturating_mul(call.word(2)), None)?;
    call.memory().write(buffer, &bytes)?;
    Ok((bytes.len() as u64).checked_div(size).unwrap_or(0).into())
}

/// The descriptor that `read` or `write` is given. Only those of the standard streams are open.
fn console_descriptor(call: &Invocation) -> Outcome<Descriptor> {
    let standard = [STDIN, STDOUT, STDERR].into_iter().find(|&stream| call.int(0) == stream as i32);
    let refusal = || Problem::unsupported(format_args!("`{}` on descriptor {} in a run", call.name(), call.int(0)));
    Ok(standard.ok_or_else(refusal)?)
}

/// As from a terminal, it gives at most one line.
fn read_console(call: &mut Invocation) -> Outcome<u128> {
    if console_descriptor(call)? != STDIN {
        return call.fail(Errno::BadDescriptor);
    }
    let line = call.read(STDIN, call.word(2), Some(b'\n'))?;
    call.machine.memory.write(call.word(1), &line).map(|()| line.len() as u128)
}

fn write_console(call: &mut Invocation) -> Outcome<u128> {
    let bytes = call.machine.memory.read(call.word(1), call.word(2))?.to_owned();
    put(call, console_descriptor(call)?, &bytes)
}
