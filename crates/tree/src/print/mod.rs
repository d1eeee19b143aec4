//! Trees as GCC's dumps show them. The printer never folds, reorders or numbers anything.

mod asm;
mod constant;
mod declaration;
mod expression;
mod statement;
mod table;
mod types;

use base::{Arena, DumpWriter, IdMap, Role};

use crate::{DeclId, Kind, SsaName, TreeId, Trees};

/// What a function in GIMPLE calls its own.
#[derive(Clone, Copy)]
pub struct FunctionNames<'a> {
    pub ssa_names: &'a Arena<SsaName>,
    /// In a function with a CFG, the `n` by which an unnamed label prints as `<Ln>`.
    pub label_numbers: &'a IdMap<DeclId, u32>,
}

#[derive(Clone, Copy)]
pub struct Printer<'a> {
    pub trees: &'a Trees,
    /// The column of the statement being printed, for the nodes that take several lines.
    pub indent: usize,
    /// For the operands of GIMPLE.
    pub function: Option<FunctionNames<'a>>,
    /// Whether an unnamed struct prints without its members, as it does in a function's signature.
    pub slim: bool,
}

impl<'a> Printer<'a> {
    /// The least [`Printer::repetition_limit`].
    const REPETITION_LIMIT: u64 = 2 << 20;

    pub fn new(trees: &'a Trees) -> Printer<'a> {
        Printer { trees, indent: 0, function: None, slim: false }
    }

    #[must_use]
    pub fn indented(self, by: usize) -> Printer<'a> {
        Printer { indent: self.indent + by, ..self }
    }

    /// Prints the left side of an assignment: like [`Printer::tree`], but a name is marked as being defined.
    pub fn destination(&self, out: &mut DumpWriter, tree: TreeId) {
        let origin = self.trees.origin_of(tree);
        match self.trees.kind(tree) {
            Kind::Decl(decl) => self.name(out, decl, Role::Definition, origin),
            Kind::Ssa(name) => self.ssa_name(out, name, Role::Definition, origin),
            _ => self.tree(out, tree),
        }
    }

    /// Prints a tree that a dump shows more than once: a saved value, or an initialiser. Nested, they double the text
    /// at each level, so they are left out once the dump has outgrown its program.
    fn repeated(&self, out: &mut DumpWriter, tree: TreeId) {
        if self.has_outgrown_limit(out) { out.cut_short() } else { self.tree(out, tree) }
    }

    fn has_outgrown_limit(&self, out: &DumpWriter) -> bool {
        u64::from(out.position()) > self.repetition_limit()
    }

    /// The length of a dump past which it repeats nothing: whole megabytes, about 256 bytes more for each node.
    pub fn repetition_limit(&self) -> u64 {
        Printer::REPETITION_LIMIT + ((self.trees.nodes.len() as u64 / 4096) << 20)
    }

    /// `tree` as plain text.
    pub fn text(&self, tree: TreeId) -> String {
        let mut out = DumpWriter::plain();
        self.tree(&mut out, tree);
        out.finish().text
    }
}
