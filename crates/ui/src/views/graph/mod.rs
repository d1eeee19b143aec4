//! The `graph` view: one function's blocks and edges.
//!
//! A `Picture` says what to draw. Graphviz, given only its sizes, says where. The page draws the SVG itself, so the
//! user's text never passes through markup, and an edit that leaves the sizes alone moves nothing.

mod camera;
mod canvas;
mod dot;
mod drawing;
mod gesture;
mod layout;
mod overlay;
mod picture;
mod rig;
mod ssa_steps;
mod traffic;

use proto::graph::Graph;
use proto::{Answer, Pass, Query, View};
use yew::prelude::*;

use self::layout::{Drawn, Failure, Progress, use_layout};
use self::overlay::Overlay;
use self::picture::Picture;
use self::traffic::Traffic;
use super::{Module, Pane, followed_note, function_picker, later_pane, nothing_to_show};
use crate::browser::glue;
use crate::selection::Selection;
use crate::shared::Shared;
use crate::state::{Page, State, use_page};
use crate::text::{Message, prose, t, t_with};
use crate::widgets::{button, checkbox, choice, menu_item};

pub(super) const MODULE: Module = Module {
    queries: |state, _| vec![query(state)],
    pane: |state, view| later_pane(state, view, || html!(<GraphPane />)),
};

/// The flag for statements in SSA form.
const SSA: &str = "graph.ssa";
/// The flag for blocks without their statements.
const COMPACT: &str = "graph.compact";

const MOST_BLOCKS_UNASKED: usize = 300;

fn query(state: &State) -> Query {
    let function = state.function.clone();
    if ssa_steps::step(state).is_some() {
        return Query::SsaConstruction { function };
    }
    Query::Graph { stage: stage(state), function }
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
        _ => None,
    }
}

/// What a click on each block selects.
pub(super) fn rows(state: &State) -> Vec<Selection> {
    let answer = state.answer(|query| matches!(query, Query::Graph { .. } | Query::SsaConstruction { .. }));
    let Some(graph) = answer.as_deref().and_then(graph_in) else { return Vec::new() };
    Picture::new(graph, true).nodes.iter().map(|node| node.select(graph.function_id)).collect()
}

#[component]
fn GraphPane() -> Html {
    let page = use_page();
    let answer = page.answer(|query| matches!(query, Query::Graph { .. } | Query::SsaConstruction { .. }));
    let graph = answer.as_deref().and_then(graph_in);
    let may_be_large = use_state(|| false);
    let blocks = graph.map_or(0, |graph| graph.blocks.len());
    let too_large = blocks > MOST_BLOCKS_UNASKED && !*may_be_large;

    let overlay = Overlay::chosen(&page);
    let step = ssa_steps::step(&page).unwrap_or(0);
    let looks = (overlay, page.flag(COMPACT), step, page.language);
    let picture = use_memo((answer.clone().filter(|_| !too_large), looks), |(answer, (_, compact, ..))| {
        Some(Shared::new(match answer.as_deref()? {
            Answer::SsaConstruction(construction) => ssa_steps::picture(construction, step),
            answer => overlay.apply(Picture::new(graph_in(answer)?, *compact), graph_in(answer)?),
        }))
    });
    let progress = use_layout(Option::clone(&picture));
    let drawing = use_node_ref();

    let body = match &progress {
        _ if graph.is_none() => nothing_to_show(&page, "pane-no-function"),
        _ if too_large => html! {
            <p class="placeholder">
                {t_with("graph-too-large", [("count", blocks.into()), ("limit", MOST_BLOCKS_UNASKED.into())])}
                {button(t("graph-draw-anyway"), move |_| may_be_large.set(true))}
            </p>
        },
        Progress::Done(drawn) | Progress::Waiting { before: Some(drawn) } => {
            let is_outdated = matches!(progress, Progress::Waiting { .. });
            html!(<canvas::Canvas drawn={drawn.clone()} {is_outdated} drawing={drawing.clone()} />)
        }
        Progress::Waiting { before: None } => html!(<p class="placeholder">{t("pane-working")}</p>),
        Progress::Failed { failure, retry } => {
            let cause = match failure {
                Failure::NotDownloaded => "graph-not-downloaded",
                Failure::GaveUp => "graph-failed",
            };
            html!(<p class="placeholder" role="alert">{t(cause)}{button(t("graph-retry"), retry.clone())}</p>)
        }
    };
    let footnote = match answer.as_deref() {
        Some(Answer::SsaConstruction(construction)) => Some(ssa_steps::controls(&page, construction, step)),
        _ => overlay.legend().map(|legend| html!(<p class="footnote">{prose(&legend)}</p>)),
    };
    let picker = graph.and_then(|graph| function_picker(&page, &graph.function)).unwrap_or_default();
    let note = if page.shows_timeline() { followed_note(stage(&page)) } else { Html::default() };
    let tools = html!(<>{note}{picker}</>);
    let exports = progress.drawn().map(|drawn| exports(&page, drawn.clone(), drawing));
    let overlays = Overlay::ALL.iter().map(|&overlay| (overlay, t(&format!("overlay-{}", overlay.name()))));
    let menu = html! {
        <>
            {choice(t("graph-overlay"), overlays, &overlay, page.on_value(Overlay::choose))}
            if page.followed_pass().is_none() {
                {checkbox(prose(&t("graph-ssa")), page.flag(SSA), page.on(|state| state.toggle(SSA)))}
            }
            {checkbox(prose(&t("graph-compact")), page.flag(COMPACT), page.on(|state| state.toggle(COMPACT)))}
            {menu_item(t("ssa-start"), page.on(|state| ssa_steps::go_to(state, Some(0))))}
            {exports.unwrap_or_default()}
        </>
    };
    html!(<Pane view={View::Graph} {tools} {menu}>{body}{footnote.unwrap_or_default()}</Pane>)
}

fn exports(page: &Page, drawn: Drawn, drawing: NodeRef) -> Html {
    let mut name = drawn.picture.function.clone();
    let width = drawn.layout.width;
    let height = drawn.layout.height;
    if let Some(pass) = super::point(page, View::Graph).and_then(|point| page.pass_before(point)) {
        name.extend([".after-", pass]);
    }
    let complain = page.on(|state| state.notice = Some(Message::new("graph-export-failed")));
    let traffic = Traffic::new(page, &drawn.picture);
    let save = Callback::from(move |format: &'static str| {
        let file = format!("{name}.{format}");
        let Some(drawing) = drawing.cast() else { return complain.emit(()) };
        match format {
            "svg" => glue::download_svg(&file, &drawing, width, height),
            "dot" => glue::download_text(&file, &dot::to_dot(&drawn.picture, &traffic)),
            _ => {
                let complain = complain.clone();
                wasm_bindgen_futures::spawn_local(async move {
                    glue::download_png(&file, &drawing, width, height).await.unwrap_or_else(|_| complain.emit(()));
                });
            }
        }
    });
    let item = |format: &'static str| {
        let label = t_with("graph-export", [("format", format.to_uppercase().into())]);
        menu_item(label, save.reform(move |_| format))
    };
    ["svg", "png", "dot"].map(item).into_iter().collect()
}
