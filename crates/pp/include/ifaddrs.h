/* The addresses of this machine's interfaces. */
#pragma once
#define _IFADDRS_H 1
#include <sys/socket.h>
struct ifaddrs {
    struct ifaddrs *ifa_next; char *ifa_name; unsigned ifa_flags; struct sockaddr *ifa_addr, *ifa_netmask;
    union { struct sockaddr *ifu_broadaddr, *ifu_dstaddr; } ifa_ifu;
    void *ifa_data;
};
#define ifa_broadaddr ifa_ifu.ifu_broadaddr
#define ifa_dstaddr ifa_ifu.ifu_dstaddr
int getifaddrs(struct ifaddrs **) __LEAF;
void freeifaddrs(struct ifaddrs *) __LEAF;
