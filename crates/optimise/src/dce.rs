//! `cddce` and `dce`: dead code elimination by marking, after Cytron et al. What has an effect is needed, and so is all that a
//! needed statement uses. The rest goes, even if its parts use one another.
//!
//! ```text
//! # i_1 = PHI <0, i_4>
//! i_4 = i_1 + 1;              =>      return n_2;
//! if (i_4 < n_2) goto again;
//! return n_2;
//! ```
//!
//! At `-O2` a branch is needed only if a needed statement is *control dependent* on it. Below that, every branch is.

use base::{IdSet, Level, Set};
use gimple::operand::is_clobber;
use gimple::{BlockId, EXIT, EdgeId, PerBlock, PostDominators, StmtId, StmtKind};
use smallvec::{SmallVec, smallvec};
use tree::{DeclId, SsaId, TreeId};

use crate::alias::{Access, Oracle, can_be_pointed_to};
use crate::body::Body;
use crate::forwarders::join_equal_arguments;
use crate::place::{Base, Place, base_pointer};
use crate::rules;

/// Some instances also forget the variables that no statement needs any more.
pub(crate) fn run_and_forget(body: &mut Body) {
    run(body);
    body.function.remove_unused_locals(body.trees);
}

pub(crate) fn run(body: &mut Body) {
    let removes_branches = body.trees.level >= Level::O2;
    if removes_branches {
        body.normalise_loops();
    }
    let has_forwarders = removes_branches && join_equal_arguments(body);
    let cfg = &body.function.cfg;
    let post_dominators = removes_branches.then(|| PostDominators::new(cfg));
    let mut marking = Marking {
        body,
        oracle: Oracle::on_demand(),
        controllers: post_dominators.as_ref().map(|found| found.control_dependences(cfg)),
        needed: IdSet::with_limit(body.function.stmt_limit()),
        pending: Vec::new(),
        controlled: Set::default(),
        exposed_states: Set::default(),
    };
    marking.run();
    let needed = marking.needed;
    let changes = body.function.record.changes.len();
    // Among the loop passes, a PHI at a loop's exit has its purpose.
    let has_lost_phis = !body.function.is_in_loop_group && remove_idle_memory_phis(body);
    sweep(body, &needed, removes_branches);
    if has_forwarders || has_lost_phis || body.function.record.changes.len() > changes {
        body.clean_up();
    }
}

struct Marking<'a, 'b> {
    body: &'a Body<'b>,
    oracle: Oracle,
    /// For each block, those whose branches decide whether it runs. `None` if every branch is kept.
    controllers: Option<PerBlock<Vec<BlockId>>>,
    needed: IdSet<StmtId>,
    pending: Vec<StmtId>,
    /// The blocks whose controllers have been marked.
    controlled: Set<BlockId>,
    /// The states of memory from which all earlier stores that a pointer could reach have been marked.
    exposed_states: Set<SsaId>,
}

impl Marking<'_, '_> {
    fn run(&mut self) {
        let body = self.body;
        for stmt in body.function.all_stmts() {
            if self.has_effect(stmt) {
                self.mark(stmt);
            }
        }
        if self.controllers.is_some() {
            let loops = body.function.cfg.loops();
            let endless =
                loops.loops[1..].iter().filter(|found| !body.is_finite(found)).flat_map(|found| body.back_edges(found));
            for edge in endless.chain(body.irregular_back_edges()) {
                self.mark_edge(edge);
            }
        }
        while let Some(stmt) = self.pending.pop() {
            self.mark_what_it_needs(stmt);
        }
    }

    fn has_effect(&self, stmt: StmtId) -> bool {
        let body = self.body;
        let kind = &body.function[stmt];
        let stores_for_others = |&lhs: &TreeId| {
            // At `-Og` a debugger is among those who may look.
            body.function.is_memory(body.trees, lhs)
                && (body.trees.level == Level::Og || self.oracle.outlives_call(body, &Place::of(body.trees, lhs)))
        };
        match kind {
            StmtKind::Label(_) | StmtKind::Predict(_) | StmtKind::Nop | StmtKind::Phi { .. } => false,
            StmtKind::Cond(_) | StmtKind::Switch(_) => self.controllers.is_none(),
            StmtKind::Assign { rhs, .. } if is_clobber(body.trees, *rhs) => false,
            StmtKind::Call(_) if allocates(body, stmt) => false,
            StmtKind::Assign { .. } | StmtKind::Call(_) => {
                body.has_side_effects(stmt) || kind.outputs().iter().any(stores_for_others)
            }
            _ => true,
        }
    }

    fn mark(&mut self, stmt: StmtId) {
        if self.needed.insert(stmt) {
            self.pending.push(stmt);
        }
    }

    fn mark_controllers(&mut self, block: BlockId) {
        let Some(controllers) = self.controllers.as_ref().filter(|_| self.controlled.insert(block)) else { return };
        for last in controllers[block].clone().into_iter().filter_map(|it| self.body.function.last_in(it)) {
            self.mark(last);
        }
    }

    /// It matters whether control takes this edge.
    fn mark_edge(&mut self, edge: EdgeId) {
        let src = self.body.function.cfg[edge].src();
        match self.body.function.last_in(src).filter(|_| self.body.function.cfg.single_succ(src).is_none()) {
            Some(branch) => self.mark(branch),
            None => self.mark_controllers(src),
        }
    }

    fn mark_what_it_needs(&mut self, stmt: StmtId) {
        let body = self.body;
        let block = body.block_of(stmt);
        self.mark_controllers(block);
        // Giving memory back is no reason to have asked for it.
        if freed_allocation(body, stmt).is_some() {
            return;
        }
        for definition in body.function.names_read_by(stmt).filter_map(|name| body.function.definition(name)) {
            self.mark(definition);
        }
        if let StmtKind::Phi { args, .. } = &body.function[stmt] {
            if self.controllers.is_some() && !args.iter().all(|&argument| body.trees.same(argument, args[0])) {
                body.function.cfg[block].preds().iter().for_each(|&edge| self.mark_edge(edge));
            }
            return;
        }
        let Some(state) = body.function.vuse(stmt) else { return };
        let mut reads_exposed = match body.function[stmt] {
            StmtKind::Call(_) => {
                !allocates(body, stmt)
                    && !matches!(
                        body.builtin(stmt),
                        Some("memset" | "free" | "va_end" | "stack_save" | "stack_restore")
                    )
            }
            ref kind => matches!(kind, StmtKind::Asm(_)),
        };
        let mut loads = SmallVec::<[_; 2]>::new();
        body.function[stmt]
            .for_each_input(|&input| loads.extend(body.function.is_memory(body.trees, input).then_some(input)));
        for load in loads {
            match is_private(body, load) {
                true => self.mark_stores_to(&Access::of(body.trees, load), state),
                false => reads_exposed = true,
            }
        }
        if reads_exposed {
            self.mark_exposed_stores(state);
        }
    }

    /// Walks back from a state of memory. `visit` gets each statement that writes, and says whether to go past it.
    fn walk_back(&mut self, state: SsaId, seen: &mut Set<SsaId>, mut visit: impl FnMut(&mut Self, StmtId) -> bool) {
        let function = &*self.body.function;
        let mut pending: SmallVec<[_; 8]> = smallvec![state];
        while let Some(state) = pending.pop() {
            let Some(stmt) = function.definition(state).filter(|_| seen.insert(state)) else { continue };
            if function[stmt].is_phi() {
                let preds = function.cfg[self.body.block_of(stmt)].preds().len();
                pending.extend((0..preds).filter_map(|index| function.memory_argument(stmt, index)));
            } else if visit(self, stmt) {
                pending.extend(function.vuse(stmt));
            }
        }
    }

    fn mark_stores_to(&mut self, access: &Access, state: SsaId) {
        self.walk_back(state, &mut Set::default(), |this, stmt| {
            let body = this.body;
            if !this.oracle.may_write(body, stmt, access) {
                return true;
            }
            if !ends_life(body, stmt) {
                this.mark(stmt);
            }
            !body.function[stmt].lhs().is_some_and(|lhs| Place::of(body.trees, lhs).covers(&access.place))
        });
    }

    fn mark_exposed_stores(&mut self, state: SsaId) {
        let mut seen = std::mem::take(&mut self.exposed_states);
        self.walk_back(state, &mut seen, |this, stmt| {
            let body = this.body;
            let is_exposed = |lhs| body.function.is_memory(body.trees, lhs) && !is_private(body, lhs);
            if body.function[stmt].lhs().is_some_and(is_exposed) && !ends_life(body, stmt) {
                this.mark(stmt);
            }
            true
        });
        self.exposed_states = seen;
    }
}

/// Whether a reference lies in a local variable that no pointer can lead to.
fn is_private(body: &Body, reference: TreeId) -> bool {
    let is_hidden = |var: DeclId| !body.trees[var].is_global() && !can_be_pointed_to(body, var);
    base_pointer(body.trees, reference).is_none()
        && matches!(Place::of(body.trees, reference).base, Base::Variable(var) if is_hidden(var))
}

fn ends_life(body: &Body, stmt: StmtId) -> bool {
    body.assignment(stmt).is_some_and(|(_, rhs)| is_clobber(body.trees, rhs))
}

fn allocates(body: &Body, stmt: StmtId) -> bool {
    let is_allocator = matches!(
        body.builtin(stmt),
        Some("malloc" | "calloc" | "aligned_alloc" | "alloca" | "alloca_with_align" | "strdup" | "strndup")
    );
    is_allocator && body.function[stmt].lhs().is_none_or(|lhs| body.trees.as_ssa(lhs).is_some())
}

/// If `stmt` is `free (p)`, the call of `malloc` or its kin that `p` comes straight from.
fn freed_allocation(body: &Body, stmt: StmtId) -> Option<StmtId> {
    let pointer = *body.call(stmt).filter(|_| body.builtin(stmt) == Some("free"))?.args.first()?;
    body.definition(pointer)
        .filter(|&definition| matches!(body.builtin(definition), Some("malloc" | "calloc" | "aligned_alloc")))
}

/// Removes the PHIs that get the same state of memory by every edge. Says whether there was one.
fn remove_idle_memory_phis(body: &mut Body) -> bool {
    let mut has_removed = false;
    for block in body.blocks() {
        let function = &mut *body.function;
        let Some(phi) = function.memory_phi(block) else { continue };
        let mut states = (0..function.cfg[block].preds().len()).map(|index| function.memory_argument(phi, index));
        let only = states.next().flatten().filter(|&first| states.all(|state| state == Some(first)));
        if let Some((joined, state)) = function.vdef(phi).zip(only) {
            function.replace_memory_state(joined, state);
            function.discard(phi, rules::RESULT_NOT_NEEDED);
            has_removed = true;
        }
    }
    has_removed
}

fn sweep(body: &mut Body, needed: &IdSet<StmtId>, removes_branches: bool) {
    let is_live =
        |body: &Body, name| body.function.definition(name).is_none_or(|definition| needed.contains(definition));
    let mut going = Vec::new();
    let mut calls = Vec::new();
    for stmt in body.function.all_stmts() {
        let stays = match body.function[stmt] {
            StmtKind::Label(_) | StmtKind::Predict(_) => true,
            _ if ends_life(body, stmt) => body.function.names_read_by(stmt).all(|name| is_live(body, name)),
            _ => needed.contains(stmt) && freed_allocation(body, stmt).is_none_or(|it| needed.contains(it)),
        };
        if !stays {
            going.push(stmt);
        } else if body.call(stmt).is_some() {
            calls.push(stmt);
        }
    }
    let distances = removes_branches.then(|| distances_to_needed_code(body, needed));
    for stmt in going.into_iter().rev() {
        if let Some(distances) = distances.as_ref().filter(|_| body.function[stmt].is_control()) {
            let cfg = &body.function.cfg;
            let onwards =
                cfg[body.block_of(stmt)].succs().iter().copied().min_by_key(|&edge| distances[cfg[edge].dest()]);
            body.function.take_branch(onwards.expect("a branch has edges"), rules::BRANCH_DECIDES_NOTHING);
        } else {
            let why = if body.function.vdef(stmt).is_none() {
                rules::RESULT_NOT_NEEDED
            } else if body.call(stmt).is_some() {
                rules::ALLOCATION_UNUSED
            } else {
                rules::STORE_UNREAD
            };
            body.function.discard(stmt, why);
        }
    }
    for stmt in calls {
        if let Some(name) = body.result(stmt).filter(|&name| body.function.use_count(name) == 0) {
            body.function.rewrite(body.trees, stmt, rules::CALL_RESULT_UNUSED, |_, kind| {
                if let StmtKind::Call(call) = kind {
                    call.lhs = None;
                }
            });
            body.function.release_ssa_name(name);
        }
    }
}

/// For each block, how many edges lie between it and one with a needed statement. A branch that decides nothing takes the
/// shortest way there, and so leaves any loop that does nothing.
fn distances_to_needed_code(body: &Body, needed: &IdSet<StmtId>) -> PerBlock<u32> {
    let function = &*body.function;
    let has_needed =
        |&block: &BlockId| function.phis(block).chain(function.block_stmts(block)).any(|stmt| needed.contains(stmt));
    let mut distances = PerBlock::new(&function.cfg, u32::MAX);
    let mut pending: std::collections::VecDeque<_> =
        function.cfg.blocks().filter(has_needed).chain([EXIT]).map(|block| (block, 0)).collect();
    while let Some((block, distance)) = pending.pop_front() {
        if distances[block] == u32::MAX {
            distances[block] = distance;
            pending.extend(function.cfg.predecessors(block).map(|pred| (pred, distance + 1)));
        }
    }
    distances
}
