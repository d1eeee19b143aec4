/* The integer types of the Linux kernel's own structures. */
#pragma once
#include <internal/base.h>
typedef unsigned char __u8;
typedef unsigned short __u16;
typedef unsigned __u32;
typedef unsigned long long __u64;
typedef signed char __s8;
typedef short __s16;
typedef int __s32;
typedef long long __s64;
typedef __u16 __be16;
typedef __u32 __be32;
typedef __u64 __be64;
typedef __u16 __le16;
typedef __u32 __le32;
typedef __u64 __le64;
typedef __u16 __sum16;
typedef long __kernel_long_t;
typedef unsigned long __kernel_ulong_t;
