/* How a process is told of an event. */
#pragma once
#include <internal/signal-value.h>
#include <internal/types.h>
typedef struct sigevent {
    __sigval_t sigev_value; int sigev_signo, sigev_notify;
    union {
        int _pad[14 - __SIZEOF_POINTER__ / 4];
        __pid_t _tid;
        struct { void (*_function)(__sigval_t); union pthread_attr_t *_attribute; } _sigev_thread;
    } _sigev_un;
} sigevent_t;
#define sigev_notify_function _sigev_un._sigev_thread._function
#define sigev_notify_attributes _sigev_un._sigev_thread._attribute
