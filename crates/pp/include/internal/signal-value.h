/* The value that comes with a signal. */
#pragma once
#include <internal/base.h>
#ifdef __WANT_POSIX
union sigval { int sival_int; void *sival_ptr; };
typedef union sigval __sigval_t;
#else
typedef union __sigval { int __sival_int; void *__sival_ptr; } __sigval_t;
#endif
