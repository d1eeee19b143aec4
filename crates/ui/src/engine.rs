//! The workers that run the engine: one request at a time, always the newest, and a new worker after any fault.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use proto::pieces::Shelf;
use proto::{BUILD_ID, FromWorker, Query, Request, Response};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use crate::browser::{self, glue};
use crate::imports;
use crate::state::{Outcome, Page, Part, Question, State, use_page};

/// Which WebAssembly a worker runs.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Build {
    /// What the first paint needs.
    #[default]
    Light,
    /// Also the optimiser, the LLVM branch, the interpreter, Rhai and the less common headers. It is loaded on first use.
    Whole,
}

impl Build {
    pub fn needed_for(question: &Question) -> Build {
        let is_plain = !question.has_scripts() && !question.options.level.optimises();
        let is_light = is_plain && question.queries.iter().all(Query::is_light);
        let code = &question.doc.code;
        if is_light && !proto::gep::is_ir(code) && proto::headers::are_enough_for(code) {
            Build::Light
        } else {
            Build::Whole
        }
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

/// The workers that answer the panes' question.
#[derive(Clone)]
pub struct Engine([Rc<RefCell<Client>>; 2]);

impl PartialEq for Engine {
    fn eq(&self, other: &Engine) -> bool {
        self.0.iter().zip(&other.0).all(|(ours, theirs)| Rc::ptr_eq(ours, theirs))
    }
}

impl Engine {
    /// Has the lightest worker that can start on what `state` needs. A render does this too, but later.
    pub fn ask(&self, state: &State) {
        let question = state.pending_question();
        for client in &self.0 {
            let mut client = client.borrow_mut();
            let own = question.clone().filter(|question| Build::needed_for(question) == client.build);
            let stopgap = || state.stopgap(question.as_ref()?).filter(|_| client.build == Build::Light);
            let own = own.or_else(stopgap);
            client.ask(own);
        }
    }
}

#[hook]
pub fn use_engine(page: &Page) -> Engine {
    let receive = page.on_value(State::receive);
    let light = use_client(page, Build::Light, false, receive.clone());
    let engine = Engine([light, use_client(page, Build::Whole, page.script_text().is_some(), receive)]);
    let (state, question) = (page.clone(), page.pending_question());
    let note_wait = page.on(|state| state.parts.note_wait());
    use_effect_with(question.as_ref().map(Build::needed_for) == Some(Build::Whole), move |&awaits_runner| {
        let patience = awaits_runner.then(|| Timeout::new(PATIENCE_MS, move || note_wait.emit(())));
        move || drop(patience)
    });
    // An answer to a wrong guess at the next key may have taken the question's place.
    let causes = (engine.clone(), question, page.parts.clone(), page.results.latest.clone());
    use_effect_with(causes, move |(engine, ..)| engine.ask(&state));
    use_effect_with(page.results.latest.is_some(), |&has_result| {
        if has_result {
            glue::keep_offline();
        }
    });
    engine
}

/// Has a worker with the whole engine answer `question`. It is the caller's own, and ends when `tenure` changes.
#[hook]
pub fn use_worker(tenure: bool, question: Option<Question>, on_outcome: Callback<Outcome>) {
    let page = use_page();
    let client = use_client(&page, Build::Whole, tenure, on_outcome);
    let question = question.filter(|_| !page.lacks_runner());
    use_effect_with((tenure, question), move |(_, question)| client.borrow_mut().ask(question.clone()));
}

#[hook]
fn use_client(page: &Page, build: Build, tenure: bool, on_outcome: Callback<Outcome>) -> Rc<RefCell<Client>> {
    let client = use_memo(tenure, |_| {
        Rc::new_cyclic(|this| RefCell::new(Client { this: this.clone(), build, ..Client::default() }))
    });
    let on_missing = page.on(move |state| state.parts.note_missing(Part::Engine(build)));
    client.borrow_mut().on_end = Callback::from(move |end| match end {
        End::Answered(outcome) => on_outcome.emit(*outcome),
        End::NotLoaded => on_missing.emit(()),
    });
    Rc::clone(&client)
}

/// How the work on a question ends.
enum End {
    Answered(Box<Outcome>),
    /// The worker never started, which is no fault of the question's.
    NotLoaded,
}

#[derive(Default)]
struct Client {
    this: Weak<RefCell<Client>>,
    build: Build,
    on_end: Callback<End>,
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
    /// The pieces of dumps that it need not send again.
    shelf: Shelf,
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
            let patience = if outdated.has_scripts() { SCRIPT_PATIENCE_MS } else { PATIENCE_MS };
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
            Some(Running { worker, ready: true, shelf, .. }) => {
                self.in_flight = self.waiting.take();
                let request =
                    self.in_flight.as_ref().map(|question| Request { held: Some(shelf.keys()), ..question.request() });
                let message = browser::to_js(&request);
                if request.is_some_and(|request| request.queries.iter().any(imports::is_query)) {
                    imports::attach_files(&message);
                }
                worker.post_message(&message).expect("plain data can be posted");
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
        Some(Running { worker, ready: false, shelf: Shelf::default(), _listeners: [on_message, on_error] })
    }

    /// Wraps a reaction to an event. An end is reported once the client is no longer borrowed.
    fn handler<T>(&self, react: fn(&mut Client, T) -> Option<End>) -> impl Fn(T) + use<T> {
        let this = self.this.clone();
        move |event| {
            let Some(this) = this.upgrade() else { return };
            let mut client = this.borrow_mut();
            let (end, report) = (react(&mut client, event), client.on_end.clone());
            client.advance();
            drop(client);
            end.into_iter().for_each(|end| report.emit(end));
        }
    }

    fn hear(&mut self, message: Option<FromWorker>) -> Option<End> {
        match message {
            Some(FromWorker::Ready { build }) if build == BUILD_ID => {
                self.worker.as_mut()?.ready = true;
                None
            }
            Some(FromWorker::Response(response)) => self.unpack(response),
            Some(FromWorker::LastResponse(response)) => {
                let end = self.unpack(response);
                self.worker = None;
                end
            }
            Some(FromWorker::Ready { .. }) | None => self.fail(),
        }
    }

    fn unpack(&mut self, response: Response) -> Option<End> {
        match self.worker.as_mut()?.shelf.unpack(response) {
            Some(response) => self.finish(Some(response)),
            None => self.fail(),
        }
    }

    fn finish(&mut self, response: Option<Response>) -> Option<End> {
        (self.retrying, self.watchdog) = (false, None);
        Some(End::Answered(Box::new(Outcome::new(self.in_flight.take()?, response))))
    }

    /// A worker that has failed once cannot be trusted. The newest question gets one more try, on a new one.
    fn fail(&mut self) -> Option<End> {
        let had_started = self.worker.take().is_some_and(|running| running.ready);
        self.watchdog = None;
        let lost = self.in_flight.take();
        let question = self.waiting.take().or(lost)?;
        if self.retrying && !had_started {
            self.retrying = false;
            return Some(End::NotLoaded);
        }
        if self.retrying {
            self.in_flight = Some(question);
            return self.finish(None);
        }
        (self.waiting, self.retrying) = (Some(question), true);
        None
    }

    fn give_up(&mut self) -> Option<End> {
        (self.worker, self.watchdog, self.in_flight) = (None, None, None);
        None
    }
}
