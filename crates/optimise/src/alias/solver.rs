//! Andersen's points-to analysis: the least sets that satisfy a list of inclusions. It ignores the order of statements.

use std::collections::BTreeSet;

use base::{Map, Set};
use gimple::StmtId;
use tree::DeclId;

/// Something that a pointer can point to. Its members and elements are not told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Object {
    /// Any memory that was there before the function was called.
    Nonlocal,
    /// Any of the function's own whose address has got out.
    Escaped,
    Global(DeclId),
    /// What the parameter at this position points to.
    Parameter(usize),
    /// What can be reached through pointers in that.
    BehindParameter(usize),
    Local(DeclId),
    /// What this call allocates.
    Heap(StmtId),
}

impl Object {
    /// Whether it belongs to this call of the function.
    pub fn is_own(self) -> bool {
        matches!(self, Object::Local(_) | Object::Heap(_))
    }
}

pub(crate) type Objects = BTreeSet<Object>;

/// A set of objects that is being worked out.
pub(super) type Node = usize;

/// The objects whose address has got out.
pub(super) const ESCAPED: Node = 0;
/// What a pointer that comes from outside may point to.
pub(super) const OUTSIDE: Node = 1;

#[derive(Default)]
struct Entry {
    objects: Objects,
    /// Those of `objects` that have not been handed on yet.
    fresh: Vec<Object>,
    flows_to: Vec<Node>,
    loaded_into: Vec<Node>,
    stored_from: Vec<Node>,
}

pub(super) struct Solver {
    entries: Vec<Entry>,
    contents: Map<Object, Node>,
    flows: Set<(Node, Node)>,
    pending: Vec<Node>,
}

impl Solver {
    pub fn new() -> Solver {
        let entries = vec![Entry::default(), Entry::default()];
        let mut solver = Solver { entries, contents: Map::default(), flows: Set::default(), pending: Vec::new() };
        solver.add(OUTSIDE, Object::Nonlocal);
        solver.add(OUTSIDE, Object::Escaped);
        // Other code can follow the pointers in what has escaped, and put its own there.
        solver.load(ESCAPED, ESCAPED);
        solver.store(ESCAPED, OUTSIDE);
        solver
    }

    pub fn node(&mut self) -> Node {
        self.entries.push(Entry::default());
        self.entries.len() - 1
    }

    /// `node = &object`
    pub fn add(&mut self, node: Node, object: Object) {
        let entry = &mut self.entries[node];
        if entry.objects.insert(object) {
            if entry.fresh.is_empty() {
                self.pending.push(node);
            }
            entry.fresh.push(object);
        }
    }

    /// `to = from`
    pub fn copy(&mut self, to: Node, from: Node) {
        if to != from && self.flows.insert((to, from)) {
            self.entries[from].flows_to.push(to);
            self.entries[from].objects.clone().into_iter().for_each(|object| self.add(to, object));
        }
    }

    /// `to = *pointer`
    pub fn load(&mut self, to: Node, pointer: Node) {
        self.entries[pointer].loaded_into.push(to);
    }

    /// `*pointer = from`
    pub fn store(&mut self, pointer: Node, from: Node) {
        self.entries[pointer].stored_from.push(from);
    }

    /// The pointers that are kept in one of the function's own objects.
    pub fn contents(&mut self, object: Object) -> Node {
        let fresh = self.entries.len();
        let node = *self.contents.entry(object).or_insert(fresh);
        if node == fresh { self.node() } else { node }
    }

    /// All loads and stores must have been stated by now. Returns the set of each node.
    pub fn solve(mut self) -> Vec<Objects> {
        while let Some(node) = self.pending.pop() {
            for object in std::mem::take(&mut self.entries[node].fresh) {
                self.hand_on(node, object);
            }
        }
        self.entries.into_iter().map(|entry| entry.objects).collect()
    }

    fn hand_on(&mut self, node: Node, object: Object) {
        for to in self.entries[node].flows_to.clone() {
            self.add(to, object);
        }
        for to in self.entries[node].loaded_into.clone() {
            let from = if object.is_own() { self.contents(object) } else { OUTSIDE };
            self.copy(to, from);
            if let Object::Parameter(position) | Object::BehindParameter(position) = object {
                self.add(to, Object::BehindParameter(position));
            }
        }
        for from in self.entries[node].stored_from.clone() {
            let to = if object.is_own() { self.contents(object) } else { ESCAPED };
            self.copy(to, from);
        }
    }
}
