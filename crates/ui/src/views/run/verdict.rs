//! What the view says in words: how control got here, how the run ends, and the lesson in each fault and warning.

use proto::run::{Ending, Moment, Problem};
use proto::{Diagnostic, Note, SourceRange, View};
use yew::prelude::*;

use super::controls::grouped;
use crate::browser;
use crate::selection::{Selection, SourceText};
use crate::state::{Page, Tab};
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
    let Diagnostic { message, source, notes, .. } = &problem.diagnostic;
    let code = SourceText::new(page.playback.code());
    let note = |note: &Note| place(page, &code, &note.message, note.source);
    html! {
        <div class={classes!("run-problem", "run-lesson", severity(problem))}>
            <p><strong>{prose(message)}</strong></p>
            {explanation(&problem.rule).map(|text| html!(<p>{prose(&text)}</p>))}
            <p class="actions">
                if source.start < source.end && browser::is_phone() {
                    {place(page, &code, &t("run-happens-here"), Some(*source))}
                }
                {for notes.iter().map(note)}
            </p>
        </div>
    }
}

/// A remark with the line that it is about, since on a phone the editor is out of sight. A click goes there.
fn place(page: &Page, code: &SourceText, remark: &str, source: Option<SourceRange>) -> Html {
    let Some(source) = source else { return html!(<span>{remark}</span>) };
    let selection = Selection::in_pane(View::Run, Some(source), "kind-statement", "");
    let onclick = page.on(move |state| {
        state.select(Some(selection.clone()));
        if browser::is_phone() {
            state.choose_tab(Tab::Source);
        }
    });
    let line = code.slice(code.line_at(source.start));
    html! {
        <button type="button" class="run-place" {onclick}>
            <span>{remark}</span>{" "}
            <span class="hint">{t_with("problems-line", [("line", code.line_number(source.start).into())])}</span>{" "}
            <code>{line.trim()}</code>
        </button>
    }
}
