//! The bar of passes that a timeline is drawn as. Those that change the function stand out, and the others fold away.

use proto::timeline::Effect;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use crate::browser::{bring_into_row, bring_into_view, target_within, use_size};
use crate::clicker::Direction;
use crate::text::{t, t_with};
use crate::widgets::toggle;

/// A fold's tooltip names so many passes.
const MOST_NAMED: usize = 60;

#[derive(Clone, PartialEq)]
pub struct Stop {
    /// Its `data-pass`, which no other has.
    pub key: String,
    pub name: String,
    pub title: String,
    pub effect: Effect,
    pub is_open: bool,
    /// A flag has turned it off.
    pub is_off: bool,
    /// It does not stand out, whatever it changes.
    pub is_quiet: bool,
}

/// Whether a pass is shown in place of the present one.
#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Instead,
    Beside,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: String,
    pub stops: Vec<Stop>,
    /// The position of the present pass, or of the last one before it.
    pub present: Option<usize>,
    /// Backwards, and forwards.
    pub can_step: [bool; 2],
    pub is_presenting: bool,
    pub on_move: Callback<(usize, Opening)>,
    pub on_step: Callback<Direction>,
    /// What follows the passes, and the controls before and after its own.
    pub note: Html,
    pub picker: Html,
    #[prop_or_default]
    pub tools: Html,
}

#[component]
pub fn Track(props: &Props) -> Html {
    let is_presenting = props.is_presenting;
    let is_unfolded = use_state_eq(|| false);
    let slider_node = use_node_ref();
    let list_node = use_node_ref();
    let is_seen = use_size(&list_node).height > 0.0;
    let numbered: Vec<(usize, &Stop)> = props.stops.iter().enumerate().collect();
    let is_listed = |stop: &Stop| *is_unfolded || stop.effect.stands_out() || stop.is_open || stop.is_off;
    {
        // A long list scrolls.
        let list = list_node.clone();
        let listed = props.stops.iter().filter(|stop| is_listed(stop)).count();
        use_effect_with((props.present, listed, is_presenting, is_seen), move |&(present, ..)| {
            if let (Some(at), Some(list)) = (present, list.cast::<Element>())
                && let Ok(Some(entry)) = list.query_selector(&format!("[data-stop='{at}']"))
            {
                bring_into_view(&list, &entry);
                bring_into_row(&list, &entry);
            }
        });
    }
    let entry = |run: &[(usize, &Stop)]| match run {
        &[(at, stop)] if is_listed(stop) => stop_entry(at, stop, &props.on_move),
        _ => folded_entry(run, is_unfolded.setter()),
    };
    let entries = numbered.chunk_by(|(_, first), (_, second)| !is_listed(first) && !is_listed(second)).map(entry);
    let on_fold = {
        let is_unfolded = is_unfolded.clone();
        Callback::from(move |_| is_unfolded.set(!*is_unfolded))
    };
    // In presenter mode the arrows work anywhere already.
    let onkeydown = (!is_presenting).then(|| keys(props.on_step.clone(), slider_node.clone()));
    html! {
        <nav class="timeline" aria-label={props.label.clone()} {onkeydown}>
            <ol ref={list_node} class={classes!(is_unfolded.then_some("unfolded"))}>{for entries}</ol>
            {props.note.clone()}
            <span class="tools">
                {props.picker.clone()}
                if !props.stops.is_empty() {
                    {step_button(props, "‹", "timeline-back", Direction::Backwards)}
                    {slider(props, slider_node)}
                    {step_button(props, "›", "timeline-forward", Direction::Forwards)}
                    {toggle(&t("timeline-all"), *is_unfolded, on_fold)}
                }
                {props.tools.clone()}
            </span>
        </nav>
    }
}

/// The arrows scrub. They put the focus on the slider, as a pass's button may fold away.
fn keys(on_step: Callback<Direction>, slider: NodeRef) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        let direction = match event.key().as_str() {
            "ArrowRight" => Direction::Forwards,
            "ArrowLeft" => Direction::Backwards,
            _ => return,
        };
        let has_modifier = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
        if has_modifier || target_within(&event, "select").is_some() {
            return;
        }
        event.prevent_default();
        slider.cast::<HtmlElement>().map(|slider| slider.focus());
        on_step.emit(direction);
    })
}

/// It has a notch for each pass that changes the function.
fn slider(props: &Props, node: NodeRef) -> Html {
    let notches: Vec<usize> = (0..props.stops.len()).filter(|&at| props.stops[at].effect.stands_out()).collect();
    let value = notches.iter().rposition(|&at| Some(at) <= props.present).unwrap_or(0);
    let max = notches.len().saturating_sub(1);
    let on_move = props.on_move.clone();
    let oninput = move |event: InputEvent| {
        let notch = event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize;
        notches.get(notch).into_iter().for_each(|&at| on_move.emit((at, Opening::Instead)));
    };
    html! {
        <input ref={node} type="range" min="0" max={max.to_string()} value={value.to_string()} {oninput}
            aria-label={t("timeline-slider")} aria-valuetext={props.present.map(|at| props.stops[at].name.clone())} />
    }
}

fn stop_entry(at: usize, stop: &Stop, on_move: &Callback<(usize, Opening)>) -> Html {
    let opening = |event: MouseEvent| if event.shift_key() { Opening::Beside } else { Opening::Instead };
    let onclick = on_move.reform(move |event| (at, opening(event)));
    let stands_out = stop.effect.stands_out() && !stop.is_quiet;
    let class = classes!(stands_out.then_some("changes"), stop.is_off.then_some("off"));
    html! {
        <li key={stop.key.clone()} {class} data-stop={at.to_string()}>
            <button type="button" data-pass={stop.key.clone()} aria-pressed={stop.is_open.to_string()}
                title={stop.title.clone()} {onclick}>
                {&stop.name}
                if let (Effect::Changed { added, removed }, true) = (stop.effect, stands_out) {
                    if added > 0 { <span class="gain">{format!(" +{added}")}</span> }
                    if removed > 0 { <span class="loss">{format!(" −{removed}")}</span> }
                }
            </button>
        </li>
    }
}

fn folded_entry(run: &[(usize, &Stop)], unfold: UseStateSetter<bool>) -> Html {
    let named = run.iter().take(MOST_NAMED).map(|(_, stop)| stop.name.as_str());
    let names: Vec<&str> = named.chain((run.len() > MOST_NAMED).then_some("…")).collect();
    let label = t_with("timeline-folded", [("names", names.join(", ").into())]);
    html! {
        <li key={format!("from {}", run[0].1.key)} class="folded">
            <button type="button" aria-label={label.clone()} title={label} onclick={move |_| unfold.set(true)}>
                {"⋯"}
            </button>
        </li>
    }
}

/// At either end it stays in place and keeps the focus.
fn step_button(props: &Props, symbol: &'static str, label: &str, direction: Direction) -> Html {
    let can_step = props.can_step[usize::from(direction == Direction::Forwards)];
    html! {
        <button type="button" class="icon" aria-label={t(label)} title={t(label)}
            onclick={props.on_step.reform(move |_| direction)} aria-disabled={(!can_step).to_string()}>{symbol}</button>
    }
}
