//! The words before a declarator: storage class, type and qualifiers.

use base::{Diagnostic, Span};
use ctypes::{Edition, IntKind, Quals, Type, TypeKind};

use crate::check::scope::Namespace;
use crate::check::{Checked, Checker};
use crate::typed::DeclKind;
use syntax::ast::{self, TypeSpecifier};
use syntax::hints::with_keyword_note;

/// What the specifiers of one declaration come to.
pub(super) struct Specified<'s> {
    /// `Type::ERROR` after a fault. If the type is inferred, this holds only the qualifiers.
    pub ty: Type,
    /// `typedef`, `extern`, `static`, `auto` or `register`.
    pub storage: Option<ast::Storage>,
    pub thread_local: bool,
    pub constexpr: bool,
    pub inline: bool,
    pub noreturn: bool,
    /// `auto x = 1;`
    pub inferred: bool,
    /// No type was written, as in `static x;`.
    pub implicit_int: bool,
    /// From `_Alignas`, in bytes.
    pub align: Option<u64>,
    pub attributes: &'s [ast::Attribute],
}

/// The type words, counted.
#[derive(Default)]
struct Words {
    /// `char`, `double`, a struct and so on, with its spelling if it is a keyword.
    base: Option<(Type, Option<&'static str>)>,
    sign: Option<&'static str>,
    size: Option<&'static str>,
}

impl Checker<'_> {
    /// `alone` is set if no declarator follows, so that `struct s;` declares its tag afresh.
    pub(super) fn specifiers<'s>(&mut self, syntax: &'s ast::Specifiers, alone: bool) -> Specified<'s> {
        let says = |storage: ast::Storage| syntax.storage.iter().any(|&(written, _)| written == storage);
        let infers_by_auto = syntax.types.is_empty() && says(ast::Storage::Auto) && self.since(Edition::C23);
        let inferred = infers_by_auto || matches!(syntax.types[..], [(TypeSpecifier::AutoType, _)]);
        let storage = self.storage_class(syntax, infers_by_auto);
        let ty = if inferred { Ok(Type::INT) } else { self.specified_type(syntax, alone) };
        let ty = ty.and_then(|ty| self.vectorized(ty, &syntax.attributes));
        let ty = ty.and_then(|ty| self.qualify(ty, &syntax.qualifiers));
        Specified {
            ty: ty.unwrap_or(Type::ERROR),
            storage,
            thread_local: says(ast::Storage::ThreadLocal),
            constexpr: says(ast::Storage::Constexpr),
            inline: syntax.inline.is_some(),
            noreturn: syntax.noreturn.is_some(),
            inferred,
            implicit_int: syntax.types.is_empty() && !inferred,
            align: syntax.alignments.iter().filter_map(|(operand, span)| self.alignas(operand, *span).ok()?).max(),
            attributes: &syntax.attributes,
        }
    }

    fn storage_class(&mut self, syntax: &ast::Specifiers, infers_by_auto: bool) -> Option<ast::Storage> {
        let mut chosen = None;
        for &(storage, span) in &syntax.storage {
            let word = match storage {
                ast::Storage::ThreadLocal | ast::Storage::Constexpr => continue,
                ast::Storage::Auto if infers_by_auto => continue,
                ast::Storage::Auto => "auto",
                ast::Storage::Typedef => "typedef",
                ast::Storage::Extern => "extern",
                ast::Storage::Static => "static",
                ast::Storage::Register => "register",
            };
            match chosen {
                None => chosen = Some(storage),
                Some(earlier) if earlier == storage => drop(self.error(span, format!("duplicate '{word}'"))),
                Some(_) => drop(self.error(span, "multiple storage classes in declaration specifiers")),
            }
        }
        chosen
    }

    pub(super) fn qualify(&mut self, ty: Type, qualifiers: &[(ast::Qualifier, Span)]) -> Checked<Type> {
        let mut quals = Quals::NONE;
        for &(qualifier, span) in qualifiers {
            let types = &self.unit.types;
            let pointee = types.pointee(types.innermost_element(ty));
            quals = quals
                | match qualifier {
                    ast::Qualifier::Const => Quals::CONST,
                    ast::Qualifier::Volatile => Quals::VOLATILE,
                    ast::Qualifier::Atomic if types.is_array(ty) || types.is_function(ty) => {
                        let what = if types.is_array(ty) { "array" } else { "function" };
                        return self.fail(span, format!("'_Atomic'-qualified {what} type"));
                    }
                    ast::Qualifier::Atomic => Quals::ATOMIC,
                    ast::Qualifier::Restrict if pointee.is_some_and(|to| !types.is_function(to)) => Quals::RESTRICT,
                    ast::Qualifier::Restrict => return self.fail(span, "invalid use of 'restrict'"),
                };
        }
        let qualified = if self.unit.types.is_function(ty) { ty } else { self.unit.types.add_quals(ty, quals) };
        if let Some(&(_, span)) = qualifiers.first() {
            self.require_agreed_atomic(qualified, span)?;
        }
        Ok(qualified)
    }

    /// One layout serves both branches. But Clang pads a small `_Atomic` struct to a power of two and GCC does not,
    /// and only Clang aligns an array of them to their size.
    pub(super) fn require_agreed_atomic(&mut self, ty: Type, at: Span) -> Checked<()> {
        let types = &self.unit.types;
        let element = types.innermost_element(ty);
        let Some(size) = types.size_of(element).filter(|_| types.is_atomic(element)) else { return Ok(()) };
        let is_realigned = !types.is_integer(element) && types.align_of(element) != types.plain_align(element);
        if types.has_components(element) {
            return Err(self.unsupported(at, "an '_Atomic' complex number or vector"));
        }
        let what = if !size.is_power_of_two() && size < types.abi().biggest_atomic {
            format!("an '_Atomic' type of {size} bytes")
        } else if types.is_array(ty) && is_realigned {
            format!("an array of {}", self.quote(element))
        } else {
            return Ok(());
        };
        Err(self.unsupported(at, &format!("{what}, which GCC and Clang lay out differently")))
    }

    fn specified_type(&mut self, syntax: &ast::Specifiers, alone: bool) -> Checked<Type> {
        let real = self.real_type(syntax, alone)?;
        let Some((_, span)) = syntax.types.iter().find(|(word, _)| *word == TypeSpecifier::Complex) else {
            return Ok(real);
        };
        // `_Complex` alone is `_Complex double`.
        let part = if syntax.types.len() == 1 { Type::DOUBLE } else { real };
        if !self.unit.types.is_float(part) {
            return Err(self.unsupported(*span, "complex integers"));
        }
        let part = self.unit.types.bare(part);
        Ok(self.unit.types.of(TypeKind::Complex(part)))
    }

    /// The type that the words make, without any `_Complex`.
    fn real_type(&mut self, syntax: &ast::Specifiers, alone: bool) -> Checked<Type> {
        let mut words = Words::default();
        for (specifier, span) in &syntax.types {
            match (specifier, words.sign, words.size) {
                (TypeSpecifier::Complex, ..) => {}
                (TypeSpecifier::Signed, None, _) => words.sign = Some("signed"),
                (TypeSpecifier::Unsigned, None, _) => words.sign = Some("unsigned"),
                (TypeSpecifier::Short, _, None) => words.size = Some("short"),
                (TypeSpecifier::Long, _, None) => words.size = Some("long"),
                (TypeSpecifier::Long, _, Some("long")) => words.size = Some("long long"),
                (TypeSpecifier::Long, _, Some("long long")) => {
                    return self.fail(*span, "'long long long' is too long for GCC");
                }
                (TypeSpecifier::Signed, Some(earlier), _) => return self.clash("signed", earlier, *span),
                (TypeSpecifier::Unsigned, Some(earlier), _) => return self.clash(earlier, "unsigned", *span),
                (TypeSpecifier::Short, _, Some(earlier)) => return self.clash(earlier, "short", *span),
                (TypeSpecifier::Long, _, Some(earlier)) => return self.clash("long", earlier, *span),
                (TypeSpecifier::Bool, ..) if self.defines_bool(syntax, *span) => {
                    let error = Diagnostic::error(*span, "'bool' cannot be defined via 'typedef'");
                    return Err(self.report(with_keyword_note(error, "bool")));
                }
                _ => {
                    let base = self.base_type(specifier, *span, alone && syntax.storage.is_empty())?;
                    if words.base.replace(base).is_some() {
                        return self.fail(*span, "two or more data types in declaration specifiers");
                    }
                }
            }
            self.check_modifiers(&words, *span)?;
        }
        let base = words.base.map_or(Type::INT, |(ty, _)| ty);
        let sized = match words.size {
            Some("short") => IntKind::Short,
            Some("long") if base == Type::DOUBLE => return Ok(Type::LONG_DOUBLE),
            Some("long") => IntKind::Long,
            Some(_) => IntKind::LongLong,
            None => match (words.sign, self.unit.types.int_kind(base)) {
                (Some(_), Some(kind)) => kind,
                _ => return Ok(base),
            },
        };
        Ok(Type::int(sized.with_sign(words.sign != Some("unsigned"))))
    }

    /// `typedef int bool;`, which is from before C23.
    fn defines_bool(&self, syntax: &ast::Specifiers, span: Span) -> bool {
        let is_typedef = matches!(syntax.storage[..], [(ast::Storage::Typedef, _)]);
        is_typedef && syntax.types[0].1 != span && self.input.sources.snippet(span) == "bool"
    }

    fn check_modifiers(&mut self, words: &Words, span: Span) -> Checked<()> {
        let Some((_, base)) = words.base else { return Ok(()) };
        let misfit = match base {
            Some("int") => None,
            Some("char" | "__int128") => words.size,
            Some("double") => words.size.filter(|&size| size != "long").or(words.sign),
            _ => words.size.or(words.sign),
        };
        match (misfit, base) {
            (None, _) => Ok(()),
            (Some(modifier), Some(base)) => self.clash(modifier, base, span),
            (Some(_), None) => self.fail(span, "two or more data types in declaration specifiers"),
        }
    }

    fn clash<T>(&mut self, first: &str, second: &str, span: Span) -> Checked<T> {
        if first == second {
            return self.fail(span, format!("duplicate '{first}'"));
        }
        self.fail(span, format!("both '{first}' and '{second}' in declaration specifiers"))
    }

    fn base_type(
        &mut self,
        specifier: &TypeSpecifier,
        span: Span,
        alone: bool,
    ) -> Checked<(Type, Option<&'static str>)> {
        let ty = match specifier {
            TypeSpecifier::Void => return Ok((Type::VOID, Some("void"))),
            TypeSpecifier::Bool => return Ok((Type::BOOL, Some("_Bool"))),
            TypeSpecifier::Char => return Ok((Type::CHAR, Some("char"))),
            TypeSpecifier::Float => return Ok((Type::FLOAT, Some("float"))),
            TypeSpecifier::Double => return Ok((Type::DOUBLE, Some("double"))),
            TypeSpecifier::Int128 if self.unit.types.abi().has_int128 => return Ok((Type::INT128, Some("__int128"))),
            TypeSpecifier::Int128 => return self.fail(span, "'__int128' is not supported on this target"),
            TypeSpecifier::Complex
            | TypeSpecifier::Int
            | TypeSpecifier::Short
            | TypeSpecifier::Long
            | TypeSpecifier::Signed
            | TypeSpecifier::Unsigned => return Ok((Type::INT, Some("int"))),
            TypeSpecifier::AutoType => return self.fail(span, "two or more data types in declaration specifiers"),

            TypeSpecifier::ExtendedFloat(name) => return Err(self.unsupported(span, &format!("the type '{name}'"))),
            TypeSpecifier::BitInt(_) => return Err(self.unsupported(span, "'_BitInt'")),
            TypeSpecifier::Atomic(name) => {
                self.type_name(name).and_then(|ty| self.qualify(ty, &[(ast::Qualifier::Atomic, span)]))?
            }
            TypeSpecifier::Record(record) => self.record_specifier(record, span, alone)?,
            TypeSpecifier::Enum(enumeration) => self.enum_specifier(enumeration, span, alone)?,
            TypeSpecifier::Named(name) => self.typedef_name(name, span)?,
            TypeSpecifier::Typeof { operand, unqualified } => self.type_of(operand, *unqualified)?,
        };
        Ok((ty, None))
    }

    fn typedef_name(&mut self, name: &str, span: Span) -> Checked<Type> {
        match self.scopes.find(Namespace::Ordinary, name) {
            Some(binding) if binding.ty == Type::ERROR || self.unit.decls[binding.decl].broken => Err(self.spoiled()),
            Some(binding) if self.unit.decls[binding.decl].kind == DeclKind::Typedef => Ok(binding.ty),
            _ if self.lost_names.contains(name) => Err(self.spoiled()),
            _ => self.fail(span, format!("unknown type name '{name}'")),
        }
    }

    fn type_of(&mut self, operand: &ast::TypeOrExpr, unqualified: bool) -> Checked<Type> {
        let (ty, expr) = self.queried_type(operand, "typeof")?;
        if let Some(expr) = expr.filter(|&expr| self.unit.types.is_variably_modified(ty) && !self.only_reads(expr)) {
            return Err(self.unsupported(self.span(expr), "'typeof' of a variably modified value with side effects"));
        }
        Ok(if unqualified { self.unit.types.unqualified(ty) } else { ty })
    }

    fn alignas(&mut self, operand: &ast::TypeOrExpr, span: Span) -> Checked<Option<u64>> {
        match operand {
            ast::TypeOrExpr::Expr(expr) => self.requested_alignment(expr),
            ast::TypeOrExpr::Type(name) => match self.type_name(name)? {
                ty if self.unit.types.is_complete(ty) => Ok(Some(self.unit.types.align_of(ty))),
                ty => {
                    self.fail(span, format!("invalid application of '_Alignof' to incomplete type {}", self.quote(ty)))
                }
            },
        }
    }
}
