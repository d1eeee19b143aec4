/* System V semaphores. A program defines `union semun` itself. */
#pragma once
#define _SYS_SEM_H 1
#include <sys/ipc.h>
#include <sys/types.h>
#define GETPID 11
#define GETVAL 12
#define GETALL 13
#define GETNCNT 14
#define GETZCNT 15
#define SETVAL 16
#define SETALL 17
#define SEM_UNDO 4096

#define _SEM_SEMUN_UNDEFINED 1
struct semid_ds {
    struct ipc_perm sem_perm; __time_t sem_otime; __syscall_ulong_t __sem_otime_high; __time_t sem_ctime;
    __syscall_ulong_t __sem_ctime_high, sem_nsems, __glibc_reserved3, __glibc_reserved4;
};
struct sembuf { unsigned short sem_num; short sem_op, sem_flg; };
int semget(key_t, int, int) __LEAF;
int semop(int, struct sembuf *, size_t) __LEAF;
int semctl(int, int, int, ...) __LEAF;

#ifdef __WANT_BSD
#define SEM_STAT 18
#define SEM_INFO 19
#define SEM_STAT_ANY 20
struct seminfo { int semmap, semmni, semmns, semmnu, semmsl, semopm, semume, semusz, semvmx, semaem; };
#endif

#ifdef __WANT_GNU
int semtimedop(int, struct sembuf *, size_t, const struct timespec *) __LEAF;
#endif
