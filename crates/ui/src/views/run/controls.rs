//! The buttons and the slider that move through a run.

use proto::run::Moment;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::playback::Move;
use crate::state::{Page, State};
use crate::text::{t, t_with};

/// At either end of the run a button stays in place and keeps the focus.
pub fn buttons(page: &Page, moment: &Moment) -> Html {
    let button = |name: &str, applies: bool, onclick: Callback<MouseEvent>| {
        html! {
            <button type="button" title={t(&format!("run-{name}-about"))} aria-disabled={(!applies).to_string()}
                {onclick}>{t(&format!("run-{name}"))}</button>
        }
    };
    let press = |wanted: Move| page.on(move |state| state.press(wanted));
    let can_go_back = moment.step > 0;
    let can_go_on = moment.ending.is_none() || moment.step < moment.known_steps;
    html! {
        <div class="actions run-buttons" role="group" aria-label={t("run-controls")}>
            {button("rewind", can_go_back, press(Move::Rewind))}
            {button("back", can_go_back, press(Move::Back))}
            {button("step", can_go_on, press(Move::Step))}
            {button("over", can_go_on, press(Move::Over))}
            {button("out", can_go_on, press(Move::Out))}
            {button("run", can_go_on, press(Move::Run))}
            if page.runs_on_after(moment) {
                {button("stop", true, page.on(State::stop_running))}
            }
        </div>
    }
}

pub fn slider(page: &Page, moment: &Moment) -> Html {
    let oninput = page
        .on_value(State::go_to_step)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u32);
    let key = if moment.ending.is_some() { "run-position" } else { "run-position-open" };
    let position = t_with(key, [("step", grouped(moment.step).into()), ("count", grouped(moment.known_steps).into())]);
    html! {
        <div class="run-slider">
            <input type="range" aria-label={t("run-slider")} aria-valuetext={position.clone()} min="0"
                max={moment.known_steps.to_string()} value={page.wanted_step().min(moment.known_steps).to_string()}
                {oninput} />
            <span class="run-position">{position}</span>
        </div>
    }
}

/// `1,234,567`
pub fn grouped(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}
