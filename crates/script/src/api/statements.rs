//! The accessors that read each kind of statement.

use gimple::operand::is_clobber;
use gimple::{Call, Callee, Cond, EdgeId, SeqId, StmtId, StmtKind, Switch};
use tree::{Kind, TreeId};

use super::value::nth;
use crate::ir::{Ir, Reply};

/// The parts that `$pattern` picks from a statement, or the message that it is not a `$code`.
macro_rules! parts {
    ($ir:ident, $stmt:ident, $code:literal, $pattern:pat => $parts:expr) => {
        if let $pattern = $ir.kind($stmt) { Ok($parts) } else { Err($ir.wrong_code($stmt, $code)) }
    };
}

fn assignment(ir: &Ir, stmt: StmtId) -> Reply<(TreeId, TreeId)> {
    parts!(ir, stmt, "GIMPLE_ASSIGN", &StmtKind::Assign { lhs, rhs } => (lhs, rhs))
}

pub(super) fn as_call(ir: &Ir, stmt: StmtId) -> Reply<&Call> {
    parts!(ir, stmt, "GIMPLE_CALL", StmtKind::Call(call) => call)
}

fn condition(ir: &Ir, stmt: StmtId) -> Reply<Cond> {
    parts!(ir, stmt, "GIMPLE_COND", &StmtKind::Cond(cond) => cond)
}

fn switch(ir: &Ir, stmt: StmtId) -> Reply<&Switch> {
    parts!(ir, stmt, "GIMPLE_SWITCH", StmtKind::Switch(switch) => switch)
}

pub(super) fn phi(ir: &Ir, stmt: StmtId) -> Reply<(TreeId, &[TreeId])> {
    parts!(ir, stmt, "GIMPLE_PHI", StmtKind::Phi { result, args } => (*result, &args[..]))
}

fn right_side(ir: &Ir, stmt: StmtId) -> Reply<Vec<TreeId>> {
    Ok(gimple::operand::right_operands(&ir.trees, assignment(ir, stmt)?.1).into_iter().flatten().collect())
}

fn condition_label(ir: &mut Ir, stmt: StmtId, which: usize) -> Reply<TreeId> {
    let why = "a condition has no labels after `cfg`, which turns them into edges: look in `gimple_bb(stmt).succs` for \
        EDGE_TRUE_VALUE and EDGE_FALSE_VALUE";
    let labels = condition(ir, stmt)?.labels.ok_or(why)?;
    Ok(ir.node_of(labels[which]))
}

entries! {
    /// The kind of statement: `GIMPLE_ASSIGN`, `GIMPLE_CALL` and so on.
    fn gimple_code(ir, stmt: StmtId) -> String {
        Ok(ir.kind(stmt).code().into())
    }
    /// What an assignment, a call or a PHI writes.
    fn gimple_get_lhs(ir, stmt: StmtId) -> Option<TreeId> {
        Ok(ir.kind(stmt).lhs())
    }
    /// Whether it must run even if its result is unused: it touches something volatile, or calls an impure function.
    fn gimple_has_side_effects(ir, stmt: StmtId) -> bool {
        let flags = ir.kind(stmt).as_call().map(|call| call.flags(&ir.trees));
        let is_impure = flags.is_some_and(|flags| flags.noreturn || !(flags.is_const || flags.pure));
        Ok(is_impure || ir.function.touches_volatile(&ir.trees, stmt))
    }
    /// Whether it is `x = {CLOBBER}`, which ends a variable's life.
    fn gimple_clobber_p(ir, stmt: StmtId) -> bool {
        Ok(matches!(*ir.kind(stmt), StmtKind::Assign { rhs, .. } if is_clobber(&ir.trees, rhs)))
    }
    /// The `x` of `x = a + b`.
    fn gimple_assign_lhs(ir, stmt: StmtId) -> TreeId {
        Ok(assignment(ir, stmt)?.0)
    }
    /// The `PLUS_EXPR` of `x = a + b`. With no operation it is the operand's own code: `INTEGER_CST` for `x = 1`.
    fn gimple_assign_rhs_code(ir, stmt: StmtId) -> String {
        Ok(ir.trees.code(assignment(ir, stmt)?.1).to_uppercase())
    }
    /// The `a` of `x = a + b`, or the whole of a right side that is no operation.
    fn gimple_assign_rhs1(ir, stmt: StmtId) -> TreeId {
        Ok(right_side(ir, stmt)?[0])
    }
    /// The `b` of `x = a + b`.
    fn gimple_assign_rhs2(ir, stmt: StmtId) -> Option<TreeId> {
        Ok(right_side(ir, stmt)?.get(1).copied())
    }
    /// The `c` of `x = a ? b : c`.
    fn gimple_assign_rhs3(ir, stmt: StmtId) -> Option<TreeId> {
        Ok(right_side(ir, stmt)?.get(2).copied())
    }
    /// The `x` of `x = f (a)`.
    fn gimple_call_lhs(ir, stmt: StmtId) -> Option<TreeId> {
        Ok(as_call(ir, stmt)?.lhs)
    }
    /// The pointer that is called: `&f` for a direct call. An internal function such as `.VA_ARG` has none.
    fn gimple_call_fn(ir, stmt: StmtId) -> Option<TreeId> {
        Ok(if let Callee::Tree(callee) = as_call(ir, stmt)?.callee { Some(callee) } else { None })
    }
    /// The function that a direct call names.
    fn gimple_call_fndecl(ir, stmt: StmtId) -> Option<TreeId> {
        Ok(as_call(ir, stmt)?.function(&ir.trees).map(|decl| ir.node_of(decl)))
    }
    /// How many arguments the call has.
    fn gimple_call_num_args(ir, stmt: StmtId) -> i64 {
        Ok(as_call(ir, stmt)?.args.len() as i64)
    }
    /// Argument `i`, counted from 0.
    fn gimple_call_arg(ir, stmt: StmtId, i: i64) -> TreeId {
        nth(&as_call(ir, stmt)?.args, i)
    }
    /// The `LT_EXPR` of `if (a < b)`.
    fn gimple_cond_code(ir, stmt: StmtId) -> String {
        Ok(condition(ir, stmt)?.op.code().to_uppercase())
    }
    /// The `a` of `if (a < b)`.
    fn gimple_cond_lhs(ir, stmt: StmtId) -> TreeId {
        Ok(condition(ir, stmt)?.lhs)
    }
    /// The `b` of `if (a < b)`.
    fn gimple_cond_rhs(ir, stmt: StmtId) -> TreeId {
        Ok(condition(ir, stmt)?.rhs)
    }
    /// Where a true condition goes, before `cfg`.
    fn gimple_cond_true_label(ir, stmt: StmtId) -> TreeId {
        condition_label(ir, stmt, 0)
    }
    /// Where a false condition goes, before `cfg`.
    fn gimple_cond_false_label(ir, stmt: StmtId) -> TreeId {
        condition_label(ir, stmt, 1)
    }
    /// The value that a switch tests.
    fn gimple_switch_index(ir, stmt: StmtId) -> TreeId {
        Ok(switch(ir, stmt)?.index)
    }
    /// How many cases a switch has, the default among them.
    fn gimple_switch_num_labels(ir, stmt: StmtId) -> i64 {
        Ok(switch(ir, stmt)?.cases.len() as i64 + 1)
    }
    /// Case `i` as a `CASE_LABEL_EXPR`. Case 0 is the default, and the others rise.
    fn gimple_switch_label(ir, stmt: StmtId, i: i64) -> TreeId {
        let Switch { default, cases, .. } = switch(ir, stmt)?;
        let kind = match usize::try_from(i).ok().filter(|&i| i <= cases.len()) {
            None => return Err(format!("there is no case {i}: there are {}, counted from 0", cases.len() + 1)),
            Some(0) => Kind::Case { low: None, high: None, label: *default },
            Some(i) => Kind::Case { low: Some(cases[i - 1].low), high: cases[i - 1].high, label: cases[i - 1].label },
        };
        Ok(ir.build()?.statement(kind))
    }
    /// The value that is returned.
    fn gimple_return_retval(ir, stmt: StmtId) -> Option<TreeId> {
        parts!(ir, stmt, "GIMPLE_RETURN", &StmtKind::Return(value) => value)
    }
    /// The label that a `GIMPLE_LABEL` defines.
    fn gimple_label_label(ir, stmt: StmtId) -> TreeId {
        parts!(ir, stmt, "GIMPLE_LABEL", &StmtKind::Label(label) => ir.node_of(label))
    }
    /// The label or pointer that a goto jumps to.
    fn gimple_goto_dest(ir, stmt: StmtId) -> TreeId {
        if let StmtKind::ComputedGoto(pointer) = *ir.kind(stmt) {
            return Ok(pointer);
        }
        parts!(ir, stmt, "GIMPLE_GOTO", &StmtKind::Goto(label) => ir.node_of(label))
    }
    /// What a bind declares.
    fn gimple_bind_vars(ir, stmt: StmtId) -> Vec<TreeId> {
        parts!(ir, stmt, "GIMPLE_BIND", StmtKind::Bind { vars, .. } => ir.nodes_of(vars.clone()))
    }
    /// The statements inside a bind.
    fn gimple_bind_body(ir, stmt: StmtId) -> SeqId {
        parts!(ir, stmt, "GIMPLE_BIND", &StmtKind::Bind { body, .. } => body)
    }
    /// The statements that a try guards.
    fn gimple_try_eval(ir, stmt: StmtId) -> SeqId {
        parts!(ir, stmt, "GIMPLE_TRY", &StmtKind::Try { body, .. } => body)
    }
    /// The statements after a try's `finally`.
    fn gimple_try_cleanup(ir, stmt: StmtId) -> SeqId {
        parts!(ir, stmt, "GIMPLE_TRY", &StmtKind::Try { cleanup, .. } => cleanup)
    }
    /// The SSA name that a PHI defines.
    fn gimple_phi_result(ir, stmt: StmtId) -> TreeId {
        Ok(phi(ir, stmt)?.0)
    }
    /// How many arguments a PHI has: one for each edge into its block.
    fn gimple_phi_num_args(ir, stmt: StmtId) -> i64 {
        Ok(phi(ir, stmt)?.1.len() as i64)
    }
    /// The value of argument `i`.
    fn gimple_phi_arg_def(ir, stmt: StmtId, i: i64) -> TreeId {
        nth(phi(ir, stmt)?.1, i)
    }
    /// The edge over which argument `i` arrives.
    fn gimple_phi_arg_edge(ir, stmt: StmtId, i: i64) -> EdgeId {
        phi(ir, stmt)?;
        let block = ir.function.block_of(stmt).ok_or("this PHI was removed")?;
        nth(ir.function.cfg[block].preds(), i)
    }
}
