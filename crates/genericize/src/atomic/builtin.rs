//! Calls of the `__atomic` and `__sync` builtins, and the macros of `<stdatomic.h>`.

use ctypes::{Quals, Type};
use sema::typed::{Atomic, AtomicFamily, AtomicOp};
use tree::{DeclId, Kind, TreeId};

use crate::{Replay, rules};

/// The block that a macro of `<stdatomic.h>` expands to, so far.
struct Expansion {
    /// What the names of its variables start with.
    stem: String,
    vars: Vec<DeclId>,
    statements: Vec<TreeId>,
}

impl Replay<'_> {
    /// `ty` is the type of the result.
    #[inline(never)]
    pub(crate) fn atomic_call(&mut self, ty: Type, call: &Atomic) -> TreeId {
        let mut args = Vec::new();
        for &arg in &call.args {
            let value = self.value(arg);
            args.push(self.settle_operand(value));
        }
        let moves_a_value = matches!(
            call.op,
            AtomicOp::Load | AtomicOp::Store | AtomicOp::Init | AtomicOp::Exchange | AtomicOp::CompareExchange
        );
        if call.family == AtomicFamily::Standard && moves_a_value {
            return self.because(rules::ATOMIC_MACRO, |replay| replay.expand_macro(ty, call, &args));
        }
        self.because(rules::ATOMIC_BUILTIN, |replay| match call.family {
            AtomicFamily::ByPointer => replay.call_by_pointer(call.op, &args),
            _ => replay.call_by_value(ty, call, &args),
        })
    }

    fn call_by_pointer(&mut self, op: AtomicOp, args: &[TreeId]) -> TreeId {
        let order = self.assigned(Type::INT, args[args.len() - 1]);
        match op {
            AtomicOp::Load => self.load_through(args[0], args[1], order),
            AtomicOp::Exchange => self.exchange_through(args[0], args[1], args[2], order),
            AtomicOp::CompareExchange => {
                let options = [self.assigned(Type::BOOL, args[3]), self.assigned(Type::INT, args[4]), order];
                self.compare_through([args[0], args[1], args[2]], options)
            }
            _ => self.store_through(args[0], args[1], order),
        }
    }

    /// A value travels as an unsigned integer of its size, and the result is converted back.
    fn call_by_value(&mut self, ty: Type, call: &Atomic, args: &[TreeId]) -> TreeId {
        let word = self.atomic_word(call.object);
        let mut converted = Vec::new();
        for (position, &arg) in args.iter().enumerate() {
            converted.push(match (call.op, position, word) {
                (AtomicOp::ThreadFence | AtomicOp::SignalFence, ..) => self.assigned(Type::INT, arg),
                (AtomicOp::IsLockFree, 0, _) => self.assigned(Type::ULONG, arg),
                (AtomicOp::IsLockFree, ..) | (AtomicOp::Load, 0, _) => {
                    self.untyped(arg, Quals::CONST | Quals::VOLATILE)
                }
                (_, 0, _) => self.untyped(arg, Quals::VOLATILE),
                (AtomicOp::CompareExchange, 1, _) => self.untyped(arg, Quals::NONE),
                (AtomicOp::CompareExchange, 3, _) => self.assigned(Type::BOOL, arg),
                (AtomicOp::Load, ..) => self.assigned(Type::INT, arg),
                (_, 1, Some(word)) | (AtomicOp::CompareExchange | AtomicOp::CompareAndSwap { .. }, 2, Some(word)) => {
                    let value = self.assigned(call.object, arg);
                    self.assigned(word, value)
                }
                _ => self.assigned(Type::INT, arg),
            });
        }
        let Some(word) = word else { return self.call_builtin(&call.name, ty, &converted) };
        let name = self.sized_name(&call.name, word);
        if self.trees.types.is_void(ty)
            || matches!(call.op, AtomicOp::CompareExchange | AtomicOp::CompareAndSwap { gives_old: false })
        {
            return self.call_builtin(&name, ty, &converted);
        }
        let result = self.call_builtin(&name, word, &converted);
        let ty = self.trees.types.bare(ty);
        self.convert(ty, result)
    }

    /// GCC's header passes values through variables, so that they can have any type:
    ///
    /// ```text
    /// ({ __auto_type ptr = object; T tmp; __atomic_load (ptr, &tmp, order); tmp; })
    /// ```
    fn expand_macro(&mut self, ty: Type, call: &Atomic, args: &[TreeId]) -> TreeId {
        let mut block = Expansion { stem: call.name.to_string(), vars: Vec::new(), statements: Vec::new() };
        let pointer = self.declare_in(&mut block, "ptr", self.ty(args[0]), Some(args[0]));
        let pointer = self.build().decl(pointer);
        let mut passed = vec![pointer];
        let mut result = None;
        match call.op {
            AtomicOp::Load | AtomicOp::Exchange => {
                if call.op == AtomicOp::Exchange {
                    let value = self.declare_in(&mut block, "val", call.object, Some(args[1]));
                    passed.push(self.address_of_variable(value));
                }
                let old = self.declare_in(&mut block, "tmp", call.object, None);
                passed.extend([self.address_of_variable(old), args[args.len() - 1]]);
                result = Some(self.build().decl(old));
            }
            AtomicOp::CompareExchange => {
                let desired = self.declare_in(&mut block, "tmp", call.object, Some(args[2]));
                passed.extend([args[1], self.address_of_variable(desired), args[3], args[4], args[5]]);
            }
            _ => {
                let value = self.declare_in(&mut block, "tmp", call.object, Some(args[1]));
                let relaxed = self.build().number(Type::INT, 0);
                passed.extend([self.address_of_variable(value), args.get(2).copied().unwrap_or(relaxed)]);
            }
        }
        block.statements.push(self.call_by_pointer(call.op, &passed));
        block.statements.extend(result);
        self.block_with_value(ty, &block.vars, block.statements)
    }

    fn declare_in(&mut self, block: &mut Expansion, suffix: &str, ty: Type, initial: Option<TreeId>) -> DeclId {
        let variable = self.local_variable(Some(&format!("{}_{suffix}", block.stem)), ty);
        self.trees[variable].initial = initial.map(|value| self.assigned(ty, value));
        block.vars.push(variable);
        block.statements.push(self.build().statement(Kind::Declare(variable)));
        variable
    }
}
