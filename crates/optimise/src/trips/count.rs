//! How often a loop jumps back before it takes an exit, as a formula that rewrites may rely on.
//!
//! ```text
//! if (n_3 > 0) goto 3;
//! 3: # i_1 = PHI <0(2), i_2(3)>
//!    i_2 = i_1 + 1;                  {1, +, 1} < n_3 holds (unsigned int) n_3 - 1 times
//!    if (i_2 < n_3) goto 3;
//! ```

use gimple::{EdgeId, EdgeKind, StmtKind};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::chain::{Chain, cast, fold};
use super::entry::{AtEntry, type_bounds};
use super::evolutions::Evolutions;
use crate::body::Body;
use crate::loops::LoopId;

/// Through how many definitions a start or a bound is spelt out.
const DEEPEST: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Trips {
    /// In an unsigned type as wide as the counter.
    pub count: TreeId,
    /// If this holds the loop is left at once, and `count` means nothing.
    pub zero_if: Option<TreeId>,
    pub most: u128,
    /// The start and the step of the counter, if it comes to its bound without wrapping around.
    pub(super) counter: Option<(TreeId, i128)>,
}

/// The loop goes on while `{first, +, step} op bound`.
struct Race {
    first: TreeId,
    step: i128,
    op: BinaryOp,
    bound: TreeId,
    no_overflow: bool,
    /// The test must fail one day: nothing else can end the loop, and the counter may not overflow.
    must_end: bool,
}

impl Evolutions {
    /// That is, unless it takes another exit first.
    pub fn trips(&mut self, body: &mut Body, exit: EdgeId, id: LoopId) -> Option<Trips> {
        self.counted_exits(body, id).into_iter().find(|&(counted, _)| counted == exit).map(|(_, trips)| trips)
    }

    /// The exits whose trips are known.
    pub fn counted_exits(&mut self, body: &mut Body, id: LoopId) -> Vec<(EdgeId, Trips)> {
        if !self.trips.contains_key(&id) && self.counting.insert(id) {
            // What is found meanwhile, with no trip count to go by, may be less than can be found later.
            let chains = self.chains.remove(&id).unwrap_or_default();
            let known = AtEntry::of(body, self.nest.header(id));
            let exits = self.nest.exits(id).to_vec();
            let count = |exit| Some((exit, self.race(body, exit, id)?.solve(body, &known)?));
            let counted = exits.into_iter().filter_map(count).collect();
            self.trips.insert(id, counted);
            self.chains.insert(id, chains);
            self.counting.remove(&id);
        }
        self.trips.get(&id).cloned().unwrap_or_default()
    }

    fn race(&mut self, body: &mut Body, exit: EdgeId, id: LoopId) -> Option<Race> {
        let block = body.function.cfg[exit].src();
        let (_, cond) = body.branch_of(block)?;
        if self.nest.of(block) != id || !self.nest.is_in_every_round(id, block) {
            return None;
        }
        let mut op = if body.function.cfg[exit].kind == EdgeKind::True { cond.op.inverted(false)? } else { cond.op };
        let mut counter = self.chain(body, cond.lhs, id)?;
        let mut bound = self.chain(body, cond.rhs, id)?;
        if counter.is_fixed() {
            std::mem::swap(&mut counter, &mut bound);
            op = op.mirrored();
        }
        let mut step = counter.constant_step(body.trees)?;
        let mut no_overflow = counter.no_overflow && bound.no_overflow;
        if !bound.is_fixed() {
            // Only the distance between the two counts, but an integer that ran for both might overflow.
            let are_pointers = body.trees.types.is_pointer(body.trees.ty(cond.lhs)) && no_overflow;
            step = Some(step - bound.constant_step(body.trees)?).filter(|_| are_pointers || op == BinaryOp::Ne)?;
            no_overflow = are_pointers;
        }
        let must_end = no_overflow && self.has_no_other_end(body, id);
        let first = counter.first();
        let bound = bound.first();
        (step != 0).then_some(Race { first, step, op, bound, no_overflow, must_end })
    }

    /// Whether it has one exit, and no call that might not return.
    fn has_no_other_end(&self, body: &Body, id: LoopId) -> bool {
        let mut stmts = self.nest.blocks(id).iter().flat_map(|&block| body.function.block_stmts(block));
        self.nest.single_exit(id).is_some() && !stmts.any(|stmt| body.may_not_return(stmt))
    }

    /// Whether the chain stays within its type for as long as the loop can run.
    pub(super) fn cannot_wrap(&mut self, body: &mut Body, chain: &Chain, id: LoopId) -> bool {
        if chain.no_overflow {
            return true;
        }
        let Some(step) = chain.constant_step(body.trees) else { return false };
        let first = chain.first();
        let (low, high) = AtEntry::of(body, self.nest.header(id)).bounds(body, first);
        let (least, greatest) = type_bounds(body, first);
        let room = if step > 0 { greatest - high } else { low - least };
        let steps = room.max(0).unsigned_abs() / step.unsigned_abs();
        if self.most_trips(body, id).is_some_and(|most| most <= steps) {
            return true;
        }
        // It may keep level with the counter that ends the loop, or one step behind.
        let mut counters = self.counted_exits(body, id).into_iter().filter_map(|(_, trips)| trips.counter);
        counters.any(|(start, pace)| {
            let is_alike = pace == step && type_bounds(body, start) == (least, greatest);
            is_alike && body.constant_distance(start, first).is_some_and(|lead| lead == 0 || lead == step && steps > 0)
        })
    }
}

impl Race {
    fn solve(&self, body: &mut Body, known: &AtEntry) -> Option<Trips> {
        match (self.op, self.step > 0) {
            (BinaryOp::Ne, _) => self.until_equal(body, known),
            (BinaryOp::Lt, true) | (BinaryOp::Gt, false) => self.until_reached(body, known, 0),
            (BinaryOp::Le, true) | (BinaryOp::Ge, false) => self.until_reached(body, known, 1),
            _ => None,
        }
    }

    /// Of the start and the bound, the one that is meant to be less and the one that is meant to be greater.
    fn ends(&self, bound: TreeId) -> (TreeId, TreeId) {
        if self.step > 0 { (self.first, bound) } else { (bound, self.first) }
    }

    /// Whether the bound cannot be the last number of its type. For this GCC goes by tests, and not by ranges.
    fn is_bound_short_of_end(&self, body: &mut Body, known: &AtEntry) -> bool {
        let ranges = std::mem::take(&mut body.function.ranges);
        let (low, high) = known.bounds(body, self.bound);
        body.function.ranges = ranges;
        let (least, greatest) = type_bounds(body, self.bound);
        if self.step > 0 { high < greatest } else { low > least }
    }

    /// The counter has to come `beyond` its bound by 0 or 1.
    fn until_reached(&self, body: &mut Body, known: &AtEntry, beyond: i128) -> Option<Trips> {
        let stride = self.step.abs();
        let (lower, upper) = self.ends(self.bound);
        let (shortest, longest) = known.difference(body, upper, lower);
        let (low, high) = known.bounds(body, self.bound);
        let (least, greatest) = type_bounds(body, self.bound);
        let room = if self.step > 0 { greatest - high } else { low - least };
        let is_pointer = body.trees.types.is_pointer(body.trees.ty(self.first));
        // `i <= n` holds for ever if `n` is the greatest number, and a long stride may jump over the end of the type.
        let rounds = |distance: i128| (distance + beyond + stride - 1).div_euclid(stride).max(0);
        let overshoot = if shortest == longest { rounds(longest) * stride - longest } else { beyond + stride - 1 };
        let may_never_end = beyond > 0 && !self.must_end && !is_pointer && !self.is_bound_short_of_end(body, known);
        if may_never_end || room < overshoot && !self.no_overflow {
            return None;
        }
        let most = rounds(longest).min((greatest - least) / stride);
        let counter = Some((self.first, self.step));
        let ty = body.trees.ty(self.first);
        let mut build = body.formulas(self.first);
        let unsigned = build.unsigned_type(ty);
        if rounds(shortest) == most && shortest == longest || most == 0 {
            let count = build.int_constant(unsigned, most);
            return Some(Trips { count, zero_if: None, most: most.unsigned_abs(), counter });
        }
        let extra = build.int_constant(ctypes::Type::LONG, beyond * self.step.signum());
        let end = fold(&mut build, BinaryOp::Plus, self.bound, extra);
        let (lower, upper) = self.ends(end);
        let lower = body.expanded(lower);
        let upper = body.expanded(upper);
        let mut build = body.formulas(self.first);
        let may_be_past = shortest + beyond + stride - 1 < 0;
        let zero_if = may_be_past.then(|| build.binary(BinaryOp::Gt, ctypes::Type::BOOL, lower, upper));
        let mut count = body.unsigned_distance(upper, lower);
        let mut build = body.formulas(self.first);
        if stride > 1 {
            let rounding = build.int_constant(unsigned, stride - 1);
            let stride = build.int_constant(unsigned, stride);
            count = fold(&mut build, BinaryOp::Plus, count, rounding);
            count = fold(&mut build, BinaryOp::TruncDiv, count, stride);
        }
        Some(Trips { count, zero_if, most: most.unsigned_abs(), counter })
    }

    /// Solves `stride * count = distance`, modulo the size of the type.
    fn until_equal(&self, body: &mut Body, known: &AtEntry) -> Option<Trips> {
        let stride = self.step.abs();
        let (lower, upper) = self.ends(self.bound);
        let (shortest, longest) = known.difference(body, upper, lower);
        let (least, greatest) = type_bounds(body, self.first);
        let span = greatest - least;
        let lower = body.expanded(lower);
        let upper = body.expanded(upper);
        let mut distance = body.unsigned_distance(upper, lower);
        let mut build = body.formulas(self.first);
        let unsigned = build.ty(distance);
        if shortest == longest {
            distance = build.int_constant(unsigned, longest);
        }
        let constant = build.int(distance).map(ctypes::Int::value);
        let is_multiple = stride == 1 || constant.is_some_and(|distance| distance % stride == 0);
        let twos = stride.trailing_zeros();
        let can_meet = twos == 0 || constant.map_or(self.must_end, |distance| distance.trailing_zeros() >= twos);
        if !can_meet {
            return None;
        }
        let divisor = build.int_constant(unsigned, if is_multiple { stride } else { 1 << twos });
        let mut count = fold(&mut build, BinaryOp::ExactDiv, distance, divisor);
        if !is_multiple && stride >> twos > 1 {
            let inverse = build.int_constant(unsigned, inverse_of_odd(stride >> twos) & span >> twos);
            let mask = build.int_constant(unsigned, span >> twos);
            count = fold(&mut build, BinaryOp::Mult, count, inverse);
            count = fold(&mut build, BinaryOp::BitAnd, count, mask);
        }
        let is_direct = self.must_end || is_multiple && shortest >= 0;
        let most = match build.int(count) {
            Some(count) => count.value(),
            None if is_direct => longest.clamp(0, span) / stride,
            None => span >> twos,
        };
        let counter = is_direct.then_some((self.first, self.step));
        Some(Trips { count, zero_if: None, most: most.unsigned_abs(), counter })
    }
}

/// The number whose product with `odd` is 1, modulo 2⁶⁴. Each step of Newton's method doubles the bits that are right.
fn inverse_of_odd(odd: i128) -> i128 {
    let odd = odd as u64;
    let improved = |inverse: u64, _| inverse.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(inverse)));
    (0..6).fold(odd, improved).into()
}

impl Body<'_> {
    /// Whether the statement may end the program, jump out of the function, or run for ever.
    pub(crate) fn may_not_return(&self, stmt: gimple::StmtId) -> bool {
        matches!(self.function[stmt], StmtKind::Call(_) | StmtKind::Asm(_)) && self.has_side_effects(stmt)
    }

    /// `(unsigned) a - (unsigned) b`, folded.
    pub(super) fn unsigned_distance(&mut self, a: TreeId, b: TreeId) -> TreeId {
        let ty = self.trees.ty(a);
        let mut build = self.formulas(a);
        let unsigned = build.unsigned_type(ty);
        let [a, b] = [a, b].map(|value| match build.operands_of(BinaryOp::PointerPlus, value) {
            Some((pointer, bytes)) => {
                let pointer = cast(&mut build, unsigned, pointer);
                fold(&mut build, BinaryOp::Plus, pointer, bytes)
            }
            None => cast(&mut build, unsigned, value),
        });
        fold(&mut build, BinaryOp::Minus, a, b)
    }

    /// `tree` with the definition in place of each name that is a copy, a conversion, or a sum or a product with a
    /// constant. Formulas then fold further.
    pub(crate) fn expanded(&mut self, tree: TreeId) -> TreeId {
        self.expanded_within(tree, None, DEEPEST)
    }

    /// The same, but the first name in `step` stays as it is, so that the two can still cancel.
    pub(crate) fn expanded_up_to(&mut self, tree: TreeId, step: TreeId) -> TreeId {
        let mut first = None;
        gimple::operand::for_each_name(self.trees, step, &mut |name| first = first.or(self.trees.as_ssa(name)));
        self.expanded_within(tree, first, DEEPEST)
    }

    fn expanded_within(&mut self, tree: TreeId, kept: Option<tree::SsaId>, depth: u32) -> TreeId {
        let ty = self.trees.ty(tree);
        if kept.is_some() && self.trees.as_ssa(tree) == kept {
            return tree;
        }
        let Some(depth) = depth.checked_sub(1) else { return tree };
        let is_simple = |&rhs: &TreeId| match self.trees.kind(rhs) {
            Kind::Ssa(_) | Kind::Int { .. } => true,
            Kind::Unary(UnaryOp::Convert, from) => self.is_countable(from),
            Kind::Binary(BinaryOp::Plus | BinaryOp::Minus | BinaryOp::Mult | BinaryOp::PointerPlus, _, constant) => {
                self.trees.int(constant).is_some()
            }
            _ => false,
        };
        let expanded = match (self.defined_as(tree).filter(is_simple), self.trees.kind(tree)) {
            (Some(rhs), _) => self.expanded_within(rhs, kept, depth),
            (None, Kind::Unary(op, operand)) => {
                let operand = self.expanded_within(operand, kept, depth);
                self.formulas(tree).unary(op, ty, operand)
            }
            (None, Kind::Binary(op, a, b)) => {
                let a = self.expanded_within(a, kept, depth);
                let b = self.expanded_within(b, kept, depth);
                self.formulas(tree).binary(op, ty, a, b)
            }
            _ => return tree,
        };
        cast(&mut self.formulas(tree), ty, expanded)
    }
}
