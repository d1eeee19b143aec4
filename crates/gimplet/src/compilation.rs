//! One C file, and what the two branches make of it.

use std::cell::RefCell;

use base::{DumpWriter, Set, Span};
use ctypes::Target;
use gimple::Form;
use passes::Pipeline;
use tree::{DeclId, Trees};

use crate::{Diagnostic, GccVersion, Options, Stage};

/// One C file, checked. Each result is computed when it is asked for, and covers the functions that have no error.
pub struct Compilation {
    pub(crate) options: Options,
    pub(crate) analysis: sema::Analysis,
    /// What the branches have found, as often as they have run.
    later_findings: RefCell<Vec<base::Diagnostic>>,
}

/// The program after GCC's pipeline has run, with a snapshot of each stage that was asked for.
pub(crate) struct Lowered {
    pub program: tree::Program,
    pub outcome: passes::Outcome,
}

impl Lowered {
    pub fn snapshot(&self, stage: Stage) -> &passes::Snapshot {
        self.outcome.snapshot(stage.name()).expect("the stage was asked for")
    }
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
        Compilation { options: options.clone(), analysis, later_findings: RefCell::default() }
    }

    /// [`Compilation::new`] with these `headers`, and quicker if `memo` has seen a text like this one.
    pub(crate) fn again(
        name: &str,
        source: &str,
        options: Options,
        headers: pp::Headers,
        memo: &sema::ParseMemo,
    ) -> Compilation {
        let analysis = sema::analyze_again(name, source, &options.front_end, &mut |_| None, headers, Some(memo));
        Compilation { options, analysis, later_findings: RefCell::default() }
    }

    /// What GCC writes with `-fdump-tree-STAGE`.
    pub fn dump(&self, stage: Stage) -> String {
        self.dump_of(self.generic(), stage)
    }

    /// [`Compilation::dump`] as the last result. The typed tree goes first, and the passes reuse its memory.
    #[cfg(feature = "command")]
    pub(crate) fn last_dump(&mut self, stage: Stage) -> String {
        let program = self.generic();
        self.analysis.unit = sema::typed::Unit::new(self.options.front_end.target, self.options.front_end.standard);
        self.dump_of(program, stage)
    }

    fn dump_of(&self, program: tree::Program, stage: Stage) -> String {
        if stage == Stage::Original {
            return plain(|out| self.print_original(&program, out));
        }
        let lowered = self.run_on(program, &mut Pipeline::standard(), &[stage.name()], None);
        plain(|out| self.print_gimple(&lowered.program.trees, lowered.snapshot(stage), out))
    }

    /// The LLVM module that Clang emits.
    pub fn llvm(&self) -> String {
        plain(|out| self.print_llvm(out))
    }

    /// The errors and warnings so far.
    ///
    /// Ask for them last: computing a result can add one, for C that its branch does not support.
    pub fn diagnostics(&self) -> Vec<Diagnostic> {
        self.findings().iter().map(|found| Diagnostic::new(found, &self.analysis.sources)).collect()
    }

    pub(crate) fn findings(&self) -> Vec<base::Diagnostic> {
        let (later, mut seen) = (self.later_findings.borrow(), Set::default());
        let distinct = later.iter().filter(|found| seen.insert((found.span, &found.message)));
        self.analysis.diagnostics.iter().chain(distinct).cloned().collect()
    }

    /// Adds to the diagnostics.
    pub(crate) fn report(&self, findings: impl IntoIterator<Item = base::Diagnostic>) {
        self.later_findings.borrow_mut().extend(findings);
    }

    /// Runs `compute`, and forgets what it reports.
    pub(crate) fn quietly<T>(&self, compute: impl FnOnce(&Compilation) -> T) -> T {
        let before = self.later_findings.borrow().len();
        let result = compute(self);
        self.later_findings.borrow_mut().truncate(before);
        result
    }

    /// What the records and accesses become in LLVM.
    pub(crate) fn survey(&self) -> llvm::Survey {
        let mut survey = llvm::survey(&self.analysis.unit);
        self.report(survey.diagnostics.drain(..));
        survey
    }

    pub(crate) fn form(&self) -> Form {
        if self.options.raw { Form::Raw } else { Form::Plain }
    }

    /// The program in GENERIC. The passes change it as they run, so each run needs one of its own.
    pub(crate) fn generic(&self) -> tree::Program {
        let release = match self.options.gcc {
            GccVersion::V15 => tree::Release::Gcc15,
            GccVersion::V8 => tree::Release::Gcc8,
        };
        let mut program = genericize::genericize(&self.analysis.unit, release);
        let target = self.options.front_end.target;
        if target != Target::default() {
            self.report([base::Diagnostic::unsupported(Span::default(), format_args!("GIMPLE for {}", target.name()))]);
            program.functions.clear();
        }
        program
    }

    pub(crate) fn print_original(&self, program: &tree::Program, out: &mut DumpWriter) {
        let printer = tree::Printer::new(&program.trees);
        let locate = |span| {
            let (file, line) = self.analysis.sources.presumed_line(span);
            (file.to_owned(), line)
        };
        for function in &program.functions {
            if self.options.raw {
                printer.node_table(out, function, &locate)
            } else {
                printer.function(out, function)
            }
            if out.is_cut_short() {
                return self.report_repetition(&program.trees, function.decl, Stage::Original.name());
            }
        }
    }

    pub(crate) fn print_gimple(&self, trees: &Trees, snapshot: &passes::Snapshot, out: &mut DumpWriter) {
        for function in snapshot.functions.iter().chain(&snapshot.resolvers) {
            snapshot.print(trees, function, self.form(), out);
            if out.is_cut_short() {
                return self.report_repetition(trees, function.decl, &snapshot.pass);
            }
        }
    }

    fn report_repetition(&self, trees: &Trees, function: DeclId, dump: &str) {
        let limit = format!("{} MB", tree::Printer::new(trees).repetition_limit() >> 20);
        let span = trees[function].origin.span;
        self.report([base::Diagnostic::over_limit(span, limit, &format!("of repeated text in '{dump}'"))]);
    }

    /// Runs the standard passes as far as `stages` need.
    pub(crate) fn lower(&self, stages: &[Stage]) -> Lowered {
        self.run_pipeline(&mut Pipeline::standard(), &stages.iter().map(|stage| stage.name()).collect::<Vec<_>>(), None)
    }

    /// Runs `pipeline`, and keeps a snapshot after each pass that is `wanted`. `clock` times the passes.
    pub(crate) fn run_pipeline(
        &self,
        pipeline: &mut Pipeline,
        wanted: &[&str],
        clock: Option<&dyn Fn() -> f64>,
    ) -> Lowered {
        self.run_on(self.generic(), pipeline, wanted, clock)
    }

    fn run_on(
        &self,
        mut program: tree::Program,
        pipeline: &mut Pipeline,
        wanted: &[&str],
        clock: Option<&dyn Fn() -> f64>,
    ) -> Lowered {
        let line_of = |span| self.analysis.sources.presumed_line(span).1;
        let options = passes::Options { exceptions: self.options.front_end.exceptions, line_of: &line_of, clock };
        let mut outcome = pipeline.run(&mut program, options, wanted);
        self.report(outcome.diagnostics.drain(..));
        Lowered { program, outcome }
    }

    pub(crate) fn print_llvm(&self, out: &mut DumpWriter) {
        let spelling = llvm::Spelling::from_name(self.options.geps.name()).unwrap_or_default();
        let translation =
            llvm::translate(&self.analysis.unit, self.analysis.sources.name(base::FileId::MAIN), spelling);
        translation.module.print(out);
        self.report(translation.diagnostics);
    }
}

/// What `print` writes, without marks or styles.
pub(crate) fn plain(print: impl FnOnce(&mut DumpWriter)) -> String {
    let mut out = DumpWriter::plain();
    print(&mut out);
    out.finish().text
}

/// What `print` writes, with its marks and styles.
pub(crate) fn annotated(print: impl FnOnce(&mut DumpWriter)) -> base::Dump {
    let mut out = DumpWriter::annotated();
    print(&mut out);
    out.finish()
}
