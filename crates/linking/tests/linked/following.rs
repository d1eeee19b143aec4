//! What a selection lights.

use gimplet_linking::Usage;
use proto::index::Counts;
use proto::{Answer, Pass, Query, View};

use crate::{Page, ask, unnumbered};

const SUM: &str = "int sum_of_squares(int n) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += i * i;
    return sum;
}";
const CHOICES: &str = "int f(int a, int b) { int r = a > b ? a + 1 : b * 2; r = r + (a && b); return r; }";
const RETURNS: &str = "int sign(int x) { if (x < 0) return -1; if (x) return 1; return 0; }";

#[test]
fn a_block_lights_what_it_holds_in_every_stage_and_in_the_editor() {
    let page = Page::new(CHOICES);
    let block = page.click(View::Dump(Pass::CFG), "^<bb 9> :");
    assert_eq!(unnumbered(page.lit(View::Dump(Pass::GIMPLE), &block)), ["r = iftmp.0 + r;", "D.N = r;"]);
    assert_eq!(page.lit_in_editor(&block), ["r = r + (", ")", "r"]);
    let in_llvm = page.lit(View::Llvm, &block).join("\n");
    assert!(in_llvm.contains("add nsw") && !in_llvm.contains("icmp"), "{in_llvm}");
}

#[test]
fn a_phi_lights_its_block_and_a_declaration_lights_no_phi() {
    let page = Page::new(SUM);
    let phi = page.click(View::Dump(Pass::SSA), "^PHI <sum");
    assert_eq!(page.lit(View::Dump(Pass::CFG), &phi), ["<bb 4>"]);
    assert_eq!(page.lit(View::Graph, &phi), [""; 0]);
    assert_eq!(page.lit(View::Dump(Pass::SSA), &page.click_in_editor("^int sum = 0")), ["sum_4 = 0;"]);
}

#[test]
fn a_variable_lights_all_its_versions_and_a_version_its_variable() {
    let page = Page::new(SUM);
    assert_eq!(page.lit(View::Dump(Pass::SSA), &page.click_in_editor("int ^n")), ["n", "n_6(D)"]);
    let variable = page.click_in_editor("i * ^i");
    assert_eq!(page.lit(View::Dump(Pass::SSA), &variable).len(), 10);
    assert_eq!(page.lit_in_editor(&variable), ["i"; 5]);
    assert_eq!(
        page.lit(View::Dump(Pass::SSA), &page.click(View::Dump(Pass::GIMPLE), "^i * i")),
        page.lit(View::Dump(Pass::SSA), &variable)
    );
    assert!(page.lit(View::Llvm, &variable).iter().all(|&name| name == "%i"));

    let version = page.click(View::Dump(Pass::SSA), "^i_10 =");
    assert_eq!(page.lit(View::Dump(Pass::SSA), &version), ["i_10", "i_10"]);
    assert_eq!(page.lit(View::Dump(Pass::GIMPLE), &version), page.lit(View::Dump(Pass::GIMPLE), &variable));
}

#[test]
fn the_temporary_of_several_returns_lights_them_all() {
    let page = Page::new(RETURNS);
    let temporary = page.click(View::Dump(Pass::GIMPLE), "int ^D.");
    assert_eq!(page.lit_in_editor(&temporary), ["-1", "1", "0"]);
    assert!(page.lit(View::Dump(Pass::SSA), &temporary).len() >= 8);
}

#[test]
fn a_statement_is_followed_to_what_replaces_it() {
    let page = Page::new("int printf(const char *, ...);\nvoid f(int n) { while (n) { printf(\"hi\\n\"); break; } }");
    let call = page.click(View::Dump(Pass::GIMPLE), "printf ^(");
    assert_eq!(page.lit(View::Dump(Pass::SSA), &call), ["__builtin_puts (&\"hi\"[0]);"]);
    let entry = page.click(View::Dump(Pass::GIMPLE), "^goto");
    assert_eq!(page.lit(View::Dump(Pass::CFG), &entry), ["goto <bb 4>;"]);
    assert_eq!(unnumbered(page.lit(View::Dump(Pass::ORIGINAL), &entry)), ["goto <D.N>"]);
    assert_eq!(
        unnumbered(page.lit(View::Dump(Pass::GIMPLE), &page.click(View::Dump(Pass::ORIGINAL), "^goto"))),
        ["goto <D.N>;"]
    );
}

#[test]
fn counts_are_those_of_the_text_or_of_a_named_dump() {
    let usage = |page: &Page, selection, stage| gimplet_linking::usage(&selection, stage, &page.index, &[]);
    let page = Page::new(SUM);
    let counts = Some(Usage::InSource(Counts { assigned: 2, used: 4 }));
    assert_eq!(usage(&page, page.click_in_editor("^i++"), None), counts);
    assert_eq!(usage(&page, page.click(View::Dump(Pass::ORIGINAL), "^i * i"), Some(Pass::ORIGINAL)), counts);

    let page = Page::new(RETURNS);
    let in_dump = |dump, assigned, used| Some(Usage::InDump(dump, Counts { assigned, used }));
    assert_eq!(
        usage(&page, page.click(View::Dump(Pass::GIMPLE), "int ^D."), Some(Pass::GIMPLE)),
        in_dump("gimple", 3, 3)
    );
    assert_eq!(usage(&page, page.click(View::Dump(Pass::CFG), "int ^D."), Some(Pass::CFG)), in_dump("cfg", 3, 1));

    let page = Page::new("int f(int *p) { int a[2] = {0}; a[1] = 2; p[0] = a[0]; return 0 * a[1]; }");
    assert_eq!(
        usage(&page, page.click_in_editor("^a[2]"), None),
        Some(Usage::InSource(Counts { assigned: 2, used: 2 }))
    );
    assert_eq!(
        usage(&page, page.click_in_editor("^p[0]"), None),
        Some(Usage::InSource(Counts { assigned: 0, used: 1 }))
    );
}

#[test]
fn a_member_is_not_its_namesake() {
    let page = Page::new("struct point { int x, y; } p;\nvoid f(int x) { p.x = x + p.y; }");
    let member = page.click_in_editor("p.^x");
    let starts = |selection| {
        let ranges = gimplet_linking::source_ranges(selection, Some(&page.index), &page.text);
        ranges.into_iter().map(|range| range.start as usize).collect::<Vec<_>>()
    };
    assert_eq!(starts(&member), [page.code.find("x, y").unwrap(), page.code.find("x = ").unwrap()]);
    assert_eq!(page.lit(View::Dump(Pass::GIMPLE), &member), ["x"]);
    let parameter = page.click_in_editor("^x + ");
    assert_eq!(starts(&parameter), [page.code.find("x) ").unwrap(), page.code.find("x + ").unwrap()]);
}

#[test]
fn any_expression_or_statement_can_be_selected_and_gimplified() {
    let code = "void f(int a, int b) {
  while (a < b
         && b != 0) a++;
  if (-a || b) b = 1; else b = 2;
  for (a = 0; a < 3; a++) b--;
}";
    let page = Page::new(code);
    let walk = |click: &str| {
        let selection = page.click_in_editor(click);
        let Answer::Gimplification(walk) = ask(code, Query::Gimplification(selection.sources[0])) else { panic!() };
        let steps = walk.steps.iter().map(|step| step.statement.text.as_str()).filter(|text| !text.ends_with(':'));
        (selection.title, steps.map(|text| text.split("goto").next().unwrap().trim().to_owned()).collect::<Vec<_>>())
    };
    assert_eq!(walk("&^& b"), ("a < b && b != 0".into(), vec!["if (a < b)".into(), "if (b != 0)".into()]));
    assert_eq!(walk("|^| b").1, ["if (a != 0)", "if (b != 0)"]);
    assert_eq!(walk("i^f (-a").1, ["if (a != 0)", "if (b != 0)", "b = 1;", "", "b = 2;"]);
    assert_eq!(walk("el^se"), walk("i^f (-a"));
    assert_eq!(walk("f^or").1, ["a = 0;", "", "b = b + -1;", "a = a + 1;", "if (a <= 2)"]);
}
