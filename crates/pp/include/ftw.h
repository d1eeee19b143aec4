/* Walking a tree of files. */
#pragma once
#define _FTW_H 1
#include <sys/stat.h>
#include <sys/types.h>
struct FTW;
#define FTW_F 0
#define FTW_D 1
#define FTW_DNR 2
#define FTW_NS 3
typedef int (*__ftw_func_t)(const char *, const struct stat *, int);
typedef int (*__nftw_func_t)(const char *, const struct stat *, int, struct FTW *);
int ftw(const char *, __ftw_func_t, int);

#if defined __WANT_XOPEN || defined __WANT_BSD
#define FTW_SL 4
#endif

#ifdef __WANT_XOPEN
#define FTW_PHYS 1
#define FTW_MOUNT 2
#define FTW_CHDIR 4
#define FTW_DP 5
#define FTW_SLN 6
#define FTW_DEPTH 8

struct FTW { int base, level; };
int nftw(const char *, __nftw_func_t, int, int);
#endif

#ifdef __WANT_GNU
#define FTW_CONTINUE 0
#define FTW_STOP 1
#define FTW_SKIP_SUBTREE 2
#define FTW_SKIP_SIBLINGS 3
#define FTW_ACTIONRETVAL 16
#endif
