//! The File menu, and opening files that are chosen there or dropped on the page.

use js_sys::Uint8Array;
use proto::link::SHEET;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, HtmlInputElement};
use yew::prelude::*;

use super::draft_list::DraftList;
use super::encoding::TextFile;
use crate::browser::{glue, use_listener};
use crate::shared::Shared;
use crate::state::{Document, Page, State, use_page};
use crate::text::{Message, t};
use crate::widgets::menu_item;
use crate::{drafts, imports, printing, sheet};

/// Keeps the views and the options.
fn open_code(state: &mut State, code: String) {
    state.open(Document {
        code,
        views: state.doc.views.clone(),
        options: state.doc.options.clone(),
        ..Document::default()
    });
}

pub async fn read(file: File) -> Result<TextFile, Message> {
    if file.size() > proto::SIZE_LIMIT as f64 {
        return Err(Message::new("file-too-large").with("name", file.name()));
    }
    match JsFuture::from(file.array_buffer()).await {
        Ok(bytes) => TextFile::decode(file.name(), Uint8Array::new(&bytes).to_vec(), None).await,
        Err(_) => Err(Message::new("file-not-text").with("name", file.name())),
    }
}

/// A script joins the present code, and code keeps the scripts. A sheet brings its own of both.
fn open_one(state: &mut State, file: &TextFile) {
    if file.is_script() {
        state.open_script(Some(file.text.clone()));
    } else if file.is_sheet() {
        state.open(sheet::bare(SHEET, file.text.clone()));
    } else {
        let scripts = state.own_scripts();
        open_code(state, file.text.clone());
        state.set_scripts(scripts);
    }
}

/// The first program and the first script open together. Each further file becomes a draft beside them.
fn open_all(state: &mut State, readings: Vec<Result<TextFile, Message>>) {
    let mut code = None;
    let mut script = None;
    let mut others = Vec::new();
    let mut messages = Vec::new();
    for reading in readings {
        match reading {
            Ok(file) if file.is_script() && script.is_none() => script = Some(file),
            Ok(file) if !file.is_script() && code.is_none() => code = Some(file),
            Ok(file) => others.push(file),
            Err(message) => messages.push(message),
        }
    }
    others.extend(script.take_if(|_| code.as_ref().is_some_and(TextFile::is_sheet)));
    let shown: Vec<TextFile> = code.into_iter().chain(script).collect();
    shown.iter().for_each(|file| open_one(state, file));
    for file in others {
        let mut aside = state.clone();
        open_one(&mut aside, &file);
        let message = match drafts::keep(&mut aside, &file.name) {
            true if file.is_in_doubt() => Message::new("file-set-aside-as").with("encoding", file.encoding),
            true => Message::new("file-set-aside"),
            false => Message::new("file-left-out"),
        };
        messages.push(message.with("name", file.name));
    }
    if let Some(first) = shown.first() {
        drafts::keep(state, &first.name);
        messages.extend(state.notice.take());
        state.doubtful_files = shown.into_iter().filter(TextFile::is_in_doubt).map(Shared::new).collect();
    }
    state.notice = messages.into_iter().reduce(Message::and);
}

fn open_files(page: Page, list: &FileList) {
    let files: Vec<File> = (0..list.length()).filter_map(|at| list.get(at)).collect();
    wasm_bindgen_futures::spawn_local(async move {
        if imports::offer(&page, &files).await {
            return;
        }
        let mut readings = Vec::new();
        for file in files {
            readings.push(read(file).await);
        }
        page.update(|state| open_all(state, readings));
    });
}

#[hook]
pub fn use_dropped_files(page: &Page) {
    let allow = |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    };
    // On a move to another element, the browser asks by `dragenter` alone whether a drop is welcome.
    use_listener(None, "dragenter", allow.into());
    use_listener(None, "dragover", allow.into());
    let page = page.clone();
    let on_drop = move |event: DragEvent| {
        let Some(data) = event.data_transfer() else { return };
        let Some(files) = data.files().filter(|files| files.length() > 0) else { return };
        event.prevent_default();
        let page = page.clone();
        match glue::dropped_folders(&data, proto::import::FILE_LIMIT) {
            Some(found) => wasm_bindgen_futures::spawn_local(async move {
                imports::offer_folder(&page, &JsFuture::from(found).await.unwrap_or_default()).await;
            }),
            None => open_files(page, &files),
        }
    };
    use_listener(None, "drop", on_drop.into());
}

#[component]
pub fn FilePanel() -> Html {
    let page = use_page();
    let opener = page.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.files().inspect(|files| open_files(opener.clone(), files));
    };
    let doc = page.doc.clone();
    let name = page.draft.as_ref().map(|draft| draft.name.clone());
    let name = name.filter(|name| name.ends_with(".c") || name.ends_with(".ll"));
    let name = name.unwrap_or_else(|| if proto::gep::is_ir(&doc.code) { "input.ll" } else { "input.c" }.to_owned());
    html! {
        <>
            {menu_item(t("file-new"), page.on(|state| open_code(state, String::new())))}
            <label class="file-picker">{t("file-open")}<input type="file" multiple=true {onchange} /></label>
            {imports::folder_picker(&page)}
            {menu_item(t("file-save"), move |_| glue::download_text(&name, &doc.code))}
            {menu_item(t("print-start"), move |_| printing::print(&page))}
            <DraftList />
        </>
    }
}
