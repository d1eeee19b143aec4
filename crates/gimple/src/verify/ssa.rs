//! SSA names: one definition each, which comes before every use on every path.

use std::cell::OnceCell;

use base::Map;
use tree::{Kind, SsaId, TreeId, Trees};

use super::{Verdict, require};
use crate::operand::{for_each_name, is_register};
use crate::{BlockId, Cfg, Dominators, Function, Property, StmtId, StmtKind};

/// A point in the function: a block, if there is a graph, and a position in the order of the dump.
type Point = (Option<BlockId>, usize);

/// `stmts` are all the function's statements, in the order of the dump.
pub(super) fn check(trees: &Trees, function: &Function, stmts: &[StmtId]) -> Verdict {
    let cfg = &function.cfg;
    let phi_blocks: Map<_, _> =
        cfg.blocks().flat_map(|block| cfg[block].phis.iter().map(move |&phi| (phi, block))).collect();
    let block_of = |stmt| function.block_of(stmt).or_else(|| phi_blocks.get(&stmt).copied());
    let mut checker = Checker {
        trees,
        cfg,
        in_ssa_form: function.has(Property::Ssa),
        dominators: OnceCell::new(),
        definitions: Vec::new(),
    };
    for (at, &stmt) in stmts.iter().enumerate() {
        if let Some(Kind::Ssa(name)) = function[stmt].kind.lhs().map(|lhs| trees.kind(lhs)) {
            let is_first = checker.define(name, (block_of(stmt), at));
            require(is_first && !trees[name].default_def, stmt, "an SSA name may be assigned only once")?;
        }
    }
    for (at, &stmt) in stmts.iter().enumerate() {
        match (&function[stmt].kind, block_of(stmt)) {
            // A PHI reads each argument at the end of the block that it comes from.
            (StmtKind::Phi { args, .. }, Some(block)) => {
                let mut incoming = args.iter().zip(cfg.predecessors(block));
                incoming.try_for_each(|(&arg, pred)| checker.check_uses(stmt, arg, (Some(pred), usize::MAX)))?;
            }
            (kind, block) => {
                let defined = kind.lhs().filter(|&lhs| !matches!(trees.kind(lhs), Kind::Ssa(_)));
                let mut verdict = defined.map_or(Ok(()), |lhs| checker.check_uses(stmt, lhs, (block, at)));
                kind.for_each_input(|&input| {
                    if verdict.is_ok() {
                        verdict = checker.check_uses(stmt, input, (block, at));
                    }
                });
                verdict?;
            }
        }
    }
    Ok(())
}

struct Checker<'a> {
    trees: &'a Trees,
    cfg: &'a Cfg,
    in_ssa_form: bool,
    dominators: OnceCell<Dominators>,
    /// By version.
    definitions: Vec<Option<(SsaId, Point)>>,
}

impl Checker<'_> {
    /// False if the name's version has a definition already.
    fn define(&mut self, name: SsaId, point: Point) -> bool {
        let version = self.trees[name].version as usize;
        if self.definitions.len() <= version {
            self.definitions.resize(2 * version + 1, None);
        }
        self.definitions[version].replace((name, point)).is_none()
    }

    fn check_uses(&self, stmt: StmtId, operand: TreeId, point: Point) -> Verdict {
        let mut problem = None;
        for_each_name(self.trees, operand, &mut |name| problem = problem.or(self.problem_with(name, point)));
        require(problem.is_none(), stmt, problem.unwrap_or_default())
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
                self.dominators.get_or_init(|| Dominators::new(self.cfg)).dominates(first, second)
            }
            _ => stands_above,
        }
    }
}
