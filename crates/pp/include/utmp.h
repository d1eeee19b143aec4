/* Who is logged in. */
#pragma once
#define _UTMP_H 1
#include <sys/time.h>
#include <sys/types.h>
#define ACCOUNTING 9
#define BOOT_TIME 2
#define DEAD_PROCESS 8
#define EMPTY 0
#define INIT_PROCESS 5
#define LOGIN_PROCESS 6
#define NEW_TIME 3
#define OLD_TIME 4
#define RUN_LVL 1
#define USER_PROCESS 7
#define UT_UNKNOWN 0
#define UT_LINESIZE 32
#define UT_NAMESIZE 32
#define UT_HOSTSIZE 256

struct exit_status { short e_termination, e_exit; };
struct utmp {
    short ut_type; pid_t ut_pid; char ut_line[32], ut_id[4], ut_user[32], ut_host[256]; struct exit_status ut_exit;
    int32_t ut_session; struct { int32_t tv_sec, tv_usec; } ut_tv; int32_t ut_addr_v6[4]; char __glibc_reserved[20];
};
#define ut_name ut_user
#define ut_time ut_tv.tv_sec
#define UTMP_FILE "/var/run/utmp"
#define WTMP_FILE "/var/log/wtmp"
struct utmp *getutent(void) __LEAF;
void setutent(void) __LEAF;
void endutent(void) __LEAF;
int utmpname(const char *) __LEAF;
int login_tty(int) __LEAF;
