//! The engine as the page sees it: a request goes in, and plain data for each open view comes out.

mod locator;

use std::cell::OnceCell;

use base::{Diagnostic, DumpWriter, Span};
use ctypes::Target;
use proto::{Answer, Query, Request, Response};

use crate::{Compilation, Options, UnknownName};
pub(crate) use locator::Locator;

/// What messages and `__FILE__` call the editor's text.
const FILE_NAME: &str = "example.c";

/// Computes what the request's queries need, and no more.
pub fn answer(request: &Request) -> Response {
    let locator = Locator::new(&request.source);
    let options = match options(&request.options) {
        Ok(options) => options,
        Err(unknown) => return refusal(request, &locator, &unknown),
    };
    let session = Session { request, options, locator, compilations: Default::default() };
    let answers = request.queries.iter().map(|query| session.answer(query).unwrap_or(Answer::Nothing)).collect();
    Response { id: request.id, functions: session.functions(), diagnostics: session.diagnostics(), answers }
}

fn options(chosen: &proto::Options) -> Result<Options, UnknownName> {
    let options = Options::default().standard(&chosen.std)?.target(&chosen.target)?;
    Ok(options.exceptions(chosen.exceptions).raw(chosen.raw).gcc(chosen.gcc).geps(chosen.geps))
}

fn refusal(request: &Request, locator: &Locator, reason: &UnknownName) -> Response {
    let diagnostics = vec![locator.diagnostic(&Diagnostic::error(Span::default(), reason.to_string()))];
    Response { id: request.id, diagnostics, functions: vec![], answers: vec![Answer::Nothing; request.queries.len()] }
}

/// The work that the queries of one request share.
pub(crate) struct Session<'a> {
    request: &'a Request,
    options: Options,
    locator: Locator,
    /// One for each target, since `sizeof` and the predefined macros differ between them.
    compilations: [OnceCell<Compilation>; Target::ALL.len()],
}

impl Session<'_> {
    fn answer(&self, query: &Query) -> Option<Answer> {
        Some(match query {
            Query::Dump(stage) => Answer::Dump(self.locator.dump(|out| self.gcc().print_stage(*stage, out))),
            Query::Llvm => Answer::Dump(self.locator.dump(|out: &mut DumpWriter| self.chosen().print_llvm(out))),
            _ => return None,
        })
    }

    fn compilation(&self, target: Target) -> &Compilation {
        self.compilations[target as usize].get_or_init(|| {
            let mut options = self.options.clone();
            options.front_end.target = target;
            Compilation::new(FILE_NAME, &self.request.source, &options)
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

/// Moves a fault inside a header to the `#include` that the user wrote, and says where it really is.
fn in_main_file(found: Diagnostic, sources: &pp::SourceMap) -> Diagnostic {
    let span = sources.in_main_file(found.span);
    if span == found.span {
        return found;
    }
    let place = sources.position(found.span);
    Diagnostic { span, ..found }.with_note(None, format!("in {}, line {}", place.file, place.line))
}
