//! Spans, operator positions and parentheses.

use base::Span;
use gimplet_syntax::ast::{BlockItem, Expr, ExprKind, Initializer, Item};

use crate::items;

fn initial_value(text: &str) -> Expr {
    let Some(Item::Declaration(mut declaration)) = items(text).pop() else { panic!("{text}") };
    let Some(Initializer::Expr(value)) = declaration.declarators.remove(0).initializer else { panic!("{text}") };
    value
}

#[test]
fn an_expression_knows_its_extent_its_operator_and_its_parentheses() {
    for (written, extent, operator, parenthesized) in [
        ("(a) + (b) ", "(a) + (b)", "+", false),
        ("((a  <<= b))", "a  <<= b", "<<=", true),
        ("(a, b)", "a, b", ",", true),
        ("a[1] ", "a[1]", "[", false),
        ("a -> m", "a -> m", "->", false),
        ("a ? b : c", "a ? b : c", "?", false),
        ("a ?: c", "a ?: c", "?", false),
        ("a++", "a++", "++", false),
        ("(f(a))", "f(a)", "f", true),
        ("(int (*)[2]) a", "(int (*)[2]) a", "(", false),
        ("sizeof (int)", "sizeof (int)", "sizeof", false),
        ("(\"a\" \"b\")", "\"a\" \"b\"", "\"a\"", true),
    ] {
        let text = format!("int v = {written};");
        let value = initial_value(&text);
        let found = (&text[value.span.range()], &text[value.at.range()], value.parenthesized);
        assert_eq!(found, (extent, operator, parenthesized));
    }
}

#[test]
fn only_written_parentheses_count() {
    for (text, parenthesized) in [("int v = *p = 1;", false), ("int v = (*p) = 1;", true)] {
        let ExprKind::Assign(_, target, _) = initial_value(text).kind else { panic!("{text}") };
        assert_eq!((&text[target.span.range()], target.parenthesized), ("*p", parenthesized));
    }
}

#[test]
fn an_expression_from_a_macro_covers_the_use() {
    let text = "#define SUM(a, b) a + b\nint v = SUM(1, 2);";
    assert_eq!(&text[initial_value(text).span.range()], "SUM(1, 2)");
}

#[test]
fn statements_and_blocks_cover_their_text() {
    let text = "static int *f(int) { typeof(1) a = 1; if (a) l: a++; else { } asm (\"\") ; }";
    let Item::Function(function) = &items(text)[0] else { panic!() };
    let at = |span: Span| &text[span.range()];
    let span = |item: &BlockItem| match item {
        BlockItem::Declaration(it) => it.span,
        BlockItem::Statement(it) => it.span,
        BlockItem::Label(_) | BlockItem::StaticAssert(_) => panic!("{item:?}"),
    };
    let parts: Vec<_> = function.body.items.iter().map(span).map(at).collect();
    assert_eq!(parts, ["typeof(1) a = 1;", "if (a) l: a++; else { }", "asm (\"\") ;"]);
    assert_eq!(
        [function.span, function.specifiers.span, function.declarator.span].map(at),
        [text, "static int", "*f(int)"]
    );
    assert_eq!(function.body.close.range(), text.len() - 1..text.len());
}
