/* System V message queues. */
#pragma once
#define _SYS_MSG_H 1
#include <internal/size.h>
#include <sys/ipc.h>
#define MSG_NOERROR 4096
typedef __ssize_t ssize_t;
typedef __pid_t pid_t;
typedef __time_t time_t;
typedef __syscall_ulong_t msgqnum_t;
typedef __syscall_ulong_t msglen_t;
struct msqid_ds {
    struct ipc_perm msg_perm; __time_t msg_stime, msg_rtime, msg_ctime; __syscall_ulong_t __msg_cbytes;
    msgqnum_t msg_qnum; msglen_t msg_qbytes; __pid_t msg_lspid, msg_lrpid;
    __syscall_ulong_t __glibc_reserved4, __glibc_reserved5;
};
int msgget(key_t, int) __LEAF;
int msgsnd(int, const void *, size_t, int);
ssize_t msgrcv(int, void *, size_t, long, int);
int msgctl(int, int, struct msqid_ds *) __LEAF;

#ifdef __WANT_BSD
#define MSG_STAT 11
#define MSG_INFO 12
#define MSG_STAT_ANY 13
#define msg_cbytes __msg_cbytes
#endif

#ifdef __WANT_GNU
#define MSG_EXCEPT 8192
#define MSG_COPY 16384
struct msgbuf { __syscall_slong_t mtype; char mtext[1]; };
#endif
