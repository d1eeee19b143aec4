//! The code for several cases at once: a jump table, which stays a `switch`, or tests of bits in a word.
//!
//! ```text
//! case 1: case 3: case 5:       =>      _1 = 42 >> x_2;
//!                                       if ((_1 & 1) != 0)
//! ```

use std::cmp::Reverse;

use base::Map;
use ctypes::{IntKind, Type};
use gimple::{BlockId, Cond, EdgeKind, Probability, StmtKind, Switch};
use tree::{BinaryOp, TreeId, UnaryOp};

use super::clusters::{Cluster, WORD_BITS};
use super::{Lowering, share};
use crate::late::rules::{SWITCH_JUMP_TABLE, SWITCH_TESTS_BITS};

/// A mask below this bit fits into an instruction.
const SHORT_MASK: i128 = 32;

/// Whether a decision tree has made sure that the index lies within the cluster.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bounds {
    Tested,
    Untested,
}

/// The cases that go to one block.
struct Mask {
    target: BlockId,
    bits: u64,
    probability: Probability,
    label: tree::DeclId,
}

impl Lowering<'_> {
    /// Each value from the least case to the greatest is taken to be as likely as any other.
    pub(super) fn jump_table(&mut self, block: BlockId, cluster: Cluster) {
        let origin = self.origin.by(SWITCH_JUMP_TABLE);
        let cases = cluster.entries.iter().map(|entry| entry.case).collect();
        let table = StmtKind::from(Switch { cases, ..*self.switch });
        let stmt = self.function.add_at(self.trees, table, origin, self.locus);
        self.append(block, stmt);
        let span = (cluster.last().high - cluster.first().low + 1) as u64;
        let mut values: Map<BlockId, u64> = Map::default();
        for entry in cluster.entries {
            *values.entry(entry.target).or_default() += (entry.high - entry.low + 1) as u64;
        }
        let holes = span - values.values().sum::<u64>();
        *values.entry(self.default).or_default() += holes;
        for target in std::iter::once(self.default).chain(cluster.entries.iter().map(|entry| entry.target)) {
            if let Some(count) = values.remove(&target) {
                let edge = self.connect(block, target, EdgeKind::Case, origin);
                self.function.cfg[edge].probability = Probability::of(count, span);
            }
        }
    }

    /// `missing` is how likely it is that the index comes here and is no case.
    pub(super) fn test_bits(&mut self, mut block: BlockId, cluster: Cluster, bounds: Bounds, mut missing: Probability) {
        let low = cluster.first().low;
        let high = cluster.last().high;
        // Subtracting the least case takes an instruction, and pays only if it shortens the masks.
        let starts_at_zero = low > 0 && high < WORD_BITS && (high < SHORT_MASK || high - low >= SHORT_MASK);
        let start = if starts_at_zero { 0 } else { low };
        let mut position = self.position(block, start);
        let mut remaining = cluster.probability();
        if bounds == Bounds::Untested {
            let last = self.constant(self.trees.ty(position), high - start);
            let outside = self.compute(block, BinaryOp::Gt, Type::BOOL, position, last);
            let half = missing / 2;
            block = self.jump_if_true(block, outside, self.default, share(half, remaining + missing));
            missing = half;
        }
        let masks = masks(cluster, start);
        let word = Type::int(IntKind::ULong);
        let unsigned = Type::int(IntKind::UInt);
        if self.trees.format(self.trees.ty(position)) != self.trees.format(unsigned) {
            position = self.convert(block, unsigned, position);
        }
        let one = self.constant(word, 1);
        let bit = (masks.len() > 1).then(|| self.compute(block, BinaryOp::ShiftLeft, word, one, position));
        for mask in masks {
            let bits = self.constant(word, mask.bits.into());
            let (value, wanted) = match bit {
                Some(bit) => (bit, bits),
                None => (self.compute(block, BinaryOp::ShiftRight, word, bits, position), one),
            };
            let found = self.compute(block, BinaryOp::BitAnd, word, value, wanted);
            let zero = self.constant(word, 0);
            let is_case = self.compute(block, BinaryOp::Ne, Type::BOOL, found, zero);
            block = self.jump_if_true(block, is_case, mask.target, share(mask.probability, remaining + missing));
            remaining = remaining - mask.probability;
        }
        self.jump(block, self.default);
    }

    /// The index less `start`, as an unsigned number.
    fn position(&mut self, block: BlockId, start: i128) -> TreeId {
        let mut position = self.switch.index;
        let format = self.trees.format(self.trees.ty(position));
        if format.signed {
            let unsigned = self.trees.types.of(ctypes::TypeKind::Bits { signed: false, width: format.bits });
            position = self.convert(block, unsigned, position);
        }
        if start == 0 {
            return position;
        }
        let ty = self.trees.types.unqualified(self.trees.ty(position));
        let addend = self.constant(ty, -start);
        self.compute(block, BinaryOp::Plus, ty, position, addend)
    }

    fn constant(&mut self, ty: Type, value: i128) -> TreeId {
        self.trees.at(self.origin.by(SWITCH_TESTS_BITS)).int_constant(ty, value)
    }

    fn convert(&mut self, block: BlockId, ty: Type, value: TreeId) -> TreeId {
        let rhs = self.trees.at(self.origin.by(SWITCH_TESTS_BITS)).plain_unary(UnaryOp::Convert, ty, value);
        self.assign(block, rhs)
    }

    fn compute(&mut self, block: BlockId, op: BinaryOp, ty: Type, a: TreeId, b: TreeId) -> TreeId {
        let rhs = self.trees.at(self.origin.by(SWITCH_TESTS_BITS)).plain_binary(op, ty, a, b);
        self.assign(block, rhs)
    }

    fn assign(&mut self, block: BlockId, rhs: TreeId) -> TreeId {
        let origin = self.origin.by(SWITCH_TESTS_BITS);
        let name = self.function.new_ssa_name(self.trees.ty(rhs), None, origin);
        let lhs = self.function.name_tree(self.trees, name);
        let stmt = self.function.add_at(self.trees, StmtKind::Assign { lhs, rhs }, origin, self.locus);
        self.append(block, stmt);
        lhs
    }

    fn jump_if_true(&mut self, block: BlockId, truth: TreeId, target: BlockId, probability: Probability) -> BlockId {
        let cond = Cond { op: BinaryOp::Ne, lhs: truth, rhs: self.constant(Type::BOOL, 0), labels: None };
        self.branch(block, cond, (target, probability), SWITCH_TESTS_BITS)
    }
}

/// The likeliest first, and then those with more values.
fn masks(cluster: Cluster, start: i128) -> Vec<Mask> {
    let mut masks: Vec<Mask> = Vec::new();
    for entry in cluster.entries {
        let bits = (entry.low..=entry.high).fold(0, |bits, value| bits | 1 << (value - start));
        match masks.iter_mut().find(|mask| mask.target == entry.target) {
            Some(mask) => {
                mask.bits |= bits;
                mask.probability = mask.probability + entry.probability;
            }
            None => {
                masks.push(Mask { target: entry.target, bits, probability: entry.probability, label: entry.case.label })
            }
        }
    }
    let per_mille = |mask: &Mask| mask.probability.fraction().map(|fraction| (fraction * 1000.0).round() as u32);
    masks.sort_by_key(|mask| Reverse((per_mille(mask), mask.bits.count_ones(), mask.label)));
    masks
}
