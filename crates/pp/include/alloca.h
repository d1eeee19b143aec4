/* Memory on the stack. */
#pragma once
#include <internal/size.h>
void *alloca(size_t) __LEAF;
#define alloca(size) __builtin_alloca(size)
