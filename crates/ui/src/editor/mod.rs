//! The left side: the C editor, tied to the selection, and the script's, with a sheet's card above and the problems below.

mod change;
mod code;
mod export;
mod manual;
mod problems;
mod script;
mod trial;

use std::rc::Rc;

use proto::SourceRange;
use proto::link::{MAX_SCRIPTS, SHEET_STEP};
use yew::prelude::*;

pub use change::{Change, is_another_program};
pub use code::{CodeEditor, Handle, Highlight, Underline};

use crate::selection::{Selection, use_follow};
use crate::shared::Shared;
use crate::state::{State, Tab, use_page};
use crate::text::{t, t_with};
use crate::typing::OnTyped;
use crate::views::{Playhead, use_playhead};
use crate::widgets::toggle;
use crate::{inspector, later, sheet};

/// CodeMirror draws each underline, wherever it is.
const MOST_UNDERLINES: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Editors {
    source: Handle,
    scripts: Rc<[Handle; MAX_SCRIPTS]>,
    on_typed: OnTyped,
    /// Puts the cursor at a position in one of them.
    enter: Callback<(Handle, u32)>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    editors: Editors,
}

#[derive(PartialEq, Properties)]
pub struct SideProps {
    pub on_typed: OnTyped,
}

/// An editor that is not in front is only hidden, so it keeps its caret and its undo history.
#[component]
pub fn EditorSide(SideProps { on_typed }: &SideProps) -> Html {
    let page = use_page();
    let source = Handle::clone(&use_memo((), |()| Handle::default()));
    let scripts = use_memo((), |()| Default::default());
    let enter = use_enter();
    let editors = Editors { source, scripts, on_typed: on_typed.clone(), enter };
    let has_script = page.script_text().is_some();
    let on_script = page.is_script_in_front();
    let tab =
        |label: String, tab| toggle(&label, tab == page.tab_in_front(), page.on(move |state| state.choose_tab(tab)));
    let count = page.script_count();
    let script_tab = |position: usize| {
        let label = match count {
            0 => t("tab-new-script"),
            1 => t("tab-script"),
            _ => t_with("tab-script-number", [("number", (position + 1).into())]),
        };
        tab(label, Tab::Script(position))
    };
    // Each step of a sheet gets new editors, or Undo would bring another step's code in.
    let step = page.number(SHEET_STEP).unwrap_or(1);
    let script_editor = || html!(<script::ScriptEditor key={step} editors={editors.clone()} />);
    html! {
        <section class={classes!("editor-side", page.front.is_none().then_some("front"))} aria-label={t("editor-side")}>
            {sheet::card(&page)}
            if has_script || !(page.doc.embed || page.presenting || page.is_importing()) {
                <div class="tabs">
                    {tab(t("tab-c"), Tab::Source)}
                    {for (0..count.max(1)).map(script_tab)}
                    if on_script {
                        {later::draw(&page, || script::tools(&page)).unwrap_or_default()}
                    }
                </div>
            }
            <div class="tab" hidden={on_script}><SourceEditor key={step} editors={editors.clone()} /></div>
            if has_script {
                <div class="tab" hidden={!on_script}>{later::draw_or_excuse(&page, script_editor)}</div>
            }
            if !on_script {
                <problems::Problems {editors} />
            }
        </section>
    }
}

/// A hidden editor cannot take the focus, so the cursor is put once the tabs are drawn. A timer would be too late: a
/// busy browser serves the next key first.
#[hook]
fn use_enter() -> Callback<(Handle, u32)> {
    let wanted = use_mut_ref(|| None::<(Handle, u32)>);
    let redraw = use_force_update();
    let due = wanted.clone();
    use_effect(move || due.take().into_iter().for_each(|(editor, position)| editor.put_cursor(position)));
    use_callback((), move |place, ()| {
        wanted.replace(Some(place));
        redraw.force_update();
    })
}

#[component]
fn SourceEditor(Props { editors }: &Props) -> Html {
    let page = use_page();
    let handle = editors.source.clone();
    let in_step = page.is_in_step() && page.links_to_editor();
    let follow = {
        let handle = handle.clone();
        move |selection: Shared<Selection>| {
            let place = selection.sources.first().copied().or(selection.caret).filter(|_| in_step);
            place.into_iter().for_each(|place| handle.scroll_to(place.start));
        }
    };
    use_follow(&page, None, follow.into());
    let follow_run = {
        let handle = handle.clone();
        move |playhead: Playhead| playhead.source.into_iter().for_each(|place| handle.scroll_to(place.start))
    };
    use_playhead(&page, (), follow_run.into());

    let linked = (page.selection.clone(), page.hover.clone(), page.results.shown().cloned());
    let lit = use_memo(linked, |(selection, hover, _)| {
        let ranges = |selection: &Option<Shared<Selection>>, class| {
            let ranges = selection.iter().flat_map(|selection| page.source_ranges(selection));
            ranges.map(|range| Highlight::new(range, class)).collect::<Vec<_>>()
        };
        [ranges(hover, "hovered"), ranges(selection, "lit")].concat()
    });
    let current = inspector::current_source(&page).map(|range| Highlight::new(range, "current"));
    let next = page.playhead().and_then(|playhead| playhead.source).map(|range| Highlight::new(range, "executing"));
    let highlights = lit.iter().cloned().chain(next).chain(current);
    let highlights: Vec<Highlight> = highlights.filter(|_| in_step).collect();
    let diagnostics = page.results.latest.as_ref().filter(|_| page.is_checked()).map(|latest| &latest.diagnostics);
    let underlines = diagnostics.map(|all| all.iter().take(MOST_UNDERLINES).map(Underline::from).collect::<Vec<_>>());

    let doc = page.doc.clone();
    let OnTyped { on_change, on_foreseen } = editors.on_typed.clone();
    let syntax = if proto::gep::is_ir(&doc.code) { "llvm" } else { "c" };
    html! {
        <CodeEditor {syntax} label={t("editor-label")} text={move |()| doc.code.clone()} revision={page.rewrites}
            {on_change} {on_foreseen} on_select={page.on_value(move_cursor)}
            on_hover={page.on_value(State::hover_in_source)} {underlines} {highlights} {handle} />
    }
}

fn move_cursor(state: &mut State, caret: SourceRange) {
    state.cursor = caret.start;
    if state.is_in_step() {
        state.select(Some(state.pick_in_source(caret)));
    }
}
