//! The engine's answers when the text is LLVM IR. Only `getelementptr`s and layouts can be had from it.

use base::{Diagnostic, Span};
use ctypes::Target;
use llvm::gep::Gep;
use llvm::gep::pasted::{self, Found, Pasted};
use proto::gep::{Access, Choice, Geps};
use proto::{Answer, Query, Request, Response, SIZE_LIMIT};

use super::{Path, page_around, quote, walk};
use crate::views::Locator;
use crate::views::layout::IrShapes;

pub(in crate::views) fn answer(request: &Request, target: Target, locator: &Locator) -> Response {
    let pasted = read(&request.source, target);
    let answer = |query: &Query| match query {
        Query::Gep(choice) => Some(Answer::Gep(Box::new(geps(&request.source, &pasted, choice, target, locator)))),
        Query::Layout { second: None } => Some(Answer::Layout(IrShapes::new(&pasted).finish(target, locator))),
        Query::Layout { second: Some(name) } if !pasted.has_data_layout => {
            let target = Target::from_name(name)?;
            Some(Answer::Layout(IrShapes::new(&read(&request.source, target)).finish(target, locator)))
        }
        _ => None,
    };
    Response {
        id: request.id,
        diagnostics: pasted.diagnostics.iter().map(|found| locator.diagnostic(found)).collect(),
        functions: Vec::new(),
        answers: request.queries.iter().map(|query| answer(query).unwrap_or(Answer::Nothing)).collect(),
        script: None,
    }
}

/// Within the limit on a source's size.
pub(crate) fn read(text: &str, target: Target) -> Pasted {
    if text.len() <= SIZE_LIMIT {
        return pasted::read(text, target);
    }
    let fault = Diagnostic::over_limit(Span::default(), SIZE_LIMIT >> 20, "MB of source");
    Pasted { diagnostics: vec![fault], ..pasted::read("", target) }
}

fn geps(text: &str, pasted: &Pasted, choice: &Choice, target: Target, locator: &Locator) -> Geps {
    let (chosen, page) = page_around(&pasted.geps, choice);
    let mut shapes = IrShapes::new(pasted);
    let gep = pasted.geps.get(chosen).and_then(|found| found.gep.as_ref());
    Geps {
        places: pasted.geps.iter().map(|found| locator.range(found.span).unwrap_or_default()).collect(),
        chosen,
        accesses: page.iter().map(|found| describe(text, pasted, found, locator)).collect(),
        walk: gep.map(|gep| walk::through_pasted(gep, &pasted.types, shapes.of(gep.source), choice)),
        layouts: shapes.finish(target, locator),
    }
}

pub(crate) fn describe(text: &str, pasted: &Pasted, found: &Found, locator: &Locator) -> Access {
    let path = found.gep.as_ref().map(Path::of_pasted);
    let unnamed = |gep: &Gep| format!("getelementptr … {}", quote(&gep.base.operand));
    let name = found.gep.as_ref().map(|gep| gep.result.clone().unwrap_or_else(|| unnamed(gep)));
    Access {
        text: name.unwrap_or_else(|| quote(&text[found.span.range()])),
        function: found.function.map(|name| quote(&text[name.range()])),
        offsets: path.iter().flat_map(Path::offsets).map(|offset| offset.to_string()).collect(),
        lines: path.map_or_else(Vec::new, |path| path.lines(&pasted.types)),
        problems: found.problems.iter().map(|problem| locator.diagnostic(problem)).collect(),
    }
}
