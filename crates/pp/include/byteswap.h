/* Reversing the order of bytes. */
#pragma once
#define _BYTESWAP_H 1
#include <internal/swap.h>
#define bswap_16(x) __bswap_16(x)
#define bswap_32(x) __bswap_32(x)
#define bswap_64(x) __bswap_64(x)
