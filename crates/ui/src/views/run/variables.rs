//! The calls under way, and the values of the variables.

use proto::run::{Call, Focus, Moment, Value, Variable};
use yew::prelude::*;

use crate::state::Page;
use crate::text::{t, t_with};
use crate::widgets::toggle;

/// From `main` inwards.
pub fn calls(page: &Page, moment: &Moment) -> Option<Html> {
    let chosen = page.playback.call.unwrap_or(moment.depth);
    let left_out = moment.depth - moment.calls.len() as u32;
    let entry = |call: &Call| {
        let choice = call.clone();
        html! {
            <li>
                {toggle(&call.name, call.depth == chosen, page.on(move |state| state.choose_call(&choice)))}
                if call.depth == 1 && left_out > 0 {
                    <span class="hint">{t_with("run-more-calls", [("count", left_out.into())])}</span>
                }
            </li>
        }
    };
    let list = html!(<ol class="run-calls" aria-label={t("run-calls")}>{for moment.calls.iter().rev().map(entry)}</ol>);
    (!moment.calls.is_empty()).then_some(list)
}

pub fn table(page: &Page, moment: &Moment) -> Html {
    let (temporaries, locals): (Vec<_>, Vec<_>) = moment.locals.iter().partition(|variable| variable.is_temporary);
    let globals = moment.globals.iter().filter(|variable| !variable.is_temporary).collect();
    let groups = [("run-locals", locals), ("run-globals", globals), ("run-temporaries", temporaries)];
    let group = |(title, variables): (&str, Vec<&Variable>)| {
        let heading = html!(<tr><th colspan="2" scope="rowgroup">{t(title)}</th></tr>);
        let rows = variables.iter().map(|variable| row(page, variable));
        (!variables.is_empty()).then(|| html!(<tbody>{heading}{for rows}</tbody>))
    };
    html!(<table class="table run-variables">{for groups.into_iter().filter_map(group)}</table>)
}

fn row(page: &Page, variable: &Variable) -> Html {
    let focus = |is_pointee| Focus { variable: variable.key, is_pointee, cells: Vec::new() };
    let name = html!(<code class={classes!(variable.is_temporary.then_some("temporary"))}>{&variable.name}</code>);
    let name = if variable.is_in_memory { opener(page, name, "run-show-bytes", focus(false)) } else { name };
    html! {
        <tr class={classes!(variable.value.has_changed.then_some("run-changed"))} data-name={variable.name.clone()}>
            <th scope="row" title={variable.ty.clone()}>{name}</th>
            <td>{value(page, &variable.value, focus(true))}</td>
        </tr>
    }
}

/// A pointer is a button that shows `target`.
pub fn value(page: &Page, value: &Value, target: Focus) -> Html {
    let text = match &value.text {
        Some(text) => html!(<code>{text}</code>),
        None => html!(<span class="hint">{t("run-unset")}</span>),
    };
    html! {
        <>
            {if value.can_be_followed { opener(page, text, "run-follow", target) } else { text }}
            if value.has_changed {
                <span class="run-change-mark" role="img" aria-label={t("run-changed")} title={t("run-changed")} />
            }
        </>
    }
}

fn opener(page: &Page, face: Html, about: &str, focus: Focus) -> Html {
    let onclick = page.on(move |state| state.playback.focus = Some(focus.clone()));
    html!(<button type="button" class="run-opener" title={t(about)} {onclick}>{face}</button>)
}
