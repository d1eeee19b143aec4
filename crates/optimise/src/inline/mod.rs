//! Inlining one call: a copy of the callee's body, in SSA form, takes its place. Which calls to inline is for a pass to say.
//!
//! ```text
//!                             x_8 = n_4(D);
//! _1 = square (n_4(D));   →   _9 = x_8 * x_8;
//!                             _10 = _9;
//!                             _1 = _10;
//! ```
//!
//! Names, variables, labels and blocks are made in GCC's order, so that they get GCC's numbers.

mod body;
pub(crate) mod estimate;
pub(crate) mod limits;
mod obstacle;
pub(crate) mod optimising;
mod remap;
pub(crate) mod rules;

use base::Origin;
use ctypes::Type;
use gimple::operand::{as_variable, is_invariant};
use gimple::{BlockId, Call, Cursor, ENTRY, EXIT, Function, Stmt, StmtId, StmtKind, Update};
use passes::simplify;
use tree::{Decl, DeclId, Kind, TreeId, Trees, UnaryOp};

use self::body::Returns;
pub use self::obstacle::{Obstacle, obstacle};
pub(crate) use self::obstacle::{is_forbidden_by_attribute, obstacle_at, obstacle_in};
use self::remap::Remap;
use crate::late::rules as late_rules;

/// How the copy gets its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arguments {
    /// Each is assigned to a copy of its parameter, for the debugger's sake.
    Copied,
    /// An SSA name or a constant stands in for the parameter, as when GCC optimises.
    Substituted,
}

/// One of the callee's statements, and what stands for it in the caller.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CopiedStmt {
    pub old: StmtId,
    pub new: StmtId,
}

/// The calls in the order in which GCC inlines them: block by block, and within a block from the last.
pub fn calls_in_order(function: &Function) -> Vec<StmtId> {
    let backwards = |block| std::iter::successors(function.last_in(block), |&stmt| function.previous(stmt));
    function.cfg.blocks().flat_map(backwards).filter(|&stmt| function[stmt].as_call().is_some()).collect()
}

/// Goes through the calls in the same order, and into each body that is inlined on the way.
pub(crate) struct CallWalk {
    block: BlockId,
    /// The calls of that block which are still to come, the next last.
    calls: Vec<StmtId>,
}

impl CallWalk {
    pub fn new() -> CallWalk {
        CallWalk { block: ENTRY, calls: Vec::new() }
    }

    pub fn next(&mut self, function: &Function) -> Option<StmtId> {
        while self.calls.is_empty() {
            self.block = Some(function.cfg.next_block(self.block)).filter(|&next| next != EXIT)?;
            self.calls.extend(function.block_stmts(self.block).filter(|&stmt| function[stmt].as_call().is_some()));
        }
        self.calls.pop()
    }
}

/// Puts a copy of `callee` in place of the call `stmt`, to which there must be no [`obstacle`]. Returns the copied
/// statements. After its last call, a pass [folds](fold) them all, and then runs [`Function::clean_up_cfg`], which also
/// mends SSA form.
pub fn inline_call(
    trees: &mut Trees,
    caller: &mut Function,
    stmt: StmtId,
    callee: &Function,
    arguments: Arguments,
) -> Vec<CopiedStmt> {
    let call = caller[stmt].as_call().expect("only a call is inlined").clone();
    let before = caller.block_of(stmt).expect("the call is in a block");
    let across = caller.split_block(before, caller.previous(stmt), late_rules::CALL_INLINED);
    let after = caller.cfg[across].dest();
    caller.remove_edge(across);
    caller.regions.extend(callee.regions.iter().map(|_| None));

    let mut remap = Remap::new(trees, caller, callee, late_rules::INLINED_COPY);
    let params: Vec<DeclId> = callee.params.iter().map(|&param| remap.decl(param)).collect();
    let is_read = |&(param, _): &(DeclId, TreeId)| {
        callee.in_memory(remap.trees, param).is_some() || callee.known_default_definition(param).is_some()
    };
    let (read, unread): (Vec<_>, Vec<_>) =
        callee.params.iter().copied().zip(call.args.iter().copied()).partition(is_read);
    for argument in read.into_iter().chain(unread) {
        pass_argument(&mut remap, stmt, before, argument, arguments);
    }
    // A `static` local is not copied, but the caller lists it too.
    remap.caller.locals.extend(callee.locals.iter().filter(|&&local| remap.trees[local].is_global()));
    remap.caller.initializers.extend(&callee.initializers);
    let result = result_variable(&mut remap, stmt, &call);
    for local in callee.local_decls() {
        remap.decl(local);
    }
    let copied = body::copy(&mut remap, before, after, Returns::AssignTo(result.filter(|_| call.lhs.is_some())));

    for copy in &copied {
        caller.because(copy.new, late_rules::INLINED_COPY, gimple::facts![callee = callee.decl]);
    }

    let mut ending: Vec<StmtId> = params.into_iter().filter_map(|it| end_of_life(trees, caller, stmt, it)).collect();
    if let Some((lhs, rhs)) = call.lhs.zip(result).filter(|(lhs, rhs)| lhs != rhs) {
        let origin = caller.origin_of(stmt).by(late_rules::INLINED_RESULT);
        ending.push(caller.add_at(trees, StmtKind::Assign { lhs, rhs }, origin, caller.locus(stmt)));
        ending.extend(trees.as_decl(rhs).and_then(|result| end_of_life(trees, caller, stmt, result)));
    }
    Cursor::at(caller, stmt).expect("the call is in a block").replace(caller, &ending, late_rules::CALL_INLINED);
    copied
}

/// Gives `copy`, which has no body yet, that of `model`. Its parameters stand for `params`, the only ones that are read.
pub(crate) fn copy_function(trees: &mut Trees, model: &Function, params: &[DeclId], copy: &mut Function) {
    let origin = trees[copy.decl].origin;
    copy.start_cfg(origin);
    copy.cfg[ENTRY].count = model.cfg[ENTRY].count;
    copy.locals.extend(model.locals.iter().filter(|&&local| trees[local].is_global()));
    copy.initializers.extend(&model.initializers);
    let result = trees.at(origin).decl(copy.result);
    let own_params = copy.params.clone();
    let mut remap = Remap::new(trees, copy, model, origin.rule);
    remap.put_result_in(result);
    for (&old, new) in params.iter().zip(own_params) {
        remap.stand_in(old, new);
    }
    body::copy(&mut remap, ENTRY, EXIT, Returns::Stay);
    copy.split_edge(trees, copy.cfg[ENTRY].succs()[0], origin.rule);
    copy.remove_unused_locals(trees);
}

/// Simplifies a copied statement, now that its operands may be constants or have other versions.
pub fn fold(trees: &mut Trees, function: &mut Function, stmt: StmtId) {
    let folded = match function[stmt] {
        StmtKind::Assign { lhs, rhs } => StmtKind::Assign { lhs, rhs: simplify::right_side(trees, function, rhs) },
        StmtKind::Cond(cond) => StmtKind::Cond(simplify::condition(trees, function, cond, function.origin_of(stmt))),
        _ => return,
    };
    function.edit(trees, stmt, |_, kind| *kind = folded);
}

fn pass_argument(remap: &mut Remap, call: StmtId, block: BlockId, argument: (DeclId, TreeId), how: Arguments) {
    let (param, value) = argument;
    let variable = remap.decl(param);
    let origin = remap.caller.origin_of(call).by(late_rules::INLINED_ARGUMENT);
    let value = as_parameter_type(remap.trees, value, param, origin);
    let optimises = how == Arguments::Substituted;
    let lhs = if remap.caller.in_memory(remap.trees, variable).is_some() {
        remap.trees.at(origin).decl(variable)
    } else if let Some(on_entry) = remap.callee.known_default_definition(param) {
        let is_constant = is_invariant(remap.trees, value);
        let is_plain_name = remap.trees.as_ssa(value).is_some_and(|name| !remap.caller[name].abnormal);
        let is_read_only = remap.trees.types.is_const(remap.trees[param].ty);
        if optimises && (is_constant || is_plain_name) || is_read_only && is_constant {
            return remap.substitute(on_entry, value);
        }
        let name = remap.caller.new_version_of(remap.trees, variable, origin);
        let name = remap.caller.name_tree(remap.trees, name);
        remap.substitute(on_entry, name);
        name
    } else if optimises {
        // The callee never reads it.
        return;
    } else {
        let name = remap.caller.new_version_of(remap.trees, variable, origin);
        remap.caller.name_tree(remap.trees, name)
    };
    let append = |remap: &mut Remap, lhs, rhs| {
        let copy = remap.caller.add(remap.trees, Stmt::unlocated(StmtKind::Assign { lhs, rhs }, origin));
        remap.caller.lineage.note_successor(copy, call);
        Cursor::last_of_block(remap.caller, block).insert_after(remap.caller, &[copy], Update::Same);
    };
    let is_conversion = matches!(remap.trees.kind(value), Kind::Unary(op, _) if !op.is_reference());
    if !is_conversion || remap.caller.is_register(remap.trees, lhs) {
        return append(remap, lhs, value);
    }
    let converted = remap.caller.new_ssa_name(remap.trees.ty(value), None, origin);
    let converted = remap.caller.name_tree(remap.trees, converted);
    append(remap, converted, value);
    append(remap, lhs, converted);
}

/// A `char` is passed as an `int`, and has to be narrowed again.
pub(crate) fn as_parameter_type(trees: &mut Trees, argument: TreeId, param: DeclId, origin: Origin) -> TreeId {
    let ty = trees.types.unqualified(trees[param].ty);
    if simplify::is_useless_conversion(trees, ty, trees.ty(argument)) {
        argument
    } else if trees.is_literal(argument) {
        trees.at(origin).convert(ty, argument)
    } else {
        trees.at(origin).plain_unary(UnaryOp::Convert, ty, argument)
    }
}

/// Where the copy leaves its result: in the call's own left side if the callee cannot see that, or else in a new variable.
fn result_variable(remap: &mut Remap, stmt: StmtId, call: &Call) -> Option<TreeId> {
    let result = remap.callee.result;
    let ty = remap.trees[result].ty;
    if remap.trees.types.is_void(ty) {
        return None;
    }
    let is_out_of_sight = |lhs: TreeId| {
        let base = as_variable(remap.trees, remap.trees.base_object(lhs));
        base.is_some_and(|base| !remap.trees[base].is_global() && !remap.caller.is_addressable(remap.trees, base))
    };
    let reused =
        call.lhs.filter(|&lhs| remap.trees.as_ssa(lhs).is_none() && (call.return_slot || is_out_of_sight(lhs)));
    let place = reused.unwrap_or_else(|| new_result_variable(remap, stmt, ty));
    remap.put_result_in(place);
    Some(place)
}

fn new_result_variable(remap: &mut Remap, call: StmtId, ty: Type) -> TreeId {
    let origin = remap.caller.origin_of(call).by(late_rules::INLINED_RESULT);
    let variable = remap.caller.new_temporary(remap.trees, None, ty, origin);
    remap.caller.locals.push(variable);
    if remap.callee.is_addressable(remap.trees, remap.callee.result) {
        remap.caller.mark_addressable(remap.trees, variable);
    }
    remap.caller.rename_new_variable(variable);
    remap.trees.at(origin).decl(variable)
}

/// `variable = {CLOBBER(eos)}`, if it is in memory.
fn end_of_life(trees: &mut Trees, caller: &mut Function, call: StmtId, variable: DeclId) -> Option<StmtId> {
    let Decl { ty, .. } = trees[variable];
    if caller.in_memory(trees, variable).is_none() || trees.types.is_volatile(ty) {
        return None;
    }
    let origin = caller.origin_of(call).by(late_rules::INLINED_LIFE_ENDS);
    let lhs = trees.at(origin).decl(variable);
    let rhs = trees.at(origin).node(Kind::Clobber, ty);
    Some(caller.add_at(trees, StmtKind::Assign { lhs, rhs }, origin, caller.locus(call)))
}
