//! A function's SSA names: making and releasing them, and asking where each is defined and used.

use std::ops::Index;

use base::{Arena, Map, Name, Origin, Set};
use ctypes::Type;
use tree::{DeclId, DeclKind, Kind, SsaId, SsaName, TreeId, Trees};

use crate::mentions::Role;
use crate::operand::for_each_name;
use crate::{Function, StmtId, rules};

#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    /// Nothing is ever freed, so an `SsaId` means the same name in every later stage.
    pub(crate) all: Arena<SsaName>,
    /// The names in use, by version from 1.
    by_version: Vec<Option<SsaId>>,
    /// The versions that new names get, the last first.
    free: Vec<u32>,
    /// As in GCC, the versions that a pass releases become free only once it ends.
    released: Vec<u32>,
    /// The default definition of each variable that has one. `None` stands for memory.
    on_entry: Map<Option<DeclId>, SsaId>,
    /// Few functions have such a name.
    has_abnormal: bool,
}

impl Names {
    pub(crate) fn free_released_versions(&mut self) {
        self.free.append(&mut self.released);
    }

    fn next_version(&mut self) -> u32 {
        self.free.pop().unwrap_or_else(|| {
            self.by_version.push(None);
            self.by_version.len() as u32
        })
    }
}

/// One place where an SSA name is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    pub stmt: StmtId,
    /// In a PHI, which argument: the [`pred_index`](crate::Edge::pred_index) of the edge on which it is read.
    pub phi_argument: Option<usize>,
}

impl Function {
    fn add_name(&mut self, name: SsaName) -> SsaId {
        let version = self.names.next_version();
        self.names.has_abnormal |= name.abnormal;
        let id = self.names.all.alloc(SsaName { version, ..name });
        self.names.by_version[version as usize - 1] = Some(id);
        self.mentions.add_name();
        id
    }

    /// Makes an SSA name for no variable: `_1`, or with an identifier `g.0_1`.
    pub fn new_ssa_name(&mut self, ty: Type, identifier: Option<Name>, origin: Origin) -> SsaId {
        self.add_name(SsaName { identifier, ..SsaName::new(ty, origin) })
    }

    /// Makes a new version of a variable: `x_3`.
    pub fn new_version_of(&mut self, trees: &Trees, var: DeclId, origin: Origin) -> SsaId {
        self.add_name(SsaName { var: Some(var), ..SsaName::new(trees[var].ty, origin) })
    }

    /// Makes a name that prints like `name`, but for its version.
    pub fn new_name_like(&mut self, name: SsaId, origin: Origin) -> SsaId {
        self.add_name(SsaName { default_def: false, abnormal: false, origin, ..self[name].clone() })
    }

    /// Makes a name for a state of memory: `.MEM_3`.
    pub fn new_memory_state(&mut self, origin: Origin) -> SsaId {
        self.add_name(SsaName { is_memory: true, ..SsaName::new(Type::VOID, origin) })
    }

    /// The value that a variable has on entry: `n_2(D)`. It is made when first asked for.
    pub fn default_definition(&mut self, trees: &Trees, var: DeclId) -> SsaId {
        let is_parameter = trees[var].kind == DeclKind::Parameter;
        let origin = trees[var].origin.by(if is_parameter { rules::SSA_ARGUMENT } else { rules::SSA_UNINITIALIZED });
        self.value_on_entry(SsaName { var: Some(var), ..SsaName::new(trees[var].ty, origin) })
    }

    /// Lets a default definition be an ordinary name, which awaits a statement to define it. Its variable gets another.
    pub fn detach_from_entry(&mut self, name: SsaId, origin: Origin) {
        let name = &mut self.names.all[name];
        name.default_def = false;
        name.origin = origin;
        let var = name.var;
        self.names.on_entry.remove(&var);
    }

    /// The state of memory on entry: `.MEM_1(D)`. It is made when first asked for.
    pub fn memory_on_entry(&mut self, trees: &Trees) -> SsaId {
        let origin = trees[self.decl].origin.by(rules::MEMORY_ON_ENTRY);
        self.value_on_entry(SsaName { is_memory: true, ..SsaName::new(Type::VOID, origin) })
    }

    fn value_on_entry(&mut self, name: SsaName) -> SsaId {
        let var = name.var;
        if let Some(&known) = self.names.on_entry.get(&var) {
            return known;
        }
        let id = self.add_name(SsaName { default_def: true, ..name });
        self.names.on_entry.insert(var, id);
        id
    }

    /// A value on entry for a name that is no variable's. It is read only on a path where nothing has defined it.
    pub(crate) fn undefined_like(&mut self, name: SsaId) -> SsaId {
        self.add_name(SsaName { default_def: true, abnormal: false, ..self[name].clone() })
    }

    /// Makes a name for no variable that nothing defines: `_3(D)`.
    pub fn new_undefined_name(&mut self, ty: Type, origin: Origin) -> SsaId {
        self.add_name(SsaName { default_def: true, ..SsaName::new(ty, origin) })
    }

    /// Lets a name that was no variable's be a version of `var`: `_3` becomes `x_3`.
    pub fn make_version_of(&mut self, name: SsaId, var: DeclId) {
        self.names.all[name].var = Some(var);
        self.names.all[name].identifier = None;
    }

    /// The default definition of `var`, if one has been made.
    pub fn known_default_definition(&self, var: DeclId) -> Option<SsaId> {
        self.names.on_entry.get(&Some(var)).copied()
    }

    /// Notes that a name flows over an abnormal edge.
    pub fn mark_abnormal(&mut self, name: SsaId) {
        self.names.has_abnormal = true;
        let name = &mut self.names.all[name];
        name.abnormal = true;
        if !name.is_memory {
            name.origin.rule = rules::SSA_ABNORMAL;
        }
    }

    /// Whether the statement reads a name that flows over an abnormal edge.
    pub fn reads_abnormal_name(&self, stmt: StmtId) -> bool {
        self.names.has_abnormal && self.names_read_by(stmt).any(|name| self[name].abnormal)
    }

    /// Lets the names of the compiler's temporaries stand on their own. The pointer behind a variable-length array
    /// counts as the user's.
    pub(crate) fn detach_from_temporaries(&mut self, trees: &Trees) {
        let mut pointers = Set::default();
        for stand_in in self.local_decls().filter_map(|var| trees[var].value_expr) {
            for_each_name(trees, stand_in, &mut |name| pointers.extend(trees.as_decl(name)));
        }
        for name in self.names.all.values_mut().filter(|name| !name.default_def) {
            name.anonymous = name.var.is_some_and(|var| trees[var].artificial && !pointers.contains(&var));
        }
    }

    /// Uses up a version, as GCC does for a name that it makes and never shows.
    pub fn skip_ssa_version(&mut self) {
        self.names.next_version();
    }

    /// Frees the version of a name that nothing mentions any more. A name that a later pass makes gets it.
    pub fn release_ssa_name(&mut self, name: SsaId) {
        let SsaName { version, default_def, .. } = self[name];
        if !default_def && self.names.by_version[version as usize - 1].take_if(|&mut held| held == name).is_some() {
            self.names.released.push(version);
            self.definition(name).into_iter().for_each(|definition| self.verified.forget(definition));
        }
    }

    /// Closes the gaps that released names have left among the versions, and says how many there were.
    pub fn compact_versions(&mut self) -> usize {
        let names = &mut *self.names;
        let before = names.by_version.len();
        names.by_version.retain(Option::is_some);
        for (version, &name) in (1..).zip(names.by_version.iter().flatten()) {
            names.all[name].version = version;
        }
        names.free.clear();
        names.released.clear();
        before - names.by_version.len()
    }

    /// One more than the highest version.
    pub(crate) fn version_limit(&self) -> usize {
        self.names.by_version.len() + 1
    }

    /// Whether the name has its version still.
    pub fn is_in_use(&self, name: SsaId) -> bool {
        self.names.by_version.get(self[name].version as usize - 1) == Some(&Some(name))
    }

    /// The SSA names in use, by version, without the states of memory.
    pub fn ssa_names(&self) -> impl Iterator<Item = SsaId> + '_ {
        self.all_ssa_names().filter(|&name| !self[name].is_memory)
    }

    pub fn all_ssa_names(&self) -> impl Iterator<Item = SsaId> + '_ {
        self.names.by_version.iter().copied().flatten()
    }

    /// How many names have been made: the length of a table indexed by name.
    pub fn name_limit(&self) -> usize {
        self.names.all.len()
    }

    /// The name as an operand.
    pub fn name_tree(&self, trees: &mut Trees, name: SsaId) -> TreeId {
        trees.at(self[name].origin).node(Kind::Ssa(name), self[name].ty)
    }

    /// The SSA name on the left of an assignment, a call or a PHI.
    pub fn result_of(&self, stmt: StmtId) -> Option<SsaId> {
        self.mentions.digest(stmt).result.get()
    }

    /// The statement or PHI that assigns the name. `None` for a default definition.
    pub fn definition(&self, name: SsaId) -> Option<StmtId> {
        self.mentions.definition(name)
    }

    /// Each place where the name is read. `x_1 + x_1` has two.
    pub fn uses(&self, name: SsaId) -> impl Iterator<Item = Use> + '_ {
        self.mentions.uses(name).map(|link| {
            let is_phi = self.mentions.digest(link.stmt).is_phi;
            Use { stmt: link.stmt, phi_argument: is_phi.then(|| link.position as usize - 1) }
        })
    }

    pub fn use_count(&self, name: SsaId) -> usize {
        self.mentions.use_count(name)
    }

    /// The SSA names that a statement assigns, without the state of memory.
    pub fn names_defined_by(&self, stmt: StmtId) -> impl Iterator<Item = SsaId> + '_ {
        self.names_in(stmt, Role::Defines)
    }

    /// The SSA names that a statement reads, without the state of memory. `*p_1 = x_2` reads both.
    pub fn names_read_by(&self, stmt: StmtId) -> impl Iterator<Item = SsaId> + '_ {
        self.names_in(stmt, Role::Reads)
    }

    pub(crate) fn names_in(&self, stmt: StmtId, role: Role) -> impl Iterator<Item = SsaId> + '_ {
        self.mentions.of(stmt).iter().filter(move |mention| mention.role == role).filter_map(|mention| mention.name())
    }
}

impl Index<SsaId> for Function {
    type Output = SsaName;

    fn index(&self, name: SsaId) -> &SsaName {
        &self.names.all[name]
    }
}
