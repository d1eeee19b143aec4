/* The setting of a timer. */
#pragma once
#include <internal/timespec.h>
struct itimerspec { struct timespec it_interval; struct timespec it_value; };
