//! Files that live in the run's memory only, and the streams that are open on them or on the console.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::errors::Errno;
use super::{Invocation, Stream};
use crate::problem::Outcome;

/// What a stream holds back before it writes to its file, as glibc's do.
const BUFFER_SIZE: usize = 4096;

/// A stream's place in the table. The standard streams have the first three.
pub(super) type Descriptor = usize;

pub(super) const STDIN: Descriptor = Stream::Input as usize;
pub(super) const STDOUT: Descriptor = Stream::Output as usize;
pub(super) const STDERR: Descriptor = Stream::Error as usize;

/// A file's number. It is never given out twice.
pub(super) type FileId = u64;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Target {
    #[default]
    Closed,
    Console(Stream),
    /// `/dev/null`.
    Sink,
    File(FileId),
}

#[derive(Clone, Default)]
pub(super) struct OpenStream {
    pub target: Target,
    pub can_read: bool,
    pub can_write: bool,
    pub appends: bool,
    pub is_unbuffered: bool,
    /// In the file. What is `pending` goes there.
    pub position: u64,
    pub pending: Vec<u8>,
    /// What `ungetc` was given, the next byte last.
    pub pushed_back: Vec<u8>,
    pub has_met_end: bool,
    pub has_failed: bool,
}

/// The start of a `FILE`, which the inline forms of `getc_unlocked` and its kin read. Its buffers are always used up,
/// so those call the library. At `-O0` a `FILE` has no bytes at all.
pub(crate) fn stream_head(level: base::Level) -> Vec<u8> {
    vec![0; if level.optimises() { 56 } else { 0 }]
}

#[derive(Clone)]
pub(super) struct Files {
    pub names: BTreeMap<Vec<u8>, FileId>,
    /// Copies of the machine share a file until one of them writes to it.
    pub contents: BTreeMap<FileId, Rc<Vec<u8>>>,
    pub next_id: FileId,
    pub streams: Vec<OpenStream>,
    /// The `FILE *` of each stream that the program has opened and not closed.
    pub addresses: BTreeMap<Descriptor, u64>,
}

impl Files {
    pub fn new() -> Files {
        let standard = |stream| {
            let can_read = stream == Stream::Input;
            OpenStream { target: Target::Console(stream), can_read, can_write: !can_read, ..OpenStream::default() }
        };
        Files {
            names: BTreeMap::new(),
            contents: BTreeMap::new(),
            next_id: 0,
            addresses: BTreeMap::new(),
            streams: Stream::ALL.iter().copied().map(standard).collect(),
        }
    }

    pub fn size(&self, target: Target) -> u64 {
        if let Target::File(id) = target { self.contents[&id].len() as u64 } else { 0 }
    }
}

impl Invocation<'_> {
    pub(super) fn files(&mut self) -> &mut Files {
        &mut self.machine.library.files
    }

    pub(super) fn open_stream(&mut self, stream: Descriptor) -> &mut OpenStream {
        &mut self.files().streams[stream]
    }

    /// Sets the bits in each [`stream_head`] that an inlined `feof_unlocked` or `ferror_unlocked` tests.
    pub(super) fn show_indicators(&mut self) -> Outcome {
        let files = &self.machine.library.files;
        let standard = self.code.standard_streams.into_iter().enumerate().filter(|&(_, address)| address != 0);
        for (stream, address) in standard.chain(files.addresses.iter().map(|(&stream, &address)| (stream, address))) {
            let open = &files.streams[stream];
            let flags = u8::from(open.has_met_end) << 4 | u8::from(open.has_failed) << 5;
            self.machine.memory.write(address, &[flags])?;
        }
        Ok(())
    }

    /// Notes that the stream was not opened for what is asked of it.
    fn refuse(&mut self, stream: Descriptor) -> Outcome {
        self.open_stream(stream).has_failed = true;
        self.set_errno(Errno::BadDescriptor)
    }

    /// Whether the stream took the bytes.
    pub(super) fn write(&mut self, stream: Descriptor, bytes: &[u8]) -> Outcome<bool> {
        self.spend_on_text(bytes.len());
        let open = self.open_stream(stream);
        match open.target {
            _ if !open.can_write => return self.refuse(stream).map(|()| false),
            Target::Console(console) => {
                let cost = self.machine.console.write(console, bytes);
                self.memory().reserve(cost)?;
            }
            Target::File(_) => {
                open.pushed_back.clear();
                open.pending.extend(bytes);
                let held = open.pending.len();
                let due = if open.is_unbuffered { held } else { held.saturating_sub(1) / BUFFER_SIZE * BUFFER_SIZE };
                self.commit(stream, due)?;
            }
            Target::Sink | Target::Closed => {}
        }
        Ok(true)
    }

    pub(super) fn flush(&mut self, stream: Descriptor) -> Outcome {
        let held = self.open_stream(stream).pending.len();
        self.commit(stream, held)
    }

    /// Moves the first `count` pending bytes into the file.
    fn commit(&mut self, stream: Descriptor, count: usize) -> Outcome {
        let OpenStream { target: target @ Target::File(id), appends, position, .. } = *self.open_stream(stream) else {
            return Ok(());
        };
        if count == 0 {
            return Ok(());
        }
        let size = self.files().size(target);
        let start = if appends { size } else { position };
        let end = start + count as u64;
        self.memory().reserve(end.saturating_sub(size))?;
        let Files { contents, streams, .. } = self.files();
        let bytes = Rc::make_mut(contents.get_mut(&id).expect("an open file exists"));
        bytes.resize(end.max(size) as usize, 0);
        let rest = streams[stream].pending.split_off(count);
        bytes[start as usize..end as usize].copy_from_slice(&std::mem::replace(&mut streams[stream].pending, rest));
        streams[stream].position = end;
        Ok(())
    }

    /// The input, and where the unread part of it starts. `None` if the stream is not for reading.
    pub(super) fn unread(&mut self, stream: Descriptor) -> Outcome<Option<(Rc<Vec<u8>>, usize)>> {
        if !self.open_stream(stream).can_read {
            return self.refuse(stream).map(|()| None);
        }
        self.flush(stream)?;
        let files = &self.machine.library.files;
        let open = &files.streams[stream];
        let bytes = match open.target {
            Target::Console(_) => return Ok(Some(self.machine.console.unread())),
            // The end of a file stays met, even if the file grows.
            Target::File(id) if !open.has_met_end => Rc::clone(&files.contents[&id]),
            Target::File(_) | Target::Sink | Target::Closed => Rc::default(),
        };
        let start = open.position.min(bytes.len() as u64) as usize;
        if open.pushed_back.is_empty() {
            return Ok(Some((bytes, start)));
        }
        let joined: Vec<u8> = open.pushed_back.iter().rev().chain(&bytes[start..]).copied().collect();
        self.spend_on_text(joined.len());
        Ok(Some((Rc::new(joined), 0)))
    }

    /// Passes over `count` of the unread bytes.
    pub(super) fn consume(&mut self, stream: Descriptor, count: usize) {
        self.spend_on_text(count);
        let open = self.open_stream(stream);
        if let Target::Console(_) = open.target {
            self.machine.console.position += count;
            return;
        }
        let from_file = count.saturating_sub(open.pushed_back.len());
        open.pushed_back.truncate(open.pushed_back.len() - (count - from_file));
        open.position += from_file as u64;
    }

    /// Says that a read has gone past the input. On the console, that may be a reason to wait.
    pub(super) fn run_dry(&mut self, stream: Descriptor) -> Outcome {
        if let Target::Console(_) = self.open_stream(stream).target {
            self.machine.console.run_dry()?;
        }
        self.open_stream(stream).has_met_end = true;
        Ok(())
    }

    /// Takes `limit` bytes, or up to and with the first `delimiter`.
    pub(super) fn read(&mut self, stream: Descriptor, limit: u64, delimiter: Option<u8>) -> Outcome<Vec<u8>> {
        let Some((input, start)) = self.unread(stream)? else { return Ok(Vec::new()) };
        let rest = &input[start..];
        let rest = &rest[..limit.min(rest.len() as u64) as usize];
        let found = rest.iter().position(|&byte| Some(byte) == delimiter);
        let taken = &rest[..found.map_or(rest.len(), |at| at + 1)];
        if found.is_none() && (taken.len() as u64) < limit {
            self.run_dry(stream)?;
        }
        self.consume(stream, taken.len());
        Ok(taken.into())
    }

    pub(super) fn push_back(&mut self, stream: Descriptor, byte: u8) -> Outcome {
        self.flush(stream)?;
        self.memory().reserve(1)?;
        let Files { contents, streams, .. } = &mut self.machine.library.files;
        let open = &mut streams[stream];
        open.has_met_end = false;
        let previous = |id| contents[&id].get(usize::try_from(open.position.checked_sub(1)?).ok()?).copied();
        match open.target {
            Target::Console(_) => {
                if self.machine.console.position == 0 {
                    self.machine.memory.traffic += self.machine.console.unread_size();
                }
                self.machine.console.push_back(byte);
            }
            Target::File(id) if open.pushed_back.is_empty() && previous(id) == Some(byte) => open.position -= 1,
            Target::File(_) | Target::Sink | Target::Closed => open.pushed_back.push(byte),
        }
        Ok(())
    }
}
