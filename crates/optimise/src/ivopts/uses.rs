//! What a loop needs its induction variables for. A statement that only computes one from another is no use.

use ctypes::Type;
use gimple::{BlockId, StmtId, StmtKind};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::Study;
use super::linear::element_size;
use super::variables::{Object, Progression};
use crate::place::enclosing;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// A name is needed as it is. The use's statement is its definition.
    Value,
    /// A load or a store.
    Address,
    Comparison,
}

#[derive(Clone, Copy)]
pub(super) struct Use {
    pub stmt: StmtId,
    /// The name, or the reference to memory.
    pub operand: TreeId,
    pub progression: Progression,
    /// Of an address, its constant part.
    offset: i128,
}

/// Uses that get the same counter: one use, or addresses at constant distances from each other.
pub(super) struct Group {
    pub purpose: Purpose,
    pub uses: Vec<Use>,
    /// Of addresses, where they start but for the constant part.
    common: Option<TreeId>,
}

impl Study<'_, '_> {
    pub(super) fn find_uses(&mut self) {
        for block in self.nest.get(self.id).blocks(&self.body.function.cfg, &self.nest.dominators) {
            self.find_uses_after(block);
            for stmt in self.body.phis(block).into_iter().chain(self.body.stmts(block)) {
                self.find_uses_in(stmt);
            }
        }
        self.split_groups();
    }

    /// The values that leave the loop from `block`.
    fn find_uses_after(&mut self, block: BlockId) {
        for edge in self.body.function.cfg[block].succs().to_vec() {
            if !self.nest.contains(self.id, self.body.function.cfg[edge].dest()) {
                self.body.function.phi_arguments(edge).into_iter().for_each(|value| self.need_value(value));
            }
        }
    }

    fn find_uses_in(&mut self, stmt: StmtId) {
        if self.body.function[stmt].lhs().is_some_and(|lhs| self.moving(lhs).is_some()) {
            return;
        }
        if let Some((first, second)) = self.compared(stmt) {
            return self.note_comparison(stmt, first, second);
        }
        let trees = &*self.body.trees;
        let is_reference = |side| self.body.function.is_memory(trees, side) && trees.as_decl(side).is_none();
        match self.body.assignment(stmt) {
            Some((lhs, rhs)) if is_reference(rhs) || self.body.function.is_value(trees, rhs) => {
                let sides = [(rhs, is_reference(rhs)), (lhs, is_reference(lhs))];
                for (side, is_reference) in sides {
                    if is_reference && self.note_address(stmt, side).is_none() || !is_reference && side == rhs {
                        self.need_all_in(side);
                    }
                }
            }
            _ => {
                let kind = &self.body.function[stmt];
                let mut operands: Vec<_> =
                    kind.outputs().iter().copied().filter(|&it| trees.as_ssa(it).is_none()).collect();
                kind.for_each_input(|&input| operands.push(input));
                operands.into_iter().for_each(|operand| self.need_all_in(operand));
            }
        }
    }

    /// The two sides of a condition, or of a comparison whose outcome is kept in a name.
    pub(super) fn compared(&self, stmt: StmtId) -> Option<(TreeId, TreeId)> {
        match self.body.function[stmt] {
            StmtKind::Cond(cond) => Some((cond.lhs, cond.rhs)),
            StmtKind::Assign { rhs, .. } => match self.body.trees.kind(rhs) {
                Kind::Binary(op, first, second) if op.is_comparison() => Some((first, second)),
                _ => None,
            },
            _ => None,
        }
    }

    fn note_comparison(&mut self, stmt: StmtId, first: TreeId, second: TreeId) {
        if self.moving(first).or(self.moving(second)).is_none() {
            self.need_value(first);
            self.need_value(second);
        }
        for operand in [first, second] {
            if let Some(progression) = self.moving(operand) {
                let uses = vec![Use { stmt, operand, progression, offset: 0 }];
                self.groups.push(Group { purpose: Purpose::Comparison, uses, common: None });
            }
        }
    }

    /// Needs each name in an operand, the outermost subscript first.
    fn need_all_in(&mut self, operand: TreeId) {
        let mut inner = Vec::new();
        match self.body.trees.kind(operand) {
            Kind::Ssa(_) => return self.need_value(operand),
            Kind::ArrayRef { array, index, stride } => inner.extend([index].into_iter().chain(stride).chain([array])),
            kind => self.body.trees.for_each_operand(kind, |operand| inner.push(operand)),
        }
        inner.into_iter().for_each(|operand| self.need_all_in(operand));
    }

    pub(super) fn need_value(&mut self, operand: TreeId) {
        let trees = &*self.body.trees;
        let Some(name) = trees.as_ssa(operand).filter(|_| trees.types.int_format(trees.ty(operand)).is_some()) else {
            return;
        };
        let Some(stmt) = self.body.definition(operand).filter(|&it| self.contains(it)) else {
            self.needed_anyway.insert(name);
            return;
        };
        if let Some(progression) = self.moving(operand).filter(|_| self.variables[&name].value_use.is_none()) {
            let group = self.groups.len();
            self.variables.entry(name).and_modify(|variable| variable.value_use = Some(group));
            let uses = vec![Use { stmt, operand, progression, offset: 0 }];
            self.groups.push(Group { purpose: Purpose::Value, uses, common: None });
        }
    }

    /// `None` if the address does not move through one object by a fixed step.
    fn note_address(&mut self, stmt: StmtId, reference: TreeId) -> Option<()> {
        if self.body.function.touches_volatile(self.body.trees, stmt) {
            return None;
        }
        let mut starts = Vec::new();
        let mut step = self.algebra().build.int_constant(Type::SIZETYPE, 0);
        for (operand, size) in self.address_operands(reference)? {
            starts.push((operand, self.start_of(operand)?));
            if self.moving(operand).is_some() {
                self.body.trees.int(size)?;
                let own = self.step_as_offset(operand)?;
                let build = &mut self.algebra().build;
                let bytes = build.binary_in(BinaryOp::Mult, Type::SIZETYPE, own, size);
                step = build.binary(BinaryOp::Plus, Type::SIZETYPE, step, bytes);
                if !matches!(self.body.trees.kind(reference), Kind::TargetMem { .. }) {
                    self.note_subscript(operand);
                }
            }
        }
        let accessed = self.body.trees.ty(reference);
        let mut algebra = self.algebra();
        let pointer = algebra.build.types.pointer_to(accessed);
        let unsigned = algebra.unsigned(pointer);
        let mut start = algebra.address(reference, unsigned, &starts)?;
        let base = algebra.tree(&start);
        let base = algebra.build.convert(pointer, base);
        let offset = std::mem::take(&mut start.offset);
        let common = algebra.tree(&start);
        let progression = self.progression(base, step);
        if self.body.trees.is_int(step, 0) || !matches!(progression.object, Object::One(_)) {
            return None;
        }
        let trees = &*self.body.trees;
        let is_alike = |group: &&mut Group| {
            group.common.is_some_and(|other| trees.same(other, common))
                && trees.same(group.uses[0].progression.step, step)
        };
        let new = Use { stmt, operand: reference, progression, offset };
        match self.groups.iter_mut().take(super::MOST_GROUPS + 1).find(is_alike) {
            Some(group) => group.uses.push(new),
            None => self.groups.push(Group { purpose: Purpose::Address, uses: vec![new], common: Some(common) }),
        }
        Some(())
    }

    /// The subscripts and the pointer of a reference, each with the bytes that one more of it moves the address.
    fn address_operands(&mut self, reference: TreeId) -> Option<Vec<(TreeId, TreeId)>> {
        let parts: Vec<_> = std::iter::successors(Some(reference), |&part| enclosing(self.body.trees, part)).collect();
        let mut operands = Vec::new();
        for part in parts {
            let bytes = |study: &mut Self, count: u8| study.algebra().build.int_constant(Type::SIZETYPE, count.into());
            match self.body.trees.kind(part) {
                Kind::ArrayRef { index, stride, .. } => {
                    if stride.and_then(|it| self.body.definition(it)).is_some_and(|it| self.contains(it)) {
                        return None;
                    }
                    operands.push((index, element_size(&mut self.algebra().build, part, stride)?));
                }
                Kind::Mem { pointer, .. } => operands.push((pointer, bytes(self, 1))),
                Kind::TargetMem { pointer, index, scale, .. } => {
                    operands.push((pointer, bytes(self, 1)));
                    operands.extend(index.map(|index| (index, bytes(self, scale))));
                }
                _ => {}
            }
        }
        Some(operands)
    }

    /// The step of `(sizetype) operand`. A narrower subscript has none if it may wrap around.
    fn step_as_offset(&mut self, operand: TreeId) -> Option<TreeId> {
        let wide = self.algebra().build.plain_unary(UnaryOp::Convert, Type::SIZETYPE, operand);
        Some(self.evolutions.affine(self.body, wide, self.id)?.step)
    }

    /// Addresses share a counter if some group has three different ones or more, and as far as an offset can reach.
    fn split_groups(&mut self) {
        self.groups.iter_mut().for_each(|group| group.uses.sort_by_key(|it| it.offset));
        let are_small = self.groups.iter().all(|group| group.uses.chunk_by(|a, b| a.offset == b.offset).count() <= 2);
        let reach = if are_small { 0 } else { i128::from(i32::MAX) };
        let mut next = 0;
        while let Some(group) = self.groups.get_mut(next) {
            let near = group.uses.partition_point(|it| it.offset - group.uses[0].offset <= reach);
            if near < group.uses.len() {
                let far = Group { uses: group.uses.split_off(near), ..*group };
                self.groups.push(far);
            }
            next += 1;
        }
    }
}
