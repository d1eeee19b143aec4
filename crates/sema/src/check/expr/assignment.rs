//! Assignment, and the conversion "as if by assignment" that initializers, arguments and `return` share with it.

use base::{Diagnostic, Span};
use ctypes::{IntFormat, Type, TypeKind};

use super::binary::classify;
use crate::check::{Checked, Checker};
use crate::spelling::qualifier_words;
use crate::typed::{BinaryOp, Constancy, Constant, Conversion, DeclId, DeclKind, ExprId, ExprKind, Known};
use syntax::ast;

/// Where a converted value goes. GCC words the same fault differently for each.
#[derive(Clone, Copy, Debug)]
pub(in crate::check) enum Destination {
    Assignment,
    Initializer,
    Return,
    /// `position` counts from 1.
    Argument {
        position: usize,
        callee: ExprId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Assignment,
    Increment,
    Decrement,
}

impl Change {
    pub fn noun(self) -> &'static str {
        match self {
            Change::Assignment => "assignment",
            Change::Increment => "increment",
            Change::Decrement => "decrement",
        }
    }
}

/// Why a value does not suit its destination.
#[derive(Clone, Copy, Debug)]
enum Mismatch {
    Types,
    PointerTypes,
    PointerFromInteger,
    IntegerFromPointer,
    Qualifiers(ctypes::Quals),
}

impl Checker<'_> {
    pub(super) fn assignment(
        &mut self,
        op: Option<ast::BinaryOp>,
        target: &ast::Expr,
        value: &ast::Expr,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        let (target, value) = self.both(target, value)?;
        match op.and_then(|op| classify(op).ok()) {
            Some(op) => self.compound_assignment(op, target, value, site),
            None => self.simple_assignment(target, value, site),
        }
    }

    #[inline(never)]
    fn simple_assignment(&mut self, target: ExprId, value: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        self.require_modifiable(target, Change::Assignment, site.at)?;
        if self.unit.types.is_void(self.ty(value)) {
            return Err(self.incomplete_use(Type::VOID, site.at));
        }
        let ty = self.unit.types.unqualified(self.ty(target));
        let value = self.convert_for(Destination::Assignment, value, ty, site.at)?;
        Ok(self.node(ExprKind::Assign { target, value }, ty, site.span))
    }

    #[inline(never)]
    fn compound_assignment(
        &mut self,
        op: BinaryOp,
        target: ExprId,
        value: ExprId,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        self.require_modifiable(target, Change::Assignment, site.at)?;
        let value = self.operand(value)?;
        let ty = self.unit.types.unqualified(self.ty(target));
        let complex = self.complex_computation(op, target, value);
        if complex.is_some() && self.unit.types.is_atomic(self.ty(target)) {
            return Err(self.unsupported(site.at, "complex arithmetic on an '_Atomic' object"));
        }
        let types = &self.unit.types;
        let right = self.ty(value);
        let (computation, value) = if let Some(computation) = self.computation_type(op, target, value) {
            let computation = self.unit.types.unqualified(computation);
            (computation, self.right_operand(op, value, computation, site.at))
        } else if let Some(computation) = complex {
            (computation, self.complex_operand(op, value, computation))
        } else if types.is_vector(ty) {
            (ty, self.vector_operands(op, target, value, site.at)?[1])
        } else if matches!(op, BinaryOp::Add | BinaryOp::Sub) && types.is_pointer(ty) && types.is_integer(right) {
            self.require_stride(target, site.at)?;
            (ty, self.promote(value))
        } else {
            // `n += p` and `p -= q` can be computed, but the result does not suit the target.
            let (mismatch, result) = match op {
                BinaryOp::Add if types.is_integer(ty) && types.is_pointer(right) => {
                    (Mismatch::IntegerFromPointer, right)
                }
                BinaryOp::Sub if self.pointees_agree(ty, right) => {
                    (Mismatch::PointerFromInteger, Type::int(types.abi().ptrdiff_t))
                }
                _ => return Err(self.invalid_operation(op, target, value, site.at)),
            };
            return self.fail(site.at, self.describe(mismatch, Destination::Assignment, result, ty));
        };
        Ok(self.node(ExprKind::CompoundAssign { op, target, value, computation }, ty, site.span))
    }

    pub(super) fn require_modifiable(&mut self, target: ExprId, change: Change, at: Span) -> Checked<()> {
        let types = &self.unit.types;
        let ty = self.ty(target);
        if types.is_array(ty) && change == Change::Assignment {
            return self.fail(at, "assignment to expression with array type");
        } else if types.is_void(ty) {
            return Err(self.incomplete_use(ty, at));
        } else if types.is_array(ty) || !self.unit.is_lvalue(target) {
            return match change {
                Change::Assignment => self.fail(at, "lvalue required as left operand of assignment"),
                _ => self.fail(at, format!("lvalue required as {} operand", change.noun())),
            };
        } else if self.is_read_only(ty) {
            return self.fail(at, format!("{} of {}", change.noun(), self.describe_read_only(target)));
        }
        if let ExprKind::Subscript { pointer, .. } = self.unit.exprs[target].kind
            && matches!(self.unit.exprs[self.unit.without_implied(pointer)].kind, ExprKind::String(_))
        {
            self.warn(at, format!("{} of {}", change.noun(), self.describe_read_only(target)));
        }
        self.require_accessible(target)
    }

    /// `const`, or a record with a `const` member.
    pub(in crate::check) fn is_read_only(&self, ty: Type) -> bool {
        let types = &self.unit.types;
        let record = types.record_id(types.innermost_element(ty));
        types.is_const(ty) || record.is_some_and(|record| self.read_only_records.contains(&record))
    }

    pub(in crate::check) fn describe_read_only(&self, target: ExprId) -> String {
        if let Some(field) = self.unit.field(target) {
            let name = field.name.as_deref().unwrap_or_default();
            return match self.is_read_only(field.ty) {
                true => format!("read-only member '{name}'"),
                false => format!("member '{name}' in read-only object"),
            };
        }
        match self.named_by(target).map(|id| &self.unit.decls[id]) {
            Some(decl) if matches!(decl.kind, DeclKind::Parameter { .. }) => {
                format!("read-only parameter '{}'", decl.name)
            }
            Some(decl) => format!("read-only variable '{}'", decl.name),
            None => format!("read-only location '{}'", self.input.sources.snippet(self.span(target))),
        }
    }

    /// The entity that an expression is the name of.
    pub(in crate::check) fn named_by(&self, id: ExprId) -> Option<DeclId> {
        match self.unit.exprs[self.unit.without_implied(id)].kind {
            ExprKind::Decl(decl) => Some(decl),
            _ => None,
        }
    }

    /// Converts an expression to `ty` as if by assignment.
    pub(in crate::check) fn convert_for(
        &mut self,
        destination: Destination,
        id: ExprId,
        ty: Type,
        at: Span,
    ) -> Checked<ExprId> {
        let value = self.operand(id)?;
        let from = self.ty(value);
        if let Some(mismatch) = self.mismatch(value, ty) {
            let ty = self.unit.types.unqualified(ty);
            let message = self.describe(mismatch, destination, from, ty);
            let mut diagnostic = match mismatch {
                Mismatch::Types => Diagnostic::error(at, message),
                Mismatch::Qualifiers(_) => Diagnostic::warning(at, message),
                _ => self.outdated(at, message),
            };
            if let Destination::Argument { callee, .. } = destination {
                let note = format!("expected {} but argument is of type {}", self.quote(ty), self.quote(from));
                diagnostic = diagnostic.with_note(self.declared_at(callee), note);
            }
            let reported = self.report(diagnostic);
            if matches!(mismatch, Mismatch::Types) {
                return Err(reported);
            }
        }
        let types = &self.unit.types;
        if types.record_id(from) != types.record_id(ty) {
            return Err(self.unsupported(at, "copying between two definitions of one tag"));
        }
        let kind = if types.is_bool(ty) { Conversion::ToBool } else { Conversion::Assignment };
        self.warn_of_changed_constant(value, ty);
        Ok(self.convert(kind, value, ty))
    }

    fn mismatch(&self, value: ExprId, to: Type) -> Option<Mismatch> {
        let types = &self.unit.types;
        let from = self.ty(value);
        if let (Some(from), Some(to)) = (types.pointee(from), types.pointee(to)) {
            // The qualifiers of a function are promises, which a pointer is free to forget.
            let lost =
                if types.is_function(from) { ctypes::Quals::NONE } else { types.quals(from).without(types.quals(to)) };
            let differ_in_sign = match (types.kind(from), types.kind(to)) {
                (TypeKind::Int(a), TypeKind::Int(b)) => a.unsigned() == b.unsigned(),
                _ => false,
            };
            let agree = types.is_void(from)
                || types.is_void(to)
                || (differ_in_sign || self.compatible_unqualified(from, to))
                    && types.is_atomic(from) == types.is_atomic(to);
            let lost = lost.without(ctypes::Quals::ATOMIC);
            return if agree {
                (!lost.is_empty()).then_some(Mismatch::Qualifiers(lost))
            } else {
                Some(Mismatch::PointerTypes)
            };
        }
        let takes_null = matches!(types.kind(to), TypeKind::Pointer(_) | TypeKind::NullPtr);
        if self.is_number(to) && self.is_number(from)
            || self.is_mask_for(value, to)
            || types.is_bool(to) && types.is_scalar(from)
            || takes_null && (types.kind(from) == TypeKind::NullPtr || self.is_null_constant(value))
            || self.compatible_unqualified(from, to)
        {
            None
        } else if types.is_pointer(to) && types.is_integer(from) {
            Some(Mismatch::PointerFromInteger)
        } else if matches!(types.kind(to), TypeKind::Int(_)) && types.is_pointer(from) {
            Some(Mismatch::IntegerFromPointer)
        } else {
            Some(Mismatch::Types)
        }
    }

    fn describe(&self, mismatch: Mismatch, destination: Destination, from: Type, to: Type) -> String {
        use Destination::*;
        let (from, to) = (self.quote(from), self.quote(to));
        let action = match destination {
            Assignment => "assignment".to_owned(),
            Initializer => "initialization".to_owned(),
            Return => "return".to_owned(),
            Argument { position, callee } => format!("argument {position} of '{}'", self.callee_name(callee)),
        };
        let makes = |what: &str| match destination {
            Assignment => format!("assignment to {to} from {from} makes {what} without a cast"),
            Initializer => format!("initialization of {to} from {from} makes {what} without a cast"),
            Return => format!("returning {from} from a function with return type {to} makes {what} without a cast"),
            Argument { .. } => format!("passing {action} makes {what} without a cast"),
        };
        match (mismatch, destination) {
            (Mismatch::Types, Assignment) => format!("incompatible types when assigning to type {to} from type {from}"),
            (Mismatch::Types, Initializer) => {
                format!("incompatible types when initializing type {to} using type {from}")
            }
            (Mismatch::Types, Return) => format!("incompatible types when returning type {from} but {to} was expected"),
            (Mismatch::Types, Argument { .. }) => format!("incompatible type for {action}"),
            (Mismatch::PointerTypes, Assignment) => format!("assignment to {to} from incompatible pointer type {from}"),
            (Mismatch::PointerTypes, Initializer) => {
                format!("initialization of {to} from incompatible pointer type {from}")
            }
            (Mismatch::PointerTypes, Return) => {
                format!("returning {from} from a function with incompatible return type {to}")
            }
            (Mismatch::PointerTypes, Argument { .. }) => format!("passing {action} from incompatible pointer type"),
            (Mismatch::PointerFromInteger, _) => makes("pointer from integer"),
            (Mismatch::IntegerFromPointer, _) => makes("integer from pointer"),
            (Mismatch::Qualifiers(lost), _) => {
                let passing = if matches!(destination, Argument { .. }) { "passing " } else { "" };
                let lost = qualifier_words(lost).collect::<Vec<_>>().join(" ");
                format!("{passing}{action} discards '{lost}' qualifier from pointer target type")
            }
        }
    }

    /// `char c = 300;`. A value that only changes sign, as in `unsigned u = -1;`, passes.
    fn warn_of_changed_constant(&mut self, value: ExprId, to: Type) {
        let types = &self.unit.types;
        let Some(format) = types.int_format(to).filter(|_| types.is_integer(to) && !types.is_bool(to)) else { return };
        let Some(Known { value: constant, constancy: Constancy::Strict | Constancy::Folded }) = self.unit.known(value)
        else {
            return;
        };
        let (kind, before, after) = match constant {
            Constant::Int(int) if !int.fits(format) && !int.fits(IntFormat { signed: !format.signed, ..format }) => {
                let kind = match (format.signed, int.format().signed) {
                    (true, _) => "overflow in conversion",
                    (false, true) => "unsigned conversion",
                    (false, false) => "conversion",
                };
                (kind, int.to_string(), int.convert(format))
            }
            Constant::Real(real) if !real.to_int(format).1 => {
                ("overflow in conversion", format!("{:e}", real.to_f64()), real.to_int(format).0)
            }
            _ => return,
        };
        let from = self.quote(self.ty(value));
        let to = self.quote(to);
        let message = format!("{kind} from {from} to {to} changes value from '{before}' to '{after}'");
        self.warn_if_evaluated(self.span(value), message);
    }
}
