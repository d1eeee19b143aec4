//! GCC's guess at how many instructions a statement takes, by which it weighs inlining and splitting.

use ctypes::Type;
use gimple::operand::is_clobber;
use gimple::{Call, Callee, Function, StmtId, StmtKind};
use tree::{BinaryOp, Kind, TreeId, Trees, UnaryOp};

/// That of a direct call, without its arguments and its result.
pub(crate) const CALL: i32 = 1;
const INDIRECT_CALL: i32 = 3;

pub(crate) fn of_stmt(trees: &Trees, function: &Function, stmt: StmtId) -> i32 {
    match &function[stmt] {
        StmtKind::Assign { rhs, .. } if is_clobber(trees, *rhs) => 0,
        StmtKind::Assign { lhs, rhs } => {
            let accesses = [*lhs, *rhs].into_iter().filter(|&side| function.is_memory(trees, side));
            accesses.map(|side| of_move(trees, trees.ty(side))).sum::<i32>() + of_operation(trees, *rhs)
        }
        StmtKind::Call(call) => of_call(trees, call),
        // A comparison and a jump, for each way out of a switch too.
        StmtKind::Cond(_) => 2,
        StmtKind::Switch(switch) => 2 * (switch.cases.len() as i32 + 1),
        StmtKind::Return(_) | StmtKind::Resx(_) => 1,
        StmtKind::Asm(asm) if asm.form.inline => 1,
        StmtKind::Asm(asm) => asm.form.template.split(['\n', ';']).count() as i32,
        StmtKind::Label(_) | StmtKind::Goto(_) | StmtKind::ComputedGoto(_) | StmtKind::Predict(_) | StmtKind::Nop => 0,
        StmtKind::Bind { .. } | StmtKind::Try { .. } | StmtKind::Phi { .. } | StmtKind::MemoryPhi => 0,
    }
}

/// An instruction moves 16 bytes, and a larger object is left to `memcpy`.
pub(crate) fn of_move(trees: &Trees, ty: Type) -> i32 {
    const MEMCPY: u64 = 4;
    trees.types.size_of(ty).map_or(MEMCPY, |bytes| bytes.div_ceil(16).min(MEMCPY)) as i32
}

fn of_operation(trees: &Trees, rhs: TreeId) -> i32 {
    match trees.kind(rhs) {
        Kind::Unary(UnaryOp::Convert, _) | Kind::Binary(BinaryOp::Complex, ..) => 0,
        Kind::Unary(op, _) => i32::from(!op.is_reference()),
        Kind::Binary(..) | Kind::Cond(..) => 1,
        _ => 0,
    }
}

fn of_call(trees: &Trees, call: &Call) -> i32 {
    if let Some(size) = of_cheap_builtin(trees, call) {
        return size;
    }
    let is_square = matches!(call.builtin(trees), Some("pow" | "powf" | "powl")) && is_two(trees, call.args.last());
    if is_square {
        return 1;
    }
    let jump = match call.callee {
        Callee::Internal(_) => return 0,
        Callee::Tree(_) if call.function(trees).is_some() => CALL,
        Callee::Tree(_) => INDIRECT_CALL,
    };
    jump + call.args.iter().chain(&call.lhs).map(|&operand| of_move(trees, trees.ty(operand))).sum::<i32>()
}

fn is_two(trees: &Trees, exponent: Option<&TreeId>) -> bool {
    exponent.and_then(|&exponent| trees.real(exponent)).is_some_and(|exponent| exponent.to_f64() == 2.0)
}

/// The size of a call that becomes one instruction, or none.
pub(crate) fn of_cheap_builtin(trees: &Trees, call: &Call) -> Option<i32> {
    const FREE: &str = "assume_aligned constant_p expect expect_with_probability frame_address object_size \
        return_address stack_restore stack_save unreachable va_end";
    const SINGLE: &str = "abs alloca alloca_with_align bswap16 bswap32 bswap64 clz clzl clzll ctz ctzl ctzll ffs ffsl \
        ffsll finite fpclassify imaxabs isdigit isfinite isinf isinf_sign isnan isnormal labs llabs parity parityl \
        parityll popcount popcountl popcountll prefetch va_copy";
    let name = call.builtin(trees)?;
    let lists = |names: &str| names.split(' ').any(|listed| listed == name);
    if lists(FREE) { Some(0) } else { lists(SINGLE).then_some(1) }
}
