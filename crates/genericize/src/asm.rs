//! Inline assembly.

use sema::typed::Asm;
use tree::Kind;

use crate::Replay;

impl Replay<'_> {
    pub(crate) fn asm(&mut self, asm: &Asm) -> Kind {
        let mut operands = Vec::new();
        for &output in &asm.outputs {
            let object = self.expression(output);
            operands.push(self.settle_place(object));
        }
        for (&input, constraint) in asm.inputs.iter().zip(&asm.form.inputs) {
            let operand = if constraint.needs_memory() { self.expression(input) } else { self.value(input) };
            operands.push(self.settle_operand(operand));
        }
        // GCC lists the clobbers from last to first.
        let mut form = asm.form.clone();
        form.clobbers.reverse();
        Kind::Asm { form: self.trees.assemblies.alloc(form), operands: self.trees.list(&operands) }
    }
}
