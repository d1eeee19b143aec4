//! The `layout` view: every struct and union as a byte map and a table, for one target or two.

mod byte_map;
mod card;
mod cells;
mod offer;
mod table;

use proto::layout::{Layouts, Record};
use proto::{Answer, Query, TARGETS, View};
use yew::prelude::*;

use super::{Module, Pane, later_pane, nothing_to_show};
use crate::selection::use_follow;
use crate::state::{Page, State, use_page};
use crate::text::{prose, t};
use crate::widgets::{Stepper, choice};
pub(super) use byte_map::ByteMap;
pub(super) use cells::{Bits, Cell, Cutter};
pub(super) use table::amount;

pub(super) const MODULE: Module =
    Module { queries, pane: |state, view| later_pane(state, view, || html!(<LayoutPane />)) };

/// The setting that names the target to compare with.
const SECOND: &str = "layout.with";
const PAGE: &str = "layout.page";
const RECORDS_ON_A_PAGE: usize = 12;

fn second_target(state: &State) -> Option<String> {
    state.setting(SECOND).filter(|name| TARGETS.contains(name)).map(str::to_owned)
}

fn queries(state: &State, _: View) -> Vec<Query> {
    let second = second_target(state).map(|name| Query::Layout { second: Some(name) });
    [Query::Layout { second: None }].into_iter().chain(second).collect()
}

fn layouts(answer: Option<&Answer>) -> Option<&Layouts> {
    match answer? {
        Answer::Layout(layouts) => Some(layouts),
        _ => None,
    }
}

#[component]
fn LayoutPane() -> Html {
    let page = use_page();
    let scroller = use_node_ref();
    use_follow(&page, Some(View::Layout), crate::browser::show_lit(&scroller));
    let first_answer = page.answer(|query| matches!(query, Query::Layout { second: None }));
    let second_answer = page.answer(|query| matches!(query, Query::Layout { second: Some(_) }));
    let Some(first) = layouts(first_answer.as_deref()).filter(|first| !first.records.is_empty()) else {
        return html!(<Pane view={View::Layout}>{nothing_to_show(&page, "layout-none")}</Pane>);
    };
    let second = layouts(second_answer.as_deref());
    let records: Vec<_> = first.records.iter().enumerate().filter(|(_, record)| !record.is_inner).collect();
    let count = records.len().div_ceil(RECORDS_ON_A_PAGE);
    let step = page.number(PAGE).unwrap_or(0).min(count.saturating_sub(1));
    let on_step = page.on_value(|state, step| state.set_number(PAGE, Some(step)));
    let tools = html!(if count > 1 { <Stepper {step} {count} {on_step} /> });
    let pair = |&(at, record): &(usize, &Record)| {
        let own = first_answer.clone().map(|answer| (answer, at));
        let other = second_answer.clone().zip(second.and_then(|second| counterpart(second, first, record)));
        html!(if let Some(own) = own { <card::Pair {own} {other} /> })
    };
    html! {
        <Pane view={View::Layout} {tools}>
            <div ref={scroller} class="scroller layout">
                {targets(&page, first)}
                if let Some(fault) = second.and_then(|second| second.fault.as_deref()) {
                    <p class="layout-fault">{t("layout-second-fails")}{" "}<span lang="en">{fault}</span></p>
                }
                {for records.iter().skip(step * RECORDS_ON_A_PAGE).take(RECORDS_ON_A_PAGE).map(pair)}
            </div>
        </Pane>
    }
}

fn targets(page: &Page, first: &Layouts) -> Html {
    if first.target.is_none() {
        return html!(<p class="layout-targets hint">{prose(&t("layout-own-data-layout"))}</p>);
    }
    let all = || TARGETS.iter().map(|&name| (name.to_owned(), name.to_owned()));
    let others = [(None, t("layout-no-second"))].into_iter().chain(all().map(|(value, name)| (Some(value), name)));
    let on_target = page.on_value(|state, name| state.doc_mut().options.target = name);
    html! {
        <div class="layout-targets">
            {choice(t("layout-target"), all(), &page.doc.options.target, on_target)}
            {choice(t("layout-second"), others, &second_target(page), page.on_value(|state, name| state.set(SECOND, name)))}
        </div>
    }
}

/// The same record on another target, where an `#if` may have chosen another definition of it.
fn counterpart(second: &Layouts, first: &Layouts, record: &Record) -> Option<usize> {
    let is_namesake = |it: &Record| second.shapes[it.shape].name == first.shapes[record.shape].name;
    let same_text = second.records.iter().position(|it| is_namesake(it) && it.source == record.source);
    same_text.or_else(|| second.records.iter().position(is_namesake))
}
