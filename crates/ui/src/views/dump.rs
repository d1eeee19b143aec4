//! The views that are text: GCC's stages, each also as a diff against the one before, and LLVM IR.

use proto::diff::{ChangeKind, Diff};
use proto::{Answer, Dump, Query, Stage, View};
use yew::prelude::*;

use super::{Module, Pane, nothing_to_show, tree};
use crate::browser::glue;
use crate::listing::{Accent, Listing, Text};
use crate::shared::Shared;
use crate::state::{State, use_page};
use crate::text::{explanation, prose, t, t_with};
use crate::widgets::{copy, menu_item, toggle};

pub(super) const MODULE: Module =
    Module { queries: |state, view| vec![query(state, view)], pane: |view| html!(<DumpPane {view} />) };

/// The flag that shows `original` as a tree.
const TREE: &str = "tree";
/// The setting that lists the stages shown as diffs: `lower,eh`, or `all`.
const DIFF: &str = "diff";

fn shows_diff(state: &State, stage: Stage) -> bool {
    let mut listed = state.setting(DIFF).unwrap_or_default().split(',');
    stage.previous().is_some() && listed.any(|name| name == stage.name() || name == "all")
}

fn toggle_diff(state: &mut State, toggled: Stage) {
    let stages = Stage::ALL.iter().filter(|&&stage| shows_diff(state, stage) != (stage == toggled));
    let names: Vec<&str> = stages.map(|stage| stage.name()).collect();
    state.set(DIFF, (!names.is_empty()).then(|| names.join(",")));
}

fn query(state: &State, view: View) -> Query {
    match view.stage() {
        None => Query::Llvm,
        Some(Stage::Original) if state.flag(TREE) => Query::Tree { function: state.function.clone() },
        Some(stage) if shows_diff(state, stage) => Query::Diff(stage),
        Some(stage) => Query::Dump(stage),
    }
}

/// After a switch between text, diff and tree, the old form stays until the new one has come.
fn answer(state: &State, view: View) -> Option<Shared<Answer>> {
    state.answer(|query| match query {
        Query::Dump(stage) | Query::Diff(stage) => view.stage() == Some(*stage),
        Query::Tree { .. } => view == View::Original,
        Query::Llvm => view == View::Llvm,
        _ => false,
    })
}

fn dump_in(answer: &Answer) -> Option<&Dump> {
    match answer {
        Answer::Dump(dump) | Answer::Diff(Diff { merged: dump, .. }) => Some(dump),
        _ => None,
    }
}

/// The lines of a pane that is hidden, if it is one that shows text.
pub fn lines_shown(state: &State, view: View) -> Option<Vec<&str>> {
    state.revealed(view)?;
    let sheet = state.sheets().into_iter().find(|sheet| sheet.view == view && sheet.function.is_none())?;
    Some(sheet.dump.text.lines().collect())
}

#[derive(PartialEq, Properties)]
struct Props {
    view: View,
}

#[component]
fn DumpPane(&Props { view }: &Props) -> Html {
    let page = use_page();
    let answer = answer(&page, view);
    let text: Shared<Text> =
        use_memo(answer.clone(), |answer| Text::new(answer.as_deref().and_then(dump_in).cloned().unwrap_or_default()))
            .into();
    let changes = use_memo(answer.clone(), |answer| match answer.as_deref() {
        Some(Answer::Diff(diff)) => Some(Changes::of(diff)),
        _ => None,
    });

    let mut tools = match view.stage() {
        Some(Stage::Original) => toggle(&t("dump-tree"), page.flag(TREE), page.on(|state| state.toggle(TREE))),
        Some(stage) => {
            toggle(&t("dump-diff"), shows_diff(&page, stage), page.on(move |state| toggle_diff(state, stage)))
        }
        None => Html::default(),
    };
    let body = match (&answer, answer.as_deref()) {
        (Some(answer), Some(Answer::Tree(shown))) => {
            tools = html!(<>{super::function_picker(&page, &shown.function)}{tools}</>);
            html!(<tree::Tree answer={answer.clone()} />)
        }
        _ if text.dump.text.trim().is_empty() => nothing_to_show(&page, "pane-no-function"),
        _ => {
            let accents = changes.as_ref().as_ref().map(|changes| changes.accents.clone());
            let legend = changes.as_ref().as_ref().zip(view.stage().and_then(Stage::previous));
            html! {
                <>
                    <Listing {view} text={text.clone()} {accents} limit={page.revealed(view)} />
                    {legend.filter(|_| page.revealed(view).is_none()).map(|(changes, before)| changes.legend(before))}
                </>
            }
        }
    };
    let menu = matches!(answer.as_deref(), Some(Answer::Dump(_))).then(|| {
        let name = view.stage().map_or_else(|| "input.ll".to_owned(), |stage| format!("input.c.{}", stage.name()));
        let (page, copied, saved) = (page.clone(), text.clone(), text.clone());
        html! {
            <>
                {menu_item(t("dump-copy"), move |_| copy(&page, copied.dump.text.clone()))}
                {menu_item(t("dump-download"), move |_| glue::download_text(&name, &saved.dump.text))}
            </>
        }
    });
    html!(<Pane {view} {tools} menu={menu.unwrap_or_default()}>{body}</Pane>)
}

/// A diff's changed lines, each numbered after its reason.
struct Changes {
    accents: Shared<Vec<Accent>>,
    /// In order of first appearance.
    rules: Vec<String>,
}

impl Changes {
    fn of(diff: &Diff) -> Changes {
        let (mut accents, mut rules) = (Vec::new(), Vec::new());
        for change in &diff.changes {
            let number = 1 + rules.iter().position(|rule| *rule == change.rule).unwrap_or_else(|| {
                rules.push(change.rule.clone());
                rules.len() - 1
            });
            let (class, sign) = match change.kind {
                ChangeKind::Added => ("added", '+'),
                ChangeKind::Removed => ("removed", '−'),
            };
            let first = change.first_line as usize;
            accents.push(Accent {
                lines: first..first + change.line_count as usize,
                class,
                sign: format!("{sign}{number}"),
            });
        }
        Changes { accents: Shared::new(accents), rules }
    }

    fn legend(&self, before: Stage) -> Html {
        let key = if self.rules.is_empty() { "diff-unchanged" } else { "diff-against" };
        let reason = |rule: &String| html!(<li>{prose(&explanation(rule).unwrap_or_default())}</li>);
        html! {
            <div class="footnote legend" role="group" tabindex="0" aria-label={t("diff-reasons")}>
                <p>{prose(&t_with(key, [("stage", before.name().into())]))}</p>
                <ol>{for self.rules.iter().map(reason)}</ol>
            </div>
        }
    }
}
