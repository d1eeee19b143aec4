//! High GIMPLE to low GIMPLE: scopes go, and all the `return`s of one value become jumps to one at the end.
//!
//! ```text
//! { int t; if (c) goto L1; else goto L2;        if (c) goto L1; else goto L2;
//!   L1: D.1 = 1; return D.1;              =>    L1: D.1 = 1; goto L3;
//!   L2: D.1 = 2; return D.1; }                  L2: D.1 = 2; goto L3;
//!                                               L3: return D.1;
//! ```

use base::{Diagnostic, Origin};
use gimple::{Cursor, Function, Locus, SeqId, Stmt, StmtId, StmtKind, Update};
use tree::{DeclId, DeclKind, Storage, TreeId};

use crate::{Context, rules, simplify};

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    let body = function.body;
    let mut lowering = Lowering { cx, function, returns: Vec::new(), reachable: true };
    lowering.seq(body, None);
    lowering.append_returns();
    Ok(())
}

struct Lowering<'a, 'cx> {
    cx: &'a mut Context<'cx>,
    function: &'a mut Function,
    returns: Vec<SharedReturn>,
    /// False right after a statement that control does not pass.
    reachable: bool,
}

/// The first `return` of a value, which will stand for all of them.
struct SharedReturn {
    value: Option<TreeId>,
    stmt: StmtId,
    label: DeclId,
}

impl Lowering<'_, '_> {
    fn seq(&mut self, seq: SeqId, scope: Option<StmtId>) {
        let mut cursor = Cursor::start(self.function, seq);
        while let Some(stmt) = cursor.stmt() {
            self.function.set_locus(stmt, Locus { location: self.function.location(stmt), scope });
            let mut here = cursor;
            cursor.advance(self.function);
            match self.function[stmt] {
                StmtKind::Bind { body, .. } => self.bind(&mut here, stmt, body, scope),
                StmtKind::Try { body, cleanup } => {
                    self.seq(body, scope);
                    let body_ends = std::mem::replace(&mut self.reachable, true);
                    self.seq(cleanup, scope);
                    self.reachable &= body_ends;
                }
                StmtKind::Return(_) if !self.reachable => here.remove(self.function, rules::RETURN_UNREACHABLE),
                StmtKind::Return(value) => self.redirect_return(&mut here, stmt, value),
                StmtKind::Call(_) => self.call(&mut here, stmt),
                ref other => self.reachable = !other.is_control(),
            }
        }
    }

    /// The bind's variables join the function's, and its statements take its place.
    fn bind(&mut self, cursor: &mut Cursor, bind: StmtId, body: SeqId, outer: Option<StmtId>) {
        let StmtKind::Bind { vars, .. } = &self.function[bind] else { return };
        let trees = &self.cx.trees;
        let is_local = |&var: &DeclId| trees[var].kind == DeclKind::Variable && trees[var].storage != Storage::External;
        let scope = outer.filter(|_| vars.is_empty()).unwrap_or(bind);
        let locals: Vec<_> = vars.iter().copied().filter(is_local).collect();
        self.function.locals.extend(locals);
        self.seq(body, Some(scope));
        let stmts: Vec<_> = self.function.stmts(body).collect();
        cursor.replace(self.function, &stmts, rules::BIND_REMOVED);
    }

    fn call(&mut self, cursor: &mut Cursor, call: StmtId) {
        self.reachable = self.function.may_fall_through(self.cx.trees, call);
        if let Some((rule, stmts)) = simplify::fold_call(self.cx, self.function, call) {
            let locus = self.function.locus(call);
            for &stmt in &stmts {
                self.function.set_locus(stmt, locus);
            }
            cursor.replace(self.function, &stmts, rule);
        }
    }

    fn redirect_return(&mut self, cursor: &mut Cursor, stmt: StmtId, value: Option<TreeId>) {
        let function = &mut *self.function;
        let trees = &mut *self.cx.trees;
        let origin = function.origin_of(stmt).by(rules::RETURNS_MERGED);
        let locus = function.locus(stmt);
        let same_value = |shared: &&SharedReturn| match (shared.value, value) {
            (Some(shared), Some(value)) => trees.same(shared, value),
            (shared, value) => shared == value,
        };
        let label = if let Some(shared) = self.returns.iter().find(same_value) {
            function.set_locus(shared.stmt, Locus::NOWHERE);
            shared.label
        } else {
            let label = function.new_label(trees, origin.by(rules::RETURN_LABEL));
            self.returns.push(SharedReturn { value, stmt, label });
            label
        };
        // At `-O0` the label counts as the user's, so that it survives and a debugger can stop at the closing brace.
        trees[label].artificial &= locus.location.is_none() || trees.level.optimises();
        let goto = function.add_at(trees, StmtKind::Goto(label), origin, locus);
        if self.returns.last().is_some_and(|shared| shared.stmt == stmt) {
            cursor.insert_before(function, &[goto], Update::Same);
            function.lineage.note_successor(goto, stmt);
            // It waits in a sequence of its own until the body is done.
            function.seq([stmt]);
        } else {
            cursor.replace(function, &[goto], rules::RETURNS_MERGED);
        }
        self.reachable = false;
    }

    /// Ends the body with the shared returns, after a plain `return;` if control can run off its end.
    fn append_returns(&mut self) {
        let body = self.function.body;
        let function = &mut *self.function;
        if function.seq_may_fall_through(self.cx.trees, body) {
            match self.returns.last() {
                Some(&SharedReturn { value: None, stmt, .. }) => function.set_locus(stmt, Locus::NOWHERE),
                _ => {
                    let origin = Origin::new(function.span.last_byte(), rules::RETURN_ADDED);
                    let added = function.add(self.cx.trees, Stmt::located(StmtKind::Return(None), origin));
                    function.append(body, [added]);
                }
            }
        }
        for shared in self.returns.iter().rev() {
            let label = function
                .add(self.cx.trees, Stmt::unlocated(StmtKind::Label(shared.label), self.cx.trees[shared.label].origin));
            function.append(body, [label, shared.stmt]);
            function.note_rewritten(shared.stmt, rules::RETURNS_MERGED);
        }
    }
}
