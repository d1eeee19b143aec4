//! The worker that answers on every keystroke. It has neither the interpreter nor Rhai.

use gimplet_worker::{clock, serve};
use proto::FromWorker;

fn main() -> Result<(), wasm_bindgen::JsValue> {
    serve(|request| FromWorker::Response(gimplet::answer_timed(request, clock)))
}
