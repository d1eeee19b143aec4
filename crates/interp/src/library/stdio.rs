//! `stdio.h`, on the standard streams only.

use super::{Body, Invocation, MINUS_ONE, Rest, Stream, heap, print, process, scan};
use crate::memory::{Access, Owner};
use crate::problem::{Outcome, fault, rules};
use crate::value::Scalar;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name.strip_suffix("_unlocked").unwrap_or(name) {
        "printf" => |call| print_to(call, Stream::Output, 0, Rest::From(1)),
        "vprintf" => |call| print_to(call, Stream::Output, 0, Rest::List(call.word(1))),
        "fprintf" => |call| print_to(call, call.stream(0)?, 1, Rest::From(2)),
        "vfprintf" => |call| print_to(call, call.stream(0)?, 1, Rest::List(call.word(2))),
        "sprintf" => |call| print_into(call, u64::MAX, 1, Rest::From(2)),
        "vsprintf" => |call| print_into(call, u64::MAX, 1, Rest::List(call.word(2))),
        "snprintf" => |call| print_into(call, call.word(1), 2, Rest::From(3)),
        "vsnprintf" => |call| print_into(call, call.word(1), 2, Rest::List(call.word(3))),
        "asprintf" => |call| print_to_heap(call, Rest::From(2)),
        "vasprintf" => |call| print_to_heap(call, Rest::List(call.word(2))),
        "scanf" => |call| scan_from(call, Stream::Input, 0, Rest::From(1)),
        "vscanf" => |call| scan_from(call, Stream::Input, 0, Rest::List(call.word(1))),
        "fscanf" => |call| scan_from(call, call.stream(0)?, 1, Rest::From(2)),
        "vfscanf" => |call| scan_from(call, call.stream(0)?, 1, Rest::List(call.word(2))),
        "sscanf" => |call| scan_string(call, Rest::From(2)),
        "vsscanf" => |call| scan_string(call, Rest::List(call.word(2))),
        "putchar" => |call| put_character(call, Stream::Output),
        "putc" | "fputc" => |call| put_character(call, call.stream(1)?),
        "puts" => |call| call.write(Stream::Output, &[call.string(0)?, b"\n"].concat()),
        "fputs" => fputs,
        "fwrite" => fwrite,
        "perror" => perror,
        "getchar" => |call| get_character(call, Stream::Input),
        "getc" | "fgetc" => |call| get_character(call, call.stream(0)?),
        "ungetc" => ungetc,
        "fgets" => fgets,
        "gets" => gets,
        "getline" => |call| get_delimited(call, b'\n', call.stream(2)?),
        "getdelim" => |call| get_delimited(call, call.int(2) as u8, call.stream(3)?),
        "fread" => fread,
        "feof" => |call| Ok((call.stream(0)? == Stream::Input && call.machine.console.has_met_end).into()),
        "clearerr" => |call| {
            call.machine.console.has_met_end &= call.stream(0)? != Stream::Input;
            Ok(0)
        },
        "fileno" => |call| Ok(call.stream(0)? as u128),
        // Nothing is buffered, and nothing can fail.
        "ferror" | "fclose" | "setbuf" | "setvbuf" => |call| call.stream(0).map(|_| 0),
        "fflush" => |_| Ok(0),
        _ => return None,
    })
}

impl Invocation<'_> {
    fn stream(&self, at: usize) -> Outcome<Stream> {
        match self.machine.memory.object(self.word(at)).map(|object| object.owner) {
            Some(Owner::Stream(stream)) => Ok(stream),
            _ if self.word(at) == 0 => fault(rules::NULL_POINTER, format!("`{}` is given a null stream", self.name())),
            _ => fault(rules::WILD_POINTER, format!("`{}` is given something that is not a stream", self.name())),
        }
    }

    /// Gives the count of bytes.
    pub(super) fn write(&mut self, stream: Stream, bytes: &[u8]) -> Outcome<u128> {
        if stream == Stream::Input {
            return Ok(MINUS_ONE);
        }
        let cost = self.machine.console.write(stream, bytes);
        self.memory().reserve(cost)?;
        Ok(bytes.len() as u128)
    }

    fn read(&mut self, stream: Stream, limit: u64, delimiter: Option<u8>) -> Outcome<Vec<u8>> {
        if stream == Stream::Input { self.machine.console.read(limit, delimiter) } else { Ok(Vec::new()) }
    }
}

fn print_to(call: &mut Invocation, stream: Stream, format: usize, rest: Rest) -> Outcome<u128> {
    let text = print::format(call, format, rest)?;
    call.write(stream, &text)
}

fn print_into(call: &mut Invocation, room: u64, format: usize, rest: Rest) -> Outcome<u128> {
    let (buffer, text) = (call.word(0), print::format(call, format, rest)?);
    if let Some(most) = room.checked_sub(1) {
        call.memory().write_string(buffer, &text[..most.min(text.len() as u64) as usize])?;
    }
    Ok(text.len() as u128)
}

fn print_to_heap(call: &mut Invocation, rest: Rest) -> Outcome<u128> {
    let text = print::format(call, 1, rest)?;
    let copy = heap::new_string(call, &text)?;
    call.store(call.word(0), Scalar::POINTER, copy).map(|()| text.len() as u128)
}

fn scan_from(call: &mut Invocation, stream: Stream, format: usize, rest: Rest) -> Outcome<u128> {
    if stream != Stream::Input {
        return Ok(MINUS_ONE);
    }
    let (input, start) = call.machine.console.unread();
    let scanned = scan::scan(&input[start..], call.string(format)?);
    if scanned.has_met_end {
        call.machine.console.run_dry()?;
    }
    call.machine.console.position += scanned.consumed;
    scanned.deliver(call, rest)
}

fn scan_string(call: &mut Invocation, rest: Rest) -> Outcome<u128> {
    scan::scan(call.string(0)?, call.string(1)?).deliver(call, rest)
}

fn put_character(call: &mut Invocation, stream: Stream) -> Outcome<u128> {
    let byte = call.int(0) as u8;
    call.write(stream, &[byte]).map(|count| if count == 1 { byte.into() } else { MINUS_ONE })
}

fn fputs(call: &mut Invocation) -> Outcome<u128> {
    let text = call.string(0)?.to_owned();
    call.write(call.stream(1)?, &text).map(|count| if count == MINUS_ONE { count } else { 1 })
}

fn fwrite(call: &mut Invocation) -> Outcome<u128> {
    let bytes = call.machine.memory.read(call.word(0), call.word(1).saturating_mul(call.word(2)))?.to_owned();
    let written = call.write(call.stream(3)?, &bytes)?;
    Ok(if matches!(written, 0 | MINUS_ONE) { 0 } else { call.word(2).into() })
}

fn perror(call: &mut Invocation) -> Outcome<u128> {
    let errno = call.errno_address()?;
    let meaning = process::meaning(call.memory().load(errno, Access::whole(Scalar::INT))?.bits as i32);
    let prefix = if call.word(0) == 0 { &[] } else { call.string(0)? };
    let colon: &[u8] = if prefix.is_empty() { b"" } else { b": " };
    call.write(Stream::Error, &[prefix, colon, meaning.as_bytes(), b"\n"].concat())
}

fn get_character(call: &mut Invocation, stream: Stream) -> Outcome<u128> {
    Ok(call.read(stream, 1, None)?.first().map_or(MINUS_ONE, |&byte| byte.into()))
}

fn ungetc(call: &mut Invocation) -> Outcome<u128> {
    if call.stream(1)? != Stream::Input || call.int(0) == -1 {
        return Ok(MINUS_ONE);
    }
    let byte = call.int(0) as u8;
    call.machine.console.push_back(byte);
    Ok(byte.into())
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
    let (buffer, line) = (call.word(0), call.read(Stream::Input, u64::MAX, Some(b'\n'))?);
    if line.is_empty() {
        return Ok(0);
    }
    call.memory().write_string(buffer, line.strip_suffix(b"\n").unwrap_or(&line)).map(|()| buffer.into())
}

/// The first two arguments point to a heap block and to its size.
fn get_delimited(call: &mut Invocation, delimiter: u8, stream: Stream) -> Outcome<u128> {
    let (block, size) = (call.word(0), call.word(1));
    let line = call.read(stream, u64::MAX, Some(delimiter))?;
    let (mut buffer, needed) = (call.memory().load_pointer(block)?, line.len() as u64 + 1);
    if buffer == 0 || call.memory().load_pointer(size)? < needed {
        buffer = heap::resize(call, buffer, needed.max(120))? as u64;
        call.memory().store_pointer(block, buffer)?;
        call.memory().store_pointer(size, needed.max(120))?;
    }
    call.memory().write_string(buffer, &line)?;
    Ok(if line.is_empty() { MINUS_ONE } else { line.len() as u128 })
}

fn fread(call: &mut Invocation) -> Outcome<u128> {
    let (buffer, size) = (call.word(0), call.word(1));
    let bytes = call.read(call.stream(3)?, size.saturating_mul(call.word(2)), None)?;
    call.memory().write(buffer, &bytes)?;
    Ok((bytes.len() as u64).checked_div(size).unwrap_or(0).into())
}
