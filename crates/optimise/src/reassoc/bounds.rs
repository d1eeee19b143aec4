//! Merges comparisons with constants that are joined by `&` or `|`.
//!
//! ```text
//! x == 1 | x == 2        =>    (unsigned int) x + 4294967295 <= 1
//! x == 4 | x == 6        =>    (x & -3) == 4
//! p == 0B & q == 0B      =>    (p | q) == 0B
//! ```

use gimple::StmtId;
use tree::BinaryOp::{self, *};
use tree::{Kind, TreeId, Trees, UnaryOp};

use super::span::{Span, less};
use super::{Instance, Regrouping, rules};
use crate::materialise::Code;

/// A longer chain is not searched for pairs.
const MOST_TESTS: usize = 64;
/// Through how many sums and conversions a test is followed to its subject.
const DEEPEST: usize = 4;

/// A comparison among several that all have to come out a certain way, or else the result is settled.
#[derive(Clone, Copy)]
pub(super) struct Hurdle {
    /// A condition, or the assignment of a truth value.
    pub stmt: StmtId,
    pub outcome: bool,
    /// In a cascade of branches, how many come before its own.
    pub stage: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Kept,
    Dropped,
    /// By this truth value.
    Replaced(TreeId),
}

/// A hurdle that is passed just if `subject` is in `span`.
#[derive(Clone, Copy)]
struct Test {
    place: usize,
    hurdle: Hurdle,
    subject: TreeId,
    span: Span,
}

impl Fate {
    /// What is left of the truth value `old`.
    pub fn of(self, old: TreeId) -> Option<TreeId> {
        match self {
            Fate::Kept => Some(old),
            Fate::Dropped => None,
            Fate::Replaced(new) => Some(new),
        }
    }
}

impl Regrouping<'_, '_> {
    pub(super) fn merge_chained_tests(&mut self, op: BinaryOp, operands: &mut Vec<TreeId>) {
        let hurdle = |&operand| Some(Hurdle { stmt: self.body.definition(operand)?, outcome: op == BitAnd, stage: 0 });
        let hurdles: Vec<_> = operands.iter().map(hurdle).collect();
        let fates = self.merge_tests(&hurdles);
        *operands = operands.iter().zip(fates).filter_map(|(&old, fate)| fate.of(old)).collect();
    }

    /// A hurdle only ever takes over the work of those at its own stage or a later one.
    pub(super) fn merge_tests(&mut self, hurdles: &[Option<Hurdle>]) -> Vec<Fate> {
        let found = hurdles.iter().enumerate().filter_map(|(place, &hurdle)| self.test(place, hurdle?));
        let mut tests: Vec<_> = found.take(MOST_TESTS).collect();
        let version = |test: &Test| self.body.trees.as_ssa(test.subject).map(|name| self.body.function[name].version);
        tests.sort_by_key(|test| (version(test), test.span.low, test.span.high));
        let mut fates = vec![Fate::Kept; hurdles.len()];
        self.merge_neighbours(&mut tests, &mut fates);
        self.merge_pairs(&mut tests, &mut fates);
        self.merge_zero_tests(&tests, &mut fates);
        fates
    }

    fn test(&self, place: usize, hurdle: Hurdle) -> Option<Test> {
        let trees = &*self.body.trees;
        let (op, mut subject, bound) = match self.body.condition(hurdle.stmt) {
            Some(cond) => (cond.op, cond.lhs, cond.rhs),
            None => self.operation(hurdle.stmt)?,
        };
        let format = trees.types.int_format(trees.ty(subject)).filter(|format| (8..=64).contains(&format.bits))?;
        let (least, bound, greatest) = (format.min().value(), trees.int(bound)?.value(), format.max().value());
        let (low, high) = match op {
            Eq | Ne => (bound, bound),
            Le | Gt if bound < greatest => (least, bound),
            Ge | Lt if bound > least => (bound, greatest),
            _ => return None,
        };
        let mut span = Span { low, high, is_inside: matches!(op, Eq | Le | Ge) == hurdle.outcome };
        for _ in 0..DEEPEST {
            let Some((earlier, addend)) = self.as_sum(subject) else { break };
            span = span.shifted(-addend, trees.format(trees.ty(earlier)))?;
            subject = earlier;
        }
        let span = Span::of(&span.values(trees.format(trees.ty(subject))))?;
        let is_usable =
            trees.as_ssa(subject).is_some_and(|it| !self.body.is_undefined(it) && !self.body.function[it].abnormal);
        is_usable.then_some(Test { place, hurdle, subject, span })
    }

    /// The name of the same width that `value` is a constant more than, wrapping around.
    fn as_sum(&self, value: TreeId) -> Option<(TreeId, i128)> {
        let trees = &*self.body.trees;
        match trees.kind(self.body.defined_as(value)?) {
            Kind::Binary(Plus, earlier, addend) if self.wraps(trees.ty(value)) => {
                Some((earlier, trees.int(addend)?.value()))
            }
            Kind::Unary(UnaryOp::Convert, from) if trees.types.is_integer(trees.ty(from)) => {
                trees.is_nop_conversion(trees.ty(value), trees.ty(from)).then_some((from, 0))
            }
            _ => None,
        }
    }

    /// Tests of one name whose spans meet or overlap.
    fn merge_neighbours(&mut self, tests: &mut Vec<Test>, fates: &mut [Fate]) {
        let mut rest = std::mem::take(tests).into_iter().peekable();
        while let Some(first) = rest.next() {
            let format = self.body.trees.format(self.body.trees.ty(first.subject));
            let mut merged = first;
            let mut members = vec![first];
            while let Some(next) = rest.peek().filter(|next| self.body.trees.same(next.subject, first.subject))
                && let Some(span) = Span::of(&merged.span.values(format).intersection(&next.span.values(format)))
            {
                merged.span = span;
                members.extend(rest.next());
            }
            // One that is the strictest already can stay as it is.
            let host = members.iter().min_by_key(|it| (it.hurdle.stage, it.span != merged.span)).unwrap_or(&first);
            merged = Test { span: merged.span, ..*host };
            if host.span != merged.span {
                self.replace_test(merged, fates);
            }
            members.iter().filter(|it| it.place != merged.place).for_each(|it| fates[it.place] = Fate::Dropped);
            tests.push(merged);
        }
    }

    /// Two excluded spans of one length, a power of two apart: without that bit, they are one.
    fn merge_pairs(&mut self, tests: &mut Vec<Test>, fates: &mut [Fate]) {
        let differ_in_a_bit = |a: Span, b: Span| (a.low ^ b.low).count_ones() == 1 && a.low ^ b.low == a.high ^ b.high;
        let are_a_bit_apart = |a: Span, b: Span| (b.low - a.low).count_ones() == 1;
        for suits in [&differ_in_a_bit as &dyn Fn(Span, Span) -> bool, &are_a_bit_apart] {
            while let Some((a, b)) = self.pair(tests, suits) {
                let mut build = self.body.trees.at(self.body.trees.origin_of(a.subject).by(rules::TESTS_MERGED));
                let Span { low, high, .. } = a.span;
                let bit = b.span.low - low;
                let (value, span) = match differ_in_a_bit(a.span, b.span) && high & bit == 0 {
                    true => (a.subject, a.span),
                    false => (less(&mut build, a.subject, low), Span { low: 0, high: high - low, ..a.span }),
                };
                let ty = build.ty(value);
                let mask = build.int_constant(ty, !bit);
                let subject = build.plain_binary(BitAnd, ty, value, mask);
                let (host, other) = if b.hurdle.stage < a.hurdle.stage { (b, a) } else { (a, b) };
                self.replace_test(Test { subject, span, ..host }, fates);
                fates[other.place] = Fate::Dropped;
                tests.retain(|test| test.place != a.place && test.place != b.place);
            }
        }
    }

    fn pair(&self, tests: &[Test], suits: &dyn Fn(Span, Span) -> bool) -> Option<(Test, Test)> {
        let trees = &*self.body.trees;
        let excluding =
            || tests.iter().filter(|test| !test.span.is_inside && trees.types.is_integer(trees.ty(test.subject)));
        let mut pairs = excluding().flat_map(|&a| excluding().map(move |&b| (a, b)));
        pairs.find(|&(a, b)| {
            let is_alike = a.span.high < b.span.low && a.span.high - a.span.low == b.span.high - b.span.low;
            trees.same(a.subject, b.subject) && is_alike && suits(a.span, b.span)
        })
    }

    /// Several names that must all lack the same high bits: their `|` must lack them.
    fn merge_zero_tests(&mut self, tests: &[Test], fates: &mut [Fate]) {
        let kind =
            |trees: &Trees, test: &Test| (test.span, test.hurdle.stage, trees.format(trees.ty(test.subject)).bits);
        let is_mask = |test: &&Test| {
            let Span { low, high, is_inside } = test.span;
            let is_sign_test = high == self.body.trees.format(self.body.trees.ty(test.subject)).max().value();
            let is_allowed = !is_sign_test || self.instance == Instance::AfterLoops;
            is_inside && low == 0 && (high + 1).count_ones() == 1 && is_allowed
        };
        let mut masks: Vec<_> = tests.iter().filter(is_mask).copied().collect();
        while let Some(&first) = masks.first() {
            let mut alike: Vec<_> =
                masks.extract_if(.., |it| kind(self.body.trees, it) == kind(self.body.trees, &first)).collect();
            // The new test stands where the last of the names is at hand.
            let is_later = |a: &Test, b: &Test| match (self.body.definition(a.subject), self.body.definition(b.subject))
            {
                (Some(a), Some(b)) => self.ranks.comes_before(self.body, b, a),
                (a, _) => a.is_some(),
            };
            let host = alike.iter().copied().fold(first, |host, test| if is_later(&test, &host) { test } else { host });
            alike.retain(|test| test.place != host.place);
            let mut build = self.body.trees.at(self.body.trees.origin_of(host.subject).by(rules::TESTS_MERGED));
            let own = build.ty(host.subject);
            let ty = if build.types.is_pointer(own) { build.unsigned_type(own) } else { own };
            let subjects = alike.iter().rev().chain([&host]).map(|test| build.convert(ty, test.subject));
            let subjects: Vec<_> = subjects.collect();
            let all = subjects.into_iter().reduce(|all, subject| build.plain_binary(BitOr, ty, all, subject));
            if let Some(all) = all.filter(|_| !alike.is_empty()) {
                let subject = build.plain_unary(UnaryOp::Convert, own, all);
                self.replace_test(Test { subject, ..host }, fates);
                alike.iter().for_each(|test| fates[test.place] = Fate::Dropped);
            }
        }
    }

    /// Computes `test` just before the comparison that stands in its place.
    fn replace_test(&mut self, test: Test, fates: &mut [Fate]) {
        let old = test.hurdle.stmt;
        let mut code = Code::new(self.body.origin(old, rules::TESTS_MERGED));
        let span = Span { is_inside: test.span.is_inside == test.hurdle.outcome, ..test.span };
        let check = span.check(&mut self.body.trees.at(code.origin), test.subject);
        fates[test.place] = Fate::Replaced(self.body.materialise(check, &mut code));
        self.place_before(old, code);
    }
}
