//! The file's other functions. A script may keep a statement of one, and read it while it works on the next.

use std::mem;
use std::rc::Rc;

use base::{Map, Origin, Span, id_at, index_of};
use gimple::{Dominators, Function, PostDominators, StmtId};
use tree::{DeclId, Trees};

use super::{Ir, Moment};

/// What a pass can see besides the function that it works on.
pub struct Surroundings<'a> {
    pub trees: &'a mut Trees,
    /// The variables with static storage, oldest first.
    pub pool: &'a [DeclId],
    /// The line on which a span starts.
    pub line_of: &'a dyn Fn(Span) -> u32,
}

/// A direct call, or one through a pointer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CallEdge {
    pub caller: DeclId,
    pub stmt: StmtId,
    pub callee: Option<DeclId>,
}

/// What answers a script's questions about one function quickly.
#[derive(Default)]
pub(crate) struct Tables {
    /// Where each statement stood in the dump when the script began.
    pub first_positions: Map<StmtId, usize>,
    pub lines: Map<StmtId, u32>,
    /// With the dominators of the same graph, which the graph replaces when it changes.
    post_dominators: Option<(Rc<Dominators>, Rc<PostDominators>)>,
    /// Out of date while the function is being changed.
    calls: Vec<CallEdge>,
    /// When its calls were last listed, by [`Ir::listings`]. GCC puts the newest call edges first.
    listed_at: usize,
}

pub(crate) struct Body {
    function: Function,
    tables: Tables,
}

impl Body {
    fn new(file: &Surroundings, function: &Function, listed_at: usize) -> Body {
        let line = |stmt: StmtId| Some((stmt, (file.line_of)(function.location(stmt)?)));
        let tables = Tables {
            first_positions: function.all_stmts().zip(0..).collect(),
            lines: function.all_stmts().filter_map(line).collect(),
            post_dominators: None,
            calls: calls_in(file.trees, function),
            listed_at,
        };
        Body { function: function.clone(), tables }
    }
}

/// The last call comes first, as in GCC. An internal function is no real call.
fn calls_in(trees: &Trees, function: &Function) -> Vec<CallEdge> {
    let edge = |stmt: StmtId| {
        let call = function[stmt].as_call().filter(|call| matches!(call.callee, gimple::Callee::Tree(_)))?;
        Some(CallEdge { caller: function.decl, stmt, callee: call.function(trees) })
    };
    let mut calls: Vec<_> = function.all_stmts().filter_map(edge).collect();
    calls.reverse();
    calls
}

/// What is in focus between two functions. No handle leads to it.
pub(super) fn no_function() -> Function {
    let source = tree::Function {
        decl: id_at(u32::MAX),
        params: Vec::new(),
        result: id_at(u32::MAX),
        body: id_at(u32::MAX),
        span: Span::default(),
        inline: false,
        attributes: Vec::new(),
        type_attributes: Vec::new(),
        clones: Vec::new(),
    };
    Function::new(&source, 0)
}

fn is_real(function: &Function) -> bool {
    index_of(function.decl) != u32::MAX
}

impl Ir {
    /// Learns of the functions that the pass has yet to meet. `order` has all, as they were lowered.
    pub fn expect(&mut self, file: &Surroundings, order: &[DeclId], waiting: &Map<DeclId, Function>) {
        self.lowering_order = order.iter().copied().zip(0..).collect();
        self.listings = order.len();
        for (position, decl) in order.iter().enumerate() {
            self.others.extend(waiting.get(decl).map(|function| (*decl, Body::new(file, function, position))));
        }
    }

    /// Rhai's callbacks cannot borrow, so the trees move here until [`Ir::leave`]. With no `function`, the file is done.
    pub fn enter(&mut self, file: &mut Surroundings, function: Option<&Function>) {
        self.moment = Moment::EndOfFile;
        self.origin = Origin::written(Span::default());
        if let Some(function) = function {
            let listed_at = self.lowering_order.get(&function.decl).copied().unwrap_or(self.listings);
            Body { function: self.function, tables: self.tables } = Body::new(file, function, listed_at);
            self.others.remove(&function.decl);
            self.moment = Moment::In(function.decl);
            self.origin = file.trees[function.decl].origin;
        }
        let new_decls = file.trees.decls.values().skip(self.decl_lines.len());
        self.decl_lines.extend(new_decls.map(|decl| (file.line_of)(decl.origin.span)));
        self.pool = file.pool.to_vec();
        self.nodes_made = 0;
        self.edits = Default::default();
        mem::swap(&mut self.trees, file.trees);
    }

    /// Hands the trees back, and gives the function as the script has left it.
    pub fn leave(&mut self, file: &mut Surroundings) -> Function {
        mem::swap(&mut self.trees, file.trees);
        let function = mem::replace(&mut self.function, no_function());
        if let Moment::In(decl) = mem::replace(&mut self.moment, Moment::Outside) {
            self.listings += 1;
            let calls = calls_in(file.trees, &function);
            let tables = Tables { calls, listed_at: self.listings, ..mem::take(&mut self.tables) };
            self.others.insert(decl, Body { function: function.clone(), tables });
        }
        function
    }

    /// Does `work` with `owner` as [`Ir::function`].
    pub fn focused<T>(&mut self, owner: Option<DeclId>, work: impl FnOnce(&mut Ir) -> T) -> T {
        let own = self.function.decl;
        let Some(other) = owner.filter(|&owner| owner != own) else { return work(self) };
        self.turn_to(other);
        let result = work(self);
        self.turn_to(own);
        result
    }

    fn turn_to(&mut self, decl: DeclId) {
        let mut body = self.others.remove(&decl).expect("a handle's function is kept");
        mem::swap(&mut self.function, &mut body.function);
        mem::swap(&mut self.tables, &mut body.tables);
        self.others.insert(body.function.decl, body);
    }

    /// Each function that has a body, with its tables, in no order.
    fn bodies(&self) -> impl Iterator<Item = (&Function, &Tables)> {
        let others = self.others.values().map(|body| (&body.function, &body.tables));
        others.chain([(&self.function, &self.tables)]).filter(|(function, _)| is_real(function))
    }

    /// The functions that have a body, in the order of the source.
    pub fn definitions(&self) -> Vec<DeclId> {
        let mut functions: Vec<_> = self.bodies().map(|(function, _)| (function.number, function.decl)).collect();
        functions.sort();
        functions.into_iter().map(|(_, decl)| decl).collect()
    }

    pub(super) fn has_focus(&self) -> bool {
        is_real(&self.function)
    }

    pub fn has_body(&self, decl: DeclId) -> bool {
        self.function.decl == decl || self.others.contains_key(&decl)
    }

    /// The calls of the whole file that pass `test`, the newest first.
    pub fn call_edges(&self, test: &dyn Fn(&CallEdge) -> bool) -> Vec<CallEdge> {
        let mut found = Vec::new();
        for (function, tables) in self.bodies() {
            let is_changing = self.moment == Moment::In(function.decl) && self.edits.has_any;
            let calls = if is_changing { &calls_in(&self.trees, function) } else { &tables.calls };
            found.extend(calls.iter().filter(|call| test(call)).map(|&call| (tables.listed_at, call)));
        }
        found.sort_by_key(|&(listed_at, _)| std::cmp::Reverse(listed_at));
        found.into_iter().map(|(_, call)| call).collect()
    }

    /// As the graph is now.
    pub fn post_dominators(&mut self) -> Rc<PostDominators> {
        let dominators = self.function.cfg.dominators();
        let known = self.tables.post_dominators.take().filter(|(then, _)| Rc::ptr_eq(then, &dominators));
        let both = known.unwrap_or_else(|| (dominators, Rc::new(PostDominators::new(&self.function.cfg))));
        self.tables.post_dominators.insert(both).1.clone()
    }
}
