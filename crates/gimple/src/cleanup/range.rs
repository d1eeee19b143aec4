//! Whether a value lies in a range, in one comparison: `low <= x && x <= high` is `(unsigned) x - low <= high - low`.

use base::Origin;
use ctypes::TypeKind;
use tree::{BinaryOp, TreeId, Trees, UnaryOp};

use crate::{Function, Property, Stmt, StmtId, StmtKind};

/// The value is in the range if `offset <= width`.
pub struct RangeTest {
    /// They compute `offset`, and stand nowhere yet.
    pub stmts: Vec<StmtId>,
    pub offset: TreeId,
    pub width: TreeId,
}

impl Function {
    /// `low` and `high` are integer constants.
    pub fn range_test(
        &mut self,
        trees: &mut Trees,
        value: TreeId,
        low: TreeId,
        high: TreeId,
        origin: Origin,
    ) -> RangeTest {
        let [low, high] = [low, high].map(|bound| trees.int(bound).expect("a range has constant bounds").value());
        let written = trees.ty(value);
        let format = trees.format(written);
        let keeps_type = !format.signed && matches!(trees.types.kind(written), TypeKind::Int(_));
        let ty =
            if keeps_type { written } else { trees.types.of(TypeKind::Bits { signed: false, width: format.bits }) };
        let width = trees.at(origin).int_constant(ty, high.wrapping_sub(low));
        let mut test = RangeTest { stmts: Vec::new(), offset: value, width };
        if let Some(known) = trees.int(value) {
            test.offset = trees.at(origin).int_constant(ty, known.value().wrapping_sub(low));
            return test;
        }
        if format.signed {
            let converted = trees.at(origin).plain_unary(UnaryOp::Convert, ty, test.offset);
            self.compute_offset(trees, &mut test, converted, origin);
        }
        if low != 0 {
            let addend = trees.at(origin).int_constant(ty, low.wrapping_neg());
            let sum = trees.at(origin).plain_binary(BinaryOp::Plus, ty, test.offset, addend);
            self.compute_offset(trees, &mut test, sum, origin);
        }
        test
    }

    fn compute_offset(&mut self, trees: &mut Trees, test: &mut RangeTest, rhs: TreeId, origin: Origin) {
        let ty = trees.ty(rhs);
        test.offset = if self.has(Property::Ssa) {
            let name = self.new_ssa_name(ty, None, origin);
            self.name_tree(trees, name)
        } else {
            let temporary = self.new_temporary(trees, None, ty, origin);
            self.locals.push(temporary);
            trees.at(origin).decl(temporary)
        };
        test.stmts.push(self.add(trees, Stmt::unlocated(StmtKind::Assign { lhs: test.offset, rhs }, origin)));
    }
}
