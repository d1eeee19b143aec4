/* POSIX message queues. */
#pragma once
#define _MQUEUE_H 1
#include <fcntl.h>
#include <internal/signal-event.h>
#include <internal/timespec.h>
#include <sys/types.h>
typedef int mqd_t;
struct mq_attr { __syscall_slong_t mq_flags, mq_maxmsg, mq_msgsize, mq_curmsgs, __pad[4]; };
mqd_t mq_open(const char *, int, ...) __LEAF;
int mq_close(mqd_t) __LEAF;
int mq_unlink(const char *) __LEAF;
int mq_getattr(mqd_t, struct mq_attr *) __LEAF;
int mq_setattr(mqd_t, const struct mq_attr *__restrict, struct mq_attr *__restrict) __LEAF;
int mq_send(mqd_t, const char *, size_t, unsigned);
ssize_t mq_receive(mqd_t, char *, size_t, unsigned *);
int mq_notify(mqd_t, const struct sigevent *) __LEAF;

#ifdef __WANT_POSIX
int mq_timedsend(mqd_t, const char *, size_t, unsigned, const struct timespec *);
ssize_t mq_timedreceive(mqd_t, char *__restrict, size_t, unsigned *__restrict, const struct timespec *__restrict);
#endif
