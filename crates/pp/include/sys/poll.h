/* Waiting for several files. */
#pragma once
#include <internal/base.h>
#define _SYS_POLL_H 1
#define POLLIN 1
#define POLLPRI 2
#define POLLOUT 4
#define POLLERR 8
#define POLLHUP 0x10
#define POLLNVAL 0x20

typedef unsigned long nfds_t;
struct pollfd { int fd; short events, revents; };
int poll(struct pollfd *, nfds_t, int);

#if defined __WANT_POSIX_2008 || defined __WANT_XOPEN
#define POLLRDNORM 0x40
#define POLLRDBAND 0x80
#define POLLWRNORM 0x100
#define POLLWRBAND 0x200
#endif

#ifdef __WANT_GNU
#include <internal/sigset.h>
#include <internal/timespec.h>
#define POLLMSG 0x400
#define POLLREMOVE 0x1000
#define POLLRDHUP 0x2000
typedef __time_t time_t;
int ppoll(struct pollfd *, nfds_t, const struct timespec *, const __sigset_t *);
#endif
