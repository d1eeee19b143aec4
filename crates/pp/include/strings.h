/* String functions from BSD. */
#pragma once
#define _STRINGS_H 1
#include <internal/locale.h>
#include <internal/size.h>
int strcasecmp(const char *, const char *) __PURE;
int strncasecmp(const char *, const char *, size_t) __PURE;

#if defined __WANT_C11 || defined __WANT_XOPEN || !defined __WANT_POSIX_2008
int ffs(int) __CONST;
#endif

#if defined __WANT_C11 || !defined __WANT_POSIX_2008
int bcmp(const void *, const void *, size_t) __PURE;
void bcopy(const void *, void *, size_t) __LEAF;
void bzero(void *, size_t) __LEAF;
char *index(const char *, int) __PURE;
char *rindex(const char *, int) __PURE;
#endif

#ifdef __WANT_POSIX_2008
int strcasecmp_l(const char *, const char *, locale_t) __PURE;
int strncasecmp_l(const char *, const char *, size_t, locale_t) __PURE;
#endif

#ifdef __WANT_BSD
int ffsl(long) __CONST;
int ffsll(long long) __CONST;
#endif
