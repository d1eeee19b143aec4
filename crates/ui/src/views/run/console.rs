//! The program's output so far, and the boxes for its standard input and its arguments.

use proto::run::Output;
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::state::{State, use_page};
use crate::text::{t, t_with};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub output: Vec<Output>,
    pub is_cut: bool,
    /// How many bytes of the input have been read.
    pub read: u32,
    pub takes_arguments: bool,
}

#[component]
pub fn Console(Props { output, is_cut, read, takes_arguments }: &Props) -> Html {
    let page = use_page();
    let screen = use_node_ref();
    let scrolled = screen.clone();
    use_effect_with(output.clone(), move |_| {
        scrolled.cast::<Element>().into_iter().for_each(|screen| screen.set_scroll_top(screen.scroll_height()));
    });
    let run = |run: &Output| html!(<span class={classes!(run.is_error.then_some("run-error"))}>{&run.text}</span>);
    let input = page.run_input().to_owned();
    let progress = t_with("run-input-read", [("read", read.into()), ("size", input.len().into())]);
    let progress = (!input.is_empty()).then_some(progress);
    let oninput = page
        .on_value(State::set_run_input)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let on_arguments = page
        .on_value(State::set_run_arguments)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <div class="run-console">
            <div>
                <span class="hint">{t(if *is_cut { "run-output-cut" } else { "run-output" })}</span>
                <pre ref={screen} class="run-output" tabindex="0" role="group" aria-label={t("run-output")}>
                    {for output.iter().map(run)}
                </pre>
            </div>
            <div>
                <span class="hint">{t("run-input")}{" "}{progress}</span>
                <textarea aria-label={t("run-input")} spellcheck="false" value={input} {oninput} />
            </div>
            if *takes_arguments {
                <label class="run-arguments">
                    <span class="hint">{t("run-arguments")}</span>
                    <input type="text" spellcheck="false" autocapitalize="off" value={page.run_arguments().to_owned()}
                        oninput={on_arguments} />
                </label>
            }
        </div>
    }
}
