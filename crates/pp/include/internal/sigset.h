/* Sets of signals. */
#pragma once
#include <internal/base.h>
typedef struct { unsigned long __val[128 / sizeof(long)]; } __sigset_t;
