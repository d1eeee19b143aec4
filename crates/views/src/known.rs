//! What passes have found out about names, why they have left statements alone, and why they have replaced calls.
//!
//! These are for queries that are not [light](proto::Query::is_light).

use base::{Map, Set, index_of};
use gimple::{Fact, Function, StmtId, StmtKind};
use proto::Pass;
use proto::index::Index;
use proto::known::{About, Finding, Knowledge};
use proto::passes::Point;
use tree::DeclId;

use crate::reasons::{Decisive, Reasons, printed, shortened};
use crate::{Session, index, name_of};

pub fn answer(session: &Session, pass: Pass, name: Option<&str>) -> Option<Knowledge> {
    let trees = &session.lowered().program.trees;
    let decl = session.function(Pass::GIMPLE, name)?.decl;
    let function = session.snapshot(Point::After(pass))?.functions.iter().find(|function| function.decl == decl);
    let findings = function.map(|function| of_names(session, pass, function)).unwrap_or_default();
    Some(Knowledge { function: name_of(trees, decl), function_id: index_of(decl), findings })
}

/// The index of all the passes, with their findings.
pub fn whole_index(session: &Session) -> Index {
    let mut all: Map<u32, Vec<Finding>> = Map::default();
    let mut latest: Map<DeclId, &Function> = Map::default();
    for snapshot in &session.lowered().outcome.snapshots {
        let Some(pass) = snapshot.pass.id.built_in() else { continue };
        for function in &snapshot.functions {
            let findings = all.entry(index_of(function.decl)).or_default();
            findings.extend(of_names(session, pass, function));
            findings.extend(of_declined(session, pass, function));
            if let Some(before) = latest.insert(function.decl, function) {
                findings.extend(of_replaced_calls(session, pass, before, function));
            }
        }
    }
    let mut index = index::answer(session);
    for function in &mut index.functions {
        function.findings = all.remove(&function.id).unwrap_or_default();
    }
    index
}

fn of_names(session: &Session, pass: Pass, function: &Function) -> Vec<Finding> {
    let trees = &session.lowered().program.trees;
    let mut known = Vec::from_iter(&function.record.known);
    known.sort_by_key(|&&(name, _)| function[name].version);
    let describe = |(name, why): &(tree::SsaId, gimple::Why)| Finding {
        pass,
        about: About::Name(index_of(*name)),
        text: Fact::Name(*name).text(trees, function),
        source: session.locator.range(function[*name].origin.span),
        why: printed(trees, function, why),
    };
    known.into_iter().map(describe).collect()
}

fn of_declined(session: &Session, pass: Pass, function: &Function) -> Vec<Finding> {
    if function.record.declined.is_empty() {
        return Vec::new();
    }
    let trees = &session.lowered().program.trees;
    let reasons = Reasons::new(trees, &[function], Decisive::First);
    let mut seen = Set::default();
    let statements = function.record.declined.iter().map(|&(stmt, _)| stmt);
    let describe = |stmt: StmtId| {
        Some(Finding {
            pass,
            about: About::Statement(index_of(stmt)),
            text: shortened(&Fact::Stmt(stmt).text(trees, function)),
            source: session.locator.range(function.origin_of(stmt).span),
            why: reasons.of_declined(index_of(stmt))?,
        })
    };
    statements.filter(|&stmt| function.is_placed(stmt) && seen.insert(stmt)).filter_map(describe).collect()
}

/// Without these, an early "not inlined yet" would be the last word on a call that a later pass inlines.
fn of_replaced_calls(session: &Session, pass: Pass, before: &Function, after: &Function) -> Vec<Finding> {
    let trees = &session.lowered().program.trees;
    let is_call_in = |function: &Function, stmt: StmtId| {
        (index_of(stmt) as usize) < function.stmt_limit()
            && function.is_placed(stmt)
            && matches!(function[stmt], StmtKind::Call(_))
    };
    // A pass may weigh a call more than once, and its last word is the one that it has acted on.
    let mut seen = Set::default();
    let reasons = after.record.reasons.iter().rev();
    let replaced =
        reasons.filter(|&&(stmt, _)| is_call_in(before, stmt) && !is_call_in(after, stmt) && seen.insert(stmt));
    let describe = |(stmt, why): &(StmtId, gimple::Why)| Finding {
        pass,
        about: About::Statement(index_of(*stmt)),
        text: shortened(&Fact::Stmt(*stmt).text(trees, before)),
        source: session.locator.range(before.origin_of(*stmt).span),
        why: printed(trees, after, why),
    };
    replaced.map(describe).collect()
}
