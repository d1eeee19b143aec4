//! The function that a pass works on, with the questions and small edits that most passes need.

use base::{Diagnostic, Origin, Rule};
use ctypes::Type;
use gimple::{BlockId, Call, Cond, Cursor, EdgeId, EdgeKind, Fact, Function, StmtId, StmtKind, Update};
use passes::{Callees, Context, Effect};
use smallvec::SmallVec;
use tree::{BinaryOp, SsaId, TreeId, Trees};

use crate::simplify::Lookup;

pub(crate) struct Body<'a> {
    pub trees: &'a mut Trees,
    pub function: &'a mut Function,
    /// The functions that it calls and that have been optimised already.
    pub callees: Callees<'a>,
}

impl<'a> Body<'a> {
    /// For work that needs to know nothing of the callees.
    pub fn alone(trees: &'a mut Trees, function: &'a mut Function) -> Body<'a> {
        Body { trees, function, callees: Callees::default() }
    }
}

impl Body<'_> {
    /// Lets `pass` work on a function, and says whether that has changed it.
    pub fn edit(cx: &mut Context, function: &mut Function, pass: fn(&mut Body)) -> Result<Effect, Diagnostic> {
        if !function.landing_pads.is_empty()
            && let Some(call) = function.all_stmts().find(|stmt| function.landing_pads.contains_key(stmt))
        {
            let what = "optimising a call that may throw to a clean-up";
            return Err(Diagnostic::unsupported(function.origin_of(call).span, what));
        }
        refuse_deep_nest(cx, function)?;

        let before = Outline::of(function);
        cx.with_callees(|trees, callees| pass(&mut Body { trees, function, callees }));
        let is_unchanged = function.record.changes.is_empty() && Outline::of(function) == before;
        Ok(if is_unchanged { Effect::Unchanged } else { Effect::Changed })
    }

    /// The blocks as they are now, in layout order.
    pub fn blocks(&self) -> Vec<BlockId> {
        self.function.cfg.blocks().collect()
    }

    /// The blocks that can be reached, each before its successors but for loops. `ENTRY` and `EXIT` are left out.
    pub fn reverse_postorder(&self) -> Vec<BlockId> {
        let mut order = self.function.cfg.dominators().reverse_postorder().to_vec();
        order.retain(|&block| block != gimple::ENTRY && block != gimple::EXIT);
        order
    }

    pub fn edges_from(&self, block: BlockId) -> SmallVec<[EdgeId; 4]> {
        self.function.cfg[block].succs().into()
    }

    pub fn stmts(&self, block: BlockId) -> SmallVec<[StmtId; 16]> {
        self.function.block_stmts(block).collect()
    }

    pub fn phis(&self, block: BlockId) -> SmallVec<[StmtId; 4]> {
        self.function.phis(block).collect()
    }

    pub fn block_of(&self, stmt: StmtId) -> BlockId {
        self.function.block_of(stmt).expect("the statement stands in a block")
    }

    /// The block in which a use needs its value. For a PHI that is where the edge comes from.
    pub fn place_of(&self, used: gimple::Use) -> BlockId {
        let cfg = &self.function.cfg;
        let block = self.block_of(used.stmt);
        used.phi_argument.map_or(block, |index| cfg[cfg[block].preds()[index]].src())
    }

    /// The two sides of an assignment.
    pub fn assignment(&self, stmt: StmtId) -> Option<(TreeId, TreeId)> {
        if let StmtKind::Assign { lhs, rhs } = self.function[stmt] { Some((lhs, rhs)) } else { None }
    }

    pub fn call(&self, stmt: StmtId) -> Option<&Call> {
        self.function[stmt].as_call()
    }

    /// The name of the function that GCC knows `stmt` to call.
    pub fn builtin(&self, stmt: StmtId) -> Option<&str> {
        self.call(stmt)?.builtin(self.trees)
    }

    pub fn condition(&self, stmt: StmtId) -> Option<Cond> {
        if let StmtKind::Cond(cond) = self.function[stmt] { Some(cond) } else { None }
    }

    /// The condition that ends a block.
    pub fn branch_of(&self, block: BlockId) -> Option<(StmtId, Cond)> {
        let last = self.function.last_in(block)?;
        Some((last, self.condition(last)?))
    }

    /// The edge that a block's condition takes if it has this outcome.
    pub fn edge_if(&self, block: BlockId, outcome: bool) -> EdgeId {
        let kind = if outcome { EdgeKind::True } else { EdgeKind::False };
        self.function.cfg.succ_of_kind(block, kind).expect("a condition has both its edges")
    }

    /// The edge that a condition or a switch takes if what it tests is the constant `value`.
    pub fn edge_taken(&self, branch: StmtId, value: TreeId) -> Option<EdgeId> {
        let block = self.block_of(branch);
        let value = self.trees.int(value)?;
        match &self.function[branch] {
            StmtKind::Cond(_) => Some(self.edge_if(block, !value.is_zero())),
            StmtKind::Switch(switch) => {
                let label = switch.label_for(self.trees, value);
                self.function.cfg.edge_between(block, self.function.block_at(label)?)
            }
            _ => None,
        }
    }

    /// The SSA name on the left of an assignment, a call or a PHI.
    pub fn result(&self, stmt: StmtId) -> Option<SsaId> {
        self.function.result_of(stmt)
    }

    /// The statement that defines `value`, if that is an SSA name.
    pub fn definition(&self, value: TreeId) -> Option<StmtId> {
        self.function.definition(self.trees.as_ssa(value)?)
    }

    /// The right side of the assignment that defines `value`, if its operands may be used in other places too.
    pub fn defined_as(&self, value: TreeId) -> Option<TreeId> {
        let definition = self.definition(value)?;
        let (_, rhs) = self.assignment(definition)?;
        (!self.function.reads_abnormal_name(definition)).then_some(rhs)
    }

    /// Whether `value` is set on every path to the start of `block`.
    pub fn is_defined_before(&self, value: TreeId, block: BlockId) -> bool {
        let home = self.definition(value).map(|definition| self.block_of(definition));
        home.is_none_or(|home| home != block && self.function.cfg.dominators().dominates(home, block))
    }

    pub fn has_one_use(&self, value: TreeId) -> bool {
        self.trees.as_ssa(value).is_some_and(|name| self.function.use_count(name) == 1)
    }

    /// Whether `name` is the value of a local variable that nothing has set.
    pub fn is_undefined(&self, name: SsaId) -> bool {
        let name = &self.function[name];
        name.default_def && name.var.is_none_or(|var| self.trees[var].kind == tree::DeclKind::Variable)
    }

    /// Whether the statement must run even if nothing uses what it computes or stores.
    pub fn has_side_effects(&self, stmt: StmtId) -> bool {
        match &self.function[stmt] {
            StmtKind::Call(call) => {
                let flags = call.flags(self.trees);
                let is_harmless = (flags.is_const || flags.pure) && !flags.may_loop && !flags.noreturn;
                !is_harmless || self.function.touches_volatile(self.trees, stmt)
            }
            StmtKind::Asm(_) => true,
            _ => self.function.touches_volatile(self.trees, stmt),
        }
    }

    pub fn origin(&self, stmt: StmtId, why: Rule) -> Origin {
        self.function.origin_of(stmt).by(why)
    }

    /// Notes the facts for which `rule` is about to edit `stmt`, and returns the rule. See [`Function::because`].
    pub fn because(&mut self, stmt: StmtId, rule: Rule, facts: impl IntoIterator<Item = (&'static str, Fact)>) -> Rule {
        self.function.because(stmt, rule, facts)
    }

    pub fn name_tree(&mut self, name: SsaId) -> TreeId {
        self.function.name_tree(self.trees, name)
    }

    /// Puts `_n = rhs;` before `stmt`, and returns the new name.
    pub fn compute_before(&mut self, stmt: StmtId, rhs: TreeId, why: Rule) -> TreeId {
        let ty = self.trees.types.unqualified(self.trees.ty(rhs));
        let name = self.function.new_ssa_name(ty, None, self.origin(stmt, why));
        let lhs = self.name_tree(name);
        self.insert_before(stmt, StmtKind::Assign { lhs, rhs }, why);
        lhs
    }

    /// A new statement in the same place of the source as `model`, and with its facts. It stands nowhere yet.
    pub fn new_stmt(&mut self, model: StmtId, kind: StmtKind, why: Rule) -> StmtId {
        let origin = self.origin(model, why);
        let new = self.function.add_at(self.trees, kind, origin, self.function.locus(model));
        self.function.share_facts(new, model);
        new
    }

    pub fn insert_before(&mut self, stmt: StmtId, kind: StmtKind, why: Rule) -> StmtId {
        let new = self.new_stmt(stmt, kind, why);
        self.cursor(stmt).insert_before(self.function, &[new], Update::Same);
        new
    }

    pub fn cursor(&self, stmt: StmtId) -> Cursor {
        Cursor::at(self.function, stmt).expect("the statement stands in a block")
    }

    pub fn set_right_side(&mut self, stmt: StmtId, new: TreeId, why: Rule) {
        self.function.rewrite(self.trees, stmt, why, |_, kind| {
            *kind = StmtKind::Assign { lhs: kind.lhs().expect("the statement has a result"), rhs: new };
        });
    }

    pub fn set_condition(&mut self, stmt: StmtId, op: BinaryOp, lhs: TreeId, rhs: TreeId, why: Rule) {
        let cond = Cond { op, lhs, rhs, labels: None };
        self.function.rewrite(self.trees, stmt, why, |_, kind| *kind = StmtKind::Cond(cond));
    }

    /// Makes a condition `1 != 0` or `0 != 0`. The clean-up then removes it.
    pub fn settle_condition(&mut self, stmt: StmtId, outcome: bool, why: Rule) {
        let mut build = self.trees.at(self.function.origin_of(stmt).by(why));
        let lhs = build.int_constant(Type::BOOL, outcome.into());
        let zero = build.int_constant(Type::BOOL, 0);
        self.set_condition(stmt, BinaryOp::Ne, lhs, zero, why);
    }

    /// Whether the clean-up would find a branch to remove here.
    pub fn is_settled(&self, stmt: StmtId) -> bool {
        match &self.function[stmt] {
            StmtKind::Cond(cond) => self.trees.is_literal(cond.lhs) && self.trees.is_literal(cond.rhs),
            StmtKind::Switch(switch) => self.trees.is_literal(switch.index),
            StmtKind::ComputedGoto(target) => self.trees.as_ssa(*target).is_none(),
            _ => false,
        }
    }

    pub fn clean_up(&mut self) {
        self.function.clean_up_cfg(self.trees);
    }

    /// Cleans up, and folds each statement in which the last argument of a PHI has taken the place of its result.
    pub fn clean_up_and_fold(&mut self) {
        loop {
            let phis = self.function.cfg.blocks().flat_map(|block| self.function.phis(block));
            let readers_of = |phi| self.result(phi).into_iter().flat_map(|name| self.function.uses(name));
            let reads: Vec<_> = phis.flat_map(|phi| readers_of(phi).map(move |read| (phi, read.stmt))).collect();
            self.clean_up();
            let mut is_settled = false;
            for (phi, reader) in reads {
                if !self.function.is_placed(phi) && Cursor::at(self.function, reader).is_some() {
                    self.fold(reader, Lookup::NO_DEFINITIONS);
                    is_settled |= self.is_settled(reader);
                }
            }
            if !is_settled {
                return;
            }
        }
    }
}

/// The work on a loop grows with all that it holds. Only `goto`s can make a nest as deep as this.
fn refuse_deep_nest(cx: &Context, function: &Function) -> Result<(), Diagnostic> {
    const DEEPEST_NEST: usize = 256;
    let loops = function.cfg.loops();
    match loops.loops.iter().find(|found| found.depth > DEEPEST_NEST).filter(|_| cx.flags.level.optimises()) {
        Some(found) => {
            let span = function.cfg.origin_of(found.header).span;
            Err(Diagnostic::over_limit(span, DEEPEST_NEST, "loops inside one another, when optimising"))
        }
        None => Ok(()),
    }
}

/// What a pass can change without leaving a record of it.
#[derive(PartialEq)]
struct Outline {
    stmts_made: usize,
    locals: usize,
    graph: u64,
}

impl Outline {
    fn of(function: &Function) -> Outline {
        Outline { stmts_made: function.stmt_limit(), locals: function.locals.len(), graph: function.cfg.revision() }
    }
}
