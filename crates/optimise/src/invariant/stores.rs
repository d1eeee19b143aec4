//! Store motion, or register promotion: a place that a loop stores to is kept in a register, and stored once at the end.
//!
//! ```text
//!                                   2: g_lsm.5_6 = g;
//! 3: _1 = g;                        3: # g_lsm.5_7 = PHI <g_lsm.5_6(2), g_lsm.5_8(3)>
//!    _2 = _1 + i_4;         =>         _1 = g_lsm.5_7;
//!    g = _2;                           _2 = _1 + i_4;
//!                                      g_lsm.5_8 = _2;
//!                                   4: g = g_lsm.5_8;
//! ```
//!
//! If the loop might not store at all, a flag says whether it has: another thread may own the place.

use base::{Origin, Rule, Set};
use ctypes::Type;
use gimple::{BlockId, Cond, EdgeId, EdgeKind, Probability, StmtId, StmtKind, facts};
use passes::simplify::is_useless_conversion;
use tree::{BinaryOp, Kind, TreeId, Trees, UnaryOp};

use super::memory::MOST_ACCESSES;
use super::safety::may_go_wrong;
use super::{Invariant, Motion};
use crate::alias::{Access, can_be_pointed_to, is_read_only};
use crate::body::Body;
use crate::loops::{LoopId, Nest, rules};
use crate::place::Base;

pub(super) struct Promotion {
    id: LoopId,
    reference: TreeId,
    /// The first of the loads and the stores.
    first: StmtId,
    loads: Vec<StmtId>,
    stores: Vec<StmtId>,
    /// The value from before the loop is needed.
    is_loaded: bool,
    has_flag: bool,
}

/// Outer loops go first, so that a place stays in its register for as long as it can.
pub(super) fn choose(body: &Body, motion: &mut Motion) -> Vec<Promotion> {
    let nest = motion.nest;
    let mut promotions = Vec::new();
    let mut taken = Set::default();
    for id in nest.outer_first() {
        let mut users = motion.memory.users(id).to_vec();
        users.sort_by_key(|&user| body.function.cfg[body.block_of(user)].number);
        let can_split = |&exit: &EdgeId| body.function.cfg[exit].is_ordinary();
        if users.len() > MOST_ACCESSES || nest.preheader(id).is_none() || !nest.exits(id).iter().all(can_split) {
            continue;
        }
        let accesses: Vec<_> = users.iter().map(|&user| (user, scalar_access(body, user))).collect();
        let mut seen: Set<StmtId> = Set::default();
        for &(user, access) in &accesses {
            let Some(reference) = access.filter(|_| !seen.contains(&user) && !taken.contains(&user)) else {
                continue;
            };
            let is_alike = |it| is_useless_conversion(body.trees, body.trees.ty(it), body.trees.ty(reference));
            let is_same = |it| body.trees.same(it, reference) && is_alike(it);
            let same: Vec<_> =
                accesses.iter().filter(|(_, other)| other.is_some_and(is_same)).map(|&(user, _)| user).collect();
            seen.extend(same.iter().copied());
            let Some(operands) = motion.movable_operands(body, reference, id) else { continue };
            let others: Vec<_> = users.iter().copied().filter(|user| !same.contains(user)).collect();
            if let Some(promotion) = promotion(body, motion, id, reference, &same, &others) {
                for operand in operands {
                    motion.send_out(body, operand, nest.depth(id), rules::OPERAND_MOVED);
                }
                taken.extend(same);
                promotions.push(promotion);
            }
        }
    }
    promotions
}

/// The place that the statement loads into a register or stores from one.
fn scalar_access(body: &Body, stmt: StmtId) -> Option<TreeId> {
    let (lhs, rhs) = body.assignment(stmt).filter(|_| !body.function.touches_volatile(body.trees, stmt))?;
    let (reference, value) = if body.function.vdef(stmt).is_some() { (lhs, rhs) } else { (rhs, lhs) };
    let is_scalar = !body.trees.types.is_aggregate(body.trees.ty(reference));
    (is_scalar && body.function.is_value(body.trees, value)).then_some(reference)
}

fn promotion(
    body: &Body,
    motion: &Motion,
    id: LoopId,
    reference: TreeId,
    same: &[StmtId],
    others: &[StmtId],
) -> Option<Promotion> {
    let (stores, loads): (Vec<_>, Vec<_>) = same.iter().partition(|&&stmt| body.function.vdef(stmt).is_some());
    let cfg = &body.function.cfg;
    let access = Access::of(body.trees, reference);
    let is_always_stored = stores.iter().any(|&store| motion.is_sure_to_run(body, store, id));
    let may_fault = may_go_wrong(body, reference) || is_read_only(body, &access.place);
    let entered = cfg[motion.nest.preheader(id)?].count;
    let is_worth_it = same.iter().any(|&stmt| cfg[body.block_of(stmt)].count >= entered);
    let oracle = &motion.memory.oracle;
    let interferes = |&other: &StmtId| oracle.may_read(body, other, &access) || oracle.may_write(body, other, &access);
    if stores.is_empty() || may_fault && !is_always_stored || !is_worth_it || others.iter().any(interferes) {
        return None;
    }
    let is_private = matches!(access.place.base, Base::Variable(var) if !body.trees[var].is_global() && !can_be_pointed_to(body, var));
    let has_flag = !is_always_stored && !is_private;
    let is_loaded = !loads.is_empty() || !is_always_stored && !has_flag;
    Some(Promotion { id, reference, first: same[0], loads, stores, is_loaded, has_flag })
}

/// The variables that stand in for a place.
#[derive(Clone, Copy)]
pub(super) struct Registers {
    value: TreeId,
    flag: Option<TreeId>,
}

/// Each register is first set just before the place's first use, and that statement leaves the loop with the others.
pub(super) fn use_registers(body: &mut Body, motion: &mut Motion, promotions: &[Promotion]) -> Vec<Registers> {
    let mut all = Vec::new();
    for promotion in promotions {
        let name = name_for(body, promotion.reference) + "_lsm";
        let ty = body.trees.types.unqualified(body.trees.ty(promotion.reference));
        let origin = body.origin(promotion.first, rules::KEPT_IN_REGISTER);
        let value = new_register(body, Some(&name), ty, origin);
        let flag = promotion.has_flag.then(|| new_register(body, Some(&format!("{name}_flag")), Type::BOOL, origin));
        let start = if promotion.is_loaded { promotion.reference } else { new_register(body, None, ty, origin) };
        let no = body.trees.at(origin).int_constant(Type::BOOL, 0);
        let depth = motion.nest.depth(promotion.id);
        let unset_flag = flag.map(|flag| (flag, no, rules::STORE_FLAG));
        for (lhs, rhs, why) in [(value, start, rules::LOADED_BEFORE_LOOP)].into_iter().chain(unset_flag) {
            let stmt = body.insert_before(promotion.first, StmtKind::Assign { lhs, rhs }, why);
            let target = Some((depth, why));
            motion.invariants.insert(stmt, Invariant { limit: depth, cost: 0, needs: Vec::new(), target });
        }
        use_register(body, promotion, value, flag);
        all.push(Registers { value, flag });
    }
    all
}

fn use_register(body: &mut Body, promotion: &Promotion, register: TreeId, flag: Option<TreeId>) {
    for &stmt in promotion.loads.iter().chain(&promotion.stores) {
        body.because(stmt, rules::KEPT_IN_REGISTER, facts![place = promotion.reference, register = register]);
    }
    for &load in &promotion.loads {
        body.set_right_side(load, register, rules::KEPT_IN_REGISTER);
    }
    for &store in &promotion.stores {
        body.function.rewrite(body.trees, store, rules::KEPT_IN_REGISTER, |_, kind| kind.outputs_mut()[0] = register);
        if let Some(flag) = flag {
            let yes = body.trees.at(body.origin(store, rules::STORE_FLAG)).int_constant(Type::BOOL, 1);
            let set = body.new_stmt(store, StmtKind::Assign { lhs: flag, rhs: yes }, rules::STORE_FLAG);
            body.cursor(store).insert_after(body.function, &[set], gimple::Update::Same);
        }
    }
}

pub(super) fn store_at_exits(body: &mut Body, nest: &Nest, promotions: &[Promotion], registers: &[Registers]) {
    let all: Vec<_> = promotions.iter().zip(registers).collect();
    for of_loop in all.chunk_by(|(a, _), (b, _)| a.id == b.id) {
        for &exit in nest.exits(of_loop[0].0.id) {
            let mut plain = Vec::new();
            for &(promotion, registers) in of_loop.iter().filter(|(promotion, _)| !promotion.has_flag) {
                let store = StmtKind::Assign { lhs: promotion.reference, rhs: registers.value };
                plain.push(body.new_stmt(promotion.stores[0], store, rules::STORED_AFTER_LOOP));
            }
            let mut ends = None;
            for &(promotion, &Registers { value, flag }) in of_loop.iter().rev() {
                let Some(flag) = flag else { continue };
                let test = block_for_test(body, exit, ends);
                ends = Some(store_if(body, test, promotion, value, flag));
            }
            if !plain.is_empty() {
                body.function.insert_on_edge(body.trees, exit, &plain, rules::STORED_AFTER_LOOP);
            }
        }
    }
}

/// A new block on an exit, or after the test that has been put there last and whose two ways end in `ends`.
fn block_for_test(body: &mut Body, exit: EdgeId, ends: Option<[EdgeId; 2]>) -> BlockId {
    let why = rules::STORE_FLAG;
    if let Some([skipping, storing]) = ends {
        let test = body.function.split_edge(body.trees, skipping, why);
        body.function.cfg.move_block(test, body.function.cfg[storing].src());
        body.function.redirect_edge(body.trees, storing, test, why);
        body.function.cfg[test].count = body.function.cfg[test].count + body.function.cfg.edge_count(storing);
        return test;
    }
    let after = body.function.cfg[exit].dest();
    if body.function.cfg.single_pred(after).is_some() {
        let onwards = body.function.split_block(after, None, why);
        return body.function.split_edge(body.trees, onwards, why);
    }
    if body.function.phis(after).next().is_some() {
        // The PHIs there keep one argument for the exit.
        body.function.split_edge(body.trees, exit, why);
    }
    body.function.split_edge(body.trees, exit, why)
}

/// Has the empty block `test` store the register if the flag is set. Returns the last edges of the two ways.
fn store_if(body: &mut Body, test: BlockId, promotion: &Promotion, register: TreeId, flag: TreeId) -> [EdgeId; 2] {
    let model = promotion.stores[0];
    let origin = body.origin(model, rules::STORE_FLAG);
    let skipping = body.function.cfg[test].succs()[0];
    let dest = body.function.cfg[skipping].dest();
    let no = body.trees.at(origin).int_constant(Type::BOOL, 0);
    append(body, test, model, StmtKind::Cond(Cond { op: BinaryOp::Ne, lhs: flag, rhs: no, labels: None }), origin.rule);
    let storing = body.function.add_block(test, origin);
    append(
        body,
        storing,
        model,
        StmtKind::Assign { lhs: promotion.reference, rhs: register },
        rules::STORED_AFTER_LOOP,
    );
    let taken = body.function.add_edge(test, storing, EdgeKind::True, origin).expect("the block is new");
    let onwards = body.function.add_edge(storing, dest, EdgeKind::Fallthrough, origin).expect("the block is new");
    body.function.copy_phi_arguments(skipping, onwards);
    let cfg = &mut body.function.cfg;
    cfg[skipping].kind = EdgeKind::False;
    cfg[taken].probability = Probability::of(2, 3);
    cfg[skipping].probability = cfg[taken].probability.inverse();
    cfg[onwards].probability = Probability::ALWAYS;
    cfg[storing].count = cfg.edge_count(taken);
    [skipping, onwards]
}

fn append(body: &mut Body, block: BlockId, model: StmtId, kind: StmtKind, why: Rule) {
    let stmt = body.new_stmt(model, kind, why);
    body.function.append(body.function.cfg[block].stmts, [stmt]);
}

fn new_register(body: &mut Body, prefix: Option<&str>, ty: Type, origin: Origin) -> TreeId {
    let var = body.function.new_temporary(body.trees, prefix, ty, origin);
    body.function.locals.push(var);
    body.function.rename_new_variable(var);
    body.trees.at(origin).decl(var)
}

/// `s_b` for `s.b`, `a_I` for `a[i]` and `p_` for `*p`.
fn name_for(body: &Body, part: TreeId) -> String {
    let trees: &Trees = body.trees;
    let name_of = |var: tree::DeclId| trees[var].name.as_deref().unwrap_or("D").to_owned();
    match trees.kind(part) {
        Kind::Decl(var) => name_of(var),
        Kind::Ssa(name) => body.function[name].var.map_or("D".to_owned(), name_of),
        Kind::Mem { pointer, .. } => name_for(body, pointer) + "_",
        Kind::Component(outer, field) => {
            format!("{}_{}", name_for(body, outer), trees.field(field).name.as_deref().unwrap_or("F"))
        }
        Kind::ArrayRef { array, .. } => name_for(body, array) + "_I",
        Kind::Unary(UnaryOp::RealPart, whole) => name_for(body, whole) + "_RE",
        Kind::Unary(UnaryOp::ImagPart, whole) => name_for(body, whole) + "_IM",
        Kind::AddressOf(inner) | Kind::Unary(_, inner) | Kind::BitFieldRef { object: inner, .. } => {
            name_for(body, inner)
        }
        _ => String::new(),
    }
}
