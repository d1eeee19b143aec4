//! Sinks a store past the paths that overwrite it, and merges the stores with which all paths into a block end.
//!
//! ```text
//! if (c_1) x = a_2;        # _4 = PHI <a_2, b_3>
//! else     x = b_3;   =>   x = _4;
//! ```

use base::Map;
use gimple::operand::is_clobber;
use gimple::{BlockId, Cursor, StmtId, StmtKind, Update, facts};
use tree::{SsaId, TreeId};

use super::target::Targets;
use super::{move_to, rules};
use crate::body::Body;

/// Moves a store towards the one join that sees it, if every other path stores to the same place next.
pub(super) fn sink(body: &mut Body, targets: &mut Targets, store: StmtId) {
    let Some(state) = body.function.vdef(store) else { return };
    let home = body.block_of(store);
    let (overwriting, others): (Vec<_>, Vec<_>) =
        body.function.uses(state).partition(|used| overwrites(body, used.stmt, store));
    let [join] = others[..] else { return };
    if join.phi_argument.is_none() {
        return;
    }
    let Some(target) = targets.for_store(body, store, join) else { return };
    let (place, _) = body.assignment(store).expect("a store is an assignment");
    let why = body.because(store, rules::STORE_SUNK, facts![place = place]);
    move_to(body, store, target, why);
    let dominators = body.function.cfg.dominators();
    for later in overwriting.iter().map(|used| used.stmt) {
        if !dominators.dominates(target, body.block_of(later)) {
            body.function.set_memory_operands(later, body.function.vuse(store), body.function.vdef(later));
        }
    }
    // Paths with and without the store may now meet where no PHI is, so no load may take its old block to be harmless.
    if target != body.place_of(join) {
        body.function.outdate_memory();
        targets.storing.insert(home);
    }
}

/// Whether `later` stores to the same place as `store`, without reading memory.
fn overwrites(body: &Body, later: StmtId, store: StmtId) -> bool {
    let Some(((place, value), (stored, _))) = body.assignment(later).zip(body.assignment(store)) else { return false };
    body.trees.same(place, stored) && (is_clobber(body.trees, value) || !body.function.is_memory(body.trees, value))
}

/// Merges one store from each path into `block`, and says whether there was one.
pub(super) fn merge_into(body: &mut Body, block: BlockId) -> bool {
    let Some(phi) = body.function.memory_phi(block) else { return false };
    let Some(stores) = last_stores(body, phi) else { return false };
    let sides: Vec<_> = stores.iter().filter_map(|&store| body.assignment(store)).collect();
    let (place, first) = sides[0];
    let ends_life = is_clobber(body.trees, first);
    let is_alike = |&(other, value): &(TreeId, TreeId)| {
        body.trees.same(place, other) && is_clobber(body.trees, value) == ends_life
    };
    if !sides.iter().all(is_alike) || body.trees[place].side_effects {
        return false;
    }
    let values: Vec<_> = sides.iter().map(|&(_, value)| value).collect();
    let value = if ends_life || values.iter().all(|&value| body.trees.same(first, value)) {
        first
    } else if values.iter().all(|&value| body.function.is_value(body.trees, value)) {
        join_values(body, block, stores[0], &values)
    } else {
        return false;
    };
    let merged = body.new_stmt(stores[0], StmtKind::Assign { lhs: place, rhs: value }, rules::STORES_MERGED);
    body.because(merged, rules::STORES_MERGED, facts![place = place]);
    for store in stores {
        if body.function.is_placed(store) {
            body.because(store, rules::STORES_MERGED, facts![place = place]);
            body.function.lineage.note_successor(merged, store);
            body.function.discard(store, rules::STORES_MERGED);
        }
    }
    put_after_memory_phi(body, merged, phi);
    true
}

/// For each argument of a PHI of memory, the assignment that makes that state, if nothing else reads any of them.
fn last_stores(body: &Body, phi: StmtId) -> Option<Vec<StmtId>> {
    let function = &*body.function;
    let edges = function.cfg[body.block_of(phi)].preds().len();
    let states: Vec<_> = (0..edges).map(|edge| function.memory_argument(phi, edge)).collect::<Option<_>>()?;
    let mut times_taken: Map<SsaId, usize> = Map::default();
    for &state in &states {
        *times_taken.entry(state).or_default() += 1;
    }
    let store_of = |&state: &SsaId| {
        let store = function.definition(state).filter(|&store| body.assignment(store).is_some())?;
        let is_pinned = function[state].abnormal || function.reads_abnormal_name(store);
        (!is_pinned && function.use_count(state) == times_taken[&state]).then_some(store)
    };
    let stores: Option<Vec<_>> = states.iter().map(store_of).collect();
    stores.filter(|stores| stores.iter().any(|&store| store != stores[0]))
}

/// A new PHI of `values`, which has one for each edge into the block.
fn join_values(body: &mut Body, block: BlockId, store: StmtId, values: &[TreeId]) -> TreeId {
    let origin = body.origin(store, rules::STORED_VALUES_JOINED);
    let (place, _) = body.assignment(store).expect("a store is an assignment");
    let ty = body.trees.types.unqualified(body.trees.ty(place));
    let name = body.function.new_ssa_name(ty, None, origin);
    let joined = body.name_tree(name);
    let phi = body.function.add_phi(body.trees, block, joined, origin);
    for (edge, &value) in body.function.cfg[block].preds().to_vec().into_iter().zip(values) {
        body.function.set_phi_argument(body.trees, phi, edge, value);
    }
    joined
}

fn put_after_memory_phi(body: &mut Body, store: StmtId, phi: StmtId) {
    let block = body.block_of(phi);
    let joined = body.function.vdef(phi).expect("a PHI of memory defines a state");
    let stored = body.function.new_memory_state(body.function.origin_of(store));
    body.function.replace_memory_state(joined, stored);
    Cursor::after_labels(body.function, block).insert_before(body.function, &[store], Update::Same);
    body.function.set_memory_operands(store, Some(joined), Some(stored));
}
