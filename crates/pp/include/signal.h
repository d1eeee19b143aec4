/* Signals, as on Linux. */
#pragma once
#include <internal/base.h>
#define _SIGNAL_H 1
#define SIGIOT 6
#define SIGSTKFLT 16
#define SIGCLD 17
#define SIGPOLL 29
#define SIGPWR 30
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
#define _NSIG 65
#ifdef __WANT_GNU
#define SIGSTKSZ sysconf(_SC_SIGSTKSZ)
#define MINSIGSTKSZ SIGSTKSZ
#elif defined __WANT_BSD || defined __WANT_XOPEN
#define SIGSTKSZ 8192
#define MINSIGSTKSZ 2048
#endif
int raise(int) __LEAF;
int __libc_current_sigrtmin(void) __LEAF;
int __libc_current_sigrtmax(void) __LEAF;
#define SIGRTMIN (__libc_current_sigrtmin())
#define SIGRTMAX (__libc_current_sigrtmax())

#ifdef __WANT_POSIX
#include <internal/signal-event.h>
#include <internal/sigset.h>
#include <internal/threads.h>
#include <internal/timespec.h>
#define SIGEV_SIGNAL 0
#define SIGEV_NONE 1
#define SIGEV_THREAD 2
#define SIGEV_THREAD_ID 4
#define SI_ASYNCNL (-60)
#define SI_DETHREAD (-7)
#define SI_TKILL (-6)
#define SI_SIGIO (-5)
#define SI_ASYNCIO (-4)
#define SI_MESGQ (-3)
#define SI_TIMER (-2)
#define SI_QUEUE (-1)
#define SI_USER 0
#define SI_KERNEL 128

typedef __pid_t pid_t;
typedef __uid_t uid_t;
typedef __time_t time_t;
typedef __sigset_t sigset_t;
typedef struct {
    int si_signo, si_errno, si_code;
#if __SIZEOF_POINTER__ == 8
    int __pad0;
#endif
    union {
        int _pad[30 - __SIZEOF_POINTER__ / 4];
        struct { __pid_t si_pid; __uid_t si_uid; } _kill;
        struct { int si_tid, si_overrun; __sigval_t si_sigval; } _timer;
        struct { __pid_t si_pid; __uid_t si_uid; __sigval_t si_sigval; } _rt;
        struct { __pid_t si_pid; __uid_t si_uid; int si_status; __clock_t si_utime, si_stime; } _sigchld;
        struct {
            void *si_addr; short si_addr_lsb;
            union { struct { void *_lower, *_upper; } _addr_bnd; __uint32_t _pkey; } _bounds;
        } _sigfault;
        struct { long si_band; int si_fd; } _sigpoll;
        struct { void *_call_addr; int _syscall; unsigned _arch; } _sigsys;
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
#define SA_NOCLDSTOP 1
#define SA_NOCLDWAIT 2
#define SA_SIGINFO 4
#define SIG_BLOCK 0
#define SIG_UNBLOCK 1
#define SIG_SETMASK 2
#define si_timerid _sifields._timer.si_tid
#define si_overrun _sifields._timer.si_overrun
#define si_utime _sifields._sigchld.si_utime
#define si_stime _sifields._sigchld.si_stime
#define si_value _sifields._rt.si_sigval
#define si_int _sifields._rt.si_sigval.sival_int
#define si_ptr _sifields._rt.si_sigval.sival_ptr
#define si_addr_lsb _sifields._sigfault.si_addr_lsb
#define si_lower _sifields._sigfault._bounds._addr_bnd._lower
#define si_upper _sifields._sigfault._bounds._addr_bnd._upper
#define si_pkey _sifields._sigfault._bounds._pkey
#define si_band _sifields._sigpoll.si_band
#define si_fd _sifields._sigpoll.si_fd
#define si_call_addr _sifields._sigsys._call_addr
#define si_syscall _sifields._sigsys._syscall
#define si_arch _sifields._sigsys._arch
#define sa_handler __sigaction_handler.sa_handler
#define sa_sigaction __sigaction_handler.sa_sigaction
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
int sigqueue(__pid_t, int, const union sigval) __LEAF;
int pthread_kill(pthread_t, int) __LEAF;
int pthread_sigmask(int, const __sigset_t *__restrict, __sigset_t *__restrict) __LEAF;
int sigwaitinfo(const sigset_t *__restrict, siginfo_t *__restrict);
int sigtimedwait(const sigset_t *__restrict, siginfo_t *__restrict, const struct timespec *__restrict);
#endif

#if defined __WANT_POSIX_2008 || defined __WANT_XOPEN
#include <sys/ucontext.h>
#define BUS_ADRALN 1
#define BUS_ADRERR 2
#define BUS_OBJERR 3
#define BUS_MCEERR_AR 4
#define BUS_MCEERR_AO 5
#define CLD_EXITED 1
#define CLD_KILLED 2
#define CLD_DUMPED 3
#define CLD_TRAPPED 4
#define CLD_STOPPED 5
#define CLD_CONTINUED 6
#define FPE_INTDIV 1
#define FPE_INTOVF 2
#define FPE_FLTDIV 3
#define FPE_FLTOVF 4
#define FPE_FLTUND 5
#define FPE_FLTRES 6
#define FPE_FLTINV 7
#define FPE_FLTSUB 8
#define FPE_FLTUNK 14
#define FPE_CONDTRAP 15
#define ILL_ILLOPC 1
#define ILL_ILLOPN 2
#define ILL_ILLADR 3
#define ILL_ILLTRP 4
#define ILL_PRVOPC 5
#define ILL_PRVREG 6
#define ILL_COPROC 7
#define ILL_BADSTK 8
#define ILL_BADIADDR 9
#define POLL_IN 1
#define POLL_OUT 2
#define POLL_MSG 3
#define POLL_ERR 4
#define POLL_PRI 5
#define POLL_HUP 6
#define SEGV_MAPERR 1
#define SEGV_ACCERR 2
#define SEGV_BNDERR 3
#define SEGV_PKUERR 4
#define SEGV_ACCADI 5
#define SEGV_ADIDERR 6
#define SEGV_ADIPERR 7
#define SEGV_MTEAERR 8
#define SEGV_MTESERR 9

#define SA_RESTART 0x10000000
#define SA_NODEFER 0x40000000
#define SA_RESETHAND 0x80000000
#endif

#ifdef __WANT_POSIX_2008
void psignal(int, const char *);
void psiginfo(const siginfo_t *, const char *);
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
#define SA_ONSTACK 0x8000000
#define SS_ONSTACK 1
#define SS_DISABLE 2
int killpg(__pid_t, int) __LEAF;
int sigaltstack(const stack_t *__restrict, stack_t *__restrict) __LEAF;
int siginterrupt(int, int) __LEAF;
#endif

#if defined __WANT_BSD || defined __WANT_OLD_XOPEN
struct sigstack { void *ss_sp; int ss_onstack; };
#endif

#ifdef __WANT_XOPEN
#define TRAP_BRKPT 1
#define TRAP_TRACE 2
#define TRAP_BRANCH 3
#define TRAP_HWBKPT 4
#define TRAP_UNK 5
#define SIG_HOLD ((__sighandler_t)2)
int sighold(int) __LEAF;
int sigrelse(int) __LEAF;
int sigignore(int) __LEAF;
__sighandler_t sigset(int, __sighandler_t) __LEAF;
#endif

#ifdef __WANT_BSD
#define FP_XSTATE_MAGIC2_SIZE 4UL
#define FP_XSTATE_MAGIC2 0x46505845U
#define FP_XSTATE_MAGIC1 0x46505853U
#define SA_STACK 0x8000000
#define SA_INTERRUPT 0x20000000
#define SA_NOMASK 0x40000000
#define SA_ONESHOT 0x80000000U

#define NSIG 65
typedef __sigval_t sigval_t;
typedef __sighandler_t sig_t;
struct sigcontext {
    __uint64_t r8, r9, r10, r11, r12, r13, r14, r15, rdi, rsi, rbp, rbx, rdx, rax, rcx, rsp, rip, eflags;
    unsigned short cs, gs, fs, __pad0; __uint64_t err, trapno, oldmask, cr2;
    union { struct _fpstate *fpstate; __uint64_t __fpstate_word; };
    __uint64_t __reserved1[8];
};
#define sigmask(signal) ((int)(1u << ((signal) - 1)))
int sigstack(struct sigstack *, struct sigstack *) __LEAF;
int sigreturn(struct sigcontext *) __LEAF;
int siggetmask(void) __LEAF;
int gsignal(int) __LEAF;
int sigblock(int) __LEAF;
int sigsetmask(int) __LEAF;
__sighandler_t ssignal(int, __sighandler_t) __LEAF;
#endif

#ifdef __WANT_OLD_XOPEN
__sighandler_t bsd_signal(int, __sighandler_t);
#endif

#ifdef __WANT_GNU
#include <unistd.h>
typedef __sighandler_t sighandler_t;
__sighandler_t sysv_signal(int, __sighandler_t) __LEAF;
int sigisemptyset(const sigset_t *) __LEAF;
int sigandset(sigset_t *, const sigset_t *, const sigset_t *) __LEAF;
int sigorset(sigset_t *, const sigset_t *, const sigset_t *) __LEAF;
int tgkill(__pid_t, __pid_t, int);
int pthread_sigqueue(pthread_t, int, const union sigval) __LEAF;
#endif
