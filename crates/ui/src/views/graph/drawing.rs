//! A placed picture as SVG.

use std::ops::Range;

use yew::prelude::*;

use super::layout::{Drawn, Point, Route};
use super::picture::{Arrow, COLUMN, HEADING, LINE, Node, PADDING, columns, indent};
use super::traffic::Traffic;
use crate::listing::pieces::{Piece, pieces};
use crate::selection::{Light, Selection};
use crate::shared::Shared;

/// From the top of a line of text to its baseline.
const ASCENT: f64 = 13.5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drawn: Drawn,
    pub selection: Option<Shared<Selection>>,
    pub hover: Option<Shared<Selection>>,
    pub traffic: Traffic,
}

fn px(length: f64) -> String {
    format!("{length:.1}")
}

#[component]
pub fn Drawing(Props { drawn: Drawn { picture, layout }, selection, hover, traffic }: &Props) -> Html {
    let function = picture.function_id;
    let is_in = |node: &Node, selection: &Option<Shared<Selection>>| {
        selection.as_ref().is_some_and(|it| node.is_in(it, function))
    };
    let chosen = picture.nodes.iter().find(|node| is_in(node, selection));
    let block = |(node, &centre): (&Node, &Point)| {
        let class = classes!(
            "block",
            node.class,
            node.is_terminal().then_some("terminal"),
            is_in(node, selection).then_some("lit"),
            is_in(node, hover).then_some("hovered"),
            chosen.is_some_and(|chosen| chosen.partners.contains(&node.number)).then_some("partner"),
        );
        let lights = node.sheet(function).all_lights(selection.as_deref(), hover.as_deref(), traffic.next);
        html!(<Block node={node.clone()} {centre} {class} {lights} />)
    };
    let routed = |(arrow, route)| edge(arrow, route, traffic.on(picture, arrow, route));
    html! {
        <>
            <g class="edges">
                {for picture.arrows.iter().zip(&layout.routes).map(routed)}
            </g>
            {for picture.nodes.iter().zip(&layout.centres).map(block)}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct BlockProps {
    node: Node,
    centre: Point,
    class: Classes,
    lights: Vec<Light>,
}

#[component]
fn Block(BlockProps { node, centre, class, lights }: &BlockProps) -> Html {
    let (width, height) = node.size();
    let transform = format!("translate({:.1} {:.1})", centre.0 - width / 2.0, centre.1 - height / 2.0);
    let is_centred = node.room.1 == 0 && node.caption.is_empty();
    let (title_class, title_x) = if is_centred { ("title centred", width / 2.0) } else { ("title", PADDING) };
    let rounding = if node.is_terminal() { height / 2.0 } else { 5.0 };
    let lines = node.text.lines.iter().enumerate();
    html! {
        <g class={class.clone()} data-block={node.number.to_string()} {transform}>
            <rect class="box" width={px(width)} height={px(height)} rx={px(rounding)} />
            <text class={title_class} x={px(title_x)} y={px(ASCENT + 2.0)}>{&node.title}</text>
            if !node.caption.is_empty() {
                <text class="caption" x={px(width - PADDING)} y={px(ASCENT + 2.0)}>{&node.caption}</text>
            }
            {for lines.map(|(row, line)| statement(node, line, HEADING + row as f64 * LINE, lights))}
        </g>
    }
}

/// SVG text has no background, so each light is a rectangle behind its columns.
fn statement(node: &Node, line: &Range<u32>, top: f64, lights: &[Light]) -> Html {
    let dump = &node.text.dump;
    let width = |range: Range<u32>| columns(dump.slice(&range)) as f64 * COLUMN;
    let left = PADDING + indent(&node.text, line) as f64 * COLUMN;
    let backdrop = |light: &Light| {
        let lit = light.range.start.max(line.start)..light.range.end.min(line.end);
        if lit.is_empty() {
            return None;
        }
        let x = left + width(line.start..lit.start);
        let width = width(lit);
        Some(html!(<rect class={light.glow.class()} x={px(x)} y={px(top)} width={px(width)} height={px(LINE)} />))
    };
    let span = |piece: Piece| {
        let class = piece.style_class();
        let text = dump.slice(&piece.range);
        html!(<tspan {class} data-at={piece.range.start.to_string()}>{text}</tspan>)
    };
    html! {
        <>
            {for lights.iter().filter_map(backdrop)}
            <text x={px(left)} y={px(top + ASCENT)} textLength={px(width(line.clone()))}>
                {for pieces(dump, line, &[]).into_iter().map(span)}
            </text>
        </>
    }
}

fn curve(points: &[Point]) -> String {
    let command = |at| ["M", "C"].get(at).copied().unwrap_or(" ");
    points.iter().enumerate().map(|(at, (x, y))| format!("{}{x:.1},{y:.1}", command(at))).collect()
}

fn arrowhead(base: Point, tip: Point) -> Html {
    let across = ((tip.1 - base.1) * 0.45, (base.0 - tip.0) * 0.45);
    let corners = [tip, (base.0 + across.0, base.1 + across.1), (base.0 - across.0, base.1 - across.1)];
    html!(<polygon points={corners.map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ")} />)
}

fn edge(arrow: &Arrow, route: &Route, (use_class, count): (Option<&'static str>, Option<Html>)) -> Html {
    let shape = classes!(arrow.back.then_some("back"), arrow.dominates.then_some("dominates"));
    html! {
        <g class={classes!("edge", arrow.class, shape, use_class)}>
            <path d={curve(&route.curve)} />
            {route.curve.last().map(|&end| arrowhead(end, route.tip))}
            if let Some((x, y)) = route.label {
                <text x={px(x)} y={px(y + 4.0)}>{&arrow.label}</text>
            }
            {count}
        </g>
    }
}
