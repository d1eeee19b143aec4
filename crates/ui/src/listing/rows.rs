//! The rows of a listing that are on screen.

use std::ops::Range;

use proto::Dump;
use yew::prelude::*;

use super::Text;
use super::pieces::{Piece, lines, pieces_in_diff};
use crate::browser::number_at;
use crate::selection::Light;
use crate::shared::Shared;

/// What sets some lines apart: that a pass added them, or that a program is about to run them.
#[derive(Clone, Debug, PartialEq)]
pub struct Accent {
    pub lines: Range<usize>,
    pub class: &'static str,
    /// Shown in the gutter, so that colour is not the only signal.
    pub sign: String,
}

/// One line of a dump. Its ranges count from its own start, so an edit above it leaves it equal, and it is not redrawn.
#[derive(PartialEq)]
struct Line {
    text: String,
    pieces: Vec<Piece>,
}

impl Line {
    fn new(dump: &Dump, line: &Range<u32>, lights: &[Light], changed: &[Range<u32>]) -> Line {
        let mut pieces = pieces_in_diff(dump, line, lights, changed);
        for Piece { range, .. } in &mut pieces {
            *range = range.start - line.start..range.end - line.start;
        }
        Line { text: dump.slice(line).to_owned(), pieces }
    }

    fn spans(&self) -> Html {
        let span = |piece: &Piece| {
            let changed = piece.is_changed.then_some("changed");
            let class = classes!(piece.style_class(), piece.glow.map(|glow| glow.class()), changed);
            let Range { start, end } = piece.range;
            html!(<span {class} data-column={start.to_string()}>{&self.text[start as usize..end as usize]}</span>)
        };
        self.pieces.iter().map(span).collect()
    }
}

/// The byte of `text` at which the piece under the pointer starts.
pub fn offset_at(text: &Text, event: &Event) -> Option<u32> {
    Some(text.lines.get(number_at(event, "data-row")? as usize)?.start + number_at(event, "data-column")?)
}

/// A short dump in colour, with nothing to click.
pub fn snippet(dump: &Dump) -> Html {
    let row = |(at, line)| html!(<>{(at > 0).then_some("\n")}{Line::new(dump, line, &[], &[]).spans()}</>);
    html!(<code class="snippet">{for lines(&dump.text).iter().enumerate().map(row)}</code>)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Shared<Text>,
    pub lights: Shared<Vec<Light>>,
    pub accents: Option<Shared<Vec<Accent>>>,
    pub visible: Range<usize>,
}

#[component]
pub fn Rows(Props { text, lights, accents, visible }: &Props) -> Html {
    let row = |number: usize| {
        let accent = accents.as_ref().and_then(|accents| {
            accents
                .get(accents.partition_point(|accent| accent.lines.end <= number))
                .filter(|accent| accent.lines.start <= number)
        });
        let scripted = text.scripted.binary_search(&number).is_ok().then_some("scripted");
        let class = classes!("row", accent.map(|accent| accent.class), scripted);
        let sign = accents.as_ref().map(|_| accent.map(|accent| accent.sign.clone()).unwrap_or_default());
        let line = Line::new(&text.dump, &text.lines[number], lights, &text.changed);
        html!(<Row key={number} {number} {class} {sign} {line} />)
    };
    visible.clone().map(row).collect()
}

#[derive(PartialEq, Properties)]
struct RowProps {
    number: usize,
    class: Classes,
    /// With this, the row has a gutter.
    sign: Option<String>,
    line: Line,
}

#[component]
fn Row(RowProps { number, class, sign, line }: &RowProps) -> Html {
    html! {
        <div class={class.clone()} data-row={number.to_string()}>
            if let Some(sign) = sign {
                <span class="gutter" data-line={number.to_string()}>{sign}</span>
            }
            {line.spans()}{"\n"}
        </div>
    }
}
