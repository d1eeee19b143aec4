//! `lower_vaarg`: spells `va_arg` out for x86-64, by the algorithm in section 3.5.7 of the System V ABI.
//!
//! ```text
//!                               if (ap->gp_offset > 47) goto stack;
//!                               addr = ap->reg_save_area + ap->gp_offset;
//!                               ap->gp_offset += 8;
//! x = .VA_ARG (ap, 0B, 0B);  →  goto done;
//!                             stack:
//!                               addr = ap->overflow_arg_area;
//!                               ap->overflow_arg_area += 8;
//!                             done:
//!                               x = *addr;
//! ```

mod class;
mod writer;

use base::Diagnostic;
use ctypes::Type;
use gimple::{BlockId, Call, Callee, EdgeKind, Function, InternalFn, Probability, StmtId};
use tree::{BinaryOp, TreeId, Trees, UnaryOp};

use self::class::{Class, Eightbyte};
use self::writer::{Member, Writer};
use super::rules;
use passes::{Context, Effect};

/// GCC leaves the other functions out of the dump.
pub(crate) fn gate(_: &Trees, function: &Function) -> bool {
    function.all_stmts().any(|stmt| as_va_arg(function, stmt).is_some())
}

fn as_va_arg(function: &Function, stmt: StmtId) -> Option<&Call> {
    function[stmt].as_call().filter(|call| call.callee == Callee::Internal(InternalFn::VaArg))
}

pub(crate) fn run(cx: &mut Context, function: &mut Function) -> Result<Effect, Diagnostic> {
    let with_call = |stmt| Some((stmt, as_va_arg(function, stmt)?.clone()));
    for (stmt, call) in function.all_stmts().filter_map(with_call).collect::<Vec<_>>() {
        let span = function.origin_of(stmt).span;
        let refusal = || Diagnostic::unsupported(span, "the pass 'lower_vaarg' on a 'va_arg' of this type");
        let wanted = Wanted::by(cx.trees, &call).ok_or_else(refusal)?;
        expand(cx.trees, function, stmt, &call, &wanted);
    }
    Ok(Effect::Changed)
}

/// The registers of one class, as a variadic function saves them when it is entered.
struct SavedRegisters {
    class: Class,
    /// Says where the next one is in the save area.
    cursor: Member,
    /// The bytes that each takes there.
    stride: u64,
    /// Where the last one ends.
    end: u64,
    /// For a pointer to the next one.
    name: &'static str,
}

/// Six general registers, and then eight vector registers.
const SAVED: [SavedRegisters; 2] = [
    SavedRegisters { class: Class::Integer, cursor: Member::GpOffset, stride: 8, end: 48, name: "int_addr" },
    SavedRegisters { class: Class::Sse, cursor: Member::FpOffset, stride: 16, end: 176, name: "sse_addr" },
];

/// The argument that a `va_arg` asks for.
struct Wanted {
    ty: Type,
    size: u64,
    align: u64,
    /// None if it is always on the stack.
    eightbytes: Vec<Eightbyte>,
}

impl Wanted {
    /// `None` for a type that Gimplet cannot fetch.
    fn by(trees: &Trees, call: &Call) -> Option<Wanted> {
        let types = &trees.types;
        let ty = types.pointee(trees.ty(call.args[1]))?;
        let eightbytes = class::classify(types, ty)?;
        let wanted = Wanted { ty, size: types.size_of(ty)?, align: types.plain_align(ty), eightbytes };
        let can_gather = wanted.eightbytes.iter().all(|part| part.moved_as.is_some());
        let is_ordinary = wanted.eightbytes.is_empty() || wanted.align <= 8 || types.is_integer(ty);
        (is_ordinary && (can_gather || !wanted.is_scattered())).then_some(wanted)
    }

    /// Each kind of register that it needs, with the bytes that it takes of their part of the save area.
    fn needs(&self) -> Vec<(&'static SavedRegisters, u64)> {
        let count = |class| self.eightbytes.iter().filter(|part| part.class == class).count() as u64;
        SAVED.iter().map(|saved| (saved, count(saved.class) * saved.stride)).filter(|&(_, bytes)| bytes > 0).collect()
    }

    /// Whether its halves are not side by side in the save area.
    fn is_scattered(&self) -> bool {
        self.eightbytes.len() > 1 && self.eightbytes.iter().any(|part| part.class == Class::Sse)
    }
}

fn expand(trees: &mut Trees, function: &mut Function, stmt: StmtId, call: &Call, wanted: &Wanted) {
    let needs = wanted.needs();
    // One for each test, and one each for the registers, the stack and the end.
    let count = if needs.is_empty() { 1 } else { needs.len() + 3 };
    let (blocks, rest) = make_room(function, stmt, count);
    let mut out = Writer::replacing(trees, function, stmt, call.args[0], blocks[0]);
    let address = out.variable(Some("addr"), Type::VOID_POINTER);

    if let [ref tests @ .., in_registers, on_stack, done] = blocks[..] {
        let sources =
            wanted.is_scattered().then(|| SAVED.each_ref().map(|it| out.variable(Some(it.name), Type::VOID_POINTER)));
        let nexts = tests.iter().skip(1).chain([&in_registers]);
        for (&(saved, bytes), &next) in needs.iter().zip(nexts) {
            out.explain(rules::VA_ARG_TEST);
            let offset = out.load_member(saved.cursor);
            // The last offset with room for it, and the bytes of that register but one.
            out.branch_if_above(offset, saved.end - bytes + saved.stride - 1, on_stack, next);
            out.enter(next, if next == in_registers { rules::VA_ARG_IN_REGISTER } else { rules::VA_ARG_TEST });
        }
        from_registers(&mut out, wanted, address, sources);
        out.connect(done, EdgeKind::Fallthrough, Probability::ALWAYS);
        out.enter(on_stack, rules::VA_ARG_ON_STACK);
        from_stack(&mut out, wanted, address);
        out.connect(done, EdgeKind::Fallthrough, Probability::ALWAYS);
        out.enter(done, rules::VA_ARG_FETCHED);
    } else {
        from_stack(&mut out, wanted, address);
    }

    out.explain(rules::VA_ARG_FETCHED);
    if let Some(lhs) = call.lhs {
        let argument = out.any_object_at(address, wanted.ty);
        out.assign(lhs, argument);
    }
    out.connect(rest, EdgeKind::Fallthrough, Probability::ALWAYS);
    out.finish();
}

/// Cuts the block after `stmt`. Returns `count` empty blocks that have no way out yet, and the block with what followed.
fn make_room(function: &mut Function, stmt: StmtId, count: usize) -> (Vec<BlockId>, BlockId) {
    let block = function.block_of(stmt).expect("the call is in a block");
    let entry = function.split_block(block, Some(stmt), rules::VA_ARG_EXPANDED);
    let mut rest = function.cfg[entry].dest();
    let mut blocks = Vec::new();
    for _ in 0..count {
        blocks.push(rest);
        let onwards = function.split_block(rest, None, rules::VA_ARG_EXPANDED);
        function.cfg.set_origin(rest, function.origin_of(stmt).by(rules::VA_ARG_EXPANDED));
        rest = function.cfg[onwards].dest();
        function.remove_edge(onwards);
    }
    (blocks, rest)
}

/// `sources` has a pointer variable for each of [`SAVED`], if the argument is scattered.
fn from_registers(out: &mut Writer, wanted: &Wanted, address: TreeId, sources: Option<[TreeId; 2]>) {
    for (saved, _) in wanted.needs() {
        let area = out.load_member(Member::RegSaveArea);
        let offset = out.load_member(saved.cursor);
        let offset = out.build().plain_unary(UnaryOp::Convert, Type::SIZETYPE, offset);
        let offset = out.compute(offset);
        let sum = out.build().plain_binary(BinaryOp::PointerPlus, Type::VOID_POINTER, area, offset);
        out.assign(sources.map_or(address, |sources| sources[saved.class as usize]), sum);
    }
    if let Some(sources) = sources {
        gather(out, wanted, address, sources);
    }
    out.explain(rules::VA_ARG_IN_REGISTER);
    for (saved, bytes) in wanted.needs() {
        let offset = out.load_member(saved.cursor);
        let step = out.build().int_constant(Type::UINT, bytes.into());
        let sum = out.build().plain_binary(BinaryOp::Plus, Type::UINT, offset, step);
        let sum = out.compute(sum);
        out.store_member(saved.cursor, sum);
    }
}

/// Copies the halves into a temporary, and points `address` at that.
fn gather(out: &mut Writer, wanted: &Wanted, address: TreeId, sources: [TreeId; 2]) {
    out.explain(rules::VA_ARG_GATHERED);
    let whole = out.address_of_new_object("va_arg_tmp", wanted.ty);
    out.assign(address, whole);
    let mut taken = [0; 2];
    for (part, offset) in wanted.eightbytes.iter().zip([0, 8]) {
        let ty = part.moved_as.expect("a scattered argument can be gathered");
        let class = part.class as usize;
        let pointer = out.build().types.pointer_to(ty);
        let aliasing = out.build().ref_all(pointer);
        let from = out.advanced(sources[class], taken[class], pointer);
        let to = out.advanced(address, offset, aliasing);
        taken[class] += SAVED[class].stride;
        let source = out.object_at(from, pointer);
        let value = out.compute(source);
        let target = out.object_at(to, aliasing);
        out.assign(target, value);
    }
}

fn from_stack(out: &mut Writer, wanted: &Wanted, address: TreeId) {
    out.explain(rules::VA_ARG_ON_STACK);
    let mut slot = out.load_member(Member::OverflowArgArea);
    if wanted.align > 8 {
        let beyond = out.advanced(slot, wanted.align - 1, Type::VOID_POINTER);
        let mask = out.build().int_constant(Type::VOID_POINTER, -i128::from(wanted.align));
        let aligned = out.build().plain_binary(BinaryOp::BitAnd, Type::VOID_POINTER, beyond, mask);
        slot = out.compute(aligned);
    }
    out.assign(address, slot);
    let next = out.advanced(slot, wanted.size.next_multiple_of(8), Type::VOID_POINTER);
    out.store_member(Member::OverflowArgArea, next);
}
