/* Common definitions. */
#pragma once
#include <internal/null.h>
#include <internal/size.h>
#include <internal/wide.h>
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#define offsetof(type, member) __builtin_offsetof(type, member)

#ifdef __WANT_C11
#if __STDC_VERSION__ >= 201112L
#if defined _WIN64
typedef double max_align_t;
#elif defined __i386__
typedef struct { char __bytes[48] __attribute__((__aligned__(16))); } max_align_t;
#else
typedef struct { long long __max_align_ll; long double __max_align_ld; } max_align_t;
#endif
#endif
#endif

#ifdef __WANT_C23
#if __STDC_VERSION__ > 201710L
typedef __typeof__(nullptr) nullptr_t;
#define unreachable() (__builtin_unreachable())
#endif
#endif
