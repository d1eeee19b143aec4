/* The integer types of the Linux kernel's own structures. */
#pragma once
#include <internal/base.h>
typedef unsigned char __u8;
typedef unsigned short __u16;
typedef unsigned __u32;
typedef unsigned long long __u64;
typedef __u16 __be16;
typedef long __kernel_long_t;
typedef unsigned long __kernel_ulong_t;
