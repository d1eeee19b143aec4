//! Calls, and the macros of `stdarg.h`.

use ctypes::{Signature, Type};
use sema::builtins::Flags;
use sema::typed::ExprId;
use tree::{CallFlags, Kind, TreeId};

use crate::Replay;

/// What becomes of a `float` argument that no parameter describes. A type-generic builtin keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Floats {
    Promoted,
    Kept,
}

impl Replay<'_> {
    pub(crate) fn call(&mut self, ty: Type, callee: ExprId, args: &[ExprId]) -> TreeId {
        let unit = self.unit;
        let builtin = unit.direct_callee(callee).and_then(|decl| unit.decls[decl].builtin);
        let is_generic = builtin.is_some_and(|builtin| builtin.is(Flags::TYPE_GENERIC));
        let floats = if is_generic { Floats::Kept } else { Floats::Promoted };
        // The prototype that is in force here, which a later declaration of the function does not change.
        let signature = unit.types.pointee(unit.exprs[callee].ty).and_then(|function| unit.types.signature(function));
        let params = signature.filter(|signature| signature.prototyped).map_or(&[][..], |signature| &signature.params);
        let callee = self.value(callee);
        let callee = self.settle_operand(callee);
        let args: Vec<_> =
            args.iter().enumerate().map(|(at, &arg)| self.argument(arg, params.get(at).copied(), floats)).collect();
        let ty = self.trees.types.unqualified(ty);
        let folded = builtin.and_then(|builtin| self.fold_builtin(builtin.name, ty, callee, &args));
        folded.unwrap_or_else(|| self.build().call(ty, callee, &args))
    }

    /// On x86-64 even a `char` that a prototype describes is passed as an `int`.
    fn argument(&mut self, arg: ExprId, param: Option<Type>, floats: Floats) -> TreeId {
        let value = self.value(arg);
        let types = &self.trees.types;
        let ty = match param {
            Some(param) => param,
            None if types.is_float(self.ty(value)) && floats == Floats::Promoted => {
                types.promoted_argument(self.ty(value))
            }
            None => self.ty(value),
        };
        let value = self.assigned(ty, value);
        if param.is_some() && self.bits(ty) >= self.bits(Type::INT) { value } else { self.promote(value) }
    }

    /// The address of `__builtin_NAME`.
    pub(crate) fn builtin_callee(&mut self, name: &str, signature: Signature, flags: CallFlags) -> TreeId {
        let function =
            self.trees.builtin_function(name, signature, CallFlags { nothrow: true, leaf: true, ..flags }, self.origin);
        let function = self.build().decl(function);
        self.build().plain_address(function)
    }

    /// `[[fallthrough]];` is a call of an internal function, which gimplification drops.
    pub(crate) fn fallthrough(&mut self) -> TreeId {
        let signature = Signature { result: Type::VOID, params: Vec::new(), variadic: false, prototyped: true };
        let callee = self.builtin_callee(".FALLTHROUGH", signature, CallFlags::default());
        self.build().call(Type::VOID, callee, &[])
    }

    /// C23's `va_start` names no parameter, and passes 0.
    pub(crate) fn va_start(&mut self, list: ExprId, last: Option<ExprId>) -> TreeId {
        let last = match last {
            Some(last) => self.argument(last, None, Floats::Promoted),
            None => self.build().number(Type::INT, 0),
        };
        self.va_call("va_start", &[list], Some(last))
    }

    pub(crate) fn va_call(&mut self, name: &str, lists: &[ExprId], extra: Option<TreeId>) -> TreeId {
        let element = self.trees.types.innermost_element(self.unit.va_list);
        let pointer = self.trees.types.pointer_to(element);
        let mut args: Vec<_> = lists.iter().map(|&list| self.argument(list, Some(pointer), Floats::Promoted)).collect();
        args.extend(extra);
        let params = vec![pointer; lists.len()];
        let signature = Signature { result: Type::VOID, params, variadic: extra.is_some(), prototyped: true };
        let callee = self.builtin_callee(name, signature, CallFlags::default());
        self.build().call(Type::VOID, callee, &args)
    }

    pub(crate) fn va_arg(&mut self, ty: Type, list: ExprId) -> TreeId {
        let pointer = self.full_expression(list);
        let address = self.trees.strip_nops(pointer);
        let list = match self.trees.kind(address) {
            Kind::AddressOf(_) => self.trees.with_type(address, self.ty(pointer)),
            _ => pointer,
        };
        self.build().node(Kind::VaArg(list), ty)
    }
}
