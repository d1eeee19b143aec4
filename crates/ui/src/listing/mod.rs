//! A dump on the page: coloured, linked to the selection, and drawn only where it is on screen.

mod keys;
mod opening;
pub mod pieces;
mod rows;

use std::ops::Range;

use proto::{Dump, Mark, SourceRange, Subject, View};
use web_sys::Element;
use yew::prelude::*;

pub use opening::lines_of_present_function;
pub use rows::{Accent, snippet};

use crate::browser::{number_at, use_size};
use crate::selection::{Glow, Selection, Sheet, use_follow};
use crate::shared::Shared;
use crate::state::{State, use_page};
use crate::text::t_with;
use crate::views::{Playhead, use_playhead};
use crate::{later, printing};

/// A dump this short is drawn whole, so that the browser's own search and "select all" see all of it.
const DRAWN_WHOLE: usize = 200;
/// Rows are drawn in batches of this many, with one batch to spare on either side.
const BATCH: usize = 24;
/// So many lines stay above the one at which a dump opens.
const CONTEXT: usize = 2;
/// The room that `code.css` leaves above the first line, in rows.
const PADDING: f64 = 0.4 / 1.45;

/// A dump and where its lines are.
#[derive(Default)]
pub struct Text {
    pub dump: Dump,
    pub lines: Vec<Range<u32>>,
    /// The lines on which the user's pass has made something, in order.
    pub scripted: Vec<usize>,
    /// In a diff, the words that differ, in order.
    pub changed: Vec<Range<u32>>,
    /// It is LLVM IR, though its view does not say so.
    pub is_llvm: bool,
}

impl Text {
    pub fn new(dump: Dump) -> Text {
        let lines = pieces::lines(&dump.text);
        Text::with_lines(dump, lines)
    }

    /// Besides the dump's own, `lines` may have empty ones, each at the end of the line before it.
    pub fn with_lines(dump: Dump, lines: Vec<Range<u32>>) -> Text {
        let mut text = Text { lines, dump, ..Text::default() };
        if let Some(rule) = text.dump.rules.iter().position(|rule| rule == "script_added") {
            let made = text.dump.marks.iter().filter(|mark| mark.rule as usize == rule);
            text.scripted = made.map(|mark| text.line_of(mark.range.start)).collect();
        }
        text
    }

    /// The line, counted from 0, of a byte.
    pub fn line_of(&self, offset: u32) -> usize {
        self.lines.partition_point(|line| line.end < offset)
    }

    /// The position of the mark around the function that has this source.
    fn mark_of_function(&self, function: SourceRange) -> Option<usize> {
        let is_it = |mark: &Mark| {
            matches!(mark.subject, Subject::Function(_)) && mark.source.is_some_and(|source| function.contains(source))
        };
        self.dump.marks.iter().position(is_it)
    }

    fn sheet(&self, view: View) -> Sheet<'_> {
        let ir = if self.is_llvm { linking::Ir::Llvm } else { linking::Ir::of(view) };
        Sheet { view, ir, function: None, dump: &self.dump }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    pub text: Shared<Text>,
    /// In order. With this, the listing has a gutter.
    #[prop_or_default]
    pub accents: Option<Shared<Vec<Accent>>>,
    /// Hears the line of a click in the gutter.
    #[prop_or_default]
    pub on_gutter: Callback<usize>,
    /// Hears which lines are on screen, whenever that may have changed.
    #[prop_or_default]
    pub on_scroll: Option<Callback<Range<usize>>>,
    /// A line to keep on screen.
    #[prop_or_default]
    pub current_line: Option<usize>,
    /// A line to bring on screen once.
    #[prop_or_default]
    pub opening_line: Option<usize>,
    /// Shows only so many lines.
    #[prop_or_default]
    pub limit: Option<usize>,
}

#[component]
pub fn Listing(props: &Props) -> Html {
    let page = use_page();
    let view = props.view;
    let text = &props.text;
    let viewport = use_node_ref();
    let ruler = use_node_ref();
    let height = use_size(&viewport).height;
    // A phone hides all panes but one, and a hidden one cannot be scrolled.
    let is_seen = height > 0.0;
    let row_height = use_size(&ruler).height.max(1.0);
    let batch = use_state_eq(|| 0);
    let causes = (page.selection.clone(), page.hover.clone(), page.playhead().and_then(|playhead| playhead.statement));
    let lights = use_memo((text.clone(), causes), |(text, (selection, hover, next))| {
        text.sheet(view).all_lights(selection.as_deref(), hover.as_deref(), *next)
    });

    let scroller = Scroller { viewport: viewport.clone(), ruler: ruler.clone() };
    let follow = {
        let scroller = scroller.clone();
        let text = text.clone();
        move |selection: Shared<Selection>| scroller.show_one_of(&lines_to_show(&text, view, &selection))
    };
    use_follow(&page, Some(view), follow.into());
    let follow_run = {
        let scroller = scroller.clone();
        let text = text.clone();
        move |playhead: Playhead| {
            let light = text.sheet(view).executing(playhead.statement);
            scroller.show_one_of(light.map(|light| text.line_of(light.range.start)).as_slice());
        }
    };
    use_playhead(&page, (), follow_run.into());
    let current_line = props.current_line.or(props.limit.map(|limit| limit.saturating_sub(1)));
    {
        let scroller = scroller.clone();
        use_effect_with((current_line, is_seen), move |(line, _)| scroller.show_one_of(line.as_slice()));
    }

    {
        let scroller = scroller.clone();
        let text = text.clone();
        let edited = page.function_in_hand().filter(|_| current_line.is_none());
        let cursor = page.cursor;
        use_effect_with(edited.map(|function| (function, cursor)), move |edited| {
            edited.iter().for_each(|&(function, cursor)| scroller.show_function(&text, function, cursor));
        });
    }

    {
        let scroller = scroller.clone();
        let line = props.opening_line;
        // The parts of the page that load later take some of the listing's height.
        let loaded = (page.parts.has_rest_of_page(), page.texts_loaded);
        use_effect_with((line.is_some(), loaded, is_seen), move |_| {
            line.into_iter().for_each(|line| scroller.open_at(line))
        });
    }

    {
        let scroller = scroller.clone();
        let text = text.clone();
        let opening_line = props.opening_line;
        let is_free = page.selection.is_none() && page.playhead().is_none() && current_line.is_none();
        let page = page.clone();
        use_effect_with(page.function_on_timeline(), move |function| {
            if !is_free || function.and_then(|function| text.mark_of_function(function)).is_none() {
                return;
            }
            if let Some(line) = opening_line {
                scroller.open_at(line);
            } else if let Some((head, code)) = opening::head_and_code(&page, &text) {
                scroller.open_below(head, code);
            }
        });
    }

    let has_other_aim = current_line.or(props.opening_line).is_some() || page.function_in_hand().is_some();
    let is_free = !has_other_aim && page.selection.is_none() && page.playhead().is_none();
    let skipped = if props.limit.is_none() { text.lines_before_first_head() } else { 0 };
    opening::use_opening(&page, text, &scroller, skipped, is_seen, is_free);

    let report = {
        let scroller = scroller.clone();
        let listener = props.on_scroll.clone();
        let batch = batch.setter();
        // It measures anew: a listing that opens scrolled does so before `row_height` is known.
        move || {
            let lines = scroller.lines_on_screen();
            batch.set(lines.start / BATCH);
            listener.iter().for_each(|listener| listener.emit(lines.clone()));
        }
    };
    {
        let report = report.clone();
        use_effect_with((height, row_height, props.on_scroll.is_some()), move |_| report());
    }

    let count = text.lines.len().min(props.limit.unwrap_or(usize::MAX));
    let on_screen = (height / row_height) as usize;
    let first = (*batch * BATCH).min(count.saturating_sub(on_screen));
    let visible = if count <= DRAWN_WHOLE || page.is_printing {
        0..count.min(printing::MOST_LINES)
    } else {
        first.saturating_sub(BATCH)..count.min(first + on_screen.min(DRAWN_WHOLE) + 2 * BATCH)
    };
    let style = format!("--above: {}; --below: {}; --skipped: {skipped}", visible.start, count - visible.end);

    let pick = {
        let text = text.clone();
        move |event: &MouseEvent| {
            let sheet = text.sheet(view);
            sheet.select(sheet.mark_at(rows::offset_at(&text, event)?)?)
        }
    };
    let onclick = {
        let page = page.clone();
        let pick = pick.clone();
        let on_gutter = props.on_gutter.clone();
        move |event: MouseEvent| match (number_at(&event, "data-line"), pick(&event)) {
            (Some(line), _) => on_gutter.emit(line as usize),
            (None, picked) => page.update(|state| state.select(picked)),
        }
    };
    let onmouseover = page.on_value(move |state, event| state.hover_over(pick(&event)));
    let onscroll = move |_| report();
    let onkeydown = {
        let page = page.clone();
        let text = text.clone();
        let shown_bytes = text.lines[..count].last().map_or(0, |line| line.end);
        move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                page.update(State::jump_to_definition);
            } else if let Some(next) = keys::step(&page, text.sheet(view), shown_bytes, &event) {
                event.prevent_default();
                scroller.show_one_of(next.mark.map(|mark| text.line_of(text.dump.marks[mark].range.start)).as_slice());
                page.update(move |state| state.select(Some(Selection { jump: false, ..next })));
            }
        }
    };
    html! {
        <div ref={viewport} class="listing" role="group" tabindex="0"
            aria-label={t_with("listing-label", [("view", view.name().into())])}
            {onscroll} {onclick} {onmouseover} {onkeydown} onmouseleave={page.on(|state| state.hover = None)}>
            <div ref={ruler} class="ruler" />
            <div class="rows" {style}>
                <rows::Rows text={text.clone()} lights={Shared::from(lights)} {visible}
                    accents={props.accents.clone()} />
            </div>
            if page.is_printing { {later::draw(&page, || printing::left_out(count))} }
        </div>
    }
}

/// The lines of which one should be on screen for `selection`, the best first.
fn lines_to_show(text: &Text, view: View, selection: &Selection) -> Vec<usize> {
    let mut lights = text.sheet(view).lights(Some(selection), None);
    if selection.jump && lights.iter().any(|light| light.glow == Glow::Defines) {
        lights.retain(|light| light.glow == Glow::Defines);
    }
    lights.iter().map(|light| text.line_of(light.range.start)).collect()
}

#[derive(Clone)]
struct Scroller {
    viewport: NodeRef,
    /// An empty element, one row high.
    ruler: NodeRef,
}

impl Scroller {
    fn lines_on_screen(&self) -> Range<usize> {
        let (Some(viewport), Some(ruler)) = (self.viewport.cast::<Element>(), self.ruler.cast::<Element>()) else {
            return 0..0;
        };
        let row = ruler.get_bounding_client_rect().height().max(1.0);
        let line_at = |offset: i32| (f64::from(offset) / row) as usize;
        line_at(viewport.scroll_top())..line_at(viewport.scroll_top() + viewport.client_height())
    }

    /// Unless some of the function with this source is on screen, scrolls to its code nearest before `cursor`.
    fn show_function(&self, text: &Text, function: SourceRange, cursor: u32) {
        let marks = &text.dump.marks;
        let Some(first) = text.mark_of_function(function) else { return };
        let whole = &marks[first].range;
        let inside = marks[first + 1..].iter().take_while(|mark| mark.range.start < whole.end);
        let code = inside.filter(|mark| matches!(mark.subject, Subject::Statement(_) | Subject::Expression(_)));
        let passed = code.filter_map(|mark| Some((mark.source.filter(|it| it.start <= cursor)?.start, mark)));
        let nearest = passed.max_by_key(|&(start, _)| start).map_or(whole.start, |(_, mark)| mark.range.start);
        let lines = [text.line_of(nearest)].into_iter().chain(text.line_of(whole.start)..text.line_of(whole.end));
        self.show_one_of(&lines.collect::<Vec<_>>());
    }

    /// Puts `line` near the top, unless it is in the upper half already: what follows it matters too.
    fn open_at(&self, line: usize) {
        let Range { start, end } = self.lines_on_screen();
        if !(start..start.midpoint(end)).contains(&line) {
            self.put_at_top(line.saturating_sub(CONTEXT));
        }
    }

    /// Puts the line `head` at the top, unless that leaves `code` in the lowest third. Then that goes near the top.
    fn open_below(&self, head: usize, code: usize) {
        let room = 2 * self.lines_on_screen().len() / 3;
        self.put_at_top(if code - head <= room { head } else { code.saturating_sub(CONTEXT) });
    }

    fn put_at_top(&self, line: usize) {
        if let (Some(viewport), Some(ruler)) = (self.viewport.cast::<Element>(), self.ruler.cast::<Element>()) {
            let rows = if line == 0 { 0.0 } else { line as f64 + PADDING };
            viewport.set_scroll_top((rows * ruler.get_bounding_client_rect().height()) as i32);
        }
    }

    /// Scrolls to the first of `lines`, unless one of them is on screen already.
    fn show_one_of(&self, lines: &[usize]) {
        let (Some(viewport), Some(ruler)) = (self.viewport.cast::<Element>(), self.ruler.cast::<Element>()) else {
            return;
        };
        let row = ruler.get_bounding_client_rect().height();
        let top = f64::from(viewport.scroll_top());
        let height = f64::from(viewport.client_height());
        let is_on_screen = |&line: &usize| (top..top + height - 1.5 * row).contains(&(line as f64 * row));
        if let (Some(&first), false) = (lines.first(), lines.iter().any(is_on_screen)) {
            viewport.set_scroll_top((first as f64 * row - height / 3.0) as i32);
        }
    }
}
