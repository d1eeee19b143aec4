//! Questions about a statement that have to be answered before it is emitted.
//!
//! None looks inside expressions: nothing may jump into a statement expression.

use base::Set;
use ctypes::Type;
use sema::typed::{Conversion, DeclId, DeclKind, ExprId, ExprKind, LabelId, StmtId, StmtKind, Storage, Unit};

/// Pushes the statements directly inside one, last first.
fn push_children(kind: &StmtKind, mut push: impl FnMut(StmtId)) {
    match *kind {
        StmtKind::Block(ref block) => block.stmts.iter().rev().copied().for_each(push),
        StmtKind::If { then, otherwise, .. } => otherwise.into_iter().chain([then]).for_each(push),
        StmtKind::For { init, body, .. } => [body].into_iter().chain(init).for_each(push),
        StmtKind::While { body, .. } | StmtKind::DoWhile { body, .. } | StmtKind::Switch { body, .. } => push(body),
        _ => {}
    }
}

/// The statement and those inside it, but not inside any for which `stops` holds.
fn within(unit: &Unit, root: StmtId, stops: fn(&StmtKind) -> bool) -> impl Iterator<Item = &StmtKind> {
    let mut pending = vec![root];
    std::iter::from_fn(move || {
        let kind = &unit.stmts[pending.pop()?].kind;
        if !stops(kind) {
            push_children(kind, |child| pending.push(child));
        }
        Some(kind)
    })
}

pub(super) fn labels(unit: &Unit, root: StmtId) -> impl Iterator<Item = LabelId> {
    within(unit, root, |_| false).filter_map(|kind| if let StmtKind::Label(id) = kind { Some(*id) } else { None })
}

/// Whether a `goto` or an enclosing `switch` can land inside, so that it must be emitted even if nothing falls into it.
pub(super) fn can_be_jumped_into(unit: &Unit, root: StmtId) -> bool {
    labels(unit, root).next().is_some() || has_case(unit, root)
}

/// Whether it holds a label of an enclosing `switch`.
pub(super) fn has_case(unit: &Unit, root: StmtId) -> bool {
    let is_switch = |kind: &StmtKind| matches!(kind, StmtKind::Switch { .. });
    within(unit, root, is_switch).any(|kind| matches!(kind, StmtKind::Case(_)))
}

/// Whether a `break` inside leaves an enclosing statement.
pub(super) fn breaks_out(unit: &Unit, root: StmtId) -> bool {
    use StmtKind::*;
    let catches = |kind: &StmtKind| matches!(kind, Switch { .. } | While { .. } | DoWhile { .. } | For { .. });
    within(unit, root, catches).any(|kind| matches!(kind, Break))
}

/// The `x` of an expression that only reads it.
pub(super) fn loaded_variable(unit: &Unit, expr: ExprId) -> Option<DeclId> {
    let ExprKind::Convert { kind: Conversion::Load, operand } = unit.exprs[expr].kind else { return None };
    if let ExprKind::Decl(id) = unit.exprs[operand].kind { Some(id) } else { None }
}

/// The local structs that every `return` in their scope returns. Such a one can be built where the result belongs.
pub(super) fn always_returned(unit: &Unit, body: StmtId, result: Type) -> Set<DeclId> {
    enum Visit {
        Statement(StmtId),
        /// Ends the scope of the variables that were declared after so many others.
        CloseScope(usize),
    }
    let qualifies = |id: &DeclId| {
        let decl = &unit.decls[*id];
        let types = &unit.types;
        let is_local =
            decl.kind == DeclKind::Variable && matches!(decl.storage, Storage::Automatic | Storage::Register);
        let is_plain = decl.attributes.align.is_none()
            && decl.attributes.cleanup.is_none()
            && !types.is_volatile(decl.ty)
            && !types.is_atomic(decl.ty);
        is_local && is_plain && types.same_unqualified(decl.ty, result)
    };
    let mut returned = Set::default();
    let mut pending = vec![Visit::Statement(body)];
    let mut in_scope: Vec<(usize, DeclId)> = Vec::new();
    let mut declared: usize = 0;
    while let Some(visit) = pending.pop() {
        match visit {
            Visit::CloseScope(outer) => in_scope.truncate(in_scope.partition_point(|&(number, _)| number < outer)),
            Visit::Statement(id) => match &unit.stmts[id].kind {
                StmtKind::Declaration(declarators) => {
                    for id in declarators.iter().map(|declarator| declarator.decl).filter(qualifies) {
                        in_scope.push((declared, id));
                        declared += 1;
                    }
                }
                StmtKind::Return(value) => {
                    let variable = value.and_then(|value| loaded_variable(unit, value));
                    in_scope
                        .extract_if(.., |(_, id)| Some(*id) != variable)
                        .for_each(|(_, id)| _ = returned.remove(&id));
                    returned.extend(in_scope.first().map(|&(_, id)| id));
                }
                kind => {
                    pending.push(Visit::CloseScope(declared));
                    push_children(kind, |child| pending.push(Visit::Statement(child)));
                }
            },
        }
    }
    returned
}
