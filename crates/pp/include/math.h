/* Mathematics. */
#pragma once
#define _MATH_H 1
#include <internal/types.h>
#define __TO_WIDTH(real, name) __intmax_t name(real, int, unsigned)
#define __TO_UNSIGNED_WIDTH(real, name) __uintmax_t name(real, int, unsigned)
#define __CANONICAL(real, name) int name(real *, const real *)
#define __BY_TYPE(x, name) _Generic((x), float: name##f, long double: name##l, default: name)
#define HUGE_VAL (__builtin_huge_val())
#ifdef __WANT_C99
#define __REAL(name, shape, traits) \
    shape(double, name) traits; shape(float, name##f) traits; shape(long double, name##l) traits;
#else
#define __REAL(name, shape, traits) shape(double, name) traits;
#endif
#define __UNARY(real, name) real name(real)
#define __BINARY(real, name) real name(real, real)
#define __TERNARY(real, name) real name(real, real, real)
#define __TO_INT(real, name) int name(real)
#define __TO_LONG(real, name) long name(real)
#define __TO_LONG_LONG(real, name) long long name(real)
#define __WITH_INT(real, name) real name(real, int)
#define __WITH_LONG(real, name) real name(real, long)
#define __WITH_LONG_DOUBLE(real, name) real name(real, long double)
#define __WITH_EXPONENT(real, name) real name(real, int *)
#define __WITH_WHOLE_PART(real, name) real name(real, real *)
#define __WITH_QUOTIENT(real, name) real name(real, real, int *)
#define __FROM_TEXT(real, name) real name(const char *)
__REAL(acos, __UNARY, __LEAF)
__REAL(asin, __UNARY, __LEAF)
__REAL(atan, __UNARY, __LEAF)
__REAL(cos, __UNARY, __LEAF)
__REAL(sin, __UNARY, __LEAF)
__REAL(tan, __UNARY, __LEAF)
__REAL(cosh, __UNARY, __LEAF)
__REAL(sinh, __UNARY, __LEAF)
__REAL(tanh, __UNARY, __LEAF)
__REAL(exp, __UNARY, __LEAF)
__REAL(log, __UNARY, __LEAF)
__REAL(log10, __UNARY, __LEAF)
__REAL(sqrt, __UNARY, __LEAF)
__REAL(ceil, __UNARY, __CONST)
__REAL(floor, __UNARY, __CONST)
__REAL(fabs, __UNARY, __CONST)
__REAL(atan2, __BINARY, __LEAF)
__REAL(pow, __BINARY, __LEAF)
__REAL(fmod, __BINARY, __LEAF)
__REAL(frexp, __WITH_EXPONENT, __LEAF)
__REAL(ldexp, __WITH_INT, __LEAF)
__REAL(modf, __WITH_WHOLE_PART, __LEAF)
int __issignaling(double) __CONST;
int __issignalingf(float) __CONST;
int __issignalingl(long double) __CONST;
int __iscanonicall(long double) __CONST;
int __iseqsig(double, double) __LEAF;
int __iseqsigf(float, float) __LEAF;
int __iseqsigl(long double, long double) __LEAF;

#ifdef __WANT_C99
#if __FLT_EVAL_METHOD__ == 2
typedef long double float_t;
typedef long double double_t;
#else
typedef float float_t;
typedef double double_t;
#endif
#define HUGE_VALF (__builtin_huge_valf())
#define HUGE_VALL (__builtin_huge_vall())
#define INFINITY (__builtin_inff())
#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling 3
#define FP_ILOGB0 (-2147483647 - 1)
#define FP_ILOGBNAN FP_ILOGB0
#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isfinite(x) __builtin_isfinite(x)
#define isinf(x) __builtin_isinf_sign(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)
#define isgreater(x, y) __builtin_isgreater(x, y)
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#define isless(x, y) __builtin_isless(x, y)
#define islessequal(x, y) __builtin_islessequal(x, y)
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#define isunordered(x, y) __builtin_isunordered(x, y)
__REAL(acosh, __UNARY, __LEAF)
__REAL(asinh, __UNARY, __LEAF)
__REAL(atanh, __UNARY, __LEAF)
__REAL(exp2, __UNARY, __LEAF)
__REAL(expm1, __UNARY, __LEAF)
__REAL(log1p, __UNARY, __LEAF)
__REAL(log2, __UNARY, __LEAF)
__REAL(logb, __UNARY, __LEAF)
__REAL(cbrt, __UNARY, __LEAF)
__REAL(erf, __UNARY, __LEAF)
__REAL(erfc, __UNARY, __LEAF)
__REAL(lgamma, __UNARY, __LEAF)
__REAL(tgamma, __UNARY, __LEAF)
__REAL(rint, __UNARY, __LEAF)
__REAL(nearbyint, __UNARY, __LEAF)
__REAL(round, __UNARY, __CONST)
__REAL(trunc, __UNARY, __CONST)
__REAL(hypot, __BINARY, __LEAF)
__REAL(remainder, __BINARY, __LEAF)
__REAL(nextafter, __BINARY, __LEAF)
__REAL(fdim, __BINARY, __LEAF)
__REAL(copysign, __BINARY, __CONST)
__REAL(fmax, __BINARY, __CONST)
__REAL(fmin, __BINARY, __CONST)
__REAL(fma, __TERNARY, __LEAF)
__REAL(ilogb, __TO_INT, __LEAF)
__REAL(lrint, __TO_LONG, __LEAF)
__REAL(lround, __TO_LONG, __LEAF)
__REAL(llrint, __TO_LONG_LONG, __LEAF)
__REAL(llround, __TO_LONG_LONG, __LEAF)
__REAL(scalbn, __WITH_INT, __LEAF)
__REAL(scalbln, __WITH_LONG, __LEAF)
__REAL(nexttoward, __WITH_LONG_DOUBLE, __LEAF)
__REAL(remquo, __WITH_QUOTIENT, __LEAF)
__REAL(nan, __FROM_TEXT, __LEAF)
#define NAN (__builtin_nanf(""))
#define isnan(x) __builtin_isnan(x)
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440
extern int signgam;
double j0(double) __LEAF;
double j1(double) __LEAF;
double y0(double) __LEAF;
double y1(double) __LEAF;
double jn(int, double) __LEAF;
double yn(int, double) __LEAF;
#endif

#if defined __WANT_BSD || defined __WANT_OLD_XOPEN
double scalb(double, double) __LEAF;
#endif

#ifdef __WANT_XOPEN
#define MAXFLOAT 3.40282347e+38F
#endif

#ifdef __WANT_C23
#define FP_INT_UPWARD 0
#define FP_INT_DOWNWARD 1
#define FP_INT_TOWARDZERO 2
#define FP_INT_TONEARESTFROMZERO 3
#define FP_INT_TONEAREST 4
#define FP_LLOGB0 (-__LONG_MAX__ - 1)
#define FP_LLOGBNAN FP_LLOGB0
#define iszero(x) (((__typeof__(x))(x)) == 0)
#define issubnormal(x) (fpclassify(x) == FP_SUBNORMAL)
#define issignaling(x) __BY_TYPE(x, __issignaling)(x)
#define iseqsig(x, y) __BY_TYPE((x) + (y) + 0.0f, __iseqsig)(x, y)
#define iscanonical(x) _Generic((x), long double: __iscanonicall(x), default: ((void)(__typeof__(x))(x), 1))
__REAL(exp10, __UNARY, __LEAF)
__REAL(roundeven, __UNARY, __CONST)
__REAL(nextup, __UNARY, __LEAF)
__REAL(nextdown, __UNARY, __LEAF)
__REAL(llogb, __TO_LONG, __LEAF)
__REAL(fromfp, __TO_WIDTH, __LEAF)
__REAL(fromfpx, __TO_WIDTH, __LEAF)
__REAL(ufromfp, __TO_UNSIGNED_WIDTH, __LEAF)
__REAL(ufromfpx, __TO_UNSIGNED_WIDTH, __LEAF)
__REAL(canonicalize, __CANONICAL, __LEAF)
float fadd(double, double) __LEAF;
float fsub(double, double) __LEAF;
float fmul(double, double) __LEAF;
float fdiv(double, double) __LEAF;
float faddl(long double, long double) __LEAF;
float fsubl(long double, long double) __LEAF;
float fmull(long double, long double) __LEAF;
float fdivl(long double, long double) __LEAF;
double daddl(long double, long double) __LEAF;
double dsubl(long double, long double) __LEAF;
double dmull(long double, long double) __LEAF;
double ddivl(long double, long double) __LEAF;
#endif

#ifdef __WANT_BSD
__REAL(gamma, __UNARY, __LEAF)
__REAL(significand, __UNARY, __LEAF)
float j0f(float) __LEAF;
long double j0l(long double) __LEAF;
float j1f(float) __LEAF;
long double j1l(long double) __LEAF;
float y0f(float) __LEAF;
long double y0l(long double) __LEAF;
float y1f(float) __LEAF;
long double y1l(long double) __LEAF;
float jnf(int, float) __LEAF;
long double jnl(int, long double) __LEAF;
float ynf(int, float) __LEAF;
long double ynl(int, long double) __LEAF;
__REAL(drem, __BINARY, __LEAF)
float scalbf(float, float) __LEAF;
long double scalbl(long double, long double) __LEAF;
__REAL(finite, __TO_INT, __CONST)
int (isinf)(double) __CONST;
int (isnan)(double) __CONST;
int isinff(float) __CONST;
int isnanf(float) __CONST;
int isinfl(long double) __CONST;
int isnanl(long double) __CONST;
double lgamma_r(double, int *) __LEAF;
float lgammaf_r(float, int *) __LEAF;
long double lgammal_r(long double, int *) __LEAF;
#endif

#ifdef __WANT_GNU
#define M_PIl 3.141592653589793238462643383279502884L
#define M_El 2.718281828459045235360287471352662498L
#define M_LOG2El 1.442695040888963407359924681001892137L
#define M_LOG10El 0.434294481903251827651128918916605082L
#define M_LN2l 0.693147180559945309417232121458176568L
#define M_LN10l 2.302585092994045684017991454684364208L
#define M_PI_2l 1.570796326794896619231321691639751442L
#define M_PI_4l 0.785398163397448309615660845819875721L
#define M_1_PIl 0.318309886183790671537767526745028724L
#define M_2_PIl 0.636619772367581343075535053490057448L
#define M_2_SQRTPIl 1.128379167095512573896158903121545172L
#define M_SQRT2l 1.414213562373095048801688724209698079L
#define M_SQRT1_2l 0.707106781186547524400844362104849039L
__REAL(fmaxmag, __BINARY, __CONST)
__REAL(fminmag, __BINARY, __CONST)
void sincos(double, double *, double *) __LEAF;
void sincosf(float, float *, float *) __LEAF;
void sincosl(long double, long double *, long double *) __LEAF;
#endif
