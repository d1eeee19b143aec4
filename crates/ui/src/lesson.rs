//! Guided lessons: a card above the editor with a few sentences, a question and its answer.

use yew::prelude::*;

use crate::catalog::CATALOG;
use crate::state::{State, use_page};
use crate::text::{prose, t};
use crate::widgets::{Stepper, icon_button};

/// The setting that names the open lesson.
const LESSON: &str = "lesson";

pub fn open(state: &mut State, number: usize) {
    let lesson = &CATALOG.lessons[number];
    state.open(lesson.document());
    state.set(LESSON, Some(lesson.name.clone()));
}

#[component]
pub fn LessonCard() -> Html {
    let page = use_page();
    let found = page.setting(LESSON).and_then(|name| CATALOG.lessons.iter().position(|lesson| lesson.name == name));
    let Some(step) = found else { return Html::default() };
    let name = CATALOG.lessons[step].name.as_str();
    let part = |part: &str| prose(&t(&format!("lesson-{name}-{part}")));
    html! {
        <article class="lesson" aria-label={t("lesson-label")} tabindex="0">
            <div class="heading">
                <h2>{part("title")}</h2>
                <Stepper {step} count={CATALOG.lessons.len()} on_step={page.on_value(open)} />
                {icon_button("×", t("lesson-close"), page.on(|state| state.set(LESSON, None)))}
            </div>
            <p>{part("text")}</p>
            <p class="question">{part("question")}</p>
            <div>
                <details key={name}><summary>{t("lesson-answer")}</summary><p>{part("answer")}</p></details>
            </div>
        </article>
    }
}
