/* The status of files. */
#pragma once
#include <internal/modes.h>
#include <sys/types.h>
struct stat {
#if defined __aarch64__ || defined __riscv
    __dev_t st_dev; __ino_t st_ino; __mode_t st_mode; __nlink_t st_nlink; __uid_t st_uid; __gid_t st_gid;
    __dev_t st_rdev, __pad1; __off_t st_size; __blksize_t st_blksize; int __pad2; __blkcnt_t st_blocks;
    struct timespec st_atim, st_mtim, st_ctim; int __glibc_reserved[2];
#elif defined __i386__
    __dev_t st_dev; unsigned short __pad1; __ino_t st_ino; __mode_t st_mode; __nlink_t st_nlink;
    __uid_t st_uid; __gid_t st_gid; __dev_t st_rdev; unsigned short __pad2;
    __off_t st_size; __blksize_t st_blksize; __blkcnt_t st_blocks;
    struct timespec st_atim, st_mtim, st_ctim; unsigned long __glibc_reserved[2];
#else
    __dev_t st_dev; __ino_t st_ino; __nlink_t st_nlink; __mode_t st_mode; __uid_t st_uid; __gid_t st_gid;
    int __pad0; __dev_t st_rdev; __off_t st_size; __blksize_t st_blksize; __blkcnt_t st_blocks;
    struct timespec st_atim, st_mtim, st_ctim; __syscall_slong_t __glibc_reserved[3];
#endif
};
#define st_atime st_atim.tv_sec
#define st_mtime st_mtim.tv_sec
#define st_ctime st_ctim.tv_sec
#define S_IREAD S_IRUSR
#define S_IWRITE S_IWUSR
#define S_IEXEC S_IXUSR
#define S_ISBLK(mode) (((mode) & S_IFMT) == S_IFBLK)
#define S_ISCHR(mode) (((mode) & S_IFMT) == S_IFCHR)
#define S_ISDIR(mode) (((mode) & S_IFMT) == S_IFDIR)
#define S_ISFIFO(mode) (((mode) & S_IFMT) == S_IFIFO)
#define S_ISLNK(mode) (((mode) & S_IFMT) == S_IFLNK)
#define S_ISREG(mode) (((mode) & S_IFMT) == S_IFREG)
#define S_ISSOCK(mode) (((mode) & S_IFMT) == S_IFSOCK)
int stat(const char *__restrict, struct stat *__restrict) __LEAF;
int lstat(const char *__restrict, struct stat *__restrict) __LEAF;
int fstat(int, struct stat *) __LEAF;
int chmod(const char *, __mode_t) __LEAF;
int mkdir(const char *, __mode_t) __LEAF;
int mkfifo(const char *, __mode_t) __LEAF;
int fchmod(int, __mode_t) __LEAF;
__mode_t umask(__mode_t) __LEAF;
