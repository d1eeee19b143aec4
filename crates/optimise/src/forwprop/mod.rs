//! `forwprop`: forward propagation. Each statement is simplified with the definitions of its operands in view, and a copy
//! or an address goes into the statements that use it.
//!
//! ```text
//! _1 = p_4(D) + 8;
//! _2 = *_1;               =>     _2 = MEM[(long int *)p_4(D) + 8B];
//! _3 = _2 + 1;                   _5 = _2 + 3;
//! _5 = _3 + 2;
//! ```

mod addresses;
mod branches;

use base::Map;
use gimple::{BlockId, StmtId, facts};
use smallvec::SmallVec;
use tree::{SsaId, TreeId};

use crate::body::Body;
use crate::rules;
use crate::simplify::Lookup;

/// One simplification can lead to another. Two rules that undo each other must not go on for ever.
const MOST_ROUNDS: usize = 8;

pub(crate) fn run(body: &mut Body) {
    let mut pass = Pass {
        body,
        values: Map::default(),
        replaced: Vec::new(),
        maybe_unused: Vec::new(),
        has_settled_branch: false,
    };
    for block in pass.body.reverse_postorder() {
        pass.block(block);
    }
    let Pass { replaced, maybe_unused, has_settled_branch, .. } = pass;
    body.remove_unused_definitions_alone(replaced, rules::DEFINITION_PROPAGATED);
    body.remove_unused_definitions(maybe_unused, rules::RESULT_UNUSED);
    if has_settled_branch {
        body.clean_up();
    }
}

struct Pass<'a, 'b> {
    body: &'a mut Body<'b>,
    /// The names that are copies or constants.
    values: Map<SsaId, TreeId>,
    /// The same names, as they were met.
    replaced: Vec<SsaId>,
    /// The names that a simplified statement used to read.
    maybe_unused: Vec<SsaId>,
    has_settled_branch: bool,
}

impl Pass<'_, '_> {
    fn block(&mut self, block: BlockId) {
        for phi in self.body.phis(block) {
            if let Some(value) = self.only_argument(phi) {
                self.note_value(phi, value);
            }
        }
        for stmt in self.body.stmts(block) {
            if self.body.function.is_placed(stmt) {
                addresses::propagate(self.body, stmt);
            }
        }
        self.body.stmts(block).into_iter().for_each(|stmt| self.statement(stmt));
        if !self.values.is_empty() {
            self.body.substitute_on_edges_from(block, &|name| self.values.get(&name).copied());
        }
    }

    fn only_argument(&self, phi: StmtId) -> Option<TreeId> {
        let block = self.body.block_of(phi);
        let mut arguments =
            self.body.function.cfg[block].preds().iter().map(|&edge| self.body.function.phi_argument(phi, edge));
        let first = arguments.next()?;
        arguments.all(|other| self.body.trees.same(first, other)).then_some(first)
    }

    fn note_value(&mut self, stmt: StmtId, value: TreeId) {
        if let Some(name) =
            self.body.result(stmt).filter(|&name| self.body.function.may_replace(self.body.trees, name, value))
        {
            self.body.because(stmt, rules::DEFINITION_PROPAGATED, facts![name = name, value = value]);
            self.values.insert(name, value);
            self.replaced.push(name);
        }
    }

    fn statement(&mut self, stmt: StmtId) {
        let block = self.body.block_of(stmt);
        let previous = self.body.function.previous(stmt);
        let next = self.body.function.next(stmt);
        self.substitute_in(stmt);
        self.simplify(stmt);
        // It may have become several statements.
        let start = previous.map_or(self.body.function.block_stmts(block).next(), |it| self.body.function.next(it));
        let made = std::iter::successors(start, |&it| self.body.function.next(it)).take_while(|&it| Some(it) != next);
        for made in made.collect::<SmallVec<[_; 4]>>() {
            let reads_copy = self.substitute_in(made);
            if made != stmt || reads_copy {
                self.simplify(made);
            }
            if let Some((_, rhs)) =
                self.body.assignment(made).filter(|&(_, rhs)| self.body.function.is_value(self.body.trees, rhs))
            {
                self.note_value(made, rhs);
            }
            self.has_settled_branch |= self.body.is_settled(made);
        }
    }

    fn substitute_in(&mut self, stmt: StmtId) -> bool {
        !self.values.is_empty() && self.body.substitute_in(stmt, &|name| self.values.get(&name).copied())
    }

    fn simplify(&mut self, stmt: StmtId) {
        for _ in 0..MOST_ROUNDS {
            if !self.body.function.is_placed(stmt) {
                return;
            }
            let read: SmallVec<[_; 4]> = self.body.function.names_read_by(stmt).collect();
            let lookup = Lookup { value: &|_, name| self.values.get(&name).copied(), ..Lookup::ALL_DEFINITIONS };
            let is_folded = self.body.fold(stmt, lookup);
            let is_combined = self.body.function.is_placed(stmt) && branches::combine(self.body, stmt);
            if !is_folded && !is_combined {
                return;
            }
            if !matches!(self.body.function[stmt], gimple::StmtKind::Switch(_)) {
                self.maybe_unused.extend(read);
            }
        }
    }
}
