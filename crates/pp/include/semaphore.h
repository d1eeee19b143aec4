/* POSIX semaphores. */
#pragma once
#define _SEMAPHORE_H 1
#include <sys/types.h>
typedef union { char __size[4 * __SIZEOF_POINTER__]; long __align; } sem_t;
#define SEM_FAILED ((sem_t *)0)
int sem_init(sem_t *, int, unsigned) __LEAF;
sem_t *sem_open(const char *, int, ...) __LEAF;
int sem_destroy(sem_t *) __LEAF;
int sem_close(sem_t *) __LEAF;
int sem_unlink(const char *) __LEAF;
int sem_wait(sem_t *);
int sem_trywait(sem_t *) __NOTHROW;
int sem_post(sem_t *) __NOTHROW;
int sem_getvalue(sem_t *__restrict, int *__restrict) __LEAF;

#ifdef __WANT_POSIX
#include <internal/timespec.h>
int sem_timedwait(sem_t *__restrict, const struct timespec *__restrict);
#endif

#ifdef __WANT_GNU
int sem_clockwait(sem_t *__restrict, clockid_t, const struct timespec *__restrict);
#endif
