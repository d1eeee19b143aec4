//! `__PRETTY_FUNCTION__`, which GCC takes for the function's name and Clang for its whole heading.

use ctypes::{Edition, Type};
use sema::typed::{DeclId, Unit};

/// GCC's names of types and Clang's, longest first.
const RENAMED: [(&str, &str); 8] = [
    ("long long unsigned int", "unsigned long long"),
    ("long unsigned int", "unsigned long"),
    ("short unsigned int", "unsigned short"),
    ("__int128 unsigned", "unsigned __int128"),
    ("long int", "long"),
    ("short int", "short"),
    ("* const", "*const"),
    ("* restrict", "*restrict"),
];

/// `int *copy(const int *, size_t)`
pub(super) fn heading(unit: &Unit, function: DeclId) -> String {
    let decl = &unit.decls[function];
    let Some(signature) = unit.types.signature(decl.ty) else { return decl.name.to_string() };
    let spell = |&ty: &Type| {
        let text = RENAMED.iter().fold(sema::spell_type(unit, ty), |text, (gcc, clang)| text.replace(gcc, clang));
        if unit.standard.at_least(Edition::C23) { text.replace("_Bool", "bool") } else { text }
    };
    let mut params: Vec<_> = signature.params.iter().map(spell).collect();
    if signature.variadic {
        params.push("...".to_owned());
    } else if params.is_empty() && signature.prototyped {
        params.push("void".to_owned());
    }
    let result = spell(&signature.result);
    format!("{result}{}{}({})", if result.ends_with('*') { "" } else { " " }, decl.name, params.join(", "))
}
