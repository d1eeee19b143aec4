// record: lower_vaarg optimized
// record: lower_vaarg --vops
#include <stdarg.h>

struct two_longs { long a, b; };
struct mixed { double a; long b; };
struct mixed_back { int a; float b, c; };
struct two_doubles { double a, b; };
struct three_floats { float a, b, c; };
struct nine_chars { char c[9]; };
struct large { long a[3]; };
struct __attribute__((packed)) out_of_line { char c; int i; };
struct bits { unsigned a : 3; float f; };

#define FETCH(name, T) void name(va_list list, T *to) { *to = va_arg(list, T); }
FETCH(an_int, int)
FETCH(a_double, double)
FETCH(a_long_double, long double)
FETCH(a_wide_int, __int128)
FETCH(two_longs, struct two_longs)
FETCH(mixed, struct mixed)
FETCH(mixed_back, struct mixed_back)
FETCH(two_doubles, struct two_doubles)
FETCH(three_floats, struct three_floats)
FETCH(nine_chars, struct nine_chars)
FETCH(large, struct large)
FETCH(out_of_line, struct out_of_line)
FETCH(bits, struct bits)

void skipped(va_list *list) { va_arg(*list, int); }

int in_a_loop(int n, ...) {
    va_list list;
    va_start(list, n);
    while (n-- > 1)
        n += va_arg(list, int) + *va_arg(list, char *);
    va_end(list);
    return n;
}

int has_none(int n) { return n; }
