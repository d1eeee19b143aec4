//! What a worker keeps from one request to the next.

use base::{Diagnostic, Span};
use ctypes::Target;
use proto::{Answer, Query, Request, Response};
use sema::ParseMemo;

use super::{Locator, Session, gep, layout, options};

/// Answers with neither the interpreter nor scripts. What it remembers saves time, and never changes an answer.
pub struct Engine {
    /// In milliseconds, to time the passes by.
    pub(super) clock: fn() -> f64,
    pub(super) memo: ParseMemo,
    pub(super) headers: pp::Headers,
    pub(super) llvm: Option<LlvmBranch>,
}

/// The ways into the LLVM branch. A worker that never names them does not carry its code.
pub(super) struct LlvmBranch {
    pub of_c: fn(&Session, &Query) -> Option<Answer>,
    of_pasted_ir: fn(&Request, Target, &Locator) -> Response,
}

impl Engine {
    /// For C that needs only the [common headers](proto::headers), and the queries that are [light](Query::is_light).
    pub fn light(clock: fn() -> f64) -> Engine {
        Engine { clock, memo: ParseMemo::default(), headers: pp::Headers::COMMON, llvm: None }
    }

    /// For pasted IR, LLVM, GEPs and layouts as well.
    pub fn with_llvm(clock: fn() -> f64) -> Engine {
        Engine {
            llvm: Some(LlvmBranch { of_c: answer_llvm, of_pasted_ir: gep::pasted::answer }),
            headers: pp::Headers::ALL,
            ..Engine::light(clock)
        }
    }

    /// Computes what the request's queries need, and no more.
    pub fn answer(&mut self, request: &Request) -> Response {
        self.in_session(request, &mut |session| session.respond())
    }

    /// Has `respond` answer, unless the options are bad or the text is not C.
    pub(super) fn in_session(&self, request: &Request, respond: &mut dyn FnMut(Session) -> Response) -> Response {
        let locator = Locator::new(&request.source);
        let options = match options(&request.options) {
            Ok(options) => options,
            Err(unknown) => return refusal(request, &locator, unknown.to_string()),
        };
        if let Some(llvm) = self.llvm.as_ref().filter(|_| proto::gep::is_ir(&request.source)) {
            return (llvm.of_pasted_ir)(request, options.front_end.target, &locator);
        }
        let (compilations, generic, lowered) = Default::default();
        let response =
            respond(Session { engine: self, request, options, locator, compilations, generic, lowered, script: None });
        self.memo.sweep();
        response
    }
}

fn answer_llvm(session: &Session, query: &Query) -> Option<Answer> {
    match query {
        Query::Llvm => Some(Answer::Dump(session.locator.dump(|out| session.chosen().print_llvm(out)))),
        Query::Gep(choice) => Some(Answer::Gep(Box::new(gep::answer(session, choice)))),
        Query::Layout { second } => layout::answer(session, second.as_deref()).map(Answer::Layout),
        _ => None,
    }
}

fn refusal(request: &Request, locator: &Locator, reason: String) -> Response {
    let diagnostics = vec![locator.diagnostic(&Diagnostic::error(Span::default(), reason))];
    let answers = vec![Answer::Nothing; request.queries.len()];
    Response { id: request.id, diagnostics, answers, ..Response::default() }
}
