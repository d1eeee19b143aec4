/* Points in time. */
#pragma once
#include <internal/types.h>
typedef __time_t time_t;
typedef __clock_t clock_t;
struct timespec { __time_t tv_sec; __syscall_slong_t tv_nsec; };
