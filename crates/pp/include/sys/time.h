/* The time of day, and timers. */
#pragma once
#define _SYS_TIME_H 1
#include <sys/select.h>
enum __itimer_which { __ITIMER_REAL, __ITIMER_VIRTUAL, __ITIMER_PROF };
#ifdef __WANT_GNU
typedef enum __itimer_which __itimer_which_t;
#else
typedef int __itimer_which_t;
#endif
#define ITIMER_REAL 0
#define ITIMER_VIRTUAL 1
#define ITIMER_PROF 2
struct itimerval { struct timeval it_interval; struct timeval it_value; };
int gettimeofday(struct timeval *__restrict, void *__restrict) __LEAF;
int getitimer(__itimer_which_t, struct itimerval *) __LEAF;
int setitimer(__itimer_which_t, const struct itimerval *__restrict, struct itimerval *__restrict) __LEAF;
int utimes(const char *, const struct timeval *) __LEAF;

#ifdef __WANT_BSD
struct timezone { int tz_minuteswest; int tz_dsttime; };
#define timersub(a, b, result) do { \
    (result)->tv_sec = (a)->tv_sec - (b)->tv_sec; (result)->tv_usec = (a)->tv_usec - (b)->tv_usec; \
    if ((result)->tv_usec < 0) { --(result)->tv_sec; (result)->tv_usec += 1000000; } } while (0)
#define timeradd(a, b, result) do { \
    (result)->tv_sec = (a)->tv_sec + (b)->tv_sec; (result)->tv_usec = (a)->tv_usec + (b)->tv_usec; \
    if ((result)->tv_usec >= 1000000) { ++(result)->tv_sec; (result)->tv_usec -= 1000000; } } while (0)
#define timerisset(time) ((time)->tv_sec || (time)->tv_usec)
#define timerclear(time) ((time)->tv_sec = (time)->tv_usec = 0)
#define timercmp(a, b, OP) ((a)->tv_sec == (b)->tv_sec ? (a)->tv_usec OP (b)->tv_usec : (a)->tv_sec OP (b)->tv_sec)
int settimeofday(const struct timeval *, const struct timezone *) __LEAF;
int adjtime(const struct timeval *, struct timeval *) __LEAF;
int futimes(int, const struct timeval *) __LEAF;
int lutimes(const char *, const struct timeval *) __LEAF;
#endif

#ifdef __WANT_GNU
#define TIMEVAL_TO_TIMESPEC(from, to) { (to)->tv_sec = (from)->tv_sec; (to)->tv_nsec = (from)->tv_usec * 1000; }
#define TIMESPEC_TO_TIMEVAL(to, from) { (to)->tv_sec = (from)->tv_sec; (to)->tv_usec = (from)->tv_nsec / 1000; }
#endif
