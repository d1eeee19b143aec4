//! The worker that runs programs. The page loads it when the `run` view is first opened.

fn main() -> Result<(), wasm_bindgen::JsValue> {
    let mut runner = gimplet::Runner::default();
    gimplet_worker::serve(move |request| runner.answer(request))
}
