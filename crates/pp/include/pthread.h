/* POSIX threads. Dumps of a lock's initializer show its members. */
#pragma once
#include <internal/locks.h>
#include <sched.h>
#include <time.h>
typedef unsigned long pthread_t;
typedef unsigned pthread_key_t;
typedef int pthread_once_t;
typedef volatile int pthread_spinlock_t;
typedef union pthread_attr_t { char __size[__ATTRIBUTE_BYTES]; long __align; } pthread_attr_t;
typedef union { char __size[__OPTION_BYTES]; int __align; } pthread_mutexattr_t;
typedef union { char __size[__OPTION_BYTES]; int __align; } pthread_condattr_t;
typedef union { char __size[__OPTION_BYTES]; int __align; } pthread_barrierattr_t;
typedef union { char __size[8]; long __align; } pthread_rwlockattr_t;
typedef union { char __size[8 + 3 * __SIZEOF_POINTER__]; long __align; } pthread_barrier_t;
typedef union { char __size[8 + 6 * __SIZEOF_POINTER__]; long __align; } pthread_rwlock_t;
#define PTHREAD_RWLOCK_INITIALIZER { { 0 } }

#if __SIZEOF_POINTER__ == 8
typedef struct __pthread_internal_list { struct __pthread_internal_list *__prev, *__next; } __pthread_list_t;
struct __pthread_mutex_s {
    int __lock; unsigned __count; int __owner; unsigned __nusers; int __kind;
    short __spins, __elision; __pthread_list_t __list;
};
#define PTHREAD_MUTEX_INITIALIZER { { 0, 0, 0, 0, 0, 0, 0, { 0, 0 } } }
#else
struct __pthread_mutex_s { int __lock; unsigned __count; int __owner; int __kind; unsigned __nusers; int __spins; };
#define PTHREAD_MUTEX_INITIALIZER { { 0, 0, 0, 0, 0, 0 } }
#endif
typedef union { struct __pthread_mutex_s __data; char __size[__MUTEX_BYTES]; long __align; } pthread_mutex_t;
struct __pthread_cond_s {
    union { unsigned long long __wseq; };
    union { unsigned long long __g1_start; };
    unsigned __glibc_unused___g_refs[2], __g_size[2], __g1_orig_size, __wrefs, __g_signals[2];
};
typedef union { struct __pthread_cond_s __data; char __size[48]; long long __align; } pthread_cond_t;
#define PTHREAD_COND_INITIALIZER { { { 0 }, { 0 }, { 0, 0 }, { 0, 0 }, 0, 0, { 0, 0 } } }

enum { PTHREAD_CREATE_JOINABLE, PTHREAD_CREATE_DETACHED };
enum { PTHREAD_MUTEX_NORMAL, PTHREAD_MUTEX_RECURSIVE, PTHREAD_MUTEX_ERRORCHECK, PTHREAD_MUTEX_DEFAULT = 0 };
enum { PTHREAD_PROCESS_PRIVATE, PTHREAD_PROCESS_SHARED };
enum { PTHREAD_SCOPE_SYSTEM, PTHREAD_SCOPE_PROCESS };
enum { PTHREAD_CANCEL_ENABLE, PTHREAD_CANCEL_DISABLE };
enum { PTHREAD_CANCEL_DEFERRED, PTHREAD_CANCEL_ASYNCHRONOUS };
#define PTHREAD_CANCELED ((void *)-1)
#define PTHREAD_ONCE_INIT 0
#define PTHREAD_BARRIER_SERIAL_THREAD -1

int pthread_create(pthread_t *__restrict, const pthread_attr_t *__restrict, void *(*)(void *), void *__restrict) __NOTHROW;
int pthread_join(pthread_t, void **);
void pthread_exit(void *) __NORETURN;
int pthread_detach(pthread_t) __LEAF;
int pthread_cancel(pthread_t);
void pthread_testcancel(void);
int pthread_setcancelstate(int, int *);
int pthread_setcanceltype(int, int *);
pthread_t pthread_self(void) __CONST;
int pthread_equal(pthread_t, pthread_t) __CONST;
int pthread_once(pthread_once_t *, void (*)(void));
int pthread_attr_init(pthread_attr_t *) __LEAF;
int pthread_attr_destroy(pthread_attr_t *) __LEAF;
int pthread_attr_setdetachstate(pthread_attr_t *, int) __LEAF;
int pthread_attr_setscope(pthread_attr_t *, int) __LEAF;
int pthread_attr_setstacksize(pthread_attr_t *, size_t) __LEAF;
int pthread_attr_getstacksize(const pthread_attr_t *__restrict, size_t *__restrict) __LEAF;
int pthread_mutex_init(pthread_mutex_t *, const pthread_mutexattr_t *) __LEAF;
int pthread_mutex_destroy(pthread_mutex_t *) __LEAF;
int pthread_mutex_lock(pthread_mutex_t *) __NOTHROW;
int pthread_mutex_trylock(pthread_mutex_t *) __NOTHROW;
int pthread_mutex_unlock(pthread_mutex_t *) __NOTHROW;
int pthread_mutex_timedlock(pthread_mutex_t *__restrict, const struct timespec *__restrict) __NOTHROW;
int pthread_mutexattr_init(pthread_mutexattr_t *) __LEAF;
int pthread_mutexattr_destroy(pthread_mutexattr_t *) __LEAF;
int pthread_mutexattr_settype(pthread_mutexattr_t *, int) __LEAF;
int pthread_mutexattr_setpshared(pthread_mutexattr_t *, int) __LEAF;
int pthread_cond_init(pthread_cond_t *__restrict, const pthread_condattr_t *__restrict) __LEAF;
int pthread_cond_destroy(pthread_cond_t *) __LEAF;
int pthread_cond_signal(pthread_cond_t *) __NOTHROW;
int pthread_cond_broadcast(pthread_cond_t *) __NOTHROW;
int pthread_cond_wait(pthread_cond_t *__restrict, pthread_mutex_t *__restrict);
int pthread_cond_timedwait(pthread_cond_t *__restrict, pthread_mutex_t *__restrict, const struct timespec *__restrict);
int pthread_rwlock_init(pthread_rwlock_t *__restrict, const pthread_rwlockattr_t *__restrict) __LEAF;
int pthread_rwlock_destroy(pthread_rwlock_t *) __LEAF;
int pthread_rwlock_rdlock(pthread_rwlock_t *) __NOTHROW;
int pthread_rwlock_wrlock(pthread_rwlock_t *) __NOTHROW;
int pthread_rwlock_tryrdlock(pthread_rwlock_t *) __NOTHROW;
int pthread_rwlock_trywrlock(pthread_rwlock_t *) __NOTHROW;
int pthread_rwlock_unlock(pthread_rwlock_t *) __NOTHROW;
int pthread_barrier_init(pthread_barrier_t *__restrict, const pthread_barrierattr_t *__restrict, unsigned) __LEAF;
int pthread_barrier_destroy(pthread_barrier_t *) __LEAF;
int pthread_barrier_wait(pthread_barrier_t *) __NOTHROW;
int pthread_spin_init(pthread_spinlock_t *, int) __LEAF;
int pthread_spin_destroy(pthread_spinlock_t *) __LEAF;
int pthread_spin_lock(pthread_spinlock_t *) __NOTHROW;
int pthread_spin_trylock(pthread_spinlock_t *) __NOTHROW;
int pthread_spin_unlock(pthread_spinlock_t *) __NOTHROW;
int pthread_key_create(pthread_key_t *, void (*)(void *)) __LEAF;
int pthread_key_delete(pthread_key_t) __LEAF;
void *pthread_getspecific(pthread_key_t) __LEAF;
int pthread_setspecific(pthread_key_t, const void *) __LEAF;
