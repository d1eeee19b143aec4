//! A better order of a struct's members, with the button that makes it or the lines that are in its way.

use proto::layout::{Hindrance, Layouts, Obstacle, Record, Reordering, joined};
use yew::prelude::*;

use super::byte_map::{ByteMap, Scale};
use super::cells::Cutter;
use super::table::{self, amount};
use crate::state::Page;
use crate::text::{prose, t, t_with};
use crate::widgets::button;

const MOST_NAMES: usize = 60;

pub fn offer(page: &Page, layouts: &Layouts, record: &Record, scale: Scale) -> Option<Html> {
    let Reordering { shape, edits } = record.reordering.as_ref()?;
    let better = &layouts.shapes[*shape];
    let saved = layouts.shapes[record.shape].size - better.size;
    let sizes = [("size", better.size), ("saved", saved)].map(|(key, bytes)| (key, amount(8 * bytes).into()));
    let mut order: Vec<_> = better.members().iter().take(MOST_NAMES).map(table::name).collect();
    if better.members().len() > MOST_NAMES {
        order.push("…".to_owned());
    }
    let apply = edits.clone().ok().map(|edits| {
        page.on(move |state| {
            if let Some(edit) = joined(&edits, &state.doc.code).filter(|_| state.is_in_step()) {
                state.replace_code(edit.source, &edit.replacement);
            }
        })
    });
    let remark = match edits {
        Ok(edits) if edits.len() > 1 => html!(<p class="hint">{prose(&t("layout-reorder-designators"))}</p>),
        Ok(_) => html!(<p class="hint">{t("layout-reorder-caution")}</p>),
        Err(obstacles) => html! {
            <div class="layout-obstacles">
                <p>{t("layout-reorder-yourself")}</p>
                {for obstacles.chunk_by(|one, next| one.why == next.why).map(obstacles_of_a_kind)}
            </div>
        },
    };
    let cells = &Cutter { layouts, focus: None, through: &[] }.cells(*shape);
    Some(html! {
        <div class="layout-offer">
            <div class="heading">
                <p>{t_with("layout-reorder", sizes)}</p>
                if let Some(onclick) = apply { {button(t("layout-apply"), onclick)} }
            </div>
            <code>{order.join(", ")}</code>
            {ByteMap { name: &better.name, cells, focus: None, cache_lines: true, contents: None }.draw_at(scale)}
            {remark}
        </div>
    })
}

fn obstacles_of_a_kind(obstacles: &[Obstacle]) -> Html {
    let key = match obstacles[0].why {
        Hindrance::Error => "layout-hindrance-error",
        Hindrance::Macro => "layout-hindrance-macro",
        Hindrance::BetweenMembers => "layout-hindrance-between",
        Hindrance::Definition => "layout-hindrance-definition",
        Hindrance::Repeated => "layout-hindrance-repeated",
        Hindrance::Initializer => "layout-hindrance-initializer",
        Hindrance::SideEffects => "layout-hindrance-effects",
        Hindrance::Cast => "layout-hindrance-cast",
        Hindrance::Union => "layout-hindrance-union",
        Hindrance::Bytes => "layout-hindrance-bytes",
        Hindrance::Neighbour => "layout-hindrance-neighbour",
        Hindrance::Elsewhere => "layout-hindrance-elsewhere",
        Hindrance::Size => "layout-hindrance-size",
        Hindrance::Skipped => "layout-hindrance-skipped",
    };
    let line = |Obstacle { line, code, .. }: &Obstacle| {
        let number = t_with("layout-line", [("line", line.to_string().into())]);
        html!(<li><span class="hint">{number}</span>{" "}<code>{code}</code></li>)
    };
    html!(<><p class="hint">{prose(&t(key))}</p><ul>{for obstacles.iter().map(line)}</ul></>)
}
