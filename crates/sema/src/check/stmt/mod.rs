//! Statements and blocks.

mod asm;
mod labels;
mod switch;

use base::{Diagnostic, Name, Set, Span};
use ctypes::{Edition, Type};

use super::expr::Destination;
use super::{Checked, Checker};
use crate::builtins::Flags;
use crate::typed::{Block, Conversion, DeclId, DeclKind, ExprId, ExprKind, Stmt, StmtId, StmtKind};
use labels::{Barrier, Labels};
use switch::Switch;
use syntax::ast;

/// What is known of the function whose body is being checked.
pub(super) struct Body {
    pub function: DeclId,
    pub variadic: bool,
    pub labels: Labels,
    pub name_variables: Vec<DeclId>,
    /// Each is reported once.
    pub undeclared: Set<Name>,
    result: Type,
    /// How many loops are around the statement at hand.
    loops: u32,
    /// The switches around it, innermost last.
    switches: Vec<Switch>,
}

impl Body {
    pub fn new(function: DeclId, result: Type, variadic: bool) -> Body {
        Body {
            function,
            variadic,
            labels: Labels::default(),
            name_variables: Vec::new(),
            undeclared: Set::default(),
            result,
            loops: 0,
            switches: Vec::new(),
        }
    }
}

impl Checker<'_> {
    fn body(&mut self) -> &mut Body {
        self.body.as_mut().expect("statements stand in a function")
    }

    /// Checks the outermost block, whose scope is open already, and ends the function.
    pub(super) fn function_body(&mut self, block: &ast::Block, cut_short: bool) -> (StmtId, Body) {
        let id = self.rest_of_block(block);
        if !cut_short {
            self.check_jumps();
        }
        (id, self.body.take().expect("the body was begun"))
    }

    fn add_stmt(&mut self, kind: StmtKind, span: Span) -> StmtId {
        self.unit.stmts.alloc(Stmt { kind, span })
    }

    fn block(&mut self, block: &ast::Block) -> StmtId {
        self.scopes.enter_block();
        self.rest_of_block(block)
    }

    fn rest_of_block(&mut self, block: &ast::Block) -> StmtId {
        let barriers = self.body().labels.open_barriers();
        self.body().labels.enter_local(&block.local_labels);
        let mut stmts = Vec::with_capacity(block.items.len());
        for item in &block.items {
            match item {
                ast::BlockItem::Statement(stmt) => stmts.push(self.statement(stmt)),
                ast::BlockItem::Label(label) => stmts.push(self.label(label)),
                ast::BlockItem::Declaration(declaration) => stmts.push(self.local_declaration(declaration)),
                ast::BlockItem::StaticAssert(assertion) => self.static_assertion(assertion),
            }
        }
        self.body().labels.leave_local(&block.local_labels);
        self.body().labels.close_barriers(barriers);
        let decls = self.scopes.leave().decls;
        self.add_stmt(StmtKind::Block(Block { stmts, decls, braced: true }), block.open.to(block.close))
    }

    #[inline(never)]
    fn local_declaration(&mut self, declaration: &ast::Declaration) -> StmtId {
        let declared = self.declaration(declaration);
        for entry in &declared {
            if self.unit.types.is_variably_modified(self.unit.decls[entry.decl].ty) {
                self.body().labels.open_barrier(Barrier::VariablyModified(entry.decl));
            }
        }
        self.add_stmt(StmtKind::Declaration(declared), declaration.span)
    }

    /// From C99 on, an `if`, a `switch`, a loop and each of their bodies is a scope even without braces.
    fn enter_implied_block(&mut self) -> usize {
        if self.since(Edition::C99) {
            self.scopes.enter_block();
        }
        self.body().labels.open_barriers()
    }

    #[inline(never)]
    fn leave_implied_block(&mut self, stmt: StmtId, barriers: usize) -> StmtId {
        self.body().labels.close_barriers(barriers);
        let decls = if self.since(Edition::C99) { self.scopes.leave().decls } else { Vec::new() };
        match &mut self.unit.stmts[stmt].kind {
            _ if decls.is_empty() => stmt,
            StmtKind::Block(block) if !block.braced && block.decls.is_empty() => {
                block.decls = decls;
                stmt
            }
            _ => self.add_stmt(
                StmtKind::Block(Block { stmts: vec![stmt], decls, braced: false }),
                self.unit.stmts[stmt].span,
            ),
        }
    }

    fn substatement(&mut self, stmt: &ast::Stmt) -> StmtId {
        let barriers = self.enter_implied_block();
        let id = self.statement(stmt);
        self.leave_implied_block(id, barriers)
    }

    fn statement(&mut self, stmt: &ast::Stmt) -> StmtId {
        use ast::StmtKind as Syntax;
        if let Syntax::Block(block) = &stmt.kind {
            return self.block(block);
        }
        let is_scope = matches!(
            stmt.kind,
            Syntax::If { .. } | Syntax::Switch { .. } | Syntax::While { .. } | Syntax::DoWhile { .. } | Syntax::For(_)
        );
        let barriers = is_scope.then(|| self.enter_implied_block());
        let kind = match &stmt.kind {
            Syntax::If { condition, then, otherwise } => StmtKind::If {
                condition: self.controlling(condition),
                then: self.substatement(then),
                otherwise: otherwise.as_ref().map(|otherwise| self.substatement(otherwise)),
            },
            Syntax::While { condition, body } => {
                StmtKind::While { condition: self.controlling(condition), body: self.loop_body(body) }
            }
            Syntax::DoWhile { body, condition } => {
                StmtKind::DoWhile { body: self.loop_body(body), condition: self.controlling(condition) }
            }
            Syntax::For(syntax) => self.for_loop(syntax, stmt.at),
            Syntax::Switch { value, body } => self.switch(value, body),
            Syntax::Labeled(labels, labeled) => self.labeled(labels, labeled),
            _ => self.simple_statement(stmt).unwrap_or(StmtKind::Empty),
        };
        let id = self.add_stmt(kind, stmt.span);
        barriers.map_or(id, |barriers| self.leave_implied_block(id, barriers))
    }

    /// A statement with no other inside it.
    #[inline(never)]
    fn simple_statement(&mut self, stmt: &ast::Stmt) -> Checked<StmtKind> {
        use ast::StmtKind as Syntax;
        let in_loop = self.body().loops > 0;
        let in_switch = !self.body().switches.is_empty();
        match &stmt.kind {
            Syntax::Expr(expr) => self.discarded(expr).map(StmtKind::Expr),
            Syntax::Return(value) => self.return_statement(value.as_deref(), stmt.at).map(StmtKind::Return),
            Syntax::Goto(label) => Ok(StmtKind::Goto(self.goto(label, stmt.at))),
            Syntax::ComputedGoto(address) => self.computed_goto(address, stmt.at).map(StmtKind::ComputedGoto),
            Syntax::Break if in_loop || in_switch => Ok(StmtKind::Break),
            Syntax::Break => self.fail(stmt.at, "break statement not within loop or switch"),
            Syntax::Continue if in_loop => Ok(StmtKind::Continue),
            Syntax::Continue => self.fail(stmt.at, "continue statement not within a loop"),
            Syntax::Asm(asm) => self.asm(asm, stmt.at).map(StmtKind::Asm),
            Syntax::Empty(attributes) if attributes.iter().any(|attribute| &*attribute.name.name == "fallthrough") => {
                if in_switch {
                    Ok(StmtKind::Fallthrough)
                } else {
                    self.fail(stmt.at, "invalid use of attribute 'fallthrough'")
                }
            }
            Syntax::Empty(_) => Ok(StmtKind::Empty),
            Syntax::Block(_)
            | Syntax::Labeled(..)
            | Syntax::If { .. }
            | Syntax::Switch { .. }
            | Syntax::While { .. }
            | Syntax::DoWhile { .. }
            | Syntax::For(_) => unreachable!("`statement` takes those that hold others"),
        }
    }

    fn labeled(&mut self, labels: &[ast::Label], labeled: &ast::Stmt) -> StmtKind {
        let mut stmts: Vec<StmtId> = labels.iter().map(|label| self.label(label)).collect();
        stmts.push(self.statement(labeled));
        StmtKind::Block(Block { stmts, decls: Vec::new(), braced: false })
    }

    #[inline(never)]
    fn controlling(&mut self, condition: &ast::Expr) -> ExprId {
        let checked = self.condition(condition);
        self.or_error(checked, condition.span)
    }

    fn discarded(&mut self, expr: &ast::Expr) -> Checked<ExprId> {
        let id = self.value_of(expr)?;
        if let ExprKind::Call { callee, .. } = self.unit.exprs[id].kind
            && let Some(function) = self.unit.direct_callee(callee).map(|function| &self.unit.decls[function])
            && let Some(attribute) =
                ["nodiscard", "warn_unused_result"].into_iter().find(|name| function.attributes.has(name))
            && !self.unit.types.is_void(self.ty(id))
        {
            let name = &function.name;
            let comma = if attribute == "nodiscard" { "," } else { "" };
            self.warn(
                expr.span,
                format!("ignoring return value of '{name}'{comma} declared with attribute '{attribute}'"),
            );
        }
        Ok(id)
    }

    fn loop_body(&mut self, body: &ast::Stmt) -> StmtId {
        self.body().loops += 1;
        let id = self.substatement(body);
        self.body().loops -= 1;
        id
    }

    #[inline(never)]
    fn for_loop(&mut self, syntax: &ast::For, at: Span) -> StmtKind {
        let init = match &syntax.init {
            ast::ForInit::None => None,
            ast::ForInit::Expr(expr) => {
                self.discarded(expr).ok().map(|id| self.add_stmt(StmtKind::Expr(id), expr.span))
            }
            ast::ForInit::Declaration(declaration) => Some(self.loop_declaration(declaration, at)),
            ast::ForInit::StaticAssert(assertion) => {
                self.static_assertion(assertion);
                None
            }
        };
        let condition = syntax.condition.as_ref().map(|condition| self.controlling(condition));
        let step = syntax.step.as_ref().and_then(|step| self.discarded(step).ok());
        StmtKind::For { init, condition, step, body: self.loop_body(&syntax.body) }
    }

    fn loop_declaration(&mut self, declaration: &ast::Declaration, at: Span) -> StmtId {
        if !self.since(Edition::C99) {
            let error = Diagnostic::error(at, "'for' loop initial declarations are only allowed in C99 or C11 mode");
            self.report(error.with_note(
                None,
                "use option '-std=c99', '-std=gnu99', '-std=c11' or '-std=gnu11' to compile your code",
            ));
        }
        self.local_declaration(declaration)
    }

    fn return_statement(&mut self, value: Option<&ast::Expr>, at: Span) -> Checked<Option<ExprId>> {
        let function = self.body().function;
        let result = self.body().result;
        let value = value.map(|value| self.value_of(value)).transpose()?;
        let types = &self.unit.types;
        let declared = &self.unit.decls[function];
        let mismatch =
            |span: Span, message: &str| self.outdated(span, message).with_note(Some(declared.span), "declared here");
        let diagnostic = match value {
            _ if result == Type::ERROR => return Err(self.spoiled()),
            None if !types.is_void(result) && self.since(Edition::C99) => {
                Some(mismatch(at, "'return' with no value, in function returning non-void"))
            }
            Some(value) if types.is_void(result) && !types.is_void(self.ty(value)) => {
                Some(mismatch(self.span(value), "'return' with a value, in function returning void"))
            }
            _ if declared.attributes.noreturn
                || declared.builtin.is_some_and(|builtin| builtin.is(Flags::NORETURN)) =>
            {
                Some(Diagnostic::warning(at, "function declared 'noreturn' has a 'return' statement"))
            }
            _ => None,
        };
        if let Some(diagnostic) = diagnostic {
            self.report(diagnostic);
        }
        let Some(value) = value else { return Ok(None) };
        if self.unit.types.is_void(result) {
            return Ok(Some(self.convert(Conversion::Assignment, value, Type::VOID)));
        }
        let converted = self.convert_for(Destination::Return, value, result, self.span(value))?;
        if self.unit.types.is_pointer(result) && self.points_to_local(converted) {
            self.warn(self.span(value), "function returns address of local variable");
        }
        Ok(Some(converted))
    }

    fn points_to_local(&self, mut pointer: ExprId) -> bool {
        loop {
            pointer = match self.unit.exprs[pointer].kind {
                ExprKind::AddressOf(object) | ExprKind::Convert { kind: Conversion::ArrayDecay, operand: object } => {
                    let variable = self.enclosing_variable(object).map(|id| &self.unit.decls[id]);
                    return variable
                        .is_some_and(|variable| !variable.is_static() && variable.kind != DeclKind::Function);
                }
                ExprKind::Convert { kind: Conversion::Assignment | Conversion::Cast, operand: inner }
                | ExprKind::PointerOffset { pointer: inner, .. } => inner,
                _ => return false,
            };
        }
    }

    /// `({ ... })`
    #[inline(never)]
    pub(super) fn statement_expression(&mut self, block: &ast::Block, site: &ast::Expr) -> Checked<ExprId> {
        let Some(body) = &mut self.body else {
            return self.fail(site.at, "braced-group within expression allowed only inside a function");
        };
        let barriers = body.labels.open_barriers();
        let faults = self.log.faults;
        body.labels.open_barrier(Barrier::StatementExpression);
        let id = self.block(block);
        self.body().labels.close_barriers(barriers);
        let StmtKind::Block(Block { stmts, .. }) = &mut self.unit.stmts[id].kind else {
            unreachable!("a block was checked")
        };
        let mut stmts = std::mem::take(stmts);
        // `({ x; ; })` still has the value of `x`.
        while stmts.last().is_some_and(|&last| matches!(self.unit.stmts[last].kind, StmtKind::Empty)) {
            stmts.pop();
        }
        let ty = match stmts.last().map(|&last| &self.unit.stmts[last].kind) {
            Some(&StmtKind::Expr(value)) => self.ty(value),
            _ => Type::VOID,
        };
        if let StmtKind::Block(block) = &mut self.unit.stmts[id].kind {
            block.stmts = stmts;
        }
        if self.log.faults != faults {
            return Err(self.spoiled());
        }
        Ok(self.node(ExprKind::Statements(id), ty, site.span))
    }
}
