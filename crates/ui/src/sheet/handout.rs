//! A whole sheet on paper: each step's text, code, dumps, graph and questions, with room to write and with no answers.

use proto::{Pass, View};
use sheets::work::{Number, Program};
use sheets::{Kind, Marker, Question, Shape, Sheet, Step};
use yew::prelude::*;

use super::oracle::{Measures, use_measures};
use super::question::{grid, points};
use super::reading::draw;
use crate::browser::{self, use_listener};
use crate::markdown::code_block;
use crate::shared::Shared;
use crate::state::{self, Page, State, use_page};
use crate::text::t;
use crate::views;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub sheet: Shared<Sheet>,
    pub on_end: Callback<()>,
}

/// It is there from the request to print until the browser has printed, and takes the page's place on paper only.
#[component]
pub fn Handout(Props { sheet, on_end }: &Props) -> Html {
    let page = use_page();
    use_listener::<Event>(None, "afterprint", on_end.reform(drop));
    let mut is_ready = false;
    let steps = use_measures(|measures| {
        let one = |at| section(&page, sheet, at, measures);
        let steps = (0..sheet.steps.len()).map(one).collect();
        is_ready = !measures.is_waiting() || page.lacks_runner();
        steps
    });
    use_effect_with(is_ready, |&is_ready| {
        // The browser sends its events from within the call, which must therefore not be within a render.
        let timer = is_ready.then(|| gloo_timers::callback::Timeout::new(0, || _ = browser::window().print()));
        move || drop(timer)
    });
    let paper = html!(<article class="sheet-paper prose"><h1>{draw(&page, &sheet.title)}</h1>{steps}</article>);
    create_portal(paper, browser::document().body().expect("the page has a body").into())
}

fn section(page: &Page, sheet: &Sheet, at: usize, measures: &Measures) -> Html {
    let marker = Marker { step: &sheet.steps[at], oracle: &|inquiry| measures.take(inquiry) };
    let Step { title, text, questions, .. } = marker.step;
    let before = at.checked_sub(1).map(|before| listings_of(Marker { step: &sheet.steps[before], ..marker }));
    let mut listings = listings_of(marker);
    listings.retain(|listing| before.as_ref().is_none_or(|before| !before.contains(listing)));
    let figure = |name: &str, body: Html| html!(<figure><figcaption>{name}</figcaption>{body}</figure>);
    let has_new_graph = at == 0 || graph_setup(&sheet.steps[at - 1]) != graph_setup(marker.step);
    let graph = has_new_graph.then(|| graph_of(marker.step, measures)).flatten();
    let question = |(position, question): (usize, &Question)| {
        html! {
            <div class="question">
                <h3>{Number { step: at, question: position }.to_string()}{" "}{draw(page, &question.title)}{points(question)}</h3>
                {draw(page, &question.text)}
                {room_to_answer(page, marker, question)}
                {draw(page, &question.afterword)}
            </div>
        }
    };
    html! {
        <section>
            if !title.is_empty() { <h2>{at + 1}{" "}{draw(page, title)}</h2> }
            {draw(page, text)}
            <div class="listings">
                {for listings.iter().map(|(name, text)| figure(name, code_block(text)))}
                {graph.map(|graph| figure(View::Graph.name(), graph))}
            </div>
            {for questions.iter().enumerate().map(question)}
        </section>
    }
}

/// The code, the scripts and the dumps, each with its caption.
fn listings_of(marker: Marker) -> Vec<(String, String)> {
    let Program { code, scripts } = Program::of(&marker.step.setup);
    let language = if proto::gep::is_ir(&code) { "LLVM IR" } else { "C" };
    let mut listings = vec![(language.to_owned(), code)];
    listings.extend(scripts.into_iter().map(|script| (t("tab-script"), script)));
    listings.extend(marker.listings().into_iter().map(|(name, text)| (name.to_owned(), text)));
    listings.retain(|(_, text)| !text.trim().is_empty());
    listings
}

/// All that a step's graph depends on.
fn graph_setup(step: &Step) -> impl PartialEq {
    let setup = &step.setup;
    let is_of_graph = |key: &str| key.contains("graph") && key != "graph.step" || key == "function";
    let settings = Vec::from_iter(setup.extra.iter().filter(|(key, _)| is_of_graph(key)));
    // The graph follows a pass that is open beside it.
    let views =
        Vec::from_iter(setup.views.iter().filter(|&&view| view == View::Graph || view.pass() > Some(Pass::CFG)));
    (Program::of(setup), &setup.options, views, settings)
}

/// `None` if the step has no such pane, or hides it.
fn graph_of(step: &Step, measures: &Measures) -> Option<Html> {
    let mut state = State::default();
    state.open(step.setup.clone());
    if !step.setup.views.contains(&View::Graph) || state.revealed(View::Graph).is_some() {
        return None;
    }
    views::still_graph(&state, |query| {
        let doc = state.doc.clone();
        let question = state::Question {
            options: doc.options.clone(),
            doc,
            queries: vec![query],
            cursor: state.cursor,
            looks_back: false,
        };
        measures.outcome_of(question)?.answers.first().cloned()
    })
}

fn room_to_answer(page: &Page, marker: Marker, question: &Question) -> Html {
    let lines = |count| (0..count).map(|_| html!(<div class="line" />)).collect();
    match &question.kind {
        Kind::Choice { options, takes_several, .. } => {
            let sign = if *takes_several { "☐" } else { "○" };
            options.iter().map(|text| html!(<div class="check">{sign}<div>{draw(page, text)}</div></div>)).collect()
        }
        Kind::Table { .. } => match marker.table(question) {
            Ok(Some(table)) => grid(&table, &|_| lines(1)),
            Ok(None) | Err(_) => lines(6),
        },
        Kind::Typed { shape: Shape::Number | Shape::Set, .. } => lines(1),
        Kind::Typed { shape: Shape::Text, .. } | Kind::Thought => lines(2),
        Kind::Until(_) | Kind::Pass(_) => lines(6),
    }
}
