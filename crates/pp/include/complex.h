/* Complex arithmetic. */
#pragma once
#include <internal/base.h>
#define complex _Complex
#define _Complex_I (__extension__ 1.0iF)
#define I _Complex_I
#ifdef __WANT_C11
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))
#define CMPLXF(x, y) __builtin_complex((float)(x), (float)(y))
#define CMPLXL(x, y) __builtin_complex((long double)(x), (long double)(y))
#endif

#define __COMPLEX_1(name) \
    double _Complex name(double _Complex) __LEAF; float _Complex name##f(float _Complex) __LEAF; \
    long double _Complex name##l(long double _Complex) __LEAF;
#define __COMPLEX_PART(name) \
    double name(double _Complex) __LEAF; float name##f(float _Complex) __LEAF; \
    long double name##l(long double _Complex) __LEAF;
__COMPLEX_1(cacos)
__COMPLEX_1(casin)
__COMPLEX_1(catan)
__COMPLEX_1(ccos)
__COMPLEX_1(csin)
__COMPLEX_1(ctan)
__COMPLEX_1(cacosh)
__COMPLEX_1(casinh)
__COMPLEX_1(catanh)
__COMPLEX_1(ccosh)
__COMPLEX_1(csinh)
__COMPLEX_1(ctanh)
__COMPLEX_1(cexp)
__COMPLEX_1(clog)
__COMPLEX_1(csqrt)
__COMPLEX_1(conj)
__COMPLEX_1(cproj)
__COMPLEX_PART(cabs)
__COMPLEX_PART(carg)
__COMPLEX_PART(creal)
__COMPLEX_PART(cimag)
double _Complex cpow(double _Complex, double _Complex) __LEAF;
float _Complex cpowf(float _Complex, float _Complex) __LEAF;
long double _Complex cpowl(long double _Complex, long double _Complex) __LEAF;
