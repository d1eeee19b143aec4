//! The variables with static storage that GCC knows of, in the order in which it comes to know them.
//!
//! Definitions at file scope are there from the start. An `extern` variable or a `static` local joins once a function
//! that mentions it has been lowered.

use base::Set;
use gimple::{Function, operand};
use tree::{DeclId, DeclKind, Program, Storage, Trees};

#[derive(Default)]
pub(crate) struct Pool {
    variables: Vec<DeclId>,
    known: Set<DeclId>,
}

impl Pool {
    pub(crate) fn new(program: &Program) -> Pool {
        let (trees, mut pool) = (&program.trees, Pool::default());
        let is_defined = |&&decl: &&DeclId| trees[decl].storage == Storage::Static && trees[decl].owner.is_none();
        program.globals.iter().filter(is_defined).for_each(|&decl| pool.add(trees, decl));
        pool
    }

    /// Oldest first.
    pub(crate) fn variables(&self) -> &[DeclId] {
        &self.variables
    }

    /// Adds what the statements mention, and then the `static` locals that none does.
    pub(crate) fn note_references(&mut self, trees: &Trees, function: &Function) {
        let mut note = |&operand: &_| {
            operand::for_each_name(trees, operand, &mut |name| {
                trees.as_decl(name).into_iter().for_each(|decl| self.add(trees, decl))
            });
        };
        for stmt in function.all_stmts() {
            function[stmt].kind.outputs().iter().for_each(&mut note);
            function[stmt].kind.for_each_input(&mut note);
        }
        function
            .local_decls()
            .filter(|&var| trees[var].storage == Storage::Static)
            .for_each(|var| self.add(trees, var));
    }

    fn add(&mut self, trees: &Trees, decl: DeclId) {
        if trees[decl].kind == DeclKind::Variable && trees[decl].is_global() && self.known.insert(decl) {
            self.variables.push(decl);
        }
    }
}
