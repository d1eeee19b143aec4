/* Time to the microsecond. */
#pragma once
#include <internal/types.h>
struct timeval { __time_t tv_sec; __suseconds_t tv_usec; };
