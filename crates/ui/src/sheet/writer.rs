//! The column in which a sheet is written. The rest of the page is its preview, at the step that has the caret.

use proto::link::{LESSON, SHEET};
use proto::{Diagnostic, Fix, Severity, SourceRange};
use sheets::work::{Number, Program};
use sheets::{Fault, Sheet};
use yew::prelude::*;

use super::hand_in::CopyLink;
use super::oracle::{use_measures, waiting};
use super::reading::{markdown_of, read, sheet_of};
use super::{WRITING, card, question, turning};
use crate::browser;
use crate::editor::{CodeEditor, Handle, Underline};
use crate::selection::SourceText;
use crate::state::{Document, Page, State, use_page};
use crate::text::{prose, t, t_with};
use crate::widgets::{Menu, button, icon_button, menu_item};

const MOST_LISTED: usize = 50;

/// For each kind of question, the end of its messages' keys, and what follows its heading.
const MODELS: [(&str, &str); 7] = [
    ("choice", "- [x] …\n- [ ] …"),
    ("number", "```answer\nnumber: blocks\n```"),
    ("set", "```answer\nset: phi variables\n```"),
    ("text", "```answer\ntext:\n```"),
    ("table", "```answer\ntable: liveness\n```"),
    ("until", "```answer\nuntil: blocks = 1\n```"),
    ("pass", "```answer\npass: printed has \"hello\"\n```"),
];

/// A new sheet, whose first step is what the page shows.
pub fn start(state: &mut State) {
    let step = sheets::step_as_markdown(&t("sheet-new-step"), &shown(state), &Document::default());
    let markdown = format!("# {}\n\n{step}", t("sheet-new-title"));
    state.open(read(&markdown).link(&markdown));
    state.toggle(WRITING);
}

/// A lesson becomes a sheet of the user's own.
pub fn edit(state: &mut State) {
    let markdown = markdown_of(state).map(|markdown| proto::tidied(&markdown));
    state.set(SHEET, markdown);
    state.set(LESSON, None);
    state.set_number(WRITING, Some(1));
}

/// The function is left out unless the user has chosen it, since it narrows the step's measures.
fn shown(state: &State) -> Document {
    let mut doc = state.to_link();
    doc.extra.retain(|key, _| key != "front" && (key != "function" || state.function.is_some()));
    doc
}

fn add_step(state: &mut State) {
    let Some((markdown, sheet)) = markdown_of(state).zip(sheet_of(state)) else { return };
    let last = &sheet.steps[sheet.steps.len() - 1].setup;
    let step = sheets::step_as_markdown(&t("sheet-new-step"), &shown(state), last);
    let markdown = format!("{}\n\n{step}", markdown.trim_end());
    let longer = read(&markdown);
    let at = longer.steps.len() - 1;
    put(state, markdown);
    state.turn_to(longer.opened_at(&state.doc, at, Program::of(&longer.steps[at].setup)));
}

/// Types a model question at the end of the present step.
fn add_question(state: &State, editor: &Handle, (kind, model): (&str, &str)) {
    let Some((markdown, sheet)) = markdown_of(state).zip(sheet_of(state)) else { return };
    let next = sheet.steps.get(sheet.step_of(&state.doc) + 1);
    let markdown = proto::tidied(&markdown);
    let end = next.map_or(&*markdown, |next| above(&markdown, next.line)).trim_end().encode_utf16().count() as u32;
    let replacement = format!("\n\n### {}\n\n{model}", t(&format!("sheet-model-{kind}")));
    let new_end = end + replacement.encode_utf16().count() as u32;
    editor.put_cursor(end);
    editor.mend(&[Fix { source: SourceRange { start: end, end }, replacement }]);
    editor.scroll_to(new_end);
}

/// The text before a line, which is counted from 1.
fn above(markdown: &str, line: usize) -> &str {
    &markdown[..markdown.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum()]
}

fn range_of_line(markdown: &str, line: usize) -> SourceRange {
    let before = above(markdown, line);
    let start = before.encode_utf16().count() as u32;
    let length = markdown[before.len()..].lines().next().unwrap_or_default().encode_utf16().count() as u32;
    SourceRange { start, end: start + length }
}

fn put(state: &mut State, markdown: String) {
    state.set(SHEET, Some(markdown));
    state.edited = true;
    state.doubtful_files.clear();
}

/// What the writer has tried out in the editor stays there, unless the Markdown changes that step's code.
fn type_markdown(state: &mut State, (markdown, caret): (String, u32)) {
    let Some(old) = sheet_of(state) else { return };
    let was = &old.steps[old.step_of(&state.doc)].setup;
    let new = read(&markdown);
    put(state, markdown);
    let at = new.step_of(&state.doc);
    let is = &new.steps[at].setup;
    if is != was {
        let program = Program::of(if Program::of(is) == Program::of(was) { &state.doc } else { is });
        state.turn_to(new.opened_at(&state.doc, at, program));
    }
    follow(state, caret);
}

fn follow(state: &mut State, caret: u32) {
    let Some((markdown, sheet)) = markdown_of(state).zip(sheet_of(state)) else { return };
    let step = sheet.step_at(SourceText::new(&markdown).line_number(caret));
    if step != sheet.step_of(&state.doc) {
        turning::go_to(state, step);
    }
}

pub fn place_of(fault: &Fault) -> String {
    t_with("sheet-line", [("line", fault.line.to_string().into())])
}

#[component]
pub fn Writer() -> Html {
    let page = use_page();
    let handle = Handle::clone(&use_memo((), |()| Handle::default()));
    let markdown = proto::tidied(page.setting(SHEET).unwrap_or_default());
    let sheet = read(&markdown);
    let mut faults = None;
    let report = use_measures(|measures| {
        faults = sheets::check(&sheet, &|inquiry| measures.take(inquiry));
        report(&page, &markdown, faults.as_deref(), &handle)
    });
    let underline = |fault: &Fault| {
        let source = range_of_line(&markdown, fault.line);
        let message = fault.message.clone();
        Underline::from(&Diagnostic { severity: Severity::Error, source, message, notes: Vec::new(), fix: None })
    };
    let underlines = faults.map(|faults| faults.iter().take(MOST_LISTED).map(underline).collect::<Vec<_>>());
    let model = |model @ (kind, _)| {
        let page = page.clone();
        let editor = handle.clone();
        menu_item(t(&format!("sheet-kind-{kind}")), move |_| add_question(&page, &editor, model))
    };
    let caret = use_state_eq(|| 0);
    use_following(&page, &markdown, *caret, &handle);
    let note_caret = caret.setter();
    let on_change = page.on_value(type_markdown).reform(move |(text, at)| {
        note_caret.set(at);
        (text, at)
    });
    let on_select = page.on_value(follow).reform(move |selected: SourceRange| {
        caret.set(selected.start);
        selected.start
    });
    let text = markdown.clone();
    html! {
        <section class="sheet-writer" aria-label={t("sheet-writer")}>
            <div class="heading">
                {button(t("sheet-add-step"), page.on(add_step))}
                <Menu label={t("sheet-add-question")}>{for MODELS.map(model)}</Menu>
                <Menu label={t("sheet-hand-out")}>{hand_out(&page, &markdown)}</Menu>
                <span class="spacer" />
                {icon_button("×", t("sheet-stop-writing"), page.on(|state| state.set(WRITING, None)))}
            </div>
            <CodeEditor syntax="text" label={t("sheet-markdown")} text={move |()| text.clone()} revision={page.rewrites}
                {on_change} {on_select} {underlines} {handle} />
            {report}
        </section>
    }
}

/// The card shows the question that has the caret, and the Markdown follows the card to another step.
#[hook]
fn use_following(state: &State, markdown: &str, caret: u32, editor: &Handle) {
    let sheet = read(markdown);
    let at = sheet.step_of(&state.doc);
    let step = &sheet.steps[at];
    let line = SourceText::new(markdown).line_number(caret);
    let has_caret = sheet.step_at(line) == at;
    let start = range_of_line(markdown, step.line).start;
    let editor = editor.clone();
    use_effect_with(at, move |_| {
        if !has_caret {
            editor.scroll_to(start);
        }
    });
    let question = step.questions.iter().rposition(|question| has_caret && question.line <= line);
    use_effect_with((at, question), |&(step, question)| {
        let find = |selector: &str| browser::document().query_selector(selector).ok().flatten();
        let part = question.map_or(".step > *".into(), |question| question::selector(Number { step, question }));
        if let Some((card, part)) = find(".lesson > .step").zip(find(&part)) {
            browser::bring_into_view(&card, &part);
        }
    });
}

/// What `gimplet check` would say.
fn report(page: &Page, markdown: &str, faults: Option<&[Fault]>, editor: &Handle) -> Html {
    let listed = |fault: &Fault| {
        let editor = editor.clone();
        let start = range_of_line(markdown, fault.line).start;
        let turn = page.on(move |state| follow(state, start));
        let onclick = move |_| {
            editor.put_cursor(start);
            turn.emit(());
        };
        html! {
            <li>
                <button type="button" class="place" {onclick}>{place_of(fault)}</button>
                <span lang="en">{prose(&fault.message)}</span>
            </li>
        }
    };
    let content = match faults {
        None => html!(<p class="hint">{waiting(page)}</p>),
        Some([]) => html!(<p class="right">{t("sheet-sound")}</p>),
        Some(faults) => html!(<ul>{for faults.iter().take(MOST_LISTED).map(listed)}</ul>),
    };
    html!(<div class="problems" tabindex="0" role="group" aria-label={t("sheet-report")}>{content}</div>)
}

fn hand_out(page: &Page, markdown: &str) -> Html {
    let link_to = |copy: fn(&str) -> String| {
        let markdown = markdown.to_owned();
        move |()| {
            let copy = copy(&markdown);
            Sheet::read(&copy).link(&copy)
        }
    };
    let saved = page.clone();
    html! {
        <>
            <CopyLink label={t("sheet-copy-whole")} doc={link_to(str::to_owned)} />
            <p class="hint">{t("sheet-no-secret")}</p>
            <CopyLink label={t("sheet-copy-bare")} doc={link_to(Sheet::without_answers)} />
            <p class="hint">{prose(&t("sheet-bare-hint"))}</p>
            {menu_item(t("sheet-download"), move |_| card::download(&saved))}
        </>
    }
}
