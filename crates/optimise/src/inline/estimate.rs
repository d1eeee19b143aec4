//! How large a callee's copy would be at one call: without what constant arguments rule out or make constant, and without
//! what only serves to pass parameters and the result.

use base::{IdMap, Set};
use gimple::operand::is_invariant;
use gimple::{BlockId, Call, ENTRY, EXIT, EdgeKind, Function, StmtId, StmtKind};
use smallvec::SmallVec;
use tree::{BinaryOp, DeclId, DeclKind, Kind, SsaId, TreeId, Trees};

use super::as_parameter_type;
use crate::place::enclosing;
use crate::size;

/// How many operations may lie between a parameter and a test for GCC to work the test out.
const LONGEST_CHAIN: u32 = 10;
/// How many definitions are followed back from a name that has not been looked at yet.
const DEEPEST_SEARCH: u32 = 64;

/// For the names that have been looked at, whether they will be constants.
type Constants = IdMap<SsaId, bool>;

/// What it takes to enter and leave a function, besides its `return`.
const UNINLINED_FUNCTION_INSNS: i32 = 2;

/// How large a function is where it is not inlined.
pub(crate) fn size_alone(trees: &Trees, function: &Function) -> i32 {
    let general = Specialised::without_constants(function);
    let size_of = |stmt| general.own_size(trees, stmt) + general.indices_in(trees, stmt).len() as i32;
    UNINLINED_FUNCTION_INSNS + function.all_stmts().map(size_of).sum::<i32>()
}

/// A function as one call uses it.
pub(crate) struct Specialised<'a> {
    callee: &'a Function,
    args: &'a [TreeId],
    /// Every argument is taken for a constant, and for one that rules out all that it could.
    is_at_best: bool,
}

impl<'a> Specialised<'a> {
    pub fn new(callee: &'a Function, call: &'a Call) -> Specialised<'a> {
        Specialised { callee, args: &call.args, is_at_best: false }
    }

    pub fn without_constants(callee: &'a Function) -> Specialised<'a> {
        Specialised { callee, args: &[], is_at_best: false }
    }

    /// No call has a smaller copy.
    pub fn at_best(callee: &'a Function) -> Specialised<'a> {
        Specialised { callee, args: &[], is_at_best: true }
    }

    pub fn reached_blocks(&self, trees: &mut Trees) -> Set<BlockId> {
        let mut reached = Set::default();
        self.walk(trees, |_, block| reached.insert(block));
        reached
    }

    /// `None` if it is more than `limit`.
    pub fn size_up_to(&self, trees: &mut Trees, limit: i32) -> Option<i32> {
        let mut halves = 0;
        let mut constants = Constants::default();
        self.walk(trees, |trees, block| {
            self.callee.block_stmts(block).all(|stmt| {
                let is_call = self.callee[stmt].as_call().is_some();
                if is_call || !self.folds_away(trees, stmt, &mut constants, DEEPEST_SEARCH) {
                    halves += self.own_size(trees, stmt) * self.halves_left(trees, stmt);
                }
                let indices = self.indices_in(trees, stmt).into_iter();
                let varying = indices.filter(|&index| !self.is_constant(trees, index, &mut constants, DEEPEST_SEARCH));
                halves += 2 * varying.count() as i32;
                halves <= 2 * limit
            })
        });
        (halves <= 2 * limit).then_some((halves + 1) / 2)
    }

    /// Visits each block that may run, for as long as `visit` says to go on.
    fn walk(&self, trees: &mut Trees, mut visit: impl FnMut(&Trees, BlockId) -> bool) {
        let mut seen = Set::from_iter([EXIT]);
        let mut pending = vec![ENTRY];
        while let Some(block) = pending.pop() {
            if !seen.insert(block) {
                continue;
            }
            if !visit(trees, block) {
                return;
            }
            match self.known_successor(trees, block) {
                Some(only) => pending.push(only),
                None if self.is_at_best && self.may_be_decided(trees, block) => {}
                None => pending.extend(self.callee.cfg.successors(block)),
            }
        }
    }

    /// Whether constant arguments could decide the branch that ends a block.
    fn may_be_decided(&self, trees: &Trees, block: BlockId) -> bool {
        let tested = match self.callee.last_in(block).map(|branch| &self.callee[branch]) {
            Some(StmtKind::Cond(cond)) if is_invariant(trees, cond.rhs) => trees.as_ssa(cond.lhs),
            Some(StmtKind::Switch(switch)) => trees.as_ssa(switch.index),
            _ => None,
        };
        tested.is_some_and(|name| self.is_constant(trees, name, &mut Constants::default(), DEEPEST_SEARCH))
    }

    fn known_successor(&self, trees: &mut Trees, block: BlockId) -> Option<BlockId> {
        let callee = self.callee;
        let branch = callee.last_in(block)?;
        match &callee[branch] {
            StmtKind::Cond(cond) if is_invariant(trees, cond.rhs) => {
                let lhs = self.value_of(trees, cond.lhs, LONGEST_CHAIN)?;
                let outcome = trees.at(callee.origin_of(branch)).binary(cond.op, ctypes::Type::BOOL, lhs, cond.rhs);
                let holds = !trees.int(outcome)?.is_zero();
                // With NaNs about, no comparison says when `x < 0.0` fails, so GCC never rules that edge out.
                let has_inverse =
                    !trees.types.is_float(trees.ty(lhs)) || matches!(cond.op, BinaryOp::Eq | BinaryOp::Ne);
                let kind = if holds { EdgeKind::True } else { EdgeKind::False };
                let taken = callee.cfg.succ_of_kind(block, kind).filter(|_| has_inverse || !holds)?;
                Some(callee.cfg[taken].dest())
            }
            StmtKind::Switch(switch) => {
                let index = self.value_of(trees, switch.index, LONGEST_CHAIN)?;
                callee.block_at(switch.label_for(trees, trees.int(index)?))
            }
            _ => None,
        }
    }

    /// What a name comes to, if it is computed from constants and from one parameter whose argument is constant.
    fn value_of(&self, trees: &mut Trees, operand: TreeId, steps: u32) -> Option<TreeId> {
        let callee = self.callee;
        if let Some(param) = self.parameter_in(trees, operand) {
            let argument = self.constant_argument(trees, param)?;
            return Some(as_parameter_type(trees, argument, param, trees.origin_of(argument)));
        }
        let definition = callee.definition(trees.as_ssa(operand)?)?;
        let StmtKind::Assign { rhs, .. } = callee[definition] else { return None };
        let origin = callee.origin_of(definition);
        let ty = trees.ty(operand);
        let steps = steps.checked_sub(1)?;
        let value = match trees.kind(rhs) {
            Kind::Ssa(_) => self.value_of(trees, rhs, steps)?,
            Kind::Unary(op, inner) if !op.is_reference() => {
                let inner = self.value_of(trees, inner, steps)?;
                trees.at(origin).unary(op, ty, inner)
            }
            Kind::Binary(op, first, second) if is_invariant(trees, second) => {
                let first = self.value_of(trees, first, steps)?;
                trees.at(origin).binary(op, ty, first, second)
            }
            Kind::Binary(op, first, second) if is_invariant(trees, first) => {
                let second = self.value_of(trees, second, steps)?;
                trees.at(origin).binary(op, ty, first, second)
            }
            _ => return None,
        };
        trees.is_literal(value).then_some(value)
    }

    fn constant_argument(&self, trees: &Trees, param: DeclId) -> Option<TreeId> {
        let position = self.callee.params.iter().position(|&it| it == param)?;
        self.args.get(position).copied().filter(|&argument| is_invariant(trees, argument))
    }

    /// Whether all that a statement works on will be constants, whichever they are.
    fn folds_away(&self, trees: &Trees, stmt: StmtId, constants: &mut Constants, depth: u32) -> bool {
        let callee = self.callee;
        let mut inputs: SmallVec<[_; 4]> = callee.names_read_by(stmt).collect();
        let can_fold = match &callee[stmt] {
            StmtKind::Assign { .. } | StmtKind::Cond(_) | StmtKind::Switch(_) => callee.vuse(stmt).is_none(),
            StmtKind::Call(call) => call.flags(trees).is_const,
            StmtKind::Phi { .. } => {
                let chooses_parameter = inputs.iter().any(|&name| callee[name].default_def);
                let chooser = callee.block_of(stmt).and_then(|block| self.chooser(trees, block));
                inputs.extend(chooser);
                chooser.is_some() && !chooses_parameter
            }
            _ => false,
        };
        can_fold && inputs.into_iter().all(|name| self.is_constant(trees, name, constants, depth))
    }

    fn is_constant(&self, trees: &Trees, name: SsaId, constants: &mut Constants, depth: u32) -> bool {
        if let Some(&known) = constants.get(&name) {
            return known;
        }
        let is_constant = match self.callee.definition(name) {
            Some(definition) => depth > 0 && self.folds_away(trees, definition, constants, depth - 1),
            None => self.callee[name].var.is_some_and(|var| match self.is_at_best {
                true => trees[var].kind == DeclKind::Parameter,
                false => self.constant_argument(trees, var).is_some(),
            }),
        };
        constants.insert(name, is_constant);
        is_constant
    }

    /// The name whose comparison with a constant alone decides by which edge control enters `join`.
    fn chooser(&self, trees: &Trees, join: BlockId) -> Option<SsaId> {
        let cfg = &self.callee.cfg;
        let fork_before = |block| match cfg.single_succ(block) {
            Some(_) => cfg.single_pred(block).map(|edge| cfg[edge].src()),
            None => Some(block),
        };
        let mut forks = cfg.predecessors(join).map(fork_before);
        let fork = forks.next()?.filter(|&first| forks.all(|other| other == Some(first)))?;
        let StmtKind::Cond(cond) = self.callee[self.callee.last_in(fork)?] else { return None };
        trees.as_ssa(cond.lhs).filter(|_| is_invariant(trees, cond.rhs))
    }

    /// The parameter whose value on entry `operand` is.
    fn parameter_in(&self, trees: &Trees, operand: TreeId) -> Option<DeclId> {
        let name = &self.callee[trees.as_ssa(operand)?];
        name.var.filter(|&var| name.default_def && trees[var].kind == DeclKind::Parameter)
    }

    /// The names that a statement subscripts with. Each takes an instruction to work the address out.
    fn indices_in(&self, trees: &Trees, stmt: StmtId) -> Vec<SsaId> {
        let kind = &self.callee[stmt];
        let index_of =
            |step| if let Kind::ArrayRef { index, .. } = trees.kind(step) { trees.as_ssa(index) } else { None };
        let mut indices = Vec::new();
        let mut look_at = |&operand: &TreeId| {
            indices.extend(std::iter::successors(Some(operand), |&part| enclosing(trees, part)).filter_map(index_of));
        };
        kind.outputs().iter().for_each(&mut look_at);
        kind.for_each_input(look_at);
        indices
    }

    /// A test of `__builtin_expect` counts for one less, as it merges with the comparison before it.
    fn own_size(&self, trees: &Trees, stmt: StmtId) -> i32 {
        let callee = self.callee;
        let tested = if let StmtKind::Cond(cond) = callee[stmt] { trees.as_ssa(cond.lhs) } else { None };
        let source = tested.and_then(|name| callee[callee.definition(name)?].as_call());
        size::of_stmt(trees, callee, stmt) - i32::from(source.is_some_and(|call| call.builtin(trees) == Some("expect")))
    }

    /// How many halves of a statement are expected to outlast inlining. An access through a parameter may well become one
    /// to a variable of the caller, and that may become a register.
    fn halves_left(&self, trees: &Trees, stmt: StmtId) -> i32 {
        let callee = self.callee;
        let (lhs, rhs) = match callee[stmt] {
            StmtKind::Return(_) => return 0,
            StmtKind::Assign { lhs, rhs } if callee.is_memory(trees, lhs) || callee.is_memory(trees, rhs) => (lhs, rhs),
            _ => return 2,
        };
        let is_behind_parameter = |place| match trees.kind(trees.base_object(place)) {
            Kind::Mem { pointer, .. } => self.parameter_in(trees, pointer).is_some(),
            _ => false,
        };
        let is_callers_variable = |place| match trees.kind(trees.base_object(place)) {
            Kind::Mem { pointer, .. } => self.points_to_local(trees, pointer),
            _ => false,
        };
        let variable_of = |place| trees.as_decl(trees.base_object(place));
        let is_in = |place, kind| variable_of(place).is_some_and(|var| trees[var].kind == kind);
        let reads_parameter = is_in(rhs, DeclKind::Parameter)
            && variable_of(rhs).is_some_and(|param| !self.is_written_before(trees, param, stmt));
        if reads_parameter && callee.is_register(trees, lhs) || is_callers_variable(lhs) || is_callers_variable(rhs) {
            return 0;
        }
        let source_is_free = reads_parameter || is_behind_parameter(rhs) || callee.is_value(trees, rhs);
        let target_is_free = callee.is_register(trees, lhs)
            || is_behind_parameter(lhs)
            || is_in(lhs, DeclKind::Parameter)
            || is_in(lhs, DeclKind::Result);
        if source_is_free && target_is_free { 1 } else { 2 }
    }

    /// Whether `pointer` is a parameter whose argument is the address of one of the caller's variables.
    fn points_to_local(&self, trees: &Trees, pointer: TreeId) -> bool {
        let argument = self.parameter_in(trees, pointer).and_then(|param| self.constant_argument(trees, param));
        let Some(Kind::AddressOf(object)) = argument.map(|argument| trees.kind(argument)) else { return false };
        trees.as_decl(trees.base_object(object)).is_some_and(|var| !trees[var].is_global())
    }

    /// For a parameter in memory. It goes by the order of the text.
    fn is_written_before(&self, trees: &Trees, param: DeclId, stmt: StmtId) -> bool {
        let callee = self.callee;
        let is_exposed = callee.is_addressable(trees, param);
        callee.all_stmts().take_while(|&earlier| earlier != stmt).any(|earlier| {
            let target = callee[earlier].lhs().and_then(|lhs| trees.as_decl(trees.base_object(lhs)));
            target == Some(param) || is_exposed && target.is_none() && callee.vdef(earlier).is_some()
        })
    }
}
