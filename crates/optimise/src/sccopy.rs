//! `sccopy`: PHIs and copies that pass one value around among themselves are all that value. After Braun et al.
//!
//! ```text
//! # x_2 = PHI <x_1, x_3>
//! # x_3 = PHI <x_2, x_1>      =>      y_4 = x_1 + 1;
//! y_4 = x_3 + 1;
//! ```

use base::{Map, Set};
use gimple::{BlockId, StmtId, StmtKind, facts};
use tree::{SsaId, TreeId};

use crate::body::Body;
use crate::rules;
use crate::simplify::Lookup;

/// What can flow into a name through PHIs and copies.
#[derive(Clone, Copy)]
enum Source {
    Only(TreeId),
    Several,
}

pub(crate) fn run(body: &mut Body) {
    let order = body.reverse_postorder();
    let all = order.iter().flat_map(|&block| body.function.phis(block).chain(body.function.block_stmts(block)));
    let mut copies: Vec<_> = all.filter_map(|stmt| Some((body.result(stmt)?, copied(body, stmt)?))).collect();
    let hopeful = trace(body, &copies);
    let inputs_of: Map<_, _> = copies.iter().cloned().collect();
    // GCC takes no second look at a PHI outside a cycle, whose arguments turn out equal only once they are replaced.
    copies.retain(|(name, inputs)| {
        let mut others = inputs.iter().filter(|&&input| body.trees.as_ssa(input) != Some(*name));
        let is_plain = others.next().is_none_or(|&first| others.all(|&other| body.trees.same(first, other)));
        is_plain || !matches!(hopeful[name], Some(Source::Only(_))) || is_in_cycle(body, *name, &inputs_of)
    });
    let sources = trace(body, &copies);
    let mut replaced = Vec::new();
    let mut changed = Vec::new();
    for (name, _) in copies {
        if let Some(Source::Only(value)) = sources[&name]
            && body.function.may_replace(body.trees, name, value)
        {
            for user in body.function.replace_uses(body.trees, name, value, rules::COPY_PROPAGATED) {
                body.because(user, rules::COPY_PROPAGATED, facts![name = name, value = value]);
                changed.push(user);
            }
            if let Some(definition) = body.function.definition(name) {
                body.because(definition, rules::DEFINITION_PROPAGATED, facts![name = name, value = value]);
            }
            replaced.push(name);
        }
    }
    for stmt in replaced.iter().filter_map(|&name| body.function.definition(name)).collect::<Vec<_>>() {
        body.function.discard(stmt, rules::DEFINITION_PROPAGATED);
    }
    for stmt in changed {
        if body.function.is_placed(stmt) {
            body.fold(stmt, Lookup::NO_DEFINITIONS);
        }
    }
    remove_idle_memory_phis(body, &order);
    body.clean_up_and_fold();
}

/// A loop is left with one when its calls turn out to store nothing. Once it has gone, that of an outer loop may be idle.
fn remove_idle_memory_phis(body: &mut Body, blocks: &[BlockId]) {
    let function = &mut *body.function;
    let mut pending: Vec<_> = blocks.iter().filter_map(|&block| function.memory_phi(block)).collect();
    while let Some(phi) = pending.pop() {
        if function.is_placed(phi)
            && let Some((joined, only)) = function.vdef(phi).zip(function.only_memory_argument(phi))
        {
            pending.extend(function.uses(joined).filter(|used| used.phi_argument.is_some()).map(|used| used.stmt));
            function.replace_memory_state(joined, only);
            function.discard(phi, rules::DEFINITION_PROPAGATED);
        }
    }
}

/// What flows into each of the copies.
fn trace(body: &Body, copies: &[(SsaId, Vec<TreeId>)]) -> Map<SsaId, Option<Source>> {
    let mut sources: Map<SsaId, Option<Source>> = copies.iter().map(|(name, _)| (*name, None)).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (name, inputs) in copies {
            let new = source(body, *name, inputs, &sources);
            let is_same = match (sources[name], new) {
                (Some(Source::Only(a)), Some(Source::Only(b))) => body.trees.same(a, b),
                (Some(Source::Several), _) | (None, None) => true,
                _ => false,
            };
            if !is_same {
                sources.insert(*name, new);
                has_changed = true;
            }
        }
    }
    sources
}

/// Whether other copies hand the value of `name` back to it.
fn is_in_cycle(body: &Body, name: SsaId, inputs_of: &Map<SsaId, Vec<TreeId>>) -> bool {
    let sources = |copy| inputs_of.get(&copy).into_iter().flatten().filter_map(|&input| body.trees.as_ssa(input));
    let mut pending: Vec<_> = sources(name).filter(|&source| source != name).collect();
    let mut seen = Set::default();
    while let Some(copy) = pending.pop() {
        if seen.insert(copy) {
            pending.extend(sources(copy));
        }
    }
    seen.contains(&name)
}

/// The values that a PHI or a copy hands on.
fn copied(body: &Body, stmt: StmtId) -> Option<Vec<TreeId>> {
    let names = || body.function.names_read_by(stmt).chain(body.result(stmt));
    let has_range = |name| body.function.ranges.contains_key(&name);
    let is_pinned = names().any(|name| body.function[name].abnormal);
    match &body.function[stmt] {
        _ if is_pinned => None,
        StmtKind::Phi { args, .. } => Some(args.clone()),
        // A copy stays if one of the two names has a range, which the other would lose or wrongly gain.
        StmtKind::Assign { rhs, .. } if body.trees.as_ssa(*rhs).is_some() && names().any(has_range) => None,
        StmtKind::Assign { rhs, .. } if body.function.is_value(body.trees, *rhs) => Some(vec![*rhs]),
        _ => None,
    }
}

/// A name that has several sources counts as one itself, for those that copy it.
fn source(body: &Body, name: SsaId, inputs: &[TreeId], sources: &Map<SsaId, Option<Source>>) -> Option<Source> {
    let traced = |&input: &TreeId| match body.trees.as_ssa(input).and_then(|input| sources.get(&input)) {
        Some(None) => None,
        Some(Some(Source::Only(value))) => Some(*value),
        Some(Some(Source::Several)) | None => Some(input),
    };
    let mut values = inputs.iter().filter_map(traced).filter(|&value| body.trees.as_ssa(value) != Some(name));
    let first = values.next()?;
    Some(if values.all(|value| body.trees.same(first, value)) { Source::Only(first) } else { Source::Several })
}
