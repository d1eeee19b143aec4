/* Setting a file's times. */
#pragma once
#define _UTIME_H 1
#include <internal/types.h>
struct utimbuf { __time_t actime; __time_t modtime; };
int utime(const char *, const struct utimbuf *) __LEAF;

#ifdef __WANT_POSIX
typedef __time_t time_t;
#endif
