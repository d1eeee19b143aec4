/* The name that POSIX gives to <sys/syslog.h>. */
#pragma once
#define _SYSLOG_H 1
#include <sys/syslog.h>
