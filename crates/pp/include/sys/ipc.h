/* What the three kinds of System V IPC share. */
#pragma once
#define _SYS_IPC_H 1
#include <internal/types.h>
#define IPC_RMID 0
#define IPC_SET 1
#define IPC_STAT 2
#define IPC_CREAT 01000
#define IPC_EXCL 02000
#define IPC_NOWAIT 04000

typedef __uid_t uid_t;
typedef __gid_t gid_t;
typedef __mode_t mode_t;
typedef __key_t key_t;
#define IPC_PRIVATE ((__key_t)0)
struct ipc_perm {
    __key_t __key; __uid_t uid; __gid_t gid; __uid_t cuid; __gid_t cgid; __mode_t mode; unsigned short __seq, __pad2;
    __syscall_ulong_t __glibc_reserved1, __glibc_reserved2;
};
key_t ftok(const char *, int) __LEAF;

#ifdef __WANT_GNU
#define IPC_INFO 3
#endif
