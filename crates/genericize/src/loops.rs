//! Loops and `switch`, with their `break` and `continue`, as labels and jumps.

use base::Rule;
use sema::typed::{ExprId, StmtId};
use tree::{DeclId, Kind, TreeId};

use crate::{Replay, rules};

/// When a loop tests its condition for the first time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstTest {
    BeforeBody,
    AfterBody,
}

/// A label that is placed only if something jumps to it.
pub(crate) struct JumpTarget {
    label: DeclId,
    used: bool,
}

impl JumpTarget {
    fn jump(&mut self) -> DeclId {
        self.used = true;
        self.label
    }
}

impl Replay<'_> {
    fn jump_target(&mut self, rule: Rule) -> JumpTarget {
        JumpTarget { label: self.new_label(self.origin.by(rule)), used: false }
    }

    fn place_if_used(&mut self, target: &JumpTarget) -> Option<TreeId> {
        target.used.then(|| self.trees.place_label(target.label))
    }

    pub(crate) fn break_jump(&mut self) -> Option<TreeId> {
        let label = self.function.breaks.last_mut()?.jump();
        Some(self.by(rules::BREAK).goto(label))
    }

    pub(crate) fn continue_jump(&mut self) -> Option<TreeId> {
        let label = self.function.continues.last_mut()?.jump();
        Some(self.by(rules::CONTINUE).goto(label))
    }

    /// Whether control may reach the end of `statement`. A loop always counts as one that may end.
    pub(crate) fn may_complete(&self, statement: TreeId) -> bool {
        let trees = &self.trees;
        match trees.kind(statement) {
            Kind::Goto(to) => trees.as_decl(to).is_some_and(|label| self.function.untested_loops.contains(&label)),
            Kind::Return(_) => false,
            Kind::Statements(list) => trees[list].last().is_none_or(|&last| self.may_complete(last)),
            Kind::Bind { body, .. } | Kind::Target { body, .. } => self.may_complete(body),
            Kind::Cond(_, a, b) => self.may_complete(a) || self.may_complete(b),
            Kind::TryFinally(a, b) => self.may_complete(a) && self.may_complete(b),
            Kind::Switch { body, .. } => {
                self.may_complete(body) || !trees.contains(body, |kind| matches!(kind, Kind::Case { low: None, .. }))
            }
            Kind::Assign(_, value) if matches!(trees.kind(value), Kind::Call { .. }) => self.may_complete(value),
            Kind::Call { callee, .. } => !trees.call_flags(callee).noreturn,
            _ => true,
        }
    }

    /// Appends `tree` or its statements, unless it does nothing.
    fn append_effects(&self, tree: TreeId, out: &mut Vec<TreeId>) {
        match self.trees.kind(tree) {
            _ if !self.trees[tree].side_effects => {}
            Kind::Statements(list) => out.extend(&self.trees[list]),
            _ => out.push(tree),
        }
    }

    /// The test goes at the bottom, so that each round takes one jump:
    ///
    /// ```text
    /// goto entry; top: body; continue: step; entry: if (test) goto top; else goto break; break:
    /// ```
    #[inline(never)]
    pub(crate) fn loop_statement(
        &mut self,
        condition: Option<ExprId>,
        first_test: FirstTest,
        body: StmtId,
        step: Option<ExprId>,
        out: &mut Vec<TreeId>,
    ) {
        let exit = self.jump_target(rules::LOOP_EXIT);
        let next = self.jump_target(rules::CONTINUE_LABEL);
        let test = condition.map(|condition| self.test(condition));
        let step = step.map(|step| self.full_expression(step));
        self.function.breaks.push(exit);
        self.function.continues.push(next);
        let body = self.substatement(body);
        let (Some(exit), Some(next)) = (self.function.breaks.pop(), self.function.continues.pop()) else { return };
        let tests_first = first_test == FirstTest::BeforeBody;
        self.arrange_loop(Loop { test, tests_first, body, step, exit, next }, out);
    }

    #[inline(never)]
    fn arrange_loop(&mut self, mut parts: Loop, out: &mut Vec<TreeId>) {
        let start = out.len();
        let never = parts.test.is_some_and(|test| self.trees.is_int(test, 0));
        let test = parts.test.filter(|&test| self.trees.int(test).is_none());
        let top = (!never).then(|| self.new_label(self.origin.by(rules::LOOP_BODY)));
        let needs_entry = parts.tests_first && test.is_some() && parts.step.is_some();
        let entry = needs_entry.then(|| self.new_label(self.origin.by(rules::LOOP_TEST_LABEL)));
        if parts.tests_first && never {
            out.push(self.by(rules::LOOP_SKIPPED).goto(parts.exit.jump()));
        } else if parts.tests_first && test.is_some() {
            // With no step, the place where `continue` would go is the test, and one label serves both.
            let target = entry.unwrap_or_else(|| parts.next.jump());
            self.trees[target].origin.rule = rules::LOOP_TEST_LABEL;
            out.push(self.by(rules::LOOP_ENTRY).goto(target));
        }
        out.extend(top.map(|top| self.trees.place_label(top)));
        self.append_effects(parts.body, out);
        out.extend(self.place_if_used(&parts.next));
        if let Some(step) = parts.step {
            self.append_effects(step, out);
        }
        out.extend(entry.map(|entry| self.trees.place_label(entry)));
        out.extend(top.map(|top| self.loop_end(top, test, &mut parts)));
        out.extend(self.place_if_used(&parts.exit));
        if out.len() == start {
            out.push(self.build().statement(Kind::Empty));
        }
    }

    /// The jump back to `top`. Without a test it has the position of the first statement of the body.
    fn loop_end(&mut self, top: DeclId, test: Option<TreeId>, parts: &mut Loop) -> TreeId {
        let Some(test) = test else {
            let first = match self.trees.kind(parts.body) {
                Kind::Statements(list) => self.trees[list].first().copied(),
                _ => Some(parts.body),
            };
            let origin = first.filter(|&first| self.trees[first].located).map(|first| self.trees.origin_of(first));
            self.function.untested_loops.insert(top);
            return self.trees.at(origin.unwrap_or(self.origin).by(rules::LOOP_BACK)).goto(top);
        };
        let origin = self.trees.origin_of(test).by(rules::LOOP_TEST);
        let [again, leave] = [top, parts.exit.jump()].map(|label| self.trees.unlocated(origin).goto(label));
        self.trees.at(origin).statement(Kind::Cond(test, again, leave))
    }

    /// The label of a `switch`'s `break` ends its body.
    #[inline(never)]
    pub(crate) fn switch(&mut self, value: ExprId, body: StmtId) -> TreeId {
        let value = self.full_expression(value);
        let written = self.trees.types.bare(self.ty(value));
        let index = self.promote(value);
        let exit = self.jump_target(rules::SWITCH_EXIT);
        self.trees[exit.label].ends_switch = true;
        self.function.breaks.push(exit);
        self.function.switch_types.push(self.ty(index));
        let mut statements = Vec::new();
        self.statement(body, &mut statements);
        self.function.switch_types.pop();
        statements.extend(self.function.breaks.pop().and_then(|exit| self.place_if_used(&exit)));
        let body = self.joined(&statements);
        self.build().node(Kind::Switch { index, body }, written)
    }
}

struct Loop {
    test: Option<TreeId>,
    tests_first: bool,
    body: TreeId,
    step: Option<TreeId>,
    exit: JumpTarget,
    next: JumpTarget,
}
