//! The TypeScript in web/src, as Rust sees it. web/src/boot.ts lists the other side.

use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, Element, File, FileList, Worker};

#[wasm_bindgen(js_namespace = gimplet)]
extern "C" {
    #[wasm_bindgen(js_name = assetUrl)]
    pub fn asset_url(name: &str) -> String;

    #[wasm_bindgen(catch, js_name = fetchAsset)]
    pub async fn fetch_asset(name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch, js_name = startWorker)]
    pub fn start_worker(module: &str) -> Result<Worker, JsValue>;

    #[wasm_bindgen(js_name = loadRestOfPage)]
    pub fn load_rest_of_page() -> js_sys::Promise;

    /// Downloads the whole site, for use without a network.
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline();

    pub fn catalog() -> JsValue;

    /// Gives `true` if the text reached the clipboard.
    #[wasm_bindgen(js_name = copyText)]
    pub async fn copy_text(text: &str) -> JsValue;

    #[wasm_bindgen(js_name = downloadText)]
    pub fn download_text(name: &str, text: &str);

    #[wasm_bindgen(js_name = downloadSvg)]
    pub fn download_svg(name: &str, drawing: &Element, left: i32, width: i32, height: i32);

    #[wasm_bindgen(js_name = downloadPng)]
    pub fn download_png(name: &str, drawing: &Element, left: i32, width: i32, height: i32) -> js_sys::Promise;

    /// Gives `false` if the picture is too large for a PNG.
    #[wasm_bindgen(js_name = downloadFigure)]
    pub fn download_figure(name: &str, within: &Element, selector: &str) -> js_sys::Promise;

    /// Gives the text and the name of its encoding.
    #[wasm_bindgen(catch, js_name = decodeText)]
    pub async fn decode_text(bytes: &[u8], chosen: Option<String>) -> Result<JsValue, JsValue>;

    /// A promise of the files in a drop that has a folder. It gives more than `limit` if there are more.
    #[wasm_bindgen(js_name = droppedFolders)]
    pub fn dropped_folders(data: &DataTransfer, limit: usize) -> Option<js_sys::Promise>;

    #[wasm_bindgen(js_name = chosenFolder)]
    pub fn chosen_folder(files: &FileList) -> JsValue;

    #[wasm_bindgen(js_name = startOf)]
    pub async fn start_of(file: &File, bytes: usize) -> JsValue;

    /// Whether `gimplet open` has made the page.
    #[wasm_bindgen(js_name = hasCarriedDumps)]
    pub fn has_carried_dumps() -> bool;

    #[wasm_bindgen(catch, js_name = carriedDumps)]
    pub async fn carried_dumps() -> Result<JsValue, JsValue>;

    /// Fetches one of those if it is only served.
    #[wasm_bindgen(catch, js_name = asFile)]
    pub async fn as_file(file: &JsValue) -> Result<JsValue, JsValue>;

    pub type Editor;

    #[wasm_bindgen(constructor)]
    pub fn new(
        parent: &Element,
        text: &str,
        on_change: JsValue,
        on_foreseen: JsValue,
        on_select: JsValue,
        on_hover: JsValue,
    ) -> Editor;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(method, js_name = setText)]
    pub fn set_text(this: &Editor, text: &str);

    #[wasm_bindgen(method)]
    pub fn edit(this: &Editor, changes: JsValue);

    #[wasm_bindgen(method, js_name = setSyntax)]
    pub fn set_syntax(this: &Editor, syntax: &str);

    #[wasm_bindgen(method, js_name = setWording)]
    pub fn set_wording(this: &Editor, label: &str, words: JsValue);

    #[wasm_bindgen(method, js_name = setProblems)]
    pub fn set_problems(this: &Editor, problems: JsValue);

    #[wasm_bindgen(method, js_name = setHighlights)]
    pub fn set_highlights(this: &Editor, highlights: JsValue);

    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, position: u32, enter: bool);

    #[wasm_bindgen(method)]
    pub fn destroy(this: &Editor);
}
