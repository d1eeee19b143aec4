/* Feature selection, and the attributes that library functions share. */
#pragma once
#ifdef _GNU_SOURCE
#define __WANT_GNU
#endif
/* A program that asks for a standard gets no more than that. */
#if defined _GNU_SOURCE || defined _DEFAULT_SOURCE || defined _BSD_SOURCE || defined _SVID_SOURCE \
    || !(defined __STRICT_ANSI__ || defined _ISOC99_SOURCE || defined _ISOC11_SOURCE || defined _POSIX_SOURCE \
        || defined _POSIX_C_SOURCE || defined _XOPEN_SOURCE)
#define __WANT_BSD
#undef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE 1
#undef _POSIX_SOURCE
#define _POSIX_SOURCE 1
#undef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif
#if defined _GNU_SOURCE || defined _XOPEN_SOURCE
#define __WANT_XOPEN
#endif
#if !defined __STRICT_ANSI__ && !(defined _POSIX_SOURCE || defined _POSIX_C_SOURCE || defined _XOPEN_SOURCE) \
    || _POSIX_C_SOURCE - 0 >= 200809L || _XOPEN_SOURCE - 0 >= 700
#define __WANT_POSIX_2008
#elif defined _XOPEN_SOURCE
#define __WANT_OLD_XOPEN
#endif
#if defined __WANT_POSIX_2008 || defined _POSIX_C_SOURCE || defined _POSIX_SOURCE || defined _XOPEN_SOURCE
#define __WANT_POSIX
#endif
#if defined _GNU_SOURCE || defined _ISOC2X_SOURCE || __STDC_VERSION__ > 201710L
#define __WANT_C23
#endif
#if defined __WANT_C23 || defined _ISOC11_SOURCE || __STDC_VERSION__ >= 201112L
#define __WANT_C11
#endif
#if defined __WANT_C11 || defined __WANT_POSIX || defined _ISOC99_SOURCE || __STDC_VERSION__ >= 199901L
#define __WANT_C99
#endif
#ifdef __linux__
#define __GLIBC__ 2
#define __GLIBC_MINOR__ 34
#define __GLIBC_PREREQ(major, minor) ((major) * 1000 + (minor) <= 2034)
#endif
#define __GNUC_PREREQ(major, minor) ((major) * 1000 + (minor) <= __GNUC__ * 1000 + __GNUC_MINOR__)
#define __WORDSIZE __SIZE_WIDTH__
#define __BEGIN_DECLS
#define __END_DECLS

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
