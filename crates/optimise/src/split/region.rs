//! The blocks that one block dominates, and what it would take to make a function of them.

use base::Set;
use gimple::operand::{as_variable, for_each_name, is_clobber, is_invariant};
use gimple::{BlockId, Count, EXIT, EdgeId, StmtId, StmtKind};
use tree::{DeclId, DeclKind, SsaId, TreeId};

use crate::body::Body;

/// A block that does nothing but return. Both functions get one.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub block: BlockId,
    /// The `return`, or the load of a variable just before it.
    pub reader: StmtId,
    /// What that statement reads.
    pub value: Option<TreeId>,
}

impl Ending {
    pub fn of(body: &Body) -> Option<Ending> {
        let cfg = &body.function.cfg;
        let block = cfg[cfg.single_pred(EXIT)?].src();
        let mut stmts = body.stmts(block);
        let reader = stmts.pop()?;
        let StmtKind::Return(value) = body.function[reader] else { return None };
        stmts.retain(|&mut stmt| body.function[stmt].as_label().is_none() && !ends_a_life(body, stmt));
        match stmts[..] {
            [] => Some(Ending { block, reader, value }),
            [load] => {
                let (lhs, rhs) = body.assignment(load)?;
                let is_plain = own_variable(body, rhs).is_some() || is_invariant(body.trees, rhs);
                (is_plain && body.trees.same(lhs, value?)).then_some(Ending { block, reader: load, value: Some(rhs) })
            }
            _ => None,
        }
    }
}

pub(super) struct Region {
    pub entry: BlockId,
    /// Without the ending.
    pub blocks: Set<BlockId>,
    pub ending: Option<Ending>,
    /// How often control comes in.
    pub count: Count,
    /// Those that it reads, in their order.
    pub params: Vec<DeclId>,
    /// Whether control ever comes out of it.
    pub returns: bool,
    /// Whether the function's result comes from it.
    pub gives_result: bool,
}

impl Region {
    /// `None` if control can leave it but by returning, or if it needs more from the rest than parameters.
    pub fn below(body: &Body, entry: BlockId, ending: Option<Ending>) -> Option<Region> {
        let function = &*body.function;
        let cfg = &function.cfg;
        let last = ending.map_or(EXIT, |ending| ending.block);
        let dominators = cfg.dominators();
        let blocks: Set<_> =
            cfg.blocks().filter(|&block| block != last && dominators.dominates(entry, block)).collect();
        let leaving = cfg.blocks().filter(|block| blocks.contains(block)).flat_map(|block| cfg[block].succs());
        let exits: Vec<_> = leaving.copied().filter(|&edge| !blocks.contains(&cfg[edge].dest())).collect();
        let entries: Vec<_> =
            cfg[entry].preds().iter().copied().filter(|&edge| !blocks.contains(&cfg[edge].src())).collect();
        let agree = |pair: &[EdgeId]| {
            let values = |phi| [pair[0], pair[1]].map(|edge| function.phi_argument(phi, edge));
            function.phis(entry).map(values).all(|[first, second]| body.trees.same(first, second))
        };
        if exits.iter().any(|&edge| cfg[edge].dest() != last) || !entries.windows(2).all(agree) {
            return None;
        }
        let count = entries.iter().fold(Count::Never, |sum, &edge| sum + cfg.edge_count(edge));
        let returns = !exits.is_empty();
        let mut region = Region { entry, blocks, ending, count, params: Vec::new(), returns, gives_result: false };
        region.params = region.parameters_read(body, &exits)?;
        let variables = region.own_variables(body, &entries)?;
        region.gives_result = region.computes_result(body, &variables);
        let result = ending.and_then(|ending| body.trees.as_ssa(ending.value?));
        function.phis(last).all(|phi| body.result(phi) == result).then_some(region)
    }

    pub fn is_loop(&self, body: &Body) -> bool {
        body.function.cfg.predecessors(self.entry).any(|block| self.blocks.contains(&block))
    }

    fn stmts<'a>(&'a self, body: &'a Body) -> impl Iterator<Item = StmtId> + 'a {
        body.function.all_stmts().filter(|&stmt| self.blocks.contains(&body.block_of(stmt)))
    }

    fn defines(&self, body: &Body, name: SsaId) -> bool {
        body.function.definition(name).is_some_and(|stmt| self.blocks.contains(&body.block_of(stmt)))
    }

    /// `None` if it reads any other name that it does not define.
    fn parameters_read(&self, body: &Body, exits: &[EdgeId]) -> Option<Vec<DeclId>> {
        let function = &*body.function;
        let results = exits.iter().flat_map(|&edge| function.phi_arguments(edge));
        let read = self.stmts(body).flat_map(|stmt| function.names_read_by(stmt));
        let mut params = Set::default();
        for name in read.chain(results.filter_map(|value| body.trees.as_ssa(value))) {
            if !self.defines(body, name) {
                let is_parameter = |&var: &DeclId| body.trees[var].kind == DeclKind::Parameter;
                params.insert(function[name].var.filter(|var| function[name].default_def && is_parameter(var))?);
            }
        }
        Some(function.params.iter().copied().filter(|param| params.contains(param)).collect())
    }

    /// The variables in memory that it mentions. `None` if one may hold something by the time that it is entered.
    fn own_variables(&self, body: &Body, entries: &[EdgeId]) -> Option<Set<DeclId>> {
        let cfg = &body.function.cfg;
        let variables: Set<_> = self.stmts(body).flat_map(|stmt| variables_in(body, stmt)).collect();
        if body.function.params.iter().any(|param| variables.contains(param)) {
            return None;
        }
        let mut seen = Set::default();
        let mut earlier: Vec<_> = entries.iter().map(|&edge| cfg[edge].src()).collect();
        while let Some(block) = earlier.pop() {
            if !seen.insert(block) {
                continue;
            }
            let stmts = body.function.phis(block).chain(body.function.block_stmts(block));
            if stmts.flat_map(|stmt| variables_in(body, stmt)).any(|var| variables.contains(&var)) {
                return None;
            }
            earlier.extend(cfg.predecessors(block));
        }
        Some(variables)
    }

    fn computes_result(&self, body: &Body, variables: &Set<DeclId>) -> bool {
        let Some(ending) = self.ending else {
            return self.returns && !body.trees.types.is_void(body.trees[body.function.result].ty);
        };
        let Some(value) = ending.value.filter(|_| self.returns) else { return false };
        match body.trees.as_ssa(value) {
            Some(name) => {
                let is_joined = body.definition(value).is_some_and(|stmt| body.block_of(stmt) == ending.block);
                is_joined || self.defines(body, name)
            }
            None => own_variable(body, value).is_some_and(|var| variables.contains(&var)),
        }
    }
}

fn ends_a_life(body: &Body, stmt: StmtId) -> bool {
    body.assignment(stmt).is_some_and(|(_, rhs)| is_clobber(body.trees, rhs))
}

fn own_variable(body: &Body, operand: TreeId) -> Option<DeclId> {
    as_variable(body.trees, operand).filter(|&var| !body.trees[var].is_global())
}

/// The variables on the stack that a statement reads, writes or takes the address of.
fn variables_in(body: &Body, stmt: StmtId) -> Vec<DeclId> {
    let mut found = Vec::new();
    if !ends_a_life(body, stmt) {
        let kind = &body.function[stmt];
        let mut look =
            |&operand: &TreeId| for_each_name(body.trees, operand, &mut |name| found.extend(own_variable(body, name)));
        kind.outputs().iter().for_each(&mut look);
        kind.for_each_input(look);
    }
    found
}
