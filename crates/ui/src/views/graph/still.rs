//! A graph on paper: all of it, with no camera and no selection.

use proto::{Answer, Query, View};
use yew::prelude::*;

use super::drawing::{Drawing, Sight};
use super::layout::{Drawn, sketch};
use super::overlay::Overlay;
use super::picture::Picture;
use super::traffic::Traffic;
use super::{COMPACT, graph_in, llvm};
use crate::shared::Shared;
use crate::state::State;
use crate::text::t_with;

/// The graph that the pane would show in `state`, before any walk-through. `ask` gives the engine's answer, if it has one.
pub fn still_graph(state: &State, ask: impl FnOnce(Query) -> Option<Shared<Answer>>) -> Option<Html> {
    let mut state = state.clone();
    super::end_walk(&mut state);
    let answer =
        ask(if llvm::is_drawn_in(&state, View::Graph) { super::llvm_query(&state) } else { super::query(&state) })?;
    let graph = graph_in(&answer)?;
    let picture = Overlay::chosen(&state).apply(Picture::new(graph, state.flag(COMPACT)), graph);
    let layout = Shared::new(diagram::lay_out(&sketch(&picture)));
    let drawn = Drawn { picture: Shared::new(picture), layout, pass: super::stage(&state) };
    let bounds = drawn.bounds();
    Some(html! {
        <svg class="still" role="img" aria-label={t_with("graph-label", [("function", graph.function.as_str().into())])}
            viewBox={drawn.view_box()} width={bounds.width().to_string()}>
            <g class="drawing">
                <Drawing {drawn} selection={None::<Shared<_>>} hover={None::<Shared<_>>} traffic={Traffic::default()} sight={Sight::WHOLE} />
            </g>
        </svg>
    })
}
