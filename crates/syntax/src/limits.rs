//! How deep C may nest. Every later stage recurses over the tree, and a browser's stack can't grow.

use base::{Diagnostic, Span};

use super::ast::BinaryOp;

#[derive(Clone, Copy)]
pub struct Limit {
    pub most: u32,
    what: &'static str,
}

impl Limit {
    pub fn refusal(self, span: Span) -> Diagnostic {
        let most = match self.most {
            ..1000 => self.most.to_string(),
            most => format!("{},{:03}", most / 1000, most % 1000),
        };
        Diagnostic::over_limit(span, most, self.what)
    }
}

pub const OPERATORS: Limit = Limit { most: 1000, what: "operators in one chain" };
/// These take several times the stack of other operators in the later stages.
pub const COSTLY_OPERATORS: Limit = Limit { most: 250, what: "postfix operators and 'sizeof's on one operand" };
pub const DERIVATIONS: Limit = Limit { most: 128, what: "pointers, arrays and functions in one declarator" };
pub const SYNTAX_ERRORS: Limit = Limit { most: 100, what: "syntax errors" };

/// The things that are counted from the top of an item down to each point in it.
#[derive(Clone, Copy)]
pub enum Nesting {
    Brackets,
    /// `if`, `switch` and loops, with or without braces.
    Statements,
    ElseIfs,
    TypeNames,
    ParameterLists,
}

impl Nesting {
    pub const KINDS: usize = 5;

    pub fn limit(self) -> Limit {
        match self {
            Nesting::Brackets => Limit { most: 128, what: "nested brackets" },
            Nesting::Statements => Limit { most: 128, what: "nested statements" },
            Nesting::ElseIfs => Limit { most: 400, what: "'else if's in one chain" },
            Nesting::TypeNames => Limit { most: 10, what: "nested type names" },
            Nesting::ParameterLists => Limit { most: 12, what: "nested parameter lists" },
        }
    }
}

/// An upper bound on the height of an expression's tree, found from its operators alone.
///
/// In `a * b + c * d + e` the longest run of `+` is two and that of `*` is one, so the tree is at most three high.
#[derive(Default)]
pub struct Chain {
    run: [u32; Chain::LEVELS],
    longest: [u32; Chain::LEVELS],
    tallest_operand: u32,
}

impl Chain {
    const LEVELS: usize = 12;
    pub const COMMA: usize = 0;
    /// Assignments and `?:` can hold one another, so they count as one run, in which `?:` is two operators.
    pub const ASSIGNMENT: usize = 1;
    /// How much a chain's operands may add to its height, so that `x == 1 || x == 2 || ...` can reach the limit.
    const OPERAND_ALLOWANCE: u32 = 24;

    pub fn level(op: BinaryOp) -> usize {
        match op {
            BinaryOp::LogicalOr => 2,
            BinaryOp::LogicalAnd => 3,
            BinaryOp::BitOr => 4,
            BinaryOp::BitXor => 5,
            BinaryOp::BitAnd => 6,
            BinaryOp::Eq | BinaryOp::Ne => 7,
            BinaryOp::Lt | BinaryOp::Gt | BinaryOp::Le | BinaryOp::Ge => 8,
            BinaryOp::Shl | BinaryOp::Shr => 9,
            BinaryOp::Add | BinaryOp::Sub => 10,
            BinaryOp::Mul | BinaryOp::Div | BinaryOp::Rem => 11,
        }
    }

    pub fn add_operator(&mut self, level: usize) {
        self.run[level] += 1;
        self.longest[level] = self.longest[level].max(self.run[level]);
        // It ends the runs of all operators that bind more tightly.
        self.run[level + 1..].fill(0);
    }

    pub fn add_operand(&mut self, height: u32) {
        self.tallest_operand = self.tallest_operand.max(height);
    }

    pub fn height(&self) -> u32 {
        self.longest.iter().sum::<u32>() + self.tallest_operand
    }

    pub fn is_too_long(&self) -> bool {
        self.longest.iter().any(|&run| run > OPERATORS.most)
            || self.height() > OPERATORS.most + Chain::OPERAND_ALLOWANCE
    }
}
