/* Waiting for several files. */
#pragma once
#include <internal/timeval.h>
typedef long __fd_mask;
#define FD_SETSIZE 1024
#define __FD_BITS (8 * (int)sizeof(__fd_mask))
typedef struct { __fd_mask __fds_bits[FD_SETSIZE / __FD_BITS]; } fd_set;
#define __FD_WORD(fd, set) (set)->__fds_bits[(fd) / __FD_BITS]
#define __FD_BIT(fd) ((__fd_mask)(1UL << (fd) % __FD_BITS))
#define FD_SET(fd, set) ((void)(__FD_WORD(fd, set) |= __FD_BIT(fd)))
#define FD_CLR(fd, set) ((void)(__FD_WORD(fd, set) &= ~__FD_BIT(fd)))
#define FD_ISSET(fd, set) ((__FD_WORD(fd, set) & __FD_BIT(fd)) != 0)
#define FD_ZERO(set) do { \
    unsigned __i; fd_set *__arr = (set); \
    for (__i = 0; __i < sizeof(fd_set) / sizeof(__fd_mask); ++__i) __arr->__fds_bits[__i] = 0; } while (0)
int select(int, fd_set *__restrict, fd_set *__restrict, fd_set *__restrict, struct timeval *__restrict);
