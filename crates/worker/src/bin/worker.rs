//! The worker that answers on every keystroke.

fn main() -> Result<(), wasm_bindgen::JsValue> {
    gimplet_worker::serve(gimplet::answer)
}
