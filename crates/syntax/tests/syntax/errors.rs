//! Syntax errors and what survives them. The wording and positions in `GCC_SAYS` are GCC 15's.

use base::Diagnostic;
use ctypes::Standard;

use crate::{broken, preprocess, trees};

fn first_error(text: &str) -> Diagnostic {
    broken(text).into_iter().next().unwrap_or_else(|| panic!("accepted: {text}")).error
}

const GCC_SAYS: &[(&str, &str)] = &[
    ("int f() {\n return 1\n}", "2:10: expected ';' before '}' token"),
    ("int f(int a) { f(a\n; }", "1:19: expected ')' before ';' token"),
    ("int f() { return 1 ? 2\n; }", "1:23: expected ':' before ';' token"),
    ("int f() { return 1 +\n; }", "2:1: expected expression before ';' token"),
    ("int f() { int a = 1\n'b'; }", "2:1: expected ',' or ';' before 'b'"),
    ("int f() { int a\nreturn 1; }", "2:1: expected '=', ',', ';', 'asm' or '__attribute__' before 'return'"),
    ("int f() { if\n1; }", "2:1: expected '(' before numeric constant"),
    ("int f() { if (1)\nint a; }", "2:1: expected expression before 'int'"),
    ("int f() { if (1) {\nelse ; } }", "2:1: expected '}' before 'else'"),
    ("int f() {\nelse ; }", "2:1: 'else' without a previous 'if'"),
    ("int f() { do ;\nf(); }", "2:1: expected 'while' before 'f'"),
    ("int f() { goto\n\"l\"; }", "2:1: expected identifier or '*' before string constant"),
    ("int f() { switch (1) { case 1\n; } }", "2:1: expected ':' or '...' before ';' token"),
    ("int f() { retrun 0; }", "1:11: 'retrun' undeclared (first use in this function)"),
    ("int f() { return (static int) 1; }", "1:18: storage class specifier in cast"),
    ("typedef int T; int f() { return T; }", "1:33: expected expression before 'T'"),
    ("int x\nint y;", "1:6: expected ';' before 'int'"),
    ("int x {}", "1:7: expected '=', ',', ';', 'asm' or '__attribute__' before '{' token"),
    ("return 0;", "1:1: expected identifier or '(' before 'return'"),
    ("puts(\"hi\");", "1:6: expected declaration specifiers or '...' before string constant"),
    ("int f(int a\nint b);", "2:1: expected ';', ',' or ')' before 'int'"),
    ("int a[] = {1\n2};", "2:1: expected '}' before numeric constant"),
    ("struct;", "1:7: expected '{' before ';' token"),
    ("struct s {int a;}\nint x;", "2:1: expected ';', identifier or '(' before 'int'"),
    ("struct s {int a\nint b;};", "2:1: expected ':', ',', ';', '}' or '__attribute__' before 'int'"),
    ("struct s {static int a;};", "1:11: expected specifier-qualifier-list before 'static'"),
    ("enum e {a\nb};", "2:1: expected ',' or '}' before 'b'"),
    ("int f(void) { Node *n; }", "1:15: unknown type name 'Node'"),
    ("int f(int a, Node);", "1:14: unknown type name 'Node'"),
    ("itn x;", "1:1: unknown type name 'itn'; did you mean 'int'?"),
    ("struct s {int a;}; s x;", "1:20: unknown type name 's'; use 'struct' keyword to refer to the type"),
];

#[test]
fn errors_are_worded_and_placed_as_by_gcc() {
    for (text, expected) in GCC_SAYS {
        let error = first_error(text);
        let source = preprocess(Standard::default(), text);
        let place = source.sources.position(error.span);
        assert_eq!(format!("{}:{}: {}", place.line, place.column, error.message), *expected, "{text}");
    }
}

#[test]
fn an_obvious_fault_comes_with_its_fix() {
    for (text, mended) in [
        ("int f() {\n f()\n f();\n}", "int f() {\n f();\n f();\n}"),
        ("int f() { if (f() { } }", "int f() { if (f()) { } }"),
        ("int f() { retrun 0; }", "int f() { return 0; }"),
        ("int f(void)\nint g(void) {}", "int f(void);\nint g(void) {}"),
        ("int f() {\n if (1) {\n}\nint g() {}", "int f() {\n if (1) {\n }\n}\nint g() {}"),
        ("struct s {int a;}; s x;", "struct s {int a;}; struct s x;"),
        ("uint8_t x;", "#include <stdint.h>\nuint8_t x;"),
    ] {
        let fix = first_error(text).fix.expect(text);
        let mut text = text.to_string();
        text.replace_range(fix.span.range(), &fix.replacement);
        assert_eq!(text, mended);
        assert_eq!(broken(&text), []);
    }
    for text in ["int f(int a) { a a; }", "#define BODY { return 1 }\nint f() BODY", "#define I itn\nI x;"] {
        assert_eq!(first_error(text).fix, None, "{text}");
    }
}

#[test]
fn a_broken_function_hides_no_other() {
    for fault in ["a +;", "f(a;", "a[1;", "if (a) {", "if (a { }", "a);", "int v[] = {1, 2;", "a = ({", "struct s {"] {
        let found = trees(&format!("int f(int a) {{\n  a++;\n  {fault}\n  return 0;\n}}\nint v;\nint g() {{}}\n"));
        assert!(found[0].starts_with("(broken f (define Int (fn (Int a)) f {(PostIncrement a);"), "{fault}: {found:?}");
        assert_eq!(found[1..], ["(declare Int v)", "(define Int (old) g {})"], "{fault}");
    }
}

#[test]
fn unbalanced_braces_make_one_error() {
    for text in [
        "int f() { if (1) { return 1; } int g() {}",
        "int f() {\n  if (1)\n    f();\n  }\n  f();\n  return 0;\n}\nint g() {}",
        "int f()\n  int a;\n  return a;\n}\nint g() {}",
        "int f( {\n  return 0;\n}\nint g() {}",
        "struct s {\n  int a;\n\nint g() {}",
    ] {
        assert_eq!(broken(text).len(), 1, "{text}");
        assert_eq!(trees(text).last().unwrap(), "(define Int (old) g {})", "{text}");
    }
}

#[test]
fn the_statements_before_an_error_are_kept() {
    let found = trees("void f(int a) { 1; while (a) { 2; 3 4; 5; } 6; }");
    assert_eq!(found, ["(broken f (define Void (fn (Int a)) f {1; (while a {2;})}))"]);
}

#[test]
fn a_declaration_that_lacks_only_its_semicolon_is_kept() {
    assert_eq!(trees("struct s {int a;}\nint x;"), ["(broken (declare (struct s (Int a))))", "(declare Int x)"]);
}

#[test]
fn a_broken_typedef_still_names_a_type() {
    for text in ["typedef struct { int a b; } T; T x;", "typedef Missing T; T x;"] {
        assert_eq!(trees(text), ["(broken)", "(declare T x)"]);
        assert_eq!(broken(text)[0].names, ["T".into()]);
    }
}

#[test]
fn valid_c_that_is_not_handled_says_so() {
    for (text, what) in [
        ("int f() { int g() { return 1; } return g(); }", "nested functions"),
        ("int f() { if (int a = 1) ; }", "a declaration in a condition"),
        ("int f() { l: for (;;) break l; }", "named loops"),
    ] {
        assert_eq!(first_error(text).message, format!("not supported by Gimplet: {what}"));
    }
}

#[test]
fn pasted_cplusplus_is_named() {
    let is_named = |text| first_error(text).notes.iter().any(|note| note.message.contains("C++"));
    for text in [
        "using namespace std;",
        "class A { public: int x; };",
        "template <typename T> T id(T x) { return x; }",
        "int main() { std::cout << 1; }",
        "int main() { int *p = new int[3]; }",
        "int main() { vector<int> v; }",
        "void swap(int &a, int &b) {}",
        "int main() { for (auto x : v) ; }",
    ] {
        assert!(is_named(text), "{text}");
    }
    assert!(!is_named("[[gnu::cold]] int f(int class, int new) { return class & new }"));
}

const MANY_FORMS: &str = r#"
typedef struct [ [ gnu : : packed ] ] s { int a : 3 , : 0 ; alignas ( 8 ) char * b [ 2 ] ; } T ;
enum e : char { A = 1 , B } ; static_assert ( sizeof ( T ) , "m" ) ;
int ( * old ( a , b ) ) ( int , ... ) int a ; { return 0 ; } extern int v asm ( "v" ) ;
int f ( T * p , int n [ static 1 ] ) { __label__ l ;
  typeof ( * p ) x __attribute__ ( ( aligned ( 8 ) ) ) = { . a = 1 , . b [ 0 ... 1 ] = 0 } ;
  for ( auto i = 0 ; i < 2 ; i ++ ) if ( i ? : - 1 ) l : continue ; else if ( p -> a ) goto * && l ;
  do switch ( ( char ( * ) [ 2 ] ) n ? 1 , 2 : ( T ) { } . a ) { case 1 : default : break ; } while ( 0 ) ;
  return x . a += ( { _Generic ( v , int : f ( p , n ) , default : __builtin_offsetof ( T , b [ 1 ] ) ) ; } ) ; }
"#;

/// lang-c must take whatever the walk lets through, whole or cut short.
#[test]
fn half_typed_code_is_parsed_or_gets_a_proper_error() {
    assert_eq!(broken(MANY_FORMS), []);
    let words: Vec<&str> = MANY_FORMS.split_whitespace().collect();
    for at in 0..words.len() {
        let before = words[..at].join(" ");
        let word = words[at];
        let after = words[at + 1..].join(" ");
        let other = words[at * 7 % words.len()];
        for rest in [String::new(), after.clone(), format!("{other} {after}"), format!("{other} {word} {after}")] {
            let text = format!("{before} {rest}");
            for item in broken(&text) {
                assert!(!item.error.message.contains("this syntax"), "{text}");
                assert!(item.error.span.end as usize <= text.len(), "{text}");
            }
        }
    }
}
