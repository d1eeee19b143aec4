//! The dump of the stage that runs, with the next statement and the breakpoints in its gutter.

use std::collections::BTreeSet;

use proto::run::Statement;
use proto::{Answer, Subject, View};
use yew::prelude::*;

use super::breakpoints::{Breakpoint, dump_query};
use super::statements::{Listed, reached_from, statements};
use crate::listing::{Accent, Listing, Text};
use crate::selection::{Ir, Item};
use crate::shared::Shared;
use crate::state::{Page, State};
use crate::text::{t, t_with};
use crate::widgets::menu_item;

pub struct Code {
    text: Shared<Text>,
    statements: Shared<Vec<Listed>>,
    breakpoints: Shared<Vec<Breakpoint>>,
}

#[hook]
pub fn use_code(state: &State) -> Option<Code> {
    let answer = state.answer(|query| *query == dump_query(state.run_stage()));
    let breakpoints = use_memo((answer.clone(), state.doc.clone()), |_| state.breakpoints());
    let listing = use_memo(answer, |answer| {
        let Answer::Dump(dump) = answer.as_deref()? else { return None };
        Some((Shared::new(Text::new(dump.clone())), Shared::new(statements(dump))))
    });
    let (text, statements) = Option::clone(&listing)?;
    Some(Code { text, statements, breakpoints: Shared::from(breakpoints) })
}

impl Code {
    /// The byte of the dump at which a statement starts.
    fn start_of(&self, item: Item) -> Option<u32> {
        let Subject::Statement(id) = item.subject else { return None };
        let statement = Statement { function: item.function?, id };
        self.statements.iter().find(|listed| listed.statement == statement).map(|listed| listed.start)
    }

    fn stops(&self) -> impl Iterator<Item = Listed> {
        self.breakpoints.iter().filter_map(|breakpoint| breakpoint.at)
    }

    pub fn breakpoints(&self) -> Vec<Statement> {
        self.stops().map(|listed| listed.statement).collect()
    }

    /// A `goto` is gone from `cfg` on, and a PHI is only in `ssa`. A breakpoint on one waits for its stage.
    pub fn absent_breakpoints(&self, state: &State) -> Html {
        let count = self.breakpoints.len() - self.stops().count();
        if count == 0 || !state.is_in_step() {
            return Html::default();
        }
        html!(<p class="pane-note">{t_with("run-absent-breakpoints", [("count", count.into())])}</p>)
    }

    pub fn listing(&self, page: &Page) -> Html {
        let next = page.playhead().and_then(|playhead| self.start_of(playhead.statement?));
        let next = next.map(|start| self.text.line_of(start));
        let stops: BTreeSet<usize> = self.stops().map(|listed| self.text.line_of(listed.start)).collect();
        let accent = |line: usize| {
            let (class, sign) = match (stops.contains(&line), next == Some(line)) {
                (true, true) => ("run-stop run-next", "●▶"),
                (true, false) => ("run-stop", "●"),
                (false, _) => ("run-next", " ▶"),
            };
            Accent { lines: line..line + 1, class, sign: sign.into() }
        };
        let lines: BTreeSet<usize> = stops.iter().copied().chain(next).collect();
        let accents = Shared::new(lines.into_iter().map(accent).collect::<Vec<_>>());
        let text = self.text.clone();
        let on_gutter = page.on_value(move |state, line| toggle(state, reached_from(&text, line)));
        html!(<Listing view={View::Run} text={self.text.clone()} {accents} {on_gutter} />)
    }

    /// The way to a breakpoint without a pointer: on the selected statement, or else on the next.
    pub fn menu(&self, page: &Page) -> Html {
        let selected = page.selection.as_ref().and_then(|selection| selection.item);
        let selected = selected.filter(|item| item.ir == Ir::Gimple);
        let start = selected.and_then(|item| self.start_of(item));
        let start = start.or_else(|| self.start_of(page.playhead()?.statement?));
        html! {
            <>
                {menu_item(t("run-toggle-breakpoint"), page.on(move |state| toggle(state, start)))}
                {menu_item(t("run-clear-breakpoints"), page.on(State::clear_breakpoints))}
            </>
        }
    }
}

fn toggle(state: &mut State, start: Option<u32>) {
    if let Some(start) = start {
        state.toggle_breakpoint(start);
    }
}
