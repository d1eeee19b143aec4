//! `ifcombine`: two tests in a row that share a way out become one, which undoes a short-circuit `&&` or `||` where
//! the second test can do no harm.
//!
//! ```text
//! 2: if (a_1 > 1) goto 3; else goto 5;              _3 = b_2 > 2;
//! 3: if (b_2 > 2) goto 4; else goto 5;      =>      _4 = a_1 > 1;
//!                                                   _5 = _3 & _4;
//!                                                   if (_5 != 0) goto 4; else goto 5;
//! ```

use ctypes::Type;
use gimple::{BlockId, Cond, EdgeId, EdgeKind, Probability, StmtId, StmtKind, ValueRange, facts};
use tree::BinaryOp::{self, BitAnd, BitOr, Eq, Gt, Le, Ne, Plus};
use tree::{Builder, Kind, TreeId, UnaryOp};

use crate::body::Body;
use crate::phiopt::rules::TESTS_COMBINED;
use crate::ranges::arithmetic::{ANY_OUTCOME, comparing, mirrored, outcomes_of};
use crate::ranges::evaluate::format_of;
use crate::switches::unsigned_type;

pub(crate) fn run(body: &mut Body) {
    let mut has_changed = false;
    for block in body.reverse_postorder() {
        has_changed |= Pair::ending_in(body, block).and_then(|pair| pair.combine(body)).is_some();
    }
    if has_changed {
        body.clean_up_and_fold();
    }
}

/// Control gets past both tests only if both hold.
struct Pair {
    outer: Test,
    inner: Test,
}

#[derive(Clone, Copy)]
struct Test {
    stmt: StmtId,
    /// It holds if control goes on, so it may be the opposite of the statement's.
    cond: Cond,
    onwards: EdgeId,
    /// To where the other test's leads too.
    away: EdgeId,
}

impl Test {
    fn leaving_by(body: &Body, away: EdgeId) -> Option<Test> {
        let block = body.function.cfg[away].src();
        let (stmt, mut cond) = body.branch_of(block)?;
        let holds = body.function.cfg[away].kind == EdgeKind::False;
        if !holds {
            let is_float = body.trees.types.is_float(body.trees.ty(cond.lhs));
            cond.op = cond.op.inverted(is_float).filter(|_| !is_float || cond.op.is_equality())?;
        }
        Some(Test { stmt, cond, onwards: body.edge_if(block, holds), away })
    }

    /// For `(x & mask) == wanted`, those three.
    fn bits(self, body: &Body) -> Option<(TreeId, u128, u128)> {
        let Cond { op, lhs, rhs, .. } = self.cond;
        let signed = body.trees.types.int_format(body.trees.ty(lhs)).filter(|format| format.signed);
        if let Some(format) = signed.filter(|_| matches!(op, BinaryOp::Lt | BinaryOp::Ge) && body.trees.is_int(rhs, 0))
        {
            let sign = 1 << (format.bits - 1);
            return Some((lhs, sign, if op == BinaryOp::Lt { sign } else { 0 }));
        }
        let (value, mask) = body.trees.operands_of(BitAnd, body.defined_as(self.cond.lhs)?)?;
        let mask = body.trees.int(mask)?.bits();
        let wanted = body.trees.int(self.cond.rhs)?.bits();
        match self.cond.op {
            Eq if wanted & !mask == 0 => Some((value, mask, wanted)),
            Ne if mask.is_power_of_two() && wanted & !mask == 0 => Some((value, mask, wanted ^ mask)),
            _ => None,
        }
    }

    /// The values of the left side that pass, if the right side is a constant.
    fn passing(self, body: &Body) -> Option<ValueRange> {
        let ty = body.trees.ty(self.cond.lhs);
        let format = format_of(body, ty).filter(|_| body.trees.types.is_integer(ty))?;
        Some(comparing(outcomes_of(self.cond.op), &ValueRange::exactly(format, body.trees.int(self.cond.rhs)?.value())))
    }
}

impl Pair {
    fn ending_in(body: &Body, block: BlockId) -> Option<Pair> {
        let function = &*body.function;
        let cfg = &function.cfg;
        let (branch, cond) = body.branch_of(block)?;
        let mut into = cfg.single_pred(block).filter(|_| function.all_phis(block).next().is_none())?;
        let may_trap = body.trees.types.is_float(body.trees.ty(cond.lhs)) && !cond.op.is_equality();
        let reads_unset = function.names_read_by(branch).any(|name| body.is_undefined(name));
        let is_harmless = |stmt| stmt == branch || body.cannot_trap(stmt) && !may_overflow(body, stmt);
        if may_trap || reads_unset || !work(body, block).all(is_harmless) {
            return None;
        }
        if cfg[into].kind == EdgeKind::Fallthrough {
            into = cfg.single_pred(cfg[into].src()).filter(|_| work(body, cfg[into].src()).next().is_none())?;
        }
        let above = cfg[into].src();
        body.branch_of(above)?;
        let away = *cfg[above].succs().iter().find(|&&edge| edge != into)?;
        let ways = [(Some(away), false), (past_empty_block(body, away), false), (Some(away), true)];
        let twin = ways.into_iter().find_map(|(outer, skips)| {
            let arrival = |edge| if skips { past_empty_block(body, edge) } else { Some(edge) };
            cfg[block]
                .succs()
                .iter()
                .copied()
                .find(|&edge| outer.zip(arrival(edge)).is_some_and(|(a, b)| meet(body, a, b)))
        })?;
        Some(Pair { outer: Test::leaving_by(body, away)?, inner: Test::leaving_by(body, twin)? })
    }

    fn combine(&self, body: &mut Body) -> Option<()> {
        let Pair { outer, inner } = *self;
        let block = body.block_of(inner.stmt);
        let both = self.of_bits(body).or_else(|| self.of_same_operands(body)).or_else(|| self.of_same_value(body));
        if both.is_none() && work(body, block).count() > 1 {
            return None;
        }
        let [first, second] = [outer, inner].map(|test| body.comparison(test.stmt, test.cond));
        let why = body.because(inner.stmt, TESTS_COMBINED, facts![first = first, second = second]);
        let holds = body.function.cfg[inner.onwards].kind == EdgeKind::True;
        let cond = match both.or_else(|| self.of_zeros(body)) {
            Some(cond) if holds => cond,
            Some(cond) => Cond { op: cond.op.inverted(false)?, ..cond },
            None => self.of_any(body, holds),
        };
        let lhs = body.as_value_before(inner.stmt, cond.lhs, why);
        body.set_condition(inner.stmt, cond.op, lhs, cond.rhs, why);
        for name in work(body, block).filter_map(|stmt| body.result(stmt)).collect::<Vec<_>>() {
            body.function.ranges.remove(&name);
        }
        let cfg = &mut body.function.cfg;
        let passing = product(cfg[outer.onwards].probability, cfg[inner.onwards].probability);
        cfg[inner.onwards].probability = passing;
        cfg[inner.away].probability = passing.inverse();
        cfg[block].count = cfg[cfg[outer.onwards].src()].count;
        let stays = cfg[outer.onwards].kind == EdgeKind::True;
        body.settle_condition(outer.stmt, stays, TESTS_COMBINED);
        Some(())
    }

    fn build<'a>(&self, body: &'a mut Body) -> Builder<'a> {
        body.trees.at(body.function.origin_of(self.inner.stmt).by(TESTS_COMBINED))
    }

    /// `(a & 1) != 0 && (a & 4) != 0` is `(a & 5) == 5`.
    fn of_bits(&self, body: &mut Body) -> Option<Cond> {
        let (value, first_mask, first) = self.outer.bits(body)?;
        let (_, second_mask, second) = self.inner.bits(body).filter(|&(other, ..)| body.trees.same(value, other))?;
        if first_mask & second_mask != 0 {
            return None;
        }
        let own = body.trees.ty(value);
        let format = body.trees.format(own);
        let are_set = first == first_mask && second == second_mask && (first | second) >> (format.bits - 1) == 0;
        let ty = if are_set || !format.signed { own } else { unsigned_type(body, format) };
        let mut build = self.build(body);
        let value = if ty == own { value } else { build.plain_unary(UnaryOp::Convert, ty, value) };
        let mask = build.int_constant(ty, (first_mask | second_mask) as i128);
        let lhs = build.plain_binary(BitAnd, ty, value, mask);
        Some(Cond { op: Eq, lhs, rhs: build.int_constant(ty, (first | second) as i128), labels: None })
    }

    /// `a <= b && a >= b` is `a == b`.
    fn of_same_operands(&self, body: &Body) -> Option<Cond> {
        let outer = self.outer.cond;
        let inner = self.inner.cond;
        body.trees.types.int_format(body.trees.ty(inner.lhs))?;
        let are = |a, b| body.trees.same(a, inner.lhs) && body.trees.same(b, inner.rhs);
        let earlier = match outcomes_of(outer.op) {
            outcomes if are(outer.lhs, outer.rhs) => outcomes,
            outcomes if are(outer.rhs, outer.lhs) => mirrored(outcomes),
            _ => return None,
        };
        Some(Cond { op: comparison_for(earlier & outcomes_of(inner.op))?, ..inner })
    }

    /// `a > 1 && a != 2` is `a > 2`, and `a > 1 && a <= 8` is `(unsigned) a - 2 <= 6`.
    fn of_same_value(&self, body: &mut Body) -> Option<Cond> {
        let value = Some(self.inner.cond.lhs).filter(|&value| body.trees.same(value, self.outer.cond.lhs))?;
        let passing = self.outer.passing(body)?.intersection(&self.inner.passing(body)?);
        let format = passing.format();
        let least = format.min().value();
        let greatest = format.max().value();
        let (low, high, is_inside) = match passing.parts().collect::<Vec<_>>()[..] {
            [(low, high)] if !passing.tells_nothing() => (low, high, true),
            [(first, below), (above, last)] if first == least && last == greatest => (below + 1, above - 1, false),
            _ => return None,
        };
        let mut ty = body.trees.ty(value);
        let mut lhs = value;
        let (op, bound) = if low == high {
            (Eq, low)
        } else if low == least {
            (Le, high)
        } else if high == greatest {
            (Gt, low - 1)
        } else {
            ty = unsigned_type(body, format);
            let mut build = self.build(body);
            if format.signed {
                lhs = build.plain_unary(UnaryOp::Convert, ty, lhs);
            }
            if low != 0 {
                let addend = build.int_constant(ty, -low);
                let sum = build.plain_binary(Plus, ty, lhs, addend);
                lhs = build.plain_unary(UnaryOp::Convert, ty, sum);
            }
            (Le, high - low)
        };
        let op = if is_inside { op } else { op.inverted(false)? };
        Some(Cond { op, lhs, rhs: self.build(body).int_constant(ty, bound), labels: None })
    }

    /// `a == 0 && b == 0` is `(a | b) == 0`.
    fn of_zeros(&self, body: &mut Body) -> Option<Cond> {
        let [a, b] = [self.outer.cond, self.inner.cond];
        let trees = &*body.trees;
        let ty = trees.ty(a.lhs);
        let is_zero_test =
            |cond: Cond| cond.op == Eq && trees.is_int(cond.rhs, 0) && trees.types.is_integer(trees.ty(cond.lhs));
        let fits = is_zero_test(a) && is_zero_test(b) && trees.format(ty) == trees.format(trees.ty(b.lhs));
        fits.then(|| Cond { lhs: self.build(body).plain_binary(BitOr, ty, a.lhs, b.lhs), ..b })
    }

    /// Both truth values, and `&`. For the opposite, their opposites and `|`.
    fn of_any(&self, body: &mut Body, holds: bool) -> Cond {
        let [second, first] = [self.inner.cond, self.outer.cond].map(|cond| {
            let is_float = body.trees.types.is_float(body.trees.ty(cond.lhs));
            let op = if holds {
                Some(cond.op)
            } else {
                cond.op.inverted(is_float).filter(|_| !is_float || cond.op.is_equality())
            };
            let is_truth = body.trees.types.is_bool(body.trees.ty(cond.lhs)) && body.trees.is_int(cond.rhs, 0);
            let mut build = self.build(body);
            match op {
                Some(Ne) if is_truth => cond.lhs,
                Some(Eq) if is_truth => build.plain_unary(UnaryOp::BitNot, Type::BOOL, cond.lhs),
                Some(op) => build.plain_binary(op, Type::BOOL, cond.lhs, cond.rhs),
                None => {
                    let truth = build.plain_binary(cond.op, Type::BOOL, cond.lhs, cond.rhs);
                    build.plain_unary(UnaryOp::BitNot, Type::BOOL, truth)
                }
            }
        });
        let mut build = self.build(body);
        let lhs = build.plain_binary(if holds { BitAnd } else { BitOr }, Type::BOOL, second, first);
        Cond { op: Ne, lhs, rhs: build.int_constant(Type::BOOL, 0), labels: None }
    }
}

fn work<'a>(body: &'a Body, block: BlockId) -> impl Iterator<Item = StmtId> + 'a {
    body.function.block_stmts(block).filter(|&stmt| !matches!(body.function[stmt], StmtKind::Label(_)))
}

fn may_overflow(body: &Body, stmt: StmtId) -> bool {
    body.assignment(stmt).is_some_and(|(lhs, rhs)| {
        let is_arithmetic = matches!(
            body.trees.kind(rhs),
            Kind::Binary(Plus | BinaryOp::Minus | BinaryOp::Mult, ..) | Kind::Unary(UnaryOp::Negate | UnaryOp::Abs, _)
        );
        is_arithmetic && body.trees.types.is_signed(body.trees.ty(lhs))
    })
}

/// Whether two edges come to one block with the same values.
fn meet(body: &Body, a: EdgeId, b: EdgeId) -> bool {
    body.function.cfg[a].dest() == body.function.cfg[b].dest()
        && body.function.have_same_phi_arguments(body.trees, a, b)
}

fn past_empty_block(body: &Body, edge: EdgeId) -> Option<EdgeId> {
    let block = body.function.cfg[edge].dest();
    let is_empty = body.function.all_phis(block).chain(work(body, block)).next().is_none();
    body.function.cfg.single_succ(block).filter(|_| is_empty)
}

/// The comparison of integers that holds for just these outcomes.
fn comparison_for(outcomes: u8) -> Option<BinaryOp> {
    [BinaryOp::Lt, Le, Gt, BinaryOp::Ge, Eq, Ne].into_iter().find(|&op| outcomes_of(op) == outcomes & ANY_OUTCOME)
}

fn product(a: Probability, b: Probability) -> Probability {
    const PARTS: f64 = (1_u64 << 54) as f64;
    let both = a.fraction().zip(b.fraction());
    both.map_or(Probability::UNKNOWN, |(a, b)| Probability::of((a * b * PARTS) as u64, PARTS as u64))
}
