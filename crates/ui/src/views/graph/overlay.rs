//! What can be drawn over a graph: its loops, its dominator tree or its dominance frontiers.

use proto::graph::Graph;

use super::picture::Picture;
use crate::state::State;
use crate::text::{t, t_with};

/// The setting that names the overlay.
const OVERLAY: &str = "graph.overlay";

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    None,
    Loops,
    Dominators,
    Frontiers,
}

/// `3, 5`, or the sign for the empty set.
pub fn list(blocks: &[u32]) -> String {
    if blocks.is_empty() { "∅".to_owned() } else { blocks.iter().map(u32::to_string).collect::<Vec<_>>().join(", ") }
}

impl Overlay {
    pub const ALL: [Overlay; 4] = [Overlay::None, Overlay::Loops, Overlay::Dominators, Overlay::Frontiers];

    pub fn name(self) -> &'static str {
        match self {
            Overlay::None => "none",
            Overlay::Loops => "loops",
            Overlay::Dominators => "dominators",
            Overlay::Frontiers => "frontiers",
        }
    }

    pub fn chosen(state: &State) -> Overlay {
        Overlay::ALL.into_iter().find(|overlay| state.setting(OVERLAY) == Some(overlay.name())).unwrap_or(Overlay::None)
    }

    pub fn choose(state: &mut State, overlay: Overlay) {
        state.set(OVERLAY, (overlay != Overlay::None).then(|| overlay.name().to_owned()));
    }

    pub fn legend(self) -> Option<String> {
        (self != Overlay::None).then(|| t(&format!("overlay-{}-about", self.name())))
    }

    pub fn apply(self, mut picture: Picture, graph: &Graph) -> Picture {
        match self {
            Overlay::None => {}
            Overlay::Loops => mark_loops(&mut picture, graph),
            Overlay::Dominators => mark_dominators(&mut picture, graph),
            Overlay::Frontiers => mark_frontiers(&mut picture, graph),
        }
        picture
    }
}

/// Inner loops come later, and so have the last word.
fn mark_loops(picture: &mut Picture, graph: &Graph) {
    let positions = picture.positions();
    for (at, found) in graph.loops.iter().enumerate() {
        for node in found.blocks.iter().filter_map(|number| positions.get(number)) {
            let node = &mut picture.nodes[*node];
            let key = if node.number == found.header { "caption-loop-header" } else { "caption-loop" };
            node.caption = t_with(key, [("number", (at + 1).into())]);
            node.class = Some(if found.depth % 2 == 1 { "tinted" } else { "tinted-again" });
        }
    }
}

fn mark_dominators(picture: &mut Picture, graph: &Graph) {
    let positions = picture.positions();
    for (at, block) in graph.blocks.iter().enumerate() {
        let Some(dominator) = block.immediate_dominator else { continue };
        picture.ties.extend(positions.get(&dominator).map(|&from| (from, at)));
        if !picture.nodes[at].is_terminal() {
            picture.nodes[at].caption = format!("idom {dominator}");
        }
    }
}

fn mark_frontiers(picture: &mut Picture, graph: &Graph) {
    for (node, block) in picture.nodes.iter_mut().zip(&graph.blocks).filter(|(node, _)| !node.is_terminal()) {
        node.caption = format!("DF {}", list(&block.frontier));
        node.partners.clone_from(&block.frontier);
    }
}
