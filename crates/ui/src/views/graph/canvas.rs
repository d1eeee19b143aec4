//! The viewport onto a drawn graph: panning, zooming and picking, by pointer and by keyboard.

use proto::View;
use web_sys::Element;
use yew::prelude::*;

use super::camera::Camera;
use super::drawing::Drawing;
use super::layout::{Drawn, Point};
use super::picture::FONT_SIZE;
use super::traffic::{Traffic, centre_of};
use crate::browser::{Size, number_at, use_listener, use_size};
use crate::selection::{Selection, use_follow};
use crate::shared::Shared;
use crate::state::{Page, State, use_page};
use crate::text::{t, t_with};
use crate::views::use_playhead;
use crate::widgets::icon_button;

const ZOOM_STEP: f64 = 1.25;
const PAN_STEP: f64 = 60.0;
/// A press that moves less than this is a click.
const DRAG_THRESHOLD: f64 = 4.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drawn: Drawn,
    /// Set to the SVG group that holds the whole drawing.
    pub drawing: NodeRef,
}

/// The camera, and the ways to move it.
#[derive(Clone)]
struct Rig {
    camera: Camera,
    fitted: Camera,
    viewport: Size,
    move_to: Callback<Camera>,
}

impl Rig {
    fn zoom(&self, factor: f64) {
        self.move_to.emit(self.camera.zoomed(factor, (self.viewport.width / 2.0, self.viewport.height / 2.0)));
    }

    fn pan(&self, by: Point) {
        self.move_to.emit(self.camera.panned(by));
    }

    fn fit(&self) {
        self.move_to.emit(self.fitted);
    }

    /// Goes to the first of `points`, unless one of them is in sight already.
    fn show_one_of(&self, points: &[Point]) {
        let in_sight = self.viewport.width == 0.0 || points.iter().any(|&point| self.camera.sees(point, self.viewport));
        if let (Some(&first), false) = (points.first(), in_sight) {
            self.move_to.emit(self.camera.centred_on(first, self.viewport));
        }
    }

    fn button(&self, symbol: &'static str, label: &str, act: fn(&Rig)) -> Html {
        let rig = self.clone();
        icon_button(symbol, t(label), (move |_| act(&rig)).into())
    }
}

/// The camera looks after itself until the user moves it. From then on it stays put, until another function is shown.
#[hook]
fn use_rig(state: &State, drawn: &Drawn, viewport: Size, type_size: f64) -> Rig {
    let moved = use_state(|| None::<((u32, String), Camera)>);
    let scene = (state.openings, drawn.picture.function.clone());
    let size = Size { width: drawn.layout.width, height: drawn.layout.height };
    let largest = (type_size / FONT_SIZE).max(1.0) * 1.1;
    let entry = drawn.layout.centres.first().copied().unwrap_or_default();
    let camera = moved.as_ref().filter(|(moved_in, _)| *moved_in == scene).map(|&(_, camera)| camera);
    Rig {
        camera: camera.unwrap_or_else(|| Camera::resting(size, viewport, largest, entry)),
        fitted: Camera::fitting(size, viewport, largest),
        viewport,
        move_to: (move |camera| moved.set(Some((scene.clone(), camera)))).into(),
    }
}

#[derive(Clone, Copy)]
struct Press {
    at: Point,
    camera: Camera,
    is_drag: bool,
}

fn place(event: &MouseEvent) -> Point {
    (event.client_x().into(), event.client_y().into())
}

#[component]
pub fn Canvas(Props { drawn, drawing }: &Props) -> Html {
    let (page, root, ruler) = (use_page(), use_node_ref(), use_node_ref());
    let viewport = use_size(&root);
    let type_size = use_size(&ruler).width;
    let rig = use_rig(&page, drawn, viewport, type_size);
    let press = use_mut_ref(|| None::<Press>);
    use_listener(Some(root.clone()), "wheel", on_wheel(rig.clone(), root.clone()));
    {
        let (rig, drawn) = (rig.clone(), drawn.clone());
        let follow = move |selection: Shared<Selection>| rig.show_one_of(&centres_of(&drawn, &selection));
        use_follow(&page, Some(View::Graph), follow.into());
    }
    {
        let (rig, drawn, scene) = (rig.clone(), drawn.clone(), (drawn.picture.function_id, viewport.width > 0.0));
        use_playhead(&page, scene, (move |playhead| rig.show_one_of(centre_of(&drawn, playhead).as_slice())).into());
    }

    let onpointerdown = {
        let (press, camera) = (press.clone(), rig.camera);
        move |event: PointerEvent| *press.borrow_mut() = Some(Press { at: place(&event), camera, is_drag: false })
    };
    let onpointermove = {
        let (press, rig) = (press.clone(), rig.clone());
        move |event: PointerEvent| {
            let Some(held) = (*press.borrow()).filter(|_| event.buttons() == 1) else { return };
            let by = (place(&event).0 - held.at.0, place(&event).1 - held.at.1);
            if held.is_drag || by.0.hypot(by.1) > DRAG_THRESHOLD {
                *press.borrow_mut() = Some(Press { is_drag: true, ..held });
                rig.move_to.emit(held.camera.panned(by));
            }
        }
    };
    let [clicked, hovered] = [drawn.clone(), drawn.clone()];
    let onclick = page.on_value(move |state, event: MouseEvent| {
        if !press.take().is_some_and(|press| press.is_drag) {
            state.select(pick(&clicked, &event));
        }
    });
    let onmouseover = page.on_value(move |state, event: MouseEvent| state.hover_over(pick(&hovered, &event)));
    let onkeydown = {
        let (page, rig, drawn) = (page.clone(), rig.clone(), drawn.clone());
        move |event: KeyboardEvent| on_key(&page, &rig, &drawn, &event)
    };
    let Camera { x, y, scale } = rig.camera;
    let style = format!("transform: translate({x:.1}px, {y:.1}px) scale({scale:.3})");
    let label = t_with("graph-label", [("function", drawn.picture.function.as_str().into())]);
    html! {
        <div ref={root} class="canvas">
            <svg role="img" tabindex="0" aria-label={label}
                {onpointerdown} {onpointermove} {onclick} {onmouseover} {onkeydown}
                onmouseleave={page.on(|state| state.hover = None)}>
                if viewport.width > 0.0 {
                    <g ref={drawing.clone()} class="drawing" {style}>
                        <Drawing drawn={drawn.clone()} selection={page.selection.clone()} hover={page.hover.clone()}
                            traffic={Traffic::new(&page, &drawn.picture)} />
                    </g>
                }
            </svg>
            <div ref={ruler} class="ruler" />
            <div class="zoom">
                {rig.button("+", "graph-zoom-in", |rig| rig.zoom(ZOOM_STEP))}
                {rig.button("−", "graph-zoom-out", |rig| rig.zoom(1.0 / ZOOM_STEP))}
                {rig.button("⤢", "graph-fit", Rig::fit)}
            </div>
        </div>
    }
}

/// The wheel pans. With Ctrl, which is also how a pinch on a touchpad arrives, it zooms.
fn on_wheel(rig: Rig, root: NodeRef) -> Callback<WheelEvent> {
    Callback::from(move |event: WheelEvent| {
        event.prevent_default();
        let Some(bounds) = root.cast::<Element>().map(|root| root.get_bounding_client_rect()) else { return };
        if event.ctrl_key() || event.meta_key() {
            let pivot = (place(&event).0 - bounds.left(), place(&event).1 - bounds.top());
            rig.move_to.emit(rig.camera.zoomed((-event.delta_y().clamp(-25.0, 25.0) / 100.0).exp(), pivot));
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
            let (nodes, function) = (&drawn.picture.nodes, drawn.picture.function_id);
            let here =
                page.selection.as_ref().and_then(|chosen| nodes.iter().position(|node| node.is_in(chosen, function)));
            let stride = if key == "ArrowDown" { 1 } else { nodes.len() - 1 };
            let next = here.map_or(0, |here| (here + stride) % nodes.len());
            rig.show_one_of(&drawn.layout.centres[next..=next]);
            let selection = nodes[next].select(function);
            page.update(|state| state.select(Some(selection)));
        }
        _ => return,
    }
    event.prevent_default();
}

/// The part of a statement under the pointer, or else its block.
fn pick(drawn: &Drawn, event: &MouseEvent) -> Option<Selection> {
    let (number, function) = (number_at(event, "data-block")?, drawn.picture.function_id);
    let node = drawn.picture.nodes.iter().find(|node| node.number == number)?;
    let sheet = node.sheet(function);
    let part = number_at(event, "data-at").and_then(|offset| sheet.select(sheet.mark_at(offset)?));
    Some(part.unwrap_or_else(|| node.select(function)))
}

fn centres_of(drawn: &Drawn, selection: &Selection) -> Vec<Point> {
    let function = drawn.picture.function_id;
    let placed = drawn.picture.nodes.iter().zip(&drawn.layout.centres);
    let lit = placed.filter(|(node, _)| {
        node.is_in(selection, function) || node.sheet(function).matches(selection).next().is_some()
    });
    lit.map(|(_, &centre)| centre).collect()
}
