//! From a byte offset back to a field path, in a type that the user picks.

use std::collections::BTreeSet;

use proto::gep::Geps;
use proto::layout::{Place, Shape};
use yew::prelude::*;

use super::{number_input, whole_number};
use crate::state::Page;
use crate::text::{prose, t, t_with};
use crate::views::layout::amount;
use crate::widgets::choice;

const TYPE: &str = "gep.type";
const OFFSET: &str = "gep.offset";

/// Until the user says otherwise, it is about where the chosen access ends.
pub fn lookup(page: &Page, geps: &Geps) -> Option<Html> {
    let layouts = &geps.layouts;
    let shapes: Vec<_> = layouts.records.iter().filter(|record| !record.is_inner).map(|record| record.shape).collect();
    let end = geps.walk.as_ref().and_then(|walk| walk.steps.last());
    let picked = shapes.iter().copied().find(|&shape| Some(layouts.shapes[shape].name.as_str()) == page.setting(TYPE));
    let shape =
        picked.or(end.map(|end| end.object).filter(|object| shapes.contains(object))).or(shapes.first().copied())?;
    let typed = page.setting(OFFSET).map_or_else(|| end.map_or(0, |end| end.total).to_string(), str::to_owned);
    let offset = whole_number(&typed);
    let places = offset.map_or(Vec::new(), |offset| layouts.places(shape, offset));

    let names = shapes.iter().map(|&shape| layouts.shapes[shape].name.clone());
    let names = names.collect::<BTreeSet<_>>().into_iter().map(|name| (name.clone(), name));
    let on_type = page.on_value(|state, name| state.set(TYPE, Some(name)));
    let on_offset = page.on_value(|state, typed| state.set(OFFSET, Some(typed)));
    let shape = &layouts.shapes[shape];
    Some(html! {
        <details class="footnote gep-lookup" open={page.setting(OFFSET).or(page.setting(TYPE)).is_some()}>
            <summary>{t("gep-lookup")}</summary>
            <div class="gep-try">
                <label>{t("gep-lookup-offset")}{number_input(typed, on_offset)}</label>
                {choice(t("gep-lookup-type"), names, &shape.name, on_type)}
            </div>
            <div role="status">
                if offset.is_none() { <p>{t("gep-lookup-not-whole")}</p> }
                {for places.iter().map(|place| html!(<p>{prose(&describe(place, shape))}</p>))}
            </div>
        </details>
    })
}

fn describe(Place { path, ty, into }: &Place, whole: &Shape) -> String {
    let key = match (ty, into) {
        (None, _) => "gep-lookup-padding",
        (Some(_), 0) => "gep-lookup-start",
        (Some(_), _) => "gep-lookup-inside",
    };
    let path = if path.is_empty() { &whole.name } else { path };
    let ty = ty.as_deref().unwrap_or_default();
    t_with(
        key,
        [("path", path.as_str().into()), ("type", ty.into()), ("amount", amount(into.saturating_mul(8)).into())],
    )
}
