//! The ways to place a clean-up so that every way out of the body runs it.

use base::{Origin, Rule};
use ctypes::Type;
use gimple::{Case, Locus, SeqId, StmtId, StmtKind, Switch, operand};
use tree::{DeclId, TreeId};

use super::exits::{Destination, Exits};
use super::{Lowering, RegionId};
use crate::rules;

/// A try whose body is lowered. The clean-up and all that it needs are appended to `body`.
struct Try {
    origin: Origin,
    locus: Locus,
    body: SeqId,
    cleanup: SeqId,
    region: RegionId,
    exits: Exits,
    falls_through: bool,
    /// There is one if the body may throw.
    landing_pad: Option<DeclId>,
}

impl Lowering<'_> {
    pub(super) fn try_finally(&mut self, stmt: StmtId, body: SeqId, cleanup: SeqId, region: RegionId) {
        let function = &*self.function;
        let this = Try {
            origin: function.origin_of(stmt),
            locus: function.locus(stmt),
            body,
            cleanup,
            region,
            exits: Exits::of(function, body),
            falls_through: function.seq_may_fall_through(self.trees, body),
            landing_pad: self.regions[region].landing_pad,
        };
        match this.exits.destinations.len() + usize::from(this.falls_through) + usize::from(this.landing_pad.is_some())
        {
            0 => self.discard(cleanup, rules::FINALLY_NEVER_RUNS),
            _ if !function.seq_may_fall_through(self.trees, cleanup) => self.place_dead_end(&this),
            1 => self.place_once(&this),
            _ if function.stmts(cleanup).all(|stmt| self.is_cheap(stmt)) => self.place_copies(&this),
            _ => self.place_before_switch(&this),
        }
    }

    /// At `-O0` only what makes no code of the user's is copied, so that one breakpoint covers a clean-up. When
    /// optimising, a call is copied too: it is no larger than a case of the switch would be.
    fn is_cheap(&self, stmt: StmtId) -> bool {
        match &self.function[stmt] {
            StmtKind::Assign { rhs, .. } => operand::is_clobber(self.trees, *rhs),
            StmtKind::Call(call) if self.trees.level.optimises() => call.lhs.is_none(),
            kind => kind.as_call().is_some_and(|call| call.builtin(self.trees) == Some("stack_restore")),
        }
    }

    fn discard(&mut self, cleanup: SeqId, why: Rule) {
        for stmt in self.function.nested_stmts(cleanup).collect::<Vec<_>>() {
            self.function.remove(stmt, why);
        }
    }

    /// The clean-up's own statements, lowered. What they throw goes to the try around this one.
    fn take_cleanup(&mut self, this: &Try) -> Vec<StmtId> {
        self.seq(this.cleanup, self.regions[this.region].outer);
        let stmts: Vec<_> = self.function.stmts(this.cleanup).collect();
        for &stmt in &stmts {
            self.function.note_rewritten(stmt, rules::FINALLY_INLINED);
        }
        stmts
    }

    /// A copy of a cheap clean-up, which stands at the place that control came from.
    fn copy_cleanup(&mut self, this: &Try, from: Locus) -> Vec<StmtId> {
        let originals: Vec<_> = self.function.stmts(this.cleanup).collect();
        let copy = |original: StmtId| {
            let kind = self.function[original].clone();
            let own = self.function.locus(original);
            let is_placed = kind.as_call().is_none() || self.trees.dialect.locates_stack_release;
            let locus =
                if is_placed { Locus { location: own.location.or(from.location), ..own } } else { Locus::NOWHERE };
            let origin = self.function.origin_of(original).by(rules::FINALLY_COPIED);
            let copy = self.function.add_at(self.trees, kind, origin, locus);
            self.function.lineage.note_successor(copy, original);
            copy
        };
        let copies: Vec<_> = originals.into_iter().map(copy).collect();
        let copies = self.function.seq(copies);
        self.seq(copies, self.regions[this.region].outer);
        self.function.stmts(copies).collect()
    }

    /// Appends a label that all the jumps out of the body now go to.
    fn gather_jumps(&mut self, this: &Try) -> DeclId {
        let (label, stmt) = self.label(this.origin.by(rules::FINALLY_ENTERED));
        self.function.append(this.body, [stmt]);
        for &jump in &this.exits.jumps {
            self.redirect(jump, label, None);
        }
        label
    }

    fn continue_to(&mut self, destination: Destination) -> StmtId {
        self.unlocated(StmtKind::Goto(destination.label), destination.origin.by(rules::FINALLY_LEFT))
    }

    /// Starts the code that an exception from the body runs.
    fn start_handler(&mut self, this: &Try, pad: DeclId) {
        let label = self.unlocated(StmtKind::Label(pad), this.origin.by(rules::LANDING_PAD));
        self.handlers.push(label);
    }

    fn resume_exception(&mut self, this: &Try) {
        let resx = self.unlocated(StmtKind::Resx(this.region as u32 + 1), this.origin.by(rules::EXCEPTION_RESUMED));
        self.throws_to(resx, self.regions[this.region].outer);
        self.handlers.push(resx);
    }

    /// The clean-up never ends, so it does not matter where control was going.
    fn place_dead_end(&mut self, this: &Try) {
        let label = self.gather_jumps(this);
        let cleanup = self.take_cleanup(this);
        self.function.append(this.body, cleanup);
        if let Some(pad) = this.landing_pad {
            self.start_handler(this, pad);
            let origin = this.origin.by(rules::FINALLY_ENTERED);
            self.handlers.push(self.function.add_at(self.trees, StmtKind::Goto(label), origin, this.locus));
        }
    }

    /// Control has only one place to go, and the clean-up stands on the way there.
    fn place_once(&mut self, this: &Try) {
        let cleanup = self.take_cleanup(this);
        for &stmt in &cleanup {
            self.function.set_location(stmt, self.function.location(stmt).or(this.locus.location));
        }
        if let Some(pad) = this.landing_pad {
            self.start_handler(this, pad);
            self.handlers.extend(cleanup);
            self.resume_exception(this);
        } else if let Some(&destination) = this.exits.destinations.first() {
            self.gather_jumps(this);
            let onwards = self.continue_to(destination);
            self.function.append(this.body, cleanup.into_iter().chain([onwards]));
        } else {
            self.function.append(this.body, cleanup);
        }
    }

    /// Each place that control can go to gets its own copy of the clean-up.
    fn place_copies(&mut self, this: &Try) {
        let origin = this.origin.by(rules::FINALLY_LEFT);
        let end = this.falls_through.then(|| self.label(origin));
        if let Some((end, _)) = end {
            let copy = self.copy_cleanup(this, this.locus);
            let goto = self.function.add_at(self.trees, StmtKind::Goto(end), origin, this.locus);
            self.function.append(this.body, copy.into_iter().chain([goto]));
        }
        if let Some(pad) = this.landing_pad {
            self.start_handler(this, pad);
            let copy = self.copy_cleanup(this, this.locus);
            self.handlers.extend(copy);
            self.resume_exception(this);
        }
        let mut entries = Vec::new();
        for &destination in &this.exits.destinations {
            let (entry, label) = self.label(destination.origin.by(rules::FINALLY_ENTERED));
            let copy = self.copy_cleanup(this, destination.locus);
            let onwards = self.continue_to(destination);
            self.function.append(this.body, [label].into_iter().chain(copy).chain([onwards]));
            entries.push(entry);
        }
        for &jump in &this.exits.jumps {
            self.redirect(jump, entries[jump.destination], None);
        }
        self.function.append(this.body, end.map(|(_, label)| label));
        self.discard(this.cleanup, rules::FINALLY_COPIED);
    }

    /// There is one clean-up. Each way in notes in `finally_tmp` where it was going, and a switch after it goes there.
    fn place_before_switch(&mut self, this: &Try) {
        let noting = this.origin.by(rules::FINALLY_SELECTOR);
        let leaving = this.origin.by(rules::FINALLY_SWITCH);
        let locus = self.function.last(this.cleanup).map_or(this.locus, |last| self.function.locus(last));
        let selector = self.function.new_temporary(self.trees, Some("finally_tmp"), Type::INT, noting);
        self.function.locals.push(selector);
        let (entry, entry_label) = self.label(this.origin.by(rules::FINALLY_ENTERED));
        // The jumps' destinations are numbered from 0; then come the exception, and the end of the body.
        let thrown = this.exits.destinations.len();
        let ended = thrown + usize::from(this.landing_pad.is_some());
        let mut cases = Vec::new();
        let mut arms = Vec::new();

        let end = this.falls_through.then(|| self.label(leaving));
        if let Some((end, _)) = end {
            let note = self.select(selector, ended, noting, locus);
            self.function.append(this.body, [note]);
            arms.push(self.add_case(&mut cases, ended, leaving));
            arms.push(self.function.add_at(self.trees, StmtKind::Goto(end), leaving.by(rules::FINALLY_LEFT), locus));
        }
        if let Some(pad) = this.landing_pad {
            self.start_handler(this, pad);
            let note = self.select(selector, thrown, noting, Locus::NOWHERE);
            let goto =
                self.function.add_at(self.trees, StmtKind::Goto(entry), noting.by(rules::FINALLY_ENTERED), this.locus);
            let case = self.add_case(&mut cases, thrown, leaving);
            self.handlers.extend([note, goto, case]);
            self.resume_exception(this);
        }
        for &jump in this.exits.jumps.iter().rev() {
            let origin = jump.origin.by(rules::FINALLY_SELECTOR);
            let note = self.select(selector, jump.destination, origin, jump.locus);
            self.redirect(jump, entry, Some(note));
        }
        for (number, &destination) in this.exits.destinations.iter().enumerate() {
            arms.push(self.add_case(&mut cases, number, destination.origin.by(rules::FINALLY_SWITCH)));
            arms.push(self.continue_to(destination));
        }

        let default = cases.pop().map_or(entry, |last| last.label);
        cases.sort_by_key(|case| self.trees.int(case.low).map(|low| low.value()));
        let index = self.trees.at(noting).decl(selector);
        let switch = self.function.add_at(self.trees, StmtKind::from(Switch { index, default, cases }), leaving, locus);
        let cleanup = self.take_cleanup(this);
        let tail = [entry_label].into_iter().chain(cleanup).chain([switch]).chain(arms);
        self.function.append(this.body, tail.chain(end.map(|(_, label)| label)));
    }

    /// `finally_tmp = number;`
    fn select(&mut self, selector: DeclId, number: usize, origin: Origin, locus: Locus) -> StmtId {
        let lhs = self.trees.at(origin).decl(selector);
        let rhs = self.number(number, origin);
        self.function.add_at(self.trees, StmtKind::Assign { lhs, rhs }, origin, locus)
    }

    /// Adds `case number` to the switch, and returns its label's statement.
    fn add_case(&mut self, cases: &mut Vec<Case>, number: usize, origin: Origin) -> StmtId {
        let (label, stmt) = self.label(origin);
        cases.push(Case { low: self.number(number, origin), high: None, label });
        stmt
    }

    fn number(&mut self, number: usize, origin: Origin) -> TreeId {
        self.trees.at(origin).int_constant(Type::INT, number as i128)
    }
}
