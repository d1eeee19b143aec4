/* The status of a file system, as Linux gives it. */
#pragma once
#define _SYS_STATFS_H 1
#include <internal/types.h>
struct statfs {
    __fsword_t f_type, f_bsize; __fsblkcnt_t f_blocks, f_bfree, f_bavail; __fsfilcnt_t f_files, f_ffree; __fsid_t f_fsid;
    __fsword_t f_namelen, f_frsize, f_flags, f_spare[4];
};
int statfs(const char *, struct statfs *) __LEAF;
int fstatfs(int, struct statfs *) __LEAF;
