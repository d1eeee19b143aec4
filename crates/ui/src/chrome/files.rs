//! Opening a file, dropped or chosen, or one of the drafts; and saving the code.

use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::browser::{glue, use_listener};
use crate::drafts::{self, Draft};
use crate::state::{Document, Page, State, use_page};
use crate::text::{Message, t};
use crate::widgets::menu_item;

/// Keeps the views and the options.
fn open_code(state: &mut State, code: String) {
    state.open(Document {
        code,
        views: state.doc.views.clone(),
        options: state.doc.options.clone(),
        ..Document::default()
    });
}

async fn read(file: &File) -> Result<String, &'static str> {
    if file.size() > proto::SIZE_LIMIT as f64 {
        return Err("file-too-large");
    }
    let text = glue::read_text_file(file).await.ok().and_then(|text| text.as_string());
    text.filter(|text| !text.contains('\0')).ok_or("file-not-text")
}

fn open_file(page: Page, file: File) {
    wasm_bindgen_futures::spawn_local(async move {
        match read(&file).await {
            Ok(text) if file.name().ends_with(".rhai") => page.update(|state| state.open_script(Some(text))),
            Ok(code) => page.update(|state| {
                let script = state.script_text().map(String::from);
                open_code(state, code);
                state.set_script(script);
            }),
            Err(key) => page.update(move |state| state.notice = Some(Message::new(key).with("name", file.name()))),
        }
    });
}

#[hook]
pub fn use_dropped_files(page: &Page) {
    let allow = |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    };
    use_listener(None, "dragover", allow.into());
    let page = page.clone();
    let on_drop = move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            open_file(page.clone(), file);
        }
    };
    use_listener(None, "drop", on_drop.into());
}

/// The first line that tells one program from another.
fn title(code: &str) -> String {
    let mut lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    let line = lines.clone().find(|line| !line.starts_with(['#', '/', '*'])).or(lines.next());
    line.map_or_else(|| t("file-empty-draft"), |line| line.chars().take(60).collect())
}

#[component]
pub fn FilePanel() -> Html {
    let page = use_page();
    let drafts = use_memo(page.openings, |_| drafts::all().collect::<Vec<_>>());
    let draft = |Draft { saved, doc }: &Draft| {
        let time = String::from(Date::new(&(*saved).into()).to_locale_string(page.language.tag(), &JsValue::UNDEFINED));
        let note = State::has_script(doc).then(|| t("file-draft-script"));
        let (title, doc) = (title(&doc.code), std::rc::Rc::new(doc.clone()));
        html! {
            <button type="button" class="item draft" onclick={page.on(move |state| state.open(Document::clone(&doc)))}>
                <code>{title}</code><small>{time}{" "}{note}</small>
            </button>
        }
    };
    let opener = page.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.files().and_then(|files| files.get(0)).into_iter().for_each(|file| open_file(opener.clone(), file));
        input.set_value("");
    };
    let doc = page.doc.clone();
    html! {
        <>
            {menu_item(t("file-new"), page.on(|state| open_code(state, String::new())))}
            <label class="file-picker">{t("file-open")}<input type="file" {onchange} /></label>
            {menu_item(t("file-save"), move |_| glue::download_text("input.c", &doc.code))}
            <h2>{t("file-drafts")}</h2>
            if drafts.is_empty() {
                <p class="hint">{t("file-no-drafts")}</p>
            }
            {for drafts.iter().map(draft)}
        </>
    }
}
