//! The `graph` view: one function's blocks and edges.
//!
//! A `Picture` says what to draw. The crate `diagram`, given only its sizes, says where. The page draws the SVG itself,
//! so the user's text never passes through markup, and an edit that leaves the sizes alone moves nothing.

mod camera;
pub(super) mod canvas;
mod dot;
mod drawing;
mod edge;
pub(super) mod export;
pub(super) mod extras;
mod gesture;
mod imported;
pub(super) mod layout;
mod notes;
mod overlay;
pub(super) mod picture;
mod promotion;
mod rig;
mod ssa_steps;
mod still;
mod traffic;

use std::rc::Rc;

use proto::graph::{Frame, Graph};
use proto::llvm::Question;
use proto::{Answer, Pass, Query, View};
use yew::prelude::*;

use self::export::use_export;
pub use self::imported::ImportedGraph;
use self::layout::{Drawn, sketch, use_layout};
pub use self::notes::show_notes;
use self::overlay::Overlay;
use self::picture::Picture;
pub use self::ssa_steps::step_ssa;
pub use self::still::still_graph;
use super::{Module, Pane, function_picker, later_pane, llvm, nothing_to_show};
use crate::selection::Selection;
use crate::shared::Shared;
use crate::state::{Page, State, use_page};
use crate::text::{prose, t};
use crate::widgets::{checkbox, choice, menu_item};

pub(super) const MODULE: Module = Module {
    queries: |state, view| match llvm::is_drawn_in(state, view) {
        true => vec![llvm_query(state)],
        false => [Some(query(state)), history_query(state), notes::query(state)].into_iter().flatten().collect(),
    },
    pane: |state, view| later_pane(state, view, || html!(<GraphPane />)),
};

/// The flag for statements in SSA form.
const SSA: &str = "graph.ssa";
/// The flag for blocks without their statements.
const COMPACT: &str = "graph.compact";

fn query(state: &State) -> Query {
    let function = state.function.clone();
    if ssa_steps::step(state).is_some() {
        return Query::SsaConstruction { function };
    }
    Query::Graph { stage: stage(state), function }
}

fn llvm_query(state: &State) -> Query {
    let function = state.function.clone();
    Query::Ir(match ssa_steps::step(state).filter(|_| is_walking(state)) {
        Some(step) => Question::Promotion { step, function },
        None => Question::Graph { stage: llvm::stage(state), function },
    })
}

fn is_query(query: &Query) -> bool {
    let is_of_llvm = matches!(query, Query::Ir(Question::Graph { .. } | Question::Promotion { .. }));
    is_of_llvm || matches!(query, Query::Graph { .. } | Query::SsaConstruction { .. })
}

/// Whether SSA form is being built step by step, by GCC's pass or by `mem2reg`. Pasted IR has no steps.
pub(super) fn is_walking(state: &State) -> bool {
    ssa_steps::step(state).is_some() && !proto::gep::is_ir(&state.doc.code)
}

pub(super) fn start_walk(state: &mut State) {
    ssa_steps::go_to(state, Some(0));
}

pub(super) fn end_walk(state: &mut State) {
    ssa_steps::go_to(state, None);
}

/// The graphs before this one are wanted along the timeline, and with them comes what is known of loops.
fn history_query(state: &State) -> Option<Query> {
    let stage = stage(state);
    let with_loop_facts = Overlay::chosen(state) == Overlay::Loops && stage >= Pass::SSA;
    let is_wanted = with_loop_facts || state.followed_pass().is_some();
    let is_possible = ssa_steps::step(state).is_none() && !state.lacks_runner();
    (is_wanted && is_possible).then(|| Query::GraphHistory { stage, function: state.function.clone(), with_loop_facts })
}

pub(super) fn stage(state: &State) -> Pass {
    match state.followed_pass() {
        _ if ssa_steps::step(state).is_some() => Pass::SSA,
        Some(pass) => pass,
        None if state.flag(SSA) => Pass::SSA,
        None => Pass::CFG,
    }
}

fn graph_in(answer: &Answer) -> Option<&Graph> {
    match answer {
        Answer::Graph(graph) => Some(graph),
        Answer::SsaConstruction(construction) => Some(&construction.after),
        Answer::Promotion(step) => Some(&step.graph),
        _ => None,
    }
}

/// What a click on each block selects.
pub(super) fn rows(state: &State) -> Vec<Selection> {
    let answer = state.answer(is_query);
    let Some(graph) = answer.as_deref().and_then(graph_in) else { return Vec::new() };
    Picture::new(graph, true).nodes.iter().map(|node| node.select(graph.function_id)).collect()
}

/// The graph with all that is drawn on it, and a layout.
#[hook]
fn use_drawn(state: &State, answer: Option<Shared<Answer>>) -> Option<Drawn> {
    let history = state.answer(|query| matches!(query, Query::GraphHistory { .. }));
    let overlay = Overlay::chosen(state);
    let compact = state.flag(COMPACT);
    let step = ssa_steps::step(state).unwrap_or(0);
    let written = state.answer(|query| matches!(query, Query::Notes { .. }));
    let inputs = (answer, history, written, overlay, compact, step, state.language);
    let made = use_memo(inputs, |(answer, history, written, ..)| {
        let frames: &[Frame] = if let Some(Answer::GraphHistory(frames)) = history.as_deref() { frames } else { &[] };
        let picture_of = |graph: &Graph, frame: Option<&Frame>| {
            let mut picture = overlay.apply(imported::with_inferred(Picture::new(graph, compact), graph), graph);
            overlay::add_loop_facts(&mut picture, frame.map_or(&[], |frame| &frame.loops));
            picture
        };
        let picture = match answer.as_deref()? {
            Answer::SsaConstruction(construction) => ssa_steps::picture(construction, step),
            Answer::Promotion(step) => promotion::picture(step),
            answer => {
                let mut picture = picture_of(graph_in(answer)?, frames.last());
                if let Some(Answer::Notes(written)) = written.as_deref() {
                    notes::add(&mut picture, written);
                }
                picture
            }
        };
        let earlier = frames.split_last().map_or(&[][..], |(_, earlier)| earlier);
        let mut sketches: Vec<_> = earlier.iter().map(|frame| sketch(&picture_of(&frame.graph, Some(frame)))).collect();
        sketches.push(sketch(&picture));
        sketches.dedup();
        Some((Shared::new(picture), Rc::new(sketches)))
    });
    let (picture, sketches) = Option::clone(&made).unzip();
    let layout = use_layout(sketches.unwrap_or_default());
    let stage_of = |(query, _): (&Query, _)| if let Query::Graph { stage, .. } = query { Some(*stage) } else { None };
    let pass = state.answers().find_map(stage_of).unwrap_or(Pass::SSA);
    Some(Drawn { picture: picture?, layout: layout?, pass })
}

fn overlay_picker(page: &Page) -> Html {
    let overlays = Overlay::ALL.iter().map(|&overlay| (overlay, t(&format!("overlay-{}", overlay.name()))));
    choice(t("graph-overlay"), overlays, &Overlay::chosen(page), page.on_value(Overlay::choose))
}

#[component]
fn GraphPane() -> Html {
    let page = use_page();
    let answer = page.answer(is_query);
    let graph = answer.as_deref().and_then(graph_in);
    let overlay = Overlay::chosen(&page);
    let step = ssa_steps::step(&page).unwrap_or(0);
    let drawn = use_drawn(&page, answer.clone());
    let drawing = use_node_ref();
    let export = use_export(&page, drawn.as_ref(), &drawing);

    let is_llvm = llvm::is_drawn_in(&page, View::Graph);
    let followed = (!is_llvm).then(|| stage(&page));
    let body = match drawn {
        Some(drawn) => html!(<canvas::Canvas {drawn} is_whole={export.is_due} {drawing} />),
        None => nothing_to_show(&page, if is_llvm { llvm::why_empty(&page) } else { "pane-no-function" }),
    };
    let footnote = match answer.as_deref() {
        Some(Answer::SsaConstruction(construction)) => Some(ssa_steps::controls(&page, construction, step)),
        Some(Answer::Promotion(shown)) => {
            let step = step.min(shown.count - 1);
            Some(ssa_steps::footnote(&page, "mem2reg-title", step, shown.count, &promotion::narrate(shown)))
        }
        _ => overlay.legend(followed).map(|legend| html!(<p class="footnote">{prose(&legend)}</p>)),
    };
    let function = graph.map(|graph| &graph.function).or(page.function.as_ref().filter(|_| is_llvm));
    let tools = function.and_then(|function| function_picker(&page, function)).unwrap_or_default();
    let menu = html! {
        <>
            {llvm::ir_picker(&page, View::Graph)}
            {overlay_picker(&page)}
            if !is_llvm && page.followed_pass().is_none() {
                {checkbox(prose(&t("graph-ssa")), page.flag(SSA), page.on(|state| state.toggle(SSA)))}
            }
            {checkbox(prose(&t(if is_llvm { "graph-compact-llvm" } else { "graph-compact" })), page.flag(COMPACT), page.on(|state| state.toggle(COMPACT)))}
            if !proto::gep::is_ir(&page.doc.code) {
                {menu_item(t(if is_llvm { "mem2reg-start" } else { "ssa-start" }), page.on(start_walk))}
            }
            {export.menu_items}
        </>
    };
    html!(<Pane view={View::Graph} {followed} {tools} {menu}>{body}{footnote.unwrap_or_default()}</Pane>)
}
