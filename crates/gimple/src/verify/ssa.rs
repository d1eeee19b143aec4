//! SSA names: one definition each, which comes before every use on every path.

use std::rc::Rc;

use tree::{SsaId, TreeId, Trees};

use super::{Verdict, require};
use crate::mentions::Role;
use crate::operand::for_each_name;
use crate::{BlockId, Dominators, Function, Property, StmtId};

/// A point in the function: a block, if there is a graph, and a position in the order of the dump.
type Point = (Option<BlockId>, u32);

const ASSIGNED_TWICE: &str = "an SSA name may be assigned only once";

pub(super) struct Checker<'a> {
    function: &'a Function,
    in_ssa_form: bool,
    /// Those of a function with a graph.
    dominators: Option<Rc<Dominators>>,
    /// By name.
    definitions: Vec<Option<Point>>,
    /// That of the next statement.
    position: u32,
    /// The uses that no definition so far is good for.
    doubtful: Vec<(StmtId, SsaId, Point)>,
}

impl<'a> Checker<'a> {
    pub(super) fn new(function: &'a Function) -> Checker<'a> {
        let definitions = vec![None; function.name_limit()];
        let dominators = function.has(Property::Cfg).then(|| function.cfg.dominators());
        let in_ssa_form = function.has(Property::Ssa);
        Checker { function, dominators, in_ssa_form, definitions, position: 0, doubtful: Vec::new() }
    }

    /// Notes the names that the next statement assigns and uses.
    pub(super) fn add(&mut self, stmt: StmtId, block: Option<BlockId>) -> Verdict {
        let function = self.function;
        let here = (block, self.position);
        self.position += 1;
        let joined = block.filter(|_| function.mentions.digest(stmt).is_phi);
        for (position, mention) in function.mentions.of(stmt).iter().enumerate() {
            match (mention.role, mention.name(), joined) {
                (Role::Defines, Some(name), _) => self.define(stmt, name, here)?,
                (Role::Reads, Some(name), None) => self.read(stmt, name, here),
                // A PHI reads each argument at the end of the block that it comes from.
                (Role::Reads, Some(name), Some(block)) => {
                    if let Some(&edge) = function.cfg[block].preds().get(position - 1) {
                        self.read(stmt, name, (Some(function.cfg[edge].src()), u32::MAX));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn define(&mut self, stmt: StmtId, name: SsaId, point: Point) -> Verdict {
        let is_first = self.definitions[base::index_of(name) as usize].replace(point).is_none();
        require(is_first, stmt, ASSIGNED_TWICE)
    }

    fn read(&mut self, stmt: StmtId, name: SsaId, point: Point) {
        if self.problem_with(name, point).is_some() {
            self.doubtful.push((stmt, name, point));
        }
    }

    pub(super) fn finish(self) -> Verdict {
        self.doubtful.iter().try_for_each(|&(stmt, name, point)| {
            self.problem_with(name, point).map_or(Ok(()), |problem| require(false, stmt, problem))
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

/// What can be told of a statement's names without looking at any other statement.
pub(super) fn check_variables(trees: &Trees, function: &Function, stmt: StmtId) -> Verdict {
    for name in function.names_defined_by(stmt) {
        require(!function[name].default_def, stmt, ASSIGNED_TWICE)?;
        require(function.is_in_use(name), stmt, "it assigns an SSA name that was released")?;
    }
    if !function.has(Property::Ssa) {
        return Ok(());
    }
    let mut has_bare_register = false;
    let mut check = |&operand: &TreeId| {
        for_each_name(trees, operand, &mut |name| {
            has_bare_register |= trees.as_ssa(name).is_none() && function.is_register(trees, name);
        });
    };
    function[stmt].outputs().iter().for_each(&mut check);
    function[stmt].for_each_input(check);
    require(!has_bare_register, stmt, "in SSA form a register variable appears only through its SSA names")
}
