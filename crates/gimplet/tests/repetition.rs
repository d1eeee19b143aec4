//! A saved value or an initialiser occurs twice in GENERIC. Nesting them must not double the work at each level.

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
