//! The `static` variables whose address is never taken. Every access to one is in sight, so it can turn out never to be
//! written or never to be read, and a call can be known to leave it alone.

use std::rc::Rc;

use base::{Map, Set, Switch};
use gimple::Function;
use gimple::operand::for_each_name;
use gimple::summary::StaticAccesses;
use passes::WholeFile;
use tree::{Decl, DeclId, DeclKind, Kind, StaticUse, Storage, TreeId, Trees};

use super::calls::CallGraph;
use crate::place::{Base, Place};

pub(super) fn find_hidden(trees: &mut Trees, file: &mut WholeFile, graph: &CallGraph) {
    let mut addressed: Set<_> = trees.decls.values().filter_map(|decl| decl.alias).collect();
    for initial in trees.decls.values().filter(|decl| decl.is_global()).filter_map(|decl| decl.initial) {
        note_all_variables(trees, initial, &mut addressed);
    }
    let mut accesses: Vec<_> = file.functions.iter().map(|it| own_accesses(trees, it, &mut addressed)).collect();

    let mut hidden: Map<DeclId, StaticUse> = Map::default();
    let is_hidden = |var: &DeclId| is_private(trees, &trees[*var]) && !addressed.contains(var);
    for own in &mut accesses {
        own.read.retain(is_hidden);
        own.written.retain(is_hidden);
        hidden.extend(own.read.union(&own.written).map(|&var| (var, StaticUse::default())));
    }
    for own in &accesses {
        own.read.iter().for_each(|&var| hidden.entry(var).or_default().is_read = true);
        own.written.iter().for_each(|&var| hidden.entry(var).or_default().is_written = true);
    }
    trees.hidden_statics = hidden;
    if !trees.is_on(Switch::NoIpaReference) {
        sum_up(trees, file, graph, accesses);
    }
}

fn is_private(trees: &Trees, decl: &Decl) -> bool {
    (decl.kind, decl.storage) == (DeclKind::Variable, Storage::Static)
        && !(decl.public || decl.weak || trees.types.is_volatile(decl.ty))
        && decl.alias.is_none()
        && decl.symbol.is_none()
}

fn note_all_variables(trees: &Trees, tree: TreeId, found: &mut Set<DeclId>) {
    let mut pending = vec![tree];
    while let Some(next) = pending.pop() {
        match trees.kind(next) {
            Kind::Decl(var) | Kind::CompoundLiteral(var) => drop(found.insert(var)),
            kind => trees.for_each_operand(kind, |operand| pending.push(operand)),
        }
    }
}

/// The variables that a function's own statements load from and store to. Those that it mentions otherwise are `addressed`.
fn own_accesses(trees: &Trees, function: &Function, addressed: &mut Set<DeclId>) -> StaticAccesses {
    let mut own = StaticAccesses::default();
    for stmt in function.all_stmts() {
        let kind = &function[stmt];
        let is_opaque = matches!(kind, gimple::StmtKind::Asm(_)) || function.touches_volatile(trees, stmt);
        let mut note = |operand: TreeId, accessed: &mut Set<DeclId>| match Place::of(trees, operand).base {
            Base::Variable(var) if !is_opaque => accessed.extend(trees[var].is_global().then_some(var)),
            _ => for_each_name(trees, operand, &mut |name| addressed.extend(trees.as_decl(name))),
        };
        kind.outputs().iter().for_each(|&output| note(output, &mut own.written));
        kind.for_each_input(|&input| note(input, &mut own.read));
    }
    own
}

/// Adds what its callees do to what each function does.
fn sum_up(trees: &Trees, file: &mut WholeFile, graph: &CallGraph, own: Vec<StaticAccesses>) {
    let is_in_sight = |function: &Function| {
        let may_call_back = |stmt| {
            let is_unknown = graph.callee(trees, function, stmt).is_none();
            let flags = function[stmt].as_call().map(|call| call.flags(trees));
            is_unknown && flags.is_some_and(|flags| !flags.leaf && !flags.is_const)
        };
        !trees[function.decl].weak && !function.has_attribute("noipa") && !function.all_stmts().any(may_call_back)
    };
    let mut totals: Vec<_> = file.functions.iter().zip(own).map(|(it, own)| is_in_sight(it).then_some(own)).collect();
    graph.spread_to_callers(|call| {
        let Ok([caller, callee]) = totals.get_disjoint_mut([call.caller, call.callee]) else { return false };
        let (Some(total), Some(more)) = (&mut *caller, callee) else { return caller.take().is_some() };
        let before = total.read.len() + total.written.len();
        total.read.extend(&more.read);
        total.written.extend(&more.written);
        total.read.len() + total.written.len() > before
    });
    for (function, total) in file.functions.iter_mut().zip(totals) {
        function.summary.statics = total.map(Rc::new);
    }
}
