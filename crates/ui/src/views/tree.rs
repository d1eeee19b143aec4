//! One function's GENERIC as a tree that folds open.

use std::collections::BTreeSet;

use proto::tree::Node;
use proto::{Answer, View};
use yew::prelude::*;

use crate::selection::Selection;
use crate::shared::Shared;
use crate::state::use_page;
use crate::text::t_with;

/// Nodes above this depth start open.
const OPEN_DEPTH: u32 = 3;
/// The indentation stops growing here, so that a long chain of operators stays on screen.
const DEEPEST_INDENT: u32 = 40;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub answer: Shared<Answer>,
}

/// The positions of the nodes that have no closed node above them.
fn visible(nodes: &[Node], is_open: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut closed_at = u32::MAX;
    let mut shown = Vec::new();
    for (at, node) in nodes.iter().enumerate() {
        if node.depth <= closed_at {
            closed_at = if is_open(at) { u32::MAX } else { node.depth };
            shown.push(at);
        }
    }
    shown
}

fn selection(node: &Node) -> Selection {
    let title = format!("{} {}", node.code, node.text);
    let mut selection = Selection::in_pane(View::Original, node.source, "kind-node", title.trim_end());
    selection.explain(&node.rule);
    selection
}

#[component]
pub fn Tree(Props { answer }: &Props) -> Html {
    let page = use_page();
    let flipped = use_state(BTreeSet::<usize>::new);
    let Answer::Tree(tree) = &**answer else { return Html::default() };
    let is_open = |at: usize| (tree.nodes[at].depth < OPEN_DEPTH) != flipped.contains(&at);
    let row = |at: usize| {
        let node = &tree.nodes[at];
        let has_children = tree.nodes.get(at + 1).is_some_and(|next| next.depth > node.depth);
        let flipped = flipped.clone();
        let flip = move |_| flipped.set(&*flipped ^ &BTreeSet::from([at]));
        let (chosen, hovered) = (selection(node), selection(node));
        html! {
            <li style={format!("--depth: {}", node.depth.min(DEEPEST_INDENT))}>
                if has_children {
                    <button type="button" class="fold" aria-expanded={is_open(at).to_string()} onclick={flip}
                        aria-label={t_with("tree-fold", [("code", node.code.as_str().into())])} />
                }
                <button type="button" class={classes!("node", page.glow(|selection| selection.covers(node.source)))}
                    onclick={page.on(move |state| state.select(Some(chosen.clone())))}
                    onmouseenter={page.on(move |state| state.hover_over(Some(hovered.clone())))}>
                    <span class="keyword">{&node.code}</span>{" "}{&node.text}{" "}<span class="type">{&node.ty}</span>
                </button>
            </li>
        }
    };
    html! {
        <ul class="tree" onmouseleave={page.on(|state| state.hover = None)}>
            {for visible(&tree.nodes, is_open).into_iter().map(row)}
        </ul>
    }
}
