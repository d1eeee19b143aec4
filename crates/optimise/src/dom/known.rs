//! What holds at one place of a walk down the dominator tree. It is forgotten again on the way up.

use std::hash::Hash;

use base::{IdTable, Map, Set};
use gimple::{StmtId, StmtKind};
use tree::{BinaryOp, Kind, SsaId, TreeId};

use crate::alias::{Access, Oracle};
use crate::body::Body;
use crate::fre::keys::{self, Key, Part};
use crate::place::Place;
use crate::ranges::arithmetic::{ANY_OUTCOME, Outcomes, UNORDERED, mirrored};
use crate::ranges::floating::Interval;

/// How many states of memory are looked at between two loads from one place.
const MOST_STATES: usize = 256;

#[derive(Default)]
pub(crate) struct Known {
    /// A constant or an earlier name that a name equals.
    values: IdTable<SsaId, Option<TreeId>>,
    /// On a path through a join, the state of memory that its PHI stands for.
    states: Map<SsaId, SsaId>,
    computed: Map<Key, Computed>,
    /// How two values can compare. The first part of the key is for the left one.
    orders: Map<(Key, Key), Outcomes>,
    floats: Map<SsaId, Interval>,
    log: Vec<Replaced>,
    oracle: Oracle,
}

#[derive(Clone, Copy)]
struct Computed {
    value: TreeId,
    /// The state of memory in which a load or a call gives that value.
    memory: Option<SsaId>,
}

/// What stood in a table before an entry was made.
enum Replaced {
    Value(SsaId, Option<TreeId>),
    State(SsaId),
    Computed(Key, Option<Computed>),
    Order((Key, Key), Option<Outcomes>),
    Float(SsaId, Option<Interval>),
}

#[derive(Clone, Copy)]
pub(crate) struct Mark(usize);

/// An operation, a load or a call, as something to look up.
pub(crate) struct Computation {
    key: Key,
    loaded: Option<TreeId>,
    memory: Option<SsaId>,
}

impl Computation {
    /// The right side of an assignment, in a state of memory.
    pub fn of(body: &Body, tree: TreeId, memory: Option<SsaId>) -> Computation {
        let trees = &*body.trees;
        if !body.function.is_memory(trees, tree) {
            return Computation { key: keys::of_value(trees, tree), loaded: None, memory: None };
        }
        let place = Place::of(trees, tree);
        let mut key = Key::with_capacity(6);
        key.push(keys::of_type(trees, trees.ty(tree)));
        key.push(Part::Number(place.size.unwrap_or_default()));
        // GCC finds `a[2]` in `MEM[&a + 8B]`, but `s.x` and `a[i]` only where they are spelled alike.
        if place.has_variable_index || matches!(trees.kind(tree), Kind::Component(..)) {
            let whole = trees.base_object(tree);
            let accessed_as = match trees.kind(whole) {
                Kind::Mem { offset, .. } => trees.types.pointee(trees.ty(offset)),
                _ => None,
            };
            key.push(keys::of_type(trees, accessed_as.unwrap_or(trees.ty(whole))));
        }
        keys::add_address(&mut key, trees, tree, &place);
        Computation { key, loaded: Some(tree), memory }
    }

    /// What `stmt` computes, if it would give the same again. `kind` is the statement with the operands to look for.
    pub fn of_stmt(body: &Body, stmt: StmtId, kind: &StmtKind) -> Option<Computation> {
        let name = body.result(stmt).filter(|&name| !body.function[name].abnormal && !body.has_side_effects(stmt))?;
        let memory = body.function.vuse(stmt);
        if let StmtKind::Assign { rhs, .. } = *kind {
            return (!body.function.is_value(body.trees, rhs)).then(|| Computation::of(body, rhs, memory));
        }
        let mut key = Key::from([keys::of_type(body.trees, body.function[name].ty)]);
        if let gimple::Callee::Internal(internal) = kind.as_call()?.callee {
            key.push(Part::Text(internal.name().as_bytes().into()));
        }
        kind.for_each_input(|&input| {
            key.push(keys::of_type(body.trees, body.trees.ty(input)));
            keys::add_value(&mut key, body.trees, input);
        });
        Some(Computation { key, loaded: None, memory })
    }

    pub fn is_load(&self) -> bool {
        self.loaded.is_some()
    }
}

impl Known {
    pub fn mark(&self) -> Mark {
        Mark(self.log.len())
    }

    pub fn forget_since(&mut self, mark: Mark) {
        for replaced in self.log.drain(mark.0..).rev() {
            match replaced {
                Replaced::Value(name, old) => *self.values.entry(name) = old,
                Replaced::State(state) => restore(&mut self.states, state, None),
                Replaced::Computed(key, old) => restore(&mut self.computed, key, old),
                Replaced::Order(pair, old) => restore(&mut self.orders, pair, old),
                Replaced::Float(name, old) => restore(&mut self.floats, name, old),
            }
        }
    }

    pub fn value(&self, name: SsaId) -> Option<TreeId> {
        *self.values.get(name)?
    }

    /// What can stand for an operand. It may be the operand itself.
    pub fn value_of(&self, body: &Body, operand: TreeId) -> TreeId {
        body.trees.as_ssa(operand).and_then(|name| self.value(name)).unwrap_or(operand)
    }

    pub fn equate(&mut self, body: &Body, name: SsaId, value: TreeId) {
        self.log.push(Replaced::Value(name, self.value(name)));
        self.equate_for_good(body, name, value);
    }

    /// For a name that has this value by its definition.
    pub fn equate_for_good(&mut self, body: &Body, name: SsaId, value: TreeId) {
        let value = self.value_of(body, value);
        if body.trees.as_ssa(value) != Some(name) && body.function.may_replace(body.trees, name, value) {
            self.values.insert(name, Some(value));
        }
    }

    pub fn equate_states(&mut self, joined: SsaId, state: SsaId) {
        self.log.push(Replaced::State(joined));
        self.states.insert(joined, state);
    }

    pub fn note_result(&mut self, computation: Computation, value: TreeId) {
        let old = self.computed.insert(computation.key.clone(), Computed { value, memory: computation.memory });
        self.log.push(Replaced::Computed(computation.key, old));
    }

    /// A name or a constant that has the result already.
    pub fn result(&self, body: &Body, computation: &Computation) -> Option<TreeId> {
        let earlier = self.computed.get(&computation.key)?;
        let is_current = match computation.memory.zip(earlier.memory) {
            Some((now, then)) => self.is_unchanged(body, computation.loaded, now, then),
            None => computation.memory == earlier.memory,
        };
        is_current.then(|| self.value_of(body, earlier.value))
    }

    /// Whether nothing can have written to `reference`, or with `None` to anything, between two states of memory.
    fn is_unchanged(&self, body: &Body, reference: Option<TreeId>, now: SsaId, then: SsaId) -> bool {
        let mut seen = Set::default();
        let mut pending = vec![now];
        while let Some(state) = pending.pop() {
            if state == then || !seen.insert(state) {
                continue;
            }
            if let Some(&before) = self.states.get(&state) {
                pending.push(before);
                continue;
            }
            let Some((stmt, reference)) = body.function.definition(state).zip(reference) else { return false };
            if seen.len() > MOST_STATES {
                return false;
            }
            if body.function[stmt].is_phi() {
                let edges = 0..body.function.cfg[body.block_of(stmt)].preds().len();
                pending.extend(edges.filter_map(|index| body.function.memory_argument(stmt, index)));
                continue;
            }
            match body.function.vuse(stmt) {
                Some(before) if !self.oracle.may_write(body, stmt, &Access::of(body.trees, reference)) => {
                    pending.push(before)
                }
                _ => return false,
            }
        }
        true
    }

    /// How the tests so far let `a` compare to `b`.
    pub fn order(&self, body: &Body, a: TreeId, b: TreeId) -> Outcomes {
        let known = self.orders.get(&(keys::of_value(body.trees, a), keys::of_value(body.trees, b)));
        let is_integer = body.trees.types.int_format(body.trees.ty(a)).is_some();
        known.copied().unwrap_or(ANY_OUTCOME | UNORDERED) & if is_integer { ANY_OUTCOME } else { !0 }
    }

    pub fn note_order(&mut self, body: &Body, a: TreeId, outcomes: Outcomes, b: TreeId) {
        let outcomes = outcomes & self.order(body, a, b);
        for (left, outcomes, right) in [(a, outcomes, b), (b, mirrored(outcomes) | outcomes & UNORDERED, a)] {
            let pair = (keys::of_value(body.trees, left), keys::of_value(body.trees, right));
            let old = self.orders.insert(pair.clone(), outcomes);
            self.log.push(Replaced::Order(pair, old));
        }
        if let Some((name, bound)) = body.trees.as_ssa(a).zip(body.trees.real(b).and_then(Interval::exactly)) {
            let narrowed = self.float(name).unwrap_or(Interval::ANY).comparing(outcomes, bound);
            let old = self.floats.insert(name, narrowed);
            self.log.push(Replaced::Float(name, old));
        }
    }

    /// What tests against constants have left of a floating name.
    pub fn float(&self, name: SsaId) -> Option<Interval> {
        self.floats.get(&name).copied()
    }

    /// The outcome of a comparison, if tests of the same two values have settled it.
    pub fn outcome(&self, body: &Body, op: BinaryOp, a: TreeId, b: TreeId) -> Option<bool> {
        let possible = self.order(body, a, b);
        let holding = possible & op.outcomes()?;
        (holding == 0 || holding == possible).then_some(holding != 0)
    }
}

fn restore<K: Eq + Hash, V>(table: &mut Map<K, V>, key: K, old: Option<V>) {
    match old {
        Some(old) => table.insert(key, old),
        None => table.remove(&key),
    };
}
