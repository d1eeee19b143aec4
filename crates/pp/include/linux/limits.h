/* The limits of Linux. */
#pragma once
#include <internal/path-limits.h>
#define ARG_MAX 131072
#define LINK_MAX 127
#define NR_OPEN 1024
