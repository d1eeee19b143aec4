//! `if`, loops, labels and jumps.

use base::Map;
use sema::typed::{AddressBase, Constant as CConstant, ExprId, LabelId, StmtId};

use super::cleanup::JumpTarget;
use super::condition::Tested;
use super::{Emitter, walk};
use crate::ir::{BlockId, Constant, Op, Value};
use crate::{IrType, rules};

#[derive(Default)]
pub(super) struct Jumps {
    pub breaks: Vec<JumpTarget>,
    continues: Vec<JumpTarget>,
    /// With whether the label has been placed.
    labels: Map<LabelId, (JumpTarget, bool)>,
    /// Each `&&label` adds one.
    addresses_taken: Vec<LabelId>,
    /// The block that every `goto *p` goes through, and the address that each brings to it.
    dispatcher: Option<(BlockId, Vec<(Value, BlockId)>)>,
}

impl Emitter<'_> {
    /// Only the arm that is taken is emitted if the condition is constant.
    pub(super) fn if_statement(&mut self, condition: ExprId, then: StmtId, otherwise: Option<StmtId>) {
        if let Some(truth) = self.constant_truth(condition) {
            let (taken, skipped) = if truth { (Some(then), otherwise) } else { (otherwise, Some(then)) };
            if !skipped.is_some_and(|skipped| walk::can_be_jumped_into(self.unit, skipped)) {
                return taken.into_iter().for_each(|taken| self.statement(taken));
            }
        }
        let then_block = self.build.new_block("if.then");
        let end = self.build.new_block("if.end");
        let else_block = otherwise.map_or(end, |_| self.build.new_block("if.else"));
        self.branch_on(condition, Tested::AsItIs, then_block, else_block);
        for (block, arm) in [(then_block, Some(then)), (else_block, otherwise)] {
            let Some(arm) = arm else { continue };
            self.build.enter(block);
            self.statement(arm);
            self.build.jump(end);
        }
        self.build.enter_if_used(end);
    }

    fn loop_body(&mut self, body: StmtId, end: JumpTarget, next: JumpTarget) {
        self.frame.jumps.breaks.push(end);
        self.frame.jumps.continues.push(next);
        self.statement(body);
        self.frame.jumps.breaks.pop();
        self.frame.jumps.continues.pop();
    }

    pub(super) fn while_loop(&mut self, condition: ExprId, body: StmtId) {
        let head = self.jump_target("while.cond");
        self.build.enter(head.block);
        let end = self.jump_target("while.end");
        let truth = self.truth(condition, Tested::AsItIs);
        let body_block = self.build.new_block("while.body");
        let endless = self.build.module.int_value(truth).is_some_and(|truth| truth != 0);
        if !endless {
            self.build.branch(truth, body_block, end.block);
        }
        self.build.enter(body_block);
        self.loop_body(body, end, head);
        self.build.jump(head.block);
        self.build.enter_if_used(end.block);
        if endless {
            self.bypass(head.block);
        }
    }

    pub(super) fn do_loop(&mut self, body: StmtId, condition: ExprId) {
        let end = self.jump_target("do.end");
        let test = self.jump_target("do.cond");
        let body_block = self.build.new_block("do.body");
        self.build.enter(body_block);
        self.loop_body(body, end, test);
        self.build.enter(test.block);
        let truth = self.truth(condition, Tested::AsItIs);
        if !truth.is_zero() {
            self.build.branch(truth, body_block, end.block);
        }
        self.build.enter(end.block);
        if truth.is_zero() {
            self.bypass(test.block);
        }
    }

    /// Removes the test of `while (1)` or `do ... while (0)`, if it is no more than a jump.
    fn bypass(&mut self, block: BlockId) {
        if let [jump] = self.build.body.blocks[block].insts[..]
            && let Op::Br(target) = self.build.body[jump].op
            && self.cleanup_depth() == 0
        {
            self.build.body.redirect(block, target);
            self.build.remove_block(block);
        }
    }

    pub(super) fn for_loop(
        &mut self,
        id: StmtId,
        init: Option<StmtId>,
        condition: Option<ExprId>,
        step: Option<ExprId>,
        body: StmtId,
    ) {
        let end = self.jump_target("for.end");
        self.scope(id, |this| {
            init.into_iter().for_each(|init| this.statement(init));
            let head = this.jump_target("for.cond");
            this.build.enter(head.block);
            let next = step.map_or(head, |_| this.jump_target("for.inc"));
            condition.into_iter().for_each(|condition| this.for_test(condition, end));
            this.loop_body(body, end, next);
            if let Some(step) = step {
                this.build.enter(next.block);
                this.discard(step);
            }
            this.build.jump(head.block);
        });
        self.build.enter_if_used(end.block);
    }

    fn for_test(&mut self, condition: ExprId, end: JumpTarget) {
        let needs_cleanup = self.cleanup_depth() > end.depth;
        let exit = if needs_cleanup { self.build.new_block("for.cond.cleanup") } else { end.block };
        let truth = self.truth(condition, Tested::AsItIs);
        let body = self.build.new_block("for.body");
        self.build.branch(truth, body, exit);
        if needs_cleanup {
            self.build.enter(exit);
            self.jump_through_cleanups(end);
        }
        self.build.enter(body);
    }

    pub(super) fn break_statement(&mut self) {
        self.frame.jumps.breaks.last().copied().into_iter().for_each(|end| self.jump_through_cleanups(end));
    }

    pub(super) fn continue_statement(&mut self) {
        self.frame.jumps.continues.last().copied().into_iter().for_each(|next| self.jump_through_cleanups(next));
    }

    fn label_target(&mut self, id: LabelId) -> (JumpTarget, bool) {
        if !self.frame.jumps.labels.contains_key(&id) {
            let label = &self.unit.labels[id];
            let target = self.at(label.span, rules::JUMP, |this| this.jump_target(&label.name));
            self.frame.jumps.labels.insert(id, (target, false));
        }
        self.frame.jumps.labels[&id]
    }

    pub(super) fn place_label(&mut self, id: LabelId) {
        let target = JumpTarget { depth: self.cleanup_depth(), ..self.label_target(id).0 };
        self.frame.jumps.labels.insert(id, (target, true));
        self.build.enter(target.block);
    }

    pub(super) fn goto(&mut self, id: LabelId) {
        let (mut target, placed) = self.label_target(id);
        if !placed {
            target.depth = self.cleanup_depth_at(id);
        }
        self.jump_through_cleanups(target);
    }

    pub(super) fn label_address(&mut self, id: LabelId) -> Value {
        let Some(function) = self.frame.function else {
            return self.unsupported("a label's address outside its function", IrType::PTR);
        };
        self.dispatcher();
        self.frame.jumps.addresses_taken.push(id);
        let block = self.label_target(id).0.block;
        self.build.module.constant(IrType::PTR, Constant::BlockAddress(function, block))
    }

    fn dispatcher(&mut self) -> &mut (BlockId, Vec<(Value, BlockId)>) {
        let known = self.frame.jumps.dispatcher.take();
        let made = known.unwrap_or_else(|| {
            (self.by(rules::COMPUTED_GOTO, |this| this.build.new_block("indirectgoto")), Vec::new())
        });
        self.frame.jumps.dispatcher.insert(made)
    }

    pub(super) fn computed_goto(&mut self, address: ExprId) {
        if let Some(CConstant::Address(known)) = self.unit.constant(address)
            && let (AddressBase::Label(label), 0) = (known.base, known.offset)
        {
            return self.goto(label);
        }
        let incoming = (self.scalar(address), self.build.ensure_block());
        self.dispatcher().1.push(incoming);
        let block = self.dispatcher().0;
        self.build.jump(block);
    }

    /// Emits the one `indirectbr`, which lists every label whose address is taken.
    pub(super) fn finish_labels(&mut self) {
        let Some((block, incoming)) = self.frame.jumps.dispatcher.take() else { return };
        self.at(self.build.body.blocks[block].origin.span, rules::COMPUTED_GOTO, |this| {
            let mut targets = Vec::new();
            for id in std::mem::take(&mut this.frame.jumps.addresses_taken) {
                let (target, placed) = this.label_target(id);
                targets.push(target.block);
                if !placed {
                    // It lies in a statement expression that was dropped.
                    this.place_label(id);
                    this.build.terminate(Op::Unreachable);
                }
            }
            this.build.enter(block);
            let address = match incoming[..] {
                [] => Value::poison(IrType::PTR),
                _ => this.build.push(Op::Phi(incoming), IrType::PTR, "indirect.goto.dest"),
            };
            this.build.terminate(Op::IndirectBr(address, targets));
        });
    }
}
