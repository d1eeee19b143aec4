//! How a value changes from round to round of a loop: the affine part of Bachmann, Wang and Zima's chains of recurrences.

use std::ops::Range;

use gimple::{Loop, StmtId, StmtKind};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::body::Body;
use crate::place::{Base, Place};

/// How deep an expression is followed through definitions.
const DEEPEST: u32 = 8;

/// How many definitions are looked at to find what a round adds to a counter.
const MOST_STEPS: u32 = 64;

/// `symbol + offset`, where the symbol stands for something that is not known but does not change in the loop.
#[derive(Clone, Copy)]
pub(crate) struct Sum {
    pub symbol: Option<TreeId>,
    pub offset: i128,
}

impl Sum {
    fn of(symbol: TreeId) -> Sum {
        Sum { symbol: Some(symbol), offset: 0 }
    }

    pub fn constant(self) -> Option<i128> {
        self.symbol.is_none().then_some(self.offset)
    }

    /// Whether the two differ by a constant.
    pub fn has_symbol_of(self, body: &Body, other: Sum) -> bool {
        match (self.symbol, other.symbol) {
            (Some(a), Some(b)) => body.trees.same(a, b),
            (a, b) => a == b,
        }
    }
}

/// `first` in the first round, and `step` more in each of the others.
#[derive(Clone, Copy)]
pub(crate) struct Evolution {
    pub first: Sum,
    pub step: i128,
}

impl Body<'_> {
    pub(crate) fn evolution(&self, value: TreeId, found: &Loop) -> Option<Evolution> {
        let format = self.trees.types.int_format(self.trees.ty(value))?;
        let mut evolution = self.evolution_within(value, found, DEEPEST)?;
        let offset = format.wrap(evolution.first.offset);
        evolution.first.offset = if evolution.first.symbol.is_some() { offset.as_signed() } else { offset.value() };
        evolution.step = format.wrap(evolution.step).as_signed();
        Some(evolution)
    }

    fn evolution_within(&self, value: TreeId, found: &Loop, depth: u32) -> Option<Evolution> {
        let depth = depth.checked_sub(1)?;
        let Some(definition) = self.definition(value).filter(|&it| self.is_in_loop(self.block_of(it), found)) else {
            return Some(Evolution { first: self.as_sum(value, depth), step: 0 });
        };
        if self.function[definition].is_phi() {
            let (start, next) = self.start_and_next(definition, found)?;
            let step = self.lead_over(definition, next, &mut (0..MOST_STEPS))?;
            return Some(Evolution { first: self.as_sum(start, depth), step });
        }
        let operand = |operand| self.evolution_within(operand, found, depth);
        let rhs = self.defined_as(value)?;
        match self.trees.kind(rhs) {
            Kind::Ssa(_) => operand(rhs),
            Kind::Unary(UnaryOp::Convert, from) => operand(from),
            Kind::Unary(UnaryOp::Negate, of) => Some(scaled(operand(of)?, -1, value)),
            Kind::Unary(UnaryOp::BitNot, of) => Some(added(scaled(operand(of)?, -1, value), constant(-1), value)),
            Kind::Binary(BinaryOp::Plus | BinaryOp::PointerPlus, a, b) => Some(added(operand(a)?, operand(b)?, value)),
            Kind::Binary(BinaryOp::Minus, a, b) => Some(added(operand(a)?, scaled(operand(b)?, -1, value), value)),
            Kind::Binary(BinaryOp::Mult, a, b) if let Some(factor) = self.trees.int(b) => {
                Some(scaled(operand(a)?, factor.as_signed(), value))
            }
            Kind::Binary(BinaryOp::Mult, a, b) if operand(a)?.step == 0 && operand(b)?.step == 0 => {
                Some(Evolution { first: Sum::of(value), step: 0 })
            }
            Kind::Binary(BinaryOp::BitAnd, a, mask) if self.trees.int(mask)?.offset(1).exact_log2().is_some() => {
                (operand(a)?.step == 0).then_some(Evolution { first: Sum::of(value), step: 0 })
            }
            _ => None,
        }
    }

    /// For a PHI in the loop's header, its value in the first round and in each that follows.
    pub(super) fn start_and_next(&self, phi: StmtId, found: &Loop) -> Option<(TreeId, TreeId)> {
        let (&[entry], &[back]) = (&self.entries(found)[..], &self.back_edges(found)[..]) else { return None };
        if self.block_of(phi) != found.header {
            return None;
        }
        let start = self.function.phi_argument(phi, entry);
        Some((self.only_argument(start).unwrap_or(start), self.function.phi_argument(phi, back)))
    }

    /// The `0` of `PHI <0(2), 0(3)>`, which is left where the ways into a loop were joined.
    fn only_argument(&self, value: TreeId) -> Option<TreeId> {
        let StmtKind::Phi { args, .. } = &self.function[self.definition(value)?] else { return None };
        args.first().copied().filter(|&first| args.iter().all(|&other| self.trees.same(first, other)))
    }

    /// By how much `value` is greater than the result of `phi`, if that is the same on every path.
    fn lead_over(&self, phi: StmtId, value: TreeId, budget: &mut Range<u32>) -> Option<i128> {
        budget.next()?;
        let definition = self.definition(value)?;
        if definition == phi {
            return Some(0);
        }
        if let StmtKind::Phi { args, .. } = &self.function[definition] {
            let (&first, others) = args.split_first()?;
            let lead = self.lead_over(phi, first, budget)?;
            return others.iter().all(|&other| self.lead_over(phi, other, budget) == Some(lead)).then_some(lead);
        }
        let rhs = self.defined_as(value)?;
        match self.trees.kind(rhs) {
            Kind::Binary(BinaryOp::Plus | BinaryOp::PointerPlus, earlier, addend) => {
                self.trees.int(addend)?.as_signed().checked_add(self.lead_over(phi, earlier, budget)?)
            }
            Kind::Unary(UnaryOp::Convert, earlier) => self.lead_over(phi, earlier, budget),
            Kind::Ssa(_) => self.lead_over(phi, rhs, budget),
            _ => None,
        }
    }

    /// Of a value from before the loop.
    fn as_sum(&self, value: TreeId, depth: u32) -> Sum {
        if let Some(constant) = self.trees.int(value) {
            return Sum { symbol: None, offset: constant.value() };
        }
        if let Kind::AddressOf(object) = self.trees.kind(value) {
            let place = Place::of(self.trees, object);
            let offset = place.byte_offset().filter(|_| matches!(place.base, Base::Variable(_)));
            return offset.map_or(Sum::of(value), |offset| Sum { symbol: Some(place.root), offset });
        }
        match self.defined_as(value).filter(|_| depth > 0).map(|rhs| self.trees.kind(rhs)) {
            Some(Kind::Binary(BinaryOp::Plus | BinaryOp::PointerPlus, earlier, addend))
                if let Some(addend) = self.trees.int(addend) =>
            {
                let earlier = self.as_sum(earlier, depth - 1);
                Sum { offset: earlier.offset.wrapping_add(addend.as_signed()), ..earlier }
            }
            _ => Sum::of(value),
        }
    }
}

fn constant(offset: i128) -> Evolution {
    Evolution { first: Sum { symbol: None, offset }, step: 0 }
}

/// What is no simple sum any more gets the `name` of the result for its symbol.
fn added(a: Evolution, b: Evolution, name: TreeId) -> Evolution {
    let first = match (a.first.symbol, b.first.symbol) {
        (Some(_), Some(_)) => Sum::of(name),
        (one, other) => Sum { symbol: one.or(other), offset: a.first.offset.wrapping_add(b.first.offset) },
    };
    Evolution { first, step: a.step.wrapping_add(b.step) }
}

fn scaled(of: Evolution, factor: i128, name: TreeId) -> Evolution {
    let first = of.first.constant().map_or(Sum::of(name), |first| constant(first.wrapping_mul(factor)).first);
    Evolution { first, step: of.step.wrapping_mul(factor) }
}
