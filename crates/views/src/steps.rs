//! Gimplification and SSA construction, a step at a time. The steps are read from what the passes recorded.

use base::{Map, Rule, Span, index_of};
use driver::plain;
use gimple::{BlockId, Dominators, ENTRY, EXIT, Printer, StmtKind};
use proto::steps::{Gimplification, GimplificationStep, SsaConstruction, SsaVariable, SsaVersion};
use proto::{Pass, SourceRange};
use tree::{DeclId, Kind, SsaId, TreeId, Trees};

use crate::graph::{graph, numbers};
use crate::{Session, generic, name_of};

/// The statements that the full expression around `chosen` became. If none is around it, those of all that it holds.
pub(crate) fn gimplification(session: &Session, chosen: SourceRange) -> Option<Gimplification> {
    let original = session.generic();
    let lowered = session.lowered();
    let locator = &session.locator;
    let chosen = locator.span(chosen);
    let source = original.functions.iter().find(|function| function.span.contains(chosen))?;
    let function = lowered.snapshot(Pass::GIMPLE).functions.iter().find(|function| function.decl == source.decl)?;
    let trees = &original.trees;
    let roots = roots(trees, source.body, chosen);
    let span = roots.iter().map(|&root| extent(trees, root)).reduce(Span::to)?;
    let printer = Printer::new(&lowered.program.trees, function, session.form());
    let statements = function.nested_stmts(function.body).filter(|&stmt| {
        let is_scope = matches!(function[stmt], StmtKind::Bind { .. } | StmtKind::Try { .. });
        !is_scope && span.contains(function.origin_of(stmt).span)
    });
    let step = |stmt| GimplificationStep {
        statement: locator.dump(|out| printer.stmt(out, stmt)),
        source: locator.range(function.origin_of(stmt).span),
        rule: Some(function.origin_of(stmt).rule).filter(|&rule| rule != Rule::AS_WRITTEN).map(|it| it.name().into()),
    };
    let steps = statements.map(step).collect();
    let printer = tree::Printer::new(trees);
    let original = locator.dump(|out| out.separated("\n", roots, |out, root| printer.tree(out, root)));
    Some(Gimplification { source: locator.range(span)?, original, steps })
}

/// The trees to gimplify for `chosen`, in order: the statements inside it, and the full expressions that it touches.
///
/// A full expression is an expression statement, an initialised declaration, a `return` or a condition.
fn roots(trees: &Trees, body: TreeId, chosen: Span) -> Vec<TreeId> {
    let mut roots = Vec::new();
    let mut pending = vec![body];
    while let Some(tree) = pending.pop() {
        let span = extent(trees, tree);
        let is_touched = span.file == chosen.file && span.start < chosen.end && chosen.start < span.end;
        let is_inside = chosen.contains(span);
        let kind = trees.kind(tree);
        // The jump at the end of a loop stands where its condition does, and then the condition is what is meant.
        let has_own_source = |condition: TreeId| is_inside && trees.origin_of(condition).span != chosen;
        let has_parts = match kind {
            Kind::Statements(_) | Kind::Bind { .. } | Kind::TryFinally(..) => true,
            Kind::Cond(condition, ..) => trees.types.is_void(trees.ty(tree)) && !has_own_source(condition),
            Kind::Switch { index, .. } => !has_own_source(index),
            _ => false,
        };
        let is_root = match kind {
            Kind::Empty => false,
            Kind::Declare(decl) if trees[decl].initial.is_none() => false,
            Kind::Goto(_) if !trees[tree].located => false,
            Kind::Goto(_) | Kind::Label(_) | Kind::Case { .. } | Kind::Predict(_) => is_inside,
            _ => is_touched,
        };
        if has_parts {
            let first = pending.len();
            trees.for_each_operand(kind, |part| pending.push(part));
            pending[first..].reverse();
        } else if is_root {
            roots.push(tree);
        }
    }
    roots
}

/// The source of a tree and all its parts: a declaration's own span is its name alone.
fn extent(trees: &Trees, root: TreeId) -> Span {
    let own = trees.origin_of(root).span;
    match trees.kind(root) {
        Kind::Declare(_) => {
            generic::walk(trees, root).take(2).map(|(id, _)| trees.origin_of(id).span).fold(own, Span::to)
        }
        _ => own,
    }
}

pub(crate) fn ssa_construction(session: &Session, name: Option<&str>) -> Option<SsaConstruction> {
    let lowered = session.lowered();
    let after = session.function(Pass::SSA, name)?;
    let before = session.leaving(Pass::CFG).functions.iter().find(|function| function.decl == after.decl)?;
    let trees = &lowered.program.trees;
    let form = session.form();
    let locator = &session.locator;
    let dominators = Dominators::new(&after.cfg);
    let frontiers = dominators.frontiers(&after.cfg);
    let mut versions = versions(trees, after);
    let variables = after.record.placements.iter().map(|placement| {
        let mut meets_in = numbers(after, &gimple::iterated_frontier(&frontiers, &placement.defined_in));
        meets_in.sort();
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
    let on_entry = function.ssa_names().filter(|&name| function[name].default_def).map(|name| (name, ENTRY));
    let defined_in = |block: BlockId| {
        let statements = function.phis(block).chain(function.block_stmts(block));
        statements.flat_map(|stmt| function.names_defined_by(stmt)).map(move |name| (name, block))
    };
    let spell = |name: SsaId| {
        plain(|out| function.operand_printer(trees).ssa_name(out, name, base::Role::Use, function[name].origin))
    };
    let mut versions: Map<_, Vec<_>> = Map::default();
    for (name, block) in on_entry.chain(function.cfg.blocks().flat_map(defined_in)) {
        if let Some(var) = function[name].var {
            let version = SsaVersion { name: spell(name), id: index_of(name), block: function.cfg[block].number };
            versions.entry(var).or_default().push(version);
        }
    }
    versions
}
