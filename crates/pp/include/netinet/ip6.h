/* The header of IPv6. */
#pragma once
#define _NETINET_IP6_H 1
#include <inttypes.h>
#include <netinet/in.h>
#define IP6OPT_PAD1 0
#define IP6OPT_TYPE_SKIP 0
#define IP6OPT_PADN 1
#define IP6OPT_TUNNEL_LIMIT 4
#define IP6OPT_ROUTER_ALERT 5
#define IP6OPT_JUMBO_LEN 6
#define IP6OPT_TYPE_MUTABLE 32
#define IP6OPT_TYPE_DISCARD 64
#define IP6OPT_TYPE_FORCEICMP 128
#define IP6OPT_TYPE_ICMP 192
#define IP6OPT_JUMBO 194
#define IP6OPT_NSAP_ADDR 195
#define IP6F_MORE_FRAG 256
#define IP6F_RESERVED_MASK 1536
#define IP6F_OFF_MASK 0xf8ff
#define IP6_ALERT_MLD 0
#define IP6_ALERT_RSVP 0x100
#define IP6_ALERT_AN 0x200

struct ip6_hdr {
    union {
        struct ip6_hdrctl { uint32_t ip6_un1_flow; uint16_t ip6_un1_plen; uint8_t ip6_un1_nxt, ip6_un1_hlim; } ip6_un1;
        uint8_t ip6_un2_vfc;
    } ip6_ctlun;
    struct in6_addr ip6_src, ip6_dst;
};
#define ip6_vfc ip6_ctlun.ip6_un2_vfc
#define ip6_flow ip6_ctlun.ip6_un1.ip6_un1_flow
#define ip6_plen ip6_ctlun.ip6_un1.ip6_un1_plen
#define ip6_nxt ip6_ctlun.ip6_un1.ip6_un1_nxt
#define ip6_hlim ip6_ctlun.ip6_un1.ip6_un1_hlim
#define ip6_hops ip6_ctlun.ip6_un1.ip6_un1_hlim
struct ip6_ext { uint8_t ip6e_nxt, ip6e_len; };
