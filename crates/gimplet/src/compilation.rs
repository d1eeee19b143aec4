//! One C file, and what the two branches make of it. A stage is computed when it is first asked for.

use base::DumpWriter;

use crate::{Diagnostic, Options, Stage};

/// One C file, checked. Its results cover the functions that have no error.
pub struct Compilation {
    pub(crate) options: Options,
    pub(crate) analysis: sema::Analysis,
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
        let analysis = sema::analyze(name, source, &options.front_end, &mut read);
        Compilation { options: options.clone(), analysis }
    }

    /// What GCC writes with `-fdump-tree-STAGE`.
    pub fn dump(&self, stage: Stage) -> String {
        plain(|out| self.print_stage(stage, out))
    }

    /// The LLVM module that Clang emits.
    pub fn llvm(&self) -> String {
        plain(|out| self.print_llvm(out))
    }

    /// The errors and warnings so far, in source order.
    ///
    /// Ask for them last: computing a result can add one, for C that its branch does not support.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        self.findings().into_iter().map(|found| Diagnostic::new(&found, &self.analysis.sources)).collect()
    }

    pub(crate) fn findings(&self) -> Vec<base::Diagnostic> {
        self.analysis.diagnostics.clone()
    }

    pub(crate) fn print_stage(&self, _stage: Stage, _out: &mut DumpWriter) {}

    pub(crate) fn print_llvm(&self, _out: &mut DumpWriter) {}
}

/// What `print` writes, without marks or styles.
pub(crate) fn plain(print: impl FnOnce(&mut DumpWriter)) -> String {
    let mut out = DumpWriter::plain();
    print(&mut out);
    out.finish().text
}
