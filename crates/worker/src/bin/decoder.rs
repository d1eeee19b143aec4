//! The worker that reads a file which is not UTF-8. Its tables are large, so the page loads it for such a file only.

use charset::Encoding;
use gimplet_worker::{listen, post_message};
use wasm_bindgen::JsValue;

/// A request is the file's bytes and the name of an encoding, if the user has chosen one.
fn answer(request: JsValue) -> Result<JsValue, JsValue> {
    let (bytes, chosen): (serde_bytes::ByteBuf, Option<String>) = serde_wasm_bindgen::from_value(request)?;
    let decoded = charset::decode(&bytes, chosen.and_then(|name| Encoding::for_label(name.as_bytes())));
    Ok(serde_wasm_bindgen::to_value(&(decoded.text, decoded.encoding.name()))?)
}

fn main() {
    listen(answer);
    post_message(&JsValue::NULL);
}
