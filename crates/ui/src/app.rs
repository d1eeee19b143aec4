//! The root component: makes the state, connects it to the browser and the engine, and lays the page out.

use yew::prelude::*;

use crate::chrome::{self, Header, Strip};
use crate::editor::EditorSide;
use crate::engine::use_engine;
use crate::inspector::Inspector;
use crate::state::{Page, use_new_page};
use crate::text::{self, prose, t};
use crate::views::Panes;
use crate::widgets::{Columns, icon_button};
use crate::{address, browser, drafts, presenter};

/// The editor's share of the width, with one, two and three panes.
const EDITOR_WIDTHS: [f64; 3] = [0.42, 0.34, 0.28];

#[component]
pub fn App() -> Html {
    let page = use_new_page(address::first_state);
    let (engine, busy) = (use_engine(&page), page.pending_question().is_some());
    address::use_address(&page);
    drafts::use_drafts(&page);
    presenter::use_keys(&page);
    chrome::use_dropped_files(&page);
    use_language(&page);

    let results = html! {
        <div class={classes!("results", page.front.is_some().then_some("front"))}>
            <Strip />
            <Panes />
        </div>
    };
    let columns = vec![("editor", html!(<EditorSide {engine} />)), ("results", results)];
    let borders = vec![EDITOR_WIDTHS[page.doc.views.len().clamp(1, 3) - 1]];
    let class = classes!("app", page.doc.embed.then_some("embedded"), page.presenting.then_some("presenting"));
    html! {
        <ContextProvider<Page> context={page.clone()}>
            <div {class} data-busy={busy.to_string()}>
                <Header />
                if let Some(notice) = &page.notice {
                    <div class="notice" role="alert">
                        <p>{prose(&notice.text())}</p>
                        {icon_button("×", t("notice-dismiss"), page.on(|state| state.notice = None))}
                    </div>
                }
                <main><Columns class="sides" {columns} {borders} /></main>
                <Inspector />
            </div>
        </ContextProvider<Page>>
    }
}

/// Declares the language to the browser, and fetches its explanations once there is a result to explain.
#[hook]
fn use_language(page: &Page) {
    let redraw = page.on(|state| state.texts_loaded += 1);
    use_effect_with((page.language, page.results.latest.is_some()), move |&(language, has_result)| {
        browser::document().document_element().map(|root| root.set_attribute("lang", language.tag()));
        wasm_bindgen_futures::spawn_local(async move {
            if has_result && text::load_explanations(language).await.is_ok() {
                redraw.emit(());
            }
        });
    });
}
