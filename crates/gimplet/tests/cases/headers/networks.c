#include <net/if.h>
#include <netdb.h>
#include <netinet/if_ether.h>
#include <netinet/ip6.h>
#include <netinet/ip_icmp.h>
#include <sys/select.h>
#include <sys/un.h>

int control(struct msghdr *message) {
    int sum = 0;
    for (struct cmsghdr *c = CMSG_FIRSTHDR(message); c; c = CMSG_NXTHDR(message, c))
        sum += *(int *)CMSG_DATA(c);
    return sum;
}

int local(struct sockaddr_un *address) { return SUN_LEN(address); }

int kinds(struct in6_addr *a) {
    struct in6_addr any = IN6ADDR_ANY_INIT, self = IN6ADDR_LOOPBACK_INIT;
    return IN6_IS_ADDR_LOOPBACK(a) + IN6_IS_ADDR_V4MAPPED(&any) + IN6_IS_ADDR_MULTICAST(&self) + a->s6_addr[1];
}

int members(struct ifreq *r, struct ifconf *c, struct hostent *h, struct icmp *i, struct ip6_hdr *v, struct ether_arp *e) {
    return r->ifr_name[0] + r->ifr_ifindex + r->ifr_flags + r->ifr_hwaddr.sa_family + *c->ifc_buf + *h->h_addr
        + i->icmp_id + i->icmp_seq + i->icmp_data[0] + v->ip6_plen + v->ip6_vfc + e->arp_op + h_errno;
}

int sets(int fd) {
    fd_set set;
    FD_ZERO(&set);
    FD_SET(fd, &set);
    FD_CLR(0, &set);
    return FD_ISSET(fd, &set);
}
