//! The engine as the page sees it: a request goes in, and plain data for each open view comes out.

pub(crate) mod gep;
pub(crate) mod graph;
pub(crate) mod layout;
pub(crate) mod vars;

mod diff;
mod engine;
mod generic;
mod index;
mod locator;
mod pipeline;
#[cfg(feature = "script")]
mod run;
#[cfg(feature = "script")]
mod runner;
#[cfg(feature = "script")]
mod scripted;
mod steps;
mod tuple;

use std::cell::OnceCell;
use std::cmp::Reverse;

use base::{Diagnostic, FileId, Origin, Role, Rule, Span};
use ctypes::Target;
use passes::{Pipeline, Snapshot};
use proto::passes::Point;
use proto::{Answer, Query, Request, Response, SourceRange, Stage};
use tree::{DeclId, Trees};

use crate::compilation::{Lowered, plain};
use crate::{Compilation, Options, UnknownName};
pub use engine::Engine;
pub(crate) use locator::Locator;
#[cfg(feature = "script")]
pub use runner::{Host, Runner};

/// What messages and `__FILE__` call the editor's text.
const FILE_NAME: &str = "example.c";

/// The answer of a new [`Engine`], which has no clock.
pub fn answer(request: &Request) -> Response {
    Engine::with_llvm(|| 0.0).answer(request)
}

/// The name of every rule that an answer may hold. The page has an explanation for each.
pub fn rules() -> impl Iterator<Item = &'static str> {
    let tables = [&[Rule::AS_WRITTEN], diff::rules::ALL, interp::rules::ALL, genericize::rules::ALL, llvm::rules::ALL];
    let tables = tables.into_iter();
    #[cfg(feature = "script")]
    let tables = tables.chain([script::rules::ALL]);
    tables.flatten().copied().chain(tree::fold::rules()).chain(passes::rules()).map(|rule| rule.name())
}

fn options(chosen: &proto::Options) -> Result<Options, UnknownName> {
    let options = Options::default().standard(&chosen.std)?.target(&chosen.target)?;
    Ok(options.exceptions(chosen.exceptions).raw(chosen.raw).gcc(chosen.gcc).geps(chosen.geps))
}

/// The snapshots that `query` reads from [`Session::lowered`].
fn stages(query: &Query) -> Vec<Stage> {
    match *query {
        Query::Dump(stage) | Query::Graph { stage, .. } => vec![stage],
        Query::Vars => vec![vars::STAGE],
        Query::DumpAt(point) | Query::Tuple(point, _) => match point {
            Point::After(stage) | Point::Leaving(stage) => vec![stage],
            Point::Script => Vec::new(),
        },
        Query::Passes => vec![Stage::Ssa],
        Query::Index => Stage::ALL[1..].to_vec(),
        Query::Run(_) | Query::ScriptDiff | Query::Library | Query::Export | Query::Comparison { .. } => Vec::new(),
        Query::Diff(stage) => stage.previous().into_iter().chain([stage]).collect(),
        Query::Gimplification(_) => vec![Stage::Gimple],
        Query::SsaConstruction { .. } => vec![Stage::Cfg, Stage::Ssa],
        Query::Llvm | Query::Gep(_) | Query::Layout { .. } | Query::Tree { .. } => Vec::new(),
    }
}

/// The user's pass, once it has a place in the pipeline.
#[cfg_attr(not(feature = "script"), expect(dead_code))]
struct Inserted {
    info: passes::PassInfo,
    after: Stage,
}

/// The work that the queries of one request share.
pub(crate) struct Session<'a> {
    engine: &'a Engine,
    request: &'a Request,
    options: Options,
    locator: Locator,
    /// One for each target, since `sizeof` and the predefined macros differ between them.
    compilations: [OnceCell<Compilation>; Target::ALL.len()],
    generic: OnceCell<tree::Program>,
    lowered: OnceCell<Lowered>,
    /// With this, `lowered` was filled beforehand.
    script: Option<Inserted>,
}

impl Session<'_> {
    fn respond(&self) -> Response {
        let answers = self.request.queries.iter().map(|query| self.answer(query).unwrap_or(Answer::Nothing)).collect();
        let (functions, diagnostics) = (self.functions(), self.diagnostics());
        Response { id: self.request.id, functions, diagnostics, answers, script: None }
    }

    fn answer(&self, query: &Query) -> Option<Answer> {
        Some(match query {
            Query::Dump(stage) => Answer::Dump(self.dump(Point::After(*stage))?),
            Query::DumpAt(point) => Answer::Dump(self.dump(*point)?),
            Query::Graph { stage, function } => Answer::Graph(graph::answer(self, *stage, function.as_deref())?),
            Query::Vars => Answer::Vars(vars::vars_in(self.lowered(), self.leaving(vars::STAGE), &self.locator)),
            Query::Llvm | Query::Gep(_) | Query::Layout { .. } => (self.engine.llvm.as_ref()?.of_c)(self, query)?,
            Query::Run(_) | Query::Library | Query::Export | Query::Comparison { .. } => return None,
            Query::Index => Answer::Index(index::answer(self)),
            Query::Passes => Answer::Passes(pipeline::answer(self)),
            Query::Tuple(point, statement) => Answer::Tuple(tuple::answer(self, *point, *statement)?),
            Query::ScriptDiff => Answer::Diff(diff::of_script(self)?),
            Query::Diff(stage) => Answer::Diff(diff::answer(self, *stage)?),
            Query::Tree { function } => Answer::Tree(generic::answer(self, function.as_deref())?),
            Query::Gimplification(range) => Answer::Gimplification(steps::gimplification(self, *range)?),
            Query::SsaConstruction { function } => {
                Answer::SsaConstruction(steps::ssa_construction(self, function.as_deref())?)
            }
        })
    }

    fn dump(&self, point: Point) -> Option<proto::Dump> {
        if point == Point::After(Stage::Original) {
            return Some(self.locator.dump(|out| self.gcc().print_original(self.generic(), out)));
        }
        let snapshot = self.snapshot(point)?;
        Some(self.locator.dump(|out| self.gcc().print_gimple(&self.lowered().program.trees, snapshot, out)))
    }

    /// `None` where there is no GIMPLE yet, or no pass of the user's.
    fn snapshot(&self, point: Point) -> Option<&Snapshot> {
        let pass = match (point, &self.script) {
            (Point::Script, script) => &script.as_ref()?.info.name,
            (Point::Leaving(stage), Some(script)) if script.after == stage => &script.info.name,
            (Point::After(stage) | Point::Leaving(stage), _) => stage.name(),
        };
        self.lowered().outcome.snapshot(pass)
    }

    fn leaving(&self, stage: Stage) -> &Snapshot {
        self.snapshot(Point::Leaving(stage)).expect("the stage was asked for")
    }

    fn generic(&self) -> &tree::Program {
        self.generic.get_or_init(|| self.gcc().generic())
    }

    /// One run of the passes, with the snapshots that all the queries need.
    fn lowered(&self) -> &Lowered {
        self.lowered.get_or_init(|| {
            self.gcc().run_pipeline(&mut Pipeline::standard(), &self.wanted(), Some(&self.engine.clock))
        })
    }

    fn wanted(&self) -> Vec<&'static str> {
        self.request.queries.iter().flat_map(stages).map(Stage::name).collect()
    }

    /// The function called `name`, or else the one that the caret is in or has last passed, or else the first.
    fn pick<'f, F>(
        &self,
        trees: &Trees,
        functions: &'f [F],
        name: Option<&str>,
        identity: impl Fn(&F) -> (DeclId, Span),
    ) -> Option<&'f F> {
        let caret = self.locator.span(SourceRange { start: self.request.cursor, end: self.request.cursor }).start;
        functions.iter().max_by_key(|function| {
            let (decl, span) = identity(function);
            let is_named = name.is_some() && trees[decl].name.as_deref() == name;
            (is_named, span.file == FileId::MAIN, span.start <= caret, Reverse(span.start.abs_diff(caret)))
        })
    }

    /// [`Session::pick`] among the functions as they leave `stage`.
    fn function(&self, stage: Stage, name: Option<&str>) -> Option<&gimple::Function> {
        let lowered = self.lowered();
        let functions = &self.leaving(stage).functions;
        self.pick(&lowered.program.trees, functions, name, |function| (function.decl, function.span))
    }

    fn compilation(&self, target: Target) -> &Compilation {
        self.compilations[target as usize].get_or_init(|| {
            let mut options = self.options.clone();
            options.front_end.target = target;
            Compilation::again(FILE_NAME, &self.request.source, options, self.engine.headers, &self.engine.memo)
        })
    }

    /// The compilation for the target that the user chose.
    fn chosen(&self) -> &Compilation {
        self.compilation(self.options.front_end.target)
    }

    /// The compilation for the one target that has GIMPLE.
    fn gcc(&self) -> &Compilation {
        self.compilation(Target::default())
    }

    fn used(&self) -> impl Iterator<Item = &Compilation> {
        self.compilations.iter().filter_map(OnceCell::get)
    }

    fn functions(&self) -> Vec<proto::Function> {
        let unit = &self.used().next().unwrap_or_else(|| self.chosen()).analysis.unit;
        let sound = unit.functions.iter().filter(|function| function.body.is_some());
        let describe = |function: &sema::typed::Function| {
            let name = unit.decls[function.decl].name.to_string();
            Some(proto::Function { name, source: self.locator.range(function.span)? })
        };
        sound.filter_map(describe).collect()
    }

    /// Those of every compilation that was used, each once.
    fn diagnostics(&self) -> Vec<proto::Diagnostic> {
        let (mut all, mut seen) = (Vec::new(), base::Set::default());
        for compilation in self.used() {
            for found in compilation.findings() {
                let diagnostic = self.locator.diagnostic(&in_main_file(found, &compilation.analysis.sources));
                if seen.insert((diagnostic.source, diagnostic.message.clone())) {
                    all.push(diagnostic);
                }
            }
        }
        all
    }
}

/// A declaration's name as the dumps print it: `x`, `iftmp.0`, `D.2835`.
fn name_of(trees: &Trees, decl: DeclId) -> String {
    plain(|out| tree::Printer::new(trees).name(out, decl, Role::Use, Origin::written(Span::default())))
}

/// Moves a fault inside a header to the `#include` that the user wrote, and says where it really is.
fn in_main_file(found: Diagnostic, sources: &pp::SourceMap) -> Diagnostic {
    let span = sources.in_main_file(found.span);
    if span == found.span {
        return found;
    }
    let place = sources.position(found.span);
    Diagnostic { span, ..found }.with_note(None, format!("in {}, line {}", place.file, place.line))
}
