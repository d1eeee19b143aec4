/* The time of day, and timers. */
#pragma once
#include <sys/select.h>
typedef __suseconds_t suseconds_t;
struct timezone { int tz_minuteswest; int tz_dsttime; };
struct itimerval { struct timeval it_interval; struct timeval it_value; };
enum __itimer_which { ITIMER_REAL, ITIMER_VIRTUAL, ITIMER_PROF };
typedef int __itimer_which_t;
int gettimeofday(struct timeval *__restrict, void *__restrict) __LEAF;
int getitimer(__itimer_which_t, struct itimerval *) __LEAF;
int setitimer(__itimer_which_t, const struct itimerval *__restrict, struct itimerval *__restrict) __LEAF;
int utimes(const char *, const struct timeval *) __LEAF;
#define timersub(a, b, result) do { \
    (result)->tv_sec = (a)->tv_sec - (b)->tv_sec; (result)->tv_usec = (a)->tv_usec - (b)->tv_usec; \
    if ((result)->tv_usec < 0) { --(result)->tv_sec; (result)->tv_usec += 1000000; } } while (0)
