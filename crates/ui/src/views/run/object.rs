//! One object's bytes on its layout map, and the values of its members.

use proto::run::{Cell, Focus, Moment, Object};
use web_sys::Element;
use yew::prelude::*;

use super::variables;
use crate::state::Page;
use crate::text::{prose, t, t_with};
use crate::views::layout::{self, ByteMap};
use crate::widgets::icon_button;

pub fn map(page: &Page, moment: &Moment) -> Option<Html> {
    let object = moment.object.as_ref()?;
    let focus = page.playback.focus.as_ref()?;
    let name = match &object.name {
        Some(name) => format!("`{name}`"),
        None => t(if object.is_on_heap { "run-heap-block" } else { "run-unnamed-object" }),
    };
    let facts = [("name", name.into()), ("size", object.size.into()), ("address", object.address.as_str().into())];
    let headings = ["run-offset", "run-member", "run-value"].map(|key| html!(<th scope="col">{t(key)}</th>));
    let rows = (0..)
        .zip(&object.cells)
        .filter_map(|(at, cell)| row(page, cell, Focus { cells: [&focus.cells[..], &[at]].concat(), ..focus.clone() }));
    Some(html! {
        <InSight focus={focus.clone()}>
            <div class="heading">
                <h3>{prose(&t_with("run-object", facts))}</h3>
                {icon_button("×", t("run-object-close"), page.on(|state| state.playback.focus = None))}
            </div>
            {byte_map(object)}
            <table class="table"><thead><tr>{for headings}</tr></thead><tbody>{for rows}</tbody></table>
            if object.is_cut {
                <p class="hint">{t("run-object-cut")}</p>
            }
        </InSight>
    })
}

fn bits(cell: &Cell) -> layout::Bits {
    let (skipped, width) = cell.bit_field.map_or((0, 8 * cell.bytes.len()), |(skipped, width)| (skipped, width.into()));
    let start = 8 * i128::from(cell.offset) + i128::from(skipped);
    start..start + width as i128
}

/// The part that was written last is lit. Where a union's members overlap, the first is drawn.
fn byte_map(object: &Object) -> Html {
    let name = object.name.as_deref().unwrap_or_default();
    let mut cells = Vec::<layout::Cell>::new();
    let mut contents = Vec::new();
    let mut hue = 0;
    let mut member = None;
    for cell in &object.cells {
        let start = cell.offset as usize;
        contents.resize(contents.len().max(start + cell.bytes.len()), None);
        contents[start..][..cell.bytes.len()].copy_from_slice(&cell.bytes);
        let mut bits = bits(cell);
        let drawn = cells.last().map_or(0, |last| last.bits.end);
        bits.start = bits.start.max(drawn);
        // The bits that bit-fields leave over.
        cells.extend((drawn < bits.start).then_some(layout::Cell { bits: drawn..bits.start, path: None, hue: None }));
        let path = cell.member.as_ref().map(|(path, _)| path.strip_prefix('.').unwrap_or(path));
        let outermost = path.map(|path| path.split_inclusive(['.', ']']).next());
        hue += usize::from(path.is_some() && std::mem::replace(&mut member, outermost) != outermost);
        if !bits.is_empty() {
            let path = path.map(|path| if path.is_empty() { name } else { path }.to_owned());
            cells.push(layout::Cell { bits, path, hue: hue.checked_sub(1) });
        }
    }
    let written = object.cells.iter().filter(|cell| cell.value.has_changed).map(bits);
    let focus = written.reduce(|all, next| all.start.min(next.start)..all.end.max(next.end));
    ByteMap { name, cells: &cells, focus: focus.as_ref(), cache_lines: false, contents: Some(&contents) }.draw()
}

fn row(page: &Page, cell: &Cell, onwards: Focus) -> Option<Html> {
    let (path, ty) = cell.member.as_ref()?;
    let bits = |(skipped, width): (u8, u8)| {
        t_with("run-bits", [("first", skipped.into()), ("last", (skipped + width - 1).into())])
    };
    Some(html! {
        <tr class={classes!(cell.value.has_changed.then_some("run-changed"))}>
            <td>{cell.offset}</td>
            <td>
                <code>{path}</code>{" "}<code class="type">{ty}</code>
                {cell.bit_field.map(|field| html!(<>{" "}<span class="hint">{bits(field)}</span></>))}
            </td>
            <td>{variables::value(page, &cell.value, onwards)}</td>
        </tr>
    })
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
