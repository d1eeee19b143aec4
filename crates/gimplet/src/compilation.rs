//! One C file, and what the two branches make of it.

use std::cell::RefCell;

use driver::Reported;

use crate::{Diagnostic, Options, Pass, Stage};

/// One C file, checked. Each result is computed when it is asked for, and covers the functions that have no error.
pub struct Compilation {
    inner: driver::Compilation,
    /// What the results so far came with, which [`Compilation::diagnostics`] promises to include.
    from_results: RefCell<Vec<base::Diagnostic>>,
    /// Above `-O0`, the file as LLVM's branch sees it.
    unoptimised: Option<driver::Compilation>,
    /// What `unoptimised` has found, once it is used.
    from_unoptimised: RefCell<Vec<Diagnostic>>,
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
        let unoptimised = options.front_end.level.optimises().then(|| {
            let mut options = options.clone();
            options.front_end.level = proto::Level::O0;
            driver::Compilation::new(name, source, options, &mut read)
        });
        let inner = driver::Compilation::new(name, source, options, &mut read);
        Compilation { inner, from_results: RefCell::default(), unoptimised, from_unoptimised: RefCell::default() }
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

    /// The LLVM module that Clang emits at `-O0`.
    pub fn llvm(&self) -> String {
        let Some(unoptimised) = &self.unoptimised else {
            return self.keep_diagnostics(llvm_views::module(&self.inner));
        };
        let module = llvm_views::module(unoptimised);
        self.from_unoptimised.replace(located(unoptimised, &module.diagnostics));
        module.value
    }

    /// The errors and warnings so far.
    ///
    /// Ask for them last: computing a result can add one, for C that its branch does not support.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        let mut all = located(&self.inner, &self.from_results.borrow());
        let mut others = self.from_unoptimised.borrow().clone();
        others.retain(|found| !all.contains(found));
        all.extend(others);
        all
    }

    fn keep_diagnostics<T>(&self, result: Reported<T>) -> T {
        self.from_results.borrow_mut().extend(result.diagnostics);
        result.value
    }
}

/// The front end's diagnostics and the `later` ones, each with its place.
fn located(compilation: &driver::Compilation, later: &[base::Diagnostic]) -> Vec<Diagnostic> {
    let all = compilation.diagnostics_with(later);
    all.iter().map(|found| driver::locate(found, &compilation.analysis.sources)).collect()
}
