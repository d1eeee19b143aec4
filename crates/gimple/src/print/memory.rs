//! Virtual operands, as `-fdump-tree-PASS-vops` shows them on a line above their statement.

use base::{DumpWriter, Role, Style, Subject};
use tree::SsaId;

use super::Printer;
use crate::{StmtId, rules};

impl Printer<'_> {
    /// `# .MEM_4 = VDEF <.MEM_3>`, `# VUSE <.MEM_3>`, or nothing.
    pub(super) fn virtual_operands(&self, out: &mut DumpWriter, stmt: StmtId) {
        let Some(vuse) = self.function.vuse(stmt) else { return };
        let vdef = self.function.vdef(stmt);
        let rule = if vdef.is_some() { rules::VDEF } else { rules::VUSE };
        out.spaces(self.indent());
        out.mark(Subject::Notation, self.function.origin_of(stmt).by(rule), |out| {
            out.text("# ");
            if vdef.is_some() {
                self.memory_state(out, vdef, Role::Definition);
                out.text(" = ");
            }
            out.keyword(if vdef.is_some() { "VDEF" } else { "VUSE" });
            out.text(" <");
            self.memory_state(out, Some(vuse), Role::Use);
            out.text(">");
        });
        out.text("\n");
    }

    /// One that has yet to be renamed is a bare `.MEM`.
    pub(super) fn memory_state(&self, out: &mut DumpWriter, state: Option<SsaId>, role: Role) {
        match state {
            Some(name) => self.operands.ssa_name(out, name, role, self.function[name].origin),
            None => out.word(Style::Temporary, ".MEM"),
        }
    }
}
