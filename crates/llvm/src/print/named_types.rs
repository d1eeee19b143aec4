//! Finds the named structs that a module mentions. LLVM prints no others.

use base::Set;

use crate::ir::{Constant, Function, GlobalKind, Module, Op, Signature, Value};
use crate::{IrKind, IrType};

/// In order of first mention: by the variables, and then by each function.
pub(super) fn in_order_of_use(module: &Module) -> Vec<IrType> {
    let mut finder = Finder { module, seen: Set::default(), named: Vec::new() };
    for (_, global) in module.ranked_globals() {
        if let GlobalKind::Variable(variable) = &global.kind {
            finder.ty(variable.ty);
            variable.init.into_iter().for_each(|init| finder.value(init));
        }
    }
    for (_, global) in module.ranked_globals() {
        if let GlobalKind::Function(function) = &global.kind {
            finder.function(function);
        }
    }
    finder.named
}

struct Finder<'a> {
    module: &'a Module,
    seen: Set<IrType>,
    named: Vec<IrType>,
}

impl Finder<'_> {
    fn ty(&mut self, ty: IrType) {
        if !self.seen.insert(ty) {
            return;
        }
        let mut pending = vec![ty];
        while let Some(ty) = pending.pop() {
            let kind = self.module.types.kind(ty);
            if matches!(kind, IrKind::Struct { name: Some(_), .. } | IrKind::Opaque(_)) {
                self.named.push(ty);
            }
            let parts = match kind {
                IrKind::Array(_, element) => std::slice::from_ref(element),
                _ => self.module.types.fields(ty),
            };
            pending.extend(parts.iter().rev().filter(|&&part| self.seen.insert(part)));
        }
    }

    /// Constant expressions hide types: `getelementptr (%struct.s, ...)`.
    fn value(&mut self, mut value: Value) {
        loop {
            value = match self.module.constant_of(value) {
                Some(Constant::Gep(gep)) => {
                    self.ty(gep.source);
                    gep.base
                }
                Some(Constant::Cast(_, operand)) => *operand,
                Some(Constant::Aggregate(parts)) => return parts.iter().for_each(|&part| self.value(part)),
                _ => return,
            }
        }
    }

    fn signature(&mut self, signature: &Signature) {
        for slot in std::iter::once(&signature.result).chain(&signature.params) {
            self.ty(slot.pointee.map_or(slot.ty, |(_, pointee)| pointee));
        }
    }

    fn function(&mut self, function: &Function) {
        self.signature(&function.signature);
        let Some(body) = &function.body else { return };
        for inst in body.order.iter().flat_map(|&block| &body.blocks[block].insts).map(|&id| &body[id]) {
            self.ty(inst.ty);
            inst.op.operands().for_each(|operand| self.value(operand));
            match &inst.op {
                Op::Alloca { ty, .. } => self.ty(*ty),
                Op::Gep(gep) => self.ty(gep.source),
                Op::Call(call) => self.signature(&call.signature),
                _ => {}
            }
        }
    }
}
