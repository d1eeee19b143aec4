//! Andersen's points-to analysis: the least sets that satisfy a list of inclusions. It ignores the order of statements.

use std::collections::VecDeque;

use base::{Map, Set};
use gimple::StmtId;
use smallvec::SmallVec;
use tree::DeclId;

use super::numbers::Numbers;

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
    /// These are needed all the time, and are quicker to work out than to look up.
    fn fixed_number(self) -> Option<u32> {
        match self {
            Object::Nonlocal => Some(0),
            Object::Escaped => Some(1),
            Object::Parameter(position) => Some(2 + 2 * position as u32),
            Object::BehindParameter(position) => Some(3 + 2 * position as u32),
            Object::Global(_) | Object::Local(_) | Object::Heap(_) => None,
        }
    }

    /// Whether it belongs to this call of the function.
    pub fn is_own(self) -> bool {
        matches!(self, Object::Local(_) | Object::Heap(_))
    }
}

/// In their order, each once.
pub(crate) type Objects = SmallVec<[Object; 4]>;

/// A set of objects that is being worked out.
pub(super) type Node = u32;

/// The objects whose address has got out.
pub(super) const ESCAPED: Node = 0;
/// What a pointer that comes from outside may point to.
pub(super) const OUTSIDE: Node = 1;

#[derive(Default)]
struct Entry {
    objects: Numbers,
    /// Those of `objects` that have not been handed on yet.
    fresh: Numbers,
    /// The last of the inclusions that wait for this node's objects.
    inclusions: Option<u32>,
}

#[derive(Clone, Copy)]
struct Inclusion {
    kind: Kind,
    other: Node,
    /// The one before it, of the same node.
    previous: Option<u32>,
}

#[derive(Clone, Copy)]
enum Kind {
    /// `other = node`
    Copy,
    /// `other = *node`
    Load,
    /// `*node = other`
    Store,
}

#[derive(Default)]
pub(super) struct Solver {
    entries: Vec<Entry>,
    inclusions: Vec<Inclusion>,
    /// By their numbers. Those that every function has come first, as [`Object::fixed_number`] says.
    objects: Vec<Object>,
    /// Of the others.
    numbers: Map<Object, u32>,
    contents: Map<Object, Node>,
    /// The copies that loads and stores have turned out to be.
    derived: Set<(Node, Node)>,
    pending: VecDeque<Node>,
}

impl Solver {
    /// With room for a function of so many names.
    pub fn new(parameters: usize, names: usize) -> Solver {
        let mut solver =
            Solver { entries: Vec::with_capacity(names), inclusions: Vec::with_capacity(names), ..Solver::default() };
        solver.entries.resize_with(2, Entry::default);
        solver.objects.extend([Object::Nonlocal, Object::Escaped]);
        solver.objects.extend((0..parameters).flat_map(|it| [Object::Parameter(it), Object::BehindParameter(it)]));
        solver.add(OUTSIDE, Object::Nonlocal);
        solver.add(OUTSIDE, Object::Escaped);
        // Other code can follow the pointers in what has escaped, and put its own there.
        solver.load(ESCAPED, ESCAPED);
        solver.store(ESCAPED, OUTSIDE);
        solver
    }

    pub fn node(&mut self) -> Node {
        self.entries.push(Entry::default());
        self.entries.len() as Node - 1
    }

    /// `node = &object`
    pub fn add(&mut self, node: Node, object: Object) {
        let number = object.fixed_number().unwrap_or_else(|| {
            *self.numbers.entry(object).or_insert_with(|| {
                self.objects.push(object);
                self.objects.len() as u32 - 1
            })
        });
        self.add_all(node, &Numbers::of(number));
    }

    /// `to = from`
    pub fn copy(&mut self, to: Node, from: Node) {
        if to != from {
            self.include(from, Kind::Copy, to);
        }
    }

    /// `to = *pointer`
    pub fn load(&mut self, to: Node, pointer: Node) {
        self.include(pointer, Kind::Load, to);
    }

    /// `*pointer = from`
    pub fn store(&mut self, pointer: Node, from: Node) {
        self.include(pointer, Kind::Store, from);
    }

    /// The pointers that are kept in one of the function's own objects.
    pub fn contents(&mut self, object: Object) -> Node {
        let fresh = self.entries.len() as Node;
        let node = *self.contents.entry(object).or_insert(fresh);
        if node == fresh { self.node() } else { node }
    }

    /// All inclusions must have been stated by now.
    pub fn solve(&mut self) {
        while let Some(node) = self.pending.pop_front() {
            let entry = &mut self.entries[node as usize];
            let fresh = std::mem::take(&mut entry.fresh);
            let mut next = entry.inclusions;
            while let Some(inclusion) = next.map(|at| self.inclusions[at as usize]) {
                self.hand_on(&fresh, inclusion);
                next = inclusion.previous;
            }
        }
    }

    pub fn objects_in(&self, node: Node) -> Objects {
        let numbers = self.entries[node as usize].objects.iter();
        let mut objects: Objects = numbers.map(|number| self.objects[number as usize]).collect();
        objects.sort_unstable();
        objects
    }

    pub fn holds(&self, node: Node, object: Object) -> bool {
        let number = object.fixed_number().or_else(|| self.numbers.get(&object).copied());
        number.is_some_and(|number| self.entries[node as usize].objects.contains(number))
    }

    fn include(&mut self, node: Node, kind: Kind, other: Node) {
        let previous = self.entries[node as usize].inclusions.replace(self.inclusions.len() as u32);
        self.inclusions.push(Inclusion { kind, other, previous });
    }

    #[inline]
    fn add_all(&mut self, node: Node, objects: &Numbers) {
        let entry = &mut self.entries[node as usize];
        let is_pending = !entry.fresh.is_empty();
        entry.objects.add(objects, &mut entry.fresh);
        if !is_pending && !entry.fresh.is_empty() {
            self.pending.push_back(node);
        }
    }

    fn hand_on(&mut self, fresh: &Numbers, Inclusion { kind, other, .. }: Inclusion) {
        if let Kind::Copy = kind {
            return self.add_all(other, fresh);
        }
        let mut reaches_outside = false;
        for number in fresh.iter() {
            match (self.objects[number as usize], kind) {
                (object, _) if object.is_own() => {
                    let contents = self.contents(object);
                    let (to, from) = if let Kind::Load = kind { (other, contents) } else { (contents, other) };
                    self.derive_copy(to, from);
                }
                (Object::Parameter(position) | Object::BehindParameter(position), Kind::Load) => {
                    self.add(other, Object::BehindParameter(position));
                    reaches_outside = true;
                }
                _ => reaches_outside = true,
            }
        }
        match kind {
            // That set never grows.
            Kind::Load if reaches_outside => self.add_all(other, &self.entries[OUTSIDE as usize].objects.clone()),
            Kind::Store if reaches_outside => self.derive_copy(ESCAPED, other),
            _ => {}
        }
    }

    /// [`Solver::copy`], for when some of the objects of `from` have been handed on already.
    fn derive_copy(&mut self, to: Node, from: Node) {
        if self.derived.insert((to, from)) {
            self.copy(to, from);
            self.add_all(to, &self.entries[from as usize].objects.clone());
        }
    }
}
