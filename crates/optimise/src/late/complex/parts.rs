//! Finds, and keeps track of, the value of each part of a complex SSA name.

use base::Origin;
use ctypes::Type;
use gimple::operand::is_invariant;
use gimple::{BlockId, Cursor, Stmt, StmtId, StmtKind, Update};
use tree::{Decl, DeclId, DeclKind, SsaId, TreeId};

use super::{Lowering, Part, is_complex};
use crate::late::rules;

impl Lowering<'_> {
    pub(super) fn part_type(&self, ty: Type) -> Type {
        let ctypes::TypeKind::Complex(part) = self.trees.types.kind(ty) else { panic!("only a complex has parts") };
        part
    }

    /// `z$real`, if `name` is a version of the user's `z`.
    fn variable_for(&mut self, name: SsaId, part: Part) -> Option<DeclId> {
        let whole = self.function[name].var.filter(|&var| !self.trees[var].artificial)?;
        if let Some(&known) = self.variables.get(&(whole, part)) {
            return Some(known);
        }
        // GCC makes it as a numbered temporary, and then renames it.
        self.function.next_temporary += 1;
        let suffix = if part == Part::Real { "real" } else { "imag" };
        let Decl { name, ty, origin, .. } = &self.trees[whole];
        let name = format!("{}${suffix}", name.as_deref()?);
        let decl =
            Decl::new(DeclKind::Variable, Some(name.into()), self.part_type(*ty), origin.by(rules::COMPLEX_PART));
        let variable = self.trees.declare(Decl { owner: Some(self.function.decl), used: true, ..decl });
        self.function.locals.push(variable);
        self.variables.insert((whole, part), variable);
        Some(variable)
    }

    /// If the part has no value yet it gets a name, which [`Lowering::define`] assigns to later.
    fn part_of_name(&mut self, name: SsaId, part: Part) -> TreeId {
        if let Some(&known) = self.values.get(&(name, part)) {
            return known;
        }
        let origin = self.function[name].origin.by(rules::COMPLEX_PART);
        let whole = &self.function[name];
        let is_parameter = whole.var.is_some_and(|var| self.trees[var].kind == DeclKind::Parameter);
        let is_undefined = whole.default_def && !is_parameter;
        let ty = self.part_type(whole.ty);
        let new = match self.variable_for(name, part) {
            Some(variable) if is_undefined => self.function.default_definition(self.trees, variable),
            Some(variable) => self.function.new_version_of(self.trees, variable, origin),
            None if is_undefined => self.function.new_undefined_name(ty, origin),
            None => self.function.new_ssa_name(ty, None, origin),
        };
        let value = self.function.name_tree(self.trees, new);
        self.values.insert((name, part), value);
        value
    }

    /// A value for a name or a constant, and `REALPART_EXPR <whole>` for what is in memory.
    pub(super) fn part_of(&mut self, whole: TreeId, part: Part, origin: Origin) -> TreeId {
        if let Some(name) = self.trees.as_ssa(whole) {
            self.part_of_name(name, part)
        } else if let Some(parts) = self.trees.components_of(whole) {
            parts[part as usize]
        } else {
            self.select(whole, part, origin)
        }
    }

    pub(super) fn select(&mut self, whole: TreeId, part: Part, origin: Origin) -> TreeId {
        let ty = self.part_type(self.trees.ty(whole));
        self.trees.at(origin).plain_unary(part.operator(), ty, whole)
    }

    /// Notes that a part of `name` is `value`. Returns the assignment that this takes, if any.
    fn define(&mut self, name: SsaId, part: Part, value: TreeId, origin: Origin) -> Option<StmtId> {
        let is_awaited = self.values.contains_key(&(name, part));
        let held = self.trees.as_ssa(value);
        if is_awaited || held.is_none() && !is_invariant(self.trees, value) {
            let lhs = self.part_of_name(name, part);
            return Some(self.function.add(self.trees, Stmt::unlocated(StmtKind::Assign { lhs, rhs: value }, origin)));
        }
        let is_nameless = |&held: &SsaId| {
            !self.function[held].default_def && self.function[held].var.is_none_or(|var| self.trees[var].artificial)
        };
        if let Some(held) = held.filter(is_nameless)
            && let Some(variable) = self.variable_for(name, part)
        {
            self.function.make_version_of(held, variable);
        }
        self.values.insert((name, part), value);
        None
    }

    /// Notes the parts of the name that `stmt` assigns to.
    pub(super) fn define_after(&mut self, stmt: StmtId, name: SsaId, values: [TreeId; 2]) {
        let origin = self.function.origin_of(stmt).by(rules::COMPLEX_PART);
        let define = |part: Part| self.define(name, part, values[part as usize], origin);
        let stmts: Vec<StmtId> = Part::BOTH.into_iter().filter_map(define).collect();
        stmts.iter().for_each(|&new| self.function.lineage.note_successor(new, stmt));
        let mut cursor = Cursor::at(self.function, stmt).expect("the statement is in a block");
        cursor.insert_after(self.function, &stmts, Update::Same);
    }

    /// For a name that `stmt` gets as a whole, as from a call.
    pub(super) fn split_after(&mut self, stmt: StmtId, name: SsaId) {
        let origin = self.function.origin_of(stmt).by(rules::COMPLEX_PART);
        let whole = self.function.name_tree(self.trees, name);
        let values = Part::BOTH.map(|part| self.select(whole, part, origin));
        self.define_after(stmt, name, values);
    }

    /// The statements that take the parameters apart.
    pub(super) fn split_parameters(&mut self) -> Vec<StmtId> {
        let mut stmts = Vec::new();
        for param in self.function.params.clone() {
            let Some(name) = self.function.known_default_definition(param) else { continue };
            let whole = self.function.name_tree(self.trees, name);
            if !is_complex(self.trees, whole) {
                continue;
            }
            let origin = self.trees[param].origin.by(rules::COMPLEX_PART);
            for part in Part::BOTH {
                let value = self.select(whole, part, origin);
                stmts.extend(self.define(name, part, value, origin));
            }
        }
        stmts
    }

    pub(super) fn split_phi(&mut self, phi: StmtId, block: BlockId) {
        let Some(result) = self.function[phi].lhs().filter(|&lhs| is_complex(self.trees, lhs)) else { return };
        let origin = self.function.origin_of(phi).by(rules::COMPLEX_PHI);
        let halves = Part::BOTH.map(|part| {
            let half = self.part_of(result, part, origin);
            self.function.add_phi(self.trees, block, half, origin)
        });
        for edge in self.function.cfg[block].preds().to_vec() {
            for (part, half) in Part::BOTH.into_iter().zip(halves) {
                let value = self.part_of(self.function.phi_argument(phi, edge), part, origin);
                self.declare_placeholder(value);
                self.function.set_phi_argument(self.trees, half, edge, value);
            }
        }
    }

    /// While a nameless argument has no definition, GCC lets a variable hold its place. That stays declared.
    fn declare_placeholder(&mut self, argument: TreeId) {
        let Some(name) = self.trees.as_ssa(argument) else { return };
        let tree::SsaName { var, default_def, ty, origin, .. } = self.function[name];
        let is_defined = default_def || self.function.definition(name).is_some();
        if var.is_none() && !is_defined {
            let placeholder = self.function.new_temporary(self.trees, None, ty, origin);
            self.function.locals.push(placeholder);
        }
    }
}
