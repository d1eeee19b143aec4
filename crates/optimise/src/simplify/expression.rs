//! Lets the folds see through SSA names: each name becomes its definition, the tree is folded, and whatever is left of
//! a definition becomes its name again.

use base::{Origin, Rule};
use ctypes::Type;
use gimple::operand::is_invariant;
use passes::simplify::{division_as_shift, is_useless_conversion, strip_useless_conversions};
use smallvec::SmallVec;
use tree::{BinaryOp, Builder, Kind, TreeId, UnaryOp};

use super::{Lookup, late_rules};
use crate::body::Body;

/// How many definitions deep a rule can see.
const DEPTH: u32 = 3;

/// The definitions that have gone into a tree.
#[derive(Default)]
struct Expansion {
    definitions: SmallVec<[Definition; 8]>,
    /// The nodes whose names have other uses too.
    shared: SmallVec<[TreeId; 8]>,
}

struct Definition {
    node: TreeId,
    name: TreeId,
}

impl Body<'_> {
    /// A simpler form of one operation on values.
    pub fn simplified_operation(&mut self, operation: TreeId, lookup: Lookup) -> Option<TreeId> {
        let attempt = self.trees.attempt();
        let simpler = self.simpler_operation(operation, lookup);
        if simpler.is_none() {
            self.trees.give_up(attempt);
        }
        simpler
    }

    fn simpler_operation(&mut self, operation: TreeId, lookup: Lookup) -> Option<TreeId> {
        let mut expansion = Expansion::default();
        let tree = self.expand_operands(operation, lookup, DEPTH, &mut expansion);
        let plain = if expansion.definitions.is_empty() {
            tree
        } else {
            self.expand_operands(operation, lookup, 0, &mut expansion)
        };
        let shape = self.trees.plain_shape(tree);
        let is_barren = shape.is_some_and(|shape| self.trees.barren_shapes.contains(&shape));
        let mut has_matched = false;
        let origin = Origin::written(self.trees.origin_of(operation).span);
        let attempts: [fn(&mut Builder, TreeId) -> Option<TreeId>; 2] = [shared_rule, late_rules::apply];
        let simpler = attempts.into_iter().filter(|_| !is_barren).find_map(|attempt| {
            let folded = attempt(&mut self.trees.across_statements(origin, &expansion.shared), tree)?;
            has_matched = true;
            let why = self.trees.origin_of(folded).rule;
            let simpler = self.collapse(folded, &expansion)?;
            let simpler = self.of_type(simpler, self.trees.ty(operation), why);
            let is_gain = !self.is_same_operation(simpler, plain) && self.pays_off(simpler, tree, &expansion);
            is_gain.then(|| self.trees.with_origin(simpler, origin.by(why)))
        });
        self.trees.barren_shapes.extend(shape.filter(|_| !is_barren && !has_matched));
        simpler.or_else(|| self.as_shift(plain)).or_else(|| self.simplified_by_range(plain, lookup))
    }

    /// Whether a dividend can be negative is asked of its definitions, however little else may be assumed of them.
    fn as_shift(&mut self, division: TreeId) -> Option<TreeId> {
        let Kind::Binary(BinaryOp::TruncDiv | BinaryOp::ExactDiv, dividend, divisor) = self.trees.kind(division) else {
            return None;
        };
        let right_side = |function: &gimple::Function, name| match function[function.definition(name)?] {
            gimple::StmtKind::Assign { rhs, .. } => Some(rhs),
            _ => None,
        };
        let mut spelled_out = dividend;
        for _ in 0..DEPTH {
            spelled_out = gimple::operand::map_names(self.trees, spelled_out, &mut |trees, name| {
                let rhs = trees.as_ssa(name).and_then(|name| right_side(self.function, name));
                rhs.filter(|&rhs| !self.function.is_memory(trees, rhs)).unwrap_or(name)
            });
        }
        // The rule leaves a literal to constant folding, so a name that has been set to one stands as its absolute value.
        let spelled_out = match self.trees.int(spelled_out) {
            Some(value) if !value.is_negative() => self.trees.with_kind(division, Kind::Unary(UnaryOp::Abs, dividend)),
            _ => spelled_out,
        };
        let shift = division_as_shift(self.trees, division, spelled_out, divisor)?;
        let Kind::Binary(op, _, count) = self.trees.kind(shift) else { return None };
        Some(self.trees.with_kind(shift, Kind::Binary(op, dividend, count)))
    }

    /// What all the rules for GENERIC make of `comparison`, with the definitions of the `chosen` operands in their place.
    /// The result must fit into one statement.
    pub fn folded_as_written(&mut self, comparison: TreeId, chosen: &[TreeId]) -> Option<TreeId> {
        let chosen: SmallVec<[_; 2]> = chosen.iter().filter_map(|&operand| self.trees.as_ssa(operand)).collect();
        let lookup = Lookup { value: &|_, _| None, follows: &|_, name| chosen.contains(&name) };
        let mut expansion = Expansion::default();
        let tree = self.expand_operands(comparison, lookup, 1, &mut expansion);
        expansion.definitions.first()?;
        let origin = Origin::written(self.trees.origin_of(comparison).span);
        let folded = shared_rule(&mut self.trees.at(origin), tree)?;
        let simpler = self.collapse(folded, &Expansion::default())?;
        let simpler = self.trees.with_origin(simpler, self.trees.origin_of(folded));
        (self.count_operations(simpler) <= 1).then_some(simpler)
    }

    fn expand_operands(&mut self, operation: TreeId, lookup: Lookup, depth: u32, expansion: &mut Expansion) -> TreeId {
        let old = self.trees.kind(operation);
        let mut expand = |operand| self.expand(operand, lookup, depth, expansion);
        let kind = match old {
            Kind::Unary(op, operand) => Kind::Unary(op, expand(operand)),
            Kind::Binary(op, lhs, rhs) => Kind::Binary(op, expand(lhs), expand(rhs)),
            Kind::Cond(test, then, otherwise) => Kind::Cond(expand(test), expand(then), expand(otherwise)),
            other => other,
        };
        self.trees.with_kind(operation, kind)
    }

    fn expand(&mut self, operand: TreeId, lookup: Lookup, depth: u32, expansion: &mut Expansion) -> TreeId {
        let operand =
            self.trees.as_ssa(operand).and_then(|name| (lookup.value)(self.function, name)).unwrap_or(operand);
        let is_followed = |&name: &_| depth > 0 && (lookup.follows)(self.function, name);
        let Some(name) = self.trees.as_ssa(operand).filter(is_followed) else { return operand };
        let Some(rhs) = self.defined_as(operand).filter(|&rhs| self.is_operation(rhs)) else { return operand };
        let node = self.expand_operands(rhs, lookup, depth - 1, expansion);
        let node = self.trees.with_type(node, self.function[name].ty);
        // That two names are computed alike is for value numbering to find. To a rule they must look different.
        let is_twin =
            |other: &Definition| self.trees.as_ssa(other.name) != Some(name) && self.trees.same(other.node, node);
        if expansion.definitions.iter().any(is_twin) {
            return operand;
        }
        expansion.definitions.push(Definition { node, name: operand });
        if self.function.use_count(name) > 1 {
            expansion.shared.push(node);
        }
        node
    }

    fn is_operation(&self, rhs: TreeId) -> bool {
        match self.trees.kind(rhs) {
            Kind::Unary(op, _) => !op.is_reference(),
            kind => matches!(kind, Kind::Binary(..)),
        }
    }

    /// A folded tree in GIMPLE's operators, with names for the definitions in it. `None` if GIMPLE cannot say it.
    fn collapse(&mut self, tree: TreeId, expansion: &Expansion) -> Option<TreeId> {
        let tree = strip_useless_conversions(self.trees, tree);
        let ty = self.trees.ty(tree);
        let kind = self.trees.kind(tree);
        let is_this = |definition: &&Definition| {
            self.trees.kind(definition.node) == kind
                && is_useless_conversion(self.trees, ty, self.trees.ty(definition.node))
        };
        if let Some(definition) = expansion.definitions.iter().find(is_this) {
            return Some(definition.name);
        }
        let is_bool = self.trees.types.is_bool(ty);
        let kind = match kind {
            Kind::Ssa(_) => return Some(tree),
            Kind::Int { value, overflow: true } => {
                let value = self.trees[value];
                return Some(self.trees.at(self.trees.origin_of(tree)).constant(ty, value));
            }
            _ if is_invariant(self.trees, tree) => return Some(tree),
            Kind::Save(inner) => return self.collapse(inner, expansion),
            Kind::Unary(UnaryOp::TruthNot, operand) if is_bool && self.trees.types.is_bool(self.trees.ty(operand)) => {
                Kind::Unary(UnaryOp::BitNot, self.collapse(operand, expansion)?)
            }
            Kind::Unary(UnaryOp::TruthNot | UnaryOp::NonLvalue, _) => return None,
            Kind::Unary(op, operand) => Kind::Unary(op, self.collapse(operand, expansion)?),
            Kind::Binary(op, ..) if op.is_comparison() && !is_bool && !self.trees.types.is_vector(ty) => {
                let truth = self.trees.with_type(tree, Type::BOOL);
                Kind::Unary(UnaryOp::Convert, self.collapse(truth, expansion)?)
            }
            Kind::Binary(op, lhs, rhs) if !op.is_logical() && !op.is_checked() => {
                Kind::Binary(op, self.collapse(lhs, expansion)?, self.collapse(rhs, expansion)?)
            }
            _ => return None,
        };
        Some(self.trees.with_kind(tree, kind))
    }

    fn of_type(&mut self, tree: TreeId, ty: Type, why: Rule) -> TreeId {
        if is_useless_conversion(self.trees, ty, self.trees.ty(tree)) {
            return tree;
        }
        self.trees.at(self.trees.origin_of(tree).by(why)).convert(ty, tree)
    }

    fn is_same_operation(&self, a: TreeId, b: TreeId) -> bool {
        let same = |a, b| self.count_operations(a) == 0 && self.trees.same(a, b);
        match (self.trees.kind(a), self.trees.kind(b)) {
            (Kind::Unary(p, x), Kind::Unary(q, y)) => p == q && same(x, y),
            (Kind::Binary(..), Kind::Binary(..)) => self.count_operations(a) == 1 && self.trees.same(a, b),
            _ => false,
        }
    }

    /// How many statements it takes to compute a collapsed tree.
    pub fn count_operations(&self, tree: TreeId) -> usize {
        if self.function.is_value(self.trees, tree) {
            return 0;
        }
        let mut count = 1;
        self.trees.for_each_operand(self.trees.kind(tree), |operand| count += self.count_operations(operand));
        count
    }

    /// A result that needs new statements is taken only if the definitions that it has absorbed can go in exchange.
    fn pays_off(&self, simpler: TreeId, expanded: TreeId, expansion: &Expansion) -> bool {
        if self.count_operations(simpler) <= 1 {
            return true;
        }
        let mut pending = vec![expanded];
        while let Some(node) = pending.pop() {
            let name = expansion.definitions.iter().find(|it| it.node == node).map(|it| self.trees.kind(it.name));
            let is_kept = name.is_some_and(|name| self.trees.contains(simpler, |kind| kind == name));
            if is_kept {
                continue;
            }
            if expansion.shared.contains(&node) {
                return false;
            }
            self.trees.for_each_operand(self.trees.kind(node), |operand| pending.push(operand));
        }
        true
    }
}

fn shared_rule(build: &mut Builder, tree: TreeId) -> Option<TreeId> {
    let ty = build.ty(tree);
    match build.kind(tree) {
        Kind::Unary(op, operand) => build.try_unary(op, ty, operand),
        Kind::Binary(op, lhs, rhs) => build.try_binary(op, ty, lhs, rhs),
        Kind::Cond(test, then, otherwise) => build.try_cond(ty, test, then, otherwise),
        _ => None,
    }
}
