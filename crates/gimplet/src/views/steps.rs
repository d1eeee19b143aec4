//! Gimplification and SSA construction, a step at a time. The steps are read from what the passes recorded.

use base::{Map, Span, index_of};
use gimple::{BlockId, Dominators, ENTRY, EXIT, Printer, StmtKind};
use proto::steps::{Gimplification, GimplificationStep, SsaConstruction, SsaVariable, SsaVersion};
use proto::{SourceRange, Stage};
use tree::{DeclId, Kind, SsaId, TreeId, Trees};

use super::graph::{graph, numbers};
use super::{Session, generic, name_of};
use crate::compilation::plain;

/// The statements that the full expression around `chosen` became.
pub(super) fn gimplification(session: &Session, chosen: SourceRange) -> Option<Gimplification> {
    let (original, lowered, locator) = (session.generic(), session.lowered(), &session.locator);
    let chosen = locator.span(chosen);
    let source = original.functions.iter().find(|function| function.span.contains(chosen))?;
    let function = lowered.snapshot(Stage::Gimple).functions.iter().find(|function| function.decl == source.decl)?;
    let trees = &original.trees;
    let candidates = full_expressions(trees, source.body).map(|expression| (expression, extent(trees, expression)));
    let around = candidates.filter(|(_, span)| span.contains(chosen));
    let (expression, span) = around.min_by_key(|(_, span)| span.range().len())?;
    let steps = Printer::with(&lowered.program.trees, function, session.gcc().form(), |printer| {
        let statements = function.nested_stmts(function.body).filter(|&stmt| {
            let is_scope = matches!(function[stmt].kind, StmtKind::Bind { .. } | StmtKind::Try { .. });
            !is_scope && span.contains(function[stmt].origin.span)
        });
        let step = |stmt| GimplificationStep {
            statement: locator.dump(|out| printer.stmt(out, stmt)),
            source: locator.range(function[stmt].origin.span),
            rule: function[stmt].origin.rule.name().to_owned(),
        };
        statements.map(step).collect()
    });
    let original = locator.dump(|out| tree::Printer::new(trees).tree(out, expression));
    Some(Gimplification { source: locator.range(span)?, original, steps })
}

/// The expression statements, initialised declarations, `return`s and conditions.
fn full_expressions(trees: &Trees, body: TreeId) -> impl Iterator<Item = TreeId> {
    let mut pending = vec![body];
    std::iter::from_fn(move || {
        loop {
            let statement = pending.pop()?;
            match trees.kind(statement) {
                kind @ (Kind::Statements(_) | Kind::Bind { .. } | Kind::TryFinally(..)) => {
                    trees.for_each_operand(kind, |inner| pending.push(inner));
                }
                Kind::Cond(condition, then, otherwise) if trees.types.is_void(trees.ty(statement)) => {
                    pending.extend([then, otherwise]);
                    return Some(condition);
                }
                Kind::Switch { index, body } => {
                    pending.push(body);
                    return Some(index);
                }
                Kind::Declare(decl) if trees[decl].initial.is_none() => {}
                Kind::Empty | Kind::Goto(_) | Kind::Label(_) | Kind::Case { .. } | Kind::Predict(_) => {}
                _ => return Some(statement),
            }
        }
    })
}

/// The source of a tree and all its parts: a declaration's own span is its name alone.
fn extent(trees: &Trees, root: TreeId) -> Span {
    let own = trees[root].origin.span;
    match trees.kind(root) {
        Kind::Declare(_) => generic::walk(trees, root).take(2).map(|(id, _)| trees[id].origin.span).fold(own, Span::to),
        _ => own,
    }
}

pub(super) fn ssa_construction(session: &Session, name: Option<&str>) -> Option<SsaConstruction> {
    let (lowered, after) = (session.lowered(), session.function(Stage::Ssa, name)?);
    let before = session.leaving(Stage::Cfg).functions.iter().find(|function| function.decl == after.decl)?;
    let (trees, form, locator) = (&lowered.program.trees, session.gcc().form(), &session.locator);
    let dominators = Dominators::new(&after.cfg);
    let (frontiers, mut versions) = (dominators.frontiers(&after.cfg), versions(trees, after));
    let variables = after.record.placements.iter().map(|placement| {
        let mut meets_in = numbers(after, &gimple::iterated_frontier(&frontiers, &placement.defined_in));
        base::sort(&mut meets_in);
        SsaVariable {
            name: name_of(trees, placement.var),
            assigned_in: numbers(after, &placement.defined_in),
            meets_in,
            phis_in: numbers(after, &placement.phis),
            versions: versions.remove(&placement.var).unwrap_or_default(),
        }
    });
    let mut order = dominators.preorder().to_vec();
    order.retain(|&block| block != ENTRY && block != EXIT);
    Some(SsaConstruction {
        variables: variables.collect(),
        renaming_order: numbers(after, &order),
        before: graph(trees, before, form, locator),
        after: graph(trees, after, form, locator),
    })
}

/// Each variable's SSA names, in the order of the dump.
fn versions(trees: &Trees, function: &gimple::Function) -> Map<DeclId, Vec<SsaVersion>> {
    let on_entry = function.ssa_names().filter(|&name| trees[name].default_def).map(|name| (name, ENTRY));
    let defined_in = |block: BlockId| {
        let statements = function.cfg[block].phis.iter().copied().chain(function.block_stmts(block));
        statements.flat_map(|stmt| function[stmt].kind.outputs()).filter_map(move |&output| match trees.kind(output) {
            Kind::Ssa(name) => Some((name, block)),
            _ => None,
        })
    };
    let spell =
        |name: SsaId| plain(|out| tree::Printer::new(trees).ssa_name(out, name, base::Role::Use, trees[name].origin));
    let mut versions: Map<_, Vec<_>> = Map::default();
    for (name, block) in on_entry.chain(function.cfg.blocks().flat_map(defined_in)) {
        if let Some(var) = trees[name].var {
            let version = SsaVersion { name: spell(name), id: index_of(name), block: function.cfg[block].number };
            versions.entry(var).or_default().push(version);
        }
    }
    versions
}
