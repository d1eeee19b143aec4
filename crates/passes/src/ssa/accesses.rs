//! The reads and writes of register variables, block by block.
//!
//! GCC treats all of memory as one more variable, `.MEM`, which every store and call assigns. Ordinary dumps hide its
//! names, but they use up versions: that is why `x_3` may be followed by `x_7`. So memory is tracked here too.

use std::ops::Range;

use base::Map;
use gimple::{BlockId, Function, PerBlock, StmtId, StmtKind, operand};
use tree::{DeclId, TreeId, Trees};

/// A position in [`Accesses::variables`].
pub(super) type VarId = usize;

pub(super) const MEMORY: VarId = 0;

#[derive(Default)]
pub(super) struct Variable {
    /// `None` for memory.
    pub(super) decl: Option<DeclId>,
    pub(super) written_in: Vec<BlockId>,
    /// The blocks that read it without having written it first.
    pub(super) read_on_entry_to: Vec<BlockId>,
}

#[derive(Clone, Copy)]
pub(super) struct Access {
    pub(super) stmt: StmtId,
    pub(super) var: VarId,
    pub(super) writes: bool,
}

pub(super) struct Accesses {
    pub(super) variables: Vec<Variable>,
    pub(super) ids: Map<DeclId, VarId>,
    /// In the order of the statements; within one, the reads come first.
    pub(super) all: Vec<Access>,
    pub(super) of_block: PerBlock<Range<usize>>,
}

impl Accesses {
    pub(super) fn of(trees: &Trees, function: &Function) -> Accesses {
        let of_block = PerBlock::new(&function.cfg, 0..0);
        let mut found =
            Accesses { variables: vec![Variable::default()], ids: Map::default(), all: Vec::new(), of_block };
        for block in function.cfg.blocks() {
            let start = found.all.len();
            function.block_stmts(block).for_each(|stmt| found.scan(trees, stmt, &function[stmt].kind));
            found.of_block[block] = start..found.all.len();
            for access in &found.all[start..] {
                let variable = &mut found.variables[access.var];
                if variable.written_in.last() != Some(&block) {
                    if access.writes { &mut variable.written_in } else { &mut variable.read_on_entry_to }.push(block);
                }
            }
        }
        found
    }

    fn scan(&mut self, trees: &Trees, stmt: StmtId, kind: &StmtKind) {
        let (reads_memory, writes_memory) = memory_effects(trees, kind);
        let is_register = |output: &&TreeId| operand::is_register(trees, **output);
        if reads_memory || writes_memory {
            self.all.push(Access { stmt, var: MEMORY, writes: false });
        }
        let mut read =
            |&tree: &TreeId| operand::for_each_name(trees, tree, &mut |name| self.note(trees, stmt, name, false));
        kind.outputs().iter().filter(|output| !is_register(output)).for_each(&mut read);
        kind.for_each_input(read);
        if writes_memory {
            self.all.push(Access { stmt, var: MEMORY, writes: true });
        }
        kind.outputs().iter().filter(is_register).for_each(|&lhs| self.note(trees, stmt, lhs, true));
    }

    fn note(&mut self, trees: &Trees, stmt: StmtId, name: TreeId, writes: bool) {
        if let Some(decl) = trees.as_decl(name).filter(|_| operand::is_register(trees, name)) {
            let var = *self.ids.entry(decl).or_insert_with(|| {
                self.variables.push(Variable { decl: Some(decl), ..Variable::default() });
                self.variables.len() - 1
            });
            self.all.push(Access { stmt, var, writes });
        }
    }
}

/// Whether the statement may read memory, and whether it may write it.
fn memory_effects(trees: &Trees, kind: &StmtKind) -> (bool, bool) {
    let mut reads = matches!(kind, StmtKind::Return(_));
    kind.for_each_input(|&input| reads |= operand::is_memory(trees, input));
    let clobbers = matches!(kind, StmtKind::Asm(asm) if asm.form.clobbers_memory());
    let writes = clobbers || kind.outputs().iter().any(|&lhs| operand::is_memory(trees, lhs));
    match kind.as_call().map(|call| call.flags(trees)) {
        Some(flags) => (reads || !flags.is_const, writes || !(flags.is_const || flags.pure)),
        None => (reads, writes),
    }
}
