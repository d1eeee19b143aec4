//! The attributes that a dump prints above a function.

use std::fmt::Write;

use base::Name;
use ctypes::{Length, Type, TypeKind};
use sema::typed::{Attribute, AttributeArg, DeclId, DeclKind, ExprKind, Function, Unit};
use tree::Dialect;

/// These describe the function's type, and get a line of their own.
const OF_THE_TYPE: [&str; 10] = [
    "access",
    "alloc_align",
    "alloc_size",
    "assume_aligned",
    "format",
    "format_arg",
    "nonnull",
    "returns_nonnull",
    "sentinel",
    "warn_unused_result",
];

/// These only set a flag.
const NOT_KEPT: [&str; 1] = ["deprecated"];

fn text(attribute: &Attribute) -> Name {
    let argument = |arg: &AttributeArg| match arg {
        AttributeArg::Name(name) => format!("0 {name}"),
        AttributeArg::Int(value) => value.to_string(),
        AttributeArg::String(text) => format!("\"{}\"", text.as_bytes().escape_ascii()),
    };
    let args: Vec<_> = attribute.args.iter().map(argument).collect();
    if args.is_empty() { attribute.name.clone() } else { format!("{} ({})", attribute.name, args.join(", ")).into() }
}

/// Those of the declaration and those of its type, each latest first.
pub(crate) fn attributes(unit: &Unit, function: &Function, dialect: Dialect) -> (Vec<Name>, Vec<Name>) {
    let written = unit.decls[function.decl].attributes.written.iter().rev();
    let (of_type, of_decl): (Vec<_>, Vec<_>) = written
        .filter(|attribute| !NOT_KEPT.contains(&&*attribute.name))
        .partition(|attribute| OF_THE_TYPE.contains(&&*attribute.name));
    let arrays = array_parameters(unit, &function.params);
    let implied = promised_parameters(unit, &function.params).into_iter().chain(arrays);
    let of_type = implied.chain(of_type.into_iter().map(text)).filter(|_| dialect.shows_type_attributes);
    (of_decl.into_iter().map(text).collect(), of_type.collect())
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
    let (mut spec, mut variable_params) = (String::new(), 0);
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
        let (inner, mark) = ("$".repeat(inner), if promised { "s" } else { "" });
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
