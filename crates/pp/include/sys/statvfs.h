/* The status of a file system. */
#pragma once
#define _SYS_STATVFS_H 1
#include <internal/types.h>
#define ST_RDONLY 1
#define ST_NOSUID 2
typedef __fsblkcnt_t fsblkcnt_t;
typedef __fsfilcnt_t fsfilcnt_t;
struct statvfs {
    unsigned long f_bsize, f_frsize; __fsblkcnt_t f_blocks, f_bfree, f_bavail; __fsfilcnt_t f_files, f_ffree, f_favail;
    unsigned long f_fsid;
#if __SIZEOF_POINTER__ == 4
    int __f_unused;
#endif
    unsigned long f_flag, f_namemax; int __f_spare[6];
};
int statvfs(const char *__restrict, struct statvfs *__restrict) __LEAF;
int fstatvfs(int, struct statvfs *) __LEAF;

#ifdef __WANT_GNU
#define ST_NODEV 4
#define ST_NOEXEC 8
#define ST_SYNCHRONOUS 0x10
#define ST_MANDLOCK 0x40
#define ST_WRITE 0x80
#define ST_APPEND 0x100
#define ST_IMMUTABLE 0x200
#define ST_NOATIME 0x400
#define ST_NODIRATIME 0x800
#define ST_RELATIME 0x1000
#endif
