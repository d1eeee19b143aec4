//! What stands in the caller for each of the callee's variables, labels, SSA names and scopes. Each is made on first use.

use base::{Map, Origin, Rule};
use gimple::operand::map_names;
use gimple::{Function, Locus, Stmt, StmtId, StmtKind};
use tree::{Decl, DeclId, DeclKind, Kind, SsaId, TreeId, Trees};

use crate::place::{Place, signed, with_base};

pub(super) struct Remap<'a> {
    pub(super) trees: &'a mut Trees,
    pub(super) caller: &'a mut Function,
    pub(super) callee: &'a Function,
    copies: Copies,
}

struct Copies {
    /// The reason that each is given.
    why: Rule,
    decls: Map<DeclId, DeclId>,
    names: Map<SsaId, TreeId>,
    scopes: Map<StmtId, StmtId>,
    /// For `<retval>`.
    result: Option<TreeId>,
}

impl<'a> Remap<'a> {
    pub(super) fn new(trees: &'a mut Trees, caller: &'a mut Function, callee: &'a Function, why: Rule) -> Remap<'a> {
        let copies = Copies { why, decls: Map::default(), names: Map::default(), scopes: Map::default(), result: None };
        Remap { trees, caller, callee, copies }
    }

    /// The origin of a copy.
    pub(super) fn origin(&self, original: Origin) -> Origin {
        original.by(self.copies.why)
    }

    pub(super) fn stand_in(&mut self, old: DeclId, new: DeclId) {
        self.copies.decls.insert(old, new);
    }

    pub(super) fn substitute(&mut self, name: SsaId, value: TreeId) {
        self.copies.names.insert(name, value);
    }

    pub(super) fn put_result_in(&mut self, place: TreeId) {
        self.copies.result = Some(place);
    }

    pub(super) fn decl(&mut self, decl: DeclId) -> DeclId {
        self.copies.decl(self.trees, self.caller, self.callee, decl)
    }

    pub(super) fn operand(&mut self, operand: TreeId) -> TreeId {
        let Remap { trees, caller, callee, copies } = self;
        let copy = map_names(trees, operand, &mut |trees, mention| copies.mention(trees, caller, callee, mention));
        from_start_of_object(trees, copy).unwrap_or(copy)
    }

    /// Each copy of a body has scopes of its own, so that no place in it equals one in another copy.
    pub(super) fn locus(&mut self, locus: Locus) -> Locus {
        let scope = locus.scope.map(|scope| {
            let stand_in = Stmt::unlocated(StmtKind::Nop, self.callee.origin_of(scope));
            *self.copies.scopes.entry(scope).or_insert_with(|| self.caller.add(self.trees, stand_in))
        });
        Locus { scope, ..locus }
    }
}

/// `*p` with the argument `&a[1]` is `MEM[&a + 4B]`. The address keeps the argument's type, so `&a[0]` gives a plain `a`.
fn from_start_of_object(trees: &mut Trees, reference: TreeId) -> Option<TreeId> {
    let access = trees.base_object(reference);
    let Kind::Mem { pointer, offset } = trees.kind(access) else { return None };
    let Kind::AddressOf(part) = trees.kind(pointer) else { return None };
    let place = Place::of(trees, part);
    let bytes = place.byte_offset().filter(|_| place.root != part && trees.as_decl(place.root).is_some())?;
    let start = trees.with_kind(pointer, Kind::AddressOf(place.root));
    let total = bytes + signed(trees, offset);
    let alias = trees.ty(offset);
    let offset = trees.at(trees.origin_of(access)).int_constant(alias, total);
    let access = trees.with_kind(access, Kind::Mem { pointer: start, offset });
    Some(with_base(trees, reference, access))
}

impl Copies {
    /// What has static storage is shared with the callee.
    fn decl(&mut self, trees: &mut Trees, caller: &mut Function, callee: &Function, old: DeclId) -> DeclId {
        let kind = match trees[old].kind {
            DeclKind::Variable | DeclKind::Parameter if !trees[old].is_global() => DeclKind::Variable,
            DeclKind::Label => DeclKind::Label,
            _ => return old,
        };
        *self.decls.entry(old).or_insert_with(|| {
            let addressable = callee.is_addressable(trees, old);
            let origin = trees[old].origin.by(self.why);
            let new = trees.declare(Decl { kind, addressable, origin, owner: Some(caller.decl), ..trees[old].clone() });
            if kind == DeclKind::Variable {
                caller.locals.push(new);
            }
            new
        })
    }

    fn mention(&mut self, trees: &mut Trees, caller: &mut Function, callee: &Function, mention: TreeId) -> TreeId {
        match trees.kind(mention) {
            Kind::Decl(decl) if decl == callee.result => self.result.unwrap_or(mention),
            Kind::Decl(decl) => {
                let copy = self.decl(trees, caller, callee, decl);
                trees.with_kind(mention, Kind::Decl(copy))
            }
            Kind::Ssa(name) => {
                let value = self.name(trees, caller, callee, name);
                // An argument keeps its own type, which decides whether `p->x` can be printed so.
                let origin = trees.origin_of(mention);
                trees.as_ssa(value).map_or(value, |copy| trees.at(origin).node(Kind::Ssa(copy), caller[copy].ty))
            }
            _ => unreachable!("a mention is a declaration or an SSA name"),
        }
    }

    fn name(&mut self, trees: &mut Trees, caller: &mut Function, callee: &Function, old: SsaId) -> TreeId {
        if let Some(&known) = self.names.get(&old) {
            return known;
        }
        let name = &callee[old];
        let identifier = name.var.filter(|_| name.anonymous).map_or(&name.identifier, |var| &trees[var].name).clone();
        let var = name
            .var
            .filter(|&var| var != callee.result && !name.anonymous)
            .map(|var| self.decl(trees, caller, callee, var));
        let new = match var {
            Some(var) if name.default_def => caller.default_definition(trees, var),
            Some(var) => caller.new_version_of(trees, var, name.origin),
            None => caller.new_ssa_name(name.ty, identifier, name.origin),
        };
        caller.ranges.extend(callee.ranges.get(&old).filter(|_| !name.default_def).map(|range| (new, range.clone())));
        let tree = caller.name_tree(trees, new);
        self.names.insert(old, tree);
        tree
    }
}
