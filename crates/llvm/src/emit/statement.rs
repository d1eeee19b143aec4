//! Statements in sequence, and the dropping of those that nothing reaches.

use base::Rule;
use sema::typed::{ExprId, StmtId, StmtKind};

use super::{Emitter, walk};
use crate::rules;

fn rule_of(kind: &StmtKind) -> Rule {
    match kind {
        StmtKind::If { .. } => rules::IF,
        StmtKind::While { .. } | StmtKind::DoWhile { .. } | StmtKind::For { .. } => rules::LOOP,
        StmtKind::Switch { .. } | StmtKind::Case(_) => rules::SWITCH,
        StmtKind::Label(_) | StmtKind::Goto(_) | StmtKind::Break | StmtKind::Continue => rules::JUMP,
        StmtKind::ComputedGoto(_) => rules::COMPUTED_GOTO,
        StmtKind::Return(_) => rules::RETURN,
        StmtKind::Asm(_) => rules::ASM,
        StmtKind::Declaration(_) => rules::LOCAL,
        StmtKind::Empty | StmtKind::Fallthrough | StmtKind::Expr(_) | StmtKind::Block(_) => Rule::AS_WRITTEN,
    }
}

impl Emitter<'_> {
    pub(super) fn statements(&mut self, stmts: &[StmtId]) {
        for (at, &id) in stmts.iter().enumerate() {
            if !(at > 0 && self.joins_case_before(stmts[at - 1], id)) {
                self.statement(id);
            }
        }
    }

    pub(super) fn statement(&mut self, id: StmtId) {
        let stmt = &self.unit.stmts[id];
        if !self.build.is_reachable() && !self.survives_unreached(id) {
            return;
        }
        self.at(stmt.span, rule_of(&stmt.kind), |this| match stmt.kind {
            StmtKind::Empty | StmtKind::Fallthrough => {}
            StmtKind::Expr(expr) => this.expression_statement(expr),
            StmtKind::Declaration(ref declarators) => declarators.iter().for_each(|it| this.declarator(it)),
            StmtKind::Block(ref block) => this.scope(id, |this| this.statements(&block.stmts)),
            StmtKind::If { condition, then, otherwise } => this.if_statement(condition, then, otherwise),
            StmtKind::While { condition, body } => this.while_loop(condition, body),
            StmtKind::DoWhile { body, condition } => this.do_loop(body, condition),
            StmtKind::For { init, condition, step, body } => this.for_loop(id, init, condition, step, body),
            StmtKind::Switch { value, body, .. } => this.switch(value, body),
            StmtKind::Label(label) => this.place_label(label),
            StmtKind::Case(case) => this.case(case),
            StmtKind::Goto(label) => this.goto(label),
            StmtKind::ComputedGoto(address) => this.computed_goto(address),
            StmtKind::Break => this.break_statement(),
            StmtKind::Continue => this.continue_statement(),
            StmtKind::Return(value) => this.return_statement(value),
            StmtKind::Asm(ref asm) => this.asm(asm),
        });
    }

    /// After a `return`, variables are still declared and labels still placed. What holds a label gets a block.
    fn survives_unreached(&mut self, id: StmtId) -> bool {
        use StmtKind::*;
        match self.unit.stmts[id].kind {
            Block(_) | Declaration(_) | Label(_) | Case(_) => true,
            _ if walk::can_be_jumped_into(self.unit, id) => {
                self.build.ensure_block();
                true
            }
            _ => false,
        }
    }

    /// A call that never returns leaves an empty block behind, for the rest of its expression.
    fn expression_statement(&mut self, expr: ExprId) {
        let before = self.build.current();
        self.discard(expr);
        if let Some(after) = self.build.current().filter(|&after| Some(after) != before)
            && self.build.last_inst().is_none()
            && !self.build.is_used(after)
            && self.build.body.blocks[after].name.is_none()
        {
            self.build.remove_block(after);
        }
    }
}
