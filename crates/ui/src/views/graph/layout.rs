//! Has the crate `diagram` place a picture's boxes and arrows. It gets their sizes only, never their text.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use diagram::{Layout, Rect, Side, Sketch};
use proto::Pass;
use proto::graph::EXIT;
use yew::prelude::*;

use super::camera::Area;
use super::picture::{Arrow, HEADING, LINE, Node, Picture, text_width};
use crate::shared::Shared;

pub type Point = (f64, f64);

/// A picture with a layout that fits it.
#[derive(Clone, PartialEq)]
pub struct Drawn {
    pub picture: Shared<Picture>,
    pub layout: Shared<Layout>,
    /// The pass after which it shows the function.
    pub pass: Pass,
}

impl Drawn {
    /// The box of the node at a position in the picture.
    pub fn area(&self, node: usize) -> Area {
        self.layout.boxes[node].into()
    }

    /// The part of that box from one row of its text to another, with a line more above them.
    pub fn area_of_rows(&self, node: usize, first: usize, last: usize) -> Area {
        let extras = &self.picture.nodes[node].extras;
        self.area(node).between(extras.top_of(first) - HEADING, extras.top_of(last) + LINE)
    }

    /// The part of that box which shows a range of its text. A compact block has no such part, and counts whole.
    pub fn area_of_text(&self, node: usize, range: &Range<u32>) -> Area {
        let rows = self.picture.nodes[node].rows_of(range);
        if rows.is_empty() { self.area(node) } else { self.area_of_rows(node, rows.start, rows.end - 1) }
    }

    /// What a walk-through is talking about, the chief part first. A block may be too tall to be seen whole.
    pub fn narrated_areas(&self) -> Vec<Area> {
        let mut areas = Vec::new();
        for &node in &self.picture.narrated {
            if let stressed @ [first, ..] = &self.picture.nodes[node].extras.stressed[..] {
                areas.extend(stressed.iter().map(|&row| self.area_of_rows(node, row.min(*first), row)));
            }
            areas.push(self.area(node));
        }
        areas
    }

    /// The first line of each block that reads otherwise than it did after another pass. A new block counts whole.
    pub fn areas_changed_since(&self, earlier: &Drawn) -> Vec<Area> {
        if earlier.pass == self.pass || earlier.picture.function != self.picture.function {
            return Vec::new();
        }
        let old_texts: BTreeMap<u32, _> = earlier.picture.nodes.iter().map(|node| (node.id, &node.text)).collect();
        let change = |(at, node): (usize, &Node)| {
            let Some(old) = old_texts.get(&node.id) else { return Some(self.area(at)) };
            let new = &node.text;
            let pairs = new.lines.iter().zip(&old.lines);
            let alike = pairs.take_while(|(own, other)| new.dump.slice(own) == old.dump.slice(other)).count();
            let row = alike.min(new.lines.len().saturating_sub(1));
            (new.dump.text != old.dump.text).then(|| self.area_of_rows(at, row, row))
        };
        self.picture.nodes.iter().enumerate().filter_map(change).collect()
    }

    /// All that is drawn, with a margin.
    pub fn bounds(&self) -> Rect {
        self.layout.bounds
    }

    /// The same, as SVG spells it.
    pub fn view_box(&self) -> String {
        let bounds = self.bounds();
        format!("{} {} {} {}", bounds.left, bounds.top, bounds.width(), bounds.height())
    }
}

pub fn sketch(picture: &Picture) -> Sketch {
    let node = |node: &Node| {
        let (width, height) = node.size();
        // With an even width, a box's middle is a whole pixel.
        diagram::Node { id: node.id, width: (width / 2.0).ceil() as i32 * 2, height: height as i32 }
    };
    let arrow = |arrow: &Arrow| {
        let side = match arrow.class {
            "true" => Side::Left,
            "false" | "eh" => Side::Right,
            _ => Side::Middle,
        };
        diagram::Arrow { from: arrow.from, to: arrow.to, side, label_width: text_width(&arrow.label).ceil() as i32 }
    };
    Sketch {
        nodes: picture.nodes.iter().map(node).collect(),
        arrows: picture.arrows.iter().map(arrow).collect(),
        last: picture.nodes.iter().position(|node| node.number == EXIT),
    }
}

/// The layout of the last of `sketches`. Each is laid out after the one before it, so that a block keeps its place.
#[hook]
pub fn use_layout(sketches: Rc<Vec<Sketch>>) -> Option<Shared<Layout>> {
    let layout = use_memo(sketches, |sketches| {
        let (first, later) = sketches.split_first()?;
        let last = later.iter().fold(diagram::lay_out(first), |earlier, next| diagram::lay_out_after(&earlier, next));
        Some(Shared::new(last))
    });
    Option::clone(&layout)
}
