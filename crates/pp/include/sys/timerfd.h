/* Timers that are read as files. */
#pragma once
#define _SYS_TIMERFD_H 1
#include <internal/itimerspec.h>
#include <time.h>
#define TFD_TIMER_ABSTIME 1
#define TFD_TIMER_CANCEL_ON_SET 2
#define TFD_NONBLOCK 0x800
#define TFD_CLOEXEC 0x80000
int timerfd_create(__clockid_t, int) __LEAF;
int timerfd_settime(int, int, const struct itimerspec *, struct itimerspec *) __LEAF;
int timerfd_gettime(int, struct itimerspec *) __LEAF;
