//! The workers that run the engine: one request at a time, always the newest, and a new worker after any fault.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use proto::{BUILD_ID, FromWorker, Query, Response};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use crate::browser::{self, glue};
use crate::state::{Outcome, Page, Question, State};

/// Which WebAssembly a worker runs.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Build {
    /// What the first paint needs.
    #[default]
    Light,
    /// Also the LLVM branch, the interpreter and Rhai. It is loaded on first use.
    Whole,
}

impl Build {
    fn needed_for(question: &Question) -> Build {
        let is_light = question.script().is_none() && question.queries.iter().all(Query::is_light);
        if is_light && !proto::gep::is_ir(&question.doc.code) { Build::Light } else { Build::Whole }
    }

    fn module(self) -> &'static str {
        match self {
            Build::Light => "worker",
            Build::Whole => "runner",
        }
    }
}

/// How long a request may keep a newer one waiting. A worker that hangs, or that the browser has killed, says nothing.
const PATIENCE_MS: u32 = 3000;
/// The same for a request with a script, which is often an endless loop while it is half typed.
const SCRIPT_PATIENCE_MS: u32 = 1000;

/// Has the panes' question answered by the lightest worker that can, and tells whether there is one.
#[hook]
pub fn use_engine(page: &Page) -> bool {
    let question = page.library_question().or_else(|| page.open_question());
    let (build, receive) = (question.as_ref().map(Build::needed_for), page.on_value(State::receive));
    let asked_of = |worker| question.clone().filter(|_| build == Some(worker));
    use_worker(Build::Light, false, asked_of(Build::Light), receive.clone());
    use_worker(Build::Whole, page.script_text().is_some(), asked_of(Build::Whole), receive);
    use_effect_with(page.results.latest.is_some(), |&has_result| {
        if has_result {
            glue::keep_offline();
        }
    });
    question.is_some()
}

/// Has a worker answer `question`. Each user of the hook has a worker of its own, which ends when `tenure` changes.
#[hook]
pub fn use_worker(build: Build, tenure: bool, question: Option<Question>, on_outcome: Callback<Outcome>) {
    let client = use_memo(tenure, |_| {
        Rc::new_cyclic(|this| RefCell::new(Client { this: this.clone(), build, ..Client::default() }))
    });
    client.borrow_mut().on_outcome = on_outcome;
    use_effect_with((tenure, question), move |(_, question)| client.borrow_mut().ask(question.clone()));
}

#[derive(Default)]
struct Client {
    this: Weak<RefCell<Client>>,
    build: Build,
    on_outcome: Callback<Outcome>,
    worker: Option<Running>,
    in_flight: Option<Question>,
    waiting: Option<Question>,
    /// The question at hand has already cost one worker.
    retrying: bool,
    watchdog: Option<Timeout>,
}

struct Running {
    worker: Worker,
    ready: bool,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Client {
    fn ask(&mut self, question: Option<Question>) {
        self.waiting = question.filter(|question| self.in_flight.as_ref() != Some(question));
        if self.waiting.is_none() {
            self.watchdog = None;
        } else if let (Some(outdated), None) = (&self.in_flight, &self.watchdog) {
            let patience = if outdated.script().is_some() { SCRIPT_PATIENCE_MS } else { PATIENCE_MS };
            let give_up = self.handler(|client, ()| client.give_up());
            self.watchdog = Some(Timeout::new(patience, move || give_up(())));
        }
        self.advance();
    }

    /// Starts a worker or posts the waiting question, whichever is due.
    fn advance(&mut self) {
        if self.in_flight.is_some() || self.waiting.is_none() {
            return;
        }
        match &self.worker {
            None => self.worker = self.start(),
            Some(Running { worker, ready: true, .. }) => {
                self.in_flight = self.waiting.take();
                let request = self.in_flight.as_ref().map(Question::request);
                worker.post_message(&browser::to_js(&request)).expect("plain data can be posted");
            }
            Some(Running { ready: false, .. }) => {}
        }
    }

    fn start(&self) -> Option<Running> {
        let worker = glue::start_worker(self.build.module()).ok()?;
        let hear = self.handler(Client::hear);
        let fail = self.handler(|client, ()| client.fail());
        let on_message = EventListener::new(&worker, "message", move |event| {
            hear(serde_wasm_bindgen::from_value(event.unchecked_ref::<MessageEvent>().data()).ok());
        });
        let on_error = EventListener::new(&worker, "error", move |_| fail(()));
        Some(Running { worker, ready: false, _listeners: [on_message, on_error] })
    }

    /// Wraps a reaction to an event. Its outcome is reported once the client is no longer borrowed.
    fn handler<T>(&self, react: fn(&mut Client, T) -> Option<Outcome>) -> impl Fn(T) + use<T> {
        let this = self.this.clone();
        move |event| {
            let Some(this) = this.upgrade() else { return };
            let mut client = this.borrow_mut();
            let (outcome, report) = (react(&mut client, event), client.on_outcome.clone());
            client.advance();
            drop(client);
            outcome.into_iter().for_each(|outcome| report.emit(outcome));
        }
    }

    fn hear(&mut self, message: Option<FromWorker>) -> Option<Outcome> {
        match message {
            Some(FromWorker::Ready { build }) if build == BUILD_ID => {
                self.worker.as_mut()?.ready = true;
                None
            }
            Some(FromWorker::Response(response)) => self.finish(Some(response)),
            Some(FromWorker::LastResponse(response)) => {
                self.worker = None;
                self.finish(Some(response))
            }
            Some(FromWorker::Ready { .. }) | None => self.fail(),
        }
    }

    fn finish(&mut self, response: Option<Response>) -> Option<Outcome> {
        (self.retrying, self.watchdog) = (false, None);
        Some(Outcome::new(self.in_flight.take()?, response))
    }

    /// A worker that has failed once cannot be trusted. The newest question gets one more try, on a new one.
    fn fail(&mut self) -> Option<Outcome> {
        (self.worker, self.watchdog) = (None, None);
        let lost = self.in_flight.take();
        let question = self.waiting.take().or(lost)?;
        if self.retrying {
            self.in_flight = Some(question);
            return self.finish(None);
        }
        (self.waiting, self.retrying) = (Some(question), true);
        None
    }

    fn give_up(&mut self) -> Option<Outcome> {
        (self.worker, self.watchdog, self.in_flight) = (None, None, None);
        None
    }
}
