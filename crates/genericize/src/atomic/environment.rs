//! The floating-point flags around an atomic update. A try that fails must raise no exception, so the flags of the
//! x87 and of SSE are put aside first, cleared after each failure, and raised at the end.

use ctypes::{Length, Quals, Type};
use tree::{BinaryOp, Kind, TreeId};

use crate::Replay;

/// The bits of SSE's control register that mask its six exceptions.
const EXCEPTION_MASKS: i128 = 0x1f80;
/// Those that say which have happened.
const EXCEPTION_FLAGS: i128 = 0x3f;

#[derive(Clone, Copy)]
pub(super) struct Environment {
    pub hold: TreeId,
    pub clear: TreeId,
    pub update: TreeId,
}

impl Replay<'_> {
    /// GCC's names for the x87's builtins end with a space.
    pub(super) fn floating_environment(&mut self) -> Environment {
        let words = self.trees.types.array_of(Type::UINT, Length::Fixed(7));
        let [raised, x87, x87_flags, sse, masked_sse] =
            [Type::INT, words, Type::USHORT, Type::UINT, Type::UINT].map(|ty| self.local_variable(None, ty));
        let [raised_now, x87_flags_now, sse_before, masked_now] =
            [raised, x87_flags, sse, masked_sse].map(|it| self.build().decl(it));
        let x87_address = self.address_of_variable(x87);
        let x87_address = self.untyped(x87_address, Quals::NONE);

        let save_x87 = self.call_builtin("ia32_fnstenv ", Type::VOID, &[x87_address]);
        let clear_x87 = self.call_builtin("ia32_fnclex ", Type::VOID, &[]);
        let read_sse = self.call_builtin("ia32_stmxcsr", Type::UINT, &[]);
        let mut build = self.build();
        let masks = build.int_constant(Type::UINT, EXCEPTION_MASKS);
        let no_flags = build.int_constant(Type::UINT, !EXCEPTION_FLAGS);
        let masked = build.plain_binary(BinaryOp::BitOr, Type::UINT, sse_before, masks);
        let masked = build.plain_binary(BinaryOp::BitAnd, Type::UINT, masked, no_flags);
        let clear_sse = self.call_builtin("ia32_ldmxcsr", Type::VOID, &[masked_now]);
        let hold = [
            self.initialized(x87, save_x87),
            clear_x87,
            self.initialized(sse, read_sse),
            self.initialized(masked_sse, masked),
            clear_sse,
        ];

        let read_x87 = self.call_builtin("ia32_fnstsw ", Type::USHORT, &[]);
        let mut build = self.build();
        let from_x87 = build.convert(Type::INT, x87_flags_now);
        let from_sse = build.convert(Type::INT, read_sse);
        let from_both = build.plain_binary(BinaryOp::BitOr, Type::INT, raised_now, from_sse);
        let update = [
            self.initialized(x87_flags, read_x87),
            self.initialized(raised, from_x87),
            self.call_builtin("ia32_fldenv ", Type::VOID, &[x87_address]),
            self.build().node(Kind::Assign(raised_now, from_both), Type::INT),
            self.call_builtin("ia32_ldmxcsr", Type::VOID, &[sse_before]),
            self.call_builtin("__atomic_feraiseexcept", Type::VOID, &[raised_now]),
        ];
        Environment {
            hold: self.in_turn(&hold),
            clear: self.in_turn(&[clear_x87, clear_sse]),
            update: self.in_turn(&update),
        }
    }

    fn in_turn(&mut self, parts: &[TreeId]) -> TreeId {
        parts[1..].iter().fold(parts[0], |earlier, &next| self.build().compound(earlier, next))
    }
}
