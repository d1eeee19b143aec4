//! Conditions with `&&` and `||`, which are rewritten as `if`s that test one operand each.
//!
//! ```text
//! if (a || b) f(); else g();     if (a) goto T;
//!                                if (b) goto T; else goto F;
//!                                T: f (); goto E;
//!                                F: g ();
//!                                E:
//! ```

use base::{Origin, Rule};
use tree::{BinaryOp, DeclId, Kind, TreeId};

use super::{Gimplifier, rules};

/// Where to jump after a test. With `None`, control just goes on.
#[derive(Clone, Copy)]
struct Targets {
    when_true: Option<DeclId>,
    when_false: Option<DeclId>,
}

#[derive(Clone, Copy)]
struct Branch {
    code: TreeId,
    has_effects: bool,
}

impl Branch {
    fn unless_idle(self) -> Option<TreeId> {
        self.has_effects.then_some(self.code)
    }
}

impl Gimplifier<'_> {
    pub(super) fn is_short_circuit(&self, test: TreeId) -> bool {
        matches!(self.trees.kind(test), Kind::Binary(BinaryOp::AndIf | BinaryOp::OrIf, ..))
    }

    /// `if (test) then; else otherwise;` as statements with no `&&` or `||` at the top of a condition.
    ///
    /// With nothing to do otherwise, `if (a && b)` needs no labels: it is `if (a) if (b)`. So too for `||` with
    /// nothing to do then.
    #[inline(never)]
    pub(super) fn split_condition(&mut self, test: TreeId, then: TreeId, otherwise: TreeId, origin: Origin) -> TreeId {
        let mut test = test;
        let mut origin = origin;
        let mut then = Branch { code: then, has_effects: self.trees[then].side_effects };
        let mut otherwise = Branch { code: otherwise, has_effects: self.trees[otherwise].side_effects };
        while !otherwise.has_effects
            && let Some((first, second)) = self.trees.operands_of(BinaryOp::AndIf, test)
        {
            origin = origin.by(rules::SHORT_CIRCUIT_AND);
            let inner = self.split_condition(second, then.code, otherwise.code, origin);
            then = self.nested_branch(test, inner);
            otherwise.code = self.no_branch;
            test = first;
        }
        while !then.has_effects
            && let Some((first, second)) = self.trees.operands_of(BinaryOp::OrIf, test)
        {
            origin = origin.by(rules::SHORT_CIRCUIT_OR);
            let inner = self.split_condition(second, then.code, otherwise.code, origin);
            otherwise = self.nested_branch(test, inner);
            then.code = self.no_branch;
            test = first;
        }
        if self.is_short_circuit(test) {
            self.with_labels(test, then.unless_idle(), otherwise.unless_idle(), origin)
        } else {
            self.trees.at(origin).statement(Kind::Cond(test, then.code, otherwise.code))
        }
    }

    /// To GCC the `inner` `if` is what is left of the whole `test`, and has whatever side effects that had.
    fn nested_branch(&self, test: TreeId, inner: TreeId) -> Branch {
        Branch { code: inner, has_effects: self.trees[test].side_effects || self.trees[inner].side_effects }
    }

    /// The tests first, each jumping as soon as the answer is known, and then the branches that do something.
    fn with_labels(&mut self, test: TreeId, then: Option<TreeId>, otherwise: Option<TreeId>, origin: Origin) -> TreeId {
        // A branch that only jumps is dropped, and the tests jump in its place.
        let jumps = Targets {
            when_true: then.and_then(|branch| self.as_jump(branch)),
            when_false: otherwise.and_then(|branch| self.as_jump(branch)),
        };
        let then = then.filter(|_| jumps.when_true.is_none());
        let otherwise = otherwise.filter(|_| jumps.when_false.is_none());
        let mut out = Vec::new();
        let Some(last_branch) = otherwise.or(then) else {
            self.tests(test, jumps, rules::CONDITION, &mut out);
            return self.trees.at(origin).statements(&out);
        };
        let skips_else = otherwise.is_some() && then.is_none_or(|then| self.may_reach_end(then));
        let false_ends = otherwise.is_none() && jumps.when_false.is_none();
        let final_label = match self.trees.kind(self.last_statement(last_branch)) {
            Kind::Label(label) => Some(label),
            _ => None,
        };
        let else_label = otherwise.map(|_| self.new_label(self.origin(test, rules::ELSE_LABEL)));
        let new_end =
            (final_label.is_none() && (skips_else || false_ends)).then(|| self.new_label(origin.by(rules::JOIN_LABEL)));
        let end = final_label.or(new_end);

        let when_false = jumps.when_false.or(else_label).or(end);
        self.tests(test, Targets { when_false, ..jumps }, rules::CONDITION, &mut out);
        out.extend(then);
        if skips_else {
            let last = then.map(|then| self.last_statement(then)).filter(|&last| self.trees[last].located);
            let origin = last.map_or(origin, |last| self.trees.origin_of(last)).by(rules::SKIP_ELSE);
            out.extend(end.map(|end| self.trees.at(origin).goto(end)));
        }
        out.extend(else_label.map(|label| self.trees.place_label(label)));
        out.extend(otherwise);
        out.extend(new_end.map(|label| self.trees.place_label(label)));
        self.trees.at(origin).statements(&out)
    }

    /// Adds an `if` for each operand of `test` to `out`.
    fn tests(&mut self, mut test: TreeId, mut targets: Targets, mut rule: Rule, out: &mut Vec<TreeId>) {
        let mut later = Vec::new();
        while let Kind::Binary(op @ (BinaryOp::AndIf | BinaryOp::OrIf), first, second) = self.trees.kind(test) {
            let is_and = op == BinaryOp::AndIf;
            rule = if is_and { rules::SHORT_CIRCUIT_AND } else { rules::SHORT_CIRCUIT_OR };
            // The outcome of `first` that settles the matter needs a label to jump to, past `second`.
            let decisive = if is_and { &mut targets.when_false } else { &mut targets.when_true };
            let label_after = decisive.is_none().then(|| self.new_label(self.origin(test, rules::NEXT_TEST)));
            *decisive = decisive.or(label_after);
            later.push((second, targets, rule, label_after));
            // With the other outcome, control goes on to `second`.
            if is_and {
                targets.when_true = None;
            } else {
                targets.when_false = None;
            }
            test = first;
        }
        let condition = self.as_bool(test);
        let origin = self.origin(test, rule);
        let kind = if let Kind::Cond(inner, then, otherwise) = self.trees.kind(condition) {
            let [then, otherwise] = [then, otherwise].map(|choice| {
                let mut nested = Vec::new();
                self.tests(choice, targets, rule, &mut nested);
                self.trees.at(origin).statements(&nested)
            });
            Kind::Cond(inner, then, otherwise)
        } else {
            Kind::Cond(condition, self.jump(targets.when_true, origin), self.jump(targets.when_false, origin))
        };
        out.push(self.trees.at(origin).statement(kind));
        for (test, targets, rule, label_after) in later.into_iter().rev() {
            self.tests(test, targets, rule, out);
            out.extend(label_after.map(|label| self.trees.place_label(label)));
        }
    }

    fn jump(&mut self, label: Option<DeclId>, origin: Origin) -> TreeId {
        label.map_or(self.no_branch, |label| self.trees.unlocated(origin).goto(label))
    }

    fn last_statement(&self, mut tree: TreeId) -> TreeId {
        loop {
            tree = match self.trees.kind(tree) {
                Kind::Statements(list) if let Some(&last) = self.trees[list].last() => last,
                Kind::Compound(_, last) => last,
                _ => return tree,
            };
        }
    }

    /// Whether control may run off the end of a statement. When in doubt, it may.
    fn may_reach_end(&self, mut tree: TreeId) -> bool {
        loop {
            tree = match self.trees.kind(self.last_statement(tree)) {
                Kind::Goto(_) | Kind::Return(_) => return false,
                Kind::Call { callee, .. } => {
                    return !self.trees.direct_callee(callee).is_some_and(|decl| self.trees[decl].flags.noreturn);
                }
                Kind::Assign(_, call) if matches!(self.trees.kind(call), Kind::Call { .. }) => call,
                Kind::Cond(_, then, otherwise) if !self.may_reach_end(then) => otherwise,
                Kind::TryFinally(body, cleanup) if self.may_reach_end(body) => cleanup,
                Kind::TryFinally(..) => return false,
                Kind::Bind { body, .. } | Kind::Target { body, .. } => body,
                Kind::Switch { body, .. } if self.has_default(body) => body,
                _ => return true,
            };
        }
    }
}
