//! Inline assembly. Each operand becomes a value or an object, and one that is both read and written becomes two.
//!
//! ```text
//! asm ("" : "+r" (p->n));    =>    _1 = p->n;  __asm__("" : "=r" p->n : "0" _1);
//! ```

use base::Idx;
use ctypes::{Assembly, Constraint};
use gimple::{Asm, StmtKind};
use tree::{List, TreeId};

use super::{Gimplifier, rules};

/// The input that stands for the reading half of the output at `position`. A register is tied to it by number.
fn reading_half(output: &Constraint, position: usize) -> Constraint {
    let letters = output.text.replacen('+', "", 1);
    let alternative = |letters: &str| {
        let is_register = Constraint::unnamed(letters.into()).allows_register();
        if is_register { position.to_string() } else { letters.to_owned() }
    };
    Constraint::unnamed(letters.split(',').map(alternative).collect::<Vec<_>>().join(","))
}

impl Gimplifier<'_> {
    #[inline(never)]
    pub(super) fn asm(&mut self, tree: TreeId, form: Idx<Assembly>, operands: List<TreeId>) {
        let mut form = self.trees[form].clone();
        let mut outputs = self.trees[operands].to_vec();
        let mut inputs = outputs.split_off(form.outputs.len());
        for (position, (output, constraint)) in outputs.iter_mut().zip(&mut form.outputs).enumerate() {
            *output = self.place(*output);
            if constraint.is_also_input() {
                inputs.push(*output);
                form.inputs.push(reading_half(constraint, position));
                constraint.text = format!("={}", constraint.text.replacen('+', "", 1));
            }
        }
        for (input, constraint) in inputs.iter_mut().zip(&form.inputs) {
            let is_object = constraint.needs_memory() || self.trees.types.is_aggregate(self.trees.ty(*input));
            let variable = self.trees.as_decl(self.trees.strip_type_nops(*input));
            let is_hard_register = variable.is_some_and(|variable| self.trees[variable].hard_register().is_some());
            *input = if is_object || is_hard_register { self.place(*input) } else { self.value(*input) };
        }
        self.emit(StmtKind::Asm(Box::new(Asm { form, outputs, inputs })), self.origin(tree, rules::ASM));
    }
}
