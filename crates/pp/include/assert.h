/* Diagnostics. Each inclusion looks at NDEBUG afresh. */
#include <internal/base.h>
#undef assert
#ifdef NDEBUG
#define assert(test) ((void)(0))
#else
void __assert_fail(const char *, const char *, unsigned, const char *) __LEAF __NORETURN;
#ifdef __STRICT_ANSI__
#define assert(test) ((test) ? (void)(0) : __assert_fail(#test, __FILE__, __LINE__, __extension__ __PRETTY_FUNCTION__))
#else
#define assert(test) ((void)sizeof((test) ? 1 : 0), __extension__({ \
    if (test) ; else __assert_fail(#test, __FILE__, __LINE__, __extension__ __PRETTY_FUNCTION__); }))
#endif
#endif
#if __STDC_VERSION__ >= 201112L
#define static_assert _Static_assert
#endif
