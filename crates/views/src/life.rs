//! A statement's life. It keeps its id from pass to pass, and each pass's record says why it changed.

use std::collections::BTreeSet;

use base::{Rule, Set, index_of};
use gimple::{Form, Function, Printer, StmtId, StmtKind};
use proto::life::{Event, Lives, Sought};
use proto::{Dump, Pass, Why};

use crate::reasons::Reasons;
use crate::{Session, diff};

const MOST_STATEMENTS: usize = 24;

/// One function after each pass, in order. The user's pass has no name here.
type History<'a> = [(Option<Pass>, &'a Function)];

/// For a query that is not [light](proto::Query::is_light). It must have read all the passes.
pub fn answer(session: &Session, sought: Sought) -> Option<Lives> {
    let snapshots = &session.lowered().outcome.snapshots;
    let holds_it = |function: &&Function| match sought {
        Sought::Statement(statement) => index_of(function.decl) == statement.function,
        Sought::Line(_) => !members(session, function, sought).is_empty(),
    };
    let decl = snapshots.iter().flat_map(|snapshot| &snapshot.functions).find(holds_it)?.decl;
    let mut history = Vec::new();
    for snapshot in snapshots {
        let function = snapshot.functions.iter().find(|function| function.decl == decl);
        history.extend(function.map(|function| (snapshot.pass.id.built_in(), function)));
    }
    let all: BTreeSet<StmtId> = history.iter().flat_map(|(_, function)| members(session, function, sought)).collect();
    let lives = all.iter().take(MOST_STATEMENTS).map(|&stmt| life(session, &history, stmt)).collect();
    Some(Lives { lives, left_out: all.len().saturating_sub(MOST_STATEMENTS) as u32 })
}

/// The statements of `function` that are sought.
fn members(session: &Session, function: &Function, sought: Sought) -> Vec<StmtId> {
    let statements = function.all_stmts();
    match sought {
        Sought::Statement(statement) if statement.id as usize >= function.stmt_limit() => Vec::new(),
        Sought::Statement(statement) => {
            let first = |stmt| function.lineage.forebear(stmt).unwrap_or(stmt);
            let chosen: StmtId = base::id_at(statement.id);
            let family: Set<StmtId> = [chosen, first(chosen)].into_iter().collect();
            statements.filter(|&stmt| stmt == chosen || family.contains(&first(stmt))).collect()
        }
        Sought::Line(line) => {
            let line = session.locator.span(line);
            let is_on_line = |&stmt: &StmtId| {
                let span = function.origin_of(stmt).span;
                span.file == line.file && (line.start..line.end).contains(&span.start)
            };
            statements.filter(is_on_line).filter(|&stmt| does_work(&function[stmt])).collect()
        }
    }
}

/// The others have a whole loop or block as their source, or are no code.
fn does_work(kind: &StmtKind) -> bool {
    !matches!(
        kind,
        StmtKind::Label(_) | StmtKind::Goto(_) | StmtKind::Bind { .. } | StmtKind::Try { .. } | StmtKind::Phi { .. }
    )
}

fn life(session: &Session, history: &History, stmt: StmtId) -> Vec<Event> {
    let mut events: Vec<Event> = Vec::new();
    for &(pass, function) in history {
        let before = events.last().and_then(|event| event.text.as_ref());
        let text = function.all_stmts().any(|it| it == stmt).then(|| first_line(session, function, stmt));
        let is_same = before.map(|dump| &dump.text) == text.as_ref().map(|dump| &dump.text);
        let is_declined = function.record.declined.iter().any(|&(declined, _)| declined == stmt);
        if is_same && !is_declined {
            continue;
        }
        let general = pass.map_or(diff::rules::SCRIPTED, diff::general_reason);
        let recorded = Reasons::new(&session.lowered().program.trees, &[function], diff::decisive(general));
        let id = index_of(stmt);
        let rule = function.origin_of(stmt).rule;
        let own_reasons = match before {
            _ if is_same => recorded.of_declined(id).map(|why| vec![why]),
            None => (rule != Rule::AS_WRITTEN).then(|| recorded.of_new(id, rule)),
            Some(_) => recorded.of_change(id),
        };
        let reasons = own_reasons.unwrap_or_else(|| vec![Why::plain(general.name())]);
        events.push(Event { pass, text, reasons });
    }
    events
}

fn first_line(session: &Session, function: &Function, stmt: StmtId) -> Dump {
    let printer = Printer::new(&session.lowered().program.trees, function, Form::PLAIN);
    let mut dump = session.locator.dump(|out| printer.stmt(out, stmt));
    dump.marks.clear();
    if let Some(end) = dump.text.find('\n') {
        dump.text.truncate(end);
        dump.styles.retain(|word| word.range.end as usize <= end);
    }
    dump
}
