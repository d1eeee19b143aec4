//! SSA names: one definition each, which comes before every use on every path.

use tree::{TreeId, Trees};

use super::{Verdict, require};
use crate::operand::for_each_name;
use crate::{BlockId, Function, Property, StmtId, StmtKind};

/// A point in the function: a block, if there is a graph, and a position in the order of the dump.
type Point = (Option<BlockId>, u32);

pub(super) struct Checker<'a> {
    trees: &'a Trees,
    function: &'a Function,
    in_ssa_form: bool,
    /// By name.
    definitions: Vec<Option<Point>>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(trees: &'a Trees, function: &'a Function) -> Checker<'a> {
        let definitions = vec![None; function.name_limit()];
        Checker { trees, function, in_ssa_form: function.has(Property::Ssa), definitions }
    }

    /// Notes the names that `stmt` assigns.
    pub(super) fn define(&mut self, stmt: StmtId, position: u32) -> Verdict {
        for name in self.function.names_defined_by(stmt) {
            let point = (self.function.block_of(stmt), position);
            let is_first = self.definitions[base::index_of(name) as usize].replace(point).is_none();
            require(is_first && !self.function[name].default_def, stmt, "an SSA name may be assigned only once")?;
            require(self.function.is_in_use(name), stmt, "it assigns an SSA name that was released")?;
        }
        Ok(())
    }

    /// What is wrong with the names that `stmt` uses, given the definitions noted so far.
    pub(super) fn problem_in(&self, stmt: StmtId, position: u32) -> Option<&'static str> {
        let mut problem = None;
        let mut check = |operand, point| {
            for_each_name(self.trees, operand, &mut |name| problem = problem.or(self.problem_with(name, point)));
        };
        match (&self.function[stmt].kind, self.function.block_of(stmt)) {
            // A PHI reads each argument at the end of the block that it comes from.
            (StmtKind::Phi { args, .. }, Some(block)) => {
                let incoming = args.iter().zip(self.function.cfg.predecessors(block));
                for (&arg, pred) in incoming {
                    check(arg, (Some(pred), u32::MAX));
                }
            }
            (kind, block) => {
                let stored_in = kind.outputs().iter().filter(|&&lhs| self.trees.as_ssa(lhs).is_none());
                for &lhs in stored_in {
                    check(lhs, (block, position));
                }
                kind.for_each_input(|&input| check(input, (block, position)));
            }
        }
        problem
    }

    fn problem_with(&self, tree: TreeId, used: Point) -> Option<&'static str> {
        let Some(name) = self.trees.as_ssa(tree) else {
            let needs_name = self.in_ssa_form && self.function.is_register(self.trees, tree);
            return needs_name.then_some("in SSA form a register variable appears only through its SSA names");
        };
        match self.definitions[base::index_of(name) as usize] {
            None => (!self.function[name].default_def).then_some("it uses an SSA name that nothing defines"),
            Some(defined) => (!self.precedes(defined, used)).then_some("it uses an SSA name before its definition"),
        }
    }

    /// Until `ssa` has run, a jump past a temporary's definition goes unchecked, as in GCC.
    fn precedes(&self, defined: Point, used: Point) -> bool {
        let stands_above = defined.1 < used.1;
        match (defined.0, used.0) {
            (Some(first), Some(second)) if first != second && (self.in_ssa_form || !stands_above) => {
                self.function.cfg.dominators().dominates(first, second)
            }
            _ => stands_above,
        }
    }
}
