/* Waiting for several files. */
#pragma once
#define _SYS_SELECT_H 1
#include <internal/sigset.h>
#include <internal/timeval.h>
typedef __time_t time_t;
typedef __suseconds_t suseconds_t;
typedef __sigset_t sigset_t;
typedef long __fd_mask;
#define FD_SETSIZE 1024
#define __FD_BITS (8 * (int)sizeof(__fd_mask))
#define __FD_BIT(fd) ((__fd_mask)(1UL << (fd) % __FD_BITS))
#define FD_SET(fd, set) ((void)(__FD_WORD(fd, set) |= __FD_BIT(fd)))
#define FD_CLR(fd, set) ((void)(__FD_WORD(fd, set) &= ~__FD_BIT(fd)))
#define FD_ISSET(fd, set) ((__FD_WORD(fd, set) & __FD_BIT(fd)) != 0)
#ifdef __WANT_XOPEN
#define __FD_WORDS fds_bits
#else
#define __FD_WORDS __fds_bits
#endif
typedef struct { __fd_mask __FD_WORDS[1024 / __FD_BITS]; } fd_set;
#define __FD_WORD(fd, set) (set)->__FD_WORDS[(fd) / __FD_BITS]
#define FD_ZERO(set) do { \
    unsigned __i; fd_set *__arr = (set); \
    for (__i = 0; __i < sizeof(fd_set) / sizeof(__fd_mask); ++__i) __arr->__FD_WORDS[__i] = 0; } while (0)
int select(int, fd_set *__restrict, fd_set *__restrict, fd_set *__restrict, struct timeval *__restrict);

#ifdef __WANT_POSIX
#include <internal/timespec.h>
int pselect(int, fd_set *__restrict, fd_set *__restrict, fd_set *__restrict, const struct timespec *__restrict,
    const __sigset_t *__restrict);
#endif

#ifdef __WANT_BSD
typedef __fd_mask fd_mask;
#define NFDBITS __FD_BITS
#endif
