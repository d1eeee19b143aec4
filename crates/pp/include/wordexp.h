/* Expanding words as a shell does. */
#pragma once
#define _WORDEXP_H 1
#include <internal/size.h>
enum {
    WRDE_DOOFFS = 1, WRDE_NOSPACE = 1, WRDE_APPEND = 2, WRDE_BADCHAR = 2, WRDE_BADVAL = 3, WRDE_CMDSUB = 4,
    WRDE_NOCMD = 4, WRDE_SYNTAX = 5, WRDE_REUSE = 8, WRDE_SHOWERR = 0x10, WRDE_UNDEF = 0x20
};
typedef struct { size_t we_wordc; char **we_wordv; size_t we_offs; } wordexp_t;
int wordexp(const char *__restrict, wordexp_t *__restrict, int);
void wordfree(wordexp_t *) __LEAF;

#ifdef __WANT_XOPEN
enum { WRDE_NOSYS = (-1) };
#endif
