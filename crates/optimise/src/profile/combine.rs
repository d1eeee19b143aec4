//! From the guesses about one branch to the probabilities of its edges.

use base::Rule;
use gimple::{BlockId, Cfg, EdgeId, Probability};

use super::guesses::Guess;
use super::never::{is_ruled_out, rule_out};
use super::predictor::{CERTAIN, Predictor, RARE};
use super::rules;

/// An edge that has a probability already, as one that came with an inlined function, keeps it.
pub(super) fn settle(cfg: &mut Cfg, block: BlockId, guesses: Vec<Guess>) {
    let mut unknown = Vec::new();
    let mut left = Probability::ALWAYS;
    for edge in cfg[block].succs().to_vec() {
        if cfg[edge].probability != Probability::UNKNOWN {
            left = left - cfg[edge].probability;
        } else if is_ruled_out(cfg, edge) && block != gimple::ENTRY {
            rule_out(cfg, edge);
        } else {
            unknown.push(edge);
        }
    }
    match unknown[..] {
        [] => {}
        [only] => set(cfg, only, left, &[rules::ONLY_WAY]),
        [first, second] if left == Probability::ALWAYS => {
            let (chance, reasons) = weigh(guesses, first, second);
            let probability = Probability::of(chance.into(), CERTAIN.into());
            set(cfg, first, probability, &reasons);
            set(cfg, second, probability.inverse(), &reasons);
        }
        _ => share(cfg, unknown, left, &guesses),
    }
}

fn set(cfg: &mut Cfg, edge: EdgeId, probability: Probability, reasons: &[Rule]) {
    cfg[edge].probability = probability;
    cfg.notes_mut(edge).reasons = reasons.into();
}

/// The chance of the first of two edges, and the reasons for it.
fn weigh(guesses: Vec<Guess>, first: EdgeId, second: EdgeId) -> (u32, Vec<Rule>) {
    let mut distinct: Vec<Guess> = Vec::new();
    for guess in guesses.into_iter().rev() {
        if [first, second].contains(&guess.edge) && !distinct.contains(&guess) {
            distinct.push(guess);
        }
    }
    // What is said of both edges alike says nothing.
    let is_said_of_both =
        |guess: &Guess| [first, second].iter().all(|&edge| distinct.contains(&Guess { edge, ..*guess }));
    let telling: Vec<_> = distinct.iter().filter(|guess| !is_said_of_both(guess)).collect();
    let of_first = |guess: &Guess| if guess.edge == first { guess.chance } else { CERTAIN - guess.chance };
    if let Some(best) = telling.iter().min_by_key(|guess| guess.predictor).filter(|it| it.predictor.overrules()) {
        return (of_first(best), vec![best.predictor.rule()]);
    }
    let chance = telling.iter().map(|guess| of_first(guess)).fold(CERTAIN / 2, both);
    let mut reasons: Vec<_> = telling.iter().map(|guess| guess.predictor.rule()).collect();
    match reasons.len() {
        0 => reasons.push(rules::EVEN),
        1 => {}
        _ => reasons.push(rules::COMBINED),
    }
    (chance, reasons)
}

/// The Dempster-Shafer rule: of the cases in which two independent guesses agree, the share in which they say yes.
fn both(a: u32, b: u32) -> u32 {
    let yes = u64::from(a * b);
    let agreeing = yes + u64::from((CERTAIN - a) * (CERTAIN - b));
    (yes * u64::from(CERTAIN) + agreeing / 2).checked_div(agreeing).map_or(CERTAIN / 2, |chance| chance as u32)
}

/// The edges of a switch get equal shares of what is `left`, but for those that are expected or that end the program.
fn share(cfg: &mut Cfg, mut edges: Vec<EdgeId>, mut left: Probability, guesses: &[Guess]) {
    let rare: base::Set<_> = guesses.iter().filter(|guess| guess.chance <= RARE).map(|guess| guess.edge).collect();
    if !edges.iter().all(|edge| rare.contains(edge)) {
        for edge in edges.extract_if(.., |edge| rare.contains(edge)) {
            set(cfg, edge, Probability::VERY_UNLIKELY, &[rules::RARE_CASE]);
            left = left - Probability::VERY_UNLIKELY;
        }
    }
    let mut reason = rules::EVEN;
    let is_expected = |guess: &&Guess| {
        matches!(guess.predictor, Predictor::Expected | Predictor::ExpectedWithProbability)
            && edges.contains(&guess.edge)
    };
    if let Some(expected) = guesses.iter().find(is_expected).filter(|_| edges.len() > 1) {
        let probability = Probability::of(expected.chance.into(), CERTAIN.into());
        reason = expected.predictor.rule();
        let rest = left - probability;
        set(cfg, expected.edge, left - rest, &[reason]);
        left = rest;
        edges.retain(|&edge| edge != expected.edge);
    }
    for &edge in &edges {
        set(cfg, edge, left / edges.len(), &[reason]);
    }
}
