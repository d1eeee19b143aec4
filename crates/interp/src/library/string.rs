//! `string.h` and `strings.h`.

use memchr::memmem;

use super::{Body, Invocation, heap};
use crate::memory::Access;
use crate::problem::Outcome;
use crate::value::Scalar;

/// The bytes that a span consists of, with respect to a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bytes {
    Among,
    NotAmong,
}

const UNLIMITED: u64 = u64::MAX;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "memcpy" | "memmove" => |call| copy(call, call.word(0), call.word(1)),
        "mempcpy" => |call| Ok(copy(call, call.word(0), call.word(1))? + u128::from(call.word(2))),
        "bcopy" => |call| copy(call, call.word(1), call.word(0)),
        "memset" => |call| fill(call, call.int(1) as u8, call.word(2)),
        "bzero" | "explicit_bzero" => |call| fill(call, 0, call.word(1)),
        "memcmp" | "bcmp" => compare_blocks,
        "memchr" => find_byte,
        "strlen" => |call| Ok(call.string(0)?.len() as u128),
        "strnlen" => |call| Ok(call.machine.memory.string_within(call.word(0), call.word(1))?.len() as u128),
        "wcslen" => |call| Ok(wide(call, call.word(0))?.len() as u128),
        "strcpy" => |call| append(call, 0, UNLIMITED).map(|_| call.word(0).into()),
        "stpcpy" => |call| append(call, 0, UNLIMITED),
        "strcat" => |call| append(call, call.string(0)?.len(), UNLIMITED).map(|_| call.word(0).into()),
        "strncat" => |call| append(call, call.string(0)?.len(), call.word(2)).map(|_| call.word(0).into()),
        "strncpy" => |call| copy_padded(call).map(|_| call.word(0).into()),
        "stpncpy" => copy_padded,
        "strcmp" | "strcoll" => |call| compare(call, UNLIMITED, |&byte| byte),
        "strncmp" => |call| compare(call, call.word(2), |&byte| byte),
        "strcasecmp" => |call| compare(call, UNLIMITED, u8::to_ascii_lowercase),
        "strncasecmp" => |call| compare(call, call.word(2), u8::to_ascii_lowercase),
        "strchr" | "index" => |call| search(call, |text, byte| text.iter().position(|&it| it == byte)),
        "strrchr" | "rindex" => |call| search(call, |text, byte| text.iter().rposition(|&it| it == byte)),
        "strchrnul" => |call| search(call, |text, byte| text.iter().position(|&it| it == byte).or(Some(text.len()))),
        "strstr" => strstr,
        "strcasestr" => |call| {
            let text = call.string(0)?.to_ascii_lowercase();
            let wanted = call.string(1)?.to_ascii_lowercase();
            Ok(found_at(call, memmem::find(&text, &wanted)))
        },
        "memmem" => |call| {
            let block = |at| call.machine.memory.read(call.word(at), call.word(at + 1));
            Ok(found_at(call, memmem::find(block(0)?, block(2)?)))
        },
        "memrchr" => |call| {
            let block = call.machine.memory.read(call.word(0), call.word(2))?;
            Ok(found_at(call, memchr::memrchr(call.int(1) as u8, block)))
        },
        "memccpy" => copy_through,
        "strxfrm" => transform,
        "strspn" => |call| Ok(span(call, call.word(0), Bytes::Among)?.into()),
        "strcspn" => |call| Ok(span(call, call.word(0), Bytes::NotAmong)?.into()),
        "strpbrk" => |call| {
            let found = call.word(0) + span(call, call.word(0), Bytes::NotAmong)?;
            Ok(if call.memory().read(found, 1)? == [0] { 0 } else { found.into() })
        },
        "strtok" => |call| {
            let (token, rest) = next_token(call, call.machine.library.next_token)?;
            call.machine.library.next_token = rest;
            Ok(token.into())
        },
        "strtok_r" => |call| {
            let saved = call.word(2);
            let (token, rest) = next_token(call, call.machine.memory.load_pointer(saved)?)?;
            call.memory().store_pointer(saved, rest).map(|()| token.into())
        },
        "strsep" => strsep,
        "strdup" => |call| duplicate(call, UNLIMITED),
        "strndup" => |call| duplicate(call, call.word(1)),
        _ => return None,
    })
}

/// A string of `wchar_t`, without its terminator.
pub(super) fn wide(call: &mut Invocation, address: u64) -> Outcome<Vec<u32>> {
    let codes =
        (address..).step_by(4).map(|at| Ok(call.machine.memory.load(at, Access::whole(Scalar::INT))?.bits as u32));
    let codes: Vec<u32> = codes.take_while(|code| !matches!(code, Ok(0))).collect::<Outcome<_>>()?;
    call.spend(2 * codes.len() as u64);
    Ok(codes)
}

fn copy(call: &mut Invocation, to: u64, from: u64) -> Outcome<u128> {
    let size = call.word(2);
    call.memory().copy(to, from, size).map(|()| to.into())
}

fn fill(call: &mut Invocation, byte: u8, size: u64) -> Outcome<u128> {
    let start = call.word(0);
    call.memory().fill(start, size, byte).map(|()| start.into())
}

/// The difference between the first bytes that differ.
fn difference(pairs: impl Iterator<Item = (u8, u8)>) -> u128 {
    pairs.map(|(a, b)| i32::from(a) - i32::from(b)).find(|&difference| difference != 0).unwrap_or(0) as u128
}

fn compare_blocks(call: &mut Invocation) -> Outcome<u128> {
    let block = |at| call.machine.memory.read(call.word(at), call.word(2));
    Ok(difference(block(0)?.iter().copied().zip(block(1)?.iter().copied())))
}

/// It reads no further than the first difference, so an array that differs needs no terminator.
fn compare(call: &mut Invocation, limit: u64, key: fn(&u8) -> u8) -> Outcome<u128> {
    for offset in 0..limit {
        let byte = |at| call.machine.memory.read(call.word(at) + offset, 1).map(|bytes| key(&bytes[0]));
        let (a, b) = (byte(0)?, byte(1)?);
        call.spend_on_text(4);
        if a != b || a == 0 {
            return Ok(difference([(a, b)].into_iter()));
        }
    }
    Ok(0)
}

fn find_byte(call: &mut Invocation) -> Outcome<u128> {
    let start = call.word(0);
    let wanted = call.int(1) as u8;
    let size = call.word(2);
    let before = call.memory().read_until(start, size, |byte| byte == wanted)?.len() as u64;
    Ok(if before < size { (start + before).into() } else { 0 })
}

/// Copies the second argument to `offset` in the first, and gives the address of the terminator.
fn append(call: &mut Invocation, offset: usize, limit: u64) -> Outcome<u128> {
    let text = call.machine.memory.string_within(call.word(1), limit)?.to_owned();
    let start = call.word(0) + offset as u64;
    call.memory().write_string(start, &text).map(|()| u128::from(start) + text.len() as u128)
}

/// Copies up to and with the first byte that is the third argument.
fn copy_through(call: &mut Invocation) -> Outcome<u128> {
    let to = call.word(0);
    let from = call.word(1);
    let last = call.int(2) as u8;
    let size = call.word(3);
    let before = call.memory().read_until(from, size, |byte| byte == last)?.len() as u64;
    call.memory().copy(to, from, size.min(before + 1))?;
    Ok(if before < size { (to + before + 1).into() } else { 0 })
}

/// In the "C" locale a string sorts as itself.
fn transform(call: &mut Invocation) -> Outcome<u128> {
    let length = call.string(1)?.len() as u64;
    call.machine.memory.copy(call.word(0), call.word(1), call.word(2).min(length + 1)).map(|()| length.into())
}

fn copy_padded(call: &mut Invocation) -> Outcome<u128> {
    let start = call.word(0);
    let size = call.word(2);
    let text = call.machine.memory.string_within(call.word(1), size)?.to_owned();
    call.memory().fill(start, size, 0)?;
    call.memory().write(start, &text).map(|()| u128::from(start) + text.len() as u128)
}

/// The address `offset` bytes into the first argument, or null.
fn found_at(call: &Invocation, offset: Option<usize>) -> u128 {
    offset.map_or(0, |offset| u128::from(call.word(0)) + offset as u128)
}

/// The terminator can be found too.
fn search(call: &mut Invocation, position: fn(&[u8], u8) -> Option<usize>) -> Outcome<u128> {
    let text = call.string(0)?;
    let wanted = call.int(1) as u8;
    Ok(found_at(call, if wanted == 0 { Some(text.len()) } else { position(text, wanted) }))
}

fn strstr(call: &mut Invocation) -> Outcome<u128> {
    let text = call.string(0)?;
    let wanted = call.string(1)?;
    Ok(found_at(call, memmem::find(text, wanted)))
}

/// How many bytes from `start` on are, or are not, among those of the second argument.
fn span(call: &Invocation, start: u64, bytes: Bytes) -> Outcome<u64> {
    let mut set = [false; 256];
    call.string(1)?.iter().for_each(|&byte| set[usize::from(byte)] = true);
    let is_end = |byte: u8| byte == 0 || set[usize::from(byte)] != (bytes == Bytes::Among);
    Ok(call.machine.memory.read_until(start, UNLIMITED, is_end)?.len() as u64)
}

/// Ends the field at `start`. Gives what follows its separator, if it has one.
fn cut_field(call: &mut Invocation, start: u64) -> Outcome<Option<u64>> {
    let end = start + span(call, start, Bytes::NotAmong)?;
    if call.memory().read(end, 1)? == [0] {
        return Ok(None);
    }
    call.memory().write(end, &[0]).map(|()| Some(end + 1))
}

/// The token or null, and where to go on.
fn next_token(call: &mut Invocation, saved: u64) -> Outcome<(u64, u64)> {
    let start = if call.word(0) == 0 { saved } else { call.word(0) };
    let token = start + span(call, start, Bytes::Among)?;
    let end = token + span(call, token, Bytes::NotAmong)?;
    Ok((if end == token { 0 } else { token }, cut_field(call, token)?.unwrap_or(end)))
}

fn strsep(call: &mut Invocation) -> Outcome<u128> {
    let cursor = call.word(0);
    let field = call.memory().load_pointer(cursor)?;
    if field != 0 {
        let rest = cut_field(call, field)?;
        call.memory().store_pointer(cursor, rest.unwrap_or(0))?;
    }
    Ok(field.into())
}

fn duplicate(call: &mut Invocation, limit: u64) -> Outcome<u128> {
    let text = call.machine.memory.string_within(call.word(0), limit)?.to_owned();
    heap::new_string(call, &text)
}
