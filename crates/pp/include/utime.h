/* Setting a file's times. */
#pragma once
#include <internal/moments.h>
struct utimbuf { __time_t actime; __time_t modtime; };
int utime(const char *, const struct utimbuf *) __LEAF;
