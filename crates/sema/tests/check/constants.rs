//! The constant evaluator.

use gimplet_sema::typed::{Constancy, Init};

use crate::show::initializer_of_v as value;
use crate::{analyze, named, sound};

#[test]
fn integers_wrap_in_their_own_type() {
    assert_eq!(value("long v = -1u / 2;"), "2147483647");
    assert_eq!(value("signed char v = 200;"), "-56");
    assert_eq!(value("int v = '\\377' + (-7 >> 1) + -7 % 2;"), "-6");
    assert_eq!(value("const char s[] = \"abc\"; int a, b, v = s[1] + (&a == &b);"), "98");
    assert_eq!(value("bool v = 0.5;"), "1");
    assert_eq!(value("int v = 'ab';"), "24930");
}

#[test]
fn floats_round_in_their_own_type() {
    assert_eq!(value("double v = 0.1f;"), "0.10000000149011612");
    assert_eq!(value("int v = 0.0 / 0 != 0.0 / 0;"), "1");
    assert_eq!(value("double v = -__builtin_inf();"), "-inf");
    assert_eq!(value("#include <math.h>\ndouble v = pow(2, 10) + floor(1.5);"), "1025.0");
}

#[test]
fn an_address_is_an_object_and_a_byte_offset() {
    let objects = "struct s { char tag; int items[4]; } s[2];";
    assert_eq!(value(&format!("{objects} int *v = &s[1].items[2] - 1;")), "&s+28");
    assert_eq!(value(&format!("{objects} long v = (long)s + 3;")), "&s+3");
    assert_eq!(value(&format!("{objects} long v = &s[1] - s;")), "1");
    assert_eq!(value(&format!("{objects} long v = __builtin_offsetof(struct s, items[3]);")), "16");
    assert_eq!(value("char *v = \"abc\" + 1;"), "&text+1");
}

#[test]
fn constancy_says_how_much_folding_it_took() {
    let constancy = |expr: &str| {
        let text =
            format!("int f(void); const int k[] = {{1}}; constexpr int c = 1; void g(void) {{ int v = {expr}; }}");
        let unit = sound(analyze(&text));
        let Some(Init::Value(id)) = named(&unit, "v").init else { panic!("v is a scalar") };
        unit.known(id).map(|known| known.constancy)
    };
    assert_eq!(constancy("(int)1.5 + sizeof f() + c"), Some(Constancy::Strict));
    assert_eq!(constancy("1.5 * 2"), Some(Constancy::Folded));
    assert_eq!(constancy("0 && f()"), Some(Constancy::Folded));
    assert_eq!(constancy("k[0] + 1"), Some(Constancy::ReadsConst));
    assert_eq!(constancy("1 && f()"), None);
    assert_eq!(constancy("1 / 0"), None);
}
