//! The sentences that explain a step, and an instruction's flags, with the numbers of the case at hand.

use std::cmp::Ordering;

use fluent_bundle::FluentValue;
use proto::gep::{Action, Promise, Standing, Step, Variable};

use crate::text::{t, t_with};
use crate::views::layout::amount;

/// Fluent's own numbers are floating, and would round a large offset.
fn exact<'a>(name: &'a str, value: impl ToString) -> (&'a str, FluentValue<'a>) {
    (name, value.to_string().into())
}

/// `continues` tells that an earlier instruction gave this one its base.
pub fn step(step: &Step, continues: bool) -> Vec<String> {
    let say = |key, own: &[(&'static str, String)]| {
        let shared = [exact("from", &step.from), exact("to", &step.to), exact("adds", step.adds)];
        t_with(key, shared.into_iter().chain(own.iter().map(|(name, value)| exact(name, value))))
    };
    let product = |count: i64, stride: u64| [("count", count.to_string()), ("stride", stride.to_string())];
    match &step.action {
        Action::Objects { count: 0, .. } if continues => vec![say("gep-say-next-zero", &[])],
        Action::Objects { count: 0, .. } => vec![say("gep-say-first-zero", &[])],
        &Action::Objects { count, stride } => vec![say("gep-say-first", &product(count, stride))],
        Action::Bytes => vec![say("gep-say-bytes", &[])],
        &Action::Element { number, stride, length } => {
            // `[0 x T]` stands for an array of any length.
            let place = match (number.cmp(&0), (number as u64).cmp(&length)) {
                (Ordering::Less, _) => Some("gep-say-before-array"),
                (_, Ordering::Equal) if length > 0 => Some("gep-say-end-of-array"),
                (_, Ordering::Greater) if length > 0 => Some("gep-say-past-array"),
                _ => None,
            };
            let verdict = match step.standing {
                _ if place == Some("gep-say-end-of-array") => None,
                Standing::Unchecked => Some("gep-say-unchecked"),
                Standing::Trusted => Some("gep-say-trusted"),
                Standing::Within => Some("gep-say-within"),
                Standing::Poison => Some("gep-say-poison"),
            };
            let remarks = place.into_iter().chain(place.and(verdict));
            let remarks = remarks.map(|key| say(key, &[("length", length.to_string())]));
            [say("gep-say-element", &product(number, stride))].into_iter().chain(remarks).collect()
        }
        Action::Field { number, member } => {
            let renumbered = member.as_ref().filter(|(_, position)| position != number);
            let why = renumbered
                .map(|(name, at)| say("gep-say-renumbered", &[("name", name.clone()), ("position", at.to_string())]));
            [say("gep-say-field", &[("number", number.to_string())])].into_iter().chain(why).collect()
        }
        Action::UnionMember { name, position } => {
            vec![say("gep-say-union", &[("name", name.clone()), ("position", position.to_string())])]
        }
        Action::BitField { name, shift, width } => {
            vec![say(
                "gep-say-bit-field",
                &[("name", name.clone()), ("shift", shift.to_string()), ("width", width.to_string())],
            )]
        }
        Action::Poison => vec![t("gep-say-poison-index")],
        Action::Load => vec![say("gep-say-load", &[("code", step.code.clone().unwrap_or_default())])],
        Action::Stay => vec![t("gep-say-stay")],
    }
}

/// What comes of a value that is tried. `typed` is `None` if it is no whole number.
pub fn tried(variable: &Variable, typed: Option<i64>) -> String {
    let Variable { operand, code, value, operand_value } = variable;
    match typed {
        None => t_with("gep-not-whole", [exact("value", value)]),
        Some(_) if code.is_none() && value == operand_value => String::new(),
        Some(_) => t_with("gep-operand-is", [exact("operand", operand), exact("value", operand_value)]),
    }
}

/// One sentence for each flag.
pub fn flags(promise: &Promise) -> Vec<String> {
    let Promise { inbounds, nusw, nuw, lowest, highest, offset, .. } = *promise;
    let say = |key| {
        t_with(
            key,
            [
                exact("bits", promise.index_bits),
                exact("lowest", lowest),
                exact("highest", highest),
                exact("offset", offset),
            ],
        )
    };
    let object = promise.object.as_ref().filter(|_| inbounds && !promise.all_zero).map(|(name, size)| {
        t_with("gep-flag-object", [exact("name", name), exact("size", amount(size.saturating_mul(8)))])
    });
    let inrange = promise.inrange.map(|(start, end)| {
        let [low, high] = [start, end].map(|bound| i128::from(offset) + i128::from(bound));
        t_with("gep-flag-inrange", [exact("start", start), exact("end", end), exact("low", low), exact("high", high)])
    });
    let sentences = [
        (inbounds && promise.all_zero).then(|| say("gep-flag-inbounds-zero")),
        (inbounds && !promise.all_zero).then(|| say("gep-flag-inbounds")),
        object,
        (nusw && !inbounds).then(|| say("gep-flag-nusw")),
        nuw.then(|| say(if inbounds || nusw { "gep-flag-nuw-forward" } else { "gep-flag-nuw" })),
        (!inbounds && !nusw && !nuw).then(|| say("gep-flag-none")),
        inrange,
    ];
    sentences.into_iter().flatten().collect()
}

pub fn poison(promise: &Promise) -> Option<String> {
    let (flag, breach) = promise.poison.as_ref()?;
    Some(t_with(&format!("gep-poison-{breach}"), [exact("flag", flag), exact("bits", promise.index_bits)]))
}
