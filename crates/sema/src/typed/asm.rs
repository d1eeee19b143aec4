//! An `asm` statement.

use ctypes::Assembly;

use super::ExprId;

#[derive(Clone, Debug)]
pub struct Asm {
    pub form: Assembly,
    /// Lvalues.
    pub outputs: Vec<ExprId>,
    /// Values, but an lvalue where the constraint needs memory.
    pub inputs: Vec<ExprId>,
}
