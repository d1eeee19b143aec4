/* The smallest stack of a thread. */
#pragma once
#include <internal/base.h>
#ifdef __WANT_GNU
long __sysconf(int) __LEAF;
#define PTHREAD_STACK_MIN __sysconf(75)
#else
#define PTHREAD_STACK_MIN 16384
#endif
