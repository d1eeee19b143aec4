//! `cselim`: conditional store elimination. A store that depends on a branch becomes a store, after the join, of a value
//! that depends on it. Then the branch only chooses a value, and may go.
//!
//! ```text
//! 3: *p_1 = 1;                        5: # cstore_2 = PHI <1(3), 2(4)>
//! 4: *p_1 = 2;              =>           *p_1 = cstore_2;
//! 5: ;
//! ```

use base::Rule;
use ctypes::Type;
use gimple::{Cursor, EdgeId, StmtId, StmtKind, Update, facts};
use tree::{Kind, TreeId};

use crate::body::Body;
use crate::phiopt::diamond::{Arm, Diamond};
use crate::phiopt::rules::{STORE_MADE_UNCONDITIONAL, STORES_JOINED};
use crate::place::{Base, Place, with_base};
use crate::simplify::references::memory;

/// How many statements before a branch are searched for an access that shows a place to be there.
const MOST_SEARCHED: usize = 32;

#[derive(Clone, Copy)]
struct Store {
    stmt: StmtId,
    place: TreeId,
    value: TreeId,
}

pub(crate) fn run(body: &mut Body) {
    body.normalise_loops();
    body.function.update_ssa(body.trees);
    let mut has_changed = false;
    for block in body.reverse_postorder().into_iter().rev() {
        if let Some(diamond) = Diamond::after(body, block).filter(|diamond| diamond.is_closed(body)) {
            has_changed |= sink_store(body, &diamond).is_some();
        }
    }
    if has_changed {
        body.clean_up();
    }
}

fn sink_store(body: &mut Body, diamond: &Diamond) -> Option<()> {
    let [first, second] = diamond.arms;
    if first.middle(body).is_some() && second.middle(body).is_some() {
        let stores = [only_store(body, first)?, only_store(body, second)?];
        body.trees.same(stores[0].place, stores[1].place).then_some(())?;
        let values = [(first.last, stores[0].value), (second.last, stores[1].value)];
        store_choice(body, &stores, stores[0].place, values, STORES_JOINED);
        return Some(());
    }
    let (storing, idle) = if first.middle(body).is_some() { (first, second) } else { (second, first) };
    let store =
        only_store(body, storing).filter(|&it| storing.work(body).len() == 1 && is_writable(body, diamond, it))?;
    // The other way stores again what is there, whatever its type.
    let whole = body.trees.base_object(store.place);
    let ty = body.trees.ty(whole);
    let mut build = body.trees.at(body.function.origin_of(store.stmt).by(STORE_MADE_UNCONDITIONAL));
    let (pointer, bytes) = match build.kind(whole) {
        Kind::Mem { pointer, offset } => (pointer, crate::place::signed(&build, offset)),
        _ => {
            let pointer = build.types.pointer_to(ty);
            (build.node(Kind::AddressOf(whole), pointer), 0)
        }
    };
    let untyped = memory(&mut build, ty, pointer, Type::VOID_POINTER, bytes);
    let place = with_base(body.trees, store.place, untyped);
    let old = new_name(body, store, STORE_MADE_UNCONDITIONAL);
    let load = body.new_stmt(store.stmt, StmtKind::Assign { lhs: old, rhs: place }, STORE_MADE_UNCONDITIONAL);
    let block = body.function.split_edge(body.trees, idle.last, STORE_MADE_UNCONDITIONAL);
    body.function.append(body.function.cfg[block].stmts, [load]);
    let values = [(storing.last, store.value), (body.function.cfg[block].succs()[0], old)];
    store_choice(body, &[store], place, values, STORE_MADE_UNCONDITIONAL);
    Some(())
}

/// The arm's one store, if it stores a value and nothing looks at memory after it.
fn only_store(body: &Body, arm: Arm) -> Option<Store> {
    let function = &*body.function;
    let work = arm.work(body);
    let stmt = *work.iter().rfind(|&&stmt| function.vuse(stmt).is_some())?;
    let (place, value) =
        body.assignment(stmt).filter(|_| function.vdef(stmt).is_some() && !body.has_side_effects(stmt))?;
    let is_alone = work.iter().all(|&other| other == stmt || function.vdef(other).is_none());
    let is_scalar = body.trees.types.is_scalar(body.trees.ty(place)) && function.is_value(body.trees, value);
    (is_alone && is_scalar && !gimple::operand::is_clobber(body.trees, value)).then_some(Store { stmt, place, value })
}

/// Whether storing there on the other way too can neither fault nor be seen by another thread.
fn is_writable(body: &Body, diamond: &Diamond, store: Store) -> bool {
    let function = &*body.function;
    let place = Place::of(body.trees, store.place);
    let is_private = matches!(place.base, Base::Variable(var) if !body.trees[var].is_global() && !function.is_addressable(body.trees, var));
    let cfg = &function.cfg;
    let above = std::iter::successors(Some(diamond.top), |&block| cfg.single_pred(block).map(|edge| cfg[edge].src()));
    let backwards = |block| std::iter::successors(function.last_in(block), |&stmt| function.previous(stmt));
    let earlier =
        above.take(MOST_SEARCHED).take_while(|&it| it != gimple::ENTRY).flat_map(backwards).take(MOST_SEARCHED);
    // A call may free the memory.
    let mut accesses = earlier.take_while(|&it| body.assignment(it).is_some() || function.vdef(it).is_none());
    let shows_it = |stmt| {
        body.assignment(stmt).is_some_and(|(lhs, rhs)| {
            body.trees.same(lhs, store.place) || is_private && body.trees.same(rhs, store.place)
        })
    };
    body.trees.as_decl(store.place).is_none() && accesses.any(shows_it)
}

fn new_name(body: &mut Body, store: Store, why: Rule) -> TreeId {
    let ty = body.trees.types.unqualified(body.trees.ty(store.place));
    let name = body.function.new_ssa_name(ty, Some("cstore".into()), body.origin(store.stmt, why));
    body.name_tree(name)
}

/// Stores, in place of `old`, the value that comes by either edge.
fn store_choice(body: &mut Body, old: &[Store], place: TreeId, values: [(EdgeId, TreeId); 2], why: Rule) {
    let join = body.function.cfg[values[0].0].dest();
    for store in old {
        let why = body.because(store.stmt, why, facts![place = store.place]);
        body.function.discard(store.stmt, why);
    }
    let chosen = new_name(body, old[0], why);
    let phi = body.function.add_phi(body.trees, join, chosen, body.origin(old[0].stmt, why));
    for (edge, value) in values {
        body.function.set_phi_argument(body.trees, phi, edge, value);
    }
    let store = body.new_stmt(old[0].stmt, StmtKind::Assign { lhs: place, rhs: chosen }, why);
    Cursor::after_labels(body.function, join).insert_before(body.function, &[store], Update::Same);
}
