//! Forwards: the range of what a statement computes, from the ranges of its operands.

use ctypes::{IntFormat, Type};
use gimple::{Call, Cond, EdgeId, StmtId, StmtKind, ValueRange};
use tree::{BinaryOp, Kind, SsaId, TreeId, UnaryOp};

use super::arithmetic::{self, ANY_OUTCOME, EQUAL, Outcomes, comparing, outcomes_of};
use crate::body::Body;
use crate::place::{Base, Place};

/// What is known at one place in the function.
pub(crate) struct View<'a, 'b> {
    pub body: &'a Body<'b>,
    /// It is asked only about names that have a [`format_of`].
    pub range: &'a dyn Fn(SsaId, IntFormat) -> ValueRange,
    pub relation: &'a dyn Fn(SsaId, SsaId) -> Outcomes,
}

/// The format of a type that has ranges.
pub(crate) fn format_of(body: &Body, ty: Type) -> Option<IntFormat> {
    body.trees.types.int_format(ty).filter(|format| format.bits <= ValueRange::MOST_BITS)
}

/// What becomes of a result that does not fit its type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Overflow {
    Undefined,
    Wraps,
}

impl Overflow {
    pub fn of(body: &Body, value: TreeId) -> Overflow {
        if body.trees.overflow_is_undefined(body.trees.ty(value)) { Overflow::Undefined } else { Overflow::Wraps }
    }
}

impl View<'_, '_> {
    /// Whether `operation` is signed arithmetic that `-fwrapv` lets overflow. [`arithmetic`] takes it that none does.
    pub(super) fn wraps_though_signed(&self, operation: TreeId) -> bool {
        let trees = &*self.body.trees;
        let is_arithmetic = matches!(
            trees.kind(operation),
            Kind::Binary(BinaryOp::Plus | BinaryOp::Minus | BinaryOp::Mult, ..)
                | Kind::Unary(UnaryOp::Negate | UnaryOp::Abs, _)
        );
        is_arithmetic
            && trees.types.is_signed(trees.ty(operation))
            && Overflow::of(self.body, operation) == Overflow::Wraps
    }

    /// It has the same bits as the unsigned operation.
    fn wrapping(&self, operation: TreeId, format: IntFormat) -> Option<ValueRange> {
        let unsigned = |operand| Some(arithmetic::converted(&self.of(operand)?, IntFormat { signed: false, ..format }));
        match self.body.trees.kind(operation) {
            Kind::Binary(op, lhs, rhs) => {
                Some(arithmetic::converted(&arithmetic::binary(op, &unsigned(lhs)?, &unsigned(rhs)?), format))
            }
            Kind::Unary(op, operand) => self
                .of(operand)
                .filter(|it| !it.contains(format.min().value()))
                .map(|it| arithmetic::unary(op, &it, format)),
            _ => None,
        }
    }

    /// The range of a name, a constant, or the right side of an assignment. `None` if its type has none.
    pub fn of(&self, tree: TreeId) -> Option<ValueRange> {
        let trees = &*self.body.trees;
        let format = format_of(self.body, trees.ty(tree))?;
        let found = match trees.kind(tree) {
            Kind::Int { value, .. } => return Some(ValueRange::exactly(format, trees[value].convert(format).value())),
            Kind::Ssa(name) if !self.body.function[name].abnormal => Some((self.range)(name, format)),
            _ if self.wraps_though_signed(tree) => self.wrapping(tree, format),
            Kind::AddressOf(object) => self.address(object, format),
            Kind::Unary(op, operand) if !op.is_reference() => {
                self.of(operand).map(|operand| arithmetic::unary(op, &operand, format))
            }
            Kind::Binary(op, lhs, rhs) => self.binary(op, lhs, rhs, format),
            Kind::Cond(_, then, otherwise) => self.of(then).zip(self.of(otherwise)).map(|(a, b)| a.union(&b)),
            _ => None,
        };
        Some(found.filter(|found| found.format() == format).unwrap_or_else(|| ValueRange::any(format)))
    }

    fn address(&self, object: TreeId, format: IntFormat) -> Option<ValueRange> {
        let place = Place::of(self.body.trees, object);
        let is_not_null = match place.base {
            Base::Variable(var) => !self.body.trees[var].weak,
            Base::Literal => true,
            Base::Pointer(_) if place.offset != 0 && !place.has_variable_index => true,
            Base::Pointer(_) => !self.of(place.root)?.contains(0),
            Base::Other => false,
        };
        is_not_null.then(|| ValueRange::all_but(format, 0))
    }

    fn binary(&self, op: BinaryOp, lhs: TreeId, rhs: TreeId, format: IntFormat) -> Option<ValueRange> {
        if op.is_comparison() {
            return self.outcome(op, lhs, rhs).map(|outcome| ValueRange::exactly(format, outcome.into()));
        }
        let left = self.of(lhs)?;
        let right = self.of(rhs)?;
        let heeds_relation = matches!(op, BinaryOp::PointerDiff | BinaryOp::Minus | BinaryOp::BitXor | BinaryOp::Mult);
        let relation = if heeds_relation { self.relation_of(lhs, rhs) } else { ANY_OUTCOME };
        let zero = ValueRange::exactly(format, 0);
        match op {
            // No arithmetic on a pointer may lead to the null pointer.
            BinaryOp::PointerPlus if !left.contains(0) || !right.contains(0) => Some(ValueRange::all_but(format, 0)),
            BinaryOp::PointerPlus => (left == zero && right.constant() == Some(0)).then_some(zero),
            BinaryOp::PointerDiff => Some(comparing(relation, &zero)),
            BinaryOp::Minus | BinaryOp::BitXor if relation == EQUAL => Some(zero),
            BinaryOp::Minus if format.signed => {
                Some(arithmetic::binary(op, &left, &right).intersection(&comparing(relation, &zero)))
            }
            BinaryOp::Minus if relation & EQUAL == 0 => Some(arithmetic::binary(op, &left, &right).without(0, 0)),
            BinaryOp::Mult if relation == EQUAL && format.signed => {
                Some(arithmetic::binary(op, &left, &right).without(format.min().value(), -1))
            }
            _ => Some(arithmetic::binary(op, &left, &right)),
        }
    }

    fn relation_of(&self, lhs: TreeId, rhs: TreeId) -> Outcomes {
        match self.body.trees.as_ssa(lhs).zip(self.body.trees.as_ssa(rhs)) {
            Some((a, b)) if a == b => EQUAL,
            Some((a, b)) => (self.relation)(a, b),
            None => ANY_OUTCOME,
        }
    }

    /// The result of a comparison, if it is sure.
    pub fn outcome(&self, op: BinaryOp, lhs: TreeId, rhs: TreeId) -> Option<bool> {
        let possible = arithmetic::compare(&self.of(lhs)?, &self.of(rhs)?) & self.relation_of(lhs, rhs);
        let holding = possible & outcomes_of(op);
        (holding == 0 || holding == possible).then_some(holding != 0)
    }

    /// The edge that a condition or a switch is sure to take.
    pub fn edge_taken(&self, branch: StmtId) -> Option<EdgeId> {
        let block = self.body.block_of(branch);
        match &self.body.function[branch] {
            &StmtKind::Cond(Cond { op, lhs, rhs, .. }) => Some(self.body.edge_if(block, self.outcome(op, lhs, rhs)?)),
            StmtKind::Switch(switch) => {
                let index = self.of(switch.index)?;
                let cases = super::deduce::case_ranges(self.body, branch, index.format());
                let mut possible = cases.into_iter().filter(|(_, range)| range.meets(&index));
                possible.next().filter(|_| possible.next().is_none()).map(|(edge, _)| edge)
            }
            _ => None,
        }
    }

    /// The range of the name that an assignment or a call defines.
    pub fn result(&self, stmt: StmtId) -> Option<ValueRange> {
        let format = format_of(self.body, self.body.function[self.body.result(stmt)?].ty)?;
        let found = match &self.body.function[stmt] {
            StmtKind::Assign { rhs, .. } => self.of(*rhs),
            StmtKind::Call(call) => self.call(call, format),
            _ => None,
        };
        Some(found.filter(|found| found.format() == format).unwrap_or_else(|| ValueRange::any(format)))
    }

    fn call(&self, call: &Call, format: IntFormat) -> Option<ValueRange> {
        let trees = &*self.body.trees;
        let argument = call.args.first().and_then(|&first| self.of(first));
        let width = argument.as_ref().map(|it| i128::from(it.format().bits));
        let (low, high) = match call.builtin(trees) {
            _ if call.flags(trees).returns_nonnull => return Some(ValueRange::all_but(format, 0)),
            Some("alloca" | "alloca_with_align") => return Some(ValueRange::all_but(format, 0)),
            Some("expect" | "memcpy" | "memmove" | "memset" | "strcpy" | "strncpy" | "strcat" | "strncat") => {
                return argument;
            }
            // No object is bigger than a `ptrdiff_t` can say, and a string has its terminator too.
            Some("strlen") => (0, i128::from(i64::MAX) - 2),
            Some("popcount" | "popcountl" | "popcountll" | "ffs" | "ffsl" | "ffsll") => {
                (i128::from(!argument?.contains(0)), width?)
            }
            Some("clz" | "clzl" | "clzll" | "ctz" | "ctzl" | "ctzll" | "clrsb" | "clrsbl" | "clrsbll") => {
                (0, width? - 1)
            }
            Some("parity" | "parityl" | "parityll") => (0, 1),
            _ => {
                let callee = call.function(trees).filter(|&callee| !trees[callee].weak)?;
                return self.body.callees.get(callee)?.summary.result_range.clone();
            }
        };
        Some(ValueRange::between(format, low, high))
    }
}
