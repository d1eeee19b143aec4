//! The bars under the header: a message, a text that could not be copied, and a part that could not be loaded.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::encoding;
use crate::browser::use_listener;
use crate::engine::Build;
use crate::later;
use crate::state::{Page, Part, State, use_page};
use crate::text::{prose, t};
use crate::widgets::{button, icon_button};

#[component]
pub fn Notices() -> Html {
    let page = use_page();
    use_listener::<Event>(None, "online", page.on(|state| state.parts.retry()));
    html! {
        <>
            if let Some(message) = missing_part(&page) {
                <div class="notice" role="alert">
                    <p>{prose(&message)}</p>
                    {button(t("engine-retry"), page.on(|state| state.parts.retry()))}
                </div>
            }
            if let Some(notice) = &page.notice {
                <div class="notice" role="alert">
                    <p>{prose(&notice.text())}</p>
                    {icon_button("×", t("notice-dismiss"), page.on(|state| state.notice = None))}
                </div>
            }
            if let Some(text) = &page.uncopied {
                <Uncopied text={text.clone()} />
            }
            {later::draw(&page, || encoding::bars(&page)).unwrap_or_default()}
        </>
    }
}

/// The runner is spoken of only while something on the page needs it.
fn missing_part(page: &Page) -> Option<String> {
    if page.parts.lacks(Part::Engine(Build::Light)) {
        Some(t("missing-worker"))
    } else if page.lacks_runner() && State::has_script(&page.doc) {
        Some(t("missing-runner-script"))
    } else if page.doc.views.iter().any(|&view| page.lacks_engine_for(view)) {
        Some(t("missing-runner"))
    } else if page.parts.lacks(Part::RestOfPage) {
        Some(t("missing-page"))
    } else {
        page.parts.lacks(Part::Explanations).then(|| t("missing-explanations"))
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    text: AttrValue,
}

#[component]
fn Uncopied(Props { text }: &Props) -> Html {
    let page = use_page();
    let field = use_node_ref();
    use_effect_with((field.clone(), text.clone()), |(field, _)| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>() {
            field.focus().ok();
            field.select();
            field.set_scroll_top(0);
        }
    });
    html! {
        <div class="notice" role="alert">
            <label class="uncopied">
                {t("notice-not-copied")}
                <textarea ref={field} readonly=true rows="3" value={text.clone()} />
            </label>
            {icon_button("×", t("notice-dismiss"), page.on(|state| state.uncopied = None))}
        </div>
    }
}
