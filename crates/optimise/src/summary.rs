//! `local-pure-const` and `modref`: what a function does to memory, so that its callers need not fear the worst.
//!
//! ```text
//! int square (int x) { return x * x; }        const: it touches no memory
//! int first (int *p) { return *p; }           pure: it only loads
//! void reset (int *p) { *p = 0; }             it stores to *p alone, and does not keep p
//! ```

use gimple::summary::{Accesses, Escape, ParameterPart, Runs, Touched};
use gimple::{EXIT, MemoryEffect, StmtId, StmtKind};
use tree::{CallFlags, TreeId};

use crate::alias::calls::Returned;
use crate::alias::{Object, Oracle, is_read_only};
use crate::body::Body;
use crate::place::{Base, Place};
use crate::rules;

/// A function that another definition can replace, or that asks to be left alone, tells its callers nothing.
fn keeps_to_itself(body: &Body) -> bool {
    body.trees[body.function.decl].weak || body.function.attributes.iter().any(|attribute| &**attribute == "noipa")
}

pub(crate) fn pure_const(body: &mut Body) {
    if keeps_to_itself(body) {
        return;
    }
    let most = effect_apart_from(body, |_| false);
    let may_not_end = |call: &gimple::Call| call.flags(body.trees).may_loop || is_recursive(body, call);
    let mut may_loop = body.function.all_stmts().filter_map(|stmt| body.call(stmt)).any(may_not_end);
    if most < MemoryEffect::Writes && !may_loop && body.function.cfg.loops().loops.len() > 1 {
        body.normalise_loops();
        may_loop = !body.function.cfg.loops().loops[1..].iter().all(|found| body.is_finite(found));
    }
    let noreturn = body.function.cfg[EXIT].preds().is_empty();
    // What an earlier look has found still holds.
    let earlier = body.function.summary.flags;
    let is_const = most == MemoryEffect::None || earlier.is_const;
    let is_known_to_end = (earlier.is_const || earlier.pure) && !earlier.may_loop;
    let flags = CallFlags {
        is_const,
        pure: !is_const && (most == MemoryEffect::Reads || earlier.pure),
        may_loop: !is_known_to_end && (may_loop || noreturn || !body.irregular_back_edges().is_empty()),
        noreturn,
        ..CallFlags::default()
    };
    body.function.summary.flags = flags;
    body.function.summary.allocates = returns_fresh_memory(body);
    if noreturn && body.function.summary.runs > Runs::Once {
        body.function.set_runs(Runs::Once);
    }
    let declared = body.trees[body.function.decl].flags;
    let is_news = |known: CallFlags| flags.is_const && !known.is_const || flags.pure && !known.pure && !known.is_const;
    if is_news(declared) && is_news(earlier) {
        tell_own_calls(body, flags);
    }
}

/// The most that a caller could notice of the function, if the calls that are `left_out` had no effect but their operands'.
pub(crate) fn effect_apart_from(body: &Body, left_out: impl Fn(StmtId) -> bool) -> MemoryEffect {
    if keeps_to_itself(body) {
        return MemoryEffect::Writes;
    }
    let calls = body.function.all_stmts().filter(|&stmt| body.call(stmt).is_some() && !left_out(stmt));
    let mut most = calls.map(|stmt| effect_of_callee(body, stmt)).max().unwrap_or(MemoryEffect::None);
    let oracle = Oracle::on_demand();
    for stmt in body.function.all_stmts() {
        if most == MemoryEffect::Writes {
            break;
        }
        most = most.max(effect_of_operands(body, &oracle, stmt));
    }
    most
}

/// A recursive function is among its own callers. GCC then cleans up, if any call stores nothing.
fn tell_own_calls(body: &mut Body, found: CallFlags) {
    let calls: Vec<_> = body.function.all_stmts().filter(|&stmt| body.call(stmt).is_some()).collect();
    for &stmt in &calls {
        let Some(call) = body.call(stmt).filter(|call| call.function(body.trees) == Some(body.function.decl)) else {
            continue;
        };
        let told = gimple::Call { found: CallFlags { noreturn: false, ..found }, ..call.clone() };
        body.function.rewrite(body.trees, stmt, rules::CALLEE_STORES_NOTHING, |_, kind| *kind = StmtKind::from(told));
    }
    let mut flags = calls.iter().filter_map(|&stmt| body.call(stmt)).map(|call| call.flags(body.trees));
    if flags.any(|flags| flags.is_const || flags.pure) {
        body.clean_up();
    }
}

fn effect_of_operands(body: &Body, oracle: &Oracle, stmt: StmtId) -> MemoryEffect {
    if body.assignment(stmt).is_some_and(|(_, rhs)| gimple::operand::is_clobber(body.trees, rhs)) {
        return MemoryEffect::None;
    }
    let kind = &body.function[stmt];
    let is_visible = |operand: &TreeId| {
        body.function.is_memory(body.trees, *operand) && {
            let place = Place::of(body.trees, *operand);
            !is_read_only(body, &place) && !is_private(body, oracle, &place)
        }
    };
    if matches!(kind, StmtKind::Asm(_))
        || body.function.touches_volatile(body.trees, stmt)
        || kind.outputs().iter().any(is_visible)
    {
        return MemoryEffect::Writes;
    }
    let mut loads = false;
    kind.for_each_input(|input| loads |= is_visible(input));
    if loads { MemoryEffect::Reads } else { MemoryEffect::None }
}

fn is_recursive(body: &Body, call: &gimple::Call) -> bool {
    call.function(body.trees) == Some(body.function.decl)
}

/// The most that a caller could notice of what `stmt` calls.
fn effect_of_callee(body: &Body, stmt: StmtId) -> MemoryEffect {
    let Some(call) = body.call(stmt) else { return MemoryEffect::None };
    let flags = call.flags(body.trees);

    let manages_stack = matches!(
        body.builtin(stmt),
        Some("alloca" | "alloca_with_align" | "stack_save" | "stack_restore" | "unreachable")
    );
    if flags.is_const || is_recursive(body, call) || manages_stack {
        MemoryEffect::None
    } else if flags.pure {
        MemoryEffect::Reads
    } else {
        MemoryEffect::Writes
    }
}

/// Whether a place belongs to this call of the function alone.
fn is_private(body: &Body, oracle: &Oracle, place: &Place) -> bool {
    let is_private = |&object: &Object| match object {
        Object::Local(_) => true,
        Object::Heap(_) => !oracle.outlives_call(body, place),
        _ => false,
    };
    oracle.objects(body, place).is_some_and(|objects| objects.iter().all(is_private))
}

/// Whether each result is null or comes from `malloc` or its kin, and is used for nothing but a test for null.
fn returns_fresh_memory(body: &Body) -> bool {
    let function = &body.function;
    let returned = function.cfg.predecessors(EXIT).map(|block| match function[function.last_in(block)?] {
        StmtKind::Return(value) => value.filter(|&value| body.trees.types.is_pointer(body.trees.ty(value))),
        _ => None,
    });
    let Some(mut pending) = returned.collect::<Option<Vec<_>>>() else { return false };
    let mut seen = base::Set::default();
    let mut allocates = false;
    while let Some(value) = pending.pop() {
        if body.trees.is_int(value, 0) {
            continue;
        }
        let Some((name, definition)) = body.trees.as_ssa(value).zip(body.definition(value)) else { return false };
        let is_harmless = |used: gimple::Use| match function[used.stmt] {
            StmtKind::Cond(cond) => body.trees.is_int(cond.rhs, 0),
            StmtKind::Return(_) => true,
            _ => seen.contains(&used.stmt),
        };
        if !function.uses(name).all(is_harmless) {
            return false;
        }
        match &function[definition] {
            StmtKind::Phi { args, .. } => pending.extend(args.iter().filter(|_| !seen.contains(&definition))),
            _ if body
                .call_effect(definition)
                .is_some_and(|effect| effect.result == Returned::Fresh && effect.sets_errno) =>
            {
                allocates = true
            }
            _ => return false,
        }
        seen.insert(definition);
    }
    allocates
}

pub(crate) fn modref(body: &mut Body) {
    if keeps_to_itself(body) || body.function.calls_setjmp {
        return;
    }
    // GCC asks again whether the loops end.
    let flags = body.function.summary.flags;
    if flags.is_const || flags.pure {
        body.normalise_loops();
    }
    let oracle = Oracle::new(body);
    let Some(points_to) = oracle.points_to(body) else { return };
    // The caller knows nothing of what is kept in memory that this function has allocated.
    let returns_own_memory = body.function.all_stmts().any(|stmt| points_to.is_returned(Object::Heap(stmt)));
    let gets_out = |object| points_to.has_escaped(object) || returns_own_memory && points_to.is_returned(object);
    let escape = |position| Escape {
        itself: gets_out(Object::Parameter(position)),
        contents: gets_out(Object::BehindParameter(position)),
    };
    let in_result = |position| Escape {
        itself: points_to.is_returned(Object::Parameter(position)),
        contents: points_to.is_returned(Object::BehindParameter(position)),
    };
    let parameters = (0..body.function.params.len()).map(escape).collect();
    let returned = (0..body.function.params.len()).map(in_result).collect();
    let mut survey = Survey {
        body,
        oracle: &oracle,
        accesses: Accesses { parameters, returned, overwritten: overwritten_first(body), ..Accesses::default() },
    };
    for stmt in body.function.all_stmts() {
        if matches!(body.function[stmt], StmtKind::Asm(_)) {
            return;
        }
        survey.statement(stmt);
    }
    body.function.summary.accesses = Some(survey.accesses);
}

/// The stores through parameters that the function starts with, before any call or branch.
fn overwritten_first(body: &Body) -> Vec<ParameterPart> {
    let first = body.function.cfg.successors(gimple::ENTRY).flat_map(|block| body.function.block_stmts(block));
    let part = |(lhs, _)| {
        let place = Place::of(body.trees, lhs);
        let is_it =
            |&parameter: &_| body.function.known_default_definition(parameter).map(Base::Pointer) == Some(place.base);
        Some(ParameterPart { parameter: body.function.params.iter().position(is_it)?, bits: Some(place.exact_bits()?) })
    };
    first.map_while(|stmt| body.assignment(stmt)).filter_map(part).take(MOST_PARTS).collect()
}

struct Survey<'a, 'b> {
    body: &'a Body<'b>,
    oracle: &'a Oracle,
    accesses: Accesses,
}

#[derive(Clone, Copy)]
enum Direction {
    Load,
    Store,
}

/// Past so many parts of one parameter's object, all of it counts as touched.
const MOST_PARTS: usize = 16;

impl Survey<'_, '_> {
    fn touched(&mut self, direction: Direction) -> &mut Touched {
        match direction {
            Direction::Load => &mut self.accesses.loads,
            Direction::Store => &mut self.accesses.stores,
        }
    }

    fn statement(&mut self, stmt: StmtId) {
        let body = self.body;
        let kind = &body.function[stmt];
        kind.outputs().iter().for_each(|&output| self.operand(output, Direction::Store));
        kind.for_each_input(|&input| self.operand(input, Direction::Load));
        let Some(call) = kind.as_call() else { return };
        let Some(effect) = body.call_effect(stmt) else {
            self.accesses.loads.anything = true;
            self.accesses.stores.anything = true;
            return;
        };
        self.accesses.stores.anything |= effect.sets_errno;
        for (touched, direction) in
            [(&effect.accesses.loads, Direction::Load), (&effect.accesses.stores, Direction::Store)]
        {
            self.touched(direction).anything |= touched.anything;
            for part in &touched.parts {
                let argument = call.args[part.parameter];
                if body.function.is_memory(body.trees, argument) {
                    self.note_everything(direction);
                } else if !body.trees.is_literal(argument) {
                    self.place(&Place::at(body.trees, argument, part.bits.clone()), direction);
                }
            }
        }
        if let Some(reachable) = self.oracle.points_to(body).and_then(|points_to| points_to.reachable_in(stmt)) {
            reachable.iter().for_each(|&object| self.object(object, None, Direction::Load));
        }
    }

    fn operand(&mut self, operand: TreeId, direction: Direction) {
        if self.body.function.is_memory(self.body.trees, operand) {
            self.place(&Place::of(self.body.trees, operand), direction);
        }
    }

    fn note_everything(&mut self, direction: Direction) {
        self.touched(direction).anything = true;
        self.accesses.parameters.iter_mut().for_each(|escape| escape.itself = true);
    }

    fn place(&mut self, place: &Place, direction: Direction) {
        if is_read_only(self.body, place) {
            return;
        }
        let Some(objects) = self.oracle.objects(self.body, place) else {
            return self.touched(direction).anything = true;
        };
        let is_from_parameter = matches!(place.base, Base::Pointer(name) if self.body.function[name].default_def);
        let bits = place.extent.filter(|_| is_from_parameter).map(|extent| place.offset..place.offset + extent);
        objects.into_iter().for_each(|object| self.object(object, bits.clone(), direction));
    }

    fn object(&mut self, object: Object, bits: Option<std::ops::Range<i128>>, direction: Direction) {
        let touched = self.touched(direction);
        match object {
            Object::Local(_) | Object::Heap(_) => {}
            Object::Parameter(parameter) => {
                let part = ParameterPart { parameter, bits: bits.filter(|_| touched.parts.len() < MOST_PARTS) };
                if !touched.parts.contains(&part) {
                    touched.parts.push(part);
                }
            }
            Object::BehindParameter(position) => {
                touched.anything = true;
                self.accesses.parameters[position].contents = true;
            }
            Object::Nonlocal | Object::Escaped | Object::Global(_) => touched.anything = true,
        }
    }
}

/// Lets each call know what has been found of its callee. A call that does not return then ends its block.
pub(crate) fn tell_calls(body: &mut Body) {
    let mut has_changed = false;
    for stmt in body.function.all_stmts().collect::<Vec<_>>() {
        let Some(call) = body.call(stmt) else { continue };
        let Some(callee) = call.function(body.trees) else { continue };
        let finished = body.callees.get(callee).map(|callee| callee.summary.flags);
        let Some(found) = finished.or(body.function.plan.harmless.get(&callee).copied()) else { continue };
        let before = call.flags(body.trees);
        let after = gimple::Call { found, ..call.clone() };
        let flags = after.flags(body.trees);
        if flags == before {
            continue;
        }
        has_changed = true;
        let why = if flags.noreturn { rules::CALLEE_NEVER_RETURNS } else { rules::CALLEE_STORES_NOTHING };
        body.function.rewrite(body.trees, stmt, why, |_, kind| *kind = StmtKind::from(after));
        if flags.noreturn && !before.noreturn {
            let onwards = body.function.split_block(body.block_of(stmt), Some(stmt), why);
            body.function.remove_edge(onwards);
            body.function.edit(body.trees, stmt, |_, kind| {
                if let StmtKind::Call(call) = kind {
                    call.lhs = None;
                }
            });
        }
    }
    if has_changed {
        body.clean_up();
    }
}
