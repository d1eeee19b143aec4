/* The reserved names of the system's types. Dumps show them as the types of results and members. */
#pragma once
#include <internal/base.h>
typedef __INT8_TYPE__ __int8_t;
typedef __INT16_TYPE__ __int16_t;
typedef __INT32_TYPE__ __int32_t;
typedef __INT64_TYPE__ __int64_t;
typedef __UINT8_TYPE__ __uint8_t;
typedef __UINT16_TYPE__ __uint16_t;
typedef __UINT32_TYPE__ __uint32_t;
typedef __UINT64_TYPE__ __uint64_t;
typedef __PTRDIFF_TYPE__ __ssize_t;
typedef long __off_t;
typedef __INT64_TYPE__ __off64_t;
typedef long __clock_t;
#ifdef __linux__
typedef long __time_t;
#else
typedef long long __time_t;
#endif
typedef long __suseconds_t;
typedef long __syscall_slong_t;
typedef unsigned __useconds_t;
typedef int __clockid_t;
typedef int __pid_t;
typedef unsigned __uid_t;
typedef unsigned __gid_t;
typedef unsigned __mode_t;
typedef __UINT64_TYPE__ __dev_t;
typedef unsigned long __ino_t;
typedef long __blkcnt_t;
#if defined __aarch64__ || defined __riscv
typedef unsigned __nlink_t;
typedef int __blksize_t;
#else
typedef __SIZE_TYPE__ __nlink_t;
typedef long __blksize_t;
#endif
typedef __int8_t __int_least8_t;
typedef __int16_t __int_least16_t;
typedef __int32_t __int_least32_t;
typedef __int64_t __int_least64_t;
typedef __uint8_t __uint_least8_t;
typedef __uint16_t __uint_least16_t;
typedef __uint32_t __uint_least32_t;
typedef __uint64_t __uint_least64_t;
typedef __INTMAX_TYPE__ __intmax_t;
typedef __UINTMAX_TYPE__ __uintmax_t;
typedef __INTPTR_TYPE__ __intptr_t;
typedef unsigned char __u_char;
typedef unsigned short __u_short;
typedef unsigned __u_int;
typedef unsigned long __u_long;
typedef __INT64_TYPE__ __quad_t;
typedef __UINT64_TYPE__ __u_quad_t;
typedef unsigned long __syscall_ulong_t;
typedef long __fsword_t;
typedef __off64_t __loff_t;
typedef __UINT64_TYPE__ __ino64_t;
typedef __INT64_TYPE__ __blkcnt64_t;
typedef unsigned long __fsblkcnt_t;
typedef unsigned long __fsfilcnt_t;
typedef __UINT64_TYPE__ __fsblkcnt64_t;
typedef __UINT64_TYPE__ __fsfilcnt64_t;
typedef unsigned long __rlim_t;
typedef __UINT64_TYPE__ __rlim64_t;
typedef unsigned __id_t;
typedef int __key_t;
typedef int __daddr_t;
typedef char *__caddr_t;
typedef void *__timer_t;
typedef unsigned __socklen_t;
typedef struct { int __val[2]; } __fsid_t;
