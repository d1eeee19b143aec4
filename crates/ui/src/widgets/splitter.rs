//! Columns whose borders can be dragged, or moved with the arrow keys.

use web_sys::Element;
use yew::prelude::*;

use crate::text::t;

/// No column gets less of the width than this.
const NARROWEST: f64 = 0.12;
const KEY_STEP: f64 = 0.03;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    /// Each with a key that keeps its component alive when its neighbours change.
    pub columns: Vec<(&'static str, Html)>,
    /// Where the borders start, as fractions of the width.
    pub borders: Vec<f64>,
}

#[component]
pub fn Columns(props: &Props) -> Html {
    let root = use_node_ref();
    let moved = use_state(Vec::new);
    let borders = if moved.len() == props.borders.len() { Vec::clone(&moved) } else { props.borders.clone() };
    let edges: Vec<f64> = [0.0].into_iter().chain(borders.iter().copied()).chain([1.0]).collect();

    let handle = |at: usize| {
        let position = edges[at + 1];
        let low = edges[at] + NARROWEST;
        let high = edges[at + 2] - NARROWEST;
        let moved = moved.clone();
        let borders = borders.clone();
        let root = root.clone();
        let move_to = Callback::from(move |position: f64| {
            let mut borders = borders.clone();
            borders[at] = position.min(high).max(low);
            moved.set(borders);
        });
        let onpointerdown = |event: PointerEvent| {
            event.prevent_default();
            event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id()).ok();
        };
        let drag_to = move_to.clone();
        let onpointermove = move |event: PointerEvent| {
            let is_held = event.target_unchecked_into::<Element>().has_pointer_capture(event.pointer_id());
            if let Some(bounds) = root.cast::<Element>().filter(|_| is_held).map(|root| root.get_bounding_client_rect())
            {
                drag_to.emit((f64::from(event.client_x()) - bounds.left()) / bounds.width());
            }
        };
        let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
            "ArrowLeft" => move_to.emit(position - KEY_STEP),
            "ArrowRight" => move_to.emit(position + KEY_STEP),
            _ => {}
        };
        html! {
            <div key={format!("border {at}")} class="splitter" role="separator" tabindex="0" aria-orientation="vertical"
                aria-label={t("splitter-label")} aria-valuenow={format!("{:.0}", position * 100.0)}
                {onpointerdown} {onpointermove} {onkeydown} />
        }
    };
    let mut children = Vec::new();
    for (at, (key, column)) in props.columns.iter().enumerate() {
        children.extend(at.checked_sub(1).map(handle));
        let style = format!("flex-grow: {:.1}", (edges[at + 1] - edges[at]) * 100.0);
        children.push(html!(<div key={*key} class="column" {style}>{column.clone()}</div>));
    }
    html!(<div ref={root} class={classes!("columns", props.class.clone())}>{children}</div>)
}
