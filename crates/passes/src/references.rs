//! What a function mentions of the rest of the file. The schedule and the pool need to know no more of it.

use gimple::{Function, operand};
use tree::ledger::References;
use tree::{DeclId, DeclKind, Storage, TreeId, Trees};

pub(crate) fn of(trees: &Trees, function: &Function) -> References {
    let mut references = References::default();
    let References { callees, inputs, variables } = &mut references;
    for stmt in function.all_stmts() {
        let kind = &function[stmt];
        for &output in kind.outputs() {
            add_globals(trees, output, variables);
        }
        let first_read = variables.len();
        kind.for_each_input(|&input| add_globals(trees, input, variables));
        match kind.as_call().and_then(|call| Some((call.function(trees)?, &call.args))) {
            Some((callee, args)) => {
                callees.push(callee);
                for &arg in args {
                    add_globals(trees, arg, inputs);
                }
            }
            None => inputs.extend_from_slice(&variables[first_read..]),
        }
    }
    variables.extend(function.local_decls().filter(|&local| trees[local].storage == Storage::Static));
    variables.retain(|&decl| trees[decl].kind == DeclKind::Variable);
    references
}

/// What it will mention once its plan has been carried out.
pub(crate) fn once_inlined(trees: &Trees, function: &Function) -> References {
    let staying = function.plan.calls.iter().filter(|call| call.body.is_none());
    let mut references = References { callees: staying.map(|call| call.callee).collect(), ..of(trees, function) };
    for body in function.plan.calls.iter().filter_map(|call| call.body.as_ref()) {
        references.inputs.extend(of(trees, body).inputs);
    }
    references
}

fn add_globals(trees: &Trees, operand: TreeId, globals: &mut Vec<DeclId>) {
    operand::for_each_name(trees, operand, &mut |name| {
        globals.extend(trees.as_decl(name).filter(|&decl| trees[decl].is_global()));
    });
}
