//! Above `-O0` a complex product is computed on the spot. Only if that gives a NaN is libgcc asked, as an infinity may
//! have been lost.
//!
//! ```text
//!                       _5 = a$real_1 * b$real_3 - a$imag_2 * b$imag_4;
//! _9 = a_7 * b_8;   →   _6 = a$real_1 * b$imag_4 + a$imag_2 * b$real_3;
//!                       if (_5 unord _6) ... __muldc3 (a$real_1, a$imag_2, b$real_3, b$imag_4) ...
//! ```

use ctypes::Type;
use gimple::{BlockId, Cond, Count, EdgeId, EdgeKind, Probability, StmtId, StmtKind};
use tree::{BinaryOp, TreeId};

use super::{Lowering, Part};
use crate::late::rules::{COMPLEX_BY_PARTS, COMPLEX_LIBRARY, COMPLEX_NAN_TESTED};

impl Lowering<'_> {
    /// Where size counts for more than speed, the call alone is better.
    pub(super) fn is_worth_expanding(&self, stmt: StmtId) -> bool {
        let runs = self.function.block_of(stmt).is_some_and(|block| self.function.cfg[block].count != Count::Never);
        self.trees.level.optimises() && runs && !self.function.has_attribute("cold")
    }

    /// The parts of the product of type `ty`, computed before `stmt`.
    pub(super) fn multiply(&mut self, stmt: StmtId, ty: Type, a: [TreeId; 2], b: [TreeId; 2]) -> [TreeId; 2] {
        let usual = self.by_the_formula(stmt, a, b);
        let (rare, past) = self.branch_if_nan(stmt, usual);
        let careful = self.ask_library(stmt, ty, rare, &[a, b].concat());
        let origin = self.function.origin_of(stmt).by(COMPLEX_NAN_TESTED);
        let join = self.function.cfg[past].dest();
        let onwards = self.function.add_edge(rare, join, EdgeKind::Fallthrough, origin).expect("the block is new");
        self.function.cfg[onwards].probability = Probability::ALWAYS;
        [0, 1].map(|part| {
            let joined = self.new_value(stmt, self.part_type(ty));
            let phi = self.function.add_phi(self.trees, join, joined, origin);
            self.function.set_phi_argument(self.trees, phi, past, usual[part]);
            self.function.set_phi_argument(self.trees, phi, onwards, careful[part]);
            joined
        })
    }

    /// `(a + bi) (c + di)` is `(ac - bd) + (ad + bc) i`.
    fn by_the_formula(&mut self, stmt: StmtId, [a, b]: [TreeId; 2], [c, d]: [TreeId; 2]) -> [TreeId; 2] {
        let ty = self.trees.ty(a);
        let ac = self.binary(stmt, BinaryOp::Mult, ty, a, c);
        let bd = self.binary(stmt, BinaryOp::Mult, ty, b, d);
        let ad = self.binary(stmt, BinaryOp::Mult, ty, a, d);
        let is_square = self.trees.same(a, c) && self.trees.same(b, d);
        let bc = if is_square { ad } else { self.binary(stmt, BinaryOp::Mult, ty, b, c) };
        [self.binary(stmt, BinaryOp::Minus, ty, ac, bd), self.binary(stmt, BinaryOp::Plus, ty, ad, bc)]
    }

    /// Returns an empty block with no way out for the case of a NaN, and the edge that goes straight on to `stmt`.
    fn branch_if_nan(&mut self, stmt: StmtId, [lhs, rhs]: [TreeId; 2]) -> (BlockId, EdgeId) {
        let origin = self.function.origin_of(stmt).by(COMPLEX_NAN_TESTED);
        let block = self.function.block_of(stmt).expect("the statement is in a block");
        let test = Cond { op: BinaryOp::Unordered, lhs, rhs, labels: None };
        self.insert_before(stmt, StmtKind::Cond(test), origin.rule);
        let past = self.function.split_block(block, self.function.previous(stmt), origin.rule);
        let rare = self.function.add_block(block, origin);
        let to_rare = self.function.add_edge(block, rare, EdgeKind::True, origin).expect("the block is new");
        let cfg = &mut self.function.cfg;
        cfg[to_rare].probability = Probability::VERY_UNLIKELY;
        cfg[past].kind = EdgeKind::False;
        cfg[past].probability = Probability::VERY_UNLIKELY.inverse();
        cfg[rare].count = cfg.edge_count(to_rare);
        (rare, past)
    }

    /// Fills `block` with the call, and returns the parts of its result.
    fn ask_library(&mut self, stmt: StmtId, ty: Type, block: BlockId, args: &[TreeId]) -> [TreeId; 2] {
        let origin = self.function.origin_of(stmt).by(COMPLEX_LIBRARY);
        let whole = self.new_value(stmt, ty);
        let mut kinds = vec![StmtKind::from(self.library_call(BinaryOp::Mult, whole, args, origin))];
        let parts = Part::BOTH.map(|part| {
            let lhs = self.new_value(stmt, self.part_type(ty));
            kinds.push(StmtKind::Assign { lhs, rhs: self.select(whole, part, origin) });
            lhs
        });
        // GCC builds the block around this, and leaves it for `dce`.
        kinds.push(StmtKind::Nop);
        for kind in kinds {
            let new = self.function.add_at(self.trees, kind, origin, self.function.locus(stmt));
            self.function.lineage.note_successor(new, stmt);
            self.function.append(self.function.cfg[block].stmts, [new]);
        }
        parts
    }

    fn new_value(&mut self, stmt: StmtId, ty: Type) -> TreeId {
        let name = self.function.new_ssa_name(ty, None, self.function.origin_of(stmt).by(COMPLEX_BY_PARTS));
        self.function.name_tree(self.trees, name)
    }
}
