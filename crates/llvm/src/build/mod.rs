//! Builds one function's body: blocks, unique names, and a count of each value's uses.
//!
//! It knows nothing of C. Operations on constants are folded as they are asked for, as in Clang.

mod fold;
mod instructions;
mod intrinsics;
mod names;
mod vector;

use base::{ArenaMap, Map, Name, Origin, Span};

use crate::IrType;
use crate::ir::{Block, BlockId, Body, GlobalId, GlobalKind, Inst, InstId, Module, Op, Value, ValueKind, Variable};
pub(crate) use instructions::Address;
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
    uses: ArenaMap<InstId, u32>,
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
            uses: ArenaMap::default(),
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
        (self.current, self.names, self.uses) = (None, Names::for_locals(), ArenaMap::default());
        body
    }

    fn make(&mut self, mut op: Op, ty: IrType, name: &str, block: Option<BlockId>) -> InstId {
        op.for_each_operand(|operand| self.count_use(operand));
        let name = (!name.is_empty() && ty != IrType::VOID).then(|| self.names.claim(name));
        let id = base::id_at(self.body.insts.len() as u32);
        op.for_each_target(|&mut target| self.body.blocks[target].edges_in.push(id));
        self.body.insts.alloc(Inst { op, ty, name, block, origin: self.origin })
    }

    fn count_use(&mut self, value: Value) {
        if let Some(id) = value.inst() {
            *self.uses.entry(id).or_default() += 1;
        }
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
            ValueKind::Local(id) => match &mut self.body.insts[id].op {
                Op::Alloca { align, .. } => align,
                _ => return false,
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
            self.body.insts[id].name = (!name.is_empty()).then(|| self.names.claim(name));
            self.body.insts[id].origin = self.origin;
        }
    }

    /// Empty for a numbered value or a constant.
    pub fn name_of(&self, value: Value) -> &str {
        match value.kind {
            ValueKind::Local(id) => self.body.insts[id].name.as_deref().unwrap_or(""),
            ValueKind::Global(id) => &self.module.globals[id].name,
            _ => "",
        }
    }

    /// The instruction that computes a value.
    pub fn definition(&self, value: Value) -> Option<&Op> {
        value.inst().map(|id| &self.body.insts[id].op)
    }

    pub fn use_count(&self, value: Value) -> u32 {
        value.inst().and_then(|id| self.uses.get(id)).copied().unwrap_or(0)
    }

    pub fn remove(&mut self, id: InstId) {
        let inst = &mut self.body.insts[id];
        inst.op.for_each_operand(|operand| operand.inst().into_iter().for_each(|used| self.uses[used] -= 1));
        inst.op.for_each_target(|&mut target| self.body.blocks[target].edges_in.retain(|&edge| edge != id));
        if let Some(name) = &inst.name {
            self.names.release(name);
        }
        if let Some(block) = inst.block.take() {
            self.body.blocks[block].insts.pop_if(|last| *last == id);
        }
    }

    /// Says whether the value was unused, and so is gone.
    pub fn remove_if_unused(&mut self, value: Value) -> bool {
        value.inst().filter(|_| self.use_count(value) == 0).map(|id| self.remove(id)).is_some()
    }

    /// A block that is not yet part of the function. Its name is made unique when it becomes so.
    pub fn new_block(&mut self, name: &str) -> BlockId {
        let name = (!name.is_empty()).then(|| name.into());
        self.body.blocks.alloc(Block { name, insts: Vec::new(), edges_in: Vec::new(), origin: self.origin })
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
        !self.body.blocks[block].edges_in.is_empty()
    }

    /// Ends the current block with a jump, unless it has ended already.
    pub fn jump(&mut self, target: BlockId) {
        if self.is_reachable() && !self.last_inst().is_some_and(|last| self.body.insts[last].op.is_terminator()) {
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

    /// Makes every edge into `from` lead to `to`.
    pub fn redirect(&mut self, from: BlockId, to: BlockId) {
        for edge in std::mem::take(&mut self.body.blocks[from].edges_in).into_iter().rev() {
            self.body.insts[edge].op.for_each_target(|target| *target = if *target == from { to } else { *target });
            self.body.blocks[to].edges_in.push(edge);
        }
    }

    /// If a plain jump is all that leads to `block`, takes the jump back and goes on where it stood.
    pub fn resume_before_sole_jump(&mut self, block: BlockId) -> bool {
        let &[edge] = &self.body.blocks[block].edges_in[..] else { return false };
        let is_jump = matches!(self.body.insts[edge].op, Op::Br(_));
        if is_jump {
            self.current = self.body.insts[edge].block;
            self.remove(edge);
        }
        is_jump
    }

    pub fn add_case(&mut self, switch: InstId, value: Value, target: BlockId) {
        if let Op::Switch { cases, .. } = &mut self.body.insts[switch].op {
            cases.push((value, target));
            self.body.blocks[target].edges_in.push(switch);
        }
    }

    pub fn set_default(&mut self, switch: InstId, target: BlockId) {
        if let Op::Switch { default, .. } = &mut self.body.insts[switch].op {
            self.body.blocks[std::mem::replace(default, target)].edges_in.retain(|&edge| edge != switch);
            self.body.blocks[target].edges_in.push(switch);
        }
    }

    pub fn add_incoming(&mut self, phi: Value, value: Value, from: BlockId) {
        self.count_use(value);
        if let Some(Op::Phi(incoming)) = phi.inst().map(|id| &mut self.body.insts[id].op) {
            incoming.push((value, from));
        }
    }
}
