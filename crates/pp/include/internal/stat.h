/* The status of a file. */
#pragma once
#include <internal/types.h>
#ifdef __WANT_POSIX_2008
#include <internal/timespec.h>
#define __FILE_TIMES struct timespec st_atim, st_mtim, st_ctim
#else
#define __FILE_TIME(name) __time_t name; __syscall_ulong_t name##nsec
#define __FILE_TIMES __FILE_TIME(st_atime); __FILE_TIME(st_mtime); __FILE_TIME(st_ctime)
#endif
struct stat {
#if defined __aarch64__ || defined __riscv
    __dev_t st_dev; __ino_t st_ino; __mode_t st_mode; __nlink_t st_nlink; __uid_t st_uid; __gid_t st_gid;
    __dev_t st_rdev, __pad1; __off_t st_size; __blksize_t st_blksize; int __pad2; __blkcnt_t st_blocks;
    __FILE_TIMES; int __glibc_reserved[2];
#elif defined __i386__
    __dev_t st_dev; unsigned short __pad1; __ino_t st_ino; __mode_t st_mode; __nlink_t st_nlink;
    __uid_t st_uid; __gid_t st_gid; __dev_t st_rdev; unsigned short __pad2;
    __off_t st_size; __blksize_t st_blksize; __blkcnt_t st_blocks;
    __FILE_TIMES; unsigned long __glibc_reserved[2];
#else
    __dev_t st_dev; __ino_t st_ino; __nlink_t st_nlink; __mode_t st_mode; __uid_t st_uid; __gid_t st_gid;
    int __pad0; __dev_t st_rdev; __off_t st_size; __blksize_t st_blksize; __blkcnt_t st_blocks;
    __FILE_TIMES; __syscall_slong_t __glibc_reserved[3];
#endif
};

#ifdef __WANT_POSIX_2008
#define st_atime st_atim.tv_sec
#define st_mtime st_mtim.tv_sec
#define st_ctime st_ctim.tv_sec
#endif
