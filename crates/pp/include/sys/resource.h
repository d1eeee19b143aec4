/* A process's limits, use of resources and priority. */
#pragma once
#define _SYS_RESOURCE_H 1
#include <internal/timeval.h>
#define PRIO_MIN (-20)
#define PRIO_PROCESS 0
#define PRIO_PGRP 1
#define PRIO_USER 2
#define PRIO_MAX 20
#define RLIMIT_CPU 0
#define RLIMIT_FSIZE 1
#define RLIMIT_DATA 2
#define RLIMIT_STACK 3
#define RLIMIT_CORE 4
#define RLIMIT_RSS 5
#define RLIMIT_NPROC 6
#define RLIMIT_NOFILE 7
#define RLIMIT_OFILE 7
#define RLIMIT_MEMLOCK 8
#define RLIMIT_AS 9
#define RLIMIT_LOCKS 10
#define RLIMIT_SIGPENDING 11
#define RLIMIT_MSGQUEUE 12
#define RLIMIT_NICE 13
#define RLIMIT_RTPRIO 14
#define RLIMIT_RTTIME 15
#define RLIMIT_NLIMITS 16
#define RLIM_NLIMITS 16
#define RUSAGE_CHILDREN (-1)
#define RUSAGE_SELF 0

typedef __id_t id_t;
enum __rlimit_resource { __RLIMIT_CPU };
enum __rusage_who { __RUSAGE_CHILDREN = -1 };
enum __priority_which { __PRIO_PROCESS };
#ifdef __WANT_GNU
typedef enum __rlimit_resource __rlimit_resource_t;
typedef enum __rusage_who __rusage_who_t;
typedef enum __priority_which __priority_which_t;
#else
typedef int __rlimit_resource_t;
typedef int __rusage_who_t;
typedef int __priority_which_t;
#endif
typedef __rlim_t rlim_t;
#define RLIM_INFINITY ((__rlim_t)-1)
#define RLIM_SAVED_MAX RLIM_INFINITY
#define RLIM_SAVED_CUR RLIM_INFINITY
struct rlimit { rlim_t rlim_cur, rlim_max; };
#define __COUNTER(name) union { long ru_##name; __syscall_slong_t __ru_##name##_word; }
struct rusage {
    struct timeval ru_utime, ru_stime;
    __COUNTER(maxrss); __COUNTER(ixrss); __COUNTER(idrss); __COUNTER(isrss); __COUNTER(minflt); __COUNTER(majflt);
    __COUNTER(nswap); __COUNTER(inblock); __COUNTER(oublock); __COUNTER(msgsnd); __COUNTER(msgrcv);
    __COUNTER(nsignals); __COUNTER(nvcsw); __COUNTER(nivcsw);
};
int getrlimit(__rlimit_resource_t, struct rlimit *) __LEAF;
int setrlimit(__rlimit_resource_t, const struct rlimit *) __LEAF;
int getrusage(__rusage_who_t, struct rusage *) __LEAF;
int getpriority(__priority_which_t, id_t) __LEAF;
int setpriority(__priority_which_t, id_t, int) __LEAF;

#ifdef __WANT_GNU
#define RLIM64_INFINITY 0xffffffffffffffffULL
#define RUSAGE_LWP 1
#define RUSAGE_THREAD 1
int prlimit(__pid_t, enum __rlimit_resource, const struct rlimit *, struct rlimit *) __LEAF;
#endif
