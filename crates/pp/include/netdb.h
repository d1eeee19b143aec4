/* The names of hosts, networks, services and protocols. */
#pragma once
#define _NETDB_H 1
#include <netinet/in.h>
struct hostent { char *h_name, **h_aliases; int h_addrtype, h_length; char **h_addr_list; };
struct netent { char *n_name, **n_aliases; int n_addrtype; uint32_t n_net; };
struct servent { char *s_name, **s_aliases; int s_port; char *s_proto; };
struct protoent { char *p_name, **p_aliases; int p_proto; };
int *__h_errno_location(void) __CONST;
struct hostent *gethostbyname(const char *);
struct hostent *gethostbyaddr(const void *, __socklen_t, int);
struct hostent *gethostent(void);
struct servent *getservbyname(const char *, const char *);
struct servent *getservbyport(int, const char *);
struct servent *getservent(void);
struct protoent *getprotobyname(const char *);
struct protoent *getprotobynumber(int);
struct protoent *getprotoent(void);
struct netent *getnetbyname(const char *);
struct netent *getnetbyaddr(uint32_t, int);
struct netent *getnetent(void);
void sethostent(int);
void setservent(int);
void setprotoent(int);
void setnetent(int);
void endhostent(void);
void endservent(void);
void endprotoent(void);
void endnetent(void);

#if defined __WANT_C11 || !defined __WANT_POSIX_2008
#define HOST_NOT_FOUND 1
#define NO_RECOVERY 3
#define NO_DATA 4
#define TRY_AGAIN 2
#define h_errno (*__h_errno_location())
#endif

#ifdef __WANT_POSIX
#define AI_PASSIVE 1
#define AI_CANONNAME 2
#define AI_NUMERICHOST 4
#define AI_V4MAPPED 8
#define AI_ALL 0x10
#define AI_ADDRCONFIG 0x20
#define AI_NUMERICSERV 0x400
#define EAI_OVERFLOW (-12)
#define EAI_SYSTEM (-11)
#define EAI_MEMORY (-10)
#define EAI_SERVICE (-8)
#define EAI_SOCKTYPE (-7)
#define EAI_FAMILY (-6)
#define EAI_FAIL (-4)
#define EAI_AGAIN (-3)
#define EAI_NONAME (-2)
#define EAI_BADFLAGS (-1)
#define IPPORT_RESERVED 1024
#define NI_NUMERICHOST 1
#define NI_NUMERICSERV 2
#define NI_NOFQDN 4
#define NI_NAMEREQD 8
#define NI_DGRAM 0x10

struct addrinfo {
    int ai_flags, ai_family, ai_socktype, ai_protocol;
    socklen_t ai_addrlen; struct sockaddr *ai_addr; char *ai_canonname; struct addrinfo *ai_next;
};
int getaddrinfo(const char *__restrict, const char *__restrict, const struct addrinfo *__restrict,
    struct addrinfo **__restrict);
void freeaddrinfo(struct addrinfo *) __LEAF;
const char *gai_strerror(int) __LEAF;
int getnameinfo(const struct sockaddr *__restrict, socklen_t, char *__restrict, socklen_t, char *__restrict,
    socklen_t, int);
#endif

#ifdef __WANT_BSD
#define NETDB_INTERNAL (-1)
#define NETDB_SUCCESS 0
#define NI_MAXSERV 32
#define NI_MAXHOST 1025
#define NO_ADDRESS 4
#define h_addr h_addr_list[0]
const char *hstrerror(int) __LEAF;
void herror(const char *) __LEAF;
struct hostent *gethostbyname2(const char *, int);
int gethostbyname_r(const char *__restrict, struct hostent *__restrict, char *__restrict, size_t,
    struct hostent **__restrict, int *__restrict);
#endif

#ifdef __WANT_GNU
#include <internal/signal-event.h>
#define AI_IDN 0x40
#define AI_CANONIDN 0x80
#define AI_IDN_ALLOW_UNASSIGNED 0x100
#define AI_IDN_USE_STD3_ASCII_RULES 0x200
#define EAI_IDN_ENCODE (-105)
#define EAI_INTR (-104)
#define EAI_ALLDONE (-103)
#define EAI_NOTCANCELED (-102)
#define EAI_CANCELED (-101)
#define EAI_INPROGRESS (-100)
#define EAI_ADDRFAMILY (-9)
#define EAI_NODATA (-5)
#define GAI_WAIT 0
#define GAI_NOWAIT 1
#define NI_IDN 0x20
#define NI_IDN_ALLOW_UNASSIGNED 0x40
#define NI_IDN_USE_STD3_ASCII_RULES 0x80
#define SCOPE_DELIMITER 37
#endif
