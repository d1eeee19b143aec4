/* The paths that match a shell's pattern. */
#pragma once
#define _GLOB_H 1
#include <internal/size.h>
#define GLOB_ERR 1
#define GLOB_NOSPACE 1
#define GLOB_ABORTED 2
#define GLOB_MARK 2
#define GLOB_NOMATCH 3
#define GLOB_NOSORT 4
#define GLOB_NOSYS 4
#define GLOB_DOOFFS 8
#define GLOB_NOCHECK 0x10
#define GLOB_APPEND 0x20
#define GLOB_NOESCAPE 0x40
#define GLOB_PERIOD 0x80

#ifdef __WANT_GNU
struct stat;
struct dirent;
#define __GLOB_STATUS struct stat
#define __GLOB_ENTRY struct dirent
#else
#define __GLOB_STATUS void
#define __GLOB_ENTRY void
#endif
typedef struct {
    size_t gl_pathc; char **gl_pathv; size_t gl_offs; int gl_flags;
    void (*gl_closedir)(void *); __GLOB_ENTRY *(*gl_readdir)(void *); void *(*gl_opendir)(const char *);
    int (*gl_lstat)(const char *__restrict, __GLOB_STATUS *__restrict);
    int (*gl_stat)(const char *__restrict, __GLOB_STATUS *__restrict);
} glob_t;
int glob(const char *__restrict, int, int (*)(const char *, int), glob_t *__restrict) __NOTHROW;
void globfree(glob_t *) __LEAF;

#if defined __WANT_POSIX_2008 || defined __WANT_XOPEN
#include <internal/size.h>
#endif

#ifdef __WANT_C11
#define GLOB_MAGCHAR 0x100
#define GLOB_ALTDIRFUNC 0x200
#define GLOB_BRACE 0x400
#define GLOB_NOMAGIC 0x800
#define GLOB_TILDE 0x1000
#define GLOB_ONLYDIR 0x2000
#define GLOB_TILDE_CHECK 0x4000
#endif

#ifdef __WANT_GNU
#define GLOB_ABEND 2
#endif
