//! C that lang-c misreads or refuses when it is given the text as written. `T` is a typedef name throughout.

use gimplet_syntax::ast::Item;

use crate::{broken, items, items_in, show, trees};

#[track_caller]
fn file(text: &str, tree: &str) {
    assert_eq!(trees(&format!("typedef int T;\n{text}"))[1..].join(" "), tree, "{text}");
}

#[track_caller]
fn body(text: &str, tree: &str) {
    let source = format!("typedef int T; int a, b, c; void f(void) {{ {text} }}");
    let Some(Item::Function(function)) = items(&source).pop() else { panic!("{text}: {:?}", broken(&source)) };
    assert_eq!(show::block(&function.body), format!("{{{tree}}}"), "{text}");
}

#[test]
fn a_struct_with_a_leading_attribute_is_not_a_function() {
    file("struct __attribute__((packed)) s {int a;};", "(declare (struct @(packed) s (Int a)))");
}

#[test]
fn a_parameter_hides_a_typedef() {
    file("int f(int T) { return (T)-1; }", "(define Int (fn (Int T)) f {(return (Sub T 1))})");
    file("int f(int U) { return (T)-1; }", "(define Int (fn (Int U)) f {(return (cast <T> (Minus 1)))})");
    file("void f(int T, int a[(T)-1]);", "(declare Void (fn (Int T) (Int [(Sub T 1)] a)) f)");
    file("void f(void (*g)(int T)) { T *p; }", "(define Void (fn (Void (fn (Int T)) * g)) f {(declare T * p)})");
    file("int (*f(int a))(int T) { T *p; }", "(define Int (fn (Int T)) * (fn (Int a)) f {(declare T * p)})");
}

#[test]
fn a_typedef_is_hidden_only_within_the_scope_that_hides_it() {
    body("{ int T; T * a; } T * a;", "{(declare Int T) (Mul T a);} (declare T * a)");
    body("T T = sizeof(T);", "(declare T T = (sizeof T))");
    body("enum { T }; (T) && a;", "(declare (enum (T))) (LogicalAnd T a);");
    body("for (int T;;) T * a; T * a;", "(for (declare Int T) (Mul T a);) (declare T * a)");
    body("if (sizeof(enum { T })) T * a; T * a;", "(if (sizeof <(enum (T))>) (Mul T a);) (declare T * a)");
    body("{ typedef int a; a * b; } a * b;", "{(declare Typedef Int a) (declare a * b)} (Mul a b);");
}

#[test]
fn members_labels_and_tags_may_share_a_typedef_name() {
    body("struct T { T T; } s; T: s.T; goto T;", "(declare (struct T (T T)) s) T: (. s T); (goto T)");
}

#[test]
fn a_typedef_name_begins_a_for_declaration_and_is_a_type_in_typeof() {
    body("for (T *p;;) ;", "(for (declare T * p) ;)");
    body("typeof(T) x; typeof(a) y;", "(declare (typeof <T>) x) (declare (typeof a) y)");
    body("typeof_unqual(T *) x;", "(declare (typeof unqualified <T *>) x)");
}

#[test]
fn a_parenthesised_typedef_name_in_a_parameter_is_a_type() {
    file("void f(int (T));", "(declare Void (fn (Int (fn (T)))) f)");
    file("void f(int (x));", "(declare Void (fn (Int x)) f)");
    body("sizeof(int (*)(int T)); T * p;", "(sizeof <Int (fn (Int T)) *>); (declare T * p)");
}

#[test]
fn assembly_is_not_a_call() {
    body(r#"asm("nop"); __asm__ volatile ("" : [x] "=r"(b) : "r"(a), "i"(1) : "cc");"#, "Asm:0:0 Asm:1:2");
    file(r#"asm(".text");"#, "asm");
    file(r#"int x asm("a" "b") __attribute__((used)) = 1;"#, r#"(declare Int x @(used) "a" "b" = 1)"#);
}

#[test]
fn a_record_knows_the_packing_at_its_closing_brace() {
    file(
        "#pragma pack(2)\nstruct a {int x;};\n_Pragma(\"pack()\") struct b {int x;\n#pragma pack(1)\n};",
        "(declare (struct a pack=2 (Int x))) (declare (struct b pack=1 (Int x)))",
    );
}

#[test]
fn an_unnamed_bit_field_keeps_its_attribute() {
    file("struct s { int :3 __attribute__((aligned(8))); };", "(declare (struct s (Int @(aligned 8) :3)))");
}

#[test]
fn int128_is_a_type_and_not_a_name() {
    file("void f(unsigned __int128);", "(declare Void (fn (Unsigned Int128)) f)");
}

#[test]
fn names_and_literals_keep_their_spelling() {
    file("int café<:2:> = <% $a %>;", "(declare Int [2] café = {$a})");
    body(r#""\e" u8"\u00e9"; u8'a'; 1'000; 1wb; 1.2.3;"#, r#""\e" u8"\u00e9"; u8'a'; 1'000; 1wb; 1.2.3;"#);
    body("true, false, nullptr;", "(, (, Bool(true) Bool(false)) Nullptr);");
}

#[test]
fn attributes_stay_with_what_they_follow() {
    file("__attribute__ ( ( __cold__, ) ) int x;", "(declare @(cold) Int x)");
    file(
        r#"[[nodiscard("why"), gnu::const, x::y(+ +)]] int f [[a]] ();"#,
        r#"(declare @(nodiscard "why") @(const) @(x::y) Int (old) f @(a))"#,
    );
    file("int a __attribute__((p)), __attribute__((q)) * __attribute__((r)) b;", "(declare Int a @(p) * b @(q) @(r))");
    file(
        "struct {int a;} __attribute__((p)) const __attribute__((q)) v;",
        "(declare @(q) Const (struct @(p) (Int a)) v)",
    );
    file(
        "enum __attribute__((packed)) e { A [[deprecated]] = 1 };",
        "(declare (enum @(packed) e (A @(deprecated) 1)))",
    );
    file("void f([[a]] int, int x [[b]]);", "(declare Void (fn (@(a) Int) (Int x @(b))) f)");
    file("int x [[gnu::aligned(sizeof(T) * 2)]];", "(declare Int x @(aligned (Mul (sizeof <T>) 2)))");
    body("__attribute__((fallthrough)); [[fallthrough]];", "@(fallthrough); @(fallthrough);");
    body("l: __attribute__((unused)) a; [[likely]] if (a) [[unlikely]] b;", "l: a; (if a b;)");
}

#[test]
fn c23_and_gnu_specifiers() {
    file(
        "static __thread bool a; thread_local int b;",
        "(declare Static ThreadLocal Bool a) (declare ThreadLocal Int b)",
    );
    file("constexpr auto a = 1; __auto_type b = 2;", "(declare Constexpr Auto a = 1) (declare AutoType b = 2)");
    file("struct s { alignas(8) _Alignas(T) char c; };", "(declare (struct s ((alignas 8) (alignas <T>) Char c)))");
    file("enum e : unsigned char { A };", "(declare (enum e Unsigned Char (A)))");
    file("struct s { enum e : 3; };", "(declare (struct s ((enum e) :3)))");
    file("_Atomic(T *) a; _Atomic T b;", "(declare (atomic <T *>) a) (declare Atomic T b)");
    file("unsigned _BitInt(7) a; _Complex _Float32 b;", "(declare Unsigned (bitint 7) a) (declare Complex _Float32 b)");
    file("__extension__ _Noreturn __inline void f(void);", "(declare Inline Noreturn Void (fn (Void)) f)");
}

#[test]
fn newer_keywords_are_names_in_older_editions() {
    let tree = |standard, text| show::item(&items_in(standard, text)[0]);
    assert_eq!(tree("gnu17", "int bool, true, constexpr;"), "(declare Int bool true constexpr)");
    assert_eq!(tree("c89", "int inline, restrict, asm, typeof;"), "(declare Int inline restrict asm typeof)");
    assert_eq!(tree("gnu23", "int true;"), "(broken)");
}

#[test]
fn labels_stand_alone_in_a_block() {
    body("l: int x; case 1: case 2 ... 3: default: m:", "l: (declare Int x) (case 1) (case 2 3) default: m:");
    body("if (a) l: m: b; else c;", "(if a (labeled l: m: b;) c;)");
    body("if (a) l: if (b) ; else c;", "(if a (labeled l: (if b ; c;)))");
    body("__label__ l, m; l: ;", "(local l) (local m) l: ;");
}

#[test]
fn labels_are_values() {
    body("goto *(void *)&&l + 1;", "(goto* (Add (cast <Void *> (&& l)) 1))");
    body("sizeof(T) && a && &&l;", "(LogicalAnd (LogicalAnd (sizeof <T>) a) (&& l));");
}

#[test]
fn the_middle_of_a_conditional_may_be_left_out() {
    body("a ?: b ? c, a : b;", "(? a : (? b (, c a) : b));");
}

#[test]
fn compound_literals_and_initialisers() {
    body("(struct s){}; (static T){1,};", "(literal <(struct s)> {}); (literal <Static T> {1});");
    body("sizeof (int[]){1, 2}[0];", "(sizeof (index (literal <Int []> {1 2}) 0));");
    body("T v = {{}, [1 ... 2].m = 3, [4] 5, m: 6};", "(declare T v = {{} [1 ... 2] .m 3 [4] 5 .m 6})");
}

#[test]
fn operators_that_take_types() {
    body("__builtin_types_compatible_p(int, T[2]);", "(compatible <Int> <T [2]>);");
    body("__alignof__(a) + alignof(T);", "(Add (alignof preferred a) (alignof <T>));");
    body("__real__ a + __imag b;", "(Add (Real a) (Imag b));");
    body("_Generic(a, T: 1, default: 2);", "(generic a (<T> 1) (2));");
    body("_Generic(T, int (*)[2]: 1);", "(generic <T> (<Int [2] *> 1));");
    body("__builtin_va_arg(a, T); __builtin_offsetof(T, m[1].n);", "(va_arg a <T>); (offsetof <T> .m [1] .n);");
    body("a = __extension__ ({ T x; x++; });", "(= a ({(declare T x) (PostIncrement x);}));");
}

#[test]
fn small_liberties() {
    file("int f(...);", "(declare Int (fn ...) f)");
    file("_Static_assert(1); static_assert(2, \"m\");", "(assert 1) (assert 2 \"m\")");
    file(";; struct s { ; int a;; int b };;", "(declare (struct s (Int a) (Int b)))");
}

#[test]
fn old_style_definitions_and_implicit_int() {
    file("main() {}", "(define (old) main {})");
    file("static x, *y;", "(declare Static x * y)");
    file(
        "f(a, b) char *a; register b; {} int z;",
        "(define (old a b) f (declare Char * a) (declare Register b) {}) (declare Int z)",
    );
}

#[test]
fn declarators_are_flattened_in_the_order_that_builds_the_type() {
    file("int *a[2][3], (*b)[3], *const (*c)(void);", "(declare Int * [3] [2] a [3] * b *Const (fn (Void)) * c)");
    file(
        "void f(int [static const 2], int [const *]);",
        "(declare Void (fn (Int [static Const 2]) (Int [Const *])) f)",
    );
}

#[test]
fn broken_constraints_are_left_to_the_checker() {
    body("a + b = c; (T)a += 1;", "(= (Add a b) c); (Add= (cast <T> a) 1);");
    body("a ? b : c = 1; ++(T)a;", "(= (? a b : c) 1); (PreIncrement (cast <T> a));");
    body("case a = 1: long char void x;", "(case (= a 1)) (declare Long Char Void x)");
}

#[test]
fn deep_operands_are_put_back_where_they_were() {
    body(
        &format!("{}a++ + b;", "-(T)".repeat(20)),
        &format!("(Add {}(PostIncrement a){} b);", "(Minus (cast <T> ".repeat(20), "))".repeat(20)),
    );
    body(
        &format!("{}a{};", "b[!".repeat(20), "]".repeat(20)),
        &format!("{}a{};", "(index b (Not ".repeat(20), "))".repeat(20)),
    );
}

#[test]
fn deep_statements_are_put_back_where_they_were() {
    let chain: String = (0..40).map(|n| format!("if ({n}) a; else ")).collect();
    let tree: String = (0..40).map(|n| format!("(if {n} a; ")).collect();
    body(&format!("{chain} b; c;"), &format!("{tree}b;{} c;", ")".repeat(40)));
}
