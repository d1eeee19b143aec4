//! The measures that marking needs, taken one by one in a worker of their own while the page is drawn again and again.

use std::cell::RefCell;
use std::rc::Rc;

use proto::link::script_key;
use proto::measure::{Measured, Sealed};
use proto::{Answer, Query};
use sheets::Inquiry;
use yew::prelude::*;

use crate::engine::use_worker;
use crate::shared::Shared;
use crate::state::{Document, Outcome, Page, Question};
use crate::text::t;

/// So many are kept besides those that are on the page.
const MOST_UNUSED: usize = 100;

#[derive(Default)]
pub struct Measures {
    /// Those that this render has used.
    used: RefCell<Vec<Shared<Outcome>>>,
    unused: RefCell<Vec<Shared<Outcome>>>,
    /// The first that this render has lacked.
    wanted: RefCell<Option<Question>>,
}

impl Measures {
    /// This is a [`sheets::Oracle`].
    pub fn take(&self, Inquiry { program, options, measure }: Inquiry) -> Option<Measured> {
        let extra = (0..).map(script_key).zip(program.scripts).collect();
        let doc = Rc::new(Document { code: program.code, extra, ..Document::default() });
        let queries = vec![Query::Measure(Sealed::new(&measure))];
        let outcome = self.outcome_of(Question { doc, options, queries, ..Question::default() })?;
        let measured = match outcome.answers.first().map(|answer| &**answer) {
            Some(Answer::Measured(sealed)) => sealed.open(),
            _ => None,
        };
        Some(measured.unwrap_or_else(|| Err(t("sheet-crashed"))))
    }

    /// `None` until it has come.
    pub fn outcome_of(&self, question: Question) -> Option<Shared<Outcome>> {
        let mut used = self.used.borrow_mut();
        let mut unused = self.unused.borrow_mut();
        used.extend(unused.extract_if(.., |outcome| outcome.question == question));
        let known = used.iter().find(|outcome| outcome.question == question).cloned();
        if known.is_none() {
            self.wanted.borrow_mut().get_or_insert(question);
        }
        known
    }

    pub fn is_waiting(&self) -> bool {
        self.wanted.borrow().is_some()
    }

    fn end_render(&self) -> Option<Question> {
        let mut unused = self.unused.borrow_mut();
        let surplus = unused.len().saturating_sub(MOST_UNUSED);
        unused.drain(..surplus);
        unused.append(&mut self.used.borrow_mut());
        self.wanted.take()
    }
}

/// What `draw` makes of the measures that there are so far.
#[hook]
pub fn use_measures<F>(draw: F) -> Html
where
    F: FnOnce(&Measures) -> Html,
{
    let measures = use_memo((), |()| Measures::default());
    let redraw = use_force_update();
    let drawn = draw(&measures);
    let wanted = measures.end_render();
    let receive = move |outcome| {
        measures.unused.borrow_mut().push(Shared::new(outcome));
        redraw.force_update();
    };
    use_worker(false, wanted, receive.into());
    drawn
}

/// What stands in place of something that waits for a measure.
pub fn waiting(page: &Page) -> Html {
    if page.lacks_runner() {
        let retry = crate::widgets::button(t("engine-retry"), page.on(|state| state.parts.retry()));
        html!(<>{t("part-not-loaded")}{" "}{retry}</>)
    } else {
        html!({ t("pane-working") })
    }
}
