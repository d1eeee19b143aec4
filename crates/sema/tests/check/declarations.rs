//! What is recorded of variables and functions.

use ctypes::{Target, Type};
use gimplet_sema::spell_type;
use gimplet_sema::typed::{DeclId, DeclKind, Definition, Linkage, StmtKind};

use crate::{analyze, analyze_in, analyze_with, named, sound};

#[test]
fn all_declarations_of_a_name_are_one_entity() {
    let unit = sound(analyze("static int b; extern int a[]; void f(void) { extern int a[3], b, c; } int a[];"));
    let describe = |&id: &DeclId| {
        let decl = &unit.decls[id];
        (&*decl.name, spell_type(&unit, decl.ty), decl.linkage, decl.definition)
    };
    assert_eq!(
        unit.globals.iter().map(describe).collect::<Vec<_>>(),
        [
            ("b", "int".into(), Linkage::Internal, Definition::Tentative),
            ("a", "int[3]".into(), Linkage::External, Definition::Tentative),
            ("f", "void(void)".into(), Linkage::External, Definition::Defined),
            ("c", "int".into(), Linkage::External, Definition::Declared),
        ]
    );
}

#[test]
fn inline_changed_its_meaning_in_c99() {
    let definition = |standard: &str, text: &str| named(&sound(analyze_in(standard, text)), "f").definition;
    assert_eq!(definition("gnu17", "inline void f(void) {}"), Definition::InlineOnly);
    assert_eq!(definition("gnu17", "inline void f(void) {} void f(void);"), Definition::Defined);
    assert_eq!(definition("gnu17", "extern inline void f(void) {}"), Definition::Defined);
    assert_eq!(definition("gnu89", "inline void f(void) {}"), Definition::Defined);
    assert_eq!(definition("gnu89", "extern inline void f(void) {}"), Definition::InlineOnly);
}

#[test]
fn old_style_parameters_arrive_promoted_unless_a_prototype_came_first() {
    let passed = |text: &str| named(&sound(analyze_in("gnu17", text)), "x").kind;
    let parameter = |passed_as| DeclKind::Parameter { written: Type::FLOAT, passed_as, promised: false };
    assert_eq!(passed("void f(x) float x; {}"), parameter(Type::DOUBLE));
    assert_eq!(passed("void f(float); void f(x) float x; {}"), parameter(Type::FLOAT));
}

#[test]
fn a_library_name_is_a_builtin_only_with_the_librarys_type() {
    let is_builtin = |text: &str| named(&sound(analyze(text)), "abs").builtin.is_some();
    assert!(is_builtin("int abs(int);"));
    assert!(!is_builtin("double abs(double);"));
    assert!(!is_builtin("static int abs(int x) { return x; }"));
}

#[test]
fn a_name_in_sizeof_is_not_a_use() {
    let unit = sound(analyze("int a, b; int f(void) { return sizeof a + b; }"));
    assert_eq!((named(&unit, "a").used, named(&unit, "b").used), (false, true));
}

#[test]
fn attributes_add_up() {
    let text = "void drop(int *); [[gnu::const]] int g(void) asm(\"h\"); __attribute__((__weak__)) int g(void); \
                void f(void) { alignas(16) int x __attribute__((cleanup(drop), aligned(32))); }";
    let unit = sound(analyze(text));
    let g = named(&unit, "g");
    let x = &named(&unit, "x").attributes;
    assert!(g.attributes.has("const") && g.attributes.has("weak") && g.asm_label.as_deref() == Some("h"));
    assert_eq!((x.align, &*unit.decls[x.cleanup.unwrap()].name), (Some(32), "drop"));
}

#[test]
fn bounds_are_evaluated_at_their_declarator_from_left_to_right() {
    let analysis = analyze("void f(int n, int m) { typedef int Grid[n][m + 1]; Grid g; }");
    let bounds = analysis.unit.stmts.values().filter_map(|stmt| match &stmt.kind {
        StmtKind::Declaration(declared) => Some(&declared[0].bounds),
        _ => None,
    });
    let text = |&id: &_| analysis.sources.snippet(analysis.unit.vla(id).span);
    assert_eq!(bounds.map(|ids| ids.iter().map(text).collect()).collect::<Vec<Vec<_>>>(), [vec!["n", "m + 1"], vec![]]);
}

#[test]
fn an_enum_is_as_wide_as_its_constants_need() {
    let size = |target: Target, definition: &str| {
        let unit =
            sound(analyze_with(&pp::Options { target, ..pp::Options::default() }, &format!("enum {definition} v;")));
        unit.types.size_of(named(&unit, "v").ty).unwrap()
    };
    assert_eq!(size(Target::X86_64Linux, "{ A = 0xffffffff }"), 4);
    assert_eq!(size(Target::X86_64Linux, "{ A = 0xffffffff, B }"), 8);
    assert_eq!(size(Target::X86_64Linux, "__attribute__((packed)) { A = -129 }"), 2);
    assert_eq!(size(Target::X86_64Windows, "{ A = 0xffffffff, B = -1 }"), 4);
    assert_eq!(size(Target::X86_64Windows, ": char { A }"), 1);
}
