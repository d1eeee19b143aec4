//! A run that can be wound back. It keeps no log: it keeps a few copies of the machine, and replays from the nearest.
//!
//! Every method does a bounded amount of work and says if more is left, so that an endless loop never holds its caller.

use crate::code::Site;
use crate::machine::Machine;

/// The most bytes that the copies may take together.
const CHECKPOINT_ROOM: u64 = 32 << 20;
const MOST_CHECKPOINTS: usize = 256;
/// The steps between two copies, at first. It doubles whenever they run out of room.
const FIRST_SPACING: u64 = 1 << 14;
/// So many steps are taken between two looks at the budget.
const STRIDE: u64 = 1 << 10;

/// Where to take the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To the moment after so many steps, or to the end if that comes first.
    Step(u64),
    /// To the first moment after `from` that is at a breakpoint, or has at most `depth` calls under way.
    Forward { from: u64, depth: usize },
    /// Likewise, to the last such moment before `from`.
    Backward { from: u64, depth: usize },
}

pub struct History {
    /// It runs ahead, to find out how the run ends, and leaves the checkpoints behind.
    scout: Machine,
    /// The moment that is being looked at.
    cursor: Machine,
    /// In order. The first is the start.
    checkpoints: Vec<Machine>,
    spacing: u64,
}

impl History {
    /// The machine's console must have all its input.
    pub fn new(start: Machine) -> History {
        History { scout: start.clone(), cursor: start.clone(), checkpoints: vec![start], spacing: FIRST_SPACING }
    }

    /// The moment that the last goal led to.
    pub fn now(&self) -> &Machine {
        &self.cursor
    }

    /// The furthest moment that has been explored.
    pub fn furthest(&self) -> &Machine {
        &self.scout
    }

    /// About how many bytes it holds.
    pub fn footprint(&self) -> u64 {
        self.checkpoints.iter().chain([&self.scout, &self.cursor]).map(Machine::footprint).sum()
    }

    /// Runs ahead for about `budget` steps.
    pub fn explore(&mut self, budget: u64) {
        let limit = self.scout.effort().saturating_add(budget);
        while !self.scout.has_ended() && self.scout.effort() < limit {
            self.scout.run(self.scout.steps() + STRIDE);
            if self.scout.steps().is_multiple_of(self.spacing) && !self.scout.has_ended() {
                self.keep_checkpoint();
            }
        }
    }

    fn keep_checkpoint(&mut self) {
        let cost = self.scout.footprint();
        if cost > CHECKPOINT_ROOM / 2 {
            return;
        }
        while self.checkpoints.len() == MOST_CHECKPOINTS
            || cost + self.checkpoints[1..].iter().map(Machine::footprint).sum::<u64>() > CHECKPOINT_ROOM
        {
            self.spacing *= 2;
            self.checkpoints.retain(|checkpoint| checkpoint.steps().is_multiple_of(self.spacing));
        }
        if self.scout.steps().is_multiple_of(self.spacing) {
            self.checkpoints.push(self.scout.clone());
        }
    }

    /// Moves towards `goal` for about `budget` steps. Gives what is left of the goal, if that was not enough.
    pub fn seek(&mut self, goal: Goal, budget: u64, is_breakpoint: impl Fn(Site) -> bool) -> Option<Goal> {
        let stops = |machine: &Machine, depth| machine.depth() <= depth || machine.site().is_some_and(&is_breakpoint);
        // A search looks at every step, which is slower than running.
        let stretch = (budget / 4).max(1);
        match goal {
            Goal::Step(step) => (!self.go_to(step, budget)).then_some(goal),
            Goal::Forward { from, depth } => {
                if !self.go_to(from, budget) {
                    return Some(goal);
                }
                let limit = self.cursor.effort().saturating_add(stretch);
                while self.cursor.effort() < limit {
                    self.step();
                    if self.cursor.steps() >= self.scout.steps() {
                        self.explore(stretch);
                    }
                    if self.cursor.has_ended() || stops(&self.cursor, depth) {
                        return None;
                    }
                }
                Some(Goal::Forward { from: self.cursor.steps(), depth })
            }
            Goal::Backward { from, depth } => {
                let start = from.saturating_sub(stretch.min(self.spacing * 4));
                let mut last_stop = None;
                if !self.go_to(start, budget) {
                    return Some(goal);
                }
                while self.cursor.steps() < from && !self.cursor.has_ended() {
                    last_stop = stops(&self.cursor, depth).then_some(self.cursor.steps()).or(last_stop);
                    self.step();
                }
                match last_stop.or((start == 0).then_some(0)) {
                    Some(step) => self.seek(Goal::Step(step), budget, is_breakpoint),
                    None => Some(Goal::Backward { from: start, depth }),
                }
            }
        }
    }

    fn step(&mut self) {
        self.cursor.run(self.cursor.steps() + 1);
    }

    /// Whether the budget was enough.
    fn go_to(&mut self, step: u64, budget: u64) -> bool {
        if step > self.scout.steps() {
            self.explore(budget);
        }
        let checkpoint = &self.checkpoints[self.checkpoints.partition_point(|it| it.steps() <= step) - 1];
        let nearest = if step >= self.scout.steps() { &self.scout } else { checkpoint };
        if !(nearest.steps()..=step).contains(&self.cursor.steps()) {
            self.cursor = nearest.clone();
        }
        if step > self.scout.steps() {
            return self.scout.has_ended();
        }
        let limit = self.cursor.effort().saturating_add(budget);
        while self.cursor.steps() < step && !self.cursor.has_ended() {
            if self.cursor.effort() >= limit {
                return false;
            }
            self.cursor.run(step.min(self.cursor.steps() + STRIDE));
        }
        // A fault is not a step, so the moment before it and the moment after it have one number. Show the later.
        if self.scout.has_ended() && self.cursor.steps() == self.scout.steps() {
            self.step();
        }
        true
    }
}
