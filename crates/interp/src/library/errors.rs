//! `errno`, and the words for each of its values.

use std::borrow::Cow;

use super::files::STDERR;
use super::{Body, Invocation, MINUS_ONE};
use crate::memory::Access;
use crate::problem::Outcome;
use crate::value::Scalar;

/// One line for each number from 0, as `strerror` gives it.
const MEANINGS: &str = include_str!("errors.txt");

#[derive(Clone, Copy)]
pub(super) enum Errno {
    NoFile = 2,
    BadDescriptor = 9,
    NoMemory = 12,
    Denied = 13,
    Exists = 17,
    Invalid = 22,
    TooManyFiles = 24,
    CannotSeek = 29,
    Domain = 33,
    Range = 34,
    NameTooLong = 36,
    Overflow = 75,
}

pub(super) fn find(name: &str) -> Option<Body> {
    Some(match name {
        "__errno_location" => |call| Ok(call.errno_address()?.into()),
        "strerror" => strerror,
        "perror" => perror,
        _ => return None,
    })
}

impl Invocation<'_> {
    fn errno_address(&mut self) -> Outcome<u64> {
        self.machine.library_object("errno", |_| Ok(vec![0; 4]))
    }

    pub(super) fn set_errno(&mut self, error: Errno) -> Outcome {
        let address = self.errno_address()?;
        self.store(address, Scalar::INT, error as u128)
    }

    /// Sets `errno`, and gives -1.
    pub(super) fn fail(&mut self, error: Errno) -> Outcome<u128> {
        self.set_errno(error).map(|()| MINUS_ONE)
    }

    pub(super) fn meaning_of_errno(&mut self) -> Outcome<Cow<'static, str>> {
        let address = self.errno_address()?;
        let number = self.memory().load(address, Access::whole(Scalar::INT))?.bits as i32;
        Ok(self.meaning(number))
    }

    fn meaning(&mut self, number: i32) -> Cow<'static, str> {
        self.spend(200);
        let known = usize::try_from(number).ok().and_then(|line| MEANINGS.lines().nth(line));
        known.map_or_else(|| format!("Unknown error {number}").into(), Cow::from)
    }
}

fn strerror(call: &mut Invocation) -> Outcome<u128> {
    match call.meaning(call.int(0)) {
        Cow::Borrowed(known) => Ok(call.machine.library_string(known)?.into()),
        Cow::Owned(unknown) => {
            let buffer = call.machine.library_object("unknown error", |_| Ok(vec![0; 32]))?;
            call.memory().write_string(buffer, unknown.as_bytes()).map(|()| buffer.into())
        }
    }
}

fn perror(call: &mut Invocation) -> Outcome<u128> {
    let meaning = call.meaning_of_errno()?;
    let prefix = if call.word(0) == 0 { &[] } else { call.string(0)? };
    let colon: &[u8] = if prefix.is_empty() { b"" } else { b": " };
    call.write(STDERR, &[prefix, colon, meaning.as_bytes(), b"\n"].concat()).map(|_| 0)
}
