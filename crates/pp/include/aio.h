/* Input and output in the background. */
#pragma once
#define _AIO_H 1
#include <internal/signal-event.h>
#include <internal/timespec.h>
#include <sys/types.h>
#define AIO_CANCELED 0
#define AIO_NOTCANCELED 1
#define AIO_ALLDONE 2
#define LIO_READ 0
#define LIO_WAIT 0
#define LIO_NOWAIT 1
#define LIO_WRITE 1
#define LIO_NOP 2
#define SIGEV_SIGNAL 0
#define SIGEV_NONE 1
#define SIGEV_THREAD 2
#define SIGEV_THREAD_ID 4

struct aiocb {
    int aio_fildes, aio_lio_opcode, aio_reqprio; volatile void *aio_buf; size_t aio_nbytes; struct sigevent aio_sigevent;
    struct aiocb *__next_prio; int __abs_prio, __policy, __error_code; __ssize_t __return_value; __off_t aio_offset;
    char __pad[sizeof(__off64_t) - sizeof(__off_t)], __glibc_reserved[32];
};
int aio_read(struct aiocb *) __LEAF;
int aio_write(struct aiocb *) __LEAF;
int aio_error(const struct aiocb *) __LEAF;
__ssize_t aio_return(struct aiocb *) __LEAF;
int aio_cancel(int, struct aiocb *) __LEAF;
int aio_fsync(int, struct aiocb *) __LEAF;
int aio_suspend(const struct aiocb *const *, int, const struct timespec *__restrict);
int lio_listio(int, struct aiocb *const *__restrict, int, struct sigevent *__restrict) __LEAF;
