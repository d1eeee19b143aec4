//! One object's bytes, member by member, with its padding.

use proto::run::{Cell, Focus, Moment};
use web_sys::Element;
use yew::prelude::*;

use super::variables;
use crate::state::Page;
use crate::text::{prose, t, t_with};
use crate::widgets::icon_button;

pub fn map(page: &Page, moment: &Moment) -> Option<Html> {
    let (object, focus) = (moment.object.as_ref()?, page.playback.focus.as_ref()?);
    let name = match &object.name {
        Some(name) => format!("`{name}`"),
        None => t(if object.is_on_heap { "run-heap-block" } else { "run-unnamed-object" }),
    };
    let facts = [("name", name.into()), ("size", object.size.into()), ("address", object.address.as_str().into())];
    let headings =
        ["run-offset", "run-member", "run-bytes", "run-value"].map(|key| html!(<th scope="col">{t(key)}</th>));
    let rows = (0..)
        .zip(&object.cells)
        .map(|(at, cell)| row(page, cell, Focus { cells: [&focus.cells[..], &[at]].concat(), ..focus.clone() }));
    Some(html! {
        <InSight focus={focus.clone()}>
            <div class="heading">
                <h3>{prose(&t_with("run-object", facts))}</h3>
                {icon_button("×", t("run-object-close"), page.on(|state| state.playback.focus = None))}
            </div>
            <table class="table"><thead><tr>{for headings}</tr></thead><tbody>{for rows}</tbody></table>
            if object.is_cut {
                <p class="hint">{t("run-object-cut")}</p>
            }
        </InSight>
    })
}

fn row(page: &Page, cell: &Cell, onwards: Focus) -> Html {
    let byte = |byte: &Option<u8>| html!(<span>{byte.map_or_else(|| "??".into(), |byte| format!("{byte:02x}"))}</span>);
    let bits = |(skipped, width): (u8, u8)| {
        t_with("run-bits", [("first", skipped.into()), ("last", (skipped + width - 1).into())])
    };
    let class =
        classes!(cell.value.has_changed.then_some("run-changed"), cell.member.is_none().then_some("run-padding"));
    html! {
        <tr {class}>
            <td>{cell.offset}</td>
            <td>
                if let Some((path, ty)) = &cell.member {
                    <code>{path}</code>{" "}<code class="type">{ty}</code>
                    {cell.bit_field.map(|field| html!(<>{" "}<span class="hint">{bits(field)}</span></>))}
                } else {
                    <span class="hint">{t("run-padding")}</span>
                }
            </td>
            <td><code class="run-bytes">{for cell.bytes.iter().map(byte)}</code></td>
            <td>{cell.member.is_some().then(|| variables::value(page, &cell.value, onwards))}</td>
        </tr>
    }
}

#[derive(PartialEq, Properties)]
struct InSightProps {
    focus: Focus,
    children: Html,
}

/// Scrolls to the map whenever it turns to another object.
#[component]
fn InSight(InSightProps { focus, children }: &InSightProps) -> Html {
    let root = use_node_ref();
    let shown = root.clone();
    use_effect_with(focus.clone(), move |_| {
        let Some((map, scroller)) = shown.cast::<Element>().and_then(|map| Some((map.clone(), map.parent_element()?)))
        else {
            return;
        };
        let below = map.get_bounding_client_rect().top() - scroller.get_bounding_client_rect().top();
        scroller.scroll_by_with_x_and_y(0.0, below);
    });
    html!(<div ref={root} class="run-object">{children.clone()}</div>)
}
