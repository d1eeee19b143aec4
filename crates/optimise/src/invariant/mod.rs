//! `lim`: loop-invariant code motion. What is the same in every round is computed once, in the loop's preheader.
//!
//! ```text
//! 2:                                         2: _1 = k_5 * m_6;
//! 3: # i_2 = PHI <0(2), i_4(3)>              3: # i_2 = PHI <0(2), i_4(3)>
//!    _1 = k_5 * m_6;                  =>        a[i_2] = _1;
//!    a[i_2] = _1;
//! ```
//!
//! Each statement gets the outermost loop that it could leave, from its operands and from the stores around it. It moves
//! if it is dear enough to be worth a register, and takes its operands along. [`stores`] then moves stores too.

mod choices;
mod excuses;
mod memory;
mod safety;
mod stores;

use base::{Map, Rule};
use gimple::operand::for_each_name;
use gimple::{BlockId, StmtId, StmtKind, facts};
use tree::{BinaryOp, Kind, SsaId, TreeId};

use self::choices::Choice;
use self::memory::Memory;
use self::safety::{Freedom, SureBlocks};
use crate::body::Body;
use crate::loops::{LoopId, Nest, rules};

/// GCC's `lim-expensive`.
const DEAR: u32 = 20;

/// A statement that could leave its loop.
struct Invariant {
    /// The depth of the outermost loop that it could leave.
    limit: usize,
    /// Its own, and that of the invariants in the same loop that it needs.
    cost: u32,
    needs: Vec<StmtId>,
    /// The depth of the outermost loop that it is to leave, and why.
    target: Option<(usize, Rule)>,
}

struct Motion<'a> {
    nest: &'a Nest,
    sure: SureBlocks,
    memory: Memory,
    invariants: Map<StmtId, Invariant>,
    /// What each of the PHIs among them chooses.
    choices: Map<StmtId, Choice>,
}

pub(crate) fn run(body: &mut Body) {
    body.normalise_loops();
    let nest = Nest::new(body.function);
    if nest.outer_first().next().is_none() {
        return;
    }
    body.function.update_ssa(body.trees);
    let sure = SureBlocks::of(body, &nest);
    let mut motion = Motion {
        nest: &nest,
        sure,
        memory: Memory::of(body, &nest),
        invariants: Map::default(),
        choices: Map::default(),
    };
    let mut blocks = body.reverse_postorder();
    blocks.retain(|&block| nest.of(block) != 0);
    for &block in &blocks {
        motion.examine(body, block);
    }
    let promotions = stores::choose(body, &mut motion);
    if body.function.is_explained {
        blocks.iter().for_each(|&block| motion.note_excuses(body, block));
    }
    let registers = stores::use_registers(body, &mut motion, &promotions);
    for &block in &blocks {
        motion.move_out_of(body, block);
    }
    if !promotions.is_empty() {
        stores::store_at_exits(body, &nest, &promotions, &registers);
        body.close_loops();
    }
    if motion.choices.keys().any(|&phi| !body.function.is_placed(phi)) {
        body.clean_up();
    }
}

impl Motion<'_> {
    fn examine(&mut self, body: &Body, block: BlockId) {
        body.function.phis(block).for_each(|phi| self.examine_phi(body, phi));
        let mut sure_from = self.sure.outermost(block);
        for stmt in body.stmts(block) {
            let limit = match safety::freedom(body, stmt) {
                Freedom::Anywhere => Some(1),
                Freedom::WhereItWouldRun => sure_from,
                Freedom::None => None,
            };
            if let Some(invariant) = limit.and_then(|limit| self.as_invariant(body, stmt, limit)) {
                self.admit(body, stmt, invariant);
            }
            if body.may_not_return(stmt) {
                sure_from = None;
            }
        }
    }

    fn admit(&mut self, body: &Body, stmt: StmtId, invariant: Invariant) {
        let block = body.block_of(stmt);
        let target = self.coldest(body, block, self.nest.of(block), invariant.limit).filter(|_| invariant.cost >= DEAR);
        self.invariants.insert(stmt, invariant);
        if let Some(depth) = target {
            self.send_out(body, stmt, depth, rules::INVARIANT_MOVED);
        }
    }

    fn as_invariant(&self, body: &Body, stmt: StmtId, limit: usize) -> Option<Invariant> {
        let block = body.block_of(stmt);
        let load = body.assignment(stmt).filter(|_| body.function.vuse(stmt).is_some());
        // A call may read any memory, so that none may change.
        let state = body.function.vuse(stmt).filter(|_| load.is_none());
        let mut invariant = self.with_operands(body, block, body.function.names_read_by(stmt).chain(state), limit)?;
        invariant.cost = invariant.cost.saturating_add(cost(body, stmt));
        if let Some((_, reference)) = load {
            let around = self.nest.around(self.nest.of(block)).take_while(|&id| self.nest.depth(id) >= invariant.limit);
            let outermost = around.take_while(|&id| !self.memory.may_change(body, reference, id)).last()?;
            invariant.limit = self.nest.depth(outermost);
        }
        Some(invariant)
    }

    /// What follows for a statement in `block` from the names that it reads. It may leave no loop above `limit`.
    fn with_operands(
        &self,
        body: &Body,
        block: BlockId,
        names: impl Iterator<Item = SsaId>,
        mut limit: usize,
    ) -> Option<Invariant> {
        let own = self.nest.of(block);
        let mut cost = 0_u32;
        let mut needs = Vec::new();
        for name in names {
            limit = limit.max(self.limit_of(body, name, own));
            let Some(definition) = body.function.definition(name) else { continue };
            if let Some(needed) = self.invariants.get(&definition) {
                if self.nest.of(body.block_of(definition)) == own {
                    cost = cost.saturating_add(needed.cost);
                }
                needs.push(definition);
            }
        }
        let can_leave = |&id: &LoopId| self.nest.depth(id) >= limit && self.nest.preheader(id).is_some();
        let outermost = self.nest.around(own).take_while(can_leave).last()?;
        Some(Invariant { limit: self.nest.depth(outermost), cost, needs, target: None })
    }

    /// The depth of the outermost loop around `own` that a reader of `name` could leave. It may be deeper than `own`.
    fn limit_of(&self, body: &Body, name: SsaId, own: LoopId) -> usize {
        let Some(definition) = body.function.definition(name) else { return 1 };
        let shared = self.nest.around(own).find(|&id| self.nest.contains(id, body.block_of(definition)));
        let inside = shared.map_or(0, |id| self.nest.depth(id)) + 1;
        self.invariants.get(&definition).map_or(inside, |invariant| invariant.limit.min(inside))
    }

    /// Of the loops from `own` out to the depth `limit`, the depth of the one that is entered least often. `None` if the
    /// block runs less often than its own loop is entered.
    fn coldest(&self, body: &Body, block: BlockId, own: LoopId, limit: usize) -> Option<usize> {
        let cfg = &body.function.cfg;
        let entered = |id| self.nest.preheader(id).and_then(|preheader| cfg[preheader].count.value());
        if cfg[block].count.value().zip(entered(own)).is_some_and(|(runs, entered)| runs < entered) {
            return None;
        }
        let allowed = self.nest.around(own).take_while(|&id| self.nest.depth(id) >= limit);
        allowed.map(|id| (entered(id), self.nest.depth(id))).min().map(|(_, depth)| depth)
    }

    /// Has the statement leave the loop of that depth, with all that it needs.
    fn send_out(&mut self, body: &Body, stmt: StmtId, depth: usize, why: Rule) {
        let Some(left) = self.loop_at(body.block_of(stmt), depth) else { return };
        let mut pending = vec![(stmt, why)];
        while let Some((stmt, why)) = pending.pop() {
            let Some(invariant) = self.invariants.get_mut(&stmt) else { continue };
            let is_inside = self.nest.contains(left, body.block_of(stmt));
            if is_inside && invariant.target.is_none_or(|(target, _)| target > depth) {
                invariant.target = Some((depth, why));
                pending.extend(invariant.needs.iter().map(|&needed| (needed, rules::OPERAND_MOVED)));
            }
        }
    }

    /// The definitions in the loop that a reference needs, if they could all leave it.
    fn movable_operands(&self, body: &Body, reference: TreeId, id: LoopId) -> Option<Vec<StmtId>> {
        let mut definitions = Vec::new();
        for_each_name(body.trees, reference, &mut |name| definitions.extend(body.definition(name)));
        definitions.retain(|&definition| self.nest.contains(id, body.block_of(definition)));
        let can_leave = |definition| self.invariants.get(definition).is_some_and(|it| it.limit <= self.nest.depth(id));
        definitions.iter().all(can_leave).then_some(definitions)
    }

    /// Whether entering the loop leads to the statement, come what may.
    fn is_sure_to_run(&self, body: &Body, stmt: StmtId, id: LoopId) -> bool {
        let mut earlier = std::iter::successors(Some(stmt), |&it| body.function.previous(it));
        self.sure.outermost(body.block_of(stmt)).is_some_and(|depth| depth <= self.nest.depth(id))
            && !earlier.any(|it| body.may_not_return(it))
    }

    fn loop_at(&self, block: BlockId, depth: usize) -> Option<LoopId> {
        self.nest.around(self.nest.of(block)).find(|&id| self.nest.depth(id) == depth)
    }

    fn move_out_of(&self, body: &mut Body, block: BlockId) {
        for stmt in body.phis(block).into_iter().chain(body.stmts(block)) {
            let Some((depth, why)) = self.invariants.get(&stmt).and_then(|it| it.target) else { continue };
            let Some(id) = self.loop_at(block, depth) else { continue };
            let preheader = self.nest.preheader(id).expect("nothing leaves a loop that has no preheader");
            if let Some(choice) = self.choices.get(&stmt) {
                choice.make_in(body, stmt, preheader);
                continue;
            }
            body.function.append(body.function.cfg[preheader].stmts, [stmt]);
            // What sets a promoted place's register is new, and has its reason already.
            let Some(name) = body.result(stmt) else { continue };
            body.because(stmt, why, facts![name = name, header = self.nest.header(id)]);
            body.function.note_rewritten(stmt, why);
            if self.sure.outermost(block).is_none_or(|sure_from| sure_from > depth) {
                // It now runs where it might not have, on values that the branches around it kept out.
                body.function.ranges.remove(&name);
                body.avoid_overflow(stmt, rules::MADE_UNSIGNED);
            }
        }
    }
}

fn cost(body: &Body, stmt: StmtId) -> u32 {
    use BinaryOp::{ExactDiv, Mult, RealDiv, TruncDiv, TruncMod};
    let StmtKind::Assign { rhs, .. } = body.function[stmt] else { return DEAR };
    match body.trees.kind(rhs) {
        _ if body.function.vuse(stmt).is_some() => DEAR,
        Kind::Binary(Mult | TruncDiv | TruncMod | ExactDiv | RealDiv, ..) | Kind::Cond(..) => DEAR,
        Kind::Binary(op, ..) if op.is_shift() || op.is_comparison() => DEAR,
        Kind::Ssa(_) => 0,
        _ => 1,
    }
}
