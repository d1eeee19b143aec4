/* A counter that can be waited for. */
#pragma once
#define _SYS_EVENTFD_H 1
#include <stdint.h>
#define EFD_SEMAPHORE 1
#define EFD_NONBLOCK 0x800
#define EFD_CLOEXEC 0x80000
typedef uint64_t eventfd_t;
int eventfd(unsigned, int) __LEAF;
int eventfd_read(int, eventfd_t *);
int eventfd_write(int, eventfd_t);
