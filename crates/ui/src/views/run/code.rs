//! The dump of the stage that runs, with the next statement and the breakpoints in its gutter.

use std::collections::BTreeSet;

use proto::run::Statement;
use proto::{Answer, Subject, View};
use yew::prelude::*;

use super::playback::BREAKPOINTS;
use crate::listing::{Accent, Listing, Text};
use crate::selection::{Item, Sheet};
use crate::shared::Shared;
use crate::state::{Page, State};
use crate::text::t;
use crate::widgets::menu_item;

#[derive(Clone)]
pub struct Code {
    text: Shared<Text>,
    /// Each statement with its line, in order.
    statements: Shared<Vec<(usize, Item)>>,
}

#[hook]
pub fn use_code(answer: Option<Shared<Answer>>) -> Option<Code> {
    let code = use_memo(answer, |answer| {
        let Answer::Dump(dump) = answer.as_deref()? else { return None };
        let (text, sheet) = (Text::new(dump.clone()), Sheet { view: View::Run, function: None, dump });
        let statements = sheet.items().filter(|(mark, _)| matches!(mark.subject, Subject::Statement(_)));
        let statements = statements.map(|(mark, item)| (text.line_of(sheet.first_line(mark).start), item)).collect();
        Some(Code { text: Shared::new(text), statements: Shared::new(statements) })
    });
    Option::clone(&code)
}

/// Counted from 0.
fn breakpoint_lines(state: &State) -> BTreeSet<usize> {
    let numbers = state.setting(BREAKPOINTS).unwrap_or_default().split(',');
    numbers.filter_map(|number| number.parse::<usize>().ok()?.checked_sub(1)).collect()
}

impl Code {
    /// The first statement on or after `line`.
    fn stop_from(&self, line: usize) -> Option<(usize, Item)> {
        let later = &self.statements[self.statements.partition_point(|&(at, _)| at < line)..];
        later.first().copied()
    }

    fn line_of(&self, statement: Item) -> Option<usize> {
        self.statements.iter().find(|(_, item)| item.is(statement)).map(|&(line, _)| line)
    }

    fn stops(&self, state: &State) -> impl Iterator<Item = (usize, Item)> {
        breakpoint_lines(state).into_iter().filter_map(|line| self.stop_from(line))
    }

    pub fn breakpoints(&self, state: &State) -> Vec<Statement> {
        let statement = |(_, item): (usize, Item)| match item.subject {
            Subject::Statement(id) => Some(Statement { function: item.function?, id }),
            _ => None,
        };
        self.stops(state).filter_map(statement).collect()
    }

    fn toggle(&self, state: &mut State, line: usize) {
        let mut lines: BTreeSet<usize> = self.stops(state).map(|(line, _)| line).collect();
        if let Some((line, _)) = self.stop_from(line).filter(|(line, _)| !lines.remove(line)) {
            lines.insert(line);
        }
        let numbers: Vec<String> = lines.iter().map(|line| (line + 1).to_string()).collect();
        state.set(BREAKPOINTS, (!numbers.is_empty()).then(|| numbers.join(",")));
    }

    pub fn listing(&self, page: &Page) -> Html {
        let next = page.playhead().and_then(|playhead| self.line_of(playhead.statement?));
        let stops: BTreeSet<usize> = self.stops(page).map(|(line, _)| line).collect();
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
        let code = self.clone();
        let on_gutter = page.on_value(move |state, line| code.toggle(state, line));
        html!(<Listing view={View::Run} text={self.text.clone()} {accents} {on_gutter} />)
    }

    /// The way to a breakpoint without a pointer: on the selected statement, or else on the next.
    pub fn menu(&self, page: &Page) -> Html {
        let selected = page.selection.as_ref().and_then(|selection| self.line_of(selection.item?));
        let line = selected.or_else(|| self.line_of(page.playhead()?.statement?));
        let code = self.clone();
        let toggle = page.on(move |state| line.into_iter().for_each(|line| code.toggle(state, line)));
        html! {
            <>
                {menu_item(t("run-toggle-breakpoint"), toggle)}
                {menu_item(t("run-clear-breakpoints"), page.on(|state| state.set(BREAKPOINTS, None)))}
            </>
        }
    }
}
