//! What each member access, subscript and pointer addition becomes, as recorded while it is emitted.
//!
//! `p->next->a[i]` is one [`Access`] of two [`Hop`]s, because `next` has to be loaded. The first hop has one [`Step`],
//! `->next`; the second has two, `->a` and `[i]`.

mod describe;
mod plan;
mod respell;
mod trail;

use base::{Name, Span};
use ctypes::{RecordId, Type};
use sema::typed::ExprId;

use crate::gep::Points;
use crate::{BitField, GepFlags, IrType};
pub(crate) use describe::describe;
pub(crate) use respell::respell;
pub(crate) use trail::{Link, Trail};

/// The ways to write the address that a path of members and elements leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spelling {
    /// One `getelementptr` for each step, as Clang emits it.
    #[default]
    Stepwise,
    /// One for the whole path, as far as the types allow.
    Merged,
    /// Constant offsets summed over `i8`, and one instruction for each variable index, as `-O2` leaves it.
    Bytes,
}

impl Spelling {
    pub const ALL: [Spelling; 3] = [Spelling::Stepwise, Spelling::Merged, Spelling::Bytes];
}

/// A longest path in the source. One that is inside a subscript, as `b[i]` is in `a[b[i]]`, is an access of its own.
#[derive(Clone, Debug)]
pub struct Access {
    pub span: Span,
    pub function: Name,
    /// At least one. Each but the first starts from a pointer that is loaded from where the one before it ends.
    pub hops: Vec<Hop>,
}

/// The steps from one base pointer, which read no memory.
#[derive(Clone, Debug)]
pub struct Hop {
    /// The operand that holds the pointer: `%0`, `@table`.
    pub base: String,
    /// The C expression that gives the pointer, or names the object.
    pub base_span: Span,
    /// The variable that it is the address of, if it is one.
    pub points: Points,
    /// At least one.
    pub steps: Vec<Step>,
    /// In the order of [`Spelling::ALL`].
    spellings: [Vec<SpelledGep>; 3],
}

impl Hop {
    /// Each starts from the result of the one before. There is none if no step needs one.
    pub fn geps(&self, spelling: Spelling) -> &[SpelledGep] {
        &self.spellings[spelling as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Step {
    /// The expression up to and including this step: `c->z` of `c->z.y`.
    pub span: Span,
    pub selects: Selects,
    /// The C type of the object that is pointed to before the step.
    pub from: Type,
    /// The same after it.
    pub to: Type,
    /// The constant bytes that it adds.
    pub offset: i64,
    /// What a variable index adds.
    pub term: Option<Term>,
}

/// `index * stride` bytes.
#[derive(Clone, Debug)]
pub struct Term {
    /// The operand: `%idxprom`.
    pub index: String,
    pub stride: u64,
}

/// A `field` is a position in the C record's fields. [`crate::RecordShape`] has its index in the LLVM struct.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selects {
    Member {
        record: RecordId,
        field: u32,
    },
    /// It needs no `getelementptr`: every member of a union is at its start.
    UnionMember {
        record: RecordId,
        field: u32,
    },
    /// The step reaches the unit, of a struct or a union. Shifts and masks do the rest.
    BitField {
        record: RecordId,
        field: u32,
        bits: BitField,
    },
    /// `a[i]` on an array. `index` is the subscript in the source.
    Element {
        index: ExprId,
    },
    /// `p[i]`, `p + i` or `p++` on a pointer: so many whole objects further. `++` and `--` have no `index`.
    Neighbour {
        index: Option<ExprId>,
        /// `p - i`, `p -= i` or `p--`.
        backwards: bool,
    },
    /// An array becomes a pointer to its first element.
    Decay,
}

#[derive(Clone, Debug)]
pub struct SpelledGep {
    pub form: Form,
    /// The `%name` of an instruction.
    pub result: Option<String>,
    /// The pointer operand, without its type.
    pub base: String,
    pub flags: GepFlags,
    pub source: IrType,
    pub indices: Vec<SpelledIndex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Instruction,
    /// The base and the indices are constant, so it is written inside the instruction that uses it.
    Constant,
    /// The base is constant and the indices are zero, so the module has the base in its place.
    Omitted,
}

#[derive(Clone, Debug)]
pub struct SpelledIndex {
    pub ty: IrType,
    /// `2`, `%idxprom`.
    pub operand: String,
    pub constant: Option<i64>,
    /// The type that it arrives at.
    pub reaches: IrType,
    /// `None` for the index of a struct's field.
    pub stride: Option<u64>,
    /// The bytes that a constant index adds. A variable one has 0.
    pub offset: i64,
    /// The positions in [`Hop::steps`] of what it stands for. Empty for the leading zero, which stays at the base.
    pub steps: std::ops::Range<usize>,
}
