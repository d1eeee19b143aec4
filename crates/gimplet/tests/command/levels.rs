//! What changes above `-O0` before any optimisation pass runs.

use crate::{output, run};

const INLINE_LIBRARY: &str = r#"
#include <arpa/inet.h>
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
int putchar(int);
int by_value(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
int main(void) {
    for (const char *p = "aZ9"; *p; p++) putchar(toupper(*p)), putchar_unlocked(tolower(*p + 0));
    int sorted[] = {2, 3, 5, 7}, key = atoi("5");
    int *found = bsearch(&key, sorted, 4, sizeof key, by_value);
    printf(" %d %d %x %ld", (int)(found - sorted), tolower(EOF), htons(key), (long)floor(-atof("2.5")));
    FILE *file = tmpfile();
    putc_unlocked('q', file);
    rewind(file);
    printf(" %c", getc_unlocked(file));
    printf(" %d", feof_unlocked(file));
    printf(" %d", getc_unlocked(file));
    printf(" %d\n", feof_unlocked(file));
    return fclose(file);
}
"#;

#[test]
fn the_headers_inline_bodies_do_what_the_library_does() {
    for options in ["-O0", "-O2 --stage gimple", "-Og --stage release_ssa", "-O2 --stage release_ssa"] {
        assert_eq!(output(&format!("run {options} -"), INLINE_LIBRARY), "AaZz99 2 -1 500 -3 q 0 -1 1\n", "{options}");
    }
}

#[test]
fn a_function_cannot_have_a_level_of_its_own() {
    let attribute = "\n__attribute__((optimize(\"O0\"))) int f(void) { return 1; }";
    let pragma = "\n#pragma GCC optimize (\"no-inline\")\nint f(void) { return 1; }";
    for source in [attribute, pragma] {
        assert_eq!(run("dump -O0 --stage ssa -", source).status, 0);
        let refused = run("dump -O1 --stage ssa -", source);
        assert_eq!(refused.status, 1);
        assert!(refused.errors.contains(":2:") && refused.errors.contains("not supported"), "{}", refused.errors);
    }
}
