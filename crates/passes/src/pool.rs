//! The variables with static storage that GCC knows of, in the order in which it comes to know them.
//!
//! Definitions at file scope are there from the start. An `extern` variable or a `static` local joins once a function
//! that mentions it has been lowered.

use base::Set;
use tree::{DeclId, DeclKind, Program, Storage};

pub(crate) struct Pool {
    variables: Vec<DeclId>,
    known: Set<DeclId>,
}

impl Pool {
    pub(crate) fn new(program: &Program) -> Pool {
        let is_defined_variable = |&id: &DeclId| {
            let decl = &program.trees[id];
            decl.kind == DeclKind::Variable && decl.storage == Storage::Static && decl.owner.is_none()
        };
        let variables: Vec<DeclId> = program.globals.iter().copied().filter(is_defined_variable).collect();
        Pool { known: variables.iter().copied().collect(), variables }
    }

    /// Oldest first.
    pub(crate) fn variables(&self) -> &[DeclId] {
        &self.variables
    }

    /// Adds those that it lacks.
    pub(crate) fn add(&mut self, variables: &[DeclId]) {
        self.variables.extend(variables.iter().filter(|&&variable| self.known.insert(variable)));
    }
}
