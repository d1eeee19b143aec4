/* Waiting for child processes. */
#pragma once
#define _SYS_WAIT_H 1
#include <internal/status.h>
#include <internal/types.h>
struct rusage;
typedef __pid_t pid_t;
__pid_t wait(int *);
__pid_t waitpid(__pid_t, int *, int);

#if defined __WANT_POSIX_2008 || defined __WANT_XOPEN
#include <signal.h>
typedef __id_t id_t;
typedef enum { P_ALL, P_PID, P_PGID } idtype_t;
int waitid(idtype_t, __id_t, siginfo_t *, int);
#endif

#ifdef __WANT_BSD
#define WCOREFLAG 128
#define WAIT_ANY (-1)
#define WAIT_MYPGRP 0
#define WCOREDUMP(status) ((status) & 0x80)
#define W_EXITCODE(code, signal) ((code) << 8 | (signal))
#define W_STOPCODE(signal) ((signal) << 8 | 0x7f)
__pid_t wait3(int *, int, struct rusage *) __NOTHROW;
__pid_t wait4(__pid_t, int *, int, struct rusage *) __NOTHROW;
#endif

#ifdef __WANT_OLD_XOPEN
#include <internal/timeval.h>
#endif
