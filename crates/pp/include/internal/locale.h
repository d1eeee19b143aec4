/* A locale as an object. */
#pragma once
#include <internal/base.h>
struct __locale_struct {
    struct __locale_data *__locales[13];
    const unsigned short *__ctype_b; const int *__ctype_tolower, *__ctype_toupper; const char *__names[13];
};
typedef struct __locale_struct *__locale_t;

#ifdef __WANT_POSIX_2008
typedef __locale_t locale_t;
#endif
