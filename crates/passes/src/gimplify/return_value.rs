//! How a value gets back to the caller: through one temporary for all `return`s, or in memory that the caller gives.

use base::Set;
use ctypes::{FloatKind, Type, TypeKind, Types};
use gimple::StmtKind;
use gimple::operand::as_variable;
use tree::{DeclId, DeclKind, Kind, Predictor, Storage, TreeId};

use super::assign::Store;
use super::{Gimplifier, rules};

impl Gimplifier<'_> {
    /// `return x + 1;` is `D.2835 = x + 1; return D.2835;`.
    #[inline(never)]
    pub(super) fn return_statement(&mut self, tree: TreeId, operand: Option<TreeId>) {
        let has_result = !self.trees.types.is_void(self.trees[self.function.result].ty);
        let mut returned = None;
        match operand.map(|operand| (operand, self.trees.kind(operand))) {
            Some((_, Kind::Assign(_, value))) if has_result => {
                let holder = self.result_holder(value);
                let origin = self.origin(value, self.trees[holder].origin.rule);
                let target = self.trees.at(origin).decl(holder);
                returned = Some(self.assign(target, value, Store::Overwrite, origin));
                // The statement that sets the result stands where the `return` does.
                if let Some(&last) = self.out.last().filter(|&&last| self.function[last].lhs().is_some()) {
                    self.function.set_location(last, Some(self.trees.origin_of(tree).span));
                }
            }
            Some((operand, _)) => self.effect(operand),
            None => {}
        }
        if self.branch_depth > 0 {
            self.emit(StmtKind::Predict(Predictor::EarlyReturn), self.origin(tree, rules::EARLY_RETURN));
        }
        if returned.is_some() {
            let restated = self.trees.with_origin(tree, self.origin(tree, rules::RETURN_OPERAND));
            self.emit_for(StmtKind::Return(returned), restated);
        } else {
            self.emit_for(StmtKind::Return(None), tree);
        }
    }

    fn result_holder(&mut self, value: TreeId) -> DeclId {
        let result = self.function.result;
        let ty = self.trees[result].ty;
        if is_returned_in_memory(&self.trees.types, ty) {
            self.trees[result].origin.rule = rules::RETURN_IN_MEMORY;
            return result;
        }
        let known = self.return_temporary;
        let holder = known.unwrap_or_else(|| self.new_variable(None, ty, self.origin(value, rules::RETURN_VALUE)));
        *self.return_temporary.insert(holder)
    }

    /// Whether `call` may build its result right in `lhs`. It may not if it could also reach `lhs` in another way.
    pub(super) fn is_return_slot(&self, lhs: TreeId, call: TreeId, store: Store) -> bool {
        let variable = as_variable(self.trees, lhs);
        let private = variable.is_some_and(|variable| {
            let decl = &self.trees[variable];
            decl.kind == DeclKind::Result || !self.function.is_addressable(self.trees, variable) && !decl.is_global()
        });
        matches!(self.trees.kind(call), Kind::Call { .. })
            && self.trees.types.is_aggregate(self.trees.ty(call))
            && is_returned_in_memory(&self.trees.types, self.trees.ty(call))
            && variable.is_none_or(|variable| self.trees[variable].storage != Storage::Register)
            && (store == Store::Initial || private)
    }
}

/// On x86-64 a result comes back in at most two registers, and only if its members suit them.
pub fn is_returned_in_memory(types: &Types, ty: Type) -> bool {
    if !types.is_aggregate(ty) {
        return types.is_vector(ty) && types.size_of(ty) > Some(16);
    }
    if types.size_of(ty).is_none_or(|size| size > 16) {
        return true;
    }
    let mut pending = vec![(ty, 0)];
    let mut x87 = false;
    let mut other = false;
    let mut seen = Set::default();
    while let Some((ty, offset)) = pending.pop() {
        match types.kind(ty) {
            _ if !seen.insert((ty, offset)) => {}
            TypeKind::Array(element, _) | TypeKind::Complex(element) => pending.push((element, offset)),
            TypeKind::Record(id) => {
                let places = types.records[id].layout().map_or(&[][..], |layout| &layout.fields);
                let members = types.records[id].fields().iter().zip(places).filter(|(it, _)| it.bit_width.is_none());
                pending.extend(members.map(|(field, place)| (field.ty, offset + place.bit_offset / 8)));
            }
            _ if types.size_of(ty).is_some_and(|size| offset % size != 0) => return true,
            TypeKind::Float(FloatKind::LongDouble) => x87 = true,
            _ => other = true,
        }
    }
    x87 && other
}
