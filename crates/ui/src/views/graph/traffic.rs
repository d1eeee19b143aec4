//! What a run adds to a graph: the next statement, the edge just taken, and how often each edge has been taken.

use proto::run::Edge;
use yew::prelude::*;

use super::layout::{Drawn, Point, Route};
use super::picture::{Arrow, Picture};
use crate::selection::Item;
use crate::state::State;
use crate::views::Playhead;

/// From an edge to the end of its count.
const GAP: f64 = 6.0;

#[derive(Default, PartialEq)]
pub struct Traffic {
    pub next: Option<Item>,
    taken: Option<Edge>,
    /// In order.
    counts: Vec<(Edge, u32)>,
}

impl Traffic {
    pub fn new(state: &State, picture: &Picture) -> Traffic {
        let playhead = state.playhead();
        let mut counts = state.edge_counts(picture.function_id);
        counts.sort();
        Traffic { next: playhead.and_then(|it| it.statement), taken: playhead.and_then(|it| it.edge), counts }
    }

    /// How often the run has taken an arrow.
    pub fn count(&self, picture: &Picture, arrow: &Arrow) -> Option<u32> {
        let at = self.counts.binary_search_by_key(&edge_of(picture, arrow), |&(edge, _)| edge).ok()?;
        Some(self.counts[at].1)
    }

    /// The class of an arrow, and its count.
    pub fn on(&self, picture: &Picture, arrow: &Arrow, route: &Route) -> (Option<&'static str>, Option<Html>) {
        let edge = edge_of(picture, arrow);
        let count = self.count(picture, arrow);
        let class = if self.taken == Some(edge) { Some("taken") } else { (count == Some(0)).then_some("untaken") };
        let label = count.zip(middle(&route.curve)).map(|(count, (x, y))| {
            html!(<text class="count" x={format!("{:.1}", x - GAP)} y={format!("{:.1}", y + GAP)}>{format!("{count}×")}</text>)
        });
        (class, label)
    }
}

fn edge_of(picture: &Picture, arrow: &Arrow) -> Edge {
    let [from, to] = [arrow.from, arrow.to].map(|at| picture.nodes[at].number);
    Edge { function: picture.function_id, from, to }
}

/// Near enough: halfway between the two control points in the middle.
fn middle(curve: &[Point]) -> Option<Point> {
    let a = curve.get(curve.len().checked_sub(1)? / 2)?;
    let b = curve.get(curve.len() / 2)?;
    Some((a.0.midpoint(b.0), a.1.midpoint(b.1)))
}

/// The centre of the block that holds the next statement.
pub fn centre_of(drawn: &Drawn, playhead: Playhead) -> Option<Point> {
    let function = drawn.picture.function_id;
    let mut placed = drawn.picture.nodes.iter().zip(&drawn.layout.centres);
    placed.find(|(node, _)| node.sheet(function).executing(playhead.statement).is_some()).map(|(_, &centre)| centre)
}
