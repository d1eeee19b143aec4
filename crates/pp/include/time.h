/* Dates and clocks. */
#pragma once
#define _TIME_H 1
#include <internal/locale.h>
#include <internal/null.h>
#include <internal/size.h>
#include <internal/types.h>
struct sigevent;
typedef __time_t time_t;
typedef __clock_t clock_t;
#ifdef __WANT_BSD
#define __TIME_ZONE_MEMBERS long tm_gmtoff; const char *tm_zone;
#else
#define __TIME_ZONE_MEMBERS long __tm_gmtoff; const char *__tm_zone;
#endif
struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
#if defined __linux__ || defined __wasm__
    __TIME_ZONE_MEMBERS
#endif
};
#define CLOCKS_PER_SEC ((__clock_t)1000000)
clock_t clock(void) __LEAF;
time_t time(time_t *) __LEAF;
double difftime(time_t, time_t) __CONST;
time_t mktime(struct tm *) __LEAF;
size_t strftime(char *__restrict, size_t, const char *__restrict, const struct tm *__restrict) __LEAF;
struct tm *gmtime(const time_t *) __LEAF;
struct tm *localtime(const time_t *) __LEAF;
char *asctime(const struct tm *) __LEAF;
char *ctime(const time_t *) __LEAF;

#if defined __WANT_C11 || defined __WANT_POSIX
#include <internal/timespec.h>
#endif

#if defined __WANT_C23 || defined __WANT_POSIX
struct tm *gmtime_r(const time_t *__restrict, struct tm *__restrict) __LEAF;
struct tm *localtime_r(const time_t *__restrict, struct tm *__restrict) __LEAF;
#endif

#ifdef __WANT_POSIX
#include <internal/itimerspec.h>
#define CLOCK_REALTIME_COARSE 5
#define CLOCK_MONOTONIC_COARSE 6
#define CLOCK_BOOTTIME 7
#define CLOCK_REALTIME_ALARM 8
#define CLOCK_BOOTTIME_ALARM 9
#define CLOCK_TAI 11
#define TIMER_ABSTIME 1

typedef __pid_t pid_t;
typedef __timer_t timer_t;
typedef __clockid_t clockid_t;
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#define CLOCK_THREAD_CPUTIME_ID 3
#define CLOCK_MONOTONIC_RAW 4
extern char *tzname[2];
int clock_gettime(clockid_t, struct timespec *) __LEAF;
int clock_getres(clockid_t, struct timespec *) __LEAF;
int nanosleep(const struct timespec *, struct timespec *);
char *asctime_r(const struct tm *__restrict, char *__restrict) __LEAF;
char *ctime_r(const time_t *__restrict, char *__restrict) __LEAF;
void tzset(void) __LEAF;
int clock_settime(clockid_t, const struct timespec *) __LEAF;
int clock_getcpuclockid(pid_t, clockid_t *) __LEAF;
int clock_nanosleep(clockid_t, int, const struct timespec *, struct timespec *);
int timer_create(clockid_t, struct sigevent *__restrict, timer_t *__restrict) __LEAF;
int timer_delete(timer_t) __LEAF;
int timer_getoverrun(timer_t) __LEAF;
int timer_gettime(timer_t, struct itimerspec *) __LEAF;
int timer_settime(timer_t, int, const struct itimerspec *__restrict, struct itimerspec *__restrict) __LEAF;
#endif

#ifdef __WANT_C11
#define TIME_UTC 1
int timespec_get(struct timespec *, int) __LEAF;
#endif

#ifdef __WANT_POSIX_2008
size_t strftime_l(char *__restrict, size_t, const char *__restrict, const struct tm *__restrict, locale_t) __LEAF;
#endif

#if defined __WANT_XOPEN || defined __WANT_BSD
extern int daylight;
extern long timezone;
#endif

#ifdef __WANT_XOPEN
extern int getdate_err;
char *strptime(const char *__restrict, const char *__restrict, struct tm *) __LEAF;
struct tm *getdate(const char *);
#endif

#ifdef __WANT_C23
int timespec_getres(struct timespec *, int) __LEAF;
#endif

#ifdef __WANT_BSD
time_t timegm(struct tm *) __LEAF;
int dysize(int) __CONST;
time_t timelocal(struct tm *) __LEAF;
#endif

#ifdef __WANT_GNU
#include <internal/timeval.h>
#define ADJ_OFFSET 1
#define ADJ_FREQUENCY 2
#define ADJ_MAXERROR 4
#define ADJ_ESTERROR 8
#define ADJ_STATUS 0x10
#define ADJ_TIMECONST 0x20
#define ADJ_TAI 0x80
#define ADJ_SETOFFSET 0x100
#define ADJ_MICRO 0x1000
#define ADJ_NANO 0x2000
#define ADJ_TICK 0x4000
#define ADJ_OFFSET_SINGLESHOT 0x8001
#define ADJ_OFFSET_SS_READ 0xa001
#define MOD_OFFSET 1
#define MOD_FREQUENCY 2
#define MOD_MAXERROR 4
#define MOD_ESTERROR 8
#define MOD_STATUS 0x10
#define MOD_TIMECONST 0x20
#define MOD_TAI 0x80
#define MOD_MICRO 0x1000
#define MOD_NANO 0x2000
#define MOD_CLKB 0x4000
#define MOD_CLKA 0x8001
#define STA_PLL 1
#define STA_PPSFREQ 2
#define STA_PPSTIME 4
#define STA_FLL 8
#define STA_INS 0x10
#define STA_DEL 0x20
#define STA_UNSYNC 0x40
#define STA_FREQHOLD 0x80
#define STA_PPSSIGNAL 0x100
#define STA_PPSJITTER 0x200
#define STA_PPSWANDER 0x400
#define STA_PPSERROR 0x800
#define STA_CLOCKERR 0x1000
#define STA_NANO 0x2000
#define STA_MODE 0x4000
#define STA_CLK 0x8000
#define STA_RONLY 0xff00
#endif
