//! A record may hold the one before it twice. Nesting them must not double the work at each level.

use gimplet::{Compilation, Options, Stage};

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
    let (original, messages) = dump(&source, Stage::Original);
    assert!(original.len() < 3 << 20 && messages == 1);
    assert!(dump(&source, Stage::Ssa).0.len() < 3 << 20);
}
