/* Memory on the stack. */
#pragma once
#define _ALLOCA_H 1
#include <internal/size.h>
void *alloca(size_t) __LEAF;
#define alloca(size) __builtin_alloca(size)
