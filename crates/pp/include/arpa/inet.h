/* Internet addresses as text. */
#pragma once
#define _ARPA_INET_H 1
#include <netinet/in.h>
in_addr_t inet_addr(const char *) __LEAF;
in_addr_t inet_network(const char *) __LEAF;
char *inet_ntoa(struct in_addr) __LEAF;
int inet_pton(int, const char *__restrict, void *__restrict) __LEAF;
const char *inet_ntop(int, const void *__restrict, char *__restrict, socklen_t) __LEAF;
in_addr_t inet_lnaof(struct in_addr) __LEAF;
in_addr_t inet_netof(struct in_addr) __LEAF;
struct in_addr inet_makeaddr(in_addr_t, in_addr_t) __LEAF;

#ifdef __WANT_BSD
int inet_aton(const char *, struct in_addr *) __LEAF;
#endif
