//! What the web workers share: each decodes a request, calls the engine and encodes the response.
//!
//! It knows nothing of what they hold. Internal to Gimplet: no stable API.

use proto::{BUILD_ID, FromWorker, Request};
use wasm_bindgen::prelude::*;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    type MessageEvent;

    #[wasm_bindgen(method, getter)]
    fn data(event: &MessageEvent) -> JsValue;

    #[wasm_bindgen(js_name = addEventListener)]
    fn add_event_listener(kind: &str, listener: &JsValue);

    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(message: &JsValue);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// In milliseconds.
pub fn clock() -> f64 {
    now()
}

/// Answers every request from now on.
pub fn serve(mut answer: impl FnMut(&Request) -> FromWorker + 'static) -> Result<(), JsValue> {
    // A panic then traps, which the page sees as the worker's `error` event.
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    let listener = Closure::<dyn FnMut(MessageEvent) -> Result<(), JsValue>>::new(move |event: MessageEvent| {
        post(&answer(&serde_wasm_bindgen::from_value(event.data())?))
    });
    add_event_listener("message", &listener.into_js_value());
    post(&FromWorker::Ready { build: BUILD_ID.to_owned() })
}

fn post(message: &FromWorker) -> Result<(), JsValue> {
    post_message(&serde_wasm_bindgen::to_value(message)?);
    Ok(())
}
