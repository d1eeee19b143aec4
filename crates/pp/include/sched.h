/* Scheduling. */
#pragma once
#include <internal/process.h>
#define SCHED_OTHER 0
#define SCHED_FIFO 1
#define SCHED_RR 2
struct sched_param { int sched_priority; };
int sched_yield(void) __LEAF;
