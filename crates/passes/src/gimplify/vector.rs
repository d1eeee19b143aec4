//! Vectors. One fits in a register, so it is built by one statement rather than stored element by element.

use tree::{Element, Kind, List, TreeId, UnaryOp};

use super::{Gimplifier, rules};

impl Gimplifier<'_> {
    /// `{x, y + 1}`, with a value for each element.
    #[inline(never)]
    pub(super) fn vector(&mut self, tree: TreeId, elements: List<Element>) -> TreeId {
        let mut values: Vec<_> = self.trees[elements].iter().map(|element| element.value).collect();
        for value in &mut values {
            *value = self.value(*value);
        }
        let ty = self.trees.ty(tree);
        self.trees.at(self.trees.origin_of(tree)).vector(ty, &values)
    }

    /// A choice that is made for each element on its own, and so needs no jump.
    #[inline(never)]
    pub(super) fn blend(&mut self, tree: TreeId, operands: [TreeId; 3]) -> TreeId {
        let [condition, then, otherwise] = operands.map(|operand| self.value(operand));
        self.trees.with_kind(tree, Kind::Cond(condition, then, otherwise))
    }

    /// `v[1]` with a constant index is `BIT_FIELD_REF <v, 32, 32>`.
    pub(super) fn known_lane(&mut self, element: TreeId) -> Option<TreeId> {
        let Kind::ArrayRef { array, index, .. } = self.trees.kind(element) else { return None };
        let object = self.trees.operand_of(UnaryOp::ViewConvert, array)?;
        let (lane, count) = self.trees.types.lanes(self.trees.ty(object))?;
        let index = self.trees.int(index)?.to_u64().filter(|&index| index < count.into())? as u32;
        let width = 8 * self.trees.types.size_of(lane)? as u32;
        let ty = self.trees.ty(element);
        let origin = self.origin(element, rules::KNOWN_LANE);
        Some(self.trees.at(origin).node(Kind::BitFieldRef { object, width, position: index * width }, ty))
    }
}
