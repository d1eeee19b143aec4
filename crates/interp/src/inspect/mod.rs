//! What a debugger shows of a machine: its calls, its variables, and the edges that it has taken.

mod object;
mod text;

use ctypes::Type;
use gimple::{EdgeId, Function, StmtKind};
use tree::{DeclId, TreeId};

pub use crate::code::Named;
use crate::code::Site;
use crate::machine::{Frame, Machine};
use crate::memory::{Access, Change};
use crate::value::{Scalar, Value};
pub use object::{Cell, ObjectMap};

/// A call that is under way.
pub struct Activation<'a> {
    pub function: &'a Function,
    /// The next statement of the innermost call; for any other, the call that it waits for.
    pub site: Site,
}

pub struct Variable {
    pub name: Named,
    pub ty: Type,
    /// As it might be written in C. `None` while it is unset.
    pub text: Option<String>,
    /// It was the last thing to be written.
    pub has_changed: bool,
    /// Where it lies, if it is in memory.
    pub address: Option<u64>,
    /// What it holds, if it is a pointer into a live object.
    pub pointee: Option<Pointee>,
}

/// An address, and the type that is expected there.
#[derive(Clone, Copy, Debug)]
pub struct Pointee {
    pub address: u64,
    pub ty: Type,
}

impl Machine {
    /// The outermost first.
    pub fn calls(&self) -> impl DoubleEndedIterator<Item = Activation<'_>> + ExactSizeIterator {
        self.frames.iter().enumerate().map(|(depth, frame)| {
            let pc = self.frames.get(depth + 1).map_or(self.at, |callee| callee.caller);
            let function = &self.image.functions[frame.routine as usize];
            Activation { function, site: self.image.code.sites[pc as usize] }
        })
    }

    /// The parameters, locals and temporaries of the call at that position in [`Machine::calls`].
    pub fn locals(&self, depth: usize) -> impl Iterator<Item = Variable> {
        self.frames.get(depth).into_iter().flat_map(move |&Frame { routine, base, .. }| {
            let names = &self.image.code.routines[routine as usize].names;
            let function = &self.image.functions[routine as usize];
            names.iter().map(move |&(name, register)| self.local(function, name, base + register as usize))
        })
    }

    pub fn globals(&self) -> impl Iterator<Item = Variable> {
        self.image.code.globals.iter().map(|&(decl, address)| self.in_memory(decl, address))
    }

    fn local(&self, function: &Function, name: Named, register: usize) -> Variable {
        let (trees, value) = (&self.image.trees, self.registers[register]);
        let ty = match name {
            Named::Decl(decl) if function.in_memory(trees, decl).is_some() => {
                return self.in_memory(decl, value.address());
            }
            Named::Decl(decl) => trees[decl].ty,
            Named::Ssa(ssa) => function[ssa].ty,
        };
        if trees.types.has_components(ty) {
            let (address, size) = (value.address(), trees.types.size_of(ty).unwrap_or(0));
            let (text, has_changed) = (self.object_text(ty, address), self.has_changed(address, size));
            return Variable { name, ty, text, has_changed, address: None, pointee: None };
        }
        let has_changed = self.memory.last_change == Some(Change::Register(register));
        let (text, pointee) = (self.scalar_text(ty, value), self.pointee(ty, value));
        Variable { name, ty, text, has_changed, address: None, pointee }
    }

    fn in_memory(&self, decl: DeclId, address: u64) -> Variable {
        let ty = self.image.trees[decl].ty;
        let size = self.memory.object(address).map_or(0, |object| object.bytes.len() as u64);
        let value = Scalar::of(self.types(), ty).map(|scalar| self.peek(address, Access::whole(scalar)));
        Variable {
            name: Named::Decl(decl),
            ty,
            text: self.object_text(ty, address),
            has_changed: self.has_changed(address, size),
            address: Some(address),
            pointee: value.and_then(|value| self.pointee(ty, value)),
        }
    }

    fn types(&self) -> &ctypes::Types {
        &self.image.trees.types
    }

    fn peek(&self, address: u64, access: Access) -> Value {
        self.memory.load(address, access).unwrap_or(Value::UNSET)
    }

    fn pointee(&self, ty: Type, value: Value) -> Option<Pointee> {
        let has_bytes = self.memory.object(value.address()).is_some_and(|object| !object.bytes.is_empty());
        self.types()
            .pointee(ty)
            .filter(|_| value.is_set && has_bytes)
            .map(|ty| Pointee { address: value.address(), ty })
    }

    /// Whether the latest write touched any of these bytes.
    fn has_changed(&self, start: u64, length: u64) -> bool {
        let Some(Change::Bytes { address, size }) = self.memory.last_change else { return false };
        address < start + length && start < address + size
    }

    /// The edge by which control entered the block that the innermost call is in.
    pub fn last_edge(&self) -> Option<EdgeId> {
        let edge = self.last_edge?;
        let ((routine, edge), frame) = (self.image.code.edges[edge as usize], self.frames.last()?);
        let leads_here = self.site()?.block == Some(self.image.functions[routine as usize].cfg[edge].dest());
        (routine == frame.routine && leads_here).then_some(edge)
    }

    /// If the next statement is a PHI, the argument that the last edge chose.
    pub fn phi_argument(&self) -> Option<TreeId> {
        let (edge, call) = (self.last_edge()?, self.calls().next_back()?);
        let StmtKind::Phi { args, .. } = &call.function[call.site.stmt?] else { return None };
        Some(args[call.function.cfg[edge].pred_index()])
    }

    /// How often each edge has been taken so far.
    pub fn edge_counts(&self) -> impl Iterator<Item = (&Function, EdgeId, u32)> {
        let counts = self.image.code.edges.iter().zip(&self.edge_counts);
        counts.map(|(&(routine, edge), &count)| (&self.image.functions[routine as usize], edge, count))
    }
}
