//! Scalar evolution, after Pop, Cohen and Silber: finds the [`Chain`] of a name by following its definitions.
//!
//! ```text
//! # i_1 = PHI <0(2), i_4(3)>       {0, +, 1}
//! _2 = (long unsigned int) i_1;    {0, +, 1}
//! _3 = _2 * 4;                     {0, +, 4}
//! p_5 = a_6(D) + _3;               {a_6(D), +, 4}
//! i_4 = i_1 + 1;                   {1, +, 1}
//! ```

use std::ops::Range;
use std::rc::Rc;

use base::{Map, Set};
use ctypes::Type;
use gimple::operand::is_invariant;
use gimple::{EdgeId, StmtId, StmtKind};
use tree::{BinaryOp, Builder, Kind, SsaId, TreeId, UnaryOp};

use super::chain::{Chain, cast, fold, step_type};
use super::count::Trips;
use crate::body::Body;
use crate::loops::{LoopId, Nest, rules};

/// How many definitions are followed, one behind the other.
const DEEPEST: u32 = 100;
/// How many are looked at to find what a round adds to a PHI.
const MOST_STEPS: u32 = 200;

/// What has been worked out about a function's loops. It holds until a pass changes what they compute.
pub(crate) struct Evolutions {
    pub nest: Rc<Nest>,
    pub(super) chains: Map<LoopId, Map<SsaId, Option<Chain>>>,
    pub(super) trips: Map<LoopId, Vec<(EdgeId, Trips)>>,
    pub(super) limits: Map<LoopId, Option<u128>>,
    /// The loops whose trips or limit are being worked out, and so cannot be asked for.
    pub(super) counting: Set<LoopId>,
    depth: u32,
}

/// `base` in the first round, and `step` more in each of the others. The step of a pointer is in bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Affine {
    pub base: TreeId,
    pub step: TreeId,
    pub no_overflow: bool,
}

/// What a round adds to a PHI.
struct Lead {
    /// In the PHI's step type. It may mention names from inside the loop.
    amount: TreeId,
    /// All of it is added in the PHI's own type.
    is_direct: bool,
}

impl Body<'_> {
    /// Whether the program may be taken never to overflow a value of the type.
    pub(crate) fn never_overflows(&self, ty: Type) -> bool {
        self.trees.types.is_pointer(ty) || self.trees.overflow_is_undefined(ty)
    }

    /// For formulas about `subject`.
    pub(super) fn formulas(&mut self, subject: TreeId) -> Builder<'_> {
        self.trees.at(self.trees.origin_of(subject).by(rules::FINAL_VALUE))
    }

    /// Whether it is an integer or a pointer, and neither a truth value nor wider than 64 bits.
    pub(super) fn is_countable(&self, tree: TreeId) -> bool {
        self.trees.types.int_format(self.trees.ty(tree)).is_some_and(|format| (2..=64).contains(&format.bits))
    }
}

impl Evolutions {
    pub fn new(body: &Body) -> Evolutions {
        Evolutions {
            nest: Rc::new(Nest::new(body.function)),
            chains: Map::default(),
            trips: Map::default(),
            limits: Map::default(),
            counting: Set::default(),
            depth: 0,
        }
    }

    /// A value that stays the same has the step 0.
    pub fn affine(&mut self, body: &mut Body, value: TreeId, id: LoopId) -> Option<Affine> {
        let chain = self.chain(body, value, id)?;
        let step = match chain.terms[..] {
            [_] => {
                let ty = step_type(body.trees, body.trees.ty(value));
                body.formulas(value).int_constant(ty, 0)
            }
            [_, step] => step,
            _ => return None,
        };
        let no_overflow = self.cannot_wrap(body, &chain, id);
        Some(Affine { base: chain.first(), step, no_overflow })
    }

    /// `value` is a name, a constant or an expression. A name from an inner loop is taken as that loop leaves it.
    pub fn chain(&mut self, body: &mut Body, value: TreeId, id: LoopId) -> Option<Chain> {
        if !body.is_countable(value) || self.depth >= DEEPEST {
            return None;
        }
        self.depth += 1;
        let chain = match body.trees.as_ssa(value) {
            Some(name) => self.of_name(body, name, value, id),
            None if is_invariant(body.trees, value) => Some(Chain::fixed(value)),
            None => self.of_operation(body, value, id),
        };
        self.depth -= 1;
        chain?.trimmed(body.trees)
    }

    fn of_name(&mut self, body: &mut Body, name: SsaId, value: TreeId, id: LoopId) -> Option<Chain> {
        if body.function[name].abnormal {
            return None;
        }
        let Some(definition) = body.definition(value).filter(|&it| self.nest.contains(id, body.block_of(it))) else {
            return Some(Chain::fixed(constant_behind(body, value).unwrap_or(value)));
        };
        let known = self.chains.entry(id).or_default();
        if let Some(chain) = known.get(&name) {
            return chain.clone();
        }
        // A name that is met again on the way has no chain.
        known.insert(name, None);
        let chain = self.of_definition(body, definition, value, id);
        self.chains.entry(id).or_default().insert(name, chain.clone());
        chain
    }

    fn of_definition(&mut self, body: &mut Body, definition: StmtId, value: TreeId, id: LoopId) -> Option<Chain> {
        let block = body.block_of(definition);
        if self.nest.of(block) != id {
            let last = self.final_value(body, value, self.nest.of(block))?;
            return self.chain(body, last, id);
        }
        match body.function[definition].clone() {
            StmtKind::Phi { .. } if block == self.nest.header(id) => self.of_header_phi(body, definition, id),
            StmtKind::Phi { args, .. } => {
                let chains: Vec<_> = args.iter().map(|&arg| self.chain(body, arg, id)).collect::<Option<_>>()?;
                let first = chains.first()?;
                let is_same = |other: &Chain| {
                    other.terms.len() == first.terms.len()
                        && other.terms.iter().zip(&first.terms).all(|(&a, &b)| body.trees.same(a, b))
                };
                let no_overflow = chains.iter().all(|chain| chain.no_overflow);
                chains.iter().all(is_same).then(|| Chain { terms: first.terms.clone(), no_overflow })
            }
            StmtKind::Assign { rhs, .. } if !body.function.is_memory(body.trees, rhs) => {
                let rhs = if self.nest.is_in_every_round(id, block) { rhs } else { wrapping(body, rhs) };
                let chain = self.chain(body, rhs, id)?;
                let ty = body.trees.ty(value);
                Some(chain.converted(&mut body.formulas(value), ty))
            }
            _ => None,
        }
    }

    fn of_operation(&mut self, body: &mut Body, operation: TreeId, id: LoopId) -> Option<Chain> {
        let ty = body.trees.ty(operation);
        let mut chain = match body.trees.kind(operation) {
            Kind::Unary(UnaryOp::Convert, from) => {
                let chain = self.chain(body, from, id)?;
                return self.converted(body, &chain, ty, id);
            }
            Kind::Unary(op @ (UnaryOp::Negate | UnaryOp::BitNot), operand) => {
                let chain = self.chain(body, operand, id)?;
                let mut build = body.formulas(operation);
                let from = build.int_constant(ty, if op == UnaryOp::Negate { 0 } else { -1 });
                Chain::fixed(from).joined(&mut build, BinaryOp::Minus, &chain)
            }
            Kind::Binary(BinaryOp::PointerPlus, pointer, bytes) => {
                let pointer = self.chain(body, pointer, id)?;
                let bytes = Chain { no_overflow: true, ..self.chain(body, bytes, id)? };
                pointer.joined(&mut body.formulas(operation), BinaryOp::Plus, &bytes)
            }
            Kind::Binary(op @ (BinaryOp::Plus | BinaryOp::Minus), a, b) => {
                let a = self.chain(body, a, id)?;
                let b = self.chain(body, b, id)?;
                a.joined(&mut body.formulas(operation), op, &b)
            }
            Kind::Binary(BinaryOp::Mult, a, b) => {
                let a = self.chain(body, a, id)?;
                let b = self.chain(body, b, id)?;
                a.times(&mut body.formulas(operation), &b)?
            }
            Kind::Binary(BinaryOp::ShiftLeft, a, count) => {
                let count = body.trees.int(count)?.to_u64().filter(|&it| it < body.trees.format(ty).bits.into())?;
                let mut build = body.formulas(operation);
                let unsigned = build.unsigned_type(ty);
                let a = build.plain_unary(UnaryOp::Convert, unsigned, a);
                let factor = build.int_constant(unsigned, 1 << count);
                let product = build.plain_binary(BinaryOp::Mult, unsigned, a, factor);
                self.chain(body, product, id)?.converted(&mut body.formulas(operation), ty)
            }
            Kind::AddressOf(object) => {
                let sum = address_as_sum(body, operation, object)?;
                self.chain(body, sum, id)?
            }
            _ => return None,
        };
        chain.no_overflow = chain.is_fixed() || chain.no_overflow && body.never_overflows(ty);
        Some(chain)
    }

    /// A wider type goes on counting where the narrower one would wrap around.
    fn converted(&mut self, body: &mut Body, chain: &Chain, ty: Type, id: LoopId) -> Option<Chain> {
        let from = body.trees.ty(chain.first());
        let narrow = body.trees.format(from);
        let wide = body.trees.format(ty);
        if wide.bits <= narrow.bits {
            return Some(chain.converted(&mut body.formulas(chain.first()), ty));
        }
        if chain.is_fixed() {
            return Some(Chain::fixed(widened(body, ty, chain.first())));
        }
        let [first, step] = chain.terms[..] else { return None };
        if !self.cannot_wrap(body, chain, id) {
            return None;
        }
        let signed = body.formulas(first).with_sign(from, true);
        let step = if narrow.signed { step } else { cast(&mut body.formulas(first), signed, step) };
        let terms = vec![widened(body, ty, first), widened(body, step_type(body.trees, ty), step)];
        Some(Chain { terms, no_overflow: wide.signed || !narrow.signed })
    }

    fn of_header_phi(&mut self, body: &mut Body, phi: StmtId, id: LoopId) -> Option<Chain> {
        let result = body.function[phi].lhs()?;
        let ty = body.trees.ty(result);
        let start = body.function.phi_argument(phi, self.nest.entry(id)?);
        let start = self.chain(body, start, id)?.first();
        let start = cast(&mut body.formulas(result), ty, start);
        let next = body.function.phi_argument(phi, self.nest.back(id)?);
        let Some(lead) = self.lead_over(body, result, next, id, &mut (0..MOST_STEPS)) else {
            return self.one_round_behind(body, start, next, id);
        };
        let mut terms = vec![start];
        terms.extend(self.chain(body, lead.amount, id)?.terms);
        Some(Chain { terms, no_overflow: lead.is_direct && body.never_overflows(ty) })
    }

    /// The chain of `PHI <start, next>`, where `next` is a counter of its own that starts one step after `start`.
    fn one_round_behind(&mut self, body: &mut Body, start: TreeId, next: TreeId, id: LoopId) -> Option<Chain> {
        let ahead = self.chain(body, next, id)?;
        let [first, step] = ahead.terms[..] else { return None };
        let second = fold(&mut body.formulas(start), BinaryOp::Plus, start, step);
        let distance = body.constant_distance(first, second)?;
        (distance == 0).then(|| Chain { terms: vec![start, step], no_overflow: false })
    }

    /// By how much `value` is greater than `phi`, the result of a PHI in the header, if that is so on every path.
    fn lead_over(
        &mut self,
        body: &mut Body,
        phi: TreeId,
        value: TreeId,
        id: LoopId,
        budget: &mut Range<u32>,
    ) -> Option<Lead> {
        budget.next()?;
        let own = body.trees.format(body.trees.ty(phi));
        let format = body.trees.types.int_format(body.trees.ty(value)).filter(|format| format.bits >= own.bits)?;
        let step_type = step_type(body.trees, body.trees.ty(phi));
        let (op, lead, addend) = match body.trees.kind(value) {
            Kind::Ssa(_) if body.trees.same(value, phi) => {
                return Some(Lead { amount: body.formulas(phi).int_constant(step_type, 0), is_direct: true });
            }
            Kind::Ssa(_) => return self.lead_of_name(body, phi, value, id, budget),
            Kind::Unary(UnaryOp::Convert, from) => {
                let lead = self.lead_over(body, phi, from, id, budget)?;
                let is_same = body.trees.format(body.trees.ty(from)) == format;
                return Some(Lead { is_direct: lead.is_direct && is_same, ..lead });
            }
            Kind::AddressOf(object) => {
                let sum = address_as_sum(body, value, object)?;
                return self.lead_over(body, phi, sum, id, budget);
            }
            Kind::Binary(BinaryOp::Minus, a, b) => (BinaryOp::Minus, self.lead_over(body, phi, a, id, budget)?, b),
            Kind::Binary(BinaryOp::Plus | BinaryOp::PointerPlus, a, b) => {
                match self.lead_over(body, phi, a, id, budget) {
                    Some(lead) => (BinaryOp::Plus, lead, b),
                    None => (BinaryOp::Plus, self.lead_over(body, phi, b, id, budget)?, a),
                }
            }
            _ => return None,
        };
        Some(Lead { amount: fold(&mut body.formulas(phi), op, lead.amount, addend), ..lead })
    }

    fn lead_of_name(
        &mut self,
        body: &mut Body,
        phi: TreeId,
        name: TreeId,
        id: LoopId,
        budget: &mut Range<u32>,
    ) -> Option<Lead> {
        let definition = body.definition(name)?;
        let block = Some(body.block_of(definition)).filter(|&it| self.nest.contains(id, it))?;
        if self.nest.of(block) != id {
            let last = self.final_value(body, name, self.nest.of(block))?;
            return self.lead_over(body, phi, last, id, budget);
        }
        match body.function[definition].clone() {
            StmtKind::Assign { rhs, .. } => self.lead_over(body, phi, rhs, id, budget),
            StmtKind::Phi { args, .. } if block != self.nest.header(id) => {
                let mut lead = self.lead_over(body, phi, *args.first()?, id, budget)?;
                for &arg in &args[1..] {
                    let other = self.lead_over(body, phi, arg, id, budget)?;
                    if !body.trees.same(lead.amount, other.amount) {
                        return None;
                    }
                    lead.is_direct &= other.is_direct;
                }
                Some(lead)
            }
            _ => None,
        }
    }

    /// What `value` is when the loop is left by its only exit, in terms of names from before the loop.
    pub fn final_value(&mut self, body: &mut Body, value: TreeId, id: LoopId) -> Option<TreeId> {
        let chain = self.chain(body, value, id)?;
        if chain.is_fixed() {
            return Some(chain.first());
        }
        let trips = self.trips(body, self.nest.single_exit(id)?, id)?;
        let mut build = body.formulas(value);
        let last = chain.after(&mut build, trips.count)?;
        let ty = build.ty(last);
        Some(trips.zero_if.map_or(last, |at_once| build.cond(ty, at_once, chain.first(), last)))
    }
}

/// The constant that `value` is a copy of, perhaps by way of PHIs with one argument.
fn constant_behind(body: &Body, mut value: TreeId) -> Option<TreeId> {
    for _ in 0..8 {
        value = match &body.function[body.definition(value)?] {
            StmtKind::Assign { rhs, .. } => *rhs,
            StmtKind::Phi { args, .. } if args.len() == 1 => args[0],
            _ => return None,
        };
        if body.trees.int(value).is_some() {
            return Some(value);
        }
    }
    None
}

/// `(long) (i + 1)` is `(long) i + 1`, as the sum may not overflow.
fn widened(body: &mut Body, ty: Type, value: TreeId) -> TreeId {
    let is_exact = body.never_overflows(body.trees.ty(value)) && body.trees.types.is_integer(ty);
    match body.trees.kind(value) {
        Kind::Binary(op @ (BinaryOp::Plus | BinaryOp::Minus), a, b) if is_exact => {
            let mut build = body.formulas(value);
            let a = cast(&mut build, ty, a);
            fold(&mut build, op, a, b)
        }
        _ => cast(&mut body.formulas(value), ty, value),
    }
}

/// Signed arithmetic as unsigned. In the rounds that skip a statement, nothing says that it would not overflow.
fn wrapping(body: &mut Body, operation: TreeId) -> TreeId {
    let ty = body.trees.ty(operation);
    let Kind::Binary(op @ (BinaryOp::Plus | BinaryOp::Minus | BinaryOp::Mult), a, b) = body.trees.kind(operation)
    else {
        return operation;
    };
    if !body.is_countable(operation) || !body.never_overflows(ty) {
        return operation;
    }
    let mut build = body.formulas(operation);
    let unsigned = build.unsigned_type(ty);
    let a = build.plain_unary(UnaryOp::Convert, unsigned, a);
    let b = build.plain_unary(UnaryOp::Convert, unsigned, b);
    build.plain_binary(op, unsigned, a, b)
}

/// `&p->a[i]` as `p + (i * 4 + 8)`.
fn address_as_sum(body: &mut Body, address: TreeId, object: TreeId) -> Option<TreeId> {
    let ty = body.trees.ty(address);
    let mut build = body.formulas(address);
    let mut bytes = build.int_constant(Type::SIZETYPE, 0);
    let mut part = object;
    let start = loop {
        let (outer, offset) = match build.kind(part) {
            Kind::Component(record, field) => {
                let offset = i128::from(build.field_bit_offset(field) / 8);
                (record, build.int_constant(Type::SIZETYPE, offset))
            }
            Kind::ArrayRef { array, index, stride: None } => {
                let size = build.types.size_of(build.ty(part))?;
                let size = build.int_constant(Type::SIZETYPE, size.into());
                let index = cast(&mut build, Type::SIZETYPE, index);
                (array, fold(&mut build, BinaryOp::Mult, index, size))
            }
            Kind::Mem { pointer, offset } => {
                bytes = fold(&mut build, BinaryOp::Plus, bytes, offset);
                break pointer;
            }
            Kind::Decl(_) | Kind::String(_) => break build.plain_address(part),
            _ => return None,
        };
        bytes = fold(&mut build, BinaryOp::Plus, bytes, offset);
        part = outer;
    };
    let start = build.plain_unary(UnaryOp::Convert, ty, start);
    Some(build.plain_binary(BinaryOp::PointerPlus, ty, start, bytes))
}
