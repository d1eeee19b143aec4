//! The same access on the other branch: the GIMPLE statements that have a part of it, at `-O0`.

use base::Span;
use ctypes::Target;
use gimple::{Form, Printer, StmtKind};
use proto::{Dump, Pass};
use tree::{Kind, TreeId, Trees};
use views::{Session, generic};

const MOST_STATEMENTS: usize = 24;

/// `None` on a target that has no GIMPLE, and where GCC has folded the access away.
pub(super) fn statements(session: &Session, access: Span) -> Option<Dump> {
    if session.options.front_end.target != Target::default() {
        return None;
    }
    let lowered = session.chosen().lower(&[Pass::GIMPLE]);
    let trees = &lowered.program.trees;
    let function = lowered.snapshot(Pass::GIMPLE).functions.iter().find(|function| function.span.contains(access))?;
    let belongs = |&stmt: &gimple::StmtId| {
        let kind = &function[stmt];
        let mut operands = kind.outputs().to_vec();
        kind.for_each_input(|&input| operands.push(input));
        let is_scope = matches!(kind, StmtKind::Bind { .. } | StmtKind::Try { .. });
        !is_scope
            && (access.contains(function.origin_of(stmt).span)
                || operands.iter().any(|&it| computes_part(trees, it, access)))
    };
    let statements: Vec<_> = function.nested_stmts(function.body).filter(belongs).take(MOST_STATEMENTS).collect();
    let printer = Printer::new(trees, function, Form::PLAIN);
    let print = || session.locator.dump(|out| out.separated("\n", &statements, |out, &stmt| printer.stmt(out, stmt)));
    (!statements.is_empty()).then(print)
}

/// A bare name does not count: a temporary that holds the access's value is used where the access is over.
fn computes_part(trees: &Trees, operand: TreeId, access: Span) -> bool {
    let is_name = |id| matches!(trees.kind(id), Kind::Decl(_) | Kind::Ssa(_) | Kind::Int { .. });
    generic::walk(trees, operand).any(|(id, _)| !is_name(id) && access.contains(trees.origin_of(id).span))
}
