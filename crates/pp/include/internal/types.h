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
