//! What each pointer of a function may point to, and which of its objects other code can get at.

use base::{Map, index_of};
use gimple::{StmtId, StmtKind};
use smallvec::SmallVec;
use tree::{BinaryOp, DeclId, Kind, SsaId, TreeId, UnaryOp};

use super::calls::Returned;
use super::solver::{ESCAPED, Node, OUTSIDE, Object, Objects, Solver};
use crate::body::Body;

pub(crate) struct PointsTo {
    solver: Solver,
    /// By name.
    names: Vec<Option<Node>>,
    returned: Node,
    /// For a call that reads through the pointers that it finds: all that it can reach from its arguments.
    reachable: Map<StmtId, Node>,
}

impl PointsTo {
    pub fn of(body: &Body) -> PointsTo {
        let mut solver = Solver::new(body.function.params.len(), body.function.name_limit());
        let returned = solver.node();
        solver.load(returned, returned);
        let names = vec![None; body.function.name_limit()];
        let mut inclusions = Inclusions { body, solver, names, returned, reachable: Map::default() };
        inclusions.parameters();
        body.function.all_stmts().for_each(|stmt| inclusions.statement(stmt));
        let Inclusions { mut solver, names, reachable, .. } = inclusions;
        solver.solve();
        PointsTo { solver, names, returned, reachable }
    }

    /// `None` if nothing is known: the name is newer than the analysis, or no address has ever reached it.
    pub fn of_name(&self, name: SsaId) -> Option<Objects> {
        let node = (*self.names.get(index_of(name) as usize)?)?;
        Some(self.solver.objects_in(node)).filter(|objects| !objects.is_empty())
    }

    pub fn has_escaped(&self, object: Object) -> bool {
        self.solver.holds(ESCAPED, object)
    }

    /// Whether the caller can reach it from the result.
    pub fn is_returned(&self, object: Object) -> bool {
        self.solver.holds(self.returned, object)
    }

    pub fn reachable_in(&self, call: StmtId) -> Option<Objects> {
        self.reachable.get(&call).map(|&node| self.solver.objects_in(node))
    }
}

pub(super) fn object_for(body: &Body, var: DeclId) -> Object {
    if body.trees[var].is_global() { Object::Global(var) } else { Object::Local(var) }
}

/// States what each statement says about pointers. An integer can hold one too.
struct Inclusions<'a, 'b> {
    body: &'a Body<'b>,
    solver: Solver,
    names: Vec<Option<Node>>,
    returned: Node,
    reachable: Map<StmtId, Node>,
}

impl Inclusions<'_, '_> {
    fn name(&mut self, name: SsaId) -> Node {
        *self.names[index_of(name) as usize].get_or_insert_with(|| self.solver.node())
    }

    fn parameters(&mut self) {
        for (position, &parameter) in self.body.function.params.iter().enumerate() {
            let node = match self.body.function.known_default_definition(parameter) {
                Some(name) => self.name(name),
                None => self.solver.contents(Object::Local(parameter)),
            };
            self.solver.add(node, Object::Parameter(position));
        }
    }

    fn statement(&mut self, stmt: StmtId) {
        let kind = &self.body.function[stmt];
        match kind {
            // A number that is stored points nowhere.
            &StmtKind::Assign { rhs, .. }
                if self.body.trees.is_literal(rhs) && !self.body.trees.types.is_pointer(self.body.trees.ty(rhs)) => {}
            StmtKind::Assign { .. } | StmtKind::Phi { .. } if let Some(name) = self.body.result(stmt) => {
                let value = self.name(name);
                kind.for_each_input(|&input| self.flow(value, input));
                let is_load = self.body.function.vuse(stmt).is_some() && self.body.function.vdef(stmt).is_none();
                if is_load && self.body.function.touches_volatile(self.body.trees, stmt) {
                    self.solver.copy(value, OUTSIDE);
                }
            }
            &StmtKind::Assign { lhs, rhs } => {
                let value = self.value(rhs);
                self.assign(lhs, value);
            }
            StmtKind::Call(_) => self.call(stmt),
            StmtKind::Return(Some(value)) => self.flow(self.returned, *value),
            StmtKind::Asm(asm) => {
                for &operand in asm.inputs.iter().chain(&asm.outputs) {
                    self.flow(ESCAPED, operand);
                    if self.body.function.is_memory(self.body.trees, operand) {
                        self.flow_address(ESCAPED, operand);
                    }
                }
                asm.outputs.iter().for_each(|&output| self.assign(output, OUTSIDE));
            }
            _ => {}
        }
    }

    fn assign(&mut self, lhs: TreeId, value: Node) {
        if let Some(name) = self.body.trees.as_ssa(lhs) {
            let node = self.name(name);
            return self.solver.copy(node, value);
        }
        let pointer = self.address(lhs);
        self.solver.store(pointer, value);
    }

    /// The pointers that an operand may hold.
    fn value(&mut self, operand: TreeId) -> Node {
        if let Some(name) = self.body.trees.as_ssa(operand) {
            return self.name(name);
        }
        let node = self.solver.node();
        self.flow(node, operand);
        node
    }

    /// The objects that a reference may lie in.
    fn address(&mut self, reference: TreeId) -> Node {
        let trees = &self.body.trees;
        if let Kind::Mem { pointer, .. } = trees.kind(trees.base_object(reference))
            && let Some(name) = trees.as_ssa(pointer)
        {
            return self.name(name);
        }
        let node = self.solver.node();
        self.flow_address(node, reference);
        node
    }

    /// Lets `to` hold the pointers that `value` may hold.
    fn flow(&mut self, to: Node, value: TreeId) {
        let trees = &self.body.trees;
        let is_pointer = |tree| trees.types.is_pointer(trees.ty(tree));
        match trees.kind(value) {
            Kind::Ssa(name) => {
                let from = self.name(name);
                self.solver.copy(to, from);
            }
            Kind::AddressOf(object) => self.flow_address(to, object),
            Kind::Int { .. } if is_pointer(value) && !trees.is_int(value, 0) => self.solver.add(to, Object::Nonlocal),
            _ if self.body.function.is_memory(trees, value) => {
                let pointer = self.address(value);
                self.solver.load(to, pointer);
            }
            Kind::Binary(BinaryOp::PointerPlus, pointer, _) => self.flow(to, pointer),
            Kind::Binary(op, ..) if op.is_comparison() || op == BinaryOp::PointerDiff => {}
            kind => {
                if trees.operand_of(UnaryOp::Convert, value).is_some_and(|from| is_pointer(value) && !is_pointer(from))
                {
                    self.solver.add(to, Object::Nonlocal);
                }
                trees.for_each_operand(kind, |operand| self.flow(to, operand));
            }
        }
    }

    fn flow_address(&mut self, to: Node, object: TreeId) {
        match self.body.trees.kind(self.body.trees.base_object(object)) {
            Kind::Decl(var) => self.solver.add(to, object_for(self.body, var)),
            Kind::Mem { pointer, .. } | Kind::TargetMem { pointer, .. } => self.flow(to, pointer),
            _ => self.solver.add(to, Object::Nonlocal),
        }
    }

    fn call(&mut self, stmt: StmtId) {
        let call = self.body.call(stmt).expect("the statement is a call");
        let Some(effect) = self.body.call_effect(stmt) else {
            call.args.iter().for_each(|&argument| self.flow(ESCAPED, argument));
            return call.lhs.into_iter().for_each(|lhs| self.assign(lhs, OUTSIDE));
        };
        let arguments: SmallVec<[_; 8]> = call.args.iter().map(|&argument| self.value(argument)).collect();
        // GCC works these sets out while `va_arg` is still a call, which lets the list escape.
        if let Some(&list) = arguments.first().filter(|_| self.body.builtin(stmt) == Some("va_start")) {
            self.solver.copy(ESCAPED, list);
        }
        for (&argument, escape) in arguments.iter().zip(&effect.accesses.parameters) {
            if escape.itself {
                self.solver.copy(ESCAPED, argument);
            } else if escape.contents {
                self.solver.load(ESCAPED, argument);
            }
        }
        if let Some((to, from)) = effect.copies {
            let moved = self.solver.node();
            self.solver.load(moved, arguments[from]);
            self.solver.store(arguments[to], moved);
        } else {
            effect.accesses.stores.parts.iter().for_each(|part| self.solver.store(arguments[part.parameter], OUTSIDE));
        }
        if effect.reads_deeply {
            let reachable = self.solver.node();
            arguments.iter().for_each(|&argument| self.solver.copy(reachable, argument));
            self.solver.load(reachable, reachable);
            self.reachable.insert(stmt, reachable);
        }
        let Some(lhs) = call.lhs else { return };
        let result = self.solver.node();
        match effect.result {
            Returned::FirstArgument => arguments.first().into_iter().for_each(|&first| self.solver.copy(result, first)),
            Returned::Fresh => {
                self.solver.add(result, Object::Heap(stmt));
            }
            Returned::Reachable => {
                for (&argument, returned) in arguments.iter().zip(&effect.accesses.returned) {
                    if returned.itself {
                        self.solver.copy(result, argument);
                    }
                    if returned.contents {
                        let behind = self.solver.node();
                        self.solver.load(behind, argument);
                        self.solver.load(behind, behind);
                        self.solver.copy(result, behind);
                    }
                }
                self.solver.copy(result, OUTSIDE);
            }
        }
        self.assign(lhs, result);
    }
}
