//! A button that opens a panel below it.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use crate::browser::{target_within, use_listener};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    /// Shown in place of the label.
    #[prop_or_default]
    pub face: Option<Html>,
    #[prop_or_default]
    pub class: Classes,
    /// Rendered only while the panel is open. A click on an element of class `item` closes it, as does choosing a file.
    pub children: Html,
}

#[component]
pub fn Menu(props: &Props) -> Html {
    let open = use_state_eq(|| false);
    let root = use_node_ref();
    let button = use_node_ref();
    let close_from_outside = {
        let open = open.clone();
        let root = root.clone();
        Callback::from(move |event: Event| {
            let target = event.target().and_then(|target| target.dyn_into::<Node>().ok());
            if !root.get().is_some_and(|root| root.contains(target.as_ref())) {
                open.set(false);
            }
        })
    };
    use_listener(None, "pointerdown", close_from_outside.clone());
    use_listener(None, "focusin", close_from_outside);

    let close = {
        let open = open.clone();
        let button = button.clone();
        move || {
            open.set(false);
            button.cast::<HtmlElement>().map(|button| button.focus());
        }
    };
    let onkeydown = {
        let close = close.clone();
        let is_open = *open;
        move |event: KeyboardEvent| {
            if is_open && event.key() == "Escape" {
                event.prevent_default();
                close();
            }
        }
    };
    let close_from = move |event: &Event, selector| target_within(event, selector).into_iter().for_each(|_| close());
    let close_from_file = close_from.clone();
    let onclick = move |event: MouseEvent| close_from(&event, ".item");
    let onchange = move |event: Event| close_from_file(&event, "[type=file]");
    let is_open = *open;
    html! {
        <div ref={root} class={classes!("menu", props.class.clone())} {onkeydown}>
            <button ref={button} type="button" aria-expanded={is_open.to_string()} aria-label={props.label.clone()}
                onclick={move |_| open.set(!is_open)}>
                {props.face.clone().unwrap_or_else(|| html!({ props.label.clone() }))}
            </button>
            if is_open {
                <div class="panel" role="group" aria-label={props.label.clone()} {onclick} {onchange}>
                    {props.children.clone()}
                </div>
            }
        </div>
    }
}
