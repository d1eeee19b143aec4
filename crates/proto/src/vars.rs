//! The global variables, and each function's locals.

use serde::{Deserialize, Serialize};

use crate::SourceRange;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vars {
    pub globals: Vec<Variable>,
    pub functions: Vec<FunctionVars>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FunctionVars {
    pub name: String,
    pub parameters: Vec<Variable>,
    /// In the order of GCC's `FOR_EACH_LOCAL_DECL`.
    pub locals: Vec<Variable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variable {
    /// The number in its `Subject::Decl` marks.
    pub id: u32,
    /// As the dumps print it: `x`, `D.2835`, `iftmp.0`.
    pub name: String,
    pub ty: String,
    pub storage: Storage,
    pub address_taken: bool,
    /// The compiler made it.
    pub artificial: bool,
    /// Why it gets no SSA names, if it gets none.
    pub in_memory: Option<InMemory>,
    pub source: Option<SourceRange>,
    /// The rule that made it.
    pub rule: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Storage {
    Parameter,
    Automatic,
    /// Declared `static`, in a function or outside.
    Static,
    /// Defined here, and visible to other files.
    Global,
    /// Defined in another file.
    Extern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum InMemory {
    /// It outlives the call, so other functions may change it.
    StaticStorage,
    /// It is a struct, union or array.
    Aggregate,
    Volatile,
    AddressTaken,
    /// It is tied to one of the processor's registers.
    HardRegister,
    /// It is a complex number or a vector whose parts are used on their own.
    UsedInParts,
}
