//! A dump on the page: coloured, linked to the selection, and drawn only where it is on screen.

pub mod pieces;
mod rows;

use std::ops::Range;

use proto::{Dump, Subject, View};
use web_sys::Element;
use yew::prelude::*;

pub use rows::{Accent, snippet};

use crate::browser::{number_at, use_size};
use crate::selection::{Glow, Selection, Sheet, use_follow};
use crate::shared::Shared;
use crate::state::{State, use_page};
use crate::text::t_with;
use crate::views::{Playhead, use_playhead};

/// A dump this short is drawn whole, so that the browser's own search and "select all" see all of it.
const DRAWN_WHOLE: usize = 200;
/// Rows are drawn in batches of this many, with one batch to spare on either side.
const BATCH: usize = 24;

/// A dump and where its lines are.
#[derive(Default)]
pub struct Text {
    pub dump: Dump,
    pub lines: Vec<Range<u32>>,
    /// The lines on which the user's pass has made something, in order.
    pub scripted: Vec<usize>,
}

impl Text {
    pub fn new(dump: Dump) -> Text {
        let mut text = Text { lines: pieces::lines(&dump.text), dump, scripted: Vec::new() };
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

    fn sheet(&self, view: View) -> Sheet<'_> {
        Sheet { view, function: None, dump: &self.dump }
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
    /// A line to keep on screen.
    #[prop_or_default]
    pub current_line: Option<usize>,
    /// Shows only so many lines.
    #[prop_or_default]
    pub limit: Option<usize>,
}

#[component]
pub fn Listing(props: &Props) -> Html {
    let (page, view, text) = (use_page(), props.view, &props.text);
    let (viewport, ruler) = (use_node_ref(), use_node_ref());
    let (height, row_height) = (use_size(&viewport).height, use_size(&ruler).height.max(1.0));
    let batch = use_state_eq(|| 0);
    let causes = (page.selection.clone(), page.hover.clone(), page.playhead().and_then(|playhead| playhead.statement));
    let lights = use_memo((text.clone(), causes), |(text, (selection, hover, next))| {
        text.sheet(view).all_lights(selection.as_deref(), hover.as_deref(), *next)
    });

    let scroller = Scroller { viewport: viewport.clone(), ruler: ruler.clone() };
    let follow = {
        let (scroller, text) = (scroller.clone(), text.clone());
        move |selection: Shared<Selection>| scroller.show_one_of(&lines_to_show(&text, view, &selection))
    };
    use_follow(&page, Some(view), follow.into());
    let follow_run = {
        let (scroller, text) = (scroller.clone(), text.clone());
        move |playhead: Playhead| {
            let light = text.sheet(view).executing(playhead.statement);
            scroller.show_one_of(light.map(|light| text.line_of(light.range.start)).as_slice());
        }
    };
    use_playhead(&page, (), follow_run.into());
    let current_line = props.current_line.or(props.limit.map(|limit| limit.saturating_sub(1)));
    {
        let scroller = scroller.clone();
        use_effect_with(current_line, move |line| scroller.show_one_of(line.as_slice()));
    }

    let count = text.lines.len().min(props.limit.unwrap_or(usize::MAX));
    let on_screen = (height / row_height) as usize;
    let first = (*batch * BATCH).min(count.saturating_sub(on_screen));
    let visible = if count <= DRAWN_WHOLE {
        0..count
    } else {
        first.saturating_sub(BATCH)..count.min(first + on_screen.min(DRAWN_WHOLE) + 2 * BATCH)
    };
    let style = format!("--above: {}; --below: {}", visible.start, count - visible.end);

    let pick = {
        let text = text.clone();
        move |event: &MouseEvent| {
            let sheet = text.sheet(view);
            sheet.select(sheet.mark_at(rows::offset_at(&text, event)?)?)
        }
    };
    let onclick = {
        let (page, pick, on_gutter) = (page.clone(), pick.clone(), props.on_gutter.clone());
        move |event: MouseEvent| match (number_at(&event, "data-line"), pick(&event)) {
            (Some(line), _) => on_gutter.emit(line as usize),
            (None, picked) => page.update(|state| state.select(picked)),
        }
    };
    let onmouseover = page.on_value(move |state, event| state.hover_over(pick(&event)));
    let onscroll = move |event: Event| {
        let top = f64::from(event.target_unchecked_into::<Element>().scroll_top());
        batch.set((top / row_height) as usize / BATCH);
    };
    let onkeydown = {
        let (page, text) = (page.clone(), text.clone());
        move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                page.update(State::jump_to_definition);
            } else if let Some(next) = step(&page, text.sheet(view), &event) {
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

/// Up and down go from statement to statement; left and right visit every part.
fn step(state: &State, sheet: Sheet, event: &KeyboardEvent) -> Option<Selection> {
    let (forwards, by_statement) = match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key() => return None,
        "ArrowDown" => (true, true),
        "ArrowUp" => (false, true),
        "ArrowRight" if !state.presenting => (true, false),
        "ArrowLeft" if !state.presenting => (false, false),
        _ => return None,
    };
    let stops_at = |&index: &usize| match sheet.dump.marks[index].subject {
        Subject::Function(_) => false,
        Subject::Statement(_) => true,
        _ => !by_statement,
    };
    let count = sheet.dump.marks.len();
    let here = state.selection.as_deref().and_then(|selection| match selection.from == Some(sheet.view) {
        true => selection.mark.filter(|&mark| mark < count),
        false => sheet.matches(selection).next().map(|(index, ..)| index),
    });
    let next = match here {
        Some(here) if forwards => (here + 1..count).find(stops_at),
        Some(here) => (0..here).rfind(stops_at),
        None => (0..count).find(stops_at),
    };
    sheet.select(next?)
}

#[derive(Clone)]
struct Scroller {
    viewport: NodeRef,
    /// An empty element, one row high.
    ruler: NodeRef,
}

impl Scroller {
    /// Scrolls to the first of `lines`, unless one of them is on screen already.
    fn show_one_of(&self, lines: &[usize]) {
        let (Some(viewport), Some(ruler)) = (self.viewport.cast::<Element>(), self.ruler.cast::<Element>()) else {
            return;
        };
        let row = ruler.get_bounding_client_rect().height();
        let (top, height) = (f64::from(viewport.scroll_top()), f64::from(viewport.client_height()));
        let is_on_screen = |&line: &usize| (top..top + height - 1.5 * row).contains(&(line as f64 * row));
        if let (Some(&first), false) = (lines.first(), lines.iter().any(is_on_screen)) {
            viewport.set_scroll_top((first as f64 * row - height / 3.0) as i32);
        }
    }
}
