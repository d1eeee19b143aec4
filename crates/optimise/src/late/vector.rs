//! `veclower`: GCC splits the vector operations that the processor lacks into operations on the elements.
//!
//! Gimplet has only the other half: it knows some operations that every x86-64 has, and refuses the rest.

use base::Diagnostic;
use gimple::{Function, StmtKind};
use passes::{Context, Effect};
use tree::{BinaryOp, Kind, TreeId, Trees, UnaryOp};

/// The bytes of an SSE register.
const REGISTER_SIZE: u64 = 16;

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    for stmt in function.all_stmts() {
        let stays = match function[stmt] {
            StmtKind::Assign { rhs, .. } => stays(cx.trees, rhs),
            StmtKind::Cond(cond) => !is_vector(cx.trees, cond.lhs),
            _ => true,
        };
        if !stays {
            let what = "the pass 'veclower' on this vector operation";
            return Err(Diagnostic::unsupported(function.origin_of(stmt).span, what));
        }
    }
    Ok(if cx.flags.level.optimises() { super::clean_up(cx.trees, function) } else { Effect::Unchanged })
}

fn is_vector(trees: &Trees, tree: TreeId) -> bool {
    trees.types.is_vector(trees.ty(tree))
}

/// Whether this right side is known to get to machine code as it is.
fn stays(trees: &Trees, rhs: TreeId) -> bool {
    use BinaryOp::{BitAnd, BitOr, BitXor, Minus, Mult, Plus, RealDiv};
    let types = &trees.types;
    let fills_register = types.size_of(trees.ty(rhs)) == Some(REGISTER_SIZE);
    let element = types.lanes(trees.ty(rhs)).map(|(element, _)| element);
    let is_native = fills_register && element.is_some_and(|element| types.size_of(element) < Some(REGISTER_SIZE));
    match trees.kind(rhs) {
        Kind::Unary(op, operand) if !op.is_reference() && is_vector(trees, operand) => {
            is_native && matches!(op, UnaryOp::Negate | UnaryOp::BitNot)
        }
        Kind::Binary(op, first, _) if is_vector(trees, first) => match op {
            Plus | Minus | BitAnd | BitOr | BitXor => is_native,
            Mult | RealDiv => is_native && element.is_some_and(|element| types.is_float(element)),
            _ => false,
        },
        Kind::Cond(..) => !is_vector(trees, rhs),
        _ => true,
    }
}
