//! Available expressions and very busy expressions.
//!
//! An expression is *available* at a point if every path to there has computed it, and has not written an operand
//! since. It is *very busy* if every path from there will compute it before an operand is written.
//!
//! ```text
//! available:  in[b]  = ∩ out[p]      out[b] = gen[b] ∪ (in[b] − kill[b])
//! very busy:  out[b] = ∩ in[s]       in[b]  = gen[b] ∪ (out[b] − kill[b])
//! ```
//!
//! An expression is the right side of an assignment that computes or loads a value. Two are the same only if they
//! are written alike, so `a + b` is not `b + a`.

use base::{Map, index_of};
use gimple::operand::is_clobber;
use gimple::{BlockId, Form, Printer, StmtId, StmtKind};
use graph::dataflow::{BitSet, Direction, Effect, Meet};
use proto::dataflow::TooLarge;

use crate::accesses::{Access, Code, MOST_BITS, Reads};
use crate::{Problem, Statement, Subject};

pub(crate) fn available(code: &Code) -> Result<Problem<BlockId>, TooLarge> {
    problem(code, Direction::Forward)
}

pub(crate) fn very_busy(code: &Code) -> Result<Problem<BlockId>, TooLarge> {
    problem(code, Direction::Backward)
}

/// Its text does not tell two variables of one name apart, so what it reads is part of it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Expression {
    text: String,
    reads: Reads,
}

fn problem(code: &Code, direction: Direction) -> Result<Problem<BlockId>, TooLarge> {
    let mut problem = Problem::new(&code.subject.function.cfg, direction, Meet::Intersection);
    let mut facts = Map::default();
    let mut computed = Map::default();
    let mut readers = Readers { of_variable: vec![Vec::new(); code.variables.len()], ..Readers::default() };
    for access in code.all_blocks().flat_map(|block| &code.blocks[block]) {
        let Some(expression) = expression_in(code, access.stmt) else { continue };
        let fact = *facts.entry(expression).or_insert_with_key(|expression| {
            let fact = problem.add_fact(expression.text.clone());
            readers.add(fact, &expression.reads);
            fact
        });
        computed.insert(access.stmt, fact);
    }
    code.check_size(problem.facts.len(), MOST_BITS)?;
    for block in code.all_blocks() {
        for access in &code.blocks[block] {
            let killed = readers.spoilt_by(code, access);
            let mut generated: BitSet = computed.get(&access.stmt).copied().into_iter().collect();
            // `i = i + 1` computes `i + 1` and then spoils it: very busy before, but not available after.
            if direction == Direction::Forward {
                generated.difference_with(&killed);
            }
            let effect = Effect { generated, killed };
            problem.statements[block].push(Statement { id: index_of(access.stmt), effect });
        }
    }
    Ok(problem)
}

fn expression_in(code: &Code, stmt: StmtId) -> Option<Expression> {
    let Subject { trees, function, .. } = code.subject;
    let StmtKind::Assign { lhs, rhs } = function[stmt] else { return None };
    let ty = trees.ty(rhs);
    let is_copy = function.is_value(trees, rhs) || trees.types.is_aggregate(ty) || is_clobber(trees, rhs);
    if is_copy || function.touches_volatile(trees, stmt) {
        return None;
    }
    let reads = code.reads_of(rhs);
    if reads.variables.iter().any(|&var| !code.variables[var].is_shown) {
        return None;
    }
    let text = driver::plain(|out| Printer::new(trees, function, Form::PLAIN).right_side(out, lhs, rhs));
    Some(Expression { text, reads })
}

/// The expressions, by what they read.
#[derive(Default)]
struct Readers {
    of_variable: Vec<Vec<usize>>,
    /// The loads through a pointer.
    of_anything: BitSet,
}

impl Readers {
    fn add(&mut self, fact: usize, reads: &Reads) {
        for &var in &reads.variables {
            self.of_variable[var].push(fact);
        }
        if reads.anywhere {
            self.of_anything.insert(fact);
        }
    }

    fn spoilt_by(&self, code: &Code, access: &Access) -> BitSet {
        let mut spoilt = BitSet::new();
        let mut writes_what_pointers_reach = access.writes_anywhere;
        for (var, _) in code.written_by(access) {
            spoilt.extend(self.of_variable[var].iter().copied());
            writes_what_pointers_reach |= code.variables[var].is_exposed;
        }
        if writes_what_pointers_reach {
            spoilt.union_with(&self.of_anything);
        }
        spoilt
    }
}
