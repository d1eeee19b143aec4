//! The passes after `ssa` keep what a program does, and refuse what they cannot lower.

use crate::{output, run};

const LOWERED: &str = r#"
#include <stdarg.h>
#include <stdio.h>
struct mixed { double d; long n; };
struct aligned { long double x; };
static inline __attribute__((always_inline)) struct mixed doubled(struct mixed m) { m.n *= 2; return m; }
static inline __attribute__((always_inline)) int kind(int c) {
    switch (c) { case 'a' ... 'z': return 1; case ' ': return 2; case '0' ... '9': return 3; case -1: return 4; }
    return 0;
}
void show(int n, ...) {
    va_list list;
    va_start(list, n);
    printf("%d ", va_arg(list, int));
    printf("%Lg ", va_arg(list, long double));
    printf("%ld ", va_arg(list, struct mixed).n);
    printf("%g ", va_arg(list, double));
    printf("%Lg ", va_arg(list, struct aligned).x);
    vprintf("%d %Lg\n", list);
    va_end(list);
}
int main(void) {
    for (const char *p = "a z0:9\377{"; *p; p++) printf("%d", kind(*p));
    _Complex double z = 1;
    for (int i = 0; i < 3; i++) z = z * (1 + 2.0i) - ~z / 2.0i;
    printf(" %g %g %d\n", __real__ z, __imag__ z, z != 0);
    show(0, 7, 1.5L, doubled((struct mixed){0.5, 21}), 2.5, (struct aligned){3.5L}, 8, 4.5L);
}"#;

#[test]
fn a_program_prints_what_gcc_s_does_after_each_lowering() {
    for pass in ["ssa", "einline", "lower_vaarg", "cplxlower0", "switchlower_O0", "optimized"] {
        let printed = output(&format!("run --stage {pass} -"), LOWERED);
        assert_eq!(printed, "12130340 -10.25 -1.875 1\n7 1.5 42 2.5 3.5 8 4.5\n", "{pass}");
    }
}

#[test]
fn work_that_a_pass_lacks_is_refused_at_its_place_and_no_earlier() {
    let cases = [
        ("__attribute__((target_clones(\"avx2\", \"default\")))\nvoid f(void) {}", "release_ssa", "optimized"),
        ("typedef int v __attribute__((vector_size(16)));\nv f(v a) { return a / a; }", "lower_vaarg", "veclower"),
        (
            "struct s { float f; char c[8]; double d[0]; } __attribute__((aligned(16)));\nvoid f(__builtin_va_list l) { __builtin_va_arg(l, struct s); }",
            "fixup_cfg3",
            "lower_vaarg",
        ),
        (
            "static inline __attribute__((always_inline)) int g(int n) { int a[n]; return sizeof a; }\nint f(void) { return g(1); }",
            "fixup_cfg2",
            "einline",
        ),
    ];
    for (source, before, refusing) in cases {
        output(&format!("dump --stage {before} -"), source);
        let ran = run(&format!("dump --stage {refusing} -"), source);
        assert!(ran.status == 1 && !ran.out.contains("Function f "), "{refusing}: {}", ran.out);
        assert!(ran.errors.contains(":2:") && ran.errors.contains("not supported"), "{}", ran.errors);
    }
}
