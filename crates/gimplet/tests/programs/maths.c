#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

#define SHOW(call) do { errno = 0; long double r = call; int e = errno; printf("%s = %La %d\n", #call, r, e); } while (0)
#define ABOUT(call) printf("%s = %.17Lg\n", #call, call)

int main(void) {
    volatile double one = 1, zero = 0, big = 1e300, inf = INFINITY;
    volatile long double wide = 18446744073709551615.0L, unit = 1;
    printf("%d %d %d\n", exp(one) == M_E, (int)(log(243 * one) / log(3 * one)), (int)log10(1000 * one));
    SHOW(pow(10 * one, 22)); SHOW(pow(-2 * one, -3)); SHOW(cbrt(64 * one)); SHOW(sin(big)); SHOW(tgamma(11 * one));
    SHOW(sqrt(-one)); SHOW(log(-one)); SHOW(log2(-one)); SHOW(log10(-one)); SHOW(log1p(-2 * one)); SHOW(log(zero));
    SHOW(acos(2 * one)); SHOW(asin(2 * one)); SHOW(acosh(zero)); SHOW(atanh(2 * one)); SHOW(atanh(one));
    SHOW(pow(-one, 0.5)); SHOW(pow(zero, -3)); SHOW(pow(big, 2)); SHOW(pow(big, -2)); SHOW(pow(zero, 2)); SHOW(pow(2, -inf));
    SHOW(exp(big)); SHOW(exp(-big)); SHOW(exp(-inf)); SHOW(expf(100 * one)); SHOW(cosh(big)); SHOW(sin(inf));
    SHOW(fmod(one, zero)); SHOW(fmod(inf, 2)); SHOW(tgamma(-one)); SHOW(tgamma(zero)); SHOW(hypot(inf, NAN)); SHOW(sqrt(NAN * one));
    SHOW(ldexp(one, 5000)); SHOW(ldexp(one, -5000)); SHOW(scalbln(one, 1L << 40)); SHOW(logb(zero)); SHOW(ilogb(zero)); SHOW(ilogb(big));
    SHOW(lround(big)); SHOW(lrint(2.5 * one)); SHOW(fmax(NAN, one)); SHOW(nextafter(one, 2)); SHOW(nextafterf(zero, -1));
    SHOW(fmaf(0x1.000002p0f * one, 0x1.000002p0f, -1)); SHOW(nexttoward(one, 1 + LDBL_EPSILON)); SHOW(__builtin_powi(1.1 * one, -7));

    SHOW(floorl(wide)); SHOW(ceill(wide / 1000)); SHOW(roundl(-wide / 2)); SHOW(rintl(wide / 2)); SHOW(fmodl(wide, 10));
    SHOW(ldexpl(unit, 2000)); SHOW(sqrtl(2 * unit)); SHOW(powl(3 * unit, 40)); SHOW(powl(10 * unit, 5000)); SHOW(llroundl(wide / 4));
    SHOW(fmaxl(wide, -inf)); SHOW(fminl(wide, NAN)); SHOW(nextafterl(unit, 0)); SHOW(logl(0 * unit)); SHOW(sqrtl(-unit));
    SHOW(remainderl(wide, 7)); SHOW(fdiml(wide, 1)); SHOW(expl(-inf)); SHOW(hypotl(3e4000L * unit, 4e4000L)); SHOW(fabsl(-wide));
    ABOUT(expl(unit)); ABOUT(sinl(wide)); ABOUT(logl(1e4000L * unit)); ABOUT(4 * atanl(unit)); ABOUT(powl(wide, 0.3L));
    int exponent; long double whole; double part;
    SHOW(frexpl(wide, &exponent)); SHOW(exponent); SHOW(modfl(wide / 1000, &whole)); SHOW(whole);
    SHOW(frexp(DBL_MIN / 8 * one, &exponent)); SHOW(exponent); SHOW(modf(-3 * one, &part)); SHOW(modf(inf, &part));
    SHOW(remquo(-100 * one, 7, &exponent)); SHOW(exponent);
}
