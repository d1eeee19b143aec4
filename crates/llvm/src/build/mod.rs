//! Builds one function's body: where the next instruction goes, and what it is called.
//!
//! It knows nothing of C. Operations on constants are folded as they are asked for, as in Clang.

mod fold;
mod instructions;
mod intrinsics;
mod names;
mod vector;

use base::{Map, Name, Origin, Span};

use crate::IrType;
use crate::ir::{BlockId, Body, GlobalId, GlobalKind, Inst, InstId, Module, Op, Value, ValueKind, Variable};
pub(crate) use instructions::{Address, Volatility};
pub(crate) use names::Names;

pub(crate) struct Builder {
    pub module: Module,
    pub body: Body,
    /// What each new instruction and block is put down to.
    pub origin: Origin,
    /// `None` where no control flows, as after a `return`.
    current: Option<BlockId>,
    names: Names,
    /// They open the entry block.
    allocas: Vec<InstId>,
    intrinsics: Map<Name, GlobalId>,
}

impl Builder {
    pub fn new(module: Module) -> Builder {
        Builder {
            module,
            body: Body::default(),
            origin: Origin::written(Span::default()),
            current: None,
            names: Names::for_locals(),
            allocas: Vec::new(),
            intrinsics: Map::default(),
        }
    }

    pub fn start_body(&mut self) {
        let entry = self.new_block("entry");
        self.enter(entry);
    }

    pub fn finish_body(&mut self) -> Body {
        let mut body = std::mem::take(&mut self.body);
        body.blocks[body.order[0]].insts.splice(0..0, self.allocas.drain(..));
        body.sweep();
        self.current = None;
        self.names = Names::for_locals();
        body
    }

    fn make(&mut self, op: Op, ty: IrType, name: &str, block: Option<BlockId>) -> InstId {
        let name = (!name.is_empty() && ty != IrType::VOID).then(|| self.names.claim(name));
        self.body.add(Inst { op, ty, name, block, origin: self.origin })
    }

    /// Appends an instruction, and gives its result.
    pub fn push(&mut self, op: Op, ty: IrType, name: &str) -> Value {
        let block = self.ensure_block();
        let id = self.make(op, ty, name, Some(block));
        self.body.blocks[block].insts.push(id);
        Value { ty, kind: ValueKind::Local(id) }
    }

    pub fn param(&mut self, ty: IrType) -> Value {
        let id = self.make(Op::Param, ty, "", None);
        self.body.params.push(id);
        Value { ty, kind: ValueKind::Local(id) }
    }

    /// A stack slot that lasts as long as the function, wherever it is asked for.
    pub fn alloca(&mut self, ty: IrType, align: u64, name: &str) -> Address {
        let id = self.make(Op::Alloca { ty, count: None, align }, IrType::PTR, name, Some(self.body.order[0]));
        self.allocas.push(id);
        Address { pointer: Value { ty: IrType::PTR, kind: ValueKind::Local(id) }, align }
    }

    /// Aligns a stack slot or a global that is defined here more strictly. Says whether `pointer` is one.
    pub fn raise_alignment(&mut self, pointer: Value, needed: u64) -> bool {
        let align = match pointer.kind {
            ValueKind::Local(id) => match self.body.alloca_align_mut(id) {
                Some(align) => align,
                None => return false,
            },
            ValueKind::Global(id) => match &mut self.module.globals[id].kind {
                GlobalKind::Variable(Variable { init: Some(_), align: Some(align), .. }) => align,
                _ => return false,
            },
            _ => return false,
        };
        *align = needed.max(*align);
        true
    }

    /// Names a value that has no name yet, and puts it down to the present origin.
    pub fn name(&mut self, value: Value, name: &str) {
        if let Some(id) = value.inst() {
            let name = (!name.is_empty()).then(|| self.names.claim(name));
            self.body.rename(id, name, self.origin);
        }
    }

    /// Empty for a numbered value or a constant.
    pub fn name_of(&self, value: Value) -> &str {
        match value.kind {
            ValueKind::Local(id) => self.body[id].name.as_deref().unwrap_or(""),
            ValueKind::Global(id) => &self.module.globals[id].name,
            _ => "",
        }
    }

    /// The instruction that computes a value.
    pub fn definition(&self, value: Value) -> Option<&Op> {
        value.inst().map(|id| &self.body[id].op)
    }

    pub fn is_unused(&self, value: Value) -> bool {
        value.inst().is_none_or(|id| self.body.uses(id).next().is_none())
    }

    pub fn has_one_use(&self, value: Value) -> bool {
        value.inst().is_some_and(|id| self.body.uses(id).take(2).count() == 1)
    }

    /// Removes an instruction, and frees its name.
    pub fn remove(&mut self, id: InstId) {
        if let Some(name) = &self.body[id].name {
            self.names.release(name);
        }
        self.body.remove(id);
    }

    /// Says whether the value was unused, and so is gone.
    pub fn remove_if_unused(&mut self, value: Value) -> bool {
        let Some(id) = value.inst().filter(|_| self.is_unused(value)) else { return false };
        self.remove(id);
        true
    }

    /// A block that is not yet part of the function. Its name is made unique when it becomes so.
    pub fn new_block(&mut self, name: &str) -> BlockId {
        let name = (!name.is_empty()).then(|| name.into());
        self.body.add_block(name, self.origin)
    }

    pub fn current(&self) -> Option<BlockId> {
        self.current
    }

    pub fn is_reachable(&self) -> bool {
        self.current.is_some()
    }

    /// Goes on in a block that is already part of the function, or with `None` in no block.
    pub fn resume(&mut self, block: Option<BlockId>) {
        self.current = block;
    }

    /// Code that nothing reaches still needs a block, which gets a number for a name.
    pub fn ensure_block(&mut self) -> BlockId {
        self.current.unwrap_or_else(|| {
            let block = self.new_block("");
            self.enter(block);
            block
        })
    }

    pub fn last_inst(&self) -> Option<InstId> {
        self.body.blocks[self.current?].insts.last().copied()
    }

    pub fn is_used(&self, block: BlockId) -> bool {
        !self.body.blocks[block].edges_in().is_empty()
    }

    /// Ends the current block with a jump, unless it has ended already.
    pub fn jump(&mut self, target: BlockId) {
        if self.is_reachable() && !self.last_inst().is_some_and(|last| self.body[last].op.is_terminator()) {
            self.push(Op::Br(target), IrType::VOID, "");
        }
        self.current = None;
    }

    /// Falls through into `block`, which goes after the current block, or else last.
    pub fn enter(&mut self, block: BlockId) {
        let after = self.body.order.iter().rposition(|&placed| self.current.is_none_or(|current| current == placed));
        self.jump(block);
        self.body.order.insert(after.map_or(0, |at| at + 1), block);
        let name = &mut self.body.blocks[block].name;
        *name = name.take().map(|name| self.names.claim(&name));
        self.current = Some(block);
    }

    /// Goes on in `block`, which comes last, without falling into it.
    pub fn append(&mut self, block: BlockId) {
        self.current = None;
        self.enter(block);
    }

    /// [`Builder::enter`], unless nothing leads there.
    pub fn enter_if_used(&mut self, block: BlockId) {
        if self.is_reachable() || self.is_used(block) {
            self.enter(block);
        }
    }

    /// Takes a block out of the function.
    pub fn remove_block(&mut self, block: BlockId) {
        std::mem::take(&mut self.body.blocks[block].insts).into_iter().for_each(|inst| self.remove(inst));
        if let Some(name) = &self.body.blocks[block].name {
            self.names.release(name);
        }
        if let Some(at) = self.body.order.iter().rposition(|&placed| placed == block) {
            self.body.order.remove(at);
        }
        self.current.take_if(|current| *current == block);
    }

    /// If a plain jump is all that leads to `block`, takes the jump back and goes on where it stood.
    pub fn resume_before_sole_jump(&mut self, block: BlockId) -> bool {
        let &[edge] = self.body.blocks[block].edges_in() else { return false };
        let is_jump = matches!(self.body[edge].op, Op::Br(_));
        if is_jump {
            self.current = self.body[edge].block;
            self.remove(edge);
        }
        is_jump
    }

    pub fn add_incoming(&mut self, phi: Value, value: Value, from: BlockId) {
        self.body.add_incoming(phi.inst().expect("a phi is an instruction"), value, from);
    }
}
