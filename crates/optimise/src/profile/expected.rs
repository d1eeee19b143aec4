//! Branches on a value that is expected to be a certain one: by `__builtin_expect`, or as `malloc` seldom fails.

use base::Set;
use ctypes::{Int, Type};
use gimple::{BlockId, StmtId, StmtKind};
use tree::{BinaryOp, Kind, TreeId, UnaryOp};

use super::guesses::Guesses;
use super::predictor::{CERTAIN, Predictor};
use crate::body::Body;
use crate::trips::compute;

const ALLOCATORS: &[&str] =
    &["malloc", "calloc", "realloc", "aligned_alloc", "strdup", "strndup", "alloca", "alloca_with_align"];

/// How many definitions are looked at for one branch.
const MOST_STEPS: usize = 64;

#[derive(Clone, Copy)]
struct Expectation {
    value: Int,
    /// Who expects it, and with what chance. `None` for a constant.
    source: Option<(Predictor, u32)>,
}

pub(super) fn guess(guesses: &mut Guesses, block: BlockId) -> Option<()> {
    let body = guesses.body;
    let mut search = Search { body, phis: Set::default(), steps: 0 };
    match &body.function[body.function.last_in(block)?] {
        StmtKind::Cond(cond) => {
            let Expectation { value, source } = search.operation(cond.op, Type::BOOL, cond.lhs, cond.rhs)?;
            let (predictor, chance) = source?;
            guesses.add(predictor, body.edge_if(block, true), if value.is_zero() { CERTAIN - chance } else { chance });
        }
        StmtKind::Switch(switch) => {
            let Expectation { value, source } = search.value(switch.index)?;
            let (predictor, chance) = source?;
            let dest = body.function.block_at(switch.label_for(body.trees, value))?;
            guesses.add(predictor, body.function.cfg.edge_between(block, dest)?, chance);
        }
        _ => {}
    }
    Some(())
}

struct Search<'a> {
    body: &'a Body<'a>,
    /// The PHIs met so far, so that the search does not go round a loop.
    phis: Set<StmtId>,
    steps: usize,
}

impl Search<'_> {
    fn value(&mut self, tree: TreeId) -> Option<Expectation> {
        let body = self.body;
        if let Some(value) = body.trees.int(tree) {
            return Some(Expectation { value, source: None });
        }
        self.steps += 1;
        let definition = body.definition(tree).filter(|_| self.steps <= MOST_STEPS)?;
        let ty = body.trees.ty(tree);
        match &body.function[definition] {
            StmtKind::Call(_) => self.result(definition, ty),
            StmtKind::Phi { args, .. } if self.phis.insert(definition) => {
                let mut others = args.iter().filter(|&&arg| !body.trees.same(arg, tree));
                let first = self.value(*others.next()?)?;
                others.try_fold(first, |all, &arg| {
                    let next = self.value(arg).filter(|next| next.value == all.value)?;
                    Some(Expectation { source: weaker(all, next), ..all })
                })
            }
            StmtKind::Assign { rhs, .. } => match body.trees.kind(*rhs) {
                Kind::Binary(op, a, b) => self.operation(op, ty, a, b),
                Kind::Unary(UnaryOp::Convert, from) => {
                    let from = self.value(from)?;
                    Some(Expectation { value: from.value.convert(body.trees.types.int_format(ty)?), ..from })
                }
                Kind::Unary(UnaryOp::BitNot, of) => {
                    let of = self.value(of)?;
                    Some(Expectation { value: of.value.format().wrap(!of.value.value()), ..of })
                }
                _ => self.value(*rhs),
            },
            _ => None,
        }
    }

    fn operation(&mut self, op: BinaryOp, ty: Type, a: TreeId, b: TreeId) -> Option<Expectation> {
        let decides = |it: &Expectation| match op {
            BinaryOp::BitAnd | BinaryOp::Mult => it.value.is_zero(),
            BinaryOp::BitOr => it.value.is_all_ones(),
            _ => false,
        };
        let sides = [self.value(a), self.value(b)];
        if let Some(decisive) = sides.into_iter().flatten().find(decides) {
            return Some(decisive);
        }
        let [Some(a), Some(b)] = sides else { return None };
        let value = compute(op, a.value, b.value, self.body.trees.types.int_format(ty)?)?;
        let source = match (a.source, b.source) {
            (Some((_, one)), Some((_, other))) => {
                Some((Predictor::BothExpected, (one * other + CERTAIN / 2) / CERTAIN))
            }
            (one, other) => one.or(other),
        };
        Some(Expectation { value, source })
    }

    fn result(&self, stmt: StmtId, ty: Type) -> Option<Expectation> {
        let body = self.body;
        let call = body.call(stmt)?;
        let usual = |predictor: Predictor| Some((predictor, CERTAIN - predictor.chance()));
        let name = body.builtin(stmt).unwrap_or_default();
        let callee = call.function(body.trees).and_then(|callee| body.callees.get(callee));
        match (name, &call.args[..]) {
            ("expect", &[_, value]) => {
                Some(Expectation { value: body.trees.int(value)?, source: usual(Predictor::Expected) })
            }
            ("expect_with_probability", &[_, value, probability]) => {
                let fraction = Some(body.trees.real(probability)?.to_f64()).filter(|it| (0.0..=1.0).contains(it))?;
                let chance = (fraction * f64::from(CERTAIN)) as u32;
                let source = Some((Predictor::ExpectedWithProbability, chance));
                Some(Expectation { value: body.trees.int(value)?, source })
            }
            _ if ALLOCATORS.contains(&name)
                || call.flags(body.trees).allocates
                || callee.is_some_and(|callee| callee.summary.allocates) =>
            {
                let value = body.trees.types.int_format(ty)?.wrap(1);
                Some(Expectation { value, source: usual(Predictor::Allocation) })
            }
            _ => None,
        }
    }
}

/// A value that comes from one of two expectations is as sure as the less sure of them.
fn weaker(a: Expectation, b: Expectation) -> Option<(Predictor, u32)> {
    a.source.into_iter().chain(b.source).min_by_key(|&(_, chance)| chance)
}
