//! A key press in the C editor: the engine hears of it at once, and the page is drawn once, with the answer.
//!
//! The browser paints the editor before it delivers that answer, so all that is done in between keeps the panes waiting.

use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

use crate::engine::Engine;
use crate::state::Page;
use crate::{address, browser};

/// The page is drawn without the answer if that takes longer.
const PATIENCE_MS: i32 = 60;

/// Each takes the new text and the caret's position.
#[derive(Clone, PartialEq)]
pub struct OnTyped {
    pub on_change: Callback<(String, u32)>,
    /// For a change that is still to come. Only the engine hears of it, so a wrong guess costs no more than its time.
    pub on_foreseen: Callback<(String, u32)>,
}

/// Also has `root` say whether the page `is_busy`, which it is from the key press on.
#[hook]
pub fn use_typing(page: &Page, engine: &Engine, root: &NodeRef, is_busy: bool) -> OnTyped {
    let drawn_root = root.clone();
    use_effect(move || mark_busy(&drawn_root, is_busy));
    // Its timer is never cancelled: once the page is drawn, it finds nothing to do.
    let catch_up = use_memo((), |()| {
        let draw = page.on(|_| {});
        Closure::<dyn Fn()>::new(move || draw.emit(())).into_js_value()
    });
    let guessing = page.clone();
    let on_foreseen = use_callback(engine.clone(), move |(code, cursor), engine| {
        let engine = engine.clone();
        guessing.update_undrawn(move |state| {
            let mut foreseen = state.clone();
            foreseen.type_code(code, cursor);
            engine.ask(&foreseen);
        });
    });
    let page = page.clone();
    let root = root.clone();
    let on_change = use_callback(engine.clone(), move |(code, cursor), engine| {
        let engine = engine.clone();
        page.update_undrawn(move |state| {
            state.type_code(code, cursor);
            engine.ask(state);
            address::drop_outdated_link(state);
        });
        mark_busy(&root, true);
        let catch_up: &js_sys::Function = JsValue::unchecked_ref(&catch_up);
        browser::window().set_timeout_with_callback_and_timeout_and_arguments_0(catch_up, PATIENCE_MS).ok();
    });
    OnTyped { on_change, on_foreseen }
}

fn mark_busy(root: &NodeRef, is_busy: bool) {
    if let Some(root) = root.cast::<Element>() {
        root.set_attribute("data-busy", if is_busy { "true" } else { "false" }).ok();
    }
}
