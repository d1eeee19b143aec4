//! Each limit: input at it is parsed, and input past it is refused, however far past.

use crate::{broken, trees};

/// An unoptimised lang-c has frames many times the size of an optimised one's.
const STACK: usize = 64 << 20;

fn errors(text: String) -> Vec<String> {
    let parse = move || broken(&text).into_iter().map(|item| item.error.message).collect();
    std::thread::Builder::new().stack_size(STACK).spawn(parse).unwrap().join().unwrap()
}

/// `shape` is `before|opening|middle|closing|after`, where `opening` and `closing` are repeated.
fn nest(shape: &str, count: usize) -> String {
    let [before, opening, middle, closing, after] = shape.split('|').collect::<Vec<_>>()[..] else { panic!("{shape}") };
    format!("int a; {before}{}{middle}{}{after}", opening.repeat(count), closing.repeat(count))
}

#[track_caller]
fn limit(shape: &str, most: usize, named: &str) {
    assert_eq!(errors(nest(shape, most)), [""; 0], "{shape}");
    for count in [most + 1, 5000] {
        assert_eq!(errors(nest(shape, count)), [format!("over Gimplet's limit of {named}")], "{shape}");
    }
}

#[test]
fn brackets() {
    for shape in ["int v = |(|1|)|;", "int v = |a(|1|)|;", "int v = |a[|1|]|;", "int v = |{|1|}|;", "int |(|v|)|;"] {
        limit(shape, 128, "128 nested brackets");
    }
    limit("void f() |{||}|", 128, "128 nested brackets");
    limit("|struct {|int a;|} a;|", 128, "128 nested brackets");
    limit("void f() {|({|1;|});|}", 63, "128 nested brackets");
    limit("int v = |(int){|1|}|;", 128, "128 nested brackets");
}

#[test]
fn statements_without_braces() {
    for shape in ["void f() {|if (a) |;||}", "void f() {|for (;;) l: |;||}", "void f() {|do |;| while (a);|}"] {
        limit(shape, 128, "128 nested statements");
    }
}

#[test]
fn else_ifs() {
    limit("void f() { if (a) ; |else if (a) { a; } |||}", 400, "400 'else if's in one chain");
    limit(
        "void f() { if (a) ; |else if (a) ; else if (a) ; |else { if (a) ; else if (a) ; }||}",
        199,
        "400 'else if's in one chain",
    );
}

#[test]
fn operator_chains() {
    let check = |chain: &str, most, named| limit(&format!("void f() {{ {chain}|; }}"), most, named);
    for chain in ["|a + |a|", "|a == 1 && |a|", "|a = |a|", "|a, |a|", "|- |a|", "|(int)|a|"] {
        check(chain, 1000, "1,000 operators in one chain");
    }
    for chain in ["|a ? 1 : |a|", "|a ? |a| : 1", "|a ?: |a|"] {
        check(chain, 500, "1,000 operators in one chain");
    }
    for operand in ["|sizeof |a|", "||a|[0]", "||a|->m", "||a|()"] {
        check(operand, 250, "250 postfix operators and 'sizeof's on one operand");
    }
}

#[test]
fn chains_within_chains_add_up() {
    let shape = format!("int v = |(|a|{})|;", " + a".repeat(400));
    assert_eq!(errors(nest(&shape, 2)), [""; 0]);
    assert_eq!(errors(nest(&shape, 3)), ["over Gimplet's limit of 1,000 operators in one chain"]);
}

#[test]
fn type_names() {
    for shape in ["int v = |sizeof(char[|1|])|;", "|typeof(|int|)| v;", "int v = |-(char[|1|])a|;"] {
        limit(shape, 10, "10 nested type names");
    }
}

#[test]
fn parameter_lists() {
    limit("void f|(int g||)|;", 12, "12 nested parameter lists");
    limit("|struct { int (*f)(|int|); } |v;", 12, "12 nested parameter lists");
}

#[test]
fn declarators() {
    for shape in ["int |*|v||;", "int ||v|[1]|;"] {
        limit(shape, 128, "128 pointers, arrays and functions in one declarator");
    }
}

#[test]
fn lists_have_no_limit() {
    for shape in
        ["void f() { |case 1: |||}", "void f() { if (a) |l: |;||}", "int v[] = {|1, |||};", "int v = a(|1, |1||);"]
    {
        assert_eq!(errors(nest(shape, 5000)), [""; 0], "{shape}");
    }
}

#[test]
fn errors_stop_after_a_hundred() {
    let found = errors("int 1;\n".repeat(500));
    assert_eq!((found.len(), &*found[100]), (101, "over Gimplet's limit of 100 syntax errors"));
}

#[test]
fn a_long_block_reads_like_a_short_one() {
    let items = "[[gnu::aligned(8)]] typeof(a) b = (char (*)[2]) c; l: if (b) { __label__ m; m: g(); } ";
    let function = |body: &str| trees(&format!("[[gnu::aligned(4)]] typeof(1) f() {{ first; {body} last; }}")).concat();
    let none = function("");
    let one = function(items);
    let start = none.find("last").unwrap();
    let (before, after) = none.split_at(start);
    let shown = &one[start..one.len() - after.len()];
    assert_eq!(function(&items.repeat(100)), [before, &shown.repeat(100), after].concat());

    let inner = function(&format!("{{ first; {} last; }}", items.repeat(50)).repeat(70));
    assert_eq!(inner.matches(shown).count(), 3500);
}
