/* Dates and clocks. */
#pragma once
#include <internal/moments.h>
#include <internal/size.h>
#define CLOCKS_PER_SEC ((__clock_t)1000000)
struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
#if defined __linux__ || defined __wasm__
    long tm_gmtoff;
    const char *tm_zone;
#endif
};
clock_t clock(void) __LEAF;
time_t time(time_t *) __LEAF;
double difftime(time_t, time_t) __CONST;
time_t mktime(struct tm *) __LEAF;
size_t strftime(char *__restrict, size_t, const char *__restrict, const struct tm *__restrict) __LEAF;
struct tm *gmtime(const time_t *) __LEAF;
struct tm *localtime(const time_t *) __LEAF;
char *asctime(const struct tm *) __LEAF;
char *ctime(const time_t *) __LEAF;
#ifdef __WANT_C11
#define TIME_UTC 1
int timespec_get(struct timespec *, int) __LEAF;
#endif
#if defined __WANT_POSIX || defined __WANT_C23
struct tm *gmtime_r(const time_t *__restrict, struct tm *__restrict) __LEAF;
struct tm *localtime_r(const time_t *__restrict, struct tm *__restrict) __LEAF;
time_t timegm(struct tm *) __LEAF;
#endif
#ifdef __WANT_POSIX
#include <internal/process.h>
typedef __clockid_t clockid_t;
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4
int clock_gettime(clockid_t, struct timespec *) __LEAF;
int clock_getres(clockid_t, struct timespec *) __LEAF;
int nanosleep(const struct timespec *, struct timespec *);
char *asctime_r(const struct tm *__restrict, char *__restrict) __LEAF;
char *ctime_r(const time_t *__restrict, char *__restrict) __LEAF;
void tzset(void) __LEAF;
#endif
