//! The conversions in an expression, and its type.

use gimplet_sema::spell_type;
use gimplet_sema::typed::{ExprId, StmtKind, Unit};

use crate::{analyze, show, sound};

const DECLARATIONS: &str = "typedef unsigned long size_t; char c; int i, a[3], *p; unsigned u; long l; size_t n; \
    float f; bool b; const int *k; void *v; int print(int, ...); enum e { A } e; \
    struct { unsigned narrow : 3, full : 32; union { int x; struct { int y, z; }; }; } s, *q; const typeof(s) fixed;";

fn checked(expr: &str) -> (Unit, ExprId) {
    let unit = sound(analyze(&format!("{DECLARATIONS} void test(void) {{ {expr}; }}")));
    let id =
        unit.stmts.values().rev().find_map(|stmt| if let StmtKind::Expr(id) = stmt.kind { Some(id) } else { None });
    (unit, id.unwrap())
}

fn tree(expr: &str) -> String {
    let (unit, id) = checked(expr);
    show::expr(&unit, id)
}

fn type_of(expr: &str) -> String {
    let (unit, id) = checked(expr);
    spell_type(&unit, unit.exprs[unit.without_implied(id)].ty)
}

#[test]
fn arithmetic_promotes_and_then_converts() {
    assert_eq!(tree("c + l"), "(Arithmetic<long int>(Promotion<int>(c!)) + l!)");
    assert_eq!(tree("i < u"), "(Arithmetic<unsigned int>(i!) < u!)");
    assert_eq!(tree("c << l"), "(Promotion<int>(c!) << l!)");
    assert_eq!(tree("(i + 1) + 2"), "((i! + 1) + 2)");
}

#[test]
fn a_bit_field_promotes_by_its_width() {
    assert_eq!(type_of("s.narrow - 1"), "int");
    assert_eq!(type_of("s.full - 1"), "unsigned int");
    assert_eq!(type_of("-(s.narrow = 1)"), "int");
}

#[test]
fn conditions_and_subscripts_are_not_converted() {
    assert_eq!(tree("c && p"), "(c! And p!)");
    assert_eq!(tree("a[c]"), "ArrayDecay<int *>(a)[c!]!");
    assert_eq!(tree("c + p"), "(p! + Promotion<int>(c!))");
}

#[test]
fn assignments_say_why_they_convert() {
    assert_eq!(tree("c = i"), "c = Assignment<char>(i!)");
    assert_eq!(tree("b = p"), "b = ToBool<_Bool>(p!)");
    assert_eq!(tree("p = 0"), "p = NullPointer<int *>(0)");
    assert_eq!(tree("i = (int)i"), "i = Cast<int>(i!)");
    assert_eq!(tree("c += f"), "c += f! in float");
    assert_eq!(tree("c >>= l"), "c >>= l! in int");
}

#[test]
fn only_arguments_past_the_prototype_get_the_default_promotions() {
    assert_eq!(tree("print(f, f, c)"), "print(Assignment<int>(f!), Argument<double>(f!), Argument<int>(c!))");
    assert_eq!(tree("__builtin_isnan(f)"), "__builtin_isnan(f!)");
}

#[test]
fn an_anonymous_member_is_a_chain_that_inherits_qualifiers() {
    assert_eq!(tree("q->z"), "q!->2.1.1!");
    assert_eq!(type_of("fixed.z"), "const int");
}

#[test]
fn typedef_names_stay_where_both_operands_have_them() {
    assert_eq!(type_of("n + n"), "size_t");
    assert_eq!(type_of("n + i"), "long unsigned int");
    assert_eq!(type_of("+e"), "unsigned int");
    assert_eq!(type_of("A"), "int");
}

#[test]
fn the_arms_of_a_conditional_meet_in_one_pointer_type() {
    assert_eq!(type_of("i ? p : k"), "const int *");
    assert_eq!(type_of("i ? v : k"), "const void *");
    assert_eq!(type_of("i ? (void *)0 : k"), "const int *");
    assert_eq!(type_of("i ? nullptr : p"), "int *");
}

#[test]
fn a_literal_has_the_first_type_that_holds_it() {
    assert_eq!(type_of("2147483648"), "long int");
    assert_eq!(type_of("0x80000000"), "unsigned int");
    assert_eq!(type_of("1uLL"), "long long unsigned int");
    assert_eq!(type_of("'a'"), "int");
    assert_eq!(type_of("u\"a\" \"😀\""), "short unsigned int[4]");
}

#[test]
fn a_selection_or_a_block_has_the_type_of_what_it_yields() {
    assert_eq!(type_of("_Generic(a, int *: f, default: i)"), "float");
    assert_eq!(type_of("__builtin_choose_expr(0, f, a)"), "int[3]");
    assert_eq!(type_of("({ i++; c; })"), "char");
    assert_eq!(type_of("({ if (i) c; })"), "void");
}

/// GCC reports each of these twice, so they are no reference case.
#[test]
fn an_asm_constraint_must_suit_its_operand() {
    let faults = |operands: &str| crate::messages(&format!("void f(int x) {{ asm(\"\" {operands}); }}"));
    assert_eq!(faults(r#": "r"(x)"#), ["output operand constraint lacks '='"]);
    assert_eq!(faults(r#":: "=r"(x)"#), ["input operand constraint contains '='"]);
    assert_eq!(faults(r#": "=r"(x) : "1"(x)"#), ["matching constraint references invalid operand number"]);
}
