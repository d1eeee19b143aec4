//! Folding a whole expression, from its leaves up.
//!
//! Operators are first built as written, as their neighbours narrow them by their written shape. They are folded
//! where the expression ends: at a statement, a condition, an argument or the right side of an assignment.

use tree::{Kind, TreeId};

use crate::Replay;

impl Replay<'_> {
    pub(crate) fn settle(&mut self, tree: TreeId) -> TreeId {
        let kind = match self.trees.kind(tree) {
            _ if self.sealed.contains(&tree) => return tree,
            Kind::Unary(op, a) => Kind::Unary(op, self.settle_operand(a)),
            Kind::Binary(op, a, b) => Kind::Binary(op, self.settle_operand(a), self.settle_operand(b)),
            Kind::Cond(c, a, b) => Kind::Cond(self.settle_operand(c), self.settle_operand(a), self.settle_operand(b)),
            Kind::Compound(a, b) => Kind::Compound(self.settle_operand(a), self.settle_operand(b)),
            Kind::Assign(a, b) => Kind::Assign(self.settle_operand(a), b),
            Kind::Step(op, a, b) => Kind::Step(op, self.settle_operand(a), b),
            Kind::AddressOf(a) => return self.settle_address(tree, a),
            Kind::Indirect(a) => Kind::Indirect(self.settle_operand(a)),
            Kind::Component(a, field) => Kind::Component(self.settle_operand(a), field),
            Kind::ArrayRef { array, index, stride } => {
                Kind::ArrayRef { array: self.settle_operand(array), index: self.settle_operand(index), stride }
            }
            _ => return tree,
        };
        self.refold(tree, kind)
    }

    pub(crate) fn settle_operand(&mut self, tree: TreeId) -> TreeId {
        let settled = self.settle(tree);
        self.trees.strip_type_nops(settled)
    }

    #[inline(never)]
    fn refold(&mut self, tree: TreeId, kind: Kind) -> TreeId {
        let tree = self.trees.with_kind(tree, kind);
        let origin = self.trees[tree].origin;
        self.trees.at(origin).refold(tree)
    }

    /// `&((struct s *) 0)->m`, the old spelling of `offsetof`, is a number.
    #[inline(never)]
    fn settle_address(&mut self, address: TreeId, object: TreeId) -> TreeId {
        let object = self.settle_operand(object);
        let ty = self.ty(address);
        let origin = self.trees[address].origin;
        let rule = crate::rules::KNOWN_AT_COMPILE_TIME;
        match self.within(origin.by(rule), |replay| replay.constant_place(object)) {
            Some(place) => self.trees.at(origin.by(rule)).convert(ty, place),
            None => self.trees.with_kind(address, Kind::AddressOf(object)),
        }
    }
}
