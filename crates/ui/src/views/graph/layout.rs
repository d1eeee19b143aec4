//! Has Graphviz place a picture's boxes and arrows. web/src/shapes.ts has the other side of these types.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::camera::Area;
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

impl Drawn {
    /// The box of the node at a position in the picture.
    pub fn area(&self, node: usize) -> Area {
        Area::around(self.layout.centres[node], self.picture.nodes[node].size())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Reply {
    Placed(Layout),
    /// A newer sketch is wanted instead.
    Overtaken,
    NotDownloaded,
    GaveUp,
}

#[derive(Clone, Copy)]
pub enum Failure {
    NotDownloaded,
    GaveUp,
}

pub enum Progress {
    /// The picture before stays until its successor is placed.
    Waiting {
        before: Option<Drawn>,
    },
    Done(Drawn),
    Failed {
        failure: Failure,
        retry: Callback<MouseEvent>,
    },
}

impl Progress {
    /// What is on screen.
    pub fn drawn(&self) -> Option<&Drawn> {
        match self {
            Progress::Waiting { before } => before.as_ref(),
            Progress::Done(drawn) => Some(drawn),
            Progress::Failed { .. } => None,
        }
    }
}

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

/// Gives `None` if a newer sketch overtakes this one.
async fn lay_out(sketch: &Sketch) -> Option<Result<Shared<Layout>, Failure>> {
    let reply = glue::lay_out(to_js(sketch)).await.ok();
    let reply = reply.and_then(|reply| serde_wasm_bindgen::from_value(reply).ok());
    match reply.unwrap_or(Reply::GaveUp) {
        Reply::Placed(layout) => Some(Ok(Shared::new(layout))),
        Reply::Overtaken => None,
        Reply::NotDownloaded => Some(Err(Failure::NotDownloaded)),
        Reply::GaveUp => Some(Err(Failure::GaveUp)),
    }
}

#[hook]
pub fn use_layout(picture: Option<Shared<Picture>>) -> Progress {
    let wanted = use_memo(picture.clone(), |picture| picture.as_deref().map(sketch));
    let placed = use_state(|| None::<(Sketch, Result<Shared<Layout>, Failure>)>);
    let attempt = use_state(|| 0_u32);
    let last_drawn = use_mut_ref(|| None);
    let setter = placed.setter();
    use_effect_with((wanted.clone(), *attempt), move |(wanted, _)| {
        let Some(sketch) = Option::clone(wanted) else { return };
        wasm_bindgen_futures::spawn_local(async move {
            if let Some(result) = lay_out(&sketch).await {
                setter.set(Some((sketch, result)));
            }
        });
    });
    let Some(picture) = picture else {
        last_drawn.take();
        return Progress::Waiting { before: None };
    };
    match placed.as_ref().filter(|(sketch, _)| Some(sketch) == Option::as_ref(&wanted)) {
        None => Progress::Waiting { before: last_drawn.borrow().clone() },
        Some((_, Ok(layout))) => {
            let drawn = Drawn { picture, layout: layout.clone() };
            last_drawn.replace(Some(drawn.clone()));
            Progress::Done(drawn)
        }
        Some(&(_, Err(failure))) => {
            last_drawn.take();
            let placed = placed.setter();
            let retry = move |_| {
                placed.set(None);
                attempt.set(*attempt + 1);
            };
            Progress::Failed { failure, retry: retry.into() }
        }
    }
}
