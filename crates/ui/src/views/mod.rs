//! The views: what each asks of the engine, and the pane that shows it.

mod dump;
mod gep;
mod graph;
mod layout;
mod pane;
mod run;
mod tree;
mod vars;

use proto::{Query, Stage, View};
use yew::prelude::*;

pub use pane::{Pane, function_picker, nothing_to_show, reveal};
pub use run::{Playback, Playhead, use_playhead};

use crate::state::{State, use_page};
use crate::text::t;
use crate::widgets::Columns;

/// What the page must know of a view.
struct Module {
    /// What to ask the engine while the view is open.
    queries: fn(&State, View) -> Vec<Query>,
    pane: fn(View) -> Html,
}

fn module(view: View) -> Option<Module> {
    match view {
        View::Original | View::Gimple | View::Lower | View::Eh | View::Cfg | View::Ssa | View::Llvm => {
            Some(dump::MODULE)
        }
        View::Graph => Some(graph::MODULE),
        View::Vars => Some(vars::MODULE),

        View::Gep => Some(gep::MODULE),
        View::Layout => Some(layout::MODULE),

        View::Passes => None,

        View::Run => Some(run::MODULE),
    }
}

pub fn is_offered(view: View) -> bool {
    module(view).is_some()
}

pub fn queries(state: &State, view: View) -> Vec<Query> {
    module(view).map_or_else(Vec::new, |module| (module.queries)(state, view))
}

/// The view that dumps `stage`.
pub fn view_of(stage: Stage) -> View {
    View::from_name(stage.name()).expect("every stage has a view of its name")
}

/// What a view shows, in a few words.
pub fn summary(view: View) -> String {
    t(&format!("view-{}", view.name()))
}

#[component]
pub fn Panes() -> Html {
    let panes = use_page().panes();
    let columns: Vec<_> = panes.iter().filter_map(|&view| Some((view.name(), (module(view)?.pane)(view)))).collect();
    let borders: Vec<f64> = (1..columns.len()).map(|at| at as f64 / columns.len() as f64).collect();
    html!(<Columns class="panes" {columns} {borders} />)
}
