//! Puts a refused access into words.

use super::Machine;
use crate::memory::{Attempt, Object, Owner};
use crate::problem::{Problem, rules};

impl Machine {
    pub(super) fn explain(&self, Attempt { address, size, is_write }: Attempt) -> Problem {
        let access = format!("{} of {}", if is_write { "write" } else { "read" }, bytes(size));
        let Some(object) = self.memory.object(address) else {
            let reason = if self.memory.is_forgotten(address) { "whose object is long dead" } else { "in no object" };
            return Problem::new(rules::WILD_POINTER, format!("{access} at address {address:#x}, {reason}"));
        };
        let name = self.describe(object);
        let offset = object.offset_of(address);
        let (rule, message) = match (object.owner, object.died) {
            (Owner::Null, _) if offset.unsigned_abs() < 4096 => {
                (rules::NULL_POINTER, format!("{access} through a null pointer"))
            }
            (Owner::Null, _) => (rules::WILD_POINTER, format!("{access} at address {address:#x}, in no object")),
            (Owner::Undefined(_), _) => (rules::UNDEFINED, format!("{name} is declared, but not defined in this file")),
            (Owner::Function(_) | Owner::Label(_) | Owner::Stream(_) | Owner::File(_), _) => {
                (rules::WILD_POINTER, format!("{access} in {name}, which is not data"))
            }
            (Owner::Heap, Some(_)) => (rules::USE_AFTER_FREE, format!("{access} in {name} that has been freed")),
            (_, Some(_)) => (rules::DEAD_LOCAL, format!("{access} in {name}, whose life has ended")),
            (Owner::Arguments, None) => (rules::MISSING_ARGUMENT, "more arguments are read than were passed".into()),
            (_, None) if is_write && object.is_read_only => {
                (rules::READ_ONLY, format!("{access} to {name}, which is read-only"))
            }
            (_, None) => {
                let whole = bytes(object.bytes.len() as u64);
                (rules::OUT_OF_BOUNDS, format!("{access} at offset {offset} of {name}, which has {whole}"))
            }
        };
        self.with_life_story(Problem::new(rule, message), object)
    }

    /// A noun phrase for the object.
    pub(crate) fn describe(&self, object: &Object) -> String {
        match object.owner {
            Owner::Variable(decl) | Owner::Undefined(decl) => format!("`{}`", self.image.name(decl)),
            Owner::Function(at) => {
                format!("the function `{}`", self.image.name(self.image.code.callables[at as usize].0))
            }
            Owner::Label(label) => format!("the label `{}`", self.image.name(label)),
            Owner::Stream(stream) => format!("the stream `{}`", stream.name()),
            Owner::File(_) => "a `FILE`".into(),
            Owner::Null => "no object".into(),
            Owner::Literal => "a string literal".into(),
            Owner::Heap => "a heap block".into(),
            Owner::Stack => "a block on the stack".into(),
            Owner::Arguments => "the arguments of a call".into(),
            Owner::Library => "the library's data".into(),
        }
    }

    /// Adds where the object was made and, if it is dead, where it died.
    pub(crate) fn with_life_story(&self, problem: Problem, object: &Object) -> Problem {
        let problem = match object.owner {
            Owner::Variable(decl) | Owner::Undefined(decl) => {
                problem.with_note(self.image.trees[decl].origin.span, "it is declared here")
            }
            Owner::Heap | Owner::Stack => problem.with_note(self.image.span(object.born), "it was allocated here"),
            Owner::Arguments => problem.with_note(self.image.span(object.born), "they were passed here"),
            _ => problem,
        };
        match (object.owner, object.died) {
            (Owner::Heap, Some(died)) => problem.with_note(self.image.span(died), "it was freed here"),
            (_, Some(died)) => problem.with_note(self.image.span(died), "its life ended here"),
            (_, None) => problem,
        }
    }
}

fn bytes(count: u64) -> String {
    if count == 1 { "1 byte".into() } else { format!("{count} bytes") }
}
