//! The `layout` view: every struct and union as a byte map and a table, for one target or two.

mod byte_map;
mod cells;
mod table;

use std::collections::BTreeSet;

use proto::layout::{Entry, Layouts, Parts, Record, Reordering, Row, Shape};
use proto::{Answer, Query, TARGETS, View};
use yew::prelude::*;

use super::{Module, Pane, nothing_to_show};
use crate::selection::use_follow;
use crate::state::{Page, State, use_page};
use crate::text::{prose, t, t_with};
use crate::widgets::{Stepper, button, choice, copy};
pub(super) use byte_map::{ByteMap, byte_map};
pub(super) use cells::{Bits, Cell, Cutter};
pub(super) use table::amount;

pub(super) const MODULE: Module = Module { queries, pane: |_| html!(<LayoutPane />) };

/// The setting that names the target to compare with.
const SECOND: &str = "layout.with";
const PAGE: &str = "layout.page";
const RECORDS_ON_A_PAGE: usize = 12;
/// A union has a map for each member, up to this many.
const MOST_MAPS: usize = 6;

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
    let (page, scroller) = (use_page(), use_node_ref());
    use_follow(&page, Some(View::Layout), crate::browser::show_lit(&scroller));
    let first = page.answer(|query| matches!(query, Query::Layout { second: None }));
    let second = page.answer(|query| matches!(query, Query::Layout { second: Some(_) }));
    let Some(first) = layouts(first.as_deref()).filter(|first| !first.records.is_empty()) else {
        return html!(<Pane view={View::Layout}>{nothing_to_show(&page, "layout-none")}</Pane>);
    };
    let second = layouts(second.as_deref());
    let records: Vec<&Record> = first.records.iter().filter(|record| !record.is_inner).collect();
    let count = records.len().div_ceil(RECORDS_ON_A_PAGE);
    let step = page.number(PAGE).unwrap_or(0).min(count.saturating_sub(1));
    let on_step = page.on_value(|state, step| state.set_number(PAGE, Some(step)));
    let tools = html!(if count > 1 { <Stepper {step} {count} {on_step} /> });
    let pair = |record: &&Record| {
        let own = Card::new(&page, first, record);
        let other = second.and_then(|second| Some(Card::new(&page, second, counterpart(second, first, record)?)));
        html! {
            <div class="layout-pair">
                {own.view(other.as_ref())}
                if let Some(other) = &other { {other.view(Some(&own))} }
            </div>
        }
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
fn counterpart<'a>(second: &'a Layouts, first: &Layouts, record: &Record) -> Option<&'a Record> {
    let mut namesakes =
        second.records.iter().filter(|it| second.shapes[it.shape].name == first.shapes[record.shape].name);
    namesakes.clone().find(|it| it.source == record.source).or_else(|| namesakes.next())
}

/// One record on one target.
struct Card<'a> {
    page: &'a Page,
    layouts: &'a Layouts,
    record: &'a Record,
    shape: &'a Shape,
    rows: Vec<Row<'a>>,
}

impl<'a> Card<'a> {
    fn new(page: &'a Page, layouts: &'a Layouts, record: &'a Record) -> Card<'a> {
        Card { page, layouts, record, shape: &layouts.shapes[record.shape], rows: layouts.rows(record.shape) }
    }

    fn view(&self, other: Option<&Card>) -> Html {
        let (page, shape) = (self.page.clone(), self.shape);
        let target = self.layouts.target.as_deref().map_or(String::new(), |target| format!(" ({target})"));
        let markdown = table::markdown(&format!("`{}`{target}: {}", shape.name, self.summary()), &self.rows);
        let elsewhere: Option<BTreeSet<_>> = other.map(|other| other.rows.iter().filter_map(facts).flatten().collect());
        let differs = |row: &Row| match elsewhere.as_ref().zip(facts(row)) {
            Some((all, own)) => own.map(|fact| !all.contains(&fact)),
            None => [false; 2],
        };
        html! {
            <div class="layout-card">
                <div class="heading">
                    <h3><code>{&shape.name}</code></h3>
                    <button type="button" class="layout-copy" onclick={move |_| copy(&page, markdown.clone())}>{t("layout-copy")}</button>
                </div>
                if other.is_some() { <p class="layout-target">{self.layouts.target.as_deref()}</p> }
                <p class="layout-summary">{self.summary()}</p>
                {self.maps()}
                {table::table(self.page, &self.rows, differs)}
                if let Some(reordering) = &self.record.reordering { {self.offer(reordering)} }
            </div>
        }
    }

    fn summary(&self) -> String {
        let Shape { size, align, unused_bits, .. } = *self.shape;
        let (size, lines) = (amount(size.saturating_mul(8)), size.div_ceil(byte_map::CACHE_LINE));
        let padding = if unused_bits == 0 {
            t("layout-no-padding")
        } else {
            t_with("layout-padding", [("amount", amount(unused_bits).into())])
        };
        t_with(
            "layout-summary",
            [("size", size.into()), ("align", align.into()), ("padding", padding.into()), ("lines", lines.into())],
        )
    }

    fn maps(&self) -> Html {
        let chosen = [&self.page.hover, &self.page.selection].into_iter().flatten().find_map(|selection| {
            self.rows
                .iter()
                .find(|row| matches!(row.entry, Entry::Member(member) if table::is_chosen(member, selection)))
        });
        let focus =
            chosen.map(|row| i128::from(row.bit_offset)..i128::from(row.bit_offset) + i128::from(row.bit_size()));
        let count =
            if let Parts::Members { is_union: true, members, .. } = &self.shape.parts { members.len() } else { 1 };
        let map = |member| {
            let cutter =
                Cutter { layouts: self.layouts, focus: focus.clone(), through: &[(self.record.shape, member)] };
            byte_map(&cutter, self.record.shape, true)
        };
        (0..count.min(MOST_MAPS)).map(map).collect()
    }

    fn offer(&self, Reordering { shape, edit }: &Reordering) -> Html {
        let size = self.layouts.shapes[*shape].size;
        let sizes =
            [("size", size), ("saved", self.shape.size - size)].map(|(key, bytes)| (key, amount(8 * bytes).into()));
        let order: Vec<_> = self.layouts.shapes[*shape].members().iter().map(table::name).collect();
        let apply = edit.clone().map(|edit| {
            self.page.on(move |state| {
                if state.is_in_step() {
                    state.replace_code(edit.source, &edit.replacement);
                }
            })
        });
        html! {
            <div class="layout-offer">
                <div class="heading">
                    <p>{t_with("layout-reorder", sizes)}</p>
                    if let Some(onclick) = apply { {button(t("layout-apply"), onclick)} }
                </div>
                <code>{order.join(", ")}</code>
                {byte_map(&Cutter { layouts: self.layouts, focus: None, through: &[] }, *shape, true)}
                <p class="hint">{t(if edit.is_some() { "layout-reorder-caution" } else { "layout-reorder-yourself" })}</p>
            </div>
        }
    }
}

/// A member's offset or size, in bits, after the depth and the name that identify it on any target.
type Fact<'a> = (usize, Option<&'a str>, &'static str, u64);

fn facts<'a>(row: &Row<'a>) -> Option<[Fact<'a>; 2]> {
    let Entry::Member(member) = row.entry else { return None };
    Some(
        [("offset", row.bit_offset), ("size", member.bit_size)]
            .map(|(what, bits)| (row.depth, member.name.as_deref(), what, bits)),
    )
}
