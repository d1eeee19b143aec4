//! The inspector: what the selection is, and why it is there.

mod gimplification;
mod tuple;

use proto::{Query, Role, View};
use yew::prelude::*;

pub use gimplification::current_source;

use crate::selection::Selection;
use crate::state::{Page, State, use_page};
use crate::text::{explanation, prose, t, t_with};
use crate::widgets::button;

const MOST_EXPLANATIONS: usize = 3;

pub fn query(state: &State) -> Option<Query> {
    gimplification::query(state).or_else(|| tuple::query(state))
}

#[component]
pub fn Inspector() -> Html {
    let page = use_page();
    let selection = page.selection.as_deref().filter(|selection| !selection.title.is_empty());
    let body = match selection {
        _ if gimplification::query(&page).is_some() => html!(<gimplification::Steps />),
        Some(selection) => describe(&page, selection),
        None => html!(<p class="hint">{prose(&t("inspector-hint"))}</p>),
    };
    let class = classes!("inspector", selection.is_none().then_some("idle"), page.flag(tuple::TUPLE).then_some("tall"));
    html!(<aside {class} aria-label={t("inspector-label")} aria-live="polite" tabindex="0">{body}</aside>)
}

fn describe(page: &Page, selection: &Selection) -> Html {
    let mut reasons: Vec<String> =
        selection.rules.iter().filter_map(|rule| explanation(rule)).take(MOST_EXPLANATIONS).collect();
    if reasons.is_empty() {
        reasons.push(t(&format!("{}-about", selection.kind)));
    }
    html! {
        <>
            <div class="subject">
                <code class="title">{&selection.title}</code>
                <p>
                    <span class="kind">{t(selection.kind)}</span>
                    {uses(page, selection)}
                    {gimplification::start_button(page, selection)}
                </p>
            </div>
            if let Some(parts) = tuple::parts(page) {
                {parts}
            } else {
                <div class="reasons">{for reasons.iter().map(|reason| html!(<p>{prose(reason)}</p>))}</div>
            }
            {tuple::switch(page).unwrap_or_default()}
        </>
    }
}

/// How often a name is assigned and used, in its own pane or else the first that has it.
fn uses(page: &Page, selection: &Selection) -> Option<Html> {
    let name = selection.item.filter(|item| item.is_name())?;
    let mut roles: Vec<(View, Option<Role>)> = Vec::new();
    for sheet in page.sheets() {
        roles.extend(sheet.items().filter(|&(_, item)| item.is(name)).map(|(_, item)| (sheet.view, item.role())));
    }
    let view = selection.from.filter(|&own| roles.iter().any(|&(view, _)| view == own)).or(Some(roles.first()?.0))?;
    let count = |role| roles.iter().filter(|&&found| found == (view, Some(role))).count();
    let counts = [("assigned", count(Role::Definition).into()), ("used", count(Role::Use).into())];
    Some(html! {
        <>
            <span class="kind">{t_with("inspector-uses", counts)}</span>
            {button(t("inspector-definition"), page.on(State::jump_to_definition))}
        </>
    })
}
