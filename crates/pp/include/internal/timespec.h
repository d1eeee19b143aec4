/* Time to the nanosecond. */
#pragma once
#include <internal/types.h>
struct timespec { __time_t tv_sec; __syscall_slong_t tv_nsec; };
