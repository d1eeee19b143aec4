/* Scheduling. */
#pragma once
#define _SCHED_H 1
#include <internal/null.h>
#include <internal/sched-param.h>
#include <internal/size.h>
#include <internal/timespec.h>
typedef __pid_t pid_t;
typedef __time_t time_t;
#define SCHED_OTHER 0
#define SCHED_FIFO 1
#define SCHED_RR 2
typedef unsigned long __cpu_mask;
typedef struct { __cpu_mask __bits[128 / sizeof(long)]; } cpu_set_t;
#define sched_priority sched_priority
#define __CPU_BIT(cpu) ((__cpu_mask)1 << ((cpu) % (8 * sizeof(__cpu_mask))))
#define __CPU_WORD(cpu, set, word) ((word *)((set)->__bits))[(cpu) / (8 * sizeof(__cpu_mask))]
#define __WITH_CPU(cpu, work) (__extension__({ size_t __cpu = (cpu); __cpu / 8 < sizeof(cpu_set_t) ? (work) : 0; }))
int sched_yield(void) __LEAF;
int sched_get_priority_max(int) __LEAF;
int sched_get_priority_min(int) __LEAF;
int sched_getparam(__pid_t, struct sched_param *) __LEAF;
int sched_setparam(__pid_t, const struct sched_param *) __LEAF;
int sched_getscheduler(__pid_t) __LEAF;
int sched_setscheduler(__pid_t, int, const struct sched_param *) __LEAF;
int sched_rr_get_interval(__pid_t, struct timespec *) __LEAF;
int __sched_cpucount(size_t, const cpu_set_t *) __LEAF;

#ifdef __WANT_GNU
#define CSIGNAL 255
#define CLONE_VM 0x100
#define CLONE_FS 0x200
#define CLONE_FILES 0x400
#define CLONE_SIGHAND 0x800
#define CLONE_PIDFD 0x1000
#define CLONE_PTRACE 0x2000
#define CLONE_VFORK 0x4000
#define CLONE_PARENT 0x8000
#define CLONE_THREAD 0x10000
#define CLONE_NEWNS 0x20000
#define CLONE_SYSVSEM 0x40000
#define CLONE_SETTLS 0x80000
#define CLONE_PARENT_SETTID 0x100000
#define CLONE_CHILD_CLEARTID 0x200000
#define CLONE_DETACHED 0x400000
#define CLONE_UNTRACED 0x800000
#define CLONE_CHILD_SETTID 0x1000000
#define CLONE_NEWCGROUP 0x2000000
#define CLONE_NEWUTS 0x4000000
#define CLONE_NEWIPC 0x8000000
#define CLONE_NEWUSER 0x10000000
#define CLONE_NEWPID 0x20000000
#define CLONE_NEWNET 0x40000000
#define CLONE_IO 0x80000000U
#define CPU_SETSIZE 1024
#define SCHED_BATCH 3
#define SCHED_ISO 4
#define SCHED_IDLE 5
#define SCHED_DEADLINE 6
#define SCHED_RESET_ON_FORK 0x40000000

#define CPU_ZERO(set) do __builtin_memset(set, '\0', sizeof(cpu_set_t)); while (0)
#define CPU_SET(cpu, set) __WITH_CPU(cpu, __CPU_WORD(__cpu, set, __cpu_mask) |= __CPU_BIT(__cpu))
#define CPU_CLR(cpu, set) __WITH_CPU(cpu, __CPU_WORD(__cpu, set, __cpu_mask) &= ~__CPU_BIT(__cpu))
#define CPU_ISSET(cpu, set) __WITH_CPU(cpu, (__CPU_WORD(__cpu, set, const __cpu_mask) & __CPU_BIT(__cpu)) != 0)
#define CPU_COUNT(set) __sched_cpucount(sizeof(cpu_set_t), set)
int unshare(int) __LEAF;
int sched_getaffinity(__pid_t, size_t, cpu_set_t *) __LEAF;
int sched_setaffinity(__pid_t, size_t, const cpu_set_t *) __LEAF;
int sched_getcpu(void) __LEAF;
int getcpu(unsigned *, unsigned *) __LEAF;
int clone(int (*)(void *), void *, int, void *, ...) __LEAF;
int setns(int, int) __LEAF;
#endif
