//! The functions of `stdio.h` that open, close, move about in, rename and remove the run's files.

use std::rc::Rc;

use super::errors::Errno;
use super::files::{Descriptor, FileId, OpenStream, Target};
use super::{Body, Invocation, MINUS_ONE, Stream};
use crate::memory::Owner;
use crate::problem::{Outcome, Problem, fault, rules};

/// The usual limit on a process's descriptors.
const MOST_STREAMS: usize = 1024;
const LONGEST_NAME: usize = 255;
/// What a file costs besides its bytes, and what an open stream does.
const FILE_OVERHEAD: u64 = 512;

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name.strip_suffix("_unlocked").unwrap_or(name) {
        "fopen" => |call| open_named(call)?.map_or(Ok(0), |open| new_stream(call, open)),
        "tmpfile" => |call| {
            let target = Target::File(create(call)?);
            new_stream(call, OpenStream { target, can_read: true, can_write: true, ..OpenStream::default() })
        },
        "freopen" => freopen,
        "fclose" => fclose,
        "fflush" => fflush,
        "setbuf" => |call| set_buffering(call, call.word(1) == 0),
        "setvbuf" => |call| set_buffering(call, call.int(2) != 0),
        "fileno" => |call| Ok(call.stream(0)? as u128),
        "feof" => |call| Ok(state(call)?.has_met_end.into()),
        "ferror" => |call| Ok(state(call)?.has_failed.into()),
        "clearerr" => clear,
        "ftell" | "ftello" => |call| tell(call, call.stream(0)?),
        "fseek" | "fseeko" => |call| seek(call, call.word(1) as i64, call.int(2)),
        "rewind" => |call| seek(call, 0, 0).and_then(|_| clear(call)),
        "fgetpos" => |call| match tell(call, call.stream(0)?)? {
            MINUS_ONE => Ok(MINUS_ONE),
            position => call.machine.memory.write(call.word(1), &position.to_le_bytes()).map(|()| 0),
        },
        "fsetpos" => |call| seek(call, call.machine.memory.load_pointer(call.word(1))? as i64, 0),
        "remove" | "unlink" => remove,
        "rename" => rename,
        "access" => access,
        _ => return None,
    })
}

impl Invocation<'_> {
    /// The stream in argument number `at`.
    pub(super) fn stream(&self, at: usize) -> Outcome<Descriptor> {
        let object = self.machine.memory.object(self.word(at));
        match object.map(|object| (object.owner, object.died)) {
            Some((Owner::Stream(stream), _)) => Ok(stream as usize),
            Some((Owner::File(descriptor), None)) => Ok(descriptor.into()),
            Some((Owner::File(_), Some(closed))) => {
                let problem = Problem::new(rules::USE_AFTER_FREE, format!("`{}` is given a closed file", self.name()));
                Err(problem.with_note(self.machine.image.span(closed), "it was closed here").into())
            }
            _ if self.word(at) == 0 => fault(rules::NULL_POINTER, format!("`{}` is given a null stream", self.name())),
            _ => fault(rules::WILD_POINTER, format!("`{}` is given something that is not a stream", self.name())),
        }
    }

    /// The file name in argument number `at`. A run has an empty folder of its own, and an empty `/tmp`.
    fn path(&self, at: usize) -> Outcome<Vec<u8>> {
        let mut path = self.string(at)?;
        while let Some(rest) = path.strip_prefix(b"./") {
            path = rest;
        }
        let name = path.strip_prefix(b"/tmp/").unwrap_or(path);
        if name.starts_with(b"/") || name.starts_with(b"../") || matches!(name, b"." | b"..") {
            let path = String::from_utf8_lossy(path);
            return Err(Problem::unsupported(format_args!("`{path}`, which is not among the run's own files")).into());
        }
        Ok(path.into())
    }
}

/// Why no file can be made under this name, if none can.
fn objection(path: &[u8]) -> Option<Errno> {
    let name = path.strip_prefix(b"/tmp/").unwrap_or(path);
    if name.is_empty() || name.contains(&b'/') {
        return Some(Errno::NoFile);
    }
    (name.len() > LONGEST_NAME).then_some(Errno::NameTooLong)
}

fn create(call: &mut Invocation) -> Outcome<FileId> {
    call.memory().reserve(FILE_OVERHEAD)?;
    let files = call.files();
    files.next_id += 1;
    files.contents.insert(files.next_id, Rc::default());
    Ok(files.next_id)
}

/// Gives back the memory of a file that has no name and is not open.
fn collect(call: &mut Invocation, id: FileId) {
    call.spend_on_text(8 * (call.machine.library.files.names.len() + call.machine.library.files.streams.len()));
    let files = call.files();
    let is_open = files.streams.iter().any(|open| open.target == Target::File(id));
    if !is_open
        && !files.names.values().any(|&named| named == id)
        && let Some(bytes) = files.contents.remove(&id)
    {
        call.memory().used -= bytes.len() as u64 + FILE_OVERHEAD;
    }
}

/// Opens what the first two arguments name. If it cannot, `errno` says why.
fn open_named(call: &mut Invocation) -> Outcome<Option<OpenStream>> {
    let mode = call.string(1)?.to_owned();
    let Some(&kind @ (b'r' | b'w' | b'a')) = mode.first() else { return call.set_errno(Errno::Invalid).map(|()| None) };
    let target = match call.string(0)? {
        b"/dev/null" => Target::Sink,
        b"/dev/stdin" if kind == b'r' && !mode.contains(&b'+') => Target::Console(Stream::Input),
        b"/dev/stdout" if kind != b'r' && !mode.contains(&b'+') => Target::Console(Stream::Output),
        b"/dev/stderr" if kind != b'r' && !mode.contains(&b'+') => Target::Console(Stream::Error),
        _ => match find_or_create(call, &mode)? {
            Ok(id) => Target::File(id),
            Err(error) => return call.set_errno(error).map(|()| None),
        },
    };
    let does_both = mode.contains(&b'+');
    let appends = kind == b'a';
    let position = if appends && !does_both { call.files().size(target) } else { 0 };
    let can_read = does_both || kind == b'r';
    let can_write = does_both || kind != b'r';
    Ok(Some(OpenStream { target, can_read, can_write, appends, position, ..OpenStream::default() }))
}

fn find_or_create(call: &mut Invocation, mode: &[u8]) -> Outcome<Result<FileId, Errno>> {
    let path = call.path(0)?;
    let Some(&id) = call.files().names.get(&path) else {
        let Some(error) = objection(&path).or((mode[0] == b'r').then_some(Errno::NoFile)) else {
            let id = create(call)?;
            call.files().names.insert(path, id);
            return Ok(Ok(id));
        };
        let path = String::from_utf8_lossy(&path[..path.len().min(LONGEST_NAME)]);
        let message = format_args!("`{path}` cannot be opened: a run has only the files that it has made itself");
        call.machine.warn(rules::NO_FILE, message);
        return Ok(Err(error));
    };
    if mode[0] != b'r' && mode.contains(&b'x') {
        return Ok(Err(Errno::Exists));
    }
    if mode[0] == b'w' {
        let old = call.files().contents.insert(id, Rc::default());
        call.memory().used -= old.map_or(0, |bytes| bytes.len() as u64);
    }
    Ok(Ok(id))
}

/// Gives its `FILE *`.
fn new_stream(call: &mut Invocation, open: OpenStream) -> Outcome<u128> {
    call.spend_on_text(8 * call.machine.library.files.streams.len());
    let streams = &mut call.files().streams;
    let is_free = |&at: &usize| streams.get(at).is_none_or(|open| open.target == Target::Closed);
    let Some(descriptor) = (Stream::ALL.len()..MOST_STREAMS).find(is_free) else {
        return call.set_errno(Errno::TooManyFiles).map(|()| 0);
    };
    streams.resize(streams.len().max(descriptor + 1), OpenStream::default());
    streams[descriptor] = open;
    let head = super::stream_head(call.machine.image.trees.level);
    let address = call.machine.memory.allocate_with(Owner::File(descriptor as u16), head, call.machine.at)?;
    call.files().addresses.insert(descriptor, address);
    Ok(address.into())
}

fn close(call: &mut Invocation, stream: Descriptor) -> Outcome {
    call.flush(stream)?;
    if let Target::File(id) = std::mem::take(call.open_stream(stream)).target {
        collect(call, id);
    }
    Ok(())
}

/// Ends the life of a `FILE` that is not one of the standard three.
fn release(call: &mut Invocation, stream: Descriptor, address: u64) {
    if stream >= Stream::ALL.len() {
        call.files().addresses.remove(&stream);
        call.machine.memory.release(address, call.machine.at);
    }
}

fn fclose(call: &mut Invocation) -> Outcome<u128> {
    let stream = call.stream(0)?;
    let was_open = call.open_stream(stream).target != Target::Closed;
    close(call, stream)?;
    release(call, stream, call.word(0));
    Ok(if was_open { 0 } else { MINUS_ONE })
}

fn freopen(call: &mut Invocation) -> Outcome<u128> {
    if call.word(0) == 0 {
        return Err(Problem::unsupported("`freopen` without a file's name").into());
    }
    let stream = call.stream(2)?;
    close(call, stream)?;
    let Some(open) = open_named(call)? else {
        release(call, stream, call.word(2));
        return Ok(0);
    };
    *call.open_stream(stream) = open;
    Ok(call.word(2).into())
}

fn fflush(call: &mut Invocation) -> Outcome<u128> {
    if call.word(0) != 0 {
        return call.flush(call.stream(0)?).map(|()| 0);
    }
    let count = call.files().streams.len();
    call.spend(count as u64);
    (0..count).try_for_each(|stream| call.flush(stream)).map(|()| 0)
}

fn state<'a>(call: &'a mut Invocation) -> Outcome<&'a mut OpenStream> {
    Ok(call.open_stream(call.stream(0)?))
}

fn set_buffering(call: &mut Invocation, is_unbuffered: bool) -> Outcome<u128> {
    state(call)?.is_unbuffered = is_unbuffered;
    Ok(0)
}

fn clear(call: &mut Invocation) -> Outcome<u128> {
    let open = state(call)?;
    open.has_met_end = false;
    open.has_failed = false;
    Ok(0)
}

/// The console is like a terminal, which has no positions.
fn tell(call: &mut Invocation, stream: Descriptor) -> Outcome<u128> {
    let files = &call.machine.library.files;
    let open = &files.streams[stream];
    match open.target {
        Target::Console(_) => call.fail(Errno::CannotSeek),
        Target::Closed => call.fail(Errno::BadDescriptor),
        Target::Sink | Target::File(_) => {
            let start = if open.appends && !open.pending.is_empty() { files.size(open.target) } else { open.position };
            Ok((start + open.pending.len() as u64).saturating_sub(open.pushed_back.len() as u64).into())
        }
    }
}

fn seek(call: &mut Invocation, offset: i64, whence: i32) -> Outcome<u128> {
    let stream = call.stream(0)?;
    call.flush(stream)?;
    let target = call.open_stream(stream).target;
    let origin = match (whence, tell(call, stream)?) {
        (_, MINUS_ONE) => return Ok(MINUS_ONE),
        (0, _) => 0,
        (1, position) => position as i64,
        (2, _) => call.files().size(target) as i64,
        _ => return call.fail(Errno::Invalid),
    };
    let Some(position @ 0..) = origin.checked_add(offset) else { return call.fail(Errno::Invalid) };
    let open = call.open_stream(stream);
    open.position = position as u64;
    open.pushed_back.clear();
    open.has_met_end = false;
    Ok(0)
}

fn remove(call: &mut Invocation) -> Outcome<u128> {
    let path = call.path(0)?;
    let Some(id) = call.files().names.remove(&path) else { return call.fail(Errno::NoFile) };
    collect(call, id);
    Ok(0)
}

fn rename(call: &mut Invocation) -> Outcome<u128> {
    let (old, new) = (call.path(0)?, call.path(1)?);
    if let Some(error) = objection(&new) {
        return call.fail(error);
    }
    let Some(id) = call.files().names.remove(&old) else { return call.fail(Errno::NoFile) };
    if let Some(replaced) = call.files().names.insert(new, id) {
        collect(call, replaced);
    }
    Ok(0)
}

/// Every file can be read and written, and none can be run.
fn access(call: &mut Invocation) -> Outcome<u128> {
    const X_OK: i32 = 1;
    let path = call.path(0)?;
    match call.files().names.contains_key(&path) {
        false => call.fail(Errno::NoFile),
        true if call.int(1) & X_OK != 0 => call.fail(Errno::Denied),
        true => Ok(0),
    }
}
