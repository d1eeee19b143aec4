//! Counts the rounds of a loop such as `for (i = 1; i < 300; i *= 2)` by going through them.

use std::cmp::Ordering;

use ctypes::{Int, IntFormat, Real};
use gimple::{EdgeId, Loop, StmtId};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use crate::body::Body;

const MOST_TRIED: i128 = 1000;
const LONGEST_CHAIN: usize = 16;

/// Whether `op` holds of operands in this order. `None` if it is no plain comparison.
fn holds(op: BinaryOp, order: Ordering) -> Option<bool> {
    match op {
        BinaryOp::Lt => Some(order.is_lt()),
        BinaryOp::Le => Some(order.is_le()),
        BinaryOp::Gt => Some(order.is_gt()),
        BinaryOp::Ge => Some(order.is_ge()),
        BinaryOp::Eq => Some(order.is_eq()),
        BinaryOp::Ne => Some(order.is_ne()),
        _ => None,
    }
}

/// `a op b` for two integers. A comparison gives 0 or 1.
pub(crate) fn compute(op: BinaryOp, a: Int, b: Int, result: IntFormat) -> Option<Int> {
    match holds(op, a.compare(b)) {
        Some(truth) => Some(result.wrap(truth.into())),
        None => tree::int_operation(op, a, b).map(|(value, _)| value.convert(result)),
    }
}

#[derive(Clone, Copy)]
enum Value<'a> {
    Int(Int),
    Real(Real),
    /// A pointer into a string literal: the bytes from there on.
    Text(&'a [u8]),
}

impl Body<'_> {
    pub(super) fn trips_by_trial(&self, exit: EdgeId, found: &Loop) -> Option<i128> {
        let block = self.function.cfg[exit].src();
        let (_, cond) = self.branch_of(block)?;
        let leaves_if = exit == self.edge_if(block, true);
        let mut left = Sequence::of(self, cond.lhs, found)?;
        let mut right = Sequence::of(self, cond.rhs, found)?;
        for trips in 0..MOST_TRIED {
            let order = match (left.next(self)?, right.next(self)?) {
                (Value::Int(a), Value::Int(b)) => a.compare(b),
                (Value::Real(a), Value::Real(b)) => a.compare(b)?,
                _ => return None,
            };
            if holds(cond.op, order)? == leaves_if {
                return Some(trips);
            }
        }
        None
    }

    fn literal_value(&self, tree: TreeId) -> Option<Value<'_>> {
        let number = self.trees.int(tree).map(Value::Int).or_else(|| self.trees.real(tree).map(Value::Real));
        number.or_else(|| self.trees.constant_bytes(tree).map(Value::Text))
    }

    /// The PHI from which, with constants alone, `value` is computed.
    fn sole_source(&self, mut value: TreeId) -> Option<StmtId> {
        for _ in 0..LONGEST_CHAIN {
            let definition = self.definition(value)?;
            if self.function[definition].is_phi() {
                return Some(definition);
            }
            value = match self.trees.kind(self.defined_as(value)?) {
                Kind::Unary(_, only) | Kind::Mem { pointer: only, .. } => only,
                Kind::Binary(_, a, b) if self.trees.is_literal(b) => a,
                Kind::Binary(_, a, b) if self.trees.is_literal(a) => b,
                _ => return None,
            };
        }
        None
    }

    /// What `value` is while its [sole source](Body::sole_source) is `state`.
    fn value_for<'a>(&'a self, value: TreeId, state: Value<'a>) -> Option<Value<'a>> {
        if self.trees.as_ssa(value).is_none() {
            return self.literal_value(value);
        }
        let Some(rhs) = self.defined_as(value) else { return Some(state) };
        let format = self.trees.types.int_format(self.trees.ty(value));
        match self.trees.kind(rhs) {
            Kind::Binary(op, a, b) => binary(op, self.value_for(a, state)?, self.value_for(b, state)?, format),
            Kind::Unary(op, of) => match (op, self.value_for(of, state)?) {
                (UnaryOp::Convert, Value::Real(of)) => {
                    Some(Value::Real(of.convert(self.trees.types.real_format(self.trees.ty(value))?)))
                }
                (UnaryOp::Convert, Value::Int(of)) => Some(Value::Int(of.convert(format?))),
                (UnaryOp::Negate, Value::Int(of)) => Some(Value::Int(format?.wrap(of.value().wrapping_neg()))),
                (UnaryOp::BitNot, Value::Int(of)) => Some(Value::Int(format?.wrap(!of.value()))),
                _ => None,
            },
            Kind::Mem { pointer, offset } if let Value::Text(bytes) = self.value_for(pointer, state)? => {
                let byte = *skip(bytes, self.trees.int(offset)?)?.first()?;
                Some(Value::Int(format.filter(|format| format.bits == 8)?.wrap(byte.into())))
            }
            _ => None,
        }
    }
}

fn binary<'a>(op: BinaryOp, a: Value<'a>, b: Value<'a>, format: Option<IntFormat>) -> Option<Value<'a>> {
    Some(match (op, a, b) {
        (_, Value::Int(a), Value::Int(b)) => Value::Int(compute(op, a, b, format?)?),
        (BinaryOp::Plus, Value::Real(a), Value::Real(b)) => Value::Real(a.plus(b).0),
        (BinaryOp::Minus, Value::Real(a), Value::Real(b)) => Value::Real(a.minus(b).0),
        (BinaryOp::Mult, Value::Real(a), Value::Real(b)) => Value::Real(a.times(b).0),
        (BinaryOp::RealDiv, Value::Real(a), Value::Real(b)) => Value::Real(a.divided_by(b).0),
        (BinaryOp::PointerPlus, Value::Text(bytes), Value::Int(count)) => Value::Text(skip(bytes, count)?),
        _ => return None,
    })
}

fn skip(bytes: &[u8], count: Int) -> Option<&[u8]> {
    bytes.get(usize::try_from(count.value()).ok()?..)
}

/// The values that one side of a test has, round by round.
struct Sequence<'a> {
    tested: TreeId,
    /// The value of the header's PHI in this round, and what computes that for the next.
    state: Value<'a>,
    following: TreeId,
}

impl<'a> Sequence<'a> {
    fn of(body: &'a Body, tested: TreeId, found: &Loop) -> Option<Sequence<'a>> {
        if body.trees.is_literal(tested) {
            return Some(Sequence { tested, state: body.literal_value(tested)?, following: tested });
        }
        let phi = body.sole_source(tested)?;
        let (start, following) = body.start_and_next(phi, found)?;
        let is_closed = body.trees.is_literal(following) || body.sole_source(following) == Some(phi);
        is_closed.then_some(Sequence { tested, state: body.literal_value(start)?, following })
    }

    fn next(&mut self, body: &'a Body) -> Option<Value<'a>> {
        let value = body.value_for(self.tested, self.state)?;
        self.state = body.value_for(self.following, self.state)?;
        Some(value)
    }
}
