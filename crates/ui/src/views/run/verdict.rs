//! What the view says in words: how control got here, how the run ends, and the lesson in each fault and warning.

use proto::run::{Ending, Moment, Problem};
use proto::{Note, View};
use yew::prelude::*;

use super::controls::grouped;
use crate::selection::Selection;
use crate::state::Page;
use crate::text::{explanation, prose, t, t_with};

/// One line, whose height does not change from step to step.
pub fn summary(page: &Page, moment: &Moment) -> Html {
    let is_at_end = moment.step == moment.known_steps;
    let edge = moment.edge.map(|edge| [("from", edge.from.into()), ("to", edge.to.into())]);
    let text = match (&moment.ending, edge, &moment.phi_argument) {
        (Some(Ending::Exit(status)), ..) if is_at_end => t_with("run-exited", [("status", status.into())]),
        (Some(Ending::Fault(_)), ..) if is_at_end => t("run-faulted"),
        _ if moment.rest.is_some() => t("run-running"),
        (_, Some([from, _]), Some(argument)) => t_with("run-phi", [from, ("argument", argument.as_str().into())]),
        (_, Some(edge), None) if moment.edge.is_some_and(|edge| edge.from != proto::graph::ENTRY) => {
            t_with("run-edge", edge)
        }
        (None, ..) if page.runs_on_after(moment) => t("run-looking-ahead"),
        _ => t("run-hint"),
    };
    html!(<p class="run-summary hint" role="status">{prose(&text)}</p>)
}

/// Those of this step come with their lesson. The others are one line each, which leads to them.
pub fn problems(page: &Page, moment: &Moment) -> Html {
    let fault = if let Some(Ending::Fault(fault)) = &moment.ending { Some(fault) } else { None };
    let entry = |problem: &Problem| {
        if problem.step == moment.step {
            return lesson(page, problem);
        }
        let step = problem.step;
        html! {
            <button type="button" class={classes!("run-problem", severity(problem))}
                onclick={page.on(move |state| state.go_to_step(step))}>
                <span class="hint">{t_with("run-at-step", [("step", grouped(step).into())])}</span>{" "}
                {prose(&problem.diagnostic.message)}
            </button>
        }
    };
    fault.into_iter().chain(&moment.warnings).map(entry).collect()
}

fn severity(problem: &Problem) -> &'static str {
    if problem.diagnostic.is_error() { "run-fault" } else { "run-warning" }
}

pub fn lesson(page: &Page, problem: &Problem) -> Html {
    let note = |note: &Note| {
        let selection = Selection::in_pane(View::Run, note.source, "kind-statement", "");
        let onclick = page.on(move |state| state.select(Some(selection.clone())));
        html!(<button type="button" {onclick}>{&note.message}</button>)
    };
    html! {
        <div class={classes!("run-problem", "run-lesson", severity(problem))}>
            <p><strong>{prose(&problem.diagnostic.message)}</strong></p>
            {explanation(&problem.rule).map(|text| html!(<p>{prose(&text)}</p>))}
            if !problem.diagnostic.notes.is_empty() {
                <p class="actions">{for problem.diagnostic.notes.iter().map(note)}</p>
            }
        </div>
    }
}
