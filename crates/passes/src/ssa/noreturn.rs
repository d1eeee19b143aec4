//! A function that is declared not to return, and does. Between `cfg` and `ssa` GCC replaces its `return` with a trap.

use ctypes::{Signature, Type};
use gimple::{Call, Callee, Cursor, EXIT, Function, StmtKind};
use tree::{CallFlags, Trees};

use crate::rules;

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
        let signature = Signature { result: Type::VOID, params: Vec::new(), variadic: false, prototyped: true };
        let flags = CallFlags { is_const: true, noreturn: true, nothrow: true, leaf: true, ..CallFlags::default() };
        let trap = trees.builtin_function("unreachable trap", signature, flags, origin);
        let mut build = trees.at(origin);
        let trap = build.decl(trap);
        let call = Call::new(None, Callee::Tree(build.plain_address(trap)), Vec::new());
        let call = function.add_at(StmtKind::Call(call), origin, function.locus(last));
        cursor.replace(function, &[call], origin.rule);
        function.cfg.disconnect(edge);
    }
}
