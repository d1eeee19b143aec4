//! `reassoc`: regroups a chain of one associative operator, so that what is known early is combined first. Constants
//! then meet, and what does not change in a loop can leave it. After Briggs and Cooper.
//!
//! ```text
//! _1 = x_5 + 1;               _7 = n_4(D) + 3;
//! _2 = _1 + n_4(D);     =>    _3 = _7 + x_5;
//! _3 = _2 + 2;
//! ```
//!
//! Signed sums and products stay as they are, as another grouping might overflow.

mod bounds;
mod cascade;
mod chain;
mod negation;
mod operands;
mod products;
mod rank;
pub(crate) mod rules;
mod span;

use base::{Rule, Set};
use ctypes::Type;
use gimple::{BlockId, EXIT, PerBlock, PostDominators, StmtId};
use smallvec::SmallVec;
use tree::{BinaryOp, Kind, TreeId};

use self::rank::Ranks;
use crate::body::Body;
use crate::materialise::Code;

#[derive(Clone, Copy, PartialEq)]
enum Instance {
    /// It also turns repeated factors into powers.
    BeforeLoops,
    /// It adds what a loop carries round last, so that the rounds can overlap.
    AfterLoops,
}

pub(crate) fn run_before_loops(body: &mut Body) {
    run(body, Instance::BeforeLoops);
}

pub(crate) fn run_after_loops(body: &mut Body) {
    run(body, Instance::AfterLoops);
}

struct Regrouping<'a, 'b> {
    body: &'a mut Body<'b>,
    instance: Instance,
    ranks: Ranks,
    /// The statements that are part of a chain which has been dealt with.
    absorbed: Set<StmtId>,
    /// The results of negations, which may go back into subtractions at the end.
    negations: Vec<TreeId>,
}

fn run(body: &mut Body, instance: Instance) {
    let mut pass = Regrouping { body, instance, ranks: Ranks::default(), absorbed: Set::default(), negations: vec![] };
    pass.break_up_subtractions();
    pass.ranks = Ranks::new(pass.body, instance);
    let has_settled_branch = pass.merge_cascades();
    for block in from_the_end(pass.body) {
        for stmt in pass.body.stmts(block).into_iter().rev() {
            pass.visit(stmt);
        }
    }
    pass.restore_subtractions();
    if has_settled_branch {
        body.clean_up();
    }
}

/// Each block before those that it post-dominates, so that a chain is met at its last link.
fn from_the_end(body: &Body) -> Vec<BlockId> {
    let post = PostDominators::new(&body.function.cfg);
    let mut children = PerBlock::new(&body.function.cfg, SmallVec::<[_; 4]>::new());
    for block in body.reverse_postorder() {
        children[post.immediate(block).unwrap_or(EXIT)].push(block);
    }
    let mut order = Vec::new();
    let mut pending = children[EXIT].to_vec();
    while let Some(block) = pending.pop() {
        order.push(block);
        pending.extend(&children[block]);
    }
    order
}

impl Regrouping<'_, '_> {
    fn visit(&mut self, stmt: StmtId) {
        let Some(result) = self.body.result(stmt).filter(|_| self.body.function.is_placed(stmt)) else { return };
        let is_used = self.body.function.use_count(result) > 0;
        if self.absorbed.contains(&stmt) {
            if !is_used {
                self.body.function.discard(stmt, rules::CHAIN_REPLACED);
            }
        } else if let Some((op, ..)) = self.operation(stmt).filter(|_| is_used)
            && self.is_associative(op, self.body.function[result].ty)
        {
            self.regroup(stmt, op);
        }
    }

    fn regroup(&mut self, root: StmtId, op: BinaryOp) {
        let mut operands = self.flatten(root, op);
        let count = operands.len();
        self.sort(&mut operands);
        self.shorten(root, op, &mut operands);
        if op == BinaryOp::Plus {
            self.share_factors(root, &mut operands);
            self.count_addends(root, &mut operands);
        }
        if matches!(op, BinaryOp::BitAnd | BinaryOp::BitOr)
            && self.body.trees.types.is_bool(self.body.trees.ty(self.result(root)))
        {
            self.merge_chained_tests(op, &mut operands);
        }
        let is_power = op == BinaryOp::Mult && self.instance == Instance::BeforeLoops;
        if !(is_power && self.rebuild_as_power(root, &operands)) {
            let why = if operands.len() < count { rules::CHAIN_SHORTENED } else { rules::ORDERED_BY_RANK };
            self.rebuild(root, op, operands, why);
        }
    }

    fn wraps(&self, ty: Type) -> bool {
        self.body.trees.types.is_integer(ty) && !self.body.trees.overflow_is_undefined(ty)
    }

    fn is_associative(&self, op: BinaryOp, ty: Type) -> bool {
        match op {
            BinaryOp::Plus | BinaryOp::Mult => self.wraps(ty),
            BinaryOp::Min | BinaryOp::Max => self.body.trees.types.is_integer(ty),
            _ => op.is_bitwise() && self.body.trees.types.is_integer(ty),
        }
    }

    /// The operator and operands of an assignment, if they may be moved to other statements.
    fn operation(&self, stmt: StmtId) -> Option<(BinaryOp, TreeId, TreeId)> {
        let (lhs, _) = self.body.assignment(stmt)?;
        let Kind::Binary(op, first, second) = self.body.trees.kind(self.body.defined_as(lhs)?) else { return None };
        let function = &*self.body.function;
        let ends_block = |it| function.next(it).is_none() && function.cfg.single_succ(self.body.block_of(it)).is_none();
        let is_awkward = |name| {
            let definition = function.definition(name).filter(|&it| !function[it].is_phi());
            self.body.is_undefined(name) || definition.is_some_and(ends_block)
        };
        (!function.names_read_by(stmt).any(is_awkward)).then_some((op, first, second))
    }

    /// The two operands of a link of a chain.
    fn sides(&self, link: StmtId) -> (TreeId, TreeId) {
        let (_, first, second) = self.operation(link).expect("a link of a chain is an operation");
        (first, second)
    }

    fn result(&self, link: StmtId) -> TreeId {
        self.body.function[link].lhs().expect("a link of a chain has a result")
    }

    /// `first op second`, of the type of what `model` computes.
    fn combined(&mut self, model: StmtId, op: BinaryOp, first: TreeId, second: TreeId, why: Rule) -> TreeId {
        let ty = self.body.trees.ty(self.result(model));
        self.body.trees.at(self.body.origin(model, why)).plain_binary(op, ty, first, second)
    }

    fn place_before(&mut self, stmt: StmtId, code: Code) {
        let new = code.stmts.clone();
        self.body.place_before(stmt, code);
        new.into_iter().for_each(|new| self.ranks.note_new(self.body, new, stmt));
    }

    /// Computes `rhs` into a new name: just before `place`, or else as soon after it as its operands are known.
    fn compute_near(&mut self, place: StmtId, rhs: TreeId, why: Rule) -> TreeId {
        let mut code = Code::new(self.body.origin(place, why));
        let name = self.body.function.new_ssa_name(self.body.trees.ty(rhs), None, code.origin);
        let lhs = self.body.name_tree(name);
        let stmt = self.body.emit(lhs, rhs, &mut code);
        self.body.function.set_locus(stmt, self.body.function.locus(place));
        let definitions = self.body.function.names_read_by(stmt).filter_map(|it| self.body.function.definition(it));
        let later = |latest, other| if self.ranks.comes_before(self.body, latest, other) { other } else { latest };
        let anchor = definitions.fold(place, later);
        let is_operand = self.body.function.names_read_by(stmt).any(|it| self.body.result(anchor) == Some(it));
        if is_operand {
            self.body.place_after(anchor, code);
        } else {
            self.body.place_before(anchor, code);
        }
        self.ranks.note_new(self.body, stmt, anchor);
        lhs
    }
}
