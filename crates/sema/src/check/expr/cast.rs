//! Casts and compound literals.

use base::Span;
use ctypes::{RecordKind, Type, TypeKind};

use crate::check::scope::Namespace;
use crate::check::{Checked, Checker};
use crate::typed::{Conversion, Decl, DeclKind, ExprId, ExprKind, Storage};
use syntax::ast;

impl Checker<'_> {
    pub(super) fn cast(&mut self, name: &ast::TypeName, operand: &ast::Expr, site: &ast::Expr) -> Checked<ExprId> {
        let mark = self.pending_bounds.len();
        let ty = self.type_name(name);
        let operand = self.value_of(operand);
        let cast = self.cast_to(ty?, operand?, site)?;
        Ok(self.with_bounds(mark, cast))
    }

    #[inline(never)]
    pub(super) fn cast_to(&mut self, ty: Type, operand: ExprId, site: &ast::Expr) -> Checked<ExprId> {
        if let Some(fault) = self.vector_cast_fault(ty, self.ty(operand)) {
            return self.fail(site.at, fault);
        }
        if let Some(fault) = self.cast_fault(ty, operand) {
            return self.fail(site.at, fault);
        }
        if self.unit.types.record_id(ty).is_some() && !self.unit.types.same_unqualified(ty, self.ty(operand)) {
            return Err(self.unsupported(site.at, "a cast to a union type"));
        }
        self.warn_of_resized_address(ty, operand, site.at);
        let ty = self.unit.types.unqualified(ty);
        Ok(self.node(ExprKind::Convert { kind: Conversion::Cast, operand }, ty, site.span))
    }

    fn cast_fault(&self, to: Type, operand: ExprId) -> Option<&'static str> {
        let types = &self.unit.types;
        let from = self.ty(operand);
        Some(match (types.kind(to), types.kind(from)) {
            (TypeKind::Void, _) => return None,
            (TypeKind::Array(..), _) => "cast specifies array type",
            (TypeKind::Function(_), _) => "cast specifies function type",
            (_, TypeKind::Void) => "invalid use of void expression",
            (to, from) if to == from => return None,
            (TypeKind::Record(id), _) if types.records[id].kind == RecordKind::Union => {
                let is_member =
                    types.records[id].fields().iter().any(|field| self.compatible_unqualified(field.ty, from));
                return (!is_member).then_some("cast to union type from type not present in union");
            }
            (TypeKind::Record(_), _) => "conversion to non-scalar type requested",
            _ if !types.is_complete(to) => "conversion to incomplete type",
            (TypeKind::NullPtr, _) if !self.is_null_constant(operand) => {
                "conversion to 'typeof (nullptr)' from a value that is not null"
            }
            (TypeKind::Complex(_), TypeKind::Pointer(_) | TypeKind::NullPtr) => {
                "pointer value used where a complex was expected"
            }
            (TypeKind::Complex(_), TypeKind::Record(_)) => "aggregate value used where a complex was expected",
            (TypeKind::Pointer(_), TypeKind::Float(_) | TypeKind::Complex(_) | TypeKind::Record(_)) => {
                "cannot convert to a pointer type"
            }
            (TypeKind::Float(_), TypeKind::Pointer(_)) => "pointer value used where a floating-point was expected",
            (TypeKind::Float(_), TypeKind::Record(_)) => "aggregate value used where a floating-point was expected",
            (_, TypeKind::Record(_)) => "aggregate value used where an integer was expected",
            (_, TypeKind::NullPtr) if types.is_arithmetic(to) && !types.is_bool(to) => {
                "conversion from 'typeof (nullptr)' to a type that is not 'void', 'bool' or a pointer"
            }
            _ => return None,
        })
    }

    fn warn_of_resized_address(&mut self, to: Type, operand: ExprId, at: Span) {
        let types = &self.unit.types;
        let from = self.ty(operand);
        let is_number = |ty: Type| matches!(types.kind(ty), TypeKind::Int(_)) && !types.is_bool(ty);
        if types.size_of(to) == types.size_of(from) {
            return;
        }
        if types.is_pointer(from) && is_number(to) {
            self.warn(at, "cast from pointer to integer of different size");
        } else if types.is_pointer(to) && is_number(from) && self.folded_integer(operand).is_none() {
            self.warn(at, "cast to pointer from integer of different size");
        }
    }

    #[inline(never)]
    pub(super) fn compound_literal(
        &mut self,
        name: &ast::TypeName,
        list: &ast::InitializerList,
        site: &ast::Expr,
    ) -> Checked<ExprId> {
        let mark = self.pending_bounds.len();
        let mut ty = self.type_name(name)?;
        let says = |storage: ast::Storage| name.specifiers.storage.iter().any(|&(written, _)| written == storage);
        let constexpr = says(ast::Storage::Constexpr);
        if constexpr {
            ty = self.unit.types.add_quals(ty, ctypes::Quals::CONST);
        }
        let types = &self.unit.types;
        if types.has_variable_size(ty) {
            return self.fail(list.span.before(), "compound literal has variable size");
        } else if types.is_function(ty) {
            return self.fail(site.at, "compound literal has function type");
        } else if !types.is_complete(ty) && !types.is_array(ty) {
            return Err(self.incomplete_use(ty, site.at));
        }
        let is_static = self.body.is_none() || says(ast::Storage::Static);
        let (init, ty) = self.literal_initializer(ty, list, is_static || constexpr)?;
        let id = self.unit.decls.alloc(Decl {
            storage: if is_static { Storage::Static } else { Storage::Automatic },
            init: Some(init),
            owner: self.owner(),
            constexpr,
            used: true,
            ..Decl::new(DeclKind::CompoundLiteral, "".into(), ty, site.span)
        });
        self.scopes.bind(Namespace::Ordinary, "".into(), id, ty);
        let literal = self.node(ExprKind::CompoundLiteral(id), ty, site.span);
        Ok(self.with_bounds(mark, literal))
    }
}
