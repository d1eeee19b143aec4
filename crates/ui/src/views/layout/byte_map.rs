//! An object drawn byte by byte: members in colour, padding hatched, and some bits lit.

use yew::prelude::*;

use super::cells::{Bits, Cell, rows};
use crate::text::{t, t_with};

pub const CACHE_LINE: u64 = 64;
const HUES: usize = 4;
/// About what fits across a narrow pane.
const LETTERS_IN_A_ROW: i128 = 46;

pub struct ByteMap<'a> {
    pub name: &'a str,
    /// In rising order.
    pub cells: &'a [Cell],
    pub focus: Option<&'a Bits>,
    /// Shows where each begins, for an object that starts on one.
    pub cache_lines: bool,
    /// What the bytes hold, each `None` while it is unset. With them, no row is left out.
    pub contents: Option<&'a [Option<u8>]>,
}

/// Maps that are drawn at one scale, and are equally wide, can be compared by eye.
#[derive(Clone, Copy)]
pub struct Scale {
    /// The bytes in a row.
    columns: i128,
    /// The room for the offset before each row.
    digits: usize,
}

impl Scale {
    pub fn for_size(bytes: u64) -> Scale {
        Scale { columns: if bytes <= 32 { 8 } else { 16 }, digits: bytes.to_string().len().max(2) }
    }
}

impl ByteMap<'_> {
    pub fn draw(self) -> Html {
        let (Some(first), Some(last)) = (self.cells.first(), self.cells.last()) else { return Html::default() };
        let bytes = u64::try_from((last.bits.end - first.bits.start) / 8).unwrap_or(u64::MAX);
        let scale = Scale::for_size(if self.contents.is_some() { 0 } else { bytes });
        self.draw_at(scale)
    }

    pub fn draw_at(self, Scale { columns, digits }: Scale) -> Html {
        let ByteMap { name, cells, focus, cache_lines, contents } = self;
        let Some(last) = cells.last() else { return Html::default() };
        let width = 8 * columns;
        let line_of = |bit: i128| bit.div_euclid(8 * i128::from(CACHE_LINE));
        let marks_lines = cache_lines && line_of(last.bits.end - 1) > 0;
        let mut line = None;
        let row = |start: Option<i128>| {
            let Some(start) = start else { return html!(<div class="map-gap">{"⋮"}</div>) };
            let row = start..start + width;
            let inside = cells[cells.partition_point(|cell| cell.bits.end <= start)..].iter();
            let inside = inside.take_while(|cell| cell.bits.start < row.end).map(|cell| draw(cell, &row));
            let lit = focus.and_then(|focus| place(focus, &row));
            let starts_line = marks_lines && line.replace(line_of(start)) != Some(line_of(start));
            html! {
                <>
                    if starts_line {
                        <div class="map-line">
                            {t_with("layout-cache-line", [("number", line_of(start).to_string().into())])}
                        </div>
                    }
                    <span class="map-offset">{(start / 8).to_string()}</span>
                    <div class="map-row">
                        {for inside}
                        if let Some(style) = lit { <span class="map-lit" {style} /> }
                        {contents.map(|all| hexadecimal(all.iter().skip((start / 8) as usize).take(columns as usize)))}
                    </div>
                </>
            }
        };
        let starts = match contents {
            Some(all) => (0..8 * all.len()).step_by(width as usize).map(|bit| Some(bit as i128)).collect(),
            None => rows(cells, focus, width),
        };
        let lit = focus.map(|focus| format!("{}..{}", focus.start.div_euclid(8), (focus.end + 7).div_euclid(8)));
        html! {
            <div class="byte-map" role={if contents.is_some() { "group" } else { "img" }} data-lit={lit}
                style={format!("--columns: {columns}; --digits: {digits}")} aria-label={t_with("layout-map", [("name", name.into())])}>
                <div class="map-ruler">{for (0..columns).map(|column| html!(<span>{column.to_string()}</span>))}</div>
                {starts.into_iter().map(row).collect::<Html>()}
            </div>
        }
    }
}

fn hexadecimal<'a>(bytes: impl Iterator<Item = &'a Option<u8>>) -> Html {
    let byte = |byte: &Option<u8>| html!(<span>{byte.map_or_else(|| "??".into(), |byte| format!("{byte:02x}"))}</span>);
    html!(<div class="map-bytes">{for bytes.map(byte)}</div>)
}

/// The style that puts the part of `bits` that is in `row` in its place.
fn place(bits: &Bits, row: &Bits) -> Option<String> {
    let start = bits.start.max(row.start) - row.start;
    let end = bits.end.min(row.end) - row.start;
    (start < end).then(|| format!("--from: {start}; --bits: {}", end - start))
}

/// The path; in a narrow cell its last part, or only the number that ends it.
fn label(path: &str, bits: &Bits, row: &Bits) -> String {
    let room = LETTERS_IN_A_ROW * (bits.end.min(row.end) - bits.start.max(row.start)) / (row.end - row.start);
    let fits = |text: &str| text.chars().count() as i128 <= room;
    let last_part = &path[path.rfind(['.', '[']).unwrap_or(0)..];
    let number = &last_part[last_part.trim_end_matches(|letter: char| letter.is_ascii_digit()).len()..];
    match last_part {
        _ if fits(path) || path.contains('|') => path.to_owned(),
        _ if fits(last_part) => last_part.to_owned(),
        _ if !number.is_empty() => format!("…{number}"),
        _ => last_part.trim_matches(['.', '[', ']']).to_owned(),
    }
}

fn draw(cell: &Cell, row: &Bits) -> Html {
    let style = place(&cell.bits, row);
    match &cell.path {
        Some(path) => {
            let class = classes!("map-cell", format!("map-hue-{}", cell.hue.unwrap_or(0) % HUES));
            html!(<span {class} {style} title={path.clone()}>{label(path, &cell.bits, row)}</span>)
        }
        None => html!(<span class="map-cell map-padding" {style} title={t("layout-unused")} />),
    }
}
