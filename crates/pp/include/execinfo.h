/* The calls that are under way. */
#pragma once
#include <internal/base.h>
#define _EXECINFO_H 1
int backtrace(void **, int);
char **backtrace_symbols(void *const *, int) __LEAF;
void backtrace_symbols_fd(void *const *, int, int) __LEAF;
