//! The address bar: opens the link in its fragment, and takes the link away once it no longer tells the truth.

use proto::link::{self, Error};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::browser::{self, use_listener};
use crate::state::{Document, Page, State};
use crate::text::{Language, Message};
use crate::{catalog, drafts};

fn fragment() -> String {
    browser::window().location().hash().unwrap_or_default()
}

/// The page's address without its fragment.
fn base() -> String {
    let href = browser::window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().to_owned()
}

pub fn permalink(doc: &Document) -> Result<String, Error> {
    Ok(format!("{}#{}", base(), link::encode(doc)?))
}

pub fn describe(error: &Error) -> Message {
    match error {
        Error::Damaged => Message::new("link-damaged"),
        Error::TooLarge => Message::new("link-too-large"),
        Error::NewerVersion => Message::new("link-newer"),
        Error::BadValue { key, value } => Message::new("link-bad-value").with("key", key).with("value", value),
    }
}

/// A link comes first, then what the tab showed before a reload, then the newest draft, then the first example.
pub fn first_state() -> State {
    let mut state = State { language: Language::preferred(), ..State::default() };
    if follow(&mut state) {
        drafts::start_another();
        return state;
    }
    let complaint = state.notice.take();
    let saved = drafts::shown_before().or_else(|| drafts::all().next().map(|draft| draft.doc));
    state.open(saved.unwrap_or_else(catalog::welcome));
    State { notice: complaint, addressed: Some(state.doc.clone()), ..state }
}

/// Whether the fragment held a link that could be opened.
fn follow(state: &mut State) -> bool {
    match link::decode(&fragment()) {
        Ok(Some(doc)) => {
            state.open(doc);
            state.addressed = Some(state.doc.clone());
            return true;
        }
        Ok(None) => {}
        Err(error) => state.notice = Some(describe(&error)),
    }
    false
}

#[hook]
pub fn use_address(page: &Page) {
    use_listener::<Event>(None, "hashchange", page.on(|state| _ = follow(state)));
    // An embedded page saves nothing, so its link is all that a reload has.
    let outdated = page.addressed.as_ref() != Some(&page.doc) && !page.doc.embed;
    use_effect_with((outdated, page.doc.clone()), |&(outdated, _)| {
        if let (true, Ok(history)) = (outdated && !fragment().is_empty(), browser::window().history()) {
            history.replace_state_with_url(&JsValue::NULL, "", Some(&base())).ok();
        }
    });
}
