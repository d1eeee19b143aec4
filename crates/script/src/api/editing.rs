//! Inserting, removing and rewriting statements. The verifier checks the outcome; this refuses what it could not judge.

use base::{Set, Span};
use gimple::{Callee, Cursor, Property, StmtId, StmtKind, Update};
use tree::TreeId;

use super::building::destination;
use super::iterators::statement_at;
use super::rewriting::rewrite;
use super::statements::{as_call, phi_block};
use super::value::Moved;
use crate::ir::{Ir, Reply, require};
use crate::rules;

fn check_place(ir: &Ir, gsi: Cursor) -> Reply<()> {
    let function = &ir.function;
    if function.has(Property::Cfg) {
        return require(gsi.block(function).is_some(), || "the entry and exit blocks hold no statements".into());
    }
    let why = "until `lower` the body is one GIMPLE_BIND: edit inside its `gimple_bind_body`";
    require(function.has(Property::Flat) || gsi.seq() != function.body, || why.into())
}

pub(super) fn check_insertable(ir: &Ir, stmts: &[StmtId]) -> Reply<()> {
    let mut seen = Set::default();
    for &stmt in stmts {
        let is_plain = matches!(ir.kind(stmt), StmtKind::Assign { .. } | StmtKind::Call(_));
        let is_branch = matches!(ir.kind(stmt), StmtKind::Cond(_)) && ir.function.has(Property::Cfg);
        require(is_plain || is_branch, || {
            ir.wrong_code(stmt, "GIMPLE_ASSIGN or GIMPLE_CALL, or after `cfg` a GIMPLE_COND")
        })?;
        require(!ir.function.is_placed(stmt) && seen.insert(stmt), || {
            format!("`{}` can stand in one place only: remove it first, or build another", ir.stmt_text(stmt))
        })?;
    }
    Ok(())
}

/// Checks that `stmts` can be inserted, and links the new ones to `span` in the source.
pub(super) fn take_in(ir: &mut Ir, stmts: &[StmtId], span: Span) -> Reply<()> {
    check_insertable(ir, stmts)?;
    for &stmt in stmts {
        ir.spend()?;
        ir.adopt(stmt, span);
    }
    Ok(())
}

/// Checks that `stmts` can go where `gsi` is, and links them to the source of the statement there.
fn prepare(ir: &mut Ir, gsi: Cursor, stmts: &[StmtId]) -> Reply<()> {
    check_place(ir, gsi)?;
    let neighbour = gsi.stmt().or_else(|| ir.function.last(gsi.seq()));
    let span = neighbour.map_or(ir.origin().span, |neighbour| ir.function.origin_of(neighbour).span);
    take_in(ir, stmts, span)
}

fn insert_before(ir: &mut Ir, mut gsi: Cursor, stmts: &[StmtId], mode: Update) -> Reply<Moved> {
    prepare(ir, gsi, stmts)?;
    gsi.insert_before(&mut ir.function, stmts, mode);
    Ok(Moved(gsi))
}

fn insert_after(ir: &mut Ir, mut gsi: Cursor, stmts: &[StmtId], mode: Update) -> Reply<Moved> {
    prepare(ir, gsi, stmts)?;
    gsi.insert_after(&mut ir.function, stmts, mode);
    Ok(Moved(gsi))
}

fn check_removal(ir: &mut Ir, gsi: Cursor) -> Reply<()> {
    let stmt = statement_at(gsi)?;
    let kind = ir.kind(stmt);
    let holds_others = kind.nested().next().is_some();
    require(!holds_others, || format!("a {} cannot be removed, only the statements in it", kind.code()))?;
    let is_pointed_to = kind.as_label().is_some_and(|label| ir.trees[label].addressable);
    require(!is_pointed_to, || "a label whose address is taken cannot be removed".into())?;
    ir.spend()
}

entries! {
    /// Inserts an assignment, a call or a condition before the iterator; off the end, it appends. `mode` says where the iterator goes.
    fn gsi_insert_before(ir, gsi: Cursor, stmt: StmtId, mode: Update) -> Moved {
        insert_before(ir, gsi, &[stmt], mode)
    }
    /// The same after the iterator.
    fn gsi_insert_after(ir, gsi: Cursor, stmt: StmtId, mode: Update) -> Moved {
        insert_after(ir, gsi, &[stmt], mode)
    }
    /// Inserts an array of statements before the iterator.
    fn gsi_insert_seq_before(ir, gsi: Cursor, stmts: Vec<StmtId>, mode: Update) -> Moved {
        insert_before(ir, gsi, &stmts, mode)
    }
    /// Inserts an array of statements after the iterator.
    fn gsi_insert_seq_after(ir, gsi: Cursor, stmts: Vec<StmtId>, mode: Update) -> Moved {
        insert_after(ir, gsi, &stmts, mode)
    }
    /// Takes the statement out, and moves the iterator to the next. An assignment or a call can be inserted again.
    fn gsi_remove(ir, gsi: Cursor) -> Moved {
        check_removal(ir, gsi)?;
        gsi.remove(&mut ir.function, rules::REMOVED);
        Ok(Moved(gsi))
    }
    /// Puts another statement in place of the iterator's statement. The iterator is then on the new one.
    fn gsi_replace(ir, gsi: Cursor, stmt: StmtId) -> Moved {
        check_removal(ir, gsi)?;
        prepare(ir, gsi, &[stmt])?;
        gsi.replace(&mut ir.function, &[stmt], rules::REMOVED);
        Ok(Moved(gsi))
    }
    /// Takes a PHI out of its block.
    fn remove_phi_node(ir, stmt: StmtId) -> () {
        phi_block(ir, stmt, None)?;
        require(matches!(ir.kind(stmt), StmtKind::Phi { .. }), || "the PHI of memory cannot be removed".into())?;
        ir.function.remove(stmt, rules::REMOVED);
        Ok(())
    }
    /// Says where a call puts its result; with `()`, nowhere.
    fn gimple_call_set_lhs(ir, stmt: StmtId, lhs: Option<TreeId>) -> () {
        let mut call = as_call(ir, stmt)?.clone();
        let Callee::Tree(callee) = call.callee else { return Err("a call of an internal function is fixed".into()) };
        if let Some(lhs) = lhs {
            destination(ir, lhs)?;
            let signature = ir.trees.types.pointee(ir.trees.ty(callee)).and_then(|ty| ir.trees.types.signature(ty));
            ir.check_type(lhs, signature.ok_or("the callee has no type that tells its result")?.result)?;
        }
        call.lhs = lhs;
        call.return_slot = false;
        rewrite(ir, stmt, StmtKind::from(call))
    }
    /// Puts a register or a constant in place of an SSA name, in every statement that reads the name.
    fn replace_uses_by(ir, name: TreeId, value: TreeId) -> () {
        let replaced = ir.ssa_name(name)?;
        ir.check_value(value)?;
        ir.check_type(value, ir.trees.ty(name))?;
        let changed = ir.function.replace_uses(&mut ir.trees, replaced, value, rules::REWRITTEN);
        changed.iter().try_for_each(|_| ir.spend())
    }
}
