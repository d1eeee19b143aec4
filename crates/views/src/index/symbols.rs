//! The names of the C text: where each is declared and mentioned, and how often it is assigned and used.

use base::{Map, Span, index_of};
use proto::index::{Counts, Symbol, SymbolKind};
use sema::typed::{Conversion, DeclKind, ExprId, ExprKind, Unit};
use tree::{FieldRef, Trees};

use crate::Locator;

/// What an assignment does with the object on its left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    Write,
    ReadAndWrite,
}

pub(super) fn all(unit: &Unit, trees: &Trees, locator: &Locator) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    let new_symbol = |name: &str, kind, decls, span| Symbol {
        name: name.to_owned(),
        kind,
        decls,
        declaration: locator.range(span),
        mentions: Vec::new(),
        counts: Counts::default(),
    };

    let mut twins = gcc_declarations(trees);
    let mut of_decl = Map::default();
    for (id, decl) in unit.decls.iter() {
        let kind = match decl.kind {
            DeclKind::Variable | DeclKind::Parameter { .. } => SymbolKind::Variable,
            DeclKind::Function => SymbolKind::Function,
            _ => continue,
        };
        let decls = twins.remove(&(decl.span, &*decl.name)).unwrap_or_default();
        let mut symbol = new_symbol(&decl.name, kind, decls, decl.span);
        symbol.counts.assigned = decl.init.is_some().into();
        of_decl.insert(id, symbols.len());
        symbols.push(symbol);
    }
    let mut of_member = Map::default();
    for (record, data) in unit.types.records.iter() {
        for (index, field) in (0..).zip(data.fields()) {
            let Some(name) = &field.name else { continue };
            let id = trees.member_number(FieldRef { record, index });
            of_member.insert((record, index), symbols.len());
            symbols.push(new_symbol(name, SymbolKind::Member, vec![id], field.span));
        }
    }

    let targets = targets(unit);
    for (id, expr) in unit.exprs.iter() {
        let found = match expr.kind {
            ExprKind::Decl(decl) => of_decl.get(&decl),
            ExprKind::Member { record, index, .. } => of_member.get(&(record, index)),
            _ => None,
        };
        let Some((&at, place)) = found.zip(locator.range(expr.span)) else { continue };
        let symbol = &mut symbols[at];
        let access = targets.get(&id).copied();
        symbol.mentions.push(place);
        symbol.counts.assigned += u32::from(access.is_some());
        symbol.counts.used += u32::from(access != Some(Access::Write));
    }
    symbols.retain(|symbol| !symbol.name.is_empty() && (symbol.declaration.is_some() || !symbol.mentions.is_empty()));
    symbols
}

/// A declaration keeps its place and its name on the way into GCC's branch.
fn gcc_declarations(trees: &Trees) -> Map<(Span, &str), Vec<u32>> {
    let mut found: Map<_, Vec<_>> = Map::default();
    for (id, decl) in trees.decls.iter() {
        if let Some(name) = decl.name.as_deref() {
            found.entry((decl.origin.span, name)).or_default().push(index_of(id));
        }
    }
    found
}

/// The expressions that are assigned to, whole or in part: for `s.a[i] = 1` they are `s.a[i]`, `s.a` and `s`.
fn targets(unit: &Unit) -> Map<ExprId, Access> {
    let mut targets = Map::default();
    for expr in unit.exprs.values() {
        let (target, access) = match expr.kind {
            ExprKind::Assign { target, .. } => (target, Access::Write),
            ExprKind::CompoundAssign { target, .. } | ExprKind::Step { target, .. } => (target, Access::ReadAndWrite),
            _ => continue,
        };
        let parts = std::iter::successors(Some(target), |&part| whole_of(unit, part));
        targets.extend(parts.map(|part| (part, access)));
    }
    targets
}

/// The struct or the array that `part` lies in, unless it is reached through a pointer.
fn whole_of(unit: &Unit, part: ExprId) -> Option<ExprId> {
    match unit.exprs[part].kind {
        ExprKind::Member { base, arrow: false, .. } => Some(base),
        ExprKind::Subscript { pointer, .. } => match unit.exprs[pointer].kind {
            ExprKind::Convert { kind: Conversion::ArrayDecay, operand } => Some(operand),
            _ => None,
        },
        _ => None,
    }
}
