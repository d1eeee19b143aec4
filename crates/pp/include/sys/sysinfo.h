/* The load and the memory of the system. */
#pragma once
#define _SYS_SYSINFO_H 1
#include <internal/kernel.h>
#define SI_LOAD_SHIFT 16
struct sysinfo {
    __kernel_long_t uptime; __kernel_ulong_t loads[3], totalram, freeram, sharedram, bufferram, totalswap, freeswap;
    __u16 procs, pad; __kernel_ulong_t totalhigh, freehigh; __u32 mem_unit; char _f[16 - 2 * sizeof(long)];
};
int sysinfo(struct sysinfo *) __LEAF;
int get_nprocs(void) __LEAF;
int get_nprocs_conf(void) __LEAF;
long get_phys_pages(void) __LEAF;
long get_avphys_pages(void) __LEAF;
