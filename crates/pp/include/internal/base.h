/* Feature selection, and the attributes that library functions share. */
#pragma once
#if !defined __STRICT_ANSI__ || defined _GNU_SOURCE || defined _DEFAULT_SOURCE || defined _BSD_SOURCE
#define __WANT_BSD
#endif
#if defined __WANT_BSD || defined _POSIX_C_SOURCE || defined _POSIX_SOURCE || defined _XOPEN_SOURCE
#define __WANT_POSIX
#endif
#if defined __WANT_POSIX || __STDC_VERSION__ >= 199901L
#define __WANT_C99
#endif
#if defined _GNU_SOURCE || __STDC_VERSION__ >= 201112L
#define __WANT_C11
#endif
#if defined _GNU_SOURCE || __STDC_VERSION__ > 201710L
#define __WANT_C23
#endif
#ifdef __linux__
#define __GLIBC__ 2
#define __GLIBC_MINOR__ 34
#define __GLIBC_PREREQ(major, minor) ((major) * 1000 + (minor) <= 2034)
#endif
#define __WORDSIZE __SIZE_WIDTH__

/* A function with none of these may throw: it can block, or call back into the program. */
#define __NOTHROW __attribute__((__nothrow__))
#define __LEAF __attribute__((__nothrow__, __leaf__))
#define __PURE __attribute__((__nothrow__, __leaf__, __pure__))
#define __CONST __attribute__((__nothrow__, __leaf__, __const__))
#define __ALLOCATES __attribute__((__nothrow__, __leaf__, __malloc__))
#define __NORETURN __attribute__((__noreturn__))

/* C99 changed the meaning of %a, so the scanf family links under other names. */
#if defined __linux__ && !(defined _GNU_SOURCE && __STDC_VERSION__ < 199901L)
#define __SCANS(name) __asm__("__isoc99_" #name)
#else
#define __SCANS(name)
#endif
