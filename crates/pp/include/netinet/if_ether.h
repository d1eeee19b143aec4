/* Address resolution on Ethernet. */
#pragma once
#define _NETINET_IF_ETHER_H 1
#include <linux/if_ether.h>
#include <sys/types.h>

#ifdef __WANT_BSD
#include <net/ethernet.h>
#include <net/if_arp.h>
struct ether_arp { struct arphdr ea_hdr; uint8_t arp_sha[6], arp_spa[4], arp_tha[6], arp_tpa[4]; };
#define arp_hrd ea_hdr.ar_hrd
#define arp_pro ea_hdr.ar_pro
#define arp_hln ea_hdr.ar_hln
#define arp_pln ea_hdr.ar_pln
#define arp_op ea_hdr.ar_op
#endif
