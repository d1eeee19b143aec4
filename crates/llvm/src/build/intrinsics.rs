//! Calls, and the `llvm.*` functions that stand for operations with no instruction of their own.

use std::fmt::Write;

use base::Origin;
use enumset::EnumSet;

use super::{Address, Builder, Volatility};
use crate::ir::{Attribute, Call, Function, GlobalKind, Linkage, Op, Signature, Slot, Value};
use crate::{IrKind, IrType, rules};

type Attributes = EnumSet<Attribute>;

/// The attributes in an intrinsic's declaration: of its result, and of its parameters.
fn declared_attributes(name: &str) -> (Attributes, Vec<Attributes>) {
    use Attribute::*;
    let none = Attributes::empty();
    let constant = Attributes::only(ImmArg);
    let read = ReadOnly | CapturesNone;
    let written = WriteOnly | CapturesNone;
    match name {
        "memcpy" => (none, vec![written | NoAlias, read | NoAlias, none, constant]),
        "memmove" => (none, vec![written, read, none, constant]),
        "memset" => (none, vec![written, none, none, constant]),
        "abs" | "ctlz" | "cttz" | "is.fpclass" => (none, vec![none, constant]),
        "objectsize" => (none, vec![none, constant, constant, constant]),
        "prefetch" => (none, vec![read, constant, constant, constant]),
        "assume" => (none, vec![NoUndef.into()]),
        "frameaddress" | "returnaddress" => (none, vec![constant]),
        "threadlocal.address" => (NonNull.into(), vec![NonNull.into()]),
        _ => (none, Vec::new()),
    }
}

impl Builder {
    pub fn call(&mut self, call: Call, name: &str) -> Value {
        let result = call.signature.result.ty;
        self.push(Op::Call(call), result, name)
    }

    /// Calls `llvm.NAME`. The types in `overloads` complete its name, as in `llvm.fabs.f64`.
    pub fn intrinsic(&mut self, name: &str, overloads: &[IrType], result: IrType, args: &[Value]) -> Value {
        let call = self.intrinsic_call(name, overloads, result, args);
        self.call(call, "")
    }

    fn intrinsic_call(&mut self, name: &str, overloads: &[IrType], result: IrType, args: &[Value]) -> Call {
        let mut symbol = format!("llvm.{name}");
        for &ty in overloads {
            let (dot, ty) = match self.module.lanes(ty) {
                Some((count, element)) => (format!(".v{count}"), element),
                None => (".".to_owned(), ty),
            };
            let written = match self.module.types.kind(ty) {
                IrKind::Pointer(space) => write!(symbol, "{dot}p{space}"),
                IrKind::Float(float) => write!(symbol, "{dot}f{}", float.bits()),
                _ => write!(symbol, "{dot}{}", self.module.types.display(ty)),
            };
            written.expect("a String takes any text");
        }
        let params = args.iter().map(|arg| Slot::plain(arg.ty)).collect();
        let signature = Box::new(Signature { result: Slot::plain(result), params, variadic: false });
        let id = *self.intrinsics.entry(symbol.into()).or_insert_with_key(|symbol| {
            let (of_result, of_params) = declared_attributes(name);
            let mut declared = Signature::clone(&signature);
            declared.result.attributes = of_result;
            for (slot, attributes) in declared.params.iter_mut().zip(of_params) {
                slot.attributes = attributes;
            }
            let function = Function { signature: declared, attributes: EnumSet::empty(), body: None };
            let origin = Origin::new(self.origin.span, rules::INTRINSIC);
            self.module.add_global(symbol.clone(), Linkage::External, GlobalKind::Function(function), origin)
        });
        Call { callee: Value::global(id), signature, fixed: args.len(), args: args.to_vec() }
    }

    /// `name` is `memcpy` or `memmove`.
    pub fn transfer(&mut self, name: &str, to: Address, from: Address, size: Value, volatility: Volatility) {
        let args = [to.pointer, from.pointer, size, self.int(IrType::I1, volatility == Volatility::Volatile)];
        let mut call = self.intrinsic_call(name, &[IrType::PTR, IrType::PTR, size.ty], IrType::VOID, &args);
        call.signature.params[0].align = Some(to.align);
        call.signature.params[1].align = Some(from.align);
        self.call(call, "");
    }

    pub fn copy(&mut self, to: Address, from: Address, size: u64, volatility: Volatility) {
        let size = self.index(size);
        self.transfer("memcpy", to, from, size, volatility);
    }

    pub fn fill(&mut self, to: Address, byte: Value, size: Value, volatility: Volatility) {
        let args = [to.pointer, byte, size, self.int(IrType::I1, volatility == Volatility::Volatile)];
        let mut call = self.intrinsic_call("memset", &[IrType::PTR, size.ty], IrType::VOID, &args);
        call.signature.params[0].align = Some(to.align);
        self.call(call, "");
    }

    pub fn clear(&mut self, to: Address, size: u64, volatility: Volatility) {
        let size = self.index(size);
        self.fill(to, Value::zero(IrType::I8), size, volatility);
    }

    /// Where the running thread's copy of a variable is.
    pub fn thread_local_address(&mut self, variable: Address) -> Address {
        let mut call = self.intrinsic_call("threadlocal.address", &[IrType::PTR], IrType::PTR, &[variable.pointer]);
        call.signature.result.align = Some(variable.align);
        call.signature.params[0].align = Some(variable.align);
        Address { pointer: self.call(call, ""), ..variable }
    }
}
