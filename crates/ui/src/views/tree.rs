//! One function's GENERIC as a tree that folds open.

use std::collections::BTreeSet;

use proto::tree::Node;
use proto::{Answer, Pass, Query, Subject, View};
use yew::prelude::*;

use crate::selection::{Ir, Item, Selection};
use crate::shared::Shared;
use crate::state::{State, use_page};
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

fn item(tree: &proto::tree::Tree, node: &Node) -> Item {
    Item { ir: Ir::Generic, function: Some(tree.function_id), subject: Subject::Expression(node.id) }
}

fn selection(tree: &proto::tree::Tree, at: usize) -> Selection {
    let node = &tree.nodes[at];
    let title = format!("{} {}", node.code, node.text);
    let below = tree.nodes[at + 1..].iter().take_while(|inner| inner.depth > node.depth);
    let mut selection = Selection::in_pane(View::Dump(Pass::ORIGINAL), node.source, "kind-node", title.trim_end());
    selection.item = Some(item(tree, node));
    selection.subtree = below.chain([node]).map(|node| node.id).collect();
    selection.explain(&node.rule);
    selection
}

/// What a click on each node selects, if the pane shows a tree.
pub(super) fn rows(state: &State) -> Vec<Selection> {
    let answer = state.answer(|query| matches!(query, Query::Tree { .. }));
    let Some(Answer::Tree(tree)) = answer.as_deref() else { return Vec::new() };
    (0..tree.nodes.len()).map(|at| selection(tree, at)).collect()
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
        let picked = {
            let answer = answer.clone();
            move || if let Answer::Tree(tree) = &*answer { Some(selection(tree, at)) } else { None }
        };
        let hovered = picked.clone();
        let glow = page.glow(|selection| selection.lights_node(item(tree, node), node.name, node.source));
        html! {
            <li style={format!("--depth: {}", node.depth.min(DEEPEST_INDENT))}>
                if has_children {
                    <button type="button" class="fold" aria-expanded={is_open(at).to_string()} onclick={flip}
                        aria-label={t_with("tree-fold", [("code", node.code.as_str().into())])} />
                }
                <button type="button" class={classes!("node", glow)}
                    onclick={page.on(move |state| state.select(picked()))}
                    onmouseenter={page.on(move |state| state.hover_over(hovered()))}>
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
