//! Has Graphviz place a picture's boxes and arrows. web/src/shapes.ts has the other side of these types.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::picture::{COLUMN, Picture, columns};
use crate::browser::{glue, to_js};
use crate::shared::Shared;

pub type Point = (f64, f64);

#[derive(Clone, PartialEq, Serialize)]
struct Sketch {
    boxes: Vec<BoxSize>,
    arrows: Vec<Connection>,
}

#[derive(Clone, PartialEq, Serialize)]
struct BoxSize {
    width: f64,
    height: f64,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Connection {
    from: u32,
    to: u32,
    back: bool,
    label_width: f64,
}

#[derive(Deserialize)]
pub struct Layout {
    pub width: f64,
    pub height: f64,
    pub centres: Vec<Point>,
    pub routes: Vec<Route>,
}

#[derive(Deserialize)]
pub struct Route {
    /// A start, then three points for each cubic Bézier piece.
    pub curve: Vec<Point>,
    pub tip: Point,
    pub label: Option<Point>,
}

/// A picture with a layout that fits it.
#[derive(Clone, PartialEq)]
pub struct Drawn {
    pub picture: Shared<Picture>,
    pub layout: Shared<Layout>,
}

/// Graphviz could not be loaded, or gave up.
#[derive(Clone)]
pub struct Failed;

fn sketch(picture: &Picture) -> Sketch {
    let boxes = picture.nodes.iter().map(|node| node.size()).map(|(width, height)| BoxSize { width, height });
    let arrows = picture.arrows.iter().map(|arrow| Connection {
        from: arrow.from as u32,
        to: arrow.to as u32,
        back: arrow.back,
        label_width: if arrow.label.is_empty() { 0.0 } else { (columns(&arrow.label) + 1) as f64 * COLUMN },
    });
    Sketch { boxes: boxes.collect(), arrows: arrows.collect() }
}

/// While a new layout is on its way, the picture before it stays.
#[hook]
pub fn use_layout(picture: Option<Shared<Picture>>) -> Result<Option<Drawn>, Failed> {
    let wanted = use_memo(picture.clone(), |picture| picture.as_deref().map(sketch));
    let placed = use_state(|| None::<(Sketch, Result<Shared<Layout>, Failed>)>);
    let last_drawn = use_mut_ref(|| None);
    let setter = placed.setter();
    use_effect_with(wanted.clone(), move |wanted| {
        let Some(sketch) = Option::clone(wanted) else { return };
        wasm_bindgen_futures::spawn_local(async move {
            let reply = glue::lay_out(to_js(&sketch)).await.map_err(|_| Failed);
            let layout =
                reply.and_then(|reply| serde_wasm_bindgen::from_value::<Option<Layout>>(reply).map_err(|_| Failed));
            if let Some(layout) = layout.transpose() {
                setter.set(Some((sketch, layout.map(Shared::new))));
            }
        });
    });
    let fitting = placed.as_ref().filter(|(sketch, _)| Some(sketch) == Option::as_ref(&wanted));
    match (picture, fitting) {
        (None, _) => *last_drawn.borrow_mut() = None,
        (Some(picture), Some((_, layout))) => {
            *last_drawn.borrow_mut() = Some(Drawn { picture, layout: layout.clone()? })
        }
        (Some(_), None) => {}
    }
    Ok(last_drawn.borrow().clone())
}
