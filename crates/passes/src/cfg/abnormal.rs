//! Computed `goto`s and `setjmp`. Any of many sources may reach any of many targets, so one dispatcher block stands
//! between them, and the number of edges is their sum and not their product.

use base::Origin;
use ctypes::Type;
use gimple::{BlockId, Call, Callee, Cursor, EdgeKind, InternalFn, Locus, Stmt, StmtId, StmtKind};

use super::Graph;
use crate::rules;

impl Graph<'_> {
    /// Each dispatcher is laid out after its first target.
    pub(super) fn make_abnormal_edges(&mut self) {
        let function = &*self.function;
        let ends = || function.cfg.blocks().filter_map(|block| Some((block, function.last_in(block)?)));
        let gotos: Vec<_> = ends().filter(|&(_, last)| matches!(function[last], StmtKind::ComputedGoto(_))).collect();
        let calls: Vec<_> = ends().filter(|&(_, last)| self.function.may_longjmp(self.trees, last)).collect();
        let mut goto_dispatcher = None;
        let mut call_dispatcher = None;
        for block in self.blocks() {
            if !gotos.is_empty() && self.function.block_labels(block).any(|(_, label)| self.trees[label].addressable) {
                let dispatcher = *goto_dispatcher.get_or_insert_with(|| self.share_computed_gotos(block, &gotos));
                self.dispatch(dispatcher, block);
            }
            let first = Cursor::after_labels(self.function, block).stmt();
            if let Some(setjmp) = first.filter(|&first| !calls.is_empty() && self.returns_twice(first)) {
                let origin = self.function.origin_of(setjmp).by(rules::ABNORMAL_DISPATCHER);
                let dispatcher = *call_dispatcher.get_or_insert_with(|| self.gather_calls(block, &calls, origin));
                self.dispatch(dispatcher, block);
            }
        }
    }

    fn dispatch(&mut self, dispatcher: BlockId, target: BlockId) {
        let origin = self.function.cfg.origin_of(dispatcher);
        self.connect(dispatcher, target, EdgeKind::Abnormal, origin, Locus::NOWHERE);
    }

    /// Each `goto *p` becomes `gotovar = p` and an edge to the one `goto gotovar`.
    fn share_computed_gotos(&mut self, after: BlockId, gotos: &[(BlockId, StmtId)]) -> BlockId {
        let origin = self.function.origin_of(gotos[0].1).by(rules::COMPUTED_GOTO_SHARED);
        let var = self.function.new_temporary(self.trees, Some("gotovar"), Type::VOID_POINTER, origin);
        self.function.locals.push(var);
        let shared = StmtKind::ComputedGoto(self.trees.at(origin).decl(var));
        let dispatcher = self.dispatcher(after, shared, origin);
        self.function.label_of(self.trees, dispatcher, origin);
        for &(block, goto) in gotos {
            let StmtKind::ComputedGoto(rhs) = self.function[goto] else { continue };
            let origin = self.function.origin_of(goto).by(rules::COMPUTED_GOTO_SHARED);
            let lhs = self.trees.at(origin).decl(var);
            let copy = self.function.add(self.trees, Stmt::unlocated(StmtKind::Assign { lhs, rhs }, origin));
            self.connect(block, dispatcher, EdgeKind::Fallthrough, origin, self.function.locus(goto));
            Cursor::last_of_block(self.function, block).replace(self.function, &[copy], origin.rule);
        }
        dispatcher
    }

    fn gather_calls(&mut self, after: BlockId, calls: &[(BlockId, StmtId)], origin: Origin) -> BlockId {
        let args = vec![self.trees.at(origin).int_constant(Type::BOOL, 0)];
        let call = Call::new(None, Callee::Internal(InternalFn::AbnormalDispatcher), args);
        let dispatcher = self.dispatcher(after, StmtKind::from(call), origin);
        for &(block, call) in calls {
            let origin = self.function.origin_of(call).by(origin.rule);
            self.connect(block, dispatcher, EdgeKind::Abnormal, origin, Locus::NOWHERE);
        }
        dispatcher
    }

    fn dispatcher(&mut self, after: BlockId, kind: StmtKind, origin: Origin) -> BlockId {
        let block = self.function.add_block(after, origin);
        let stmt = self.function.add(self.trees, Stmt::unlocated(kind, origin));
        self.function.append(self.function.cfg[block].stmts, [stmt]);
        block
    }
}
