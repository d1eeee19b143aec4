//! Turns the typed tree into LLVM IR, in the order and with the names that Clang uses.
//!
//! Every variable gets a stack slot, and every use of it a `load`. An expression is emitted in one of three ways:
//! as a `scalar` value, as the `place` that an lvalue designates, or as an `aggregate` written to a destination.
//!
//! These three recurse, up to a thousand deep. `#[inline(never)]` keeps the work of each case out of their frames.

mod aggregate;
mod arithmetic;
mod asm;
mod asm_text;
mod atomic;
mod bit_field;
mod builtin;
mod call;
mod cleanup;
mod coerce;
mod complex;
mod condition;
mod constant;
mod control;
mod conversion;
mod foresight;
mod function;
mod global;
mod initializer;
mod local;
mod place;
mod pointer;
mod pretty_name;
mod scalar;
mod statement;
mod switch;
mod type_map;
mod variadic;
mod vector;
mod vla;
mod walk;

use base::{Diagnostic, Origin, Rule, Span};
use ctypes::{Type, Types};
use sema::typed::{ExprId, ExprKind, Unit};

use crate::IrType;
use crate::access::Trail;
use crate::build::Builder;
use crate::ir::{Module, Value};
use function::Frame;
use global::Symbols;
use type_map::TypeMap;

pub(crate) struct Emitter<'a> {
    unit: &'a Unit,
    types: &'a Types,
    build: Builder,
    type_map: TypeMap,
    symbols: Symbols,
    /// The function that is being emitted.
    frame: Frame,
    trails: Vec<Trail>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Emitter<'a> {
    pub fn new(unit: &'a Unit, file_name: &str) -> Emitter<'a> {
        Emitter {
            unit,
            types: &unit.types,
            build: Builder::new(Module::new(file_name, unit.types.target())),
            type_map: TypeMap::new(),
            symbols: Symbols::new(unit),
            frame: Frame::default(),
            trails: Vec::new(),
            diagnostics: Vec::new(),
        }
    }

    pub fn finish(self) -> (Module, Vec<Trail>, Vec<Diagnostic>) {
        (self.build.module, self.trails, self.diagnostics)
    }

    fn kind(&self, expr: ExprId) -> &'a ExprKind {
        &self.unit.exprs[expr].kind
    }

    fn type_of(&self, expr: ExprId) -> Type {
        self.unit.exprs[expr].ty
    }

    fn span_of(&self, expr: ExprId) -> Span {
        self.unit.exprs[expr].span
    }

    /// Puts whatever `emit` makes down to a range of the source and a rule, unless it names its own.
    fn at<T>(&mut self, span: Span, rule: Rule, emit: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.build.origin, Origin::new(span, rule));
        let result = emit(self);
        self.build.origin = outer;
        result
    }

    /// The same range, for another reason.
    fn by<T>(&mut self, rule: Rule, emit: impl FnOnce(&mut Self) -> T) -> T {
        self.at(self.build.origin.span, rule, emit)
    }

    /// Reports what cannot be emitted, and gives a value that lets the function be finished and then dropped.
    #[cold]
    fn unsupported(&mut self, what: &str, ty: IrType) -> Value {
        self.diagnostics.push(Diagnostic::unsupported(self.build.origin.span, format_args!("{what} in LLVM IR")));
        Value::poison(ty)
    }
}
