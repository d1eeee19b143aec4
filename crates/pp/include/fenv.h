/* The floating-point environment, as on x86. */
#pragma once
#include <internal/base.h>
#define _FENV_H 1
#define FE_INVALID 0x01
#define FE_DIVBYZERO 0x04
#define FE_OVERFLOW 0x08
#define FE_UNDERFLOW 0x10
#define FE_INEXACT 0x20
#define FE_ALL_EXCEPT 0x3d
#define FE_TONEAREST 0
#define FE_DOWNWARD 0x400
#define FE_UPWARD 0x800
#define FE_TOWARDZERO 0xc00
#define FE_DFL_ENV ((const fenv_t *)-1)
#if defined __x86_64__ || defined __i386__
typedef unsigned short fexcept_t;
typedef struct {
    unsigned short __control_word, __glibc_reserved1, __status_word, __glibc_reserved2, __tags, __glibc_reserved3;
    unsigned __eip; unsigned short __cs_selector; unsigned __opcode : 11, __glibc_reserved4 : 5, __data_offset;
    unsigned short __data_selector, __glibc_reserved5;
#ifdef __x86_64__
    unsigned __mxcsr;
#endif
} fenv_t;
#elif defined __aarch64__
typedef unsigned fexcept_t;
typedef struct { unsigned __fpcr, __fpsr; } fenv_t;
#else
typedef unsigned fexcept_t;
typedef unsigned fenv_t;
#endif
int feclearexcept(int) __LEAF;
int feraiseexcept(int) __LEAF;
int fetestexcept(int) __LEAF;
int fesetround(int) __LEAF;
int fegetround(void) __PURE;
int fegetexceptflag(fexcept_t *, int) __LEAF;
int fesetexceptflag(const fexcept_t *, int) __LEAF;
int fegetenv(fenv_t *) __LEAF;
int feholdexcept(fenv_t *) __LEAF;
int fesetenv(const fenv_t *) __LEAF;
int feupdateenv(const fenv_t *) __LEAF;

#ifdef __WANT_C23
typedef struct { unsigned short __control_word, __glibc_reserved; unsigned __mxcsr; } femode_t;
#define FE_DFL_MODE ((const femode_t *)-1L)
int fegetmode(femode_t *) __LEAF;
int fesetmode(const femode_t *) __LEAF;
int fesetexcept(int) __LEAF;
int fetestexceptflag(const fexcept_t *, int) __LEAF;
#endif

#ifdef __WANT_GNU
int feenableexcept(int) __LEAF;
int fedisableexcept(int) __LEAF;
int fegetexcept(void) __LEAF;
#endif
