//! A function that is declared not to return, and does. Between `cfg` and `ssa` GCC replaces its `return` with a trap.

use gimple::{Cursor, EXIT, Function, StmtKind};
use tree::Trees;

use crate::rules;
use crate::simplify::Library;

pub(super) fn trap_returns(trees: &mut Trees, function: &mut Function) {
    if !trees[function.decl].flags.noreturn || !trees.dialect.traps_broken_noreturn {
        return;
    }
    for edge in function.cfg[EXIT].preds().to_vec() {
        let mut cursor = Cursor::last_of_block(function, function.cfg[edge].src());
        let Some(last) = cursor.stmt().filter(|&last| matches!(function[last].kind, StmtKind::Return(_))) else {
            continue;
        };
        let origin = function[last].origin.by(rules::NORETURN_TRAPS);
        let call = Library::UnreachableTrap.call(&mut trees.at(origin), None, &[]);
        let call = function.add_at(trees, call, origin, function.locus(last));
        cursor.replace(function, &[call], origin.rule);
        function.remove_edge(edge);
    }
}
