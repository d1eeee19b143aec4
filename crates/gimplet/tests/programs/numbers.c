#include <math.h>
#include <stdarg.h>
#include <stdio.h>

struct __attribute__((packed)) bits { unsigned a : 3; long b : 61; int c : 5; unsigned long d : 40; _Bool e : 1; };
struct big { long double x; char tag[9]; };
static struct bits global = {9 % 8, -2, -16, 1UL << 39, 1};
static struct { int count; short values[]; } flexible = {3, {4, 5, 6}};

static struct big pick(int index, ...) {
    va_list list;
    va_start(list, index);
    while (index--)
        va_arg(list, struct big);
    struct big chosen = va_arg(list, struct big);
    chosen.x += va_arg(list, double);
    va_end(list);
    return chosen;
}

int main(void) {
    struct bits local = global;
    local.a -= 2, local.b *= 3, local.c--, local.d *= 2;
    printf("%d %ld %d %lu %d %d\n", local.a, (long)local.b, local.c, (unsigned long)local.d, local.e, flexible.values[2]);
    struct big chosen = pick(1, (struct big){1, "one"}, (struct big){2, "two"}, 0.5);
    printf("%Lg %s\n", chosen.x, chosen.tag);

    unsigned long most = -1;
    unsigned __int128 square = (unsigned __int128)most * most;
    printf("%lx %lx %d\n", (unsigned long)(square >> 64), (unsigned long)(square / 1000003), (__int128)square < 0);
    unsigned word = 0x80000f01;
    int minus = -7, sum;
    printf("%x %d %d %d %d\n", word << 4 | word >> 28, minus / 2, minus % 2, minus >> 1, (signed char)word);
    printf("%d %d %d %x\n", __builtin_clz(word >> 3), __builtin_ctzl(most << 9), __builtin_popcount(word), __builtin_bswap32(word));

    float third = 1.0f / -minus;
    double zero = 0, two = 2;
    long double precise = 1;
    printf("%.10f %.1f %lu %d %.20Lf\n", third, (float)most, (unsigned long)(two * 8e18), (int)(-two * 1.9), precise / 3);
    printf("%f %f %d %d %d\n", zero / zero, -1 / zero, zero / zero == zero / zero, isnan(sqrt(-two)) != 0, signbit(-zero) != 0);
    printf("%.12f %.12f %.6f %g %g %g %ld\n", sqrt(two), pow(two, 0.3), sinf(third), fmod(7.5, two), floor(-two / 3), ldexp(two, 4), lround(two * 1.25));
    printf("%g", frexp(two * 5, &sum));
    volatile int pairs[2][2] = {{1, sum}, {3, 4}};
    printf(" %d %d\n", pairs[0][1], pairs[1][0]);
}
