// Static initializers that call the builtins of math.h and those on bits.
// record: original gimple
#include <math.h>

double reals(void) {
    static double root = sqrt(16), power = pow(2, 10) + floor(1.5), scaled = ldexp(3, 4), least = fmin(1, -2);
    static float single = sqrtf(2.25f), fused = fmaf(2, 3, 1), endless = HUGE_VALF;
    static long rounded = lround(2.5);
    return root + power + scaled + least + single + fused + endless + rounded;
}

long bits(void) {
    static int ones = __builtin_popcount(0xf0), odd = __builtin_parityl(7), first = __builtin_ffs(8);
    static int leading = __builtin_clz(1), wide = __builtin_clzll(1), trailing = __builtin_ctz(48);
    static int signs = __builtin_clrsb(-2);
    static unsigned half = __builtin_bswap16(0x1234), word = __builtin_bswap32(0x12345678);
    static unsigned long both = __builtin_bswap64(1);
    return ones + odd + first + leading + wide + trailing + signs + half + word + both;
}

double out_of_range_stays(void) { return exp(-1000) + expf(100) + pow(10, -400); }
double exact_underflow(void) { return pow(2, -2000); }
double exact_zero(void) { return pow(0, 2) + log(1); }

int known(void) {
    return __has_builtin(__builtin_parityl) + 2 * __has_builtin(__builtin_offsetof) + 4 * __has_builtin(strlen)
        + 8 * __has_builtin(__builtin_va_arg) + 16 * __has_builtin(__builtin_c23_va_start)
        + 32 * __has_builtin(expect) + 64 * __has_builtin(__builtin_of_sorts);
}
