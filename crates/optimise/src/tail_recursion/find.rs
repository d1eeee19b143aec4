//! Finds the calls of a function to itself after which nothing is left to do but add and multiply.

use base::{Map, Set};
use gimple::operand::{for_each_name, is_clobber};
use gimple::{BlockId, EXIT, EdgeId, StmtId, StmtKind};
use passes::simplify::is_useless_conversion;
use tree::{BinaryOp, Builder, DeclId, Kind, SsaId, TreeId, UnaryOp};

use crate::alias::{Access, Oracle};
use crate::body::Body;
use crate::inline::rules;

/// The function returns `addend + factor * call`.
pub(super) struct TailCall {
    pub call: StmtId,
    pub addend: Option<TreeId>,
    pub factor: Option<TreeId>,
    /// The statements after the call that do not need its result, and so can come before it.
    pub movable: Vec<StmtId>,
}

pub(super) fn tail_calls(body: &mut Body) -> Vec<TailCall> {
    let mut last_calls = Vec::new();
    let mut pending: Vec<_> = body.function.cfg.predecessors(EXIT).rev().collect();
    while let Some(block) = pending.pop() {
        if body.function.cfg.single_succ(block).is_none() {
            continue;
        }
        let mut backwards = body.stmts(block).into_iter().rev();
        match backwards.find(|&stmt| !is_bookkeeping(body, stmt) && !is_arithmetic(body, stmt)) {
            Some(stmt) => last_calls.push(stmt),
            None => pending.extend(body.function.cfg.predecessors(block).rev()),
        }
    }
    last_calls.retain(|&stmt| can_start_over(body, stmt));
    if !last_calls.is_empty() {
        let oracle = Oracle::new(body);
        last_calls.retain(|&call| !needs_own_frame(body, &oracle, call));
    }
    last_calls.into_iter().filter_map(|call| Aftermath::follow(body, call)).collect()
}

fn is_bookkeeping(body: &Body, stmt: StmtId) -> bool {
    match body.function[stmt] {
        StmtKind::Label(_) | StmtKind::Predict(_) | StmtKind::Nop | StmtKind::Return(_) => true,
        StmtKind::Assign { rhs, .. } => is_clobber(body.trees, rhs),
        _ => false,
    }
}

fn is_arithmetic(body: &Body, stmt: StmtId) -> bool {
    body.assignment(stmt).is_some() && body.function.vuse(stmt).is_none()
}

/// Whether `stmt` calls the function itself, with arguments that PHIs can hand to its parameters.
fn can_start_over(body: &Body, stmt: StmtId) -> bool {
    let function = &*body.function;
    let trees = &*body.trees;
    let Some(call) = body.call(stmt).filter(|call| call.function(trees) == Some(function.decl)) else { return false };
    let fits = |(&param, &argument): (&DeclId, &TreeId)| match function.in_memory(trees, param) {
        None => is_useless_conversion(trees, trees[param].ty, trees.ty(argument)),
        Some(_) => trees.as_decl(argument) == Some(param) && !function.is_addressable(trees, param),
    };
    let is_own = |lhs| trees.as_ssa(lhs).is_some() || trees.as_decl(lhs).is_some_and(|var| !trees[var].is_global());
    let is_variadic = trees.types.signature(trees[function.decl].ty).is_some_and(|signature| signature.variadic);
    !is_variadic
        && !function.calls_setjmp
        && call.builtin(trees).is_none()
        && call.lhs.is_none_or(is_own)
        && call.args.len() == function.params.len()
        && function.params.iter().zip(&call.args).all(fits)
}

/// Whether the call may reach one of the caller's variables, which the next round of a loop would overwrite.
fn needs_own_frame(body: &mut Body, oracle: &Oracle, call: StmtId) -> bool {
    body.function.locals.clone().into_iter().any(|var| {
        if body.trees[var].is_global() || !body.function.is_addressable(body.trees, var) {
            return false;
        }
        let whole = body.trees.at(body.trees[var].origin).decl(var);
        let access = Access::of(body.trees, whole);
        (oracle.may_read(body, call, &access) || oracle.may_write(body, call, &access)) && is_alive_at(body, var, call)
    })
}

/// Whether some path leads from a mention of `var` to `stmt` without ending its life.
fn is_alive_at(body: &Body, var: DeclId, stmt: StmtId) -> bool {
    let function = &*body.function;
    let mentions = |stmt: &StmtId| {
        let mut found = false;
        let mut look = |&operand: &TreeId| {
            for_each_name(body.trees, operand, &mut |name| found |= body.trees.as_decl(name) == Some(var));
        };
        function[*stmt].outputs().iter().for_each(&mut look);
        function[*stmt].for_each_input(look);
        found
    };
    let mut seen = Set::default();
    let mut pending = vec![(body.block_of(stmt), Some(stmt))];
    while let Some((block, last)) = pending.pop() {
        let backwards = std::iter::successors(last, |&stmt| function.previous(stmt));
        match backwards.chain(function.phis(block)).find(mentions) {
            Some(mention) if is_bookkeeping(body, mention) => {}
            Some(_) => return true,
            None => {
                let unseen = function.cfg.predecessors(block).filter(|&earlier| seen.insert(earlier));
                pending.extend(unseen.map(|earlier| (earlier, function.last_in(earlier))));
            }
        }
    }
    false
}

/// The way from a call to the `return`.
struct Aftermath<'a, 'b> {
    body: &'a mut Body<'b>,
    found: TailCall,
    /// What holds the call's result, with all that has been done to it so far.
    carrier: Option<TreeId>,
    /// For each name that is defined on the way, the same value as it can be had before the call, if it can.
    earlier: Map<SsaId, Option<TreeId>>,
}

impl Aftermath<'_, '_> {
    fn follow(body: &mut Body, call: StmtId) -> Option<TailCall> {
        let carrier = body.function[call].lhs();
        let earlier = body.result(call).map(|name| (name, None)).into_iter().collect();
        let found = TailCall { call, addend: None, factor: None, movable: Vec::new() };
        let mut way = Aftermath { body, found, carrier, earlier };
        let mut block = way.body.block_of(call);
        let mut next = way.body.function.next(call);
        loop {
            let Some(stmt) = next else {
                block = way.cross(way.body.function.cfg.single_succ(block)?);
                next = way.body.function.block_stmts(block).next();
                continue;
            };
            if let StmtKind::Return(value) = way.body.function[stmt] {
                return value.is_none_or(|value| way.carries(value)).then_some(way.found);
            }
            if !is_bookkeeping(way.body, stmt) {
                way.pass(stmt)?;
            }
            next = way.body.function.next(stmt);
        }
    }

    fn carries(&self, value: TreeId) -> bool {
        self.carrier.is_some_and(|carrier| self.body.trees.same(carrier, value))
    }

    fn before_call(&self, value: TreeId) -> Option<TreeId> {
        self.body.trees.as_ssa(value).and_then(|name| self.earlier.get(&name).copied()).unwrap_or(Some(value))
    }

    fn cross(&mut self, edge: EdgeId) -> BlockId {
        let block = self.body.function.cfg[edge].dest();
        for phi in self.body.phis(block) {
            let argument = self.body.function.phi_argument(phi, edge);
            let known = self.before_call(argument);
            self.earlier.extend(self.body.result(phi).map(|name| (name, known)));
            if self.carries(argument) {
                self.carrier = self.body.function[phi].lhs();
            }
        }
        block
    }

    /// Takes account of one assignment. `None` if it has to wait for the call to return.
    fn pass(&mut self, stmt: StmtId) -> Option<()> {
        let (lhs, rhs) = self.body.assignment(stmt)?;
        let name = self.body.trees.as_ssa(lhs)?;
        let types = &self.body.trees.types;
        let ty = self.body.trees.ty(lhs);
        let keeps_bits = |inner| {
            let from = self.body.trees.ty(inner);
            types.size_of(from) == types.size_of(ty) && types.is_bool(from) == types.is_bool(ty)
        };
        let result = self.body.trees[self.body.function.result].ty;
        // Floating-point sums depend on their order.
        let may_reorder = types.is_integer(result) || types.is_pointer(result);
        match self.body.trees.kind(rhs) {
            Kind::Ssa(_) if self.carries(rhs) => {}
            Kind::Unary(UnaryOp::Convert, inner) if self.carries(inner) => keeps_bits(inner).then_some(())?,
            Kind::Unary(UnaryOp::Negate, inner) if may_reorder && self.carries(inner) => self.negate(stmt)?,
            Kind::Binary(op, first, second) if may_reorder && self.carries(first) => {
                self.combine(stmt, op, self.before_call(second)?)?;
            }
            Kind::Binary(op, first, second) if may_reorder && self.carries(second) => {
                let first = self.before_call(first)?;
                if op == BinaryOp::Minus {
                    self.negate(stmt)?;
                }
                self.combine(stmt, if op == BinaryOp::Minus { BinaryOp::Plus } else { op }, first)?;
            }
            Kind::Unary(..) | Kind::Binary(..) if !types.is_float(result) => return self.move_up(stmt),
            _ => return None,
        }
        self.carrier = Some(lhs);
        self.earlier.insert(name, None);
        Some(())
    }

    fn move_up(&mut self, stmt: StmtId) -> Option<()> {
        let needs_call = self.body.function.names_read_by(stmt).any(|name| self.earlier.contains_key(&name));
        let is_beside_call = self.body.block_of(stmt) == self.body.block_of(self.found.call);
        (is_beside_call && !needs_call).then(|| self.found.movable.push(stmt))
    }

    fn negate(&mut self, stmt: StmtId) -> Option<()> {
        let ty = self.body.trees.ty(self.carrier?);
        let minus_one = self.body.trees.at(self.body.function.origin_of(stmt)).int_constant(ty, -1);
        self.combine(stmt, BinaryOp::Mult, minus_one)
    }

    /// The result so far becomes `result op operand`.
    fn combine(&mut self, stmt: StmtId, op: BinaryOp, operand: TreeId) -> Option<()> {
        let ty = self.body.trees.ty(operand);
        let is_pointer = self.body.trees.types.is_pointer(self.body.trees[self.body.function.result].ty);
        if !self.body.trees.types.is_integer(ty) {
            return None;
        }
        let mut build = self.body.trees.at(self.body.function.origin_of(stmt).by(rules::TAIL_CALL_ACCUMULATED));
        let TailCall { addend, factor, .. } = &mut self.found;
        match op {
            BinaryOp::Plus | BinaryOp::PointerPlus | BinaryOp::Minus => {
                let term = if op == BinaryOp::Minus { build.unary(UnaryOp::Negate, ty, operand) } else { operand };
                *addend = Some(addend.map_or(term, |sum| extended(&mut build, sum, BinaryOp::Plus, term)));
            }
            BinaryOp::Mult if !is_pointer => {
                *factor = Some(factor.map_or(operand, |product| extended(&mut build, product, op, operand)));
                *addend = addend.map(|sum| extended(&mut build, sum, op, operand));
            }
            _ => return None,
        }
        Some(())
    }
}

/// `total op operand`, in the type that the total has.
fn extended(build: &mut Builder, total: TreeId, op: BinaryOp, operand: TreeId) -> TreeId {
    let ty = build.ty(total);
    let operand = build.convert(ty, operand);
    build.binary(op, ty, total, operand)
}
