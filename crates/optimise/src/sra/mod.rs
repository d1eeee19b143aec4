//! `esra`: scalar replacement of aggregates. The members of a local structure, or the elements of a small array, become
//! variables of their own, which the other passes can then follow.
//!
//! ```text
//! p.x = a_1;                 p$x_5 = a_1;
//! p.y = 2;            =>     p$y_6 = 2;
//! _3 = p.x;                  _3 = p$x_5;
//! *out_4 = p;                out_4->x = p$x_5;  out_4->y = p$y_6;
//! ```

mod parts;
mod plan;

pub(crate) mod rules {
    base::rules! {
        PART_REPLACED = "part_replaced";
        PART_WRITTEN_BACK = "part_written_back";
        PART_LOADED = "part_loaded";
        COPIED_BY_PARTS = "copied_by_parts";
    }
}

use base::Rule;
use gimple::operand::is_clobber;
use gimple::{ENTRY, Stmt, StmtId, StmtKind, Update, facts};
use passes::simplify::is_useless_conversion;
use tree::{Kind, TreeId, Trees, UnaryOp};

use self::parts::Part;
use self::plan::Plan;
use crate::body::Body;
use crate::place::{Place, enclosing, with_enclosing};
use crate::simplify::references::{alias_type, memory};

pub(crate) fn run(body: &mut Body) {
    let plan = plan::make(body);
    if plan.is_empty() {
        return;
    }
    let mut pass = Pass { body, plan: &plan };
    for stmt in pass.body.function.all_stmts().collect::<Vec<_>>() {
        match pass.body.function[stmt] {
            StmtKind::Assign { lhs, rhs } => pass.assignment(stmt, lhs, rhs),
            StmtKind::Call(_) | StmtKind::Return(_) => pass.around(stmt),
            _ => {}
        }
    }
    pass.load_parameters();
}

struct Pass<'a, 'b> {
    body: &'a mut Body<'b>,
    plan: &'a Plan,
}

/// An assignment that is yet to be made.
type Move = (TreeId, TreeId);

impl<'a> Pass<'a, '_> {
    fn part(&self, reference: TreeId) -> Option<&'a Part> {
        let (var, bits) = plan::mention(self.body.trees, self.plan, reference)?;
        parts::find(&self.plan[&var], &bits)
    }

    fn variable(&mut self, part: &Part) -> TreeId {
        let replacement = part.replacement.expect("the part has a variable");
        self.body.trees.at(self.body.trees[replacement].origin).decl(replacement)
    }

    /// The place in `object` that matches `part`, where `object` matches what starts at the bit `start`.
    fn matching(&mut self, part: &Part, start: i128, object: TreeId) -> TreeId {
        let trees = &mut *self.body.trees;
        let place = Place::of(trees, object);
        let is_bit_field =
            matches!(trees.kind(part.reference), Kind::Component(_, field) if trees.field(field).bit_width.is_some());
        let spelled = respelled(trees, part.reference, object)
            .filter(|&it| Place::of(trees, it).offset - place.offset == part.bits.start - start);
        if let Some(spelled) = spelled.filter(|_| part.is_spelled || is_bit_field || place.has_variable_index) {
            return spelled;
        }
        let alias = alias_type(trees, object);
        let base = place.base_address(trees);
        let record = enclosing(trees, part.reference).filter(|_| is_bit_field);
        let (ty, own_start) =
            record.map_or((part.ty, part.bits.start), |record| (trees.ty(record), Place::of(trees, record).offset));
        let access =
            memory(&mut trees.at(trees.origin_of(object)), ty, base, alias, (place.offset + own_start - start) / 8);
        if is_bit_field { with_enclosing(trees, part.reference, access) } else { access }
    }

    /// Stores of the variables in `whole` to their places in `object`.
    fn stores(&mut self, whole: &Part, object: TreeId) -> Vec<Move> {
        whole
            .replaced()
            .into_iter()
            .map(|part| (self.matching(part, whole.bits.start, object), self.variable(part)))
            .collect()
    }

    fn loads(&mut self, whole: &Part, object: TreeId) -> Vec<Move> {
        self.stores(whole, object).into_iter().map(|(place, variable)| (variable, place)).collect()
    }

    fn statements(&mut self, model: StmtId, moves: Vec<Move>, why: Rule) -> Vec<StmtId> {
        let mut made = Vec::new();
        for (lhs, mut rhs) in moves {
            let ty = self.body.trees.ty(lhs);
            if !is_useless_conversion(self.body.trees, ty, self.body.trees.ty(rhs)) {
                let converted =
                    self.body.trees.at(self.body.origin(model, why)).plain_unary(UnaryOp::ViewConvert, ty, rhs);
                let name = self.body.function.new_ssa_name(ty, None, self.body.origin(model, why));
                rhs = self.body.name_tree(name);
                made.push(self.body.new_stmt(model, StmtKind::Assign { lhs: rhs, rhs: converted }, why));
            }
            made.push(self.body.new_stmt(model, StmtKind::Assign { lhs, rhs }, why));
        }
        made
    }

    fn put_before(&mut self, stmt: StmtId, moves: Vec<Move>, why: Rule) {
        let made = self.statements(stmt, moves, why);
        self.body.cursor(stmt).insert_before(self.body.function, &made, Update::Same);
    }

    fn put_after(&mut self, stmt: StmtId, moves: Vec<Move>, why: Rule) {
        let made = self.statements(stmt, moves, why);
        self.body.cursor(stmt).insert_after(self.body.function, &made, Update::Same);
    }

    fn replace(&mut self, stmt: StmtId, moves: Vec<Move>, why: Rule) {
        let made = self.statements(stmt, moves, why);
        self.body.cursor(stmt).replace(self.body.function, &made, why);
    }

    /// For a statement that needs the aggregates themselves: they are brought up to date before it, and read after it.
    fn around(&mut self, stmt: StmtId) {
        let kind = self.body.function[stmt].clone();
        let mut inputs = Vec::new();
        kind.for_each_input(|&input| inputs.push(input));
        for input in inputs {
            if let Some(part) = self.part(input) {
                let stores = self.stores(part, input);
                self.put_before(stmt, stores, rules::PART_WRITTEN_BACK);
            }
        }
        if let Some((part, lhs)) = kind.lhs().and_then(|lhs| Some((self.part(lhs)?, lhs))) {
            let loads = self.loads(part, lhs);
            self.put_after(stmt, loads, rules::PART_LOADED);
        }
    }

    fn assignment(&mut self, stmt: StmtId, lhs: TreeId, rhs: TreeId) {
        let to = self.part(lhs);
        let from = self.part(rhs);
        if to.is_none() && from.is_none() {
            return;
        }
        let trees = &*self.body.trees;
        if is_clobber(trees, rhs) {
            if to.is_some_and(|to| to.is_covered) {
                self.body.function.discard(stmt, rules::PART_REPLACED);
            }
        } else if !trees.types.is_aggregate(trees.ty(lhs)) {
            self.scalar(stmt, (lhs, to), (rhs, from));
        } else if let (Some(to), Kind::Constructor(_)) = (to, trees.kind(rhs)) {
            self.clear(stmt, to);
        } else if self.is_awkward(lhs, from) || self.is_awkward(rhs, to) {
            self.around(stmt);
        } else {
            self.copy(stmt, (lhs, to), (rhs, from));
        }
    }

    /// Whether the parts of the `other` side cannot be looked for in `side`.
    fn is_awkward(&mut self, side: TreeId, other: Option<&Part>) -> bool {
        let trees = &mut *self.body.trees;
        let mut steps = std::iter::successors(Some(side), |&part| enclosing(trees, part));
        let is_converted = steps.any(|part| matches!(trees.kind(part), Kind::Unary(..)));
        let place = Place::of(trees, side);
        let is_lost = |trees: &mut Trees, whole: &Part, part: &Part| {
            let found = respelled(trees, part.reference, side)
                .filter(|&it| is_useless_conversion(trees, part.ty, trees.ty(it)));
            found.is_none_or(|it| Place::of(trees, it).offset - place.offset != part.bits.start - whole.bits.start)
        };
        is_converted
            || place.has_variable_index
                && other.is_some_and(|whole| whole.replaced().into_iter().any(|part| is_lost(trees, whole, part)))
    }

    fn scalar(&mut self, stmt: StmtId, (lhs, to): (TreeId, Option<&Part>), (rhs, from): (TreeId, Option<&Part>)) {
        let mut variable =
            |part: Option<&Part>| part.filter(|part| part.replacement.is_some()).map(|part| self.variable(part));
        let (stored, loaded) = (variable(to), variable(from));
        if stored.is_none() && loaded.is_none() {
            return self.around(stmt);
        }
        for (part, variable) in [(lhs, stored), (rhs, loaded)] {
            if let Some(variable) = variable {
                self.body.because(stmt, rules::PART_REPLACED, facts![part = part, variable = variable]);
            }
        }
        let lhs = stored.unwrap_or(lhs);
        let mut rhs = loaded.unwrap_or(rhs);
        let ty = self.body.trees.ty(lhs);
        if !is_useless_conversion(self.body.trees, ty, self.body.trees.ty(rhs)) {
            rhs = self.body.trees.at(self.body.origin(stmt, rules::PART_REPLACED)).plain_unary(
                UnaryOp::ViewConvert,
                ty,
                rhs,
            );
            if stored.is_some() {
                rhs = self.body.compute_before(stmt, rhs, rules::PART_REPLACED);
            }
        }
        self.body
            .function
            .rewrite(self.body.trees, stmt, rules::PART_REPLACED, |_, kind| *kind = StmtKind::Assign { lhs, rhs });
    }

    /// `s = {};`
    fn clear(&mut self, stmt: StmtId, whole: &Part) {
        let origin = self.body.origin(stmt, rules::COPIED_BY_PARTS);
        let zero = |part: &Part| (self.variable(part), self.body.trees.at(origin).number(part.ty, 0));
        let zeros = whole.replaced().into_iter().map(zero).collect();
        match whole.is_covered {
            true => self.replace(stmt, zeros, rules::COPIED_BY_PARTS),
            false => self.put_after(stmt, zeros, rules::COPIED_BY_PARTS),
        }
    }

    fn copy(&mut self, stmt: StmtId, (lhs, to): (TreeId, Option<&Part>), (rhs, from): (TreeId, Option<&Part>)) {
        let is_in_variables = from.is_some_and(|from| !from.has_other_data() && !from.replaced().is_empty());
        let mut moves = Vec::new();
        if let Some(from) = from {
            let is_wanted_whole = to.is_none_or(Part::is_read_in_place);
            let lacks = |part: &&Part| to.is_some_and(|to| counterpart(part, to, from).is_none());
            if is_wanted_whole || to.is_some_and(|to| to.replaced().iter().any(lacks)) {
                moves = self.stores(from, if is_in_variables { lhs } else { rhs });
            }
        }
        let is_needed = !is_in_variables && to.is_none_or(|to| !to.is_covered);
        let mut loads = Vec::new();
        for (part, to) in to.into_iter().flat_map(|to| to.replaced().into_iter().map(move |part| (part, to))) {
            let value = match from.and_then(|from| counterpart(part, to, from)) {
                Some(source) => self.variable(source),
                None => self.matching(part, to.bits.start, if is_in_variables { lhs } else { rhs }),
            };
            loads.push((self.variable(part), value));
        }
        if is_needed {
            self.put_before(stmt, moves, rules::PART_WRITTEN_BACK);
            self.put_after(stmt, loads, rules::COPIED_BY_PARTS);
        } else {
            moves.extend(loads);
            self.replace(stmt, moves, rules::COPIED_BY_PARTS);
        }
    }

    fn load_parameters(&mut self) {
        let mut made = Vec::new();
        for parameter in self.body.function.params.clone() {
            let origin = self.body.trees[parameter].origin.by(rules::PART_LOADED);
            let whole = self.body.trees.at(origin).decl(parameter);
            for part in self.plan.get(&parameter).into_iter().flatten().flat_map(Part::replaced) {
                let kind = StmtKind::Assign { lhs: self.variable(part), rhs: self.matching(part, 0, whole) };
                made.push(self.body.function.add(self.body.trees, Stmt::unlocated(kind, origin)));
            }
        }
        let entry = self.body.function.cfg[ENTRY].succs()[0];
        if !made.is_empty() {
            self.body.function.insert_on_edge(self.body.trees, entry, &made, rules::PART_LOADED);
        }
    }
}

/// The replaced part of `from` that lies where `part` does in `to`.
fn counterpart<'a>(part: &Part, to: &Part, from: &'a Part) -> Option<&'a Part> {
    let shift = from.bits.start - to.bits.start;
    parts::find(std::slice::from_ref(from), &(part.bits.start + shift..part.bits.end + shift))
        .filter(|it| it.replacement.is_some())
}

/// The last steps of `model`, taken from `object` in place of the thing of that type which they start from.
fn respelled(trees: &mut Trees, model: TreeId, object: TreeId) -> Option<TreeId> {
    if trees.types.same_unqualified(trees.ty(model), trees.ty(object)) {
        return Some(object);
    }
    let outer = respelled(trees, enclosing(trees, model)?, object)?;
    Some(with_enclosing(trees, model, outer))
}
