//! A record's members and holes as a table, on the page and in Markdown.

use proto::View;
use proto::layout::{AlignedBy, Cause, Entry, Hole, Member, Row, Shape};
use yew::prelude::*;

use crate::selection::Selection;
use crate::state::Page;
use crate::text::{prose, t, t_with};

const HEADINGS: [&str; 5] = ["layout-offset", "layout-size", "layout-align", "layout-index", "layout-member"];

/// `4 bytes`, `3 bits`, or `4 bytes and 3 bits`.
pub fn amount(bits: u64) -> String {
    let [whole, rest] = [("layout-bytes", bits / 8), ("layout-bits", bits % 8)]
        .map(|(key, count)| t_with(key, [("count", count.into())]));
    match (bits / 8, bits % 8) {
        (_, 0) => whole,
        (0, _) => rest,
        _ => t_with("layout-bytes-and-bits", [("bytes", whole.into()), ("bits", rest.into())]),
    }
}

/// The offset, size, alignment and index. Bits are `byte:first–last`.
fn numbers(row: &Row) -> [String; 4] {
    let byte = row.bit_offset / 8;
    let count = row.bit_size();
    let (offset, size) = match row.bit_range() {
        Some(bits) => {
            let offset = if bits.is_empty() { byte.to_string() } else { format!("{byte}:{bits}") };
            (offset, t_with("layout-bits", [("count", count.into())]))
        }
        None => (byte.to_string(), (count / 8).to_string()),
    };
    match row.entry {
        Entry::Member(member) => {
            [offset, size, member.align.to_string(), member.index.map_or("–".to_owned(), |index| index.to_string())]
        }
        Entry::Hole(_) => [offset, size, String::new(), String::new()],
    }
}

pub fn name(member: &Member) -> String {
    member.name.clone().unwrap_or_else(|| t("layout-unnamed"))
}

/// Which alignment or rule left the hole.
fn cause(hole: &Hole, owner: &Shape) -> String {
    let member = hole.member.map(|at| &owner.members()[at]);
    let key = match (hole.cause, member.map(|member| member.aligned_by)) {
        (Cause::Alignment, Some(AlignedBy::Attribute)) => "layout-hole-attribute",
        (Cause::Alignment, Some(AlignedBy::PragmaPack)) => "layout-hole-pragma",
        (Cause::Alignment, _) => "layout-hole-alignment",
        (Cause::Straddle, _) => "layout-hole-straddle",
        (Cause::ZeroWidth, _) => "layout-hole-zero-width",
        (Cause::RestOfByte, _) => "layout-hole-byte",
        (Cause::RestOfUnit, _) => "layout-hole-unit",
        (Cause::Tail, Some(_)) => "layout-hole-tail",
        (Cause::Tail, None) => "layout-hole-tail-own",
        (Cause::Empty, _) => "layout-hole-empty",
    };
    let align = member.filter(|_| hole.cause != Cause::Tail).map_or(owner.align, |member| member.align);
    let (name, ty) = member.map(|member| (name(member), member.ty.as_str())).unwrap_or_default();
    t_with(key, [("name", name.into()), ("type", ty.into()), ("align", align.into())])
}

/// Whether the member is what was clicked: here, where it is declared, or where it is named.
pub fn is_chosen(member: &Member, selection: &Selection) -> bool {
    let mut places = selection.caret.into_iter().chain(selection.sources.first().copied());
    member.source.is_some_and(|own| places.any(|place| own.contains(place)))
}

/// `differs` tells of a member whether its offset and its size are otherwise on a second target.
pub fn row(page: &Page, row: &Row, differs: [bool; 2]) -> Html {
    let cell =
        |(number, differs): (String, bool)| html!(<td>if differs { <mark>{number}</mark> } else { {number} }</td>);
    let numbers = numbers(row).into_iter().zip(differs.into_iter().chain([false; 2])).map(cell);
    let style = format!("--depth: {}", row.depth.min(8));
    let member = match row.entry {
        Entry::Member(member) => member,
        Entry::Hole(hole) => {
            let why = prose(&cause(hole, row.owner));
            return html!(<tr class="layout-hole">{for numbers.take(2)}<td colspan="3">{why}</td></tr>);
        }
    };
    let selection = Selection::in_pane(View::Layout, member.source, "kind-layout-member", &name(member));
    let class = page.glow(|other| is_chosen(member, other));
    let hovered = selection.clone();
    let note = match member.aligned_by {
        AlignedBy::Type => None,
        AlignedBy::Attribute => Some("aligned"),
        AlignedBy::Packed => Some("packed"),
        AlignedBy::PragmaPack => Some("#pragma pack"),
    };
    html! {
        <tr {class} onclick={page.on(move |state| state.select(Some(selection.clone())))}
            onmouseenter={page.on(move |state| state.hover_over(Some(hovered.clone())))}>
            {for numbers}
            <td {style}>
                <button type="button" class="name">{name(member)}</button>{" "}
                <code class="type">{&member.ty}</code>
                if let Some(note) = note { {" "}<span class="tag">{note}</span> }
            </td>
        </tr>
    }
}

pub fn table(page: &Page, bodies: Html) -> Html {
    html! {
        <table class="table layout-table" onmouseleave={page.on(|state| state.hover = None)}>
            <thead><tr>{for HEADINGS.map(|key| html!(<th scope="col">{t(key)}</th>))}</tr></thead>
            {bodies}
        </table>
    }
}

pub fn markdown(title: &str, rows: &[Row]) -> String {
    let line = |cells: &[String]| {
        format!("| {} |\n", cells.iter().map(|cell| cell.replace('|', "\\|")).collect::<Vec<_>>().join(" | "))
    };
    let mut text = format!("{title}\n\n{}| ---: | ---: | ---: | ---: | --- |\n", line(&HEADINGS.map(t)));
    for row in rows {
        let what = match row.entry {
            Entry::Member(member) => format!("`{}`: `{}`", name(member), member.ty),
            Entry::Hole(hole) => format!("*{}*", cause(hole, row.owner)),
        };
        text += &line(&[&numbers(row)[..], &["· ".repeat(row.depth) + &what]].concat());
    }
    text
}
