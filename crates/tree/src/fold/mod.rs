//! The folding builders: each makes the node that it is asked for, or a simpler one with the same value.
//!
//! A rule is a small function that looks at one operation and may return its replacement. The tables are tried in
//! order and the first match wins, so order is behaviour. The driver stamps the result with the rule's name.
//!
//! The optimiser uses the same rules. It puts the definitions of SSA names in their place, and folds that tree.

/// A table of rules, each named after its function. One that does not apply everywhere has its [`Reach`] beside it.
macro_rules! table {
    ($($rule:ident $(: $reach:ident)?),* $(,)?) => {
        &[$((base::Rule(&stringify!($rule)), table!(@ $($reach)?), $rule)),*]
    };
    (@) => { $crate::fold::Reach::Everywhere };
    (@ $reach:ident) => { $crate::fold::Reach::$reach };
}

mod associate;
mod bit_algebra;
mod bit_field;
mod bit_test;
mod bitwise;
mod branchless;
mod choice;
mod compare;
mod compare_arithmetic;
mod compare_converted;
mod compare_extreme;
mod components;
mod connective;
mod constant;
mod convert;
mod distribute;
mod divide;
mod factor;
mod interval;
mod logic;
mod multiply;
mod negate;
mod pointer;
mod range;
mod shape;
mod shift;
mod sum;

pub use constant::int_operation;

use base::{Rule, index_of};
use ctypes::Type;

use crate::{BinaryOp, Builder, Kind, TreeId, UnaryOp};

/// Folds call one another. Past this depth the node is built as it is, which bounds both time and stack.
const MAX_DEPTH: u32 = 48;

#[derive(Clone, Copy)]
struct Unary {
    op: UnaryOp,
    ty: Type,
    operand: TreeId,
}

#[derive(Clone, Copy)]
struct Binary {
    op: BinaryOp,
    ty: Type,
    lhs: TreeId,
    rhs: TreeId,
}

/// `condition ? then : otherwise`
#[derive(Clone, Copy)]
struct Choice {
    ty: Type,
    condition: TreeId,
    then: TreeId,
    otherwise: TreeId,
}

/// Whether GCC applies a rule at `-O0`, and to an expression that is spread over several statements.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Everywhere,
    /// Only if nothing else uses the operands, so that their statements can go.
    Unshared,
    InExpressions,
    /// Everywhere, but not at `-O0`.
    Optimising,
}

type Table<Operation> = &'static [(Rule, Reach, fn(&mut Builder<'_>, Operation) -> Option<TreeId>)];

fn unary_tables(op: UnaryOp) -> &'static [Table<Unary>] {
    use UnaryOp::*;
    match op {
        Convert | FixTrunc | Float => &[constant::UNARY, convert::CHAINS, distribute::UNARY, convert::OPERATIONS],
        ViewConvert | NonLvalue => &[convert::WRAPPERS],
        Negate | Abs | Absu => &[constant::UNARY, negate::SIGNS, distribute::UNARY, negate::PUSH_IN],
        BitNot => &[constant::UNARY, negate::COMPLEMENTS, distribute::UNARY],
        TruthNot => &[constant::UNARY, logic::NOT],
        RealPart | ImagPart | Conj => &[],
    }
}

fn binary_tables(op: BinaryOp) -> &'static [Table<Binary>] {
    use BinaryOp::*;
    use {associate::RULES as ASSOCIATE, constant::BINARY as FIRST, distribute::BINARY as DISTRIBUTE};
    match op {
        Plus | Minus => &[
            FIRST,
            bit_algebra::RULES,
            sum::IDENTITIES,
            DISTRIBUTE,
            sum::REARRANGE,
            factor::RULES,
            shift::ROTATE,
            ASSOCIATE,
        ],
        Mult => &[FIRST, multiply::IDENTITIES, DISTRIBUTE, multiply::REARRANGE, ASSOCIATE],
        PointerPlus | PointerDiff => &[FIRST, pointer::ARITHMETIC, DISTRIBUTE],
        TruncDiv | TruncMod | ExactDiv | RealDiv => &[FIRST, divide::IDENTITIES, DISTRIBUTE, divide::REARRANGE],
        Min | Max => &[FIRST, DISTRIBUTE, ASSOCIATE],
        ShiftLeft | ShiftRight | RotateLeft | RotateRight => &[FIRST, shift::RULES, DISTRIBUTE],
        BitAnd | BitOr | BitXor => &[
            FIRST,
            bitwise::IDENTITIES,
            bit_algebra::RULES,
            logic::ON_TRUTHS,
            DISTRIBUTE,
            bitwise::MASKS,
            shift::ROTATE,
            ASSOCIATE,
        ],
        AddOverflow | SubOverflow | MulOverflow | Complex => &[],
        AndIf | OrIf | TruthAnd | TruthOr | TruthXor => &[FIRST, logic::CONNECTIVES, connective::RULES],
        Lt | Le | Gt | Ge | Eq | Ne | Unordered | Ordered | UnLt | UnLe | UnGt | UnGe | UnEq | LtGt => &[
            FIRST,
            compare::RULES,
            compare_arithmetic::CANCEL,
            compare_converted::RULES,
            compare_extreme::RULES,
            pointer::COMPARISONS,
            bit_test::RULES,
            logic::ON_TRUTHS,
            DISTRIBUTE,
            compare_arithmetic::REARRANGE,
            bit_field::RULES,
        ],
    }
}

const CHOICE_TABLES: &[Table<Choice>] = &[choice::RULES, branchless::RULES];

/// The name of every fold rule, some more than once.
pub fn rules() -> impl Iterator<Item = Rule> {
    use {BinaryOp::*, UnaryOp::*};
    fn names<Operation>(tables: &'static [Table<Operation>]) -> impl Iterator<Item = Rule> {
        tables.iter().flat_map(|table| table.iter().map(|&(rule, ..)| rule))
    }
    let unary = [Convert, NonLvalue, Negate, BitNot, TruthNot].into_iter().flat_map(|op| names(unary_tables(op)));
    let binary = [Plus, Mult, PointerPlus, TruncDiv, Min, ShiftLeft, BitAnd, AndIf, Lt];
    let unary = unary.chain(names(components::UNARY)).chain(names(components::BINARY));
    unary.chain(binary.into_iter().flat_map(|op| names(binary_tables(op)))).chain(names(CHOICE_TABLES))
}

impl Builder<'_> {
    /// Whether `tree` stands for an SSA name that other statements use too.
    pub fn is_shared(&self, tree: TreeId) -> bool {
        self.shared.is_some_and(|shared| shared.contains(&tree))
    }

    /// Whether a rule may be tried on an operation with these operands.
    fn is_within(&self, reach: Reach, operands: &[TreeId]) -> bool {
        match (self.shared, reach) {
            (_, Reach::Optimising) => self.level.optimises(),
            (None, _) | (_, Reach::Everywhere) => true,
            (Some(shared), Reach::Unshared) => !operands.iter().any(|operand| shared.contains(operand)),
            (Some(_), Reach::InExpressions) => false,
        }
    }

    fn try_each<Operation: Copy>(
        &mut self,
        tables: &[Table<Operation>],
        operation: Operation,
        operands: &[TreeId],
    ) -> Option<(Rule, TreeId)> {
        for &table in tables {
            for &(rule, reach, apply) in table {
                if reach != Reach::Everywhere && !self.is_within(reach, operands) {
                    continue;
                }
                // Each node that a rule builds is there because of that rule.
                self.origin.rule = rule;
                if let Some(result) = apply(self, operation) {
                    return Some((rule, result));
                }
            }
        }
        None
    }

    fn first_match<Operation: Copy>(
        &mut self,
        tables: &[Table<Operation>],
        operation: Operation,
        operands: &[TreeId],
    ) -> Option<TreeId> {
        if self.depth >= MAX_DEPTH {
            return None;
        }
        let first_new = self.nodes.len() as u32;
        let outer = self.origin;
        self.depth += 1;
        let found = self.try_each(tables, operation, operands);
        self.depth -= 1;
        self.origin = outer;
        let (rule, result) = found?;
        self.folds.push(outer.by(rule));
        let reason = if self.is_literal(result) && self.depth > 0 {
            // The constants that a rewrite works out, such as the -1 of `x + -1`, are its own doing.
            outer.rule
        } else if index_of(result) >= first_new
            && ![outer.rule, Rule::AS_WRITTEN].contains(&self.origin_of(result).rule)
        {
            // Where this rule led to another, the later one gave the result its final shape, and names it.
            self.origin_of(result).rule
        } else {
            rule
        };
        Some(self.with_origin(result, outer.by(reason)))
    }

    /// What `op operand` simplifies to, if a rule applies.
    pub fn try_unary(&mut self, op: UnaryOp, ty: Type, operand: TreeId) -> Option<TreeId> {
        if op == UnaryOp::Convert && ty == self.ty(operand) {
            return Some(operand);
        }
        let has_components = self.types.has_components(self.ty(operand)) || self.types.has_components(ty);
        let tables = if has_components { components::UNARY } else { unary_tables(op) };
        let folded = self.first_match(tables, Unary { op, ty, operand }, &[operand])?;
        if op == UnaryOp::NonLvalue {
            // A wrapper that was never built explains nothing, so the operand keeps its own reason.
            let origin = self.origin.by(self.origin_of(operand).rule);
            return Some(self.with_origin(folded, origin));
        }
        Some(folded)
    }

    /// What `lhs op rhs` simplifies to, if a rule applies.
    pub fn try_binary(&mut self, op: BinaryOp, ty: Type, lhs: TreeId, rhs: TreeId) -> Option<TreeId> {
        let has_components = self.types.has_components(self.ty(lhs)) || self.types.has_components(ty);
        let tables = if has_components { components::BINARY } else { binary_tables(op) };
        self.first_match(tables, Binary { op, ty, lhs, rhs }, &[lhs, rhs])
    }

    /// What `condition ? then : otherwise` simplifies to, if a rule applies.
    pub fn try_cond(&mut self, ty: Type, condition: TreeId, then: TreeId, otherwise: TreeId) -> Option<TreeId> {
        if self.types.has_components(ty) {
            return self.int(condition).map(|truth| if truth.is_zero() { otherwise } else { then });
        }
        let choice = Choice { ty, condition, then, otherwise };
        self.first_match(CHOICE_TABLES, choice, &[condition, then, otherwise])
    }

    pub fn unary(&mut self, op: UnaryOp, ty: Type, operand: TreeId) -> TreeId {
        self.try_unary(op, ty, operand).unwrap_or_else(|| self.plain_unary(op, ty, operand))
    }

    pub fn binary(&mut self, op: BinaryOp, ty: Type, lhs: TreeId, rhs: TreeId) -> TreeId {
        self.try_binary(op, ty, lhs, rhs).unwrap_or_else(|| self.plain_binary(op, ty, lhs, rhs))
    }

    pub fn cond(&mut self, ty: Type, condition: TreeId, then: TreeId, otherwise: TreeId) -> TreeId {
        let folded = self.try_cond(ty, condition, then, otherwise);
        folded.unwrap_or_else(|| self.node(Kind::Cond(condition, then, otherwise), ty))
    }

    /// `(ty) value`, with the operator that suits the two types.
    pub fn convert(&mut self, ty: Type, value: TreeId) -> TreeId {
        let op = self.conversion_op(ty, self.ty(value));
        self.unary(op, ty, value)
    }

    /// `!condition`, with the negation pushed into comparisons, `&&` and `||`.
    pub fn invert(&mut self, condition: TreeId) -> TreeId {
        self.unary(UnaryOp::TruthNot, self.ty(condition), condition)
    }

    /// Folds the operation at the top of `tree`, and leaves its operands alone.
    pub fn refold(&mut self, tree: TreeId) -> TreeId {
        let ty = self.ty(tree);
        let folded = match self.kind(tree) {
            Kind::Unary(op, operand) => self.try_unary(op, ty, operand),
            Kind::Binary(op, lhs, rhs) => self.try_binary(op, ty, lhs, rhs),
            Kind::Cond(condition, then, otherwise) => self.try_cond(ty, condition, then, otherwise),
            Kind::Compound(first, second) if !self[first].side_effects && !self[second].constant => Some(second),
            _ => None,
        };
        folded.unwrap_or(tree)
    }
}
