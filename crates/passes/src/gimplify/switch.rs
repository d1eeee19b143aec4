//! `switch`, whose labels are gathered from its body into one sorted table.

use ctypes::{Int, IntFormat};
use gimple::{Case, StmtKind, Switch};
use tree::{DeclId, Kind, TreeId};

use super::{Gimplifier, rules};

#[derive(Default)]
pub(super) struct Labels {
    cases: Vec<Case>,
    default: Option<DeclId>,
}

/// A case with its bounds as numbers.
struct Range {
    low: Int,
    high: Int,
    case: Case,
}

impl Gimplifier<'_> {
    #[inline(never)]
    pub(super) fn switch(&mut self, tree: TreeId, index: TreeId, body: TreeId) {
        let index = self.value(index);
        let start = self.out.len();
        // The table is known only after the body; this holds its place.
        self.emit(StmtKind::Nop, self.origin(tree, rules::SWITCH_TABLE));
        self.switches.push(Labels::default());
        self.effect(body);
        self.finish_switch(tree, index, start);
    }

    #[inline(never)]
    fn finish_switch(&mut self, tree: TreeId, index: TreeId, start: usize) {
        let Labels { cases, default } = self.switches.pop().unwrap_or_default();
        let last_label = self.out.last().and_then(|&last| self.function[last].as_label());
        let mut has_end_label = last_label.is_some_and(|label| self.trees[label].ends_switch);
        let format = self.trees.format(self.trees.ty(tree));
        let mut ranges: Vec<Range> = cases.into_iter().filter_map(|case| self.reachable_part(case, format)).collect();
        ranges.sort_by(|a, b| a.low.compare(b.low));
        let default = default.or_else(|| widest_if_exhaustive(&ranges, format)).unwrap_or_else(|| {
            let end = self.new_label(self.origin(tree, rules::IMPLIED_DEFAULT));
            self.emit_label(end);
            has_end_label = true;
            end
        });
        let cases = ranges.into_iter().map(|range| range.case).collect();
        let switch = StmtKind::from(Switch { index, default, cases });
        self.function.edit(self.trees, self.out[start], |_, placeholder| *placeholder = switch);
        // So that a warning about falling through can tell the two switches' labels apart.
        if has_end_label && !self.switches.is_empty() {
            let body = self.cut(start);
            self.emit(StmtKind::Bind { vars: Vec::new(), body }, self.origin(tree, rules::NESTED_SWITCH));
        }
    }

    #[inline(never)]
    pub(super) fn case(&mut self, tree: TreeId, low: Option<TreeId>, high: Option<TreeId>, label: DeclId) {
        self.trees[label].origin.rule = rules::CASE_LABEL;
        let restated = self.trees.with_origin(tree, self.trees[label].origin);
        self.emit_for(StmtKind::Label(label), restated);
        match (self.switches.last_mut(), low) {
            (Some(labels), Some(low)) => labels.cases.push(Case { low, high, label }),
            (Some(labels), None) => labels.default = Some(label),
            (None, _) => self.unsupported(tree, "a case label that is cut off from its switch"),
        }
    }

    /// The values of a case that the index can have before it is promoted: a `char` is never 300.
    fn reachable_part(&mut self, case: Case, format: IntFormat) -> Option<Range> {
        let low = self.trees.int(case.low)?;
        let high = self.trees.int(case.high.unwrap_or(case.low))?;
        let low = std::cmp::max_by(low, format.min(), |a, b| a.compare(*b));
        let high = std::cmp::min_by(high, format.max(), |a, b| a.compare(*b));
        let order = low.compare(high);
        let ty = self.trees.ty(case.low);
        let mut build = self.trees.at(self.trees.origin_of(case.low));
        let case = Case { low: build.constant(ty, low), high: order.is_lt().then(|| build.constant(ty, high)), ..case };
        order.is_le().then_some(Range { low: low.convert(format), high: high.convert(format), case })
    }

    /// Whether the body of a `switch` has a `default` of its own.
    pub(super) fn has_default(&self, body: TreeId) -> bool {
        let mut pending = vec![body];
        while let Some(next) = pending.pop() {
            match self.trees.kind(next) {
                Kind::Case { low: None, .. } => return true,
                // No jump may enter an expression, so none holds a case of this switch.
                Kind::Switch { .. } | Kind::Save(_) => {}
                kind => self.trees.for_each_operand(kind, |operand| pending.push(operand)),
            }
        }
        false
    }
}

/// If the cases cover every value, no default can be reached, and the first of the widest cases stands in for it.
fn widest_if_exhaustive(ranges: &[Range], format: IntFormat) -> Option<DeclId> {
    let exhaustive = ranges.first()?.low == format.min()
        && ranges.last()?.high == format.max()
        && ranges.windows(2).all(|pair| pair[0].high.offset(1) == pair[1].low);
    let widest = ranges.iter().rev().max_by_key(|range| range.high.value().abs_diff(range.low.value()))?;
    exhaustive.then_some(widest.case.label)
}
