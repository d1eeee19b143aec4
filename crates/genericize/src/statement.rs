//! Blocks and the statements that are not loops.

use base::Origin;
use ctypes::Type;
use sema::typed::{self, Block, CaseId, ExprId, StmtId, StmtKind};
use tree::{Decl, DeclId, DeclKind, Kind, Predictor, Storage, TreeId};

use crate::loops::FirstTest;
use crate::{Replay, rules};

impl Replay<'_> {
    /// One statement as it is, several as a list.
    pub(crate) fn joined(&mut self, statements: &[TreeId]) -> TreeId {
        match *statements {
            [only] => only,
            _ => self.build().statements(statements),
        }
    }

    pub(crate) fn bind(&mut self, vars: &[DeclId], statements: &[TreeId]) -> TreeId {
        let vars = self.trees.decl_list(vars);
        let body = self.joined(statements);
        self.by(rules::SCOPE).statement(Kind::Bind { vars, body })
    }

    pub(crate) fn block_names(&mut self, block: &Block) -> Vec<DeclId> {
        let mut names = Vec::new();
        let mut latest_tag = None;
        for &decl in &block.decls {
            names.extend(self.function.unnamed_types.remove(&decl).unwrap_or_default());
            let source = &self.unit.decls[decl];
            let is_unlisted =
                source.kind == typed::DeclKind::CompoundLiteral && self.trees.dialect.literals_are_temporaries;
            if source.implicit || is_unlisted {
                continue;
            }
            let twin = self.decl(decl);
            match source.kind {
                typed::DeclKind::Tag if self.trees.types.is_integer(source.ty) => latest_tag = Some(source.ty),
                typed::DeclKind::Enumerator(_) => self.trees[twin].ty = latest_tag.unwrap_or(source.ty),
                _ => {}
            }
            // `extern int x;` in a block declares `x` anew, with no trace of its definition.
            names.push(if source.linkage == typed::Linkage::None {
                twin
            } else {
                self.trees.declare(Decl {
                    storage: Storage::External,
                    public: true,
                    initial: None,
                    ..self.trees[twin].clone()
                })
            });
        }
        names
    }

    /// Appends a run of statements. What follows a variable with a `cleanup` goes inside a `try`.
    pub(crate) fn statements(&mut self, statements: &[StmtId], out: &mut Vec<TreeId>) {
        let cleanups = self.open_statements(statements, out);
        self.guard(cleanups, out);
    }

    /// Appends the statements, and gives each call that a `cleanup` asks for, with the place in `out` where it is due.
    fn open_statements(&mut self, statements: &[StmtId], out: &mut Vec<TreeId>) -> Vec<(usize, TreeId)> {
        let mut cleanups = Vec::new();
        for &id in statements {
            let StmtKind::Declaration(declarators) = &self.unit.stmts[id].kind else {
                self.statement(id, out);
                continue;
            };
            for declared in declarators {
                let cleanup = self.within(Origin::written(declared.span), |replay| replay.declare(declared, out));
                cleanups.extend(cleanup.map(|call| (out.len(), call)));
            }
        }
        cleanups
    }

    /// Puts what follows each of those places in a `try`, with the call as its `finally`.
    fn guard(&mut self, cleanups: Vec<(usize, TreeId)>, out: &mut Vec<TreeId>) {
        for (start, call) in cleanups.into_iter().rev() {
            let guarded = out.split_off(start);
            let body = self.joined(&guarded);
            let origin = self.trees.origin_of(call);
            out.push(self.trees.at(origin).statement(Kind::TryFinally(body, call)));
        }
    }

    /// Appends a statement. A block that declares nothing leaves no trace of its braces.
    pub(crate) fn statement(&mut self, id: StmtId, out: &mut Vec<TreeId>) {
        let stmt = &self.unit.stmts[id];
        let outer = std::mem::replace(&mut self.origin, Origin::written(stmt.span));
        match stmt.kind {
            StmtKind::Block(ref block) => self.block(block, out),
            StmtKind::If { condition, then, otherwise } => {
                let statement = self.if_statement(condition, then, otherwise);
                out.push(statement);
            }
            StmtKind::While { condition, body } => {
                self.loop_statement(Some(condition), FirstTest::BeforeBody, body, None, out)
            }
            StmtKind::DoWhile { body, condition } => {
                self.loop_statement(Some(condition), FirstTest::AfterBody, body, None, out)
            }
            StmtKind::For { init, condition, step, body } => {
                let cleanups = self.open_statements(init.as_slice(), out);
                self.loop_statement(condition, FirstTest::BeforeBody, body, step, out);
                self.guard(cleanups, out);
            }
            StmtKind::Switch { value, body, .. } => out.push(self.switch(value, body)),
            _ => self.simple_statement(id, out),
        }
        self.origin = outer;
    }

    #[inline(never)]
    fn simple_statement(&mut self, id: StmtId, out: &mut Vec<TreeId>) {
        let kind = match self.unit.stmts[id].kind {
            StmtKind::Empty => return,
            StmtKind::Fallthrough => return out.push(self.fallthrough()),
            StmtKind::Expr(value) => return out.push(self.full_expression(value)),
            StmtKind::Declaration(_) => return self.statements(&[id], out),
            StmtKind::Label(label) => Kind::Label(self.label(label)),
            StmtKind::Case(case) => self.case(case),
            StmtKind::Asm(ref asm) => self.asm(asm),
            StmtKind::Goto(label) => {
                self.predict(Predictor::Goto, out);
                let label = self.label(label);
                return out.push(self.build().goto(label));
            }
            StmtKind::ComputedGoto(pointer) => {
                let pointer = self.value(pointer);
                Kind::Goto(self.assigned(Type::VOID_POINTER, pointer))
            }
            // A jump that cannot be reached, as in `return 1; break;`, is left out.
            StmtKind::Break | StmtKind::Continue if out.last().is_some_and(|&last| !self.may_complete(last)) => return,
            StmtKind::Break => return out.extend(self.break_jump()),
            StmtKind::Continue => {
                self.predict(Predictor::Continue, out);
                return out.extend(self.continue_jump());
            }
            StmtKind::Return(value) => Kind::Return(value.map(|value| {
                let value = self.value(value);
                self.returned(value)
            })),
            _ => return self.statement(id, out),
        };
        out.push(self.build().statement(kind));
    }

    fn predict(&mut self, predictor: Predictor, out: &mut Vec<TreeId>) {
        out.push(self.trees.unlocated(self.origin.by(rules::JUMP_UNLIKELY)).statement(Kind::Predict(predictor)));
    }

    /// The operand of a `return`: an assignment to the result, unless that is `void`.
    pub(crate) fn returned(&mut self, value: TreeId) -> TreeId {
        let Some(result) = self.function.result.filter(|&result| !self.trees.types.is_void(self.trees[result].ty))
        else {
            return self.settle(value);
        };
        let ty = self.trees[result].ty;
        let value = self.assigned(ty, value);
        let target = self.build().decl(result);
        self.build().node(Kind::Assign(target, value), ty)
    }

    fn block(&mut self, block: &Block, out: &mut Vec<TreeId>) {
        let start = out.len();
        self.statements(&block.stmts, out);
        if !block.decls.is_empty() {
            let vars = self.block_names(block);
            let statements = out.split_off(start);
            out.push(self.bind(&vars, &statements));
        }
    }

    /// The statement that an `if` or a `switch` governs.
    pub(crate) fn substatement(&mut self, id: StmtId) -> TreeId {
        let mut statements = Vec::new();
        self.statement(id, &mut statements);
        self.joined(&statements)
    }

    fn branch(&mut self, id: StmtId) -> TreeId {
        let stmt = &self.unit.stmts[id];
        match stmt.kind {
            StmtKind::Empty => self.trees.at(Origin::written(stmt.span)).statement(Kind::Empty),
            _ => self.substatement(id),
        }
    }

    /// A condition, folded.
    pub(crate) fn test(&mut self, condition: ExprId) -> TreeId {
        let truth = self.condition(condition);
        self.settle(truth)
    }

    fn if_statement(&mut self, condition: ExprId, then: StmtId, otherwise: Option<StmtId>) -> TreeId {
        let test = self.test(condition);
        let then = self.branch(then);
        let otherwise = match otherwise {
            Some(otherwise) => self.branch(otherwise),
            None => self.trees.unlocated(self.origin).statement(Kind::Empty),
        };
        self.build().statement(Kind::Cond(test, then, otherwise))
    }

    /// A label that the compiler makes.
    pub(crate) fn new_label(&mut self, origin: Origin) -> DeclId {
        self.trees.declare(Decl { owner: self.function.decl, ..Decl::new(DeclKind::Label, None, Type::VOID, origin) })
    }

    fn case(&mut self, id: CaseId) -> Kind {
        let ty = self.function.switch_types.last().copied().unwrap_or(Type::INT);
        let range = self.unit.cases[id].range;
        let low = range.map(|(low, _)| self.build().constant(ty, low));
        let high = range.filter(|(low, high)| low != high).map(|(_, high)| self.build().constant(ty, high));
        Kind::Case { low, high, label: self.new_label(self.origin) }
    }

    /// `({ a; b; })`: a block that ends by storing `b` in a temporary.
    pub(crate) fn statement_expression(&mut self, ty: Type, id: StmtId) -> TreeId {
        let StmtKind::Block(block) = &self.unit.stmts[id].kind else { return self.substatement(id) };
        let mut statements = Vec::new();
        let mut rest = &block.stmts[..];
        let has_cleanup = self.has_cleanup(block);
        // A compound statement right inside keeps a block of its own, so that it is not taken for the value.
        while let Some(at) = rest.iter().position(|&id| self.is_compound(id)).filter(|_| !has_cleanup) {
            self.statements(&rest[..at], &mut statements);
            let inner = self.substatement(rest[at]);
            let is_block = matches!(self.trees.kind(inner), Kind::Bind { .. });
            statements.push(if is_block { inner } else { self.bind(&[], &[inner]) });
            rest = &rest[at + 1..];
        }
        self.statements(rest, &mut statements);
        let vars = self.block_names(block);
        if let ([only], []) = (&statements[..], &vars[..]) {
            return *only;
        }
        self.block_with_value(ty, &vars, statements)
    }

    /// A block whose last statement gives a value of type `ty`, unless that is `void`.
    pub(crate) fn block_with_value(&mut self, ty: Type, vars: &[DeclId], mut statements: Vec<TreeId>) -> TreeId {
        let Some(last) = statements.last_mut().filter(|_| !self.trees.types.is_void(ty)) else {
            return self.bind(vars, &statements);
        };
        let origin = self.origin.by(rules::STATEMENT_EXPRESSION);
        let slot =
            self.trees.declare(Decl { owner: self.function.decl, ..Decl::new(DeclKind::Variable, None, ty, origin) });
        *last = self.stored_in(slot, *last);
        let body = self.bind(vars, &statements);
        self.trees.at(origin).node(Kind::Target { slot, body }, ty)
    }

    fn is_compound(&self, id: StmtId) -> bool {
        use StmtKind::*;
        matches!(
            self.unit.stmts[id].kind,
            Block(_) | If { .. } | While { .. } | DoWhile { .. } | For { .. } | Switch { .. }
        )
    }

    fn has_cleanup(&self, block: &Block) -> bool {
        block.decls.iter().any(|&decl: &typed::DeclId| self.unit.decls[decl].attributes.cleanup.is_some())
    }

    /// `last`, with the expression that it ends in assigned to `slot`.
    fn stored_in(&mut self, slot: DeclId, last: TreeId) -> TreeId {
        let kind = match self.trees.kind(last) {
            Kind::TryFinally(body, cleanup) => Kind::TryFinally(self.stored_in(slot, body), cleanup),
            Kind::Statements(list) => {
                let mut statements = self.trees[list].to_vec();
                if let Some(last) = statements.last_mut() {
                    *last = self.stored_in(slot, *last);
                }
                Kind::Statements(self.trees.list(&statements))
            }
            _ => {
                let mut build = self.trees.at(self.trees.origin_of(last).by(rules::STATEMENT_EXPRESSION));
                let target = build.decl(slot);
                return build.statement(Kind::Assign(target, last));
            }
        };
        self.trees.with_kind(last, kind)
    }
}
