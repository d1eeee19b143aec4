/* Sets of signals. */
#pragma once
typedef struct { unsigned long __val[128 / sizeof(long)]; } __sigset_t;
