//! Calls of the `__atomic` and `__sync` builtins, whose first argument decides the types of the others.

use base::Span;
use ctypes::{Quals, Type};

use super::Destination;
use crate::builtins::atomic::{self, Parameter};
use crate::check::{Checked, Checker};
use crate::typed::{Atomic, AtomicFamily, AtomicOp, Conversion, ExprId, ExprKind};
use syntax::ast;

/// The call at hand.
#[derive(Clone, Copy)]
struct Site<'s> {
    name: &'s str,
    op: AtomicOp,
    family: AtomicFamily,
    at: Span,
}

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn atomic_call(
        &mut self,
        written: &str,
        op: AtomicOp,
        family: AtomicFamily,
        args: &[ast::Expr],
        syntax: &ast::Expr,
    ) -> Checked<ExprId> {
        let plain = atomic::plain_name(written);
        let name = if family == AtomicFamily::Standard { &plain } else { written };
        let site = Site { name, op, family, at: syntax.at };
        let values: Vec<_> = args.iter().map(|arg| self.expr(arg).and_then(|arg| self.operand(arg))).collect();
        let values = values.into_iter().collect::<Checked<Vec<_>>>()?;
        let parameters = atomic::parameters(op, family);
        self.count_atomic_arguments(site, values.len(), parameters.len())?;
        let object = match parameters.first() {
            Some(Parameter::Object) => self.atomic_object(site, values[0])?,
            _ => Type::VOID,
        };
        let mut args = Vec::new();
        for (&value, &parameter) in values.iter().zip(parameters) {
            args.push(self.atomic_argument(site, object, parameter, value, args.len() + 1)?);
        }
        if op == AtomicOp::IsLockFree {
            let is_sure = self.is_surely_lock_free(values[0], values[1]);
            if is_sure || written.contains("always") {
                return Ok(self.int_node(is_sure.into(), Type::BOOL, syntax.span));
            }
        }
        let ty = match op {
            AtomicOp::Load | AtomicOp::Exchange if family == AtomicFamily::ByPointer => Type::VOID,
            AtomicOp::Load
            | AtomicOp::Exchange
            | AtomicOp::Modify { .. }
            | AtomicOp::CompareAndSwap { gives_old: true } => object,
            AtomicOp::CompareExchange
            | AtomicOp::CompareAndSwap { .. }
            | AtomicOp::TestAndSet
            | AtomicOp::IsLockFree => Type::BOOL,
            AtomicOp::Store | AtomicOp::Init | AtomicOp::Clear | AtomicOp::ThreadFence | AtomicOp::SignalFence => {
                Type::VOID
            }
        };
        let call = Atomic { op, family, name: plain.into(), object, args };
        Ok(self.node(ExprKind::Atomic(Box::new(call)), ty, syntax.span))
    }

    /// A `__sync` builtin may be given more, and ignores them.
    fn count_atomic_arguments(&mut self, site: Site, given: usize, wanted: usize) -> Checked<()> {
        let name = site.name;
        match site.family {
            _ if given == wanted => Ok(()),
            AtomicFamily::Sync if given > wanted => Ok(()),
            AtomicFamily::ByPointer => {
                self.fail(site.at, format!("incorrect number of arguments to function '{name}'"))
            }
            _ if given < wanted => self.fail(site.at, format!("too few arguments to function '{name}'")),
            _ => self.fail(site.at, format!("too many arguments to function '{name}'")),
        }
    }

    /// The type that the first argument points to.
    fn atomic_object(&mut self, site: Site, pointer: ExprId) -> Checked<Type> {
        let types = &self.unit.types;
        let name = site.name;
        let pointee = types.pointee(self.ty(pointer)).unwrap_or(Type::VOID);
        let is_arithmetic = matches!(site.op, AtomicOp::Modify { .. });
        let takes_any_type = matches!(site.family, AtomicFamily::ByPointer | AtomicFamily::Standard) && !is_arithmetic;
        let is_word = types.is_integer(pointee) || types.is_pointer(pointee);
        if takes_any_type && types.is_void(pointee) {
            return self.fail(site.at, format!("argument 1 of '{name}' must be a non-void pointer type"));
        } else if takes_any_type && types.size_of(pointee).is_none_or(|size| size == 0) {
            return self.fail(site.at, format!("argument 1 of '{name}' must be a pointer to a nonzero size object"));
        } else if !takes_any_type && (!is_word || is_arithmetic && types.is_bool(pointee)) {
            let ty = self.quote(self.ty(pointer));
            return self.fail(site.at, format!("operand type {ty} is incompatible with argument 1 of '{name}'"));
        } else if site.family == AtomicFamily::Standard && (types.is_array(pointee) || types.has_components(pointee)) {
            return Err(self.unsupported(site.at, &format!("an atomic operation on {}", self.quote(pointee))));
        }
        Ok(self.unit.types.unqualified(pointee))
    }

    fn atomic_argument(
        &mut self,
        site: Site,
        object: Type,
        parameter: Parameter,
        value: ExprId,
        position: usize,
    ) -> Checked<ExprId> {
        let types = &self.unit.types;
        let from = self.ty(value);
        let name = site.name;
        let ty = match parameter {
            Parameter::Object => return Ok(value),
            Parameter::Indirect => {
                let Some(pointee) = types.pointee(from) else {
                    return self.fail(site.at, format!("argument {position} of '{name}' must be a pointer type"));
                };
                if types.size_of(pointee) != types.size_of(object) {
                    return self.fail(site.at, format!("size mismatch in argument {position} of '{name}'"));
                }
                return Ok(value);
            }
            Parameter::AnyPointer if types.is_pointer(from) => return Ok(value),
            Parameter::AnyPointer => {
                let anything = self.unit.types.add_quals(Type::VOID, Quals::VOLATILE);
                self.unit.types.pointer_to(anything)
            }
            Parameter::Number if !types.is_integer(from) => {
                return self.fail(site.at, format!("non-integer memory model argument {position} of '{name}'"));
            }
            Parameter::Number => Type::INT,
            Parameter::Size => self.size_type(),
            Parameter::Value if types.is_pointer(object) && matches!(site.op, AtomicOp::Modify { .. }) => {
                Type::int(types.abi().ptrdiff_t)
            }
            Parameter::Value => object,
        };
        // GCC's own builtins convert between integers and pointers as a cast does.
        let is_word = |ty| self.unit.types.int_format(ty).is_some();
        if site.family != AtomicFamily::Standard && is_word(from) && is_word(ty) {
            return Ok(self.convert(Conversion::Assignment, value, ty));
        }
        self.convert_for(Destination::Initializer, value, ty, self.span(value))
    }

    /// Whether one instruction can access so many bytes at the address. A null pointer stands for an aligned one.
    fn is_surely_lock_free(&self, size: ExprId, pointer: ExprId) -> bool {
        let types = &self.unit.types;
        let Some(size) = self.folded_integer(size).and_then(ctypes::Int::to_u64) else { return false };
        let align = match self.unit.int_constant(pointer) {
            Some(address) => 1 << address.bits().trailing_zeros().min(8),
            None => types.pointee(self.ty(pointer)).map_or(1, |pointee| types.align_of(pointee)),
        };
        size.is_power_of_two() && size <= types.abi().biggest_lock_free() && size <= align
    }
}
