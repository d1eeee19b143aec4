/* Signals, as on Linux. */
#pragma once
#include <internal/types.h>
typedef int __sig_atomic_t;
typedef __sig_atomic_t sig_atomic_t;
typedef void (*__sighandler_t)(int);
#define SIG_ERR ((__sighandler_t)-1)
#define SIG_DFL ((__sighandler_t)0)
#define SIG_IGN ((__sighandler_t)1)
#define SIGHUP 1
#define SIGINT 2
#define SIGQUIT 3
#define SIGILL 4
#define SIGTRAP 5
#define SIGABRT 6
#define SIGBUS 7
#define SIGFPE 8
#define SIGKILL 9
#define SIGUSR1 10
#define SIGSEGV 11
#define SIGUSR2 12
#define SIGPIPE 13
#define SIGALRM 14
#define SIGTERM 15
#define SIGCHLD 17
#define SIGCONT 18
#define SIGSTOP 19
#define SIGTSTP 20
#define SIGTTIN 21
#define SIGTTOU 22
#define SIGURG 23
#define SIGXCPU 24
#define SIGXFSZ 25
#define SIGVTALRM 26
#define SIGPROF 27
#define SIGWINCH 28
#define SIGIO 29
#define SIGSYS 31
#ifdef __WANT_BSD
__sighandler_t signal(int, __sighandler_t) __LEAF;
#else
__sighandler_t signal(int, __sighandler_t) __asm__("__sysv_signal") __LEAF;
#endif
int raise(int) __LEAF;

#ifdef __WANT_POSIX
#include <internal/moments.h>
#include <internal/process.h>
#include <internal/sigset.h>
#include <internal/size.h>
typedef __sigset_t sigset_t;
typedef struct {
    int si_signo, si_errno, si_code;
    union {
        int _pad[30 - __SIZEOF_POINTER__ / 4];
        struct { __pid_t si_pid; __uid_t si_uid; } _kill;
        struct { __pid_t si_pid; __uid_t si_uid; int si_status; } _sigchld;
        struct { void *si_addr; } _sigfault;
    } _sifields;
} siginfo_t;
#define si_pid _sifields._kill.si_pid
#define si_uid _sifields._kill.si_uid
#define si_status _sifields._sigchld.si_status
#define si_addr _sifields._sigfault.si_addr
struct sigaction {
    union { __sighandler_t sa_handler; void (*sa_sigaction)(int, siginfo_t *, void *); } __sigaction_handler;
    __sigset_t sa_mask;
    int sa_flags;
    void (*sa_restorer)(void);
};
#define sa_handler __sigaction_handler.sa_handler
#define sa_sigaction __sigaction_handler.sa_sigaction
#define SA_NOCLDSTOP 1
#define SA_NOCLDWAIT 2
#define SA_SIGINFO 4
#define SA_RESTART 0x10000000
#define SA_NODEFER 0x40000000
#define SA_RESETHAND 0x80000000
#define SIG_BLOCK 0
#define SIG_UNBLOCK 1
#define SIG_SETMASK 2
#define NSIG 65
int kill(__pid_t, int) __LEAF;
int sigaction(int, const struct sigaction *__restrict, struct sigaction *__restrict) __LEAF;
int sigemptyset(sigset_t *) __LEAF;
int sigfillset(sigset_t *) __LEAF;
int sigpending(sigset_t *) __LEAF;
int sigaddset(sigset_t *, int) __LEAF;
int sigdelset(sigset_t *, int) __LEAF;
int sigismember(const sigset_t *, int) __LEAF;
int sigprocmask(int, const sigset_t *__restrict, sigset_t *__restrict) __LEAF;
int sigsuspend(const sigset_t *);
int sigwait(const sigset_t *__restrict, int *__restrict);
#endif
