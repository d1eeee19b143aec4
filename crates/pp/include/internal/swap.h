/* The functions that dumps show for a change of byte order. */
#pragma once
#include <internal/types.h>
static __inline __uint16_t __bswap_16(__uint16_t __bsx) { return __builtin_bswap16(__bsx); }
static __inline __uint32_t __bswap_32(__uint32_t __bsx) { return __builtin_bswap32(__bsx); }
static __inline __uint64_t __bswap_64(__uint64_t __bsx) { return __builtin_bswap64(__bsx); }
static __inline __uint16_t __uint16_identity(__uint16_t __x) { return __x; }
static __inline __uint32_t __uint32_identity(__uint32_t __x) { return __x; }
static __inline __uint64_t __uint64_identity(__uint64_t __x) { return __x; }
