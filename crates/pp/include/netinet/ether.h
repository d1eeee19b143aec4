/* Ethernet addresses as text. */
#pragma once
#define _NETINET_ETHER_H 1
#include <netinet/if_ether.h>

#ifdef __WANT_BSD
char *ether_ntoa(const struct ether_addr *) __LEAF;
char *ether_ntoa_r(const struct ether_addr *, char *) __LEAF;
struct ether_addr *ether_aton(const char *) __LEAF;
struct ether_addr *ether_aton_r(const char *, struct ether_addr *) __LEAF;
#endif
