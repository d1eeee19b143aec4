/* Old names of limits, and a little arithmetic. */
#pragma once
#define _SYS_PARAM_H 1
#include <internal/null.h>
#include <limits.h>
#include <signal.h>
#include <sys/types.h>
#define CANBSIZ 255
#define DEV_BSIZE 512
#define EXEC_PAGESIZE 4096
#define HZ 100
#define MAXSYMLINKS 20
#define MAXHOSTNAMELEN 64
#define MAXPATHLEN 4096
#define MAX_CANON 255
#define MAX_INPUT 255
#define NOGROUP (-1)
#define NBBY 8
#define NOFILE 0x100
#define NGROUPS 0x10000
#define NCARGS 0x20000
#define NODEV 0xffffffffffffffffUL
#define NAME_MAX 255
#define NGROUPS_MAX 65536
#define PATH_MAX 4096
#define PIPE_BUF 4096
#define RTSIG_MAX 32
#define XATTR_NAME_MAX 255
#define XATTR_LIST_MAX 65536
#define XATTR_SIZE_MAX 65536

#define MIN(a, b) (((a) < (b)) ? (a) : (b))
#define MAX(a, b) (((a) > (b)) ? (a) : (b))
#define howmany(x, y) (((x) + ((y) - 1)) / (y))
#define powerof2(x) ((((x) - 1) & (x)) == 0)
#define roundup(x, y) (__builtin_constant_p(y) && powerof2(y) ? (((x) + (y) - 1) & ~((y) - 1)) : howmany(x, y) * (y))
#define setbit(bytes, at) ((bytes)[(at) / 8] |= 1 << ((at) % 8))
#define clrbit(bytes, at) ((bytes)[(at) / 8] &= ~(1 << ((at) % 8)))
#define isset(bytes, at) ((bytes)[(at) / 8] & (1 << ((at) % 8)))
#define isclr(bytes, at) (isset(bytes, at) == 0)
