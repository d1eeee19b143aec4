/* The types of POSIX threads. Dumps of a lock's initializer show its members. */
#pragma once
#include <internal/thread-attributes.h>
typedef unsigned long pthread_t;
typedef unsigned pthread_key_t;
typedef int pthread_once_t;
typedef union { char __size[__OPTION_BYTES]; int __align; } pthread_mutexattr_t;
typedef union { char __size[__OPTION_BYTES]; int __align; } pthread_condattr_t;
#if __SIZEOF_POINTER__ == 8
typedef struct __pthread_internal_list { struct __pthread_internal_list *__prev, *__next; } __pthread_list_t;
struct __pthread_mutex_s {
    int __lock; unsigned __count; int __owner; unsigned __nusers; int __kind;
    short __spins, __elision; __pthread_list_t __list;
};
struct __pthread_rwlock_arch_t {
    unsigned __readers, __writers, __wrphase_futex, __writers_futex, __pad3, __pad4; int __cur_writer, __shared;
    signed char __rwelision; unsigned char __pad1[7]; unsigned long __pad2; unsigned __flags;
};
#define __MUTEX_OF_KIND(kind) { { 0, 0, 0, 0, kind, 0, 0, { 0, 0 } } }
#define __RWLOCK_OF_KIND(kind) { { 0, 0, 0, 0, 0, 0, 0, 0, 0, { 0, 0, 0, 0, 0, 0, 0 }, 0, kind } }
#else
struct __pthread_mutex_s { int __lock; unsigned __count; int __owner; int __kind; unsigned __nusers; int __spins; };
struct __pthread_rwlock_arch_t {
    unsigned __readers, __writers, __wrphase_futex, __writers_futex, __pad3, __pad4, __flags; int __cur_writer;
};
#define __MUTEX_OF_KIND(kind) { { 0, 0, 0, kind, 0, 0 } }
#define __RWLOCK_OF_KIND(kind) { { 0, 0, 0, 0, 0, 0, kind, 0 } }
#endif
struct __pthread_cond_s {
    union { unsigned long long __wseq; struct { unsigned __low, __high; } __wseq32; };
    union { unsigned long long __g1_start; struct { unsigned __low, __high; } __g1_start32; };
    unsigned __glibc_unused___g_refs[2], __g_size[2], __g1_orig_size, __wrefs, __g_signals[2];
};
typedef union { struct __pthread_mutex_s __data; char __size[__MUTEX_BYTES]; long __align; } pthread_mutex_t;
typedef union { struct __pthread_cond_s __data; char __size[48]; long long __align; } pthread_cond_t;

#ifdef __WANT_POSIX
typedef volatile int pthread_spinlock_t;
typedef union { char __size[__OPTION_BYTES]; int __align; } pthread_barrierattr_t;
typedef union { char __size[8]; long __align; } pthread_rwlockattr_t;
typedef union { char __size[8 + 3 * __SIZEOF_POINTER__]; long __align; } pthread_barrier_t;
typedef union { struct __pthread_rwlock_arch_t __data; char __size[8 + 6 * __SIZEOF_POINTER__]; long __align; } pthread_rwlock_t;
#endif
