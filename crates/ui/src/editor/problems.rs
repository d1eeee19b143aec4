//! The list of errors and warnings under the editor, with their one-click fixes.

use std::cmp::Reverse;

use proto::{Diagnostic, Fix};
use yew::prelude::*;

use super::Handle;
use crate::selection::SourceText;
use crate::state::{Page, State, use_page};
use crate::text::{t, t_with};
use crate::widgets::button;

const MOST_LISTED: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Handle,
}

#[component]
pub fn Problems(Props { editor }: &Props) -> Html {
    let page = use_page();
    let latest = page.results.latest.clone().filter(|latest| latest.crashed || !latest.diagnostics.is_empty());
    let lines = use_memo(latest.clone(), |latest| {
        let Some(latest) = latest else { return Vec::new() };
        let text = SourceText::new(&latest.question.doc.code);
        latest.diagnostics.iter().take(MOST_LISTED).map(|problem| text.line_number(problem.source.start)).collect()
    });
    let Some(latest) = latest else { return Html::default() };
    let fixes: Vec<Fix> = latest.diagnostics.iter().filter_map(|problem| problem.fix.clone()).collect();
    let listed = latest.diagnostics.iter().zip(lines.iter());
    let unlisted = latest.diagnostics.len().saturating_sub(MOST_LISTED);
    html! {
        <section class="problems" aria-label={t("problems-label")} tabindex="0">
            <ul>
                if latest.crashed {
                    <li class="error" role="alert">
                        <span>{t("engine-crashed")}</span>
                        {button(t("engine-retry"), page.on(|state| state.results.latest = None))}
                    </li>
                }
                {for listed.map(|(problem, &line)| row(&page, editor, problem, line))}
                if unlisted > 0 {
                    <li>{t_with("problems-more", [("count", unlisted.into())])}</li>
                }
            </ul>
            <p class="actions">
                if fixes.len() > 1 {
                    {button(t("problems-fix-all"), page.on(move |state| apply(state, fixes.clone())))}
                }
                if page.results.is_stale() && !latest.functions.is_empty() {
                    {button(t("problems-show-sound"), page.on(|state| state.results.drop_stale()))}
                }
            </p>
        </section>
    }
}

fn row(page: &Page, editor: &Handle, problem: &Diagnostic, line: usize) -> Html {
    let (class, severity) =
        if problem.is_error() { ("error", t("problems-error")) } else { ("warning", t("problems-warning")) };
    let (editor, start) = (editor.clone(), problem.source.start);
    let fix = problem.fix.clone().map(|fix| {
        let title = fix.replacement.trim().to_owned();
        let onclick = page.on(move |state| apply(state, vec![fix.clone()]));
        html!(<button type="button" {title} {onclick}>{t("problems-fix")}</button>)
    });
    html! {
        <li {class}>
            <button type="button" class="place" onclick={move |_| editor.put_cursor(start)}>
                {t_with("problems-line", [("line", line.into())])}
            </button>
            <span>
                <b>{severity}</b>{" "}<span lang="en">{&problem.message}</span>
                {for problem.notes.iter().map(|note| html!(<small lang="en">{&note.message}</small>))}
            </span>
            {fix}
        </li>
    }
}

/// From the end backwards, so that each fix finds its text where the engine saw it. Of two that overlap, one is made.
fn apply(state: &mut State, mut fixes: Vec<Fix>) {
    if !state.is_checked() {
        return;
    }
    fixes.sort_by_key(|fix| Reverse(fix.source));
    fixes.dedup();
    let mut untouched = u32::MAX;
    for fix in fixes {
        if fix.source.end <= untouched {
            state.replace_code(fix.source, &fix.replacement);
            untouched = fix.source.start;
        }
    }
}
