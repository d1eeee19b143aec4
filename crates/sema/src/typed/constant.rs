//! What is known of an expression at compile time.
//!
//! It is worked out once, when the node is made, so asking takes constant time and no stack.

use ctypes::{Int, Real};

use super::{DeclId, ExprId, LabelId, StringId, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Constant {
    /// An integer, or a pointer made from one, such as a null pointer.
    Int(Int),
    Real(Real),
    /// A pointer, or an integer as wide as one, that the linker will fill in.
    Address(Address),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub base: AddressBase,
    /// In bytes.
    pub offset: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddressBase {
    /// A function, or a static variable or compound literal.
    Decl(DeclId),
    String(StringId),
    Label(LabelId),
}

/// How much licence it takes to call an expression constant, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Constancy {
    /// C's integer constant expression, or a floating literal.
    Strict,
    /// Folding finds the value: `1.5 * 2`, `&a[1]`, `0 && f()`.
    Folded,
    /// It reads a `const` object or a string, or calls a function of `<math.h>`. Only a static initializer may.
    ReadsConst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    pub value: Constant,
    pub constancy: Constancy,
}

impl Constant {
    /// What the value means as a condition.
    pub fn is_true(self) -> bool {
        match self {
            Constant::Int(int) => !int.is_zero(),
            Constant::Real(real) => !real.is_zero(),
            Constant::Address(_) => true,
        }
    }
}

impl Unit {
    /// The value of a scalar expression, or the address of an lvalue or function, if it needs no code to run.
    pub fn known(&self, id: ExprId) -> Option<Known> {
        self.known_at.get(id).map(|&at| self.known[at as usize])
    }

    /// [`Unit::known`], at any constancy. Every scalar in a static initializer has one.
    pub fn constant(&self, id: ExprId) -> Option<Constant> {
        self.known(id).map(|known| known.value)
    }

    pub fn int_constant(&self, id: ExprId) -> Option<Int> {
        match self.constant(id)? {
            Constant::Int(int) => Some(int),
            Constant::Real(_) | Constant::Address(_) => None,
        }
    }

    pub fn set_known(&mut self, id: ExprId, known: Known) {
        self.known_at.insert(id, self.known.len() as u32);
        self.known.push(known);
    }
}
