//! The flow of control in one function: by labels, binds and trys before the `cfg` pass, and by edges after it.

use base::{Map, Span};
use gimple::{BlockId, ENTRY, EXIT, EdgeId, EdgeKind, Function, Property, SeqId, StmtId, StmtKind};
use tree::{DeclId, TreeId, Trees};

use super::Loader;
use crate::code::{Instruction, Named, Op, Operand, Pc, Register, Routine, Shape, Site, Switch, Target};
use crate::problem::{Problem, rules};

pub(super) struct Translator<'a, 'b> {
    pub loader: &'b mut Loader<'a>,
    pub trees: &'a Trees,
    pub routine: Routine,
    pub homes: Map<Named, Register>,
    pub(super) function: &'b Function,
    /// The function's position in the image.
    number: u32,
    /// What the next instruction stands for.
    site: Site,
    /// The place of each label, and the innermost try whose body holds it.
    labels: Map<DeclId, (Target, Option<StmtId>)>,
    outer_trys: Map<StmtId, StmtId>,
    /// The trys around the current statement, the innermost last.
    trys: Vec<Try>,
    /// The ways out of the current statement that have to run clean-ups first.
    detours: Vec<(Target, DeclId)>,
    /// The ways out of the current block, by the block that they lead to.
    exits: Map<BlockId, Target>,
    label_blocks: Map<DeclId, BlockId>,
    block_starts: Map<BlockId, Target>,
    /// Where an edge leaves the argument for each PHI.
    phi_inputs: Map<StmtId, Register>,
}

#[derive(Clone, Copy)]
struct Try {
    stmt: StmtId,
    link: Register,
    cleanup: Target,
}

pub(super) fn translate(loader: &mut Loader, number: u32, function: &Function) -> Routine {
    let (trees, decl) = (loader.trees, function.decl);
    let routine = Routine {
        decl,
        entry: loader.code.instructions.len() as Pc,
        register_count: 0,
        params: Vec::new(),
        is_variadic: trees.types.signature(trees[decl].ty).is_some_and(|signature| signature.variadic),
        objects: Vec::new(),
        names: Vec::new(),
    };
    let mut translator = Translator {
        loader,
        trees,
        routine,
        homes: Map::default(),
        function,
        number,
        site: Site { function: decl, stmt: None, block: None, span: trees[decl].origin.span },
        labels: Map::default(),
        outer_trys: Map::default(),
        trys: Vec::new(),
        detours: Vec::new(),
        exits: Map::default(),
        label_blocks: Map::default(),
        block_starts: Map::default(),
        phi_inputs: Map::default(),
    };
    translator.routine.params = function.params.iter().map(|&param| translator.parameter(param)).collect();
    if function.has(Property::Cfg) {
        translator.graph();
    } else {
        translator.find_labels(function.body, None);
        translator.sequence(function.body);
        translator.move_to(None, function.span.last_byte());
        translator.glue(Op::Return(None));
    }
    translator.routine
}

impl Translator<'_, '_> {
    fn emit(&mut self, op: Op, is_step: bool) {
        self.loader.code.instructions.push(Instruction { op, is_step });
        self.loader.code.sites.push(self.site);
    }

    pub(super) fn glue(&mut self, op: Op) {
        self.emit(op, false);
    }

    fn move_to(&mut self, stmt: Option<StmtId>, span: Span) {
        self.site = Site { stmt, span, ..self.site };
    }

    fn new_target(&mut self) -> Target {
        self.loader.code.targets.push(0);
        Target(self.loader.code.targets.len() as u32 - 1)
    }

    /// Says that `target` is the next instruction.
    fn pin(&mut self, target: Target) {
        self.loader.code.targets[target.0 as usize] = self.loader.code.instructions.len() as Pc;
    }

    fn find_labels(&mut self, seq: SeqId, region: Option<StmtId>) {
        let function = self.function;
        for stmt in function.stmts(seq) {
            match function[stmt] {
                StmtKind::Label(label) => {
                    let target = self.new_target();
                    self.labels.insert(label, (target, region));
                }
                StmtKind::Bind { body, .. } => self.find_labels(body, region),
                StmtKind::Try { body, cleanup } => {
                    self.outer_trys.extend(region.map(|outer| (stmt, outer)));
                    self.find_labels(body, Some(stmt));
                    self.find_labels(cleanup, region);
                }
                _ => {}
            }
        }
    }

    fn sequence(&mut self, seq: SeqId) {
        let function = self.function;
        for stmt in function.stmts(seq) {
            match function[stmt] {
                StmtKind::Bind { body, .. } => self.sequence(body),
                StmtKind::Try { body, cleanup } => self.try_finally(stmt, body, cleanup),
                StmtKind::Label(label) => self.pin(self.labels[&label].0),
                _ => self.statement(stmt),
            }
        }
    }

    fn try_finally(&mut self, stmt: StmtId, body: SeqId, cleanup: SeqId) {
        let (link, start, after) = (self.new_register(), self.new_target(), self.new_target());
        self.trys.push(Try { stmt, link, cleanup: start });
        self.sequence(body);
        self.run_cleanups(1);
        self.trys.pop();
        self.glue(Op::Jump(after));
        self.pin(start);
        self.sequence(cleanup);
        self.glue(Op::LeaveCleanup { link });
        self.pin(after);
    }

    /// Runs the clean-ups of the innermost `count` trys.
    fn run_cleanups(&mut self, count: usize) {
        for at in (self.trys.len() - count..self.trys.len()).rev() {
            let Try { link, cleanup, .. } = self.trys[at];
            self.glue(Op::EnterCleanup { link, cleanup });
        }
    }

    /// How many trys a jump to `label` leaves. It may enter others: `goto` can skip a declaration.
    fn trys_left(&self, label: DeclId) -> usize {
        let outer = |stmt: &StmtId| self.outer_trys.get(stmt).copied();
        let around_label: Vec<_> = std::iter::successors(self.labels[&label].1, outer).collect();
        let shared = self.trys.iter().zip(around_label.iter().rev()).take_while(|(ours, its)| ours.stmt == **its);
        self.trys.len() - shared.count()
    }

    /// Where the current statement goes to reach `label`.
    fn way_to(&mut self, label: DeclId) -> Result<Target, Problem> {
        let way = if self.site.block.is_some() {
            self.label_blocks.get(&label).and_then(|block| self.exits.get(block)).copied()
        } else {
            self.labels.get(&label).map(|&(target, _)| target)
        };
        let way = way.ok_or_else(|| Problem::new(rules::BAD_JUMP, "a jump to a label that is not there"))?;
        if self.trys.is_empty() || self.trys_left(label) == 0 {
            return Ok(way);
        }
        let detour = self.new_target();
        self.detours.push((detour, label));
        Ok(detour)
    }

    /// Any statement but a bind, a try or a label.
    #[inline(never)]
    fn statement(&mut self, stmt: StmtId) {
        let function = self.function;
        self.move_to(Some(stmt), function.origin_of(stmt).span);
        let op = match function[stmt] {
            StmtKind::Assign { lhs, rhs } => self.assignment(lhs, rhs),
            StmtKind::Call(ref call) => self.call(call),
            StmtKind::Asm(ref asm) => self.asm(asm),
            StmtKind::Cond(cond) => self.branch(cond),
            StmtKind::Switch(ref switch) => self.switch(switch),
            StmtKind::Goto(label) => self.way_to(label).map(Op::Jump),
            StmtKind::ComputedGoto(pointer) => self.computed_goto(pointer),
            StmtKind::Return(value) => match self.leave(value) {
                Ok(()) => return,
                Err(problem) => Err(problem),
            },
            StmtKind::Phi { result, .. } => {
                let from = Operand::Register(self.phi_input(stmt));
                match self.register(result) {
                    Some(to) => Ok(Op::Copy { to, from }),
                    None => self.copy_from(result, from),
                }
            }
            StmtKind::Resx(_) => Err(Problem::unsupported("running code that handles an exception")),
            StmtKind::Label(_) | StmtKind::Predict(_) | StmtKind::Nop | StmtKind::MemoryPhi => return,
            StmtKind::Bind { .. } | StmtKind::Try { .. } => Err(Problem::unsupported("a scope inside a basic block")),
        };
        self.emit(op.unwrap_or_else(|problem| Op::Fail(problem.into())), true);
        for (detour, label) in std::mem::take(&mut self.detours) {
            self.pin(detour);
            self.run_cleanups(self.trys_left(label));
            self.glue(Op::Jump(self.labels[&label].0));
        }
    }

    fn branch(&mut self, cond: gimple::Cond) -> Result<Op, Problem> {
        let cfg = &self.function.cfg;
        let by_edge = |kind| Some(self.exits[&cfg[cfg.succ_of_kind(self.site.block?, kind)?].dest()]);
        let (then, otherwise) = match (by_edge(EdgeKind::True).zip(by_edge(EdgeKind::False)), cond.labels) {
            (Some(ways), _) => ways,
            (None, Some([then, otherwise])) => (self.way_to(then)?, self.way_to(otherwise)?),
            (None, None) => return Err(Problem::new(rules::BAD_JUMP, "a condition that leads nowhere")),
        };
        Ok(Op::Branch { test: self.test(cond.op, cond.lhs, cond.rhs)?, then, otherwise })
    }

    fn switch(&mut self, switch: &gimple::Switch) -> Result<Op, Problem> {
        let scalar = self.loader.scalar(self.trees.ty(switch.index))?;
        let mut cases = Vec::with_capacity(switch.cases.len());
        for case in &switch.cases {
            let (low, high) = (self.loader.constant(case.low)?, self.loader.constant(case.high.unwrap_or(case.low))?);
            cases.push((scalar.fit(low), scalar.fit(high), self.way_to(case.label)?));
        }
        let (index, default) = (self.value(switch.index)?, self.way_to(switch.default)?);
        Ok(Op::Switch(Box::new(Switch { index, scalar, cases, default })))
    }

    /// As in GCC, it runs no clean-up on its way.
    fn computed_goto(&mut self, pointer: TreeId) -> Result<Op, Problem> {
        let function = self.function;
        let mut ways = Vec::new();
        for label in function.all_stmts().filter_map(|stmt| function[stmt].as_label()) {
            if self.trees[label].addressable {
                let way = self.labels.get(&label).map(|&(target, _)| target).or_else(|| self.way_to(label).ok());
                ways.extend(way.zip(self.loader.address_of(label).ok()).map(|(way, address)| (address, way)));
            }
        }
        Ok(Op::ComputedGoto(self.value(pointer)?, ways.into()))
    }

    /// `return`. The step is the statement itself, and the clean-ups around it follow.
    fn leave(&mut self, value: Option<TreeId>) -> Result<(), Problem> {
        let (mut first, mut result) = (Op::Nothing, None);
        if let Some(value) = value {
            result = Some(match self.loader.scalar(self.trees.ty(value)) {
                Ok(scalar) if !self.function.is_value(self.trees, value) => {
                    let loaded = self.new_register();
                    first = self.computation(loaded, scalar, value)?;
                    (Operand::Register(loaded), Shape::Scalar(scalar))
                }
                _ => self.passed(value)?,
            });
        }
        self.emit(first, true);
        self.run_cleanups(self.trys.len());
        if let Some(edge) = self.site.block.and_then(|block| self.function.cfg.edge_between(block, EXIT)) {
            let to = self.new_target();
            self.edge(edge, to, false);
            self.pin(to);
        }
        self.glue(Op::Return(result));
        Ok(())
    }

    fn graph(&mut self) {
        let function = self.function;
        for block in function.cfg.blocks().chain([EXIT]) {
            let start = self.new_target();
            self.block_starts.insert(block, start);
            self.label_blocks.extend(function.block_labels(block).map(|(_, label)| (label, block)));
        }
        [ENTRY].into_iter().chain(function.cfg.blocks()).for_each(|block| self.block(block));
        self.pin(self.block_starts[&EXIT]);
        self.glue(Op::Return(None));
    }

    fn block(&mut self, block: BlockId) {
        let (function, cfg) = (self.function, &self.function.cfg);
        self.block_starts.get(&block).copied().into_iter().for_each(|start| self.pin(start));
        self.site.block = Some(block);
        self.move_to(None, cfg.origin_of(block).span);
        self.exits = cfg.successors(block).map(|successor| (successor, self.new_target())).collect();
        let start = self.loader.code.instructions.len();
        function.phis(block).chain(function.block_stmts(block)).for_each(|stmt| self.statement(stmt));
        // Passing through an empty block is a step, or `for (;;);` would never reach the limit.
        let is_empty = start == self.loader.code.instructions.len() && block != ENTRY;

        let is_onward = |&edge: &EdgeId| matches!(cfg[edge].kind, EdgeKind::Fallthrough | EdgeKind::Return);
        let (onward, others): (Vec<_>, Vec<_>) = cfg[block].succs().iter().copied().partition(is_onward);
        if onward.is_empty() {
            let problem = Problem::new(rules::UNREACHABLE, "control reached a place that it should never reach");
            self.emit(Op::Fail(problem.into()), is_empty);
        }
        for edge in onward.into_iter().chain(others) {
            self.pin(self.exits[&cfg[edge].dest()]);
            self.edge(edge, self.block_starts[&cfg[edge].dest()], is_empty);
        }
    }

    fn edge(&mut self, id: EdgeId, to: Target, is_step: bool) {
        let (function, edge) = (self.function, &self.function.cfg[id]);
        let mut phi_args = Vec::new();
        for phi in function.phis(edge.dest()) {
            let StmtKind::Phi { args, .. } = &function[phi] else { continue };
            match self.phi_argument(args[edge.pred_index()], phi, edge.dest()) {
                Ok(arg) => phi_args.push((self.phi_input(phi), arg)),
                Err(problem) => return self.emit(Op::Fail(problem.into()), is_step),
            }
        }
        self.loader.code.edges.push((self.number, id));
        let edge = self.loader.code.edges.len() as u32 - 1;
        self.emit(Op::Edge { edge, to, phi_args: phi_args.into() }, is_step);
    }

    /// A complex number or a vector is set aside by its address, so no other PHI of the block may overwrite it.
    fn phi_argument(&mut self, arg: TreeId, phi: StmtId, block: BlockId) -> Result<Operand, Problem> {
        let (function, trees) = (self.function, self.trees);
        let defines_it = |other: StmtId| {
            other != phi && function[other].lhs().is_some_and(|result| trees.kind(result) == trees.kind(arg))
        };
        if trees.types.has_components(trees.ty(arg)) && function.phis(block).any(defines_it) {
            return Err(self.unsupported(arg));
        }
        Ok(self.passed(arg)?.0)
    }

    fn phi_input(&mut self, phi: StmtId) -> Register {
        let register = self.phi_inputs.get(&phi).copied().unwrap_or_else(|| self.new_register());
        self.phi_inputs.insert(phi, register);
        register
    }
}
