//! Makes a function of a region, and puts a call to it in the region's place.

use std::rc::Rc;

use base::Origin;
use ctypes::{Signature, Type};
use gimple::{Call, Callee, Count, ENTRY, EXIT, EdgeKind, Function, Probability, Stmt, StmtId, StmtKind};
use tree::{CallFlags, Decl, DeclId, Storage, TreeId, Trees, UnaryOp};

use super::region::{Ending, Region};
use crate::body::Body;
use crate::inline::{copy_function, rules};

/// The largest result, in bytes, that comes back in registers.
const LARGEST_IN_REGISTERS: u64 = 16;

pub(super) fn run(body: &mut Body, source: &tree::Function, region: &Region) {
    let origin = body.function.cfg.origin_of(region.entry).by(rules::PART_CALLED);
    let mut part = empty_part(body, source, region);
    let model = region_alone(body.trees, body.function, region);
    copy_function(body.trees, &model, &region.params, &mut part);
    part.settle(body.trees);
    call_instead(body, region, &part, origin);
    body.clean_up_and_fold();
    body.function.record.split_off = Some(Rc::new(part));
}

/// It takes only the parameters that the region reads. It is const or pure if the whole is.
fn empty_part(body: &mut Body, source: &tree::Function, region: &Region) -> Function {
    let trees = &mut *body.trees;
    let whole = &*body.function;
    let old = trees[whole.decl].clone();
    let returned = if region.gives_result { trees[whole.result].ty } else { Type::VOID };
    let params = region.params.iter().map(|&param| trees[param].ty).collect();
    let decl = Decl {
        name: Some(format!("{}.part.0", old.name.as_deref().unwrap_or_default()).into()),
        ty: trees.types.function(Signature { result: returned, params, variadic: false, prototyped: true }),
        origin: old.origin.by(rules::PART_SPLIT_OFF),
        flags: CallFlags { noreturn: !region.returns, ..old.flags },
        storage: Storage::Static,
        public: false,
        weak: false,
        symbol: None,
        builtin: None,
        ..old
    };
    let decl = trees.declare(decl);
    let mut copy = |var: DeclId, ty: Option<Type>| {
        trees.declare(Decl {
            owner: Some(decl),
            ty: ty.unwrap_or(trees[var].ty),
            addressable: false,
            ..trees[var].clone()
        })
    };
    let params = region.params.iter().map(|&param| copy(param, None)).collect();
    let result = copy(whole.result, Some(returned));
    let head =
        tree::Function { decl, params, result, attributes: Vec::new(), type_attributes: Vec::new(), ..source.clone() };
    let mut part = Function::new(&head, whole.number);
    part.properties = whole.properties;
    part.summary.flags = whole.summary.flags;
    part
}

/// A copy of the function that starts at the region, and has lost all else.
fn region_alone(trees: &mut Trees, whole: &Function, region: &Region) -> Function {
    let why = rules::PART_SPLIT_OFF;
    let mut model = whole.clone();
    let is_outside = |edge: &&gimple::EdgeId| !region.blocks.contains(&whole.cfg[**edge].src());
    let way_in = *whole.cfg[region.entry].preds().iter().find(is_outside).expect("the region can be reached");
    let start = model.add_edge(ENTRY, region.entry, EdgeKind::Fallthrough, whole.cfg.notes(way_in).origin.by(why));
    let start = start.expect("the region is not the whole function");
    model.set_phi_arguments(trees, start, &whole.phi_arguments(way_in));
    model.cfg[start].probability = Probability::ALWAYS;
    model.cfg[ENTRY].count = region.count;

    let ending = region.ending.filter(|_| region.returns);
    for block in whole.cfg.blocks() {
        if !region.blocks.contains(&block) && ending.is_none_or(|ending| ending.block != block) {
            model.remove_block(block, why);
        }
    }
    let Some(Ending { block, reader, .. }) = ending else { return model };
    let cfg = &model.cfg;
    model.cfg[block].count = cfg[block].preds().iter().fold(Count::Never, |sum, &edge| sum + cfg.edge_count(edge));
    if let Some(last) = model.last_in(block).filter(|_| !region.gives_result) {
        model.edit(trees, last, |_, kind| *kind = StmtKind::Return(None));
        if reader != last {
            model.discard(reader, why);
        }
    }
    model
}

/// The region's first block keeps its labels and PHIs, and gets the call. What followed can no longer be reached.
fn call_instead(body: &mut Body, region: &Region, part: &Function, origin: Origin) {
    let block = region.entry;
    let onwards = body.function.split_block(block, None, rules::PART_SPLIT_OFF);
    body.function.remove_edge(onwards);
    body.function.cfg[block].count = region.count;

    let args = region.params.iter().map(|&param| argument(body, region, param, origin)).collect();
    let lhs = region.gives_result.then(|| result_place(body, region, origin));
    let callee = body.trees.at(origin).decl(part.decl);
    let callee = Callee::Tree(body.trees.at(origin).plain_address(callee));
    let result = body.trees[part.result].ty;
    let return_slot =
        body.trees.types.is_aggregate(result) && body.trees.types.size_of(result) > Some(LARGEST_IN_REGISTERS);
    let call = Call { found: part.summary.flags, return_slot, ..Call::new(lhs, callee, args) };
    append(body, region, StmtKind::from(call), origin);
    if region.returns {
        go_on_to_return(body, region, lhs, origin);
    }
}

fn append(body: &mut Body, region: &Region, kind: StmtKind, origin: Origin) -> StmtId {
    let stmt = body.function.add(body.trees, Stmt::unlocated(kind, origin));
    body.function.append(body.function.cfg[region.entry].stmts, [stmt]);
    stmt
}

/// What is narrower than an `int` is passed as one.
fn argument(body: &mut Body, region: &Region, param: DeclId, origin: Origin) -> TreeId {
    let value = body.function.default_definition(body.trees, param);
    let value = body.name_tree(value);
    let types = &body.trees.types;
    let ty = body.trees[param].ty;
    if !types.is_integer(ty) || types.size_of(ty) >= types.size_of(Type::INT) {
        return value;
    }
    let widened = body.function.new_ssa_name(Type::INT, None, origin);
    let lhs = body.name_tree(widened);
    let rhs = body.trees.at(origin).plain_unary(UnaryOp::Convert, Type::INT, value);
    append(body, region, StmtKind::Assign { lhs, rhs }, origin);
    lhs
}

fn result_place(body: &mut Body, region: &Region, origin: Origin) -> TreeId {
    let ty = body.trees[body.function.result].ty;
    let name = match region.ending.and_then(|ending| ending.value) {
        Some(value) if let Some(name) = body.trees.as_ssa(value) => body.function.new_name_like(name, origin),
        Some(variable) => return variable,
        None => {
            let variable = body.function.new_temporary(body.trees, None, ty, origin);
            body.function.locals.push(variable);
            if body.trees.types.is_aggregate(ty) {
                return body.trees.at(origin).decl(variable);
            }
            body.function.new_version_of(body.trees, variable, origin)
        }
    };
    body.name_tree(name)
}

fn go_on_to_return(body: &mut Body, region: &Region, result: Option<TreeId>, origin: Origin) {
    let (dest, kind) = region.ending.map_or((EXIT, EdgeKind::Return), |ending| (ending.block, EdgeKind::Fallthrough));
    let edge = body.function.add_edge(region.entry, dest, kind, origin).expect("the block has no edge yet");
    body.function.cfg[edge].probability = Probability::ALWAYS;
    let Some(ending) = region.ending else {
        append(body, region, StmtKind::Return(result), origin);
        return;
    };
    let Some(result) = result.filter(|&result| body.trees.as_ssa(result).is_some()) else { return };
    match body.phis(ending.block).first() {
        Some(&phi) => body.function.set_phi_argument(body.trees, phi, edge, result),
        None => body.function.rewrite(body.trees, ending.reader, origin.rule, |_, kind| {
            kind.for_each_input_mut(|input| *input = result);
        }),
    }
}
