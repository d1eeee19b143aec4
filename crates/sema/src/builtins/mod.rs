//! The functions that GCC knows without a declaration.

pub(crate) mod atomic;
mod table;

use ctypes::{Quals, Signature, Standard, Type};

use crate::typed::Unit;

/// One row of the table. The declaration that points here has the type.
#[derive(Debug, PartialEq, Eq)]
pub struct Builtin {
    /// Without `__builtin_`: `printf`, `expect`.
    pub name: &'static str,
    /// The header that declares it under its plain name. `None` if there is only the `__builtin_` spelling.
    pub header: Option<&'static str>,
    pub flags: Flags,
    /// As C writes the type, `int(const char *, ...)`. A type-generic one has words such as `floating` for types.
    signature: &'static str,
    /// What `T` stands for in the signature of a function that comes in three floating types.
    real: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags(u8);

impl Flags {
    pub const NONE: Flags = Flags(0);
    /// The result depends on the arguments alone.
    pub const CONST: Flags = Flags(1);
    /// It reads memory and writes none.
    pub const PURE: Flags = Flags(2);
    pub const NORETURN: Flags = Flags(4);
    pub const NOTHROW: Flags = Flags(8);

    /// It takes arguments of several types, unconverted: `__builtin_isnan`.
    pub const TYPE_GENERIC: Flags = Flags(16);
    /// It never calls back into this unit.
    pub const LEAF: Flags = Flags(32);
    /// ISO C leaves its plain name to the user, so `-std=c17` knows only the `__builtin_` spelling.
    const GNU: Flags = Flags(64);

    const fn and(self, other: Flags) -> Flags {
        Flags(self.0 | other.0)
    }
}

impl Builtin {
    pub fn is(&self, flag: Flags) -> bool {
        self.flags.0 & flag.0 == flag.0
    }

    /// The type that GCC gives the function before any header declares it. A `FILE *` is a `void *` there.
    pub fn function_type(&self, unit: &mut Unit) -> Type {
        let result = self.signature.split('(').next().map_or(Type::VOID, |result| self.parse_type(result, unit));
        let generic = self.is(Flags::TYPE_GENERIC);
        let typed = self.parameters().filter(|&parameter| parameter != "..." && !generic);
        let params = typed.map(|parameter| self.parse_type(parameter, unit)).collect();
        unit.types.function(Signature {
            result,
            params,
            variadic: self.signature.ends_with("...)"),
            prototyped: !generic,
        })
    }

    pub(crate) fn parameters(&self) -> impl Iterator<Item = &'static str> {
        let list = self.signature.split_once('(').map_or("", |(_, list)| list.trim_end_matches(')'));
        list.split(", ").filter(|parameter| !parameter.is_empty())
    }

    fn parse_type(&self, text: &str, unit: &mut Unit) -> Type {
        if let Some(pointee) = text.strip_suffix('*') {
            let pointee = self.parse_type(pointee.trim_end(), unit);
            return unit.types.pointer_to(pointee);
        } else if let Some(rest) = text.strip_prefix("const ") {
            let ty = self.parse_type(rest, unit);
            return unit.types.add_quals(ty, Quals::CONST);
        }
        let abi = unit.types.abi();
        match text {
            "void" => Type::VOID,
            "bool" => Type::BOOL,
            "char" => Type::CHAR,
            "int" => Type::INT,
            "long" => Type::LONG,
            "long long" => Type::LONG_LONG,
            "unsigned short" => Type::USHORT,
            "unsigned" => Type::UINT,
            "unsigned long" => Type::ULONG,
            "unsigned long long" => Type::ULONG_LONG,
            "uint64_t" if abi.long == 8 => Type::ULONG,
            "uint64_t" => Type::ULONG_LONG,
            "intmax_t" if abi.long == 8 => Type::LONG,
            "intmax_t" => Type::LONG_LONG,
            "size_t" => Type::int(abi.size_t),
            "double" => Type::DOUBLE,
            "long double" => Type::LONG_DOUBLE,
            "T" => self.real,
            "complex T" => unit.types.of(ctypes::TypeKind::Complex(self.real)),
            "va_list" => unit.types.element(unit.va_list).map_or(unit.va_list, |tag| unit.types.pointer_to(tag)),
            _ => unreachable!("the table has no type '{text}'"),
        }
    }
}

/// The builtin that `printf` or `__builtin_printf` names.
pub fn find(name: &str, standard: Standard) -> Option<&'static Builtin> {
    let (plain, prefixed) = name.strip_prefix("__builtin_").map_or((name, false), |plain| (plain, true));
    let builtin = table::GROUPS.iter().copied().flatten().find(|builtin| builtin.name == plain)?;
    (prefixed || builtin.header.is_some() && (standard.gnu || !builtin.is(Flags::GNU))).then_some(builtin)
}

/// Each follows `__builtin_`. No prototype can describe them, so the parser or the checker knows them by name.
const SPECIAL_FORMS: &str = "FILE FUNCTION LINE c23_va_start choose_expr classify_type complex offsetof types_compatible_p \
    va_arg va_copy va_end va_start";

/// What `__has_builtin` answers.
pub fn exists(name: &str, standard: Standard) -> bool {
    let is_special = |plain| SPECIAL_FORMS.split(' ').any(|form| form == plain);
    find(name, standard).is_some()
        || atomic::find(name).is_some()
        || name.strip_prefix("__builtin_").is_some_and(is_special)
}

/// Whether the name is GCC's to declare, whether or not the table has it.
pub(crate) fn is_reserved(name: &str) -> bool {
    ["__builtin_", "__atomic_", "__sync_"].iter().any(|prefix| name.starts_with(prefix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_has_a_function_type_and_a_name_of_its_own() {
        let mut unit = Unit::new(&pp::Options::default());
        for builtin in table::GROUPS.iter().copied().flatten() {
            let ty = builtin.function_type(&mut unit);
            assert!(unit.types.is_function(ty));
            assert_eq!(find(&format!("__builtin_{}", builtin.name), unit.standard), Some(builtin));
        }
    }

    #[test]
    fn iso_c_leaves_other_plain_names_to_the_user() {
        let gnu = Standard::default();
        let iso = Standard { gnu: false, ..Standard::default() };
        assert!(find("bzero", gnu).is_some() && find("strlen", iso).is_some());
        assert!(find("bzero", iso).is_none() && find("expect", gnu).is_none());
    }
}
