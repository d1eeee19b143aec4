//! Why a pass has made, changed, removed or spared each statement, read from its record.

use base::{Map, Rule, Set, index_of};
use gimple::rules::{SSA_PHI, SSA_RENAMED};
use gimple::{ChangeKind, Function};
use proto::Why;
use tree::Trees;

use crate::diff::rules::{PHI_ADDED, SSA_MENDED};

/// More would be a history, and no longer an explanation.
const MOST_REASONS: usize = 5;
/// In characters. A string constant can be of any length.
const LONGEST_FACT: usize = 120;

/// Which rule explains a statement that has been rewritten several times.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Decisive {
    /// In an optimisation the others come from tidying up, such as ordering operands and merging blocks.
    First,
    Last,
}

/// Statements are known by their numbers, as in a dump's marks.
pub(crate) struct Reasons<'a> {
    trees: &'a Trees,
    changed: Map<u32, Rule>,
    /// For a branch that is rewritten and then removed: the rule that had settled it.
    settled: Map<u32, Rule>,
    declined: Map<u32, Rule>,
    /// The rules by which any statement has been declined.
    verdicts: Set<&'static str>,
    decisive: Decisive,
    history: Vec<&'a Function>,
    /// Each with the function as its pass left it, by which its facts are printed.
    with_facts: Map<u32, Vec<(&'a Function, &'a gimple::Why)>>,
}

impl<'a> Reasons<'a> {
    /// `history` is one function after each of the passes that are to be explained.
    pub fn new(trees: &'a Trees, history: &[&'a Function], decisive: Decisive) -> Reasons<'a> {
        let mut changed = Map::default();
        let mut settled = Map::default();
        let mut declined = Map::default();
        let mut with_facts: Map<u32, Vec<_>> = Map::default();
        for &function in history {
            for change in &function.record.changes {
                if let ChangeKind::Rewritten(stmt) = change.kind
                    && function[stmt].is_control()
                    && !function.is_placed(stmt)
                    && decisive == Decisive::First
                {
                    settled.insert(index_of(stmt), change.origin.rule);
                }
                match change.kind {
                    ChangeKind::Rewritten(stmt)
                        if decisive == Decisive::First && changed.contains_key(&index_of(stmt)) => {}
                    ChangeKind::Removed(stmt) | ChangeKind::Rewritten(stmt) => {
                        // Only the `ssa` pass has placements. A later one renames to mend the form.
                        let is_mended = change.origin.rule == SSA_RENAMED
                            && decisive == Decisive::First
                            && function.record.placements.is_empty();
                        changed.insert(index_of(stmt), if is_mended { SSA_MENDED } else { change.origin.rule });
                    }
                    ChangeKind::BlockRemoved(_) | ChangeKind::BlocksMerged(..) => {}
                }
            }
            for (stmt, why) in &function.record.reasons {
                with_facts.entry(index_of(*stmt)).or_default().push((function, why));
            }
            declined.extend(function.record.declined.iter().map(|&(stmt, rule)| (index_of(stmt), rule)));
        }
        let verdicts = history.iter().flat_map(|it| &it.record.declined).map(|(_, rule)| rule.name()).collect();
        Reasons { trees, changed, settled, declined, verdicts, decisive, history: history.to_vec(), with_facts }
    }

    /// For a statement that was there before. A PHI can lose an argument with no change on record.
    pub fn of_change(&self, stmt: u32) -> Option<Vec<Why>> {
        let mut all = self.noted(stmt, |_, _| true);
        for rule in self.settled.get(&stmt).into_iter().chain(self.changed.get(&stmt)) {
            // That SSA form is mended after an edit adds nothing to the edit's own reason.
            let is_implied = *rule == SSA_MENDED && !all.is_empty();
            if !is_implied && all.iter().all(|why| why.rule != rule.name()) {
                all.push(Why::plain(rule.name()));
            }
        }
        (!all.is_empty()).then_some(all)
    }

    /// For a statement that `rule` has made.
    pub fn of_new(&self, stmt: u32, rule: Rule) -> Vec<Why> {
        let rule = if rule == SSA_PHI && self.decisive == Decisive::First { PHI_ADDED } else { rule };
        // What a pass does to a statement that it has only just made is about a text that no dump shows.
        let was_seen = |function: &Function| self.is_older_than(stmt, function);
        let mut all = self.noted(stmt, |function, why| why.rule == rule || was_seen(function));
        if all.iter().all(|why| why.rule != rule.name()) {
            all.insert(0, Why::plain(rule.name()));
        }
        all
    }

    /// For a statement that the pass has weighed and left. Only its last verdict counts.
    pub fn of_declined(&self, stmt: u32) -> Option<Why> {
        let rule = *self.declined.get(&stmt)?;
        let noted = self.with_facts.get(&stmt).and_then(|all| all.iter().rfind(|(_, why)| why.rule == rule));
        Some(noted.map_or_else(|| Why::plain(rule.name()), |(function, why)| printed(self.trees, function, why)))
    }

    /// Whether one of the passes before the one that has left `function` had the statement already.
    fn is_older_than(&self, stmt: u32, function: &Function) -> bool {
        let mut earlier = self.history.iter().take_while(|&&other| !std::ptr::eq(other, function));
        earlier.any(|other| (stmt as usize) < other.stmt_limit())
    }

    /// The `wanted` reasons with facts, but for a verdict to leave the statement alone, which an edit has overtaken.
    fn noted(&self, stmt: u32, wanted: impl Fn(&Function, &gimple::Why) -> bool) -> Vec<Why> {
        let mut all = Vec::new();
        for (function, why) in self.with_facts.get(&stmt).into_iter().flatten() {
            if self.verdicts.contains(why.rule.name()) || !wanted(function, why) {
                continue;
            }
            let why = printed(self.trees, function, why);
            if !all.contains(&why) {
                all.push(why);
            }
            if all.len() == MOST_REASONS {
                break;
            }
        }
        all
    }
}

/// `why` with its facts as the dump of `function` has them.
pub(crate) fn printed(trees: &Trees, function: &Function, why: &gimple::Why) -> Why {
    let print =
        |(variable, fact): &(&str, gimple::Fact)| (variable.to_string(), shortened(&fact.text(trees, function)));
    Why { rule: why.rule.name().to_owned(), facts: why.facts.iter().map(print).collect() }
}

pub(crate) fn shortened(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    match line.char_indices().nth(LONGEST_FACT) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    }
}
