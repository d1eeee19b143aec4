//! The `vector_size` attribute, which makes a vector of the type that a declaration starts from.

use base::{Diagnostic, Set};
use ctypes::{Type, TypeKind};

use crate::check::{Checked, Checker};
use syntax::ast;

/// Each element of a vector is a node or an instruction of its own in places.
const MAX_LANES: u64 = 256;

impl Checker<'_> {
    /// `base`, or a vector of it if one of the attributes asks for that.
    pub(super) fn vectorized(&mut self, base: Type, attributes: &[ast::Attribute]) -> Checked<Type> {
        let Some(attribute) = attributes.iter().find(|it| &*it.name.name == "vector_size" && base != Type::ERROR)
        else {
            return Ok(base);
        };
        let at = attribute.name.span;
        let [size] = &attribute.arguments[..] else {
            return self.fail(at, "wrong number of arguments specified for 'vector_size' attribute");
        };
        let Some(size) = self.integer_constant(size)? else {
            return self.fail(at, "'vector_size' attribute argument value is not an integer constant");
        };
        let types = &self.unit.types;
        let Some(each) = types.size_of(base).filter(|_| types.is_arithmetic(base) && !types.is_bool(base)) else {
            return self.fail(at, "invalid vector type for attribute 'vector_size'");
        };
        let Some(size) = size.to_u64() else {
            return self.fail(at, format!("'vector_size' attribute argument value '{size}' is negative"));
        };
        let count = size / each;
        if !size.is_multiple_of(each) {
            return self.fail(at, "vector size not an integral multiple of component size");
        } else if count == 0 {
            return self.fail(at, "zero vector size");
        } else if !count.is_power_of_two() {
            return self.fail(at, format!("number of vector components {count} not a power of two"));
        } else if count > MAX_LANES {
            return Err(self.report(Diagnostic::over_limit(at, MAX_LANES, "elements in a vector")));
        } else if each > 8 || matches!(types.kind(base), TypeKind::Enum(_)) {
            return Err(self.unsupported(at, &format!("a vector of {}", self.quote(base))));
        }
        let types = &mut self.unit.types;
        let element = types.bare(base);
        let vector = types.of(TypeKind::Vector(element, count as u32));
        Ok(types.with_quals(vector, types.quals(base)))
    }

    /// Whether `ty` owes its alignment to a vector that is wider than the target's registers. GCC lays such a type
    /// out as Clang does, but its `_Alignof` gives less.
    pub(in crate::check) fn holds_wide_vector(&self, ty: Type) -> bool {
        let types = &self.unit.types;
        let mut pending = vec![ty];
        let mut seen = Set::default();
        while let Some(ty) = pending.pop().map(|ty| types.innermost_element(ty)) {
            if types.align_of(ty) <= types.abi().biggest_align || types.typedef_align(ty).is_some() || !seen.insert(ty)
            {
                continue;
            }
            if types.is_vector(ty) {
                return true;
            }
            pending.extend(types.record(ty).into_iter().flat_map(|record| record.fields()).map(|field| field.ty));
        }
        false
    }
}
