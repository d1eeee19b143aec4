/* Memory on the stack. */
#pragma once
#define _ALLOCA_H 1
#include <internal/size.h>
void *alloca(size_t) __LEAF;
#define alloca(size) __builtin_alloca(size)

#if defined __WANT_XOPEN || defined __WANT_BSD
#define _POSIX_SOURCE 1
#endif
