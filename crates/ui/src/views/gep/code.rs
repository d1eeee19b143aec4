//! Instructions in colour. In an access's own listing, each index has the bytes that it adds below it.

use proto::gep::{Instruction, Line, Operand};
use yew::prelude::*;

use crate::text::t;

/// `index` draws an index, given its line, its position there, its text and its bytes.
pub fn lines(lines: &[Line], index: impl Fn(usize, usize, Html, &str) -> Html) -> Html {
    let line = |(number, line): (usize, &Line)| match line {
        Line::Gep(gep) => instruction(gep, |at, text, adds| index(number, at, text, adds)),
        Line::Load(pointer) => html! {
            <code class="gep-line gep-load">
                {pointer}{" = "}<span class="keyword">{"load"}</span>{" "}<span class="type">{"ptr"}</span>{", …"}
                <span class="comment">{" ; "}{t("gep-reads-memory")}</span>
            </code>
        },
    };
    match lines {
        [] => html!(<p class="hint">{t("gep-no-instruction")}</p>),
        _ => lines.iter().enumerate().map(line).collect(),
    }
}

fn instruction(gep: &Instruction, index: impl Fn(usize, Html, &str) -> Html) -> Html {
    let last = gep.indices.len();
    let after = |position: usize| match (position < last, gep.is_constant) {
        (true, _) => ",",
        (false, true) => ")",
        (false, false) => "",
    };
    let indices = gep.indices.iter().enumerate().map(|(at, (value, adds))| {
        html!(<>{(at > 0).then_some(" ")}<span class="gep-operand">{index(at, operand(value), adds)}{after(at + 1)}</span></>)
    });
    html! {
        <code class="gep-line">
            if let Some(result) = &gep.result { {result}{" = "} }
            <span class="keyword">{"getelementptr "}{&gep.flags}</span>
            if gep.is_constant { {"("} }
            <span class="type">{&gep.source}</span>{", "}
            <span class="gep-operand">{operand(&gep.base)}{after(0)}</span>{" "}
            <span class="gep-operand">{for indices}</span>
            if gep.is_omitted { <span class="comment">{" ; "}{t("gep-omitted")}</span> }
        </code>
    }
}

pub fn operand(Operand { ty, value }: &Operand) -> Html {
    let class = value.parse::<i128>().is_ok().then_some("number");
    html!(<><span class="type">{ty}</span>{" "}<span {class}>{value}</span></>)
}

/// `+16`, `−48`, `+4 × %i`.
pub fn with_sign(formula: &str) -> String {
    formula.strip_prefix('-').map_or_else(|| format!("+{formula}"), |magnitude| format!("−{magnitude}"))
}
