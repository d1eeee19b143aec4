/* A thread's priority. */
#pragma once
#include <internal/base.h>
struct sched_param { int sched_priority; };
