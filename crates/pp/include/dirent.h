/* Reading directories. */
#pragma once
#define _DIRENT_H 1
#include <internal/types.h>
struct dirent { __ino_t d_ino; __off_t d_off; unsigned short d_reclen; unsigned char d_type; char d_name[256]; };
typedef struct __dirstream DIR;
#define d_fileno d_ino
DIR *opendir(const char *);
struct dirent *readdir(DIR *);
void rewinddir(DIR *) __LEAF;
int closedir(DIR *);

#ifdef __WANT_POSIX
int readdir_r(DIR *__restrict, struct dirent *__restrict, struct dirent **__restrict);
#endif

#ifdef __WANT_C11
#include <internal/posix-limits.h>
#endif

#ifdef __WANT_POSIX_2008
#include <internal/size.h>
DIR *fdopendir(int);
int dirfd(DIR *) __LEAF;
int scandir(const char *__restrict, struct dirent ***__restrict, int (*)(const struct dirent *),
    int (*)(const struct dirent **, const struct dirent **));
int alphasort(const struct dirent **, const struct dirent **) __PURE;
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
long telldir(DIR *) __LEAF;
void seekdir(DIR *, long) __LEAF;
#endif

#ifdef __WANT_XOPEN
typedef __ino_t ino_t;
#endif

#ifdef __WANT_BSD
#include <internal/stack-limit.h>
#define DT_UNKNOWN 0
#define DT_FIFO 1
#define DT_CHR 2
#define DT_DIR 4
#define DT_BLK 6
#define DT_REG 8
#define DT_LNK 10
#define DT_SOCK 12
#define DT_WHT 14
#define MAXNAMLEN 255
#define MAX_CANON 255
#define MAX_INPUT 255
#define NAME_MAX 255
#define NGROUPS_MAX 65536
#define PATH_MAX 4096
#define PIPE_BUF 4096
#define RTSIG_MAX 32
#define XATTR_NAME_MAX 255
#define XATTR_LIST_MAX 65536
#define XATTR_SIZE_MAX 65536

#define IFTODT(mode) (((mode) & 0170000) >> 12)
#define DTTOIF(type) ((type) << 12)
__ssize_t getdirentries(int, char *__restrict, size_t, __off_t *__restrict) __LEAF;
#endif

#ifdef __WANT_GNU
typedef __ino64_t ino64_t;
int versionsort(const struct dirent **, const struct dirent **) __PURE;
#endif
