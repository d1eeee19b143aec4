/* Time to the millisecond, in the old way. */
#pragma once
#define _SYS_TIMEB_H 1
#include <internal/types.h>
typedef __time_t time_t;
struct timeb { time_t time; unsigned short millitm; short timezone, dstflag; };
int ftime(struct timeb *);
