/* The name of the system. */
#pragma once
#include <internal/base.h>
#define _SYS_UTSNAME_H 1
struct utsname {
    char sysname[65], nodename[65], release[65], version[65], machine[65];
#ifdef __WANT_GNU
    char domainname[65];
#else
    char __domainname[65];
#endif
};
int uname(struct utsname *) __LEAF;

#ifdef __WANT_BSD
#define SYS_NMLN 65
#endif
