//! The timeline: which passes change one function, judged by its text.

use base::Map;
use gimple::{BlockId, ChangeKind, Function, Printer, StmtId, StmtKind};
use passes::Visit;
use proto::Pass;
use proto::passes::Point;
use proto::timeline::{Effect, Step, Timeline};

use crate::{Session, name_of};

pub(crate) fn answer(session: &Session, name: Option<&str>) -> Option<Timeline> {
    let decl = session.function(Pass::GIMPLE, name)?.decl;
    let trees = &session.lowered().program.trees;
    let form = session.form();
    let text = |function: &Function| driver::plain(|out| Printer::new(trees, function, form).definition(out));
    let at = |point| {
        let snapshot = session.snapshot(point)?;
        snapshot.functions.iter().zip(&snapshot.visits).find(|(function, _)| function.decl == decl)
    };

    let flags = session.options.flags();
    let mut steps: Vec<Step> = Vec::new();
    // A script can change the function between two passes. Otherwise each text serves two comparisons.
    let mut known_text = None;
    for pass in Pass::running(flags) {
        let before = steps.last().and_then(|previous| at(Point::Leaving(previous.pass)));
        let effect = match (before, at(Point::After(pass))) {
            _ if pass <= Pass::GIMPLE => Effect::Made,
            (Some((before, _)), Some((after, Visit::Taken(passes::Effect::Changed)))) => {
                let old = known_text.take().filter(|_| session.scripts.is_empty()).unwrap_or_else(|| text(before));
                let new = known_text.insert(text(after));
                if old == *new {
                    Effect::Unchanged
                } else if flags.level.optimises() && pass > Pass::SSA && has_same_statements(before, after) {
                    Effect::Tidied
                } else {
                    count_lines(&old, new)
                }
            }
            (_, Some((_, Visit::Taken(_)))) => Effect::Unchanged,
            (_, Some((_, Visit::PassedBy))) => Effect::PassedBy,
            (_, None) => Effect::NotReached,
        };
        steps.push(Step { pass, effect });
    }
    Some(Timeline { function: name_of(trees, decl), steps })
}

/// Whether no statement has been made, moved, rewritten or removed.
fn has_same_statements(before: &Function, after: &Function) -> bool {
    fn places(function: &Function) -> impl Iterator<Item = (StmtId, Option<BlockId>)> {
        let code = function.all_stmts().filter(|&stmt| !matches!(function[stmt], StmtKind::Label(_)));
        code.map(|stmt| (stmt, function.block_of(stmt)))
    }
    let rewrites = after.record.changes.iter().any(|change| matches!(change.kind, ChangeKind::Rewritten(_)));
    !rewrites && places(before).eq(places(after))
}

/// A line that has only moved, or is indented otherwise, is not counted.
fn count_lines(before: &str, after: &str) -> Effect {
    let mut surplus: Map<&str, i32> = Map::default();
    for (text, weight) in [(before, -1), (after, 1)] {
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            *surplus.entry(line).or_default() += weight;
        }
    }
    let total = |sign: i32| surplus.values().map(|&count| (sign * count).max(0) as u32).sum();
    Effect::Changed { added: total(1), removed: total(-1) }
}
