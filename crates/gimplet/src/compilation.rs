//! One C file, and what the two branches make of it.

use std::cell::RefCell;

use driver::Reported;

use crate::{Diagnostic, Options, Pass, Stage};

/// One C file, checked. Each result is computed when it is asked for, and covers the functions that have no error.
pub struct Compilation {
    inner: driver::Compilation,
    /// What the results so far came with, which [`Compilation::diagnostics`] promises to include.
    from_results: RefCell<Vec<base::Diagnostic>>,
}

impl Compilation {
    /// Checks `source`, the file called `name`. It can include the bundled headers only.
    pub fn new(name: &str, source: &str, options: &Options) -> Compilation {
        Compilation::with_files(name, source, options, |_| None)
    }

    /// The same, where `read` gives the text of the file at a path that an `#include` tries.
    pub fn with_files(
        name: &str,
        source: &str,
        options: &Options,
        mut read: impl FnMut(&str) -> Option<String>,
    ) -> Compilation {
        let options = driver::Options { code_book: optimise::CODE_BOOK, ..options.inner.clone() };
        let inner = driver::Compilation::new(name, source, options, &mut read);
        Compilation { inner, from_results: RefCell::default() }
    }

    /// What GCC writes with `-fdump-tree-STAGE`.
    pub fn dump(&self, stage: Stage) -> String {
        self.dump_after(stage.into())
    }

    /// What GCC writes with `-fdump-tree-PASS`. Asking for a pass that is not among [`Compilation::passes`] is an error.
    pub fn dump_after(&self, pass: Pass) -> String {
        self.keep_diagnostics(self.inner.dump(pass.0))
    }

    /// The passes that run with these options, in order.
    pub fn passes(&self) -> impl Iterator<Item = Pass> + use<> {
        proto::Pass::running(self.inner.options.flags()).map(Pass)
    }

    /// The LLVM module that Clang emits.
    pub fn llvm(&self) -> String {
        self.keep_diagnostics(llvm_views::module(&self.inner))
    }

    /// The errors and warnings so far.
    ///
    /// Ask for them last: computing a result can add one, for C that its branch does not support.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let all = self.inner.diagnostics_with(&self.from_results.borrow());
        all.iter().map(|found| driver::locate(found, &self.inner.analysis.sources)).collect()
    }

    fn keep_diagnostics<T>(&self, result: Reported<T>) -> T {
        self.from_results.borrow_mut().extend(result.diagnostics);
        result.value
    }
}
