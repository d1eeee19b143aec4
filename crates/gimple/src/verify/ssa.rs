//! SSA names: one definition each, which comes before every use on every path.

use std::cell::OnceCell;

use base::Map;
use tree::{Kind, SsaId, TreeId, Trees};

use super::{Verdict, require};
use crate::operand::{for_each_name, is_register};
use crate::{BlockId, Dominators, Function, Property, StmtId, StmtKind};

/// A point in the function: a block, if there is a graph, and a position in the order of the dump.
type Point = (Option<BlockId>, u32);

pub(super) struct Checker<'a> {
    trees: &'a Trees,
    function: &'a Function,
    in_ssa_form: bool,
    phi_blocks: Map<StmtId, BlockId>,
    dominators: OnceCell<Dominators>,
    /// By version.
    definitions: Vec<Option<(SsaId, Point)>>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(trees: &'a Trees, function: &'a Function) -> Checker<'a> {
        let cfg = &function.cfg;
        Checker {
            trees,
            function,
            in_ssa_form: function.has(Property::Ssa),
            phi_blocks: cfg.blocks().flat_map(|block| cfg[block].phis.iter().map(move |&phi| (phi, block))).collect(),
            dominators: OnceCell::new(),
            definitions: Vec::new(),
        }
    }

    fn block_of(&self, stmt: StmtId) -> Option<BlockId> {
        self.function.block_of(stmt).or_else(|| self.phi_blocks.get(&stmt).copied())
    }

    /// Notes the names that `stmt` assigns.
    pub(super) fn define(&mut self, stmt: StmtId, position: u32) -> Verdict {
        let outputs = self.function[stmt].kind.outputs();
        outputs.iter().try_for_each(|&output| self.define_output(output, stmt, position))
    }

    fn define_output(&mut self, output: TreeId, stmt: StmtId, position: u32) -> Verdict {
        let Kind::Ssa(name) = self.trees.kind(output) else { return Ok(()) };
        let (version, point) = (self.trees[name].version as usize, (self.block_of(stmt), position));
        if self.definitions.len() <= version {
            self.definitions.resize(version + 1, None);
        }
        let is_first = self.definitions[version].replace((name, point)).is_none();
        require(is_first && !self.trees[name].default_def, stmt, "an SSA name may be assigned only once")
    }

    /// What is wrong with the names that `stmt` uses, given the definitions noted so far.
    pub(super) fn problem_in(&self, stmt: StmtId, position: u32) -> Option<&'static str> {
        let mut problem = None;
        let mut check = |operand, point| {
            for_each_name(self.trees, operand, &mut |name| problem = problem.or(self.problem_with(name, point)));
        };
        match (&self.function[stmt].kind, self.block_of(stmt)) {
            // A PHI reads each argument at the end of the block that it comes from.
            (StmtKind::Phi { args, .. }, Some(block)) => {
                let incoming = args.iter().zip(self.function.cfg.predecessors(block));
                incoming.for_each(|(&arg, pred)| check(arg, (Some(pred), u32::MAX)));
            }
            (kind, block) => {
                let stored_in = kind.outputs().iter().filter(|&&lhs| !matches!(self.trees.kind(lhs), Kind::Ssa(_)));
                stored_in.for_each(|&lhs| check(lhs, (block, position)));
                kind.for_each_input(|&input| check(input, (block, position)));
            }
        }
        problem
    }

    fn problem_with(&self, tree: TreeId, used: Point) -> Option<&'static str> {
        let Kind::Ssa(name) = self.trees.kind(tree) else {
            let needs_name = self.in_ssa_form && is_register(self.trees, tree);
            return needs_name.then_some("in SSA form a register variable appears only through its SSA names");
        };
        let definition = self.definitions.get(self.trees[name].version as usize).copied().flatten();
        match definition.filter(|&(holder, _)| holder == name) {
            None => (!self.trees[name].default_def).then_some("it uses an SSA name that nothing defines"),
            Some((_, defined)) => {
                (!self.precedes(defined, used)).then_some("it uses an SSA name before its definition")
            }
        }
    }

    /// Until `ssa` has run, a jump past a temporary's definition goes unchecked, as in GCC.
    fn precedes(&self, defined: Point, used: Point) -> bool {
        let stands_above = defined.1 < used.1;
        match (defined.0, used.0) {
            (Some(first), Some(second)) if first != second && (self.in_ssa_form || !stands_above) => {
                self.dominators.get_or_init(|| Dominators::new(&self.function.cfg)).dominates(first, second)
            }
            _ => stands_above,
        }
    }
}
