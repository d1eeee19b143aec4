//! CodeMirror as a component.

use std::cell::RefCell;
use std::rc::Rc;

use proto::{Answer, Diagnostic, Fix, SourceRange};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::browser::{glue, to_js};
use crate::shared::Shared;

#[derive(Clone, PartialEq, Serialize)]
pub struct Highlight {
    from: u32,
    to: u32,
    class: &'static str,
}

impl Highlight {
    pub fn new(range: SourceRange, class: &'static str) -> Highlight {
        Highlight { from: range.start, to: range.end, class }
    }
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Underline {
    from: u32,
    to: u32,
    severity: &'static str,
    message: String,
}

impl From<&Diagnostic> for Underline {
    fn from(diagnostic: &Diagnostic) -> Underline {
        let severity = if diagnostic.is_error() { "error" } else { "warning" };
        let SourceRange { start: from, end: to } = diagnostic.source;
        Underline { from, to, severity, message: diagnostic.message.clone() }
    }
}

#[derive(Serialize)]
struct Replacement<'a> {
    from: u32,
    to: u32,
    insert: &'a str,
}

/// Lets the component's owner scroll and edit it.
#[derive(Clone, Default)]
pub struct Handle(Rc<RefCell<Option<glue::Editor>>>);

impl PartialEq for Handle {
    fn eq(&self, other: &Handle) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Handle {
    fn with(&self, act: impl FnOnce(&glue::Editor)) {
        if let Some(editor) = &*self.0.borrow() {
            act(editor);
        }
    }

    pub fn scroll_to(&self, position: u32) {
        self.with(|editor| editor.show(position, false));
    }

    pub fn put_cursor(&self, position: u32) {
        self.with(|editor| editor.show(position, true));
    }

    /// Makes all the fixes in one step, and takes the focus. They are in order, and do not overlap.
    pub fn mend(&self, fixes: &[Fix]) {
        let replacements: Vec<Replacement> = fixes
            .iter()
            .map(|fix| Replacement { from: fix.source.start, to: fix.source.end, insert: &fix.replacement })
            .collect();
        self.with(|editor| editor.edit(to_js(&replacements)));
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `c`, `rhai`, `llvm` or `text`.
    pub syntax: &'static str,
    pub label: AttrValue,
    /// The editor owns its text while the user types. It asks for it at the start, and whenever `revision` changes.
    pub text: Callback<(), String>,
    pub revision: u32,
    /// Hears the new text and the caret's position.
    pub on_change: Callback<(String, u32)>,
    /// Hears the same a moment earlier, for a key that is nearly sure to do just that.
    #[prop_or_default]
    pub on_foreseen: Callback<(String, u32)>,
    #[prop_or_default]
    pub on_select: Callback<SourceRange>,
    #[prop_or_default]
    pub on_hover: Callback<Option<u32>>,
    /// With `None`, the old ones move along with the text.
    #[prop_or_default]
    pub underlines: Option<Vec<Underline>>,
    #[prop_or_default]
    pub highlights: Vec<Highlight>,
    /// The answer that holds the words to complete and explain.
    #[prop_or_default]
    pub words: Option<Shared<Answer>>,
    #[prop_or_default]
    pub handle: Option<Handle>,
}

#[component]
pub fn CodeEditor(props: &Props) -> Html {
    let parent = use_node_ref();
    let handle = Handle::clone(&use_memo((), |()| props.handle.clone().unwrap_or_default()));
    let listeners = use_mut_ref(Default::default);
    *listeners.borrow_mut() =
        (props.on_change.clone(), props.on_select.clone(), props.on_hover.clone(), props.on_foreseen.clone());
    {
        let parent = parent.clone();
        let handle = handle.clone();
        let text = props.text.clone();
        use_effect_with((), move |()| {
            let newest = move || listeners.borrow().clone();
            let [changed, foreseen, selected, hovered] = std::array::repeat(newest);
            let editor = glue::Editor::new(
                &parent.cast().expect("the parent has been rendered"),
                &text.emit(()),
                Closure::<dyn Fn(String, u32)>::new(move |text, at| changed().0.emit((text, at))).into_js_value(),
                Closure::<dyn Fn(String, u32)>::new(move |text, at| foreseen().3.emit((text, at))).into_js_value(),
                Closure::<dyn Fn(u32, u32)>::new(move |start, end| selected().1.emit(SourceRange { start, end }))
                    .into_js_value(),
                Closure::<dyn Fn(Option<u32>)>::new(move |at| hovered().2.emit(at)).into_js_value(),
            );
            handle.0.replace(Some(editor));
            move || handle.with(glue::Editor::destroy)
        });
    }
    let text = props.text.clone();
    use_sync(&handle, props.revision, move |editor, _| editor.set_text(&text.emit(())));
    use_sync(&handle, props.syntax, |editor, syntax| editor.set_syntax(syntax));
    use_sync(&handle, (props.label.clone(), props.words.clone()), |editor, (label, words)| {
        let words = if let Some(Answer::Library(library)) = words.as_deref() { &library.words[..] } else { &[] };
        editor.set_wording(label, to_js(words));
    });
    use_sync(&handle, props.underlines.clone(), |editor, underlines| {
        underlines.iter().for_each(|underlines| editor.set_problems(to_js(underlines)));
    });
    use_sync(&handle, props.highlights.clone(), |editor, highlights| editor.set_highlights(to_js(highlights)));
    html!(<div ref={parent} class="code-editor" />)
}

/// Tells the editor of `value` whenever it changes.
#[hook]
fn use_sync<T, F>(handle: &Handle, value: T, tell: F)
where
    T: PartialEq + 'static,
    F: FnOnce(&glue::Editor, &T) + 'static,
{
    let handle = handle.clone();
    use_effect_with(value, move |value| handle.with(|editor| tell(editor, value)));
}
