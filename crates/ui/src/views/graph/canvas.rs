//! The viewport onto a drawn graph: panning, zooming and picking, by pointer and by keyboard.

use proto::View;
use web_sys::Element;
use yew::prelude::*;

use super::camera::{Area, Camera};
use super::drawing::{Drawing, Sight};
use super::gesture::Gesture;
use super::layout::{Drawn, Point};
use super::rig::{Rig, use_rig};
use super::traffic::{Traffic, area_of};
use crate::browser::{number_at, target_within, use_listener, use_size};
use crate::selection::{Ir, Selection, use_follow};
use crate::shared::Shared;
use crate::state::{Page, use_page};
use crate::text::{t, t_with};
use crate::views::use_playhead;
use crate::widgets::icon_button;

const ZOOM_STEP: f64 = 1.25;
const PAN_STEP: f64 = 60.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drawn: Drawn,
    /// All of it is drawn, even what is out of sight.
    pub is_whole: bool,
    /// Set to the SVG group that holds the whole drawing.
    pub drawing: NodeRef,
    /// What it is, if not a control flow graph.
    #[prop_or_default]
    pub label: Option<String>,
}

/// Where an event happened within `root`.
fn place(event: &MouseEvent, root: &NodeRef) -> Point {
    let bounds = root.cast::<Element>().map(|root| root.get_bounding_client_rect());
    let (left, top) = bounds.map_or((0.0, 0.0), |bounds| (bounds.left(), bounds.top()));
    (f64::from(event.client_x()) - left, f64::from(event.client_y()) - top)
}

fn rig_button(rig: &Rig, symbol: &'static str, label: &str, act: fn(&Rig)) -> Html {
    let rig = rig.clone();
    icon_button(symbol, t(label), (move |_| act(&rig)).into())
}

/// Lets pointers drag and pinch. The callback tells whether the last press did so, and was no click.
#[hook]
fn use_gestures(rig: &Rig, root: &NodeRef) -> Callback<(), bool> {
    let gesture = use_mut_ref(Gesture::default);
    let camera = rig.camera;
    let press = {
        let gesture = gesture.clone();
        let root = root.clone();
        move |event: PointerEvent| {
            if event.is_primary() {
                gesture.take();
            }
            if event.button() == 0 && target_within(&event, "svg").is_some() {
                gesture.borrow_mut().press(event.pointer_id(), place(&event, &root), camera);
            }
        }
    };
    let slide = {
        let gesture = gesture.clone();
        let root = root.clone();
        let rig = rig.clone();
        move |event: PointerEvent| {
            if event.buttons() == 0 {
                return;
            }
            let camera = gesture.borrow_mut().slide(event.pointer_id(), place(&event, &root));
            camera.into_iter().for_each(|camera| rig.hold(camera));
        }
    };
    let release = {
        let gesture = gesture.clone();
        Callback::from(move |event: PointerEvent| gesture.borrow_mut().release(event.pointer_id(), camera))
    };
    use_listener(Some(root.clone()), "pointerdown", press.into());
    // A drag goes on, and ends, outside the pane too.
    use_listener(None, "pointermove", slide.into());
    use_listener(None, "pointerup", release.clone());
    use_listener(None, "pointercancel", release);
    Callback::from(move |()| gesture.borrow().has_moved)
}

#[component]
pub fn Canvas(Props { drawn, is_whole, drawing, label }: &Props) -> Html {
    let page = use_page();
    let drawn_view = drawn.picture.view();
    let root = use_node_ref();
    let ruler = use_node_ref();
    let viewport = use_size(&root);
    let type_size = use_size(&ruler).width;
    let rig = use_rig(&page, drawn, viewport, type_size);
    let was_dragged = use_gestures(&rig, &root);
    use_listener(Some(root.clone()), "wheel", on_wheel(rig.clone(), root.clone()));
    let setting = rig.has_audience.then_some((viewport, type_size, drawn.picture.function_id));
    {
        let rig = rig.clone();
        let drawn = drawn.clone();
        let follow = move |selection: Shared<Selection>| rig.show_one_of(&areas_of(&drawn, &selection));
        use_follow(&page, Some(drawn_view), follow.into());
    }
    {
        // An audience sees only a part of most graphs. That must have the selection, or else what the pass has changed.
        let rig = rig.clone();
        let drawn = drawn.clone();
        let selection = page.selection.clone();
        let earlier = use_mut_ref(|| None).replace(Some(drawn.clone()));
        use_effect_with((setting, drawn.pass), move |_| {
            if !rig.has_audience || !drawn.picture.narrated.is_empty() {
                return;
            }
            let selected = selection.map(|selection| areas_of(&drawn, &selection)).filter(|areas| !areas.is_empty());
            let changed = || earlier.map(|earlier| drawn.areas_changed_since(&earlier));
            rig.show_one_of(&selected.or_else(changed).unwrap_or_default());
        });
    }
    {
        let scene = (drawn.picture.function_id, viewport.width > 0.0, setting);
        let rig = rig.clone();
        let drawn = drawn.clone();
        use_playhead(&page, scene, (move |playhead| rig.show_one_of(area_of(&drawn, playhead).as_slice())).into());
    }
    {
        let rig = rig.clone();
        use_effect_with((drawn.clone(), viewport, setting), move |(drawn, ..)| {
            let areas = drawn.narrated_areas();
            let is_text_the_point = drawn_view == View::Dataflow || drawn.picture.nodes[0].ir == Ir::Llvm;
            if is_text_the_point { rig.show_legibly(&areas) } else { rig.show_all_of(&areas) }
        });
    }

    let [clicked, hovered] = [drawn.clone(), drawn.clone()];
    let onclick = page.on_value(move |state, event: MouseEvent| {
        if !was_dragged.emit(()) && target_within(&event, "[data-word]").is_none() {
            state.select(pick(&clicked, &event));
        }
    });
    let onmouseover = page.on_value(move |state, event: MouseEvent| state.hover_over(pick(&hovered, &event)));
    let onkeydown = {
        let page = page.clone();
        let rig = rig.clone();
        let drawn = drawn.clone();
        move |event: KeyboardEvent| on_key(&page, &rig, &drawn, &event)
    };
    let Camera { x, y, scale } = rig.camera;
    // Paper has no camera: it gets all of the drawing, as large as fits.
    let paper = page.is_printing.then(|| drawn.bounds());
    let view_box = paper.map(|_| drawn.view_box());
    let style = paper.is_none().then(|| format!("transform: translate({x:.1}px, {y:.1}px) scale({scale:.3})"));
    let class =
        classes!("canvas", rig.blocks_glide.then_some("blocks-glide"), rig.camera_glides.then_some("camera-glides"));
    let sight = if *is_whole || page.is_printing { Sight::WHOLE } else { Sight::of(drawn, rig.camera, viewport) };
    let label =
        label.clone().unwrap_or_else(|| t_with("graph-label", [("function", drawn.picture.function.as_str().into())]));
    html! {
        <div ref={root} {class}>
            <svg role="img" tabindex="0" aria-label={label} viewBox={view_box}
                style={paper.map(|paper| format!("width: {}px", paper.width()))}
                {onclick} {onmouseover} {onkeydown}
                onmouseleave={page.on(|state| state.hover = None)}>
                if viewport.width > 0.0 || page.is_printing {
                    <g ref={drawing.clone()} class="drawing" {style}>
                        <Drawing drawn={drawn.clone()} selection={page.selection.clone()} hover={page.hover.clone()}
                            traffic={Traffic::new(&page, &drawn.picture)} {sight} />
                    </g>
                }
            </svg>
            <div ref={ruler} class="ruler" />
            <div class="zoom">
                {rig_button(&rig, "+", "graph-zoom-in", |rig| rig.zoom(ZOOM_STEP))}
                {rig_button(&rig, "−", "graph-zoom-out", |rig| rig.zoom(1.0 / ZOOM_STEP))}
                {rig_button(&rig, "⤢", "graph-fit", Rig::fit)}
            </div>
        </div>
    }
}

/// The wheel pans. With Ctrl, which is also how a pinch on a touchpad arrives, it zooms.
fn on_wheel(rig: Rig, root: NodeRef) -> Callback<WheelEvent> {
    Callback::from(move |event: WheelEvent| {
        event.prevent_default();
        if event.ctrl_key() || event.meta_key() {
            let factor = (-event.delta_y().clamp(-25.0, 25.0) / 100.0).exp();
            rig.hold(rig.camera.zoomed(factor, place(&event, &root)));
        } else {
            rig.pan((-event.delta_x(), -event.delta_y()));
        }
    })
}

fn on_key(page: &Page, rig: &Rig, drawn: &Drawn, event: &KeyboardEvent) {
    match (event.key().as_str(), event.shift_key()) {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return,
        ("+" | "=", _) => rig.zoom(ZOOM_STEP),
        ("-", _) => rig.zoom(1.0 / ZOOM_STEP),
        ("0", _) => rig.fit(),
        ("ArrowLeft", true) => rig.pan((PAN_STEP, 0.0)),
        ("ArrowRight", true) => rig.pan((-PAN_STEP, 0.0)),
        ("ArrowUp", true) => rig.pan((0.0, PAN_STEP)),
        ("ArrowDown", true) => rig.pan((0.0, -PAN_STEP)),
        (key @ ("ArrowDown" | "ArrowUp"), false) => {
            let nodes = &drawn.picture.nodes;
            let function = drawn.picture.function_id;
            let here =
                page.selection.as_ref().and_then(|chosen| nodes.iter().position(|node| node.is_in(chosen, function)));
            let stride = if key == "ArrowDown" { 1 } else { nodes.len() - 1 };
            let next = here.map_or(0, |here| (here + stride) % nodes.len());
            rig.show_one_of(&[drawn.area(next)]);
            let selection = nodes[next].select(function);
            page.update(|state| state.select(Some(selection)));
        }
        _ => return,
    }
    event.prevent_default();
}

/// The part of a statement under the pointer, or else its block.
fn pick(drawn: &Drawn, event: &MouseEvent) -> Option<Selection> {
    let number = number_at(event, "data-block")?;
    let function = drawn.picture.function_id;
    let node = drawn.picture.nodes.iter().find(|node| node.number == number)?;
    let sheet = node.sheet(function);
    let part = number_at(event, "data-at").and_then(|offset| sheet.select(sheet.mark_at(offset)?));
    Some(part.unwrap_or_else(|| node.select(function)))
}

/// Each block that is lit whole, and the first lit line of each other block.
fn areas_of(drawn: &Drawn, selection: &Selection) -> Vec<Area> {
    let function = drawn.picture.function_id;
    let mut blocks = Vec::new();
    let mut lines = Vec::new();
    for (at, node) in drawn.picture.nodes.iter().enumerate() {
        if node.is_in(selection, function) {
            blocks.push(drawn.area(at));
        } else if let Some((_, mark, _)) = node.sheet(function).matches(selection).next() {
            lines.push(drawn.area_of_text(at, &mark.range));
        }
    }
    // A jump names a block, and is not what the block's selection is about.
    if blocks.is_empty() { lines } else { blocks }
}
