//! Takes from a switch the cases that its index cannot reach.

use base::Set;
use gimple::{Case, StmtId, StmtKind, Switch, ValueRange};

use super::rules;
use crate::body::Body;

/// The switch for an index in this range, if that is a shorter one.
pub(super) fn pruned(body: &mut Body, stmt: StmtId, index: &ValueRange) -> Option<Switch> {
    let StmtKind::Switch(old) = body.function[stmt].clone() else { return None };
    let format = index.format();
    let (least, greatest) = index.bounds().filter(|_| !index.tells_nothing() && index.constant().is_none())?;
    let mut cases = Vec::new();
    let mut uncovered = index.clone();
    let mut is_trimmed = false;
    for case in &old.cases {
        let (low, high) = body.case_bounds(case);
        uncovered = uncovered.without(low, high);
        if index.intersection(&ValueRange::between(format, low, high)).is_empty() {
            continue;
        }
        is_trimmed |= low < least || high > greatest;
        let ty = body.trees.ty(case.low);
        let mut build = body.trees.at(body.trees.origin_of(case.low));
        let low = low.max(least);
        let high = Some(high.min(greatest)).filter(|&high| high > low).map(|high| build.int_constant(ty, high));
        cases.push(Case { low: build.int_constant(ty, low), high, label: case.label });
    }
    // A switch must have a default. If nothing takes that, the first case becomes it.
    let default = if uncovered.is_empty() { cases.remove(0).label } else { old.default };
    (is_trimmed || cases.len() < old.cases.len()).then_some(Switch { index: old.index, default, cases })
}

pub(super) fn replace(body: &mut Body, stmt: StmtId, switch: Switch) {
    let labels = switch.cases.iter().map(|case| case.label).chain([switch.default]);
    let targets: Set<_> = labels.filter_map(|label| body.function.block_at(label)).collect();
    body.function.rewrite(body.trees, stmt, rules::CASES_OUT_OF_RANGE, |_, kind| *kind = StmtKind::from(switch));
    let block = body.block_of(stmt);
    for edge in body.function.cfg[block].succs().to_vec() {
        if !targets.contains(&body.function.cfg[edge].dest()) {
            body.function.remove_edge(edge);
        }
    }
    if let Some(only) = body.function.cfg.single_succ(block) {
        body.function.take_branch(only, rules::CASES_OUT_OF_RANGE);
    }
}
