//! `gimplet link`.

use proto::link::decode;
use proto::{Pass, View};

use crate::{output, run};

#[test]
fn a_link_holds_the_code_the_flags_and_the_views() {
    let link =
        output("link --base https://example.org/g/#old --views ssa,graph -std=c18 -fexceptions -DN=3 -", "int a[N];");
    let state = decode(link.trim_end().strip_prefix("https://example.org/g/#").unwrap()).unwrap().unwrap();
    assert_eq!(
        (state.code.as_str(), state.views),
        ("#define N 3\nint a[N];", vec![View::Dump(Pass::SSA), View::Graph])
    );
    assert_eq!((state.options.std.as_str(), state.options.exceptions), ("c17", true));
}

#[test]
fn the_plain_form_is_readable() {
    let link = output("link --plain --embed --views gimple,graph -", "int x;");
    assert_eq!(link, "http://127.0.0.1:8080/#code=int%20x%3B&views=gimple,graph&embed=1\n");
}

#[test]
fn a_link_holds_the_level() {
    assert_eq!(output("link --plain -Og -", ""), "http://127.0.0.1:8080/#code=&opt=g\n");
    assert_eq!(decode("code=&opt=2").unwrap().unwrap().options.level, proto::Level::O2);
    assert!(decode("code=&opt=3").is_err());
}

#[test]
fn what_no_page_could_open_is_refused() {
    assert_eq!(run("link --views ssa,cfg,eh,graph -", "").status, 2);
    assert_eq!(run("link -", &" ".repeat(proto::SIZE_LIMIT + 1)).status, 1);
}
