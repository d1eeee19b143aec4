//! SSA names: one definition each, which comes before every use on every path.

use std::rc::Rc;

use tree::{SsaId, TreeId, Trees};

use super::{Verdict, require};
use crate::mentions::Role;
use crate::operand::for_each_name;
use crate::{BlockId, Dominators, Function, Property, StmtId};

/// A point in the function: a block, if there is a graph, and a position in the order of the dump.
type Point = (Option<BlockId>, u32);

pub(super) struct Checker<'a> {
    function: &'a Function,
    in_ssa_form: bool,
    /// Those of a function with a graph.
    dominators: Option<Rc<Dominators>>,
    /// By name.
    definitions: Vec<Option<Point>>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(function: &'a Function) -> Checker<'a> {
        let definitions = vec![None; function.name_limit()];
        let dominators = function.has(Property::Cfg).then(|| function.cfg.dominators());
        Checker { function, dominators, in_ssa_form: function.has(Property::Ssa), definitions }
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
        let cfg = &self.function.cfg;
        let block = self.function.block_of(stmt);
        let joined = block.filter(|_| self.function.mentions.digest(stmt).is_phi);
        self.function.mentions.of(stmt).filter(|mention| mention.role == Role::Reads).find_map(|mention| {
            let used = match joined {
                // A PHI reads each argument at the end of the block that it comes from.
                Some(block) => (Some(cfg[*cfg[block].preds().get(mention.position as usize - 1)?].src()), u32::MAX),
                None => (block, position),
            };
            self.problem_with(mention.name?, used)
        })
    }

    fn problem_with(&self, name: SsaId, used: Point) -> Option<&'static str> {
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
                self.dominators.as_ref().is_some_and(|tree| tree.dominates(first, second))
            }
            _ => stands_above,
        }
    }
}

pub(super) fn check_variables(trees: &Trees, function: &Function, stmt: StmtId) -> Verdict {
    if !function.has(Property::Ssa) {
        return Ok(());
    }
    let mut has_bare_register = false;
    let mut check = |&operand: &TreeId| {
        for_each_name(trees, operand, &mut |name| {
            has_bare_register |= trees.as_ssa(name).is_none() && function.is_register(trees, name);
        });
    };
    function[stmt].kind.outputs().iter().for_each(&mut check);
    function[stmt].kind.for_each_input(check);
    require(!has_bare_register, stmt, "in SSA form a register variable appears only through its SSA names")
}
