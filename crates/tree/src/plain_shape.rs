//! Operations on nothing but SSA names and integers. A fold cannot see which names they are, so if no rule applies to one
//! `x + 1`, none applies to any other of that type. The optimiser meets each statement a dozen times, and remembers that.

use ctypes::{Int, Type};

use crate::{BinaryOp, Kind, TreeId, Trees, UnaryOp};

/// All that a fold can see of such an operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlainShape {
    result: Type,
    /// The type of the name that is its first operand.
    first: Type,
    rest: Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Rest {
    Unary(UnaryOp),
    OtherName(BinaryOp, Type),
    Number(BinaryOp, Type, Int),
}

impl Trees {
    /// `None` for any other tree.
    pub fn plain_shape(&self, tree: TreeId) -> Option<PlainShape> {
        let (first, rest) = match self.kind(tree) {
            Kind::Unary(op, operand) => (operand, Rest::Unary(op)),
            Kind::Binary(op, first, second) => match self.kind(second) {
                Kind::Ssa(name) if self.as_ssa(first) != Some(name) => (first, Rest::OtherName(op, self.ty(second))),
                Kind::Int { value, overflow: false } => (first, Rest::Number(op, self.ty(second), self[value])),
                _ => return None,
            },
            _ => return None,
        };
        self.as_ssa(first).map(|_| PlainShape { result: self.ty(tree), first: self.ty(first), rest })
    }
}
