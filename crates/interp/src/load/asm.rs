//! Inline assembly. The machine has no processor to hand instructions to, so it runs only an `asm` that has none.

use gimple::Asm;
use tree::UnaryOp;

use super::control::Translator;
use crate::code::{Op, Operand};
use crate::problem::Problem;

impl Translator<'_, '_> {
    /// An output in a register gets the value of the input that is tied to it, or else one that was never set.
    pub(super) fn asm(&mut self, asm: &Asm) -> Result<Op, Problem> {
        if !asm.form.template.trim().is_empty() {
            return Err(Problem::unsupported("running inline assembly that is not empty"));
        }
        // All the inputs are read before any output is written.
        let mut writes = Vec::new();
        for (position, (&output, constraint)) in asm.outputs.iter().zip(&asm.form.outputs).enumerate() {
            let tied = asm.form.inputs.iter().position(|input| input.tied_output() == Some(position));
            if constraint.allows_memory() && tied.is_none() && self.register(output).is_none() {
                continue;
            }
            let scalar = self.loader.scalar(self.trees.ty(output))?;
            let held = self.new_register();
            if let Some(tied) = tied {
                let input = asm.inputs[tied];
                let operand = self.loader.scalar(self.trees.ty(input))?;
                let read = self.computation(held, operand, input)?;
                self.glue(read);
                let a = Operand::Register(held);
                self.glue(Op::Unary { to: held, op: UnaryOp::ViewConvert, operand, result: scalar, a });
            }
            let from = Operand::Register(held);
            writes.push(match self.register(output) {
                Some(to) => Op::Copy { to, from },
                None => Op::Store { to: self.place(output)?.into(), access: self.access(output)?, from },
            });
        }
        let last = writes.pop().unwrap_or(Op::Nothing);
        writes.into_iter().for_each(|write| self.glue(write));
        Ok(last)
    }
}
