//! Inline assembly. In GIMPLE its text is printed as it is, line breaks and all.

use base::{DumpWriter, Style};

use super::Printer;
use crate::Asm;

const SECTIONS: [&str; 3] = ["OUTPUT", "INPUT", "CLOBBER"];

/// For each of [`SECTIONS`], whether it has anything in it.
fn filled_sections(asm: &Asm) -> [bool; 3] {
    [!asm.outputs.is_empty(), !asm.inputs.is_empty(), !asm.form.clobbers.is_empty()]
}

impl Printer<'_> {
    /// `__asm__("add %1, %0" : "=r" x : "r" y : "cc");`. Empty sections at the end are left out.
    pub(super) fn asm(&self, out: &mut DumpWriter, asm: &Asm) {
        out.keyword("__asm__");
        for (applies, word) in [(asm.form.volatile, " __volatile__"), (asm.form.inline, " __inline__")] {
            if applies {
                out.keyword(word);
            }
        }
        out.text("(");
        out.styled(Style::String, format_args!("\"{}\"", asm.form.template));
        let shown = filled_sections(asm).iter().rposition(|&filled| filled).map_or(0, |last| last + 1);
        for section in 0..shown {
            out.text(" : ");
            self.asm_section(out, asm, section);
        }
        out.text(");");
    }

    pub(super) fn asm_fields(&self, out: &mut DumpWriter, asm: &Asm) {
        let indent = self.indent() + 2;
        out.newline(indent);
        out.keyword("STRING");
        out.text(" <");
        out.newline(indent);
        out.styled(Style::String, &asm.form.template);
        out.newline(indent);
        out.text(">");
        for section in (0..SECTIONS.len()).filter(|&section| filled_sections(asm)[section]) {
            out.newline(indent);
            out.keyword(SECTIONS[section]);
            out.text(": ");
            self.asm_section(out, asm, section);
        }
        out.newline(self.indent());
    }

    fn asm_section(&self, out: &mut DumpWriter, asm: &Asm, section: usize) {
        match section {
            0 => self.operands.asm_operands(out, &asm.form.outputs, &asm.outputs, tree::Printer::destination),
            1 => self.operands.asm_operands(out, &asm.form.inputs, &asm.inputs, tree::Printer::tree),
            _ => self.operands.asm_clobbers(out, &asm.form),
        }
    }
}
