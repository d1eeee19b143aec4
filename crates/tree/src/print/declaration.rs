//! Names, and the lines that declare them.

use base::{Counter, DumpWriter, Origin, Role, Style, Subject, index_of};
use ctypes::{RecordKind, Type};

use super::Printer;
use crate::{DeclId, DeclKind, SsaId, Storage, TreeId};

impl Printer<'_> {
    /// `x`, `D.2835`, or for a label `<D.2836>` or `<L3>`. `origin` is that of this mention.
    pub fn name(&self, out: &mut DumpWriter, id: DeclId, role: Role, origin: Origin) {
        let decl = &self.trees[id];
        let (subject, origin) = match decl.kind {
            // Wherever a label is named, the reason for it is its own and not the jump's.
            DeclKind::Label => (Subject::Label(index_of(id), role), origin.by(decl.origin.rule)),
            _ => (Subject::Decl(index_of(id), role), origin),
        };
        out.mark(subject, origin, |out| self.unmarked_name(out, id));
    }

    fn unmarked_name(&self, out: &mut DumpWriter, id: DeclId) {
        let decl = &self.trees[id];
        match (decl.kind, &decl.name) {
            (DeclKind::Label, Some(name)) => out.word(Style::Label, name),
            (DeclKind::Label, None) => {
                match self.function.and_then(|function| function.label_numbers.get(&id).copied()) {
                    Some(number) => out.numbered(Style::Label, "<L", number, ">"),
                    None => uid(out, Style::Label, "<D.", decl.uid, ">"),
                }
            }
            (DeclKind::Function, Some(name)) => out.word(Style::Function, name),
            (DeclKind::Result, None) => out.word(Style::Temporary, "<retval>"),
            (DeclKind::Type, None) if !self.trees.types.is_variably_modified(decl.ty) => {
                let is_union = self.trees.types.record(decl.ty).is_some_and(|record| record.kind == RecordKind::Union);
                out.keyword(if is_union { "union" } else { "struct " });
                self.ty(out, decl.ty);
            }
            (DeclKind::Type, None) => out.text("<anon>"),
            (DeclKind::Constant, None) => uid(out, Style::Temporary, "C.", decl.uid, ""),
            (_, Some(name)) if decl.artificial => out.in_style(Style::Temporary, |out| stem_and_number(out, name)),
            (_, Some(name)) => out.text(name),
            (_, None) => uid(out, Style::Temporary, "D.", decl.uid, ""),
        }
    }

    /// `x_3`, `_1`, `n_2(D)`.
    pub fn ssa_name(&self, out: &mut DumpWriter, id: SsaId, role: Role, origin: Origin) {
        let name = &self.function.expect("only a function has SSA names").ssa_names[id];
        let var = name.var.map(|var| &self.trees[var]);
        let prefix = var.and_then(|var| var.name.as_deref()).or(name.identifier.as_deref()).unwrap_or("");
        let prefix = if name.is_memory { ".MEM" } else { prefix };
        out.mark(Subject::Value(index_of(id), role), origin, |out| {
            let print = |out: &mut DumpWriter| {
                stem_and_number(out, prefix);
                out.text("_");
                out.number(name.version.into());
            };
            if var.is_some_and(|var| !var.artificial) {
                print(out)
            } else {
                out.in_style(Style::Temporary, print)
            }
            if name.default_def {
                out.text("(D)");
            }
            if name.abnormal {
                out.text("(ab)");
            }
        });
    }

    /// A whole line such as `  static int n = 1;`, indent included, with no line end.
    pub fn declaration(&self, out: &mut DumpWriter, id: DeclId) {
        self.declaration_with(out, id, self.trees[id].initial);
    }

    /// The same with another initialiser.
    pub fn declaration_with(&self, out: &mut DumpWriter, id: DeclId, initial: Option<TreeId>) {
        let decl = &self.trees[id];
        out.spaces(self.indent);
        let word = match (decl.kind, decl.storage) {
            (DeclKind::Type, _) => Some("typedef"),
            (_, Storage::Register) => Some("register"),
            (_, Storage::External) if decl.public => Some("extern"),
            (_, Storage::Static) => Some("static"),
            (_, Storage::Automatic | Storage::External) => None,
        };
        if let Some(word) = word {
            out.keyword(word);
            out.text(" ");
        }
        self.declarator(out, decl.ty, |out| self.name(out, id, Role::Declaration, decl.origin));
        if let Some(register) = decl.hard_register() {
            out.text(" ");
            out.keyword("__asm__");
            out.display(format_args!(" (*{register})"));
        }
        if let Some(initial) = initial {
            out.text(" = ");
            self.repeated(out, initial);
        } else if decl.kind == DeclKind::Label {
            out.text(" = <<< error >>>");
        }
        if let Some(value) = decl.value_expr {
            out.text(" [value-expr: ");
            self.tree(out, value);
            out.text("]");
        }
        out.text(";");
    }

    /// A type with a name: the dimensions of an array and the parameters of a function follow the name.
    pub(super) fn declarator(&self, out: &mut DumpWriter, ty: Type, name: impl FnOnce(&mut DumpWriter)) {
        let types = &self.trees.types;
        let signature = types.signature(ty);
        self.ty(out, signature.map_or(types.innermost_element(ty), |signature| signature.result));
        out.text(" ");
        name(out);
        match signature {
            Some(signature) => self.parameter_types(out, signature),
            None => self.dimensions(out, ty),
        }
    }
}

fn uid(out: &mut DumpWriter, style: Style, before: &str, uid: u32, after: &str) {
    out.in_style(style, |out| {
        out.text(before);
        out.counted(Counter::Uid, uid);
        out.text(after);
    });
}

/// Writes a name. No name in C has a dot, so a number after one is that of a temporary: `iftmp.3`.
fn stem_and_number(out: &mut DumpWriter, name: &str) {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    match name[stem.len()..].parse() {
        Ok(number) if stem.ends_with('.') => {
            out.text(stem);
            out.counted(Counter::Temporary, number);
        }
        _ => out.text(name),
    }
}
