//! A function that is declared not to return, and does. GCC replaces its `return` with a trap, which `ompexp` is the first
//! dump to show.

use base::Diagnostic;
use gimple::{Cursor, EXIT, Function, StmtKind};

use crate::simplify::Library;
use crate::{Context, Effect, rules};

pub(crate) fn trap_returns(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let trees = &mut *cx.trees;
    if !trees[function.decl].flags.noreturn || !trees.dialect.traps_broken_noreturn {
        return Ok(Effect::Unchanged);
    }
    for edge in function.cfg[EXIT].preds().to_vec() {
        let mut cursor = Cursor::last_of_block(function, function.cfg[edge].src());
        let Some(last) = cursor.stmt().filter(|&last| matches!(function[last], StmtKind::Return(_))) else {
            continue;
        };
        let origin = function.origin_of(last).by(rules::NORETURN_TRAPS);
        let call = Library::UnreachableTrap.call(&mut trees.at(origin), None, &[]);
        let call = function.add_at(trees, call, origin, function.locus(last));
        cursor.replace(function, &[call], origin.rule);
        function.remove_edge(edge);
    }
    Ok(if function.record.changes.is_empty() { Effect::Unchanged } else { Effect::Changed })
}
