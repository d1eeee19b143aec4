//! The tabs above the editor. With the C text alone, there are none to see.

use yew::prelude::*;

use crate::state::{State, use_page};
use crate::text::t;
use crate::widgets::toggle;

/// The setting that names the tab in front, if that is not the first.
const TAB: &str = "tab";

struct Tab {
    /// Its label is the message `tab-NAME`.
    name: &'static str,
    is_offered: fn(&State) -> bool,
    editor: fn() -> Html,
}

const TABS: &[Tab] = &[Tab { name: "c", is_offered: |_| true, editor: || html!(<super::SourceEditor />) }];

/// An editor that is not in front is only hidden, so it keeps its caret and its undo history.
#[component]
pub fn Tabs() -> Html {
    let page = use_page();
    let offered: Vec<&Tab> = TABS.iter().filter(|tab| (tab.is_offered)(&page)).collect();
    let front = offered.iter().find(|tab| page.setting(TAB) == Some(tab.name)).unwrap_or(&offered[0]).name;
    let button = |&&Tab { name, .. }: &&Tab| {
        let onclick = page.on(move |state| state.set(TAB, (name != TABS[0].name).then(|| name.to_owned())));
        toggle(&t(&format!("tab-{name}")), name == front, onclick)
    };
    let editor = |tab: &&Tab| html!(<div key={tab.name} class="tab" hidden={tab.name != front}>{(tab.editor)()}</div>);
    html! {
        <>
            if offered.len() > 1 {
                <div class="tabs">{for offered.iter().map(button)}</div>
            }
            <>{for offered.iter().map(editor)}</>
        </>
    }
}
