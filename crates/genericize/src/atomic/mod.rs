//! Atomic operations. GENERIC has none: each becomes a call such as `__atomic_load_4`, which works on unsigned
//! integers of one size. This file makes those calls.

mod builtin;
mod environment;
mod operator;

use ctypes::{IntFormat, Quals, Signature, Type};
use tree::{CallFlags, Decl, DeclId, DeclKind, Kind, TreeId, UnaryOp};

use crate::Replay;
pub(crate) use operator::Gives;

/// `__ATOMIC_SEQ_CST`, the order of every operator.
const SEQUENTIALLY_CONSISTENT: i32 = 5;

impl Replay<'_> {
    /// The unsigned integer as large as `object`, if the builtins come in that size.
    fn atomic_word(&mut self, object: Type) -> Option<Type> {
        let size = self.trees.types.size_of(object).filter(|size| size.is_power_of_two() && *size <= 16)?;
        Some(self.trees.int_type(IntFormat { bits: 8 * size as u8, signed: false }))
    }

    /// `__atomic_load` for the `word` of 4 bytes is `__atomic_load_4`.
    fn sized_name(&self, name: &str, word: Type) -> String {
        format!("{name}_{}", self.bits(word) / 8)
    }

    /// Calls a builtin with arguments that have the types of its parameters.
    fn call_builtin(&mut self, name: &str, result: Type, args: &[TreeId]) -> TreeId {
        let params = args.iter().map(|&arg| self.ty(arg)).collect();
        let signature = Signature { result, params, variadic: false, prototyped: true };
        let flags = CallFlags {
            pure: name == "ia32_stmxcsr",
            is_const: name == "__atomic_is_lock_free",
            ..CallFlags::default()
        };
        let callee = self.builtin_callee(name, signature, flags);
        let args: Vec<_> = args.iter().map(|&arg| self.promote(arg)).collect();
        self.build().call(result, callee, &args)
    }

    /// `pointer` as a pointer to `void` with the qualifiers `quals`.
    fn untyped(&mut self, pointer: TreeId, quals: Quals) -> TreeId {
        let anything = self.trees.types.add_quals(Type::VOID, quals);
        let ty = self.trees.types.pointer_to(anything);
        self.assigned(ty, pointer)
    }

    /// The size that the library's functions take first, for an object that no instruction can access.
    fn size_argument(&mut self, object: Type) -> TreeId {
        let size = self.trees.types.size_of(object).unwrap_or(0);
        self.build().int_constant(Type::ULONG, size.into())
    }

    fn pointee_type(&mut self, pointer: TreeId) -> Type {
        let pointee = self.trees.types.pointee(self.ty(pointer)).unwrap_or(Type::VOID);
        self.trees.types.unqualified(pointee)
    }

    /// `(void) (*to = VIEW_CONVERT_EXPR<T>(call))`
    fn store_bits(&mut self, to: TreeId, call: TreeId) -> TreeId {
        let ty = self.pointee_type(to);
        let target = self.indirect(to);
        let target = self.settle(target);
        let mut build = self.build();
        let value = build.plain_unary(UnaryOp::ViewConvert, ty, call);
        let stored = build.node(Kind::Assign(target, value), ty);
        build.plain_unary(UnaryOp::Convert, Type::VOID, stored)
    }

    /// `MEM[(T *)(unsigned int *) from]`: the bits of `*from` as a `word`.
    fn read_bits(&mut self, from: TreeId, word: Type) -> TreeId {
        let access = self.ty(from);
        let as_word = self.trees.types.pointer_to(word);
        let pointer = self.assigned(as_word, from);
        let offset = self.build().int_constant(access, 0);
        self.build().node(Kind::Mem { pointer, offset }, word)
    }

    /// `__atomic_load (object, to, order)`
    fn load_through(&mut self, object: TreeId, to: TreeId, order: TreeId) -> TreeId {
        let ty = self.pointee_type(object);
        let object = self.untyped(object, Quals::CONST | Quals::VOLATILE);
        let Some(word) = self.atomic_word(ty) else {
            let args = [self.size_argument(ty), object, self.untyped(to, Quals::NONE), order];
            return self.call_builtin("__atomic_load", Type::VOID, &args);
        };
        let call = self.call_builtin(&self.sized_name("__atomic_load", word), word, &[object, order]);
        self.store_bits(to, call)
    }

    /// `__atomic_store (object, from, order)`
    fn store_through(&mut self, object: TreeId, from: TreeId, order: TreeId) -> TreeId {
        let ty = self.pointee_type(object);
        let object = self.untyped(object, Quals::VOLATILE);
        let Some(word) = self.atomic_word(ty) else {
            let args = [self.size_argument(ty), object, self.untyped(from, Quals::NONE), order];
            return self.call_builtin("__atomic_store", Type::VOID, &args);
        };
        let value = self.indirect(from);
        let value = self.settle(value);
        let bits = if self.trees.is_nop_conversion(word, self.ty(value)) {
            self.build().convert(word, value)
        } else {
            self.build().plain_unary(UnaryOp::ViewConvert, word, value)
        };
        self.call_builtin(&self.sized_name("__atomic_store", word), Type::VOID, &[object, bits, order])
    }

    /// `__atomic_exchange (object, from, to, order)`
    fn exchange_through(&mut self, object: TreeId, from: TreeId, to: TreeId, order: TreeId) -> TreeId {
        let ty = self.pointee_type(object);
        let object = self.untyped(object, Quals::VOLATILE);
        let Some(word) = self.atomic_word(ty) else {
            let args =
                [self.size_argument(ty), object, self.untyped(from, Quals::NONE), self.untyped(to, Quals::NONE), order];
            return self.call_builtin("__atomic_exchange", Type::VOID, &args);
        };
        let args = [object, self.read_bits(from, word), order];
        let call = self.call_builtin(&self.sized_name("__atomic_exchange", word), word, &args);
        self.store_bits(to, call)
    }

    /// `__atomic_compare_exchange (object, expected, desired, weak, success, failure)`
    fn compare_through(
        &mut self,
        [object, expected, desired]: [TreeId; 3],
        [weak, success, failure]: [TreeId; 3],
    ) -> TreeId {
        let ty = self.pointee_type(object);
        let object = self.untyped(object, Quals::VOLATILE);
        let expected = self.untyped(expected, Quals::NONE);
        let Some(word) = self.atomic_word(ty) else {
            let args = [self.size_argument(ty), object, expected, self.untyped(desired, Quals::NONE), success, failure];
            return self.call_builtin("__atomic_compare_exchange", Type::BOOL, &args);
        };
        let args = [object, expected, self.read_bits(desired, word), weak, success, failure];
        self.call_builtin(&self.sized_name("__atomic_compare_exchange", word), Type::BOOL, &args)
    }

    /// A variable of this function, with no name unless it is given one.
    fn local_variable(&mut self, name: Option<&str>, ty: Type) -> DeclId {
        let variable = Decl::new(DeclKind::Variable, name.map(Into::into), ty, self.origin);
        self.trees.declare(Decl { owner: self.function.decl, used: true, ..variable })
    }

    fn address_of_variable(&mut self, variable: DeclId) -> TreeId {
        let object = self.build().decl(variable);
        self.address(object)
    }

    /// `TARGET_EXPR <slot, body>`
    fn initialized(&mut self, slot: DeclId, body: TreeId) -> TreeId {
        let ty = self.trees[slot].ty;
        self.build().node(Kind::Target { slot, body }, ty)
    }
}
