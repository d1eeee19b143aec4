//! The console: what a run reads from outside, and what it writes there.

use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::problem::{Halt, Outcome};

/// What each run of output costs besides its bytes.
const RUN_OVERHEAD: usize = 64;

/// In the order of their file descriptors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub enum Stream {
    #[strum(serialize = "stdin")]
    Input,
    #[strum(serialize = "stdout")]
    Output,
    #[strum(serialize = "stderr")]
    Error,
}

impl Stream {
    pub(crate) const ALL: &[Stream] = Stream::VARIANTS;

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn named(name: &str) -> Option<Stream> {
        name.parse().ok()
    }
}

/// The default has no input yet, and asks for some when the program reads.
#[derive(Clone, Debug, Default)]
pub struct Console {
    input: Rc<Vec<u8>>,
    is_closed: bool,
    pub(super) position: usize,
    /// A read has gone past the input.
    has_run_dry: bool,
    /// Runs of bytes, each to another stream than the one before.
    pub(crate) output: Vec<(Stream, Vec<u8>)>,
}

impl Console {
    /// A console whose whole input is known.
    pub fn with_input(input: &[u8]) -> Console {
        Console { input: Rc::new(input.into()), is_closed: true, ..Console::default() }
    }

    /// Forgets what has been read, and adds `bytes`.
    pub(crate) fn feed(&mut self, bytes: &[u8]) {
        self.is_closed = bytes.is_empty();
        let input = Rc::make_mut(&mut self.input);
        input.drain(..std::mem::take(&mut self.position));
        input.extend(bytes);
    }

    pub(crate) fn unread_size(&self) -> u64 {
        (self.input.len() - self.position) as u64
    }

    /// What the program has written, in order.
    pub fn output(&self) -> &[(Stream, Vec<u8>)] {
        &self.output
    }

    /// How many bytes the program has read of an input that was given whole.
    pub fn consumed(&self) -> usize {
        self.position
    }

    /// Whether the program has asked for input, even if there was none.
    pub(crate) fn was_read(&self) -> bool {
        self.position > 0 || self.has_run_dry
    }

    /// Gives the memory that it has cost.
    pub(super) fn write(&mut self, stream: Stream, bytes: &[u8]) -> u64 {
        let runs = self.output.len();
        match self.output.last_mut() {
            Some((last, run)) if *last == stream => run.extend(bytes),
            _ if bytes.is_empty() => {}
            _ => self.output.push((stream, bytes.into())),
        }
        (bytes.len() + RUN_OVERHEAD * (self.output.len() - runs)) as u64
    }

    /// The memory that all the output costs.
    pub(crate) fn output_cost(&self) -> u64 {
        self.output.iter().map(|(_, run)| (run.len() + RUN_OVERHEAD) as u64).sum()
    }

    /// The input so far, and where the unread part of it starts.
    pub(super) fn unread(&self) -> (Rc<Vec<u8>>, usize) {
        (Rc::clone(&self.input), self.position)
    }

    /// Says that a read has gone past the input so far. That is the end of the file, or else a reason to wait.
    pub(super) fn run_dry(&mut self) -> Outcome {
        self.has_run_dry = true;
        if self.is_closed { Ok(()) } else { Err(Box::new(Halt::NeedsInput)) }
    }

    pub(super) fn push_back(&mut self, byte: u8) {
        match self.position.checked_sub(1) {
            Some(previous) if self.input[previous] == byte => {}
            Some(previous) => Rc::make_mut(&mut self.input)[previous] = byte,
            None => Rc::make_mut(&mut self.input).insert(0, byte),
        }
        self.position = self.position.saturating_sub(1);
    }
}
