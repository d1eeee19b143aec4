//! The alias oracle: whether a statement may read or write a piece of memory.
//!
//! It tries, in turn, the places themselves, what pointers may point to (from `-O1`), and C's rules of types (at `-O2`).

pub(crate) mod calls;
pub(crate) mod explain;
mod numbers;
pub(crate) mod points_to;
mod solver;
mod types;

use std::cell::OnceCell;

use base::{Level, Set, Switch};
use gimple::summary::{StaticAccesses, Touched};
use gimple::{StmtId, StmtKind};
use tree::{DeclId, TreeId, Trees};

use self::points_to::{PointsTo, object_for};
pub(crate) use self::solver::{Object, Objects};
use crate::body::Body;
use crate::place::{Base, Place};

/// A piece of memory, and the reference that names it if one does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Access {
    pub place: Place,
    pub reference: Option<TreeId>,
}

impl Access {
    pub fn of(trees: &Trees, reference: TreeId) -> Access {
        Access { place: Place::of(trees, reference), reference: Some(reference) }
    }
}

impl From<Place> for Access {
    fn from(place: Place) -> Access {
        Access { place, reference: None }
    }
}

#[derive(Default)]
pub(crate) struct Oracle {
    points_to: OnceCell<Option<PointsTo>>,
}

impl Oracle {
    /// It knows the function as it is now, whatever edits follow.
    pub fn new(body: &Body) -> Oracle {
        let oracle = Oracle::on_demand();
        oracle.points_to(body);
        oracle
    }

    /// It follows pointers only once a question needs that, and knows the function as it is then.
    pub fn on_demand() -> Oracle {
        Oracle::default()
    }

    /// `None` at `-Og`, and with `-fno-tree-pta`.
    pub fn points_to(&self, body: &Body) -> Option<&PointsTo> {
        let follows_pointers = body.trees.level >= Level::O1 && !body.trees.is_on(Switch::NoTreePta);
        self.points_to.get_or_init(|| follows_pointers.then(|| PointsTo::of(body))).as_ref()
    }

    /// The objects that a place may lie in. `None` for any whose address can be had.
    pub fn objects(&self, body: &Body, place: &Place) -> Option<Objects> {
        match place.base {
            Base::Variable(var) => Some(Objects::from_slice(&[object_for(body, var)])),
            Base::Pointer(name) => self.points_to(body)?.of_name(name),
            Base::Literal => Some(Objects::new()),
            Base::Other => None,
        }
    }

    fn has_escaped(&self, body: &Body, object: Object) -> bool {
        match (self.points_to(body), object) {
            (Some(points_to), _) => points_to.has_escaped(object),
            (None, Object::Local(var)) => can_be_pointed_to(body, var),
            (None, _) => true,
        }
    }

    fn may_meet(&self, body: &Body, a: &Objects, b: &Objects) -> bool {
        let is_vague = |object: &Object| !object.is_own() && !matches!(object, Object::Global(_));
        let is_outside = |object: &Object| !object.is_own();
        let meets = |a: &Objects, b: &Objects| {
            a.iter().any(is_vague) && b.iter().any(is_outside)
                || a.contains(&Object::Escaped) && b.iter().any(|&object| self.has_escaped(body, object))
        };
        a.iter().any(|object| b.binary_search(object).is_ok()) || meets(a, b) || meets(b, a)
    }

    pub fn may_overlap(&self, body: &Body, a: &Access, b: &Access) -> bool {
        self.may_overlap_as_any_type(body, a, b) && !self.differ_in_type(body, a, b)
    }

    /// For two stores: the second may give memory a new type.
    pub fn may_overlap_as_any_type(&self, body: &Body, a: &Access, b: &Access) -> bool {
        if a.place.has_base_of(&b.place) {
            let diverge = a.reference.zip(b.reference).is_some_and(|(a, b)| types::paths_diverge(body.trees, a, b));
            return a.place.may_share_bits(&b.place) && !diverge;
        }
        match (a.place.base, b.place.base) {
            (Base::Literal, _) | (_, Base::Literal) | (Base::Variable(_), Base::Variable(_)) => return false,
            (Base::Variable(var), _) if !may_lie_in(body, &b.place, var) => return false,
            (_, Base::Variable(var)) if !may_lie_in(body, &a.place, var) => return false,
            _ => {}
        }
        let objects = self.objects(body, &a.place).zip(self.objects(body, &b.place));
        objects.is_none_or(|(a, b)| {
            self.may_meet(body, &a, &b) && !self.is_restricted(body, &a, &b) && !self.is_restricted(body, &b, &a)
        })
    }

    fn differ_in_type(&self, body: &Body, a: &Access, b: &Access) -> bool {
        let references = a.reference.zip(b.reference).filter(|_| !a.place.has_base_of(&b.place));
        body.trees.level >= Level::O2 && references.is_some_and(|(a, b)| types::tell_apart(body.trees, a, b))
    }

    /// Whether `own` is reached through a `restrict` parameter, and `other` surely is not.
    fn is_restricted(&self, body: &Body, own: &Objects, other: &Objects) -> bool {
        let Some(&only @ Object::Parameter(position)) = own.first().filter(|_| own.len() == 1) else { return false };
        let ty = body.trees[body.function.params[position]].ty;
        body.trees.types.quals(ty).contains(ctypes::Quals::RESTRICT)
            && !other.contains(&only)
            && !(other.contains(&Object::Escaped) && self.has_escaped(body, only))
    }

    /// Whether other functions can get at a place without being handed it.
    pub fn is_shared(&self, body: &Body, place: &Place) -> bool {
        let is_shared = |&object: &Object| !object.is_own() || self.has_escaped(body, object);
        self.objects(body, place).is_none_or(|objects| objects.iter().any(is_shared))
    }

    /// Whether what is stored in a place may still be read after the function has returned.
    pub fn outlives_call(&self, body: &Body, place: &Place) -> bool {
        let is_returned = |object| self.points_to(body).is_none_or(|points_to| points_to.is_returned(object));
        let outlives = |&object: &Object| match object {
            Object::Local(var) => var == body.function.result,
            Object::Heap(_) => self.has_escaped(body, object) || is_returned(object),
            _ => true,
        };
        self.objects(body, place).is_none_or(|objects| objects.iter().any(outlives))
    }

    pub fn may_write(&self, body: &Body, stmt: StmtId, access: &Access) -> bool {
        let kind = &body.function[stmt];
        let is_written = |&output: &TreeId| {
            body.function.is_memory(body.trees, output)
                && self.may_overlap(body, &Access::of(body.trees, output), access)
        };
        if is_read_only(body, &access.place) && (kind.lhs().is_none() || kind.is_phi()) {
            return false;
        }
        kind.outputs().iter().any(is_written)
            || match kind {
                StmtKind::Call(_) => self.call_may_write(body, stmt, access),
                StmtKind::Asm(_) => true,
                _ => false,
            }
    }

    pub fn call_may_write(&self, body: &Body, stmt: StmtId, access: &Access) -> bool {
        if is_read_only(body, &access.place) || is_out_of_reach(body, stmt, &access.place, |all| &all.written) {
            return false;
        }
        let Some(effect) = body.call_effect(stmt) else { return self.is_shared(body, &access.place) };
        effect.sets_errno && self.may_be_errno(body, access)
            || self.is_touched(body, stmt, &effect.accesses.stores, access)
    }

    /// The library hands out the address of `errno`, so only a pointer can lead there.
    fn may_be_errno(&self, body: &Body, access: &Access) -> bool {
        let is_int = access.reference.is_none_or(|it| body.trees.ty(it) == ctypes::Type::INT);
        let is_vague = |objects: Objects| objects.iter().any(|it| !it.is_own() && !matches!(it, Object::Global(_)));
        let is_whole = access.reference.is_none_or(|it| crate::place::enclosing(body.trees, it).is_none());
        is_int && is_whole && self.objects(body, &access.place).is_none_or(is_vague)
    }

    fn is_touched(&self, body: &Body, call: StmtId, touched: &Touched, access: &Access) -> bool {
        let args = &body.call(call).expect("the statement is a call").args;
        touched.anything && self.is_shared(body, &access.place)
            || touched.parts.iter().any(|part| {
                let argument = args[part.parameter];
                if body.function.is_memory(body.trees, argument) {
                    // The pointer is somewhere in a structure that is passed by value.
                    return !matches!(access.place.base, Base::Variable(var) if !can_be_pointed_to(body, var));
                }
                let is_no_address =
                    body.trees.is_literal(argument) && !body.trees.types.is_pointer(body.trees.ty(argument));
                !is_no_address
                    && self.may_overlap(body, &Place::at(body.trees, argument, part.bits.clone()).into(), access)
            })
    }

    pub fn may_read(&self, body: &Body, stmt: StmtId, access: &Access) -> bool {
        let kind = &body.function[stmt];
        let mut is_read = false;
        kind.for_each_input(|&input| {
            is_read |= body.function.is_memory(body.trees, input)
                && self.may_overlap(body, &Access::of(body.trees, input), access);
        });
        is_read
            || match kind {
                StmtKind::Call(_) => self.call_may_read(body, stmt, access),
                StmtKind::Return(_) => self.outlives_call(body, &access.place),
                StmtKind::Asm(_) => true,
                _ => false,
            }
    }

    fn call_may_read(&self, body: &Body, stmt: StmtId, access: &Access) -> bool {
        if is_out_of_reach(body, stmt, &access.place, |all| &all.read) {
            return false;
        }
        let Some(effect) = body.call_effect(stmt) else { return self.is_shared(body, &access.place) };
        let is_reachable = || {
            let reachable = self.points_to(body).and_then(|points_to| points_to.reachable_in(stmt));
            reachable
                .zip(self.objects(body, &access.place))
                .is_some_and(|(all, objects)| self.may_meet(body, &all, &objects))
        };
        self.is_touched(body, stmt, &effect.accesses.loads, access) || is_reachable()
    }
}

/// Whether a place lies in a `static` variable that only this file's functions can name, and the call leads to none
/// that has it among those `accessed`.
fn is_out_of_reach(body: &Body, call: StmtId, place: &Place, accessed: fn(&StaticAccesses) -> &Set<DeclId>) -> bool {
    let (Base::Variable(var), Some(call)) = (place.base, body.call(call)) else { return false };
    if !body.trees.hidden_statics.contains_key(&var) || body.trees.is_on(Switch::NoIpaReference) {
        return false;
    }
    let Some(callee) = call.function(body.trees) else { return false };
    match body.callees.get(callee) {
        Some(callee) => callee.summary.statics.as_ref().is_some_and(|all| !accessed(all).contains(&var)),
        None => body.trees[callee].builtin.is_some() && call.flags(body.trees).leaf,
    }
}

pub(crate) fn can_be_pointed_to(body: &Body, var: DeclId) -> bool {
    let decl = &body.trees[var];
    body.function.is_addressable(body.trees, var)
        || decl.public
        || decl.storage == tree::Storage::External
        || decl.alias.is_some()
}

/// Whether what a pointer leads to may be a part of `var`.
fn may_lie_in(body: &Body, place: &Place, var: DeclId) -> bool {
    let room = crate::place::bit_size(body.trees, body.trees[var].ty).filter(|_| !body.trees[var].is_global());
    can_be_pointed_to(body, var) && place.size.zip(room).is_none_or(|(size, room)| size <= room)
}

pub(crate) fn is_read_only(body: &Body, place: &Place) -> bool {
    match place.base {
        Base::Literal => true,
        Base::Variable(var) => body.trees[var].is_global() && body.trees.is_never_written(var),
        Base::Pointer(_) | Base::Other => false,
    }
}
