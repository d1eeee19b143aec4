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

/// Where to jump if a test is true, and if it is false. With `None`, control just goes on.
type Targets = [Option<DeclId>; 2];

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
        let (mut test, mut branches, mut origin) = (test, [then, otherwise], origin);
        let mut busy = branches.map(|branch| self.trees[branch].side_effects);
        let nestings = [(BinaryOp::AndIf, rules::SHORT_CIRCUIT_AND), (BinaryOp::OrIf, rules::SHORT_CIRCUIT_OR)];
        for (side, (op, rule)) in nestings.into_iter().enumerate() {
            while !busy[1 - side]
                && let Some((first, second)) = self.trees.operands_of(op, test)
            {
                origin = origin.by(rule);
                branches[side] = self.split_condition(second, branches[0], branches[1], origin);
                branches[1 - side] = self.no_branch;
                // To GCC the inner `if` is what is left of the whole, and has whatever side effects that had.
                busy[side] = self.trees[test].side_effects || self.trees[branches[side]].side_effects;
                test = first;
            }
        }
        if self.is_short_circuit(test) {
            self.with_labels(test, [0, 1].map(|side| busy[side].then_some(branches[side])), origin)
        } else {
            self.trees.at(origin).statement(Kind::Cond(test, branches[0], branches[1]))
        }
    }

    /// The tests first, each jumping as soon as the answer is known, and then the branches that do something.
    fn with_labels(&mut self, test: TreeId, branches: [Option<TreeId>; 2], origin: Origin) -> TreeId {
        // A branch that only jumps is dropped, and the tests jump in its place.
        let jumps = branches.map(|branch| self.as_jump(branch?));
        let [then, otherwise] = [0, 1].map(|side| branches[side].filter(|_| jumps[side].is_none()));
        let mut out = Vec::new();
        let Some(last_branch) = otherwise.or(then) else {
            self.tests(test, jumps, rules::CONDITION, &mut out);
            return self.trees.at(origin).statements(&out);
        };
        let skips_else = otherwise.is_some() && then.is_none_or(|then| self.may_reach_end(then));
        let false_ends = otherwise.is_none() && jumps[1].is_none();
        let final_label = match self.trees.kind(self.last_statement(last_branch)) {
            Kind::Label(label) => Some(label),
            _ => None,
        };
        let else_label = otherwise.map(|_| self.new_label(self.origin(test, rules::ELSE_LABEL)));
        let new_end =
            (final_label.is_none() && (skips_else || false_ends)).then(|| self.new_label(origin.by(rules::JOIN_LABEL)));
        let end = final_label.or(new_end);

        self.tests(test, [jumps[0], jumps[1].or(else_label).or(end)], rules::CONDITION, &mut out);
        out.extend(then);
        if skips_else {
            let last = then.map(|then| self.last_statement(then)).filter(|&last| self.trees[last].located);
            let origin = last.map_or(origin, |last| self.trees[last].origin).by(rules::SKIP_ELSE);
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
            // The outcome of `first` that settles the matter. It needs a label to jump to, past `second`.
            let decisive = usize::from(op == BinaryOp::AndIf);
            rule = [rules::SHORT_CIRCUIT_OR, rules::SHORT_CIRCUIT_AND][decisive];
            let label_after = targets[decisive].is_none().then(|| self.new_label(self.origin(test, rules::NEXT_TEST)));
            targets[decisive] = targets[decisive].or(label_after);
            later.push((second, targets, rule, label_after));
            (test, targets[1 - decisive]) = (first, None);
        }
        let (test, origin) = (self.as_bool(test), self.origin(test, rule));
        let kind = if let Kind::Cond(condition, then, otherwise) = self.trees.kind(test) {
            let [then, otherwise] = [then, otherwise].map(|choice| {
                let mut nested = Vec::new();
                self.tests(choice, targets, rule, &mut nested);
                self.trees.at(origin).statements(&nested)
            });
            Kind::Cond(condition, then, otherwise)
        } else {
            Kind::Cond(test, self.jump(targets[0], origin), self.jump(targets[1], origin))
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
