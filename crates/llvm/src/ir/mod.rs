//! An LLVM module as data: as much of the language as Clang needs for C at `-O0`.

mod instruction;
mod value;

use base::{Arena, Idx, Name, Origin};
use ctypes::Target;

use crate::{DataLayout, IrType, IrTypes};
pub use instruction::GepFlags;
pub(crate) use instruction::{
    Arithmetic, AtomicInst, AtomicKind, Call, Cast, Domain, Gep, Inst, InstId, Op, Ordering, Relation, VectorOp,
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
        base::sort_by_key(&mut globals, |(_, global)| global.rank);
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
    /// Attributes of the function as a whole, such as `noreturn`.
    pub attributes: &'static str,
    pub body: Option<Body>,
}

#[derive(Clone, Debug)]
pub(crate) struct Signature {
    pub result: Slot,
    pub params: Vec<Slot>,
    pub variadic: bool,
}

/// The type and attributes of a parameter or result.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub ty: IrType,
    /// Attributes with no operand: `noundef signext`.
    pub words: &'static str,
    /// `byval` or `sret`, and the type pointed to.
    pub pointee: Option<(&'static str, IrType)>,
    pub align: Option<u64>,
    pub dereferenceable: Option<u64>,
}

impl Slot {
    pub const fn with(ty: IrType, words: &'static str) -> Slot {
        Slot { ty, words, pointee: None, align: None, dereferenceable: None }
    }

    pub const fn plain(ty: IrType) -> Slot {
        Slot::with(ty, "")
    }
}

#[derive(Debug, Default)]
pub(crate) struct Body {
    pub insts: Arena<Inst>,
    pub blocks: Arena<Block>,
    pub params: Vec<InstId>,
    /// The blocks that belong to the function, as they are printed.
    pub order: Vec<BlockId>,
}

pub(crate) type BlockId = Idx<Block>;

#[derive(Debug)]
pub(crate) struct Block {
    pub name: Option<Name>,
    pub insts: Vec<InstId>,
    /// The terminators that lead here, once for each edge, oldest first.
    pub edges_in: Vec<InstId>,
    pub origin: Origin,
}

impl Body {
    /// Newest first, as LLVM lists them.
    pub fn predecessors(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        self.blocks[block].edges_in.iter().rev().filter_map(|&edge| self.insts[edge].block)
    }

    /// Drops the instructions that have been removed from the blocks' lists.
    pub fn sweep(&mut self) {
        for (id, block) in self.blocks.iter_mut() {
            block.insts.retain(|&inst| self.insts[inst].block == Some(id));
        }
    }
}
