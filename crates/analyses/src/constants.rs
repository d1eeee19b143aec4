//! Kildall's constant propagation, for integers. At each point a variable has one value of this lattice:
//!
//! ```text
//!         UNDEF           no assignment has been seen
//!   …  -1   0   1  …      it has this value on every path
//!          NAC            not a constant
//! ```
//!
//! Every edge counts as one that may be taken, so it finds less than GCC's `ccp`, which also follows conditions. A PHI
//! takes each argument on its own edge. The facts that are shown are `k=4` and `n=NAC`; what is UNDEF is left out.

use std::cell::RefCell;

use base::{Map, index_of};
use ctypes::{Int, IntFormat};
use gimple::{BlockId, StmtKind};
use graph::dataflow::{Analysis, BitSet, Direction, Facts, Study};
use proto::dataflow::{Dataflow, Edge, Fact, FactSet, Line, Meet, TooLarge, Topic};
use tree::{BinaryOp, Kind, TreeId, Trees, UnaryOp, int_operation};

use crate::accesses::{Access, Code, VarId, Write};
use crate::report::{fact_set, positions, report, statement_ranges};

/// The most statements and blocks, times variables. A value takes more room than a bit.
const MOST_VALUES: u64 = 5_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Value {
    Undefined,
    Constant(Int),
    Varying,
}

impl Value {
    fn meet(self, other: Value) -> Value {
        match (self, other) {
            (Value::Undefined, value) | (value, Value::Undefined) => value,
            _ if self == other => self,
            _ => Value::Varying,
        }
    }
}

/// A value for each variable. One that is no integer stays undefined.
type Values = Vec<Value>;

struct Constants<'a> {
    code: &'a Code<'a>,
    /// For each variable that is followed, its width and sign.
    formats: Vec<Option<IntFormat>>,
    /// The facts are numbered as they are first met.
    numbers: RefCell<Map<(VarId, Value), usize>>,
    facts: RefCell<Vec<Fact>>,
}

pub(crate) fn solve(code: &Code) -> Result<Dataflow, TooLarge> {
    code.check_size(code.variables.len(), MOST_VALUES)?;
    let types = &code.subject.trees.types;
    let format_of = |ty| types.int_format(ty).filter(|_| types.is_integer(ty) && !types.is_volatile(ty));
    let formats = code.variables.iter().map(|variable| format_of(variable.ty)).collect();
    let analysis = Constants { code, formats, numbers: RefCell::default(), facts: RefCell::default() };
    let cfg = &code.subject.function.cfg;
    let study = Study::new(cfg, &analysis, &|values| analysis.facts_of(values, 0..values.len()));
    let mut found = report(Topic::Constants, code.subject.graph(), &study, Meet::Other, Vec::new());
    if found.has_fixed_point {
        analysis.add_details(&mut found, &graph::dataflow::solve(cfg, &analysis));
    }
    found.facts = analysis.facts.into_inner();
    Ok(found)
}

impl Analysis<BlockId> for Constants<'_> {
    type Fact = Values;

    fn direction(&self) -> Direction {
        Direction::Forward
    }

    /// Nothing is known of the parameters and the globals.
    fn boundary(&self) -> Values {
        let mut values = self.top();
        for (var, _) in self.code.variables.iter().enumerate().filter(|(_, variable)| variable.is_given) {
            self.set(&mut values, var, Value::Varying);
        }
        values
    }

    fn top(&self) -> Values {
        vec![Value::Undefined; self.formats.len()]
    }

    fn meet(&self, values: &mut Values, others: &Values) {
        for (value, &other) in values.iter_mut().zip(others) {
            *value = value.meet(other);
        }
    }

    fn transfer(&self, block: BlockId, values: &Values) -> Values {
        let mut values = values.clone();
        for access in &self.code.blocks[block] {
            self.execute(access, &mut values);
        }
        values
    }

    fn along(&self, from: BlockId, to: BlockId, values: &Values) -> Option<Values> {
        let edge = self.code.subject.function.cfg.edge_between(from, to)?;
        let mut carried = None;
        for (result, argument) in self.code.phi_copies(edge) {
            self.set(carried.get_or_insert_with(|| values.clone()), result, self.evaluate(argument, values));
        }
        carried
    }
}

impl Constants<'_> {
    fn set(&self, values: &mut Values, var: VarId, value: Value) {
        let Some(format) = self.formats[var] else { return };
        values[var] = if let Value::Constant(int) = value { Value::Constant(int.convert(format)) } else { value };
    }

    /// Gives the variables that it has set.
    fn execute(&self, access: &Access, values: &mut Values) -> Vec<VarId> {
        let assigned = match self.code.subject.function[access.stmt] {
            StmtKind::Phi { .. } => return Vec::new(),
            StmtKind::Assign { rhs, .. } => self.evaluate(rhs, values),
            _ => Value::Varying,
        };
        let mut written = Vec::new();
        for (var, write) in self.code.written_by(access) {
            let value = match write {
                Write::Whole => assigned,
                Write::Perhaps => Value::Varying,
                Write::End => Value::Undefined,
            };
            self.set(values, var, value);
            written.push(var);
        }
        written
    }

    fn evaluate(&self, tree: TreeId, values: &Values) -> Value {
        let trees = self.code.subject.trees;
        if let Some(int) = trees.int(tree) {
            return Value::Constant(int);
        }
        if let Some(var) = self.code.id_of(tree) {
            return if self.formats[var].is_some() { values[var] } else { Value::Varying };
        }
        let kind = trees.kind(tree);
        if !matches!(kind, Kind::Unary(..) | Kind::Binary(..) | Kind::Cond(..)) {
            return Value::Varying;
        }
        let mut operands = Vec::new();
        trees.for_each_operand(kind, |operand| operands.push(self.evaluate(operand, values)));
        if operands.contains(&Value::Varying) {
            return Value::Varying;
        }
        let constant = |value: &Value| if let Value::Constant(int) = *value { Some(int) } else { None };
        match operands.iter().map(constant).collect::<Option<Vec<Int>>>() {
            Some(ints) => compute(trees, tree, &ints).map_or(Value::Varying, Value::Constant),
            None => Value::Undefined,
        }
    }

    /// The facts about `variables`.
    fn facts_of(&self, values: &Values, variables: impl Iterator<Item = VarId>) -> BitSet {
        variables.filter_map(|var| self.fact(var, values[var])).collect()
    }

    fn fact(&self, var: VarId, value: Value) -> Option<usize> {
        let variable = &self.code.variables[var];
        if value == Value::Undefined || !variable.is_shown {
            return None;
        }
        let add = || {
            let name = match value {
                Value::Constant(int) => format!("{}={int}", variable.name),
                _ => format!("{}=NAC", variable.name),
            };
            let mut facts = self.facts.borrow_mut();
            facts.push(Fact { name, group: var as u32, definition: None });
            facts.len() - 1
        };
        Some(*self.numbers.borrow_mut().entry((var, value)).or_insert_with(add))
    }

    /// Adds what each statement and each edge does at the fixed point.
    fn add_details(&self, found: &mut Dataflow, fixed_point: &Facts<BlockId, Values>) {
        let cfg = &self.code.subject.function.cfg;
        let ranges = statement_ranges(&found.graph);
        let positions = positions(cfg);
        for block in self.code.all_blocks() {
            let from = positions[block];
            let mut values = fixed_point.before[block].clone();
            for access in &self.code.blocks[block] {
                let written = self.execute(access, &mut values);
                found.blocks[from].lines.push(Line {
                    range: ranges[&index_of(access.stmt)].clone(),
                    generated: fact_set(&self.facts_of(&values, written.into_iter())),
                    killed: FactSet::default(),
                    after: fact_set(&self.facts_of(&values, 0..values.len())),
                });
            }
            for &edge in cfg[block].succs() {
                let succ = cfg[edge].dest();
                let Some(carried) = self.along(block, succ, &values) else { continue };
                let results = self.code.phi_copies(edge).map(|(result, _)| result);
                let generated = fact_set(&self.facts_of(&carried, results));
                found.edges.push(Edge { from, to: positions[succ], generated });
            }
        }
    }
}

/// An operation on constants. `None` where C gives it no meaning, or its result is no integer.
fn compute(trees: &Trees, operation: TreeId, operands: &[Int]) -> Option<Int> {
    let ty = trees.ty(operation);
    let format = trees.types.int_format(ty)?;
    let truth = |holds: bool| (format.wrap(holds.into()), false);
    let is_lowest = |a: Int| a.is_negative() && a == a.format().min();
    let (result, overflows) = match (trees.kind(operation), operands) {
        (Kind::Unary(UnaryOp::Convert, _), &[a]) => (a, false),
        (Kind::Unary(UnaryOp::BitNot, _), &[a]) => (!a, false),
        (Kind::Unary(UnaryOp::TruthNot, _), &[a]) => truth(a.is_zero()),
        (Kind::Unary(UnaryOp::Abs | UnaryOp::Absu, _), &[a]) if !a.is_negative() => (a, false),
        (Kind::Unary(UnaryOp::Negate | UnaryOp::Abs | UnaryOp::Absu, _), &[a]) => (-a, is_lowest(a)),
        (Kind::Binary(op, ..), &[a, b]) if op.is_comparison() => {
            // The outcomes are bits for less, equal and greater.
            let outcome = 1 << (a.compare(b) as i8 + 1);
            truth(op.outcomes()? & outcome != 0)
        }
        (Kind::Binary(BinaryOp::ShiftLeft | BinaryOp::ShiftRight, ..), &[a, count])
            if count.to_u64().is_none_or(|count| count >= a.format().bits.into()) =>
        {
            return None;
        }
        (Kind::Binary(op, ..), &[a, b]) => int_operation(op, a, b)?,
        (Kind::Cond(..), &[condition, then, otherwise]) => (if condition.is_zero() { otherwise } else { then }, false),
        _ => return None,
    };
    let is_meaningless = overflows && trees.overflow_is_undefined(ty);
    (!is_meaningless).then(|| result.convert(format))
}
