/* The functions of stdlib.h whose bodies GCC sees when optimising. */
#pragma once
#include <internal/optimised/inline.h>
__INLINE __attribute__((__nonnull__(1))) int atoi(const char *__nptr) { return (int)strtol(__nptr, 0, 10); }
__INLINE __attribute__((__nonnull__(1))) long atol(const char *__nptr) { return strtol(__nptr, 0, 10); }
#ifdef __WANT_C99
__INLINE __attribute__((__nonnull__(1))) long long atoll(const char *__nptr) { return strtoll(__nptr, 0, 10); }
#endif

__INLINE __attribute__((__nonnull__(1, 2, 5)))
void *bsearch(const void *__key, const void *__base, size_t __nmemb, size_t __size, __compar_fn_t __compar) {
    size_t __l, __u, __idx;
    const void *__p;
    int __comparison;
    __l = 0;
    __u = __nmemb;
    while (__l < __u) {
        __idx = (__l + __u) / 2;
        __p = __base + __idx * __size;
        __comparison = __compar(__key, __p);
        if (__comparison < 0) __u = __idx;
        else if (__comparison > 0) __l = __idx + 1;
        else return (void *)__p;
    }
    return 0;
}

__INLINE __attribute__((__nonnull__(1))) double atof(const char *__nptr) { return strtod(__nptr, 0); }
