//! The functions that Clang expands in place instead of calling.

mod floating;
mod integer;

use sema::typed::{Constant, DeclId, ExprId, ExprKind};

use super::Emitter;
use crate::build::{Address, Volatility};
use crate::ir::{Cast, Op, Value};
use crate::{GepFlags, IrType, rules};

/// The library functions whose calls Clang works out at compile time under their plain names too.
const EVALUATED: [&str; 7] = ["strlen", "strcmp", "strncmp", "memcmp", "bcmp", "strchr", "memchr"];

impl Emitter<'_> {
    /// `None` if it is an ordinary call after all.
    #[inline(never)]
    pub(super) fn builtin_call(&mut self, call: ExprId, callee: DeclId, args: &[ExprId]) -> Option<Value> {
        let decl = &self.unit.decls[callee];
        let builtin = self.builtin_of(callee)?;
        let name = builtin.name;
        let prefixed = decl.name.starts_with("__builtin_");
        let result = self.value_type(self.type_of(call));
        if let Some(known) = self.unit.constant(call).filter(|_| prefixed || EVALUATED.contains(&name))
            && !matches!(known, Constant::Address(_))
        {
            return Some(self.scalar_constant(known, result));
        }
        self.by(rules::BUILTIN, |this| {
            let expanded = (this.memory_builtin(name, args))
                .or_else(|| this.hint_builtin(name, args, result))
                .or_else(|| this.integer_builtin(name, prefixed, args, result))
                .or_else(|| this.complex_builtin(name, args))
                .or_else(|| this.floating_builtin(name, args, result));
            expanded.or_else(|| builtin.header.is_none().then(|| this.unsupported(&format!("`{}`", decl.name), result)))
        })
    }

    /// A `static` function is the program's own, whatever its name.
    pub(super) fn builtin_of(&self, id: DeclId) -> Option<&'static sema::builtins::Builtin> {
        let decl = &self.unit.decls[id];
        decl.builtin.filter(|_| decl.linkage != sema::typed::Linkage::Internal)
    }

    fn scalars(&mut self, args: &[ExprId]) -> Vec<Value> {
        args.iter().map(|&arg| self.scalar(arg)).collect()
    }

    /// Whether evaluating the argument can have no effect, because it only names a variable.
    fn is_variable(&self, arg: ExprId) -> bool {
        let named = self.unit.without_implied(arg);
        matches!(self.kind(named), ExprKind::Decl(_)) && !self.types.is_volatile(self.type_of(named))
    }

    fn target_of(&mut self, pointer: ExprId) -> Address {
        self.pointee(pointer).address
    }

    fn memory_builtin(&mut self, name: &str, args: &[ExprId]) -> Option<Value> {
        let is_pointer = |&arg: &ExprId| self.types.is_pointer(self.type_of(arg));
        // Without a prototype the arguments can be anything.
        if name != "alloca" && !args.first().is_some_and(is_pointer) || args.last().is_none_or(is_pointer) {
            return None;
        }
        Some(match (name, args) {
            ("memcpy" | "memmove" | "mempcpy", &[to, from, size]) => {
                let to = self.target_of(to);
                let from = self.target_of(from);
                let size = self.scalar(size);
                self.build.transfer(if name == "memmove" { name } else { "memcpy" }, to, from, size, Volatility::Plain);
                match name {
                    "mempcpy" => self.build.offset(GepFlags::INBOUNDS, IrType::I8, to.pointer, size, ""),
                    _ => to.pointer,
                }
            }
            ("bcopy", &[from, to, size]) => {
                let from = self.target_of(from);
                let to = self.target_of(to);
                let size = self.scalar(size);
                self.build.transfer("memmove", to, from, size, Volatility::Plain);
                Value::NONE
            }
            ("memset", &[to, byte, size]) => {
                let to = self.target_of(to);
                let byte = self.scalar(byte);
                let byte = self.build.zext_or_trunc(byte, IrType::I8, "");
                let size = self.scalar(size);
                self.build.fill(to, byte, size, Volatility::Plain);
                to.pointer
            }
            ("bzero", &[to, size]) => {
                let to = self.target_of(to);
                let size = self.scalar(size);
                self.build.fill(to, Value::zero(IrType::I8), size, Volatility::Plain);
                Value::NONE
            }
            ("alloca", &[size]) => {
                let count = Some(self.scalar(size));
                let align = self.types.abi().biggest_align;
                self.build.push(Op::Alloca { ty: IrType::I8, count, align }, IrType::PTR, "")
            }
            _ => return None,
        })
    }

    /// What speaks to the optimiser or asks about the program, and computes nothing.
    fn hint_builtin(&mut self, name: &str, args: &[ExprId], result: IrType) -> Option<Value> {
        let number = |at: usize, default| {
            args.get(at).and_then(|&arg| self.unit.int_constant(arg)).map_or(default, |int| int.value())
        };
        Some(match (name, args) {
            ("expect" | "expect_with_probability" | "assume_aligned", [_, ..]) => self.scalars(args)[0],
            ("unreachable" | "trap", []) => {
                if name == "trap" {
                    return Some(self.build.intrinsic("trap", &[], IrType::VOID, &[]));
                }
                self.end_of_path();
                Value::NONE
            }
            ("prefetch", &[address, ..]) => {
                let [write, locality, data] = [number(1, 0), number(2, 3), 1].map(|n| self.build.int(IrType::I32, n));
                let address = self.scalar(address);
                self.build.intrinsic(name, &[IrType::PTR], result, &[address, write, locality, data])
            }
            ("frame_address", [_]) => {
                let level = self.build.int(IrType::I32, number(0, 0));
                self.build.intrinsic("frameaddress", &[IrType::PTR], result, &[level])
            }
            ("return_address", [_]) => {
                let level = self.build.int(IrType::I32, number(0, 0));
                self.build.intrinsic("returnaddress", &[], result, &[level])
            }
            ("constant_p", &[operand])
                if self.is_variable(operand) && self.types.is_arithmetic(self.type_of(operand)) =>
            {
                let value = self.scalar(operand);
                let answer = self.build.intrinsic("is.constant", &[value.ty], IrType::I1, &[value]);
                self.widen_bit(answer, result)
            }
            // The operand's effects must not happen, and at `-O0` nothing more is learnt of it later.
            ("constant_p", [_]) => Value::zero(result),
            ("object_size", &[pointer, _]) => self.object_size(pointer, number(1, 0), result),
            _ => return None,
        })
    }

    /// In `mode`, 1 asks for the innermost member rather than the variable, and 2 for a lower bound.
    fn object_size(&mut self, pointer: ExprId, mode: i128, result: IrType) -> Value {
        let lower_bound = mode & 2 != 0;
        if let Some((id, offset)) = self.address(pointer)
            && let ty = self.unit.decls[id].ty
            && let Some(size) = self.types.size_of(ty)
        {
            if mode & 1 != 0 && self.types.is_aggregate(self.types.element(ty).unwrap_or(ty)) {
                return self.unsupported("`__builtin_object_size` of a part of a variable", result);
            }
            return self.build.int(result, (i128::from(size) - offset).max(0));
        }
        if !self.is_variable(pointer) || mode == 3 {
            return self.build.int(result, if lower_bound { 0 } else { -1 });
        }
        let [lower_bound, null_is_unknown, dynamic] =
            [lower_bound, true, false].map(|flag| self.build.int(IrType::I1, flag));
        let args = [self.scalar(pointer), lower_bound, null_is_unknown, dynamic];
        self.build.intrinsic("objectsize", &[result, IrType::PTR], result, &args)
    }

    fn widen_bit(&mut self, bit: Value, to: IrType) -> Value {
        self.build.cast(Cast::ZExt, bit, to, "")
    }
}
