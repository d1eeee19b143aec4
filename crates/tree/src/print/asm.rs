//! Inline assembly.

use base::{DumpWriter, Style};
use ctypes::{Assembly, Constraint};

use super::{Printer, constant};
use crate::TreeId;

fn quoted(out: &mut DumpWriter, text: &str) {
    out.word(Style::String, &constant::string(text.as_bytes()));
}

impl Printer<'_> {
    /// `__asm__("add %1, %0":"=r" x:"r" y:"cc")`
    pub(super) fn asm(&self, out: &mut DumpWriter, form: &Assembly, operands: &[TreeId]) {
        let (outputs, inputs) = operands.split_at(form.outputs.len());
        out.keyword(if form.volatile { "__asm__ __volatile__" } else { "__asm__" });
        out.text("(");
        quoted(out, &form.template);
        out.text(":");
        self.asm_operands(out, &form.outputs, outputs, Printer::destination);
        out.text(":");
        self.asm_operands(out, &form.inputs, inputs, Printer::tree);
        if !form.clobbers.is_empty() {
            out.text(":");
            self.asm_clobbers(out, form);
        }
        out.text(")");
    }

    /// `"name" "=r" x, "=m" *p`
    pub fn asm_operands(
        &self,
        out: &mut DumpWriter,
        constraints: &[Constraint],
        operands: &[TreeId],
        print: fn(&Self, &mut DumpWriter, TreeId),
    ) {
        out.separated(", ", constraints.iter().zip(operands), |out, (constraint, &operand)| {
            for text in constraint.name.as_deref().into_iter().chain([&*constraint.text]) {
                quoted(out, text);
                out.text(" ");
            }
            print(self, out, operand);
        });
    }

    pub fn asm_clobbers(&self, out: &mut DumpWriter, form: &Assembly) {
        out.separated(", ", &form.clobbers, |out, clobber| quoted(out, clobber));
    }
}
