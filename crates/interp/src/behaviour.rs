//! All that can be seen of a run from outside. A rewrite that keeps a program's meaning keeps this.

use std::rc::Rc;

use crate::{Console, Image, Machine, Problem, Status, Stream};

#[derive(Clone, Debug)]
pub struct Behaviour {
    /// `Running` if it was cut short.
    pub status: Status,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub steps: u64,
    pub warnings: Vec<Problem>,
    /// It has read some of its input, or has met the end.
    pub reads_input: bool,
}

/// What a comparison of two runs finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Same,
    /// They have written different things, from this byte of the stream on.
    OutputDiffers(Stream, usize),
    /// They have written the same, but one has another exit status or fault.
    EndingDiffers,
    /// They agree as far as they got, but at least one was cut short.
    Undecided,
}

impl Behaviour {
    /// Runs the program on `input` and `arguments`, for at most `steps` steps.
    pub fn observe(image: Image, input: &[u8], arguments: &[Vec<u8>], steps: u64) -> Behaviour {
        let mut machine = Machine::with_arguments(Rc::new(image), Console::with_input(input), arguments);
        let status = machine.run(steps).clone();
        let written = |stream| {
            let runs = machine.console.output().iter().filter(|&&(to, _)| to == stream);
            runs.flat_map(|(_, bytes)| bytes).copied().collect()
        };
        Behaviour {
            status,
            output: written(Stream::Output),
            errors: written(Stream::Error),
            steps: machine.steps(),
            warnings: machine.warnings().iter().map(|warning| warning.problem.clone()).collect(),
            reads_input: machine.console.was_read(),
        }
    }

    /// Its warnings that `earlier` does not have, of the same kind and for the same piece of C.
    pub fn warnings_beyond<'a>(&'a self, earlier: &'a Behaviour) -> impl Iterator<Item = &'a Problem> {
        let identity = |warning: &Problem| (warning.rule, warning.diagnostic.span);
        self.warnings
            .iter()
            .filter(move |&ours| !earlier.warnings.iter().any(|theirs| identity(theirs) == identity(ours)))
    }

    /// Two faults of one kind count as the same ending, wherever they happen.
    pub fn compare(&self, other: &Behaviour) -> Verdict {
        let is_cut = |run: &Behaviour| match &run.status {
            Status::Faulted(problem) => problem.rule == crate::rules::STEP_LIMIT,
            status => !matches!(status, Status::Exited(_)),
        };
        for (stream, ours, theirs) in
            [(Stream::Output, &self.output, &other.output), (Stream::Error, &self.errors, &other.errors)]
        {
            let shared = ours.iter().zip(theirs).take_while(|(a, b)| a == b).count();
            let may_catch_up = shared == ours.len() && is_cut(self) || shared == theirs.len() && is_cut(other);
            if ours != theirs && !may_catch_up {
                return Verdict::OutputDiffers(stream, shared);
            }
        }
        match (&self.status, &other.status) {
            _ if is_cut(self) || is_cut(other) => Verdict::Undecided,
            (Status::Exited(ours), Status::Exited(theirs)) if ours == theirs => Verdict::Same,
            (Status::Faulted(ours), Status::Faulted(theirs)) if ours.rule == theirs.rule => Verdict::Same,
            _ => Verdict::EndingDiffers,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(status: Status, output: &str) -> Behaviour {
        Behaviour {
            status,
            output: output.into(),
            errors: Vec::new(),
            steps: 0,
            warnings: Vec::new(),
            reads_input: false,
        }
    }

    #[test]
    fn a_run_that_was_cut_short_can_only_differ_in_what_it_has_written() {
        let whole = run(Status::Exited(0), "1 2 3");
        assert_eq!(whole.compare(&whole), Verdict::Same);
        assert_eq!(whole.compare(&run(Status::Exited(1), "1 2 3")), Verdict::EndingDiffers);
        assert_eq!(whole.compare(&run(Status::Exited(0), "1 2")), Verdict::OutputDiffers(Stream::Output, 3));
        assert_eq!(whole.compare(&run(Status::Running, "1 2")), Verdict::Undecided);
        assert_eq!(whole.compare(&run(Status::Running, "1 5")), Verdict::OutputDiffers(Stream::Output, 2));
    }
}
