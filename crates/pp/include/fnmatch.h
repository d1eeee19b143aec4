/* Matching a name against a shell's pattern. */
#pragma once
#include <internal/base.h>
#define _FNMATCH_H 1
#define FNM_NOMATCH 1
#define FNM_PATHNAME 1
#define FNM_NOESCAPE 2
#define FNM_PERIOD 4
int fnmatch(const char *, const char *, int);

#if defined __WANT_C11 || defined __WANT_XOPEN
#define FNM_FILE_NAME 1
#define FNM_LEADING_DIR 8
#define FNM_CASEFOLD 0x10
#define FNM_EXTMATCH 0x20
#endif

#ifdef __WANT_OLD_XOPEN
#define FNM_NOSYS (-1)
#endif
