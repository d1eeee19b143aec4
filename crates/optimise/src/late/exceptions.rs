//! The three late passes of `-fexceptions`. Between them they take a landing pad such as
//!
//! ```text
//! <L1>:
//!   x = {CLOBBER(eos)};
//!   resx 1
//! ```
//!
//! and remove its clobbers (`ehdisp`), then the pad if nothing is left of it (`ehcleanup2`), or else its `resx` (`resx`).

use base::Diagnostic;
use ctypes::Type;
use gimple::operand::is_clobber;
use gimple::{BlockId, Call, Cursor, EdgeId, EdgeKind, Function, Probability, StmtId, StmtKind, Update};
use passes::{Context, Effect};
use tree::{CallFlags, DeclId, Trees};

use super::{call_to, rules};

/// GCC leaves a function that never had a try out of the first two dumps.
pub(crate) fn has_regions(_: &Trees, function: &Function) -> bool {
    !function.regions.is_empty()
}

/// The `resx` that ends a block, and the number of its region.
fn resx_in(function: &Function, block: BlockId) -> Option<(StmtId, u32)> {
    let last = function.last_in(block)?;
    if let StmtKind::Resx(region) = function[last] { Some((last, region)) } else { None }
}

/// That is needless on the way out of the function.
fn restores_stack(trees: &Trees, function: &Function, stmt: StmtId) -> bool {
    function[stmt].as_call().and_then(|call| call.builtin(trees)) == Some("stack_restore")
}

/// `ehdisp`: a pad that only ends the lives of variables leaves that to the next pad, or to the function's end.
pub(crate) fn sink_clobbers(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    for block in graph::DepthFirst::new(&function.cfg).reverse_postorder() {
        let Some((resx, _)) = resx_in(function, block) else { continue };
        let next_pad = function.cfg.successors(block).next();
        let work = function.block_stmts(block).filter(|&stmt| stmt != resx && function[stmt].as_label().is_none());
        let (clobbers, others): (Vec<StmtId>, Vec<StmtId>) =
            work.partition(|&stmt| matches!(function[stmt], StmtKind::Assign { rhs, .. } if is_clobber(cx.trees, rhs)));
        match next_pad {
            Some(pad) if others.is_empty() => clobbers.into_iter().rev().for_each(|stmt| sink(function, stmt, pad)),
            None if others.iter().all(|&stmt| restores_stack(cx.trees, function, stmt)) => {
                clobbers.into_iter().rev().for_each(|stmt| function.discard(stmt, rules::CLOBBER_NEEDLESS));
            }
            _ => {}
        }
    }
    Ok(super::recorded_effect(function))
}

/// The clobber keeps the state of memory that it defines.
fn sink(function: &mut Function, clobber: StmtId, pad: BlockId) {
    let vuse = function.vuse(clobber);
    let vdef = function.vdef(clobber);
    function.set_memory_operands(clobber, None, None);
    Cursor::after_labels(function, pad).insert_before(function, &[clobber], Update::Same);
    function.set_memory_operands(clobber, vuse, vdef);
    function.outdate_memory();
    function.note_rewritten(clobber, rules::CLOBBER_SUNK);
}

/// `ehcleanup2`: what throws to a pad that does nothing goes straight to the next one, or out of the function.
pub(crate) fn remove_empty_pads(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let mut pads: Vec<DeclId> = function.regions.iter().copied().flatten().collect();
    pads.sort_by_key(|&pad| std::cmp::Reverse(cx.trees[pad].uid));
    for pad in pads {
        let Some(block) = function.block_at(pad) else { continue };
        let Some((resx, _)) = resx_in(function, block) else { continue };
        let is_only_thrown_to = function.cfg[block].preds().iter().all(|&edge| function.cfg[edge].kind == EdgeKind::Eh);
        let is_last_pad = function.cfg[block].succs().is_empty();
        let is_idle = |stmt: StmtId| {
            stmt == resx
                || function[stmt].as_label().is_some()
                || is_last_pad && restores_stack(cx.trees, function, stmt)
        };
        if !function.block_stmts(block).all(is_idle) || !is_only_thrown_to {
            continue;
        }
        if function.phis(block).next().is_some() {
            let what = "the pass 'ehcleanup2' on a landing pad with a PHI";
            return Err(Diagnostic::unsupported(function.origin_of(resx).span, what));
        }
        let onwards = function.landing_pads.get(&resx).copied().zip(function.cfg.single_succ(block));
        while let Some(&edge) = function.cfg[block].preds().first() {
            throw_past(function, edge, onwards);
        }
        function.remove_block(block, rules::PAD_EMPTY);
    }
    if super::recorded_effect(function) == Effect::Unchanged {
        return Ok(Effect::Unchanged);
    }
    Ok(super::clean_up(cx.trees, function))
}

/// `onwards` is the next pad, with the edge to it from the empty one.
fn throw_past(function: &mut Function, edge: EdgeId, onwards: Option<(DeclId, EdgeId)>) {
    let src = function.cfg[edge].src();
    let thrower = function.last_in(src).expect("a statement throws");
    function.remove_edge(edge);
    function.landing_pads.remove(&thrower);
    let Some((pad, model)) = onwards else { return };
    let new = function.add_edge(src, function.cfg[model].dest(), EdgeKind::Eh, function.cfg.notes(edge).origin);
    function.copy_phi_arguments(model, new.expect("a statement throws to one pad"));
    function.landing_pads.insert(thrower, pad);
}

/// `resx`: each becomes a jump to the next pad, or a call that hands the exception back to the unwinder.
pub(crate) fn lower_resx(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    for block in function.cfg.blocks().collect::<Vec<_>>() {
        let Some((resx, region)) = resx_in(function, block) else { continue };
        let (calls, why) = match function.landing_pads.get(&resx) {
            Some(&pad) => (vec![hand_on(cx.trees, function, resx, region, pad)], rules::RESX_JUMPS),
            None => (resume(cx.trees, function, resx, region).into(), rules::RESX_RESUMES),
        };
        let origin = function.origin_of(resx).by(why);
        let locus = function.locus(resx);
        let add = |call| function.add_at(cx.trees, StmtKind::from(call), origin, locus);
        let stmts: Vec<StmtId> = calls.into_iter().map(add).collect();
        Cursor::last_of_block(function, block).replace(function, &stmts, why);
        if let Some(edge) = function.cfg.single_succ(block) {
            function.cfg[edge].kind = EdgeKind::Fallthrough;
            function.cfg.notes_mut(edge).origin = origin;
            function.cfg[edge].probability = Probability::UNKNOWN;
        }
    }
    Ok(super::recorded_effect(function))
}

/// `__builtin_eh_copy_values (outer, region)`
fn hand_on(trees: &mut Trees, function: &Function, resx: StmtId, region: u32, pad: DeclId) -> Call {
    let origin = function.origin_of(resx).by(rules::RESX_JUMPS);
    let outer = 1 + function.regions.iter().position(|&it| it == Some(pad)).expect("a pad belongs to a region");
    let args = [outer as i128, region.into()].map(|number| trees.at(origin).int_constant(Type::INT, number));
    let flags = CallFlags { nothrow: true, ..CallFlags::default() };
    call_to(trees, "eh_copy_values", flags, None, &args, origin)
}

/// `__builtin_unwind_resume (__builtin_eh_pointer (region))`
fn resume(trees: &mut Trees, function: &mut Function, resx: StmtId, region: u32) -> [Call; 2] {
    let origin = function.origin_of(resx).by(rules::RESX_RESUMES);
    let exception = function.new_temporary(trees, None, Type::VOID_POINTER, origin);
    function.locals.push(exception);
    let exception = function.new_version_of(trees, exception, origin);
    let exception = function.name_tree(trees, exception);
    let region = trees.at(origin).int_constant(Type::INT, region.into());
    let reads = CallFlags { pure: true, nothrow: true, leaf: true, ..CallFlags::default() };
    let leaves = CallFlags { noreturn: true, ..CallFlags::default() };
    [
        call_to(trees, "eh_pointer", reads, Some(exception), &[region], origin),
        call_to(trees, "unwind_resume", leaves, None, &[exception], origin),
    ]
}
