/* When optimising, a change of case is one look into a table, which starts at -128. */
#pragma once
#include <internal/optimised/inline.h>
#include <internal/types.h>
const __int32_t **__ctype_tolower_loc(void) __CONST;
const __int32_t **__ctype_toupper_loc(void) __CONST;
#define __IN_TABLE(table) (__c >= -128 && __c < 256 ? (table)[__c] : __c)
#define __CHANGES_CASE __attribute__((__pure__, __leaf__, __nothrow__, __gnu_inline__))
extern __inline __CHANGES_CASE int tolower(int __c) { return __IN_TABLE(*__ctype_tolower_loc()); }
extern __inline __CHANGES_CASE int toupper(int __c) { return __IN_TABLE(*__ctype_toupper_loc()); }

/* A `char` is always in the table, so only a wider argument needs the test. */
#define __CHANGE_CASE(c, table, call) (__extension__({ \
    int __res; \
    if (sizeof(c) > 1) { \
        if (__builtin_constant_p(c)) { int __c = (c); __res = __IN_TABLE(table); } \
        else __res = call; \
    } else __res = (table)[(int)(c)]; \
    __res; }))
#define tolower(c) __CHANGE_CASE(c, *__ctype_tolower_loc(), (tolower)(c))
#define toupper(c) __CHANGE_CASE(c, *__ctype_toupper_loc(), (toupper)(c))

#ifdef __WANT_POSIX_2008
int __tolower_l(int, locale_t) __LEAF;
int __toupper_l(int, locale_t) __LEAF;
#define tolower_l(c, locale) __CHANGE_CASE(c, (locale)->__ctype_tolower, __tolower_l(c, locale))
#define toupper_l(c, locale) __CHANGE_CASE(c, (locale)->__ctype_toupper, __toupper_l(c, locale))
#endif
