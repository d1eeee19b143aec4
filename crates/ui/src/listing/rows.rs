//! The rows of a listing that are on screen.

use std::ops::Range;

use proto::Dump;
use yew::prelude::*;

use super::Text;
use super::pieces::{lines, pieces};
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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Shared<Text>,
    pub lights: Shared<Vec<Light>>,
    pub accents: Option<Shared<Vec<Accent>>>,
    pub visible: Range<usize>,
}

fn spans(dump: &Dump, line: &Range<u32>, lights: &[Light]) -> Html {
    let span = |piece: super::pieces::Piece| {
        let class = classes!(piece.style_class(), piece.glow.map(|glow| glow.class()));
        html!(<span {class} data-at={piece.range.start.to_string()}>{dump.slice(&piece.range)}</span>)
    };
    pieces(dump, line, lights).into_iter().map(span).collect()
}

/// A short dump in colour, with nothing to click.
pub fn snippet(dump: &Dump) -> Html {
    let row = |(at, line): (usize, &Range<u32>)| html!(<>{(at > 0).then_some("\n")}{spans(dump, line, &[])}</>);
    html!(<code class="snippet">{for lines(&dump.text).iter().enumerate().map(row)}</code>)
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
        html! {
            <div key={number} class={classes!("row", accent.map(|accent| accent.class), scripted)}>
                if accents.is_some() {
                    <span class="gutter" data-line={number.to_string()}>
                        {accent.map(|accent| accent.sign.as_str())}
                    </span>
                }
                {spans(&text.dump, &text.lines[number], lights)}{"\n"}
            </div>
        }
    };
    visible.clone().map(row).collect()
}
