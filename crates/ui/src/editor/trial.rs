//! "Did my pass break it?": the program is run before and after the user's pass, in a worker of its own.

use proto::passes::{Behaviour, Comparison, Verdict};
use proto::{Answer, Query};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::engine::use_worker;
use crate::shared::Shared;
use crate::state::{Outcome, Question, State, use_page};
use crate::text::{prose, t, t_with};
use crate::views::{grouped, target_note};
use crate::widgets::icon_button;

fn question(state: &State) -> Question {
    let queries =
        vec![Query::Comparison { input: state.run_input().to_owned(), arguments: state.run_arguments().to_owned() }];
    Question { doc: state.doc.clone(), options: state.doc.options.clone(), queries, ..Question::default() }
}

pub fn start(state: &mut State) {
    state.trial = Some((question(state), None));
}

fn receive(state: &mut State, outcome: Outcome) {
    if let Some((_, slot)) = state.trial.as_mut().filter(|(asked, _)| *asked == outcome.question) {
        *slot = Some(Shared::new(outcome));
    }
}

/// Any edit takes the verdict away, and ends the worker if it is still running.
#[component]
pub fn Trial() -> Html {
    let page = use_page();
    let trial = page.trial.as_ref().filter(|(asked, _)| *asked == question(&page));
    let pending = trial.filter(|(_, outcome)| outcome.is_none()).map(|(asked, _)| asked.clone());
    use_worker(pending.is_some(), pending, page.on_value(receive));
    let has_typed = use_mut_ref(|| false);
    let Some((_, outcome)) = trial else { return Html::default() };
    let answer = outcome.as_ref().map(|outcome| outcome.answers.first().map(|answer| &**answer));
    let (class, message, runs) = match answer {
        None => ("", t("run-running"), None),
        Some(None) => ("", t("run-crashed"), None),
        Some(Some(Answer::Comparison(comparison))) => describe(comparison, page.run_input()),
        Some(Some(_)) => ("", t("trial-blocked"), None),
    };
    let reads_input = matches!(answer, Some(Some(Answer::Comparison(comparison))) if comparison.reads_input);
    // The box must outlast the verdict that it is typed under.
    let shows_input = reads_input || *has_typed.borrow() || !page.run_input().is_empty();
    let oninput = page.on_value(try_input).reform(move |event: InputEvent| {
        has_typed.replace(true);
        event.target_unchecked_into::<HtmlTextAreaElement>().value()
    });
    html! {
        <div class={classes!("trial", class)} tabindex="0" role="group" aria-label={t("trial-start")}>
            <div class="heading">
                <p role="status">{prose(&message)}</p>
                {icon_button("×", t("trial-close"), page.on(|state| state.trial = None))}
            </div>
            if shows_input {
                <label class="trial-input">
                    <b>{t("trial-input")}</b>
                    <textarea rows="1" spellcheck="false" placeholder={t("trial-no-input")}
                        value={page.run_input().to_owned()} {oninput} />
                </label>
            }
            {runs.unwrap_or_default()}
            {target_note(&page)}
        </div>
    }
}

fn try_input(state: &mut State, input: String) {
    state.set_run_input(input);
    start(state);
}

fn describe(comparison: &Comparison, input: &str) -> (&'static str, String, Option<Html>) {
    let Comparison { verdict, line, before, after, new_warnings, reads_input } = comparison;
    let (class, key) = match verdict {
        Verdict::Same if !reads_input => ("same", "trial-same-no-input"),
        Verdict::Same if input.is_empty() => ("", "trial-same-empty-input"),
        Verdict::Same => ("same", "trial-same"),
        Verdict::NewWarnings => ("differs", "trial-warnings"),
        Verdict::OutputDiffers => ("differs", "trial-output"),
        Verdict::ErrorsDiffer => ("differs", "trial-errors"),
        Verdict::EndingDiffers => ("differs", "trial-ending"),
        Verdict::Undecided => ("", "trial-undecided"),
        Verdict::CannotStart => ("", "trial-cannot-start"),
    };
    let facts = [("line", line.into()), ("why", before.fault.as_deref().unwrap_or_default().into())];
    let warning = |(line, message): &(u32, String)| html!(<p><b>{t_with("trial-new-warning", [("line", line.into())])}</b>{" "}<span lang="en">{prose(message)}</span></p>);
    let runs = html! {
        <>
            {for new_warnings.iter().map(warning)}
            <div class="trial-runs">{run("trial-before", before)}{run("trial-after", after)}</div>
        </>
    };
    (class, t_with(key, facts), (*verdict != Verdict::CannotStart).then_some(runs))
}

fn run(title: &str, behaviour: &Behaviour) -> Html {
    let key = if behaviour.status.is_some() { "trial-exited" } else { "trial-stopped" };
    let facts = [("status", behaviour.status.unwrap_or(0).into()), ("steps", grouped(behaviour.steps).into())];
    html! {
        <div>
            <p><b>{t(title)}</b>{" "}{t_with(key, facts)}{" "}{behaviour.fault.as_deref().map(prose)}</p>
            <pre>{&behaviour.output}</pre>
        </div>
    }
}
