/* String functions from BSD. */
#pragma once
#include <internal/size.h>
int strcasecmp(const char *, const char *) __PURE;
int strncasecmp(const char *, const char *, size_t) __PURE;
int bcmp(const void *, const void *, size_t) __PURE;
void bcopy(const void *, void *, size_t) __LEAF;
void bzero(void *, size_t) __LEAF;
char *index(const char *, int) __PURE;
char *rindex(const char *, int) __PURE;
int ffs(int) __CONST;
int ffsl(long) __CONST;
int ffsll(long long) __CONST;
