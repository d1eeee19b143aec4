//! The walk through the chosen access: one step explained and lit on the map, all the steps, the flags, the spellings.

use proto::GepStyle;
use proto::gep::{Access, Action, Line, Standing, Step, Variable, Walk};
use proto::layout::Layouts;
use yew::prelude::*;

use super::{LANE, STEP, VALUES, code, number_input, whole_number, words};
use crate::listing::snippet;
use crate::state::{Page, State};
use crate::text::{prose, t, t_with};
use crate::views::layout::{ByteMap, Cutter};
use crate::widgets::{Stepper, choice, toggle};

pub struct Tour<'a> {
    page: &'a Page,
    access: &'a Access,
    walk: &'a Walk,
    layouts: &'a Layouts,
    /// The step that is being explained.
    at: usize,
}

fn go_to(state: &mut State, step: usize) {
    state.set_number(STEP, (step > 0).then_some(step));
}

impl<'a> Tour<'a> {
    pub fn new(page: &'a Page, access: &'a Access, walk: &'a Walk, layouts: &'a Layouts) -> Tour<'a> {
        Tour { page, access, walk, layouts, at: page.number(STEP).unwrap_or(0).min(walk.steps.len().saturating_sub(1)) }
    }

    /// A button that goes to the index's step.
    pub fn index(&self, line: usize, index: usize, face: Html) -> Html {
        let own = |step: &Step| (step.line, step.index) == (Some(line), Some(index));
        let step = self.walk.steps.iter().position(own).unwrap_or(0);
        let onclick = self.page.on(move |state| go_to(state, step));
        html!(<button type="button" class="gep-index" aria-pressed={(step == self.at).to_string()} {onclick}>{face}</button>)
    }

    pub fn view(&self) -> Html {
        let Some(step) = self.walk.steps.get(self.at) else { return Html::default() };
        let start = 8 * i128::from(step.total) + i128::from(step.first_bit);
        let cutter = Cutter {
            layouts: self.layouts,
            focus: Some(start..start + i128::from(step.bit_count)),
            through: &self.walk.through,
        };
        let cells = match step.allocation.clone() {
            Some(allocation) => cutter.cells_within(step.object, allocation),
            None => cutter.cells(step.object),
        };
        let name = &self.layouts.shapes[step.object].name;
        let cells = &cells;
        let map = ByteMap { name, cells, focus: cutter.focus.as_ref(), cache_lines: false, contents: None };
        let continues = self.at.checked_sub(1).is_some_and(|before| self.walk.steps[before].action != Action::Load);
        let is_last = self.at + 1 == self.walk.steps.len();
        let sentences = words::step(step, continues)
            .into_iter()
            .chain((is_last && step.index.is_some() && step.standing != Standing::Poison).then(|| t("gep-say-last")));
        let poison = self.walk.promises.iter().flatten().find_map(words::poison);
        html! {
            <div class="gep-walk">
                if let Some(why) = poison { <p class="gep-poison" role="status"><b>{t("gep-poison")}</b>{" "}{prose(&why)}</p> }
                <div class="gep-now">
                    <div class="heading">
                        <Stepper step={self.at} count={self.walk.steps.len()} on_step={self.page.on_value(go_to)} />
                        <code class="gep-reached">{self.walk.steps[..=self.at].iter().rev().find_map(|step| step.code.as_deref())}</code>
                        <span class="gep-total">{t_with("gep-at-byte", [("total", step.total.to_string().into())])}</span>
                    </div>
                    {map.draw()}
                    <div class="gep-said" aria-live="polite">{for sentences.map(|sentence| html!(<p>{prose(&sentence)}</p>))}</div>
                </div>
                <div class="gep-sum">{self.inputs()}{self.table()}</div>
                {self.flags(step).unwrap_or_default()}
                {self.spellings()}
            </div>
        }
    }

    fn table(&self) -> Html {
        let row = |(at, step): (usize, &Step)| {
            let index = match (step.line.and_then(|line| self.access.lines.get(line)), step.index) {
                (Some(Line::Gep(gep)), Some(index)) => code::operand(&gep.indices[index].0),
                (Some(Line::Load(_)), _) => html!(<span class="keyword">{"load"}</span>),
                _ => html!({ t("gep-no-index") }),
            };
            let how = match step.action {
                Action::Objects { count, stride } | Action::Element { number: count, stride, .. } => {
                    format!("{count} × {stride} = ")
                }
                Action::Field { number, .. } => t_with("gep-field", [("number", number.into())]) + " ",
                _ => String::new(),
            };
            html! {
                <tr aria-current={(at == self.at).then_some("step")} onclick={self.page.on(move |state| go_to(state, at))}>
                    <td><code>{index}</code></td>
                    <td><code class="hint">{&step.from}</code>{" → "}<code class="type">{&step.to}</code></td>
                    <td><span class="hint">{how}</span>{step.adds.to_string()}</td>
                    <td>{step.total.to_string()}</td>
                </tr>
            }
        };
        let headings =
            ["gep-index", "gep-types", "gep-adds", "gep-total"].map(|key| html!(<th scope="col">{t(key)}</th>));
        html! {
            <table class="table gep-steps">
                <thead><tr>{for headings}</tr></thead>
                <tbody>{for self.walk.steps.iter().enumerate().map(row)}</tbody>
            </table>
        }
    }

    fn inputs(&self) -> Option<Html> {
        let mut typed = self.page.setting(VALUES).into_iter().flat_map(|values| values.split(','));
        let texts: Vec<String> =
            self.walk.variables.iter().map(|it| typed.next().map_or(it.value.to_string(), str::to_owned)).collect();
        let input = |(at, variable): (usize, &Variable)| {
            let others = texts.clone();
            // The `i` of `m[i][i]` is one variable.
            let is_name = variable.code.iter().any(|code| code.chars().all(|it| it.is_alphanumeric() || it == '_'));
            let variables = self.walk.variables.iter().enumerate();
            let same = variables.filter(|&(other, it)| other == at || is_name && it.code == variable.code);
            let same: Vec<usize> = same.map(|(other, _)| other).collect();
            let on_type = self.page.on_value(move |state, typed: String| {
                let mut texts = others.clone();
                same.iter().for_each(|&at| texts[at].clone_from(&typed));
                state.set(VALUES, Some(texts.join(",")));
            });
            html! {
                <label>
                    <code>{variable.code.as_ref().unwrap_or(&variable.operand)}</code>
                    {"="}{number_input(texts[at].clone(), on_type)}
                    <span class="hint">{prose(&words::tried(variable, whole_number(&texts[at])))}</span>
                </label>
            }
        };
        let lanes = self.walk.lanes.map(|count| {
            let on_choose = self.page.on_value(|state, lane| state.set_number(LANE, Some(lane)));
            choice(
                t("gep-lane"),
                (0..count as usize).map(|lane| (lane, lane.to_string())),
                &self.page.number(LANE).unwrap_or(0),
                on_choose,
            )
        });
        (!texts.is_empty() || lanes.is_some()).then(|| html! {
            <div class="gep-try"><b>{t("gep-try")}</b>{lanes}{for self.walk.variables.iter().enumerate().map(input)}</div>
        })
    }

    /// Those of the step's instruction. A `load`, a union member and a bit-field have none.
    fn flags(&self, step: &Step) -> Option<Html> {
        let sentences = words::flags(self.walk.promises[step.line?].as_ref()?);
        Some(html! {
            <div class="gep-flags">
                <h4>{t("gep-flags")}</h4>
                {for sentences.iter().map(|sentence| html!(<p>{prose(sentence)}</p>))}
            </div>
        })
    }

    fn spellings(&self) -> Option<Html> {
        let column = |(&style, lines): (&GepStyle, &Vec<Line>)| {
            let onclick = self.page.on(move |state| {
                state.doc_mut().options.geps = style;
                go_to(state, 0);
            });
            html! {
                <div data-spelling={style.name()}>
                    {toggle(&t(&format!("option-geps-{}", style.name())), self.page.doc.options.geps == style, onclick)}
                    {code::lines(lines, |_, _, text, _| text)}
                </div>
            }
        };
        let has_gimple = self.page.doc.options.target == proto::TARGETS[0];
        let gimple = self.walk.gimple.as_ref().map_or_else(
            || html!(<p class="hint">{t(if has_gimple { "gep-no-gimple" } else { "gep-gimple-target" })}</p>),
            snippet,
        );
        (!self.walk.spellings.is_empty()).then(|| {
            html! {
                <div class="gep-spellings">
                    <h4>{t("gep-spellings")}</h4>
                    {for GepStyle::ALL.iter().zip(&self.walk.spellings).map(column)}
                    <div data-spelling="gimple"><b>{t("gep-gimple")}</b>{gimple}</div>
                </div>
            }
        })
    }
}
