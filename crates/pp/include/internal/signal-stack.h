/* A stack for signal handlers. */
#pragma once
#include <internal/size.h>
typedef struct { void *ss_sp; int ss_flags; size_t ss_size; } stack_t;
