/* The status of files. */
#pragma once
#define _SYS_STAT_H 1
#include <internal/modes.h>
#include <internal/stat.h>
#define S_ISBLK(mode) (((mode) & S_IFMT) == S_IFBLK)
#define S_ISCHR(mode) (((mode) & S_IFMT) == S_IFCHR)
#define S_ISDIR(mode) (((mode) & S_IFMT) == S_IFDIR)
#define S_ISFIFO(mode) (((mode) & S_IFMT) == S_IFIFO)
#define S_ISLNK(mode) (((mode) & S_IFMT) == S_IFLNK)
#define S_ISREG(mode) (((mode) & S_IFMT) == S_IFREG)
int fstat(int, struct stat *) __LEAF;
int chmod(const char *, __mode_t) __LEAF;
int mkdir(const char *, __mode_t) __LEAF;
int mkfifo(const char *, __mode_t) __LEAF;
__mode_t umask(__mode_t) __LEAF;
int stat(const char *__restrict, struct stat *__restrict) __LEAF;

#ifdef __WANT_POSIX
typedef __off_t off_t;
typedef __uid_t uid_t;
typedef __gid_t gid_t;
typedef __mode_t mode_t;
typedef __time_t time_t;
typedef __dev_t dev_t;
typedef __ino_t ino_t;
typedef __nlink_t nlink_t;
#define S_ISSOCK(mode) (((mode) & S_IFMT) == S_IFSOCK)
#define S_TYPEISMQ(status) ((status)->st_mode - (status)->st_mode)
#define S_TYPEISSEM(status) S_TYPEISMQ(status)
#define S_TYPEISSHM(status) S_TYPEISMQ(status)
int lstat(const char *__restrict, struct stat *__restrict) __LEAF;
int fchmod(int, __mode_t) __LEAF;
#endif

#ifdef __WANT_POSIX_2008
#include <internal/timespec.h>
int fstatat(int, const char *__restrict, struct stat *__restrict, int) __LEAF;
int fchmodat(int, const char *, __mode_t, int) __LEAF;
int mkdirat(int, const char *, __mode_t) __LEAF;
int mkfifoat(int, const char *, __mode_t) __LEAF;
int futimens(int, const struct timespec *) __LEAF;
int utimensat(int, const char *, const struct timespec *, int) __LEAF;
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
int mknod(const char *, __mode_t, __dev_t) __LEAF;
#endif

#ifdef __WANT_XOPEN
typedef __blksize_t blksize_t;
typedef __blkcnt_t blkcnt_t;
#endif

#ifdef __WANT_BSD
#define ACCESSPERMS 0777
#define ALLPERMS 07777
#define DEFFILEMODE 0666
#define S_BLKSIZE 512
#define S_IREAD S_IRUSR
#define S_IWRITE S_IWUSR
#define S_IEXEC S_IXUSR
int lchmod(const char *, __mode_t) __LEAF;
int mknodat(int, const char *, __mode_t, __dev_t) __LEAF;
#endif

#ifdef __WANT_GNU
#define STATX_TYPE 1U
#define STATX_MODE 2U
#define STATX_ATTR_COMPRESSED 4
#define STATX_NLINK 4U
#define STATX_UID 8U
#define STATX_ATTR_IMMUTABLE 0x10
#define STATX_GID 0x10U
#define STATX_ATIME 0x20U
#define STATX_ATTR_APPEND 0x20
#define STATX_ATTR_NODUMP 0x40
#define STATX_MTIME 0x40U
#define STATX_CTIME 0x80U
#define STATX_INO 0x100U
#define STATX_SIZE 512U
#define STATX_BLOCKS 0x400U
#define STATX_BASIC_STATS 0x7ffU
#define STATX_ATTR_ENCRYPTED 0x800
#define STATX_BTIME 0x800U
#define STATX_ALL 0xfffU
#define STATX_ATTR_AUTOMOUNT 0x1000
#define STATX_MNT_ID 0x1000U
#define STATX_ATTR_MOUNT_ROOT 0x2000
#define STATX_DIOALIGN 0x2000U
#define STATX_ATTR_VERITY 0x100000
#define STATX_ATTR_DAX 0x200000
#define STATX__RESERVED 0x80000000U
#endif
