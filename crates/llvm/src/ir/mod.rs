//! An LLVM module as data: as much of the language as Clang needs for C at `-O0`.

mod attribute;
mod body;
mod instruction;
mod value;
mod verify;

use base::{Arena, Idx, Name, Origin};
use ctypes::Target;
use enumset::EnumSet;

use crate::{DataLayout, IrType, IrTypes};
pub(crate) use attribute::{Attribute, FunctionAttribute, Pointee, Slot};
pub(crate) use body::{BlockId, Body};
pub use instruction::GepFlags;
pub(crate) use instruction::{
    Arithmetic, AtomicInst, AtomicKind, Call, Cast, Domain, Gep, Inst, InstId, Op, Ordering, Promise, Relation, Update,
    VectorOp,
};
pub(crate) use value::{Constant, Value, ValueKind};

#[derive(Debug)]
pub struct Module {
    pub(crate) file_name: String,
    pub(crate) target: Target,
    pub(crate) types: IrTypes,
    pub(crate) constants: Arena<Constant>,
    pub(crate) globals: Arena<Global>,
    /// The lines of the `asm`s at file scope.
    pub(crate) assembly: Vec<(String, Origin)>,
    next_rank: u32,
}

impl Module {
    pub(crate) fn new(file_name: &str, target: Target) -> Module {
        let types = IrTypes::new(DataLayout::of(target));
        Module {
            file_name: file_name.to_owned(),
            target,
            types,
            constants: Arena::new(),
            globals: Arena::new(),
            assembly: Vec::new(),
            next_rank: 0,
        }
    }

    pub(crate) fn add_global(&mut self, name: Name, linkage: Linkage, kind: GlobalKind, origin: Origin) -> GlobalId {
        let id = self.globals.alloc(Global { name, linkage, kind, origin, rank: 0 });
        self.move_to_end(id);
        id
    }

    pub(crate) fn move_to_end(&mut self, id: GlobalId) {
        self.globals[id].rank = self.next_rank;
        self.next_rank += 1;
    }

    /// In the order in which they are printed, which is mostly that of first mention.
    pub(crate) fn ranked_globals(&self) -> Vec<(GlobalId, &Global)> {
        let mut globals: Vec<_> = self.globals.iter().collect();
        globals.sort_by_key(|(_, global)| global.rank);
        globals
    }

    /// The integer as wide as a pointer.
    pub(crate) fn index_type(&self) -> IrType {
        if self.target.abi().pointer == 8 { IrType::I64 } else { IrType::I32 }
    }

    pub(crate) fn body(&self, id: GlobalId) -> Option<&Body> {
        match &self.globals[id].kind {
            GlobalKind::Function(function) => function.body.as_ref(),
            GlobalKind::Variable(_) | GlobalKind::Alias { .. } => None,
        }
    }
}

pub(crate) type GlobalId = Idx<Global>;

#[derive(Debug)]
pub(crate) struct Global {
    pub name: Name,
    pub linkage: Linkage,
    pub kind: GlobalKind,
    pub origin: Origin,
    rank: u32,
}

impl Global {
    /// Whether no other global can turn out to have the same address.
    pub fn has_own_address(&self) -> bool {
        let merges =
            matches!(self.kind, GlobalKind::Alias { .. } | GlobalKind::Variable(Variable { unnamed_addr: true, .. }));
        !merges && self.linkage != Linkage::Weak
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Linkage {
    External,
    Weak,
    Internal,
    Private,
    Appending,
}

#[derive(Debug)]
pub(crate) enum GlobalKind {
    Variable(Variable),
    Function(Function),
    Alias { target: GlobalId },
}

#[derive(Debug)]
pub(crate) struct Variable {
    pub ty: IrType,
    /// `None` if it is defined elsewhere.
    pub init: Option<Value>,
    pub align: Option<u64>,
    pub constant: bool,
    pub thread_local: bool,
    /// Its address does not matter, so the linker may merge it with an equal one.
    pub unnamed_addr: bool,
}

#[derive(Debug)]
pub(crate) struct Function {
    pub signature: Signature,
    pub attributes: EnumSet<FunctionAttribute>,
    pub body: Option<Body>,
}

#[derive(Clone, Debug)]
pub(crate) struct Signature {
    pub result: Slot,
    pub params: Vec<Slot>,
    pub variadic: bool,
}
