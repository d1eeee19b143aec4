//! Functions as `-fdump-tree-*` writes them. The printer shows the IR as it is: it never folds, reorders or numbers.

mod asm;
mod blocks;
mod comments;
mod memory;
mod stmt;
mod tuple;

use base::{DumpWriter, Origin, Role, Style, Subject, index_of};
use tree::Trees;

use crate::{Function, Property, SeqId, rules};

/// How statements are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// `gimple_assign <plus_expr, x, a, b, NULL>` for `x = a + b;`
    pub raw: bool,
    /// With the virtual operands.
    pub vops: bool,
}

impl Form {
    pub const PLAIN: Form = Form { raw: false, vops: false };
    pub const RAW: Form = Form { raw: true, vops: false };
}

/// What a pass's dump has above each function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    None,
    /// The `;; Function` line, and what the pass had to say.
    Header,
    /// Those, then the loop tree and each block's successors.
    HeaderAndLoops,
}

#[derive(Clone, Copy)]
pub struct Printer<'a> {
    trees: &'a Trees,
    function: &'a Function,
    form: Form,
    /// Prints the operands. Its indent is the column of the current statement.
    operands: tree::Printer<'a>,
}

impl Function {
    /// A printer for trees that may hold the function's SSA names and labels.
    pub fn operand_printer<'a>(&'a self, trees: &'a Trees) -> tree::Printer<'a> {
        let names = tree::FunctionNames { ssa_names: &self.names.all, label_numbers: &self.label_numbers };
        tree::Printer { function: Some(names), ..tree::Printer::new(trees) }
    }
}

impl<'a> Printer<'a> {
    pub fn new(trees: &'a Trees, function: &'a Function, form: Form) -> Printer<'a> {
        Printer { trees, function, form, operands: function.operand_printer(trees) }
    }

    fn indented(self, by: usize) -> Self {
        Printer { operands: self.operands.indented(by), ..self }
    }

    fn indent(&self) -> usize {
        self.operands.indent
    }

    /// The function's whole part of a dump.
    pub fn dump(&self, out: &mut DumpWriter, heading: Heading) {
        let function = self.function;
        out.mark(Subject::Function(index_of(function.decl)), Origin::written(function.span), |out| {
            if heading >= Heading::Header {
                self.header(out);
                self.pass_messages(out);
            }
            if heading == Heading::HeaderAndLoops {
                self.loop_tree(out);
            }
            if let Some(part) = &function.record.split_off {
                Printer::new(self.trees, part, self.form).definition(out);
                out.text("\n\n\n");
            }
            self.definition(out);
        });
        out.text("\n\n\n");
    }

    /// The function alone, without the comments and messages above it.
    pub fn definition(&self, out: &mut DumpWriter) {
        self.signature(out);
        self.body(out);
    }

    /// `int f (int n)`, below its attributes.
    fn signature(&self, out: &mut DumpWriter) {
        let function = self.function;
        let names = tree::Printer { slim: true, ..self.operands };
        for attributes in [&function.attributes, &function.type_attributes].into_iter().filter(|list| !list.is_empty())
        {
            out.keyword("__attribute__");
            out.text("((");
            out.separated(", ", attributes, |out, attribute| out.text(attribute));
            out.text("))\n");
        }
        let declare = |out: &mut DumpWriter, decl| names.name(out, decl, Role::Declaration, self.trees[decl].origin);
        if self.trees.dialect.shows_result_type {
            let signature = self.trees.types.signature(self.trees[function.decl].ty);
            names.ty(out, signature.map_or(self.trees[function.result].ty, |signature| signature.result));
            out.text(" ");
        }
        declare(out, function.decl);
        out.text(" (");
        out.separated(", ", &function.params, |out, &param| {
            self.operands.ty(out, self.trees[param].ty);
            out.text(" ");
            declare(out, param);
        });
        out.text(")\n");
    }

    fn body(&self, out: &mut DumpWriter) {
        let function = self.function;
        if !function.has(Property::Flat) {
            return self.seq(out, function.body);
        }
        out.text("{\n");
        let inner = self.indented(2);
        let start = out.position();
        for var in function.local_decls() {
            let initial = function.initializers.get(&var).copied().or(self.trees[var].initial);
            inner.operands.declaration_with(out, var, initial);
            out.text("\n");
        }
        if function.has(Property::Ssa) {
            inner.ssa_declarations(out);
        }
        if out.position() != start {
            out.text("\n");
        }
        if function.has(Property::Cfg) {
            for block in function.cfg.blocks() {
                inner.laid_out_block(out, block);
            }
        } else {
            inner.seq(out, function.body);
            out.text("\n");
        }
        out.text("}");
    }

    /// A version of a variable with a name needs no declaration: the variable has one.
    fn ssa_declarations(&self, out: &mut DumpWriter) {
        for id in self.function.ssa_names() {
            let name = &self.function[id];
            if name.anonymous || name.var.is_none_or(|var| self.trees[var].name.is_none()) {
                out.spaces(self.indent());
                // The members of an unnamed struct start at the margin here.
                let origin = name.origin.by(rules::SSA_DECLARATION);
                out.mark(Subject::Notation, origin, |out| tree::Printer::new(self.trees).ty(out, name.ty));
                out.text(" ");
                self.operands.ssa_name(out, id, Role::Declaration, name.origin);
                out.text(";\n");
            }
        }
    }

    /// One statement to a line, with no line end after the last.
    fn seq(&self, out: &mut DumpWriter, seq: SeqId) {
        out.separated("\n", self.function.stmts(seq), |out, stmt| {
            out.spaces(self.indent());
            self.stmt(out, stmt);
        });
    }
}

/// Writes a piece of the dump's own notation, which the origin's rule explains.
fn notation(out: &mut DumpWriter, origin: Origin, text: &str) {
    out.mark(Subject::Notation, origin, |out| out.word(Style::Comment, text));
}
