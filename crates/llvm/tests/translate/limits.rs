//! Input at the documented limits, and input whose naive treatment would not end.

use gimplet_llvm::{Spelling, survey};

use crate::{checked, module_text};

/// The browser has 1 MB. Unoptimised frames are several times as large.
const STACK: usize = 4 << 20;

fn chain(first: &str, link: &str, count: usize, last: &str) -> String {
    format!(
        "struct n {{ struct n *next; }}; int g[2]; long f(int x, struct n *p, struct n s) {{ {first}{}{last} }}",
        link.repeat(count)
    )
}

#[test]
fn the_longest_chains_fit_the_stack() {
    for source in [
        chain("return x", " + x", 990, ";"),
        chain("return x", " && x", 990, ";"),
        chain("return x", " < 1L", 990, ";"),
        chain("return x", ", x", 990, ";"),
        chain("return ", "x = ", 990, "1;"),
        chain("", "s = ", 990, "s;"),
        chain("return ", "x ? x : ", 490, "1;"),
        chain("return ", "- ", 990, "x;"),
        chain("return !p", "->next", 250, ";"),
        chain("return !(g", " + 1", 990, ");"),
        chain("", "if (x) x++; else ", 395, ";"),
    ] {
        let run = move || {
            let unit = checked(&source);
            assert!(module_text(&unit, Spelling::Merged).contains("ret i64"));
            assert_eq!(survey(&unit).diagnostics, []);
        };
        std::thread::Builder::new().stack_size(STACK).spawn(run).unwrap().join().unwrap();
    }
}

#[test]
fn a_type_that_doubles_at_each_level_is_visited_once() {
    let levels: String = (1..100).map(|n| format!("union u{n} {{ union u{0} a, b; }};", n - 1)).collect();
    let source = format!("union u0 {{ int i; }}; {levels} void f(union u99 u, union u99 *p) {{ *p = u; }}");
    assert!(module_text(&checked(&source), Spelling::Stepwise).contains("@f(i32 %u.coerce"));
}

#[test]
fn huge_arrays_are_not_written_out() {
    let source = r#"int sparse[1 << 28] = {[1 << 27] = 1}; char text[1 << 28] = "a";
                    void f(int x) { int local[1 << 28] = {[1 << 27] = x}; }"#;
    assert!(module_text(&checked(source), Spelling::Stepwise).len() < 4000);
}
