/* System V shared memory. */
#pragma once
#define _SYS_SHM_H 1
#include <internal/size.h>
#include <sys/ipc.h>
#define SHM_LOCK 0xb
#define SHM_UNLOCK 0xc
#define SHM_W 0x80
#define SHM_R 0400
#define SHM_RDONLY 010000
#define SHM_RND 020000
#define SHM_REMAP 040000
#define SHM_EXEC 0x8000

typedef __time_t time_t;
typedef __syscall_ulong_t shmatt_t;
struct shmid_ds {
    struct ipc_perm shm_perm; size_t shm_segsz; __time_t shm_atime, shm_dtime, shm_ctime; __pid_t shm_cpid, shm_lpid;
    shmatt_t shm_nattch; __syscall_ulong_t __glibc_reserved5, __glibc_reserved6;
};
int __getpagesize(void) __CONST;
#define SHMLBA (__getpagesize())
int shmget(key_t, size_t, int) __LEAF;
void *shmat(int, const void *, int) __LEAF;
int shmdt(const void *) __LEAF;
int shmctl(int, int, struct shmid_ds *) __LEAF;

#ifdef __WANT_XOPEN
typedef __pid_t pid_t;
#endif

#ifdef __WANT_BSD
#define SHM_STAT 0xd
#define SHM_INFO 0xe
#define SHM_STAT_ANY 0xf
#define SHM_DEST 0x200
#define SHM_LOCKED 0x400
#define SHM_HUGETLB 0x800
#define SHM_NORESERVE 0x1000
#endif
