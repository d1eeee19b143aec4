//! The views that are text: GCC's passes and the user's pass, and LLVM IR. Each can also be a diff.

use proto::diff::{Change, Diff};
use proto::llvm::{Question, Stage};
use proto::passes::Point;
use proto::{Answer, Dump, Pass, Query, View};
use yew::prelude::*;

use super::legend::Legend;
use super::{Module, Pane, known, llvm, nothing_to_show, passes, tree};
use crate::browser::glue;
use crate::chrome::timeline;
use crate::listing::{Listing, Text, lines_of_present_function};
use crate::shared::Shared;
use crate::state::{State, use_page};
use crate::text::{t, t_with};
use crate::widgets::{copy, menu_item, toggle};
use crate::{compare, later};

pub(super) const MODULE: Module = Module {
    queries: |state, view| [query(state, view)].into_iter().chain(known::query(state, view)).collect(),
    pane: |_, view| html!(<DumpPane {view} />),
};

/// The flag that shows `original` as a tree.
const TREE: &str = "tree";
/// The setting that lists the views shown as diffs: `lower,eh`, or `all`.
const DIFF: &str = "diff";
/// The setting that names the pass with which later diffs compare, in place of the one just before.
pub(super) const SINCE: &str = "diff.since";

/// The pass that the user has chosen to compare `pass` with, if it comes earlier.
pub(super) fn chosen_start(state: &State, pass: Pass) -> Option<Pass> {
    let chosen = state.setting(SINCE).filter(|_| state.shows_timeline()).and_then(Pass::from_name);
    chosen.filter(|&chosen| chosen < pass && chosen.runs_with(state.doc.options.flags()))
}

pub(super) fn shows_diff(state: &State, view: View) -> bool {
    let mut listed = state.setting(DIFF).unwrap_or_default().split(',');
    let has_diff = match view {
        View::Dump(pass) => pass > Pass::ORIGINAL,
        View::Llvm => llvm::stage(state) == Stage::Promoted,
        _ => view == View::Passes,
    };
    has_diff && state.compared() != Some(view) && listed.any(|name| name == view.name() || name == "all")
}

fn toggle_diff(state: &mut State, toggled: View) {
    let views = View::all().filter(|&view| shows_diff(state, view) != (view == toggled));
    let names: Vec<&str> = views.map(|view| view.name()).collect();
    state.set(DIFF, (!names.is_empty()).then(|| names.join(",")));
}

/// Lets the pane `new`, which takes the place of `old`, be a diff if that was.
pub fn hand_on_diff(state: &mut State, old: View, new: View) {
    let was_diff = shows_diff(state, old);
    if was_diff != shows_diff(state, new) && !state.is_open(new) {
        toggle_diff(state, new);
    }
    if was_diff && state.setting(DIFF) != Some("all") {
        toggle_diff(state, old);
    }
}

pub(super) fn query(state: &State, view: View) -> Query {
    match view.pass() {
        None if view == View::Llvm && llvm::stage(state) == Stage::Emitted => Query::Llvm,
        None if view == View::Llvm => {
            Query::Ir(if shows_diff(state, view) { Question::Changes } else { Question::Promoted })
        }
        None if shows_diff(state, view) => Query::ScriptDiff(state.present_script()),
        None => Query::DumpAt(Point::Script(state.present_script())),
        Some(Pass::ORIGINAL) if state.flag(TREE) && !state.is_comparing() => {
            Query::Tree { function: state.function.clone() }
        }
        Some(pass) if shows_diff(state, view) => {
            chosen_start(state, pass).map_or(Query::Diff(pass), |earlier| Query::DiffSince { earlier, pass })
        }
        Some(stage) => Query::Dump(stage),
    }
}

/// The place that a view's diff compares it with, and the name of the pass that ran last there.
pub fn compared_with(state: &State, view: View) -> Option<(Point, &str)> {
    let scripts = state.placed_scripts();
    let Some(stage) = view.pass() else {
        let own = scripts.iter().find(|script| script.position == state.present_script())?;
        let earlier = scripts.iter().rfind(|script| script.after == own.after && script.position < own.position);
        return Some(
            earlier.map_or((Point::After(own.after), own.after.name()), |it| (Point::Script(it.position), it.name)),
        );
    };
    let before = chosen_start(state, stage).or(stage.compared_with(state.doc.options.flags()))?;
    let last = scripts.iter().rfind(|script| script.after == before);
    Some((Point::Leaving(before), last.map_or(before.name(), |script| script.name)))
}

/// What a view's diff says of the line on which the mark at `index` stands.
pub fn change_at(state: &State, view: View, index: usize) -> Option<Change> {
    let Answer::Diff(Diff { merged, changes, .. }) = &*answer(state, view)? else { return None };
    let line = merged.slice(&(0..merged.marks.get(index)?.range.start)).matches('\n').count() as u32;
    let change = changes.iter().find(|change| line < change.first_line + change.line_count)?;
    (change.first_line <= line).then(|| change.clone())
}

/// After a switch between text, diff and tree, the old form stays until the new one has come.
pub fn answer(state: &State, view: View) -> Option<Shared<Answer>> {
    state.answer(|query| match query {
        Query::Dump(stage) | Query::Diff(stage) | Query::DiffSince { pass: stage, .. } => view.pass() == Some(*stage),
        Query::Tree { .. } => view == View::Dump(Pass::ORIGINAL),
        Query::Llvm | Query::Ir(Question::Promoted | Question::Changes) => view == View::Llvm,
        Query::DumpAt(Point::Script(_)) | Query::ScriptDiff(_) => view == View::Passes,
        _ => false,
    })
}

fn text_of(answer: Option<&Answer>) -> Text {
    match answer {
        Some(Answer::Dump(dump)) => Text::new(dump.clone()),
        Some(Answer::Diff(diff)) => Text { changed: diff.words.clone(), ..Text::new(diff.merged.clone()) },
        _ => Text::new(Dump::default()),
    }
}

/// The lines of a pane that is hidden, if it is one that shows text.
pub fn lines_shown(state: &State, view: View) -> Option<Vec<&str>> {
    state.revealed(view).filter(|_| view != View::Run)?;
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
    let text: Shared<Text> = use_memo(answer.clone(), |answer| text_of(answer.as_deref())).into();
    let changes = use_memo(answer.clone(), |answer| match answer.as_deref() {
        Some(Answer::Diff(diff)) => Some(Legend::of(diff)),
        _ => None,
    });
    let on_screen = use_state_eq(|| 0..0);
    let on_scroll = use_callback(on_screen.setter(), |lines, setter| setter.set(lines));

    let is_compared = page.compared() == Some(view);
    let mut tools = match view.pass() {
        _ if is_compared => Html::default(),
        Some(Pass::ORIGINAL) => toggle(&t("dump-tree"), page.flag(TREE), page.on(|state| state.toggle(TREE))),
        None if view == View::Llvm && llvm::stage(&page) == Stage::Emitted => Html::default(),
        None if view == View::Passes && page.script_text().is_none() => Html::default(),
        _ => toggle(&t("dump-diff"), shows_diff(&page, view), page.on(move |state| toggle_diff(state, view))),
    };
    if view == View::Dump(Pass::SSA) {
        tools = html!(<>{tools}{timeline::switch(&page)}</>);
    } else if view == View::Llvm {
        tools = html!(<>{tools}{later::draw(&page, || llvm::switch(&page)).unwrap_or_default()}</>);
    }
    let body = match (&answer, answer.as_deref()) {
        (Some(answer), Some(Answer::Tree(shown))) => {
            tools = html!(<>{super::function_picker(&page, &shown.function)}{tools}</>);
            later::draw_or_excuse(&page, || html!(<tree::Tree answer={answer.clone()} />))
        }
        _ if view == View::Passes && !State::has_script(&page.doc) => passes::invitation(&page),
        _ if text.dump.text.trim().is_empty() => nothing_to_show(&page, why_empty(&page, view)),
        _ if is_compared => later::draw_or_excuse(&page, || html!(<compare::Dumps {view} text={text.clone()} />)),
        _ => {
            let accents = changes.as_ref().as_ref().map(|changes| changes.accents.clone());
            let before =
                if view == View::Llvm { Some("clang") } else { compared_with(&page, view).map(|(_, name)| name) };
            let legend = changes.as_ref().as_ref().zip(before);
            let opening_line = match answer.as_deref() {
                Some(Answer::Diff(diff)) if page.revealed(view).is_none() => opening_line(&page, &text, diff),
                _ => None,
            };
            let on_scroll = legend.is_some().then_some(on_scroll);
            let footnote = || match legend {
                _ if page.revealed(view).is_some() => Html::default(),
                _ if known::query(&page, view).is_some() => html!(<known::Table {view} />),
                Some((changes, before)) => changes.draw(&page, view, before, &on_screen),
                None => Html::default(),
            };
            html! {
                <>
                    <Listing {view} text={text.clone()} {accents} {opening_line} {on_scroll}
                        limit={page.revealed(view)} />
                    {later::draw(&page, footnote).unwrap_or_default()}
                </>
            }
        }
    };
    let menu = matches!(answer.as_deref(), Some(Answer::Dump(_))).then(|| {
        let pass = super::point(&page, view).and_then(|point| page.pass_before(point));
        let name = view.pass().map(Pass::name).or(pass).map_or_else(|| "input.ll".into(), |it| format!("input.c.{it}"));
        // Away from the page, too, it must not pass for GCC's.
        let note = pass.map(|name| format!(";; {}\n", t_with("pane-scripted", [("name", name.into())])));
        let text = text.clone();
        let copied = Callback::from(move |()| note.clone().unwrap_or_default() + &text.dump.text);
        let page = page.clone();
        let saved = copied.clone();
        html! {
            <>
                {menu_item(t("dump-copy"), move |_| copy(&page, copied.emit(())))}
                {menu_item(t("dump-download"), move |_| glue::download_text(&name, &saved.emit(())))}
            </>
        }
    });
    let further = later::draw(&page, || if view == View::Llvm { llvm::menu(&page) } else { Html::default() });
    let menu = html!(<>{further.unwrap_or_default()}{menu.unwrap_or_default()}</>);
    let preface = match view {
        View::Passes => later::draw(&page, || passes::table(&page)),
        View::Dump(pass) => later::draw(&page, || timeline::about_pass(&page, pass)),
        _ => None,
    };
    html!(<Pane {view} {tools} preface={preface.unwrap_or_default()} {menu}>{body}</Pane>)
}

/// The key of the message for a dump that has no function in it.
fn why_empty(state: &State, view: View) -> &'static str {
    match view.pass() {
        Some(pass) if !pass.is_stage() && !state.functions().is_empty() => "pane-no-function-taken",
        _ => "pane-no-function",
    }
}

/// The line at which a diff opens: the present function's first changed statement, or else its first change.
fn opening_line(state: &State, text: &Text, diff: &Diff) -> Option<usize> {
    let lines = lines_of_present_function(state, text).unwrap_or(0..text.lines.len());
    let mut own = diff.changes.iter().map(|change| change.first_line as usize).filter(|line| lines.contains(line));
    own.clone().find(|&line| text.has_code(line)).or(own.next())
}
