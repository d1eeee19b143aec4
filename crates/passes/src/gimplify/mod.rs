//! GENERIC to GIMPLE: nested expressions become three-address statements, and conditions become jumps.
//!
//! An expression is asked for in one of four ways, and emits whatever statements it takes to comply:
//!
//! | Method | Gives | For `g + p->n` or `p[i].n` |
//! | --- | --- | --- |
//! | `effect` | nothing | |
//! | `right_side` | one operation on values, a call, or an object | `g.0_1 + _2` |
//! | `value` | a constant or a register | `_3` |
//! | `place` | an object | `_4->n` |
//!
//! Operands are taken left to right, but arguments right to left, and an assignment's right side before its left.

mod asm;
mod assign;
mod branch;
mod call;
mod emit;
mod expression;
mod initializer;
mod place;
pub(crate) mod return_value;
pub(crate) mod rules;
mod scope;
mod short_circuit;
mod statement;
mod switch;
mod truth;
mod variable_length;
mod vector;

use base::{Diagnostic, Map, Origin};
use gimple::{Function, StmtId, StmtKind};
use tree::{DeclId, Kind, TreeId, Trees, VariableSize};

use crate::Context;

struct Gimplifier<'a> {
    trees: &'a mut Trees,
    function: &'a mut Function,
    /// The statements so far. A nested sequence is cut off the end once it is complete.
    out: Vec<StmtId>,
    /// The made-up variables, which the outermost block declares.
    temporaries: Vec<DeclId>,
    /// The temporary of each `Save` node that has been evaluated.
    saved: Map<TreeId, TreeId>,
    /// The slot of each `Target` node that has been set.
    slots: Map<DeclId, TreeId>,
    /// The one temporary that every `return` uses.
    return_temporary: Option<DeclId>,
    /// How many branches of an `if` or a `?:` surround this point.
    branch_depth: u32,
    /// The innermost `if` or block with declarations around this point.
    enclosing: base::Span,
    /// The labels found so far in each `switch` that surrounds this point.
    switches: Vec<switch::Labels>,
    stack_use: scope::StackUse,
    /// The formula behind each array size that has been computed, by the variable that holds its bits.
    size_formulas: Map<TreeId, VariableSize>,
    /// Stands for a branch that does not exist. One that is written but empty gets a label of its own.
    no_branch: TreeId,
    /// The first construct that cannot be handled. The walk goes on, and its result is dropped.
    failure: Option<Diagnostic>,
}

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<(), Diagnostic> {
    let origin = Origin::written(function.span);
    let mut gimplifier = Gimplifier {
        no_branch: cx.trees.unlocated(origin).statement(Kind::Empty),
        trees: cx.trees,
        function,
        out: Vec::new(),
        temporaries: Vec::new(),
        saved: Map::default(),
        slots: Map::default(),
        return_temporary: None,
        branch_depth: 0,
        enclosing: origin.span,
        switches: Vec::new(),
        stack_use: scope::StackUse::default(),
        size_formulas: Map::default(),
        failure: None,
    };
    gimplifier.effect(cx.source.body);
    gimplifier.finish(origin)
}

impl Gimplifier<'_> {
    /// Makes the body one block, with the temporaries declared first.
    fn finish(mut self, origin: Origin) -> Result<(), Diagnostic> {
        if !matches!(self.out[..], [only] if matches!(self.function[only], StmtKind::Bind { .. })) {
            let body = self.cut(0);
            self.emit(StmtKind::Bind { vars: Vec::new(), body }, origin.by(rules::OUTER_BLOCK));
        }
        self.function.edit(self.trees, self.out[0], |_, outermost| {
            if let StmtKind::Bind { vars, .. } = outermost {
                vars.splice(0..0, self.temporaries);
            }
        });
        self.function.append(self.function.body, self.out);
        self.failure.map_or(Ok(()), Err)
    }

    #[cold]
    fn unsupported(&mut self, tree: TreeId, what: &str) {
        self.failure.get_or_insert_with(|| Diagnostic::unsupported(self.trees.origin_of(tree).span, what));
    }
}
