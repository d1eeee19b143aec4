//! A saved value or an initialiser occurs twice in GENERIC, and a record may hold another twice. Nesting them must not
//! double the work at each level.

use gimplet::{Compilation, Options, Stage};

fn nested_programs() -> [String; 4] {
    let nest = |open: &str, close: &str| format!("{}a{}", open.repeat(40), close.repeat(40));
    [nest("a += ", ""), nest("(", " ?: 1)"), nest("({ int b = ", "; b; })"), format!("0 ? {} : 2", nest("a += ", ""))]
        .map(|value| format!("int f(int a) {{ switch (a) {{ case 1: return {value}; }} return 0; }}"))
}

#[test]
fn the_passes_take_each_saved_value_once() {
    for source in nested_programs() {
        let compilation = Compilation::new("nested.c", &source, &Options::default());
        assert!(compilation.dump(Stage::Ssa).contains("int f (int a)"), "{source}");
        assert!(compilation.diagnostics().is_empty(), "{source}");
    }
}

#[test]
fn original_stops_at_its_limit_and_says_so() {
    for source in &nested_programs()[..3] {
        let compilation = Compilation::new("nested.c", source, &Options::default());
        assert!(compilation.dump(Stage::Original).len() < 3 << 20, "{source}");
        let messages: Vec<_> = compilation.diagnostics().iter().map(ToString::to_string).collect();
        assert!(messages.concat().contains("limit of 2 MB of repeated text"), "{source}: {messages:?}");
    }
}

fn dump(source: &str, stage: Stage) -> (String, usize) {
    let compilation = Compilation::new("nested.c", source, &Options::default());
    (compilation.dump(stage), compilation.diagnostics().len())
}

#[test]
fn the_passes_look_into_each_record_once() {
    let unions: String = (0..40).map(|n| format!("union u{} {{ union u{n} a, b; }};", n + 1)).collect();
    let source =
        format!("union u0 {{ char c; }}; {unions} union u40 f(union u40 *p) {{ union u40 v[1] = {{*p}}; return *p; }}");
    let (text, messages) = dump(&source, Stage::Ssa);
    assert!(text.contains("v[0] = *p_") && messages == 0, "{text}");
}

#[test]
fn unnamed_records_are_spelled_out_only_up_to_the_limit() {
    let source = format!("void f() {{ {} char c; {} }}", "struct {".repeat(40), "} a, b;".repeat(40));
    for stage in [Stage::Original, Stage::Ssa] {
        let (text, messages) = dump(&source, stage);
        assert!(text.len() < 3 << 20 && messages == 1, "{stage:?}");
    }
}
