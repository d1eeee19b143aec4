//! The operators, with GCC's names for them.

use ctypes::{Int, IntFormat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    /// Between integers and pointers, between floating types, or to `void`.
    Convert,
    /// From floating to integer.
    FixTrunc,
    /// From integer to floating.
    Float,
    /// The same bits under another type.
    ViewConvert,
    /// What is left of `x + 0`: the value of `x`, but no longer something to assign to.
    NonLvalue,
    Negate,
    BitNot,
    Abs,
    /// The absolute value as an unsigned number.
    Absu,
    TruthNot,
    /// The complex conjugate.
    Conj,
    /// The real part of a complex number, or the wrapped result of checked arithmetic.
    RealPart,
    /// The imaginary part, or whether checked arithmetic overflowed.
    ImagPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Plus,
    Minus,
    Mult,
    /// A pointer plus a `sizetype` count of bytes.
    PointerPlus,
    /// The distance between two pointers in bytes.
    PointerDiff,
    TruncDiv,
    TruncMod,
    /// A division that is known to leave no remainder.
    ExactDiv,
    RealDiv,
    Min,
    Max,
    ShiftLeft,
    ShiftRight,
    RotateLeft,
    RotateRight,
    BitAnd,
    BitOr,
    BitXor,
    /// `&&`, which may skip its right side.
    AndIf,
    /// `||`, which may skip its right side.
    OrIf,
    /// Like `&&`, but both sides are evaluated.
    TruthAnd,
    TruthOr,
    TruthXor,
    Lt,
    Le,
    Gt,
    Ge,
    Eq,
    Ne,
    /// Either operand is a NaN.
    Unordered,
    Ordered,
    /// Less, or unordered.
    UnLt,
    UnLe,
    UnGt,
    UnGe,
    UnEq,
    /// Less or greater: `!=`, but false for a NaN.
    LtGt,
    /// A complex number from its two parts.
    Complex,
    /// Checked arithmetic, on any two integers. GCC writes it as a call of an internal function.
    AddOverflow,
    SubOverflow,
    MulOverflow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StepOp {
    PreIncrement,
    PreDecrement,
    PostIncrement,
    PostDecrement,
}

impl UnaryOp {
    /// The tree code, as raw dumps print it.
    pub fn code(self) -> &'static str {
        match self {
            UnaryOp::Convert => "nop_expr",
            UnaryOp::FixTrunc => "fix_trunc_expr",
            UnaryOp::Float => "float_expr",
            UnaryOp::ViewConvert => "view_convert_expr",
            UnaryOp::NonLvalue => "non_lvalue_expr",
            UnaryOp::Negate => "negate_expr",
            UnaryOp::BitNot => "bit_not_expr",
            UnaryOp::Abs => "abs_expr",
            UnaryOp::Absu => "absu_expr",
            UnaryOp::TruthNot => "truth_not_expr",
            UnaryOp::Conj => "conj_expr",
            UnaryOp::RealPart => "realpart_expr",
            UnaryOp::ImagPart => "imagpart_expr",
        }
    }

    /// Whether GCC counts it as a way to name an object, like `a[i]`, rather than as an operation.
    pub fn is_reference(self) -> bool {
        matches!(self, UnaryOp::ViewConvert | UnaryOp::RealPart | UnaryOp::ImagPart)
    }
}

impl BinaryOp {
    /// The tree code, the symbol, and how tightly the symbol binds in a dump.
    fn spelling(self) -> (&'static str, &'static str, u8) {
        use BinaryOp::*;
        match self {
            Plus => ("plus_expr", "+", 12),
            Minus => ("minus_expr", "-", 12),
            Mult => ("mult_expr", "*", 13),
            PointerPlus => ("pointer_plus_expr", "+", 12),
            PointerDiff => ("pointer_diff_expr", "-", 12),
            TruncDiv => ("trunc_div_expr", "/", 13),
            TruncMod => ("trunc_mod_expr", "%", 13),
            ExactDiv => ("exact_div_expr", "/[ex]", 13),
            RealDiv => ("rdiv_expr", "/", 13),
            Min => ("min_expr", "MIN_EXPR", 16),
            Max => ("max_expr", "MAX_EXPR", 16),
            ShiftLeft => ("lshift_expr", "<<", 11),
            ShiftRight => ("rshift_expr", ">>", 11),
            RotateLeft => ("lrotate_expr", "r<<", 11),
            RotateRight => ("rrotate_expr", "r>>", 11),
            BitAnd => ("bit_and_expr", "&", 8),
            BitOr => ("bit_ior_expr", "|", 6),
            BitXor => ("bit_xor_expr", "^", 7),
            AndIf => ("truth_andif_expr", "&&", 5),
            OrIf => ("truth_orif_expr", "||", 4),
            TruthAnd => ("truth_and_expr", "&&", 5),
            TruthOr => ("truth_or_expr", "||", 4),
            TruthXor => ("truth_xor_expr", "^", 7),
            Lt => ("lt_expr", "<", 10),
            Le => ("le_expr", "<=", 10),
            Gt => ("gt_expr", ">", 10),
            Ge => ("ge_expr", ">=", 10),
            Eq => ("eq_expr", "==", 9),
            Ne => ("ne_expr", "!=", 9),
            Unordered => ("unordered_expr", "unord", 10),
            Ordered => ("ordered_expr", "ord", 10),
            UnLt => ("unlt_expr", "u<", 10),
            UnLe => ("unle_expr", "u<=", 10),
            UnGt => ("ungt_expr", "u>", 10),
            UnGe => ("unge_expr", "u>=", 10),
            UnEq => ("uneq_expr", "u==", 10),
            LtGt => ("ltgt_expr", "<>", 10),
            Complex => ("complex_expr", "COMPLEX_EXPR", 16),
            AddOverflow => ("call_expr", "ADD_OVERFLOW", 15),
            SubOverflow => ("call_expr", "SUB_OVERFLOW", 15),
            MulOverflow => ("call_expr", "MUL_OVERFLOW", 15),
        }
    }

    /// The tree code, as raw dumps print it.
    pub fn code(self) -> &'static str {
        self.spelling().0
    }

    /// What stands between the operands; for `Min`, `Max` and checked arithmetic, before them.
    pub fn symbol(self) -> &'static str {
        self.spelling().1
    }

    /// A dump puts an operand in parentheses unless its priority is higher than its operator's.
    pub fn priority(self) -> u8 {
        self.spelling().2
    }

    /// For a comparison, the outcomes that make it true: less, equal, greater and unordered, from the lowest bit.
    pub fn outcomes(self) -> Option<u8> {
        COMPARISONS.iter().position(|&op| op == self).map(|at| at as u8 + 1)
    }

    /// The inverse of [`BinaryOp::outcomes`]; `None` for "never" and "always".
    pub fn with_outcomes(outcomes: u8) -> Option<BinaryOp> {
        COMPARISONS.get(usize::from(outcomes).checked_sub(1)?).copied()
    }

    pub fn is_comparison(self) -> bool {
        use BinaryOp::*;
        matches!(self, Lt | Le | Gt | Ge | Eq | Ne | Unordered | Ordered | UnLt | UnLe | UnGt | UnGe | UnEq | LtGt)
    }

    pub fn is_equality(self) -> bool {
        matches!(self, BinaryOp::Eq | BinaryOp::Ne)
    }

    /// `&&`, `||` and their kin.
    pub fn is_logical(self) -> bool {
        use BinaryOp::*;
        matches!(self, AndIf | OrIf | TruthAnd | TruthOr | TruthXor)
    }

    pub fn is_bitwise(self) -> bool {
        matches!(self, BinaryOp::BitAnd | BinaryOp::BitOr | BinaryOp::BitXor)
    }

    pub fn is_shift(self) -> bool {
        use BinaryOp::*;
        matches!(self, ShiftLeft | ShiftRight | RotateLeft | RotateRight)
    }

    pub fn is_checked(self) -> bool {
        matches!(self, BinaryOp::AddOverflow | BinaryOp::SubOverflow | BinaryOp::MulOverflow)
    }

    /// For checked arithmetic, the result wrapped to `format`, and whether the exact one differs from that.
    pub fn checked(self, a: i128, b: i128, format: IntFormat) -> Option<(Int, bool)> {
        let (exact, is_huge) = match self {
            BinaryOp::AddOverflow => a.overflowing_add(b),
            BinaryOp::SubOverflow => a.overflowing_sub(b),
            BinaryOp::MulOverflow => a.overflowing_mul(b),
            _ => return None,
        };
        let wrapped = format.wrap(exact);
        Some((wrapped, is_huge || wrapped.value() != exact))
    }

    pub fn is_commutative(self) -> bool {
        use BinaryOp::*;
        matches!(self, Plus | Mult | Min | Max | BitAnd | BitOr | BitXor | TruthAnd | TruthOr | TruthXor)
            || matches!(self, Eq | Ne | Unordered | Ordered | UnEq | LtGt)
    }

    /// The operator that gives the same answer with the operands exchanged: `a < b` is `b > a`.
    #[must_use]
    pub fn mirrored(self) -> BinaryOp {
        let mirror = |bits: u8| bits & 0b1010 | (bits & 1) << 2 | bits >> 2 & 1;
        self.outcomes().and_then(|bits| BinaryOp::with_outcomes(mirror(bits))).unwrap_or(self)
    }

    /// The comparison with the opposite answer. On floats an ordering has none: only it traps on a NaN.
    pub fn inverted(self, floating: bool) -> Option<BinaryOp> {
        use BinaryOp::*;
        let opposite = self.outcomes()? ^ 0b1111;
        match self {
            Eq | Ne | Ordered | Unordered => BinaryOp::with_outcomes(opposite),
            _ if floating => None,
            _ => BinaryOp::with_outcomes(opposite & 0b0111),
        }
    }
}

/// In the order of their outcome bits, from 1.
const COMPARISONS: [BinaryOp; 14] = {
    use BinaryOp::*;
    [Lt, Eq, Le, Gt, LtGt, Ge, Ordered, Unordered, UnLt, UnEq, UnLe, UnGt, Ne, UnGe]
};

impl StepOp {
    /// The tree code, as raw dumps print it.
    pub fn code(self) -> &'static str {
        match self {
            StepOp::PreIncrement => "preincrement_expr",
            StepOp::PreDecrement => "predecrement_expr",
            StepOp::PostIncrement => "postincrement_expr",
            StepOp::PostDecrement => "postdecrement_expr",
        }
    }

    pub fn is_postfix(self) -> bool {
        matches!(self, StepOp::PostIncrement | StepOp::PostDecrement)
    }

    pub fn is_increment(self) -> bool {
        matches!(self, StepOp::PreIncrement | StepOp::PostIncrement)
    }
}
