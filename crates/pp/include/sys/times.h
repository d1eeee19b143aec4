/* The processor time of a process. */
#pragma once
#define _SYS_TIMES_H 1
#include <internal/types.h>
typedef __clock_t clock_t;
struct tms { clock_t tms_utime, tms_stime, tms_cutime, tms_cstime; };
clock_t times(struct tms *) __LEAF;
