//! The attributes that a dump prints above a function.

use std::fmt::Write;

use base::Name;
use ctypes::{Length, Type, TypeKind};
use sema::typed::{Attribute, AttributeArg, Attributes, DeclId, DeclKind, ExprKind, Function, Unit};
use tree::Dialect;

/// What `no_sanitize ("undefined")` stands for.
const UNDEFINED: &str = "shift | shift-base | shift-exponent | integer-divide-by-zero | undefined | unreachable | \
    vla-bound | return | null | signed-integer-overflow | bool | enum | float-divide-by-zero | float-cast-overflow | \
    bounds | bounds-strict | alignment | nonnull-attribute | returns-nonnull-attribute | object-size | vptr | \
    pointer-overflow | builtin";

/// `None` for an attribute that only sets a flag.
fn text(attribute: &Attribute) -> Option<Name> {
    let argument = |arg: &AttributeArg| match arg {
        AttributeArg::Name(name) if &*attribute.name == "format" => format!("0 {}", name.trim_matches('_')),
        AttributeArg::Name(name) => name.to_string(),
        AttributeArg::Int(value) => value.to_string(),
        AttributeArg::String(text) => format!("\"{}\"", text.as_bytes().escape_ascii()),
    };
    let args: Vec<_> = attribute.args.iter().map(argument).collect();
    match &*attribute.name {
        "deprecated" | "unavailable" if args.is_empty() => None,
        "no_caller_saved_registers" => None,
        "access" => access(&attribute.args),
        _ if args.is_empty() => Some(attribute.name.clone()),
        name => Some(format!("{name} ({})", args.join(", ")).into()),
    }
}

/// `access (read_only, 1, 2)` is kept as `access ("r0,1")`.
fn access(args: &[AttributeArg]) -> Option<Name> {
    let [AttributeArg::Name(mode), positions @ ..] = args else { return None };
    let letter = match mode.trim_matches('_') {
        "read_only" => 'r',
        "write_only" => 'w',
        "read_write" => 'x',
        _ => '-',
    };
    let from_zero = |arg: &AttributeArg| match arg {
        AttributeArg::Int(position) => Some(position.wrapping_sub(1).to_string()),
        AttributeArg::Name(_) | AttributeArg::String(_) => None,
    };
    let positions: Vec<_> = positions.iter().filter_map(from_zero).collect();
    Some(format!("access (\"{letter}{}\")", positions.join(",")).into())
}

fn turns_off_a_sanitizer(attribute: &Attribute) -> bool {
    let name = &*attribute.name;
    name.starts_with("no_sanitize") && name != "no_sanitize_coverage" || name == "no_address_safety_analysis"
}

/// GCC gathers all the attributes that turn off a sanitizer in one. It has no word for `no_sanitize_address`.
fn sanitizers(written: &[Attribute]) -> Name {
    let is_off = |sanitizer: &str| {
        let names = |arg: &AttributeArg| matches!(arg, AttributeArg::String(list) if list.contains(sanitizer));
        let has_own = |name: &str| sanitizer != "address" && name.ends_with(sanitizer);
        written.iter().filter(|it| turns_off_a_sanitizer(it)).any(|it| has_own(&it.name) || it.args.iter().any(names))
    };
    let all = [("address", "address"), ("thread", "thread"), ("undefined", UNDEFINED)];
    let off: Vec<_> = all.into_iter().filter(|(sanitizer, _)| is_off(sanitizer)).map(|(_, text)| text).collect();
    format!("no_sanitize ({})", off.join(" | ")).into()
}

/// `target_clones ("avx2,popcnt", "default")` asks for two more copies of the function. A lone target is ignored.
pub(crate) fn clones(unit: &Unit, function: &Function) -> Vec<Name> {
    let args = unit.decls[function.decl].attributes.get("target_clones").map_or(&[][..], |it| &it.args);
    let lists = args.iter().filter_map(|arg| if let AttributeArg::String(list) = arg { Some(list) } else { None });
    let targets: Vec<&str> = lists.flat_map(|list| list.split(',')).collect();
    targets.iter().filter(|&&target| target != "default" && targets.len() > 1).map(|&target| target.into()).collect()
}

/// Those of the declaration and those of its type, each latest first.
pub(crate) fn attributes(unit: &Unit, function: &Function, dialect: Dialect) -> (Vec<Name>, Vec<Name>) {
    let Attributes { written, first_parameters, .. } = &unit.decls[function.decl].attributes;
    let first_sanitizer = written.iter().position(turns_off_a_sanitizer);
    let mut of_decl = Vec::new();
    let mut of_type = Vec::from_iter(promised_parameters(unit, first_parameters));
    of_type.extend(array_parameters(unit, first_parameters));
    for (at, attribute) in written.iter().enumerate().rev() {
        if Some(at) == first_sanitizer {
            of_decl.push(sanitizers(written));
        } else if attribute.is_of_the_type() {
            of_type.extend(text(attribute));
        } else if !turns_off_a_sanitizer(attribute) {
            of_decl.extend(text(attribute));
        }
    }
    (of_decl, if dialect.shows_type_attributes { of_type } else { Vec::new() })
}

/// `a[static 3]` promises that `a` is not null. GCC overlooks that if an inner bound is variable.
fn promised_parameters(unit: &Unit, params: &[DeclId]) -> Option<Name> {
    let is_promised = |param: DeclId| match unit.decls[param].kind {
        DeclKind::Parameter { written, promised: true, .. } => {
            unit.types.element(written).is_some_and(|element| !unit.types.has_variable_size(element))
        }
        _ => false,
    };
    let positions = (1..=params.len()).rev().filter(|position| is_promised(params[position - 1]));
    let positions: Vec<_> = positions.map(|position| position.to_string()).collect();
    (!positions.is_empty()).then(|| format!("nonnull ({})", positions.join(", ")).into())
}

/// An array parameter becomes a pointer, so GCC keeps its bounds in an `access` attribute, for its warnings.
/// For `(int n, int a[n], int b[3])` it is `access ("^1[$],$0^2[3]", )`.
fn array_parameters(unit: &Unit, params: &[DeclId]) -> Option<Name> {
    let mut spec = String::new();
    let mut variable_params = 0;
    for (position, &param) in params.iter().enumerate() {
        let DeclKind::Parameter { written, promised, .. } = unit.decls[param].kind else { continue };
        let lengths = lengths(unit, written);
        let Some(outermost) = lengths.first() else { continue };
        let bounds: Vec<_> = lengths.iter().filter_map(|&length| variable_bound(unit, params, length)).collect();
        let (inner, outer) = match outermost {
            Length::Fixed(length) => (bounds.len(), length.to_string()),
            Length::Unknown => (bounds.len(), " ".into()),
            Length::Variable(_) => (bounds.len() - 1, "$".into()),
        };
        let inner = "$".repeat(inner);
        let mark = if promised { "s" } else { "" };
        let comma = if bounds.is_empty() { "" } else { "," };
        write!(spec, "^{position}[{inner}{mark}{outer}]{comma}{}", bounds.concat()).ok()?;
        variable_params += usize::from(!bounds.is_empty());
    }
    (!spec.is_empty()).then(|| format!("access (\"{spec}\"{})", ", ".repeat(variable_params.max(1))).into())
}

fn lengths(unit: &Unit, ty: Type) -> Vec<Length> {
    let dimensions = std::iter::successors(Some(ty), |&ty| unit.types.element(ty));
    dimensions
        .filter_map(|ty| if let TypeKind::Array(_, length) = unit.types.kind(ty) { Some(length) } else { None })
        .collect()
}

/// `$`, followed by the position of the parameter if the bound is simply that.
fn variable_bound(unit: &Unit, params: &[DeclId], length: Length) -> Option<String> {
    let Length::Variable(id) = length else { return None };
    let position = unit.vla(id).bound.and_then(|bound| match unit.exprs[unit.without_implied(bound)].kind {
        ExprKind::Decl(decl) => params.iter().position(|&param| param == decl),
        _ => None,
    });
    Some(position.map_or("$".into(), |position| format!("${position}")))
}
