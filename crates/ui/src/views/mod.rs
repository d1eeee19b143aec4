//! The views: what each asks of the engine, and the pane that shows it.

mod dataflow;
mod dump;
mod figure;
mod gep;
mod graph;
pub mod known;
mod layout;
mod legend;
pub mod llvm;
mod pane;
mod passes;
mod run;
mod tree;
mod vars;

use proto::passes::Point;
use proto::{Pass, Query, View};
use yew::prelude::*;

pub use dataflow::show_script_problem;
pub use dataflow::step_solver;
pub use dump::{answer as dump_answer, change_at, compared_with, hand_on_diff};
pub use gep::{is_gep_started, step_gep, step_geps};
pub use graph::{ImportedGraph, show_notes, step_ssa, still_graph};
pub use pane::{Pane, function_picker, nothing_to_show, step_reveal, target_note};
pub use run::{Playback, Playhead, grouped, step_run, step_started_run, use_playhead};

use crate::selection::Selection;
use crate::state::{Page, Split, State, use_page};
use crate::text::if_loaded;
use crate::widgets::Columns;
use crate::{compare, later};

/// What the page must know of a view.
struct Module {
    /// What to ask the engine while the view is open.
    queries: fn(&State, View) -> Vec<Query>,
    pane: fn(&State, View) -> Html,
}

fn module(view: View) -> Module {
    match view {
        View::Dump(_) | View::Llvm => dump::MODULE,
        View::Imported => Module { queries: |_, _| Vec::new(), pane: |_, _| Html::default() },
        View::Graph => graph::MODULE,
        View::Dataflow => dataflow::MODULE,
        View::Vars => vars::MODULE,
        View::Gep => gep::MODULE,
        View::Layout => layout::MODULE,
        View::Passes => passes::MODULE,
        View::Run => run::MODULE,
    }
}

/// The pane of a view that is [not in the page's first file](later).
fn later_pane(state: &State, view: View, pane: impl FnOnce() -> Html) -> Html {
    later::draw(state, pane).unwrap_or_else(|| html!(<Pane {view}>{later::excuse(state)}</Pane>))
}

pub fn queries(state: &State, view: View) -> Vec<Query> {
    (module(view).queries)(state, view)
}

/// What can be selected in a view, besides the marks of its dumps.
pub fn rows(state: &State, view: View) -> Vec<Selection> {
    match view {
        View::Dump(Pass::ORIGINAL) => tree::rows(state),
        View::Dump(pass) => known::rows(state, pass),
        View::Graph => graph::rows(state),
        View::Dataflow => dataflow::rows(state),
        View::Vars => vars::rows(state),
        _ => Vec::new(),
    }
}

/// The name of a picture of a view, without its ending. It says so if the user's pass has made what is shown.
fn export_name(state: &State, view: View, subject: &str) -> String {
    match point(state, view).and_then(|point| state.pass_before(point)) {
        Some(pass) => format!("{subject}.after-{pass}"),
        None => subject.to_owned(),
    }
}

/// The place in GCC's pipeline that a view shows.
pub fn point(state: &State, view: View) -> Option<Point> {
    match view {
        _ if state.is_importing() => None,
        _ if llvm::is_drawn_in(state, view) => None,
        View::Graph => Some(Point::Leaving(graph::stage(state))),
        View::Dataflow => Some(Point::Leaving(dataflow::stage(state))),
        View::Vars => Some(Point::Leaving(state.followed_pass().unwrap_or(Pass::CFG))),
        View::Run => Some(Point::Leaving(state.run_stage())),
        View::Passes => Some(Point::Script(state.present_script())),
        _ => view.pass().map(Point::After),
    }
}

/// What a view shows, in a few words. Those of a pass that the strip lacks load with the explanations.
pub fn summary(view: View) -> String {
    if_loaded(&format!("view-{}", view.pass().map_or(view.name(), Pass::kind))).unwrap_or_default()
}

fn pane(page: &Page, view: View) -> Html {
    let usual = || (module(view).pane)(page, view);
    if page.is_importing() {
        return later_pane(page, view, || crate::imports::pane(page, view, usual));
    }
    compare::doubled(page, view, usual())
}

#[component]
pub fn Panes() -> Html {
    let page = use_page();
    let panes = page.panes().into_iter().filter(|&view| page.is_in_sight(view));
    let columns: Vec<_> = panes.map(|view| (view.name(), pane(&page, view))).collect();
    let borders = page.borders(Split::Panes, (1..columns.len()).map(|at| at as f64 / columns.len() as f64).collect());
    let on_moved = page.on_value(|state, borders: Vec<f64>| state.move_borders(Split::Panes, &borders));
    html!(<Columns class="panes" {columns} {borders} {on_moved} />)
}
